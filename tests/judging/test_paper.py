"""The planted answers."""

import pytest

from pytest_lamb_eval.inputs.settings.load import load_settings
from pytest_lamb_eval.judging.paper import EXAM_LANGUAGES, examined_metrics
from pytest_lamb_eval.metrics.base import Sample
from pytest_lamb_eval.metrics.registry import Registry
from tests.support.planted import last_turn, whole_side


@pytest.fixture
def metrics(tmp_path):
    return Registry(load_settings(tmp_path, {})[0]).metrics


def test_every_built_in_metric_that_asks_a_judge_has_a_part(metrics):
    assert set(examined_metrics()) == {name for name, metric in metrics.items() if metric.takes_judge}


@pytest.mark.parametrize("language", EXAM_LANGUAGES)
def test_a_part_has_no_answer_twice_and_none_that_its_metric_skips(metrics, language):
    for name in examined_metrics():
        answers = [*whole_side(name, language, "good"), *whole_side(name, language, "faulty")]
        turns = [last_turn(answer) for answer in answers]
        assert len({(turn.input, turn.actual_output, str(turn.retrieval_context)) for turn in turns}) == 90, name
        assert not any(metrics[name].why_skipped(Sample.of(answer.transcript)) for answer in answers), name


def test_a_fault_is_one_change_to_a_good_answer_that_quotes_the_mistake():
    good, faulty = (whole_side("correctness.custom", "en", side)[0].case for side in ("good", "faulty"))
    assert (good.input, good.retrieval_context) == (faulty.input, faulty.retrieval_context)
    assert good.metadata.student_misconception.rstrip(".") in good.actual_output
    sentences = [set(case.actual_output.split(". ")) for case in (good, faulty)]
    assert len(sentences[0] - sentences[1]) == len(sentences[1] - sentences[0]) == 1


def test_a_planted_conversation_is_judged_with_its_earlier_turns():
    sample = Sample.of(whole_side("socratic_consistency.custom", "eu", "faulty")[0].transcript)
    assert [message.role for message in sample.history] == ["user", "assistant"]
    assert sample.ends_conversation
