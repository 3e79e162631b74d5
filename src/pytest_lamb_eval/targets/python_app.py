"""`python:MODULE:ATTR`: a function or a LangChain runnable in this process."""

import asyncio
import importlib
import inspect
import os
import sys
import threading
import traceback
from collections.abc import AsyncIterator, Callable, Collection, Iterator, Mapping
from concurrent.futures import Future
from contextlib import suppress
from contextvars import copy_context
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from pytest_lamb_eval.chat.faults import is_filter_error
from pytest_lamb_eval.errors import MeasurementError, SetupError, unknown_name
from pytest_lamb_eval.models.response import FILTERED, Answer, Question
from pytest_lamb_eval.models.run import Identity
from pytest_lamb_eval.targets.base import Target, conversation, question_fields
from pytest_lamb_eval.targets.returned import as_answer, with_handed


class PythonTarget(Target):
    def __init__(self, application: Any, name: str) -> None:
        if isinstance(application, type):
            raise SetupError(f"the target {name} is a class; give an instance of it, or a function")
        if not (callable(application) or _is_runnable(application)):
            kind = type(application).__name__
            raise SetupError(f"the target {name} is of type {kind}; it must be a function, a runnable or a Target")
        self.name = name
        self._application = application

    async def prepare(self, assistant_ids: set[str | None]) -> Identity:
        with suppress(ImportError, TypeError, ValueError):  # its first question will say what is wrong
            self.takes_prompt = _takes_prompt(self._application)
        return await super().prepare(assistant_ids)

    async def answer(self, question: Question) -> Answer:
        call = _bind(self._application, question)
        try:
            value = call.run() if inspect.iscoroutinefunction(call.run) else await _in_thread(call.run)
            if inspect.isawaitable(value):
                value = await value
            if isinstance(value, AsyncIterator):
                value = "".join([part async for part in value])
            elif isinstance(value, Iterator):
                value = await _in_thread(partial("".join, value))
        except (MeasurementError, SetupError):
            raise
        except (Exception, SystemExit) as error:
            if not is_filter_error(f"{type(error).__name__}: {error} (code: {getattr(error, 'code', None)})"):
                raise MeasurementError(f"{self.name} raised {_described(error)}") from None
            value = Answer(text="", finish_reason=FILTERED)
        return with_handed(as_answer(value), question, call.given)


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
        value = await _in_thread(self._load)
        self._target = value if isinstance(value, Target) else PythonTarget(value, self.name)
        self._target.name = getattr(self._target, "name", self.name)
        self.timeout, self.live = self._target.timeout, self._target.live
        identity = await self._target.prepare(assistant_ids)
        self.takes_prompt = self._target.takes_prompt
        return identity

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


async def _in_thread(function: Callable[[], Any]) -> Any:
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


class Call(NamedTuple):
    run: Callable[[], Any]
    given: Collection[str]
    """The parts of the question that the application receives."""


def _is_runnable(application: Any) -> bool:
    return hasattr(application, "invoke") and hasattr(application, "ainvoke")


def _takes_prompt(application: Any) -> bool:
    if _is_runnable(application):
        return "system_prompt" in _runnable(application, Question(case_id="", language="", input="")).given
    return "system_prompt" in inspect.signature(application).parameters


def _bind(application: Any, question: Question) -> Call:
    # A copy, as an application may change what it is given.
    call = (_runnable if _is_runnable(application) else _function)(application, question.model_copy(deep=True))
    if question.history and not {"history", "messages"} & set(call.given):
        raise MeasurementError("the case has earlier messages, but the function has no `history` parameter")
    return call


def _function(function: Callable[..., Any], question: Question) -> Call:
    """Parameters are filled by name. The first one, if it has another name, gets the question."""
    offered = question_fields(question) | question.inputs
    usual = {name: offered[name] for name in ("input", "history", "context")}
    parameters = list(inspect.signature(function).parameters.values())
    names = {parameter.name for parameter in parameters}
    named: dict[str, Any] = {}
    positional, given = [], set()
    for parameter in parameters:
        name = parameter.name
        if parameter.kind is parameter.VAR_KEYWORD:
            rest = {key: value for key, value in usual.items() if value or not question.inputs} | question.inputs
            named |= {key: value for key, value in rest.items() if key not in given}
            continue
        if name in offered:
            value = offered[name]
            given.add(name)
        elif parameter is parameters[0] and not names & {"input", "messages", "inputs"}:
            value = question.input or question.inputs
            given.add("input")
        elif parameter.default is not parameter.empty or parameter.kind is parameter.VAR_POSITIONAL:
            continue
        else:
            raise MeasurementError(f"nothing fills the parameter {name!r}; the case offers {', '.join(offered)}")
        if parameter.kind in (parameter.POSITIONAL_ONLY, parameter.VAR_POSITIONAL):
            positional.append(value)
        else:
            named[name] = value
    return Call(partial(function, *positional, **named), given | set(named))


def _runnable(runnable: Any, question: Question) -> Call:
    from langchain_core.language_models import BaseLanguageModel
    from langchain_core.messages import convert_to_messages

    request: Any
    if isinstance(runnable, BaseLanguageModel):
        system = [{"role": "system", "content": question.system_prompt}] if question.system_prompt else []
        request, given = [*system, *conversation(question)], ["system_prompt", "messages"]
    else:
        # The context is one text, as a prompt template would print a list's brackets and escapes.
        context = "\n\n".join(question.context or [])
        history = convert_to_messages(question_fields(question)["history"])
        request = {"input": question.input, "history": history, "context": context}
        given = list(request)
        if question.inputs:
            request = {key: value for key, value in request.items() if value} | question.inputs

    if _has_async_step(runnable):
        return Call(partial(runnable.ainvoke, request), given)

    def run() -> Any:
        # `ainvoke` would run blocking steps in the loop's executor, whose threads hold up Ctrl-C.
        try:
            return runnable.invoke(request)
        except TypeError as error:
            if "ainvoke" not in str(error):
                raise
        return runnable.ainvoke(request)

    return Call(run, given)


def _has_async_step(runnable: Any) -> bool:
    """Found beforehand where possible: `invoke` would pay for the steps before that one, and then fail."""
    if hasattr(runnable, "afunc"):
        return not hasattr(runnable, "func")
    inner = [getattr(runnable, name, None) for name in ("bound", "mapper")]
    steps = [*getattr(runnable, "steps", ()), *getattr(runnable, "steps__", {}).values(), *inner]
    return any(_has_async_step(step) for step in steps if step is not None)
