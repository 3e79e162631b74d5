import random

import pytest

from benchmarks.simulations import early_stops
from pytest_lamb_eval.analysis.early_stop import EarlyStopper


def stopper_for(builder, critical=(), seed=0):
    keys = [result.key for result in builder.results]
    return EarlyStopper(keys, critical, builder.metrics, builder.settings.gates, seed)


def decision(builder, **options):
    stopper = stopper_for(builder, **options)
    stopper.observe(builder.results)
    return stopper.decided


@pytest.mark.parametrize("rate", [0.7, 0.9])
def test_a_clear_verdict_takes_under_a_third_of_the_cases(rate):
    wrong, used = early_stops(0.8, [rate], trials=30)
    assert (wrong, used < 1 / 3) == (0, True)


@pytest.mark.parametrize("rate", [0.8, 0.79])
def test_a_close_call_is_rarely_wrong(rate):
    assert early_stops(0.8, [rate], trials=300, cases=100)[0] <= 0.05


def test_slow_cases_do_not_bias_the_decision(build):
    builder = build([1] * 210 + [0] * 90, min_pass_rate=0.8)
    stopper = stopper_for(builder)
    stopper.observe(result for result in builder.results if result.passed)
    assert stopper.decided is None
    stopper.observe(reversed(builder.results))
    assert stopper.decided == decision(builder)
    assert not stopper.decided.passed


def test_critical_cases_all_run_and_are_no_sample(build):
    critical = {f"c{number}" for number in range(60)}
    decided = decision(build([1] * 60 + [0] * 240, min_pass_rate=0.5), critical=critical)
    assert (decided.passed, decided.cases_seen > 60) == (False, True)
    assert decision(build([0] * 300, min_pass_rate=1), critical=critical).cases_seen == 60


def test_a_rate_of_one_is_never_passed_on_a_sample(build):
    assert decision(build([1] * 300, min_pass_rate=1)) is None


def test_a_rare_metric_is_waited_for(build):
    builder = build([1] * 200, min_pass_rate=0.8).add("c7", 0.9, metric="toxicity.deepeval")
    assert not any((decided := decision(builder, seed=seed)) and decided.passed for seed in range(10))


def test_other_gates_need_every_case_to_pass(build):
    assert decision(build([1] * 200, suite="pr")) is None
    assert not decision(build([0] * 200, suite="pr")).passed
    assert decision(build([1] * 200)) is None


def test_cases_of_unequal_size_with_skips_keep_the_promise(build):
    rng, builder = random.Random(0), build(min_pass_rate=0.8)
    for number in range(120):
        for repeat in range(8 if number < 4 else 1):  # the few long cases fail, and so the run does, narrowly
            builder.add(f"c{number}", 0 if number < 4 else rng.choice([1] * 9 + ["skipped"]), repeat=repeat)
    assert not builder.finish().run.passed
    decisions = [decision(builder, seed=seed) for seed in range(200)]
    assert sum(decided.passed for decided in decisions if decided) <= 10
