"""xdist's load scheduling, but a case stays on one worker, and each worker is told enough items to run ahead."""

from collections.abc import Callable, Mapping
from typing import Any

import pytest
from xdist.scheduler import LoadScheduling

from pytest_lamb_eval.engine.work import Work


class CaseScheduling(LoadScheduling):  # type: ignore[misc]
    def __init__(
        self,
        config: pytest.Config,
        log: Any,
        works: Mapping[str, Work],
        window: int,
        announce: Callable[[Any, list[int]], None],
    ) -> None:
        super().__init__(config, log)
        self._works = works
        self._window = window
        self._announce = announce

    def check_schedule(self, node: Any, duration: float = 0) -> None:
        if node.shutting_down or not self.pending or self._case_at(0) is None:
            super().check_schedule(node, duration)
        elif len(self.node2pending[node]) < max(2, self._window):
            self._send_tests(node, 0)

    def _send_tests(self, node: Any, num: int) -> None:
        if not self.pending:
            return
        if self._case_at(0) is not None:
            fair_share = -(-len(self.collection) // len(self.node2pending))
            num = min(fair_share, max(2, self._window) * 3 // 2 - len(self.node2pending[node]))
        num = max(1, min(num, len(self.pending)))
        while (
            num < len(self.pending) and self._case_at(num) is not None and self._case_at(num) == self._case_at(num - 1)
        ):
            num += 1
        self._announce(node, self.pending[:num])
        super()._send_tests(node, num)

    def _case_at(self, position: int) -> object:
        work = self._works.get(self.collection[self.pending[position]])
        return work and work.case.key
