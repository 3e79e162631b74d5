"""`http:NAME`: a POST that the config file describes."""

import json
import re
import uuid
from itertools import pairwise
from typing import Any
from urllib.parse import urlsplit

from pytest_lamb_eval.chat.client import Client, Reply
from pytest_lamb_eval.chat.faults import fault_in
from pytest_lamb_eval.chat.replies import finish_reason
from pytest_lamb_eval.errors import MeasurementError, SetupError, unknown_name
from pytest_lamb_eval.inputs.settings.environment import Environment
from pytest_lamb_eval.inputs.settings.schema import HttpTargetSettings
from pytest_lamb_eval.models.base import digest
from pytest_lamb_eval.models.response import FILTERED, Answer, Question
from pytest_lamb_eval.models.run import Identity
from pytest_lamb_eval.privacy import Recipient
from pytest_lamb_eval.targets.base import Target, conversation, question_fields
from pytest_lamb_eval.targets.openai_chat import answer_from
from pytest_lamb_eval.targets.returned import passages, with_handed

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
        self._client = Client(settings.url, f"{self._where}.url", environment)
        if "@" in urlsplit(settings.url).netloc:
            raise SetupError(f"{self._where}.url must not hold a user name or password; name a variable in secret_env")
        self._body = self._parsed(settings.body)
        self._used = set(_PLACEHOLDER.findall(_as_text({"": self._body})))
        self.takes_prompt = "system_prompt" in self._used
        self._run = uuid.uuid4().hex
        for name in self._used:
            if name not in _NAMES and not name.startswith("inputs."):
                raise SetupError(f"{self._where}.body: {unknown_name('placeholder', name, _NAMES)}")
        if not any(name.partition(".")[0] in ("prompt", "messages", "inputs") for name in self._used):
            raise SetupError(f'{self._where}.body never sends the question; put "{{{{prompt}}}}" in it, in quotes')

    def recipients(self) -> list[Recipient]:
        return [Recipient.server(self._client.address)]

    async def prepare(self, assistant_ids: set[str | None]) -> Identity:
        if variable := self._settings.secret_env:
            self._authorise(variable)
        address, body = self._client.address, self._environment.redact_target(self._body)
        return Identity(name=f"{self.name} at {address}", details={"server": address, "body_hash": digest(body)})

    async def answer(self, question: Question) -> Answer:
        reply = await self._client.request("POST", body=_filled(self._body, self._values(question)))
        answer = with_handed(answer_from(reply, lambda reply: self._read(reply, question)), question, self._used)
        answer.conversation_id = answer.conversation_id or question.conversation_id
        return answer

    async def close(self) -> None:
        await self._client.close()

    def _read(self, reply: Reply, question: Question) -> Answer:
        settings = self._settings
        if fault := fault_in(reply):
            raise fault.as_error(self.name, settings.secret_env or f"{self._where}.secret_env", self._where)
        steps = _steps(settings.answer)
        holders = (_at(event, steps[:depth]) for event in reversed(_events(reply)) for depth in range(len(steps)))
        ending = next(filter(None, (finish_reason(holder) for holder in holders if isinstance(holder, dict))), None)
        pieces = self._found(reply, "answer", required=ending != FILTERED)
        if odd := [piece for piece in pieces if type(piece) not in (str, int, float)]:
            kind = "null" if odd[0] is None else f"a {type(odd[0]).__name__}"
            raise MeasurementError(f"{self._where}.answer leads to {kind} in the reply, not to text")
        answer = Answer(text=_joined([str(piece) for piece in pieces]), finish_reason=ending)
        if settings.context is not None and (found := self._found(reply, "context", required=ending != FILTERED)):
            answer.context = passages(found[-1])
        if settings.conversation and (
            found := self._found(reply, "conversation", required=not question.conversation_id)
        ):
            answer.conversation_id = found[-1]
        return answer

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
        if not (secret := self._environment.secret(variable)):
            # What was typed here may be the secret itself.
            shown = variable if re.fullmatch(r"[A-Z_][A-Z_0-9]*", variable) else "the variable that it names"
            raise SetupError(f"{self._where}.secret_env: {shown} is not set, in the environment or in .env")
        if not _HEADER_NAME.fullmatch(header):
            raise SetupError(f"{self._where}.auth_header must be a header's name alone, such as X-API-Key")
        if prefix is None:
            prefix = "Bearer" if header.lower() == "authorization" and " " not in secret else ""
        self._client.headers[header] = f"{prefix.strip()} {secret}".strip()

    def _values(self, question: Question) -> dict[str, Any]:
        remembers = "conversation_id" in self._used and len(question.history) == 2 * ((question.turn or 1) - 1)
        if question.history and not (remembers or self._used & {"history", "messages"}):
            raise MeasurementError(f"the case has earlier messages; put {{{{history}}}} in {self._where}.body")
        if self._used & {"prompt", "messages"}:
            conversation(question)  # refuses a case that has no question
        own_id = digest(self._run, question.language, question.case_id, question.repeat)
        values = question_fields(question) | {f"inputs.{key}": value for key, value in question.inputs.items()}
        values |= {"prompt": question.input, "system_prompt": question.system_prompt or ""}
        values["conversation_id"] = (question.conversation_id or "") if self._settings.conversation else own_id
        if missing := sorted(self._used - set(values)):
            raise MeasurementError(f"the case has no {missing[0]}, which {self._where}.body sends")
        return values

    def _found(self, reply: Reply, setting: str, *, required: bool) -> list[Any]:
        """The values at a path of the settings: one from a whole reply, or one from each event that has it."""
        path, events = getattr(self._settings, setting), _events(reply)
        values = [value for event in events if (value := _at(event, _steps(path))) is not _MISSING]
        if required and not values:
            keys = list(dict.fromkeys(key for event in events if isinstance(event, dict) for key in event))
            has = f"its keys are {', '.join(keys[:20])}" if keys else "it is no JSON object"
            what = "the reply is a stream, and its events have" if reply.streamed else "the reply has"
            raise MeasurementError(f"{what} nothing at {path!r} ({self._where}.{setting}); {has}")
        return [value for value in values if value is not None] or (values[:1] if required else [])


def _events(reply: Reply) -> list[Any]:
    return [event for event in reply.data if event != "[DONE]"] if reply.streamed else [reply.data]


def _joined(pieces: list[str]) -> str:
    """Most streams send each new piece. Some send all the text so far, in every event or in the last."""
    pieces = list(filter(None, pieces))
    grows = all(later.startswith(earlier) for earlier, later in pairwise(pieces)) and len(set(pieces)) > 2
    return pieces[-1] if grows or (len(pieces) > 2 and pieces[-1] == "".join(pieces[:-1])) else "".join(pieces)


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
