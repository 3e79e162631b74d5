"""Finds a phrase whatever its case, its spacing around signs and the way that its numbers are written."""

import unicodedata
from functools import lru_cache

import regex

from pytest_lamb_eval.metrics.language.numbers import MINUS, NUMBER, spellings
from pytest_lamb_eval.metrics.language.words import UNSPACED

_SAME_SIGN = str.maketrans(
    {
        sign: same
        for signs, same in {
            "’‘ʼ′": "'",
            "“”«»": '"',
            "−‐‑–": "-",
            "⁄∕": "/",
            "×·⋅∙∗": "*",
            "≤⩽": "<=",
            "≥⩾": ">=",
            "≠": "!=",
            "º": "°",
        }.items()
        for sign in signs
    }
)
_SAME_NOTATION = [
    (regex.compile(pattern), same)
    for pattern, same in {
        r"(?<=\d)[\u202f\u2009\xa0](?=\d{3}(?!\d))": "",
        r"[⁺⁻]?[⁰¹²³⁴-⁹ⁿ]++(?![⁄∕/][₀-₉])": r"^\g<0>",  # a power, unless it is a numerator
        r"(?<=\d)(?=[¼-¾⅐-⅞]|[⁰¹²³⁴-⁹]++[⁄∕/][₀-₉])": " ",
        r"(?<![^\s(\[{=<>≈≤≥+*×/$€£−-])(?=[.]\d)": "0",
        r"(?<=[\p{L})])_(?=\d)": "",
        r"(?<=\d)(?: x |x)(?=\d)": " * ",
        r",(?<=\d,)(?:(?=\d{1,2},\d)|(?<=\d,\d{1,2},)(?=\d))": ", ",  # 1,2,3 is a list in any language
        r"\bsqrt(?=\()": "√",
        r"(?<=[√^])\((-?\w++)\)": r"\1",
    }.items()
]
# Scripts that are written without spaces have no word edges to look for.
_LETTER = rf"[[\p{{L}}\p{{N}}\p{{M}}]--{UNSPACED}]"
_PART = regex.compile(rf"(?P<number>{NUMBER})|(?P<word>[[\p{{L}}\p{{M}}]--{UNSPACED}]++)|\S", regex.V1)


def comparable(text: str) -> str:
    """One form for each sign and notation. Accents stay: "sí" is not "si"."""
    for notation, same in _SAME_NOTATION:
        text = notation.sub(same, text)
    plain = unicodedata.normalize("NFKC", text.translate(_SAME_SIGN)).translate(_SAME_SIGN)
    return " ".join(regex.sub(r"[\d--[0-9]]", lambda digit: str(int(digit[0])), plain, flags=regex.V1).split())


@lru_cache(maxsize=1024)
def phrase_pattern(phrase: str, language: str) -> regex.Pattern[str]:
    """For a `comparable` phrase and text. It finds neither "cat" in "category", nor "8" in "0.8", "-8" or "8/9".

    A star after a word stands for any ending.
    """
    open_ended = bool(regex.search(r"\p{L}{2}[*]$", phrase)) and not phrase.startswith("*")
    parts = list(_PART.finditer(phrase[:-1] if open_ended else phrase))
    if not parts:
        return regex.compile("(?!)")
    pattern = _before(phrase)
    for last, part in zip([None, *parts], parts, strict=False):
        pattern += (_gap(last, part) if last else "") + _spelt(part, language)
    if parts[-1]["number"]:
        pattern += r"(?![.,/^]?\d)"
    elif parts[-1]["word"] and not open_ended:
        pattern += rf"(?!{_LETTER})"
    return regex.compile(pattern, regex.V1)


def _before(phrase: str) -> str:
    if phrase[0].isdigit():
        return rf"(?<!{_LETTER}|\d[.,/]|[√^]|{MINUS})"
    if regex.match(r"- ?\d", phrase):
        return rf"(?={MINUS}\d)"
    return rf"(?<!{_LETTER})" if regex.match(_LETTER, phrase, flags=regex.V1) else ""


def _gap(left: regex.Match[str], right: regex.Match[str]) -> str:
    if (left["word"] and right["word"]) or (left["number"] and right["number"]):
        return " "
    return "(?: ?[*])? ?" if left["number"] and right["word"] else " ?"


def _spelt(part: regex.Match[str], language: str) -> str:
    if not part["number"]:
        return regex.escape(part[0])
    ways = spellings(part[0], language)
    before = part.string[: part.start()]
    if sum(map(before.count, "([{")) > sum(map(before.count, ")]}")):  # as in range(1,5)
        ways.add(part[0].replace(",", ", "))
    return f"(?:{'|'.join(map(regex.escape, sorted(ways)))})"
