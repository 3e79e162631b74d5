"""The broker's link under xdist: one execnet channel between the controller and each worker."""

import asyncio
import itertools
import threading
from collections import deque
from contextlib import suppress
from typing import Any

from pytest_lamb_eval.broker.hub import Seat
from pytest_lamb_eval.engine.loop import BackgroundLoop, describe_fault
from pytest_lamb_eval.errors import RunStopped, SetupError
from pytest_lamb_eval.run.host import Host


class _End:
    """Messages of one turn of the loop go as one batch, as each send wakes two threads."""

    def __init__(self, channel: Any, loop: BackgroundLoop) -> None:
        self._channel = channel
        self._loop = loop
        self._outbox: list[tuple[Any, ...]] = []
        _send_one_at_a_time(channel.gateway)

    def _post(self, *message: Any) -> None:
        self._outbox.append(message)
        if len(self._outbox) == 1:
            asyncio.get_running_loop().call_soon(self.flush)

    def flush(self) -> None:
        batch, self._outbox = self._outbox, []
        if batch:
            self.send(batch)

    def send(self, batch: list[tuple[Any, ...]]) -> None:
        with suppress(OSError):  # the other side is gone, which xdist reports
            self._channel.send(batch)


class ControllerEnd(_End):
    def __init__(self, channel: Any, host: Host) -> None:
        super().__init__(channel, host.loop)
        self._hub = host.hub
        self._seat = Seat(host.hub)
        self._asks: set[asyncio.Task[None]] = set()

    def receive(self, batch: list[tuple[Any, ...]] | None) -> None:
        self._loop.soon(self._serve, batch)

    def _serve(self, batch: list[tuple[Any, ...]] | None) -> None:
        if batch is None:
            for task in self._asks:
                task.cancel()
            self._seat.leave()
        for number, method, args in batch or ():
            if number is None:
                try:
                    self._seat.tell(method, *args)
                except Exception as error:  # the rest of the batch may hold what others wait for
                    self._give_up(error)
            else:
                task = asyncio.create_task(self._answer(number, method, args))
                self._asks.add(task)
                task.add_done_callback(self._asks.discard)

    async def _answer(self, number: int, method: str, args: tuple[Any, ...]) -> None:
        try:
            self._post("reply", number, await self._seat.ask(method, *args))
        except Exception as error:  # with no reply, the worker would wait for ever
            self._post("refusal", number, self._give_up(error))

    def _give_up(self, error: Exception) -> str:
        reason = str(error) if isinstance(error, SetupError) else describe_fault(error)
        self._hub.stop(reason, setup_fault=True)
        return reason


class WorkerEnd(_End):
    """A `Link`. It also keeps what the controller says of the items to come."""

    def __init__(self, channel: Any, loop: BackgroundLoop) -> None:
        super().__init__(channel, loop)
        self.upcoming: deque[list[int]] = deque()
        self.halted: str | None = None
        self.decided = False
        self._numbers = itertools.count()
        self._asks: dict[int, tuple[asyncio.Future[Any], tuple[Any, ...]]] = {}
        channel.setcallback(self._receive, endmarker=[("gone", None, "the controller is gone")])

    async def ask(self, method: str, *args: Any, undo: tuple[Any, ...]) -> Any:
        if self.halted:
            raise RunStopped(self.halted)
        number, reply = next(self._numbers), asyncio.get_running_loop().create_future()
        self._asks[number] = reply, undo
        self._post(number, method, args)
        return await reply

    def tell(self, method: str, *args: Any) -> None:
        self._post(None, method, args)

    def _receive(self, batch: list[tuple[Any, ...]]) -> None:
        kind, _, value = batch[0]
        if kind == "upcoming":  # taken at once, as the first of those items may start next
            self.upcoming.append(value)
        elif kind == "decided":
            self.decided = True
        elif kind == "halt":
            self.halted = value
        else:
            self._loop.soon(self._deliver, batch)

    def _deliver(self, batch: list[tuple[Any, ...]]) -> None:
        for kind, number, value in batch:
            if kind == "gone":
                self.halted = value
            for waiting in list(self._asks) if kind == "gone" else [number]:
                reply, undo = self._asks.pop(waiting)
                if reply.cancelled():
                    if value is None and undo:
                        self.tell(*undo)
                elif kind == "reply":
                    reply.set_result(value)
                else:
                    reply.set_exception(RunStopped(value))


def _send_one_at_a_time(gateway: Any) -> None:
    """execnet lets two threads' large messages mix on a socket, and ours is a second thread."""
    lock, send = threading.RLock(), gateway._send

    def locked(*args: Any, **kwargs: Any) -> None:
        with lock:
            send(*args, **kwargs)

    gateway._send = locked
