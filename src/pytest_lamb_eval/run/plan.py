"""What a run will do, and with what."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import Any, NamedTuple

from pytest_lamb_eval.analysis.early_stop import EarlyStopper, case_order
from pytest_lamb_eval.errors import SetupError, unknown_name
from pytest_lamb_eval.inputs.datasets.load import node_names
from pytest_lamb_eval.judging.providers import describe_judge, make_judge
from pytest_lamb_eval.metrics.base import Metric, Sample
from pytest_lamb_eval.models.case import Case, DatasetFile, Message, Severity
from pytest_lamb_eval.models.keys import ResultKey
from pytest_lamb_eval.models.response import Answer
from pytest_lamb_eval.models.result import Result, Status
from pytest_lamb_eval.run.extensions import Extensions
from pytest_lamb_eval.run.setup import Setup
from pytest_lamb_eval.targets.choose import make_target


class Evaluation(NamedTuple):
    """One metric on one trial. It becomes a pytest item, and then a result."""

    item: str
    """The pytest node id."""
    case: Case
    metric: Metric
    turn: int | None = None
    """The turn that it scores. None scores the whole transcript, however long that turns out."""
    repeat: int = 0

    @property
    def key(self) -> ResultKey:
        return ResultKey(self.case.metadata.language, self.case.id, self.metric.name, self.turn, self.repeat)

    @property
    def severity(self) -> Severity:
        """A whole conversation is critical if any of its turns is."""
        if self.turn is None and any(turn.metadata.severity == "critical" for turn in self.case.turns):
            return "critical"
        return self.case.turn(self.turn).metadata.severity

    def result(self, status: Status, reason: str, **fields: Any) -> Result:
        return Result(
            **self.key._asdict(), status=status, reason=reason, severity=self.severity, item=self.item, **fields
        )


def evaluations_of(file: DatasetFile, metrics: Sequence[Metric], repeats: int) -> Iterator[Evaluation]:
    """Those of a case come together, so that they share its trial and the judge's prefix cache."""
    names = node_names(file.lines)
    of_turns = [metric for metric in metrics if metric.scope != "multi_turn"]
    of_conversations = [metric for metric in metrics if metric.scope == "multi_turn"]
    for case in file.cases:
        # How long a student will talk is not known yet, so each metric gets the whole conversation.
        numbers = [None] if case.student else case.turn_numbers
        pieces = [(m, number) for number in numbers for m in of_turns if m.collects(case, case.turn(number))]
        pieces += [(m, None) for m in of_conversations if (case.turns or case.student) and m.collects(case, case)]
        prefix = f"{file.label}::{names[case.key]}"
        for repeat in range(repeats):
            for metric, number in pieces:
                suffix = (f"-t{number}" if number else "") + (f"-r{repeat}" if repeats > 1 else "")
                yield Evaluation(f"{prefix}[{metric.name}{suffix}]", case, metric, number, repeat)


class Plan:
    """A run's metrics, target, judge and evaluations. Each process builds the same one from the `Setup`."""

    def __init__(self, setup: Setup, extensions: Extensions, *, with_items: bool = True) -> None:
        """Without items, the cases serve only a user's own tests. Raises `SetupError`."""
        self.setup = setup
        self.settings = setup.settings
        self.registry = extensions.registry()
        self.metrics = self.registry.selected()
        self.settings.gates.metric_pass_rates = self.registry.pass_rates()
        if self.settings.gates.early_stop and not self.settings.gates.has_rate_gate:
            raise SetupError("--lamb-early-stop needs a pass rate to decide, such as --lamb-min-pass-rate=0.8")
        self.by_file = [(file, self._evaluations_of(file)) for file in setup.files] if with_items else []
        pool = [case for file in setup.loaded for case in file.cases]
        name = self.settings.evaluation.target or "lamb"
        self.target = make_target(name, self.settings, setup.environment, extensions.targets(), pool)
        self.judge = make_judge(self.settings, setup.environment)

    @cached_property
    def evaluations(self) -> dict[str, Evaluation]:
        return {each.item: each for _, evaluations in self.by_file for each in evaluations}

    @cached_property
    def used_metrics(self) -> list[Metric]:
        """The selected metrics that have any item."""
        names = {each.metric.name for each in self.evaluations.values()}
        return [metric for metric in self.metrics if metric.name in names]

    def early_stop_order(self, selected: Sequence[Evaluation]) -> list[str]:
        return case_order((each.case.id for each in selected), _critical(selected), self.settings.evaluation.seed)

    def early_stopper(self, selected: Sequence[Evaluation]) -> EarlyStopper:
        planned = [each.key for each in selected if not sure_to_be_skipped(each)]
        metrics = {metric.name: self.registry.info(metric) for metric in self.metrics}
        return EarlyStopper(planned, _critical(selected), metrics, self.settings.gates, self.settings.evaluation.seed)

    def gates_decide(self, *, reruns_failures: bool) -> bool:
        """Whether the gates give the verdict in place of pytest's rule."""
        return self.settings.gates.replace_pytest_rule and not reruns_failures

    def window(self, *, stops_on_failure: bool = False) -> int:
        """How many items the engine runs ahead."""
        evaluation = self.settings.evaluation
        calls, cases = evaluation.judge_concurrency, evaluation.case_concurrency * len(self.metrics)
        if stops_on_failure:
            return calls
        if self.settings.gates.early_stop:  # whatever is ahead at the stop was paid for in vain
            return max(2 * calls, cases)
        # Wide enough to keep the target and the judge busy while a slow result holds up the line. The estimators'
        # model is quickest on many sentences of one length, so it needs more to choose from.
        return max(2048 if evaluation.judges == "offline" else 256, 8 * calls, 3 * cases)

    def describe_answers(self) -> str:
        if self.setup.replay:
            return f"replayed from {self.setup.replay.name}"
        turns = [case.turn(number) for case in self.setup.cases for number in case.turn_numbers]
        recorded = sum(turn.actual_output is not None for turn in turns)
        if not recorded:
            return self.target.name
        if self.setup.asks_afresh:
            return f"{self.target.name}, asked afresh; the dataset's recorded answers are not used"
        rest = f", and {self.target.name} for the other {len(turns) - recorded}" if recorded < len(turns) else ""
        return f"the dataset's recorded answers ({recorded}), scored as they stand{rest}"

    def describe_judge(self) -> str:
        if self.judge and self.by_file and not any(m.takes_judge for m in self.used_metrics):
            return "none needed"
        return describe_judge(self.settings, self.setup.environment)

    def _evaluations_of(self, file: DatasetFile) -> list[Evaluation]:
        evaluations = list(evaluations_of(file, self.metrics, self.settings.evaluation.repeats))
        if file.label not in self.setup.only:
            return evaluations
        wanted = set(self.setup.only[file.label])
        names = [(name := each.item.partition("::")[2], name.rpartition("[")[0]) for each in evaluations]
        valid = {name for pair in names for name in pair}
        for name in sorted(wanted - valid):
            raise SetupError(
                f"{file.label}: {unknown_name('item', name, valid)} An item exists only with the options that select "
                "its case and its metric."
            )
        return [each for each, pair in zip(evaluations, names, strict=True) if wanted.intersection(pair)]


def _critical(evaluations: Sequence[Evaluation]) -> set[str]:
    return {each.case.id for each in evaluations if each.severity == "critical"}


def sure_to_be_skipped(evaluation: Evaluation, *, as_recorded: bool = False) -> bool:
    """For its case, whoever answers, or else for the answer that the case records."""
    case = evaluation.case
    turn = case.turn(evaluation.turn or case.turn_numbers[-1])
    full = Answer(text="text", context=["text"], system_prompt="text", latency_ms=0)
    if as_recorded and not any(each.retrieval_context for each in case.turns):
        full.context = turn.retrieval_context
    answers = (full.model_copy(update={"holds_reference_context": holds}) for holds in (True, False))
    earlier = [Message(role="user", content="text"), Message(role="assistant", content="text")]
    history = [*case.history, *earlier * ((evaluation.turn or len(case.turn_numbers)) - 1)]
    try:
        return all(evaluation.metric.why_skipped(Sample(case, turn, history, answer)) for answer in answers)
    except Exception:
        return False  # a user's metric that breaks here gives an `error` result when its turn comes
