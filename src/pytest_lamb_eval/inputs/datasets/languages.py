"""The language of cases that state none, taken from their text."""

import re
from collections import Counter
from collections.abc import Container, Sequence
from functools import cache

from pytest_lamb_eval.inputs.language_detection import CLEAR_LEAD, Detector
from pytest_lamb_eval.models.case import LANGUAGES, Case, Turn, question_text
from pytest_lamb_eval.models.keys import CaseKey

# These spare most English files the second that the detector takes to load, and keep "Translate: el gato" English.
_ENGLISH_START = re.compile(
    r"\W*(?:what|why|how|which|who|when|where|is|are|does|can you|could|please|explain|translate|tell|write|give|help"
    r"|the|my|i am|i'm|i have|i don't|i think|i need)\b(?![^¿]*¿)",
    re.IGNORECASE,
)
_WORD = re.compile(r"[^\W\d_]{2,}")
_FEWEST_WORDS = 3
_FEWEST_WORDS_OF_ANOTHER_LANGUAGE = 6
_detector = cache(Detector)


def states_language(case: Case) -> bool:
    return "language" in case.metadata.model_fields_set


def languages_of(texts: Sequence[tuple[str, str]]) -> list[str]:
    """For each question and reference answer of one file. An unclear one leans to the language of the others."""
    english = [_is_plain_english(question) for question, _ in texts]
    rest = dict.fromkeys(text for text, plain in zip(texts, english, strict=True) if not plain)
    together = " ".join(part for text in rest for part in text)
    if len({word.lower() for word in _WORD.findall(together)}) < _FEWEST_WORDS and together.isascii():
        return ["en"] * len(texts)
    close = {text: _close(*text) for text in rest}
    clear = Counter(next(iter(close[text])) for text in texts if len(close.get(text, ())) == 1)
    clear += Counter(en=sum(english))
    if not clear and (language := _detector().clear(together)):
        clear[language] = 1
    leads = {code: CLEAR_LEAD * cases / clear.total() for code, cases in clear.items()} or {"en": CLEAR_LEAD / 2}

    def likeliest(odds: dict[str, float]) -> str:
        known = {code: behind for code, behind in odds.items() if code in LANGUAGES or code in leads}
        known = known or dict.fromkeys(leads, 0)
        return min(known, key=lambda code: known[code] - leads.get(code, 0))

    return ["en" if plain else likeliest(close[text]) for text, plain in zip(texts, english, strict=True)]


def _is_plain_english(question: str) -> bool:
    """A question about SQL's WHERE may start with that word in any language."""
    start = _ENGLISH_START.match(question)
    return start is not None and not start[0].isupper()


def _close(question: str, reference: str) -> dict[str, float]:
    """The languages that it could be in. The reference counts only where the question leaves doubt."""
    close: dict[str, float] = {}
    for text in dict.fromkeys((question, f"{question} {reference}".strip())):
        close = {code: behind for code, behind in _detector().odds(text).items() if behind < CLEAR_LEAD}
        if len(close) == 1:
            # Code, formulas and names often look like some far language.
            if close.keys() <= LANGUAGES.keys() or _prose_words(text) >= _FEWEST_WORDS_OF_ANOTHER_LANGUAGE:
                return close
            close |= dict.fromkeys(LANGUAGES, CLEAR_LEAD)
    return close


def _prose_words(text: str) -> int:
    return 0 if re.search(r"[={}\\_]|\w\(", text) else len(set(_WORD.findall(text)))


def set_languages(cases: Sequence[Case], taken: Container[CaseKey] = ()) -> None:
    """For the cases of one file that state none. One stays English where its id is `taken` in its language."""
    texts = [
        (
            " ".join(map(question_text, case.turns or [case])),
            " ".join(turn.expected_output or "" for turn in case.turns or [case]),
        )
        for case in cases
    ]
    for case, language in zip(cases, languages_of(texts), strict=True):
        if language != case.metadata.language and CaseKey(language, case.id) not in taken:
            parts: list[Turn] = [case, *case.turns]
            for part in parts:
                if "language" not in part.metadata.model_fields_set:
                    part.metadata = part.metadata.model_copy(update={"language": language})
