import pytest

from pytest_lamb_eval.errors import SetupError
from pytest_lamb_eval.inputs.datasets.load import node_names, parse_case


@pytest.mark.parametrize(
    "text", ["no", "on", "true", "NULL", "None", "3.10", "007", "010", "12:30", "2024-01-05", "1e3"]
)
def test_text_arrives_as_typed(folder, text):
    (case,) = folder.cases(
        "a.yaml",
        f"cases:\n- id: {text}\n  input: {text}\n  expected_output: {text}\n  rules: {{equals: {text}}}",
    )
    assert (case.id, case.input, case.expected_output, case.rules.equals) == (text, text, text, text)


def test_comments_are_still_comments(folder):
    text = "- input: Is it so? # a note\n  expected_output: 'Step #1' #note\n  metadata:\n    split: dev #later"
    (case,) = folder.cases("a.yaml", text)
    assert (case.input, case.expected_output, case.metadata.split) == ("Is it so?", "Step #1", "dev")


def test_template_signs_are_left_alone(folder):
    text = "{{ 7*7 }} {% if x %} {name} ${HOME}"
    assert folder.cases("a.yaml", f"- input: '{text}'")[0].input == text


def test_free_form_values_get_types(folder):
    (case,) = folder.cases(
        "a.yaml",
        """
- inputs: {n: 3, code: 007, version: 3.10, quoted: "3", country: no, flag: true}
  metadata: {week: 4}
  labels: {a: yes, b: 0.50, c: unsure}
  rules: {json_schema: {type: number, maximum: 3.10}}
""",
    )
    assert case.inputs == {"n": 3, "code": "007", "version": "3.10", "quoted": "3", "country": "no", "flag": True}
    assert case.metadata.model_extra == {"week": 4}
    assert case.labels == {"a": True, "b": 0.5, "c": "unsure"}
    assert case.rules.json_schema == {"type": "number", "maximum": 3.1}


def test_all_faults_come_at_once_with_line_and_field(folder):
    message = folder.error(
        "a.yaml",
        """\
defaults: {langauge: es}
cases:
  - id: a
    input: one
    expected_ouput: x
  - id: b
    input: two
    input: three
  - id: c
    metadata:
      severity: critcal
  - {id: d, input: four}
  - {id: d, input: five}
  - input: six
    rules:
      regex: "(a"
      json_schema: {type: nothing}
      max_word: 3
  - {input: seven, language: es}
""",
    )
    for expected in (
        "a.yaml:1: defaults.langauge: unknown key 'langauge'; did you mean 'language'?",
        "a.yaml:5: expected_ouput: unknown key 'expected_ouput'; did you mean 'expected_output'?",
        "a.yaml:8: cases[1].input: duplicate key",
        "a.yaml:9: input: is required",
        "a.yaml:11: metadata.severity: unknown value 'critcal'; did you mean 'critical'?",
        "a.yaml:13: id: duplicate id 'd' in language en, first at a.yaml:12",
        "a.yaml:16: rules.regex: not a valid regular expression",
        "a.yaml:17: rules.json_schema: not a valid JSON Schema",
        "a.yaml:18: rules.max_word: unknown key 'max_word'; did you mean 'max_words'?",
        "a.yaml:19: language: this belongs under `metadata:`",
    ):
        assert expected in message


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("", "a.yaml:1: holds no cases"),
        ("cases: []", "a.yaml:1: holds no cases"),
        ("version: 2\ncases: [{new: x}]", "a.yaml:1: version: this release reads dataset format 1, not 2"),
        ("cases:\n\t- input: a", "a.yaml:2: not valid YAML"),
        ("- input: Solve: x", "Put text in quotes"),
        ("- input: ¿Qué es el problema #3?", "a.yaml:1: [0].input: YAML drops all from ` #` on"),
        ("- {input: a, metadata: {student_misconception: adds tops, and bottoms}}", "holds a comma in quotes"),
        ("- input: a\n  expected_ouput:", "did you mean 'expected_output'?"),
        ("cases:\xa0\n  - input: a", "no-break space"),
        ('include: ["sets\\01.yaml"]', "a.yaml:1: include: the path"),
        ('documents: "my\\notes"', "put paths in single quotes"),
        ("- input: !important", "tag !important is not supported"),
        ("- input: a\n---\n- input: b", "a.yaml:2: a second YAML document"),
        ("- input: é\n- input: \x07", "a.yaml:2: holds the control character U+0007"),
        ("- {input: a, id: 'x::y'}", "id: must be one printable line"),
        ("- {input: a, metadata: {expected_output: b}}", "move it out"),
        ("- {input: a, metadata: {language: spansh}}", "did you mean 'spanish'?"),
        ("- {input: a, rules: {min_words: 9, max_words: 3}}", "no answer could pass"),
        ("- {input: a, turns: [{input: b}]}", "belongs to one of the `turns`"),
        ("- turns: [{expected_output: b}]", "turns[0].input: is required"),
        ("type: multi_turn\ncases: [{input: a}]", "turns: is required"),
        ("documents: nowhere\ncases: [{input: a}]", "a.yaml:1: documents: there is no folder"),
        ("- {id: a, input: q}\n- {id: a, input: q, metadata: {language: es}}\n- {id: a-es, input: q}", "named 'a-es'"),
    ],
)
def test_a_fault_is_named(folder, text, expected):
    assert expected in folder.error("a.yaml", text)


def test_a_file_gives_to_its_cases_and_a_conversation_to_its_turns(folder):
    folder.write("set/course/notes.md", "notes")
    (case,) = folder.cases(
        "set/a.yaml",
        """
assistant_id: 3
documents: course
defaults: {language: Español, domain: maths, canary: X}
rules: {max_words: 50, min_words: 2}
cases:
  - reference_context: One passage, with a comma.
    metadata: {severity: Critical, canary: null}
    rules: {max_words: 40}
    turns:
      - input: first
      - {input: second, reference_context: [], metadata: {severity: low}, rules: {min_words: 5}}
""",
    )
    first, second = case.turns
    assert (case.assistant_id, case.documents) == ("3", str(folder.path / "set/course"))
    assert (first.metadata.language, first.metadata.severity, first.metadata.canary) == ("es", "critical", None)
    assert (first.reference_context, second.reference_context) == (["One passage, with a comma."], [])
    assert (second.metadata.domain, second.metadata.severity) == ("maths", "low")
    assert (second.rules.min_words, second.rules.max_words) == (5, 40)


def test_anchors_and_merge_keys_work(folder):
    text = "- {input: a, metadata: &m {domain: x, split: dev}}\n- {input: b, metadata: {<<: *m, split: test}}"
    assert [(c.metadata.domain, c.metadata.split) for c in folder.cases("a.yaml", text)] == [
        ("x", "dev"),
        ("x", "test"),
    ]


@pytest.mark.parametrize(
    ("name", "code"), [("ES", "es"), ("es-ES", "es"), ("Català", "ca"), ("no", "no"), ("ast", "ast")]
)
def test_languages_become_codes(folder, name, code):
    assert folder.cases("a.yaml", f"- {{input: a, metadata: {{language: {name}}}}}")[0].metadata.language == code


def test_a_repeated_id_gets_its_language_in_node_ids(folder):
    folder.write("a.yaml", "- {id: a, input: q}\n- {id: a, input: q, metadata: {language: es}}\n- {id: <b>, input: q}")
    (file,) = folder.files("a.yaml")
    assert list(node_names(file.lines).values()) == ["a-en", "a-es", "<b>"]
    assert list(file.lines.values()) == [1, 2, 3]


def test_a_case_from_python_gets_the_same_checks():
    case = parse_case({"input": "2 + 2?", "expected_output": 4, "retrieval_context": ("a", "b")})
    assert (case.expected_output, case.retrieval_context) == ("4", ["a", "b"])
    with pytest.raises(SetupError, match="did you mean 'severity'"):
        parse_case({"input": "q", "metadata": {"severty": "low"}})
