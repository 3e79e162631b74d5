import csv
import io
import json
import subprocess
import sys

import pytest

from pytest_lamb_eval.cli import main
from pytest_lamb_eval.reports.exports import COLUMNS, csv_export, jsonl_export
from tests.support.reported import HOSTILE

TEXTS = ["=1+1", "- first point", "+34 600", "@SUM(A1)", "\t=1+1", " \n=1+1", "＝1"]


def csv_rows(content):
    return list(csv.DictReader(io.StringIO(content.decode("utf-8-sig"), newline="")))


@pytest.fixture
def report(tmp_path, monkeypatch, capsysbinary):
    """Runs `lamb-eval report` in the test's folder, and gives its exit code and what it printed."""
    monkeypatch.chdir(tmp_path)

    def run(*arguments):
        code = main(["report", *arguments])
        printed = capsysbinary.readouterr()
        return code, (printed.out + printed.err).decode()

    return run


@pytest.fixture
def labelled(build):
    recorded = {"answer": "Recorded.", "actual_output": "Recorded."}
    builder = build()
    builder.add("agrees", 1.0, labels={"faithfulness": True}, **recorded)
    builder.add("too_kind", 1.0, labels={"faithfulness": False}, **recorded)
    builder.add("too_harsh", 0.0, labels={"faithfulness": 0.9}, needs_review=True, **recorded)
    builder.add("toxic", 1.0, metric="toxicity.deepeval", labels={"toxicity": True}, **recorded)
    builder.add("asked_afresh", 1.0, labels={"faithfulness": False}, actual_output="Recorded.")
    builder.add("broken", "error", labels={"faithfulness": True}, **recorded)
    return builder.publish()[0]


@pytest.mark.parametrize("text", TEXTS)
def test_a_cell_never_becomes_a_formula_and_json_keeps_the_text(build, text):
    run = build().add("=id", 0.25, answer=text, reason=text, input=text).finish()
    [row] = csv_rows(b"".join(csv_export(run)))
    assert [row[name] for name in ("actual_output", "reason", "input")] == [f"'{text}"] * 3
    assert (row["case_id"], row["score"]) == ("'=id", "0.25")
    assert json.loads(b"".join(jsonl_export(run)))["actual_output"] == text


def test_both_exports_have_the_columns_of_the_header_and_no_other(build):
    run = build().add("a", 0.25, decided_by="xfail", details={"claims": []}).finish()
    [row] = csv_rows(b"".join(csv_export(run)))
    assert tuple(row) == tuple(json.loads(b"".join(jsonl_export(run)))) == COLUMNS


def test_numbers_stay_numbers_and_other_text_stays_as_it_is(build):
    text = f'Iruñea, "π"\n{HOSTILE}'
    run = build().add("a", 0.25, answer=text, labels={"faithfulness": -1}, actual_output=text).finish()
    content = b"".join(csv_export(run))
    assert b",0.25,0.7," in content
    assert b",-1.0," in content
    assert csv_rows(content)[0]["actual_output"] == text


@pytest.mark.parametrize(
    ("filters", "expected"),
    [
        ("--status failed,error", ["too_harsh", "toxic", "broken"]),
        ("--metric toxicity", ["toxic"]),
        ("--metric faithfulness.deepeval --status failed", ["too_harsh"]),
        ("--label FALSE", ["too_kind"]),
        ("--label 0.9 --label false", ["too_kind", "too_harsh"]),
        ("--disagreements", ["too_kind", "too_harsh"]),
        ("--needs-review", ["too_harsh"]),
    ],
)
def test_filters(labelled, report, filters, expected):
    code, printed = report("--format", "jsonl", *filters.split())
    assert (code, [json.loads(line)["case_id"] for line in printed.splitlines()]) == (0, expected)


def test_a_run_is_found_by_id_version_or_path(labelled, report, tmp_path):
    stored = (tmp_path / "reports/results_latest_normal.txt").read_text(encoding="utf-8")
    for name in (labelled.run.id, "v1", "latest", "reports/latest.json"):
        assert report("--input", name) == (0, stored)


def test_the_output_file_names_the_format(labelled, report, tmp_path):
    assert report("--output", "out/failed.CSV", "--status", "failed") == (0, "")
    assert len(csv_rows((tmp_path / "out/failed.CSV").read_bytes())) == 2


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("--format csv --metric faithfulnes", "did you mean 'faithfulness.deepeval'"),
        ("--format html --status failed", "filters apply only to exports"),
        ("--input missing.json", "there is no file or folder missing.json"),
        ("--input reports/latest.html", "is not a valid lamb-eval/1 file"),
        ("--input reports/latest.json --output reports/latest.json --format text", "would change a stored run"),
        ("--output reports", "cannot write reports"),
    ],
)
def test_a_mistake_is_named(labelled, report, arguments, message):
    code, printed = report(*arguments.split())
    assert code == 2
    assert message in printed


def test_a_snapshot_is_never_written_into(labelled, report, tmp_path):
    [stored] = tmp_path.glob("snapshots/eval_results/*/report.html")
    before = stored.read_bytes()
    assert report("--format", "text", "--output", str(stored))[0] == 2
    assert stored.read_bytes() == before


def test_a_reader_that_stops_early_is_no_fault(build, tmp_path, monkeypatch):
    builder = build()
    for number in range(1000):
        builder.add(f"c{number}", 0.5, answer="word " * 100)
    builder.publish()
    monkeypatch.delenv("PYTHONUNBUFFERED", raising=False)
    command = [sys.executable, "-m", "pytest_lamb_eval.cli", "report", "--format=csv"]
    with subprocess.Popen(command, cwd=tmp_path, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        assert b"case_id" in process.stdout.readline()
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 0)


def test_a_refused_filter_leaves_the_output_file_as_it_was(build, report, tmp_path):
    build().add("a", 0.5).publish()
    (tmp_path / "kept.csv").write_text("kept")
    assert report("--metric=nothing", "--output=kept.csv")[0] == 2
    assert (tmp_path / "kept.csv").read_text() == "kept"
