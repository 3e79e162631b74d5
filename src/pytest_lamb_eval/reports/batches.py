"""Gathers many small texts, or few large ones, into batches of about one size."""

from collections.abc import Iterable, Iterator
from typing import AnyStr

_SIZE = 2**16


def batches(texts: Iterable[AnyStr]) -> Iterator[list[AnyStr]]:
    batch, size = [], 0
    for text in texts:
        batch.append(text)
        if (size := size + len(text)) > _SIZE:
            yield batch
            batch, size = [], 0
    if batch:
        yield batch
