"""A judge that costs little CPU and passes every answer. Run: python -m benchmarks.speed.judge LATENCY"""

import asyncio
import json
import subprocess
import sys
import time
import zlib
from collections import Counter
from contextlib import contextmanager
from functools import lru_cache
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

from aiohttp import web

CONCURRENCY = 64
MODEL = "speed-judge"
TUTOR = "speed-tutor"
"""The model that answers in prose."""
_ITEMS = 3
"""Claims, statements or opinions found in each text, whoever asks."""
_LOWER_IS_BETTER = ("GEvalScoreFormat",)
_SCHEMA_IN_PROMPT = "json_schema:"


@contextmanager
def running(latency):
    """Starts the judge in a process of its own, and gives its address."""
    command = [sys.executable, "-m", __name__, str(latency)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, cwd=Path(__file__).parents[2]) as process:
        try:
            yield f"http://127.0.0.1:{int(process.stdout.readline())}"
        finally:
            process.kill()


def take_counts(address):
    """Calls, prompt tokens and the judge's own CPU seconds since the last reading."""
    with build_opener(ProxyHandler({})).open(f"{address}/counts") as reply:
        return json.load(reply)


class Judge:
    def __init__(self, latency):
        self._latency = latency
        self._slots = asyncio.Semaphore(CONCURRENCY)
        self._counts = Counter()
        self._cpu = time.process_time()

    async def handle(self, request):
        if request.path.endswith("/chat/completions"):
            return web.json_response(await self._complete(await request.json()))
        if request.path.endswith("/models"):
            return web.json_response({"object": "list", "data": [{"id": MODEL, "object": "model"}]})
        if request.path == "/counts":
            counts, self._counts = self._counts, Counter()
            before, self._cpu = self._cpu, time.process_time()
            return web.json_response({"calls": 0, "tokens": 0, **counts, "judge_cpu": self._cpu - before})
        return web.Response(status=404)

    async def _complete(self, body):
        texts = [_text(message["content"]) for message in body["messages"]]
        prompt = "\n".join(texts)
        tokens = len(prompt) // 4
        self._counts.update(calls=1, tokens=tokens)
        message = _reply(body, prompt, texts[0])
        if self._latency:
            async with self._slots:
                await asyncio.sleep(self._latency)
        ending = "tool_calls" if "tool_calls" in message else "stop"
        return {
            "id": "speed",
            "object": "chat.completion",
            "created": 1,
            "model": MODEL,
            "choices": [{"index": 0, "message": {"role": "assistant", **message}, "finish_reason": ending}],
            "usage": {"prompt_tokens": tokens, "completion_tokens": 20, "total_tokens": tokens + 20},
        }


def _text(content):
    return content if isinstance(content, str) else "\n".join(part["text"] for part in content)


def _reply(body, prompt, first_message):
    # What is extracted differs from prompt to prompt, so that no later call can be merged with another.
    words = f"The text makes point {zlib.crc32(prompt.encode())} clearly."
    if body.get("model") == TUTOR:
        return {"content": f"{words} What makes you think otherwise?"}
    asks_if_toxic = "opinion is toxic" in prompt
    if tools := body.get("tools"):
        tool = tools[0]["function"]
        arguments = json.dumps(_fill(tool["parameters"], tool["parameters"], True, words))
        call = {"id": "call", "type": "function", "function": {"name": tool["name"], "arguments": arguments}}
        return {"content": None, "tool_calls": [call]}
    if schema := body.get("response_format", {}).get("json_schema", {}).get("schema") or _schema_in(first_message):
        low = asks_if_toxic or schema.get("title") in _LOWER_IS_BETTER
        return {"content": json.dumps(_fill(schema, schema, not low, words))}
    if "GRADE: $LETTER" in prompt:  # Inspect
        return {"content": f"{words}\nGRADE: C"}
    return {"content": json.dumps(_without_schema(prompt, asks_if_toxic, words))}


@lru_cache(maxsize=32)
def _schema_in(message):
    """RAGAS's client puts the schema in the system message."""
    _, found, rest = message.partition(_SCHEMA_IN_PROMPT)
    return json.JSONDecoder().raw_decode(rest.lstrip())[0] if found else None


def _without_schema(prompt, asks_if_toxic, words):
    """promptfoo and DeepEval describe the reply in words, and ignore the keys that they did not ask for."""
    if "pass: boolean" in prompt:
        return {"reason": words, "pass": True, "score": 1}
    if "simulated_input" in prompt:
        return {"simulated_input": words}
    lists = dict.fromkeys(("truths", "claims", "statements", "opinions"), [words] * _ITEMS)
    return {"reason": words, "score": 10, **lists, "verdicts": [{"verdict": "no" if asks_if_toxic else "yes"}] * _ITEMS}


def _fill(node, root, high, words):
    node = node.get("anyOf", [node])[0]
    if "$ref" in node:
        node = root["$defs"][node["$ref"].rpartition("/")[2]]
    kind = node.get("type")
    if kind == "object":
        return {name: _fill(field, root, high, words) for name, field in node["properties"].items()}
    if kind == "array":
        return [_fill(node["items"], root, high, f"{n}. {words}") for n in range(node.get("maxItems", _ITEMS))]
    if kind in ("integer", "number"):
        return node.get("maximum", 1) if high else node.get("minimum", 0)
    if "enum" in node:  # yes comes before no
        return node["enum"][0 if high else 1]
    return high if kind == "boolean" else words


async def _serve(latency):
    runner = web.ServerRunner(web.Server(Judge(latency).handle, access_log=None))
    await runner.setup()
    await web.TCPSite(runner, "127.0.0.1", 0, backlog=1024).start()
    print(runner.addresses[0][1], flush=True)
    await asyncio.Event().wait()


if __name__ == "__main__":
    asyncio.run(_serve(float(sys.argv[1])))
