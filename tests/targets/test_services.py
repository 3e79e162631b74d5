"""Streams, conversation ids, programs, private certificates, an old LAMB, and the log of calls."""

import json
import ssl
import sys

import psutil
import pytest
import trustme

from tests.support.lamb_replies import completion, server_error
from tests.support.loopback import LoopbackServer

SECRET = "course-secret-123456"
PROGRAM = """
import json, os, sys, time
asked = json.load(sys.stdin)
if asked["input"] == "crash":
    sys.exit("no model at " + os.environ["COURSE_KEY"])
if asked["input"] == "hang":
    open("pid", "w").write(str(os.getpid()))
    time.sleep(99)
if asked["input"] == "plain":
    print("Try it.")
else:
    print(json.dumps({"answer": json.dumps([sys.argv[1], asked["messages"]]), "context": ["Found."]}))
"""


def stream(*events):
    lines = (event if isinstance(event, str) else json.dumps(event) for event in events)
    text = ": ping\r\n\r\n" + "".join(f"event: part\r\ndata: {line}\r\n\r\n" for line in lines)
    return 200, text, {"Content-Type": "text/event-stream"}


def delta(text=None, ending=None):
    return {"choices": [{"delta": {"content": text}, "finish_reason": ending}]}


@pytest.fixture
def server(project):
    with LoopbackServer() as server:
        project.setenv({"TARGET_API_BASE_URL": server.url})
        yield server


@pytest.fixture
def post(project, server, ask):
    def run(*options, cases=("Hi",), **fields):
        target = {"url": server.url, "body": {"q": "{{prompt}}"}, "answer": "answer", **fields}
        project.write("lamb-eval.yaml", {"targets": {"course": target}})
        return ask("--lamb-target=http:course", *options, cases=cases)

    return run


def test_an_openai_server_that_only_streams(server, ask):
    usage = {"choices": [], "usage": {"prompt_tokens": 7, "completion_tokens": 3}}
    events = stream(delta("<think>9</th"), delta("ink>Try"), delta(" it."), delta(ending="stop"), usage, "[DONE]")
    server.handle = lambda request: events if request.body.get("stream") else (400, {"error": "only stream mode"})
    first = ask("--lamb-target=openai:m").first
    assert (first.text, first.finish_reason, first.prompt_tokens) == ("Try it.", "stop", 7)


@pytest.mark.parametrize("last", [delta(" the"), {"error": {"message": "the model crashed"}}])
def test_a_stream_that_breaks_off_is_no_answer(server, ask, last):
    server.handle = lambda request: stream(delta("Find"), last)
    first = ask("--lamb-target=openai:m").first
    assert (first.text, bool(first.error), len(server.requests)) == ("", True, 3)


@pytest.mark.parametrize(
    "pieces", [["Ha", "Ha", "!", ""], ["Ha", "HaHa", "HaHa!"], ["Ha", "Ha!", "HaHa!"]], ids=["new", "growing", "final"]
)
def test_the_pieces_of_a_stream_are_joined(server, post, pieces):
    events = [{"event": "thought", "thought": "9"}, *({"answer": piece} for piece in pieces), {"sources": ["One."]}]
    server.handle = lambda request: stream(*events)
    first = post(context="sources").first
    assert (first.text, first.context) == ("HaHa!", ["One."])


def test_a_stream_is_never_scored_raw_or_past_its_error(server, post):
    server.handle = lambda request: stream({"answer": "Try"})
    assert "not to text" in post(answer="$").first.error
    assert "is a stream" in post(answer="text").first.error
    server.handle = lambda request: stream({"answer": "Try"}, {"event": "error", "status": 400, "message": "no tool"})
    assert "no tool" in post().first.error


@pytest.mark.parametrize("workers", ["0", "2"])
def test_the_servers_conversation_id_is_sent_back(server, post, workers):
    server.handle = lambda request: (200, {"answer": "Go on.", "id": request.body["id"] or f"of-{request.body['q']}"})
    cases = [{"turns": [{"input": f"{name}{turn}"} for turn in (1, 2, 3)]} for name in "ab"]
    post("-n", workers, cases=cases, body={"q": "{{prompt}}", "id": "{{conversation_id}}"}, conversation="id")
    sent = sorted((request.body["q"], request.body["id"]) for request in server.requests)
    assert sent == [("a1", ""), ("a2", "of-a1"), ("a3", "of-a1"), ("b1", ""), ("b2", "of-b1"), ("b3", "of-b1")]


def test_a_program_is_a_target(project, ask):
    project.write("tutor.py", PROGRAM)
    project.write(".env", f"COURSE_KEY={SECRET}")
    project.write(
        "lamb-eval.yaml", {"targets": {"mine": {"command": [sys.executable, "tutor.py", "$HOME"], "timeout": 5}}}
    )
    full, plain, crash, hang = ask("--lamb-target=command:mine", cases=['¿"x"?', "plain", "crash", "hang"]).responses
    assert (json.loads(full.text), full.context) == (["$HOME", [{"role": "user", "content": '¿"x"?'}]], ["Found."])
    assert plain.text == "Try it."
    assert "status 1: no model at [redacted]" in crash.error
    assert "no answer in 5 s" in hang.error
    assert int((project.path / "pid").read_text()) not in [child.pid for child in psutil.Process().children()]


@pytest.mark.parametrize(
    ("target", "said"),
    [({"command": "./missing --fast"}, "cannot start ./missing:"), ({"command": "x", "timout": 1}, "lamb-eval.yaml:4")],
)
def test_a_program_that_is_badly_described_stops_the_run(project, ask, target, said):
    project.write("lamb-eval.yaml", {"targets": {"mine": target}})
    run = ask("--lamb-target=command:mine")
    assert run.code == 4
    assert said in run.output


@pytest.mark.parametrize("judge", ["openai_compatible", "litellm"])
def test_a_private_authority_is_trusted_once_it_is_named(project, monkeypatch, judge):
    authority, tls = trustme.CA(), ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    authority.issue_cert("127.0.0.1").configure_cert(tls)
    authority.cert_pem.write_to_path(project.path / "school.pem")
    monkeypatch.delenv("SSL_CERT_FILE", raising=False)
    with LoopbackServer(
        lambda request: completion('{"tutor_tone": {"reason": "Kind.", "score": 2}}', "m"), tls
    ) as server:
        project.setenv(dict.fromkeys(("TARGET_API_BASE_URL", "JUDGE_API_BASE_URL", "OPENAI_API_BASE"), server.url))
        project.setenv({"JUDGE_API_PROVIDER": judge, "OPENAI_API_KEY": SECRET})
        options = ["--lamb-target=openai:m", "--lamb-judges=api", "--lamb-judge-model=openai/m", "--lamb-trust-judge"]
        options += [project.dataset([{"input": "Hi"}]), "--lamb-metrics=tutor_tone"]
        refused = project.run_apart(*options)
        assert "SSL_CERT_FILE in .env" in " ".join(f"{refused.stdout} {refused.stderr}".split())
        project.write(".env", "SSL_CERT_FILE=school.pem")
        project.run_apart(*options).assert_outcomes(passed=1)


def test_a_lamb_without_the_bypass_stops_the_run_and_names_the_version(lamb, ask):
    lamb.fail(server_error("create() got an unexpected keyword argument 'debug_bypass'"), times=9, on="bypass")
    run = ask(cases=["a", "b"])
    assert (run.code, lamb.chats) == (4, [])
    assert "v0.6" in run.output


def test_an_answer_that_validates_can_be_scored(ask):
    assert ask(cases=[{"input": "Hi", "actual_output": "x" * 1_020_000}]).first.error is None


@pytest.mark.parametrize("workers", ["0", "1"])
def test_debug_shows_each_try_without_secrets(project, server, workers):
    replies = iter([(503, {"error": f"busy, {SECRET}"}), completion("Try it.")])
    server.handle = lambda request: next(replies)
    project.setenv({"TARGET_API_BASE_URL": f"{server.url}?key={SECRET}"})
    project.dataset([{"id": "one", "input": "Hi", "rules": {"max_words": 9}}])
    options = "-d", "cases.yaml", "--target=openai:m", "--judges=none", "--metrics=rules", "--debug"
    result = project.pytester.run(sys.executable, "-m", "pytest_lamb_eval", "run", *options, "-n", workers)
    result.stderr.fnmatch_lines(["*POST *: HTTP 503 in * ms", "*openai:m on one*try 1*busy*", "*try 2*done"])
    assert (result.ret, SECRET in f"{result.stdout}{result.stderr}") == (0, False)
