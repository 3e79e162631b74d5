"""`lamb-eval calibrate`, and what later runs make of its records."""

import json

import pytest

from pytest_lamb_eval.store.files import Manifest, file_hashes, json_bytes
from pytest_lamb_eval.store.verify import verify
from tests.support.judge_server import MODEL, JudgeServer, Reply
from tests.support.labelled import METRICS, STATED, answer, configure, matrix

GATE = f"min-calibration[{STATED}]"


def calibrate(project, cases, *options):
    project.write("labelled.yaml", {"cases": cases})
    return project.cli("calibrate", "labelled.yaml", *options)


def records(project):
    return [json.loads(path.read_text()) for path in project.path.glob("snapshots/calibrations/*_*.json")]


def gate(project, least, *options, cases=None):
    configure(project, gates={"min_calibration": least})
    result = project.run(project.dataset(cases or [answer("new", 0.9)]), *options)
    [found] = [each for each in project.report()["gates"] if each["name"] == GATE]
    assert (result.ret == 0) == found["passed"]
    return found["passed"], found["reason"]


def test_a_record_is_shown_and_gated_while_it_holds(stating):
    assert gate(stating, 0.5) == (
        False,
        f"{STATED} has no calibration for offline and this version; run lamb-eval calibrate.",
    )
    result = calibrate(stating, [*matrix(9, 1, 3, 7), answer("unlabelled", "would be an error")])
    assert result.ret == 0
    result.stdout.fnmatch_lines(["balanced accuracy * 0.80 (0.* to 0.*)", "kappa * 0.60 *", "Stored 1 calibration *"])
    assert "Verdict" not in result.stdout.str()

    assert gate(stating, 0.8)[0]
    for name in ("latest.html", "results_latest_normal.txt"):
        text = (stating.path / "reports" / name).read_text(encoding="utf-8")
        assert "balanced accuracy 0.80 (" in text
        assert "not calibrated" not in text
    assert not gate(stating, 0.81)[0]
    assert "another threshold" in gate(stating, 0.5, "--lamb-threshold=stated=0.1")[1]
    assert "no label in eu" in gate(stating, 0.5, cases=[answer("new", 0.9, language="eu")])[1]
    stating.write("own_metrics.py", METRICS + "\nStated.version = '2'\n")
    assert "has no calibration" in gate(stating, 0.5)[1]


def test_a_weak_language_fails_the_runs_that_use_it(stating):
    calibrate(stating, matrix(20, 0, 0, 20) + matrix(3, 3, 3, 3, language="eu"), "-n", "2")
    assert gate(stating, 0.8)[0]
    passed, reason = gate(stating, 0.8, cases=[answer("new", 0.9, language="eu")])
    assert not passed
    assert "12 cases in eu at a balanced accuracy of 0.50" in reason


def test_a_handful_of_labels_satisfies_no_minimum_and_a_damaged_record_is_named(stating):
    calibrate(stating, matrix(20, 0, 0, 2))
    assert "at least 5 cases" in gate(stating, 0.5)[1]
    next(stating.path.glob("snapshots/calibrations/*_*.json")).write_text("{")
    assert "has no calibration" in gate(stating, 0.5)[1]
    assert any("not a valid lamb-eval-calibration/1" in note for note in stating.report()["run"]["notes"])


def test_it_asks_no_target_and_is_nobodys_latest(stating):
    stating.write("tutor.py", "def reply(question):\n    open('asked', 'w').close()\n    return '0.9'\n")
    for_runs = {"target": "python:tutor:reply", "max_cases": 1, "repeats": 3, "language": ["es"]}
    configure(stating, evaluation=for_runs, gates={"min_pass_rate": 1, "baseline": "latest", "require_fresh": True})
    assert calibrate(stating, matrix(5, 0, 0, 5, assistant_id="3")).ret == 0
    assert [record["labels"] for record in records(stating)] == [10]
    for name in ("asked", "snapshots/eval_results", "reports/latest.json", "reports/history", ".pytest_cache"):
        assert not (stating.path / name).exists()
    assert verify(next(stating.path.glob("snapshots/calibrations/eval_results/*"))) == []


@pytest.mark.parametrize(("part", "fault"), [("calibrations", "journal recorded"), ("agreement", "does not follow")])
def test_verify_finds_edited_figures(stating, part, fault):
    calibrate(stating, matrix(5, 1, 1, 5))
    stating.run("--lamb-dataset=labelled.yaml")
    folder = next(stating.path.glob("snapshots/eval_results/*"))
    assert verify(folder) == []
    path = next(folder.glob("eval_*_*.json"))
    run = json.loads(path.read_text())
    run[part][STATED]["balanced_accuracy"]["value"] = 1
    path.write_text(json.dumps(run))
    (folder / "manifest.json").write_bytes(json_bytes(Manifest(files=file_hashes(folder))))
    assert [fault in found for found in verify(folder)] == [True]


@pytest.mark.parametrize(
    ("cases", "message"),
    [
        ([answer("a", 1)], "*no case in labelled.yaml has `labels`*"),
        ([{"input": "Why?", "labels": {"stated": True}}], "*labelled.yaml:2: *`actual_output`, which is missing*"),
        ([answer("a", 1, True, measure="statd")], "*labelled.yaml:2: *did you mean 'stated'?*"),
        ([answer("a", 1, "pas")], "*labelled.yaml:2: *did you mean 'pass'?*"),
    ],
)
def test_labels_that_cannot_be_used_are_refused_first(stating, cases, message):
    result = calibrate(stating, cases)
    assert result.ret == 2
    result.stderr.fnmatch_lines([message])
    assert "Traceback" not in result.stderr.str()


def test_labels_that_are_all_alike_calibrate_nothing(stating):
    assert (calibrate(stating, matrix(5, 1, 0, 0)).ret, records(stating)) == (1, [])


def test_a_record_belongs_to_its_judge_and_faults_store_none(project):
    tone = {"measure": "tutor_tone"}
    cases = [answer(f"c{n}", f"{'BADANSWER' if n < 5 else 'Well done'} {n}", n >= 5, **tone) for n in range(10)]
    project.write("lamb-eval.yaml", {"evaluation": {"judge_retries": 0, "judges": "api", "judge_model": MODEL}})
    with JudgeServer() as judge:
        project.setenv(judge.env)
        judge.models.append("another")
        judge.script = lambda request: Reply(status=500) if "Well done 9" in request.text else None
        assert (calibrate(project, cases).ret, records(project)) == (1, [])
        judge.script, judge.requests = lambda request: None, []
        assert calibrate(project, cases, "--resume").ret == 0
        assert len(judge.graded) == 1

        run = [project.dataset([answer("new", "Well done")]), "--lamb-metrics=tutor_tone"]
        project.run(*run)
        record = project.report()["calibrations"]["tutor_tone.custom"]
        assert (record["judge"], record["kappa"]["value"]) == (project.report()["run"]["judge"]["name"], 1)
        project.run(*run, "--lamb-judge-model=another")
        assert project.report()["calibrations"] == {}
