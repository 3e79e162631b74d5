"""Files as teachers and other tools write them."""

import subprocess
import sys

import pytest
from openpyxl import Workbook

from pytest_lamb_eval.analysis.labels import grade_of
from pytest_lamb_eval.cli import import_cases, validate
from pytest_lamb_eval.errors import SetupError
from tests.datasets.test_commands import command
from tests.datasets.test_tables import EXAMPLES


def asked(cases):
    return [(case.input, case.expected_output) for case in cases]


def workbook(**sheets):
    book = Workbook()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        sheet.sheet_state = "hidden" if title == "Old" else "visible"
        for row in rows:
            sheet.append(row)
    book.save("a.xlsx")
    return "a.xlsx"


@pytest.mark.parametrize(
    "header",
    [
        "Preguntas;Solución",
        "Qüestió;Solució",
        "ENUNCIADO;Respuesta modelo",
        "Galderak;Erantzun zuzena",
        "Preguntes;Resposta correcta",
        "Problem;Answer key",
    ],
)
def test_everyday_names_of_question_and_key(folder, header):
    assert asked(folder.cases("a.csv", f"Unit 2\n{header}\nq;k")) == [("q", "k")]


def test_everyday_names_of_the_rest(folder):
    (case,) = folder.cases("a.csv", "Ejercicio;Enunciado;Lengua;Contexto;Asignatura;Grade\n4;q;Euskera;c;Física;9")
    about = case.metadata
    assert (case.input, case.context, about.model_extra) == ("q", ["c"], {"Ejercicio": 4})
    assert (about.language, about.domain, about.target_grade_level) == ("eu", "Física", 9)


def test_an_everyday_name_yields_to_our_own_and_to_its_cells(folder):
    (file,) = folder.files(str(folder.write("a.csv", "question,reference,Solución,Grade,Historial\nq,k,s,B+,none")))
    assert asked(file.cases) == [("q", "k")]
    assert file.cases[0].metadata.model_extra == {"Solución": "s", "Grade": "B+", "Historial": "none"}
    assert [note.split("'")[1] for note in file.notes] == ["Solución", "Historial"]


@pytest.mark.parametrize("name", ["Respuesta", "Respuestas"])
def test_the_advice_for_an_unclear_column_works(folder, capsys, name):
    choice = f"{name}=expected_output"
    assert f'--column "{choice}"' in folder.error("a.csv", f"Pregunta;{name};Notas\nq;k;n")
    command(import_cases, "a.csv", "--column", choice)
    assert asked(folder.cases("a.yaml")) == [("q", "k")]
    shown = " ".join(capsys.readouterr().out.split())
    assert f"Pregunta -> input {name} -> expected_output Notas -> not used" in shown


def test_any_column_can_be_named(folder):
    folder.write("a.csv", "Texto,id,Alumno\nq,7,Ane")
    command(import_cases, "a.csv", "--column=texto=input", "--column=id=metadata", "--column=Alumno=ignore")
    (case,) = folder.cases("a.yaml")
    assert (case.input, case.metadata.model_extra) == ("q", {"own_id": 7})
    for choice, expected in (("Alumna=ignore", "'Alumno'"), ("id=inptu", "'input'"), ("id", "write its name")):
        with pytest.raises(SetupError, match=expected):
            command(import_cases, "a.csv", "--dry-run", "--column=Texto=input", "--column", choice)


def test_an_import_takes_the_language_of_the_rows_that_name_none(folder):
    folder.write("a.csv", "question,language\nWhat is it?,\nZer da?,eu")
    command(import_cases, "a.csv", "--language=Català")
    assert [case.metadata.language for case in folder.cases("a.yaml")] == ["ca", "eu"]


def test_a_run_tells_what_it_sets_aside(pytester):
    workbook(One=[["question", "response", "Clave del profesor"], ["Why?", "So.", "k"]], Two=[["How?"]], Old=[["x"]])
    result = pytester.runpytest("--lamb-dataset=a.xlsx", "--lamb-judges=none", "--lamb-metrics=prompt_injection")
    for told in ("a.xlsx[Two]: this sheet is not used", "[Old]", "'Clave del profesor' is not used"):
        assert told in " ".join(result.stdout.str().split())


def test_sheets_and_files_that_number_their_rows_alike(folder):
    workbook(One=[["id", "question"], [1, "a"], [2, "b"]], Two=[["id", "question"], [2, "c"], [3, "d"]])
    folder.write("Unit 3.csv", "id,question\n1,e")
    ids = [case.id for file in folder.files("a.xlsx", "Unit 3.csv") for case in file.cases]
    assert ids == ["1", "2", "two_2", "two_3", "unit_3_1"]
    workbook(One=[["id", "question"], [1, "a"]], Two=[["id", "question"], [1, "a"]])
    assert "a.xlsx[Two]:2: id: duplicate id '1' in language en, first at a.xlsx[One]:2" in folder.error("a.xlsx")


@pytest.mark.parametrize(
    ("rows", "expected"),
    [
        ('"Its" or "it\'s"?;"a; b"\n"two\nlines";c', [('"Its" or "it\'s"?', "a; b"), ("two\nlines", "c")]),
        ('"Who is it?;a\nWhy?;b\nIs it 5";c', [('"Who is it?', "a"), ("Why?", "b"), ('Is it 5"', "c")]),
        ('Who?;"Me\nWhy?;b', [("Who?", '"Me'), ("Why?", "b")]),
        ('"First this; then that\nand why?";a', [("First this; then that\nand why?", "a")]),
        ('Which data?;"These:\n1;2\n3;4"', [("Which data?", "These:\n1;2\n3;4")]),
        ('"int a = 1;\nWhat is a?";It is 1', [("int a = 1;\nWhat is a?", "It is 1")]),
    ],
)
def test_quotation_marks(folder, rows, expected):
    assert asked(folder.cases("a.csv", f"question;reference\n{rows}")) == expected


def test_promptfoo_assertions(folder):
    text = 'question,__expected1,__expected2\nq,not-icontains: 42,"contains-all: a, b"\nr,Note: Lima,llm-rubric: kind'
    (file,) = folder.files(str(folder.write("a.csv", text)))
    first, second = file.cases
    assert asked(file.cases) == [("q", None), ("r", "Note: Lima")]
    assert (first.rules.forbidden_phrases, first.rules.required_phrases, second.rules) == (["42"], ["a", "b"], None)
    assert file.notes == ["a.csv:3: __expected2: not used, as there is no such check: 'llm-rubric: kind'"]


def test_ragas_lists_and_test_sets(folder):
    assert folder.cases("a.csv", "question,ground_truths\nq,\"['a', 'b']\"")[0].expected_output == "a\nb"
    assert folder.cases("a.csv", "question,reference\nlist('a')?,['a']")[0].expected_output == "['a']"
    (case,) = folder.cases("a.csv", "question,contexts,evolution_type,metadata\nq,['c'],simple,[{'page': 2}]")
    assert (case.reference_context, case.retrieval_context, case.metadata.sources) == (["c"], None, [{"page": 2}])


def test_messages_as_the_input(folder):
    chat = '{"role": "system", "content": "s"}, {"role": "user", "content": [{"type": "text", "text": "q"}]}'
    (case,) = folder.cases("a.jsonl", f'{{"input": [{chat}], "choices": ["x", "y"], "target": "B"}}')
    assert (asked([case]), case.history[0].content) == ([("q\nA) x\nB) y", "B) y")], "s")
    answered = f'{{"messages": [{chat}, {{"role": "assistant", "content": "a"}}]}}'
    assert "a.jsonl:1: messages: must end with the student's message" in folder.error("a.jsonl", answered)


@pytest.mark.parametrize(
    ("text", "keys"),
    [
        ("Pregunta;A;B;Respuesta;Explicación\nq;x;y;b;Why.", ["B) y\nWhy."]),
        ("question;option 1;option 2;correct\nq;x;y;1", ["A) x"]),
        ("question;choices;answer\nq;['x', 'y'];0\nq;['x', 'y'];1", ["A) x", "B) y"]),
        ("question;option_a;option_b;reference\nq;x;y;A, B\nq;x;y;Y\nq;x;y;1", ["A) x\nB) y", "B) y", None]),
    ],
)
def test_options_go_with_the_question_and_the_key_is_written_out(folder, text, keys):
    assert asked(folder.cases("a.csv", text)) == [("q\nA) x\nB) y", key) for key in keys]


def test_a_key_that_is_an_option_is_not_counted(folder):
    assert folder.cases("a.csv", "question;opción a;opción b;solución\nq;2;1;2")[0].expected_output == "A) 2"


@pytest.mark.parametrize("name", ["moodle.xml", "moodle.gift", "moodle_aiken.txt"])
def test_the_example_banks(folder, name):
    text = (EXAMPLES / name).read_text(encoding="utf-8")
    saved = name.replace(".gift", ".txt")
    (case,) = folder.cases(saved, text.replace("\n", "\r\n").encode("utf-8-sig"))
    assert asked([case]) == [("¿Qué órgano bombea la sangre?\nA) El hígado\nB) El corazón", "B) El corazón")]
    assert case.metadata.language == "es"


@pytest.mark.parametrize(
    ("gift", "question", "key"),
    [
        ("::T1:: El sol es una estrella muy grande.{T#no#yes}", "¿Verdadero o falso?", "Verdadero."),
        ("The capital is {=Lima =Ciudad de los Reyes#old} today.", "is _____ today.", "Lima / Ciudad de los Reyes"),
        ("What is pi?{#3.14:0.01####Roughly.}", "What is pi?", "3.14 ± 0.01\nRoughly."),
        ("Which are even?{~%50%2 ~%-100%3 ~%50%4}", "\nA) 2\nB) 3\nC) 4", "A) 2\nC) 4"),
        ("Match.{=cat -> gato =dog -> can}", "1. cat\n2. dog\nA) can\nB) gato", "cat → gato\ndog → can"),
        (r"[html]<p>Is x<sup>2</sup> \= \{1\}?</p>{=a\=b}", "Is x^2 = {1}?", "a=b"),
        ("Write about rivers.{}", "Write about rivers.", None),
    ],
)
def test_gift(folder, gift, question, key):
    (case,) = folder.cases("a.gift", f"// a remark\n$CATEGORY: $course$/top/Unit 1\n\n{gift}\n")
    assert case.input.endswith(question)
    assert (case.expected_output, case.metadata.topic) == (key, "Unit 1")


def test_moodle_xml_names_what_it_cannot_ask(folder):
    def question(kind, text, rest=""):
        return f'<question type="{kind}"><questiontext><text><![CDATA[{text}]]></text></questiontext>{rest}</question>'

    questions = [
        question("cloze", "The sky is {1:MC:red~=blue#Yes} at {1:NM:=12:0}."),
        question("truefalse", "The sea is dry.", '<answer fraction="100"><text>false</text></answer>'),
        question("calculated", "What is {a} + {b}?"),
        question("essay", 'What is this? <img src="a.png">'),
    ]
    (file,) = folder.files(str(folder.write("a.xml", "\n".join(["<quiz>", *questions, "</quiz>"]))))
    assert asked(file.cases) == [
        ("The sky is [blue / red] at _____.", "The sky is blue at 12."),
        ("The sea is dry.\nTrue or false?", "False."),
    ]
    assert [note.split(": ")[0] for note in file.notes] == ["a.xml:4", "a.xml:5"]


@pytest.mark.parametrize(
    ("name", "text", "expected"),
    [
        ("a.gift", "Why?{=a}\n\nWho?{~a ~b}", "a.gift:3: no option is marked as right"),
        ("a.gift", "Why?{=a}\nWho?{=b}", "a.gift:1: needs one pair of braces"),
        ("a.txt", "Why?\nA. x\nB. y\nANSWER: C", "a.txt:1: cannot tell which option 'C' is"),
        ("a.txt", "Why?\nA. x\nB. y\n\nWho?\nA. x\nB. y\nANSWER: A", "a.txt:1: the options must be followed"),
        ("a.xml", "<quiz>\n<question></quiz>", "a.xml:2: not valid XML"),
        ("a.xml", "<testsuite/>", "not a Moodle question bank"),
        ("a.xml", '<!DOCTYPE quiz [<!ENTITY a "b">]><quiz/>', "declares an entity"),
    ],
)
def test_a_fault_in_a_bank_is_named(folder, name, text, expected):
    assert expected in folder.error(name, text)


@pytest.mark.parametrize(
    "languages",
    [
        {"Per què cauen les fulles a la tardor?": "ca", "I 3 + 4?": "ca", "¿Por qué llueve más en otoño?": "es"},
        {"Zergatik da urdina zerua?": "eu", "7 x 8": "eu"},
        {"What does 'buenos días' mean?": "en", "Define osmosis": "en", "def f(x): return x_max": "en"},
        {"WHERE va antes o después de GROUP BY?": "es"},
        {"Pourquoi les feuilles tombent-elles en automne dans nos forêts ?": "fr"},
    ],
)
def test_the_language_comes_from_the_text_and_an_unclear_one_from_its_file(folder, languages):
    cases = folder.cases("a.csv", "\n".join(["question", *languages]))
    assert {case.input: case.metadata.language for case in cases} == languages


def test_a_stated_language_stands_through_an_import(folder):
    folder.write("a.csv", "id,question,language\na,¿Por qué llueve más en otoño?,en\nb,Hola,ca")
    command(import_cases, "a.csv")
    assert [case.metadata.language for case in folder.cases("a.yaml")] == ["en", "ca"]


def test_turns_take_the_language_of_their_conversation(folder):
    (case,) = folder.cases("a.yaml", "- turns: [{input: '¿Por qué llueve más en otoño?'}, {input: OK}]")
    assert [part.metadata.language for part in (case, *case.turns)] == ["es"] * 3


def test_a_stated_language_or_plain_english_loads_no_detector(folder):
    folder.write("a.csv", "question,language\n¿Por qué llueve más en otoño?,es\nWhy does it rain?,")
    code = (
        "import sys, pathlib; from pytest_lamb_eval.inputs.datasets.load import load_datasets;"
        "load_datasets(['a.csv'], pathlib.Path()); sys.exit('py3langid' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0


def test_graded_labels_are_read_and_an_unknown_one_is_a_fault(folder):
    cases = folder.cases("a.csv", "question,response,expected_label\nq,a,none\nr,b,Major")
    assert [grade_of(case.labels["evidence"], "higher") for case in cases] == [1, 0]
    folder.write("a.csv", "question,response,expected_label\nq,a,none\nr,b,mayor")
    with pytest.raises(SetupError, match=r"a\.csv:3: labels: .*'major'"):
        command(validate, "a.csv")
