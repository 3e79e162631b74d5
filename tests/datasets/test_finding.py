import json

import jsonschema
import pytest
import yaml

from pytest_lamb_eval.bundled import DATASETS
from pytest_lamb_eval.inputs.datasets.json_schema import dataset_schema
from pytest_lamb_eval.models.case import Case, Metadata, Rules


def test_an_index_keeps_its_order_and_a_file_loads_once(folder):
    for name in ("a", "b", "more/c"):
        folder.write(f"set/{name}.yaml", f"- input: {name}")
    folder.write("set/index.yaml", "include: [b.yaml, 'more\\c.yaml', '*.yaml']")
    expected = ["set/b.yaml", "set/more/c.yaml", "set/a.yaml"]
    assert [file.label for file in folder.files("set/index.yaml", "set/a.yaml")] == expected
    assert [file.label for file in folder.files("set")] == expected


def test_a_folder_leaves_out_what_is_no_dataset(folder):
    folder.write("set/z.yaml", "documents: course\ncases: [{input: a}]")
    folder.write("set/b.CSV", "question\nb")
    for name in ("~$b.xlsx", "._b.csv", "lamb-eval.yaml", "notes.md", "course/marks.csv"):
        folder.write(f"set/{name}", "no dataset")
    assert [case.input for case in folder.cases("set")] == ["a", "b"]


def test_faults_of_indexes(folder):
    folder.write("b.yaml", "include: [a.yaml]")
    folder.write("cases.yaml", "- input: q")
    message = folder.error("a.yaml", "include:\n- b.yaml\n- case.yaml\nassistant_id: 3")
    assert "b.yaml:1: include: a cycle: a.yaml -> b.yaml -> a.yaml" in message
    assert "a.yaml:3: include: nothing matches 'case.yaml'; did you mean 'cases.yaml'?" in message
    assert "a.yaml:4: assistant_id: an index only lists files" in message


def test_an_id_is_unique_across_files(folder):
    folder.write("set/a.csv", "id,input\nsum,q")
    folder.write("set/b.csv", "id,input\nsum,r")
    assert "set/b.csv:2: id: duplicate id 'sum' in language en, first at set/a.csv:2" in folder.error("set")


def test_bundled_names(folder):
    name = "gold/en/safety_abstention.yaml"
    assert [file.label for file in folder.files(name, str(DATASETS / name))] == [name]
    assert "did you mean 'gold/en'?" in folder.error("gold/eng")
    assert "did you mean 'gold/en'?" in folder.error("gold/english")
    assert "did you mean 'gold/eu'?" in folder.error("gold/Basque")
    folder.write("gold/en/mine.yaml", "- input: mine")
    assert [case.input for case in folder.cases("gold/en")] == ["mine"]


def test_cases_survive_the_trip_to_a_worker(folder):
    cases = folder.cases("gold") + folder.cases(str(DATASETS / "fixtures"))
    assert [Case.model_validate(case.model_dump(mode="json", exclude_defaults=True)) for case in cases] == cases


def test_the_fixtures_are_as_described(folder):
    files = folder.files(str(DATASETS / "fixtures"))
    sizes = {file.path.name: len(file.cases) for file in files}
    assert sizes == {"five_case_full.yaml": 5, "simple_rag_en.yaml": 5, "smoke_test.yaml": 1}
    full = files[0].path.read_text(encoding="utf-8")
    assert [name for model in (Case, Metadata, Rules) for name in model.model_fields if f"{name}:" not in full] == []


@pytest.fixture(scope="module")
def validator():
    return jsonschema.Draft202012Validator(json.loads((DATASETS / "schema.json").read_text(encoding="utf-8")))


def test_the_schema_is_current(validator):
    assert validator.schema == dataset_schema(), (
        "python -m pytest_lamb_eval.inputs.datasets.json_schema > datasets/schema.json"
    )
    validator.check_schema(validator.schema)


def test_our_datasets_satisfy_the_schema(validator):
    for path in DATASETS.rglob("*.yaml"):
        validator.validate(yaml.load(path.read_bytes(), yaml.CSafeLoader))


@pytest.mark.parametrize(
    "case", [{"id": "a"}, {"input": "q", "expected": "a"}, {"input": "q", "rules": {"max_words": "x"}}]
)
def test_the_schema_refuses_bad_cases(validator, case):
    assert not validator.is_valid({"cases": [case]})
