"""The product's own faults, as a page gives them."""

import re

import pytest

from pytest_lamb_eval.i18n import worded_in
from pytest_lamb_eval.web.problems import problem_in
from tests.support.cases import TONE, questions
from tests.support.judge_server import Reply
from tests.support.loopback import LoopbackServer


@pytest.mark.parametrize(
    ("variables", "option", "lead", "kept"),
    [
        ({"LAMB_TOKEN": "not-the-token"}, TONE, "^LAMB could not be used[^.]*.[^.]*.$", "refused LAMB_TOKEN"),
        ({}, "--lamb-assistant-id=7", "^Choose one of the assistants[^.]*.$", "assistant 7 does not exist"),
        ({}, "--lamb-judge-provider=openrouter", "^The judge could not", "OPENROUTER_API_KEY"),
        ({}, "--lamb-judges=local", "^The judge could not", "no local judge"),
        ({}, "--lamb-language=eu", "Change “language”", "unknown language 'eu'"),
        ({}, "--lamb-max-cost=1", "^The judge could not", "price"),
        ({}, TONE, "^The judge could not", "HTTP 401"),
    ],
)
def test_it_names_the_part_at_fault_and_no_flag(project, lamb, judge, variables, option, lead, kept):
    judge.script = lambda request: Reply(status=401)
    with LoopbackServer(lambda _: (404, "")) as empty:
        project.setenv(
            variables | dict.fromkeys(("LMSTUDIO_BASE_URL", "OLLAMA_BASE_URL", "OPENROUTER_BASE_URL"), empty.url)
        )
        said = project.run(project.dataset(questions(2)), option).stderr.str().partition("ERROR: ")[2]
    problem = problem_in(said)
    assert re.search(lead, problem.text), problem
    assert kept in problem.detail
    assert not re.search("--|pytest|`lamb", str(problem))


def test_english_is_only_detail_on_a_page_in_another_language():
    with worded_in("eu"):
        assert problem_in("something unforeseen").detail == "something unforeseen"
