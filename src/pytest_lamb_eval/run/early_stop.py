"""Setting up `--lamb-early-stop` for a run's work."""

from collections.abc import Sequence

from pytest_lamb_eval.analysis.early_stop import EarlyStopper, case_order
from pytest_lamb_eval.engine.scoring import skip_reason
from pytest_lamb_eval.engine.work import Work
from pytest_lamb_eval.metrics.base import Sample
from pytest_lamb_eval.models.response import Answer
from pytest_lamb_eval.run.plan import Plan

# An item that each of these would skip is skipped for its case, whoever answers.
_ANY_ANSWERS = [
    Answer(text="text", context=["text"], system_prompt="text", latency_ms=0, holds_reference_context=holds)
    for holds in (True, False)
]


def places(plan: Plan, works: Sequence[Work]) -> dict[str, int]:
    """Each case id's place in the order of running."""
    order = case_order((work.case.id for work in works), _critical(works), plan.settings.evaluation.seed)
    return {case_id: place for place, case_id in enumerate(order)}


def early_stopper(plan: Plan, works: Sequence[Work]) -> EarlyStopper:
    planned = [work.key for work in works if not _sure_to_be_skipped(work)]
    metrics = {metric.name: plan.registry.info(metric) for metric in plan.metrics}
    return EarlyStopper(planned, _critical(works), metrics, plan.settings.gates, plan.settings.evaluation.seed)


def _critical(works: Sequence[Work]) -> set[str]:
    return {work.case.id for work in works if work.severity == "critical"}


def _sure_to_be_skipped(work: Work) -> bool:
    turn = work.case.turn(work.answered_turn)
    try:
        return all(skip_reason(work.metric, Sample(work.case, turn, [], answer)) for answer in _ANY_ANSWERS)
    except Exception:
        return False  # a user's metric that breaks here gives an `error` result when its turn comes
