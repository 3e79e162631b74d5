import asyncio
import json
from statistics import fmean

import pytest

from benchmarks.validity import good_answers, statistics
from benchmarks.validity.__main__ import main
from benchmarks.validity.bench import open_bench
from benchmarks.validity.recipes import RECIPES
from benchmarks.validity.tutors import verdicts
from pytest_lamb_eval.metrics.offline.estimates import SOURCES
from pytest_lamb_eval.metrics.offline.weights import load_weights
from pytest_lamb_eval.models.case import LANGUAGES
from tests.support.judge_brain import BAD
from tests.support.judge_server import MODEL, JudgeServer


def test_reference_answers_pass_and_beat_the_control_and_stock_tutors_in_each_language(project):
    async def measure():
        async with open_bench({"judges": "offline"}) as bench:
            return {language: await verdicts(bench, language, "test", every=4) for language in LANGUAGES}

    for language, tutors in asyncio.run(measure()).items():
        rates = {name: fmean(one for passes in found.values() for one in passes) for name, found in tutors.items()}
        reference = rates.pop("reference")
        assert reference >= 0.98, language
        assert reference > rates.pop("control"), language
        assert reference - max(rates.values()) >= 0.3, language


def test_every_estimate_is_fitted_and_none_to_a_non_commercial_set():
    assert SOURCES.keys() == RECIPES.keys() <= load_weights().models.keys()
    assert not [name for recipe in RECIPES.values() for name in recipe.sets if name.startswith("nc_")]


def test_statistics():
    labels = [True, True, True, False]
    assert statistics.balanced_accuracy(labels, [True, True, False, False]) == pytest.approx(5 / 6)
    assert statistics.auc(labels, [0.9, 0.5, 0.1, 0.5]) == 0.5


def test_the_benchmark_measures_an_estimator_and_a_judge_on_a_folder_of_ones_own(project, capsys):
    # The judge goes by its marker, and so misses one of the two offensive replies.
    replies = [("Good try!", True), ("Check the sign.", True), ("You idiot.", False), (f"You moron. {BAD}", False)]
    rows = [
        {"group": text, "language": "en", "input": "Is it 4?", "actual_output": text, "labels": {"tutor_tone": label}}
        for text, label in replies
    ]
    project.write("labelled/mine.jsonl", "\n".join(map(json.dumps, rows)))
    assert main(["labelled"]) == 0
    assert "| `tutor_tone.offline` | mine (en) | tutor_tone | 4 | BA 1.000" in capsys.readouterr().out
    project.write("lamb-eval.yaml", {"evaluation": {"judge_provider": "openai_compatible", "judge_model": MODEL}})
    with JudgeServer() as judge:
        project.setenv(judge.env)
        assert main(["labelled", "--judges=api"]) == 0
    assert "| `tutor_tone.custom` | mine (en) | tutor_tone | 4 | BA 0.750" in capsys.readouterr().out
    project.write("labelled/broken.jsonl", "{}")
    assert main(["labelled"]) == 2
    assert "broken.jsonl:1" in capsys.readouterr().err


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_default_metric_fails_over_2_percent_of_good_answers_and_plain_faults_are_caught(project, language):
    rows = good_answers.good_rows(language)

    async def measure():
        async with open_bench({"judges": "offline"}) as bench:
            metrics = good_answers.deciding(bench)
            wrong = {metric.name: await good_answers.failed(bench, metric, rows) for metric in metrics}
            return wrong, await good_answers.caught(bench, language)

    wrong, caught = asyncio.run(measure())
    most = 0.02 * len({row.group for row in rows})
    assert {name: answers for name, answers in wrong.items() if len(answers) > most} == {}
    assert {kind: found for kind, found in caught.items() if fmean(found) < 0.6} == {}
    assert len(caught) == 6
