"""The controller's side of a run: it keeps the journal, and it alone writes."""

import asyncio
import os
import re
import secrets
import signal
import threading
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path

from pytest_lamb_eval import progress
from pytest_lamb_eval.analysis.calibrated import fingerprints as calibration_keys
from pytest_lamb_eval.analysis.conclude import conclude
from pytest_lamb_eval.analysis.early_stop import EarlyStopper
from pytest_lamb_eval.analysis.findings import Fault, faults
from pytest_lamb_eval.errors import SetupError
from pytest_lamb_eval.inputs.datasets.summary import first_notes
from pytest_lamb_eval.metrics.evidence.metric import notes_on_documents
from pytest_lamb_eval.models.base import digest
from pytest_lamb_eval.models.case import question_text
from pytest_lamb_eval.models.figures import EarlyStop
from pytest_lamb_eval.models.response import RECORDED
from pytest_lamb_eval.models.result import Result
from pytest_lamb_eval.models.run import GATE_RULES, Identity, Run, RunInfo, report_language
from pytest_lamb_eval.privacy import keep_from_git
from pytest_lamb_eval.reports.publish import store_and_publish
from pytest_lamb_eval.run.baseline import Baselines, FollowUp
from pytest_lamb_eval.run.broker import DRAINING, INTERRUPTED, Broker
from pytest_lamb_eval.run.loop import BackgroundLoop
from pytest_lamb_eval.run.plan import Plan
from pytest_lamb_eval.run.record import JournalContents, answers_to_keep, assemble_run, read_contents
from pytest_lamb_eval.run.resume import IF_STOPPED, fingerprints, load_paid_work, resume_hint
from pytest_lamb_eval.run.translation import reasons_to_translate
from pytest_lamb_eval.store.calibrations import Calibrations
from pytest_lamb_eval.store.journal import Entry, Journal
from pytest_lamb_eval.store.snapshots import Snapshots
from pytest_lamb_eval.store.unfinished import Invocation
from pytest_lamb_eval.writing import check_writable

RUN_ID_VARIABLE = "_LAMB_EVAL_RUN_ID"
"""How the web app gives a job's first run the job's id, so that its page outlives the app."""
_SHOWN_OF_A_QUESTION = 200
VERDICT_GRACE_S = 5
"""How long a Ctrl-C waits for judge calls in flight. Questions to the tutor are waited for in full."""


@dataclass(frozen=True)
class ExitState:
    """How pytest's side of the run ended."""

    cut_short: bool = False
    last_failures_only: bool = False
    other_tests_failed: int = 0
    other_tests_errored: int = 0
    expects_verdict: bool = False
    """Whether a verdict is due even if nothing was measured."""


@dataclass(frozen=True)
class PublishedRun:
    run: Run
    faults: list[Fault]
    files: list[Path]
    response_snapshot: str | None
    resumable: bool


class RunSession:
    """One for each run, from before its first call until its reports are written.

    Engines call `identify`, `announce`, `add_result`, the follow-up and the like with plain data, from any process.
    """

    def __init__(self, plan: Plan, say: Callable[[str], None], invocation: Invocation | None = None) -> None:
        """`say` shows a line to the user. Raises `SetupError`."""
        settings, given_id = plan.settings, os.environ.pop(RUN_ID_VARIABLE, "")
        self.plan = plan
        self.run_id = given_id if re.fullmatch("[0-9a-f]{8}", given_id) else secrets.token_hex(4)
        self.reported: set[str] = set()
        """The items of which pytest has sent a report."""
        self._selected: list[str] = []
        self._identities: dict[str, Identity] = {}
        self._say = say
        self._said = {f"target is {plan.target.name}", f"target is {RECORDED}", f"judge is {plan.describe_judge()}"}
        self._stopper: EarlyStopper | None = None
        self._follow_up: FollowUp | None = None
        self._started_at, self._clock = datetime.now(UTC), time.monotonic()
        self._snapshots = Snapshots(settings.output.snapshot_dir)
        self._baselines = Baselines(plan, self._snapshots, self._selected)
        for folder in (settings.output.output_dir, settings.output.snapshot_dir):
            check_writable(folder)  # finding this out at the end would cost the whole run
        self._fingerprints = fingerprints(plan.setup)
        self._resumed = load_paid_work(plan.setup, self._fingerprints)
        header = {
            "fingerprints": self._fingerprints,
            "gate_rules": GATE_RULES,
            "started_at": self._started_at,
            "description": settings.output.snapshot_description,
            "invocation": invocation and plan.setup.environment.redact_data(invocation.model_dump()),
        }
        self._journal = Journal(settings.output.snapshot_dir, self.run_id, header)
        progress.tell("run", id=self.run_id)
        keep_from_git(plan.setup.cases, self._journal.path.parent)
        self.loop = BackgroundLoop()
        self.broker = Broker(settings.evaluation, self.record)
        self.broker.known = self._resumed.known if self._resumed else {}

    @property
    def has_begun(self) -> bool:
        return bool(self._identities) or self._journal.path.exists()

    @property
    def early_stop(self) -> EarlyStop | None:
        return self._stopper.decided if self._stopper else None

    @property
    def _leaves_some_out(self) -> bool:
        """Of the items of the run that it resumes."""
        return bool(self._resumed and self._resumed.run.selected - set(self._selected))

    @property
    def _target(self) -> Identity:
        return self._identities.get("target") or Identity(name="tests")

    @property
    def _judge(self) -> Identity:
        offline = self.plan.settings.evaluation.judges == "offline"
        return self._identities.get("judge") or Identity(name="offline" if offline else "none")

    def select(self, items: list[str], *, may_stop_early: bool) -> None:
        self._selected[:] = [item for item in items if item in self.plan.evaluations]
        chosen = [self.plan.evaluations[item] for item in self._selected]
        cases = {each.item.rpartition("[")[0]: each.case for each in chosen}
        selection = {
            "items": self._selected,
            "narrowed": bool(self.plan.setup.only) or len(chosen) < len(self.plan.evaluations),
            "own_tests": len(chosen) < len(items),
            "questions": {name: question_text(case.turn(1))[:_SHOWN_OF_A_QUESTION] for name, case in cases.items()},
        }
        self.record("selection", selection)
        if self.plan.settings.gates.early_stop and may_stop_early:
            self._stopper = self.plan.early_stopper(chosen)

    def record(self, kind: str, data: Entry) -> None:
        try:
            self._journal.write(kind, data)
        except OSError as error:
            self.loop.soon(self.broker.stop, f"cannot write {self._journal.path}: {error.strerror}", True)

    def add_result(self, result: Entry) -> None:
        self.record("result", result)
        if self._stopper:
            self._stopper.observe([Result.model_validate(result)])

    async def identify(self, found: dict[str, Entry]) -> None:
        """Who answers and who judges, by role. It raises `SetupError` before any paid call, if the run cannot start."""
        news = {role: Identity.model_validate(plain) for role, plain in found.items()}
        if all(self._identities.get(role) == identity for role, identity in news.items()):
            return
        if "judge" in news and "judge" not in self._identities and self.broker.cache:
            self.broker.cache.check()
        for role, identity in news.items():
            self._check_resumable(role, identity)
            for line in (f"{role} is {identity.name}", *identity.notes):
                self._say_once(line)
        # The first name in a role stays.
        learnt = self._identities | {r: new for r, new in news.items() if self._identities.get(r, new).name == new.name}
        if not self._identities:
            self._baselines.find(learnt.get("target", self._target), learnt.get("judge", self._judge))
            if self._resumed:
                self._say_once(f"carrying on from run {self._resumed.run.id}")
            elif not self.plan.settings.output.resume and (hint := resume_hint(self.plan.setup, self._fingerprints)):
                self._say_once(hint)
        self._identities = learnt
        self.record("identity", found)
        if self._resumed:
            self._resumed.hand_over(self._journal)

    def announce(self, line: str) -> None:
        self._say_once(line)

    def announce_forecast(self, text: str) -> None:
        self.record("forecast", {"text": text})
        self._say_once(f"expect {text}")

    async def start_follow_up(self, last_item: str) -> list[Entry]:
        """The first batch of `FollowUpEvaluation`s, for the process whose `last_item` was the run's last."""
        if not await self._ended_with(last_item) or self._follow_up:
            return []
        run = self._assemble(read_contents(self._journal.path, self.plan.setup.cases), ExitState())
        if run.run.not_run:
            return []
        self._follow_up = self._baselines.follow_up(run, self.record, self._say_once)
        return [asked.model_dump(mode="json") for asked in next(self._follow_up, [])]

    async def continue_follow_up(self, results: list[Entry]) -> list[Entry]:
        try:
            batch = self._follow_up.send(list(map(Result.model_validate, results))) if self._follow_up else []
        except StopIteration:
            return []
        return [asked.model_dump(mode="json") for asked in batch]

    async def start_translation(self, last_item: str) -> Entry | None:
        """The arguments of `translate`, for the process whose `last_item` was the run's last."""
        output, evaluations = self.plan.settings.output, self.plan.evaluations
        language = report_language(output.report_language, (evaluations[item].case for item in self._selected))
        if language == "en" or "html" not in output.output_formats or not await self._ended_with(last_item):
            return None
        run = self._assemble(read_contents(self._journal.path, self.plan.setup.cases), ExitState())
        return {"language": language, "batches": batches} if (batches := reasons_to_translate(run)) else None

    async def _ended_with(self, item: str) -> bool:
        """Whether every item has its report, once this one has."""
        while item not in self.reported and not self.broker.stopped:  # noqa: ASYNC110 - another thread adds it
            await asyncio.sleep(0.01)
        return not self.broker.stopped and self.reported.issuperset(self._selected)

    def interrupt(self) -> None:
        """After a Ctrl-C: start no more calls, and let those in flight arrive, unless there is a second Ctrl-C."""
        try:
            self.loop.call(self.broker.stop, INTERRUPTED)
            self._say(DRAINING)
            self.loop.run(self.broker.drain(VERDICT_GRACE_S))
        except KeyboardInterrupt:
            pass
        self.loop.call(self.broker.drop)

    def finish(self, state: ExitState) -> PublishedRun | None:
        """Store and publish the run. None where it never got going."""
        with _uninterrupted():
            contents = self.close()
            failed_to_start = bool(self.broker.stopped and self.broker.stopped.setup_fault)
            if not contents.results and (failed_to_start or not (self._selected or state.expects_verdict)):
                self.release(resumable=bool(contents.responses or self._resumed))
                return None
            return self._publish(contents, state)

    def close(self) -> JournalContents:
        """End all work, and read back what the journal holds."""
        self.loop.close()
        self.broker.close()
        self._journal.close()
        return read_contents(self._journal.path, self.plan.setup.cases)

    def release(self, *, resumable: bool) -> None:
        self._journal.release(keep=resumable)
        if self._resumed:
            self._resumed.hold.release()

    def save_responses(self, contents: JournalContents, missed: Iterable[str] = ()) -> str | None:
        """Keep the answers to the datasets' cases as a response snapshot, and return its version."""
        files, responses = answers_to_keep(self.plan, contents, missed)
        description = self.plan.settings.output.snapshot_description
        return self._snapshots.save_responses(files, responses, self._target, description) if responses else None

    def _check_resumable(self, role: str, identity: Identity) -> None:
        if self._resumed is None or self._resumed.is_same(role, identity):
            return
        if self.plan.settings.output.resume != IF_STOPPED:
            raise SetupError(f"--lamb-resume: the {role} has changed since that run; run without it", "change")
        self._resumed.hold.release()
        self._resumed, self.broker.known = None, {}

    def _publish(self, contents: JournalContents, state: ExitState) -> PublishedRun:
        settings, baselines = self.plan.settings, self._baselines
        self._journal.open()
        self._journal.close()
        run = self._assemble(contents, state)
        run.calibrations, unreadable = Calibrations(settings.output.snapshot_dir).matching(calibration_keys(run))
        if run.calibrations:
            self._journal.append("calibrations", {"hash": digest(run.calibrations)})
        baselines.find(run.run.target, run.run.judge, run)
        run.run.notes += [*unreadable, *baselines.notes, *notes_on_documents(run.results)]
        run = conclude(run, baselines.baseline, baselines.control)
        if note := baselines.set_line(run):
            run.run.notes.append(note)
        compared = [other for other in (baselines.baseline, baselines.control) if other]
        found = faults(run)
        run, files = store_and_publish(run, settings, self._journal.path, compared, found)
        missed = [] if run.run.early_stop else run.run.not_run
        saved = self.save_responses(contents, missed) if settings.output.save_responses else None
        errors = baselines.had_errors or any(result.status == "error" for result in run.results)
        resumable = run.run.status == "incomplete" or errors or self._leaves_some_out
        self.release(resumable=resumable)
        return PublishedRun(run, found, files, saved, resumable)

    def _assemble(self, contents: JournalContents, state: ExitState) -> Run:
        settings, stopped = self.plan.settings, self.broker.stopped
        info = RunInfo(
            id=self.run_id,
            status="complete",
            passed=False,
            started_at=self._started_at,
            duration_s=round(time.monotonic() - self._clock, 3),
            target=self._target,
            judge=self._judge,
            suite=settings.evaluation.suite,
            description=settings.output.snapshot_description,
            stop_reason=stopped.reason if stopped else INTERRUPTED if state.cut_short else None,
            early_stop=self.early_stop,
            notes=[*filter(None, [settings.suite_description]), *first_notes(self.plan.setup.files)],
        )
        run = assemble_run(self.plan, self._selected, contents, info)
        if state.cut_short and not info.early_stop:
            info.status = "incomplete"
        run.provenance.last_failures_only = state.last_failures_only
        run.provenance.other_tests_failed = state.other_tests_failed
        run.provenance.other_tests_errored = state.other_tests_errored
        run.provenance.baseline_fault = self._baselines.fault
        if self._resumed:
            run.provenance.resumed_from = self._resumed.run.id
            run.provenance.replaces = [] if self._leaves_some_out else self._resumed.run_ids
        return run

    def _say_once(self, line: str) -> None:
        if line not in self._said:
            self._said.add(line)
            self._say(line)


@contextmanager
def _uninterrupted() -> Iterator[None]:
    """Ignores Ctrl-C, which would lose the reports that are being written."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    before = signal.signal(signal.SIGINT, lambda *_: None)  # unlike SIG_IGN, this lets `try` hear of it
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, before)
