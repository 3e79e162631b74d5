"""`lamb-eval run`, `init` and `snapshot capture`, as a new user types them."""

from tests.support.cases import answered, questions


def test_run_exits_with_0_1_or_2_and_leaves_the_projects_tests_alone(project):
    project.dataset(answered(2, bad={1}))
    project.write("test_own.py", "def test_own(): assert False")
    project.write("pytest.ini", "[pytest]\naddopts = --cov\nlamb_dataset = cases.yaml")
    rules = "run", "--judges", "none", "--metrics", "rules"
    assert project.cli(*rules, "-q", "-o", "out", "--min-pass-rate", "0.5").ret == 0
    assert project.report("out")["run"]["passed"]
    assert project.cli(*rules, "-d", "cases.yaml", "-v", "-n", "2").ret == 1
    assert project.cli(*rules, "-d", "missing.yaml").ret == 2
    assert "did you mean 'run'" in project.cli("rnu").stderr.str()


def test_init_gives_a_project_that_runs_and_overwrites_nothing(project, lamb, judge):
    (project.path / "lamb-eval.yaml").unlink()
    assert project.cli("init").ret == 0
    assert project.run(*judge.options, "--lamb-metrics=tutor_tone,rules").parseoutcomes()["passed"] == 4
    assert "-p no:deepeval" in (project.path / "pytest.ini").read_text()
    assert ".env" in (project.path / ".gitignore").read_text()
    project.write(".env", "MINE=1")
    assert "written" not in project.cli("init").stdout.str()
    assert (project.path / ".env").read_text() == "MINE=1"


def test_init_does_not_shadow_the_projects_pytest_settings(project):
    project.write("pyproject.toml", "[tool.pytest.ini_options]\n")
    project.cli("init").stdout.fnmatch_lines(["*pyproject.toml*-p no:deepeval*"])
    assert not (project.path / "pytest.ini").exists()


def test_captured_answers_are_judged_later(project, lamb, judge):
    project.dataset(questions(3))
    lamb.fail((400, {"detail": "no"}), when="Question 1")
    assert project.cli("snapshot", "capture", "-d", "cases.yaml").ret == 1
    lamb.chats.clear()
    assert project.cli("snapshot", "capture", "-d", "cases.yaml", "--description", "before", "--resume").ret == 0
    assert (len(lamb.chats), judge.requests) == (1, [])
    project.cli("snapshot", "list", "--type", "responses").stdout.fnmatch_lines(["*v0002*before*"])
    project.cli("run", "-s", "v2", "--metrics", "tutor_tone").assert_outcomes(passed=3)
    assert len(lamb.chats) == 1


def test_a_run_from_a_sub_folder_keeps_the_projects_config_and_gates(project, monkeypatch):
    project.dataset(answered(2, bad={1}), "unit/cases.yaml")
    project.write("lamb-eval.yaml", {"evaluation": {"metrics": ["rules"]}, "gates": {"min_pass_rate": 0.5}})
    monkeypatch.chdir(project.path / "unit")
    assert project.run("--lamb-dataset=cases.yaml").ret == 0
    assert project.report()["results"][0]["item"] == "cases.yaml::c0[rules.custom]"
    project.cli("snapshot", "list").stdout.fnmatch_lines(["*v0001*"])
