"""How far each language falls behind the others, over the cases that are translations of each other."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from math import comb
from typing import NamedTuple

from pytest_lamb_eval.analysis.intervals import mean, rate_interval, rounded, t_interval
from pytest_lamb_eval.analysis.paired import ALPHA, two_sided_p
from pytest_lamb_eval.analysis.summary import grouped, merit, sign
from pytest_lamb_eval.models.figures import LanguageGap, Parity
from pytest_lamb_eval.models.result import MetricInfo, Result
from pytest_lamb_eval.models.rows import ROWS_SCOPE

CLOSE = 0.1
"""A language keeps up where the share of its cases that fall short is shown to exceed no other's by more than this."""
_Scores = dict[str, dict[str, float]]
"""By language and case id; higher is better."""


class Pairing(NamedTuple):
    """One language against another, over the cases and metrics that were judged in both."""

    other: str
    cases: int
    fell_short: int
    other_fell_short: int
    p_worse: float
    widest_gap: float
    """The top of the gap's interval, as if this language's errors had all been failures."""


class Standing(NamedTuple):
    """One language's cases. One that failed a metric fell short, whatever became of its other metrics."""

    judged: int
    fell_short: int
    with_errors: int
    shared: bool
    behind: Pairing | None
    """The language that it is most clearly behind."""
    keeps_up: bool


class _Outcome(NamedTuple):
    """The names of one case's metrics, by what became of them."""

    judged: set[str]
    failed: set[str]
    errors: set[str]


def standings(metrics: Mapping[str, MetricInfo], results: Sequence[Result]) -> dict[str, Standing]:
    """By language, over all metrics together: one test for each pair of languages needs far fewer cases."""
    cases = _outcomes(metrics, results)
    tests, found = comb(len(cases), 2), {}
    for language, own in sorted(cases.items()):
        pairs = [_pairing(own, cases[other], other) for other in sorted(cases.keys() - {language})]
        clear = [pair for pair in pairs if tests * pair.p_worse <= ALPHA]
        with_errors = sum(bool(case.errors and not case.failed) for case in own.values())
        found[language] = Standing(
            judged=len(own) - with_errors,
            fell_short=sum(bool(case.failed) for case in own.values()),
            with_errors=with_errors,
            shared=any(pair.cases for pair in pairs),
            behind=min(clear, key=lambda pair: pair.p_worse, default=None),
            keeps_up=all(pair.widest_gap <= CLOSE for pair in pairs),
        )
    return found


def _outcomes(metrics: Mapping[str, MetricInfo], results: Sequence[Result]) -> dict[str, dict[str, _Outcome]]:
    """By language and case id. Rows of the user's own tests have no language."""
    cases: dict[str, dict[str, _Outcome]] = defaultdict(lambda: defaultdict(lambda: _Outcome(set(), set(), set())))
    for result in results:
        if result.status in ("passed", "failed", "error") and metrics[result.metric].scope != ROWS_SCOPE:
            case = cases[result.language][result.case_id]
            (case.errors if result.status == "error" else case.judged).add(result.metric)
            if result.status == "failed":
                case.failed.add(result.metric)
    return cases


def _pairing(own: dict[str, _Outcome], others: dict[str, _Outcome], other: str) -> Pairing:
    both = [(case, others[case_id]) for case_id, case in own.items() if case_id in others]
    judged = [(bool(a.failed & b.judged), bool(b.failed & a.judged)) for a, b in both if a.judged & b.judged]
    short, other_short = sum(a for a, _ in judged), sum(b for _, b in judged)
    p_worse = two_sided_p([a - b for a, b in judged]) if short > other_short else 1
    at_worst = [
        bool((a.failed | a.errors) & common) - bool(b.failed & common)
        for a, b in both
        if (common := (a.judged | a.errors) & (b.judged | b.errors))
    ]
    return Pairing(other, len(judged), short, other_short, p_worse, _widest_gap(at_worst))


def _widest_gap(differences: list[int]) -> float:
    if not differences:
        return 1
    sizes = [1] * len(differences)
    worse, better = (rate_interval(differences.count(way) / len(sizes), sizes) for way in (1, -1))
    return worse[1] - better[0]


def language_parity(metrics: Mapping[str, MetricInfo], results: Sequence[Result]) -> dict[str, Parity]:
    by_metric = grouped(results, lambda result: result.metric)
    shared = {name: scores for name in metrics if (scores := _shared(by_metric.get(name, []), metrics[name]))}
    # The best language is picked from the data, so every pair of languages counts as a test.
    tests = sum(comb(len(scores), 2) for scores in shared.values())
    return {name: _parity(scores, tests) for name, scores in shared.items()}


def _shared(results: Sequence[Result], metric: MetricInfo) -> _Scores:
    """Each score as its distance from the mean of its translations, so that easy cases favour no language."""
    cases: dict[str, dict[str, list[float]]] = defaultdict(lambda: defaultdict(list))
    for result in results:
        if (score := merit(result, metric)) is not None:
            cases[result.case_id][result.language].append(score)
    scores: _Scores = defaultdict(dict)
    for case_id, languages in cases.items():
        if len(languages) > 1:
            means = {language: mean(values) for language, values in languages.items()}
            centre = mean(means.values())
            for language, value in means.items():
                scores[language][case_id] = sign(metric) * (value - centre)
    return scores


def _parity(scores: _Scores, tests: int) -> Parity:
    # A language with few translations could lead by luck and leave the others nearly nothing to be paired with.
    most = max(map(len, scores.values()))
    broad = [language for language in sorted(scores) if 2 * len(scores[language]) >= most]
    best = max(broad, key=lambda language: rounded(mean(scores[language].values())))
    gaps = {}
    for language in sorted(scores.keys() - {best}):
        own = scores[language]
        if behind := [score - own[case_id] for case_id, score in scores[best].items() if case_id in own]:
            gap, p = rounded(mean(behind)), rounded(min(1, tests * two_sided_p(behind)))
            gaps[language] = LanguageGap(
                cases=len(behind), gap=gap, interval=t_interval(behind), p=p, significant=gap > 0 and p <= ALPHA
            )
    return Parity(best=best, gaps=gaps)
