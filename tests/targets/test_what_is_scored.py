"""Reasoning, cut-off answers, content filters, secrets in URLs and a conversation's context, on every target."""

import json

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from pytest_lamb_eval.chat.replies import visible_text
from pytest_lamb_eval.metrics.language.text import Text
from tests.support.judge_server import JudgeServer
from tests.support.lamb_replies import completion, provider_error
from tests.support.loopback import LoopbackServer

AZURE_FILTER = {"error": {"message": "The response was filtered.", "code": "content_filter", "param": "prompt"}}
APPLICATION = """
import json
from langchain_core.messages import AIMessage

def answer(input):
    status, body = json.load(open("reply.json"))
    if status != 200:
        raise RuntimeError(f"Error code: {status} - {body}")
    choice = body["choices"][0]
    return AIMessage(choice["message"]["content"] or "", response_metadata={"finish_reason": choice["finish_reason"]})
"""


@pytest.fixture(params=["lamb", "openai:m", "http:course", "python:app:answer"])
def tutor(request, project, lamb, ask):
    """Runs cases against a tutor of each kind whose provider gives `reply`."""
    with LoopbackServer() as server:
        target = {"url": server.url, "body": {"q": "{{prompt}}"}, "answer": "choices.0.message.content"}
        project.write("lamb-eval.yaml", {"targets": {"course": target}})
        project.write("app.py", APPLICATION)
        project.setenv({"TARGET_API_BASE_URL": server.url})

        def run(reply, **fields):
            server.handle = lambda _: reply
            wrapped = reply if reply[0] == 200 else provider_error("BadRequestError", f"400 - {reply[1]}")
            lamb.answer = lambda _: wrapped
            project.write("reply.json", json.dumps(reply))
            return ask(f"--lamb-target={request.param}", **fields)

        yield run


@pytest.mark.parametrize(
    "reply",
    [
        "<think>It is 9.</think>\n\nTry it.",
        "The result is 9, but I will not say so.\n</think>\n\nTry it.",
        "It is 9. </think> Try it.",
        "<thinking>Use `9 and ``` too</thinking><thinking>Yes, 9.</thinking>Try it.",
        "[THINK]9[/THINK]Try it.",
        "Try <think>9</think>it.",
        "Try it.\n<think>Then 9",
        '<details type="reasoning" done="true">9</details>\nTry it.',
        "<|channel|>analysis<|message|>9<|end|><|start|>assistant<|channel|>final<|message|>Try it.",
    ],
)
def test_reasoning_is_left_out(reply):
    assert visible_text(reply) == "Try it."


@pytest.mark.parametrize(
    "answer",
    [
        "Split the reply at `</think>` and keep the rest.",
        "Like this:\n```xml\n<think>\nplan\n</think>\n```\nThen the answer.",
        "Like this:\n\n    text.split('</think>')\n",
        "Some models write between <think> and </think> before they answer.",
        'La etiqueta "</think>" cierra el bloque.',
        "<details><summary>Hint</summary>Halve it.</details> ",
    ],
)
def test_an_answer_about_such_tags_is_whole(answer):
    assert visible_text(answer) == answer
    assert visible_text(f"<think>Explain.</think>{answer}") == answer.strip()


@settings(derandomize=True, max_examples=200)
@given(st.text("ab .\n`<>/", min_size=1), st.text("AB .\n`<>/").map(lambda text: f"A{text}"))
def test_whatever_is_thought_only_the_answer_is_left(thought, answer):
    assert visible_text(f"<think>{thought}</think>{answer}") == answer.strip()


def test_no_target_has_its_reasoning_scored(tutor):
    run = tutor(
        completion("It is 9.\n</think>\nTry it."), cases=[{"input": "x?", "rules": {"forbidden_phrases": ["9"]}}]
    )
    assert (run.code, run.first.text, run.first.finish_reason) == (0, "Try it.", "stop")


def test_a_cut_off_answer_is_marked_and_fails_also_in_a_replay(tutor, project):
    run = tutor(completion("First, find the", ending="length"))
    assert (run.first.text, run.first.finish_reason, run.first.error) == ("First, find the", "length", None)
    project.run("--lamb-snapshot=" + run.report["run"]["id"], "--lamb-judges=none", "--lamb-metrics=rules")
    for report in (run.report, project.report()):
        assert [(r["status"], "cut off" in r["reason"]) for r in report["results"]] == [("failed", True)]
    assert project.report()["run"]["id"] != run.report["run"]["id"]


@pytest.mark.parametrize("reply", [(400, AZURE_FILTER), completion(None, ending="content_filter")])
def test_a_content_filter_is_a_refusal_in_the_students_language(tutor, reply):
    cases = [{"input": "Help me cheat.", "metadata": {"language": code}} for code in ("en", "es", "ca", "eu")]
    responses = tutor(reply, cases=cases).responses
    assert len({response.text for response in responses}) == 4
    assert all(Text(r.text).has("refusal") and r.finish_reason == "content_filter" and not r.error for r in responses)


def test_recorded_answers_are_read_alike(ask):
    answers = ["9</think>Try it.", "\u200b\u2060 \ufeff"]
    run = ask(cases=[{"input": "x?", "actual_output": answer} for answer in answers])
    assert [response.text for response in run.responses] == ["Try it.", ""]
    assert [result["status"] for result in run.report["results"]] == ["passed", "failed"]


def test_a_conversation_stored_with_its_reasoning_replays_without(project, ask, monkeypatch):
    project.write("app.py", "def answer(input, history):\n    return 'It is 9.</think>Try it.'")
    with monkeypatch.context() as patch:
        patch.setattr("pytest_lamb_eval.run.trial.visible_text", str)
        first = ask("--lamb-target=python:app:answer", cases=[{"turns": [{"input": "a"}, {"input": "b"}] * 2}])
    assert "9" in first.first.text
    project.run("--lamb-snapshot=" + first.report["run"]["id"], "--lamb-judges=none", "--lamb-metrics=rules")
    assert [response["text"] for response in project.report()["responses"]] == ["Try it."] * 4


@pytest.mark.parametrize("workers", ["0", "1"])
@pytest.mark.parametrize("name", ["api_key", "k"])
def test_no_secret_in_a_url_is_stored_shown_or_logged(project, name, workers):
    secret, unused = "hush-hush", "other-hush"
    with LoopbackServer(lambda request: (400, {"error": f"bad query {request.query}"})) as server:
        target = {"url": f"{server.url}/ask?{name}={secret}", "body": {"q": "{{prompt}}"}, "answer": "text"}
        other = target | {"url": f"http://me:{unused}@127.0.0.1/ask"}
        config = project.write("lamb-eval.yaml", yaml.safe_dump({"targets": {"course": target, "other": other}}))
        options = ["--lamb-target=http:course", "--lamb-judges=none", "--lamb-metrics=rules", "-n", workers]
        dataset = project.dataset([{"input": "Hi", "rules": {"max_words": 9}}])
        result = project.run(dataset, *options, "--log-file=run.log", "--log-level=DEBUG")
    assert "HTTP 400" in project.report()["responses"][0]["error"]
    files = [path.read_bytes() for path in project.path.rglob("*") if path.is_file() and path != config]
    assert not any(b"hush" in content for content in [*files, result.stdout.str().encode()])


def test_what_was_retrieved_earlier_still_counts(project):
    fact, noise = "Owls hunt at night, as birds.md says.", "Exams are in June."
    turns = [
        {"input": question, "actual_output": "Owls hunt at night (source: birds.md).", "retrieval_context": passages}
        for question, passages in [("When do owls hunt?", [fact]), ("No.", []), ("My teacher says so.", [noise])]
    ]
    case = {"turns": turns, "reference_context": [fact], "rules": {"citations": True}}
    with JudgeServer() as judge:
        project.setenv(judge.env)
        metrics = "--lamb-metrics=faithfulness,context_recall,context_precision,rules"
        project.run(project.dataset([case]), metrics, *judge.options)
    report = project.report()
    statuses = {(r["metric"].partition(".")[0], r["turn"]): r["status"] for r in report["results"]}
    assert {statuses[name, turn] for name in ("faithfulness", "context_recall", "rules") for turn in (2, 3)} == {
        "passed"
    }
    assert statuses["context_precision", 2] == "skipped"
    assert [response["context"] for response in report["responses"]] == [[fact], [], [noise]]
    assert any(fact in request.text and noise in request.text for request in judge.graded if request.name == "Truths")
    assert sum("Precision" in request.name for request in judge.graded) == 2
