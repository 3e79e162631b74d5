"""LAMB's failures, many of which arrive with status 200 or 500 whatever their cause."""

import re
from typing import Any

from pytest_lamb_eval.chat.client import Reply
from pytest_lamb_eval.chat.faults import Fault, fault_in, without_traceback
from pytest_lamb_eval.chat.replies import is_blank, same_model
from pytest_lamb_eval.errors import MeasurementError, SetupError, TransientError
from pytest_lamb_eval.models.response import FILTERED, Answer
from pytest_lamb_eval.targets.openai_chat import chat_answer

BYPASS_MODEL = "debug-bypass"
NO_BYPASS = (
    "this LAMB does not show what an assistant retrieves (debug_bypass), which takes LAMB v0.6 or later. Upgrade it, "
    "or log in with LAMB_BEARER_TOKEN alone to get the answers without their context"
)

_INNER_STATUS = re.compile(r"(?:Internal server error: )?([45]\d\d): ")
_PASSING = re.compile(r"\[(RateLimit|APITimeout|APIConnection|InternalServer)Error\]")
_LASTING = re.compile(r"\[(Authentication|PermissionDenied|NotFound)Error\]|insufficient_quota")
_REFUSED = re.compile(r"\[\w+Error\] Error code: 4|unexpected keyword argument")
_NO_PLUGIN = re.compile(r"(processor|Connector) '.*' not found")
_ADVICE = "Please contact your organization administrator"


class LastingError(MeasurementError):
    """A failure that will probably meet every question, though one alone does not prove it."""


class KnowledgeBaseError(TransientError):
    """Retrieval does not work, so an answer given now is not the assistant's usual one."""


def error_text(data: Any) -> str:
    while isinstance(data, dict):
        data = data.get("error") or data.get("detail") or data.get("message") or "no message"
    return " ".join(without_traceback(str(data)).partition(_ADVICE)[0].split()).rstrip(".")


def check_reply(reply: Reply) -> Reply:
    status, data, fault = reply.status, reply.data, fault_in(reply)
    if isinstance(data, dict) and data.get("kb_server_available") is False:
        raise KnowledgeBaseError("LAMB's knowledge base server is down")
    if isinstance(data, str) and status in (200, 404):
        raise SetupError(f"the server answered HTTP {status} with a page, not as LAMB's API; check LAMB_SERVER_URL")
    if fault and not (status == 200 and isinstance(data, list)):  # a list's records may have errors of their own
        raise _classified(fault._replace(status=status, message=error_text(data) or "no message"))
    return reply


def _classified(fault: Fault) -> Exception:
    message, said = fault.message, f"LAMB answered HTTP {fault.status}: {fault.message}"
    status = int(inner[1]) if (inner := _INNER_STATUS.match(message)) else fault.status
    if "unexpected keyword argument 'debug_bypass'" in message:
        return SetupError(NO_BYPASS)
    if _LASTING.search(message):
        return LastingError(said)
    if passing := _PASSING.search(message):
        return TransientError(said, overloaded=passing[1] == "RateLimit")
    if _REFUSED.search(message):
        return MeasurementError(said)
    if _NO_PLUGIN.search(message):
        return SetupError(f"{said}. Correct the assistant's settings in LAMB.")
    if status == 403:
        return SetupError(f"{said}. Check the assistant's id and who is logged in.")
    credential = "LAMB_BEARER_TOKEN" if "Authorization header" in message else "the login, which lasts 7 days"
    return fault._replace(status=status).as_error("LAMB", credential, "the assistant's id and LAMB_SERVER_URL")


def read_answer(reply: Reply, expected_model: str | None) -> Answer:
    """The assistant's own answer, and nothing that only looks like one."""
    answer = chat_answer(check_reply(reply), "LAMB")
    text = answer.text
    if text.startswith("[Ollama Error]"):
        kind = LastingError if re.search(r"API Error \(40[134]\)", text) else TransientError
        raise kind(f"the assistant's model failed: {error_text(text)}")
    if text.startswith("❌") and str(reply.data.get("id")).startswith("chatcmpl-error"):
        raise LastingError(f"the assistant's model failed: {error_text(text)}")
    if answer.model == BYPASS_MODEL:
        raise SetupError("the assistant uses LAMB's bypass connector, which echoes the prompt; give it a model")
    if is_blank(text) and answer.finish_reason != FILTERED:
        raise MeasurementError("LAMB gave no answer: the text is empty")
    if expected_model and answer.model and not same_model(expected_model, answer.model):
        raise LastingError(
            f"{answer.model} answered in place of the assistant's model, {expected_model}."
            " LAMB falls back like this when a model fails or is not enabled for the organisation"
        )
    return answer
