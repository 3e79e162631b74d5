"""Finds a quote in a rendered message, whatever markup it crosses, and marks it."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterable
from functools import cached_property
from html import escape, unescape
from itertools import accumulate

from pytest_lamb_eval.metrics.language.maths import plain_maths

OPEN, CLOSE = "\x02", "\x03"
"""Around the number of a formula that is set aside."""
Span = tuple[int, int]
# Small print is ours: a link's address, which the student did not see.
_TAG = r"<(?:small>[^<]*+</small|[^>]*+)>"
_MARKUP = re.compile(rf"({_TAG}(?:\n?{_TAG})*+|{OPEN}\d+{CLOSE})")
_GAP = re.compile(r"\[?(?:\.{3}|…)\]?")
# A quote from the source may start or end inside bold text or code.
_SIGNS = re.compile(r"(?:[^\s`*]++|(?<!\*)\*(?!\*))++")
_LETTERS = re.compile(r"[^\W_]+")
_SHORT, _LONG, _ALIKE = 20, 1000, 90


class Shown:
    """HTML whose formulas are set aside, and the text that a reader finds in it."""

    def __init__(self, html: str, latex: list[str]) -> None:
        self.parts = _MARKUP.split(html)
        """Text and markup by turns."""
        self._latex = latex

    @cached_property
    def with_latex(self) -> list[str]:
        return self._texts(str)

    @cached_property
    def with_plain_maths(self) -> list[str]:
        return self._texts(plain_maths)

    def _texts(self, formula: Callable[[str], str]) -> list[str]:
        texts = [unescape(part) if "&" in part else part for part in self.parts]
        texts[1::2] = [
            formula(self._latex[int(part[1:-1])]) if part[0] == OPEN else "\n" if "\n" in part else ""
            for part in self.parts[1::2]
        ]
        return texts


def marked(message: Shown, quotes: Iterable[str], show: Callable[[str], Shown]) -> str:
    """`show` renders a quote. A formula is marked whole."""
    parts, texts = list(message.parts), message.with_latex
    starts = _starts(texts)
    touched: dict[int, list[Span]] = {}
    for start, end in sorted(span for quote in quotes for span in _found(message, quote, show)):
        for at in range(bisect_right(starts, start) - 1, bisect_left(starts, end)):
            touched.setdefault(at, []).append((max(start - starts[at], 0), end - starts[at]))
    for at, spans in touched.items():
        if texts[at].strip():
            parts[at] = f"<mark>{parts[at]}</mark>" if at % 2 else _with_marks(texts[at], spans)
    return "".join(parts).replace("</mark><mark>", "")


def _with_marks(text: str, spans: list[Span]) -> str:
    html, done = "", 0
    for start, end in spans:
        if end > done:
            html += f"{escape(text[done:start])}<mark>{escape(text[max(start, done) : end])}</mark>"
            done = end
    return html + escape(text[done:])


def _found(message: Shown, quote: str, show: Callable[[str], Shown]) -> list[Span]:
    """The quote may be source or what the student saw, with its formulas as LaTeX or as a person would type them."""
    with_latex = "".join(message.with_latex)
    for find in (_exactly, _by_letters, _in_parts, _nearly):
        if spans := find(with_latex, quote) or find(with_latex, "".join(show(quote).with_latex)):
            return spans
        plain = "".join(message.with_plain_maths)
        if spans := find(plain, quote) or find(plain, "".join(show(quote).with_plain_maths)):
            return [_moved(span, message.with_plain_maths, message.with_latex) for span in spans]
    return []


def _starts(texts: list[str]) -> list[int]:
    return [0, *accumulate(map(len, texts))]


def _moved(span: Span, texts: list[str], others: list[str]) -> Span:
    starts, other_starts = _starts(texts), _starts(others)

    def moved(at: int) -> int:
        part = bisect_right(starts, at) - 1
        return other_starts[part] + min(at - starts[part], len(others[part]) - 1)

    return moved(span[0]), moved(span[1] - 1) + 1


def _exactly(text: str, quote: str) -> list[Span]:
    """But for case and spaces."""
    quote = quote.strip()
    # The 12 of "12 cm" rather than that of "120".
    if 0 < len(quote) < _SHORT and (alone := re.search(rf"(?<!\w){re.escape(quote)}(?!\w)", text)):
        return [alone.span()]
    at = text.find(quote) if quote else -1
    return [(at, at + len(quote))] if at >= 0 else _by(_SIGNS, text, quote)


def _by_letters(text: str, quote: str) -> list[Span]:
    """In a short quote the signs are the point, as in 3+4."""
    return _by(_LETTERS, text, quote) if len(quote) >= _SHORT else []


def _in_parts(text: str, quote: str) -> list[Span]:
    """A quote that leaves words out, or was cut short."""
    parts = _GAP.split(quote, maxsplit=5)
    found = [_exactly(text, part) or _by_letters(text, part) for part in parts if part.strip()] if parts[1:] else []
    return [spans[0] for spans in found] if all(found) else []


def _nearly(text: str, quote: str) -> list[Span]:
    """The text may have citation marks that the quote lacks."""
    from rapidfuzz.fuzz import partial_ratio_alignment

    wanted, whole = _key(_LETTERS, quote), _key(_LETTERS, text)
    if not _SHORT <= len(wanted) <= min(_LONG, len(whole)):
        return []
    best = partial_ratio_alignment(wanted, whole, score_cutoff=_ALIKE)
    if best is None:
        return []
    start, end = _place(_LETTERS, text, best.dest_start, best.dest_end)
    words = [word.span() for word in _LETTERS.finditer(text) if word.end() > start and word.start() < end]
    return [(words[0][0], words[-1][1])]


def _by(counted: re.Pattern[str], text: str, quote: str) -> list[Span]:
    wanted = _key(counted, quote)
    at = _key(counted, text).find(wanted) if wanted else -1
    return [_place(counted, text, at, at + len(wanted))] if at >= 0 else []


def _key(counted: re.Pattern[str], text: str) -> str:
    """One character for each that counts. Only İ is longer in lower case."""
    return "".join(counted.findall(text)).replace("İ", "i").lower()


def _place(counted: re.Pattern[str], text: str, start: int, end: int) -> Span:
    """From a place in the key."""
    first, seen = None, 0
    for run in counted.finditer(text):
        shift, seen = run.start() - seen, seen + len(run[0])
        if first is None and start < seen:
            first = start + shift
        if end <= seen:
            break
    return first or 0, end + shift
