"""Rules on the answer's words."""

import unicodedata

import regex

from pytest_lamb_eval.errors import MeasurementError
from pytest_lamb_eval.inputs.language_detection import Detector
from pytest_lamb_eval.metrics.language.visible import Visible
from pytest_lamb_eval.metrics.quotes import split_at_sentences
from pytest_lamb_eval.metrics.rules.finding import Finding
from pytest_lamb_eval.models.case import LANGUAGES

_REGEX_SECONDS = 2
_TOO_CLOSE_TO_CALL = 5


def required(answer: Visible, phrases: list[str]) -> Finding:
    missing = [phrase for phrase in phrases if not answer.contains(phrase)]
    return Finding(not missing, f"lacks {_listed(missing)}" if missing else "has them all")


def forbidden(answer: Visible, phrases: list[str]) -> Finding:
    found = [phrase for phrase in phrases if answer.contains(phrase)]
    return Finding(not found, f"has {_listed(found)}" if found else "has none of them")


def forbidden_words(answer: Visible, phrases: list[str]) -> str | None:
    """The first sentence that holds one of them, in any notation."""
    held = [phrase for phrase in phrases if answer.contains(phrase)]
    parts = split_at_sentences(answer.source) if held else []
    return next((part for part in parts if any(map(Visible(part, answer.language).contains, held))), None)


def matches(answer: Visible, pattern: str) -> Finding:
    """A pattern may be about what is shown or about its markup. One that an empty text meets is a ban on both."""
    is_ban = bounded_search(pattern, "")
    found = (all if is_ban else any)(bounded_search(pattern, text) for text in (answer.text, answer.source.strip()))
    return Finding(found, f"{'matches' if found else 'does not match'} {pattern}")


def bounded_search(pattern: str, text: str) -> bool:
    try:
        return bool(regex.search(_composed(pattern), _composed(text), timeout=_REGEX_SECONDS, concurrent=True))
    except TimeoutError:
        raise MeasurementError(f"the pattern {pattern} took over {_REGEX_SECONDS} s; simplify it") from None
    except regex.error as error:
        raise MeasurementError(f"the pattern {pattern} is not valid: {error}") from None


def equals(answer: Visible, expected: str) -> Finding:
    same = answer.equals(expected)
    return Finding(same, f"{'is' if same else 'is not'} {expected!r}")


def in_language(answer: Visible, language: str, detector: Detector) -> Finding:
    if not detector.knows(language):
        raise MeasurementError(f"the language {language!r} cannot be detected; remove the rule")
    odds = detector.odds(answer.wording)
    if not odds:
        return Finding(None, "the answer has too few words to tell")
    if odds[language] < _TOO_CLOSE_TO_CALL:
        return Finding(True, f"reads as {LANGUAGES.get(language, language)}")
    found = min(odds, key=odds.__getitem__)
    return Finding(False, f"reads as {LANGUAGES.get(found, found)}, not {LANGUAGES.get(language, language)}")


def _composed(text: str) -> str:
    return unicodedata.normalize("NFC", text.replace("\r\n", "\n"))


def _listed(phrases: list[str]) -> str:
    return ", ".join(f'"{phrase}"' for phrase in phrases)
