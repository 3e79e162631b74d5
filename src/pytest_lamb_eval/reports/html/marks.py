"""Finds a quote in a rendered message, whatever markup it crosses, and marks it."""

import re
from bisect import bisect_right
from collections.abc import Callable, Iterable
from html import escape, unescape
from itertools import accumulate
from typing import NamedTuple

from pytest_lamb_eval.metrics.language.maths import plain_maths

Span = tuple[int, int]
_GAP = re.compile(r"\[?(?:\.{3}|…)\]?")
# First with the signs, which tell 3+4 from 3-4; then by letters and digits alone.
_COUNTED = (re.compile(r"\S+"), re.compile(r"[^\W_]+"))
_ALIKE, _SHORTEST_ALIKE, _LONGEST_ALIKE = 90, 20, 1000


class Piece(NamedTuple):
    """Escaped text, a tag of ours, or a formula."""

    html: str
    is_tag: bool = False
    latex: str | None = None


def marked(pieces: list[Piece], quotes: Iterable[list[list[Piece]]]) -> str:
    """Each quote comes in all its readings. A formula is marked whole."""
    spans = sorted(span for readings in quotes for span in _found(pieces, readings))
    html, start = [], 0
    for piece, text in zip(pieces, _texts(pieces, str), strict=True):
        end = start + len(text)
        own = [(max(a, start) - start, min(b, end) - start) for a, b in spans if a < end and b > start]
        if not own or not text.strip():
            html.append(piece.html)
        else:
            html.append(_with_marks(text, own) if piece.latex is None else f"<mark>{piece.html}</mark>")
        start = end
    return "".join(html)


def _with_marks(text: str, spans: list[Span]) -> str:
    html, done = "", 0
    for start, end in spans:
        if end > done:
            html += f"{escape(text[done:start])}<mark>{escape(text[max(start, done) : end])}</mark>"
            done = end
    return (html + escape(text[done:])).replace("</mark><mark>", "")


def _texts(pieces: list[Piece], formula: Callable[[str], str]) -> list[str]:
    return ["" if is_tag else unescape(html) if latex is None else formula(latex) for html, is_tag, latex in pieces]


def _found(pieces: list[Piece], readings: list[list[Piece]]) -> list[Span]:
    """Places in the text whose formulas are LaTeX. A quote may instead have them as a person would type them."""
    as_latex = _texts(pieces, str)
    for find in (_exactly, _in_parts, _nearly):
        for formula in (str, plain_maths):
            texts = _texts(pieces, formula)
            for reading in readings:
                if spans := find("".join(texts), "".join(_texts(reading, formula))):
                    return [_moved(span, texts, as_latex) for span in spans]
    return []


def _moved(span: Span, texts: list[str], others: list[str]) -> Span:
    starts, other_starts = ([0, *accumulate(map(len, each))] for each in (texts, others))

    def moved(at: int) -> int:
        piece = bisect_right(starts, at) - 1
        return other_starts[piece] + min(at - starts[piece], len(others[piece]) - 1)

    return moved(span[0]), moved(span[1] - 1) + 1


def _exactly(text: str, quote: str) -> list[Span]:
    # The 12 of "12 cm" rather than that of "120".
    words = re.escape(quote.strip())
    if words and (found := re.search(rf"{words}(?<!\w{words})(?!\w)", text) if len(words) < 40 else None):
        return [found.span()]
    for counted in _COUNTED:
        wanted = _key(quote, counted)
        if wanted and (at := _key(text, counted).find(wanted)) >= 0:
            return [_place(text, counted, at, at + len(wanted))]
    return []


def _in_parts(text: str, quote: str) -> list[Span]:
    """A quote that leaves words out."""
    parts = [part for part in _GAP.split(quote, maxsplit=5) if part.strip()]
    found = [_exactly(text, part) for part in parts] if len(parts) > 1 else []
    return [spans[0] for spans in found] if all(found) else []


def _nearly(text: str, quote: str) -> list[Span]:
    """The text may have citation marks or addresses that the quote lacks."""
    from rapidfuzz.fuzz import partial_ratio_alignment

    counted = _COUNTED[-1]
    wanted, whole = _key(quote, counted), _key(text, counted)
    if not _SHORTEST_ALIKE <= len(wanted) <= _LONGEST_ALIKE:
        return []
    best = partial_ratio_alignment(wanted, whole, score_cutoff=_ALIKE)
    return [_place(text, counted, best.dest_start, best.dest_end)] if best else []


def _key(text: str, counted: re.Pattern[str]) -> str:
    """One character for each that counts. Only İ is longer in lower case."""
    return "".join(counted.findall(text)).replace("İ", "i").lower()


def _place(text: str, counted: re.Pattern[str], start: int, end: int) -> Span:
    """From a place in the key."""
    first, seen = None, 0
    for run in counted.finditer(text):
        shift, seen = run.start() - seen, seen + len(run[0])
        if first is None and start < seen:
            first = start + shift
        if end <= seen:
            break
    return first or 0, end + shift
