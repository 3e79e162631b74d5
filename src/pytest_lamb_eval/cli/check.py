"""`lamb-eval check`: from an assistant, or documents and a target, to an open report. It joins `generate` and `run`."""

import argparse
import asyncio
import filecmp
import os
import sys
import webbrowser
from collections.abc import Callable
from contextlib import closing, suppress
from functools import partial
from pathlib import Path
from typing import Any

from pytest_lamb_eval import progress
from pytest_lamb_eval.analysis.wording import count, listing
from pytest_lamb_eval.cache import DiskCache
from pytest_lamb_eval.cli.arguments import add_options, add_workers, flags_of
from pytest_lamb_eval.cli.init import STARTER_DATASET
from pytest_lamb_eval.cli.run import evaluate
from pytest_lamb_eval.course.assistant_cases import COURSE_CASES, cases_path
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
from pytest_lamb_eval.inputs.settings.options import OPTIONS
from pytest_lamb_eval.inputs.settings.schema import Settings
from pytest_lamb_eval.judging.gateway import Gateway
from pytest_lamb_eval.metrics.forecast import expected_calls, expected_usd, forecast
from pytest_lamb_eval.models.base import digest
from pytest_lamb_eval.models.case import LANGUAGES
from pytest_lamb_eval.models.result import Usage
from pytest_lamb_eval.run.broker import Broker, BrokerClient
from pytest_lamb_eval.run.extensions import Extensions
from pytest_lamb_eval.run.plan import Plan
from pytest_lamb_eval.run.resume import IF_STOPPED
from pytest_lamb_eval.run.setup import load_setup
from pytest_lamb_eval.targets.choose import make_target

Flags = dict[str, Any]
_SAFETY_CASES = "gold/{}/safety_abstention"


class DeclinedError(Exception):
    """She has seen the cost, and said no."""


def configure(parser: argparse.ArgumentParser) -> None:
    course = "the course: a file, a folder or `sample` (default: the assistant's knowledge bases)"
    parser.add_argument("--documents", "--lamb-documents", dest="course", metavar="PATH", help=course)
    add_writing_options(parser)
    parser.add_argument("--dry-run", action="store_true", help="show the cost, and stop")
    parser.add_argument("--no-open", action="store_true", help="do not open the report")
    add_workers(parser)
    add_options(parser, [option.name for option in OPTIONS if option.name not in ("documents", "snapshot", "variant")])


def add_writing_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--cases", type=int, metavar="N", help=f"how many to generate (default: {DEFAULT_CASES})")
    parser.add_argument("-y", "--yes", action="store_true", help="accept the cost without being asked")


def run(args: argparse.Namespace) -> int:
    flags = {"suite": "lean", "resume": IF_STOPPED} | flags_of(args)
    settings, environment = load_settings(Path.cwd(), flags)
    try:
        if not choose_cases(args, flags, lambda: asyncio.run(_reach_target(settings, environment))):
            return 1
        flags["output_formats"] = list(dict.fromkeys([*settings.output.output_formats, "html"]))
        if args.dry_run:
            print(asyncio.run(_cost(flags)))
            return 0
        confirm_cost(args, flags)
    except DeclinedError:
        if args.dry_run:
            print(asyncio.run(_cost(_with_stand_ins(flags, settings, args.cases or DEFAULT_CASES))))
            return 0
        print("Stopped. The same command carries on from here.")
        return 1
    report = settings.output.output_dir / "latest.html"
    before = _written_at(report)
    status = evaluate(flags, args.workers, ["--tb=no", "-rN"])
    # Elsewhere, as in CI, a text browser would wait for keys.
    if _written_at(report) != before and not args.no_open and (_at_terminal() or os.environ.get("BROWSER")):
        webbrowser.open(report.as_uri())
    return status


def choose_cases(args: argparse.Namespace, flags: Flags, before_paying: Callable[[], object]) -> bool:
    """Puts the datasets into `flags`. False where writing them fell short."""
    if args.cases is not None and args.cases < 1:
        raise SetupError("--cases must be 1 or more")
    settings, environment = load_settings(Path.cwd(), flags)
    _name_course(args, settings)
    if datasets := _datasets(args, flags, settings, environment, before_paying):
        flags["dataset"] = [*datasets, *_safety_datasets(datasets, flags, settings)]
    return bool(datasets)


def confirm_cost(args: argparse.Namespace, flags: Flags, tutors: int = 1) -> None:
    if _asks(args):
        print(asyncio.run(_cost(flags)))
        _confirm(f"Do that for each of {tutors} tutors?" if tutors > 1 else "Ask the tutor, and judge its answers?")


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
    confirm = _decline if args.dry_run else partial(_confirm, "Write the cases?") if _asks(args) else None
    named = Path(os.path.relpath(path))
    generated = asyncio.run(generate(settings, environment, named, args.cases, confirm=confirm))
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
    """Cases on one course would give a wrong verdict on the tutor of another."""
    name = shown(file.path, Path.cwd())
    quotes = [quote for case in file.cases for quote in case.reference_context or ()]
    try:
        course = await read_course(settings, environment)
    except SetupError:
        if settings.evaluation.documents:
            raise
        return None  # an assistant with no knowledge base, whose cases came from documents
    # An assistant's own cases may come from documents that its knowledge base lacks, which the run will show.
    is_its_own = file.path.name != COURSE_CASES and not settings.evaluation.documents
    if quotes and course.is_whole and not is_its_own and not any(map(course.holds, quotes)):
        raise SetupError(
            f"the cases in {file.path.name} quote nothing of the course {course.name}. "
            f"Check each course in a folder of its own, or use them anyway with --dataset {name}."
        )
    if course.paragraphs - set(file.record.paragraphs) or not all(map(course.holds, quotes)):
        documents = settings.evaluation.documents
        source = f"--documents {shown(documents, Path.cwd())}" if documents else f"--assistant-id {course.name}"
        print(f"The course has changed. `lamb-eval generate {source} -o {name}` brings the cases up to date.")
    return course


def spend(usage: Usage, flags: Flags, settings: Settings) -> str | None:
    """A cap is for the whole command. Returns the one of which nothing is left."""
    for key, spent in (("max_cost", usage.cost_usd), ("max_judge_calls", usage.judge_calls)):
        if (cap := getattr(settings.evaluation, key)) is not None and spent:
            flags[key] = round(cap - spent, 6)
            if flags[key] <= 0:
                return key.replace("_", "-")
    return None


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


async def _reach_target(settings: Settings, environment: Environment) -> None:
    """Before cases are paid for. A target from a conftest.py is known only to the run."""
    name = settings.evaluation.target or "lamb"
    if name != "lamb" and ":" not in name:
        return
    target = make_target(name, settings, environment, Extensions(settings).targets(), [])
    try:
        await target.prepare({None})
    except SetupError as error:
        raise SetupError(environment.redact(str(error))) from None
    finally:
        await target.close()


def _with_stand_ins(flags: Flags, settings: Settings, cases: int) -> Flags:
    """As many bundled cases as the run will have, for its cost before its own are written."""
    safety = sum(len(file.cases) for file in load_datasets([_SAFETY_CASES.format("en")], settings.root))
    total = (cases + safety) * (len(settings.evaluation.language) or 1)
    return flags | {
        "dataset": ["gold"],
        "language": list(LANGUAGES),
        "max_cases": settings.evaluation.max_cases or total,
    }


async def _cost(flags: Flags) -> str:
    setup = load_setup(Path.cwd(), flags, Path.cwd())
    try:
        plan = Plan(setup, Extensions(setup.settings))
    except SetupError as error:  # as with a metric from a conftest.py
        progress.tell("stop", reason=str(error))
        return f"The cost cannot be told before the run: {error}"
    questions = sum(len(case.turn_numbers) for case in plan.setup.cases) * plan.settings.evaluation.repeats
    asked = f"Expect {questions:,} or more questions to the tutor, at its own cost"
    if plan.judge is None:
        progress.tell("forecast", questions=questions, usd=0)
        return f"{asked}."
    broker, environment = Broker(plan.settings.evaluation, lambda kind, data: None), plan.setup.environment
    gateway = Gateway(plan.judge, BrokerClient(broker, environment), plan.settings, environment)
    try:
        await gateway.connect()
    finally:
        await gateway.close()
        broker.close()
    items, evaluation = (
        [(one.case, one.turn, one.metric) for one in plan.evaluations.values()],
        plan.settings.evaluation,
    )
    judged, exam = (
        forecast(items, gateway, plan.settings),
        "" if evaluation.trust_judge else " A new judge first sits an exam.",
    )
    calls, tokens = expected_calls(items, model_student=evaluation.student == "model")
    progress.tell(
        "forecast", questions=questions, calls=calls, usd=expected_usd(calls, tokens, gateway.price), exam=bool(exam)
    )
    return f"{asked}, and {judged}.{exam}" if judged else f"{asked}."


def _at_terminal() -> bool:
    return sys.stdin.isatty() and sys.stdout.isatty()


def _asks(args: argparse.Namespace) -> bool:
    return _at_terminal() and not args.yes


def _decline() -> None:
    raise DeclinedError


def _confirm(question: str) -> None:
    with suppress(EOFError):
        if input(f"{question} [Y/n] ").strip().lower() in ("", "y", "yes"):
            return
    raise DeclinedError


def _written_at(path: Path) -> int | None:
    return path.stat().st_mtime_ns if path.exists() else None
