"""How far a job is, from the two files that grow as it works: its command's events, and its run's journal."""

import re
import time
from collections import Counter, deque
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal, NamedTuple

from pydantic_core import from_json

from pytest_lamb_eval.errors import Culprit
from pytest_lamb_eval.i18n import gettext
from pytest_lamb_eval.models.response import Response
from pytest_lamb_eval.models.result import Result, Status
from pytest_lamb_eval.store.journal import Entry

_MOST_RECENT = 100
_MOST_ANSWERS_SHOWN = 5
_SHOWN_OF_AN_ANSWER = 300
_SHORTEST_MEASURE_S = 5
_ITEM = re.compile(r"(?P<case>.*)\[(?P<metric>.*?)(-t\d+)?(-r(?P<repeat>\d+))?\]", re.DOTALL)
Outcome = Literal["passed", "failed", "error"]


class _Tail:
    """Reads each whole line of a file once."""

    def __init__(self) -> None:
        self._read_bytes = 0

    def news(self, path: Path) -> Iterator[Entry]:
        with suppress(FileNotFoundError), path.open("rb") as lines:
            lines.seek(self._read_bytes)
            for line in lines:
                if not line.endswith(b"\n"):
                    return
                self._read_bytes += len(line)
                with suppress(ValueError, TypeError):
                    yield dict(from_json(line))


class _Pace:
    """Measured from the first progress that is seen, so that what was cached or resumed does not flatter it."""

    def __init__(self) -> None:
        self._first: tuple[float, int] | None = None

    def seconds_left(self, done: int, total: int) -> float | None:
        if not done:
            return None
        since, before = self._first = self._first or (time.monotonic(), done)
        taken = time.monotonic() - since
        return (
            taken * (total - done) / (done - before) if taken > _SHORTEST_MEASURE_S and before < done < total else None
        )


@dataclass
class Spend:
    """On the judge."""

    calls: int = 0
    usd: float = 0

    def add(self, call: Entry) -> None:
        self.calls += 1
        self.usd += call.get("cost_usd") or 0


@dataclass
class Step:
    title: str
    values: dict[str, object]
    calls: int | None
    done: int = 0
    pace: _Pace = field(default_factory=_Pace)

    @property
    def words(self) -> str:
        return gettext(self.title, **self.values)


class CommandEvents:
    """What a command has told through `progress`."""

    def __init__(self) -> None:
        self.steps: list[Step] = []
        """Those that have not ended, the innermost last."""
        self.runs: list[str] = []
        self.spend = Spend()
        self.forecasts: list[Entry] = []
        """What each part of the work is expected to take."""
        self.stop_reason: str | None = None
        self.culprit: Culprit | None = None
        self.outcome: Entry | None = None
        """What it made, for a page of its own to word."""
        self.has_ended = False
        self._tail = _Tail()

    def read(self, path: Path) -> None:
        for event in self._tail.news(path):
            self.culprit = event.get("about") or self.culprit
            match event["kind"]:
                case "step":
                    self.steps.append(Step(event["title"], event["values"], event["calls"]))
                case "step_ended":
                    self.steps = [step for step in self.steps if step.title != event["title"]]
                case "run":
                    self.runs.append(event["id"])
                case "call":
                    self._count(event)
                case "forecast":
                    self.forecasts.append(event)
                case "stop":
                    self.stop_reason = event["reason"]
                case "outcome":
                    self.outcome = event["outcome"]
                case "end":
                    self.has_ended = True

    def _count(self, call: Entry) -> None:
        self.spend.add(call)
        for step in self.steps:
            step.done += 1


class MarkedAnswer(NamedTuple):
    question: str
    answer: str
    language: str
    outcome: Outcome


class RunWatch:
    """One run, as its journal tells it. A conversation counts as one question."""

    def __init__(self, run_id: str) -> None:
        self.id = run_id
        self.has_begun = False
        self.forecast: str | None = None
        self.culprit: Culprit | None = None
        self.spend = Spend()
        self.pace = _Pace()
        self.totals: Counter[str] = Counter()
        self.counts: Counter[tuple[str, Status]] = Counter()
        """Of results, by metric."""
        self.recent: deque[tuple[int, Result]] = deque(maxlen=_MOST_RECENT)
        self.outcomes: Counter[Outcome] = Counter()
        """Of the questions that have all their results."""
        self.latest: deque[MarkedAnswer] = deque(maxlen=_MOST_ANSWERS_SHOWN)
        self._questions: dict[str, str] = {}
        self._awaited: dict[tuple[str, str], set[str]] = {}
        self._statuses: dict[tuple[str, str], set[Status]] = {}
        self._answers: dict[tuple[str, str, int], str] = {}
        self._tail = _Tail()

    @property
    def questions(self) -> int:
        return len(self._awaited)

    @property
    def marked(self) -> int:
        return self.outcomes.total() - self.outcomes["error"]

    def question_of(self, result: Result) -> str:
        return self._questions.get(result.item.rpartition("[")[0], "")

    def read(self, journal: Path) -> None:
        for entry in self._tail.news(journal):
            self.has_begun = True
            with suppress(KeyError, TypeError, ValueError):  # a damaged line
                match entry.pop("kind"):
                    case "selection":
                        self._select(entry)
                    case "forecast":
                        self.forecast = entry["text"]
                    case "stop":
                        self.culprit = entry["about"]
                    case "attempt" if entry["lane"] == "judge":
                        self.spend.add(entry)
                    case "response" if not (said := Response.model_validate_json(entry["value"])).error:
                        self._answers.setdefault(
                            (said.language, said.case_id, said.repeat), said.text[:_SHOWN_OF_AN_ANSWER]
                        )
                    case "result":
                        self._add(Result.model_validate(entry))

    def _select(self, selection: Entry) -> None:
        self._questions = selection.get("questions", {})
        for parts in filter(None, map(_ITEM.fullmatch, selection["items"])):
            self.totals[parts["metric"]] += 1
            self._awaited.setdefault((parts["case"], parts["repeat"] or "0"), set()).add(parts[0])

    def _add(self, result: Result) -> None:
        trial = result.item.rpartition("[")[0], str(result.repeat)
        awaited, statuses = self._awaited[trial], self._statuses.setdefault(trial, set())
        awaited.remove(result.item)
        statuses.add(result.status)
        self.counts[result.metric, result.status] += 1
        self.recent.append((self.counts.total(), result))
        if not awaited:
            outcome: Outcome = "failed" if "failed" in statuses else "error" if "error" in statuses else "passed"
            self.outcomes[outcome] += 1
            answer = self._answers.get((result.language, result.case_id, result.repeat), "")
            self.latest.appendleft(MarkedAnswer(self.question_of(result), answer, result.language, outcome))
