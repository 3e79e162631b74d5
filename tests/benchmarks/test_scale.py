from dataclasses import replace

from benchmarks.scale.__main__ import main
from benchmarks.scale.scenarios import SCENARIOS, Step


def test_each_size_gets_a_column_and_a_command_that_did_not_do_its_work_gets_no_time(monkeypatch, capsys):
    steps = [Step("validate cases.csv", "{size} cases"), Step("validate missing.csv", "{size} cases")]
    monkeypatch.setitem(SCENARIOS, "table", replace(SCENARIOS["table"], sizes=(2, 3, 30), steps=steps))

    assert main(["--only", "table"]) == 1

    header, _, done, refused = (line for line in capsys.readouterr().out.splitlines() if line.startswith("|"))
    assert header == "| table: rows | 2 | 3 | 30 | Growth |"
    assert "failed" not in done
    assert done.endswith("x |")
    assert refused.count("failed: it exited with 2") == 3
    assert not refused.endswith("x |")
