"""Finding the words that a judge quotes in the answer, so that only the tutor's own are shown as the tutor's."""

import re

from pytest_lamb_eval.metrics.language.words import content_stems, tokens

# A judge drops emphasis and changes spacing and quotation marks as it copies.
_SIGNIFICANT = re.compile(r"[^\s*_`$\\\"'“”„‘’«»]")
_ELLIPSIS = re.compile(r"\[?(?:\.\.\.|…)\]?")
_SENTENCE_END = re.compile(r"(?<=[.!?])\s|\n")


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


def split_at_sentences(answer: str) -> list[str]:
    """Roughly, but with every character as it is, markup included."""
    return [part.strip() for part in _SENTENCE_END.split(answer)]


def closest_sentence(statement: str, answer: str) -> str | None:
    """The one that has most of a statement's words, and at least half."""
    wanted = set(content_stems(tokens(statement)))
    shared = {part: len(wanted.intersection(content_stems(tokens(part)))) for part in split_at_sentences(answer)}
    best = max(shared, key=shared.__getitem__)
    return best if 2 * shared[best] >= len(wanted) > 0 else None


def in_one_sentence(first: str, second: str, answer: str) -> bool:
    """Whether two quotes overlap, or no sentence ends between them."""
    if first in second or second in first:
        return True
    (start, quote), (later, _) = sorted((answer.find(quote), quote) for quote in (first, second))
    return later < start + len(quote) or not _SENTENCE_END.search(answer, start + len(quote), later)


def same_words(first: str | None, second: str | None) -> bool:
    """Whether one quote holds the other."""
    return bool(first and second and (_plain(first) in _plain(second) or _plain(second) in _plain(first)))


def _plain(text: str) -> str:
    """One character for each significant one, which `str.lower` alone does not promise."""
    return "".join(mark.lower()[0] for mark in _SIGNIFICANT.findall(text))
