"""Replies for `LambServer.fail` and `LambServer.answer`, as `(status, body)`."""

from tests.support.loopback import HANG_UP

__all__ = ["HANG_UP"]

TRACEBACK = 'Traceback (most recent call last):\n  File "/srv/lamb/backend/main.py", line 1, in chat\nValueError'


def completion(text, model="gpt-4o-mini", *, ending="stop", tokens=(40, 10), reply_id="chatcmpl-1", **message):
    choice = {"index": 0, "finish_reason": ending, "message": {"role": "assistant", "content": text, **message}}
    usage = {"prompt_tokens": tokens[0], "completion_tokens": tokens[1], "total_tokens": sum(tokens)}
    return 200, {"id": reply_id, "object": "chat.completion", "model": model, "choices": [choice], "usage": usage}


def server_error(message, status=500):
    error = {"message": f"Internal server error: {message}", "type": "internal_server_error", "code": None}
    return status, {"error": error, "traceback": TRACEBACK}


def provider_error(kind, code, status=500):
    return server_error(f"OpenAI API failure:\n  • Model 'gpt-4o-mini' failed: [{kind}] Error code: {code}", status)


RATE_LIMITED = provider_error("RateLimitError", 429)
PROVIDER_DOWN = provider_error("InternalServerError", 500)
PROVIDER_KEY_REFUSED = provider_error("AuthenticationError", 401)
PROMPT_REFUSED = provider_error("BadRequestError", 400)
"""An error for one case, which is not retried."""
ERROR_WITH_200 = provider_error("AuthenticationError", 401, status=200)
OLLAMA_DOWN = completion("[Ollama Error] Connection error for model llama3.1", tokens=(-1, -1))
IMAGE_FAILED = completion("❌ No key for the image model.", reply_id="chatcmpl-error-1")
NO_CONTENT = completion(None, ending="tool_calls")
OTHER_MODEL = completion("An answer from the fallback.", "gpt-3.5-turbo")
TOKEN_EXPIRED = 401, {"detail": "Invalid or expired authentication token"}
KB_OFFLINE = 200, {"status": "error", "message": "Knowledge Base server offline", "kb_server_available": False}
EMBEDDER_DOWN = 400, {"detail": "KB server query error: Failed to query collection"}
