"""`lamb-eval import`: turn a file of cases into a YAML dataset."""

import argparse
import sys
from pathlib import Path

from pytest_lamb_eval.analysis.wording import count
from pytest_lamb_eval.cli import import_chats, import_lamb
from pytest_lamb_eval.errors import SetupError
from pytest_lamb_eval.inputs.datasets.columns import chosen_columns
from pytest_lamb_eval.inputs.datasets.file import Reading
from pytest_lamb_eval.inputs.datasets.load import find_dataset, read_datasets
from pytest_lamb_eval.inputs.datasets.summary import check_chosen, column_lines, language_line
from pytest_lamb_eval.inputs.datasets.write import write_dataset
from pytest_lamb_eval.inputs.reading.problems import refusal
from pytest_lamb_eval.models.case import Case


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "file", nargs="?", metavar="FILE", help="CSV, TSV, xlsx, JSON, JSONL, a Moodle bank or a LinguaMetrica folder"
    )
    parser.add_argument(
        "-o", "--output", type=Path, metavar="PATH", help="the dataset to write (default: FILE as .yaml)"
    )
    parser.add_argument(
        "--column",
        action="append",
        default=[],
        metavar="NAME=FIELD",
        help="what a column is: a field such as expected_output, or metadata, or ignore; may be repeated",
    )
    parser.add_argument("--dry-run", action="store_true", help="say what would be imported, and write nothing")
    parser.add_argument("--partial", action="store_true", help="import the good rows, and list the refused ones")
    parser.add_argument("--force", action="store_true", help="replace the dataset if it exists")
    import_lamb.configure(parser)
    import_chats.configure(parser)


def run(args: argparse.Namespace) -> int:
    if import_chats.is_wanted(args):
        return import_chats.run(args, save)
    if import_lamb.is_wanted(args):
        return import_lamb.run(args, save)
    if args.file is None:
        raise SetupError("name the file to import, as in: lamb-eval import questions.xlsx")
    source = find_dataset(args.file, Path.cwd())
    output = args.output or (Path(f"{source.name}.yaml") if source.is_dir() else Path(args.file).with_suffix(".yaml"))
    if output.resolve() == source.resolve():
        raise SetupError(f"{output} is the file that is being imported; name another with --output")
    chosen = chosen_columns(args.column)
    found = read_datasets([args.file], Path.cwd(), chosen=chosen, language=import_lamb.language_option(args))
    for reading in found.readings:
        _show(reading)
    if not found.unreadable:
        check_chosen(chosen, found.readings)
    cases = [case for file in found.files for case in file.cases]
    if found.unreadable or not cases or (found.refused and not args.partial):
        advice = "" if found.unreadable or not cases else " Mend these, or import the rest with --partial."
        raise SetupError(f"{refusal(found.faults)}\nNothing was written.{advice}")
    for fault in found.faults:
        print(f"refused: {fault}", file=sys.stderr)
    return save(cases, output, args, refused=found.refused)


def _show(reading: Reading) -> None:
    """What each column was taken as, and what was not used."""
    if lines := [*column_lines(reading), *filter(None, [language_line(reading)])]:
        print(f"{reading.file.label}:", *lines, sep="\n  ")
    for note in reading.source.notes:
        print(f"note: {note}")


def save(cases: list[Case], output: Path, args: argparse.Namespace, refused: int = 0) -> int:
    """Write the dataset as `--dry-run` and `--force` say, and tell what was done."""
    if output.suffix.lower() not in (".yaml", ".yml"):
        raise SetupError(f"{output}: a dataset is written as YAML; end its name in .yaml")
    if output.exists() and not (args.force or args.dry_run):
        raise SetupError(f"{output} exists; name another file with --output, or replace it with --force")
    if not args.dry_run:
        write_dataset(cases, output)
    left_out = f"; {refused:,} refused" if refused else ""
    print(f"{'Would write' if args.dry_run else 'Wrote'} {count(len(cases), 'case')} to {output}{left_out}.")
    return 0
