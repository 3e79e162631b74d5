"""`lamb-eval accept`: make a run the line that its tutor's later runs are held to."""

import argparse
from pathlib import Path

from pytest_lamb_eval.analysis.verdict import answers_sentence
from pytest_lamb_eval.cli.arguments import add_folder_options
from pytest_lamb_eval.errors import SetupError
from pytest_lamb_eval.inputs.reading.paths import shown
from pytest_lamb_eval.inputs.settings.load import load_settings
from pytest_lamb_eval.reports.wording import one_line
from pytest_lamb_eval.store.accepted import accept, why_unfit
from pytest_lamb_eval.store.snapshots import Snapshots


def configure(parser: argparse.ArgumentParser) -> None:
    forms = "a run id, a version such as v3, or a run's JSON file (default: the latest run)"
    parser.add_argument("ref", metavar="RUN", nargs="?", default="latest", help=forms)
    add_folder_options(parser)


def run(args: argparse.Namespace) -> int:
    settings, _ = load_settings(Path.cwd(), {"config": args.config, "snapshot_dir": args.snapshot_dir})
    chosen = Snapshots(settings.output.snapshot_dir).load_run(args.ref)
    if reason := why_unfit(chosen):
        raise SetupError(f"run {chosen.run.id} cannot be the accepted line, as {reason}; accept a whole run")
    path = accept(settings.root, chosen)
    print(one_line(f"Run {chosen.run.id} is now the accepted line of {chosen.run.target.name}."))
    print(answers_sentence(chosen.answers))
    print(f"Commit {shown(path, Path.cwd())} to share it. It holds the tutor's answers.")
    return 0
