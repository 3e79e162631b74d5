"""xdist's load scheduling, but a case stays on one worker, and each worker is told enough items to run ahead."""

from collections.abc import Callable
from typing import Any

import pytest
from xdist.scheduler import LoadScheduling

from pytest_lamb_eval.models.keys import CaseKey
from pytest_lamb_eval.plugin.internals import steer_batches
from pytest_lamb_eval.run.plan import Plan


class CaseScheduling(LoadScheduling):  # type: ignore[misc]
    def __init__(self, config: pytest.Config, log: Any, plan: Plan, announce: Callable[[Any, list[int]], None]) -> None:
        super().__init__(config, log)
        self._evaluations, self._window = plan.evaluations, max(2, plan.window())
        self._announce = announce
        self._send_batch = steer_batches(self, self._next_batch)

    def check_schedule(self, node: Any, duration: float = 0) -> None:
        if node.shutting_down or not self.pending or self._case_at(0) is None:
            super().check_schedule(node, duration)
        elif len(self.node2pending[node]) < self._window:
            self._send_batch(node, 0)

    def _next_batch(self, node: Any, size: int) -> int:
        if self.pending and self._case_at(0):
            fair_share = -(-len(self.collection) // len(self.node2pending))
            size = min(fair_share, self._window * 3 // 2 - len(self.node2pending[node]))
        size = max(1, size)
        while size < len(self.pending) and self._case_at(size) and self._case_at(size) == self._case_at(size - 1):
            size += 1
        self._announce(node, self.pending[:size])
        return size

    def _case_at(self, position: int) -> CaseKey | None:
        evaluation = self._evaluations.get(self.collection[self.pending[position]])
        return evaluation.case.key if evaluation else None
