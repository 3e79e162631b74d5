"""A key reaches the tutor and nothing else, wherever a target's settings put it."""

import json
import sys

import pytest

from tests.support.loopback import LoopbackServer

KEY = "7hushQ4x9TbW2mZk"
OPTIONS = "--lamb-suite=pr", "--lamb-judges=none", "--lamb-metrics=rules"
CASES = [{"input": text, "rules": {"max_words": 99}} for text in ("Hi", "refuse")]
ASKS = {"q": "{{prompt}}"}


@pytest.fixture
def server():
    def handle(request):
        sent.append(f"{request.path} {request.body}")
        return (400, {"error": sent[-1]}) if request.body["q"] == "refuse" else (200, {"text": "Try it."})

    sent = []
    with LoopbackServer(handle) as server:
        server.sent = sent
        yield server


def run(project, target, *options, cases=CASES):
    target = target if "command" in target else {"body": ASKS, "answer": "text", **target}
    project.write("lamb-eval.yaml", {"targets": {"course": target}})
    kind = "command" if "command" in target else "http"
    return project.run(project.dataset(cases), f"--lamb-target={kind}:course", *OPTIONS, *options)


def leaks(project, result):
    files = [path for path in project.path.rglob("*") if path.is_file() and path.name not in (".env", "lamb-eval.yaml")]
    output = {path.name: path.name.encode() + path.read_bytes() for path in files} | {
        "terminal": result.stdout.str().encode()
    }
    return [name for name, content in output.items() if b"hush" in content]


@pytest.mark.parametrize(
    ("path", "body", "key", "workers"),
    [
        ("/hook/${TUTOR_API_KEY}/ask", ASKS, KEY, "0"),
        ("/hook/${TUTOR_API_KEY}/ask", ASKS, "hush", "1"),
        (f"/hook/{KEY}/ask", ASKS, KEY, "1"),
        (f"/bot12:{KEY}", ASKS, KEY, "0"),
        ("/bot${MYK}/ask", ASKS, KEY, "1"),
        ("/ask", ASKS | {"api_key": "${MYK}"}, "hush", "1"),
        ("/ask", ASKS | {"who": "${MYK}"}, KEY, "0"),
        ("/ask", ASKS | {"auth": {"accessToken": "hush"}}, "hush", "0"),
        ("/ask", json.dumps(ASKS | {"password": "hush"}), "hush", "0"),
    ],
)
def test_a_key_in_a_request_is_sent_and_not_kept(project, server, path, body, key, workers):
    project.write(".env", f"TUTOR_API_KEY={key}" if "TUTOR" in path else "")
    project.setenv({"MYK": key})
    logging = "--log-file=run.log", "--log-level=DEBUG"
    result = run(project, {"url": server.url + path, "body": body}, "-n", workers, *logging)
    assert [key in sent for sent in server.sent] == [True, True]
    assert "HTTP 400" in (project.path / "run.log").read_text()
    assert leaks(project, result) == []


@pytest.mark.parametrize(
    "words", [["--api-key", "${MYK}"], ["--token=hush"], ["-H", "Authorization: Bearer hush"], ["ask --password hush"]]
)
def test_a_key_in_a_command_is_not_kept(project, words):
    project.setenv({"MYK": "hush"})
    result = run(project, {"command": [sys.executable, "-c", "import sys; sys.exit(str(sys.argv))", *words]})
    assert "[redacted]" in project.report()["responses"][0]["error"]
    assert leaks(project, result) == []


def test_a_new_key_leaves_the_target_and_its_baseline_the_same(project, server):
    target, seen = {"url": server.url + "/${TUTOR_API_KEY}/ask", "body": ASKS | {"token": "${TUTOR_API_KEY}"}}, []
    for key in (KEY, "hush-2"):
        project.write(".env", f"TUTOR_API_KEY={key}")
        result = run(project, target, cases=CASES[:1])
        assert (result.ret, leaks(project, result)) == (0, [])
        seen.append(project.report()["run"]["target"])
    assert seen[0] == seen[1]
    assert len(list((project.path / "baselines").iterdir())) == 1


def test_what_is_no_secret_stays_in_the_name_and_the_settings(project, server):
    project.write(".env", "OLLAMA_API_KEY=ollama\nBOT_ID=65f1c2ab90de34567812abcd\nMODEL=gpt-4o-mini-2024-07-18")
    body = ASKS | {"input_key": "question", "max_tokens": "1000", "token": "{{conversation_id}}"}
    run(project, {"url": server.url + "/ollama/${BOT_ID}/${MODEL}", "body": body}, cases=CASES[:1])
    report = project.report()
    address = f"{server.url}/ollama/65f1c2ab90de34567812abcd/gpt-4o-mini-2024-07-18"
    assert report["run"]["target"]["name"] == f"http:course at {address}"
    assert report["provenance"]["settings"]["targets"]["course"]["body"] == body
