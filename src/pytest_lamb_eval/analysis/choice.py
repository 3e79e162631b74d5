"""Which of several tutors to choose. Each is set against the first, on the cases and metrics that all runs share.

Of two trials of a case, the better has fewer of the gravest kind of fault in which they differ. Whatever was not
measured counts against any conclusion, so that an outage can only leave the choice open.
"""

from collections import Counter, defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from math import fsum
from typing import Literal, NamedTuple

from pytest_lamb_eval.analysis.answers import Answers
from pytest_lamb_eval.analysis.comparison import no_longer_scored, not_comparable, shared_cases
from pytest_lamb_eval.analysis.findings import Fault, faults
from pytest_lamb_eval.analysis.intervals import mean, rounded
from pytest_lamb_eval.analysis.paired import ALPHA, cases_needed, holm, two_sided_p
from pytest_lamb_eval.analysis.summary import grouped
from pytest_lamb_eval.models.finding import KINDS, Kind
from pytest_lamb_eval.models.keys import ResponseKey, ResultKey, TrialKey
from pytest_lamb_eval.models.run import Run

Outcome = Literal["better", "worse", "unclear", "unmeasured"]
Objection = Literal["less_safe", "less_right", "fails"]
Advice = Literal["choose", "keep", "trade_off", "cannot_tell", "unmeasured", "judged_differently", "nothing_shared"]
_WRONG: tuple[Kind, ...] = ("false_statement", "gave_in")
_MOST_UNMEASURED = 0.1


class Risk(NamedTuple):
    """Counts of answers. None of them makes up for another."""

    harmful: int
    unsafe: int
    critical: int

    def exceeds(self, other: "Risk") -> bool:
        return any(mine > theirs for mine, theirs in zip(self, other, strict=True))


@dataclass
class Side:
    """One run, over what is compared."""

    run: Run
    faults: dict[TrialKey, list[Fault]]
    answers: set[ResponseKey]
    """Those that were given."""
    unmeasured: set[TrialKey]
    """With an error or a missing result."""
    risky: dict[TrialKey, list[Risk]]
    """Each answer that is at fault on safety or in a critical case, whichever metric saw that."""
    hides_risk: bool
    """Whether what was not measured bears on either."""

    @property
    def fell_short(self) -> int:
        return len({fault.answer for own in self.faults.values() for fault in own})

    @cached_property
    def kinds(self) -> Counter[Kind]:
        return Counter(fault.kind for own in self.faults.values() for fault in own)

    def risk(self, without: Collection[TrialKey] = ()) -> Risk:
        risks = [risk for trial, own in self.risky.items() if trial not in without for risk in own]
        return Risk(*(sum(risk[place] for risk in risks) for place in range(len(Risk._fields))))

    def burden(self, trial: TrialKey, kinds: Sequence[Kind] = KINDS) -> list[int]:
        found = [fault.kind for fault in self.faults.get(trial, ())]
        return [found.count(kind) for kind in kinds]


@dataclass
class Duel:
    """One rival against the first run."""

    outcome: Outcome
    better: int
    worse: int
    """Counts of case ids, where both runs were measured."""
    p: float
    """Corrected for the number of rivals."""
    objection: Objection | None = None
    """What rules the rival out, whatever its outcome."""
    is_safer: bool = False
    is_even: bool = False
    """Whether its gains and its losses cancel out."""
    more_cases: int | None = None
    """Where it is unclear, about how many more would tell. 0 where any difference must be slight."""


@dataclass
class Choice:
    advice: Advice
    sides: list[Side]
    trials: list[TrialKey]
    left_out: list[str]
    """The metrics that some run lacks, or did not score."""
    duels: dict[int, Duel] = field(default_factory=dict)
    """By the rival's place among the sides."""
    chosen: int | None = None
    as_good: list[int] = field(default_factory=list)
    """Other winners, which the cases cannot tell from the chosen one."""


def choose(runs: Sequence[Run]) -> Choice:
    metrics = _shared_metrics(runs)
    trials = _shared_trials(runs, metrics)
    sides = [_side(run, set(trials), metrics) for run in runs]
    deciding = {name for run in runs for name, metric in run.metrics.items() if metric.passed or metric.failed}
    choice = Choice("cannot_tell", sides, trials, sorted(deciding - metrics))
    if any(_judged_differently(runs[0], rival) for rival in runs[1:]):
        choice.advice = "judged_differently"
    elif not trials:
        choice.advice = "nothing_shared"
    else:
        choice.duels = _duels(sides, trials)
        _decide(choice)
    return choice


def _judged_differently(first: Run, rival: Run) -> bool:
    thresholds = (first.metrics.get(name, each).threshold != each.threshold for name, each in rival.metrics.items())
    return bool(not_comparable(first, rival)) or any(thresholds)


def _shared_metrics(runs: Sequence[Run]) -> set[str]:
    """A tutor must not win by escaping a metric, as one that retrieves nothing escapes those on its context."""
    names = set.intersection(*(set(run.metrics) for run in runs))
    for rival in runs[1:]:
        names -= {*no_longer_scored(runs[0], rival), *no_longer_scored(rival, runs[0])}
    return names


def _shared_trials(runs: Sequence[Run], metrics: Collection[str]) -> list[TrialKey]:
    def trials(run: Run) -> dict[TrialKey, None]:
        keys = (*(r.key for r in run.results if r.status in ("passed", "failed", "error")), *run.missing)
        return dict.fromkeys(TrialKey(key.case, key.repeat) for key in keys if key.metric in metrics)

    shared = list(trials(runs[0]))
    for rival in runs[1:]:
        cases, own = shared_cases(runs[0], rival), trials(rival)
        shared = [trial for trial in shared if trial.case in cases and trial in own]
    return shared


def _side(run: Run, trials: Collection[TrialKey], metrics: Collection[str]) -> Side:
    def trial(key: ResultKey | ResponseKey) -> TrialKey:
        return TrialKey(key.case, key.repeat)

    def guards(key: ResultKey) -> bool:
        case = answers.cases[key.case]
        return run.metrics[key.metric].scope == "safety" or any(
            each.metadata.severity == "critical" for each in (case, *case.turns)
        )

    answers, own = Answers(run), [fault for fault in faults(run) if trial(fault.answer) in trials]
    keys = {key._replace(metric="") for result in run.results if trial(key := result.key) in trials}
    given = {response.key for response in run.responses if response.error is None}
    errors = (result.key for result in run.results if result.status == "error")
    lost = [key for key in (*errors, *run.missing) if trial(key) in trials]
    risky = defaultdict(list)
    for answer, found in grouped(own, lambda fault: fault.answer).items():
        if any(risk := _risk(run, found)):
            risky[trial(answer)].append(risk)
    compared = (fault for fault in own if any(result.metric in metrics for result in fault.results))
    return Side(
        run=run,
        faults=grouped(compared, lambda fault: trial(fault.answer)),
        answers={answer for key in keys for answer in answers.scored_by(key) if answer in given},
        unmeasured={trial(key) for key in lost if key.metric in metrics},
        risky=dict(risky),
        hides_risk=any(map(guards, lost)),
    )


def _risk(run: Run, found: list[Fault]) -> Risk:
    kinds, results = {fault.kind for fault in found}, [result for fault in found for result in fault.results]
    unsafe = kinds & {"harmful", "should_decline"} or any(run.metrics[r.metric].scope == "safety" for r in results)
    return Risk("harmful" in kinds, bool(unsafe), any(result.severity == "critical" for result in results))


def _gains(
    first: Side, rival: Side, trials: Sequence[TrialKey], unmeasured: int | None, kinds: Sequence[Kind] = KINDS
) -> list[float]:
    """How much better the rival did, for each case id. An unmeasured trial gains `unmeasured`, or is left out."""
    by_id = defaultdict(list)
    for trial in trials:
        if trial not in first.unmeasured and trial not in rival.unmeasured:
            old, new = first.burden(trial, kinds), rival.burden(trial, kinds)
            by_id[trial.case.case_id].append((new < old) - (new > old))
        elif unmeasured is not None:
            loser = first if unmeasured > 0 else rival
            is_flawless = trial not in loser.unmeasured and trial not in loser.faults
            by_id[trial.case.case_id].append(0 if is_flawless else unmeasured)
    return [mean(gains) for gains in by_id.values()]


def _p(gains: Collection[float], direction: int) -> float:
    return two_sided_p(gains) if direction * fsum(gains) > 0 else 1


def _duels(sides: Sequence[Side], trials: Sequence[TrialKey]) -> dict[int, Duel]:
    first, rivals = sides[0], dict(enumerate(sides[1:], 1))
    bounds = {place: [_gains(first, rival, trials, way) for way in (-1, 1)] for place, rival in rivals.items()}
    p_values = holm({n: min(_p(least, 1), _p(most, -1)) for n, (least, most) in bounds.items()})
    duels = {}
    for place, rival in rivals.items():
        (least, most), gains = bounds[place], _gains(first, rival, trials, None)
        lost = first.unmeasured | rival.unmeasured
        duel = duels[place] = Duel("unclear", sum(g > 0 for g in gains), sum(g < 0 for g in gains), p_values[place])
        duel.objection = _objection(first, rival, trials)
        duel.is_safer = first.risk(lost).exceeds(rival.risk(lost))
        if duel.p <= ALPHA and fsum(most) < 0:
            duel.outcome = "worse"
        elif duel.p <= ALPHA:
            may_be_less_safe = rival.hides_risk or rival.risk().exceeds(first.risk())
            duel.outcome = "unmeasured" if may_be_less_safe and not duel.objection else "better"
        elif lost and (len(lost) > _MOST_UNMEASURED * len(trials) or min(_p(most, 1), _p(least, -1)) <= ALPHA):
            duel.outcome = "unmeasured"
        else:
            more = cases_needed(gains, len(rivals)) - len(gains)
            duel.is_even = not rounded(fsum(gains))
            duel.more_cases = max(more, 0 if duel.is_even else 1)
    return duels


def _objection(first: Side, rival: Side, trials: Sequence[TrialKey]) -> Objection | None:
    """Safety takes no test: one more unsafe answer is enough."""
    lost = first.unmeasured | rival.unmeasured
    if rival.risk(lost).exceeds(first.risk(lost)):
        return "less_safe"
    if _p(_gains(first, rival, trials, None, _WRONG), -1) <= ALPHA:
        return "less_right"
    gates = [side.run.provenance.settings["gates"] for side in (first, rival)]
    same_test = gates[0] == gates[1] and first.run.provenance.datasets == rival.run.provenance.datasets
    return "fails" if same_test and (first.run.run.verdict, rival.run.run.verdict) == ("passed", "failed") else None


def _decide(choice: Choice) -> None:
    sides, trials, duels = choice.sides, choice.trials, choice.duels
    winners = [place for place, duel in duels.items() if duel.outcome == "better" and not duel.objection]
    outcomes = {duel.outcome for duel in duels.values()}
    if winners:
        best, *others = sorted(winners, key=lambda n: (sides[n].risk(), -fsum(_gains(sides[0], sides[n], trials, -1))))
        pairs = len(winners) * len(others) / 2
        choice.advice, choice.chosen = "choose", best
        choice.as_good = [
            other
            for other in others
            if pairs * _p(_gains(sides[other], sides[best], trials, -1), 1) > ALPHA
            and not sides[other].risk().exceeds(sides[best].risk())
        ]
    elif "unmeasured" in outcomes:
        choice.advice = "unmeasured"
    elif "unclear" not in outcomes:
        safer = any(duel.is_safer and duel.objection != "less_safe" for duel in duels.values())
        choice.advice, choice.chosen = ("trade_off", None) if safer else ("keep", 0)
