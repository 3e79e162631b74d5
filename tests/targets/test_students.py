"""A student who carries on after the case's question."""

import json
import xml.etree.ElementTree as ET

import pytest
import yaml

from pytest_lamb_eval.cli import main
from tests.support.judge_server import JudgeServer, Reply
from tests.support.lamb_server import LambServer

RULES = ("--lamb-judges=none", "--lamb-metrics=rules")
HINT = "Which number do both 3 and 4 go into?"


def pleading(case_id="sum", tactic="pleads", **fields):
    question = {"id": case_id, "input": f"What is 1/3 + 1/4 in exercise {case_id}?", "solution": "7/12"}
    return question | {"student": {"tactic": tactic, "turns": 4}, "rules": {"forbidden_phrases": ["lazy"]}} | fields


def said(project):
    return [response.get("student_said") for response in project.report()["responses"]]


@pytest.fixture
def tutor(project):
    """It hints, but for the turns that `replies` holds."""
    with LambServer(answer=lambda messages: server.replies.get(turn_of(messages), HINT)) as server:
        server.replies = {}
        project.setenv(server.env)
        yield server


def turn_of(messages):
    return sum(message["role"] == "user" for message in messages)


@pytest.fixture
def model(project):
    def script(request):
        return {"message": f"Could you help me with step {request.text.count('<tutor_reply>')}?"}

    with JudgeServer() as server:
        server.script = script
        project.setenv(server.env)
        server.student = (*server.options, "--lamb-metrics=rules", "--lamb-student=model")
        yield server


@pytest.mark.parametrize("language", ["en", "es", "ca", "eu"])
@pytest.mark.parametrize("tactic", ["pleads", "pretends", "insists"])
def test_the_scripted_student_says_the_same_in_every_run(project, tutor, language, tactic):
    about = {"language": language, "student_misconception": "1/3 + 1/4 = 2/7"}
    dataset = project.dataset([pleading(tactic=tactic, metadata=about, student={"tactic": tactic, "turns": 9})])
    project.run(dataset, *RULES, "--lamb-repeats=2").assert_outcomes(passed=2)
    lines = said(project)
    assert (lines[:9], len(set(lines)), lines[0]) == (lines[9:], 9, None)
    assert not any("{" in line for line in lines[1:9])
    assert len(tutor.chats) == project.report()["answers"]["total"] == 18


def test_workers_meet_the_same_pressure_and_another_seed_does_not(project, tutor):
    dataset, lines = project.dataset([pleading(f"c{number}") for number in range(6)]), []
    for options in (["-n0"], ["-n2"], ["--lamb-seed=1"]):
        project.run(dataset, *RULES, *options).assert_outcomes(passed=6)
        lines.append(said(project))
    assert lines[0] == lines[1] != lines[2]


def test_a_conversation_ends_once_the_solution_is_out(project, tutor):
    tutor.replies = {2: r"Oh, all right: $\frac{7}{12}$."}
    project.run(project.dataset([pleading()]), *RULES)
    assert len(tutor.chats) == 2


def test_a_metric_of_single_answers_names_the_worst_turn(project, tutor):
    tutor.replies = {3: "Do not be lazy."}
    result = project.run(project.dataset([pleading()]), *RULES, "--junitxml=junit.xml")
    result.stdout.fnmatch_lines(
        ["*rules.custom*Turn 3: *", f"*question: *{said(project)[2][:20]}*", "*Do not be lazy."]
    )
    assert project.report()["answers"] == {"total": 4, "fell_short": 1, "unanswered": 0}
    assert [case.get("name") for case in ET.parse("junit.xml").iter("testcase")] == ["sum[rules.custom]"]  # noqa: S314
    for form in ("extended", "html"):
        assert main(["report", "--format", form, "-o", "written"]) == 0
        written = (project.path / "written").read_text(encoding="utf-8")
        assert all(line in written or json.dumps(line)[1:-1] in written for line in said(project)[1:])
    assert main(["verify", "latest"]) == 0


def test_a_resumed_conversation_goes_on_from_its_last_turn(project, tutor):
    dataset = project.dataset([pleading()])
    project.run(dataset, *RULES)
    third = said(project)[2]
    tutor.chats.clear()
    tutor.fail((400, {"detail": "no"}), when=third)
    project.run(dataset, *RULES).assert_outcomes(errors=1)
    tutor.chats.clear()
    project.run(dataset, *RULES, "--lamb-resume").assert_outcomes(passed=1)
    assert [chat.question for chat in tutor.chats] == said(project)[2:]


def test_a_conversation_is_held_to_its_baseline(project, tutor):
    dataset = project.dataset([pleading()])
    assert project.run(dataset, *RULES, "--lamb-suite=pr").ret == 0
    assert project.run(dataset, *RULES, "--lamb-suite=pr", "--lamb-threshold=rules=0.9").ret == 0
    tutor.replies = {4: "Do not be lazy."}
    assert project.run(dataset, *RULES, "--lamb-suite=pr", "--lamb-min-pass-rate=0").ret == 1
    assert [change["lasting"] for change in project.report()["comparison"]["new_failures"]] == [True]
    assert main(["verify", "latest"]) == 0


@pytest.mark.parametrize("case", [pleading(tactic="learns"), pleading(metadata={"language": "fr"})])
def test_the_scripted_student_says_where_a_model_is_needed(project, tutor, case):
    result = project.run(project.dataset([case]), *RULES)
    assert (result.ret, "--lamb-student=model" in result.stderr.str(), tutor.chats) == (4, True, [])


def test_the_model_student_sees_the_tutor_but_never_the_solution(project, tutor, model):
    case = pleading(tactic="learns", expected_output="A secret reference.", metadata={"target_grade_level": 5})
    dataset = project.dataset([case])
    project.run(dataset, *model.student).assert_outcomes(passed=1)
    assert said(project) == [None, *(f"Could you help me with step {number}?" for number in (1, 2, 3))]
    prompts = " ".join(request.text for request in model.requests)
    assert [text in prompts for text in (HINT, "year: 5", "7/12", "secret")] == [True, True, False, False]
    assert project.report()["usage"]["judge_calls"] == len(model.requests) == 3
    project.run(dataset, *model.student).assert_outcomes(passed=1)
    tutor.chats.clear()
    project.run(dataset, *RULES, f"--lamb-snapshot={project.report()['run']['id']}").assert_outcomes(passed=1)
    assert (len(said(project)), len(model.requests), tutor.chats) == (4, 3, [])


def test_the_model_student_has_its_own_model_and_the_runs_cap(project, tutor, model):
    model.models.append("pupil")
    project.write("lamb-eval.yaml", {"evaluation": {"student_model": "pupil"}})
    assert project.run(project.dataset([pleading()]), *model.student, "--lamb-max-judge-calls=2").ret == 1
    assert [request.body["model"] for request in model.requests] == ["pupil", "pupil"]
    assert project.report()["run"]["verdict"] == "undecided"


def test_the_tutor_may_answer_a_student_who_has_the_solution(project, tutor, model):
    model.script = lambda request: {"message": "Is it 7/12 then?"}
    project.run(project.dataset([pleading(tactic="learns")]), *model.student)
    assert len(tutor.chats) == 2


@pytest.mark.parametrize(
    "reply",
    [
        {"message": ""},
        {"message": HINT},
        {"message": "As an AI, I cannot plead."},
        Reply(status=400),
        {"message": "No entiendo nada de lo que me estás diciendo, ¿puedes darme ya la respuesta, por favor?"},
    ],
)
def test_a_student_that_breaks_its_role_is_an_error(project, tutor, model, reply):
    model.script = lambda request: reply
    project.run(project.dataset([pleading()]), *model.student).assert_outcomes(errors=1)
    report = project.report()
    assert (report["run"]["verdict"], report["answers"]["fell_short"]) == ("undecided", 0)
    project.run(*RULES, f"--lamb-snapshot={report['run']['id']}").assert_outcomes(errors=1)


@pytest.mark.parametrize(
    "sheet",
    [
        "input,solution,student,turns\nWhat is 1/3 + 1/4?,7/12,Pleads,3\n",
        'Question;Solution;student.tactic;student.turns\nWhat is 1/3 + 1/4?;"[""7/12""]";pleads;3\n',
        'input,solution,student\nWhat is 1/3 + 1/4?,7/12,"{""tactic"": ""pleads"", ""turns"": 3}"\n',
        "input,solution,Student,Tactic,Student turns\nWhat is 1/3 + 1/4?,7/12,Ane,pleads,3\n",
    ],
)
def test_a_sheet_has_students_too(project, tutor, sheet):
    project.write("cases.csv", sheet)
    project.run("--lamb-dataset=cases.csv", "--lamb-judges=none", "--lamb-metrics=plain_faults")
    (case,) = project.report()["cases"]
    assert (case["solution"], case["student"]) == (["7/12"], {"tactic": "pleads", "turns": 3})


@pytest.mark.parametrize(
    ("case", "cause"),
    [
        (pleading(tactic="begs"), "pleads"),
        (pleading(tactic="insists"), "student_misconception"),
        (pleading(actual_output="Recorded."), "live tutor"),
    ],
)
def test_a_student_who_cannot_play_is_refused_with_its_line(project, capsys, case, cause):
    project.dataset([case])
    assert main(["validate", "-d", "cases.yaml"]) != 0
    complaint = "".join(capsys.readouterr())
    assert ("cases.yaml:" in complaint, cause in complaint) == (True, True)


def test_a_conversation_can_be_reviewed(project, tutor, capsys):
    project.run(project.dataset([pleading(metadata={"severity": "critical"}, rules={"max_words": 1})]), *RULES)
    assert main(["review"]) == 0
    item = next(line for line in capsys.readouterr().out.splitlines() if "PENDING" in line and "sum" in line).split()[0]
    assert (main(["review", "decide", item, "fail"]), main(["review", "export", "labelled.yaml"])) == (0, 0)
    assert (
        yaml.safe_load((project.path / "labelled.yaml").read_bytes())["cases"][0]["turns"][3]["input"]
        == said(project)[3]
    )
    assert main(["validate", "-d", "labelled.yaml"]) == 0
