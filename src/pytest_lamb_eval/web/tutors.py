"""Each tutor with its stored runs, and what those say of it today."""

import re
from collections import Counter
from dataclasses import dataclass, field

from pytest_lamb_eval.models.finding import KINDS, Kind
from pytest_lamb_eval.reports.html.names import tutor_name as tutor_name
from pytest_lamb_eval.store.entries import Entry
from pytest_lamb_eval.store.unfinished import UnfinishedRun
from pytest_lamb_eval.targets.variants import tutor_varied

DEMO = "control"
_ASSISTANT = re.compile(r"lamb_assistant\.(\d+) at (\S+)")
_MOST_POINTS = 30


@dataclass
class Tutor:
    target: str
    """Its name in stored runs."""
    assistant_name: str | None = None
    number: int | None = None
    """In the LAMB that the project uses now."""
    model: str | None = None
    offered_as: str | None = None
    """The target by which a run can ask it now."""
    runs: list[Entry] = field(default_factory=list)
    """Newest first."""
    unfinished: list[UnfinishedRun] = field(default_factory=list)

    @property
    def name(self) -> str:
        return tutor_name(self.target, self.assistant_name)

    @property
    def server(self) -> str:
        """Empty for the project's own LAMB."""
        return self.target.rpartition(" at ")[2] if self.number is None and " at " in self.target else ""

    @property
    def last_verdict(self) -> Entry | None:
        return next(filter(gives_a_verdict, self.runs), None)

    @property
    def unsettled(self) -> Entry | None:
        """Its newest run, where that gave no verdict."""
        newest = next(filter(asked_the_tutor, self.runs), None)
        return None if newest is None or gives_a_verdict(newest) else newest

    def trend(self, last: Entry | None = None) -> list[Entry]:
        """Oldest first, up to this run or its last verdict. Under another judge, other answers would be fine."""
        if (last := last or self.last_verdict) is None:
            return []
        alike = (each for each in self.runs if each.judge == last.judge and each.created_at <= last.created_at)
        return [each for each in alike if gives_a_verdict(each) and answered(each) and not each.unreliable][
            :_MOST_POINTS
        ][::-1]


def asked_the_tutor(entry: Entry) -> bool:
    """As it was at that date: not its stored answers, and not a variant of it."""
    return not (entry.replayed or entry.variant)


def gives_a_verdict(entry: Entry) -> bool:
    # Before 0.3, a smoke run was stored as passed and an outage as failed.
    decided = entry.verdict != "undecided" and any(map(entry.measured, entry.metrics))
    tried_the_setup = entry.answers is None and entry.suite in ("smoke", "demo")
    whole = not entry.partial or entry.decided_early
    return decided and whole and asked_the_tutor(entry) and not tried_the_setup


def answered(entry: Entry) -> int:
    return entry.answers.total - entry.answers.unanswered if entry.answers else 0


def fine(entry: Entry) -> int:
    return max(answered(entry) - entry.answers.fell_short, 0) if entry.answers else 0


def findings_by_kind(entry: Entry) -> dict[Kind, int]:
    """The gravest first."""
    answers: Counter[Kind] = Counter()
    for finding in entry.findings:
        answers[finding.kind] += finding.answers
    return {kind: answers[kind] for kind in KINDS if answers[kind]}


def assistant_target(number: int, address: str) -> str:
    return f"lamb_assistant.{number} at {address}"


def assistant_number(target: str, address: str) -> int | None:
    """The same number on another server is another tutor."""
    found = _ASSISTANT.fullmatch(target)
    return int(found[1]) if found and found[2] == address else None


def stored_tutors(entries: list[Entry], lamb_address: str) -> dict[str, Tutor]:
    """By target. `entries` are newest first. A variant is among the runs of the tutor that it varies."""
    runs: dict[str, list[Entry]] = {}
    own_targets = {entry.target for entry in entries if not entry.variant}
    for entry in entries:
        if (target := tutor_varied(entry.target) if entry.variant else entry.target) in own_targets:
            runs.setdefault(target, []).append(entry)
    tutors = {}
    for target, own in runs.items():
        name = next((entry.assistant_name for entry in own if entry.assistant_name and asked_the_tutor(entry)), None)
        tutors[target] = Tutor(target, name, assistant_number(target, lamb_address), runs=own)
    return tutors
