"""The example that a report shows with each thing to mend."""

import re
from dataclasses import dataclass

from pytest_lamb_eval.analysis.findings import Fault
from pytest_lamb_eval.i18n import page_language
from pytest_lamb_eval.models.case import question_text
from pytest_lamb_eval.models.run import Run
from pytest_lamb_eval.reports.advice import Mend
from pytest_lamb_eval.reports.lookup import Lookup

_LONGEST = 180


@dataclass(frozen=True)
class Example:
    fault: Fault
    question: str
    words: str
    """The tutor's: those at fault, or else how its answer begins."""
    quoted: bool
    reason: str
    """Empty where it is not in the page's language."""


def example(mend: Mend, run: Run, lookup: Lookup) -> Example:
    """One that the reader can read, where the mend has a choice."""
    language, usual = page_language(), mend.example
    alike = (fault for fault in mend.faults if fault.kind == usual.kind and _quoted(fault) >= _quoted(usual))
    fault = next((each for each in (usual, *alike) if each.answer.language == language), usual)
    result, response = fault.results[0], lookup.responses.get(fault.answer)
    reason = run.translated(result.reason)
    return Example(
        fault,
        _shortened(question_text(lookup.turn(response or result))),
        _shortened(result.quote or (response.text if response else "")),
        _quoted(fault),
        _shortened(_after_quote(reason, result.quote)) if language == "en" or reason != result.reason else "",
    )


def _quoted(fault: Fault) -> bool:
    return bool(fault.results[0].quote)


def _after_quote(reason: str, quote: str | None) -> str:
    """A judge's reason opens with `It says "…".`, in whatever language, and those words stand just above it."""
    return re.sub(rf'^[^"“«]{{0,40}}["“«]{re.escape(quote)}["”»][^."]{{0,20}}\.\s+', "", reason) if quote else reason


def _shortened(text: str) -> str:
    text = text.strip()
    return text if len(text) <= _LONGEST else f"{text[:_LONGEST].rsplit(' ', 1)[0]}…"
