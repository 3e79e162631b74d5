"""`lamb-eval try`, against the LAMB double and other targets."""

import copy
import json
import signal
import subprocess
import sys
import threading

import pytest

from pytest_lamb_eval.cli import cost, main
from pytest_lamb_eval.store.snapshots import Snapshots
from tests.support import case_writer
from tests.support.judge_server import KEY, JudgeServer, Reply
from tests.support.lamb_server import replies
from tests.support.web_app import WebApp
from tests.trying.conftest import CAREFUL


@pytest.fixture
def cli(capsys):
    def run(*words):
        code = main(list(words))
        return code, " ".join("".join(capsys.readouterr()).split())

    return run


def alive(lamb):
    return [number for number, record in lamb.assistants.items() if record["owner"] == lamb.email]


def stored(project):
    return Snapshots(project.path / "snapshots").entries()


def test_each_variant_is_a_run_on_a_copy_and_none_counts_for_todays_tutor(project, lamb, homework, cli):
    before = copy.deepcopy(lamb.assistants[1])
    gates = "--baseline=accepted", "--min-pass-rate=0.9"
    code, said = cli("try", homework, *gates, "--model=llama3.1", "--top-k=3", "--prompt=careful.txt")

    assert code == 0, said
    assert "Choose B (the new prompt). With B (the new prompt), 0 of 8 answers fell short, against 8 of 8" in said
    assert all(words in said for words in ("LAMB keeps a deleted assistant's record", "“System Prompt”"))
    assert (lamb.assistants[1], alive(lamb), list(project.path.glob(".lamb-eval-copies/*.json"))) == (before, [1], [])
    assert [
        (a["system_prompt"] == CAREFUL, json.loads(a["metadata"])["connector"], a["RAG_Top_k"], a["published"])
        for a in list(lamb.assistants.values())[1:]
    ] == [(True, "openai", 2, False), (False, "ollama", 2, False), (False, "openai", 3, False)]

    today, *variants = stored(project)
    assert [each.passed for each in (today, *variants)] == [False, True, False, False]
    assert today.target not in {each.target for each in variants}
    assert (
        project.report()["run"]["id"] == Snapshots(project.path / "snapshots").load_run("latest").run.id == today.run_id
    )
    assert "variant, which was only tried" in cli("accept", variants[0].run_id)[1]
    assert not (project.path / "baselines").exists()
    assert cli("verify", variants[0].run_id)[0] == 0
    compared = cli("compare", *(each.run_id for each in (today, *variants)))[1]
    changes = (f"+ {CAREFUL}", "Model: from gpt-4o-mini to llama3.1.", "Top-k: from 2 to 3.", "2_maths_tutor")
    assert all(words in compared for words in changes)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ([], "name something to try"),
        (["--prompt=Be kind."], "there is no file"),
        (["--top-k=0"], "1 or more"),
        (["--prompt=careful.txt", "--model=gpt-4"], "unknown model 'gpt-4'; did you mean 'gpt-4o'"),
        (["--assistant-id=2", "--top-k=5"], "searches no knowledge base"),
        (["--against=9"], "assistant 9 does not exist"),
        (["--target=control", "--prompt=careful.txt"], "control is not handed a system prompt"),
        (["--target=python:tutor:plain", "--prompt=careful.txt"], "is not handed a system prompt"),
        (["--target=python:tutor:plain", "--model=large"], "only lamb and openai: targets"),
        (["--target=control", "--top-k=5"], "only a LAMB assistant's"),
    ],
)
def test_what_cannot_be_tried_is_refused_at_no_cost(project, lamb, homework, cli, options, cause):
    lamb.add_assistant("plain", rag="no_rag")
    project.write("tutor.py", "def plain(input):\n    raise SystemExit")
    code, said = cli("try", homework, "--assistant-id=1", *options)
    assert (code, cause in said, lamb.chats, len(lamb.assistants), stored(project)) == (2, True, [], 2, []), said


def test_a_prompt_a_model_and_another_version_of_an_application(project, homework, cli):
    project.write("new/tutor.py", "def answer(input):\n    return 'What have you tried?'")
    project.write("tutor.py", "def answer(input, system_prompt):\n    return system_prompt or 'It is 7/12.'")
    said = cli(
        "try", homework, "--target=python:tutor:answer", "--prompt=careful.txt", "--against=python:new::tutor:answer"
    )[1]
    assert [each.answers.fell_short for each in stored(project)] == [8, 0, 0]
    assert "These cases cannot tell it from B" in said
    with JudgeServer() as server:
        server.script = lambda request: "It is 7/12." if request.body["model"] == "small" else "What have you tried?"
        project.setenv({"TARGET_API_BASE_URL": server.url, "TARGET_API_KEY": KEY})
        said = cli("try", homework, "--target=openai:small", "--model=large", "--prompt=careful.txt", "--together")[1]
    assert "Choose B (the new prompt, model large)." in said
    assert server.requests[-1].body["messages"][0] == {"role": "system", "content": CAREFUL}


def test_a_secret_in_a_prompt_is_not_stored(project, lamb, homework, cli):
    project.write("careful.txt", f"{CAREFUL} The token is {lamb.token}.")
    assert cli("try", homework, "--max-cases=1", "--prompt=careful.txt")[0] == 0
    written = [path for folder in ("snapshots", "reports") for path in (project.path / folder).rglob("*.*")]
    assert [path for path in written if path.is_file() and lamb.token.encode() in path.read_bytes()] == []


def test_an_outage_chooses_nobody_and_only_what_is_missing_is_asked_again(project, lamb, homework, cli):
    usual = lamb.answer
    lamb.add_assistant("other", system_prompt=CAREFUL)
    lamb.answer = lambda m: replies.server_error("[AuthenticationError] no") if len(lamb.chats) > 12 else usual(m)
    options = "try", homework, "--assistant-id=1", "--against=other", "--case-concurrency=1"
    code, said = cli(*options)
    assert (code, "No choice yet" in said, "4 cases of 8 got no answer" in said) == (1, True, True), said

    lamb.answer = usual
    lamb.chats.clear()
    code, said = cli(*options)
    assert (code, "Choose B" in said, [chat.assistant for chat in lamb.chats]) == (0, True, [2] * 4), said
    today, stopped, finished = (each.run_id for each in stored(project))
    with WebApp(project.path) as app:
        assert app.get("/api/choice", params={"run": [stopped, today]}).json()["chosen"] == finished


def test_the_cases_are_those_of_check_and_one_cap_is_for_everything(project, lamb, homework, cli):
    with JudgeServer() as judge:
        writing = ("Drafts", "Reviews", "Coverages", "Translations")
        judge.script = lambda asked: case_writer.reply(asked.name, asked.text) if asked.name in writing else None
        project.setenv(judge.env)
        options = "try", "--documents=sample", "--cases=4", "--metrics=correctness.custom", *judge.options
        assert (cli(*options, "--model=unlisted")[0], judge.requests) == (2, [])

        options += ("--prompt=careful.txt", "--model=gpt-4o", "--max-cases=6")
        assert cli(*options, "--max-judge-calls=12")[0] == 1
        assert (len(judge.requests), alive(lamb)) == (12, [1])
        assert cli(*options)[0] == 0
    runs = [Snapshots(project.path / "snapshots").load_run(each.run_id) for each in stored(project)]
    assert list(runs[-1].provenance.datasets) == ["datasets/assistant-1.yaml", "gold/en/safety_abstention.yaml"]
    assert (runs[-1].usage.judge_calls, len(lamb.chats)) == (0, 3 * len(runs[-1].responses))


@pytest.mark.parametrize("in_config", [False, True])
def test_the_most_cost_is_for_all_tutors_together(project, lamb, homework, cli, in_config):
    evaluation = {"judge_price": {"prompt": 0, "completion": 100}, "judge_max_tokens": 1000}  # $0.10 a call
    project.write("lamb-eval.yaml", {"evaluation": evaluation | ({"max_cost": 1.25} if in_config else {})})
    options = "--prompt=careful.txt", "--model=gpt-4o", "--metrics=correctness.custom", "--no-cache"
    with JudgeServer() as judge:
        judge.script = lambda request: Reply(usage={"completion_tokens": 1000})
        project.setenv(judge.env)
        code, said = cli("try", homework, *options, *judge.options, *([] if in_config else ["--max-cost=1.25"]))
    assert (code, len(judge.requests), alive(lamb)) == (1, 12, [1])
    assert "Stopped before tutor 3: max-cost" in said


def test_the_cost_is_that_of_the_cases_that_it_would_ask(project, lamb, homework, cli, monkeypatch):
    monkeypatch.setattr(cost, "at_terminal", lambda: True)
    monkeypatch.setattr("builtins.input", lambda _: "n")
    code, said = cli("try", "datasets/sums.yaml", "--prompt=careful.txt")
    assert (code, said.startswith("Expect 8 or more questions"), lamb.chats) == (1, True, [])


class Held:
    """A `try` in another process, which LAMB keeps waiting once it has handled a request for this path."""

    def __init__(self, lamb, homework, path):
        arrived, self.release, handle = threading.Event(), threading.Event(), lamb.handle

        def held(request):
            reply = handle(request)
            if path in request.path:
                arrived.set()
                self.release.wait(60)
            return reply

        lamb.handle = held
        words = [sys.executable, "-m", "pytest_lamb_eval", "try", homework, "--prompt=careful.txt", "--top-k=3"]
        self.process = subprocess.Popen(words, stdout=subprocess.DEVNULL)
        assert arrived.wait(120)

    def end(self, how):
        self.process.send_signal(how)
        self.release.set()
        return self.process.wait(120)


def test_a_copy_in_use_is_left_alone_and_ctrl_c_deletes_it(project, lamb, homework, cli):
    trying = Held(lamb, homework, "/assistant/2/chat")
    assert ("lamb_eval_try" in cli("assistant", "list")[1], alive(lamb)) == (False, [1, 2])
    assert (trying.end(signal.SIGINT), alive(lamb), len(lamb.assistants)) == (1, [1], 2)

    # The stopped variant is finished by its id, on a new copy, and `try` then needs only the last one.
    assert (cli("run", f"--resume={stored(project)[-1].run_id}")[0], alive(lamb)) == (0, [1])
    code, said = cli("try", homework, "--prompt=careful.txt", "--top-k=3")
    assert (code, said.count("has it already"), len(lamb.chats), alive(lamb)) == (0, 2, 24, [1])


def test_after_a_crash_the_next_command_deletes_that_copy_and_no_other(project, lamb, homework, cli):
    Held(lamb, homework, "create_assistant").end(signal.SIGKILL)
    (entry,) = project.path.glob(".lamb-eval-copies/*.json")
    journalled = json.loads(entry.read_bytes())
    assert (journalled["format"], journalled["number"]) == ("lamb-eval-copy/1", None)
    namesake = lamb.add_assistant("hers")
    lamb.assistants[namesake]["name"] = lamb.assistants[2]["name"]

    for elsewhere in ({"server": "http://lamb.invalid"}, {"account": "colleague@example.org"}):
        entry.write_text(json.dumps(journalled | elsewhere))
        assert "Not deleted yet" in cli("snapshot", "list")[1]
    entry.write_text(json.dumps(journalled | {"number": namesake}))  # as on a server that was set up afresh
    assert (cli("snapshot", "list")[0], alive(lamb)) == (0, [1, 2, namesake])

    entry.write_text(json.dumps(journalled))
    assert "Deleted the copy lamb_assistant.2" in cli("snapshot", "list")[1]
    assert (alive(lamb), entry.exists()) == ([1, namesake], False)
