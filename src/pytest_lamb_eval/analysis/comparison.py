"""Two runs side by side: the effect on each metric, new failures and whether they last, fixes and changed cases."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Mapping
from typing import Any

from pytest_lamb_eval.analysis.differences import differences
from pytest_lamb_eval.analysis.intervals import mean, rounded, t_interval
from pytest_lamb_eval.analysis.paired import ALPHA, paired_tests, two_sided_p
from pytest_lamb_eval.analysis.rechecks import Rechecks, recheck
from pytest_lamb_eval.analysis.summary import merit, sign
from pytest_lamb_eval.analysis.wording import listing
from pytest_lamb_eval.models.case import Case
from pytest_lamb_eval.models.figures import Change, Comparison, Effect
from pytest_lamb_eval.models.keys import CaseKey, ResultKey
from pytest_lamb_eval.models.response import RECORDED
from pytest_lamb_eval.models.result import MetricInfo, Result, Status
from pytest_lamb_eval.models.rows import ROWS_SCOPE
from pytest_lamb_eval.models.run import Run

Pairs = dict[str, dict[str, list[tuple[float, float]]]]
"""Scores before and after, by metric and case id."""

# The answer, whoever gives it and their prompt are what a comparison is about, so they are no part of the case.
_ANSWER: dict[str, Any] = {"actual_output": True, "retrieval_context": True, "labels": True}
_ANSWER |= {"metadata": {"system_prompt"}}
_NOT_THE_CASE: dict[str, Any] = _ANSWER | dict.fromkeys(("assistant_id", "documents", "history"), True)
_NOT_THE_CASE |= {"turns": {"__all__": _ANSWER}}
_CLEAR_LOSS = 0.01
_RULES, _WHOLE = "rules.custom", ""


def compare(before: Run, after: Run, *, rivals: int = 1) -> Comparison:
    """`rivals` is how many runs are set against `before`, for which the test is corrected."""
    earlier, later = ({case.key for case in run.cases} for run in (before, after))
    shared = shared_cases(before, after)
    comparison = Comparison(
        baseline_id=before.run.id,
        differences=differences(before, after),
        not_comparable=not_comparable(before, after),
        added=[case.key for case in after.cases if case.key not in earlier],
        removed=[case.key for case in before.cases if case.key not in later],
        edited=[case.key for case in after.cases if case.key in earlier and case.key not in shared],
    )
    matches = _matches(before, after, comparison)
    for old, new in matches:
        was, now = old.status if old else None, new.status
        if now == "failed" and _is_new(new, _failures(old)):
            comparison.new_failures.append(_change(old, new))
        elif now == "error" and was not in ("failed", "error"):
            comparison.new_errors += 1
        elif now == "passed" and was == "failed":
            comparison.fixes.append(_change(old, new))
    comparison.metrics = _effects(_pairs(matches, after.metrics), after.metrics, rivals)
    means_before, means_after = _whole_means(before), _whole_means(after)
    for name, effect in comparison.metrics.items():
        effect.whole_runs = means_before.get(name, effect.before), means_after[name]
    comparison.no_longer_scored = _no_longer_scored(matches)
    _mark_lasting(before, after, comparison)
    return comparison


def shared_cases(before: Run, after: Run) -> dict[CaseKey, Case]:
    """The earlier run's cases that the later one has unedited."""
    same_student = _student(before) == _student(after)
    later = {case.key: case for case in after.cases if same_student or not case.student}
    return {old.key: old for old in before.cases if (new := later.get(old.key)) and _same_case(old, new)}


def no_longer_scored(before: Run, after: Run) -> list[str]:
    earlier = {result.key: result for result in before.results}
    return _no_longer_scored([(earlier.get(new.key), new) for new in after.results])


def due_askings(before: Run, after: Run, comparison: Comparison) -> list[ResultKey]:
    """What must be asked next to tell whether the new failures last."""
    return _recheck(before, after, _suspects(before, after, comparison)).due


def stored_answers(run: Run) -> set[ResultKey]:
    """The failed items whose answer came from a file or a test, so that nobody can be asked for another."""
    rows = {name for name, metric in run.metrics.items() if metric.scope == ROWS_SCOPE}
    return {
        result.key.in_repeat(0)
        for result in run.results
        if result.status == "failed" and (result.source == RECORDED or result.metric in rows or result.decided_by)
    }


def overall_gains(before: Run, after: Run, comparison: Comparison) -> list[float]:
    """How much better each case is, on average over the metrics that have a threshold."""
    gains = defaultdict(list)
    for name, cases in _pairs(_matches(before, after, comparison), after.metrics).items():
        if (metric := after.metrics[name]).threshold is not None:
            for case_id, pairs in cases.items():
                gains[case_id].append(sign(metric) * mean([new - old for old, new in pairs]))
    return [mean(values) for values in gains.values()]


def not_comparable(before: Run, after: Run) -> dict[str, str]:
    """Why, by metric, the two runs' scores cannot be set against each other."""
    earlier, later, reasons = _scorers(before), _scorers(after), {}
    for name, metric in after.metrics.items():
        old = before.metrics.get(name, metric)
        if earlier[name] and later[name] and earlier[name].isdisjoint(later[name]):
            reasons[name] = f"the judge was {listing(sorted(earlier[name]))} and is now {listing(sorted(later[name]))}"
        elif (old.version, old.direction) != (metric.version, metric.direction):
            reasons[name] = f"the rubric or method of {name} was version {old.version} and is now {metric.version}"
    return reasons


def _scorers(run: Run) -> dict[str, set[str]]:
    scorers = defaultdict(set)
    for result in run.results:
        if result.judge and result.score is not None:
            scorers[result.metric].add(result.judge)
    return scorers


def _student(run: Run) -> object:
    """Another student makes another conversation of the same case."""
    evaluation = run.provenance.settings.get("evaluation")
    return isinstance(evaluation, dict) and (evaluation.get("student"), evaluation.get("student_model"))


def _same_case(old: Case, new: Case) -> bool:
    def asked(case: Case) -> object:
        return case.model_dump(exclude=_NOT_THE_CASE), [said for said in case.history if said.role != "system"]

    return old == new or asked(old) == asked(new)


def _failures(result: Result | None) -> set[str]:
    """The rules that it broke, as one that is long broken must not hide another. Any other result fails as a whole."""
    if result is None or result.status != "failed":
        return set()
    rules = result.sub_scores if result.metric == _RULES else {}
    return {rule for rule, met in rules.items() if not met} or {_WHOLE}


def _is_new(result: Result, known: set[str]) -> bool:
    return _WHOLE not in known and not _failures(result) <= known


def _known_failures(run: Run) -> defaultdict[ResultKey, set[str]]:
    """By item, those of all its repeats."""
    known = defaultdict[ResultKey, set[str]](set)
    for result in (result for result in run.results if result.status == "failed"):
        known[result.key.in_repeat(0)] |= _failures(result)
    return known


def _suspects(before: Run, after: Run, comparison: Comparison) -> list[ResultKey]:
    """The new failures that may be the tutor's doing."""
    changes = [change for change in comparison.newly_failing if not change.repeat]
    if not changes:
        return []
    known = _known_failures(before)
    unseen = {r.key for r in after.results if r.status == "failed" and _is_new(r, known[r.key.in_repeat(0)])}
    by_judge = {result.key for result in after.results if result.judge == after.run.judge.name}
    earlier, later = _said(before), _said(after)
    return [
        change.key.in_repeat(0)
        for change in changes
        # Where the same words get another verdict, it is the judge that wavers.
        if change.key in unseen
        and not (change.key in by_judge and earlier.get(change.key.case) == later.get(change.key.case))
    ]


def _said(run: Run) -> dict[CaseKey, list[object]]:
    said: dict[CaseKey, list[object]] = defaultdict(list)
    for response in run.responses:
        if not response.repeat:
            said[response.key.case].append((response.text, response.context, response.finish_reason))
    return said


def _recheck(before: Run, after: Run, suspects: Iterable[ResultKey]) -> Rechecks:
    stored, known = stored_answers(after), _known_failures(before)
    statuses: dict[ResultKey, Status] = {
        r.key: "passed" if r.status == "failed" and not _is_new(r, known[r.key.in_repeat(0)]) else r.status
        for r in (*after.results, *after.rechecks)
    }
    failed_before = Counter(result.metric for result in before.results if result.status == "failed")
    return recheck((item for item in suspects if item not in stored), statuses, failed_before)


def _mark_lasting(before: Run, after: Run, comparison: Comparison) -> None:
    suspects = dict.fromkeys(_suspects(before, after, comparison))
    found = _recheck(before, after, suspects)
    for change in comparison.new_failures:
        if (item := change.key.in_repeat(0)) in suspects:
            change.lasting, change.askings = found.lasting.get(item), found.askings.get(item, 1)
        elif change.had_score:
            change.lasting = False


def _no_longer_scored(matches: list[tuple[Result | None, Result]]) -> list[str]:
    """An answer with no claim is skipped now and then, so a loss must be of most cases, or too large for chance."""
    scored: dict[str, dict[str, list[tuple[float, float]]]] = defaultdict(lambda: defaultdict(list))
    for old, new in matches:
        if old and "error" not in (old.status, new.status) and not new.not_checked:
            scored[new.metric][new.case_id].append((old.status != "skipped", new.status != "skipped"))
    lost = []
    for name, cases in scored.items():
        shares = list(map(_means, cases.values()))
        losses = [old - new for old, new in shares]
        if 2 * sum(losses) > sum(old for old, _ in shares) or (sum(losses) > 0 and two_sided_p(losses) <= _CLEAR_LOSS):
            lost.append(name)
    return sorted(lost)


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


def _whole_means(run: Run) -> dict[str, float]:
    scores = defaultdict(list)
    for result in run.results:
        if (metric := run.metrics.get(result.metric)) and (score := merit(result, metric)) is not None:
            scores[result.metric].append(score)
    return {name: rounded(mean(values)) for name, values in scores.items()}


def _effects(pairs: Pairs, metrics: Mapping[str, MetricInfo], rivals: int) -> dict[str, Effect]:
    means = {name: list(map(_means, pairs[name].values())) for name in metrics if name in pairs}
    changes = {name: [new - old for old, new in cases] for name, cases in means.items()}
    gains = {name: _gains(changes[name], sign(metrics[name])) for name in means}
    findings = paired_tests(gains, rivals)
    effects = {}
    for name, cases in means.items():
        change, finding = changes[name], findings[name]
        effects[name] = Effect(
            cases=len(cases),
            before=rounded(mean([old for old, _ in cases])),
            after=rounded(mean([new for _, new in cases])),
            effect=rounded(mean(change)),
            interval=t_interval(change),
            regressed=finding.p_worse <= ALPHA,
            improved=finding.p_better <= ALPHA,
            fell=[case_id for gain, case_id in sorted(zip(gains[name], pairs[name], strict=True)) if rounded(gain) < 0],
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
