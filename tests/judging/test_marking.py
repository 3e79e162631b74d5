"""The exam's chances, worked out exactly for a judge whose mistakes are independent."""

from collections import Counter
from math import comb

import pytest

from pytest_lamb_eval.judging.marking import MARKS, ROUND


def sit(good_right, faults_caught):
    """The chance of passing a part, and the mean number of answers that it takes."""
    rates = {"good": 1 - good_right, "faulty": 1 - faults_caught}

    def after_round(side, asked, wrong):
        if MARKS[side].outcome(asked, wrong):
            return [((asked, wrong), 1)]
        rate = rates[side]
        chances = [comb(ROUND, more) * rate**more * (1 - rate) ** (ROUND - more) for more in range(ROUND + 1)]
        return [((asked + ROUND, wrong + more), chance) for more, chance in enumerate(chances)]

    states, passing, answers = {((0, 0), (0, 0)): 1}, 0, 0
    while states:
        following = Counter()
        for (good, faulty), chance in states.items():
            outcomes = {MARKS["good"].outcome(*good), MARKS["faulty"].outcome(*faulty)}
            if "failed" in outcomes or outcomes == {"passed"}:
                passing += chance * ("failed" not in outcomes)
                answers += chance * (good[0] + faulty[0])
                continue
            for next_good, first in after_round("good", *good):
                for next_faulty, second in after_round("faulty", *faulty):
                    following[next_good, next_faulty] += chance * first * second
        states = following
    return passing, answers


def test_a_judge_at_95_percent_passes_ten_metrics_in_four_languages_19_times_in_20():
    assert sit(0.95, 0.95)[0] ** 40 >= 0.95


@pytest.mark.parametrize(("good_right", "faults_caught"), [(1, 0), (0, 1), (0.5, 0.5), (0.25, 1)])
def test_a_judge_that_passes_all_fails_all_or_tosses_a_coin_fails_early(good_right, faults_caught):
    passing, answers = sit(good_right, faults_caught)
    assert passing < 1e-4
    assert answers < 21


def test_the_manual_gives_these_chances(pytestconfig):
    manual = (pytestconfig.rootpath / "docs" / "judges.md").read_text(encoding="utf-8")
    for right in ((1, 1), (0.95, 0.95), (0.9, 0.9), (0.75, 0.95), (0.95, 0.65), (0.5, 0.5)):
        passing, answers = sit(*right)
        row = f"| {1 - right[0]:.0%} | {right[1]:.0%} | {passing:.1%} | {passing**10:.1%} | {answers:.0f} |"
        assert row in manual


@pytest.mark.parametrize(("side", "share"), [("good", 0.15), ("faulty", 0.2)])
def test_every_outcome_is_on_its_side_of_the_mark(side, share):
    mark = MARKS[side]
    for asked in range(ROUND, mark.answers + 1, ROUND):
        for wrong in range(asked + 1):
            outcome = mark.outcome(asked, wrong)
            assert outcome or asked < mark.answers
            assert outcome in (None, "passed" if wrong / asked <= share else "failed")


@pytest.mark.parametrize("mark", MARKS.values())
def test_an_answer_without_a_score_decides_nothing(mark):
    for asked in range(ROUND, mark.answers + 1, ROUND):
        for wrong in range(asked):
            for unscored in range(1, asked - wrong + 1):
                if outcome := mark.outcome(asked, wrong, unscored):
                    assert mark.outcome(asked, wrong) == mark.outcome(asked, wrong + unscored) == outcome
