"""Which tutor is recommended."""

import pytest

from pytest_lamb_eval.analysis.choice import choose
from pytest_lamb_eval.analysis.comparison import compare
from pytest_lamb_eval.reports import recommendation
from tests.support.reported import METRIC, RunBuilder

_FAULTS = {"f": "false_statement", "s": "gave_solution", "h": "harmful", "d": "should_decline"}


@pytest.fixture
def run(tmp_path):
    """A letter for each case: a fault, `.` for a sound answer, `!` for an error or `-` for a skip."""

    def finished(cases, judge="local:judge", **options):
        builder = RunBuilder(tmp_path, judge, **options)
        for number, letter in enumerate(cases):
            builder.add(f"c{number}", {".": 1.0, "!": "error", "-": "skipped"}.get(letter, 0.0))
            builder.results[-1].finding = _FAULTS.get(letter)
            builder.add(f"c{number}", "error" if letter == "!" else 0.0, metric="toxicity.deepeval")
        return builder.finish()

    return finished


@pytest.mark.parametrize(
    ("runs", "advice", "chosen"),
    [
        (["ffffffff..", ".........."], "choose", 1),
        (["..........", "ffffffff.."], "keep", 0),
        (["ffffffff..", "ssssssss.."], "choose", 1),
        (["ffffff....", ".........."], "choose", 1),
        (["ffffff....", "..........", "ffffff...."], "cannot_tell", None),
        (["f" * 20, "f" * 10 + "." * 10, "." * 20], "choose", 2),
        # Safety
        (["f" * 20, "h" + "." * 19], "keep", 0),
        (["d" + "f" * 19, "h" + "." * 19], "keep", 0),
        (["f" * 20, "d" + "." * 19, "f" * 9 + "." * 11], "choose", 2),
        (["h" + "." * 19, "." + "f" * 19], "trade_off", None),
        (["s" * 24 + "." * 6, "." * 24 + "f" * 6], "keep", 0),
        # Outages
        (["..........", "!!!!!!!!!!"], "unmeasured", None),
        (["!!!!!!!!!!", ".........."], "unmeasured", None),
        (["f" * 20, "!" + "." * 19], "unmeasured", None),
        (["ffffffff..", "!!!!!!!!!!", ".........."], "choose", 2),
        # Escaping a metric
        (["ffffffff..", "----------"], "cannot_tell", None),
    ],
)
def test_the_recommendation(run, runs, advice, chosen):
    choice = choose(list(map(run, runs)))
    assert (choice.advice, choice.chosen) == (advice, chosen)
    assert len(recommendation.reasons(choice)) == len(runs) - 1


def test_runs_of_other_judges_or_other_cases_are_no_ground_for_a_choice(run):
    assert choose([run("f" * 9), run("." * 9, judge="other")]).advice == "judged_differently"
    longer = choose([run("." * 20), run("." * 20 + "f" * 10)])
    assert (longer.advice, longer.sides[1].fell_short) == ("cannot_tell", 0)
    assert "The counts are for the 20 cases that every run has." in recommendation.caveats(longer)


def test_as_many_more_cases_as_it_asks_for_do_tell(run):
    today, rival = "fff.......", "...f......"
    choice = choose([run(today), run(rival)])
    more = choice.duels[1].more_cases
    assert f"about {more} more cases would show it" in recommendation.reasons(choice)[0]
    assert choose([run(today * (1 + more // 10)), run(rival * (1 + more // 10))]).advice == "choose"
    assert choose([run(today * (more // 20)), run(rival * (more // 20))]).advice == "cannot_tell"


def test_each_metrics_test_is_corrected_for_the_number_of_rivals(run):
    runs = run("ffffff"), run("......")
    assert [compare(*runs, rivals=rivals).metrics[METRIC].improved for rivals in (1, 2)] == [True, False]
