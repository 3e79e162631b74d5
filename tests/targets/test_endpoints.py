"""`openai:MODEL` and `http:NAME`."""

import threading

import pytest

from tests.support.lamb_replies import completion
from tests.support.loopback import LoopbackServer

AWKWARD = 'He said "hi"\\\n{{prompt}} {{ 7*7 }} {name} ${HOME} ¿π?'
SECRET = "course-secret-123456"
HISTORY = [{"role": "user", "content": "Hi"}, {"role": "assistant", "content": "Hello"}]


@pytest.fixture
def server(project):
    with LoopbackServer(lambda request: (200, {"reply": {"text": "Try it."}})) as server:
        project.setenv({"COURSE_KEY": SECRET, "TARGET_API_KEY": SECRET, "TARGET_API_BASE_URL": f"{server.url}/v1/"})
        yield server


@pytest.fixture
def post(project, server, ask):
    def run(cases=("Hi",), **fields):
        target = {"url": f"{server.url}/ask", "body": {"q": "{{prompt}}"}, "answer": "reply.text"}
        project.write("lamb-eval.yaml", {"targets": {"course": {**target, "secret_env": "COURSE_KEY", **fields}}})
        return ask("--lamb-target=http:course", cases=cases)

    return run


def test_openai_gets_the_system_prompt_the_history_and_the_question(server, ask):
    server.handle = lambda request: completion("<think>5/6</think>\nTry it.", "gemma3:12b")
    case = {"input": AWKWARD, "history": HISTORY, "metadata": {"system_prompt": "Be kind."}}
    response = ask("--lamb-target=openai:gemma3:12b", cases=[case]).first
    (request,) = server.requests
    assert (request.path, request.headers["Authorization"]) == ("/v1/chat/completions", f"Bearer {SECRET}")
    messages = [{"role": "system", "content": "Be kind."}, *HISTORY, {"role": "user", "content": AWKWARD}]
    assert request.body == {"model": "gemma3:12b", "messages": messages}
    assert (response.text, response.system_prompt, response.context) == ("Try it.", "Be kind.", None)


def test_openai_is_handed_context_but_never_the_reference(server, ask):
    server.handle = lambda request: completion("Try it.")
    case = {"input": "Why?", "context": ["Handed."], "reference_context": ["Hidden."], "expected_output": "Hidden."}
    assert ask("--lamb-target=openai:m", cases=[case]).first.context == ["Handed."]
    assert "Handed." in str(server.requests[0].body)
    assert "Hidden." not in str(server.requests[0].body)


def test_openai_replies_that_are_no_answers_are_errors(server, ask):
    replies = {
        "reasoning": completion("", reasoning_content="It is 5/6."),
        "length": completion("<think>It is", ending="length"),
        "busy": (200, {"error": {"code": 429, "message": "busy"}}),
        "not with a chat completion": (200, {"choices": []}),
        "refusal": completion(None, refusal="I cannot help with that."),
        "blank": completion(""),
    }
    server.handle = lambda request: replies[request.body["messages"][-1]["content"]]
    *failed, refusal, blank = ask("--lamb-target=openai:m", cases=list(replies)).responses
    assert all(cause in response.error for cause, response in zip(replies, failed, strict=False))
    assert all(response.status == 200 and response.latency_ms is not None for response in failed)
    assert (refusal.text, blank.text, blank.error) == ("I cannot help with that.", "", None)
    assert len(server.requests) == len(replies) + 2 * 2  # a busy server and a garbled reply are tried again


@pytest.mark.parametrize(
    ("reply", "said"),
    [
        ((401, {"error": {"message": f"Incorrect key {SECRET}"}}), "TARGET_API_KEY"),
        ((200, {"error": "Unexpected endpoint or method."}), "TARGET_API_BASE_URL"),
        ((429, {"error": {"message": "No credit", "type": "insufficient_quota"}}), "--lamb-resume"),
    ],
)
def test_openai_stops_at_a_fault_of_the_set_up(server, ask, reply, said):
    server.handle = lambda request: reply
    run = ask("--lamb-target=openai:m", "--lamb-case-concurrency=1", cases=["a", "b", "c"])
    assert (run.code, len(server.requests)) == (4, 1)
    assert said in run.output
    assert SECRET not in run.output + str(run.report)


def test_openai_has_no_default_provider(ask):
    run = ask("--lamb-target=openai:m")
    assert run.code == 4
    assert "TARGET_API_BASE_URL" in run.output


@pytest.mark.parametrize(
    "body", [{"q": "Q: {{prompt}}", "n": 2, "on": True}, '{"q": "Q: {{ prompt }}", "n": 2, "on": true}']
)
def test_any_question_arrives_intact(server, post, body):
    assert post([AWKWARD], body=body).first.text == "Try it."
    assert server.requests[0].body == {"q": f"Q: {AWKWARD}", "n": 2, "on": True}
    assert server.requests[0].headers["Authorization"] == f"Bearer {SECRET}"


def test_paths_find_the_answer_and_the_context(server, post):
    server.handle = lambda request: (201, {"out": [{"say": "Yes."}], "hits": [{"doc": "One."}, {"doc": "Two."}]})
    response = post(answer="$.out[0].say", context="hits.*.doc", auth_header="X-Key").first
    assert (response.text, response.context, response.status) == ("Yes.", ["One.", "Two."], 201)
    assert server.requests[0].headers["X-Key"] == SECRET
    assert "its keys are out, hits" in post().first.error
    assert "not to text" in post(answer="out").first.error


def test_history_is_sent_or_the_case_is_an_error(server, post):
    case = {"input": "And?", "history": HISTORY, "inputs": {"grade": 5}}
    assert "{{history}}" in post([case]).first.error
    post([case], body={"q": "{{prompt}}", "h": "{{history}}", "g": "{{inputs.grade}}"})
    assert [request.body for request in server.requests] == [{"q": "And?", "h": HISTORY, "g": 5}]


def test_conversations_share_neither_an_id_nor_a_cookie(server, post):
    server.handle = lambda request: (200, {"reply": {"text": "Go on."}}, {"Set-Cookie": "chat=1"})
    cases = [{"turns": [{"input": name}, {"input": name}]} for name in "ab"]
    assert post(cases, body={"q": "{{prompt}}", "id": "{{conversation_id}}"}).code == 0
    assert len({tuple(r.body.values()) for r in server.requests}) == len({r.body["id"] for r in server.requests}) == 2
    assert not any("Cookie" in request.headers for request in server.requests)


def test_a_redirect_is_followed_only_within_the_server(server, post):
    answer = server.handle
    server.handle = lambda request: answer(request) if request.path == "/ask/" else (307, "", {"Location": "/ask/"})
    assert post().code == 0
    with LoopbackServer(answer) as other:
        server.handle = lambda request: (307, "", {"Location": f"{other.url}/ask"})
        run = post(auth_header="X-Key")
    assert (run.code, other.requests) == (4, [])
    assert "redirects to" in run.output


def test_the_targets_own_time_out_holds(server, post):
    over = threading.Event()
    server.handle = lambda request: over.wait(30) and (200, {})
    error = post(timeout=0.05).first.error
    over.set()
    assert "no answer in 0.05 s" in error


@pytest.mark.parametrize(
    ("fields", "said"),
    [
        ({"url": "file:///tmp/answer"}, "http"),
        ({"url": f"http://me:{SECRET}@127.0.0.1/ask"}, "password"),
        ({"body": {"q": "{{promt}}"}}, "did you mean 'prompt'"),
        ({"body": {"q": "hello"}}, "never sends the question"),
        ({"body": '{"q": {{prompt}}}'}, "in quotes"),
        ({"secret_env": "UNSET_KEY"}, "UNSET_KEY is not set"),
    ],
)
def test_a_bad_description_is_refused_before_any_call(server, post, fields, said):
    run = post(**fields)
    assert (run.code, server.requests) == (4, [])
    assert said in run.output
    assert SECRET not in run.output


@pytest.mark.parametrize(
    ("name", "said"),
    [("lamv", "did you mean 'lamb'"), ("openai", "openai:MODEL"), ("http:other", "`targets`"), ("python:a", "ATTR")],
)
def test_an_unknown_target_names_the_way_out(ask, name, said):
    run = ask(f"--lamb-target={name}")
    assert run.code == 4
    assert said in run.output
