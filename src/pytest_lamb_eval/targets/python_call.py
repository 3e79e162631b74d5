"""What a Python application is called with."""

import inspect
from collections.abc import Callable, Collection
from functools import partial
from typing import Any, NamedTuple

from pytest_lamb_eval.errors import MeasurementError
from pytest_lamb_eval.models.response import Question
from pytest_lamb_eval.targets.completion import conversation, history_of


class Call(NamedTuple):
    run: Callable[[], Any]
    given: Collection[str]
    """The parts of the question that the application receives."""


def is_runnable(application: Any) -> bool:
    return hasattr(application, "invoke") and hasattr(application, "ainvoke")


def bind(application: Any, question: Question) -> Call:
    # A copy, as an application may change what it is given.
    call = (_runnable if is_runnable(application) else _function)(application, question.model_copy(deep=True))
    if question.history and not {"history", "messages"} & set(call.given):
        raise MeasurementError("the case has earlier messages, but the function has no `history` parameter")
    return call


def _function(function: Callable[..., Any], question: Question) -> Call:
    """Parameters are filled by name. The first one, if it has another name, gets the question."""
    history = history_of(question)
    usual: dict[str, Any] = {"input": question.input, "history": history, "context": question.context or []}
    offered = {
        **usual,
        "messages": [*history, {"role": "user", "content": question.input}],
        "system_prompt": question.system_prompt,
        "language": question.language,
        "inputs": question.inputs,
        **question.inputs,
    }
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
        request = {"input": question.input, "history": convert_to_messages(history_of(question)), "context": context}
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
