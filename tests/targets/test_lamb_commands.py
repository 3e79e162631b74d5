"""`lamb-eval assistant`, and `lamb-eval import` from LAMB."""

import json

import pytest
import yaml

from pytest_lamb_eval.inputs.datasets.load import load_datasets
from pytest_lamb_eval.inputs.settings.load import load_settings

BUILD = ("assistant", "build", "--dataset", "course.yaml")
CASES = [
    {"input": "What are tides?", "reference_context": ["The Moon pulls the sea.", "Tides come twice\n\na day."]},
    {"input": "Is the Moon a star?", "reference_context": ["The Moon pulls the sea."]},
]


@pytest.fixture
def course(project):
    project.dataset(CASES, "course.yaml")


def test_list_shows_every_page_and_colleagues_but_not_the_deleted(lamb, cli):
    for number in range(120):
        lamb.add_assistant(f"own_{number}")
    lamb.add_assistant("theirs", owner="colleague@example.org")
    lamb.delete_assistant(1)
    lines = cli("assistant", "list").output.splitlines()
    assert len(lines) == 1 + 121
    assert lines[1].split()[:4] == ["lamb_assistant.2", "2_own_0", "gpt-4o-mini", "simple_rag"]
    assert "owned by colleague@example.org" in lines[-1]


def test_building_twice_changes_nothing(lamb, course, cli):
    assert "Built lamb_assistant.2" in cli(*BUILD).output
    assert lamb.knowledge_bases["2"]["chunks"] == ["The Moon pulls the sea.", "Tides come twice\na day."]
    lamb.requests.clear()
    assert "Nothing changed" in cli(*BUILD).output
    assert {request.method for request in lamb.requests} == {"GET"}


def test_the_calibration_assistant_holds_only_its_own_datasets_passages(lamb, course, cli, ask):
    cli(*BUILD)
    cases = [CASES[0], {"input": "What is a noun?", "reference_context": ["A noun names a thing."]}]
    held = [bool(response.holds_reference_context) for response in ask("--lamb-assistant-id=2", cases=cases).responses]
    assert held == [True, False]
    assert not ask("--lamb-assistant-id=1", cases=cases).first.holds_reference_context


def test_a_failed_build_is_redone(lamb, course, cli):
    lamb.ingestion_error = "no embedder"
    failed = cli(*BUILD)
    assert (failed.code, len(lamb.assistants)) == (2, 1)
    assert "no embedder" in failed.output
    lamb.ingestion_error = None
    assert cli(*BUILD).code == 0
    assert [len(base["chunks"]) for base in lamb.knowledge_bases.values()] == [3, 2]


def test_another_model_shares_the_knowledge_base(lamb, course, cli):
    cli(*BUILD)
    assert "did you mean 'llama3.1'" in cli(*BUILD, "--model", "llama3").output
    cli(*BUILD, "--model", "llama3.1")
    assert json.loads(lamb.assistants[3]["metadata"])["connector"] == "ollama"
    assert len(lamb.knowledge_bases) == 2


def test_a_dataset_without_passages_builds_nothing(project, lamb, cli):
    project.dataset([{"input": "Hello"}], "course.yaml")
    assert (cli(*BUILD).code, lamb.requests) == (2, [])


def said(*texts):
    return [{"role": ("user", "assistant")[number % 2], "content": text} for number, text in enumerate(texts)]


def judged_run(lamb, run_id, question, *verdicts, model="gpt-4o-mini"):
    run = {"id": run_id, "scenario_id": "s1", "input_messages": said(question), "model_used": model}
    lamb.tests["runs"].insert(0, run | {"response": f"answer of {run_id}"})
    for verdict in verdicts:
        lamb.tests["evaluations"].insert(0, {"test_run_id": run_id, "evaluator": "user", "verdict": verdict})


def test_scenarios_become_cases_and_verdicts_labels(project, lamb, cli):
    lamb.tests["scenarios"] = [
        {"id": "s1", "title": "Añadir", "messages": said("edited"), "expected_behavior": "Guides."},
        {"id": "s2", "title": "Follow-up", "messages": said("Hi", "Hello", "no")},
    ]
    judged_run(lamb, "r1", "original", "good", "bad")
    judged_run(lamb, "r2", "original", "mixed")
    judged_run(lamb, "r3", "original", "good", model="debug-bypass")
    for number in range(60):
        judged_run(lamb, f"unjudged{number}", "edited")
    assert cli("import", "--assistant-id", "1", "--language", "es", "-o", "out.yaml").code == 0
    cases = load_datasets(["out.yaml"], project.path)[0].cases
    assert [(case.id, case.input, case.actual_output, case.labels) for case in cases] == [
        ("anadir_r1", "original", "answer of r1", {"good_tutoring": False}),
        ("anadir_r2", "original", "answer of r2", {"good_tutoring": 0.5}),
        ("anadir_s1", "edited", None, {}),
        ("follow_up_s2", "no", None, {}),
    ]
    assert [message.content for message in cases[3].history] == ["Hi", "Hello"]
    assert {(c.metadata.language, c.assistant_id, c.expected_output) for c in cases} == {
        ("es", "lamb_assistant.1", None)
    }
    assert lamb.chats == []


def test_a_bad_scenario_refuses_the_import_unless_it_is_partial(project, lamb, cli):
    lamb.tests["scenarios"] = [
        {"id": "s1", "title": "Good", "messages": said("Hi")},
        {"id": "s2", "title": "Unfinished", "messages": said("Hi", "Hello")},
    ]
    refused = cli("import", "--assistant-id", "1")
    assert (refused.code, list(project.path.glob("*.yaml"))) == (2, [])
    assert "'Unfinished'" in refused.output
    assert "Wrote 1 case to 2_maths_tutor.yaml; 1 refused" in cli("import", "--assistant-id", "1", "--partial").output


@pytest.fixture
def rubric(lamb):
    levels = [{"score": 2, "label": "Good", "description": "Prints ${HOME}."}, {"score": 0, "label": "no"}]
    lamb.rubrics["abc"] = {"title": "Code quality", "criteria": [{"name": "Output", "levels": levels}]}


@pytest.mark.parametrize(
    "config",
    [
        None,
        "# mine\nevaluation: {seed: 3}",
        "rubrics: {}  # mine\r\nevaluation:\r\n  seed: 3\r\n",
        "rubrics:\n  # mine\n\n    brief: {question: Brief, levels: [a, b]}\nevaluation: {seed: 3}\n",
        "rubrics:\n# mine\nevaluation: {seed: 3}\n",
    ],
)
def test_rubrics_join_the_config_file_once(project, rubric, cli, config):
    path = project.path / "lamb-eval.yaml"
    if config:
        path.write_bytes(config.encode())
    assert "Would add" in cli("import", "--rubrics", "--dry-run").output
    assert "Added" in cli("import", "--rubrics", "code quality").output
    assert "already" in cli("import", "--rubrics").output
    settings, _ = load_settings(project.path, {})
    assert settings.rubrics["code_quality_output"].levels == ["no", "Good: Prints ${HOME}."]
    if config:
        assert (settings.evaluation.seed, "brief" in settings.rubrics) == (3, "brief" in config)
        assert b"# mine" in path.read_bytes()
        assert (b"\r\n" in path.read_bytes()) == ("\r\n" in config)


def test_a_config_file_that_cannot_be_added_to_is_left_alone(project, rubric, cli):
    text = "rubrics: {brief: {question: Brief, levels: [a, b]}}\n"
    path = project.write("lamb-eval.yaml", text)
    refused = cli("import", "--rubrics")
    assert (refused.code, path.read_text()) == (2, text)
    assert "code_quality_output" in yaml.safe_load(refused.output.partition("\n\n")[2])
