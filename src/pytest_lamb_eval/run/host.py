"""The process that owns a run: it holds the hub and the journal, and it alone writes."""

import asyncio
import os
import re
import secrets
import time
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path

from pytest_lamb_eval.analysis.calibrated import fingerprints as calibration_keys
from pytest_lamb_eval.analysis.conclude import conclude
from pytest_lamb_eval.analysis.early_stop import EarlyStopper
from pytest_lamb_eval.broker.hub import Hub
from pytest_lamb_eval.engine.loop import BackgroundLoop
from pytest_lamb_eval.engine.work import ExtraWork
from pytest_lamb_eval.errors import SetupError
from pytest_lamb_eval.models.base import digest
from pytest_lamb_eval.models.figures import EarlyStop
from pytest_lamb_eval.models.result import Result
from pytest_lamb_eval.models.run import GATE_RULES, Identity, Run, RunInfo
from pytest_lamb_eval.reports.publish import store_and_publish
from pytest_lamb_eval.run.baseline import FollowUp, References
from pytest_lamb_eval.run.draft import Gathered, answers_to_keep, draft_run, gather, provenance_of
from pytest_lamb_eval.run.early_stop import early_stopper
from pytest_lamb_eval.run.identities import Identities
from pytest_lamb_eval.run.plan import Plan
from pytest_lamb_eval.run.resume import fingerprints, load_unfinished
from pytest_lamb_eval.store.calibrations import Calibrations
from pytest_lamb_eval.store.journal import Entry, Journal
from pytest_lamb_eval.store.snapshots import Snapshots
from pytest_lamb_eval.writing import check_writable

RUN_ID_VARIABLE = "_LAMB_EVAL_RUN_ID"
"""How the web app names the run that it starts, so that it can follow the journal."""

INTERRUPTED = "it was interrupted"


@dataclass(frozen=True)
class Ending:
    """How the runner's side of the run ended."""

    cut_short: bool = False
    last_failures_only: bool = False
    other_tests_failed: int = 0
    other_tests_errored: int = 0
    expects_verdict: bool = False
    """Whether a verdict is due even if nothing was measured."""


@dataclass(frozen=True)
class Outcome:
    run: Run
    files: list[Path]
    response_snapshot: str | None


class Host:
    def __init__(self, plan: Plan, say: Callable[[str], None]) -> None:
        """`say` shows a line to the user. Raises `SetupError`."""
        self.plan = plan
        self.run_id = _new_run_id()
        self.selected: list[str] = []
        self.reported: set[str] = set()
        self._follow_up: FollowUp | None = None
        self._identities = Identities(plan)
        self._say = say
        self._stopper: EarlyStopper | None = None
        self._said = set(self._identities.in_header)
        self._started_at, self._clock = datetime.now(UTC), time.monotonic()
        self._references: References | None = None
        settings = plan.settings
        self._snapshots = Snapshots(settings.output.snapshot_dir)
        for folder in (settings.output.output_dir, settings.output.snapshot_dir):
            check_writable(folder)  # finding this out at the end would cost the whole run
        hashes = fingerprints(plan.setup)
        self._resumed = load_unfinished(plan.setup, hashes)
        self._journal = Journal(
            settings.output.snapshot_dir, self.run_id, {"fingerprints": hashes, "gate_rules": GATE_RULES}
        )
        self.loop = BackgroundLoop()
        self.hub = Hub(settings.evaluation, self.record, self._resumed.known if self._resumed else None)
        self.hub.extra_work = self._extra_work

    @property
    def has_begun(self) -> bool:
        return bool(self._identities.known) or self._journal.path.exists()

    @property
    def early_stop(self) -> EarlyStop | None:
        return self._stopper.decided if self._stopper else None

    def select(self, items: list[str], *, may_stop_early: bool) -> None:
        self.selected = [item for item in items if item in self.plan.works]
        self._journal.write("selection", {"items": self.selected})
        if self.plan.settings.gates.early_stop and may_stop_early:
            self._stopper = early_stopper(self.plan, [self.plan.works[item] for item in self.selected])

    def record(self, kind: str, data: Entry) -> None:
        try:
            if kind == "identity":
                self._identify(data)
            elif kind == "result" and self._stopper:
                self._stopper.observe([Result.model_validate(data)])
            elif kind == "forecast":
                self._say_once(f"expect {data['text']}")
            self._journal.write(kind, data)
        except SetupError as error:
            self.hub.stop(str(error), setup_fault=True)
        except OSError as error:
            self.loop.soon(self.hub.stop, f"cannot write {self._journal.path}: {error.strerror}", True)

    def finish(self, ending: Ending) -> Outcome | None:
        """Store and publish the run. None where it never got going."""
        gathered = self.close()
        failed_to_start = bool(self.hub.stopped and self.hub.stopped.setup_fault)
        if not gathered.results and (failed_to_start or not (self.selected or ending.expects_verdict)):
            self._journal.release(keep=bool(gathered.responses))
            return None
        self._journal.open()
        self._journal.close()
        draft = self._draft(gathered, ending)
        if draft.calibrations:
            self._journal.append("calibrations", {"hash": digest(draft.calibrations)})
        references = self._references or References(self.plan, self._snapshots, self.selected)
        references.find(draft.run.target, draft.run.judge, draft)
        draft.run.notes += references.notes
        run = conclude(draft, references.baseline, references.control)
        if note := references.set_line(run):
            run.run.notes.append(note)
        compared = [other for other in (references.baseline, references.control) if other]
        run, files = store_and_publish(run, self.plan.settings, self._journal.path, compared)
        missed = [] if run.run.early_stop else run.run.not_run
        saved = self.save_responses(gathered, missed) if self.plan.settings.output.save_responses else None
        errors = references.had_errors or any(result.status == "error" for result in run.results)
        unfinished = run.run.status == "incomplete" or errors
        self._journal.release(keep=unfinished or bool(self._resumed and self._resumed.selected - set(self.selected)))
        return Outcome(run, files, saved)

    def close(self) -> Gathered:
        """End all work, and read back what the journal holds."""
        self.loop.call(self.hub.close)
        self.loop.close()
        self._journal.close()
        return gather(self._journal.path, self.plan.setup.cases)

    def release(self, *, resumable: bool) -> None:
        self._journal.release(keep=resumable)

    def save_responses(self, gathered: Gathered, missed: Iterable[str] = ()) -> str | None:
        """Keep the answers to the datasets' cases as a response snapshot, and return its version."""
        files, responses = answers_to_keep(self.plan, gathered, missed)
        if not responses:
            return None
        description = self.plan.settings.output.snapshot_description
        return self._snapshots.save_responses(files, responses, self._identities.target, description)

    async def _extra_work(self, last_item: str, results: list[Entry]) -> list[Entry]:
        if results and self._follow_up:
            batch = _next_batch(self._follow_up, [Result.model_validate(result) for result in results])
            return [extra.model_dump(mode="json") for extra in batch]
        while last_item not in self.reported and not self.hub.stopped:  # noqa: ASYNC110 - another thread sets it
            await asyncio.sleep(0.01)
        if self._follow_up or self.hub.stopped or not self._references or not self.reported.issuperset(self.selected):
            return []
        draft = self._draft(gather(self._journal.path, self.plan.setup.cases), Ending())
        if draft.run.not_run:
            return []
        self._follow_up = self._references.follow_up(
            draft, lambda result: self.record("recheck", result.model_dump(mode="json")), self._say_once
        )
        return [extra.model_dump(mode="json") for extra in next(self._follow_up, [])]

    def _identify(self, found: Entry) -> None:
        """Runs before any paid call, so that a refusal costs nothing."""
        for role, plain in found.items():
            identity = Identity.model_validate(plain)
            if self._resumed:
                self._resumed.check_same(role, identity)
            for line in self._identities.learn(role, identity):
                self._say_once(line)
        self._find_references()
        if self._resumed:
            self._resumed.hand_over(self._journal)

    def _find_references(self) -> None:
        """Raises `SetupError` for a baseline that cannot serve, but only the first time."""
        if self._references is None:
            self._references = References(self.plan, self._snapshots, self.selected)
            self._references.find(self._identities.target, self._identities.judge)

    def _draft(self, gathered: Gathered, ending: Ending) -> Run:
        settings = self.plan.settings
        stop_reason = self.hub.stopped.reason if self.hub.stopped else INTERRUPTED if ending.cut_short else None
        info = RunInfo(
            id=self.run_id,
            status="complete",
            passed=False,
            started_at=self._started_at,
            duration_s=round(time.monotonic() - self._clock, 3),
            target=self._identities.target,
            judge=self._identities.judge,
            suite=settings.evaluation.suite,
            description=settings.output.snapshot_description,
            stop_reason=stop_reason,
            early_stop=self.early_stop,
            notes=[settings.suite_description] if settings.suite_description else [],
        )
        provenance = provenance_of(self.plan, self.selected)
        provenance.last_failures_only = ending.last_failures_only
        provenance.other_tests_failed = ending.other_tests_failed
        provenance.other_tests_errored = ending.other_tests_errored
        provenance.resumed_from = self._resumed.run_id if self._resumed else None
        draft = draft_run(self.plan, self.selected, gathered, info, provenance)
        if ending.cut_short and not info.early_stop:
            draft.run.status = "incomplete"
        stored = Calibrations(settings.output.snapshot_dir)
        draft.calibrations, unreadable = stored.matching(calibration_keys(draft))
        draft.run.notes += unreadable
        return draft

    def _say_once(self, line: str) -> None:
        if line not in self._said:
            self._said.add(line)
            self._say(line)


def _next_batch(follow_up: FollowUp, results: list[Result]) -> list[ExtraWork]:
    try:
        return follow_up.send(results)
    except StopIteration:
        return []


def _new_run_id() -> str:
    given = os.environ.pop(RUN_ID_VARIABLE, "")
    return given if re.fullmatch("[0-9a-f]{8}", given) else secrets.token_hex(4)
