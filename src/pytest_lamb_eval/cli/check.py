"""`lamb-eval check`: from an assistant, or documents and a target, to an open report. It joins `generate` and `run`."""

import argparse
import asyncio
import os
import webbrowser
from pathlib import Path

from pytest_lamb_eval.cli.arguments import add_options, add_workers, flags_of
from pytest_lamb_eval.cli.cost import DeclinedError, at_terminal, confirm_cost, expected_cost
from pytest_lamb_eval.cli.project_cases import add_writing_options, choose_cases, with_stand_ins
from pytest_lamb_eval.cli.run import evaluate
from pytest_lamb_eval.course.generation import DEFAULT_CASES
from pytest_lamb_eval.errors import SetupError
from pytest_lamb_eval.inputs.settings.environment import Environment
from pytest_lamb_eval.inputs.settings.load import load_settings
from pytest_lamb_eval.inputs.settings.options import OPTIONS
from pytest_lamb_eval.inputs.settings.schema import Settings
from pytest_lamb_eval.run.extensions import Extensions
from pytest_lamb_eval.run.resume import IF_STOPPED
from pytest_lamb_eval.targets.choose import make_target


def configure(parser: argparse.ArgumentParser) -> None:
    course = "the course: a file, a folder or `sample` (default: the assistant's knowledge bases)"
    parser.add_argument("--documents", "--lamb-documents", dest="course", metavar="PATH", help=course)
    add_writing_options(parser)
    parser.add_argument("--dry-run", action="store_true", help="show the cost, and stop")
    parser.add_argument("--no-open", action="store_true", help="do not open the report")
    add_workers(parser)
    add_options(parser, [option.name for option in OPTIONS if option.name not in ("documents", "snapshot", "variant")])


def run(args: argparse.Namespace) -> int:
    flags = {"suite": "lean", "resume": IF_STOPPED} | flags_of(args)
    settings, environment = load_settings(Path.cwd(), flags)
    try:
        if not choose_cases(args, flags, lambda: asyncio.run(_reach_target(settings, environment))):
            return 1
        flags["output_formats"] = list(dict.fromkeys([*settings.output.output_formats, "html"]))
        if args.dry_run:
            print(asyncio.run(expected_cost(flags)))
            return 0
        confirm_cost(args, flags)
    except DeclinedError:
        if args.dry_run:
            print(asyncio.run(expected_cost(with_stand_ins(flags, settings, args.cases or DEFAULT_CASES))))
            return 0
        print("Stopped. The same command carries on from here.")
        return 1
    report = settings.output.output_dir / "latest.html"
    before = _written_at(report)
    status = evaluate(flags, args.workers, ["--tb=no", "-rN"])
    # Elsewhere, as in CI, a text browser would wait for keys.
    if _written_at(report) != before and not args.no_open and (at_terminal() or os.environ.get("BROWSER")):
        webbrowser.open(report.as_uri())
    return status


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


def _written_at(path: Path) -> int | None:
    return path.stat().st_mtime_ns if path.exists() else None
