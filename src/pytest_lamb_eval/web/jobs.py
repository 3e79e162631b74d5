"""Runs that the app started. Each is a subprocess, and its journal says how far it is."""

import os
import secrets
import signal
import subprocess
import sys
import threading
from collections import Counter, deque
from contextlib import suppress
from pathlib import Path
from typing import Literal

from pydantic_core import from_json

from pytest_lamb_eval.analysis import verdict
from pytest_lamb_eval.inputs.settings.options import as_words
from pytest_lamb_eval.models.base import Model
from pytest_lamb_eval.models.case import question_text
from pytest_lamb_eval.models.result import Result, Status
from pytest_lamb_eval.models.run import Verdict
from pytest_lamb_eval.reports import wording
from pytest_lamb_eval.reports.html.names import title
from pytest_lamb_eval.reports.lookup import scored_turn
from pytest_lamb_eval.run.engine import DEMO_HINT
from pytest_lamb_eval.run.session import RUN_ID_VARIABLE
from pytest_lamb_eval.store.files import JOURNAL
from pytest_lamb_eval.store.journal import unfinished_folder
from pytest_lamb_eval.web.archive import Archive
from pytest_lamb_eval.web.guard import TOKEN_VARIABLE, RefusedError
from pytest_lamb_eval.web.launch import PreparedRun
from pytest_lamb_eval.web.project import Project

State = Literal["starting", "running", "stopping", "finished", "cancelled", "failed"]
_MOST_RECENT = 100
_MOST_JOBS = 20
_PATIENCE_S = 60
_MOST_OUTPUT = 4000
# -P and --noconftest: of the project's code, only what the config file names is run.
_COMMAND = (sys.executable, "-P", "-m", "pytest_lamb_eval.cli", "run", "--quiet")
_FOR_PYTEST = ("--", "--noconftest", "--tb=no", "-p", "no:cacheprovider")


class MetricProgress(Model):
    title: str
    total: int
    counts: dict[Status, int]


class Arrival(Model):
    number: int
    """From 1, in the order of arrival."""
    place: str
    question: str
    metric: str
    status: Status
    score: str
    reason: str


class Progress(Model):
    id: str
    """Also the id of the run."""
    state: State
    done: int
    total: int
    metrics: dict[str, MetricProgress]
    results: list[Arrival]
    """Those after `after`, up to the latest hundred."""
    forecast: str | None
    verdict: Verdict | None
    """Set once the run is stored."""
    statement: list[str]
    """The verdict's cause, its next step and what it did not check."""
    message: str | None
    """Why it failed."""
    resumable: bool


class Job:
    """One run that the app started. It follows the subprocess, and stays while it is among the latest jobs."""

    def __init__(self, launch: PreparedRun, project: Project, archive: Archive) -> None:
        self.id = secrets.token_hex(4)
        self.request, self.forecast = launch.request, launch.forecast()
        self._project, self._archive = project, archive
        self._cases = {case.key: case for case in launch.plan.setup.cases}
        self._totals = Counter(each.metric.name for each in launch.plan.evaluations.values())
        self._counts: dict[str, Counter[Status]] = {name: Counter() for name in self._totals}
        self._recent: deque[tuple[int, Result]] = deque(maxlen=_MOST_RECENT)
        self._journal = project.inside(unfinished_folder(launch.plan.settings.output.snapshot_dir) / f"{self.id}.jsonl")
        self._read_bytes = self._done = 0
        self._expected: str | None = None
        self._output = ""
        self._cancelled = False
        self._reading = threading.Lock()
        variables = {name: value for name, value in os.environ.items() if name != TOKEN_VARIABLE}
        self._process = subprocess.Popen(  # noqa: S603 - no shell, and the options are checked
            [*_COMMAND, *as_words(launch.flags), *_FOR_PYTEST],
            cwd=project.root,
            env=variables | {RUN_ID_VARIABLE: self.id, "PYTHONIOENCODING": "utf-8", "NO_COLOR": "1"},
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            start_new_session=True,  # or a Ctrl-C would reach it twice: from the terminal, and from `cancel`
        )
        self._watcher = threading.Thread(target=self._watch, daemon=True)
        self._watcher.start()

    @property
    def active(self) -> bool:
        return self._watcher.is_alive()

    @property
    def resumable(self) -> bool:
        return not self.active and self._journal.exists()

    def cancel(self) -> None:
        """Only once, as a second interrupt would stop it from storing its report."""
        with self._reading:
            if self._cancelled or not self.active:
                return
            self._cancelled = True
        self._process.send_signal(signal.SIGINT if os.name == "posix" else signal.SIGTERM)
        last_resort = threading.Timer(_PATIENCE_S, self._process.kill)
        last_resort.daemon = True
        last_resort.start()

    def wait(self) -> None:
        self._watcher.join()

    def progress(self, after: int = 0) -> Progress:
        active = self.active
        entry = None if active else self._archive.find_run(self.id)
        run = self._archive.run(entry) if entry else None
        state: State = "cancelled" if self._cancelled else "failed"
        with self._reading:
            self._read(self._archive.folder(entry) / JOURNAL if entry else self._journal)
            if active:
                state = "stopping" if self._cancelled else "running" if self._read_bytes else "starting"
            elif entry and entry.status == "complete":
                state = "finished"
            return Progress(
                id=self.id,
                state=state,
                done=self._done,
                total=self._totals.total(),
                metrics={
                    name: MetricProgress(title=title(name), total=total, counts=dict(self._counts[name]))
                    for name, total in self._totals.items()
                },
                results=[self._arrival(number, result) for number, result in self._recent if number > after],
                forecast=self._expected,
                verdict=run and run.run.verdict,
                statement=verdict.statement(run, in_app=True) if run else [],
                message=self._why(verdict.cause(run) if run else None) if state == "failed" else None,
                resumable=not active and self.resumable,
            )

    def _watch(self) -> None:
        said, complained = self._process.communicate()
        code = self._process.returncode
        # Faults in the set-up are told on the error stream. Other output would only bury them.
        output = (complained.strip() or said).decode(errors="replace") if code >= 0 else ""
        self._output = output.partition("ERROR: ")[2] or f"The run's process ended with code {code}.\n{output}"

    def _why(self, cause: str | None) -> str:
        return self._project.redact(cause or self._output).replace(DEMO_HINT, "").strip()[-_MOST_OUTPUT:]

    def _read(self, journal: Path) -> None:
        with suppress(FileNotFoundError), journal.open("rb") as lines:
            lines.seek(self._read_bytes)
            for line in lines:
                if not line.endswith(b"\n"):
                    return
                self._read_bytes += len(line)
                entry = from_json(line)
                kind = entry.pop("kind", None)
                if kind == "forecast":
                    self._expected = entry["text"]
                elif kind == "result" and entry["metric"] in self._counts:
                    self._done += 1
                    self._counts[entry["metric"]][entry["status"]] += 1
                    self._recent.append((self._done, Result.model_validate(entry)))

    def _arrival(self, number: int, result: Result) -> Arrival:
        case = self._cases.get(result.case_key)
        return Arrival(
            number=number,
            place=wording.place(result),
            question=wording.one_line(question_text(scored_turn(case, result.turn)), 200) if case else "",
            metric=title(result.metric),
            status=result.status,
            score=wording.score_text(result),
            reason=wording.one_line(result.reason, 300),
        )


class Jobs:
    """The latest jobs, for as long as the app runs."""

    def __init__(self, project: Project, archive: Archive) -> None:
        self._project, self._archive = project, archive
        self._starting = threading.Lock()
        self.latest: list[Job] = []
        """Newest first."""

    @property
    def active(self) -> Job | None:
        return next((job for job in self.latest if job.active), None)

    def start(self, launch: PreparedRun) -> Job:
        """One at a time, so that a double click never pays twice."""
        with self._starting:
            if self.active:
                raise RefusedError(409, "A run is under way. Wait for it to end, or cancel it.")
            job = Job(launch, self._project, self._archive)
            self.latest = [job, *self.latest][:_MOST_JOBS]
        return job

    def find(self, job_id: str) -> Job:
        for job in self.latest:
            if job.id == job_id:
                return job
        raise RefusedError(404, "The app is not following this run. If it ended with results, it is under Runs.")

    def resumable(self, run_id: str) -> Job | None:
        return next((job for job in self.latest if job.id == run_id and job.resumable), None)

    def close(self) -> None:
        if job := self.active:
            job.cancel()
            job.wait()
