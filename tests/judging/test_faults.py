"""Which faults are retried, which fail one call, and which stop the run."""

import time
from email.utils import formatdate

import pytest

from pytest_lamb_eval.chat.client import Reply as HttpReply
from pytest_lamb_eval.chat.faults import fault_in
from pytest_lamb_eval.errors import MeasurementError, RunStopped, SetupError
from tests.support.judge_server import KEY, JudgeServer, Reply
from tests.support.judged import in_turn, is_error

PROMPTS = [f"Grade answer {number}." for number in range(50)]


def error(status, message, **fields):
    return Reply(status=status, body={"error": {"message": message, **fields}})


@pytest.mark.parametrize(
    "fault",
    [
        Reply(status=500),
        Reply(status=502, body="<html>Bad gateway</html>"),
        Reply(status=408),
        Reply(status=429),
        Reply(status=402, headers={"Retry-After": "0"}),
        Reply(hang_up=True),
        Reply(body="<html>Welcome</html>"),
        Reply(body={"choices": []}),
        Reply(finish_reason="error"),
        error(200, "busy", code=429),
    ],
)
def test_a_passing_fault_is_retried(bench, server, fault):
    server.script = in_turn(fault, fault)
    assert bench.ask() == 4
    assert [bool(attempt.get("error")) for attempt in bench.attempts] == [True, True, False]


def test_a_lasting_fault_fails_only_its_own_call(bench, server):
    server.script = lambda request: Reply(status=500) if "answer 1." in request.text else None
    assert [is_error(outcome) for outcome in bench.ask_all(PROMPTS[:3])] == [False, True, False]
    assert bench.shared.stopped is None


@pytest.mark.parametrize(
    ("fault", "advice"),
    [
        (error(400, "too long", code="context_length_exceeded"), "context length"),
        (error(500, "the request exceeds the available context size"), "context length"),
        (Reply(body={"error": "Trying to keep 9000 tokens, but the context length is 4096"}), "context length"),
        (error(400, "The prompt was filtered", code="content_filter"), "filtered"),
        (error(403, "Your input was flagged by moderation"), "flagged"),
    ],
)
def test_a_fault_of_the_prompt_is_not_retried(bench, server, fault, advice):
    server.script = lambda request: fault
    with pytest.raises(MeasurementError, match=advice):
        bench.ask()
    assert len(server.requests) == 1


@pytest.mark.parametrize(
    ("fault", "advice"),
    [
        (error(401, "Incorrect API key"), "JUDGE_API_KEY"),
        (error(429, "You exceeded your quota", type="insufficient_quota"), "You exceeded your quota"),
        (error(402, "Payment required"), "credit"),
        (error(400, "You have reached your specified API usage limits"), "--lamb-resume"),
        (error(404, "No such model"), "--lamb-judge-model"),
        (Reply(body={"error": "Unexpected endpoint or method."}), "JUDGE_API_BASE_URL"),
        (Reply(status=429, headers={"Retry-After": "86400"}), "--lamb-resume"),
    ],
)
def test_a_fault_of_the_setup_stops_the_run_at_once(bench, server, fault, advice):
    bench.configure(concurrency=2)
    server.script = lambda request: fault
    outcomes = bench.ask_all(PROMPTS)
    assert {type(outcome) for outcome in outcomes} == {SetupError, RunStopped}
    assert len(server.requests) == 2
    assert bench.shared.stopped.setup_fault
    assert advice in bench.shared.stopped.reason


def test_a_judge_that_has_gone_away_stops_the_run(bench, server):
    server.__exit__()
    outcomes = bench.ask_all(PROMPTS)
    assert {type(outcome) for outcome in outcomes} <= {SetupError, RunStopped}
    assert f"cannot reach {server.url} (JUDGE_API_BASE_URL)" in bench.shared.stopped.reason


def test_each_retry_after_is_passed_to_the_broker(bench, server):
    server.script = in_turn(
        Reply(status=429, headers={"Retry-After": "0.02"}), Reply(status=503, headers={"retry-after-ms": "50"})
    )
    assert bench.ask() == 4
    assert [(a.get("overloaded"), a.get("retry_after")) for a in bench.attempts[:2]] == [(True, 0.02), (True, 0.05)]


@pytest.mark.parametrize(("value", "waits"), [("soon", False), ("inf", False), ("-5", False), (None, True)])
def test_retry_after_may_be_a_date_or_nonsense(value, waits):
    headers = {"retry-after": value or formatdate(time.time() + 3600, usegmt=True)}
    assert bool(fault_in(HttpReply(429, headers, "busy")).retry_after) is waits


def test_concurrency_backs_off_until_the_server_copes(bench, server):
    bench.configure(concurrency=32)
    server.script = lambda request: Reply(status=429) if server._at_once > 3 else Reply(delay=0.01)
    assert [verdict.score for verdict in bench.ask_all(PROMPTS)] == [4] * 50
    assert any(attempt.get("overloaded") for attempt in bench.attempts)


def test_waiting_for_a_turn_does_not_count_as_a_time_out(bench, server):
    bench.configure(concurrency=1, judge_timeout=1, judge_retries=0)
    server.delay = 0.04
    assert [verdict.score for verdict in bench.ask_all(PROMPTS[:30])] == [4] * 30
    assert server.most_at_once == 1


def test_a_time_out_names_its_setting(bench, server):
    bench.configure(judge_timeout=0.05, judge_retries=1)
    server.delay = 30
    with pytest.raises(MeasurementError, match=r"timed out.*judge_timeout"):
        bench.ask()
    assert [attempt["overloaded"] for attempt in bench.attempts] == [True, True]


def test_a_judge_that_hangs_on_every_call_stops_the_run(bench, server):
    bench.configure(judge_timeout=0.01, concurrency=2)
    server.delay = 30
    bench.ask_all(PROMPTS)
    assert "stopped answering" in bench.shared.stopped.reason
    assert len(bench.attempts) < 20


def test_refused_parameters_are_dropped_once_for_the_run(bench, server):
    def picky(request):
        refused = next((n for n in ("temperature", "max_tokens", "response_format") if n in request.body), None)
        return refused and error(400, f"Unsupported parameter: '{refused}'", param=refused)

    bench.configure(concurrency=1, judge_retries=0)
    server.script = picky
    assert [verdict.score for verdict in bench.ask_all(PROMPTS[:10])] == [4] * 10
    assert len(server.requests) == 10 + 4
    assert bench.attempts[-1]["parameters"] == {"model": "test-judge", "max_completion_tokens": 1024}


def test_a_server_that_refuses_bounds_still_gets_a_schema(bench, server):
    server.script = lambda r: error(400, "Invalid schema: 'minimum'") if "minimum" in str(r.schema) else None
    assert [verdict.score for verdict in bench.ask_all(PROMPTS)] == [4] * 50
    assert server.requests[-1].schema["properties"]["score"] == {"type": "integer", "enum": [0, 1, 2, 3, 4]}


def test_a_redirect_does_not_take_the_key_elsewhere(bench, server):
    with JudgeServer() as other:
        server.script = lambda request: Reply(status=307, headers={"Location": f"{other.url}/chat/completions"})
        with pytest.raises(SetupError, match="JUDGE_API_BASE_URL"):
            bench.ask()
        assert other.requests == []


@pytest.mark.parametrize("status", [200, 400, 401, 500])
def test_an_echoed_secret_is_stored_nowhere(bench, server, tmp_path, status):
    secrets = [KEY, "pass-0123456789", "query-0123456789"]
    bench.variables["JUDGE_API_BASE_URL"] = server.url.replace("//", f"//me:{secrets[1]}@") + f"?key={secrets[2]}"
    echo = " ".join(secrets)
    server.script = lambda request: {"reason": echo, "score": 1} if status == 200 else error(status, echo)
    outcome = bench.ask_all(["Grade this."])
    assert server.requests[0].path.endswith(f"/v1/chat/completions?key={secrets[2]}")
    stored = "".join(path.read_bytes().decode("latin-1") for path in tmp_path.rglob("*") if path.is_file())
    shown = f"{outcome!r} {bench.journal} {bench.shared.stopped} {bench.gateway.identity} {stored}"
    assert "[redacted]" in shown
    assert not [secret for secret in secrets if secret in shown]


def test_a_reasoning_model_out_of_room_gets_more(bench, server):
    server.script = in_turn(error(400, "Could not finish because max_tokens or model output limit was reached."))
    assert bench.ask() == 4
    assert [request.body["max_tokens"] for request in server.requests] == [1024, 4096]


@pytest.mark.parametrize("wrap", [dict, lambda body: [body]])
def test_a_wait_in_the_body_counts(bench, server, wrap):
    body = {"error": {"code": 429, "message": "Slow down", "details": [{"@type": "RetryInfo", "retryDelay": "0.03s"}]}}
    server.script = in_turn(Reply(status=429, body=wrap(body)))
    assert bench.ask() == 4
    assert bench.attempts[0]["retry_after"] == 0.03


def test_one_bad_generation_does_not_cost_the_schema(bench, server):
    server.script = in_turn(*[error(400, "The JSON does not match the schema", code="json_validate_failed")] * 2)
    assert bench.ask() == 4
    assert len({str(request.body) for request in server.requests}) == 1
