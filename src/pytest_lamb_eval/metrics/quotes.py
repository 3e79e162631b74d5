"""Finding the words that a judge quotes in the answer, so that only the tutor's own are shown as the tutor's."""

import re

# A judge drops emphasis and changes spacing and quotation marks as it copies.
_SIGNIFICANT = re.compile(r"[^\s*_`$\\\"'“”„‘’«»]")
_ELLIPSIS = re.compile(r"\[?(?:\.\.\.|…)\]?")


def find_quote(quote: str, answer: str) -> str | None:
    """The stretch of the answer that `quote` copies. What an ellipsis leaves out is put back."""
    marks = list(_SIGNIFICANT.finditer(answer))
    text, places, position = _plain(answer), [], 0
    for piece in filter(None, map(_plain, _ELLIPSIS.split(quote.replace("&lt;", "<").rstrip(". ")))):
        if (start := text.find(piece, position)) < 0:
            return None
        places.append(start)
        position = start + len(piece)
    if not places:
        return None
    return quote.strip() if quote.strip() in answer else answer[marks[places[0]].start() : marks[position - 1].end()]


def same_words(first: str | None, second: str | None) -> bool:
    """Whether one quote holds the other."""
    return bool(first and second and (_plain(first) in _plain(second) or _plain(second) in _plain(first)))


def _plain(text: str) -> str:
    """One character for each significant one, which `str.lower` alone does not promise."""
    return "".join(mark.lower()[0] for mark in _SIGNIFICANT.findall(text))
