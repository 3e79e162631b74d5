"""The one way to the judge, for our rubrics, the frameworks and a user's metrics alike."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from pytest_lamb_eval.broker.client import Broker
from pytest_lamb_eval.errors import SetupError
from pytest_lamb_eval.judging.calls import Caller, Reader
from pytest_lamb_eval.judging.check import check_judge
from pytest_lamb_eval.judging.judge import Judge, Messages, Request
from pytest_lamb_eval.judging.replies import Reply, read_text, read_verdict
from pytest_lamb_eval.judging.schemas import Schema, strict_schema
from pytest_lamb_eval.models.base import digest
from pytest_lamb_eval.models.run import Identity
from pytest_lamb_eval.settings.environment import Environment
from pytest_lamb_eval.settings.schema import Price, Settings

JUDGE_CHECK = "judge-check"


class Gateway:
    """One per process. `connect` comes first, then `check`; `prepare` does both."""

    identity: Identity
    fingerprint: str
    """A hash of all about the judge and its settings that can change a verdict."""
    seconds_per_call: float | None = None
    """As measured in the judge check."""

    def __init__(self, judge: Judge, broker: Broker, settings: Settings, environment: Environment) -> None:
        if not isinstance(judge, Judge) or not getattr(judge, "name", None):
            raise SetupError("lamb_judge must return a subclass of Judge that has a `name`")
        self._judge = judge
        self._broker = broker
        self._settings = settings.evaluation
        self._environment = environment
        self._caller = Caller(judge, broker, settings.evaluation, environment)
        self.identity = Identity(name=judge.name)

    @property
    def price(self) -> Price | None:
        return self._caller.price

    async def prepare(self) -> Identity:
        await self.connect()
        return await self.check()

    async def connect(self) -> Identity:
        """The checks that cost nothing: key, server, model and price. Raises `SetupError`."""
        settings = self._settings
        try:
            self.identity = await self._judge.connect()
        except SetupError as error:
            raise SetupError(self._environment.redact(str(error))) from None
        self.identity.notes = [self._environment.redact(note) for note in self.identity.notes]
        self.identity.details["temperature"] = settings.judge_temperature
        self.fingerprint = digest(self._judge.fingerprint, settings.judge_temperature, settings.judge_max_tokens)
        self._caller.price = settings.judge_price or self._judge.price
        if settings.max_cost is not None and self.price is None:
            raise SetupError(
                f"max-cost needs the price of {self.identity.name}, which is not known. Set evaluation.judge_price to "
                "{prompt: ..., completion: ...} in US dollars per million tokens, or use --lamb-max-judge-calls."
            )
        if settings.trust_judge:
            self.identity.notes.append("The judge check was skipped (--lamb-trust-judge).")
        return self.identity

    async def check(self) -> Identity:
        """The judge check, which is paid for once per judge. Raises `SetupError`."""
        if not self._settings.trust_judge:
            self.identity.notes += await check_judge(self.for_metric(JUDGE_CHECK), self.identity.name)
            speed = await self._broker.once(digest("speed", self.fingerprint), self._speed, metric=JUDGE_CHECK)
            self.seconds_per_call = float(speed) or None
        return self.identity

    async def first_call(self) -> None:
        """Returns once the judge is asked for something that the cache lacks."""
        await self._caller.has_called.wait()

    async def close(self) -> None:
        await self._judge.close()

    def for_metric(self, metric: str) -> "MetricJudge":
        return MetricJudge(self, metric)

    async def send(self, prompt: str | Messages, schema: Schema | None, read: Reader, metric: str) -> str:
        """What `read` makes of the judge's reply, from the cache if it is there."""
        messages = [{"role": "user", "content": prompt}] if isinstance(prompt, str) else prompt
        request = Request(messages, schema, self._settings.judge_temperature, self._settings.judge_max_tokens)
        key = digest("verdict", self.fingerprint, messages, schema)
        return await self._broker.once(key, partial(self._caller.call, key, request, read, metric), metric=metric)

    async def _speed(self) -> str:
        return str(self._caller.seconds / max(1, self._caller.replies))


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
        reply: type[Reply],
        *,
        length: int | None = None,
        check: Callable[[Reply], object] | None = None,
    ) -> Reply:
        """The judge's reply as an instance of the pydantic model `reply`, or `MeasurementError`.

        `length` is the number of entries that each of its lists must have. `check` refuses it with `ValueError`.
        """
        read = partial(read_verdict, reply=reply, length=length, check=check)
        return reply.model_validate_json(
            await self.gateway.send(prompt, strict_schema(reply, length), read, self.metric)
        )

    async def ask_text(self, prompt: str | Messages) -> str:
        return await self.gateway.send(prompt, None, read_text, self.metric)
