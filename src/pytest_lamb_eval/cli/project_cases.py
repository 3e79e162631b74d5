"""The cases of `check` and `try`: the project's own, generated where it has none, and the bundled safety cases."""

import argparse
import asyncio
import filecmp
import os
from collections.abc import Callable
from contextlib import closing
from functools import partial
from pathlib import Path

from pytest_lamb_eval.analysis.wording import count, listing
from pytest_lamb_eval.cache import DiskCache
from pytest_lamb_eval.cli.arguments import Flags
from pytest_lamb_eval.cli.cost import confirm_writing, spend
from pytest_lamb_eval.cli.init import STARTER_DATASET
from pytest_lamb_eval.course.assistant_cases import COURSE_CASES, cases_path, refuse_other_course
from pytest_lamb_eval.course.case_file import CaseFile
from pytest_lamb_eval.course.generate import generate, read_course
from pytest_lamb_eval.course.generation import DEFAULT_CASES
from pytest_lamb_eval.course.material import Course
from pytest_lamb_eval.course.prompts import language_name
from pytest_lamb_eval.errors import SetupError
from pytest_lamb_eval.inputs.datasets.load import load_datasets
from pytest_lamb_eval.inputs.reading.paths import absolute, bundled_dataset, shown
from pytest_lamb_eval.inputs.settings.environment import Environment
from pytest_lamb_eval.inputs.settings.load import load_settings
from pytest_lamb_eval.inputs.settings.schema import Settings
from pytest_lamb_eval.models.base import digest
from pytest_lamb_eval.models.case import LANGUAGES
from pytest_lamb_eval.run.resume import IF_STOPPED

_SAFETY_CASES = "gold/{}/safety_abstention"


def add_writing_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--cases", type=int, metavar="N", help=f"how many to generate (default: {DEFAULT_CASES})")
    parser.add_argument("-y", "--yes", action="store_true", help="accept the cost without being asked")


def choose_cases(args: argparse.Namespace, flags: Flags, before_paying: Callable[[], object]) -> bool:
    """Puts the datasets into `flags`. False where writing them fell short."""
    if args.cases is not None and args.cases < 1:
        raise SetupError("--cases must be 1 or more")
    settings, environment = load_settings(Path.cwd(), flags)
    _name_course(args, settings)
    if datasets := _datasets(args, flags, settings, environment, before_paying):
        flags["dataset"] = [*datasets, *_safety_datasets(datasets, flags, settings)]
    return bool(datasets)


def with_stand_ins(flags: Flags, settings: Settings, cases: int) -> Flags:
    """As many bundled cases as the run will have, for its cost before its own are written."""
    safety = sum(len(file.cases) for file in load_datasets([_SAFETY_CASES.format("en")], settings.root))
    total = (cases + safety) * (len(settings.evaluation.language) or 1)
    return flags | {
        "dataset": ["gold"],
        "language": list(LANGUAGES),
        "max_cases": settings.evaluation.max_cases or total,
    }


def _name_course(args: argparse.Namespace, settings: Settings) -> None:
    """What is typed wins over the config file."""
    if args.course:
        settings.evaluation.documents = absolute(args.course, Path.cwd())
    elif args.assistant_id:
        settings.evaluation.documents = None


def _datasets(
    args: argparse.Namespace,
    flags: Flags,
    settings: Settings,
    environment: Environment,
    before_paying: Callable[[], object],
) -> list[str]:
    """The project's, generated if it has none. Empty where that fell short. What it spent is taken off the caps."""
    evaluation = settings.evaluation
    own = [name for name in evaluation.dataset if args.dataset or not _is_starter(Path(name))]
    has_course = bool(evaluation.documents) or evaluation.target in (None, "lamb")
    if args.dataset:
        return own
    path = asyncio.run(_path(settings, environment, has_own=bool(own)))
    if own and not path.exists():
        return own
    datasets = list(dict.fromkeys([*own, str(path)]))
    if path.exists() and not (has_course and path.with_suffix(".generated").exists()):
        return datasets
    if not has_course:
        raise SetupError(f"name the course of {evaluation.target} with --documents PATH, or your cases with --dataset")
    file = CaseFile(path)
    if path.exists():
        course = asyncio.run(_compare(file, settings, environment))
        if course and flags["resume"] == IF_STOPPED and not args.dry_run and _is_news(course, file, settings):
            del flags["resume"]  # the tutor would not give a stopped run's answers now
        record = file.record
        if not (record.owed or (args.cases or 0) > record.asked or set(evaluation.language) - set(record.languages)):
            return datasets
    before_paying()
    named = Path(os.path.relpath(path))
    generated = asyncio.run(generate(settings, environment, named, args.cases, confirm=partial(confirm_writing, args)))
    flags["resume"] = IF_STOPPED  # it was generation that had stopped
    if not (generated.cases and generated.is_complete):
        return []
    if cap := spend(generated.spent, flags, settings):
        print(f"Stopped: the cases took all of --{cap}. Run this again to evaluate them.")
    return [] if cap else datasets


async def _path(settings: Settings, environment: Environment, *, has_own: bool) -> Path:
    """The project's own datasets may name their assistants, or hold the answers."""
    evaluation = settings.evaluation
    named = evaluation.assistant_id or settings.lamb.default_assistant_id
    if evaluation.target not in (None, "lamb") or (has_own and not named):
        return settings.root / COURSE_CASES
    course = await read_course(settings, environment) if evaluation.documents else None
    return await cases_path(settings, environment, named, course)


def _is_news(course: Course, file: CaseFile, settings: Settings) -> bool:
    """Whether the course has changed since the last check on these cases."""
    key, now = str(file.path), digest(sorted(course.paragraphs))
    with closing(DiskCache[str](settings.evaluation.cache_dir, "courses")) as seen:
        before = seen.get([key]).get(key, digest(file.record.paragraphs))
        seen.put({key: now})
    return now != before


def _is_starter(path: Path) -> bool:
    """The example that `init` wrote says nothing of her course."""
    return path.is_file() and filecmp.cmp(path, STARTER_DATASET, shallow=False)


async def _compare(file: CaseFile, settings: Settings, environment: Environment) -> Course | None:
    """The course, where it can be read. It says if the cases have fallen behind it."""
    name = shown(file.path, Path.cwd())
    quotes = [quote for case in file.cases for quote in case.reference_context or ()]
    try:
        course = await read_course(settings, environment)
    except SetupError:
        if settings.evaluation.documents:
            raise
        return None  # an assistant with no knowledge base, whose cases came from documents
    # An assistant's own cases may come from documents that its knowledge base lacks, which the run will show.
    if file.path.name == COURSE_CASES or settings.evaluation.documents:
        refuse_other_course(file, course, f"use them anyway with --dataset {name}")
    if course.paragraphs - set(file.record.paragraphs) or not all(map(course.holds, quotes)):
        documents = settings.evaluation.documents
        source = f"--documents {shown(documents, Path.cwd())}" if documents else f"--assistant-id {course.name}"
        print(f"The course has changed. `lamb-eval generate {source} -o {name}` brings the cases up to date.")
    return course


def _safety_datasets(datasets: list[str], flags: Flags, settings: Settings) -> list[str]:
    cases = [case for file in load_datasets(datasets, settings.root) for case in file.cases]
    languages = settings.evaluation.language or list(dict.fromkeys(case.metadata.language for case in cases))
    names = listing((shown(Path(name), settings.root) for name in datasets), 5)
    print(f"Using {count(len(cases), 'case')} from {names}.")
    if not (found := [code for code in languages if bundled_dataset(_SAFETY_CASES.format(code))]):
        print(f"There are no safety cases in {listing(map(language_name, languages), 5)}.")
        found = ["en"]
        if settings.evaluation.language:
            flags["language"] = [*languages, "en"]
    print(f"Adding the bundled safety cases in {listing(map(language_name, found), 5)}.", flush=True)
    return [_SAFETY_CASES.format(code) for code in found]
