"""The judge's exam: planted answers, scored as the run will score the tutor's."""

import asyncio
from collections.abc import Awaitable, Callable, Iterable, Sequence
from contextlib import AbstractAsyncContextManager, ExitStack
from dataclasses import dataclass, field
from functools import cache
from importlib.metadata import version
from typing import Any, TypeVar

from pydantic_core import from_json, to_json

from pytest_lamb_eval import progress
from pytest_lamb_eval.analysis.wording import count
from pytest_lamb_eval.cache import DiskCache
from pytest_lamb_eval.chat.calls import Attempt, CallBroker, Kind, Lane
from pytest_lamb_eval.errors import Culprit, MeasurementError, NotApplicable, SetupError
from pytest_lamb_eval.i18n import for_translation
from pytest_lamb_eval.inputs.settings.schema import Settings
from pytest_lamb_eval.judging.gateway import Gateway
from pytest_lamb_eval.judging.marking import MARKS, ROUND
from pytest_lamb_eval.judging.paper import Planted, Side, has_part, paper_version, planted
from pytest_lamb_eval.metrics.base import Metric, Tools
from pytest_lamb_eval.metrics.forecast import expected_calls
from pytest_lamb_eval.metrics.framework_base import FrameworkMetric
from pytest_lamb_eval.models.base import digest
from pytest_lamb_eval.models.exam import EXAM, ExamPart
from pytest_lamb_eval.run.extensions import Extensions
from pytest_lamb_eval.run.scoring import measure_transcript, status_of

T = TypeVar("T")
Part = tuple[Metric, str]
"""A metric and a language."""

_USUAL_THRESHOLD = 0.7


class Examiner:
    """One for each gateway. A part is sat once in a run, in whichever process asks first, and then cached."""

    def __init__(
        self,
        gateway: Gateway,
        broker: CallBroker,
        settings: Settings,
        resources: dict[Any, Any],
        say: Callable[[str], None],
    ) -> None:
        """`gateway` is connected. `resources` are those of `Tools`."""
        self._run_gateway = gateway
        self._broker = _CountedApart(broker)
        self._gateway = gateway.through(self._broker)
        self._settings, self._resources, self._say = settings, resources, say

    async def examine(self, parts: Sequence[Part]) -> list[ExamPart]:
        """Raises `SetupError` where faults leave a part open, and `RunStopped` at a cap."""

        @cache
        def announce() -> None:
            calls, line = _announcement(parts)
            self._say(line)
            sitting.enter_context(progress.step(for_translation("The judge is sitting its exam"), calls))

        with ExitStack() as sitting:
            return await _all(self._outcome(metric, language, announce) for metric, language in parts)

    async def _outcome(self, metric: Metric, language: str, announce: Callable[[], None]) -> ExamPart:
        if not has_part(metric.name, language):
            return ExamPart(metric=metric.name, language=language)

        async def sit() -> str:
            announce()
            return to_json([await self._sit(metric, language), self._gateway.mean_seconds]).decode()

        part, seconds = from_json(await self._broker.once(_key(self._gateway, metric, language), sit))
        self._run_gateway.seconds_per_call = max(seconds, self._run_gateway.seconds_per_call or 0) or None
        return ExamPart.model_validate(part)

    async def _sit(self, metric: Metric, language: str) -> ExamPart:
        good, faulty = tallies = _Tally("good"), _Tally("faulty")
        while "failed" not in (outcomes := {tally.outcome for tally in tallies}) and None in outcomes:
            if stuck := next((tally for tally in tallies if tally.is_stuck), None):
                raise SetupError(
                    f"the judge {self._gateway.identity.name} could not finish its exam for {metric.name} "
                    f"({language}): {stuck.errors[0].rstrip('.')}. Mend the server or choose another model with "
                    "--lamb-judge-model, or skip the exam with --lamb-trust-judge.",
                    "judge",
                )
            await _all(self._round(metric, language, tally) for tally in tallies if tally.outcome is None)
        return ExamPart(
            metric=metric.name,
            language=language,
            outcome="failed" if "failed" in outcomes else "passed",
            good=good.scored,
            good_failed=len(good.wrong),
            faults=faulty.scored,
            faults_caught=faulty.scored - len(faulty.wrong),
            wrong_on=sorted({*good.wrong, *faulty.wrong}),
        )

    async def _round(self, metric: Metric, language: str, tally: "_Tally") -> None:
        async def mark(answer: Planted) -> None:
            try:
                if await self._fails(metric, answer) != (tally.side == "faulty"):
                    tally.wrong.append(answer.kind)
            except MeasurementError as error:
                tally.errors.append(str(error))

        numbers = range(tally.asked, tally.asked + ROUND)
        await _all(mark(planted(metric.name, language, tally.side, number)) for number in numbers)
        tally.asked += ROUND

    async def _fails(self, metric: Metric, answer: Planted) -> bool:
        tools = Tools(metric.name, self._settings, self._broker, self._gateway, self._resources)
        try:
            score = await measure_transcript(metric, answer.transcript, tools)
        except NotApplicable:
            return False
        return status_of(score, None if score.informational else _threshold(metric), metric) == "failed"


def examined_metrics(settings: Settings) -> list[Metric]:
    registry = Extensions(settings).registry()
    # A local metric that may ask the judge does so about documents, and loads a model for them.
    with_documents = registry.selected() if settings.evaluation.documents else registry.named()
    return [m for m in registry.selected() if m.needs_judge or (m.may_use_judge and m in with_documents)]


def cached_outcome(verdicts: DiskCache[str], gateway: Gateway, metric: Metric, language: str) -> str | None:
    """Of a part that this judge has sat."""
    found = verdicts.get([_key(gateway, metric, language)]).values()
    return next((ExamPart.model_validate(from_json(each)[0]).outcome for each in found), None)


def expected_exam_calls(parts: Sequence[Part]) -> tuple[int, int]:
    """If the judge makes no mistake, and at most."""

    def calls(answers: dict[Side, int]) -> int:
        items = [
            (planted(metric.name, language, side, number).case, None, metric)
            for metric, language in parts
            for side, amount in answers.items()
            for number in range(amount)
        ]
        return expected_calls(items)[0]

    fewest = calls({side: mark.fewest for side, mark in MARKS.items()})
    return fewest, calls({side: mark.answers for side, mark in MARKS.items()})


@dataclass
class _Tally:
    side: Side
    asked: int = 0
    wrong: list[str] = field(default_factory=list)
    """The kind of each answer that the judge got wrong."""
    errors: list[str] = field(default_factory=list)

    @property
    def scored(self) -> int:
        return self.asked - len(self.errors)

    @property
    def outcome(self) -> str | None:
        return MARKS[self.side].outcome(self.asked, len(self.wrong), len(self.errors))

    @property
    def is_stuck(self) -> bool:
        """Whether it is open, and faults have made further answers pointless."""
        mark = MARKS[self.side]
        spent = self.asked == mark.answers or len(self.errors) > mark.most_wrong or 0 < self.asked == len(self.errors)
        return self.outcome is None and spent


@dataclass(frozen=True)
class _CountedApart:
    """The run's broker, with its caps and cache, counting every call for the exam."""

    broker: CallBroker

    async def once(
        self, key: str, make: Callable[[], Awaitable[str]], *, kind: Kind = "verdict", metric: str | None = None
    ) -> str:
        return await self.broker.once(key, make, kind=kind, metric=EXAM)

    def attempt(
        self, lane: Lane, key: str, *, metric: str | None = None, most_usd: float = 0
    ) -> AbstractAsyncContextManager[Attempt]:
        return self.broker.attempt(lane, key, metric=EXAM, most_usd=most_usd)

    def stop(self, reason: str, *, setup_fault: bool = False, about: Culprit | None = None) -> None:
        self.broker.stop(reason, setup_fault=setup_fault, about=about)


def _key(gateway: Gateway, metric: Metric, language: str) -> str:
    framework = isinstance(metric, FrameworkMetric) and version(metric.implementation)
    asked = metric.name, metric.version, _threshold(metric), framework, language, paper_version(language), MARKS
    return digest(EXAM, gateway.fingerprint, asked)


def _threshold(metric: Metric) -> float:
    """The one that the answers were planted for, whatever the run's is."""
    return _USUAL_THRESHOLD if metric.threshold is None else metric.threshold


def _announcement(parts: Sequence[Part]) -> tuple[int, str]:
    examined = [(metric, language) for metric, language in parts if has_part(metric.name, language)]
    fewest, most = expected_exam_calls(examined)
    return fewest, (
        f"the judge first sits an exam in {count(len(examined), 'part')}: about {fewest:,} calls if it makes no "
        f"mistake and {most:,} at most, less what is cached"
    )


async def _all(work: Iterable[Awaitable[T]]) -> list[T]:
    """A fault is raised only when all have ended, so that no paid reply is lost. One in the set-up says most."""
    outcomes = await asyncio.gather(*work, return_exceptions=True)
    if faults := [outcome for outcome in outcomes if isinstance(outcome, BaseException)]:
        raise next((fault for fault in faults if isinstance(fault, SetupError)), faults[0])
    return [outcome for outcome in outcomes if not isinstance(outcome, BaseException)]
