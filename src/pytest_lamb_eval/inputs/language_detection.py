"""Which language a text is in. Of a reply, give it the visible `wording`: code and maths mislead it."""

import regex

from pytest_lamb_eval.models.case import LANGUAGES

_NOT_PROSE = regex.compile(r"[^\p{L}\p{M}'’·¿?¡!,.\s-]+")
_MOST_READ = 2000
# In log odds. Short Spanish looks like Galician and short Catalan like Occitan, which students write far less.
_HEAD_START = 10
CLEAR_LEAD = 12


class Detector:
    def __init__(self) -> None:
        from py3langid.langid import MODEL_FILE, RAW_FLOOR, LanguageIdentifier

        self._no_sign = RAW_FLOOR
        self._identifier = LanguageIdentifier.from_model_file(MODEL_FILE)

    def knows(self, language: str) -> bool:
        return language in self._identifier.labels

    def odds(self, text: str) -> dict[str, float]:
        """How far each language is behind the likeliest, in log odds. Empty for a text that gives no sign."""
        prose = " ".join(_NOT_PROSE.sub(" ", text[:_MOST_READ]).split())
        ranking = self._identifier.rank(prose)
        if not regex.search(r"\p{L}{2}", prose) or ranking[0][1] <= self._no_sign:
            return {}
        scores = {code: score + _HEAD_START * (code in LANGUAGES) for code, score in ranking}
        best = max(scores.values())
        return {code: best - score for code, score in scores.items()}

    def likely(self, text: str) -> set[str]:
        """The languages that it could be in."""
        return {code for code, behind in self.odds(text).items() if behind < CLEAR_LEAD}

    def clear(self, text: str) -> str | None:
        """The language, where no other comes close."""
        close = self.likely(text)
        return close.pop() if len(close) == 1 else None
