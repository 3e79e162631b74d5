"""What the controller decides about the pytest side of a run, and tells each worker."""

from collections.abc import Iterable
from typing import NamedTuple


class Mode(NamedTuple):
    asked: bool
    """False where only a fixture started the evaluation."""
    with_items: bool
    last_failed: list[str]
    """Under `--lf`, the node ids that pytest remembers."""
    paths: list[str] | None
    """What pytest itself collects, where that differs from its arguments."""

    def reruns_failures(self, selected: Iterable[str]) -> bool:
        """Where none of the remembered failures is selected, `--lf` runs everything, and the gates must decide."""
        failed = set(self.last_failed)
        return bool(failed) and any(item in failed or item.partition("::")[0] in failed for item in selected)
