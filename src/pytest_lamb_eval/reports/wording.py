"""The words and number formats that all reports share. In English they are ASCII, apart from users' text."""

import re

from pytest_lamb_eval.analysis.wording import beside, count
from pytest_lamb_eval.i18n import decimal, gettext, ngettext, page_language
from pytest_lamb_eval.models.case import LANGUAGES
from pytest_lamb_eval.models.figures import Change, Figures, Flip, Interval
from pytest_lamb_eval.models.response import Response
from pytest_lamb_eval.models.result import MetricInfo, Result, Usage
from pytest_lamb_eval.models.run import Run

# Controls, which a terminal obeys, the marks that reorder text, and what cannot be encoded.
_UNSAFE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]")


def visible(text: str) -> str:
    """With control characters spelt out. Line breaks and tabs stay."""
    return _UNSAFE.sub(lambda match: ascii(match[0])[1:-1], text.replace("\r\n", "\n"))


def one_line(text: str, limit: int | None = None) -> str:
    line = " ".join(visible(text).split())
    return line if limit is None or len(line) <= limit else f"{line[: limit - 3]}..."


def number(value: float | None) -> str:
    return "-" if value is None else decimal(value, 2)


def signed(value: float) -> str:
    return localised(f"{value:+z.3f}")


def localised(figure: str) -> str:
    """A figure that has no thousands, with the language's decimal mark."""
    return figure if page_language() == "en" else figure.replace(".", ",")


def percent(share: float | None) -> str:
    """Never 100% where something failed, nor 0% where something passed."""
    if share is None:
        return "-"
    return f"{min(max(share, 0.01), 0.99) if 0 < share < 1 else share:.0%}"


def score_range(interval: Interval | None) -> str:
    return f"{number(interval[0])}-{number(interval[1])}" if interval else ""


def percent_range(interval: Interval | None) -> str:
    return f"{interval[0] * 100:.0f}-{interval[1]:.0%}" if interval else ""


def signed_range(interval: Interval | None) -> str:
    return span(*map(signed, interval)) if interval else "-"


def span(low: str, high: str) -> str:
    return gettext("%(low)s to %(high)s", low=low, high=high)


def mean_text(figures: Figures, *, name_skips: bool = True) -> str:
    """The mean with all that it leaves out, as in `0.50 over 2 of 3, 1 error`."""
    scored = figures.passed + figures.failed + figures.info
    total = scored + figures.errors + figures.skipped
    parts = [f"{'no score' if figures.mean is None else number(figures.mean)} over {scored:,} of {total:,}"]
    parts += [count(figures.errors, "error")] if figures.errors else []
    parts += [f"{figures.skipped:,} skipped"] if figures.skipped and name_skips else []
    return ", ".join(parts)


def pass_rate_text(figures: Figures) -> str:
    if figures.pass_rate is None and figures.info:
        return "info only"
    spread = percent_range(figures.pass_rate_interval)
    apart = f", {figures.info:,} info" if figures.info else ""
    return percent(figures.pass_rate) + (f" ({spread})" if spread else "") + apart


def threshold_text(metric: MetricInfo) -> str:
    if metric.threshold is None:
        return "-"
    return f"{'>=' if metric.direction == 'higher' else '<='} {metric.threshold:g}"


def score_text(result: Result) -> str:
    """With enough digits to tell the score from its threshold."""
    if result.score is None:
        return gettext("no score")
    if result.status == "info":
        return gettext("score %(score)s, for information", score=number(result.score))
    if result.threshold is None:
        return gettext("score %(score)s", score=number(result.score))
    score, threshold = localised(beside(result.score, result.threshold)), localised(f"{result.threshold:g}")
    return gettext("score %(score)s, threshold %(threshold)s", score=score, threshold=threshold)


def usage_text(usage: Usage) -> str:
    parts = [
        ngettext("%(num)s judge call", "%(num)s judge calls", usage.judge_calls),
        ngettext("%(num)s cache hit", "%(num)s cache hits", usage.cache_hits),
    ]
    if tokens := usage.prompt_tokens + usage.completion_tokens:
        parts.append(ngettext("%(num)s token", "%(num)s tokens", tokens))
    if usage.judge_calls:
        parts.append(gettext("cost unknown") if usage.cost_usd is None else f"${decimal(usage.cost_usd, 4)}")
    return ", ".join(parts)


def run_usage_text(run: Run) -> str:
    calls = run.exam.usage.judge_calls
    usage = usage_text(run.usage)
    return (
        gettext("%(usage)s; the exam took %(calls)s of the calls", usage=usage, calls=decimal(calls))
        if calls
        else usage
    )


def totals(run: Run) -> Figures:
    """The counts of all metrics together."""
    names = ("passed", "failed", "info", "skipped", "errors")
    return Figures.model_validate({name: sum(getattr(row, name) for row in run.metrics.values()) for name in names})


def totals_text(run: Run) -> str:
    total = totals(run)
    parts = [f"{total.passed:,} passed", f"{total.failed:,} failed"]
    parts += [count(total.errors, "error")] if total.errors else []
    others = {"for information": total.info, "skipped": total.skipped, "not run": len(run.run.not_run)}
    return ", ".join(parts + [f"{amount:,} {what}" for what, amount in others.items() if amount])


def notes(run: Run) -> list[str]:
    """What a reader must know, each said once."""
    info = run.run
    said = [info.description, *info.target.notes, *info.judge.notes, *info.notes]
    return list(dict.fromkeys(filter(None, said)))


def language_name(code: str) -> str:
    """As it stands inside a sentence, where only English gives it a capital."""
    if page_language() == "en" and code in LANGUAGES:
        return LANGUAGES[code]
    from babel import Locale

    return str(Locale(page_language()).languages.get(code, code))


def place(item: Result | Change | Flip | Response) -> str:
    """The case, language, turn and repeat of a result."""
    turn = f", turn {item.turn}" if item.turn else ""
    repeat = f", repeat {item.repeat}" if not isinstance(item, Flip) and item.repeat else ""
    return f"{item.case_id} ({item.language}{turn}{repeat})"


def persistence(change: Change) -> str:
    """What is known of whether a new failure is the tutor's doing. Empty where nothing is."""
    if change.before in (None, "error"):
        return "had no earlier score"
    if change.lasting:
        return "failed when asked again"
    return "" if change.lasting is None else "may be noise"


def change_text(change: Change) -> str:
    before, after = (
        "" if score is None else f" {number(score)}" for score in (change.score_before, change.score_after)
    )
    asked = f", asked {change.askings} times" if change.askings > 1 else ""
    known = "" if change.lasting is None else f" ({persistence(change)}{asked})"
    return f"{change.before or 'new or edited'}{before} -> {change.after}{after}{known}"
