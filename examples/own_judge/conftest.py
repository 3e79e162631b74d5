"""A judge of your own: here, a company's gateway that takes a header of its own.

Set GATEWAY_URL to an OpenAI-compatible server's base URL and GATEWAY_MODEL to its model, and run `pytest` here.
"""

import os

import httpx
import pytest

from pytest_lamb_eval.api import Judge


class GatewayJudge(Judge):
    def __init__(self, url, model):
        self.name = model
        self.client = httpx.AsyncClient(base_url=url, headers={"X-Department": "mathematics"}, timeout=None)  # noqa: S113 - judge_timeout applies

    async def complete(self, request):
        body = {"model": self.name, "messages": request.messages, "temperature": request.temperature}
        if request.schema:
            body["response_format"] = {"type": "json_schema", "json_schema": {"name": "v", "schema": request.schema}}
        reply = await self.client.post("chat/completions", json=body)
        return reply.raise_for_status().json()["choices"][0]["message"]["content"]

    async def close(self):
        await self.client.aclose()


@pytest.fixture(scope="session")
def lamb_judge():
    return GatewayJudge(os.environ["GATEWAY_URL"], os.environ["GATEWAY_MODEL"])
