"""How long the tutor took to answer."""

from collections.abc import Iterable
from math import ceil
from statistics import median
from typing import NamedTuple

from pytest_lamb_eval.models.response import Response


class Latency(NamedTuple):
    answers: int
    median_ms: float
    p95_ms: float
    """By nearest rank, so some answer did take this long."""


def latency(responses: Iterable[Response]) -> Latency | None:
    """None where no answer was timed. The time that an error took is no answer's."""
    times = sorted(each.latency_ms for each in responses if each.error is None and each.latency_ms is not None)
    return Latency(len(times), median(times), times[ceil(len(times) * 95 / 100) - 1]) if times else None
