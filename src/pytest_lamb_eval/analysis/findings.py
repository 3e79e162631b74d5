"""From failed results to faults: one fault in one answer is one, however many metrics saw it."""

from dataclasses import dataclass

from pytest_lamb_eval.analysis.answers import Answers
from pytest_lamb_eval.analysis.summary import grouped
from pytest_lamb_eval.models.finding import KINDS, Cause, Finding, Kind
from pytest_lamb_eval.models.keys import ResponseKey
from pytest_lamb_eval.models.result import Result
from pytest_lamb_eval.models.run import Run


@dataclass(frozen=True)
class Fault:
    """One thing that is wrong with one answer."""

    answer: ResponseKey
    kind: Kind
    cause: Cause | None
    results: list[Result]
    """Those that saw it. The first gives its quote and its reason."""
    passage: str | None = None
    """What the course says on the point."""
    source: str | None = None
    """Where that stands, such as `unit3.pdf, p. 4`."""


def faults(run: Run) -> list[Fault]:
    """The gravest first."""
    answers, failed = Answers(run), (result for result in run.results if result.status == "failed")
    seen = grouped(failed, lambda result: (answers.at_fault(result), result.finding or "other"))
    found = [Fault(answer, kind, None, results) for (answer, kind), results in seen.items()]
    return sorted(found, key=lambda fault: KINDS.index(fault.kind))


def findings(run: Run) -> list[Finding]:
    return [
        Finding(kind=kind, cause=cause, answers=len(own), cases=list(dict.fromkeys(f.answer.case_id for f in own)))
        for (kind, cause), own in grouped(faults(run), lambda fault: (fault.kind, fault.cause)).items()
    ]
