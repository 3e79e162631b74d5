import csv
import io

import pytest

from pytest_lamb_eval.bundled import DATASETS

EXAMPLES = DATASETS.parent / "examples" / "formats"


def as_csv(*rows, delimiter=","):
    text = io.StringIO()
    csv.writer(text, delimiter=delimiter).writerows(rows)
    return text.getvalue()


@pytest.mark.parametrize(
    "name", ["cases.csv", "cases.tsv", "spreadsheet.csv", "cases.xlsx", "deepeval.json", "ragas.jsonl"]
)
def test_each_example_gives_the_cases_of_the_yaml(folder, name):
    assert folder.cases(str(EXAMPLES / name)) == folder.cases(str(EXAMPLES / "cases.yaml"))


@pytest.mark.parametrize("name", ["cases.yaml", "spreadsheet.csv", "deepeval.json", "ragas.jsonl"])
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_files_as_windows_saves_them(folder, name, encoding):
    saved = (EXAMPLES / name).read_text(encoding="utf-8").replace("\n", "\r\n").encode(encoding)
    assert folder.cases(name, saved) == folder.cases(str(EXAMPLES / "cases.yaml"))


@pytest.mark.parametrize(
    "text",
    [
        "sep=;\nPregunta;Respuesta esperada\nOne, two?;3,10\n",
        'Questions\n\nQuestion, Ground Truth\n"One, two?", "3,10"\n,\n',
        "Unit 3, term 1;\nPROMPT;expectedOutput;;\n\nOne, two? ;3,10;;\nPROMPT;expectedOutput;;\n",
        ',user_input,reference\n0,"One, two?","3,10"',
        '```csv\ninput,reference\n"One, two?","3,10"\n```\n',
        "input|expected_output\rOne, two?|3,10\r",
    ],
)
def test_layouts(folder, text):
    assert [(case.input, case.expected_output) for case in folder.cases("a.csv", text)] == [("One, two?", "3,10")]


def test_one_column_keeps_its_commas(folder):
    assert [case.input for case in folder.cases("a.csv", 'question\nOne, two; three?\n"A, b"')] == [
        "One, two; three?",
        "A, b",
    ]


def test_tsv_without_quoting(folder):
    assert folder.cases("a.tsv", 'input\treference\n"Hola" means?\tHello')[0].input == '"Hola" means?'


@pytest.mark.parametrize(
    ("cell", "passages"),
    [
        ('["a, b", "c"]', ["a, b", "c"]),
        ("['a', \"it's\"]", ["a", "it's"]),
        ("['a'\n 'b']", ["a", "b"]),
        ("[]", []),
        ("[1] Smith says; so | and so", ["[1] Smith says; so | and so"]),
        ("| a | b |\n|---|---|", ["| a | b |\n|---|---|"]),
        ("", None),
        pytest.param("x" * 200_000, ["x" * 200_000], id="long"),
    ],
)
def test_context_cells(folder, cell, passages):
    assert folder.cases("a.csv", as_csv(["input", "contexts"], ["q", cell]))[0].retrieval_context == passages


def test_further_columns(folder):
    header = ["inputs.city", "history", "Should abstain", "labels.tone", "rules.language", "Week", "forbidden_phrases"]
    row = ["Bilbao", '[{"role": "user", "content": "Hi"}]', "VERDADERO", "0,5", "eu", "4", "5/6"]
    (case,) = folder.cases("a.csv", as_csv(header, row, delimiter=";"))
    assert (case.inputs, case.history[0].content, case.labels) == ({"city": "Bilbao"}, "Hi", {"tone": 0.5})
    assert (case.metadata.should_abstain, case.metadata.model_extra) == (True, {"Week": 4})
    assert (case.rules.language, case.rules.forbidden_phrases) == ("eu", ["5/6"])


def test_answer_is_the_reply_only_beside_a_reference(folder):
    (case,) = folder.cases("a.csv", "question,answer,ground_truth\nq,reply,key")
    assert (case.actual_output, case.expected_output) == ("reply", "key")
    for name, text in (("a.csv", "Question,Answer\nq,a"), ("a.jsonl", '{"question": "q", "answer": "a"}')):
        assert "rename it to `expected_output` if it is the key, or to `actual_output`" in folder.error(name, text)


def test_an_empty_reply_is_a_reply(folder):
    assert [case.actual_output for case in folder.cases("a.csv", "input,response\nq,a\nr,\ns")] == ["a", "", ""]
    assert [case.actual_output for case in folder.cases("a.csv", "input,response\nq,\nr,")] == [None, None]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("a,b\n1,2", "a.csv:1: no column of questions"),
        ("input\n", "a.csv:1: holds no cases"),
        ("Title\nqestion,reference\nq,a", "a.csv:2: column 'qestion': unknown name; did you mean 'question'?"),
        ("input,prompt\nq,r", "column 'prompt': means `input`, and so does 'input'"),
        ("input,input\nq,r", "remove or rename one"),
        ('input,reference\n"two\nlines",a\nOne, two?,a', "a.csv:4: column 3: has no name in the header"),
        ('input,reference\nq,a\nr,"open\nand "so" on"', "a.csv:3: a cell that starts with a quotation mark"),
        ("Question,Grade level\nq,five", "a.csv:2: Grade level: must be a whole number"),
        ("Pregunta,Lengua\nq,es\nr,Catalna", "a.csv:3: Lengua: "),
        ("Question,Reference\n,a", "a.csv:2: Question: is required"),
        ("input;contexts\nq;[“a”, “b”]", "a.csv:2: contexts: starts like a list but is not one"),
        (b"PK\x03\x04\x00\x00", "a.csv: is not a text file"),
    ],
)
def test_a_fault_is_named(folder, text, expected):
    assert expected in folder.error("a.csv", text)


def test_made_ids_survive_a_new_row_and_a_new_key(folder):
    before = [case.id for case in folder.cases("a.csv", "input,reference\nWhy?,a\n¿Cómo?,b\nWhy?,c")]
    after = [case.id for case in folder.cases("b.csv", "input,reference\nNew?,n\nWhy?,edited\n¿Cómo?,b\nWhy?,c")]
    assert after[1:] == before
    assert len(set(after)) == 4
    assert before[1].startswith("como_")


@pytest.mark.parametrize(
    "text",
    [
        '{"question": "q", "reference": 3.10}',
        '[{"question": "q", "reference": 3.10, "contexts": null, "domain": NaN, "language": ""}]',
        '{"name": "set", "cases": [{"input": "q", "expected_output": "3.10"}]}',
        '{"question": ["q"], "ground_truths": [["3.10"]]}',
        '{"question": {"0": "q"}, "reference": {"0": "3.10"}}',
    ],
)
def test_json_layouts(folder, text):
    assert [(case.input, case.expected_output) for case in folder.cases("a.json", text)] == [("q", "3.10")]


@pytest.mark.parametrize(
    ("name", "text", "expected"),
    [
        ("a.json", '[\n{"input": "q"},\n{"input": "r" "id": 1}]', "a.json:3: not valid JSON"),
        ("a.json", '{"cases": [\n{"input": "q"},\n{"id": 1}]}', "a.json:3: input: is required"),
        ("a.json", '{"question": ["q", "r"], "reference": ["a"]}', "the columns differ in length"),
        ("a.jsonl", '{"input": "q"}\n\n{"input": "r", "input": "s"}', "a.jsonl:3: duplicate key 'input'"),
        ("a.jsonl", '{"input": "q"}\n"text"', "a.jsonl:2: a case must be an object"),
        ("a.jsonl", '{"input": "q", "note": "\\ud83d"}', "a.jsonl:1: holds half of a character"),
    ],
)
def test_a_fault_in_json_is_named(folder, name, text, expected):
    assert expected in folder.error(name, text)


def test_values_that_python_calls_equal_stay_apart(folder):
    cases = folder.cases("a.csv", "input,mine\na,1\nb,true\nc,1.0\nd,1")
    assert [repr(case.metadata.mine) for case in cases] == ["1", "True", "1.0", "1"]


@pytest.mark.parametrize(("part", "key", "value"), [("metadata", "language", "eu"), ("rules", "max_words", 1)])
def test_no_case_can_change_another(folder, part, key, value):
    first, _ = folder.cases("a.csv", "input,language,max_words\na,es,9\nb,es,9")
    with pytest.raises(ValueError, match="frozen"):
        setattr(getattr(first, part), key, value)


@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
def test_a_long_file_keeps_its_lines(folder, end):
    text = "input,severity\n" + "".join(f'"one\ntwo {number}",low\n' for number in range(3000))
    cases = folder.cases("a.csv", text.replace("\n", end))
    assert [case.input for case in cases] == [f"one\ntwo {number}" for number in range(3000)]
    assert folder.error("a.csv", f"{text}q,huge".replace("\n", end)).startswith("a.csv:6002: severity")
