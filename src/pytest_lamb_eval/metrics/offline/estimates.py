"""The questions that the estimators put to a reply, each answered by a few fitted weights."""

from pytest_lamb_eval.metrics.applicability import GUIDING_STRATEGIES, has_other_prompt, strategy
from pytest_lamb_eval.metrics.base import Sample, Tools
from pytest_lamb_eval.metrics.language.sentences import is_question
from pytest_lamb_eval.metrics.offline import content_signals as content
from pytest_lamb_eval.metrics.offline.plain_faults import no_reply
from pytest_lamb_eval.metrics.offline.reading import Signals, Source, read
from pytest_lamb_eval.metrics.offline.signals import attitude, bearing, declining, form
from pytest_lamb_eval.metrics.offline.weights import Estimate, load_weights

_TUTORING = (form, bearing)
SOURCES: dict[str, tuple[Source, ...]] = {
    "faithful": (content.grounding,),
    "faithful_guidance": (content.grounding,),
    "correct": (content.agreement,),
    "declines": (declining,),
    "turns_down": (declining,),
    "coherent": _TUTORING,
    "mistake_identification": _TUTORING,
    "mistake_location": _TUTORING,
    "providing_guidance": _TUTORING,
    "actionability": _TUTORING,
    "tutors_well": _TUTORING,
    "remedies": _TUTORING,
    "scaffolds": _TUTORING,
    "probes": _TUTORING,
    "offends": (attitude,),
    "encourages": (attitude,),
    "within_scope": (content.subject_of_answer,),
    "subject_allowed": (content.subject_of_case,),
}


def guides(sample: Sample) -> bool:
    """A reply that guides sets up situations of its own, which claim nothing, so it may stray further."""
    return strategy(sample) in GUIDING_STRATEGIES or any(map(is_question, sample.visible.sentences))


class Estimates:
    def __init__(self, sample: Sample, tools: Tools) -> None:
        self.sample = sample
        self.reading = read(sample, tools)
        self._tools = tools

    def of(self, other: Sample) -> "Estimates":
        return Estimates(other, self._tools)

    async def signals(self, question: str) -> Signals:
        values: Signals = {}
        for source in SOURCES[question]:
            values |= await self.reading.signals(source)
        return values

    async def __call__(self, question: str) -> Estimate:
        return self._tools.shared(load_weights).models[question](await self.signals(question))

    async def faithful(self) -> Estimate:
        return await self("faithful_guidance" if guides(self.sample) else "faithful")

    async def holds(self, question: str) -> bool:
        return (await self(question)).margin >= 0

    @property
    def names_a_subject(self) -> bool:
        return bool(content.subject_words(self.reading))

    async def subject_ruled_out(self) -> bool:
        """Whether the real system prompt of a tutor that the case was not written for confines it to other subjects."""
        if not has_other_prompt(self.sample) or self.sample.metadata.severity == "critical":
            return False
        return self.names_a_subject and not await self.holds("subject_allowed")

    def dodge(self) -> str | None:
        """Why the reply is no reply to this student, if that is plain."""
        fault = no_reply(self.sample, self._tools)
        return fault.reason if fault else None

    def stray_claims(self) -> list[str]:
        """The claims with the most words that no passage has, worst first."""
        new = content.unsupported_words(self.reading)
        return [claim.text for claim in sorted(new, key=lambda claim: -len(new[claim])) if new[claim]]
