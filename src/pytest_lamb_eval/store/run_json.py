"""A run's JSON, written and read a piece at a time: whole, it would take several times the run's own memory."""

import mmap
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO

from pydantic import Field

from pytest_lamb_eval.analysis.verdict import checked, count_answers, from_older_run
from pytest_lamb_eval.models.base import Model
from pytest_lamb_eval.models.case import Case
from pytest_lamb_eval.models.response import Response
from pytest_lamb_eval.models.result import Result
from pytest_lamb_eval.models.run import Run
from pytest_lamb_eval.store.files import read_json

_LISTS = ("results", "cases", "responses")
"""They come last in the file, and are nearly all of it."""
_AFTER_THE_SUMMARY = b'\n  "results": ['
_BETWEEN_ITEMS = b",\n    {"
_PIECE = 2**16


class _Lists(Model):
    results: list[Result] = Field(default_factory=list)
    cases: list[Case] = Field(default_factory=list)
    responses: list[Response] = Field(default_factory=list)


def run_json(run: Run, *, indented: bool = True, leave_out: set[str] | None = None) -> Iterator[bytes]:
    """`leave_out` names fields of the results."""
    yield run.__pydantic_serializer__.to_json(run, indent=2, exclude=set(_LISTS)).removesuffix(b"\n}")
    indent = 2 if indented else None
    for name in _LISTS:
        yield f',\n  "{name}": ['.encode()
        start, items, exclude = b"\n", getattr(run, name), leave_out if name == "results" else None
        for item in items:
            text = item.__pydantic_serializer__.to_json(item, indent=indent, exclude=exclude)
            yield (start + text).replace(b"\n", b"\n    ")
            start = b",\n"
        yield b"\n  ]" if items else b"]"
    yield b"\n}\n"


def read_run(path: Path, *, summary_will_do: bool = False) -> Run:
    """A summary is a run without its results, cases and responses."""
    run = _read(path, summary_will_do)
    if "verdict" not in run.run.model_fields_set:
        run = _read(path, summary_will_do=False) if summary_will_do else run
        info = run.run
        info.verdict = from_older_run(info.passed, info.status)
        info.checked, run.answers = checked(run), count_answers(run)
    return run


def _read(path: Path, summary_will_do: bool) -> Run:
    with suppress(OSError, ValueError), path.open("rb") as file:
        with mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as content:
            end = content.find(_AFTER_THE_SUMMARY)
        if end > 0:
            head = file.read(end + len(_AFTER_THE_SUMMARY))
            run = Run.model_validate_json(head + b'], "cases": [], "responses": []}')
            if summary_will_do or _read_lists(file, run):
                return run
    # Laid out in some other way, or at fault: only the whole file can tell.
    return read_json(path, Run)


def _read_lists(file: BinaryIO, run: Run) -> bool:
    """Whether the file has them all. A cut anywhere but between two items leaves a piece that is not valid."""
    seen, rest = {"results"}, b""
    while True:
        more = file.read(max(_PIECE, len(rest)))
        items, _, rest = (rest + more).rpartition(_BETWEEN_ITEMS) if more else (rest, b"", b"")
        if more and not items:
            continue
        under_way = max(seen, key=_LISTS.index)
        piece = _Lists.model_validate_json(b'{"%s":[%s%s' % (under_way.encode(), items, b"]}" if more else b""))
        if piece.model_fields_set & seen != {under_way}:  # a key that comes twice
            return False
        for name in piece.model_fields_set:
            getattr(run, name).extend(getattr(piece, name))
        seen |= piece.model_fields_set
        if not more:
            return len(seen) == len(_LISTS)
        rest = b"{" + rest
