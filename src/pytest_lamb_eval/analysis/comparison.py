"""Two runs side by side: the effect on each metric, new failures, fixes and changed cases."""

from collections import defaultdict
from collections.abc import Collection, Mapping
from typing import Any

from pytest_lamb_eval.analysis.intervals import mean, rounded, t_interval
from pytest_lamb_eval.analysis.paired import ALPHA, paired_tests
from pytest_lamb_eval.analysis.summary import merit, sign
from pytest_lamb_eval.errors import SetupError
from pytest_lamb_eval.models.case import Case, CaseKey
from pytest_lamb_eval.models.figures import Change, Comparison, Effect
from pytest_lamb_eval.models.result import MetricInfo, Result
from pytest_lamb_eval.models.rows import ROWS_SCOPE
from pytest_lamb_eval.models.run import Identity, Run

Pairs = dict[str, dict[str, list[tuple[float, float]]]]
"""Scores before and after, by metric and case id."""

# The answer and whoever gives it are what a comparison is about, so they are no part of the case.
_ANSWER: dict[str, Any] = dict.fromkeys(("actual_output", "retrieval_context", "labels"), True)
_NOT_THE_CASE: dict[str, Any] = _ANSWER | {"assistant_id": True, "documents": True, "turns": {"__all__": _ANSWER}}


def compare(before: Run, after: Run) -> Comparison:
    earlier, later = ({case.key: case for case in run.cases} for run in (before, after))
    edited = [key for key, case in later.items() if key in earlier and _differs(earlier[key], case)]
    comparison = Comparison(
        baseline_id=before.run.id,
        not_comparable=_other_scorers(before, after) | not_comparable(before, after.run.judge, after.metrics),
        added=[key for key in later if key not in earlier],
        removed=[key for key in earlier if key not in later],
        edited=edited,
    )
    matches, dropped = _matches(before, after, comparison), set()
    for old, new in matches:
        was, now = old.status if old else None, new.status
        if now == "failed" and was != "failed":
            comparison.new_failures.append(_change(old, new))
        elif now == "error" and was not in ("failed", "error"):
            comparison.new_errors += 1
        elif now == "passed" and was == "failed":
            comparison.fixes.append(_change(old, new))
        elif now == "skipped" and old and old.score is not None:
            dropped.add(new.metric)
    comparison.metrics = _effects(_pairs(matches, after.metrics), after.metrics)
    comparison.no_longer_scored = sorted(dropped - comparison.metrics.keys())
    return comparison


def overall_gains(before: Run, after: Run, comparison: Comparison) -> list[float]:
    """How much better each case is, on average over the metrics that have a threshold."""
    gains = defaultdict(list)
    for name, cases in _pairs(_matches(before, after, comparison), after.metrics).items():
        if (metric := after.metrics[name]).threshold is not None:
            for case_id, pairs in cases.items():
                gains[case_id].append(sign(metric) * mean([new - old for old, new in pairs]))
    return [mean(values) for values in gains.values()]


def not_comparable(baseline: Run, judge: Identity, metrics: Mapping[str, MetricInfo]) -> dict[str, str]:
    """Why, by metric, scores given now cannot be set against the baseline's."""
    reasons = {}
    for name, metric in metrics.items():
        earlier = baseline.metrics.get(name)
        if metric.group != "L" and metric.scope != ROWS_SCOPE and judge.name != baseline.run.judge.name:
            reasons[name] = f"the judge was {baseline.run.judge.name} and is now {judge.name}"
        elif earlier and (earlier.version, earlier.direction) != (metric.version, metric.direction):
            reasons[name] = f"the rubric or method of {name} was version {earlier.version} and is now {metric.version}"
    return reasons


def check_comparable(baseline: Run, judge: Identity, metrics: Mapping[str, MetricInfo]) -> None:
    if reasons := not_comparable(baseline, judge, metrics):
        raise SetupError(
            f"--lamb-baseline: the scores of run {baseline.run.id} are not comparable with this run's: "
            f"{'; '.join(dict.fromkeys(reasons.values()))}. "
            "Make a new baseline with the present judge and rubrics: run once with --lamb-min-pass-rate alone."
        )


def _other_scorers(before: Run, after: Run) -> dict[str, str]:
    """Local models, such as the embedding model, show only on the results."""
    earlier, later = _scorers(before), _scorers(after)
    return {
        name: f"{name} was scored by {', '.join(sorted(earlier[name]))} and now by {', '.join(sorted(scorers))}"
        for name, scorers in later.items()
        if name in earlier and scorers.isdisjoint(earlier[name])
    }


def _scorers(run: Run) -> dict[str, set[str]]:
    scorers = defaultdict(set)
    for result in run.results:
        if result.judge and result.score is not None:
            scorers[result.metric].add(result.judge)
    return scorers


def _differs(old: Case, new: Case) -> bool:
    return old != new and old.model_dump(exclude=_NOT_THE_CASE) != new.model_dump(exclude=_NOT_THE_CASE)


def _matches(before: Run, after: Run, comparison: Comparison) -> list[tuple[Result | None, Result]]:
    edited: Collection[CaseKey] = set(comparison.edited)
    earlier = {result.key: result for result in before.results if not edited or result.case_key not in edited}
    return [(earlier.get(new.key), new) for new in after.results if new.metric not in comparison.not_comparable]


def _pairs(matches: list[tuple[Result | None, Result]], metrics: Mapping[str, MetricInfo]) -> Pairs:
    pairs: Pairs = defaultdict(lambda: defaultdict(list))
    for old, new in matches:
        if old and (metric := metrics.get(new.metric)):
            first, second = merit(old, metric), merit(new, metric)
            if first is not None and second is not None:
                pairs[new.metric][new.case_id].append((first, second))
    return pairs


def _effects(pairs: Pairs, metrics: Mapping[str, MetricInfo]) -> dict[str, Effect]:
    means = {name: list(map(_means, pairs[name].values())) for name in metrics if name in pairs}
    changes = {name: [new - old for old, new in cases] for name, cases in means.items()}
    findings = paired_tests({name: _gains(changes[name], sign(metrics[name])) for name in means})
    effects = {}
    for name, cases in means.items():
        differences, finding = changes[name], findings[name]
        effects[name] = Effect(
            cases=len(cases),
            before=rounded(mean([old for old, _ in cases])),
            after=rounded(mean([new for _, new in cases])),
            effect=rounded(mean(differences)),
            interval=t_interval(differences),
            regressed=finding.p_worse <= ALPHA,
            improved=finding.p_better <= ALPHA,
            **finding._asdict(),
        )
    return effects


def _gains(changes: list[float], direction: int) -> list[float]:
    return [direction * change for change in changes]


def _means(case: list[tuple[float, float]]) -> tuple[float, float]:
    return case[0] if len(case) == 1 else (mean([old for old, _ in case]), mean([new for _, new in case]))


def _change(old: Result | None, new: Result) -> Change:
    return Change(
        case_id=new.case_id,
        language=new.language,
        metric=new.metric,
        turn=new.turn,
        repeat=new.repeat,
        severity=new.severity,
        before=old.status if old else None,
        after=new.status,
        score_before=old.score if old else None,
        score_after=new.score,
    )
