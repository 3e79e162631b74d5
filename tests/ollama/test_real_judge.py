"""The gateway against a real Ollama. Set OLLAMA_TEST_URL and OLLAMA_TEST_MODEL to run it.

A small model is enough: these tests are about the protocol, not about how well it judges.
"""

import os

import pytest

from pytest_lamb_eval.errors import MeasurementError
from tests.support.judged import sample

URL, MODEL = os.environ.get("OLLAMA_TEST_URL"), os.environ.get("OLLAMA_TEST_MODEL")
pytestmark = pytest.mark.skipif(not (URL and MODEL), reason="set OLLAMA_TEST_URL and OLLAMA_TEST_MODEL")


@pytest.fixture
def ollama(bench):
    bench.configure(judges="local", judge_backend="ollama", judge_model=MODEL, concurrency=1, judge_timeout=900)
    bench.variables = {"OLLAMA_BASE_URL": URL}
    return bench


def test_rubrics_and_a_framework_get_valid_verdicts_once(ollama):
    pairs = [(measure, sample(history=[])) for measure in ("tutor_tone", "aitutor_quality", "answer_relevancy")]
    scores = ollama.score_all(pairs)
    assert all(0 <= score.value <= 1 for score in scores), scores
    assert all(attempt["prompt_tokens"] and attempt["completion_tokens"] for attempt in ollama.attempts)
    assert ollama.score_all(pairs) == scores
    assert ollama.attempts == []


def test_a_prompt_beyond_any_context_is_refused_not_cut(ollama):
    with pytest.raises(MeasurementError, match="does not fit the context"):
        ollama.ask("The cell divides in two. " * 12_000)


def test_a_smoke_run(project):
    project.setenv({"OLLAMA_BASE_URL": URL, "OLLAMA_LOCAL_JUDGE_MODEL": MODEL, "JUDGE_BACKEND": "ollama"})
    project.write("lamb-eval.yaml", {"evaluation": {"judge_timeout": 900, "concurrency": 1}})
    selection = (
        "--lamb-dataset=gold/es",
        "--lamb-suite=smoke",
        "--lamb-max-cases=2",
        "--lamb-metrics=response_coherence",
    )
    assert project.run(*selection, "--lamb-target=control", "--lamb-trust-judge").ret == 0
    assert [result["judge"] for result in project.report()["results"]] == [f"ollama:{MODEL}"] * 2
