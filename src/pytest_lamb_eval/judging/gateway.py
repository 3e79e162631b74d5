"""The one way to the judge, for our rubrics, the frameworks and a user's metrics alike."""

import asyncio
import copy
import time
from collections.abc import Callable
from contextlib import nullcontext
from dataclasses import dataclass, replace
from functools import partial

from pytest_lamb_eval.chat.calls import Attempt, CallBroker
from pytest_lamb_eval.chat.faults import InvalidReplyError
from pytest_lamb_eval.chat.retry import RetryPolicy
from pytest_lamb_eval.errors import MeasurementError, RunStopped, SetupError, TransientError, UnreachableError
from pytest_lamb_eval.inputs.settings.environment import Environment
from pytest_lamb_eval.inputs.settings.schema import Settings
from pytest_lamb_eval.judging.judge import Completion, Judge, Messages, Request
from pytest_lamb_eval.judging.verdicts import Schema, Verdict, read_text, read_verdict, strict_schema, was_cut
from pytest_lamb_eval.models.base import digest
from pytest_lamb_eval.models.run import Identity

Reader = Callable[[Completion, Request], str]

_MOST_SILENT_PROMPTS = 10
_MORE_ROOM = 4
_SCHEMA_TOKENS = 500


class Gateway:
    """Limits, retries, checks and caches a judge's calls. One per process; `connect` comes first."""

    identity: Identity
    fingerprint: str
    """A hash of all about the judge and its settings that can change a verdict."""
    seconds_per_call: float | None = None
    """As measured in the exam."""

    def __init__(self, judge: Judge, broker: CallBroker, settings: Settings, environment: Environment) -> None:
        if not isinstance(judge, Judge) or not getattr(judge, "name", None):
            raise SetupError("lamb_judge must return a subclass of Judge that has a `name`")
        self._judge = judge
        self._broker = broker
        self._settings = settings.evaluation
        self._environment = environment
        self._retry = RetryPolicy(self._settings.judge_retries, environment.redact, shared_pause=True)
        self.identity = Identity(name=judge.name)
        self.price = self._settings.judge_price
        self._first_call = asyncio.Lock()
        self._replies, self._seconds = 0, 0.0
        self._dearest_usd, self._most_written = 0.0, 0
        self._timed_out: set[str] = set()
        """The prompts that have timed out since the last reply."""

    @property
    def mean_seconds(self) -> float:
        return self._seconds / max(1, self._replies)

    async def connect(self) -> Identity:
        """The checks that cost nothing: key, server, model and price. Raises `SetupError`."""
        settings = self._settings
        try:
            self.identity = await self._judge.connect()
        except SetupError as error:
            raise SetupError(self._environment.redact(str(error)), "judge") from None
        self.identity.notes = [self._environment.redact(note) for note in self.identity.notes]
        self.identity.details["temperature"] = settings.judge_temperature
        self.fingerprint = digest(self._judge.fingerprint, settings.judge_temperature, settings.judge_max_tokens)
        self.price = settings.judge_price or self._judge.price
        if settings.max_cost is not None and self.price is None:
            raise SetupError(
                f"max-cost needs the price of {self.identity.name}, which is not known. Set evaluation.judge_price to "
                "{prompt: ..., completion: ...} in US dollars per million tokens, or use --lamb-max-judge-calls.",
                "judge",
            )
        if settings.trust_judge:
            self.identity.notes.append("The judge is trusted, and was not examined (--lamb-trust-judge).")
        return self.identity

    def through(self, broker: CallBroker) -> "Gateway":
        """The same connected judge behind another broker."""
        other = copy.copy(self)
        other._broker = broker
        return other

    async def close(self) -> None:
        await self._judge.close()

    def for_metric(self, metric: str) -> "MetricJudge":
        return MetricJudge(self, metric)

    async def send(self, prompt: str | Messages, schema: Schema | None, read: Reader, metric: str) -> str:
        """What `read` makes of the judge's reply, from the cache if it is there."""
        messages = [{"role": "user", "content": prompt}] if isinstance(prompt, str) else prompt
        request = Request(messages, schema, self._settings.judge_temperature, self._settings.judge_max_tokens)
        key = digest("verdict", self.fingerprint, messages, schema)
        return await self._broker.once(key, partial(self._call, key, request, read, metric), metric=metric)

    async def _call(self, key: str, request: Request, read: Reader, metric: str) -> str:
        tries, replies_seen = 0, self._replies

        async def attempt() -> str:
            nonlocal request, tries
            tries += 1
            async with self._broker.attempt("judge", key, metric=metric, most_usd=self._most_usd(request)) as record:
                completion = await self._complete(request, record)
                if not completion.cut_off:
                    return self._checked(completion, request, read)
                fault = f"the reply was cut off at {request.max_tokens} tokens; raise evaluation.judge_max_tokens"
                if request.max_tokens >= self._settings.judge_max_tokens * _MORE_ROOM**2:
                    raise MeasurementError(fault)
                request = replace(request, max_tokens=request.max_tokens * _MORE_ROOM)
                raise InvalidReplyError(fault)

        async def attempt_within_cap() -> str:
            # Under a cost cap, calls go singly until a reply shows what this judge bills: its thinking may be extra.
            async with nullcontext() if self._settings.max_cost is None else self._first_call:
                if not (self._replies or self._timed_out):
                    return await attempt()
            return await attempt()

        def crowded_out(fault: TransientError) -> bool:
            # Being turned away by a server that is serving our other calls says nothing about this one.
            nonlocal replies_seen
            served_others, replies_seen = self._replies > replies_seen, self._replies
            return fault.overloaded and served_others

        try:
            return await self._retry.run(f"judge for {metric} ({key[:8]})", attempt_within_cap, crowded_out)
        except UnreachableError as error:
            raise self._stop(f"{error}. Start the judge's server, or correct its address.") from None
        except MeasurementError as error:
            gave_up = f"no verdict after {tries} {'try' if tries == 1 else 'tries'}: "
            raise MeasurementError(
                self._environment.redact(f"{gave_up if isinstance(error, TransientError) else ''}{error}")
            ) from None

    async def _complete(self, request: Request, attempt: Attempt) -> Completion:
        attempt.parameters = self._judge.parameters(request)
        if self.price and self.price.is_free:
            attempt.cost_usd = 0  # even where the call is cut short
        started = time.perf_counter()
        try:
            async with asyncio.timeout(self._settings.judge_timeout):
                completion = await self._judge.complete(request)
        except TimeoutError:  # the provider may still bill it, so its cost stays unknown
            limit = f"{self._settings.judge_timeout:g} s (evaluation.judge_timeout)"
            self._timed_out.add(attempt.key)
            if len(self._timed_out) > _MOST_SILENT_PROMPTS + self._settings.judge_concurrency:
                raise self._stop(f"the judge has stopped answering: each call times out after {limit}") from None
            attempt.overloaded = True
            raise TransientError(f"the judge timed out after {limit}") from None
        except (RunStopped, InvalidReplyError):
            raise
        except (MeasurementError, SetupError) as error:
            attempt.cost_usd = 0 if self.price or self._dearest_usd else None
            if isinstance(error, TransientError):
                attempt.overloaded, attempt.retry_after = error.overloaded, error.retry_after
            raise self._stop(str(error)) if isinstance(error, SetupError) else error from None
        except Exception as error:
            raise TransientError(f"the judge raised {type(error).__name__}: {error}") from None
        if isinstance(completion, str):
            completion = Completion(completion)
        if not isinstance(completion, Completion):
            raise self._stop(f"the judge's `complete` returned {type(completion).__name__}, not text or a Completion")
        self._replies += 1
        self._timed_out.clear()
        self._seconds += time.perf_counter() - started
        attempt.reply = completion.text or completion.reasoning
        attempt.prompt_tokens, attempt.completion_tokens = completion.prompt_tokens, completion.completion_tokens
        attempt.cost_usd = self._cost(completion)
        self._dearest_usd = max(self._dearest_usd, attempt.cost_usd or 0)
        self._most_written = max(self._most_written, completion.completion_tokens)
        return completion

    def _checked(self, completion: Completion, request: Request, read: Reader) -> str:
        if completion.refusal:
            raise MeasurementError(f"the judge withheld its verdict: {completion.refusal}")
        if was_cut(request, completion.prompt_tokens):
            raise MeasurementError(
                f"the judge's server cut the prompt: it read {completion.prompt_tokens} tokens of "
                f"{len(request.text)} characters. Raise the model's context length on the server."
            )
        try:
            return self._environment.redact_content(read(completion, request))
        except ValueError as error:
            excerpt = self._environment.redact(completion.text or completion.reasoning)[:200]
            raise InvalidReplyError(f"the judge's reply is unusable ({error}): {excerpt!r}") from None

    def _stop(self, reason: str) -> SetupError:
        """Called with the permit still held, so that no waiting call gets to start."""
        self._broker.stop(reason, setup_fault=True, about="judge")
        return SetupError(self._environment.redact(reason), "judge")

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


@dataclass(frozen=True, slots=True)
class MetricJudge:
    """The judge as a metric sees it: `tools.judge`. Its calls are counted for that metric."""

    gateway: Gateway
    metric: str

    @property
    def fingerprint(self) -> str:
        return self.gateway.fingerprint

    async def ask(
        self,
        prompt: str | Messages,
        reply: type[Verdict],
        *,
        length: int | None = None,
        check: Callable[[Verdict], object] | None = None,
    ) -> Verdict:
        """The judge's reply as an instance of the pydantic model `reply`, or `MeasurementError`.

        `length` is the number of entries that each of its lists must have. `check` refuses it with `ValueError`.
        """
        read = partial(read_verdict, reply=reply, length=length, check=check)
        return reply.model_validate_json(
            await self.gateway.send(prompt, strict_schema(reply, length), read, self.metric)
        )

    async def ask_text(self, prompt: str | Messages) -> str:
        return await self.gateway.send(prompt, None, read_text, self.metric)
