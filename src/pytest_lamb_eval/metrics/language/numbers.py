"""Numbers as each language writes them: 1.000 is a thousand in Spanish, and one in English."""

from functools import cache
from itertools import product

import regex

NUMBER = r"(?:[1-9]\d{0,2}(?P<group>[., ])\d{3}(?:(?P=group)\d{3}){0,9}+(?![\d/])|\d++)(?:[.,]\d++)?"
MINUS = r"(?:(?<![\p{L}\p{N})\]%°-])-|(?<=[=(<>] ?)- )"
"""A sign, and neither a subtraction nor a hyphen."""
_SIGNED = regex.compile(rf"(?P<minus>{MINUS})?(?P<digits>{NUMBER})")
_GROUPED = regex.compile(r"[1-9]\d{0,2}([., ])\d{3}(?:\1\d{3})*+(?:(?!\1)[.,](\d+))?")
_PLAIN = regex.compile(r"(\d+)(?:[.,](\d+))?")


@cache
def _decimal_mark(language: str) -> str:
    from babel import Locale, UnknownLocaleError
    from babel.numbers import get_decimal_symbol

    try:
        return get_decimal_symbol(Locale.parse(language.replace("-", "_")))
    except (UnknownLocaleError, ValueError):
        return "."


def value(written: str, language: str) -> str | None:
    """As in `1234.5`. The language decides only what could be read both ways: models write 2.5 in Spanish too."""
    grouped, plain = _GROUPED.fullmatch(written), _PLAIN.fullmatch(written)
    if grouped and not (plain and grouped[1] == _decimal_mark(language)):
        whole, decimals = written[: grouped.start(2) - 1 if grouped[2] else None].replace(grouped[1], ""), grouped[2]
    elif plain:
        whole, decimals = plain[1], plain[2]
    else:
        return None
    return f"{whole}.{(decimals or '').rstrip('0')}".rstrip(".")


def with_plain_numbers(text: str, language: str) -> str:
    """Each number as its `value`, with its sign."""
    return _SIGNED.sub(lambda n: "-" * bool(n["minus"]) + (value(n["digits"], language) or n["digits"]), text)


def spellings(written: str, language: str) -> set[str]:
    """The ways to write the same number in this language."""
    meant = value(written, language)
    if meant is None:
        return {written}
    whole, _, decimals = meant.partition(".")
    ways = {
        regex.sub(r"(?<=\d)(?=(?:\d{3})+$)", group, whole) + (mark + decimals + zeros if decimals + zeros else "")
        for group, mark, zeros in product(("", ",", ".", " "), ".,", ("", "0", "00"))
    }
    return {written} | {way for way in ways if value(way, language) == meant}
