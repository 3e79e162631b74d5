"""A run's JSON. It is written a piece at a time: whole, it would take several times the run's own memory."""

from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from mmap import ACCESS_READ, mmap
from pathlib import Path
from typing import Any, get_type_hints

from pydantic import TypeAdapter
from pydantic_core import to_json

from pytest_lamb_eval.analysis.answers import count_answers
from pytest_lamb_eval.analysis.findings import findings
from pytest_lamb_eval.analysis.older import with_findings
from pytest_lamb_eval.analysis.verdict import checked, from_older_run
from pytest_lamb_eval.models.run import Run
from pytest_lamb_eval.store.files import read_json

_LISTS = ("results", "cases", "responses")
"""They come last in the file, and are nearly all of it."""


def run_json(run: Run, *, indented: bool = True, leave_out: set[str] | None = None) -> Iterator[bytes]:
    """`leave_out` names fields of the results."""
    yield to_json(run, indent=2, exclude=set(_LISTS)).removesuffix(b"\n}")
    indent = 2 if indented else None
    for name in _LISTS:
        yield f',\n  "{name}": ['.encode()
        start, items, exclude = b"\n", getattr(run, name), leave_out if name == "results" else None
        for item in items:
            text = to_json(item, indent=indent, exclude=exclude)
            yield (start + text).replace(b"\n", b"\n    ")
            start = b",\n"
        yield b"\n  ]" if items else b"]"
    yield b"\n}\n"


def read_run(path: Path) -> Run:
    run = read_json(path, Run)
    info = run.run
    if "verdict" not in info.model_fields_set:
        info.verdict = from_older_run(info.passed, info.status)
        info.checked, run.answers = checked(run), count_answers(run)
    if "findings" not in run.model_fields_set:
        run.results = with_findings(run)
        run.findings = findings(run)
    return run


def read_field(path: Path, name: str) -> Any:
    """One field of the stored `Run`, without the time that all its results would take."""
    key = f'\n  "{name}": '.encode()
    with suppress(OSError, ValueError), path.open("rb") as file, mmap(file.fileno(), 0, access=ACCESS_READ) as data:
        if data[:5] == b'{\n  "' and (start := data.find(key)) >= 0:
            end = data.find(b',\n  "', start)
            return _reader_of(name).validate_json(data[start + len(key) : end if end > 0 else data.rfind(b"}")])
    return getattr(read_run(path), name)  # it was laid out anew, or is damaged


@cache
def _reader_of(name: str) -> TypeAdapter[Any]:
    return TypeAdapter(get_type_hints(Run)[name])
