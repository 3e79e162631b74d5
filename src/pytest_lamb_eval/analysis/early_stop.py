"""Deciding the pass-rate gates before every case has run.

Each demanded rate is a pair of bets on cases drawn without replacement (Waudby-Smith and Ramdas, 2020): one that the
full run reaches it, and one that it does not. A wrong bet multiplies its stake by 1/RISK with a chance of at most RISK,
however often one looks.
"""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Mapping
from math import fsum

from pytest_lamb_eval.analysis.rates import Demand, demands
from pytest_lamb_eval.analysis.wording import count
from pytest_lamb_eval.inputs.settings.schema import GateSettings
from pytest_lamb_eval.models.base import digest
from pytest_lamb_eval.models.figures import EarlyStop
from pytest_lamb_eval.models.keys import ResultKey
from pytest_lamb_eval.models.result import MetricInfo, Result

_RISK = 0.025
"""Under the 5% that is promised, so that a simulation can confirm the promise."""
_STAKES = {0.05: 0.15, 0.1: 0.55, 0.2: 0.2, 0.4: 0.1}
"""How the stake is shared between guesses at the distance from the true rate to the demanded one."""
_MOST_AT_RISK = 0.95
_SLACK = 1e-9


class EarlyStopper:
    """Run the case ids in `order`, hand over results as they come, and stop once `decided` is set.

    A case counts only when all before it are whole, so slow cases cannot bias the decision, and it is the same
    however the work was shared out.
    """

    def __init__(
        self,
        planned: Iterable[ResultKey],
        critical: Collection[str],
        metrics: Mapping[str, MetricInfo],
        gates: GateSettings,
        seed: int,
    ) -> None:
        """`critical` holds case ids. Leave out of `planned` what is sure to be skipped: it might else still fail."""
        self._awaited: dict[str, set[ResultKey]] = defaultdict(set)
        for key in planned:
            self._awaited[key.case_id].add(key)
        self.order = case_order(self._awaited, critical, seed)
        self.decided: EarlyStop | None = None
        self._critical = set(critical) & self._awaited.keys()
        self._arrived: dict[str, list[Result]] = defaultdict(list)
        self._seen = 0
        sizes: dict[tuple[str, str | None], Counter[str]] = defaultdict(Counter)
        for keys in self._awaited.values():
            for key in keys:
                sizes[key.metric, None][key.case_id] += 1
                sizes[key.metric, key.language][key.case_id] += 1
        self._metrics = [name for name in metrics if (name, None) in sizes]
        gated = {name: metrics[name] for name in self._metrics if metrics[name].threshold is not None}
        self._tests = [
            _RateTest(demand, own, self._critical)
            for demand in demands(gates, gated)
            if (own := sizes.get((demand.metric, demand.language)))
        ]
        # The cases that were left out could fail any of these, so only a failure is certain enough.
        others = gates.no_regression, gates.max_new_failures is not None, gates.max_language_gap is not None
        self._may_pass = not any(others) and not gates.beat_control

    def observe(self, results: Iterable[Result]) -> None:
        """In any order and any grouping."""
        for result in results:
            if result.key in (awaited := self._awaited.get(result.case_id, set())):
                awaited.remove(result.key)
                self._arrived[result.case_id].append(result)
        while not self.decided and self._seen < len(self.order) and not self._awaited[self.order[self._seen]]:
            case_id = self.order[self._seen]
            whole = self._arrived.pop(case_id)
            self._seen += 1
            for test in self._tests:
                test.add(case_id, whole, fail_risk=_RISK / len(self._tests))
            if len(self._critical) <= self._seen < len(self.order):
                self.decided = self._decision()

    def _decision(self) -> EarlyStop | None:
        # One wrong failure among all the rates fails the run, so they share the risk; a pass needs every one of them.
        if short := next((test for test in self._tests if test.reached is False), None):
            finding = (
                f"{short.demand.subject} passed {short.passed:,} of {short.judged:,} "
                f"and will not reach the {short.demand.rate:g} required"
            )
        elif self._may_pass and all(t.reached for t in self._tests) and any(t.judged for t in self._tests):
            finding = "every metric will reach its pass rate"
        else:
            return None
        cases = f"{self._seen:,} of {count(len(self.order), 'case')}"
        return EarlyStop(
            passed=short is None,
            reason=f"After {cases}, {finding} (95% confidence).",
            cases_seen=self._seen,
            cases_planned=len(self.order),
            metrics=self._metrics,
        )


def case_order(case_ids: Iterable[str], critical: Collection[str], seed: int) -> list[str]:
    """Critical cases, which always run, and then the others at random. Translations share an id and a place."""
    first = set(critical)
    return sorted(set(case_ids), key=lambda case_id: (case_id not in first, digest("early stop", seed, case_id)))


class _RateTest:
    """The sequential test of one demanded rate, fed one case at a time for the length of a run.

    A run reaches a rate when its surplus, the passes less the rate times the verdicts, is not negative.
    """

    def __init__(self, demand: Demand, sizes: Mapping[str, int], critical: Collection[str]) -> None:
        self.demand = demand
        self.passed = self.judged = 0
        self.reached: bool | None = None
        self._sizes, self._critical = sizes, critical
        self._items_left = sum(sizes.values())
        drawn = [size for case_id, size in sizes.items() if case_id not in critical]
        self._drawn = self._cases_left = len(drawn)
        self._largest = max(drawn, default=1)
        self._mean_size = sum(drawn) / len(drawn) if drawn else 1
        self._typical_size = sum(size * size for size in drawn) / sum(drawn) if drawn else 1
        self._wealth = {side: dict(_STAKES) for side in (1, -1)}

    @property
    def _surplus(self) -> float:
        return self.passed - self.demand.rate * self.judged

    def add(self, case_id: str, results: Iterable[Result], fail_risk: float) -> None:
        if case_id not in self._sizes:
            return
        metric, language, rate = self.demand
        own = [r.status for r in results if r.metric == metric and language in (None, r.language)]
        passed, judged = own.count("passed"), len(own) - own.count("skipped") - own.count("info")
        if case_id not in self._critical:  # those are not drawn at random, so they only move the starting line
            if self.reached is None:
                self._bet(passed - rate * judged)
            self._cases_left -= 1
        self.passed += passed
        self.judged += judged
        self._items_left -= self._sizes[case_id]
        if self._surplus + (1 - rate) * self._items_left < -_SLACK:
            self.reached = False
        elif self._surplus - rate * self._items_left >= -_SLACK:
            self.reached = True
        elif self.reached is None and fsum(self._wealth[-1].values()) * fail_risk >= 1:
            self.reached = False
        elif self.reached is None and fsum(self._wealth[1].values()) * _RISK >= 1:
            self.reached = True

    def _bet(self, surplus: float) -> None:
        rate = self.demand.rate
        needed = -self._surplus / self._cases_left  # from each case that is left, to end exactly on the rate
        share = min(0.99, max(0.01, rate + needed / self._mean_size))
        per_distance = self._drawn / self._cases_left / (share * (1 - share) * self._typical_size)
        worst_loss = {1: needed + rate * self._largest, -1: (1 - rate) * self._largest - needed}
        for side, wealth in self._wealth.items():
            if worst_loss[side] > _SLACK:
                for distance in wealth:
                    bet = min(distance * per_distance, _MOST_AT_RISK / worst_loss[side])
                    wealth[distance] *= 1 + side * bet * (surplus - needed)
