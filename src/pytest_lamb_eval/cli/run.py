"""`lamb-eval run`: pytest with the same options, and no other plugin to slow its start."""

import argparse
import runpy
import sys
from pathlib import Path

from pytest_lamb_eval.cli.arguments import Flags, add_options, add_workers, flags_of
from pytest_lamb_eval.inputs.settings.options import as_words

_USAGE_ERROR = 4


def configure(parser: argparse.ArgumentParser) -> None:
    add_options(parser)
    parser.add_argument("-v", "--verbose", action="count", default=0, help="a line for each item")
    parser.add_argument("-q", "--quiet", action="count", default=0, help="less output")
    add_workers(parser)
    parser.add_argument("-k", dest="keywords", metavar="EXPRESSION", help="only items whose names match")
    parser.add_argument("-m", dest="markers", metavar="EXPRESSION", help="only items with these markers")
    parser.add_argument("rest", nargs="*", metavar="ARG", help="datasets, node ids and, after --, options for pytest")


def run(args: argparse.Namespace) -> int:
    return evaluate(flags_of(args), args.workers, words_for_pytest(args))


def words_for_pytest(args: argparse.Namespace) -> list[str]:
    words = ["-v"] * args.verbose + ["-q"] * args.quiet
    words += ["-k", args.keywords] if args.keywords else []
    words += ["-m", args.markers] if args.markers else []
    return [*words, *args.rest]


def evaluate(flags: Flags, workers: str | None, for_pytest: list[str]) -> int:
    # The project's own pytest settings are for its own tests, and may name plugins that are not loaded here.
    words = ["--disable-plugin-autoload", "-p", "lamb_eval", "-o", "addopts=", "-o", "required_plugins="]
    words += [f"--rootdir={Path.cwd()}", "-W", "ignore::pytest.PytestConfigWarning"]
    words += as_words(flags, "--lamb-")
    words += ["-p", "xdist", "-n", workers] if workers else []
    sys.argv = ["pytest", "--lamb-only", *words, *for_pytest]
    try:
        runpy.run_module("pytest", run_name="__main__")
    except SystemExit as ending:
        return 0 if not ending.code else 2 if ending.code == _USAGE_ERROR else 1
    return 0
