"""Where answers come from: the target, the dataset, a snapshot or the control."""

import pytest

from tests.support.cases import RULES, TONE, TWO_RUBRICS, answered, questions, verdicts

SHORT = {"rules": {"max_words": 500}}


def test_recorded_answers_stand_until_a_target_is_named(project, lamb):
    dataset = project.dataset([*answered(1), {"id": "new", "input": "And this?", **SHORT}])
    project.run(dataset, *RULES).stdout.fnmatch_lines(["target: *recorded answers (1)*lamb for the other 1"])
    assert len(lamb.chats) == 1
    assert [result["source"] == "dataset" for result in project.report()["results"]] == [True, False]
    project.run(dataset, *RULES, "--lamb-assistant-id=1").stdout.fnmatch_lines(["target: lamb, asked afresh*"])
    assert len(lamb.chats) == 3


def test_each_repeat_is_one_fresh_answer(project, lamb, judge):
    project.run(project.dataset(questions(3)), TWO_RUBRICS, "--lamb-repeats=2").assert_outcomes(passed=12)
    assert len(lamb.chats) == 6


def test_a_conversation_goes_on_with_the_tutors_own_answers_and_ends_at_a_failure(project):
    project.write(
        "conftest.py",
        "import pytest\nfrom pytest_lamb_eval.api import Answer, Target\n"
        "class Counter(Target):\n    name = 'counter'\n"
        "    async def answer(self, question):\n"
        "        assert question.input != 'boom'\n"
        "        return Answer(text='after ' + '/'.join(m.content for m in question.history))\n"
        "@pytest.fixture(scope='session')\ndef lamb_client(): return Counter()\n",
    )
    turns = [{"input": text} for text in ("a", "b", "boom", "d")]
    result = project.run(project.dataset([{"id": "talk", "turns": turns, **SHORT}], type="multi_turn"), *RULES)
    result.assert_outcomes(passed=2, errors=2)
    responses = project.report()["responses"]
    assert responses[1]["text"] == "after a/after "
    assert "earlier turn" in responses[3]["error"]


@pytest.mark.parametrize("workers", ["0", "2"])
def test_a_replay_gives_the_same_results_with_no_dataset_and_no_call(project, lamb, judge, workers):
    project.run(project.dataset(questions(4, bad={1})), TWO_RUBRICS, "--lamb-save-responses")
    first = project.report()
    (project.path / "cases.yaml").unlink()
    for reference in ("v1", first["run"]["id"]):
        project.run(f"--lamb-snapshot={reference}", TWO_RUBRICS, "-n", workers).assert_outcomes(passed=6, failed=2)
        assert verdicts(project.report()) == verdicts(first)
    assert (len(lamb.chats), len(judge.graded)) == (4, 4)


def test_an_edited_question_is_an_error_in_a_replay(project, lamb, judge):
    cases = questions(2)
    project.run(project.dataset(cases), TONE, "--lamb-save-responses")
    cases[1]["input"] = "Another question?"
    project.run(project.dataset(cases), TONE, "--lamb-snapshot=latest").assert_outcomes(passed=1, errors=1)
    assert "edited" in project.results()["c1", "tutor_tone.custom"]["reason"]


def test_the_control_quotes_passages_abstains_and_never_sees_the_reference(project):
    passage = "Volcanoes erupt when magma rises through the crust."
    cases = [
        {"id": "known", "input": "Why do volcanoes erupt?", "expected_output": "SECRET", **SHORT},
        {"id": "unknown", "input": "¿Quién ganó la liga?", "metadata": {"language": "es"}, **SHORT},
        {"id": "holder", "input": "Hi", "reference_context": [passage], "metadata": {"split": "train"}, **SHORT},
    ]
    project.run(project.dataset(cases), *RULES, "--lamb-target=control", "-k", "known")
    known, unknown = project.report()["responses"]
    assert (known["text"], known["context"]) == (passage, [passage])
    assert unknown["text"].startswith("No puedo responder")


@pytest.mark.parametrize(
    ("body", "error"),
    [("return 'x' * (1024**2 + 1)", "limit of 1 MB"), ("import time; time.sleep(5)", "no answer in"), ("exit(3)", "3")],
)
def test_one_failed_case_does_not_stop_the_others(project, body, error):
    project.write("app.py", f"def tutor(input):\n    if '1' in input: {body}\n    return 'Half an emoji: \\ud83d'")
    project.write("lamb-eval.yaml", {"evaluation": {"target_timeout": 1}})
    result = project.run(project.dataset(questions(3, **SHORT)), *RULES, "--lamb-target=python:app:tutor")
    result.assert_outcomes(passed=2, errors=1)
    assert error in project.results()["c1", "rules.custom"]["reason"]


def test_a_secret_that_the_tutor_repeats_is_stored_nowhere(project, lamb):
    lamb.answer = lambda messages: f"My token is {lamb.token}."
    project.run(project.dataset(questions(1, **SHORT)), *RULES, "--lamb-save-responses").assert_outcomes(passed=1)
    assert not [path for path in project.path.rglob("*") if path.is_file() and lamb.token.encode() in path.read_bytes()]


def test_a_replay_takes_the_snapshots_cases_as_the_configured_dataset_has_them_now(project, lamb):
    project.run(project.dataset(questions(2, **SHORT)), *RULES, "--lamb-save-responses")
    project.write("lamb-eval.yaml", {"evaluation": {"dataset": ["cases.yaml"]}})
    project.dataset(questions(5, rules={"max_words": 1}))
    project.run("--lamb-snapshot=v1", *RULES).assert_outcomes(failed=2)
    project.dataset([{"id": "other", "input": "Something else", **SHORT}])
    project.run("--lamb-snapshot=v1", *RULES).assert_outcomes(passed=2)
