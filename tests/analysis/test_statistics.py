"""The statistics against scipy, and short runs of the seeded simulations."""

import random
from statistics import fmean

import numpy as np
import pytest
from scipy import stats

from benchmarks import simulations
from pytest_lamb_eval.analysis.intervals import t_interval, t_quantile
from pytest_lamb_eval.analysis.paired import paired_tests, two_sided_p
from tests.support.reported import METRIC


@pytest.mark.parametrize("degrees", [1, 2, 3, 4, 9, 30, 399, 5000])
def test_t_quantiles(degrees):
    for probability in (0.9, 0.975, 0.9995):
        expected = stats.t.ppf(probability, degrees)
        assert t_quantile(probability, degrees) == pytest.approx(expected, rel=1e-6 if degrees < 400 else 0.01)


def test_the_effects_interval_is_students():
    values = [0.1, -0.3, 0.25, 0, 0.4]
    assert t_interval(values) == pytest.approx(tuple(stats.ttest_1samp(values, 0).confidence_interval()), abs=1e-6)


@pytest.mark.parametrize(("down", "up"), [(1, 0), (6, 0), (9, 2), (5, 5), (33, 17), (70, 45)])
def test_on_pass_fail_scores_the_test_is_mcnemars(down, up):
    expected = stats.binomtest(down, down + up).pvalue
    assert two_sided_p([-1] * down + [1] * up + [0] * 99) == pytest.approx(expected, rel=0.02 if down > 50 else 1e-9)


@pytest.mark.parametrize("seed", range(5))
def test_on_graded_scores_it_is_the_permutation_test(seed):
    differences = [-1, *random.Random(seed).choices([-0.75, -0.5, -0.25, 0.25, 0.5], k=9)]
    expected = stats.permutation_test([differences], np.mean, permutation_type="samples").pvalue
    assert two_sided_p(differences) == pytest.approx(expected)


def test_p_is_corrected_for_the_metrics_that_moved():
    found = paired_tests({"a": [-1] * 8, "b": [1, -1, 1], "c": [-1, 1], "still": [0] * 8})
    assert (found["a"].p_worse, found["a"].p_better) == (pytest.approx(3 * 2 / 2**8, abs=1e-6), 1)


def test_a_drop_of_the_detectable_size_is_found_nine_times_in_ten():
    rng = random.Random(0)
    drop = fmean(paired_tests({"m": [rng.gauss(0, 0.2) for _ in range(100)]})["m"].detectable_drop for _ in range(20))
    found = fmean(two_sided_p([rng.gauss(-drop, 0.2) for _ in range(100)]) <= 0.05 for _ in range(500))
    assert 0.85 < found < 0.95


@pytest.mark.parametrize("scores", simulations.DIFFERENCES)
@pytest.mark.parametrize("cases", [30, 100])
def test_false_alarms_are_rare(scores, cases):
    assert simulations.regression_alarms(scores, cases, 0, trials=200) <= 0.05


def test_a_small_drop_is_found_at_500_cases():
    assert simulations.regression_alarms("continuous", 500, 0.05, trials=50) >= 0.9


def test_intervals_hold_the_truth():
    assert min(simulations.interval_coverage(30, 0.9, trials=500)) >= 0.92


def test_a_pass_rates_interval_is_wilsons_and_repeats_do_not_narrow_it(build):
    scores = [1] * 17 + [0] * 3
    once, repeated = build(scores).finish().metrics[METRIC], build(scores)
    wilson = stats.binomtest(17, 20).proportion_ci(method="wilson")
    assert once.pass_rate_interval == pytest.approx(tuple(wilson), abs=1e-5)
    for number, score in enumerate(scores):
        repeated.add(f"c{number}", score, repeat=1).add(f"c{number}", score, language="es")
    thrice = repeated.finish().metrics[METRIC]
    assert (thrice.cases, thrice.passed, thrice.by_language["es"].passed) == (20, 51, 17)
    assert (thrice.pass_rate_interval, thrice.mean_interval) == (once.pass_rate_interval, once.mean_interval)


@pytest.mark.parametrize("scores", [[1], [0], [1] * 5, [0.8, 0.8], [0.1, 0.9], [1, 1, 1, 0.999999]])
def test_every_mean_has_an_interval_around_it(build, scores):
    figures = build([*scores, "error", "skipped"]).finish().metrics[METRIC]
    low, high = figures.mean_interval
    assert figures.mean == pytest.approx(fmean(scores))
    assert 0 <= low <= figures.mean <= high <= 1
    assert low < high


@pytest.mark.parametrize("flips", [0.04, 0.2])
@pytest.mark.parametrize("model", ["all items alike", "some items toss a coin"])
def test_asking_again_tells_a_few_wrong_answers_from_wavering(model, flips):
    chance = simulations.WAVERING[model](flips)
    assert simulations.pr_gate(chance, 100, 5, trials=20)[0] >= 0.95
    assert simulations.pr_gate(chance, 30, 0, trials=200)[0] <= 0.05
