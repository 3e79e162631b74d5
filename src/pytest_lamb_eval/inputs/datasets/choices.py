"""A question with options, as a student would put it to a tutor, and its key in words."""

import re
from collections.abc import Iterable, Mapping, Sequence
from string import ascii_uppercase

Options = Mapping[str, str]
"""Each option's text, by its letter."""

_LETTERS = re.compile(r"\(?[A-Z][).]?(?:(?: ?[,;/+] ?| (?:AND|Y|I|ETA) | )\(?[A-Z][).]?)*")


def lettered(texts: Iterable[str]) -> Options:
    return {_letter(place): text for place, text in enumerate(texts) if text}


def _letter(place: int) -> str:
    return ascii_uppercase[place] if place < len(ascii_uppercase) else str(place + 1)


def listed(options: Options, letters: Iterable[str] | None = None) -> str:
    return "\n".join(f"{letter}) {options[letter]}" for letter in (options if letters is None else letters))


def named_letters(key: str) -> list[str]:
    """A and C for `a, c`. None for a key that is written out."""
    key = key.strip().upper()
    return re.findall(r"\b[A-Z]\b", re.sub(" [YI] ", " ", key)) if _LETTERS.fullmatch(key) else []


def first_number(rows: Sequence[tuple[str, Options]], numbered: bool) -> int | None:
    """Whether a file's keys count its options from 0 or from 1. None where they do not count, or do not show it."""
    numbers = [(key, options) for key, options in rows if options and key.isdecimal() and len(key) < 3]
    if all(key in options.values() for key, options in numbers):
        return None
    if any(int(key) == 0 for key, _ in numbers):
        return 0
    return 1 if numbered or any(int(key) == len(options) for key, options in numbers) else None


def key_in_words(key: str, options: Options, counts_from: int | None) -> str:
    """Raises ValueError for a key that points to no option."""
    letters = named_letters(key)
    if key.isdecimal() and len(key) < 3 and counts_from is not None:
        letters = [_letter(int(key) - counts_from) if int(key) >= counts_from else key]
    if letters and all(letter in options for letter in letters):
        return listed(options, letters)
    if same := [letter for letter, text in options.items() if text.casefold() == key.casefold()]:
        return listed(options, same[:1])
    if letters or key.isdecimal():
        raise ValueError(f"cannot tell which option {key!r} is; write its letter, one of {', '.join(options)}")
    return key
