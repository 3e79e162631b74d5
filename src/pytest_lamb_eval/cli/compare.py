"""`lamb-eval compare`: what changed between two runs."""

import argparse
from pathlib import Path

from pytest_lamb_eval.analysis.comparison import compare
from pytest_lamb_eval.cli.arguments import add_folder_options, open_snapshots
from pytest_lamb_eval.errors import SetupError
from pytest_lamb_eval.inputs.settings.load import load_settings
from pytest_lamb_eval.privacy import keep_from_git
from pytest_lamb_eval.reports.comparison import comparison_html, comparison_text
from pytest_lamb_eval.store.files import write_pieces


def configure(parser: argparse.ArgumentParser) -> None:
    forms = "a run id, a version such as v3, latest, a run's JSON file or a snapshot's folder"
    parser.add_argument("before", metavar="A", help=f"the earlier run: {forms}")
    parser.add_argument("after", metavar="B", help="the later run")
    parser.add_argument("--html", metavar="PATH", type=Path, help="the page to write (default: compare_A_B.html)")
    parser.add_argument("--output-dir", metavar="PATH", help="the folder for that default (default: reports)")
    add_folder_options(parser)


def run(args: argparse.Namespace) -> int:
    snapshots = open_snapshots(args)
    before, after = snapshots.load_run(args.before), snapshots.load_run(args.after)
    comparison = compare(before, after)
    print(comparison_text(comparison, before, after).rstrip("\n"))
    settings, _ = load_settings(Path.cwd(), {"config": args.config, "output_dir": args.output_dir})
    ids = ("".join(filter(str.isalnum, run.run.id)) for run in (before, after))
    page = args.html or settings.output.output_dir / f"compare_{'_'.join(ids)}.html"
    keep_from_git([*before.cases, *after.cases], page)
    try:
        write_pieces(page, comparison_html(comparison, before, after))
    except OSError as error:
        raise SetupError(f"{page}: cannot be written: {error.strerror}") from None
    print(f"\nAnswers side by side: {page}")
    return 0
