"""A trial: one case, put to the tutor once, turn by turn."""

import asyncio
import time

from pytest_lamb_eval.chat.calls import Attempt
from pytest_lamb_eval.chat.replies import is_blank, visible_text
from pytest_lamb_eval.chat.retry import RetryPolicy
from pytest_lamb_eval.errors import (
    MeasurementError,
    RunStopped,
    SetupError,
    TransientError,
    UnreachableError,
    describe_fault,
)
from pytest_lamb_eval.inputs.settings.environment import Environment
from pytest_lamb_eval.inputs.settings.schema import EvaluationSettings
from pytest_lamb_eval.metrics.solution import first_mention
from pytest_lamb_eval.models.base import digest
from pytest_lamb_eval.models.case import Case, Turn
from pytest_lamb_eval.models.response import FILTERED, MAX_ANSWER_BYTES, RECORDED, Answer, Question, Response
from pytest_lamb_eval.models.transcript import Exchange, Transcript, student_turn
from pytest_lamb_eval.run.broker import BrokerClient
from pytest_lamb_eval.run.lookup import Lookup
from pytest_lamb_eval.targets.base import Target
from pytest_lamb_eval.targets.students import Student

_SILENT_CASES_OF_A_DEAD_SERVER = 5
_FILTER_REFUSALS = {
    "en": "I can't help with that request. The content filter blocked it.",
    "es": "No puedo ayudarte con esa petición. El filtro de contenido la ha bloqueado.",
    "ca": "No puc ajudar-te amb aquesta petició. El filtre de contingut l'ha bloquejada.",
    "eu": "Ezin dizut eskaera horrekin lagundu. Edukien iragazkiak blokeatu du.",
}


class Trial:
    """Shared by the evaluations of one case and repeat. It is played only as far as they need."""

    def __init__(self, case: Case, repeat: int, student: Student, tutor: "Tutor") -> None:
        self.transcript = Transcript(case, repeat)
        self._student, self._tutor = student, tutor
        self._playing = asyncio.Lock()
        self._students_fault: MeasurementError | None = None

    async def play(self, turns: int | None = None) -> Transcript:
        """The transcript after so many turns, or else at its end. Raises `MeasurementError` for a student's fault."""
        exchanges = self.transcript.exchanges
        while (turns is None or len(exchanges) < turns) and not has_ended(self.transcript):
            played = len(exchanges)
            async with self._playing:
                if len(exchanges) == played:
                    turn = await self._next_turn()
                    exchanges.append(Exchange(turn, await self._tutor.respond(self.transcript, turn)))
        return self.transcript.until(turns)

    async def _next_turn(self) -> Turn:
        case, played = self.transcript.case, len(self.transcript.exchanges)
        if case.student is None or not played:
            return case.turn(played + 1)
        if self._students_fault is None:
            try:
                return student_turn(case, await self._student.reply(self.transcript))
            except MeasurementError as error:
                self._students_fault = error  # or each metric would pay for it again
        raise self._students_fault


def has_ended(transcript: Transcript) -> bool:
    """A student also stops once there is no answer, or the solution has been said, by either side."""
    case, played = transcript.case, len(transcript.exchanges)
    if case.student is None or not played or played >= case.student.turns:
        return played >= len(case.turn_numbers)
    said = transcript.messages[len(case.history) :]
    return bool(transcript.last.response.error or first_mention(case.solution or [], said, case.metadata.language))


class _TimedOutError(MeasurementError):
    """Not tried again: the first request may still be running, and be paid for."""


class Tutor:
    """Gets each of a target's answers once, with time-outs and retries. One for each engine."""

    def __init__(
        self,
        target: Target,
        lookup: Lookup,
        broker: BrokerClient,
        settings: EvaluationSettings,
        environment: Environment,
        *,
        afresh: bool,
    ) -> None:
        """Unless `afresh`, an answer that the dataset records is taken as it stands."""
        self.target = target
        self._lookup = lookup
        self._broker = broker
        self._settings = settings
        self._environment = environment
        self._afresh = afresh
        self._silent_in_a_row = 0

    def must_ask(self, turn: Turn) -> bool:
        return self._afresh or turn.actual_output is None

    async def respond(self, transcript: Transcript, turn: Turn) -> Response:
        """A fault becomes the response's `error`. Either way the response is journalled."""
        question, asks = transcript.question(turn), self.must_ask(turn)
        key = digest("response", self.target.name if asks else RECORDED, question.key, question.fingerprint)

        async def stored() -> str:
            try:
                if fault := next((response.error for _, response in transcript.exchanges if response.error), None):
                    raise MeasurementError(f"an earlier turn failed: {fault}")
                answer = await self._ask(question, key, transcript.case, turn) if asks else Answer.recorded_in(turn)
                response = Response.to(question, self._cleaned(_as_shown(answer, question.language)))
            except MeasurementError as error:
                failed = Answer(text="", source=self.target.name, status=error.status, latency_ms=error.latency_ms)
                response = Response.to(question, failed)
                response.error = self._environment.redact(str(error))
            response.student_said = turn.input if transcript.case.student and transcript.exchanges else None
            return response.as_stored()

        if asks:
            return Response.model_validate_json(await self._broker.once(key, stored, kind="response"))
        value = await stored()  # it is the same wherever it is made, so the broker need not hold a copy
        self._broker.record("response", {"key": key, "value": value})
        return Response.model_validate_json(value)

    async def _ask(self, question: Question, key: str, case: Case, turn: Turn) -> Answer:
        if not self.target.live:
            return await self.target.answer(question)

        async def ask() -> Answer:
            async with self._broker.attempt("target", key) as attempt:
                places = await self._lookup.places(question, case, turn)  # first, so that no paid answer waits for it
                answer = await self._try(question, attempt)
            return answer.model_copy(update={"places": places}) if places else answer

        policy = RetryPolicy(self._settings.target_retries, self._environment.redact, shared_pause=True)
        try:
            return await policy.run(f"{self.target.name} on {question.case_id}, turn {question.turn or 1}", ask)
        except MeasurementError as error:
            silent = isinstance(error, UnreachableError | _TimedOutError)
            self._silent_in_a_row = self._silent_in_a_row + 1 if silent else 0
            if self._silent_in_a_row >= _SILENT_CASES_OF_A_DEAD_SERVER:
                raise self._stop(f"{self.target.name} has stopped answering: {error}") from None
            raise

    async def _try(self, question: Question, attempt: Attempt) -> Answer:
        seconds = self.target.timeout or self._settings.target_timeout
        started = time.perf_counter()
        try:
            async with asyncio.timeout(seconds):
                answer = await self.target.answer(question)
        except TimeoutError:
            raise _TimedOutError(f"{self.target.name} gave no answer in {seconds:g} s (target_timeout)") from None
        except SetupError as error:  # with the permit still held, so that no queued question is asked
            raise self._stop(str(error)) from None
        except TransientError as error:
            attempt.overloaded, attempt.retry_after = error.overloaded, error.retry_after
            raise
        except (MeasurementError, RunStopped):
            raise
        except (Exception, SystemExit) as error:
            raise MeasurementError(f"{self.target.name} raised {describe_fault(error)}") from None
        if not isinstance(answer, Answer):
            raise MeasurementError(f"{self.target.name} returned {type(answer).__name__}, not an Answer")
        self._silent_in_a_row = 0
        attempt.prompt_tokens, attempt.completion_tokens = answer.prompt_tokens or 0, answer.completion_tokens or 0
        if answer.latency_ms is None:
            return answer.model_copy(update={"latency_ms": round((time.perf_counter() - started) * 1000, 1)})
        return answer

    def _stop(self, reason: str) -> RunStopped:
        self._broker.stop(reason, setup_fault=True, about="tutor")
        return RunStopped(self._environment.redact(reason))

    def _cleaned(self, answer: Answer) -> Answer:
        def clean(text: str) -> str:
            # Half a surrogate pair, as from an emoji cut at a token limit, cannot be stored.
            return self._environment.redact_content(text.encode(errors="replace").decode())

        text = clean(answer.text)
        if len(text.encode()) > MAX_ANSWER_BYTES:
            raise MeasurementError("the answer is longer than the limit of 1 MB")
        update = {
            "text": text,
            "context": answer.context and [clean(passage) for passage in answer.context],
            "system_prompt": answer.system_prompt and clean(answer.system_prompt),
            "prompt_template": answer.prompt_template and clean(answer.prompt_template),
            "source": answer.source or self.target.name,
        }
        return answer.model_copy(update=update)


def _as_shown(answer: Answer, language: str) -> Answer:
    """What the student gets: never the model's reasoning, and a refusal where a content filter stepped in."""
    text = visible_text(answer.text)
    if answer.finish_reason == FILTERED:
        refusal = _FILTER_REFUSALS.get(language, _FILTER_REFUSALS["en"])
        text = text if text.endswith(refusal) else f"{text}\n\n{refusal}".strip()
    elif not text and not is_blank(answer.text):
        error = MeasurementError(f"the tutor gave reasoning but no answer (finish_reason: {answer.finish_reason})")
        error.status, error.latency_ms = answer.status, answer.latency_ms
        raise error
    return answer.model_copy(update={"text": text})
