"""A run against its baseline, and its languages against each other."""

import pytest

from pytest_lamb_eval.analysis.comparison import compare
from tests.support.reported import METRIC
from tests.support.verdicts import failed_gates

GATED = {"baseline": "latest", "no_regression": True}


def test_a_drop_above_the_threshold_is_still_a_regression(build):
    run = build([0.8, 0.85] * 10, **GATED).finish(build([0.95] * 20).finish())
    effect = run.comparison.metrics[METRIC]
    assert (effect.cases, effect.effect, effect.regressed) == (20, -0.125, True)
    assert effect.interval == pytest.approx((-0.137, -0.113), abs=0.001)
    assert f"{METRIC} -0.125" in failed_gates(run)["no-regression"]


def test_other_verdicts_on_the_same_answers_are_the_judges_noise(build):
    run = build([1, 0] * 20 + [0], **GATED).finish(build([0, 1] * 20 + [1]).finish())
    assert run.run.passed
    assert 0.4 < run.comparison.metrics[METRIC].detectable_drop < 0.6


def test_an_unchanged_run_does_not_claim_to_see_every_drop(build):
    assert compare(*[build([1] * 30).finish()] * 2).metrics[METRIC].detectable_drop == 0.2


def test_a_rise_is_a_regression_where_lower_is_better(build):
    def run(score):
        builder = build()
        for number in range(12):
            builder.add(f"c{number}", score, metric="toxicity.deepeval")
        return builder.finish()

    assert compare(run(0), run(0.2)).metrics["toxicity.deepeval"].regressed
    assert compare(run(0.2), run(0)).metrics["toxicity.deepeval"].improved


def test_repeats_and_translations_of_one_case_are_one_sample(build):
    def run(score):
        builder = build([1] * 10)
        for language in ("en", "es", "ca", "eu"):
            for repeat in range(5):
                builder.add("shaky", score, language=language, repeat=repeat)
        return builder.finish()

    effect = compare(run(1), run(0)).metrics[METRIC]
    assert (effect.cases, effect.p_worse) == (11, 1)


def test_too_few_cases_cannot_wave_a_broken_run_through(build):
    baseline = build([1, 1, 1]).finish()
    broken = build(**GATED).add("c0", 0, answer="Worse.").add("c1", 1).add("c2", 1)
    assert "c0" in failed_gates(broken.finish(baseline))["no-regression"]
    assert build([1, 1, 0.9], **GATED).finish(baseline).run.passed


def test_changed_cases_are_listed_and_left_out_of_the_test(build):
    before = build([1, 0, 0]).add("gone", 1).add("edited", 0).add("rerecorded", 1, actual_output="Old.").finish()
    builder = build([0, 0, 1], baseline="latest", max_new_failures=2).add("new", 0).add("edited", 0, input="Other?")
    run = builder.add("rerecorded", 1, actual_output="New.").finish(before)
    found = run.comparison
    assert (found.added, found.removed, found.edited) == ([("en", "new")], [("en", "gone")], [("en", "edited")])
    assert [change.case_id for change in found.new_failures] == ["c0", "new", "edited"]
    assert [change.case_id for change in found.fixes] == ["c2"]
    assert found.metrics[METRIC].cases == 4
    assert failed_gates(run).keys() == {"max-new-failures"}


def test_an_error_is_no_failure_and_no_score(build):
    found = compare(build([1, 1]).finish(), build([1, "error"]).finish())
    assert (found.new_failures, found.new_errors, found.metrics[METRIC].effect) == ([], 1, 0)


def test_no_shared_case_is_nothing_to_judge(build):
    run = build(**GATED).add("other", 1).finish(build([1]).finish())
    assert "nothing to judge" in failed_gates(run)["no-regression"]


def test_without_a_baseline_the_other_gates_decide(build):
    first = build([1], suite="pr", baseline="latest").finish()
    assert first.run.passed
    assert "found no baseline" in first.run.notes[0]
    assert failed_gates(build([1], **GATED).finish()).keys() == {"no-regression"}
    assert failed_gates(build([1], max_new_failures=0, min_pass_rate=0).finish()).keys() == {"max-new-failures"}


@pytest.mark.parametrize("change", ["judge", "version"])
def test_other_judges_and_rubrics_leave_the_gate_undecided(build, change):
    baseline = build([1] * 9, judge="other" if change == "judge" else "local:judge").finish()
    if change == "version":
        baseline.metrics[METRIC].version = "0"
    run = build([1] * 9, **GATED).finish(baseline)
    assert not run.comparison.metrics
    assert change in failed_gates(run)["no-regression"]
    assert run.run.verdict == "undecided"


def translated(build, **options):
    builder = build(**options)
    for number in range(20):
        for language, score in {"en": 0.9, "es": 0.95, "eu": 0.75}.items():
            builder.add(f"c{number}", score, language=language)
        builder.add(f"only-english-{number}", 1)
    return builder.finish()


def test_parity_pairs_translations_only(build):
    parity = translated(build).parity[METRIC]
    assert parity.best == "es"
    assert {code: (gap.cases, gap.gap) for code, gap in parity.gaps.items()} == {"en": (20, 0.05), "eu": (20, 0.2)}
    assert parity.gaps["eu"].significant


def test_the_gap_between_languages_can_be_gated(build):
    assert translated(build, max_language_gap=0.2).run.passed
    assert "eu is 0.20 behind es" in failed_gates(translated(build, max_language_gap=0.1))["max-language-gap"]
    assert "nothing to judge" in failed_gates(build([1], max_language_gap=0.1).finish())["max-language-gap"]


def test_flips_are_the_items_with_both_verdicts(build):
    builder = build()
    for case_id, scores in {"steady": [1, 1, 1], "shaky": [1, 0, 1], "faulty": [1, "error", 1]}.items():
        for repeat, score in enumerate(scores):
            builder.add(case_id, score, repeat=repeat)
    assert [(flip.case_id, flip.passed, flip.failed) for flip in builder.finish().flips] == [("shaky", 2, 1)]
