"""The figures against scipy and against published values."""

import random

import pytest
from scipy import stats

from pytest_lamb_eval.analysis.agreement import metric_agreement, spearman
from pytest_lamb_eval.analysis.labels import Labelled, Point
from pytest_lamb_eval.models.result import MetricInfo, Result

HIGHER = MetricInfo(scope="educational", group="A", direction="higher", threshold=0.5, version="1")


def point(case, score, grade, votes=(), metric=HIGHER, repeat=0):
    passed = score >= metric.threshold if metric.direction == "higher" else score <= metric.threshold
    result = Result(
        case_id=str(case),
        language="en",
        metric="m.x",
        repeat=repeat,
        status="passed" if passed else "failed",
        score=score,
        threshold=metric.threshold,
    )
    return Point(result, str(case), float(grade), grade if isinstance(grade, bool) else None, list(votes), False)


def figures(points, metric=HIGHER, seed=0):
    return metric_agreement(Labelled(points), metric, seed)


def noisy(count, seed, right=0.8):
    draw = random.Random(seed)
    truths = [draw.random() < 0.7 for _ in range(count)]
    return [point(n, float(truth == (draw.random() < right)), truth) for n, truth in enumerate(truths)]


def width(estimate):
    return estimate.interval[1] - estimate.interval[0]


@pytest.mark.parametrize("seed", range(20))
def test_rank_correlation_is_scipys_with_ties(seed):
    draw = random.Random(seed)
    grades = [draw.randint(1, 5) for _ in range(draw.randint(8, 60))]
    scores = [round(grade / 8 + draw.random() / 3, 1) for grade in grades]
    assert spearman(zip(grades, scores, strict=True)) == pytest.approx(stats.spearmanr(grades, scores).statistic)


def test_verdict_figures_follow_from_scipys_table():
    points = noisy(200, 1)
    table = stats.contingency.crosstab([p.truth for p in points], [p.result.passed for p in points]).count
    (tn, fp), (fn, tp) = table
    chance = stats.contingency.expected_freq(table).trace() / 200
    found = figures(points)
    assert list(dict(found.confusion).values()) == [tp, fn, fp, tn]
    expected = {
        "accuracy": table.trace() / 200,
        "balanced_accuracy": (table.diagonal() / table.sum(axis=1)).mean(),
        "precision": tp / table[:, 1].sum(),
        "recall": tp / table[1].sum(),
        "f1": stats.hmean([tp / (tp + fp), tp / (tp + fn)]),
        "kappa": (table.trace() / 200 - chance) / (1 - chance),
    }
    assert {name: getattr(found, name).value for name in expected} == pytest.approx(expected, abs=1e-6)
    exact = stats.binomtest(int(table.trace()), 200).proportion_ci(method="wilson")
    assert found.accuracy.interval == pytest.approx(exact, abs=0.015)


def test_the_interval_of_a_rank_correlation_is_scipys_bootstrap():
    draw = random.Random(0)
    grades = [draw.randint(1, 5) for _ in range(80)]
    scores = [grade / 10 + draw.random() / 2 for grade in grades]
    theirs = stats.bootstrap(
        (grades, scores),
        lambda x, y, axis: stats.pearsonr(stats.rankdata(x, axis=axis), stats.rankdata(y, axis=axis), axis=axis)[0],
        paired=True,
        method="percentile",
        random_state=0,
    )
    found = figures([point(n, score, grade) for n, (grade, score) in enumerate(zip(grades, scores, strict=True))])
    assert found.spearman.interval == pytest.approx(theirs.confidence_interval, abs=0.025)
    assert found.confusion is None


def test_repeats_of_a_case_do_not_narrow_an_interval():
    once = noisy(60, 2)
    repeated = [point(p.case, p.result.score, p.truth, repeat=repeat) for p in once for repeat in range(5)]
    assert (figures(repeated).labels, figures(repeated).cases) == (300, 60)
    assert width(figures(repeated).kappa) == pytest.approx(width(figures(once).kappa), rel=0.05)


def test_intervals_depend_on_the_seed_and_not_on_the_order():
    points = noisy(60, 3)
    assert figures(points) == figures(points[::-1])
    assert figures(points).kappa != figures(points, seed=1).kappa


def test_a_few_right_verdicts_do_not_prove_a_perfect_judge():
    found = figures([point(n, float(n % 2), bool(n % 2)) for n in range(20)])
    assert found.recall.interval == pytest.approx((stats.beta.ppf(0.025, 10.5, 0.5), 1), abs=0.04)
    assert found.balanced_accuracy.interval[0] < 0.9


def test_labels_of_one_kind_give_no_balanced_accuracy():
    found = figures([point(n, 1.0, True) for n in range(20)])
    assert (found.accuracy.value, found.balanced_accuracy, found.kappa, found.best_threshold) == (1, None, None, None)


def test_alpha_is_that_of_krippendorffs_worked_example():
    """From "Computing Krippendorff's Alpha-Reliability" (2011): four observers, with gaps, on an interval scale."""
    units = ["111", "2232", "3333", "3333", "2222", "1234", "4444", "1121", "2222", "555", "11", "3"]
    people = figures([point(n, 0.5, 1, map(float, votes)) for n, votes in enumerate(units)]).people
    assert (people.answers, round(people.alpha.value, 3)) == (11, 0.849)
    assert people.agreement.value == pytest.approx((8 + 0.5 + 0.5) / 11, abs=1e-6)


@pytest.mark.parametrize("direction", ["higher", "lower"])
def test_the_best_threshold_is_the_best_of_all(direction):
    metric, draw = HIGHER.model_copy(update={"direction": direction}), random.Random(4)
    rows = [(round(0.25 * (n % 3 == 0) + draw.random() * 0.6, 2), n % 3 == 0) for n in range(60)]

    def balanced(threshold):
        high = (lambda score: score >= threshold) if direction == "higher" else (lambda score: score > threshold)
        return sum((high(score) == truth) / (20 if truth else 40) for score, truth in rows) / 2

    best = figures([point(n, *row, metric=metric) for n, row in enumerate(rows)], metric).best_threshold
    assert balanced(best.value) == pytest.approx(max(balanced(step / 200) for step in range(201)))


def test_a_threshold_fitted_to_noise_is_not_credited_with_it():
    held_out = []
    for seed in range(20):
        draw = random.Random(seed)
        held_out.append(figures([point(n, draw.random(), n < 10) for n in range(20)]).best_threshold.balanced_accuracy)
    assert sum(held_out) / 20 == pytest.approx(0.5, abs=0.06)
