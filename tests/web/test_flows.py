"""Runs that meet trouble, finished in Chromium. tox's `lamb` and `judge` run these against real servers."""

import re
import sys
from contextlib import ExitStack

import pytest
from playwright.sync_api import expect

from tests.support.cases import wait_until
from tests.support.services import PATIENCE_S, REAL_JUDGE, judge_for, tutor_for
from tests.support.web_app import WebApp

QUESTIONS = [f"How do I add 1/{n} and 1/{n + 1}?" for n in range(2, 6)]
DATASET = "datasets/d.yaml"


class Teacher:
    """At her browser, with an app that can be restarted."""

    def __init__(self, page, project, stack):
        self.page, self._project, self._stack = page, project, stack
        self.restart()

    def restart(self):
        self.page.goto("about:blank")
        self._stack.close()
        self.app = self._stack.enter_context(WebApp(self._project.path))
        self.page.goto(self.app.entrance)

    def open(self, path):
        self.page.goto(self.app.url + path)

    def press(self, name):
        with self.page.expect_navigation():
            self.page.get_by_role("button", name=name).or_(self.page.get_by_role("link", name=name)).click()

    def sees(self, text):
        expect(self.page.locator("main")).to_contain_text(text)
        assert "--lamb-" not in self.page.locator("#job, #check, #unfinished").first.inner_text()

    def waits_for(self, state):
        expect(self.page.locator("[data-state]")).to_have_attribute("data-state", re.compile(state))

    @property
    def job(self):
        return self.page.url.rpartition("/")[2]


@pytest.fixture
def tutor(project):
    with tutor_for(project) as model:
        yield model


@pytest.fixture
def judge(project):
    with judge_for(project) as relay:
        evaluation = {"judge_model": relay.model, "trust_judge": True, "metrics": ["correctness.custom"]}
        patience = {"judge_timeout": PATIENCE_S, "target_timeout": PATIENCE_S, "judge_retries": 0, "target_retries": 0}
        project.write("lamb-eval.yaml", {"evaluation": evaluation | patience | {"case_concurrency": 2, "max_cases": 4}})
        yield relay


@pytest.fixture
def teacher(page, project, tutor, judge):
    expect.set_options(timeout=PATIENCE_S * 1000)
    page.set_default_timeout(PATIENCE_S * 1000)
    project.dataset([{"input": question} for question in QUESTIONS], DATASET)
    with ExitStack() as stack:
        yield Teacher(page, project, stack)
        tutor.go_on()


def test_a_run_outlasts_a_dead_model_a_restart_and_a_judge_at_503(teacher, tutor, judge, project):
    tutor.is_down = True
    teacher.open(f"/runs/new?dataset={DATASET}&assistant_id={tutor.assistant}")
    expect(teacher.page.get_by_label("Assistant", exact=False).and_(teacher.page.locator("select"))).not_to_have_value(
        ""
    )
    teacher.press("Start the run")
    teacher.waits_for("finished|failed")
    teacher.sees(re.compile("The tutor (gave no answer|could not be asked).* its model"))
    first = teacher.job

    teacher.restart()
    tutor.is_down, judge.is_down = False, True
    teacher.open(f"/runs/{first}")
    teacher.press("Finish this run")
    teacher.waits_for("finished|failed")
    teacher.sees("Check that the judge is running")
    assert (project.report()["run"]["verdict"], tutor.times_asked(QUESTIONS)) == ("undecided", [1] * 4)

    judge.is_down = False
    teacher.press("Finish this run")
    teacher.waits_for("finished")
    last = teacher.job
    teacher.press("Open the report")
    expect(teacher.page.get_by_role("link", name="Compare with the run before")).to_have_count(0)
    assert tutor.times_asked(QUESTIONS) == [1] * 4
    assert any(result["score"] is not None for result in project.report()["results"])
    assert [run["run_id"] for run in teacher.app.get("/api/runs").json()["items"]] == [last]
    teacher.open(f"/runs/{first}")
    expect(teacher.page.get_by_role("link", name="Open the later run")).to_have_attribute("href", f"/jobs/{last}")


def test_the_terminals_run_is_watched_killed_cancelled_and_finished(teacher, tutor, project):
    tutor.hold_after(1)
    options = f"--lamb-dataset={DATASET}", f"--lamb-assistant-id={tutor.assistant}", "--lamb-case-concurrency=1"
    process = project.start(*options)
    try:
        wait_until(lambda: len(tutor.asked) == 2, process)
        teacher.open("/runs/new")
        teacher.press("Watch it")
        teacher.sees("started elsewhere")
        assert "under way" in teacher.app.refusal(f"/api/jobs/{teacher.job}/resume")
    finally:
        process.kill()
        process.communicate()
    teacher.sees("It ended without warning")

    tutor.go_on()
    tutor.hold_after(3)
    teacher.press("Finish this run")
    teacher.sees("2 of 4 questions")
    wait_until(lambda: len(tutor.asked) == 4)
    teacher.page.get_by_role("button", name="Cancel").click()
    teacher.waits_for("stopping")
    wait_until(lambda: teacher.app.site.jobs.find(teacher.job).sight().events.stop_reason)
    tutor.go_on()
    teacher.waits_for("cancelled")
    cancelled = teacher.job
    assert "Finish it before" in teacher.app.refusal(snapshot=cancelled)

    teacher.restart()
    teacher.open(f"/jobs/{cancelled}")
    teacher.press("Finish this run")
    teacher.waits_for("finished")
    # Only the answer that was on its way to the killed process is asked for twice.
    assert sorted(tutor.times_asked(QUESTIONS)) == [1, 1, 1, 2]
    assert project.report()["answers"]["unanswered"] == 0


def test_a_check_shows_its_cost_carries_on_after_a_cancel_and_ends_in_a_report(teacher, tutor, project):
    cases = f"datasets/assistant-{tutor.assistant}.yaml"
    if REAL_JUDGE:  # it would take hours over the usual thirty
        options = f"--assistant-id={tutor.assistant}", "--cases=4", "-o", cases
        project.pytester.run(sys.executable, "-m", "pytest_lamb_eval", "generate", *options)
    teacher.open(f"/assistants/{tutor.assistant}/check")
    teacher.sees(re.compile(r"About \d+ judge calls.*The judge costs nothing"))
    assert (tutor.asked, (project.path / cases).exists()) == ([], bool(REAL_JUDGE))

    tutor.hold_after(0)
    teacher.press("Start the check")
    wait_until(lambda: len(tutor.asked) == 2, seconds=PATIENCE_S)
    teacher.page.get_by_role("button", name="Cancel").click()
    wait_until(lambda: teacher.app.site.jobs.find(teacher.job).sight().events.stop_reason)
    tutor.go_on()
    teacher.waits_for("cancelled")

    teacher.open(f"/jobs/{teacher.app.post('/api/check', json={'assistant_id': tutor.assistant}).json()['id']}")
    teacher.waits_for("finished")
    teacher.press("Open the report")
    report = project.report()
    assert (report["run"]["id"], report["run"]["suite"]) == (teacher.job, "lean")
    assert len(tutor.asked) == len(report["responses"]) >= 4
    assert (project.path / cases).exists()
