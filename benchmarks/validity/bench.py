"""Scores rows with the product's own metrics, judge included, without pytest's items around them."""

import asyncio
from collections import Counter
from contextlib import asynccontextmanager
from pathlib import Path

from pytest_lamb_eval.errors import MeasurementError, NotApplicable
from pytest_lamb_eval.inputs.settings.load import load_settings
from pytest_lamb_eval.judging.gateway import Gateway
from pytest_lamb_eval.judging.providers import make_judge
from pytest_lamb_eval.metrics.base import Tools
from pytest_lamb_eval.metrics.offline.weights import load_weights
from pytest_lamb_eval.metrics.registry import Registry
from pytest_lamb_eval.run.broker import Broker, BrokerClient
from pytest_lamb_eval.run.scoring import measure

_AT_ONCE = 256


class Bench:
    def __init__(self, settings, broker, gateway, events):
        self.registry = Registry(settings)
        self._events = events
        self._settings, self._broker, self._gateway = settings, broker, gateway
        self._resources = {}

    @property
    def calls(self):
        """Requests sent to the judge, retries included."""
        return self._events["attempt"]

    def tools(self, name="validity"):
        return Tools(name, self._settings, self._broker, self._gateway, self._resources)

    def use(self, weights):
        self._resources[load_weights, ()] = weights

    async def scores(self, metric, rows):
        """For each row a `Score`, None where it is skipped, or the `MeasurementError`."""
        await metric.prepare(self.tools(metric.name))
        return await in_turns(lambda row: self._score(metric, row.sample), rows)

    async def _score(self, metric, sample):
        try:
            return await measure(metric, sample, self.tools(metric.name))
        except NotApplicable:
            return None
        except MeasurementError as error:
            return error


async def in_turns(work, rows):
    done = []
    for start in range(0, len(rows), _AT_ONCE):
        done += await asyncio.gather(*map(work, rows[start : start + _AT_ONCE]))
    return done


@asynccontextmanager
async def open_bench(flags):
    """The judge and the cache are those of the project in the current folder."""
    settings, environment = load_settings(Path(), flags)
    events = Counter()
    shared = Broker(settings.evaluation, lambda kind, data: events.update([kind]))
    broker, judge = BrokerClient(shared, environment), make_judge(settings, environment)
    gateway = judge and Gateway(judge, broker, settings, environment)
    try:
        if gateway:
            await gateway.connect()
        yield Bench(settings, broker, gateway, events)
    finally:
        if gateway:
            await gateway.close()
        shared.close()
