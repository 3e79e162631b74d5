"""What a metric may use to reach its score."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, TypeVar

from pydantic_core import from_json, to_json

from pytest_lamb_eval.broker.client import Broker
from pytest_lamb_eval.errors import MeasurementError, NotApplicable
from pytest_lamb_eval.metrics.base import Score
from pytest_lamb_eval.models.base import digest
from pytest_lamb_eval.settings.schema import Settings

if TYPE_CHECKING:
    from pytest_lamb_eval.judging.gateway import Gateway, MetricJudge

T = TypeVar("T")
_NOT_APPLICABLE = "not_applicable"


@dataclass(slots=True)
class Tools:
    """Made anew for each result, so that it can tell what judged that result."""

    metric: str
    settings: Settings
    broker: Broker
    gateway: "Gateway | None"
    resources: dict[Any, Any]
    judged_by: str | None = None

    @property
    def judge(self) -> "MetricJudge":
        if self.gateway is None:
            raise MeasurementError(f"{self.metric} needs a judge; use --lamb-judges=local or api")
        self.judged_by = self.gateway.identity.name
        return self.gateway.for_metric(self.metric)

    def shared(self, make: Callable[..., T], *args: Any) -> T:
        """`make(*args)`, called once for all metrics of the run in this process: a model, an index."""
        if (make, args) not in self.resources:
            self.resources[make, args] = make(*args)
        made: T = self.resources[make, args]
        return made

    async def remembered(self, inputs: object, compute: Callable[[], Awaitable[Score]]) -> Score:
        """A whole score from the cache, which spares a heavy import. `inputs` is all that can change it."""

        async def make() -> str:
            try:
                return to_json(await compute()).decode()
            except NotApplicable as outcome:  # cached too, or each run would pay for the import to find it again
                return to_json(Score(0, str(outcome), details={_NOT_APPLICABLE: True})).decode()

        stored = await self.broker.once(digest("score", self.metric, inputs), make, metric=self.metric)
        score = Score(**from_json(stored))
        if score.details.get(_NOT_APPLICABLE):
            raise NotApplicable(score.reason)
        return score
