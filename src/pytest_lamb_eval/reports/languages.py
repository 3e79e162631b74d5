"""Whether the tutor is as good in every language, in sentences that every format uses."""

from collections import defaultdict
from collections.abc import Callable

from pytest_lamb_eval.analysis.parity import CLOSE, Standing, standings
from pytest_lamb_eval.analysis.summary import grouped
from pytest_lamb_eval.analysis.wording import count, listing
from pytest_lamb_eval.models.run import Run
from pytest_lamb_eval.reports.wording import language_name

WARNING = "A gap may be the judge's, not the tutor's: judges are weaker in some languages too."
_GAP_WORTH_A_HEADLINE = 0.02  # hundreds of cases make even a gap of 0.003 significant


def sentences(run: Run, title: Callable[[str], str] = str) -> list[str]:
    """The languages that are behind, the counts, and what they show of the rest. A run in one language has none."""
    tested = {code for metric in run.metrics.values() for code in metric.by_language}
    unreached = sorted({key.language for key in run.missing} - tested)
    if len(tested) + len(unreached) < 2:
        return []
    found, lower = standings(run.metrics, run.results), _lower_scores(run, title)
    if len(found) + len(unreached) < 2 or not any(standing.judged for standing in found.values()):
        found = {}
    for code, standing in found.items():
        lower[code] = [*_more_failures(standing), *lower.get(code, [])]
    said = [f"Worse in {language_name(code)}: {'; '.join(evidence)}." for code, evidence in lower.items() if evidence]
    warning = [WARNING] if said and is_judged(run) else []
    if found:
        counts = "; ".join(f"{language_name(code)} {_counts(standing)}" for code, standing in found.items())
        said.append(f"Cases that fell short: {counts}.")
    rest = grouped((code for code in found if not lower[code]), lambda code: _finding(found[code]))
    rest |= {"Not reached": unreached} if unreached else {}
    return [
        *said,
        *(f"{finding}: {', '.join(map(language_name, codes))}." for finding, codes in rest.items()),
        *warning,
    ]


def is_judged(run: Run) -> bool:
    return any(metric.group != "L" and metric.cases and not metric.estimated for metric in run.metrics.values())


def _counts(standing: Standing) -> str:
    judged = f"{standing.fell_short:,} of {standing.judged:,}" if standing.judged else "none judged"
    return judged + (f" (and {standing.with_errors:,} with errors)" if standing.with_errors else "")


def _finding(standing: Standing) -> str:
    if not standing.shared:
        return "Not compared, as no case was judged in another language too"
    if standing.keeps_up:
        return f"At most {CLOSE * 100:.0f} points behind any other language"
    return "Too few to tell whether a language is behind"


def _more_failures(standing: Standing) -> list[str]:
    if (pair := standing.behind) is None:
        return []
    own = f"{pair.fell_short:,} of {count(pair.cases, 'shared case')} fell short"
    return [f"{own}, against {pair.other_fell_short:,} in {language_name(pair.other)}"]


def _lower_scores(run: Run, title: Callable[[str], str]) -> dict[str, list[str]]:
    behind = defaultdict(list)
    for name, parity in run.parity.items():
        for language, gap in parity.gaps.items():
            if gap.significant and gap.gap >= _GAP_WORTH_A_HEADLINE and not run.metrics[name].estimated:
                behind[language].append((gap.gap, f"{title(name)} ({gap.gap:.2f} behind {language_name(parity.best)})"))
    return {language: [listing(text for _, text in sorted(gaps, reverse=True))] for language, gaps in behind.items()}
