import json
import shutil
from concurrent.futures import ThreadPoolExecutor

import pytest

from pytest_lamb_eval.errors import SetupError
from pytest_lamb_eval.reports.history import past_runs, trends
from pytest_lamb_eval.store.entries import run_entry
from tests.support.reported import METRIC

EVERY_FORMAT = "json,html,text,csv,jsonl,markdown,eval-report"


def names(folder):
    return {path.name for path in folder.iterdir()}


def history_ids(root):
    return [entry["run_id"] for entry in json.loads((root / "reports/history/index.json").read_bytes())["runs"]]


def test_the_folder_holds_only_the_latest_run(build, tmp_path):
    first, _ = build(output_formats=EVERY_FORMAT).add("a", 1.0).publish()
    run, paths = build().add("a", 0.0).publish()
    info = run.run
    lasting = ["latest.json", "latest.html", "results_latest_normal.txt", "results_latest_extended.txt"]
    own = {f"results_{info.id}_normal.txt", f"results_{info.id}_extended.txt"}
    assert names(tmp_path / "reports") == {
        *lasting,
        *own,
        f"eval_{info.id}_{info.started_at:%Y%m%d_%H%M%S}.json",
        "history",
    }
    assert [path.name for path in paths] == lasting
    assert json.loads(paths[0].read_bytes())["run"]["snapshot"] == "v0002"
    assert history_ids(tmp_path) == [first.run.id, info.id]
    assert names(tmp_path / ".evals_output") == {f"{first.run.id}.json"}


def test_a_file_that_exists_nowhere_else_is_never_removed(build, tmp_path):
    reports = tmp_path / "reports"
    edited = reports / f"results_{build().add('a', 1.0).publish()[0].run.id}_normal.txt"
    edited.write_text("My notes.")
    (reports / "eval_mine_20200101_000000.json").write_text("{}")
    orphaned = build().add("a", 1.0).publish()[0].run.id
    shutil.rmtree(tmp_path / "snapshots")
    build().add("a", 1.0).publish()
    assert {edited.name, "eval_mine_20200101_000000.json", f"results_{orphaned}_normal.txt"} <= names(reports)
    assert len(history_ids(tmp_path)) == 3


@pytest.mark.parametrize("content", ['{"runs": [', '{"format": "lamb-eval-history/9"}'])
def test_an_unreadable_history_is_set_aside_and_rebuilt(build, tmp_path, content):
    first, _ = build().add("a", 1.0).publish()
    (tmp_path / "reports/history/index.json").write_text(content)
    second, _ = build().add("a", 1.0).publish()
    assert history_ids(tmp_path) == [first.run.id, second.run.id]
    assert (tmp_path / f"reports/history/unreadable_{second.run.id}.json").read_text() == content


def test_runs_at_once_leave_one_whole_set_of_reports(build, tmp_path):
    builders = [build().add("a", 1.0) for _ in range(5)]
    builders[0].publish()
    with ThreadPoolExecutor(4) as pool:
        runs = list(pool.map(lambda builder: builder.publish()[0], builders[1:]))
    assert len({run.run.snapshot for run in runs}) == 4
    assert len(set(history_ids(tmp_path))) == 5
    latest = json.loads((tmp_path / "reports/latest.json").read_bytes())["run"]["id"]
    files = [path for path in (tmp_path / "reports").iterdir() if path.is_file()]
    assert len(files) == 7
    assert all(latest.encode() in path.read_bytes() for path in files)


def test_the_step_summary_is_added_to(build, tmp_path, monkeypatch):
    summary = tmp_path / "step.md"
    summary.write_text("An earlier line")
    monkeypatch.setenv("GITHUB_STEP_SUMMARY", str(summary))
    build().add("a", 0.0, reason="π ≈ 3,14").publish()
    text = summary.read_text(encoding="utf-8")
    assert text.startswith("An earlier line\n## LAMB evaluation: FAILED")
    assert "π ≈ 3,14" in text


def test_a_folder_that_cannot_be_written_loses_nothing(build, tmp_path):
    builder = build().add("a", 1.0)
    (tmp_path / "reports").write_text("a file")
    with pytest.raises(SetupError, match=r"cannot write the reports.*safe in .*v0001"):
        builder.publish()
    assert list(tmp_path.glob("snapshots/eval_results/*/report.html"))


def test_a_trend_holds_only_runs_that_compare(build):
    def start(score, **flags):
        return build(output_formats="json", **flags).add("a", score)

    start(0.1).publish()
    start(0.2, judge="another").publish()
    start(0.3).publish(not_run=["b"])
    reworded = start(0.4)
    reworded.metrics[METRIC].version = "2"
    reworded.publish()
    run, _ = start(0.5).publish()
    start(0.6).publish()
    output = reworded.settings.output
    series = trends(run_entry(run, ""), past_runs(output))[METRIC]
    assert [entry.metrics[METRIC].mean for entry in series] == [0.1, 0.5]
