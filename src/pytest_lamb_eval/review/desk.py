"""The way in to reviews, for the terminal and the web app. It alone decides what a reviewer may see."""

import unicodedata
from datetime import UTC, datetime
from pathlib import Path

from pytest_lamb_eval.errors import SetupError
from pytest_lamb_eval.inputs.datasets.write import write_dataset
from pytest_lamb_eval.models.case import Case, Message, question_text
from pytest_lamb_eval.models.review import (
    Decision,
    Entry,
    Item,
    Outcome,
    Sheet,
    State,
    Subject,
    Verdict,
    settle,
)
from pytest_lamb_eval.models.run import Run
from pytest_lamb_eval.privacy import keep_from_git
from pytest_lamb_eval.review.labelled import as_dataset_case, labelled_subjects
from pytest_lamb_eval.review.queue import SAMPLE_SHARE, candidates
from pytest_lamb_eval.store.entries import RESULTS
from pytest_lamb_eval.store.reviews import DATABASE, Tables, transaction
from pytest_lamb_eval.store.snapshots import Snapshots

_VERDICTS: dict[str, Verdict] = {"pass": "pass", "p": "pass", "fail": "fail", "f": "fail"}
_LONGEST_NAME = 80
_LONGEST_NOTE = 10_000


class Reviews:
    """The review queue of one snapshot folder: queues runs, takes decisions and exports the labels.

    It holds nothing open, so threads and processes may share it. Whatever is refused raises `SetupError`.
    """

    def __init__(self, snapshot_dir: Path) -> None:
        self.path = snapshot_dir / DATABASE
        self._snapshots = Snapshots(snapshot_dir)

    def queue(self, run: Run, share: float = SAMPLE_SHARE, seed: int = 0) -> int:
        """Returns the number of new items. An answer that is already there keeps its item and its decisions."""
        found = candidates(run, share, seed)
        keep_from_git(run.cases, self.path)
        with transaction(self.path, writes=True) as tables:
            known = tables.item_ids()
            new = {each.item.id: each for each in found if each.finding.reasons and each.item.id not in known}
            for subject, item, _ in new.values():
                tables.add_item(item, subject)
            for _, item, finding in found:
                if item.id in known or item.id in new:
                    tables.add_finding(item.id, finding)
            tables.add_run(run.run.id)
        return len(new)

    def queue_latest(self) -> int:
        """Cheap where the newest stored run has been queued already, or there is none."""
        newest = self._snapshots.entries(RESULTS)[-1:]
        with transaction(self.path) as tables:
            if not newest or tables.has_run(newest[0].run_id or ""):
                return 0
        return self.queue(self._snapshots.load_run(self._snapshots.path(newest[0])))

    def entries(
        self, reviewer: str | None = None, state: State | None = None, run_id: str | None = None
    ) -> list[Entry]:
        """In an order that says nothing of the results. Without a reviewer, none has its outcome."""
        name = reviewer_name(reviewer) if reviewer else None
        with transaction(self.path) as tables:
            decisions = tables.decisions()
            entries = [_entry(tables, item, decisions[item.id], name) for item in tables.items(run_id=run_id)]
        return [entry for entry in entries if state in (None, entry.state)]

    def waiting(self, reviewer: str, run_id: str | None = None) -> list[Entry]:
        """What this person has yet to decide: first what nobody has, then what needs a second opinion."""
        entries = self.entries(reviewer_name(reviewer), run_id=run_id)
        undecided = (entry for entry in entries if entry.is_waiting)
        return sorted(undecided, key=lambda entry: entry.state != "PENDING")

    def sheet(self, item_id: str, reviewer: str | None = None) -> Sheet:
        """Here and below, the start of an id will do where it fits one item."""
        with transaction(self.path) as tables:
            return _sheet(tables, _find(tables, item_id), reviewer_name(reviewer) if reviewer else None)

    def decide(self, item_id: str, reviewer: str, label: str, note: str = "") -> Sheet:
        """`label` is `pass` or `fail`. One decision a person: after it, they are no longer blind."""
        return self._add(item_id, _decision(reviewer, label, note, adjudication=False))

    def adjudicate(self, item_id: str, reviewer: str, label: str, note: str = "") -> Sheet:
        """Give the final label of an item that somebody has decided. It also serves to correct a slip."""
        return self._add(item_id, _decision(reviewer, label, note, adjudication=True))

    def subjects(self) -> list[Subject]:
        """The decided answers, with their labels. It is for calibration, and not blind."""
        with transaction(self.path) as tables:
            subjects = labelled_subjects(tables)
        if not subjects:
            raise SetupError(f"{self.path} holds no reviewed answer yet; start with `lamb-eval review`")
        return subjects

    def labelled_cases(self) -> list[Case]:
        return [as_dataset_case(subject) for subject in self.subjects()]

    def export(self, path: Path) -> int:
        """Write the labelled cases as a YAML dataset, and return their number."""
        cases = self.labelled_cases()
        write_dataset(cases, path)
        return len(cases)

    def _add(self, item_id: str, decision: Decision) -> Sheet:
        with transaction(self.path, writes=self.path.exists()) as tables:
            item = _find(tables, item_id)
            earlier = tables.decisions(item.id)[item.id]
            if decision.adjudication and not earlier:
                raise SetupError(f"nobody has decided {item.id}, so there is nothing to adjudicate; decide it")
            if not decision.adjudication and any(each.reviewer == decision.reviewer for each in earlier):
                raise SetupError(f"{decision.reviewer} has decided {item.id} already; to correct that, adjudicate it")
            tables.add_decision(item.id, decision)
            return _sheet(tables, item, decision.reviewer)


def reviewer_name(typed: str) -> str:
    """`Ana ` and `ana` are one person."""
    name = " ".join(unicodedata.normalize("NFC", typed).lower().split())
    if not name.isprintable() or not 0 < len(name) <= _LONGEST_NAME:
        raise SetupError(f"a reviewer's name must be one printable line of 1 to {_LONGEST_NAME} characters")
    return name


def _decision(reviewer: str, label: str, note: str, *, adjudication: bool) -> Decision:
    if (verdict := _VERDICTS.get(label.strip().lower())) is None:
        raise SetupError(f"the label must be pass or fail, not {label!r:.60}")
    if len(note) > _LONGEST_NOTE:
        raise SetupError(f"the note is longer than the limit of {_LONGEST_NOTE:,} characters")
    note, now = note.strip().encode(errors="replace").decode(), datetime.now(UTC)
    return Decision(reviewer=reviewer_name(reviewer), label=verdict, note=note, adjudication=adjudication, at=now)


def _find(tables: Tables, typed: str) -> Item:
    prefix = typed.strip().lower()
    found = tables.items(prefix) if prefix.isalnum() else []
    if len(found) != 1:
        fault = f"{len(found):,} items start with" if found else "there is no item"
        raise SetupError(f"{fault} {typed!r:.60}; `lamb-eval review list` shows the ids")
    return found[0]


def _entry(tables: Tables, item: Item, decisions: list[Decision], reviewer: str | None) -> Entry:
    state, label = settle(decisions)
    outcome = None
    if any(decision.reviewer == reviewer for decision in decisions):
        outcome = Outcome(label=label, decisions=decisions, findings=tables.findings(item.id)[item.id])
    return Entry(**vars(item), state=state, outcome=outcome)


def _sheet(tables: Tables, item: Item, reviewer: str | None) -> Sheet:
    """Of the case's metadata, severity stays out: a critical case is queued because it failed."""
    entry = _entry(tables, item, tables.decisions(item.id)[item.id], reviewer)
    subject = tables.subject(item.subject_id)
    case, response = subject.case, subject.responses[-1]
    *earlier, turn = case.turns or [case]
    history = list(case.history)
    for each in earlier:
        history.append(Message(role="user", content=question_text(each)))
        history.append(Message(role="assistant", content=each.actual_output or ""))
    is_its_tutor = turn.metadata.knowledge_base is None or response.holds_reference_context
    return Sheet(
        **dict(entry),
        history=history,
        question=question_text(turn),
        answer=response.text if response.error is None else None,
        error=response.error,
        context=response.context,
        expected_output=turn.expected_output,
        system_prompt=response.system_prompt or (turn.metadata.system_prompt if is_its_tutor else None),
        student_misconception=turn.metadata.student_misconception,
        target_grade_level=turn.metadata.target_grade_level,
    )
