"""What makes a text hard to read: a published formula, and how rare its words are."""

import math
from functools import cache, lru_cache
from statistics import fmean
from typing import Any

from pytest_lamb_eval.metrics.language.sentences import sentences
from pytest_lamb_eval.metrics.language.words import FUNCTION_WORDS, folded, words

FORMULAS = {"en": "Flesch-Kincaid", "es": "Szigriszt-Pazos"}
"""Catalan and Basque have no validated formula here. They borrow the Spanish one."""
_WITH_FREQUENCIES = frozenset({"en", "es", "ca"})
_LONGEST_WORD = 40
_COMMON_ZIPF = 6.0
_RAREST_ZIPF = 2.0
_USUAL_RARITY = 1.5
_RARE_FROM = 2


def difficulty(text: str, language: str) -> dict[str, float] | None:
    """None for a text with no word."""
    found = [word.lower() for word in words(text)]
    spelt = [word for word in found if word[0].isalpha()]
    if not spelt:
        return None
    per_sentence = len(found) / max(1, len(sentences(text)))
    per_word = fmean(syllables(word, language) for word in spelt)
    if language == "en":
        formula = 0.39 * per_sentence + 11.8 * per_word - 15.59
    else:
        formula = 206.835 - per_sentence - 62.3 * per_word
    content = sorted({word for word in spelt if folded(word) not in FUNCTION_WORDS} or spelt)
    return {
        "formula": formula,
        "sentence length": math.log(per_sentence),
        "word length": fmean(min(len(word), 16) for word in content),
        "word rarity": fmean(rarity(word, language) for word in content),
        "share of rare words": fmean(rarity(word, language) >= _RARE_FROM for word in spelt),
    }


@lru_cache(maxsize=65536)
def syllables(word: str, language: str) -> int:
    return len(_hyphenator(language).positions(word[:_LONGEST_WORD])) + 1


@cache
def _hyphenator(language: str) -> Any:
    from pyphen import Pyphen

    return Pyphen(lang="en_US" if language == "en" else language, left=1, right=2)


@lru_cache(maxsize=65536)
def rarity(word: str, language: str) -> float:
    """From 0 for the commonest words to 4."""
    if language not in _WITH_FREQUENCIES:
        return _USUAL_RARITY
    from wordfreq import zipf_frequency

    return _COMMON_ZIPF - min(_COMMON_ZIPF, float(zipf_frequency(word, language, minimum=_RAREST_ZIPF)))
