"""`lamb-eval import` from LAMB: an assistant's test scenarios, and rubrics."""

import argparse
import asyncio
import re
import sys
import textwrap
from collections.abc import Callable
from pathlib import Path
from typing import Any

import yaml

from pytest_lamb_eval.errors import SetupError
from pytest_lamb_eval.inputs.reading.paths import shown
from pytest_lamb_eval.inputs.reading.problems import refusal
from pytest_lamb_eval.inputs.reading.text import read_text
from pytest_lamb_eval.inputs.settings.load import load_settings
from pytest_lamb_eval.inputs.settings.project import CONFIG_NAMES, project_root
from pytest_lamb_eval.inputs.settings.schema import RubricSettings
from pytest_lamb_eval.models.case import Case
from pytest_lamb_eval.models.language_codes import language_code
from pytest_lamb_eval.targets.lamb.assistants import find_assistant
from pytest_lamb_eval.targets.lamb.imports import lamb_rubrics, scenario_cases
from pytest_lamb_eval.targets.lamb.session import logged_in
from pytest_lamb_eval.writing import replacing, slug

Save = Callable[[list[Case], Path, argparse.Namespace, int], int]

_RUBRICS_LINE = re.compile(
    r"^rubrics:[ \t]*(?:\{\s*\}|null)?([ \t]*(?:#.*)?)\n(?=(?:\s*#.*\n|\s*\n)*( *))", re.MULTILINE
)


def configure(parser: argparse.ArgumentParser) -> None:
    group = parser.add_argument_group("from LAMB, in place of FILE")
    group.add_argument("--assistant-id", metavar="ID", help="import this assistant's test scenarios and their verdicts")
    group.add_argument("--language", metavar="CODE", help="that of cases which state none, a file's too")
    group.add_argument(
        "--rubrics", nargs="*", metavar="TITLE", help="add these rubrics, or all of yours, to the config file"
    )
    group.add_argument("--config", metavar="PATH", help="the config file (default: lamb-eval.yaml)")


def is_wanted(args: argparse.Namespace) -> bool:
    wanted = args.assistant_id is not None or args.rubrics is not None
    if wanted and args.file is not None:
        raise SetupError("import either a file or from LAMB (--assistant-id, --rubrics), not both at once")
    if args.language and args.assistant_id is None and args.file is None:
        raise SetupError("--language goes with a file or with --assistant-id")
    if args.output and args.rubrics is not None and args.assistant_id is None:
        raise SetupError("rubrics go into the config file; name another with --config, not --output")
    return wanted


def language_option(args: argparse.Namespace) -> str | None:
    try:
        return language_code(args.language) if args.language else None
    except ValueError as error:
        raise SetupError(f"--language: {error}") from None


def run(args: argparse.Namespace, save: Save) -> int:
    return asyncio.run(_import(args, save))


async def _import(args: argparse.Namespace, save: Save) -> int:
    settings, environment = load_settings(Path.cwd(), {"config": args.config})
    language = language_option(args) or "en"
    cases: list[Case] = []
    rubrics: dict[str, RubricSettings] = {}
    refused_cases: list[str] = []
    refused_rubrics: list[str] = []
    async with logged_in(settings, environment) as session:
        if args.assistant_id is not None:
            assistant = await find_assistant(session, args.assistant_id)
            cases, refused_cases = await scenario_cases(session, assistant, language)
            if not cases:
                raise refusal([*refused_cases, f"{assistant.label} has no test scenario to import"])
        if args.rubrics is not None:
            rubrics, refused_rubrics = await lamb_rubrics(session, args.rubrics)
            if not rubrics:
                raise refusal([*refused_rubrics, "this creator has no rubric to import"])
    _tell_refused([*refused_cases, *refused_rubrics], args)
    # Prepared before anything is written, as it may still refuse.
    add_rubrics = _rubrics_writer(rubrics, settings.rubrics, args)
    if cases:
        save(cases, args.output or Path(f"{slug(assistant.name)}.yaml"), args, len(refused_cases))
        if not args.language:
            print("They are marked as English; for another language, import with --language.")
    if rubrics:
        add_rubrics()
    return 0


def _tell_refused(refused: list[str], args: argparse.Namespace) -> None:
    if refused and not args.partial:
        raise SetupError(f"{refusal(refused)}\nNothing was written. Mend these, or import the rest with --partial.")
    for fault in refused:
        print(f"refused: {fault}", file=sys.stderr)


def _rubrics_writer(
    rubrics: dict[str, RubricSettings], present: dict[str, RubricSettings], args: argparse.Namespace
) -> Callable[[], None]:
    usual = [project_root(Path.cwd()) / name for name in CONFIG_NAMES]
    path = Path(args.config or shown(next((path for path in usual if path.is_file()), usual[0]), Path.cwd()))
    new = {name: rubric for name, rubric in rubrics.items() if name not in present}
    text = _with_rubrics(read_text(path, str(path)) if path.exists() else "", new, path) if new else None

    def write() -> None:
        if text is not None and not args.dry_run:
            _replace(path, text)
        for name, rubric in rubrics.items():
            if name in new:
                print(f"{'Would add' if args.dry_run else 'Added'} the rubric {name} to {path}.")
            elif (present[name].question, present[name].levels) == (rubric.question, rubric.levels):
                print(f"The rubric {name} is already in {path}.")
            else:
                print(f"Kept the rubric {name} in {path}, which differs from LAMB's; delete it there to import it.")

    return write


def _with_rubrics(text: str, rubrics: dict[str, RubricSettings], path: Path) -> str:
    """The config file's text with more rubrics. The rest, comments included, stays as it was typed."""
    entries = {
        name: {"question": _literal(rubric.question), "levels": [_literal(level) for level in rubric.levels]}
        for name, rubric in rubrics.items()
    }
    block = yaml.safe_dump(entries, sort_keys=False, allow_unicode=True, width=110)
    text = re.sub(r"\r\n?", "\n", text).removesuffix("\n") + "\n" if text else ""
    if line := _RUBRICS_LINE.search(text):
        new = f"{text[: line.start()]}rubrics:{line[1]}\n{textwrap.indent(block, line[2] or '  ')}{text[line.end() :]}"
    else:
        new = f"{text}rubrics:\n{textwrap.indent(block, '  ')}"
    before = _parsed(text)
    if _parsed(new) != before | {"rubrics": (before.get("rubrics") or {}) | _parsed(block)}:
        raise SetupError(f"{path} is laid out so that it cannot be added to. Put this under `rubrics`:\n\n{block}")
    return new


def _literal(text: str) -> str:
    """Text from LAMB must not name one of the user's variables."""
    return re.sub(r"\$\{\w+(?::-[^}]*)?\}", r"$\g<0>", text)


def _parsed(text: str) -> dict[str, Any]:
    try:
        return yaml.safe_load(text) or {}
    except yaml.YAMLError:
        return {}


def _replace(path: Path, text: str) -> None:
    target = path.resolve()
    try:
        windows = target.exists() and b"\r" in target.read_bytes()
        with replacing(target) as draft:
            draft.write_text(text, encoding="utf-8", newline="\r\n" if windows else "\n")
            if target.exists():
                draft.chmod(target.stat().st_mode)
    except OSError as error:
        raise SetupError(f"{path}: cannot be written: {error.strerror}") from None
