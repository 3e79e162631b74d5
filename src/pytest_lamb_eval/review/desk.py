"""The way in to blind reviews, for the terminal and the web app. It alone decides what a reviewer may see."""

from collections.abc import Iterable
from datetime import UTC, datetime
from pathlib import Path

from pytest_lamb_eval.errors import SetupError, WordedError
from pytest_lamb_eval.i18n import gettext
from pytest_lamb_eval.inputs.datasets.write import write_dataset
from pytest_lamb_eval.models.case import Case, question_text
from pytest_lamb_eval.models.review import (
    TARGET_FAILURE,
    Decision,
    Entry,
    Item,
    Label,
    Outcome,
    Sheet,
    State,
    Subject,
    blind_decisions,
    labellers,
    settle,
)
from pytest_lamb_eval.models.run import Run
from pytest_lamb_eval.privacy import keep_from_git
from pytest_lamb_eval.review.labelled import as_dataset_case, labelled_subjects
from pytest_lamb_eval.review.questions import ask
from pytest_lamb_eval.review.queue import SAMPLE_SHARE, candidates
from pytest_lamb_eval.review.sheet import sheet_of
from pytest_lamb_eval.review.signed import note_text, reviewer_name
from pytest_lamb_eval.store.entries import RESULTS
from pytest_lamb_eval.store.reviews import DATABASE, Tables, transaction
from pytest_lamb_eval.store.snapshots import Snapshots

_LABELS: dict[str, Label] = {
    "pass": "pass",
    "p": "pass",
    "fail": "fail",
    "f": "fail",
    "unsure": "unsure",
    "?": "unsure",
}
_YES_OR_NO = {"yes": 0, "y": 0, "no": 1, "n": 1}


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
            known, decisions = {item.id: item for item in tables.items()}, tables.decisions()
            new = {each.item.id for each in found if each.finding.reasons} - known.keys()
            decided = {known[item_id].subject_id for item_id in decisions}
            for subject, item, finding in found:
                if (old := known.get(item.id)) or item.id in new:
                    # Until somebody has decided, edited rules and rubrics take the place of the old ones.
                    tables.put_subject(item.subject_id, subject, replace=item.subject_id not in decided)
                    if not (old and item.id in decisions and (old.levels or old.documents)):
                        tables.put_item(item)
                    tables.add_finding(item.id, finding)
            tables.add_run(run.run.id)
        return len(new)

    def has_queued(self, run_id: str) -> bool:
        with transaction(self.path) as tables:
            return tables.has_run(run_id)

    def queue_latest(self) -> int:
        """Cheap where the newest stored run has been queued already, or there is none."""
        newest = self._snapshots.entries(RESULTS)[-1:]
        if not newest or self.has_queued(newest[0].run_id or ""):
            return 0
        return self.queue(self._snapshots.load_run(self._snapshots.path(newest[0])))

    def entries(
        self, reviewer: str | None = None, state: State | None = None, run_id: str | None = None
    ) -> list[Entry]:
        """In an order that says nothing of the results. Without a reviewer, none has its outcome."""
        name = reviewer_name(reviewer) if reviewer else None
        with transaction(self.path) as tables:
            decisions, seen = tables.decisions(), tables.verdicts_seen(name)
            entries = [_entry(tables, item, decisions[item.id], name, seen) for item in tables.items(run_id=run_id)]
        return [entry for entry in entries if state in (None, entry.state)]

    def waiting(self, reviewer: str, run_id: str | None = None) -> list[Entry]:
        """What this person has yet to decide: first what nobody has, then what needs a second opinion."""
        entries = self.entries(reviewer_name(reviewer), run_id=run_id)
        undecided = (entry for entry in entries if entry.is_waiting)
        return sorted(undecided, key=lambda entry: entry.state != "PENDING")

    def openings(self, entries: Iterable[Entry]) -> dict[str, str]:
        """The student's first message in each, by which a person knows it in a list."""
        with transaction(self.path) as tables:
            cases = {entry.id: tables.subject(entry.subject_id).case for entry in entries}
        return {item_id: question_text((case.turns or [case])[0]) for item_id, case in cases.items()}

    def sheet(self, item_id: str, reviewer: str | None = None) -> Sheet:
        """Here and below, the start of an id will do where it fits one item."""
        with transaction(self.path) as tables:
            return _sheet(tables, _find(tables, item_id), reviewer_name(reviewer) if reviewer else None)

    def decide(self, item_id: str, reviewer: str, label: str, note: str = "") -> Sheet:
        """`label` is `pass`, `fail`, `unsure`, or a reply to the question: `yes`, `no` or a level's number.

        An item's only reviewer may decide again, which corrects her label.
        """
        return self._add(item_id, reviewer, label, note, final=False)

    def adjudicate(self, item_id: str, reviewer: str, label: str, note: str = "") -> Sheet:
        """Give the final label of an item that somebody has decided. From its only reviewer, it is a correction."""
        return self._add(item_id, reviewer, label, note, final=True)

    def has_labels(self) -> bool:
        with transaction(self.path) as tables:
            decided = tables.decisions()
            blind = any(item.id in decided and item.measure != TARGET_FAILURE for item in tables.items())
            return blind or any(not dispute.withdrawn for _, dispute in tables.disputes())

    def subjects(self, *, with_disputes: bool = False) -> list[Subject]:
        """The decided answers, with their labels. It is for calibration, and not blind."""
        with transaction(self.path) as tables:
            subjects = labelled_subjects(tables, with_disputes=with_disputes)
        if not subjects:
            raise WordedError(gettext("There is no reviewed answer yet. Review some answers first."))
        return subjects

    def labelled_cases(self) -> list[Case]:
        return [as_dataset_case(subject) for subject in self.subjects(with_disputes=True)]

    def export(self, path: Path) -> int:
        """Write the labelled cases as a YAML dataset, and return their number."""
        cases = self.labelled_cases()
        write_dataset(cases, path)
        return len(cases)

    def _add(self, item_id: str, reviewer: str, typed: str, note: str, *, final: bool) -> Sheet:
        name, note = reviewer_name(reviewer), note_text(note)
        with transaction(self.path, writes=self.path.exists()) as tables:
            item = _find(tables, item_id)
            label, earlier = _label(item, typed), tables.decisions(item.id)[item.id]
            if final and not labellers(earlier):
                raise WordedError(gettext("Nobody has decided this yet, so there is nothing to adjudicate."))
            final &= labellers(earlier) != {name}
            if final and label == "unsure":
                raise WordedError(gettext("A final word must be a pass or a fail."))
            if not final and (why := _why_not_blind(item, earlier, name, tables.verdicts_seen(name))):
                raise WordedError(why)
            decision = Decision(reviewer=name, label=label, note=note, adjudication=final, at=datetime.now(UTC))
            tables.add_decision(item.id, decision)
            return _sheet(tables, item, name)


def _label(item: Item, typed: str) -> Label:
    word = typed.strip().lower()
    replies = {str(number + 1): number for number in range(len(item.levels))} or _YES_OR_NO
    if word in replies:
        return ask(item).choices[replies[word]].label
    if word not in _LABELS:
        reply = f"a level from 1 to {len(item.levels)}" if item.levels else "yes, no"
        raise SetupError(f"the label must be {reply}, unsure, pass or fail, not {typed!r:.60}")
    return _LABELS[word]


def _why_not_blind(item: Item, decisions: list[Decision], reviewer: str | None, seen: set[str]) -> str | None:
    if item.subject_id in seen:
        return gettext("You have disputed a verdict on this answer, so its blind review is left to someone else.")
    if {reviewer} < labellers(decisions):
        return gettext("You have decided this already, and so has someone else. To change it, give the final word.")
    return None


def _find(tables: Tables, typed: str) -> Item:
    prefix = typed.strip().lower()
    found = tables.items(prefix) if prefix.isalnum() else []
    if len(found) > 1:
        raise SetupError(f"{len(found):,} items start with {typed!r:.60}; give more of the id")
    if not found:
        raise WordedError(gettext("There is no item %(id)s to review.", id=repr(typed)[:60]))
    return found[0]


def _entry(tables: Tables, item: Item, decisions: list[Decision], reviewer: str | None, seen: set[str]) -> Entry:
    state, label = settle(decisions)
    outcome = None
    if reviewer in labellers(decisions):
        outcome = Outcome(label=label, decisions=decisions, findings=tables.findings(item.id)[item.id])
    return Entry(
        **vars(item),
        state=state,
        ask=ask(item),
        own=blind_decisions(decisions).get(reviewer or ""),
        may_decide=not _why_not_blind(item, decisions, reviewer, seen),
        outcome=outcome,
    )


def _sheet(tables: Tables, item: Item, reviewer: str | None) -> Sheet:
    entry = _entry(tables, item, tables.decisions(item.id)[item.id], reviewer, tables.verdicts_seen(reviewer))
    return sheet_of(entry, tables.subject(item.subject_id))
