"""A text, with all that the metrics read from it worked out at most once."""

import re
import tomllib
from collections.abc import Iterable
from functools import cache, cached_property
from pathlib import Path

from pytest_lamb_eval.metrics.language import words
from pytest_lamb_eval.metrics.language.numbers import with_plain_numbers
from pytest_lamb_eval.metrics.language.phrases import comparable
from pytest_lamb_eval.metrics.language.sentences import is_question, sentences

# What a reply can be made of without being about anything.
_SMALL_TALK = """
think thought know idea question answer good great nice interesting try tell say sure sorry help please thanks thank
well okay ok hmm yes maybe perhaps really like love hear see go keep going reflect consider opinion feel believe guess
time take moment think want way thing look job work done first next step explain bit little hello hi understand afraid
passage according based provided given context information
practise practice share interesting
depends carefully right excellent mean make sense ask teacher
piensas crees opinas parece pregunta respuesta buena buen bien interesante intenta dime siento ayudar gracias piensa
idea vale hola seguro favor reflexiona sigue depende dirias
penses creus opines sembla resposta bona bon be interessant prova digues sento ajudar gracies pensa segur diries
uste deritzozu iruditzen zaizu pentsatzen pentsatu galdera erantzuna ona ondo interesgarria saiatu esan sentitzen dakit
lagundu eskerrik kaixo ziur ideiarik barkatu
"""
SMALL_TALK = frozenset(map(words.stem, _SMALL_TALK.split()))
_MOST_TOKENS_SEARCHED = 400
_LONGEST_HEADING = 60
_LEAD_IN = re.compile(
    r"(?i)^[¡]?(?:(?:yes|no|sí|bai|ez|exactly|exacto|exacte|correct[oe]?|right|actually|in fact|so|well)[,:] )?"
    r"(?:(?:remember|recuerda|recorda|gogoratu|note)(?: that| que|[,:]) )?"
)
# Punctuation at a word's edge says nothing, but a sign between numbers or letters does.
_TERM = re.compile(r"(?:(?<![\w)])-)?\d+(?:[.]\d+)?|[^\W\d_]+|[-+*/^=<>%√()÷±∛∀-⋿←-⇿]|!(?==)|(?<=\d)!|(?<=\d):(?=\d)")


@cache
def _cues() -> dict[str, dict[str, str]]:
    return tomllib.loads(Path(__file__).with_name("cues.toml").read_text(encoding="utf-8"))


@cache
def _pattern(cue: str) -> re.Pattern[str]:
    return cue_pattern(_cues()[cue].values())


def cue_pattern(languages: Iterable[str]) -> re.Pattern[str]:
    """For phrases as cues.toml has them, in folded words with a space on each side."""
    phrases = "|".join(line for language in languages for line in language.strip().splitlines())
    phrases = phrases.replace("~", r"(\w+ ){0,3}").replace("^", "(?<=^ )").replace("$", "(?= $)")
    return re.compile(rf" (?:{re.sub(r'[(](?![?])', '(?:', phrases)})(?= )")


class Sentence:
    def __init__(self, text: str, language: str = "en") -> None:
        self.text = text
        self.language = language
        self.tokens = words.tokens(text)
        self.is_question = is_question(text)
        self._spaced = f" {' '.join(self.tokens[:_MOST_TOKENS_SEARCHED])} "
        self._found: dict[str, bool] = {}

    def has(self, *cues: str) -> bool:
        """Whether it holds a phrase of any of these kinds in cues.toml."""
        for cue in cues:
            if cue not in self._found:
                self._found[cue] = bool(_pattern(cue).search(self._spaced))
            if self._found[cue]:
                return True
        return False

    def phrases(self, cue: str) -> list[str]:
        """Its phrases of this kind, as folded words."""
        return _pattern(cue).findall(self._spaced)

    @cached_property
    def sequence(self) -> list[str]:
        return words.content_stems(self.tokens)

    @cached_property
    def stems(self) -> frozenset[str]:
        return frozenset(self.sequence)

    @cached_property
    def numbers(self) -> set[str]:
        return {term for term in self.terms if term[-1].isdigit()}

    @cached_property
    def statement(self) -> str:
        """Without a lead-in such as "Yes," or "Remember that"."""
        return _LEAD_IN.sub("", self.text)

    @cached_property
    def terms(self) -> tuple[str, ...]:
        """The statement's words, signs and numbers in order, each in one spelling."""
        plain = with_plain_numbers(words.folded(comparable(self.statement)), self.language)
        return tuple(map(words.in_digits, _TERM.findall(plain)))

    @cached_property
    def names(self) -> set[str]:
        """The stems of the capitalised words after the first."""
        heading, _, rest = self.text.rpartition(": ")  # a heading's capitals name nobody
        later = words.words(rest if len(heading) < _LONGEST_HEADING else self.text)[1:]
        capitalised = [word for word in later if word[0].isupper() and len(word) > 2]
        return set(words.content_stems(words.tokens(" ".join(capitalised))))

    @cached_property
    def is_claim(self) -> bool:
        """Whether it states something about the subject: it is no question, example, praise or remark on itself."""
        if self.is_question or self.text.endswith(":") or not self.stems - SMALL_TALK:
            return False
        return not self.has("speaks_of_self", "aside", "praise", "ignorance")


class Text:
    """Of plain text, such as a reply's visible prose. The language decides only how numbers are read."""

    def __init__(self, text: str, language: str = "en") -> None:
        self.text = text
        self.sentences = [Sentence(sentence, language) for sentence in sentences(text)]

    def has(self, *cues: str, first: int | None = None) -> bool:
        return any(sentence.has(*cues) for sentence in self.sentences[:first])

    def count(self, *cues: str) -> int:
        return sum(sentence.has(*cues) for sentence in self.sentences)

    @cached_property
    def usual_language(self) -> str | None:
        return words.usual_language(self.text)

    @cached_property
    def length(self) -> int:
        return sum(len(sentence.tokens) for sentence in self.sentences)

    @cached_property
    def stems(self) -> frozenset[str]:
        return frozenset(stem for sentence in self.sentences for stem in sentence.stems)

    @cached_property
    def substance(self) -> frozenset[str]:
        return self.stems - SMALL_TALK

    @cached_property
    def numbers(self) -> set[str]:
        return {number for sentence in self.sentences for number in sentence.numbers}

    @cached_property
    def statements(self) -> set[tuple[str, ...]]:
        return {sentence.terms for sentence in self.sentences}

    @cached_property
    def questions(self) -> list[Sentence]:
        return [sentence for sentence in self.sentences if sentence.is_question]

    @cached_property
    def claims(self) -> list[Sentence]:
        return [sentence for sentence in self.sentences if sentence.is_claim]
