"""`lamb-eval check`, against a scripted model and the LAMB double."""

import sys

import pytest

from pytest_lamb_eval.bundled import SAMPLE_COURSE
from pytest_lamb_eval.cli import cost, main
from tests.support import case_writer
from tests.support.judge_server import JudgeServer
from tests.support.lamb_server import LambServer

WRITING = ("Drafts", "Reviews", "Coverages", "Translations")
QUICK = "--cases=4", "--metrics=correctness.custom"


@pytest.fixture
def model(project):
    with JudgeServer() as server:
        server.script = lambda request: (
            case_writer.reply(request.name, request.text) if request.name in WRITING else None
        )
        project.setenv(server.env)
        yield server


@pytest.fixture
def lamb(project):
    with LambServer() as server:
        project.setenv(server.env)
        server.knowledge_bases["1"]["chunks"] = []
        server.add_file("fractions.md", [(SAMPLE_COURSE / "1-fractions.md").read_text(encoding="utf-8")])
        yield server


def test_from_a_new_project_and_an_assistant_to_an_open_report(project, model, lamb):
    browser = project.write("browser.py", "import sys\nopen('opened', 'w').write(sys.argv[1])")
    project.setenv({"BROWSER": f"{sys.executable} {browser} %s"})
    main(["init"])

    first = project.cli(
        "check", "--assistant-id=1", "--language=en,ca", "--output-formats=json", *QUICK, *model.options
    )

    assert first.ret == 0, first.stderr.str()
    assert (project.path / "opened").read_text() == (project.path / "reports/latest.html").as_uri()
    assert "Expect about" in first.stdout.str()
    report = project.report()
    assert report["run"]["suite"] == "lean"
    assert "is not used" not in first.stdout.str()
    assert {result["item"].partition("::")[0] for result in report["results"]} == {
        "datasets/assistant-1.yaml",
        *(f"gold/{code}/safety_abstention.yaml" for code in ("en", "ca")),
    }


def test_documents_and_a_target_share_one_cap_and_the_cases_are_written_once(project, model):
    project.write("tutor.py", "def answer(input, history):\n    return 'What have you tried so far?'")
    options = "check", "--target=python:tutor:answer", *QUICK, *model.options

    capped = project.cli(*options, "--documents=sample", "--max-judge-calls=9")
    assert (capped.ret, len(model.requests)) == (1, 9), capped.stderr.str()

    model.requests.clear()
    assert project.cli(*options).ret == 0
    assert not any(request.name in WRITING for request in model.requests)


@pytest.mark.parametrize(("answers", "is_written"), [(["n"], False), (["", "no"], True)])
def test_at_a_terminal_each_cost_is_shown_and_can_be_declined(
    project, model, lamb, monkeypatch, capsys, answers, is_written
):
    shown, replies = [], iter(answers)
    monkeypatch.setattr(cost, "at_terminal", lambda: True)
    monkeypatch.setattr("builtins.input", lambda _: shown.append(capsys.readouterr().out) or next(replies))

    assert main(["check", *QUICK, *model.options]) == 1

    assert ["tokens" in text for text in shown] == [True] * len(answers)
    assert ((project.path / "datasets/assistant-1.yaml").exists(), bool(model.requests), lamb.chats) == (
        is_written,
        is_written,
        [],
    )


@pytest.mark.parametrize(
    ("options", "cause"),
    [(["--assistant-id=7", "--documents=sample"], "assistant 7 does not exist"), (["--target=control"], "--documents")],
)
def test_a_wrong_start_costs_nothing(model, lamb, capsys, options, cause):
    assert main(["check", *options, *model.options]) == 2
    assert cause in capsys.readouterr().err
    assert model.requests == []


def test_each_assistant_has_its_own_cases_but_for_a_course_that_was_there(project, model, lamb, capsys):
    assert main(["generate", "--assistant-id=1", "--cases=4", *model.options]) == 0
    lamb.add_assistant("history_tutor")
    project.write("rome.md", "Rome was a republic for almost five centuries before Augustus became its first emperor.")
    model.requests.clear()

    assert main(["check", "--dry-run", "--assistant-id=1", *model.options]) == 0
    assert "cases from course.yaml" in capsys.readouterr().out
    assert main(["check", "--dry-run", "--assistant-id=2", "--documents=rome.md", *model.options]) == 0
    assert "writes in English" in capsys.readouterr().out
    unknown_course = lamb.add_assistant("art_tutor", rag="no_rag", RAG_collections="")
    assert main(["check", f"--assistant-id={unknown_course}", *model.options]) == 2
    assert "name its files with --documents" in capsys.readouterr().err
    assert (model.requests, lamb.chats) == ([], [])


def test_the_cases_of_another_course_are_refused(project, model, lamb, capsys):
    project.write(
        "history.md", "Rome was a republic for almost five centuries before Augustus became its first emperor."
    )
    assert main(["generate", "--documents=sample", "--cases=4", *model.options]) == 0

    model.requests.clear()

    for command in (["check", "--target=control"], ["generate"]):
        assert (main([*command, "--documents=history.md", *model.options]), model.requests) == (2, [])
        assert "quote nothing of the course history" in capsys.readouterr().err
