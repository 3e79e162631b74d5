"""One rule's outcome."""

from typing import NamedTuple


class Finding(NamedTuple):
    passed: bool | None
    """None where the run lacks what the rule needs."""
    message: str
