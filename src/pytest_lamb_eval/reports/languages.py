"""Whether the tutor is as good in every language, in sentences that every format uses."""

from collections import defaultdict
from collections.abc import Callable
from typing import NamedTuple

from pytest_lamb_eval.analysis.parity import CLOSE, Standing, standings
from pytest_lamb_eval.analysis.summary import grouped
from pytest_lamb_eval.analysis.wording import count, listing
from pytest_lamb_eval.i18n import decimal, for_translation, gettext, ngettext
from pytest_lamb_eval.models.run import Run
from pytest_lamb_eval.reports.wording import language_name

WARNING = for_translation("A gap may be the judge's, not the tutor's: judges are weaker in some languages too.")
_GAP_WORTH_A_HEADLINE = 0.02  # hundreds of cases make even a gap of 0.003 significant


class Remark(NamedTuple):
    words: str
    behind: bool = False


def remarks(run: Run) -> dict[str, Remark]:
    """What `sentences` says, by language and in the page's."""
    found, unreached = _standings(run)
    said = {code: Remark(_finding(standing)) for code, standing in found.items()}
    said |= {
        code: Remark(gettext("Clearly lower scores than in another language"), True) for code in _lower_scores(run, str)
    }
    for code, standing in found.items():
        if pair := standing.behind:
            words = ngettext(
                "Worse than in %(other)s: on %(num)s shared question, %(own)s fell short against %(others)s",
                "Worse than in %(other)s: on %(num)s shared questions, %(own)s fell short against %(others)s",
                pair.cases,
                other=language_name(pair.other),
                own=decimal(pair.fell_short),
                others=decimal(pair.other_fell_short),
            )
            said[code] = Remark(words, True)
    return said | dict.fromkeys(unreached, Remark(gettext("Not reached")))


def sentences(run: Run, title: Callable[[str], str] = str) -> list[str]:
    """The languages that are behind, the counts, and what they show of the rest. A run in one language has none."""
    (found, unreached), lower = _standings(run), _lower_scores(run, title)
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


def _standings(run: Run) -> tuple[dict[str, Standing], list[str]]:
    """Of the languages that were tested, and the names of the others. A run in one language has neither."""
    tested = {code for metric in run.metrics.values() for code in metric.by_language}
    planned = {key.language for key in run.missing} | {case.metadata.language for case in run.cases if run.run.not_run}
    unreached = sorted(planned - tested)
    if len(tested) + len(unreached) < 2:
        return {}, []
    found = standings(run.metrics, run.results)
    tells = len(found) + len(unreached) > 1 and any(standing.judged for standing in found.values())
    return found if tells else {}, unreached


def is_judged(run: Run) -> bool:
    return any(metric.group != "L" and metric.cases and not metric.estimated for metric in run.metrics.values())


def _counts(standing: Standing) -> str:
    judged = f"{standing.fell_short:,} of {standing.judged:,}" if standing.judged else "none judged"
    return judged + (f" (and {standing.with_errors:,} with errors)" if standing.with_errors else "")


def _finding(standing: Standing) -> str:
    if not standing.shared:
        return gettext("Not compared, as no case was judged in another language too")
    if standing.keeps_up:
        return gettext("At most %(points)s points behind any other language", points=decimal(CLOSE * 100))
    return gettext("Too few to tell whether a language is behind")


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
