"""`lamb-eval report`: write a stored run in any format, and call no service."""

import argparse
import sys
from collections.abc import Iterable
from pathlib import Path
from typing import get_args

from pytest_lamb_eval.cli.arguments import add_folder_options, add_options, output_settings
from pytest_lamb_eval.errors import SetupError, unknown_name
from pytest_lamb_eval.i18n import PAGE_LANGUAGES
from pytest_lamb_eval.inputs.settings.schema import OutputSettings
from pytest_lamb_eval.models.result import Status
from pytest_lamb_eval.models.run import Run
from pytest_lamb_eval.privacy import keep_from_git
from pytest_lamb_eval.reports.exports import EXPORTS, NO_FILTERS, Filters
from pytest_lamb_eval.reports.formats import REPORTS
from pytest_lamb_eval.reports.history import past_runs, trends
from pytest_lamb_eval.store.entries import run_entry
from pytest_lamb_eval.store.files import METADATA, write_pieces
from pytest_lamb_eval.store.run_json import run_json
from pytest_lamb_eval.store.snapshots import Snapshots

_BY_SUFFIX = {".html": "html", ".md": "markdown", ".csv": "csv", ".jsonl": "jsonl", ".json": "json"}


def configure(parser: argparse.ArgumentParser) -> None:
    runs = "a run id, a snapshot's version or folder, a run's JSON, or latest (the default)"
    parser.add_argument("-i", "--input", default="latest", metavar="RUN", help=runs)
    parser.add_argument("-f", "--format", choices=[*REPORTS, "json"], help="default: by --output's ending, else text")
    parser.add_argument("-o", "--output", type=Path, metavar="FILE", help="default: standard output")
    add_options(parser, ["report-language"])
    add_folder_options(parser)
    filters = parser.add_argument_group("filters, for csv and jsonl", "A result must meet all. Lists take commas.")
    filters.add_argument("--status", type=_statuses, action="extend", help=", ".join(get_args(Status)))
    filters.add_argument("--metric", type=_names, action="extend", help="metrics or measures")
    filters.add_argument("--label", type=_names, action="extend", help="the label that the dataset gives, as in: false")
    filters.add_argument("--disagreements", action="store_true", help="results whose verdict goes against the label")
    filters.add_argument("--needs-review", action="store_true", help="results that a person should look at")


def run(args: argparse.Namespace) -> int:
    name = args.format or _BY_SUFFIX.get(args.output.suffix.lower() if args.output else "", "text")
    filters = Filters(args.status or (), args.metric or (), args.label or (), args.disagreements, args.needs_review)
    if filters != NO_FILTERS and name not in EXPORTS:
        raise SetupError(f"filters apply only to exports: use --format csv or --format jsonl, not {name}")
    output = output_settings(args)
    stored = Snapshots(output.snapshot_dir).load_run(args.input)
    if name == "html" and (language := args.report_language):
        if language not in PAGE_LANGUAGES:
            raise SetupError(f"--report-language: {unknown_name('language', language, PAGE_LANGUAGES)}")
        stored.provenance.settings["output"] = output.model_dump(mode="json") | {"report_language": language}
    if args.output:
        _check_output(args.output.resolve(), Path(args.input).resolve(), output.snapshot_dir.resolve())
    content = _render(stored, name, filters, output)
    if args.output is None:
        # Bytes, so that the report is UTF-8 whatever the locale.
        sys.stdout.buffer.writelines(content)
        return 0
    keep_from_git(stored.cases, args.output)
    try:
        write_pieces(args.output, content)
    except OSError as error:
        raise SetupError(f"--output: cannot write {args.output}: {error.strerror}") from None
    return 0


def _render(stored: Run, name: str, filters: Filters, output: OutputSettings) -> Iterable[bytes]:
    if name in EXPORTS:
        return EXPORTS[name](stored, filters)
    if name == "json":
        return run_json(stored)
    return REPORTS[name].render(stored, trends(run_entry(stored, ""), past_runs(output)) if name == "html" else {})


def _check_output(output: Path, source: Path, snapshot_dir: Path) -> None:
    if output == source or any(
        (folder / METADATA).is_file() for folder in output.parents if snapshot_dir in folder.parents
    ):
        raise SetupError(f"--output: {output} would change a stored run; name a file elsewhere")


def _names(text: str) -> list[str]:
    if names := [name.strip() for name in text.split(",") if name.strip()]:
        return names
    raise argparse.ArgumentTypeError("needs a value")


def _statuses(text: str) -> list[str]:
    names = _names(text.lower())
    if unknown := [name for name in names if name not in get_args(Status)]:
        raise argparse.ArgumentTypeError(f"unknown status {unknown[0]!r}; choose from {', '.join(get_args(Status))}")
    return names
