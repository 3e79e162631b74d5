"""From a target's name, or a user's object, to a `Target`. Nothing here does I/O."""

from collections.abc import Mapping, Sequence
from typing import Any

from pytest_lamb_eval.errors import SetupError, unknown_name
from pytest_lamb_eval.inputs.settings.environment import Environment
from pytest_lamb_eval.inputs.settings.schema import HttpTargetSettings, Settings
from pytest_lamb_eval.models.case import Case
from pytest_lamb_eval.targets.base import Target
from pytest_lamb_eval.targets.command import CommandTarget
from pytest_lamb_eval.targets.control import ControlTarget
from pytest_lamb_eval.targets.http_post import HttpTarget
from pytest_lamb_eval.targets.lamb.target import LambTarget
from pytest_lamb_eval.targets.lamb.variant import LambVariant
from pytest_lamb_eval.targets.openai_chat import OpenAITarget
from pytest_lamb_eval.targets.python_app import ImportedTarget, PythonTarget
from pytest_lamb_eval.targets.variants import VariantTarget

_FORMS = {"openai": "openai:MODEL", "http": "http:NAME", "command": "command:NAME", "python": "python:MODULE:ATTR"}


def make_target(
    name: str, settings: Settings, environment: Environment, own: Mapping[str, Any], cases: Sequence[Case]
) -> Target:
    """`own` is what the `pytest_lamb_targets` hook returned."""
    target, variant = _named(name, settings, environment, own, cases), settings.evaluation.variant
    if variant is None:
        return target
    if name == "lamb":
        return LambVariant(settings, environment, cases, variant)
    if variant.top_k:
        raise SetupError(f"--top-k: only a LAMB assistant's can be changed, and the target is {name}")
    if variant.model and not isinstance(target, OpenAITarget):
        raise SetupError(f"--model: only lamb and openai: targets have one to change, and the target is {name}")
    return VariantTarget(OpenAITarget(variant.model, environment) if variant.model else target, variant, environment)


def _named(
    name: str, settings: Settings, environment: Environment, own: Mapping[str, Any], cases: Sequence[Case]
) -> Target:
    kind, _, rest = name.partition(":")
    if name in own:
        if name in ("lamb", "control") or (kind in _FORMS and rest):
            raise SetupError(f"pytest_lamb_targets returns {name!r}, the name of a built-in target; rename it")
        return as_target(own[name], name)
    if name == "lamb":
        return LambTarget(settings, environment, cases)
    if name == "control":
        return ControlTarget(cases)
    if kind in _FORMS and not rest:
        raise SetupError(f"the target {name!r} is incomplete; write it as {_FORMS[kind]}")
    if kind == "openai":
        return OpenAITarget(rest, environment)
    if kind == "python":
        return ImportedTarget(rest, settings.root, environment.dotenv)
    if (described := settings.targets.get(rest)) and described.kind == kind:
        if isinstance(described, HttpTargetSettings):
            return HttpTarget(rest, described, environment)
        return CommandTarget(rest, described, settings.root, environment)
    raise SetupError(_unknown(name, [f"{target.kind}:{key}" for key, target in settings.targets.items()], own))


def _unknown(name: str, described: list[str], own: Mapping[str, Any]) -> str:
    kind, _, rest = name.partition(":")
    if rest.startswith("//"):
        return "a target is not a URL. Describe the endpoint under `targets` in the config file, and use http:NAME"
    if kind in _FORMS and not described:
        return f"the target {name} is not described; add {rest!r} under `targets` in the config file"
    return unknown_name(
        "target", name, described if kind in _FORMS else ["lamb", "control", *_FORMS.values(), *described, *own]
    )


def as_target(value: Any, name: str) -> Target:
    """A `Target` as it is; a function, sync or async, or a LangChain runnable, wrapped."""
    if not isinstance(value, Target):
        return PythonTarget(value, name)
    if not hasattr(value, "name"):
        value.name = name
    return value
