"""Under xdist: how a worker calls the controller's broker and session, and what the controller tells a worker.

Each worker has one execnet channel of ours, which carries plain data.
"""

import asyncio
import inspect
import itertools
import logging
import secrets
from collections import deque
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from typing import Any, TypeVar, cast

from pytest_lamb_eval.errors import RunStopped, SetupError, describe_fault
from pytest_lamb_eval.plugin.internals import send_one_at_a_time
from pytest_lamb_eval.run.loop import BackgroundLoop
from pytest_lamb_eval.run.session import RunSession

T = TypeVar("T")
_GONE = "the controller is gone"
log = logging.getLogger("pytest_lamb_eval")


@dataclass
class Orders:
    """What the controller has told a process that runs items."""

    upcoming: deque[int] = field(default_factory=deque)
    """The places in the collection of the items that xdist is about to send."""
    halted: str | None = None
    decided: bool = False
    """The gates need no further item."""

    def tell(self, name: str, value: Any) -> None:
        if name == "upcoming":
            self.upcoming.extend(value)
        else:
            setattr(self, name, value)


class WorkerConnection:
    """On the controller, for as long as one worker lives. It carries out that worker's calls."""

    def __init__(self, channel: Any, session: RunSession) -> None:
        self.name = secrets.token_hex(8)
        self._channel, self._session = channel, session
        self._objects = {type(each).__name__: each for each in (session, session.broker)}
        self._calls: dict[int, asyncio.Task[None]] = {}
        send_one_at_a_time(channel.gateway)

    def tell(self, name: str, value: Any) -> None:
        """One of the worker's `Orders`."""
        _send(self._channel, ("order", name, value))

    def receive(self, message: tuple[Any, ...] | None) -> None:
        self._session.loop.soon(self._serve, message)

    def _serve(self, message: tuple[Any, ...] | None) -> None:
        match message:
            case None:
                for task in self._calls.values():
                    task.cancel()
                self._session.broker.drop(self.name)
            case ("log", level, text):
                log.log(level, "%s", text)
            case ("cancel", number) if number in self._calls:
                self._calls.pop(number).cancel()
            case ("call", number, owner, method, args):
                self._calls[number] = asyncio.create_task(
                    self._reply(number, getattr(self._objects[owner], method), args)
                )
            case ("notify", owner, method, args):
                # After the calls that came before it, whose tasks have yet to start.
                asyncio.get_running_loop().call_soon(self._notify, getattr(self._objects[owner], method), args)

    async def _reply(self, number: int, method: Any, args: tuple[Any, ...]) -> None:
        try:
            _send(self._channel, ("return", number, await method(*args)))
        except Exception as error:  # with no reply, the worker would wait for ever
            _send(self._channel, ("raise", number, self._stop_run(error)))
        self._calls.pop(number, None)

    def _notify(self, method: Any, args: tuple[Any, ...]) -> None:
        try:
            method(*args)
        except Exception as error:
            self._stop_run(error)

    def _stop_run(self, error: Exception) -> str:
        reason = str(error) if isinstance(error, SetupError) else describe_fault(error)
        self._session.broker.stop(reason, setup_fault=True)
        return reason


class ControllerConnection:
    """On a worker, for its whole life. It stands in for the controller's objects, and takes its orders."""

    def __init__(self, channel: Any, name: str) -> None:
        """`name` is that of its `WorkerConnection`."""
        self.name, self.orders, self.loop = name, Orders(), BackgroundLoop()
        self._channel = channel
        self._numbers = itertools.count()
        self._replies: dict[int, asyncio.Future[Any]] = {}
        send_one_at_a_time(channel.gateway)
        channel.setcallback(self._receive, endmarker=("order", "halted", _GONE))

    def proxy(self, of: type[T]) -> T:
        """An `async` method waits for its result. Any other returns at once, with nothing."""

        def method(_: object, name: str) -> Any:
            return partial(
                self._call if inspect.iscoroutinefunction(getattr(of, name)) else self._notify, of.__name__, name
            )

        return cast(T, type(f"Remote{of.__name__}", (), {"__getattr__": method})())

    def _notify(self, owner: str, method: str, *args: Any) -> None:
        _send(self._channel, ("notify", owner, method, args))

    async def _call(self, owner: str, method: str, *args: Any) -> Any:
        if self.orders.halted == _GONE:
            raise RunStopped(_GONE)
        number = next(self._numbers)
        reply = self._replies[number] = asyncio.get_running_loop().create_future()
        _send(self._channel, ("call", number, owner, method, args))
        try:
            return await reply
        except asyncio.CancelledError:
            _send(self._channel, ("cancel", number))
            raise
        finally:
            del self._replies[number]

    def _receive(self, message: tuple[str, Any, Any]) -> None:
        kind, subject, value = message
        if kind == "order":  # taken at once, as the first of the upcoming items may start next
            self.orders.tell(subject, value)
        if kind != "order" or value == _GONE:
            self.loop.soon(self._deliver, kind, subject, value)

    def _deliver(self, kind: str, subject: Any, value: Any) -> None:
        for number in list(self._replies) if kind == "order" else [subject]:
            if (reply := self._replies.get(number)) is not None and not reply.done():
                reply.set_result(value) if kind == "return" else reply.set_exception(RunStopped(value))


class LogToController(logging.Handler):
    """On a worker, whose own log nobody sees."""

    def __init__(self, channel: Any) -> None:
        super().__init__()
        self._channel = channel
        log.addHandler(self)
        log.setLevel(logging.DEBUG)
        log.propagate = False

    def emit(self, record: logging.LogRecord) -> None:
        _send(self._channel, ("log", record.levelno, record.getMessage()))


def _send(channel: Any, message: tuple[Any, ...]) -> None:
    with suppress(OSError):  # the other side is gone, which xdist reports
        channel.send(message)
