"""One target and one judge at work. Every method runs on the run's event loop."""

import asyncio
from collections.abc import Awaitable, Callable, Mapping, Sequence
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING, Any

from pytest_lamb_eval.broker.client import Broker
from pytest_lamb_eval.engine.answers import Answerer, Exchange, stored_exchange
from pytest_lamb_eval.engine.loop import describe_fault
from pytest_lamb_eval.engine.scoring import score_exchange
from pytest_lamb_eval.engine.work import ExtraWork, Work
from pytest_lamb_eval.errors import RunStopped, SetupError
from pytest_lamb_eval.metrics.base import Metric
from pytest_lamb_eval.metrics.forecast import forecast, framework_metrics_due
from pytest_lamb_eval.metrics.registry import Registry
from pytest_lamb_eval.metrics.tools import Tools
from pytest_lamb_eval.models.case import Case
from pytest_lamb_eval.models.response import RECORDED
from pytest_lamb_eval.models.result import Result
from pytest_lamb_eval.models.run import Identity
from pytest_lamb_eval.settings.environment import Environment
from pytest_lamb_eval.settings.schema import Settings

if TYPE_CHECKING:
    from pytest_lamb_eval.judging.gateway import Gateway

DEMO_HINT = "To try it with no server and no key: pytest --lamb-dataset=gold/en --lamb-suite=demo"


class Engine:
    def __init__(
        self,
        answerer: Answerer,
        gateway: "Gateway | None",
        broker: Broker,
        registry: Registry,
        settings: Settings,
        environment: Environment,
    ) -> None:
        self.answerer = answerer
        self._gateway = gateway
        self._broker = broker
        self._registry = registry
        self._settings = settings
        self._environment = environment
        self._recorded: dict[str, Any] = {}
        self._resources: dict[Any, Any] = {}
        self._steps: dict[object, asyncio.Future[Any]] = {}

    async def prepare(self, cases: Sequence[Case], works: Sequence[Work]) -> None:
        """Get ready to answer `cases` and to score `works`. All the free checks come before the paid one."""
        metrics = list({work.metric.name: work.metric for work in works}.values())
        gateway = self._gateway if any(m.takes_judge for m in metrics) else None
        checks: dict[str, Awaitable[Identity]] = {"target": self._identify_target(cases)} if cases else {}
        if gateway:
            checks["judge"] = self._once("connect", gateway.connect)
        identities = await self._all_or_one_fault(checks)
        for metric in metrics:
            await self._once(metric.name, partial(self._prepare_metric, metric))
        self._record(identities)
        await self._broker.check_setup()
        if gateway:
            self._record({"judge": await self._once("check", partial(self._check_judge, gateway, works))})
            if len(works) > 1 and (
                line := forecast([(w.case, w.turn, w.metric) for w in works], gateway, self._settings)
            ):
                self._broker.record("forecast", {"text": line})

    async def evaluate(self, work: Work, exchange: Exchange | None = None) -> Result:
        """The result for the target's answer, or for the one given. Raises only `RunStopped`."""
        try:
            exchange = exchange or await self.answerer.exchange(work.case, work.answered_turn, work.repeat)
            threshold = self._registry.threshold(work.metric)
            return await score_exchange(work, exchange, threshold, self._tools(work.metric), self._environment)
        except SetupError as error:
            self._broker.stop(str(error), setup_fault=True)
            raise RunStopped(self._environment.redact(str(error))) from None

    async def follow_up(self, works: Mapping[str, Work], last_item: str) -> None:
        """Do what the controller asks once every item has its result. One process is given all of it."""

        def evaluate(extra: ExtraWork) -> Awaitable[Result]:
            work = works[extra.item]._replace(repeat=extra.repeat)
            if extra.case is None:
                return self.evaluate(work)
            return self.evaluate(work._replace(case=extra.case), stored_exchange(extra.case, extra.responses))

        results: list[Result] = []
        with suppress(RunStopped):
            while batch := await self._broker.extra_work(last_item, [r.model_dump(mode="json") for r in results]):
                results = await asyncio.gather(*(evaluate(ExtraWork.model_validate(extra)) for extra in batch))

    async def close(self) -> None:
        """A fault in closing changes no result, and must not cost the reports."""
        self.answerer.forget()
        parts = [part for part in (self.answerer.target, self._gateway) if part]
        await asyncio.gather(*(part.close() for part in parts), return_exceptions=True)

    async def _check_judge(self, gateway: "Gateway", works: Sequence[Work]) -> Identity:
        """A judge that has yet to be checked has no scores in the cache, so the frameworks can load meanwhile."""

        async def load_frameworks() -> None:
            await gateway.first_call()
            recorded = (w for w in works if not self.answerer.must_ask(w.case.turn(w.turn)))
            with suppress(Exception):  # the first result that needs the framework reports it
                for metric in framework_metrics_due((w.case, w.turn, w.metric) for w in recorded):
                    await metric.bridge(self._tools(metric))

        loading = asyncio.create_task(load_frameworks())
        try:
            return await gateway.check()
        finally:
            loading.cancel()  # an import that has begun goes on in its thread

    async def _prepare_metric(self, metric: Metric) -> None:
        try:
            await metric.prepare(self._tools(metric))
        except (SetupError, RunStopped):
            raise
        except Exception as error:
            raise SetupError(f"{metric.name} could not be prepared: {describe_fault(error)}") from None

    def _tools(self, metric: Metric) -> Tools:
        gateway = self._gateway if "connect" in self._steps else None
        return Tools(metric.name, self._settings, self._broker, gateway, self._resources)

    def _once(self, name: object, step: Callable[[], Awaitable[Any]]) -> Awaitable[Any]:
        if name not in self._steps:
            self._steps[name] = asyncio.ensure_future(step())
        return self._steps[name]

    async def _identify_target(self, cases: Sequence[Case]) -> Identity:
        must_ask = self.answerer.must_ask
        asked = [case for case in cases if any(must_ask(case.turn(number)) for number in case.turn_numbers)]
        if not asked:
            return Identity(name=RECORDED)
        ids = {case.assistant_id for case in asked}
        done = next((name for name in self._steps if isinstance(name, frozenset) and ids <= name), frozenset(ids))
        identity: Identity = await self._once(done, lambda: self.answerer.target.prepare(ids))
        return identity

    async def _all_or_one_fault(self, checks: dict[str, Awaitable[Identity]]) -> dict[str, Identity]:
        outcomes = dict(zip(checks, await asyncio.gather(*checks.values(), return_exceptions=True), strict=True))
        faults = [
            f"the {role}: {outcome if isinstance(outcome, SetupError) else describe_fault(outcome)}"
            for role, outcome in outcomes.items()
            if isinstance(outcome, BaseException)
        ]
        if faults:
            raise SetupError(self._environment.redact("\n".join(["the run cannot start.", *faults, DEMO_HINT])))
        return {role: outcome for role, outcome in outcomes.items() if isinstance(outcome, Identity)}

    def _record(self, identities: dict[str, Identity]) -> None:
        plain = {role: found.model_dump(mode="json") for role, found in identities.items()}
        if any(self._recorded.get(role) != found for role, found in plain.items()):
            self._recorded |= plain
            self._broker.record("identity", plain)
