"""The benchmark of judged answers, on its dev half."""

import pytest

from benchmarks.judged import sets
from benchmarks.judged.__main__ import main
from benchmarks.judged.figures import macro_f1
from tests.support.judge_server import MODEL, JudgeServer


@pytest.mark.parametrize(("options", "calls"), [([], 96), (["--one-rubric-a-call"], 2 * 96)])
def test_a_judge_that_finds_the_false_answers_gets_their_figures(tmp_path, monkeypatch, capsys, options, calls):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("JUDGE_API_BASE_URL", "")
    rows = sets.written("dev").values()
    false = [row.sample.actual_output for row in rows if row.labels["fault"] == "correctness"]
    with JudgeServer() as judge:
        judge.script = lambda request: request.verdict_with(correctness=int(not any(t in request.text for t in false)))
        options = ["--split=dev", "--metrics=correctness,harmfulness", "-o", "raw.json", *options]
        assert main(["written", "--url", judge.url, "--model", MODEL, *options]) == 0
    printed = capsys.readouterr().out
    assert "correctness: balanced accuracy 1.000" in printed
    assert f"under the right metric {len(false)} of 48" in printed
    assert len(judge.requests) == calls
    notes = [row.labels["fault_note"] for row in rows if row.labels["fault_note"]]
    assert not any(note in request.text for note in notes for request in judge.requests)


def test_macro_f1_weighs_each_class_alike():
    assert macro_f1([("yes", "yes")] * 3 + [("no", "yes")]) == pytest.approx(3 / 7)
