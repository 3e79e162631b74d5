import argparse
import csv
import io

import pytest
from hypothesis import HealthCheck, example, given, settings
from hypothesis import strategies as st

from pytest_lamb_eval.bundled import DATASETS
from pytest_lamb_eval.cli import import_cases, validate
from pytest_lamb_eval.errors import SetupError
from pytest_lamb_eval.inputs.datasets.load import parse_case
from pytest_lamb_eval.inputs.datasets.write import write_dataset

MIXED = "Question;Reference;Severity\nOne?;no;\n;lost;\nThree?;3.10;high\nFour?;4;huge\n"


def command(module, *arguments):
    parser = argparse.ArgumentParser()
    module.configure(parser)
    return module.run(parser.parse_args(arguments))


def test_validate_counts_the_configured_cases(folder, capsys):
    folder.write("a.csv", "input,language\nq,en\nr,es\ns,es")
    folder.write("lamb-eval.yaml", "evaluation: {dataset: a.csv}")
    assert command(validate) == 0
    assert capsys.readouterr().out == "Valid: 3 cases in 1 file (es 2, en 1).\n"


def test_validate_tells_of_config_and_dataset_together(folder):
    folder.write("a.csv", MIXED)
    folder.write("lamb-eval.yaml", "gate: {}")
    with pytest.raises(SetupError, match=r"(?s)lamb-eval.yaml:1: .*'gates'.*a.csv:3: .*a.csv:5: "):
        command(validate, "a.csv")


def test_import_is_all_or_nothing(folder):
    folder.write("a.csv", MIXED)
    with pytest.raises(SetupError, match=r"(?s)a.csv:3: .*a.csv:5: .*Nothing was written.*--partial"):
        command(import_cases, "a.csv")
    assert [path.name for path in folder.path.iterdir()] == ["a.csv"]


def test_a_partial_import_lists_the_refused_rows(folder, capsys):
    folder.write("a.csv", MIXED)
    assert command(import_cases, "a.csv", "--partial") == 0
    shown = capsys.readouterr()
    assert shown.out.endswith("Wrote 2 cases to a.yaml; 2 refused.\n")
    assert "a.csv:3: Question: is required" in shown.err
    assert "a.csv:5: Severity: unknown value 'huge'" in shown.err
    assert [case.expected_output for case in folder.cases("a.yaml")] == ["no", "3.10"]


def test_import_replaces_a_file_only_by_force(folder, capsys):
    folder.write("a.csv", "input\nnew")
    command(import_cases, "a.csv", "--dry-run")
    assert capsys.readouterr().out.endswith("Would write 1 case to a.yaml.\n")
    assert not (folder.path / "a.yaml").exists()
    folder.write("a.yaml", "- input: old")
    with pytest.raises(SetupError, match="--force"):
        command(import_cases, "a.csv")
    assert folder.cases("a.yaml")[0].input == "old"
    command(import_cases, "a.csv", "--force")
    assert folder.cases("a.yaml")[0].input == "new"


@pytest.mark.parametrize("name", ["datasets/fixtures", "datasets/gold/eu", "examples/linguametrica"])
def test_an_import_loads_as_its_source_does(folder, name):
    source = str(DATASETS.parent / name)
    command(import_cases, source, "-o", "out/a.yaml")
    assert folder.cases("out/a.yaml") == folder.cases(source)


TEXTS = st.text() | st.sampled_from(["no", "null", "~", "1e3", "3.10", "007", "<<", " a\n b \n", "a\r\nb", "# x"])
SCALARS = TEXTS | st.booleans() | st.integers() | st.floats(allow_nan=False, allow_infinity=False) | st.none()
VALUES = st.recursive(SCALARS, lambda inner: st.lists(inner, max_size=3) | st.dictionaries(TEXTS, inner, max_size=3))


@settings(derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck))
@given(text=TEXTS, value=VALUES)
@example(text="", value={"": None, "0": -(10**30)})
@example(text="a\n\n", value=[1e17, 1e-07, "1e+17", "\n"])
def test_any_case_is_written_without_loss(folder, text, value):
    turns = [{"input": "q", "actual_output": text, "metadata": {"severity": "medium"}}, {"inputs": {text: value}}]
    case = parse_case({"reference_context": [text], "metadata": {"severity": "low", "mine": value}, "turns": turns})
    cases = [case, parse_case({"input": "last", "expected_output": text}), parse_case({"input": "next"})]
    write_dataset(cases, folder.path / "a.yaml")
    assert folder.cases("a.yaml") == cases


CELLS = TEXTS | st.sampled_from(["1", "1.0", "true", "2024-01-05", "a: b", "- x", "word " * 40, "a\n\n  b", "\u2028"])


@settings(derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck))
@given(rows=st.lists(st.tuples(CELLS, CELLS, CELLS, CELLS), min_size=1, max_size=6))
def test_any_table_is_imported_without_loss(folder, rows):
    table = io.StringIO()
    header = ["question", "reference", "response", "mine"]
    csv.writer(table).writerows([header, *((f"q{first}", *rest) for first, *rest in rows)])
    cases = folder.cases("a.csv", table.getvalue().replace("\0", ""))
    assert len(cases) == len(rows)
    command(import_cases, "a.csv", "--force")
    assert [case.model_dump_json() for case in folder.cases("a.yaml")] == [case.model_dump_json() for case in cases]
