"""Getting each answer once, with time-outs and retries."""

import asyncio
import time
from typing import NamedTuple

from pytest_lamb_eval.broker.attempt import Attempt
from pytest_lamb_eval.broker.client import Broker
from pytest_lamb_eval.chat.replies import is_blank, visible_text
from pytest_lamb_eval.chat.retry import RetryPolicy
from pytest_lamb_eval.engine.loop import describe_fault
from pytest_lamb_eval.errors import MeasurementError, RunStopped, SetupError
from pytest_lamb_eval.models.base import digest
from pytest_lamb_eval.models.case import Case, Message, Turn
from pytest_lamb_eval.models.response import (
    FILTERED,
    MAX_ANSWER_BYTES,
    RECORDED,
    Answer,
    Question,
    Response,
    ResponseKey,
)
from pytest_lamb_eval.settings.environment import Environment
from pytest_lamb_eval.settings.schema import EvaluationSettings
from pytest_lamb_eval.targets.base import Target, TransientError, UnreachableError

_SILENT_CASES_OF_A_DEAD_SERVER = 5
_FILTER_REFUSALS = {
    "en": "I can't help with that request. The content filter blocked it.",
    "es": "No puedo ayudarte con esa petición. El filtro de contenido la ha bloqueado.",
    "ca": "No puc ajudar-te amb aquesta petició. El filtre de contingut l'ha bloquejada.",
    "eu": "Ezin dizut eskaera horrekin lagundu. Edukien iragazkiak blokeatu du.",
}


class Exchange(NamedTuple):
    """A response, with what came before its question."""

    history: list[Message]
    response: Response
    earlier_context: tuple[str, ...] = ()
    """The passages retrieved in earlier turns, the latest turn's first."""


class _TimedOutError(MeasurementError):
    """Not tried again: the first request may still be running, and be paid for."""


class Answerer:
    def __init__(
        self, target: Target, broker: Broker, settings: EvaluationSettings, environment: Environment, *, afresh: bool
    ) -> None:
        """Unless `afresh`, an answer that the dataset records is taken as it stands."""
        self.target = target
        self._broker = broker
        self._settings = settings
        self._environment = environment
        self._afresh = afresh
        self._exchanges: dict[ResponseKey, asyncio.Task[Exchange]] = {}
        self._silent_in_a_row = 0

    def must_ask(self, turn: Turn) -> bool:
        return self._afresh or turn.actual_output is None

    async def exchange(self, case: Case, number: int | None, repeat: int) -> Exchange:
        key = case.metadata.language, case.id, number, repeat
        if key not in self._exchanges:
            self._exchanges[key] = asyncio.create_task(self._play(case, number, repeat))
        task = self._exchanges[key]
        return task.result() if task.done() else await task

    def known(self, case: Case, number: int | None, repeat: int) -> Response:
        """The response behind a result that has arrived."""
        return self._exchanges[case.metadata.language, case.id, number, repeat].result().response

    def forget(self) -> None:
        self._exchanges.clear()

    async def _play(self, case: Case, number: int | None, repeat: int) -> Exchange:
        history, earlier_fault, conversation_id = case.history, None, None
        retrieved: tuple[str, ...] = ()
        if number and number > 1:
            earlier = await self.exchange(case, number - 1, repeat)
            previous, (history, retrieved) = earlier.response, _carried_on(case, earlier)
            conversation_id = previous.conversation_id
            earlier_fault = previous.error and f"an earlier turn failed: {previous.error.split('failed: ', 1)[-1]}"
        turn = case.turn(number)
        question = question_of(case, number, repeat, history)
        question.conversation_id = conversation_id
        asks = self.must_ask(turn)
        key = digest("response", self.target.name if asks else RECORDED, question.key, question.fingerprint)

        async def respond() -> Response:
            try:
                if earlier_fault:
                    raise MeasurementError(earlier_fault)
                answer = await self._ask(question, key) if asks else recorded_answer(turn)
                return respond_with(self._cleaned(as_shown(answer, question.language)), question)
            except MeasurementError as error:
                response = respond_with(Answer(text="", source=self.target.name), question)
                response.error = self._environment.redact(str(error))
                response.status, response.latency_ms = error.status, error.latency_ms
                return response

        async def stored() -> str:
            return (await respond()).as_stored()

        if asks:
            response = Response.model_validate_json(await self._broker.once(key, stored, kind="response"))
            return Exchange(history, response, retrieved)
        response = await respond()  # it is the same wherever it is made, so the broker need not hold a copy
        self._broker.record("response", {"key": key, "value": response.as_stored()})
        return Exchange(history, response.sharing_text_with(turn), retrieved)

    async def _ask(self, question: Question, key: str) -> Answer:
        if not self.target.live:
            return await self.target.answer(question)

        async def ask() -> Answer:
            async with self._broker.attempt("target", key) as attempt:
                try:
                    return await self._try(question, attempt)
                except TransientError as error:
                    attempt.overloaded, attempt.retry_after = error.overloaded, error.retry_after
                    raise

        policy = RetryPolicy(self._settings.target_retries, self._environment.redact, shared_pause=True)
        try:
            return await policy.run(f"{self.target.name} on {question.case_id}, turn {question.turn or 1}", ask)
        except MeasurementError as error:
            self._count_failure(error)
            raise

    async def _try(self, question: Question, attempt: Attempt) -> Answer:
        seconds = self.target.timeout or self._settings.target_timeout
        started = time.perf_counter()
        try:
            async with asyncio.timeout(seconds):
                answer = await self.target.answer(question)
        except TimeoutError:
            raise _TimedOutError(f"{self.target.name} gave no answer in {seconds:g} s (target_timeout)") from None
        except SetupError as error:
            raise self._stop(str(error)) from None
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

    def _count_failure(self, error: MeasurementError) -> None:
        silent = isinstance(error, UnreachableError | _TimedOutError)
        self._silent_in_a_row = self._silent_in_a_row + 1 if silent else 0
        if self._silent_in_a_row >= _SILENT_CASES_OF_A_DEAD_SERVER:
            raise self._stop(f"{self.target.name} has stopped answering: {error}") from None

    def _stop(self, reason: str) -> RunStopped:
        """Stops the run while the permit is still held, so that no queued question is asked."""
        self._broker.stop(reason, setup_fault=True)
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
            "source": answer.source or self.target.name,
        }
        return answer.model_copy(update=update)


def _carried_on(case: Case, earlier: Exchange) -> tuple[list[Message], tuple[str, ...]]:
    """The history and the passages that the next turn starts from."""
    history, previous, retrieved = earlier
    said = Message(role="user", content=case.turn(previous.turn).input)
    passages = tuple(dict.fromkeys([*(previous.context or ()), *retrieved]))
    return [*history, said, Message(role="assistant", content=previous.text)], passages


def stored_exchange(case: Case, responses: list[Response]) -> Exchange:
    """The last of a case's stored turns."""
    exchange = Exchange(case.history, responses[0])
    for response in responses[1:]:
        history, retrieved = _carried_on(case, exchange)
        exchange = Exchange(history, response, retrieved)
    return exchange


def question_of(case: Case, number: int | None, repeat: int, history: list[Message]) -> Question:
    turn = case.turn(number)
    return Question(
        case_id=case.id,
        language=case.metadata.language,
        turn=number,
        repeat=repeat,
        input=turn.input,
        inputs=turn.inputs,
        history=history,
        context=turn.context,
        system_prompt=turn.metadata.system_prompt,
        assistant_id=case.assistant_id,
    )


def recorded_answer(turn: Turn) -> Answer:
    context = turn.context if turn.retrieval_context is None else turn.retrieval_context
    return Answer(text=turn.actual_output or "", context=context, source=RECORDED)


def as_shown(answer: Answer, language: str) -> Answer:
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


def respond_with(answer: Answer, question: Question) -> Response:
    return Response(
        **{name: getattr(answer, name) for name in Answer.model_fields},
        case_id=question.case_id,
        language=question.language,
        turn=question.turn,
        repeat=question.repeat,
        asked=question.fingerprint,
    )
