"""What the reports say of languages."""

import random

import pytest

from pytest_lamb_eval.models.keys import ResultKey
from pytest_lamb_eval.reports.languages import sentences
from tests.support.reported import METRIC


def said(build, metrics=(METRIC,), **outcomes):
    builder = build()
    for language, each in outcomes.items():
        for number, outcome in enumerate(each):
            for metric in metrics:
                builder.add(f"c{number}", outcome, language=language, metric=metric)
    return sentences(builder.finish())


def test_nine_failures_in_ten_show_however_many_metrics_there_are(build):
    metrics = [f"metric_{number}.custom" for number in range(12)]
    worse, counts, rest, _ = said(build, metrics, eu=[0] * 9 + [1], ca=[1] * 10, en=[1] * 10, es=[1] * 10)
    assert counts == "Cases that fell short: Catalan 0 of 10; English 0 of 10; Spanish 0 of 10; Basque 9 of 10."
    assert worse == "Worse in Basque: 9 of 10 shared cases fell short, against 0 in Catalan."
    assert rest == "Too few to tell whether a language is behind: Catalan, English, Spanish."


def test_errors_are_counted_apart_and_show_nothing(build):
    assert said(build, eu=["error"] * 80 + [1] * 40, en=[1] * 120) == [
        "Cases that fell short: English 0 of 120; Basque 0 of 40 (and 80 with errors).",
        "At most 10 points behind any other language: English.",
        "Too few to tell whether a language is behind: Basque.",
    ]
    assert "Basque none judged (and 3 with errors)" in said(build, eu=["error"] * 3, en=[1] * 3)[0]


@pytest.mark.parametrize(("cases", "finding"), [(34, "Too few to tell"), (35, "At most 10 points")])
def test_languages_are_called_close_only_on_enough_cases(build, cases, finding):
    (only,) = said(build, eu=[1] * cases, en=[1] * cases)[1:]
    assert only.startswith(finding)


def test_a_metric_that_one_language_lacks_does_not_count_against_the_other(build):
    builder = build()
    for number in range(20):
        builder.add(f"c{number}", 1).add(f"c{number}", 1, language="eu").add(f"c{number}", 0, metric="level.custom")
    assert not any(sentence.startswith("Worse") for sentence in sentences(builder.finish()))


def test_languages_with_other_cases_are_counted_and_not_compared(build):
    counts, finding = sentences(build().add("a", 1).add("b", 0, language="eu").finish())
    assert counts == "Cases that fell short: English 0 of 1; Basque 1 of 1."
    assert finding.startswith("Not compared")


def test_a_language_that_the_run_did_not_reach_is_named(build):
    run = build().add("a", 1).finish(not_run=["b"])
    run.missing = [ResultKey("eu", "a", METRIC, None, 0)]
    assert sentences(run)[-1] == "Not reached: Basque."


def test_a_language_that_is_15_points_behind_is_hardly_ever_called_close(build):
    draw, close = random.Random(1), 0
    for _ in range(100):
        eu, en = ([int(draw.random() > rate) for _ in range(60)] for rate in (0.17, 0.02))
        close += any(line.startswith("At most") and "Basque" in line for line in said(build, eu=eu, en=en))
    assert close <= 2
