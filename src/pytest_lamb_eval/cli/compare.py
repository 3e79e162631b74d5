"""`lamb-eval compare`: which of several runs' tutors to choose, and what changed from the first to each other."""

import argparse
from pathlib import Path

from pytest_lamb_eval.cli.arguments import add_folder_options
from pytest_lamb_eval.errors import SetupError
from pytest_lamb_eval.inputs.settings.load import load_settings
from pytest_lamb_eval.models.base import digest
from pytest_lamb_eval.privacy import keep_from_git
from pytest_lamb_eval.reports.comparison import SideBySide, comparison_html, comparison_text
from pytest_lamb_eval.store.files import write_pieces
from pytest_lamb_eval.store.snapshots import Snapshots

_MOST_IDS_IN_A_NAME = 12


def configure(parser: argparse.ArgumentParser) -> None:
    forms = "a run id, a version such as v3, latest, a run's JSON file or a snapshot's folder"
    parser.add_argument("first", metavar="A", help=f"the earlier run, or today's tutor: {forms}")
    parser.add_argument("rivals", metavar="B", nargs="+", help="the runs to set against it")
    parser.add_argument("--html", metavar="PATH", type=Path, help="the page to write (default: compare_A_B.html)")
    parser.add_argument("--output-dir", metavar="PATH", help="the folder for that default (default: reports)")
    add_folder_options(parser)


def run(args: argparse.Namespace) -> int:
    flags = {"config": args.config, "output_dir": args.output_dir, "snapshot_dir": args.snapshot_dir}
    output = load_settings(Path.cwd(), flags)[0].output
    side_by_side = SideBySide(list(map(Snapshots(output.snapshot_dir).load_run, [args.first, *args.rivals])))
    print(comparison_text(side_by_side).rstrip("\n"))
    write_page(side_by_side, output.output_dir, args.html)
    return 0


def write_page(side_by_side: SideBySide, folder: Path, named: Path | None = None) -> None:
    ids = ["".join(filter(str.isalnum, run.run.id)) for run in side_by_side.runs]
    page = named or folder / f"compare_{'_'.join(ids) if len(ids) <= _MOST_IDS_IN_A_NAME else digest(ids)}.html"
    keep_from_git([case for run in side_by_side.runs for case in run.cases], page)
    try:
        write_pieces(page, comparison_html(side_by_side))
    except OSError as error:
        raise SetupError(f"{page}: cannot be written: {error.strerror}") from None
    print(f"\nAnswers side by side: {page}")
