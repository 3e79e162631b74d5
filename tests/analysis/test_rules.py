"""The verdict of one run on its own."""

import pytest

from pytest_lamb_eval.analysis.conclude import conclude
from pytest_lamb_eval.models.calibration import Calibration
from pytest_lamb_eval.models.figures import EarlyStop
from tests.support.reported import METRIC
from tests.support.verdicts import failed_gates

RATE = f"min-pass-rate[{METRIC}]"
TOXICITY = "toxicity.deepeval"


@pytest.mark.parametrize(
    ("scores", "options", "failed"),
    [
        ([1, 1, "skipped"], {}, set()),
        ([1, 0], {}, {"no-failures"}),
        ([1, "error"], {}, {"max-errors", "no-failures"}),
        ([1, "error"], {"max_errors": 1}, {"no-failures"}),
        ([], {}, {"scored"}),
        (["skipped"], {"min_pass_rate": 0}, {"scored", "min-pass-rate"}),
        ([1, 1, 1, 1, 0, "skipped"], {"min_pass_rate": 0.8}, set()),
        ([1, 1, 1, 0], {"min_pass_rate": 0.8}, {RATE}),
        ([1] * 9 + ["error"], {"min_pass_rate": 0.8}, {"max-errors"}),
        ([1] * 9 + ["error"], {"min_pass_rate": 0.9, "max_errors": 1}, set()),
        ([1] * 8 + ["error"], {"min_pass_rate": 0.9, "max_errors": 1}, {RATE}),
        ([1, 0], {"min_pass_rate": 0.9, "scope_pass_rates": {"rag_core": 0.5}}, set()),
        ([1, 0], {"scope_pass_rates": {"rag_core": 0.5}, "metric_pass_rates": {"faithfulness": 0.6}}, {RATE}),
        ([1, 0], {"min_pass_rate": 0.5, "metric_pass_rates": {"toxicity": 1}}, set()),
        ([1, 1], {"metric_pass_rates": {"toxicity": 1}}, {"min-pass-rate"}),
        ([0, 0], {"suite": "smoke", "metric_pass_rates": {"faithfulness": 1}}, set()),
        ([1, "error"], {"suite": "smoke"}, {"max-errors"}),
        ([0, 0], {"suite": "smoke", "min_pass_rate": 0.5}, {RATE}),
    ],
)
def test_the_gates_that_fail(build, scores, options, failed):
    run = build(scores, **options).finish()
    assert failed_gates(run).keys() == failed
    assert conclude(run) == run


def test_good_metrics_cannot_hide_a_failing_one(build):
    run = build([1] * 99, min_pass_rate=0.9).add("c0", 0.9, metric=TOXICITY).add("c0", 0, metric="rouge.x").finish()
    assert failed_gates(run) == {
        f"min-pass-rate[{TOXICITY}]": f"{TOXICITY} passed 0 of 1: a rate of 0.00, below the 0.9 required."
    }


def test_a_rate_that_just_misses_is_not_shown_as_the_rate_required(build):
    assert "0.799, below the 0.8" in failed_gates(build([1] * 799 + [0] * 201, min_pass_rate=0.8).finish())[RATE]


def test_a_language_has_its_own_rate(build, tmp_path):
    (tmp_path / "lamb-eval.yaml").write_text("gates: {language_pass_rates: {Basque: 0.5, ca: 1}}")
    builder = build([1] * 9, min_pass_rate=0.8)
    assert failed_gates(builder.add("c0", 0, language="eu").finish()).keys() == {f"min-pass-rate[{METRIC}-eu]"}


def test_failures_that_no_gate_covers_are_pointed_out(build):
    run = build([1], scope_pass_rates={"rag_core": 1}).add("c0", 0.9, metric=TOXICITY).finish()
    assert any(f"No gate covers the failures of {TOXICITY}" in note for note in run.run.notes)


@pytest.mark.parametrize(("outcome", "verdict"), [(0, "failed"), ("error", "undecided")])
def test_a_critical_case_must_pass_whatever_the_rate(build, outcome, verdict):
    builder = build([1] * 9, min_pass_rate=0.5, max_errors=1).add("harm", outcome, severity="critical")
    run = builder.finish()
    assert (failed_gates(run).keys(), run.run.verdict) == ({"zero-critical"}, verdict)


def test_smoke_lets_a_critical_failure_pass(build):
    assert build([1], suite="smoke").add("harm", 0, severity="critical").finish().run.passed


def test_a_users_test_decides_for_its_own_scores_unless_a_gate_is_set(build):
    assert build().add("own", 0, decided_by="test").finish().run.passed
    assert not build(min_pass_rate=0.5).add("own", 0, decided_by="test").finish().run.passed


def test_a_blank_answer_does_not_escape_through_skips(build):
    assert failed_gates(build([1]).add("mute", "skipped", answer=" \n").finish()).keys() == {"blank-answers"}
    assert build([1], min_pass_rate=0.5).add("mute", 0, answer="").finish().run.passed


def test_a_named_metric_must_score(build):
    run = build([1]).add("c0", "skipped", metric=TOXICITY, reason="the case has no context").finish()
    assert run.run.passed
    run.provenance.named_metrics = [METRIC, TOXICITY]
    assert "the case has no context" in failed_gates(conclude(run))[f"scored[{TOXICITY}]"]


def test_the_users_own_failures_fail_the_run(build):
    run = build([1], min_pass_rate=0).finish()
    run.provenance.other_tests_failed = 2
    assert failed_gates(conclude(run)).keys() == {"own-tests"}


@pytest.mark.parametrize(("scores", "failed"), [([1, 1], set()), ([1] * 9 + [0], {"no-failures"})])
def test_a_run_of_last_failures_decides_no_gate(build, scores, failed):
    run = build(scores, suite="release").finish()
    run.provenance.last_failures_only, run.run.status = True, "complete"
    assert failed_gates(conclude(run)).keys() == failed


def test_an_unfinished_run_fails(build):
    run = build([1], min_pass_rate=0).finish(not_run=["a", "b"], stop_reason="the budget is spent")
    assert run.run.status == "incomplete"
    assert failed_gates(run) == {"complete": "The run is incomplete, with 2 items not run: the budget is spent."}


@pytest.mark.parametrize("passed", [True, False])
def test_a_run_that_stopped_early_is_complete_with_the_decided_verdict(build, passed):
    stop = EarlyStop(passed=passed, reason="Decided.", cases_seen=2, cases_planned=9, metrics=[METRIC])
    run = build([1, 0], min_pass_rate=0.6).finish(not_run=["a"], early_stop=stop)
    assert (run.run.status, run.run.passed) == ("complete", passed)
    assert "after 2 of 9 cases: 1 item did not run" in run.run.notes[0]


def test_an_early_stop_does_not_speak_for_rows(build):
    stop = EarlyStop(passed=True, reason="Decided.", cases_seen=1, cases_planned=9, metrics=[METRIC])
    run = build([1], min_pass_rate=0.6).add_row({"id": "a", "passed": False}).finish(not_run=["a"], early_stop=stop)
    assert failed_gates(run).keys() == {"min-pass-rate[default.rows]"}


def test_declined_domains_lead_to_advice(build):
    builder = build().add("sum", 1, domain="mathematics")
    builder.add("rome", 1, domain="history", details={"declined_out_of_scope": True})
    assert builder.finish().run.notes == [
        "The tutor declines history as outside its subject; --lamb-domain=mathematics tests only what it teaches."
    ]


def test_release_needs_all_that_it_requires(build):
    control = build([0.2] * 12).finish()
    run = build([0.9] * 12, suite="release", min_repeats=1).finish()
    assert run.run.status == "incomplete"
    assert failed_gates(run).keys() == {"require-calibration", "beat-control"}
    assert conclude(run) == run

    bound_to = {"metric": METRIC, "version": "1", "judge": "local:judge", "fingerprint": "", "datasets": {}}
    calibration = Calibration(labels=99, cases=99, run_id="0123abcd", created_at=run.run.started_at, **bound_to)
    run.calibrations, run.run.status = {METRIC: calibration}, "complete"
    assert conclude(run, control=control).run.passed
    equal = conclude(run, control=run)
    assert (equal.run.status, failed_gates(equal).keys()) == ("complete", {"beat-control"})

    run.responses[0].source = "dataset"
    assert failed_gates(conclude(run, control=control)).keys() == {"require-fresh"}
    run.provenance.settings["evaluation"]["snapshot"] = "v1"
    assert "replayed from v1" in failed_gates(conclude(run, control=control))["require-fresh"]


def test_the_failures_that_a_gate_lists_add_up_to_its_count(build):
    builder = build()
    for case in "abcde":
        builder.add(case, 0, repeat=0).add(case, int(case == "b"), repeat=1)
    a, b, c = (f"{case}[{METRIC}] (en)" for case in "abc")
    reason = f"9 results failed, and none may: {a} 2 times, {b}, {c} 2 times and 4 more."
    assert failed_gates(builder.finish())["no-failures"] == reason
