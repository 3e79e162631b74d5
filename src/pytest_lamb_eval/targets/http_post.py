"""`http:NAME`: a POST that the config file describes."""

import json
import re
import uuid
from collections.abc import Iterator
from typing import Any

from pytest_lamb_eval.chat.replies import finish_reason
from pytest_lamb_eval.errors import MeasurementError, SetupError, unknown_name
from pytest_lamb_eval.judging.providers.faults import fault_in
from pytest_lamb_eval.judging.providers.http import HttpReply
from pytest_lamb_eval.models.base import digest
from pytest_lamb_eval.models.response import FILTERED, Answer, Question
from pytest_lamb_eval.models.run import Identity
from pytest_lamb_eval.settings.environment import Environment
from pytest_lamb_eval.settings.schema import HttpTargetSettings
from pytest_lamb_eval.targets.base import Target
from pytest_lamb_eval.targets.completion import conversation, history_of
from pytest_lamb_eval.targets.endpoint import Endpoint, as_error, header_secret, timed_answer
from pytest_lamb_eval.targets.returned import passages

_PLACEHOLDER = re.compile(r"\{\{\s*([\w.-]+)\s*\}\}")
_NAMES = ("prompt", "messages", "history", "context", "system_prompt", "language", "conversation_id", "inputs")
_HEADER_NAME = re.compile(r"[\w-]+", re.ASCII)
_MISSING = object()


class HttpTarget(Target):
    def __init__(self, key: str, settings: HttpTargetSettings, environment: Environment) -> None:
        self.name = f"http:{key}"
        self.timeout = settings.timeout
        self._where = f"targets.{key}"
        self._settings = settings
        self._environment = environment
        environment.add_url(settings.url)
        self._endpoint = Endpoint(settings.url, f"{self._where}.url")
        self._body = self._parsed(settings.body)
        self._used = set(_placeholders(self._body))
        self._run = uuid.uuid4().hex
        for name in self._used:
            if name not in _NAMES and not name.startswith("inputs."):
                raise SetupError(f"{self._where}.body: {unknown_name('placeholder', name, _NAMES)}")
        if not any(name.partition(".")[0] in ("prompt", "messages", "inputs") for name in self._used):
            raise SetupError(f'{self._where}.body never sends the question; put "{{{{prompt}}}}" in it, in quotes')

    async def prepare(self, assistant_ids: set[str | None]) -> Identity:
        if variable := self._settings.secret_env:
            self._authorise(variable)
        self._endpoint.open()
        address = self._endpoint.address
        return Identity(name=f"{self.name} at {address}", details={"server": address, "body_hash": digest(self._body)})

    async def answer(self, question: Question) -> Answer:
        request = self._endpoint.request("POST", json=_filled(self._body, self._values(question)))
        return await timed_answer(request, lambda reply: self._read(reply, question))

    async def close(self) -> None:
        await self._endpoint.close()

    def _read(self, reply: HttpReply, question: Question) -> Answer:
        if fault := fault_in(reply._replace(status=200) if reply.status in (201, 202) else reply):
            raise as_error(fault, self.name, self._settings.secret_env or f"{self._where}.secret_env", self._where)
        steps = _steps(self._settings.answer)
        holders = (_at(reply.data, steps[:depth]) for depth in range(len(steps)))
        ending = next(filter(None, (finish_reason(holder) for holder in holders if isinstance(holder, dict))), None)
        if ending == FILTERED and not isinstance(_at(reply.data, steps), str):
            return Answer(text="", finish_reason=ending)
        text = self._found(reply.data, "answer", self._settings.answer)
        if isinstance(text, int | float) and not isinstance(text, bool):
            text = str(text)
        if not isinstance(text, str):
            kind = "null" if text is None else f"a {type(text).__name__}"
            raise MeasurementError(f"{self._where}.answer leads to {kind} in the reply, not to text")
        context = question.context if "context" in self._used else None
        if self._settings.context is not None:
            context = passages(self._found(reply.data, "context", self._settings.context))
        prompt = question.system_prompt if "system_prompt" in self._used else None
        return Answer(text=text, context=context, system_prompt=prompt, finish_reason=ending)

    def _parsed(self, body: Any) -> Any:
        """A template may be written as YAML or as JSON text."""
        if not isinstance(body, str) or _PLACEHOLDER.fullmatch(body):
            return body
        try:
            return json.loads(body)
        except ValueError as error:
            raise SetupError(f"{self._where}.body is not JSON ({error}); put each placeholder in quotes") from None

    def _authorise(self, variable: str) -> None:
        header, prefix = self._settings.auth_header, self._settings.auth_prefix
        if not (secret := header_secret(self._environment, variable)):
            # What was typed here may be the secret itself.
            shown = variable if re.fullmatch(r"[A-Z_][A-Z_0-9]*", variable) else "the variable that it names"
            raise SetupError(f"{self._where}.secret_env: {shown} is not set, in the environment or in .env")
        if not _HEADER_NAME.fullmatch(header):
            raise SetupError(f"{self._where}.auth_header must be a header's name alone, such as X-API-Key")
        if prefix is None:
            prefix = "Bearer" if header.lower() == "authorization" and " " not in secret else ""
        self._endpoint.headers[header] = f"{prefix.strip()} {secret}".strip()

    def _values(self, question: Question) -> dict[str, Any]:
        remembers = "conversation_id" in self._used and len(question.history) == 2 * ((question.turn or 1) - 1)
        if question.history and not (remembers or self._used & {"history", "messages"}):
            raise MeasurementError(f"the case has earlier messages; put {{{{history}}}} in {self._where}.body")
        values = {
            "prompt": question.input,
            "messages": conversation(question) if self._used & {"prompt", "messages"} else [],
            "history": history_of(question),
            "context": question.context or [],
            "system_prompt": question.system_prompt or "",
            "language": question.language,
            "conversation_id": digest(self._run, question.language, question.case_id, question.repeat),
            "inputs": question.inputs,
        } | {f"inputs.{key}": value for key, value in question.inputs.items()}
        if missing := sorted(self._used - set(values)):
            raise MeasurementError(f"the case has no {missing[0]}, which {self._where}.body sends")
        return values

    def _found(self, data: Any, setting: str, path: str) -> Any:
        value = _at(data, _steps(path))
        if value is _MISSING:
            has = f"its keys are {', '.join(list(data)[:20])}" if isinstance(data, dict) else "it is no JSON object"
            raise MeasurementError(f"the reply has nothing at {path!r} ({self._where}.{setting}); {has}")
        return value


def _placeholders(template: Any) -> Iterator[str]:
    if isinstance(template, str):
        yield from _PLACEHOLDER.findall(template)
    elif isinstance(template, dict | list):
        for item in template.values() if isinstance(template, dict) else template:
            yield from _placeholders(item)


def _filled(template: Any, values: dict[str, Any]) -> Any:
    """Values go into the parsed template, once, so nothing in a question can change the body's shape."""
    if isinstance(template, dict):
        return {key: _filled(item, values) for key, item in template.items()}
    if isinstance(template, list):
        return [_filled(item, values) for item in template]
    if not isinstance(template, str):
        return template
    if whole := _PLACEHOLDER.fullmatch(template):
        return values[whole[1]]
    return _PLACEHOLDER.sub(lambda found: _as_text(values[found[1]]), template)


def _as_text(value: Any) -> str:
    if isinstance(value, list) and all(isinstance(item, str) for item in value):
        return "\n\n".join(value)
    return value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)


def _steps(path: str) -> list[str]:
    return re.findall(r"[^.\[\]]+", path.removeprefix("$").replace("[]", "[*]"))


def _at(data: Any, steps: list[str]) -> Any:
    if not steps:
        return data
    step, *rest = steps
    if isinstance(data, dict):
        return _at(data[step], rest) if step in data else _MISSING
    if isinstance(data, list) and step == "*":
        found = [_at(item, rest) for item in data]
        return _MISSING if _MISSING in found else found
    if isinstance(data, list) and step.removeprefix("-").isdecimal() and -len(data) <= int(step) < len(data):
        return _at(data[int(step)], rest)
    return _MISSING
