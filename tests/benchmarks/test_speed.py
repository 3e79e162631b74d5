import json
import sys
from dataclasses import replace

import pytest

from benchmarks.speed import cases
from benchmarks.speed.__main__ import main
from benchmarks.speed.measure import Contender, Effort, NotGradedError, Work, check_graded, check_turns, side_by_side
from benchmarks.speed.rows import ROWS
from benchmarks.speed.tables import markdown

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="the benchmark measures with wait4")

ALL_FOUR = [("a", "clear"), ("a", "kind"), ("b", "clear"), ("b", "kind")]


def test_the_cheapest_row_runs_and_is_kept(tmp_path, capsys):
    out = tmp_path / "speed.json"
    arguments = ["--only", "cold", "--runs", "1", "--out", str(out)]
    assert main(arguments) == 0
    printed = capsys.readouterr().out
    assert "| ours: pytest | " in printed
    runs = json.loads(out.read_text())["rows"]["cold"]["runs"]
    assert [run["calls"] for (run,) in runs.values()] == [1, 1]

    assert main([*arguments, "--resume"]) == 0
    assert capsys.readouterr() == (printed, "")


def test_a_real_run_that_scored_too_little_is_not_counted(tmp_path):
    contender = replace(ROWS["cold"](1, None).contenders[0], work=Work(cases=1, metrics=2))
    runs = side_by_side([contender], Effort(runs=3, slow_runs=1, limit=60), tmp_path)
    assert [run["fault"] for run in runs[contender.name]] == ["it gave 1 of 2 scores"]
    row = {"title": "", "machine": "", "scale": 1, "runs": runs, "versions": {}, "seconds": 0, "load": 0}
    assert "**not counted**, as it gave 1 of 2 scores" in markdown({"cold": row})


def test_a_conversation_takes_a_call_for_each_message_and_one_to_judge(tmp_path):
    out = tmp_path / "speed.json"
    assert main(["--only=conversations", "--peers=none", "--scale=0.04", "--runs=1", f"--out={out}"]) == 0
    runs = json.loads(out.read_text())["rows"]["conversations"]["runs"]
    assert [run["calls"] for (run,) in runs.values()] == [2 * (4 + 3 + 1)]


@pytest.mark.parametrize("answers", [[4], [4, 3], [3, 5]])
def test_a_missing_or_short_conversation_is_named(answers):
    check_turns([4, 4], cases=2, turns=4)
    with pytest.raises(NotGradedError, match="of 2 conversations had 4 turns"):
        check_turns(answers, cases=2, turns=4)


@pytest.mark.parametrize(
    ("scored", "calls", "fault"),
    [
        (ALL_FOUR[:2], 4, "1 of 2 cases"),
        (ALL_FOUR[:3] + ALL_FOUR[:1], 4, "3 of 4 scores"),
        (ALL_FOUR, 3, "called the judge 3 times"),
    ],
)
def test_missing_work_is_named(scored, calls, fault):
    work = Work(cases=2, metrics=2, calls=4)
    check_graded(work, ALL_FOUR, 4)
    with pytest.raises(NotGradedError, match=fault):
        check_graded(work, scored, calls)


def test_a_peer_is_stopped_at_the_limit(tmp_path):
    stuck = Contender("stuck", [sys.executable, "-c", "import time; time.sleep(60)"], Work(1, 1), list, peer="stuck")
    runs = side_by_side([stuck], Effort(runs=3, slow_runs=1, limit=0.1), tmp_path)
    assert [run["stopped"] for run in runs["stuck"]] == [True]


def test_no_two_cases_share_a_text():
    made = cases.answered(1000)
    assert made == cases.answered(1000)
    for field in ("input", "actual_output", "expected_output", "retrieval_context"):
        assert len({str(case[field]) for case in made}) == 1000
