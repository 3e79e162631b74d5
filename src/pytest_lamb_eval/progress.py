"""How a command tells the web app that started it how far it is. Started in any other way, it tells nothing.

A command only names its steps. Its runs, its calls to the judge, a stop and its end are told for it.
"""

import json
import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress

VARIABLE = "_LAMB_EVAL_PROGRESS"
"""Names the file that takes one JSON line for each event."""


@contextmanager
def step(title: str, /, calls: int | None = None, **values: str | int) -> Iterator[None]:
    """`title` is marked `for_translation`, and takes `values`. With the judge `calls` expected, the step has a bar."""
    tell("step", title=title, calls=calls, values=values)
    try:
        yield
    finally:
        tell("step_ended", title=title)


def tell(kind: str, **data: object) -> None:
    if path := os.environ.get(VARIABLE):
        # The work goes on where the app has gone.
        with suppress(OSError), os.fdopen(os.open(path, os.O_WRONLY | os.O_APPEND), "wb", buffering=0) as events:
            events.write(json.dumps({"kind": kind, **data}).encode() + b"\n")
