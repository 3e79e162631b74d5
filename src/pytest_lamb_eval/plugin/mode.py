"""What the controller decides about the pytest side of a run, and tells each worker."""

from typing import NamedTuple


class Mode(NamedTuple):
    asked: bool
    """False where only a fixture started the evaluation."""
    with_items: bool
    last_failures_only: bool
    paths: list[str] | None
    """What pytest itself collects, where that differs from its arguments."""
