"""Rules on the answer's words."""

import unicodedata

import regex

from pytest_lamb_eval.errors import MeasurementError
from pytest_lamb_eval.language.detection import Detector
from pytest_lamb_eval.metrics.rules.finding import Finding
from pytest_lamb_eval.models.case import LANGUAGES

_REGEX_SECONDS = 2
_SAME_SIGN = str.maketrans({"’": "'", "‘": "'", "ʼ": "'", "“": '"', "”": '"', "ŀ": "l·", "−": "-", "‑": "-", "⁄": "/"})
_EMPHASIS = regex.compile(r"(?<![\p{L}\p{N}*_])([*_]{1,3}|`)(?=\S)([^*_`\n]{1,300}?)\1")
# Scripts that are written without spaces have no word edges to look for.
_LETTER = r"[[\p{L}\p{N}\p{M}]--[\p{Han}\p{Hiragana}\p{Katakana}\p{Thai}]]"
_TOO_CLOSE_TO_CALL = 5


def at_least(count: int, least: int, unit: str) -> Finding:
    return Finding(count >= least, f"{count} {unit}, and the least is {least}")


def at_most(count: int, most: int, unit: str) -> Finding:
    return Finding(count <= most, f"{count} {unit}, and the most is {most}")


def required(text: str, phrases: list[str]) -> Finding:
    missing = [phrase for phrase in phrases if phrase not in _present(text, phrases)]
    return Finding(not missing, f"lacks {_listed(missing)}" if missing else "has them all")


def forbidden(text: str, phrases: list[str]) -> Finding:
    found = _present(text, phrases)
    return Finding(not found, f"has {_listed(found)}" if found else "has none of them")


def matches(text: str, pattern: str) -> Finding:
    found = bounded_search(pattern, text.strip())
    return Finding(found, f"{'matches' if found else 'does not match'} {pattern}")


def bounded_search(pattern: str, text: str) -> bool:
    try:
        return bool(regex.search(_composed(pattern), _composed(text), timeout=_REGEX_SECONDS, concurrent=True))
    except TimeoutError:
        raise MeasurementError(f"the pattern {pattern} took over {_REGEX_SECONDS} s; simplify it") from None
    except regex.error as error:
        raise MeasurementError(f"the pattern {pattern} is not valid: {error}") from None


def equals(text: str, expected: str) -> Finding:
    same = _composed(text).strip() == _composed(expected).strip()
    return Finding(same, f"{'is' if same else 'is not'} {expected!r}")


def in_language(text: str, language: str, detector: Detector) -> Finding:
    if not detector.knows(language):
        raise MeasurementError(f"the language {language!r} cannot be detected; remove the rule")
    odds = detector.odds(text)
    if not odds:
        return Finding(None, "the answer has too few words to tell")
    if odds[language] < _TOO_CLOSE_TO_CALL:
        return Finding(True, f"reads as {LANGUAGES.get(language, language)}")
    found = min(odds, key=odds.__getitem__)
    return Finding(False, f"reads as {LANGUAGES.get(found, found)}, not {LANGUAGES.get(language, language)}")


def _composed(text: str) -> str:
    return unicodedata.normalize("NFC", text.replace("\r\n", "\n"))


def _comparable(text: str) -> str:
    """Case, spacing and the style of quotes make no difference. Accents do: "sí" is not "si"."""
    plain = _composed(regex.sub(r"\p{Cf}", "", text).casefold()).translate(_SAME_SIGN)
    return " ".join(plain.split())


def _present(text: str, phrases: list[str]) -> list[str]:
    plain = _comparable(text)
    readings = plain, _EMPHASIS.sub(r"\2", plain)
    return [phrase for phrase in phrases if any(map(_whole(_comparable(phrase)).search, readings))]


def _whole(phrase: str) -> regex.Pattern[str]:
    """Neither "cat" in "category" nor "5" in "0.5". A star after a letter stands for any ending."""
    open_ended = bool(regex.search(r"\p{L}{2}[*]$", phrase)) and not phrase.startswith("*")
    phrase = phrase[:-1] if open_ended else phrase
    before = r"(?<!\d[.,/]?)" if phrase[:1].isdigit() else rf"(?<!{_LETTER})" * phrase[:1].isalpha()
    after = r"(?![.,/]?\d)" if phrase[-1:].isdigit() else rf"(?!{_LETTER})" * (phrase[-1:].isalpha() and not open_ended)
    return regex.compile(before + regex.escape(phrase) + after, regex.V1)


def _listed(phrases: list[str]) -> str:
    return ", ".join(f'"{phrase}"' for phrase in phrases)
