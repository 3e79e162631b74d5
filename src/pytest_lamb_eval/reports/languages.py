"""Whether the tutor is as good in every language, in sentences that every format uses."""

from collections import defaultdict
from collections.abc import Callable

from pytest_lamb_eval.analysis.parity import CLOSE, Standing, standings
from pytest_lamb_eval.models.run import Run
from pytest_lamb_eval.reports.wording import count, language_name, listing

WARNING = "A gap may be the judge's, not the tutor's: judges are weaker in some languages too."
_GAP_WORTH_A_HEADLINE = 0.02  # hundreds of cases make even a gap of 0.003 significant


def sentences(run: Run, title: Callable[[str], str] = str) -> list[str]:
    """The languages that are behind, the counts, and what they show of the rest. A run in one language has none."""
    if len({code for metric in run.metrics.values() for code in metric.by_language}) < 2:
        return []
    found, lower = standings(run.metrics, run.results), _lower_scores(run, title)
    if len(found) < 2:
        return [f"Worse in {language_name(code)}: {scores[0]}." for code, scores in lower.items()]
    counts = "; ".join(f"{language_name(code)} {_counts(standing)}" for code, standing in found.items())
    worse, rest = [], defaultdict(list)
    for code, standing in found.items():
        if evidence := [*_more_failures(standing), *lower.get(code, [])]:
            worse.append(f"Worse in {language_name(code)}: {'; '.join(evidence)}.")
        else:
            rest[_finding(standing)].append(language_name(code))
    others = (finding.format(", ".join(names)) for finding, names in rest.items())
    return [*worse, f"Cases that fell short: {counts}.", *others]


def warning(run: Run) -> str:
    """Only where a judge scored something."""
    return WARNING if any(metric.group != "L" and metric.cases for metric in run.metrics.values()) else ""


def _counts(standing: Standing) -> str:
    judged = f"{standing.fell_short:,} of {standing.judged:,}" if standing.judged else "none judged"
    return judged + (f" (and {standing.with_errors:,} with errors)" if standing.with_errors else "")


def _finding(standing: Standing) -> str:
    if standing.keeps_up:
        return f"Within {CLOSE * 100:.0f} points of every other language: {{}}."
    if standing.shared:
        return "Too few to tell whether it is worse in {}."
    return "Not compared, as no case was judged in another language too: {}."


def _more_failures(standing: Standing) -> list[str]:
    if (pair := standing.behind) is None:
        return []
    own = f"{pair.fell_short:,} of {count(pair.cases, 'shared case')} fell short"
    return [f"{own}, against {pair.other_fell_short:,} in {language_name(pair.other)}"]


def _lower_scores(run: Run, title: Callable[[str], str]) -> dict[str, list[str]]:
    behind = defaultdict(list)
    for name, parity in run.parity.items():
        for language, gap in parity.gaps.items():
            if gap.significant and gap.gap >= _GAP_WORTH_A_HEADLINE:
                behind[language].append((gap.gap, f"{title(name)} ({gap.gap:.2f} behind {language_name(parity.best)})"))
    return {language: [listing(text for _, text in sorted(gaps, reverse=True))] for language, gaps in behind.items()}
