"""`lamb-eval generate`: cases from a course."""

import argparse
import asyncio
from pathlib import Path

from pytest_lamb_eval.cli.arguments import add_options, flags_of
from pytest_lamb_eval.course.generate import generate
from pytest_lamb_eval.course.generation import DEFAULT_CASES
from pytest_lamb_eval.errors import SetupError
from pytest_lamb_eval.inputs.settings.load import load_settings

_RUN_OPTIONS = (
    *("config", "assistant-id", "judges", "judge-backend", "judge-provider", "judge-model", "trust-judge"),
    *("concurrency", "no-cache", "max-cost", "max-judge-calls"),
)


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--documents", metavar="PATH", help="the course: a file or a folder, in place of an assistant")
    parser.add_argument("--cases", type=int, metavar="N", help=f"how many in each language (default: {DEFAULT_CASES})")
    parser.add_argument("--language", action="append", metavar="LIST", help="their languages (default: the course's)")
    parser.add_argument(
        "-o", "--output", type=Path, default="course.yaml", metavar="FILE", help="the dataset (default: course.yaml)"
    )
    parser.add_argument("--resume", action="store_const", const="latest", help="carry on where this command stopped")
    add_options(parser, _RUN_OPTIONS)


def run(args: argparse.Namespace) -> int:
    if args.cases is not None and args.cases < 1:
        raise SetupError("--cases must be 1 or more")
    if args.documents and args.assistant_id:
        raise SetupError("name the course with either --documents or --assistant-id, not both")
    settings, environment = load_settings(Path.cwd(), flags_of(args))
    evaluation = settings.evaluation
    if args.assistant_id:
        evaluation.documents = None  # the config file's
    elif not (evaluation.documents or evaluation.assistant_id or settings.lamb.default_assistant_id):
        raise SetupError("name the course with --documents PATH or --assistant-id ID")
    generated = asyncio.run(generate(settings, environment, args.output, args.cases))
    if generated.added:
        print(f"Read them, then evaluate with: lamb-eval run --dataset {args.output}")
    return 0 if generated.cases and generated.is_complete else 1
