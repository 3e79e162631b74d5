"""The words for a judge's exam."""

from collections.abc import Iterable
from operator import attrgetter

from pytest_lamb_eval.analysis.summary import grouped
from pytest_lamb_eval.analysis.wording import listing
from pytest_lamb_eval.models.case import LANGUAGES
from pytest_lamb_eval.models.exam import Exam, ExamPart

ADVICE = "Choose a stronger model with --lamb-judge-model; `lamb-eval exam` shows the whole result."


def failed(parts: Iterable[ExamPart]) -> list[ExamPart]:
    return [part for part in parts if part.outcome == "failed"]


def figures(part: ExamPart) -> str:
    return f"{part.good_failed} of {part.good} good answers failed, {part.faults_caught} of {part.faults} faults caught"


def subjects(parts: Iterable[ExamPart], most: int = 3) -> str:
    """As in `correctness.custom (ca, eu), tutor_tone.custom (eu)`."""
    by_metric = grouped(parts, attrgetter("metric"))
    return listing((f"{name} ({', '.join(part.language for part in its)})" for name, its in by_metric.items()), most)


def why_not_checked(part: ExamPart) -> str:
    return f"not checked: the judge failed the exam for {part.metric} in {LANGUAGES[part.language]} ({figures(part)})"


def beside_metric(exam: Exam, metric: str) -> str:
    """Empty for a metric that needs no judge, and where the judge is trusted."""
    parts = [part for part in exam.parts if part.metric == metric]
    said = [f"failed in {part.language}, so not checked ({figures(part)})" for part in failed(parts)]
    for outcome in ("passed", "not examined"):
        if languages := [part.language for part in parts if part.outcome == outcome]:
            said.append(f"{outcome} in {', '.join(languages)}")
    return "; ".join(said)
