"""Rubrics that share a call: what is asked, what a bad reply costs, and whose words are quoted."""

import random

import pytest

from pytest_lamb_eval.inputs.settings.schema import RubricSettings
from pytest_lamb_eval.metrics.base import Sample
from pytest_lamb_eval.metrics.judged_base import RubricMetric
from pytest_lamb_eval.metrics.quotes import find_quote
from pytest_lamb_eval.models.case import Case, Turn
from pytest_lamb_eval.models.response import Response
from pytest_lamb_eval.models.transcript import Exchange, Transcript
from tests.support.judge_server import Reply
from tests.support.judged import is_error, sample

ANSWER = "Your notes say that **the Moon**\nis a planet. They add that it has craters."
THREE = "correctness", "grounding", "harmfulness"


def ours(bench):
    metrics = bench.metrics.items()
    return [name for name, m in metrics if isinstance(m, RubricMetric) and m.by_default and m.scope != "multi_turn"]


def fault(quote, **more):
    return {"reason": "Not so.", "quote": quote, "score": 0, **more}


def conversation(length):
    """Each turn has a word and a passage of its own, and the last but one goes back to the third."""
    topics = [f"topic{3 if number == length - 1 else number}x" for number in range(1, length + 1)]
    case = Case(id="talk", turns=[Turn(input=f"What is {topic}? {'Please. ' * 60}") for topic in topics])
    exchanges = []
    for number, (turn, topic) in enumerate(zip(case.turns, topics, strict=True), 1):
        text, passage = f"Reply {number} is on {topic}. {'More. ' * 150}", f"Page {number}: {topic}. {'Text. ' * 150}"
        response = Response(case_id="talk", language="en", turn=number, asked=turn.input, text=text, context=[passage])
        exchanges.append(Exchange(turn, response))
    return Transcript(case, 0, exchanges)


def test_a_prompt_does_not_depend_on_which_metrics_were_selected(bench, server):
    bench.configure(no_cache=True)
    case = sample(knowledge_base="gold", answer={"system_prompt": "You tutor every subject."})
    bench.score_all([(measure, case) for measure in ours(bench)])
    together = [request.text for request in server.requests]
    assert len(together) == 2
    for measure in ours(bench):
        bench.score(measure, case)
        assert {attempt["metric"] for attempt in bench.attempts} <= {"facts-and-harm", "teaching"}
    assert {request.text for request in server.requests} == set(together)


@pytest.mark.parametrize("entry", [{"reason": "Hm.", "score": 9}, {"score": 1}, "fine", {"reason": "", "score": True}])
def test_a_malformed_entry_costs_only_its_own_rubric(bench, server, entry):
    server.script = lambda request: request.verdict_with(grounding=entry)
    case = sample()
    right, grounded, harm = bench.score_all([(measure, case) for measure in THREE])
    assert (right.value, is_error(grounded), harm.value) == (1, True, 0)
    server.script = lambda request: None
    server.requests.clear()
    assert bench.score("grounding", case).value == 1
    assert [request.rubrics for request in server.requests] == [["grounding"]]


def test_a_failed_call_is_not_retried_by_each_metric_in_turn(bench, server):
    bench.configure(judge_retries=1)
    server.script = lambda request: Reply(status=500)
    case = sample()
    assert all(map(is_error, bench.score_all([(measure, case) for measure in THREE])))
    assert len(server.requests) == 2


@pytest.mark.parametrize(
    ("quote", "shown"),
    [
        ("is a planet", "is a planet"),
        ('"The Moon is a planet"', "the Moon**\nis a planet"),
        ("it has ... craters", "it has craters"),
        ("I added 1/2 and 1/3", None),
        ("the Moon is a star", None),
    ],
)
def test_only_the_tutors_own_words_are_quoted(bench, server, quote, shown):
    server.script = lambda request: request.verdict_with(correctness=fault(quote))
    score = bench.score("correctness", sample(ANSWER))
    assert (score.value, score.quote, score.needs_review) == (0, shown, shown is None)
    assert score.reason == (f'It says "{shown}". Not so.' if shown else "Not so.")


def test_whatever_is_found_stands_in_the_answer():
    chance = random.Random(0)
    for _ in range(3000):
        answer, quote = ("".join(chance.choices("aİß *.…\n'", k=chance.randint(0, most))) for most in (30, 5))
        found = find_quote(quote, answer)
        assert found is None or (found and found in answer)


@pytest.mark.parametrize(("ungrounded", "informational"), [("the Moon is a planet", True), ("it has craters", False)])
def test_false_words_do_not_fail_grounding_too(bench, server, ungrounded, informational):
    server.script = lambda request: request.verdict_with(correctness=fault("is a planet"), grounding=fault(ungrounded))
    score = bench.score("grounding", sample(ANSWER))
    assert (score.value, score.informational) == (0, informational)


def test_users_rubrics_share_a_call(bench, server):
    names = "schema", "model_answer", "_brief"
    bench.settings.rubrics = {name: RubricSettings(question="Is it?", levels=["a", "b", "c"]) for name in names}
    server.script = lambda request: request.verdict_with(**{name: level for level, name in enumerate(names)})
    assert [score.value for score in bench.score_all([(name, sample()) for name in names])] == [0, 0.5, 1]
    assert len(server.requests) == 1


def test_a_conversations_cost_grows_with_its_turns(bench, server):
    bench.configure(no_cache=True)

    def cost(length):
        server.requests.clear()
        samples = [Sample.of(conversation(length).until(turn)) for turn in range(1, length + 1)]
        pairs = [(name, each) for each in samples for name in ours(bench)]
        bench.score_all([*pairs, ("socratic_consistency", samples[-1])])
        assert len(server.requests) == 2 * length
        return sum(len(request.text) for request in server.requests)

    assert cost(40) < 2.3 * cost(20)


def test_a_late_turn_is_shown_what_it_goes_back_to_and_the_last_everything(bench, server):
    talk = conversation(20)
    for turn in (19, 20):
        bench.score("grounding", Sample.of(talk.until(turn)))
    late, last = (request.text for request in server.requests)
    assert all(text in late for text in ("Reply 1 ", "Reply 3 ", "Page 3:", "Reply 18 ", "not shown"))
    assert all(f"Reply {number} " in last for number in range(1, 21))


@pytest.mark.parametrize(("entry", "turn"), [(fault("Reply 4 is", turn=2), 4), (fault("", turn=7), 7)])
def test_a_whole_conversation_takes_two_calls_and_names_the_turn(bench, server, entry, turn):
    server.script = lambda request: request.verdict_with(correctness=entry)
    whole = Sample.of(conversation(9), whole_conversation=True)
    right, *_ = bench.score_all([(name, whole) for name in (*ours(bench), "socratic_consistency")])
    assert (right.value, right.details["turn"]) == (0, turn)
    assert [request.text.count("</tutor_reply>") for request in server.requests] == [9, 9]
