"""`lamb-eval calibrate`: score labelled answers, and keep how far each metric agrees with the labels."""

import argparse
import secrets
from pathlib import Path

from pytest_lamb_eval.analysis.calibrated import records_of
from pytest_lamb_eval.analysis.wording import count
from pytest_lamb_eval.cli import run as runner
from pytest_lamb_eval.cli.arguments import add_options, add_workers, flags_of
from pytest_lamb_eval.errors import SetupError
from pytest_lamb_eval.inputs.reading.paths import shown
from pytest_lamb_eval.inputs.settings.load import load_settings
from pytest_lamb_eval.models.run import Run
from pytest_lamb_eval.reports import wording
from pytest_lamb_eval.reports.text import agreement_lines, labelled
from pytest_lamb_eval.store.calibrations import Calibrations
from pytest_lamb_eval.store.entries import RESULTS
from pytest_lamb_eval.store.snapshots import Snapshots

_OPTIONS = (
    *("dataset", "config", "suite", "language", "domain", "split", "scopes", "groups", "frameworks", "metrics"),
    *("max-cases", "seed", "judges", "judge-backend", "judge-provider", "judge-model", "trust-judge", "concurrency"),
    *("no-cache", "max-cost", "max-judge-calls", "threshold", "max-errors", "output-dir", "snapshot-dir", "resume"),
    "share-chats",
)


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("paths", nargs="*", metavar="DATASET", help="datasets with `actual_output` and `labels`")
    parser.add_argument("--reviews", action="store_true", help="take the labels from `lamb-eval review`")
    add_options(parser, _OPTIONS)
    add_workers(parser)


def run(args: argparse.Namespace) -> int:
    args.dataset = [*(args.dataset or []), *args.paths] or None
    if args.reviews and args.dataset:
        raise SetupError("give datasets or --reviews; to pool them, `lamb-eval review export` the reviews first")
    settings, _ = load_settings(Path.cwd(), flags_of(args))
    calibrations = Calibrations(settings.output.snapshot_dir)
    # It tells this run from one that another judge's calibration stores meanwhile.
    description = f"Calibration {secrets.token_hex(3)}."
    rest = [f"--lamb-calibrate={'reviews' if args.reviews else 'datasets'}", "--no-summary", "-p", "no:cacheprovider"]
    more = {"snapshot_description": description, "verbose": 0, "quiet": 1, "keywords": None, "markers": None}
    status = runner.run(argparse.Namespace(**vars(args), **more, rest=rest))
    runs = Snapshots(calibrations.folder)
    entry = next((entry for entry in runs.entries(RESULTS) if entry.description == description), None)
    if entry is None:
        return status or 1
    finished = runs.load_run(runs.path(entry))
    print("", *_findings(finished), sep="\n")
    stored = _store(finished, calibrations, needs_all=bool(args.metrics))
    print(f"Every score and its reason: {shown(runs.path(entry), Path.cwd())}")
    return 0 if stored else status or 1


def _findings(run: Run) -> list[str]:
    lines = [*labelled("Judge", run.run.judge.name), *labelled("Usage", wording.usage_text(run.usage))]
    for note in (*run.run.judge.notes, *run.run.notes[:1]):
        lines += labelled("Note", note)
    return [*lines, *agreement_lines(run), ""]


def _store(run: Run, calibrations: Calibrations, *, needs_all: bool) -> bool:
    """The answers that a judge fails on, or never reaches, may be the ones that it would get wrong."""
    faults = [gate.reason for gate in run.gates if not gate.passed and not gate.name.startswith("scored[")]
    if faults or run.run.status != "complete":
        errors = [result.reason for result in run.results if result.status == "error"]
        for fault in (*faults, *errors[:1]):
            print(*labelled("Fault", fault), sep="\n")
        print("Nothing was stored. To finish, repeat the command with --resume.")
        return False
    records = records_of(run)
    for record in records:
        calibrations.save(record)
    if records:
        print(f"Stored {count(len(records), 'calibration')} in {shown(calibrations.folder, Path.cwd())}.")
    lacking = [name for name in run.metrics if name not in {record.metric for record in records}]
    for name in lacking:
        skipped = next((r.reason for r in run.results if r.metric == name and r.status == "skipped"), None)
        why = "it needs scored answers whose labels differ" + (f"; some were skipped: {skipped}" if skipped else "")
        print(*labelled("Lacking", f"{name} is not calibrated: {why}."), sep="\n")
    return bool(records) and not (needs_all and lacking)
