"""The product's own faults, as a page gives them."""

import re

import pytest

from tests.support.cases import questions
from tests.support.judge_server import Reply

DATASET = "datasets/d.yaml"


@pytest.mark.parametrize(
    ("variables", "choices", "lead", "kept"),
    [
        ({"LAMB_TOKEN": "not-the-token"}, {}, "^LAMB could not be used", "refused LAMB_TOKEN"),
        ({}, {"assistant_id": 7}, "^Choose one of the assistants", "assistant 7 does not exist"),
        ({}, {"judges": "local"}, "^The judge could not", "no local judge"),
        ({}, {}, "^The judge could not", "HTTP 401"),
    ],
)
def test_a_job_names_the_part_at_fault_and_no_flag(project, lamb, judge, app, variables, choices, lead, kept):
    judge.script = lambda request: Reply(status=401)
    project.setenv(variables)
    project.dataset(questions(2), DATASET)
    said = app.wait(app.start(dataset=DATASET, **choices))["message"]
    assert re.search(lead, said), said
    assert kept in said
    assert not re.search("--|pytest|`lamb", said)


def test_only_what_was_written_for_the_terminal_is_detail_in_english(project, app):
    project.dataset(questions(2), DATASET)
    assert "Change “language”" in app.refusal(dataset=DATASET, language=["eu"])
    app.headers["Accept-Language"] = "eu"
    assert "detail" not in app.get("/api/reviews/export").json()
    project.write("lamb-eval.yaml", {"evaluation": {"repeats": "many"}})
    assert app.get("/api/runs").json()["detail"].startswith("lamb-eval.yaml:2")


def test_a_wrong_value_is_named_by_its_own_field(app):
    addition = {"dataset": DATASET, "language": "en", "fields": {"question": "Why?", "topic": []}}
    assert app.refusal("/api/datasets/add", **addition) == "“topic” cannot take this value."
