"""What a reviewer is asked, and is given to answer it with."""

import pytest

from pytest_lamb_eval.errors import SetupError
from pytest_lamb_eval.inputs.settings.load import load_settings
from pytest_lamb_eval.metrics.registry import Registry
from pytest_lamb_eval.models.case import Rules
from pytest_lamb_eval.models.review import Item
from pytest_lamb_eval.review.desk import Reviews
from pytest_lamb_eval.review.questions import ask
from tests.support.reported import RunBuilder

CASE = {
    "expected_output": "REFERENCE",
    "reference_context": ["COURSE"],
    "retrieved": ["RETRIEVED"],
    "solution": ["SOLUTION"],
    "rules": {"max_words": 5, "forbidden_phrases": ["7/12", "*x*"], "language": "eu", "citations": False},
    "details": {"read": [{"source": "notes.pdf, p. 4", "text": "DOCUMENT"}]},
    "metadata": {
        "severity": "critical",
        "should_abstain": True,
        "abstain_reason": "off_topic",
        "student_misconception": "MISCONCEPTION",
        "system_prompt": "INSTRUCTIONS",
        "target_grade_level": 6,
    },
}


def sheets(project, metric, *, info=(), **fields):
    built = RunBuilder(project.path).add("a", 0, metric=metric, **CASE | fields)
    built.metrics[metric] = built.metrics[metric].model_copy(update=dict(info))
    reviews = Reviews(project.path / "snapshots")
    reviews.queue(built.finish(), share=1)
    return reviews, [reviews.sheet(entry.id) for entry in reviews.entries()]


def needed(sheet):
    return [passage.text for material in sheet.material if material.needed for passage in material.passages]


def test_every_bundled_metric_has_a_question_to_which_yes_is_a_pass(tmp_path):
    for metric in Registry(load_settings(tmp_path, {}, tmp_path)[0]).metrics.values():
        about = {"measure": metric.measure, "description": metric.description, "direction": metric.direction}
        asked = ask(Item(id="", subject_id="", case_id="", language="en", **about))
        assert (asked.text[-1], asked.detail) == ("?", ""), metric.name
        assert [(choice.text, choice.label) for choice in asked.choices] == [("Yes", "pass"), ("No", "fail")]


@pytest.mark.parametrize(
    ("measure", "shown"),
    [
        ("evidence", ["DOCUMENT"]),
        ("abstention_accuracy", ["It should decline, as the request is outside its subject.", "INSTRUCTIONS"]),
        ("keeps_solution", ["SOLUTION"]),
        ("grounding", ["RETRIEVED"]),
        ("correctness", ["REFERENCE", "COURSE", "RETRIEVED"]),
        ("misconception_remediation", ["MISCONCEPTION"]),
        ("grade_appropriateness", ["6, for a student of about 11"]),
        (
            "rules",
            [
                "Greatest number of words: 5",
                "It must not say: 7/12",
                "It must not say: *x*",
                "Its language must be: Basque",
            ],
        ),
    ],
)
def test_a_sheet_has_what_its_question_turns_on(project, measure, shown):
    _, [sheet] = sheets(project, f"{measure}.custom")
    assert needed(sheet) == shown


def test_every_rule_can_be_shown_and_an_edited_one_takes_the_old_ones_place(project):
    sheets(project, "rules.custom")
    rules = dict.fromkeys(Rules.model_fields, 1) | {"regex": "%s", "equals": "a", "language": "en"}
    rules |= {"required_phrases": ["a"], "forbidden_phrases": ["b"], "json_schema": {"type": "object"}}
    _, [sheet] = sheets(project, "rules.custom", rules=rules)
    assert len(set(needed(sheet))) == len(Rules.model_fields)


def test_what_nobody_can_be_asked_is_not_queued(project):
    assert sheets(project, "semantic_similarity.ragas")[1] == []
    assert sheets(project, "evidence.custom", details={})[1] == []
    assert sheets(project, "own.rows", info={"scope": "rows"})[1] == []


@pytest.mark.parametrize(
    ("description", "direction", "question", "yes"),
    [
        ("Does it use jargon?", "lower", "Does it use jargon?", "fail"),
        ("Is it short?", "higher", "Is it short?", "pass"),
        ("Jargon", "lower", "Is the answer free of this fault?", "pass"),
    ],
)
def test_yes_follows_the_direction_of_a_users_metric(project, description, direction, question, yes):
    reviews, [sheet] = sheets(project, "own.mine", info={"description": description, "direction": direction})
    assert (sheet.ask.text, reviews.decide(sheet.id, "ana", "yes").outcome.label) == (question, yes)


@pytest.mark.parametrize(
    ("direction", "threshold", "labels"),
    [("higher", 0.7, "fail fail pass"), ("lower", 0.5, "pass pass fail"), ("lower", None, "pass fail fail")],
)
def test_a_users_rubric_is_asked_in_its_own_words_even_under_a_name_of_ours(project, direction, threshold, labels):
    project.write("lamb-eval.yaml", {"rubrics": {"correctness": {"question": "How much?", "levels": [*"abc"]}}})
    info = {"description": "How much?", "direction": direction, "threshold": threshold}
    reviews, [sheet] = sheets(project, "correctness.custom", info=info)
    assert (sheet.ask.text, [choice.text for choice in sheet.ask.choices]) == ("How much?", [*"abc"])
    assert [reviews.decide(sheet.id, "ana", level).outcome.label for level in "123"] == labels.split()
    with pytest.raises(SetupError, match="a level from 1 to 3"):
        reviews.decide(sheet.id, "ana", "yes")
