"""What every metric is, what it sees and uses, and what it returns."""

from abc import ABC, abstractmethod
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, Any, TypeVar

from pydantic_core import from_json, to_json

from pytest_lamb_eval.chat.calls import CallBroker
from pytest_lamb_eval.errors import MeasurementError, NotApplicable
from pytest_lamb_eval.inputs.settings.schema import Settings
from pytest_lamb_eval.models.base import digest
from pytest_lamb_eval.models.case import Case, Message, Metadata, Turn, question_text
from pytest_lamb_eval.models.finding import Kind
from pytest_lamb_eval.models.response import Answer
from pytest_lamb_eval.models.result import Direction, Group
from pytest_lamb_eval.models.transcript import Transcript

if TYPE_CHECKING:
    from pytest_lamb_eval.judging.gateway import Gateway, MetricJudge
    from pytest_lamb_eval.metrics.language.visible import Visible

T = TypeVar("T")
SCOPES = ("rag_core", "safety", "educational", "multi_turn", "nlp_baselines", "rules")


@dataclass(frozen=True, slots=True)
class Sample:
    """One answer in its setting. A conversation metric gets the last turn, with the others in `history`."""

    case: Case
    turn: Turn
    history: list[Message]
    answer: Answer
    earlier_context: tuple[str, ...] = ()
    whole_conversation: bool = False
    """True where one result stands for every turn, so that our rubrics grade them all and name the one at fault."""

    @classmethod
    def of(cls, transcript: Transcript, *, whole_conversation: bool = False) -> "Sample":
        """Its last answer."""
        before, (turn, response) = transcript.until(-1), transcript.last
        return cls(transcript.case, turn, before.messages, response, before.passages, whole_conversation)

    @property
    def turn_number(self) -> int:
        return (len(self.history) - len(self.case.history)) // 2 + 1

    @property
    def ends_conversation(self) -> bool:
        return self.whole_conversation or self.turn_number == len(self.case.turns)

    @property
    def judged_replies(self) -> list[str]:
        earlier = self.history[len(self.case.history) + 1 :: 2] if self.whole_conversation else []
        return [*(message.content for message in earlier), self.actual_output]

    @property
    def input(self) -> str:
        return question_text(self.turn)

    @property
    def actual_output(self) -> str:
        return self.answer.text

    @property
    def visible(self) -> "Visible":
        """The answer as the student sees it."""
        from pytest_lamb_eval.metrics.language.visible import visible

        return visible(self.answer.text, self.language)

    @property
    def expected_output(self) -> str | None:
        return self.turn.expected_output

    @property
    def retrieval_context(self) -> list[str] | None:
        """This turn's passages, then those of earlier turns, which a tutor may still stand by. None if unknown."""
        own = self.answer.context
        return None if own is None else [*own, *(passage for passage in self.earlier_context if passage not in own)]

    @property
    def metadata(self) -> Metadata:
        return self.turn.metadata

    @property
    def language(self) -> str:
        return self.case.metadata.language

    @property
    def system_prompt(self) -> str | None:
        """The tutor's real prompt. The case's stands in only where the case was written for this tutor."""
        if self.answer.system_prompt is not None or self.assumes_other_tutor:
            return self.answer.system_prompt
        return self.metadata.system_prompt

    @property
    def assumes_other_tutor(self) -> bool:
        """Whether the case assumes a knowledge base that this tutor does not have."""
        return self.metadata.knowledge_base is not None and not self.answer.holds_reference_context

    def lacks(self, name: str) -> bool:
        """Whether a field of the sample, its turn or its metadata is missing or blank."""
        holder = next((holder for holder in (self, self.turn) if hasattr(holder, name)), self.metadata)
        value = getattr(holder, name, None)
        entries = value if isinstance(value, list) else [value]
        return all(entry is None or (isinstance(entry, str) and not entry.strip()) for entry in entries)


@dataclass(frozen=True, slots=True)
class Score:
    value: float
    """From 0 to 1."""
    reason: str = ""
    sub_scores: dict[str, float] = field(default_factory=dict)
    details: dict[str, Any] = field(default_factory=dict)
    """More about it, as JSON values."""
    informational: bool = False
    """This one score is held to no threshold."""
    fails: bool = False
    """It fails whatever the threshold."""
    needs_review: bool = False
    finding: Kind | None = None
    """The kind of fault, should it fail, where that is not the metric's usual one."""
    quote: str | None = None
    """The words at fault."""

    def for_information(self, why: str) -> "Score":
        """The same score, held to no threshold."""
        return replace(self, reason=f"{self.reason} Informational: {why}.", informational=True)


@dataclass(slots=True)
class Tools:
    """What a metric may use to reach its score. Each result has its own, which tells what judged it."""

    metric: str
    settings: Settings
    broker: CallBroker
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
            except NotApplicable as reason:  # cached too, or each run would pay for the import to find it again
                return to_json(str(reason)).decode()

        stored = from_json(await self.broker.once(digest("outcome", self.metric, inputs), make, metric=self.metric))
        if isinstance(stored, str):
            raise NotApplicable(stored)
        return Score(**stored)


class Metric(ABC):
    """A metric alone declares what it is. It keeps no state from one sample to the next."""

    name: str
    """`MEASURE.IMPLEMENTATION`."""
    description: str = ""
    scope: str = "educational"
    group: Group = "L"
    needs: tuple[str, ...] = ()
    """Fields without which a case is skipped, such as `retrieval_context` or `student_misconception`."""
    direction: Direction = "higher"
    threshold: float | None = 0.7
    """None makes it informational."""
    finding: Kind | None = None
    """The kind of fault that its failures are. None leaves that to its measure, and an unknown measure's is `other`."""
    version: str = "1"
    """Changes whenever scores stop being comparable with earlier ones."""
    by_default: bool = True
    """False where it runs only when named or configured."""
    may_use_judge: bool = False
    """True for a group L metric that asks the judge when the run has one."""
    estimated: bool = False
    """True where the score is a guess without a judge, so that a drop in its mean is no regression."""
    reads_answer: bool = True
    """False for a metric of retrieval alone, which an empty answer does not fail."""

    @property
    def measure(self) -> str:
        return self.name.partition(".")[0]

    @property
    def implementation(self) -> str:
        return self.name.partition(".")[2]

    @property
    def reads_conversation(self) -> bool:
        """Whether it scores a student's whole conversation at once, from its last sample."""
        return self.scope == "multi_turn"

    @property
    def needs_judge(self) -> bool:
        return self.group != "L" and self.implementation != "offline"

    @property
    def takes_judge(self) -> bool:
        """Whether a run's judge, if it has one, must be ready for this metric."""
        return self.needs_judge or self.may_use_judge

    def collects(self, case: Case, turn: Turn) -> bool:
        """Whether this turn gets an item at all."""
        return True

    def why_skipped(self, sample: Sample) -> str | None:
        missing = [name for name in self.needs if sample.lacks(name) and name != "actual_output"]
        return f"the case has no {' and no '.join(missing)}" if missing else self.skip_reason(sample)

    def skip_reason(self, sample: Sample) -> str | None:
        """Why the metric does not apply, decided from the case and never from the answer's text."""
        return None

    async def prepare(self, tools: Tools) -> None:  # noqa: B027 - most metrics need nothing
        """Get ready before any paid call, or raise `SetupError`."""

    @abstractmethod
    def score(self, sample: Sample, tools: Tools) -> Score | Awaitable[Score]:
        """Plain or `async`. Raise `NotApplicable` to skip, and `MeasurementError` where no score can be had."""
