"""`lamb-eval validate`: check datasets and the config file, and call no service."""

import argparse
from collections import Counter
from pathlib import Path

from pytest_lamb_eval.analysis.labels import unknown_labels
from pytest_lamb_eval.analysis.wording import count
from pytest_lamb_eval.errors import SetupError
from pytest_lamb_eval.inputs.datasets.load import read_datasets
from pytest_lamb_eval.inputs.reading.problems import refusal
from pytest_lamb_eval.inputs.settings.load import load_settings


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("paths", nargs="*", metavar="DATASET", help="default: the datasets that the config file names")
    parser.add_argument("-d", "--dataset", action="append", default=[], metavar="PATH", help="the same as DATASET")
    parser.add_argument("--config", metavar="PATH", help="the config file (default: lamb-eval.yaml)")
    parser.add_argument("--suite", metavar="NAME", help="check the settings with this suite applied")


def run(args: argparse.Namespace) -> int:
    root = Path.cwd()
    names, faults = [*args.paths, *args.dataset], []
    try:
        settings, _ = load_settings(root, {"config": args.config, "suite": args.suite})
        names = names or settings.evaluation.dataset
    except SetupError as error:
        faults.append(str(error))
    found = read_datasets(names, root)
    files = found.files
    for note in (note for file in files for note in file.notes):
        print(f"note: {note}")
    if in_datasets := [*found.faults, *(fault for file in files for fault in unknown_labels(file))]:
        faults.append(str(refusal(in_datasets)))
    if faults:
        raise SetupError("\n".join(faults))
    if not files:
        raise SetupError("name a dataset to check, as in: lamb-eval validate cases.yaml")
    languages = Counter(case.metadata.language for file in files for case in file.cases)
    shares = ", ".join(f"{language} {cases:,}" for language, cases in languages.most_common())
    print(f"Valid: {count(languages.total(), 'case')} in {count(len(files), 'file')} ({shares}).")
    return 0
