"""`python:MODULE:ATTR`: a function or a LangChain runnable in this process."""

import asyncio
import importlib
import inspect
import os
import sys
import threading
import traceback
from collections.abc import AsyncIterator, Callable, Iterator, Mapping
from concurrent.futures import Future
from contextvars import copy_context
from functools import partial
from pathlib import Path
from typing import Any

from pytest_lamb_eval.chat.replies import is_filter_error
from pytest_lamb_eval.errors import MeasurementError, SetupError, unknown_name
from pytest_lamb_eval.models.response import FILTERED, Answer, Question
from pytest_lamb_eval.models.run import Identity
from pytest_lamb_eval.targets.base import Target
from pytest_lamb_eval.targets.python_call import bind, is_runnable
from pytest_lamb_eval.targets.returned import as_answer


class PythonTarget(Target):
    def __init__(self, application: Any, name: str) -> None:
        if isinstance(application, type):
            raise SetupError(f"the target {name} is a class; give an instance of it, or a function")
        if not (callable(application) or is_runnable(application)):
            kind = type(application).__name__
            raise SetupError(f"the target {name} is of type {kind}; it must be a function, a runnable or a Target")
        self.name = name
        self._application = application

    async def answer(self, question: Question) -> Answer:
        call = bind(self._application, question)
        try:
            value = call.run() if inspect.iscoroutinefunction(call.run) else await in_thread(call.run)
            if inspect.isawaitable(value):
                value = await value
            if isinstance(value, AsyncIterator):
                value = "".join([part async for part in value])
            elif isinstance(value, Iterator):
                value = await in_thread(partial("".join, value))
        except (MeasurementError, SetupError):
            raise
        except (Exception, SystemExit) as error:
            if not is_filter_error(f"{type(error).__name__}: {error} (code: {getattr(error, 'code', None)})"):
                raise MeasurementError(f"{self.name} raised {_described(error)}") from None
            value = Answer(text="", finish_reason=FILTERED)
        answer = as_answer(value)
        handed = {name: getattr(question, name) for name in ("context", "system_prompt") if name in call.given}
        return answer.model_copy(update={key: item for key, item in handed.items() if getattr(answer, key) is None})


class ImportedTarget(Target):
    """`place` is `MODULE:ATTR`, found from the root folder, or `FOLDER::MODULE:ATTR`."""

    def __init__(self, place: str, root: Path, dotenv: Mapping[str, str]) -> None:
        folder, _, reference = place.rpartition("::")
        self._module, _, self._attribute = reference.partition(":")
        if not all(part.isidentifier() for part in f"{self._module}.{self._attribute}".split(".")):
            raise SetupError(f"python:{place} is not python:MODULE:ATTR, as in python:my_app.tutor:answer")
        # Without the folder, which differs from one checkout to the next.
        self.name = f"python:{reference}"
        self._folders = [root / folder] if folder else [root / "src", root]
        self._target: Target | None = None
        self._dotenv = dotenv
        self._exported: dict[str, str] = {}

    async def prepare(self, assistant_ids: set[str | None]) -> Identity:
        # The application looks for its keys in the process's environment, often while it is imported.
        self._exported = {name: text for name, text in self._dotenv.items() if name not in os.environ}
        os.environ.update(self._exported)
        value = await in_thread(self._load)
        self._target = value if isinstance(value, Target) else PythonTarget(value, self.name)
        self._target.name = getattr(self._target, "name", self.name)
        self.timeout, self.live = self._target.timeout, self._target.live
        return await self._target.prepare(assistant_ids)

    async def answer(self, question: Question) -> Answer:
        if self._target is None:
            raise SetupError(f"{self.name} was asked before it was prepared")
        return await self._target.answer(question)

    async def close(self) -> None:
        for name in self._exported:
            os.environ.pop(name, None)
        if self._target:
            await self._target.close()

    def _load(self) -> Any:
        # The path stays, as the application may import more of its own modules when it is called.
        for folder in self._folders:
            if folder.is_dir() and str(folder) not in sys.path:
                sys.path.insert(0, str(folder))
        try:
            value: Any = importlib.import_module(self._module)
        except (Exception, SystemExit) as error:
            if isinstance(error, ModuleNotFoundError) and f"{self._module}.".startswith(f"{error.name}."):
                raise SetupError(f"{self.name}: no module {self._module} in {self._folders[-1]} or installed") from None
            raise SetupError(f"{self.name}: importing {self._module} raised {_described(error)}") from None
        for name in self._attribute.split("."):
            if not hasattr(value, name):
                public = [known for known in dir(value) if not known.startswith("_")]
                raise SetupError(f"{self.name}: {unknown_name('attribute', name, public)}")
            value = getattr(value, name)
        return value


async def in_thread(function: Callable[[], Any]) -> Any:
    """In a daemon thread, as an executor's threads would hold up Ctrl-C. The engine's permits bound their number."""
    outcome: Future[Any] = Future()
    outcome.set_running_or_notify_cancel()

    def work() -> None:
        try:
            outcome.set_result(function())
        except BaseException as error:
            # A future cannot carry StopIteration, and one that carries SystemExit stops the loop.
            plain = isinstance(error, Exception) and not isinstance(error, StopIteration)
            outcome.set_exception(error if plain else MeasurementError(f"the application raised {_described(error)}"))

    threading.Thread(target=copy_context().run, args=(work,), name="lamb-eval-target", daemon=True).start()
    return await asyncio.wrap_future(outcome)


def _described(error: BaseException) -> str:
    last = traceback.extract_tb(error.__traceback__)[-1]
    where = "" if isinstance(error, SyntaxError) else f" ({Path(last.filename).name}:{last.lineno})"
    return f"{type(error).__name__}: {error}{where}"
