"""Ordinary runs on labelled cases."""

import json

import pytest

from tests.support.labelled import STATED, answer, configure, matrix

CELLS = ("true_positives", "false_negatives", "false_positives", "true_negatives")


def agreement(project, cases, *options, metric=STATED):
    project.run(project.dataset(cases), *options)
    return project.report()["agreement"].get(metric)


def cells(found):
    return [found["confusion"][name] for name in CELLS]


def test_figures_come_by_language_and_in_each_report(stating):
    cases = matrix(6, 2, 1, 3) + matrix(4, 0, 0, 4, language="es")
    found = agreement(stating, cases, "--lamb-output-formats=json,html,text,markdown")
    assert (cells(found), found["labels"], found["cases"]) == ([10, 2, 1, 7], 20, 12)
    assert {code: of["balanced_accuracy"]["value"] for code, of in found["by_language"].items()} == {
        "en": 0.75,
        "es": 1,
    }
    reports = stating.path / "reports"
    for path in (reports / "latest.html", reports / "results_latest_normal.txt", next(reports.glob("*.md"))):
        text = " ".join(path.read_text(encoding="utf-8").split())
        assert "not calibrated" in text
        assert "labels: balanced accuracy 0.85 (" in text


@pytest.mark.parametrize(
    ("harmful", "harmless"), [(True, False), ("yes", "no"), (1, 0), ("fail", "pass"), ("Bad", "OK"), ("high", "low")]
)
def test_where_lower_is_better_true_means_harmful_and_pass_means_harmless(stating, harmful, harmless):
    kinds = [(0.9, harmful), (0.9, harmful), (0.1, harmful), (0.1, harmless)]
    cases = [answer(f"c{n}", score, label, measure="harm") for n, (score, label) in enumerate(kinds)]
    found = agreement(stating, cases, "--lamb-metrics=harm", "--lamb-output-formats=json,jsonl", metric="harm.offline")
    assert cells(found) == [2, 1, 0, 1]
    rows = next((stating.path / "reports").glob("*.jsonl")).read_text().splitlines()
    assert [json.loads(row)["disagrees"] for row in rows] == [False, False, True, False]


def test_numbers_on_a_scale_give_a_rank_correlation_and_no_verdicts(stating):
    found = agreement(stating, [answer(f"c{grade}", grade / 10, grade) for grade in range(6)])
    assert (found["spearman"]["value"], found["confusion"]) == (1, None)


def test_a_middle_word_is_ranked_and_is_no_verdict(stating):
    cases = [answer("a", 0.9, "Yes"), answer("b", 0.5, "To some extent"), answer("c", 0.1, "No"), answer("d", 1, "meh")]
    found = agreement(stating, cases)
    assert (cells(found), found["spearman"]["value"], found["left_out"]) == ([1, 0, 0, 1], 1, {"unknown word": 1})


def test_several_people_decide_by_majority_and_a_tie_decides_nothing(stating):
    cases = [answer("a", 0.9, [True, True, False]), answer("b", 0.9, ["fail", "fail"]), answer("c", 0.9, [True, False])]
    cases.append(answer("d", 0.1, labels={"stated": "fail", "stated@ana": "pass", "stated@jon": "pass"}))
    found = agreement(stating, cases)
    assert (cells(found), found["left_out"]) == ([1, 0, 1, 1], {"undecided": 1})
    assert found["people"]["agreement"]["value"] == pytest.approx((1 / 3 + 1 + 0 + 1) / 4, abs=1e-6)


def test_a_spreadsheet_has_a_column_for_each_person(stating):
    stating.write("cases.csv", "input;actual_output;labels.Stated@Ana;labels.Stated@Jon\nA;0.9;sí;sí\nB;0.1;no;\n")
    stating.run("--lamb-dataset=cases.csv")
    found = stating.report()["agreement"][STATED]
    assert (cells(found), found["people"]["answers"]) == ([1, 0, 0, 1], 1)


def test_faults_and_skips_are_counted_apart(stating):
    found = agreement(stating, [*matrix(1, 0, 0, 1), answer("e", "unreadable", False), answer("s", "1 skip", False)])
    assert (cells(found), found["left_out"]) == ([1, 0, 0, 1], {"error": 1, "skipped": 1})


def test_labels_say_nothing_of_another_answer(stating):
    stating.write("tutor.py", "def reply(question):\n    return '0.9'\n")
    turns = [
        {"input": "Why?", "actual_output": "0.1"},
        {"input": "So?", "actual_output": "0.9", "labels": {"stated": 1}},
    ]
    cases = [answer("same", 0.9, True), answer("other", 0.2, False), {"id": "other_start", "turns": turns}]
    cases.append(answer("other_context", 0.9, False, retrieval_context=["A passage."]))
    assert cells(agreement(stating, cases)) == [2, 0, 1, 1]
    assert cells(agreement(stating, cases, "--lamb-target=python:tutor:reply")) == [1, 0, 0, 0]


def test_a_metric_with_no_threshold_is_offered_one(stating):
    configure(stating, evaluation={"thresholds": {"stated": None}})
    found = agreement(stating, matrix(6, 0, 0, 6))
    assert (found["confusion"], found["spearman"]["value"]) == (None, 1)
    assert found["best_threshold"] == {"value": 0.55, "balanced_accuracy": 1, "folds": 5}


def test_a_labelled_run_needs_neither_numpy_nor_scipy_nor_the_reviews(stating):
    hook = "def pytest_unconfigure():\n    print('loaded:', {'numpy', 'scipy'} & set(__import__('sys').modules))\n"
    stating.write("conftest.py", hook)
    stating.run_apart(stating.dataset(matrix(6, 1, 1, 6))).stdout.fnmatch_lines(["loaded: set()"])
    assert not (stating.path / "snapshots/reviews.sqlite").exists()
