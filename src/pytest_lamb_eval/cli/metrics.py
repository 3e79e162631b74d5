"""`lamb-eval metrics`: the built-in metrics and the project's own."""

import argparse
from pathlib import Path

from pytest_lamb_eval.cli.arguments import add_options, flags_of
from pytest_lamb_eval.cli.columns import columns
from pytest_lamb_eval.inputs.settings.load import load_settings
from pytest_lamb_eval.run.extensions import Extensions


def configure(parser: argparse.ArgumentParser) -> None:
    add_options(parser, ("config", "suite", "judges", "scopes", "groups", "frameworks", "metrics"))


def run(args: argparse.Namespace) -> int:
    settings, _ = load_settings(Path.cwd(), flags_of(args))
    registry = Extensions(settings).registry()
    selected = {metric.name for metric in registry.selected()}
    rows = [("  metric", "scope", "group", "passes", "measures")]
    for name, metric in registry.metrics.items():
        threshold = registry.threshold(metric)
        passes = "info" if threshold is None else f"{'>=' if metric.direction == 'higher' else '<='} {threshold:g}"
        rows.append(
            (f"{'*' if name in selected else ' '} {name}", metric.scope, metric.group, passes, metric.description)
        )
    print(columns(rows))
    print(f"\n* runs with these settings (judges: {settings.evaluation.judges})")
    return 0
