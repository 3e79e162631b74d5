"""The runs that a run is set against: its baseline and the control's run, where the gates ask for them."""

from pytest_lamb_eval.models.run import Identity, Run
from pytest_lamb_eval.run.plan import Plan
from pytest_lamb_eval.store.snapshots import Snapshots, check_comparable


class References:
    def __init__(self, plan: Plan, snapshots: Snapshots, selected: list[str]) -> None:
        self.baseline: Run | None = None
        self.control: Run | None = None
        self._plan = plan
        self._gates = plan.settings.gates
        self._snapshots = snapshots
        self._keys = {plan.works[item].key for item in selected}
        self._found_for: tuple[str, str] | None = None

    def find(self, target: Identity, judge: Identity) -> None:
        self._found_for = target.name, judge.name
        if self._gates.baseline:
            self.baseline = self._snapshots.find_baseline(self._gates.baseline, target, self._used(judge), self._keys)
        if self._gates.beat_control:
            self.control = self._snapshots.find_control(self._used(judge), self._keys)

    def check(self, judge: Identity) -> None:
        """Raises `SetupError` where the selected items' scores could not be set against the baseline's."""
        if self.baseline:
            names, info = {key[2] for key in self._keys}, self._plan.registry.info
            check_comparable(self.baseline, judge, {m.name: info(m) for m in self._plan.metrics if m.name in names})

    def settle(self, draft: Run) -> None:
        """What a user's own tests measure, and with which judge, is known only at the end."""
        target, judge = draft.run.target, draft.run.judge
        if self._found_for != (target.name, judge.name):
            self.find(target, judge)
        keys = self._keys.union(result.key for result in draft.results)
        if keys != self._keys and (self._gates.baseline or "").lower() == "latest":
            # Otherwise a passing run of a few tests would become the baseline, and hide a drop in the others.
            self.baseline = self._snapshots.find_baseline("latest", target, self._used(judge), keys) or self.baseline

    def _used(self, judge: Identity) -> Identity | None:
        """A selection that never turned to the configured judge compares with a run of any."""
        return None if judge.name == "none" and self._plan.judge else judge
