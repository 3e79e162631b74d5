"""The engine plays trials and scores their transcripts. Every method runs on the run's event loop."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from functools import partial
from typing import Any

from pytest_lamb_eval.analysis import exam
from pytest_lamb_eval.analysis.wording import listing
from pytest_lamb_eval.errors import MeasurementError, RunStopped, SetupError, describe_fault
from pytest_lamb_eval.inputs.language_detection import Detector
from pytest_lamb_eval.judging.gateway import Gateway
from pytest_lamb_eval.judging.judge import Judge
from pytest_lamb_eval.judging.providers import make_judge
from pytest_lamb_eval.metrics.base import Metric, Tools
from pytest_lamb_eval.metrics.evidence.metric import Evidence, passages_on
from pytest_lamb_eval.metrics.forecast import forecast
from pytest_lamb_eval.models.case import Case, Turn
from pytest_lamb_eval.models.exam import ExamPart
from pytest_lamb_eval.models.keys import TrialKey
from pytest_lamb_eval.models.response import RECORDED
from pytest_lamb_eval.models.result import Result
from pytest_lamb_eval.models.run import Identity
from pytest_lamb_eval.models.transcript import Transcript
from pytest_lamb_eval.privacy import ChatGuard, chat_origins
from pytest_lamb_eval.run.baseline import FollowUpEvaluation
from pytest_lamb_eval.run.broker import BrokerClient
from pytest_lamb_eval.run.exam import Examiner
from pytest_lamb_eval.run.lookup import Lookup
from pytest_lamb_eval.run.plan import Evaluation, Plan, sure_to_be_skipped
from pytest_lamb_eval.run.scoring import not_checked, score_transcript
from pytest_lamb_eval.run.session import RunSession
from pytest_lamb_eval.run.translation import TRANSLATION, translate
from pytest_lamb_eval.run.trial import Trial, Tutor
from pytest_lamb_eval.targets.base import Target
from pytest_lamb_eval.targets.stored import ReplayTarget
from pytest_lamb_eval.targets.students import STUDENT, ModelStudent, ReplayedStudent, ScriptedStudent, Student

DEMO_HINT = "To try it with no server and no key: pytest --lamb-dataset=gold/en --lamb-suite=demo"


class Engine:
    """One for each process and each pair of target and judge, which are the plan's unless a fixture is overridden."""

    def __init__(
        self, plan: Plan, session: RunSession, broker: BrokerClient, target: Target, judge: Judge | None
    ) -> None:
        self._plan, self._session, self._broker = plan, session, broker
        self._environment = plan.setup.environment
        afresh = target is not plan.target or plan.setup.asks_afresh
        reads_documents = any(isinstance(metric, Evidence) for metric in plan.metrics)
        lookup = Lookup(target, self._passages_on if reads_documents else None)
        self._tutor = Tutor(target, lookup, broker, plan.settings.evaluation, self._environment, afresh=afresh)
        self._gateway = None if judge is None else Gateway(judge, broker, plan.settings, self._environment)
        self._student: Student = ScriptedStudent(plan.settings.evaluation.seed)
        self._student_gateway: Gateway | None = None
        self._trials: dict[TrialKey, Trial] = {}
        self._resources: dict[Any, Any] = {}
        self._exam: dict[tuple[str, str], ExamPart] = {}
        self._judge = judge
        self._chats = [case for case in plan.setup.cases if chat_origins([case])]
        self._steps: dict[object, asyncio.Future[Any]] = {}

    async def prepare(self, cases: Sequence[Case], evaluations: Sequence[Evaluation]) -> None:
        """Get ready to play `cases` and to score `evaluations`. All the free checks come before the exam."""
        metrics = list({each.metric.name: each.metric for each in evaluations}.values())
        gateway = self._gateway if any(metric.takes_judge for metric in metrics) else None
        self._guard_chats(cases, evaluations if gateway else [])
        checks: dict[str, Awaitable[Identity]] = {"target": self._identify_target(cases)} if cases else {}
        if gateway:
            checks["judge"] = self._once("connect", gateway.connect)
        identities = await self._all_or_one_fault(checks)
        self._guard_chats([], evaluations if gateway else [])  # Ollama has now said where its model runs
        if with_student := [case for case in cases if case.student]:
            await self._prepare_student(with_student)
        for metric in metrics:
            await self._once(metric.name, partial(self._prepare_metric, metric))
        await self._session.identify(identities)
        if gateway:
            if not self._plan.settings.evaluation.trust_judge:
                await self._examine(gateway, evaluations)
            items = [(each.case, each.turn, each.metric) for each in evaluations if not self._failed_part(each)]
            if len(items) > 1 and (line := forecast(items, gateway, self._plan.settings)):
                self._session.announce_forecast(line)

    def trial(self, case: Case, repeat: int) -> Trial:
        key = TrialKey(case.key, repeat)
        if key not in self._trials:
            self._trials[key] = Trial(case, repeat, self._student, self._tutor)
        return self._trials[key]

    async def evaluate(self, evaluation: Evaluation, transcript: Transcript | None = None) -> Result:
        """The result of its trial, or of the transcript given. Raises only `RunStopped`."""
        try:
            transcript = transcript or await self.trial(evaluation.case, evaluation.repeat).play(evaluation.turn)
            if part := self._failed_part(evaluation):
                return not_checked(evaluation, transcript, part)
            threshold, tools = self._plan.registry.threshold(evaluation.metric), self._tools_for(evaluation.metric.name)
            return await score_transcript(evaluation, transcript, threshold, tools, self._environment)
        except MeasurementError as error:
            return evaluation.result("error", self._environment.redact(str(error)))
        except SetupError as error:
            self._broker.stop(str(error), setup_fault=True, about=error.about)
            raise RunStopped(self._environment.redact(str(error))) from None

    async def follow_up(self, last_item: str) -> None:
        """Score what the comparison with the baseline needs. The process that ends last is given all of it."""

        def evaluate(asked: FollowUpEvaluation) -> Awaitable[Result]:
            evaluation = self._plan.evaluations[asked.item]._replace(repeat=asked.repeat)
            return self.evaluate(evaluation, Transcript.of_stored(asked.case, asked.responses) if asked.case else None)

        with suppress(RunStopped):
            batch = await self._session.start_follow_up(last_item)
            while batch:
                results = await asyncio.gather(*map(evaluate, map(FollowUpEvaluation.model_validate, batch)))
                batch = await self._session.continue_follow_up([result.model_dump(mode="json") for result in results])

    async def translate_reasons(self, last_item: str) -> None:
        if self._gateway and "connect" in self._steps and (asked := await self._session.start_translation(last_item)):
            judge = self._gateway.through(self._broker.optional()).for_metric(TRANSLATION)
            reasons = await translate(judge, **asked)
            self._broker.record(TRANSLATION, {"language": asked["language"], "reasons": reasons})

    async def close(self) -> None:
        """A fault in closing changes no result, and must not cost the reports."""
        self._trials.clear()
        self._resources.clear()  # the models are large, and this process may go on to another run
        parts = [part for part in (self._tutor.target, self._gateway, self._student_gateway) if part]
        await asyncio.gather(*(part.close() for part in parts), return_exceptions=True)

    def _guard_chats(self, played: Sequence[Case], judged: Sequence[Evaluation]) -> None:
        guard = partial(ChatGuard, shared=self._plan.settings.evaluation.share_chats)
        asked = [case for case in played if any(map(self._tutor.must_ask, case.turns or [case]))]
        guard(asked).check("the target", self._tutor.target.recipients)
        if self._judge and judged:
            # A user's own test may hand the judge a chat's text without its case.
            guard([*self._chats, *(each.case for each in judged)]).check("the judge", self._judge.recipients)

    async def _examine(self, gateway: Gateway, evaluations: Sequence[Evaluation]) -> None:
        """Has the judge sit the parts that these need, and says what will therefore not be checked."""
        needed: dict[tuple[str, str], Metric] = {}
        for each in evaluations:
            key = each.metric.name, each.case.metadata.language
            if each.metric.takes_judge and key not in needed and key not in self._exam and self._may_be_scored(each):
                needed[key] = each.metric
        examiner = Examiner(gateway, self._broker, self._plan.settings, self._resources, self._session.announce)
        parts = await examiner.examine([(metric, language) for (_, language), metric in needed.items()])
        for part in parts:
            self._exam[part.metric, part.language] = part
            self._broker.record("exam", part.model_dump())
        if not (failed := exam.failed(parts)):
            return
        said = f"the judge {gateway.identity.name} failed its exam for {exam.subjects(failed, len(failed))}"
        # A user's own tests come one at a time, so there is no telling what is left of them.
        planned = evaluations[0].item in self._plan.evaluations
        if planned and not any(not self._failed_part(each) and self._may_be_scored(each) for each in evaluations):
            raise SetupError(
                f"{said}, which leaves nothing to check. {exam.ADVICE} --lamb-trust-judge lets it decide anyway.",
                "exam",
            )
        self._session.announce(f"{said}. Those results will be not checked, which leaves the run undecided.")

    def _may_be_scored(self, evaluation: Evaluation) -> bool:
        case = evaluation.case
        return not sure_to_be_skipped(evaluation, as_recorded=not any(map(self._tutor.must_ask, case.turns or [case])))

    def _failed_part(self, evaluation: Evaluation) -> ExamPart | None:
        part = self._exam.get((evaluation.metric.name, evaluation.case.metadata.language))
        return part if part and part.outcome == "failed" else None

    async def _prepare_student(self, cases: list[Case]) -> None:
        if isinstance(self._tutor.target, ReplayTarget):
            self._student = ReplayedStudent(self._tutor.target.responses)
        elif self._plan.settings.evaluation.student == "model":
            self._student = await self._once(STUDENT, self._model_student)
        elif unable := [f"{case.id}: {why}" for case in cases if (why := ScriptedStudent.why_unable(case))]:
            raise SetupError(f"a model student is needed for {listing(unable)}. Add --lamb-student=model.")

    async def _model_student(self) -> ModelStudent:
        settings, judge = self._plan.settings, self._judge
        if model := settings.evaluation.student_model:
            own = settings.evaluation.model_copy(update={"judge_model": model, "judge_price": None})
            settings = settings.model_copy(update={"evaluation": own})
            if judge := make_judge(settings, self._environment):
                self._student_gateway = Gateway(judge, self._broker, settings, self._environment)
        gateway = self._student_gateway or self._gateway
        if gateway is None or judge is None:
            raise SetupError("--lamb-student=model uses the judge's connection; set --lamb-judges=local or api")
        await self._once("connect" if gateway is self._gateway else "connect the student", gateway.connect)
        ChatGuard(self._chats, shared=settings.evaluation.share_chats).check("the student", judge.recipients)
        return ModelStudent(gateway.for_metric(STUDENT), self._tools_for(STUDENT).shared(Detector).clear)

    async def _prepare_metric(self, metric: Metric) -> None:
        try:
            await metric.prepare(self._tools_for(metric.name))
        except (SetupError, RunStopped):
            raise
        except Exception as error:
            raise SetupError(f"{metric.name} could not be prepared: {describe_fault(error)}") from None

    async def _passages_on(self, case: Case, turn: Turn) -> list[str]:
        return await passages_on(case, turn, self._tools_for(Evidence.name))

    def _tools_for(self, metric: str) -> Tools:
        gateway = self._gateway if "connect" in self._steps else None
        return Tools(metric, self._plan.settings, self._broker, gateway, self._resources)

    def _once(self, name: object, step: Callable[[], Awaitable[Any]]) -> Awaitable[Any]:
        if name not in self._steps:
            self._steps[name] = asyncio.ensure_future(_without_exit(step))
        return self._steps[name]

    async def _identify_target(self, cases: Sequence[Case]) -> Identity:
        asked = [case for case in cases if any(map(self._tutor.must_ask, case.turns or [case]))]
        if not asked:
            return Identity(name=RECORDED)
        ids = {case.assistant_id for case in asked}
        done = next((name for name in self._steps if isinstance(name, frozenset) and ids <= name), frozenset(ids))
        identity: Identity = await self._once(done, lambda: self._tutor.target.prepare(ids))
        return identity

    async def _all_or_one_fault(self, checks: dict[str, Awaitable[Identity]]) -> dict[str, dict[str, Any]]:
        outcomes = dict(zip(checks, await asyncio.gather(*checks.values(), return_exceptions=True), strict=True))
        faults = [
            f"the {role}: {outcome if isinstance(outcome, SetupError) else describe_fault(outcome)}"
            for role, outcome in outcomes.items()
            if isinstance(outcome, BaseException)
        ]
        if faults:
            first = next(outcome for outcome in outcomes.values() if isinstance(outcome, BaseException))
            about = first.about if isinstance(first, SetupError) else None
            said = self._environment.redact("\n".join(["the run cannot start.", *faults, DEMO_HINT]))
            raise SetupError(said, about or ("tutor" if first is outcomes.get("target") else "judge"))
        return {role: found.model_dump(mode="json") for role, found in outcomes.items() if isinstance(found, Identity)}


async def _without_exit(step: Callable[[], Awaitable[Any]]) -> Any:
    """A `sys.exit` in a user's target or metric would end the event loop's thread, and the run would hang."""
    try:
        return await step()
    except SystemExit as error:
        raise SetupError(f"it raised {describe_fault(error)}") from None
