"""Long work in the app. A job is one of our commands, in a subprocess; or a run that was started elsewhere.

To start one, give `site.jobs.start` a `Command`, reply with the job's `progress()`, and send the reader to `/jobs/ID`.
The command names its steps with `progress.step`.
"""

import os
import secrets
import signal
import subprocess
import sys
import tempfile
import threading
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

from pytest_lamb_eval import progress
from pytest_lamb_eval.errors import SetupError
from pytest_lamb_eval.i18n import for_translation, gettext
from pytest_lamb_eval.models.run import Run
from pytest_lamb_eval.run.broker import INTERRUPTED
from pytest_lamb_eval.run.session import RUN_ID_VARIABLE
from pytest_lamb_eval.store.entries import RESULTS
from pytest_lamb_eval.store.files import JOURNAL
from pytest_lamb_eval.store.journal import unfinished_folder
from pytest_lamb_eval.store.unfinished import UnfinishedRun, unfinished_runs
from pytest_lamb_eval.web.archive import Archive
from pytest_lamb_eval.web.following import CommandEvents, RunWatch
from pytest_lamb_eval.web.guard import TOKEN_VARIABLE, RefusedError
from pytest_lamb_eval.web.job_progress import KILLED, Progress, Sight, State, progress_of
from pytest_lamb_eval.web.problems import ProblemError
from pytest_lamb_eval.web.project import Project
from pytest_lamb_eval.web.tutors import tutor_name

_MOST_JOBS = 20
_TIME_TO_STORE_S = 60
# -P and --noconftest: of the project's code, only what the config file names is run.
_LAMB_EVAL = (sys.executable, "-P", "-m", "pytest_lamb_eval.cli")
_VARIABLES = {
    "PYTEST_ADDOPTS": "-q --noconftest --tb=no -p no:cacheprovider",
    "PYTHONIOENCODING": "utf-8",
    "NO_COLOR": "1",
}


@dataclass(frozen=True)
class Command:
    words: Sequence[str]
    """What follows `lamb-eval`. Join a value to its option, as `as_words` does, and check it first."""
    title: Callable[[], str] | None = None
    """Called for each page, so that it comes in that page's language. Without it, the job is named for its run."""
    then: Callable[[list[str]], str] | None = None
    """Where to go when it is done, given the ids of its runs. Without it, to the last one's report."""
    button: str = for_translation("Continue")
    """The words on the way there."""
    back: str = "/"
    """Where its choices can be changed."""
    gives_verdict: bool = False
    """Whether exit code 1 is an outcome and no failure, as it is for every command that starts runs."""


def checking(target: str, assistant_name: str | None) -> str:
    return gettext("Checking %(name)s", name=tutor_name(target, assistant_name))


class Job:
    """A run that this app did not start, or did before its restart. All that is known of it is in the store."""

    command: Command | None = None

    def __init__(self, job_id: str, project: Project, archive: Archive) -> None:
        self.id = job_id
        self._project, self._archive = project, archive
        self._folder = project.inside(unfinished_folder(project.settings.output.snapshot_dir))
        self._events = CommandEvents()
        self._watch: RunWatch | None = None
        self._reading = threading.RLock()

    @property
    def runs(self) -> list[str]:
        return [self.id]

    @property
    def active(self) -> bool:
        return bool((run := self.unfinished) and run.is_running)

    @property
    def unfinished(self) -> UnfinishedRun | None:
        return next((run for run in unfinished_runs(self._folder.parent) if run.id in self.runs[-1:]), None)

    @property
    def title(self) -> str:
        if entry := self._archive.find_run(self.id):
            return entry.description or checking(entry.target, entry.assistant_name)
        if (run := self.unfinished) and run.target:
            return run.description or checking(run.target.name, str(run.target.details.get("assistant_name") or ""))
        return gettext("New run")

    def cancel(self) -> None:
        if self.active:
            raise RefusedError(409, gettext("This run was started elsewhere, and can only be cancelled there."))

    def progress(self, after: int = 0) -> Progress:
        return progress_of(self.sight(), after)

    def sight(self) -> Sight:
        with self._reading:
            active, runs = self.active, self.runs
            entry = self._archive.find_run(runs[-1]) if runs else None
            if runs:
                watch = self._watch = self._watch if self._watch and self._watch.id == runs[-1] else RunWatch(runs[-1])
                journal = self._archive.folder(entry) / JOURNAL if entry else self._folder / f"{watch.id}.jsonl"
                watch.read(self._project.inside(journal))
            run = self._archive.run(entry) if entry and not active else None
            state = self._state(run, active=active)
            return Sight(
                id=self.id,
                title=self.title,
                state=state,
                events=self._events,
                watch=self._watch,
                run=run,
                fault=self._project.redact(self._fault(run)) if state == "failed" else "",
                next=None if active else self._next(run, state),
                resumable=not active and self._is_resumable(state),
            )

    def _state(self, run: Run | None, *, active: bool) -> State:
        if active:
            return "running"
        if run and run.run.status == "complete":
            return "finished"
        return "cancelled" if run and run.run.stop_reason == INTERRUPTED else "failed"

    def _fault(self, run: Run | None) -> str:
        return (run and run.run.stop_reason) or ""

    def _next(self, run: Run | None, state: State) -> str | None:
        return f"/runs/{run.run.id}" if run else None

    def _is_resumable(self, state: State) -> bool:
        return self.unfinished is not None


class StartedJob(Job):
    """It follows its subprocess, which writes to files so that it outlives an app that is killed."""

    command: Command

    def __init__(self, command: Command, project: Project, archive: Archive) -> None:
        super().__init__(secrets.token_hex(4), project, archive)
        self.command = command
        self._patience = project.settings.evaluation.target_timeout + _TIME_TO_STORE_S
        self._cancelled = False
        self._files = tempfile.TemporaryDirectory(prefix="lamb-eval-job-")
        self._told, self._said, self._complained = (Path(self._files.name, n) for n in ("events", "out", "err"))
        self._told.touch()
        inherited = {name: value for name, value in os.environ.items() if name not in (TOKEN_VARIABLE, "BROWSER")}
        with self._said.open("wb") as said, self._complained.open("wb") as complained:
            self._process = subprocess.Popen(  # noqa: S603 - no shell, and the options are checked
                [*_LAMB_EVAL, *command.words],
                cwd=project.root,
                env=inherited | _VARIABLES | {RUN_ID_VARIABLE: self.id, progress.VARIABLE: str(self._told)},
                stdin=subprocess.DEVNULL,
                stdout=said,
                stderr=complained,
                start_new_session=True,  # or a Ctrl-C would reach it twice: from the terminal, and from `cancel`
            )
        self._waiter = threading.Thread(target=self._process.wait, daemon=True)
        self._waiter.start()

    @property
    def runs(self) -> list[str]:
        with self._reading:
            self._events.read(self._told)
            return self._events.runs

    @property
    def active(self) -> bool:
        return self._waiter.is_alive()

    @property
    def title(self) -> str:
        return self.command.title() if self.command.title else super().title

    def cancel(self) -> None:
        """Only once, as a second interrupt would not wait for the questions in flight."""
        with self._reading:
            if self._cancelled or not self.active:
                return
            self._cancelled = True
        self._process.send_signal(signal.SIGINT if os.name == "posix" else signal.SIGTERM)
        last_resort = threading.Timer(self._patience, self._process.kill)
        last_resort.daemon = True
        last_resort.start()

    def wait(self) -> None:
        self._waiter.join()

    def close(self) -> None:
        self.cancel()
        self.wait()
        self._files.cleanup()

    def _state(self, run: Run | None, *, active: bool) -> State:
        events, code = self._events, self._process.returncode
        if active:
            has_begun = events.steps or events.spend.calls or (self._watch and self._watch.has_begun)
            return "stopping" if self._cancelled else "running" if has_begun else "starting"
        is_whole = not events.stop_reason and (run.run.status == "complete" if run else not events.runs)
        if events.has_ended and is_whole and (code == 0 or (code == 1 and (run or self.command.gives_verdict))):
            return "finished"
        return "cancelled" if self._cancelled else "failed"

    def _fault(self, run: Run | None) -> str:
        if reason := super()._fault(run) or self._events.stop_reason:
            return reason
        if self._process.returncode < 0:
            return f"{KILLED} {self._process.returncode}."
        # Faults in the set-up are told on the error stream. Other output would only bury them.
        said, complained = (path.read_text("utf-8", "replace").strip() for path in (self._said, self._complained))
        marked = (complained.partition(mark)[2] for mark in ("ERROR: ", "error: "))
        return next(filter(None, marked), "") or "\n".join((complained or said).splitlines()[-3:])

    def _next(self, run: Run | None, state: State) -> str | None:
        if self.command.then is None:
            return super()._next(run, state)
        # Where one of several runs failed, the others still have an outcome.
        has_outcome = state == "finished" or (state == "failed" and len(self.runs) > 1)
        return self.command.then(self.runs) if has_outcome else None

    def _is_resumable(self, state: State) -> bool:
        return state != "finished" or self.unfinished is not None


class Jobs:
    """The latest jobs, for as long as the app runs, and the project's unfinished runs."""

    def __init__(self, project: Project, archive: Archive) -> None:
        self._project, self._archive = project, archive
        self._starting = threading.Lock()
        self.latest: list[StartedJob] = []
        self._others: dict[str, Job] = {}

    @property
    def active(self) -> Job | UnfinishedRun | None:
        """What is under way in this project, whoever started it. Its page is `/jobs/ID`."""
        own = next((job for job in self.latest if job.active), None)
        return own or next((run for run in self._unfinished() if run.is_running), None)

    def unfinished(self) -> list[UnfinishedRun]:
        """The runs that are under way or can be finished, the last worked on first. Each has a page, `/jobs/ID`."""
        return [run for run in self._unfinished() if not run.is_set_aside]

    def successor(self, run_id: str) -> str | None:
        """The run that has carried this one on."""
        going = (run.id for run in self._unfinished() if run_id in run.continues)
        stored = (entry.run_id for entry in self._archive.entries(RESULTS) if run_id in entry.replaces)
        return next(going, None) or next(stored, None)

    def knows(self, run_id: str) -> bool:
        return any(run.id == run_id for run in self._unfinished()) or bool(self.successor(run_id))

    def can_finish(self, run_id: str) -> bool:
        return any(run.id == run_id and not run.is_running for run in self._unfinished())

    def start(self, command: Command) -> Job:
        """One at a time, so that a double click never pays twice."""
        with self._starting:
            if self.active:
                raise RefusedError(409, gettext("Other work is under way. Wait for it to end, or cancel it."))
            job = StartedJob(command, self._project, self._archive)
            for old in self.latest[_MOST_JOBS:]:
                old.close()
            self.latest = [job, *self.latest[:_MOST_JOBS]]
        return job

    def ask(self, command: Command) -> CommandEvents:
        """What a command that is short and pays for nothing has to tell."""
        job = StartedJob(command, self._project, self._archive)
        try:
            job.wait()
            if problem := (sight := job.sight()).problem:
                raise ProblemError(problem)
            return sight.events
        finally:
            job.close()

    def find(self, job_id: str) -> Job:
        """By its own id, or by that of its run."""
        if own := next((job for job in self.latest if job_id in (job.id, *job.runs[-1:])), None):
            return own
        if not (self._archive.find_run(job_id) or any(run.id == job_id for run in self._unfinished())):
            raise RefusedError(
                404, gettext("The app is not following this work. Its results, if any, are under “Runs”.")
            )
        if job_id not in self._others:
            self._others = dict([*self._others.items()][-_MOST_JOBS:])
        return self._others.setdefault(job_id, Job(job_id, self._project, self._archive))

    def close(self) -> None:
        for job in self.latest:
            job.close()

    def _unfinished(self) -> list[UnfinishedRun]:
        try:
            folder = self._project.settings.output.snapshot_dir
            self._project.inside(unfinished_folder(folder))
        except SetupError:  # the page that says what is wrong with the settings asks this too
            return []
        return unfinished_runs(folder)
