"""A job at one moment, as its page and the API give it."""

from collections import Counter
from dataclasses import dataclass
from typing import Literal, NamedTuple

from pytest_lamb_eval.analysis import verdict
from pytest_lamb_eval.errors import Culprit
from pytest_lamb_eval.i18n import decimal, gettext, ngettext
from pytest_lamb_eval.models.base import Model
from pytest_lamb_eval.models.result import Result, Status
from pytest_lamb_eval.models.run import Run, Verdict
from pytest_lamb_eval.reports import wording
from pytest_lamb_eval.reports.html.names import title
from pytest_lamb_eval.web.following import CommandEvents, RunWatch, Spend, Step
from pytest_lamb_eval.web.problems import Problem, problem_in, without_terminal

State = Literal["starting", "running", "stopping", "finished", "cancelled", "failed"]
KILLED = "The process ended with code"


class Bar(NamedTuple):
    done: int
    total: int
    seconds_left: float | None


@dataclass(frozen=True)
class Sight:
    id: str
    title: str
    state: State
    events: CommandEvents
    watch: RunWatch | None
    """Its last run."""
    run: Run | None
    """That run as it was stored, once the job has ended."""
    fault: str
    next: str | None
    resumable: bool

    @property
    def is_active(self) -> bool:
        return self.state in ("starting", "running", "stopping")

    @property
    def step(self) -> Step | None:
        return self.events.steps[-1] if self.events.steps and self.is_active else None

    @property
    def spend(self) -> Spend:
        return (
            self.watch.spend if self.watch and self.watch.spend.calls > self.events.spend.calls else self.events.spend
        )

    @property
    def bar(self) -> Bar | None:
        if (step := self.step) and step.calls:
            total = max(step.calls, step.done + 1)  # it was an estimate
            return Bar(step.done, total, step.pace.seconds_left(step.done, total))
        if (watch := self.watch) and watch.questions and not self.is_active:
            return Bar(watch.marked, watch.questions, None)
        if watch and watch.questions:
            done, total = watch.counts.total(), watch.totals.total()
            return Bar(done, total, watch.pace.seconds_left(done, total) if self.state == "running" else None)
        return None

    @property
    def culprit(self) -> Culprit | None:
        return self.events.culprit or (self.watch.culprit if self.watch else None)

    @property
    def problem(self) -> Problem | None:
        """Why it stopped, or what its run could not measure."""
        if self.state != "failed":
            return problem_of(self.run) if self.run and self.state == "finished" else None
        if not self.fault or self.fault.startswith(KILLED):
            return Problem(gettext("It ended without warning, as when a computer is switched off."), self.fault)
        unmeasured = problem_of(self.run) if self.run else None
        return problem_in(self.fault, self.culprit, unmeasured.text if unmeasured else gettext("It could not go on."))


def problem_of(run: Run) -> Problem | None:
    errors = Counter(result.reason for result in (*run.results, *run.rechecks) if result.status == "error")
    if not errors:
        return None
    if unanswered := Counter(response.error for response in run.responses if response.error):
        errors, text = (
            unanswered,
            ngettext(
                "The tutor gave no answer to %(num)s question. Check that it and its model are running.",
                "The tutor gave no answer to %(num)s questions. Check that it and its model are running.",
                unanswered.total(),
            ),
        )
    else:
        text = gettext(
            "Some answers could not be marked, which is no fault of the tutor. Check that the judge is running."
        )
    return Problem(text, without_terminal(wording.one_line(errors.most_common(1)[0][0], 500)))


def money(usd: float) -> str:
    return gettext("US$%(amount)s", amount=decimal(max(usd, 0.01) if usd else 0, 2))


def time_left(seconds: float) -> str:
    if (minutes := round(seconds / 60)) >= 120:
        return gettext("About %(num)s hours left", num=round(minutes / 60))
    if seconds < 60:
        return gettext("Less than a minute left")
    return ngettext("About %(num)s minute left", "About %(num)s minutes left", minutes)


class MetricProgress(Model):
    title: str
    total: int
    counts: dict[Status, int]


class Arrival(Model):
    number: int
    """From 1, in the order of arrival."""
    place: str
    question: str
    metric: str
    status: Status
    score: str
    reason: str


class Progress(Model):
    id: str
    """Also the id of its first run."""
    title: str
    state: State
    step: str | None
    runs: list[str]
    done: int
    total: int
    """Results of its last run."""
    questions_done: int
    questions: int
    seconds_left: float | None
    judge_calls: int
    cost_usd: float
    """Of the calls whose price is known."""
    metrics: dict[str, MetricProgress]
    results: list[Arrival]
    """Those after `after`, up to the latest hundred."""
    forecast: str | None
    verdict: Verdict | None
    """Set once the run is stored."""
    statement: list[str]
    """The verdict's cause, its next step and what it did not check."""
    message: str | None
    """Why it failed."""
    next: str | None
    """The page to go to, once it has ended."""
    resumable: bool


def progress_of(sight: Sight, after: int) -> Progress:
    watch, run, bar, problem = sight.watch or RunWatch(""), sight.run, sight.bar, sight.problem
    return Progress(
        id=sight.id,
        title=sight.title,
        state=sight.state,
        step=sight.step.words if sight.step else None,
        runs=sight.events.runs or list(filter(None, [watch.id])),
        done=watch.counts.total(),
        total=watch.totals.total(),
        questions_done=watch.marked,
        questions=watch.questions,
        seconds_left=bar.seconds_left if bar else None,
        judge_calls=sight.spend.calls,
        cost_usd=round(sight.spend.usd, 8),
        metrics={
            name: MetricProgress(
                title=title(name),
                total=total,
                counts={s: n for (metric, s), n in watch.counts.items() if metric == name},
            )
            for name, total in watch.totals.items()
        },
        results=[_arrival(number, result, watch) for number, result in watch.recent if number > after],
        forecast=watch.forecast and without_terminal(watch.forecast),
        verdict=run and run.run.verdict,
        statement=verdict.statement(run, in_app=True) if run else [],
        message=str(problem) if problem and sight.state == "failed" else None,
        next=sight.next,
        resumable=sight.resumable,
    )


def _arrival(number: int, result: Result, watch: RunWatch) -> Arrival:
    return Arrival(
        number=number,
        place=wording.place(result),
        question=wording.one_line(watch.question_of(result), 200),
        metric=title(result.metric),
        status=result.status,
        score=wording.score_text(result),
        reason=wording.one_line(result.reason, 300),
    )
