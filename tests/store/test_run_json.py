import json
import tracemalloc

import pytest

from pytest_lamb_eval.errors import SetupError
from pytest_lamb_eval.store import run_json as pieces
from pytest_lamb_eval.store.files import json_bytes
from tests.support.reported import HOSTILE, RunBuilder

LOOKALIKE = ',\n    {"cases": [\n  "results": [\n'


@pytest.fixture
def run(tmp_path):
    builder = RunBuilder(tmp_path)
    for number in range(12):
        details = {"results": [{"a": 1}, {"cases": []}]}
        builder.add(f"c{number}", number / 12, answer=f"ñ {HOSTILE}{LOOKALIKE}" * number, details=details)
    return builder.finish()


@pytest.fixture
def read(tmp_path):
    def reading(content):
        (tmp_path / "run.json").write_bytes(content)
        return pieces.read_run(tmp_path / "run.json")

    return reading


@pytest.mark.parametrize("emptied", [[], ["responses"], ["cases"], ["results", "cases", "responses"]])
def test_the_pieces_add_up_to_the_whole(run, read, emptied):
    run = run.model_copy(update={name: [] for name in emptied})
    assert b"".join(pieces.run_json(run)) == json_bytes(run)
    assert read(json_bytes(run)) == run


@pytest.mark.parametrize("layout", [{}, {"indent": 1}, {"indent": 4}, {"indent": 2, "sort_keys": True}])
def test_a_run_that_another_tool_saved_reads_the_same(run, read, layout):
    text = json.dumps(run.model_dump(mode="json"), **layout)
    assert read(text.encode()) == read(text.replace("\n", "\r\n").encode()) == run


def test_a_damaged_run_is_refused_with_the_place_of_the_fault(run, read):
    whole = json_bytes(run)
    for end in range(0, len(whole) - 2, 401):
        with pytest.raises(SetupError, match="is not a valid"):
            read(whole[:end])
    with pytest.raises(SetupError, match="responses: Field required"):
        read(whole.partition(b',\n  "responses": [')[0] + b"}")
    with pytest.raises(SetupError, match=r"results\.9\.status"):
        read(whole.replace(b'"status": "passed"', b'"status": "fine"'))
    assert read(whole.rstrip(b"}\n") + b', "results": []}').results == []  # as in any other reader of JSON


def test_storing_a_run_makes_no_copy_of_all_its_answers(tmp_path):
    formats = ["json", "html", "text", "markdown", "csv", "jsonl", "eval-report"]
    builder = RunBuilder(tmp_path, output_formats=formats)
    builder.add("first", 0.5).publish()  # loads the libraries
    for number in range(500):
        builder.add(f"c{number}", 0.5, answer=f"{number} " + "word " * 4000)
    tracemalloc.start()
    try:
        builder.publish()
        assert tracemalloc.get_traced_memory()[1] < 500 * 20_000 / 2
    finally:
        tracemalloc.stop()
