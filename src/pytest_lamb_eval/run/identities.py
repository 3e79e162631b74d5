"""Who answers and who judges in a run."""

from pytest_lamb_eval.models.response import RECORDED
from pytest_lamb_eval.models.run import Identity
from pytest_lamb_eval.run.plan import Plan


class Identities:
    def __init__(self, plan: Plan) -> None:
        self.known: dict[str, Identity] = {}
        self._no_judge = "offline" if plan.settings.evaluation.judges == "offline" else "none"
        self.in_header = {f"target is {plan.target.name}", f"target is {RECORDED}", f"judge is {plan.describe_judge()}"}
        """The header has said what was asked for; only what turns out otherwise is news."""

    @property
    def target(self) -> Identity:
        return self.known.get("target") or Identity(name="tests")

    @property
    def judge(self) -> Identity:
        return self.known.get("judge") or Identity(name=self._no_judge)

    def learn(self, role: str, identity: Identity) -> list[str]:
        """The first name in a role stays. Returns the lines that tell the user."""
        if self.known.setdefault(role, identity).name == identity.name:
            self.known[role] = identity
        return [f"{role} is {identity.name}", *identity.notes]
