"""The cache, the budget, and a judge of one's own."""

import pytest
from pydantic import BaseModel

from pytest_lamb_eval.errors import MeasurementError, RunStopped, SetupError
from pytest_lamb_eval.inputs.settings.schema import Price
from pytest_lamb_eval.judging.judge import Judge
from tests.support.judge_server import JudgeServer, Reply
from tests.support.judged import in_turn

PROMPTS = [f"Grade answer {number}." for number in range(40)]


def test_identical_calls_are_made_once_and_never_again(bench, server):
    server.delay = 0.01
    assert [verdict.score for verdict in bench.ask_all(["Grade this."] * 20)] == [4] * 20
    assert bench.ask() == 4
    assert len(server.requests) == 1


@pytest.mark.parametrize("change", [{"judge_model": "other"}, {"judge_temperature": 0.5}, {"no_cache": True}])
def test_a_changed_setting_causes_a_new_call(bench, server, change):
    bench.ask()
    bench.configure(**change)
    bench.ask()
    assert len(server.requests) == 2


def test_another_server_is_another_judge_but_another_key_is_not(bench, server):
    bench.ask()
    bench.variables["JUDGE_API_KEY"] = "sk-another-0123456789"
    bench.ask()
    with JudgeServer() as other:
        bench.variables = other.env
        bench.ask()
    assert (len(server.requests), len(other.requests)) == (1, 1)


def test_an_unknown_price_is_not_zero(bench):
    bench.ask()
    assert bench.attempts[0]["prompt_tokens"] > 0
    assert "cost_usd" not in bench.attempts[0]


def test_an_invalid_reply_is_paid_for_and_a_refused_call_is_not(bench, server):
    bench.configure(judge_price=Price(prompt=1, completion=2))
    usage = {"prompt_tokens": 100, "completion_tokens": 50}
    server.script = in_turn(Reply(status=500), Reply("nonsense", usage=usage), Reply(usage={**usage, "cost": 0.5}))
    bench.ask()
    assert [attempt["cost_usd"] for attempt in bench.attempts] == [0, pytest.approx(0.0002), 0.5]
    assert {attempt["metric"] for attempt in bench.attempts} == {"test"}


def test_a_call_that_is_cut_short_costs_nothing_only_where_the_judge_is_free(bench, server):
    server.delay = 1
    for usd in (0, 1):
        bench.configure(judge_price=Price(prompt=usd, completion=usd), judge_timeout=0.05, judge_retries=0)
        with pytest.raises(MeasurementError, match="timed out"):
            bench.ask()
        assert bench.attempts[-1].get("cost_usd") == (None if usd else 0)


def test_max_cost_needs_a_price(bench, server):
    bench.configure(max_cost=1)
    with pytest.raises(SetupError, match="judge_price"):
        bench.prepare()
    assert server.requests == []


def test_max_cost_is_never_passed(bench, server):
    bench.configure(max_cost=0.01, judge_price=Price(prompt=1, completion=1))
    server.script = lambda request: Reply(usage={"completion_tokens": 1000})
    outcomes = bench.ask_all(PROMPTS)
    assert 0.007 < sum(attempt["cost_usd"] for attempt in bench.attempts) <= 0.01
    assert isinstance(outcomes[-1], RunStopped)


def test_retries_count_as_calls(bench, server):
    bench.configure(max_judge_calls=2)
    server.script = lambda request: Reply(status=500)
    with pytest.raises(RunStopped):
        bench.ask()
    assert len(server.requests) == 2


class Flaky(Judge):
    name = "mine"

    def __init__(self, failures):
        self.failures = failures

    async def complete(self, request):
        self.failures -= 1
        if self.failures >= 0:
            raise ConnectionError("down")
        return '{"reason": "fine", "score": 3}'


def test_a_judge_of_ones_own_gets_retries_and_the_cache(bench):
    bench.custom_judge = Flaky(99)
    with pytest.raises(MeasurementError, match="ConnectionError: down"):
        bench.ask()
    bench.custom_judge = Flaky(2)
    assert bench.ask() == 3
    bench.custom_judge = Flaky(99)
    assert bench.ask() == 3
    assert bench.gateway.identity.name == "mine"


def test_what_is_no_judge_is_refused(bench):
    bench.custom_judge = "gpt"
    with pytest.raises(SetupError, match="subclass of Judge"):
        bench.prepare()


class Part(BaseModel):
    title: str
    default: str | None = None


class Parts(BaseModel):
    parts: list[Part]


def test_a_nested_model_is_sent_as_a_strict_schema(bench, server):
    [reply] = bench.run(lambda: [bench.gateway.for_metric("test").ask("List them.", Parts, length=2)])
    assert len(reply.parts) == 2
    part = server.requests[0].schema["properties"]["parts"]["items"]
    assert (part["required"], part["additionalProperties"]) == (["title", "default"], False)
    assert "$" not in str(server.requests[0].schema)


def test_a_metrics_own_check_refuses_a_reply(bench, server):
    def check(reply):
        raise ValueError("no such passage")

    [outcome] = bench.run(lambda: [bench.gateway.for_metric("test").ask("List them.", Parts, check=check)])
    assert isinstance(outcome, MeasurementError)
    assert "no such passage" in str(outcome)


def test_max_cost_holds_where_thinking_shows_only_in_the_total(bench, server):
    bench.configure(max_cost=0.05, judge_price=Price(prompt=1, completion=1))
    server.script = lambda request: Reply(usage={"prompt_tokens": 10, "completion_tokens": 10, "total_tokens": 9000})
    bench.ask_all(PROMPTS)
    assert len(server.requests) == 5
    assert sum(attempt["cost_usd"] for attempt in bench.attempts) == pytest.approx(0.045)


def answering_as(model):
    return lambda request: Reply(body={"model": model, "choices": [{"message": {"content": request.verdict()}}]})


def test_another_model_than_the_one_named_stops_the_run_unless_it_is_declared(bench, server):
    server.script = answering_as("tiny-1b")
    with pytest.raises(SetupError, match="tiny-1b answered in place of the judge's model, test-judge"):
        bench.ask()
    bench.variables |= {"JUDGE_SERVED_MODEL": "tiny-1b"}
    assert bench.ask() == 4
    assert "tiny-1b" in bench.gateway.identity.name


@pytest.mark.parametrize("model", ["test-judge-2026-03-01", "lab/Test-Judge", "/models/test-judge-Q4_K_M.gguf"])
def test_a_dated_name_is_the_same_model(bench, server, model):
    server.script = answering_as(model)
    assert bench.ask() == 4


def test_a_deployment_may_be_of_any_model(bench, server):
    bench.configure(judge_provider="azure")
    bench.variables = {"AZURE_OPENAI_ENDPOINT": server.root, "AZURE_OPENAI_API_KEY": "azure-key"}
    server.script = answering_as("gpt-5-mini-2025-08-07")
    assert bench.ask() == 4
