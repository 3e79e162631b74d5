"""Records each built-in metric's version beside digests of the code and data that decide it."""

import argparse
import ast
import inspect
import json
import re
import sys
import tempfile
from functools import cache
from pathlib import Path

import pytest_lamb_eval
from pytest_lamb_eval.inputs.settings.load import load_settings
from pytest_lamb_eval.metrics.registry import Registry
from pytest_lamb_eval.models.base import digest

COMMAND = "python -m tests.support.metric_versions"
RECORD = Path(__file__).with_suffix(".json")
PACKAGE = Path(pytest_lamb_eval.__file__).parent
_DECIDING = ("metrics/", "inputs/language_detection.py", "judging/prompts.py")
_NO_LOGIC = re.compile(r"#|(version|revision|description) = ")


@cache
def _built_in():
    with tempfile.TemporaryDirectory() as empty:
        return Registry(load_settings(Path(empty), {})[0]).metrics


@cache
def _used_by(path):
    """The modules that it imports, and the bridges and data files that it names."""
    found = set()
    for node in ast.walk(ast.parse(path.read_bytes())):
        if isinstance(node, ast.ImportFrom) and (node.module or "").startswith(f"{PACKAGE.name}."):
            module = PACKAGE.joinpath(*node.module.split(".")[1:])
            found |= {module.with_suffix(".py"), *(module / f"{alias.name}.py" for alias in node.names)}
        elif isinstance(node, ast.Constant) and re.fullmatch(r"[\w.]{1,40}", str(node.value)):
            found |= {path.parent / str(node.value), PACKAGE / "metrics" / "bridges" / f"{node.value}.py"}
    return {used for used in found if used.is_file() and _name(used).startswith(_DECIDING)}


def _name(path):
    return path.relative_to(PACKAGE).as_posix()


def deciding_files(metric):
    waiting = {Path(inspect.getfile(type(metric))), *PACKAGE.glob(f"metrics/bridges/{metric.implementation}_bridge.py")}
    found = set()
    while waiting:
        found.add(path := waiting.pop())
        waiting |= (_used_by(path) if path.suffix == ".py" else set()) - found
    return set(map(_name, found))


def logic_digest(name, text):
    """Of lines, as a syntax tree's dump differs between versions of Python. Imports and remarks do not count."""
    lines = dict(enumerate(text.splitlines(), 1))
    for node in ast.walk(ast.parse(text)) if name.endswith(".py") else ():
        is_docstring = isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)
        if is_docstring or isinstance(node, ast.Import | ast.ImportFrom):
            lines |= dict.fromkeys(range(node.lineno, node.end_lineno + 1), "")
    return digest([line for line in lines.values() if line.strip() and not _NO_LOGIC.match(line.strip())])[:12]


def current():
    names = sorted(set().union(*map(deciding_files, _built_in().values())))
    return {
        "versions": {name: metric.version for name, metric in sorted(_built_in().items())},
        "files": {name: logic_digest(name, (PACKAGE / name).read_text(encoding="utf-8")) for name in names},
    }


def unmoved(recorded, now):
    """By changed file, the metrics that it decides whose version has stayed."""
    stayed = [name for name, version in now["versions"].items() if recorded["versions"].get(name) == version]
    changed = [file for file, logic in now["files"].items() if recorded["files"].get(file) != logic]
    found = {file: [name for name in stayed if file in deciding_files(_built_in()[name])] for file in changed}
    return {file: names for file, names in found.items() if names}


def advice(doubtful):
    lines = [f"{file} changed, but not the version of {', '.join(names)}." for file, names in doubtful.items()]
    ending = f"Raise `version` or `revision` of each whose results can differ, then run `{COMMAND} --same-results`."
    return "\n".join([*lines, ending]) if lines else f"Run `{COMMAND}` to record the new versions."


def main():
    parser = argparse.ArgumentParser(prog=COMMAND, description=__doc__)
    parser.add_argument("--same-results", action="store_true", help="the metrics whose version stayed score as before")
    same_results, now = parser.parse_args().same_results, current()
    if not same_results and (doubtful := unmoved(json.loads(RECORD.read_bytes()), now)):
        sys.exit(advice(doubtful))
    RECORD.write_text(f"{json.dumps(now, indent=1)}\n", encoding="utf-8")


if __name__ == "__main__":
    main()
