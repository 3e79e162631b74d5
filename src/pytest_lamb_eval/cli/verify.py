"""`lamb-eval verify`: check offline that a stored run agrees with its own evidence."""

import argparse

from pytest_lamb_eval.cli.arguments import add_folder_options, open_snapshots
from pytest_lamb_eval.errors import SetupError
from pytest_lamb_eval.reports.wording import one_line
from pytest_lamb_eval.store.entries import RESULTS
from pytest_lamb_eval.store.files import COVERAGE, JOURNAL, MANIFEST
from pytest_lamb_eval.store.run_json import read_run
from pytest_lamb_eval.store.snapshots import run_file
from pytest_lamb_eval.store.verify import has_current_rules, verify


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("ref", metavar="RUN", help="a run id, a version such as v3, latest, or a snapshot's folder")
    add_folder_options(parser)


def run(args: argparse.Namespace) -> int:
    snapshots = open_snapshots(args)
    path = snapshots.locate(args.ref).resolve()
    folder = path if path.is_dir() else path.parent
    if folder.parent.name != RESULTS and not any((folder / name).exists() for name in (MANIFEST, JOURNAL, COVERAGE)):
        advice = "give `latest`, or a run id from `lamb-eval snapshot list`"
        raise SetupError(f"{args.ref} is not a result snapshot; {advice}")
    indexed = (entry for entry in snapshots.entries(RESULTS) if entry.folder == folder.name)
    faults = verify(folder, next((entry.manifest for entry in indexed), None))
    if faults:
        print(f"Not verified: {folder}", *(f"- {one_line(fault)}" for fault in faults), sep="\n")
        return 1
    print(f"Verified: {folder}")
    if has_current_rules(read_run(run_file(folder))):
        print("Its files, journal, results, figures and gates agree. That does not prove who made it.")
    else:
        print("Its files, journal, results and figures agree. That does not prove who made it.")
        print("Its gates and comparisons were decided by an earlier version's rules, and were not checked.")
    return 0
