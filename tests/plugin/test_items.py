"""Dataset items behave as pytest's users expect, and only selected ones cost calls."""

from xml.etree.ElementTree import fromstring

import pytest

from tests.support.cases import RULES, TONE, TWO_RUBRICS, answered, questions


def collected(result):
    return [line for line in result.outlines if "::" in line]


def test_ids_name_file_case_metric_language_turn_and_repeat(project):
    twins = [{"id": "twin", "input": "?", "metadata": {"language": code}} for code in ("en", "eu")]
    project.dataset([{"id": "talk", "turns": [{"input": "One"}, {"input": "Two"}]}], "talk.yaml", type="multi_turn")
    metrics = "--lamb-metrics=tutor_tone,socratic_consistency"
    result = project.run(project.dataset(twins), "--lamb-dataset=talk.yaml", metrics, "--collect-only", "-q")
    assert collected(result) == [
        "cases.yaml::twin-en[tutor_tone.custom]",
        "cases.yaml::twin-eu[tutor_tone.custom]",
        "talk.yaml::talk[tutor_tone.custom-t1]",
        "talk.yaml::talk[tutor_tone.custom-t2]",
        "talk.yaml::talk[socratic_consistency.custom]",
    ]
    repeated = project.run(project.dataset(questions(1)), TONE, "--lamb-repeats=2", "--collect-only", "-q")
    assert collected(repeated) == ["cases.yaml::c0[tutor_tone.custom-r0]", "cases.yaml::c0[tutor_tone.custom-r1]"]
    assert not {"reports", "snapshots"} & {path.name for path in project.path.iterdir()}


@pytest.mark.parametrize(
    ("selection", "items", "cases"),
    [
        (["-k", "c1"], 2, 1),
        (["-k", "tutor_tone"], 3, 3),
        (["-m", "lang_es and educational and domain_fine_art and split_dev and lamb", "--strict-markers"], 2, 1),
        (["--deselect", "cases.yaml::c0"], 4, 2),
        (["cases.yaml::c1[tutor_tone.custom]"], 1, 1),
        (["cases.yaml::c1", "cases.yaml::c2[tutor_tone.custom]"], 3, 2),
        (["--lamb-language=es"], 2, 1),
        (["--lamb-max-cases=2"], 4, 2),
    ],
)
def test_only_selected_items_cost_calls(project, lamb, judge, selection, items, cases):
    dataset = questions(3)
    dataset[2]["metadata"] = {"language": "es", "domain": "Fine art", "split": "dev"}
    result = project.run(project.dataset(dataset), TWO_RUBRICS, *selection)
    assert result.parseoutcomes()["passed"] == items
    assert (result.ret, len(judge.graded), len(lamb.chats)) == (0, cases, cases)  # the rubrics share a call
    assert project.report()["run"]["status"] == "complete"


def test_a_bundled_id_is_an_argument(project):
    item = "gold/en/mathematics/fractions.yaml::mathematics_fractions_001[tutor_tone.custom]"
    assert collected(project.run(item, "--collect-only", "-q")) == [item]


def test_a_mistyped_id_names_the_nearest(project):
    project.dataset(questions(1))
    result = project.run("cases.yaml::c0[tutor_tones.custom]")
    assert result.ret == 4
    result.stderr.fnmatch_lines(["*did you mean 'c0[[]tutor_tone.custom[]]'*"])


@pytest.mark.parametrize(
    ("ini", "args", "passed"),
    [
        ("", ["--lamb-dataset=cases.yaml"], 2),
        ("", ["--lamb-dataset=cases.yaml", "test_own.py"], 3),
        ("", ["cases.yaml"], 2),
        ("lamb_dataset = cases.yaml", [], 3),
    ],
)
def test_what_runs_beside_the_users_own_tests(project, ini, args, passed):
    project.dataset(answered(2))
    project.write("pytest.ini", f"[pytest]\n{ini}")
    project.write("test_own.py", "def test_own(): pass")
    project.write("lamb-eval.yaml", {"evaluation": {"judges": "none", "metrics": ["rules"]}})
    project.run(*args).assert_outcomes(passed=passed)
    project.run("test_own.py").assert_outcomes(passed=1)


def test_options_with_nothing_to_evaluate_are_not_green(project):
    project.write("test_own.py", "def test_own(): pass")
    result = project.run("--lamb-suite=smoke")
    assert result.ret == 4
    result.stderr.fnmatch_lines(["*nothing to evaluate*"])


def test_a_failure_is_a_few_lines_with_no_traceback(project, lamb, judge):
    result = project.run(project.dataset(questions(1, bad={0})), TONE, "--showlocals")
    result.assert_outcomes(failed=1)
    result.stdout.fnmatch_lines(["*_ c0[[]tutor_tone.custom[]] _*", "*Question 0?*", "*look at it together*"])
    result.stdout.fnmatch_lines(["*0.7*"])
    result.stdout.no_fnmatch_line("*.py:*")


def test_thousands_of_failures_print_only_a_few(project):
    result = project.run(project.dataset(answered(1000, bad=range(1000))), *RULES)
    result.assert_outcomes(failed=1000)
    assert len(result.outlines) < 400
    result.stdout.fnmatch_lines(["*980 more*"])
    assert len(project.report()["results"]) == 1000


@pytest.mark.parametrize("workers", ["0", "2"])
def test_last_failed_reruns_failures_that_a_gate_tolerated_and_decides_no_gate(project, workers):
    args = project.dataset(answered(5, bad={3})), *RULES, "--lamb-min-pass-rate=0.5", "-n", workers
    first = project.run(*args)
    first.assert_outcomes(passed=4, xfailed=1)
    again = project.run(*args, "--lf")
    again.assert_outcomes(failed=1)
    assert (first.ret, again.ret) == (0, 1)


@pytest.mark.parametrize("workers", ["0", "2"])
def test_exit_first_stops_the_spending(project, lamb, judge, workers):
    judge.delay = 0.02
    result = project.run(project.dataset(questions(400, bad={0})), TONE, "-x", "--lamb-concurrency=4", "-n", workers)
    assert result.ret in (1, 2)
    assert len(lamb.chats) < 60
    assert (project.report()["run"]["status"], project.report()["run"]["passed"]) == ("incomplete", False)


def test_work_for_a_skipped_item_never_starts(project, lamb, judge):
    project.write(
        "conftest.py",
        "import pytest\n"
        "def pytest_collection_modifyitems(items):\n"
        "    items[1].add_marker(pytest.mark.skip(reason='not today'))\n"
        "    items[2].add_marker(pytest.mark.xfail(run=False))\n"
        "    items[3].add_marker(pytest.mark.xfail(reason='known'))\n",
    )
    result = project.run(project.dataset(questions(4, bad={3})), TONE)
    result.assert_outcomes(passed=1, skipped=1, xfailed=2)
    assert (result.ret, len(lamb.chats), len(judge.graded)) == (0, 2, 2)
    assert "not today" in project.results()["c1", "tutor_tone.custom"]["reason"]


def test_autouse_fixtures_run_and_a_broken_one_is_an_error(project):
    project.write(
        "conftest.py",
        "import pytest\n@pytest.fixture(autouse=True)\n"
        "def check(request):\n    assert 'c1' not in request.node.name, 'no database'\n",
    )
    result = project.run(project.dataset(answered(2)), *RULES, "--lamb-min-pass-rate=0")
    result.assert_outcomes(passed=1, errors=1)
    assert result.ret == 1
    assert project.results()["c1", "rules.custom"]["status"] == "error"


@pytest.mark.parametrize("workers", ["0", "2"])
def test_junit_has_properties_and_a_case_for_each_gate(project, workers):
    args = project.dataset(answered(4, bad={0, 1})), *RULES, "--lamb-min-pass-rate=0.9", "--junitxml=junit.xml"
    assert project.run(*args, "-n", workers).ret == 1
    suite = fromstring((project.path / "junit.xml").read_bytes())  # noqa: S314 - pytest wrote it
    cases = {case.get("name"): case for case in suite.iter("testcase")}
    properties = {found.get("name"): found.get("value") for found in cases["c2[rules.custom]"].iter("property")}
    assert (properties["score"], properties["status"]) == ("1.0", "passed")
    assert "0.9" in cases["min-pass-rate[rules.custom]"].find("failure").text
    assert int(suite[0].get("tests")) == len(cases)


def test_a_console_that_cannot_show_the_text_does_not_crash_the_run(project):
    text = "¿Cuál? col·legi, Iruñea, π ≈ 3,14"
    project.setenv({"PYTHONIOENCODING": "cp1252", "LC_ALL": "C", "PYTHONCOERCECLOCALE": "0", "PYTHONUTF8": "0"})
    dataset = project.dataset([{"input": text, "actual_output": text, "rules": {"max_words": 1}}])
    process = project.start(dataset, *RULES)
    assert b"1 failed" in process.stdout.buffer.read()
    assert process.wait() == 1
    assert project.report()["responses"][0]["text"] == text
