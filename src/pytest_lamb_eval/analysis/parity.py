"""How far each language falls behind a metric's best one, over the cases that are translations of each other."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from math import comb

from pytest_lamb_eval.analysis.intervals import mean, rounded, t_interval
from pytest_lamb_eval.analysis.paired import ALPHA, two_sided_p
from pytest_lamb_eval.analysis.summary import grouped, merit, sign
from pytest_lamb_eval.models.figures import LanguageGap, Parity
from pytest_lamb_eval.models.result import MetricInfo, Result

_Scores = dict[str, dict[str, float]]
"""By language and case id; higher is better."""


def language_parity(metrics: Mapping[str, MetricInfo], results: Sequence[Result]) -> dict[str, Parity]:
    if len({result.language for result in results}) < 2:
        return {}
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
