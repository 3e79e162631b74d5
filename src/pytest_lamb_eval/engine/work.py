"""The pieces of a run: one for each case, metric, turn and repeat."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from pydantic import Field

from pytest_lamb_eval.datasets.load import node_names
from pytest_lamb_eval.metrics.base import Metric
from pytest_lamb_eval.models.base import Model
from pytest_lamb_eval.models.case import Case, DatasetFile, Severity
from pytest_lamb_eval.models.response import Response
from pytest_lamb_eval.models.result import Result, ResultKey, Status


class Work(NamedTuple):
    item: str
    """The pytest node id."""
    case: Case
    metric: Metric
    turn: int | None = None
    repeat: int = 0

    @property
    def key(self) -> ResultKey:
        return self.case.metadata.language, self.case.id, self.metric.name, self.turn, self.repeat

    @property
    def answered_turn(self) -> int | None:
        """The turn whose answer it waits for: the last one, for a metric of the whole conversation."""
        return self.turn or len(self.case.turns) or None

    @property
    def severity(self) -> Severity:
        """A whole conversation is critical if any of its turns is."""
        if self.turn is None and any(turn.metadata.severity == "critical" for turn in self.case.turns):
            return "critical"
        return self.case.turn(self.turn).metadata.severity

    def result(self, status: Status, reason: str, **fields: Any) -> Result:
        return Result(
            case_id=self.case.id,
            language=self.case.metadata.language,
            metric=self.metric.name,
            turn=self.turn,
            repeat=self.repeat,
            status=status,
            reason=reason,
            severity=self.severity,
            item=self.item,
            **fields,
        )


class ExtraWork(Model):
    """An item once more: on the stored `responses` to `case` where given, and else on a fresh answer."""

    item: str
    repeat: int
    case: Case | None = None
    responses: list[Response] = Field(default_factory=list)


def plan_file(file: DatasetFile, metrics: Sequence[Metric], repeats: int) -> Iterator[Work]:
    """A case's pieces come together, so that they share its answers and the judge's prefix cache."""
    names = node_names(file.lines)
    of_turns = [metric for metric in metrics if metric.scope != "multi_turn"]
    of_conversations = [metric for metric in metrics if metric.scope == "multi_turn"]
    for case in file.cases:
        pieces = [(m, number) for number in case.turn_numbers for m in of_turns if m.collects(case, case.turn(number))]
        pieces += [(metric, None) for metric in of_conversations if case.turns and metric.collects(case, case)]
        prefix = f"{file.label}::{names[case.key]}"
        for repeat in range(repeats):
            for metric, number in pieces:
                suffix = (f"-t{number}" if number else "") + (f"-r{repeat}" if repeats > 1 else "")
                yield Work(f"{prefix}[{metric.name}{suffix}]", case, metric, number, repeat)
