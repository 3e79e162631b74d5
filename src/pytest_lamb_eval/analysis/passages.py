"""Whether a text holds a passage of the course, by the words alone. Between a sure yes and a sure no lies doubt."""

import math
import re
from collections import Counter

from pytest_lamb_eval.metrics.language.words import content_stems, tokens

_WORD = re.compile(r"[^\W_]+")
_RUN = 3
_MOST_MISSING = 0.05
_MOST_SHARED_BY_CHANCE = 0.6


def holds(text: str, passage: str) -> bool:
    """Nearly word for word and with every number, whatever the markup, and though it be split between chunks."""
    if passage in text:
        return True
    text, words = text.casefold(), _WORD.findall(passage.casefold())
    allowed = missing = int(_MOST_MISSING * len(words))
    for word in words:  # most texts fail here, at a small part of the cost
        if word not in text and (missing := missing - 1) < 0:
            return False
    spaced, size = f" {' '.join(_WORD.findall(text))} ", min(_RUN, len(words))
    starts = (at for at in range(len(words) - size + 1) if f" {' '.join(words[at : at + size])} " in spaced)
    found = {at + step for at in starts for step in range(size)}
    absent = [word for at, word in enumerate(words) if at not in found]
    return bool(words) and len(absent) <= allowed and not any(map(str.isdigit, absent))


def stems(text: str) -> list[str]:
    return content_stems(tokens(text))


def lacks(text_stems: list[str], passage: str) -> bool:
    """No stretch of the text has most of its words. The rare ones count most, as a course shares its common ones."""
    own = stems(passage)
    wanted, window, near = set(own), 2 * len(own), Counter[str]()
    places = [(at, stem) for at, stem in enumerate(text_stems) if stem in wanted]
    uses = Counter(stem for _, stem in places)
    weights = {stem: 1 / math.log2(2 + uses[stem]) for stem in wanted}
    most, first = _MOST_SHARED_BY_CHANCE * math.fsum(weights.values()), 0
    for at, stem in places:
        near[stem] += 1
        while at - places[first][0] >= window:
            near -= Counter([places[first][1]])
            first += 1
        if math.fsum(map(weights.__getitem__, near)) > most:
            return False
    return bool(wanted)
