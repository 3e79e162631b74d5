"""Each provider's routes, keys and habits."""

import json
import re
from importlib.util import find_spec
from pathlib import Path

import pytest

from pytest_lamb_eval.errors import MeasurementError, SetupError
from pytest_lamb_eval.inputs.settings.environment import Environment
from pytest_lamb_eval.inputs.settings.load import load_settings
from pytest_lamb_eval.judging.providers import DEFAULT_MODELS, describe_judge, listed_price, make_judge
from tests.support.judge_server import KEY, MODEL, JudgeServer, Reply
from tests.support.judged import in_turn

OVERFLOW = Reply(status=400, body={"error": "the input length exceeds the context length"})


@pytest.fixture
def dead_url():
    with JudgeServer() as gone:
        return gone.url


@pytest.fixture
def ollama(bench, server):
    bench.configure(judges="local", judge_backend="ollama")
    bench.variables = {"OLLAMA_BASE_URL": server.url}
    return bench


@pytest.mark.parametrize("mode", ["none", "offline"])
def test_modes_without_a_judge(bench, mode):
    bench.configure(judges=mode)
    assert make_judge(bench.settings, Environment()) is None
    assert describe_judge(bench.settings, Environment()) == mode


@pytest.mark.parametrize(
    ("provider", "variables", "named"),
    [
        ("openrouter", {}, "OPENROUTER_API_KEY"),
        ("openai", {"OPENAI_API_KEY": " "}, "OPENAI_API_KEY"),
        ("openai", {"OPENAI_API_KEY": "sk-…abcd"}, "OPENAI_API_KEY"),
        ("openai_compatible", {}, "JUDGE_API_BASE_URL"),
        ("openai_compatible", {"JUDGE_API_BASE_URL": "localhost:8000"}, "JUDGE_API_BASE_URL is not a valid URL"),
        ("azure", {}, "AZURE_OPENAI_ENDPOINT"),
    ],
)
def test_a_missing_or_malformed_variable_is_named(bench, provider, variables, named):
    bench.configure(judge_provider=provider)
    bench.variables = variables
    with pytest.raises(SetupError, match=named):
        bench.prepare()


def test_openrouter_is_told_to_keep_the_schema_and_the_whole_prompt(bench, server):
    bench.configure(judge_provider="openrouter", judge_model=None, max_cost=1)
    bench.variables = {"OPENROUTER_API_KEY": KEY, "OPENROUTER_BASE_URL": server.url}
    server.models = ["mistralai/mistral-small-3.2-24b-instruct"]
    server.script = in_turn(Reply(status=404, body={"error": "No endpoints can handle the requested parameters"}))
    assert bench.ask() == 4
    first, second = server.requests
    assert first.headers["Authorization"] == f"Bearer {KEY}"
    assert first.body["provider"] == {"require_parameters": True}
    assert second.body["plugins"] == [{"id": "context-compression", "enabled": False}]
    assert (bench.gateway.price.prompt, bench.gateway.price.completion) == (1, 2)


def test_a_routers_negative_price_is_unknown(bench, server):
    bench.configure(judge_provider="openrouter")
    bench.variables = {"OPENROUTER_API_KEY": KEY, "OPENROUTER_BASE_URL": server.url}
    server.pricing = {"prompt": "-1", "completion": "-1"}
    bench.prepare()
    assert bench.gateway.price is None


def test_listed_prices_belong_to_their_provider():
    assert listed_price("openai/gpt-4.1-mini").prompt > 0
    assert listed_price("hosted_vllm/gpt-4.1-mini") is None
    assert listed_price("openai/my-own") is None


def test_azure(bench, server):
    bench.configure(judge_provider="azure", judge_model="my-deployment")
    bench.variables = {"AZURE_OPENAI_ENDPOINT": f"{server.root}/", "AZURE_OPENAI_API_KEY": KEY}
    assert bench.ask() == 4
    [request] = server.requests
    assert request.path == "/openai/deployments/my-deployment/chat/completions?api-version=2024-10-21"
    assert request.headers["api-key"] == KEY
    assert "minimum" not in str(request.schema)


def test_litellm_takes_its_key_from_dotenv_and_leaves_retries_to_us(bench, server):
    bench.configure(judge_provider="litellm", judge_model=f"openai/{MODEL}")
    bench.variables = {"OPENAI_API_BASE": server.url}
    with pytest.raises(SetupError, match="OPENAI_API_KEY"):
        bench.prepare()
    bench.variables["OPENAI_API_KEY"] = KEY
    server.script = in_turn(Reply(status=429, headers={"Retry-After": "0.01"}))
    assert bench.ask() == 4
    assert len(server.requests) == len(bench.attempts) == 2
    assert bench.attempts[0]["retry_after"] == 0.01
    assert server.requests[0].headers["Authorization"] == f"Bearer {KEY}"
    server.script = lambda request: Reply(status=401)
    with pytest.raises(SetupError, match="OPENAI_API_KEY"):
        bench.ask("Grade another.")


def test_a_proxy_is_used_except_for_loopback(bench, server, monkeypatch):
    for name in ("no_proxy", "NO_PROXY"):
        monkeypatch.delenv(name, raising=False)
    with JudgeServer() as proxy:
        monkeypatch.setenv("http_proxy", proxy.root)
        bench.ask()
        bench.variables["JUDGE_API_BASE_URL"] = server.url.replace("127.0.0.1", "judge.localhost")
        bench.ask()
    assert len(server.requests) == 1
    assert [request.headers["Host"].split(":")[0] for request in proxy.requests] == ["judge.localhost"]


def test_lm_studio_is_used_when_it_has_the_model(bench, server, dead_url):
    bench.configure(judges="local", judge_model=None)
    bench.variables = {
        "LMSTUDIO_BASE_URL": server.url,
        "LMSTUDIO_LOCAL_JUDGE_MODEL": MODEL,
        "OLLAMA_BASE_URL": dead_url,
    }
    assert bench.ask() == 4
    assert bench.gateway.identity.name == f"lmstudio:{MODEL}"
    assert bench.attempts[0]["cost_usd"] == 0


def test_the_fallback_to_ollama_is_stated(bench, server, dead_url):
    bench.configure(judges="local")
    bench.variables = {"LMSTUDIO_BASE_URL": dead_url, "OLLAMA_BASE_URL": server.url}
    server.models = [f"{MODEL}:latest"]
    identity = bench.prepare()
    assert identity.name == f"ollama:{MODEL}"
    assert f"Fell back to Ollama ({MODEL}): LM Studio at {dead_url}" in identity.notes[0]


def test_with_no_local_judge_both_causes_are_named(bench, server):
    bench.configure(judges="local", judge_model=None)
    bench.variables = {"LMSTUDIO_BASE_URL": server.root, "OLLAMA_BASE_URL": server.url}
    with pytest.raises(SetupError, match=r"LM Studio.*end in /v1; Ollama.*it has test-judge.*ollama pull gemma3:12b"):
        bench.prepare()


def test_ollamas_context_is_raised_to_fit_and_never_cut(ollama, server):
    ollama.configure(concurrency=1)
    server.script = lambda request: OVERFLOW if "dense" in request.text and len(server.requests) == 2 else None
    assert [verdict.score for verdict in ollama.ask_all(["Short."])] == [4]
    assert ollama.ask("dense " * 3000) == 4
    assert ollama.ask("long " * 12_000) == 4
    assert [request.body["options"]["num_ctx"] for request in server.requests] == [8192, 8192, 16384, 32768]
    assert {(r.path, r.body["truncate"], r.body["shift"]) for r in server.requests} == {("/api/chat", False, False)}


def test_a_prompt_beyond_ollamas_model_is_an_error(ollama, server):
    server.script = lambda request: OVERFLOW
    with pytest.raises(MeasurementError, match="does not fit the context"):
        ollama.ask("long " * 6000)


def test_ollama_behind_a_proxy_with_only_openai_routes(ollama, server):
    server.speaks_ollama = False
    assert ollama.ask() == 4
    assert server.requests[0].path == "/v1/chat/completions"


def test_the_judge_is_described_with_its_fallback_before_the_servers_are_probed(tmp_path):
    def described(**flags):
        return describe_judge(load_settings(tmp_path, flags, tmp_path)[0], Environment())

    assert described() == "lmstudio:google/gemma-3-12b, else ollama:gemma3:12b"
    assert described(judge_backend="ollama") == "ollama:gemma3:12b"


@pytest.mark.parametrize(("model", "deployment"), [(None, "pasted"), ("named", "named")])
def test_an_azure_endpoint_pasted_whole(bench, server, model, deployment):
    route = "/openai/deployments/{}/chat/completions?api-version=2025-01-01-preview"
    bench.configure(judge_provider="azure", judge_model=model)
    bench.variables = {"AZURE_OPENAI_ENDPOINT": server.root + route.format("pasted"), "AZURE_OPENAI_API_KEY": KEY}
    assert bench.ask() == 4
    assert (server.requests[0].path, bench.gateway.identity.name) == (route.format(deployment), f"azure:{deployment}")


def test_a_model_that_takes_no_schema_is_named(bench, server):
    bench.configure(judge_provider="openrouter")
    bench.variables = {"OPENROUTER_API_KEY": KEY, "OPENROUTER_BASE_URL": server.url}
    server.parameters = ["temperature"]
    assert bench.ask() == 4
    assert "takes no schema" in bench.gateway.identity.notes[0]


def test_the_default_openai_model_takes_a_schema_and_is_not_being_retired():
    table = json.loads(
        Path(find_spec("litellm").origin).with_name("model_prices_and_context_window_backup.json").read_bytes()
    )
    entries = [entry for name, entry in table.items() if re.fullmatch(rf"{DEFAULT_MODELS['openai']}(-[\d-]+)?", name)]
    assert entries
    assert all(entry["supports_response_schema"] and "deprecation_date" not in entry for entry in entries)


@pytest.mark.parametrize(
    ("config", "flags", "judge"),
    [
        ("judges: api, judge_model: big", {}, "openrouter:big"),
        ("judges: api, judge_model: big", {"judges": "local"}, "ollama:gemma3:12b"),
        ("judge_model: big, local_models: {ollama: small}", {"judges": "local"}, "ollama:small"),
        ("judge_model: big, local_models: {ollama: small}", {"judges": "api"}, "openrouter:big"),
        ("judges: local, judge_model: small", {"judges": "api"}, f"openrouter:{DEFAULT_MODELS['openrouter']}"),
        ("judge_model: small", {"judges": "local"}, "ollama:small"),
        ("judges: api", {"judges": "local", "judge_model": "small"}, "ollama:small"),
        ("judges: api", {"judge_model": "lmstudio/lab/small"}, "lmstudio:lab/small"),
        ("judges: api, judge_provider: litellm", {"judge_model": "ollama/small"}, "litellm:ollama/small"),
    ],
)
def test_a_models_name_goes_with_its_kind_of_judge(bench, tmp_path, config, flags, judge):
    (tmp_path / "lamb-eval.yaml").write_text(f"evaluation: {{judge_backend: ollama, {config}}}")
    assert describe_judge(*load_settings(tmp_path, flags, tmp_path)) == judge
