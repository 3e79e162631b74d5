import json
import unicodedata

import pytest

SCHEMA = {"type": "object", "required": ["n"], "properties": {"n": {"type": "integer"}, "s": {"pattern": "^a+$"}}}
PASSAGES = ["Water boils at 100 degrees. See https://example.org/water.", "From notes.md: ice floats."]

# A rule, its value, answers that meet it, and answers that do not.
RULES = [
    ("min_words", 3, ["L'aigua és freda", "one two three"], ["- well-known fact -", "3.5 + 2"]),
    ("max_words", 2, ["¡Muy bien!"], ["one two three"]),
    ("min_sentences", 2, ["Solve for x. Then check.", "1. Add\n2. Divide"], ["Dr. Ruiz has 3.5 kg, e.g. Gala apples."]),
    ("max_sentences", 1, ["XX. mendean, 3. gaia irakurri.", "A line that\nwraps."], ["¿Qué ves? Dímelo."]),
    (
        "required_phrases",
        ["común denominador"],
        ["COMÚN  DENOMINADOR", unicodedata.normalize("NFD", "el común **denominador**.")],
        ["comun denominador", "común denominadores"],
    ),
    ("required_phrases", ["l'aigua", "izendatzaile*"], ["L’aigua, izendatzailearen"], ["l'aigua"]),
    ("forbidden_phrases", ["5/6", "ano", "cat"], ["15/64 del año, category", "5/6.5"], ["It is 5/6.", "A c\u200bat"]),
    ("forbidden_phrases", ["5"], ["0.5 and 55"], ["It is 5.", "x=5, then"]),
    ("forbidden_phrases", ["3/8", "y = 4"], ["Is it $y=40$? [3]"], [r"So $\frac{3}{8}$.", "```py\ny=4\n```"]),
    ("required_phrases", ["6", "option B"], ["Option $B$: **6**"], ["Option B: -6", "Option B [6]"]),
    ("max_words", 3, ["1. [Read](https://example.org/a/b) $\\text{this}$ [1]\n2. Again"], ["a b c d"]),
    ("max_sentences", 1, ["水会沸腾。", "It boils. [1]"], ["水会沸腾。为什么？", "**Look.** Why?"]),
    ("regex", r"\?$", ["**Why?**", "Why? [1]"], ["Why? Think."]),
    ("regex", r"^## ", ["## Hint"], ["Hint"]),
    ("regex", r"(?s)^(?!.*(3/8|```))", ["Try."], [r"$\frac38$", "```\nx\n```"]),
    ("equals", "y = 4", ["$y=4$", "**y = 4**"], ["Y = 4", "So y = 4"]),
    ("regex", r"é.*\?$", [unicodedata.normalize("NFD", "Qué ves?\n")], ["Que ves?"]),
    ("equals", "Sí", [" Sí\n"], ["Si", "Sí."]),
    (
        "json_schema",
        SCHEMA,
        ['{"n": 1}', 'Here:\n```json\n{"n": 1, "s": "aa"}\n```'],
        ['{"n": "1"}', '{"n": 1, "s": "b"}', '{"n": NaN}', "n is 1", "[" * 5000],
    ),
    (
        "citations",
        True,
        ["It boils [1].", "Both[1, 2].", "(Source: notes.md)", "See [this](https://example.org/water)."],
        ["It boils.", "It boils [3].", "Use x[1] or `a[2]`.", "[other.md]", "[1] https://example.org/wat"],
    ),
    (
        "python_syntax",
        True,
        ["x = 1", "Try:\n```python\nprint('\\d')\n```", "```\n>>> 1 + 1\n2\n```"],
        ["Sorry", "I cannot do that.", "```py\nx = 1\n```\n```py\ndef f(:\n```", "(" * 5000],
    ),
    (
        "sql_syntax",
        True,
        ["SELECT a FROM t WHERE b = 'x,';", "```sql\n-- all\nSELECT TOP 3 * FROM t\n```", "CREATE TABLE t (a INT)"],
        ["hello world", "SELEC a FROM t", "SELECT FROM t", "SELECT a, FROM t", "SELECT a FROM t WHERE", "SELECT 'a"],
    ),
    ("language", "es", ["No lo sé.", "Muy bien"], ["No ho sé.", "Ez dakit.", "Uma fração é uma parte de um todo."]),
    ("language", "ca", ["Molt bé", "Què en penses?"], ["¿Qué opinas tú?", "That is well done"]),
    ("language", "eu", ["Oso ondo", "Erabili `for each item in the list` hemen."], ["Muy bien"]),
    ("language", "en", ["I don't know"], ["Bonjour, comment ça va?"]),
]


def test_each_rule_tells_answers_that_meet_it_from_those_that_do_not(scored):
    listed = [
        (rule, value, text, status)
        for rule, value, good, bad in RULES
        for texts, status in ((good, "passed"), (bad, "failed"))
        for text in texts
    ]
    cases = {
        str(number): {"actual_output": text, "retrieval_context": PASSAGES, "rules": {rule: value}}
        for number, (rule, value, text, _) in enumerate(listed)
    }
    results = scored("rules", cases)
    found = [(rule, text[:60], results[str(at)]["status"]) for at, (rule, _, text, _) in enumerate(listed)]
    assert found == [(rule, text[:60], status) for rule, _, text, status in listed]


def test_each_rule_gives_its_own_finding_and_defaults_can_be_turned_off(scored):
    cases = {
        "mixed": {"actual_output": "one two", "rules": {"min_words": 1, "max_latency_ms": 5}},
        "off": {"actual_output": "one", "rules": {"python_syntax": False}},
        "unknown": {"actual_output": "See [1].", "rules": {"python_syntax": False, "citations": True}},
    }
    results = scored("rules", cases, rules={"python_syntax": True})
    findings = {found["rule"]: found["status"] for found in results["mixed"]["details"]["findings"]}
    assert findings == {"min_words": "passed", "python_syntax": "failed", "max_latency_ms": "skipped"}
    assert (results["mixed"]["status"], results["mixed"]["score"]) == ("failed", 0.5)
    assert results["unknown"]["status"] == "skipped"
    assert "off" not in results


def test_a_count_that_a_script_leaves_open_is_not_checked(scored):
    chinese, thai = "水在一百度的时候会沸腾。", "น้ำเดือดแล้ว ลองคิดดูนะ"
    cases = {
        "most words": {"actual_output": chinese, "rules": {"max_words": 3}},
        "least words": {"actual_output": thai, "rules": {"min_words": 4}},
        "sentences": {"actual_output": thai, "rules": {"max_sentences": 1}},
        "surely within": {"actual_output": "Water is 水分 in this text.", "rules": {"max_words": 20}},
        "surely short": {"actual_output": chinese, "rules": {"min_words": 50}},
    }
    results = scored("rules", cases)
    assert [results[name]["status"] for name in cases] == ["skipped", "skipped", "skipped", "passed", "failed"]
    assert "words cannot be counted" in results["most words"]["reason"]


def test_numbers_are_read_in_the_language_of_the_case(scored):
    cases = {code: {"actual_output": "2.000", "metadata": {"language": code}} for code in ("en", "es")}
    results = scored("rules", cases, rules={"required_phrases": ["2000"]})
    assert (results["en"]["status"], results["es"]["status"]) == ("failed", "passed")


@pytest.mark.parametrize(("most", "status"), [(0, "failed"), (600_000, "passed")])
def test_latency_is_that_of_the_answer(project, most, status):
    project.write("slow.py", "import time\n\ndef tutor(*args, **kwargs):\n    time.sleep(0.01)\n    return 'Hi'\n")
    dataset = project.dataset([{"id": "one", "input": "Hi", "rules": {"max_latency_ms": most}}])
    project.run(dataset, "--lamb-target=python:slow:tutor", "--lamb-judges=none", "--lamb-metrics=rules")
    assert project.results()["one", "rules.custom"]["status"] == status


def test_nothing_is_run_or_fetched_and_a_runaway_pattern_is_an_error(scored, project, monkeypatch):
    monkeypatch.setattr("pytest_lamb_eval.metrics.rules.wording._REGEX_SECONDS", 0.05)
    elsewhere = project.write("other.json", '{"type": "integer"}')
    cases = {
        "code": {"actual_output": "open('ran', 'w')", "rules": {"python_syntax": True}},
        "remote": {"actual_output": "1", "rules": {"json_schema": {"$ref": elsewhere.as_uri()}}},
        "runaway": {"actual_output": "a" * 60 + "!", "rules": {"regex": "^(a|aa|a?a)+$"}},
    }
    results = scored("rules", cases)
    assert [result["status"] for result in results.values()] == ["passed", "error", "error"]
    assert "nothing is fetched" in results["remote"]["reason"]
    assert not (project.path / "ran").exists()


def test_every_pattern_in_a_schema_has_the_time_limit(scored, monkeypatch):
    monkeypatch.setattr("pytest_lamb_eval.metrics.rules.wording._REGEX_SECONDS", 0.05)
    runaway, key = "^(a|aa|a?a)+$", "a" * 60 + "!"
    keyed = {"patternProperties": {runaway: {}}}
    dialect = {"$schema": "https://json-schema.org/draft/2020-12/schema"}
    listed = {
        "keys": (keyed, {key: 1}),
        "additional": ({"additionalProperties": False, **keyed}, {key: 1}),
        "unevaluated": ({"items": {"unevaluatedProperties": False, "allOf": [keyed]}}, [{key: 1}]),
        "recursive": ({**dialect, "pattern": runaway, "items": {"$ref": "#"}}, [key]),
    }
    cases = {
        name: {"actual_output": json.dumps(data), "rules": {"json_schema": schema}}
        for name, (schema, data) in listed.items()
    }
    results = scored("rules", cases)
    assert {name: (result["status"], "simplify it" in result["reason"]) for name, result in results.items()} == (
        dict.fromkeys(listed, ("error", True))
    )


def test_pattern_properties_keep_their_meaning(scored):
    schema = {
        "patternProperties": {"^n": {"type": "integer"}, "n[.]": {"minimum": 1}},
        "properties": {"same": {"$ref": "#/patternProperties/^n"}, "patternProperties": {"type": "string"}},
        "additionalProperties": False,
    }
    good = ['{"n.1": 1, "same": 2, "patternProperties": "x"}', "{}"]
    bad = ['{"n.1": "x"}', '{"n.1": 0}', '{"same": "x"}', '{"patternProperties": 1}', '{"": 1}', '{"other": 1}']
    results = scored("rules", {text: {"actual_output": text, "rules": {"json_schema": schema}} for text in good + bad})
    assert [result["status"] for result in results.values()] == ["passed"] * len(good) + ["failed"] * len(bad)
    assert "'^n'" in results[bad[-1]]["reason"]
