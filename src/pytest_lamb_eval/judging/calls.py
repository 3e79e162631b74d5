"""One prompt, sent until its reply is valid or the retries are used up."""

import asyncio
import random
from collections.abc import Callable
from dataclasses import replace

from pytest_lamb_eval.broker.attempt import Attempt
from pytest_lamb_eval.broker.client import Broker
from pytest_lamb_eval.errors import MeasurementError, RunStopped, SetupError, TransientError, UnreachableError
from pytest_lamb_eval.judging.judge import Completion, Judge, Request, RequestAdapted
from pytest_lamb_eval.judging.replies import InvalidReply, was_cut
from pytest_lamb_eval.settings.environment import Environment
from pytest_lamb_eval.settings.schema import EvaluationSettings

Reader = Callable[[Completion, Request], str]

_FIRST_WAIT_S = 0.25
_FIRST_WAIT_WHEN_BUSY_S = 1.0
_LONGEST_WAIT_S = 30
_MOST_FREE_TRIES = 10
_MOST_SILENT_PROMPTS = 10
_MORE_ROOM = 4
_SCHEMA_TOKENS = 500


class _CutOff(InvalidReply):
    pass


class _TimedOut(TransientError):  # noqa: N818 - named for what happened
    pass


class Caller:
    def __init__(self, judge: Judge, broker: Broker, settings: EvaluationSettings, environment: Environment) -> None:
        self._judge = judge
        self._broker = broker
        self._settings = settings
        self._environment = environment
        self.price = settings.judge_price
        self.has_called = asyncio.Event()
        self.replies = 0
        self.seconds = 0.0
        """The time that those replies took."""
        self._dearest_usd = 0.0
        self._most_written = 0
        self._first_call = asyncio.Lock()
        self._timed_out: set[str] = set()
        """The prompts that have timed out since the last reply."""

    async def call(self, key: str, request: Request, read: Reader, metric: str | None) -> str:
        self.has_called.set()
        failures = free_tries = 0
        replies_seen = self.replies
        while True:
            last = failures >= self._settings.judge_retries
            try:
                return await self._attempt(key, request, read, metric, last)
            except (RequestAdapted, InvalidReply, TransientError) as error:
                fault = error
            # Being turned away by a server that is serving our other calls says nothing about this one.
            crowded_out = _is_rate_limit(fault) and self.replies > replies_seen and not last
            replies_seen = self.replies
            if (crowded_out or isinstance(fault, RequestAdapted)) and free_tries < _MOST_FREE_TRIES:
                free_tries += 1
            elif last or (isinstance(fault, _CutOff) and request.max_tokens >= self._most_tokens):
                tries = failures + free_tries + 1
                message = f"no verdict after {tries} {'try' if tries == 1 else 'tries'}: {fault}"
                raise MeasurementError(self._environment.redact(message))
            else:
                failures += 1
            if isinstance(fault, _CutOff):
                request = replace(request, max_tokens=request.max_tokens * _MORE_ROOM)
            elif isinstance(fault, TransientError) and not fault.retry_after:  # the broker holds that wait
                await asyncio.sleep(_back_off(fault, failures))

    @property
    def _most_tokens(self) -> int:
        return self._settings.judge_max_tokens * _MORE_ROOM**2

    async def _attempt(self, key: str, request: Request, read: Reader, metric: str | None, last: bool) -> str:
        """Under a cost cap, calls go singly until a reply shows what this judge bills: its thinking may be extra."""
        if self._settings.max_cost is not None:
            async with self._first_call:
                if not (self.replies or self._timed_out):
                    return await self._send(key, request, read, metric, last)
        return await self._send(key, request, read, metric, last)

    async def _send(self, key: str, request: Request, read: Reader, metric: str | None, last: bool) -> str:
        async with self._broker.attempt("judge", key, metric=metric, most_usd=self._most_usd(request)) as attempt:
            attempt.parameters = self._judge.parameters(request)
            if self.price and self.price.is_free:
                attempt.cost_usd = 0  # even where the call is cut short
            try:
                completion = await self._complete(request, attempt)
            except UnreachableError as error:
                if not last:
                    raise
                raise self._stop(f"{error}. Start the judge's server, or correct its address.") from None
            except SetupError as error:
                raise self._stop(str(error)) from None
            except TransientError as error:
                attempt.overloaded, attempt.retry_after = error.overloaded, error.retry_after
                raise
            except MeasurementError as error:
                raise MeasurementError(self._environment.redact(str(error))) from None
            return self._checked(completion, request, read)

    async def _complete(self, request: Request, attempt: Attempt) -> Completion:
        loop = asyncio.get_running_loop()
        started = loop.time()
        try:
            async with asyncio.timeout(self._settings.judge_timeout):
                completion = await self._judge.complete(request)
        except TimeoutError:  # the provider may still bill it, so its cost stays unknown
            limit = f"{self._settings.judge_timeout:g} s (evaluation.judge_timeout)"
            self._timed_out.add(attempt.key)
            if len(self._timed_out) > _MOST_SILENT_PROMPTS + self._settings.judge_concurrency:
                raise SetupError(f"the judge has stopped answering: each call times out after {limit}") from None
            raise _TimedOut(f"the judge timed out after {limit}", overloaded=True) from None
        except (MeasurementError, SetupError, RequestAdapted):
            attempt.cost_usd = 0 if self.price or self._dearest_usd else None
            raise
        except RunStopped:
            raise
        except Exception as error:
            raise TransientError(f"the judge raised {type(error).__name__}: {error}") from None
        if isinstance(completion, str):
            completion = Completion(completion)
        if not isinstance(completion, Completion):
            raise SetupError(f"the judge's `complete` returned {type(completion).__name__}, not text or a Completion")
        self.replies += 1
        self._timed_out.clear()
        self.seconds += loop.time() - started
        attempt.reply = completion.text or completion.reasoning
        attempt.prompt_tokens, attempt.completion_tokens = completion.prompt_tokens, completion.completion_tokens
        attempt.cost_usd = self._cost(completion)
        self._dearest_usd = max(self._dearest_usd, attempt.cost_usd or 0)
        self._most_written = max(self._most_written, completion.completion_tokens)
        return completion

    def _checked(self, completion: Completion, request: Request, read: Reader) -> str:
        if completion.refusal:
            raise MeasurementError(self._environment.redact(f"the judge withheld its verdict: {completion.refusal}"))
        if was_cut(request, completion.prompt_tokens):
            raise MeasurementError(
                f"the judge's server cut the prompt: it read {completion.prompt_tokens} tokens of "
                f"{len(request.text)} characters. Raise the model's context length on the server."
            )
        if completion.cut_off:
            raise _CutOff(f"the reply was cut off at {request.max_tokens} tokens; raise evaluation.judge_max_tokens")
        try:
            return self._environment.redact_content(read(completion, request))
        except InvalidReply as error:
            excerpt = self._environment.redact(completion.text or completion.reasoning)[:200]
            raise InvalidReply(f"the judge's reply is unusable ({error}): {excerpt!r}") from None

    def _stop(self, reason: str) -> SetupError:
        """Called with the permit still held, so that no waiting call gets to start."""
        self._broker.stop(reason, setup_fault=True)
        return SetupError(self._environment.redact(reason))

    def _cost(self, completion: Completion) -> float | None:
        if completion.cost_usd is not None or self.price is None:
            return completion.cost_usd
        if not completion.prompt_tokens and not self.price.is_free:
            return None
        return self.price.usd(completion.prompt_tokens, completion.completion_tokens)

    def _most_usd(self, request: Request) -> float:
        if self.price is None or self._settings.max_cost is None:
            return 0
        # A token is at least one byte.
        most = self.price.usd(len(request.text.encode()) + _SCHEMA_TOKENS, max(request.max_tokens, self._most_written))
        return max(most, self._dearest_usd)


def _is_rate_limit(fault: Exception) -> bool:
    return isinstance(fault, TransientError) and fault.overloaded and not isinstance(fault, _TimedOut)


def _back_off(fault: TransientError, failures: int) -> float:
    first = _FIRST_WAIT_WHEN_BUSY_S if _is_rate_limit(fault) else _FIRST_WAIT_S
    return min(_LONGEST_WAIT_S, first * 2.0 ** (failures - 1)) * random.uniform(0.75, 1.25)  # noqa: S311 - jitter
