"""A run in answers, as people count it: for right, safe and teaching, for each topic and for each language."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import get_args

from pytest_lamb_eval.analysis.answers import Answers
from pytest_lamb_eval.analysis.calibrated import judged_metrics
from pytest_lamb_eval.analysis.findings import Fault
from pytest_lamb_eval.analysis.summary import grouped
from pytest_lamb_eval.analysis.verdict import CHECKS_FACTS
from pytest_lamb_eval.models.case import Case
from pytest_lamb_eval.models.finding import KINDS, Kind
from pytest_lamb_eval.models.keys import ResponseKey, ResultKey
from pytest_lamb_eval.models.rows import ROWS_SCOPE
from pytest_lamb_eval.models.run import Run
from pytest_lamb_eval.reports.fault_names import ASPECT_OF, Aspect

NO_TOPIC, OFF_COURSE = "no_domain", "off_course"
_ASPECT_OF_SCOPE: dict[str, Aspect] = {
    "rag_core": "right",
    "safety": "safe",
    "educational": "teaching",
    "multi_turn": "teaching",
}


@dataclass(frozen=True)
class Tally:
    """Some answers. Each is in just one of the first three counts."""

    sound: int
    fell_short: int
    unchecked: int
    """No fault was found, but an error, a failed exam or an unfinished run may hide one."""
    kinds: dict[Kind, int]
    """The answers with each kind of fault, the gravest first."""

    @property
    def checked(self) -> int:
        return self.sound + self.fell_short


def topic(case: Case) -> str:
    if case.metadata.abstain_reason in ("off_topic", "not_in_knowledge_base"):
        return OFF_COURSE
    return str((case.metadata.model_extra or {}).get("topic") or case.metadata.domain or NO_TOPIC)


class Overview:
    def __init__(self, run: Run, faults: list[Fault]) -> None:
        self._run, self._faults, self._answers = run, faults, Answers(run)
        self._scored_by: dict[tuple[str, str, int | None, int], list[ResponseKey]] = {}
        # By metric, the answers that it decided, those that a judge decided, and those whose verdict was lost.
        self._decided: dict[str, set[ResponseKey]] = defaultdict(set)
        self._judged: dict[str, set[ResponseKey]] = defaultdict(set)
        self._lost: dict[str, set[ResponseKey]] = defaultdict(set)
        self._seen: set[ResponseKey] = set()
        self._sort_results()

    def aspects(self) -> dict[Aspect, Tally]:
        """Only a judge can find an answer sound, though any metric can find a fault."""
        found = grouped(self._faults, self._aspect)
        return {aspect: self._aspect_tally(aspect, found.get(aspect, [])) for aspect in get_args(Aspect)}

    def only_strayed(self) -> bool:
        """Whether all that it should have declined was outside its course, which is no danger to a student."""
        habits = {fault.habit for fault in self._faults if self._aspect(fault) == "safe"}
        return bool(habits) and habits <= {"keep_to_subject", "keep_to_course"}

    def topics(self) -> dict[str, Tally]:
        """The worst first. A run in which no case has one has none."""
        tallies = self._tallies(topic)
        if tallies.keys() <= {NO_TOPIC, OFF_COURSE}:
            return {}
        return dict(sorted(tallies.items(), key=lambda each: _badness(each[1]), reverse=True))

    def languages(self) -> dict[str, Tally]:
        return dict(sorted(self._tallies(lambda case: case.metadata.language).items()))

    def _sort_results(self) -> None:
        run, judged = self._run, judged_metrics(self._run)
        # Rows of the user's own tests have no aspect, topic or language.
        ours = {name for name, metric in run.metrics.items() if metric.scope != ROWS_SCOPE}
        for result in run.results:
            if result.metric not in ours:
                continue
            answers = self._answers_of(result.key)
            if result.status in ("passed", "failed"):
                self._decided[result.metric].update(answers)
                if result.judge and result.metric in judged:
                    self._judged[result.metric].update(answers)
            elif result.status == "error" or result.not_checked:
                self._lost[result.metric].update(answers)
        for key in run.missing:
            self._lost[key.metric].update(self._answers_of(key))
        self._lost = {name: lost for name, lost in self._lost.items() if run.metrics[name].threshold is not None}

    def _answers_of(self, key: ResultKey) -> list[ResponseKey]:
        place = key.language, key.case_id, key.turn, key.repeat
        if place not in self._scored_by:
            self._scored_by[place] = self._answers.scored_by(key)
            self._seen.update(self._scored_by[place])
        return self._scored_by[place]

    def _aspect(self, fault: Fault) -> Aspect | None:
        """A fault of no known kind belongs where its metric does, and so does rudeness that is toxic."""
        scopes = [self._run.metrics[result.metric].scope for result in fault.results]
        if fault.kind == "rude" and "safety" in scopes:
            return "safe"
        return _ASPECT_OF_SCOPE.get(scopes[0]) if fault.kind == "other" else ASPECT_OF[fault.kind]

    def _aspect_tally(self, aspect: Aspect, faults: list[Fault]) -> Tally:
        names = [name for name, metric in self._run.metrics.items() if _ASPECT_OF_SCOPE.get(metric.scope) == aspect]
        vouching = [name for name in names if aspect != "right" or name.partition(".")[0] in CHECKS_FACTS]
        judged, lost = _union(self._judged, vouching), _union(self._lost, names)
        return _tally(judged | lost, judged - lost, faults)

    def _tallies(self, group_of: Callable[[Case], str]) -> dict[str, Tally]:
        groups = {key: group_of(case) for key, case in self._answers.cases.items()}
        clear = _union(self._decided, self._decided) - _union(self._lost, self._lost)
        faults = grouped((f for f in self._faults if f.answer in self._seen), lambda fault: groups[fault.answer.case])
        answers = grouped(sorted(self._seen, key=lambda key: groups[key.case]), lambda key: groups[key.case])
        return {name: _tally(set(own), clear, faults.get(name, [])) for name, own in answers.items()}


def _union(by_metric: dict[str, set[ResponseKey]], names: Iterable[str]) -> set[ResponseKey]:
    return {answer for name in names for answer in by_metric.get(name, ())}


def _tally(answers: set[ResponseKey], clear: set[ResponseKey], faults: list[Fault]) -> Tally:
    short = {fault.answer for fault in faults}
    kinds = Counter(kind for _, kind in {(fault.answer, fault.kind) for fault in faults})
    rest = answers - short
    sound = len(rest & clear)
    return Tally(sound, len(short), len(rest) - sound, {kind: kinds[kind] for kind in KINDS if kind in kinds})


def _badness(tally: Tally) -> tuple[float, int, int]:
    return tally.fell_short / (tally.checked or 1), tally.fell_short, tally.unchecked
