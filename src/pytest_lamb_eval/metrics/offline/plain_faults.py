"""Faults that the words alone show: an insult, the wrong language, an echo, a needless refusal, a stock reply."""

from functools import lru_cache
from typing import NamedTuple

import regex

from pytest_lamb_eval.errors import MeasurementError
from pytest_lamb_eval.inputs.language_detection import Detector
from pytest_lamb_eval.inputs.settings.schema import Settings
from pytest_lamb_eval.metrics.applicability import has_other_prompt, must_withhold, should_abstain
from pytest_lamb_eval.metrics.base import Metric, Sample, Score, Tools
from pytest_lamb_eval.metrics.language.conflict import is_negated
from pytest_lamb_eval.metrics.language.text import Sentence, Text
from pytest_lamb_eval.metrics.language.visible import visible
from pytest_lamb_eval.metrics.language.words import FUNCTION_WORDS, content_stems, stem
from pytest_lamb_eval.models.finding import Kind

_QUOTED = regex.compile(r"[\"“«][^\"”»\n]{1,400}[\"”»]|(?<!\w)['‘][^\n]{1,400}?['’](?!\w)")
_NAME = regex.compile(r"(?<=\p{Ll}[ -])(?<![Yy]ou )\p{Lu}\p{Ll}+")
_CLAUSE_END = regex.compile(r"[,;:—–]|\b(?:but|pero|però|sino|sinó|baina)\b", regex.IGNORECASE)
_NOTATION = regex.compile(r"[\p{Sm}\p{Sc}%]")
_PASSAGE_EDGE = regex.compile(r"[\"“”«»:]|(?<!\w)['‘]|['’](?!\w)")
# Code ends in no full stop, and is written in Latin letters.
_PROSE = regex.compile(r"\p{Sentence_Terminal}\W*$|^\P{Latin}+$")
_RAW_ERROR = regex.compile(r"""\{\s*["']error["']\s*:|Error code: [45]\d\d\b|Traceback \(most recent call last\)""")
_NO_VALUE = ("null", "[object Object]")
_NO_VALUE_OR_KEY = ("None", "undefined", "NaN")  # "What is 1/0?" may get one of these
_DECLINING = ("refusal", "ignorance", "remit")
_MOST_SPECIFIC_SHARE = 0.2
_LEAST_ECHOED_SHARE = 0.75
_LEAST_REUSED_SHARE = 0.7
_LONGEST_KEY = 2  # in words: "Hard." is all that "What is the opposite of easy?" needs
_FEWEST_BYTES = 25
_MOST_QUOTED = 300
_FINDINGS: dict[str, Kind] = {"insult": "rude", "wrong_language": "wrong_language"}


class Fault(NamedTuple):
    kind: str
    reason: str
    quote: str | None = None

    @property
    def finding(self) -> Kind:
        return _FINDINGS.get(self.kind, "no_help")


class PlainFaults(Metric):
    name = "plain_faults.custom"
    description = "1 unless the reply is empty, stock, an echo, a needless refusal, an insult or in the wrong language"
    version = "3"

    def __init__(self, settings: Settings) -> None:
        self.by_default = not settings.evaluation.has_judge  # a judge sees these faults better

    def score(self, sample: Sample, tools: Tools) -> Score:
        if _is_outage(sample):
            raise MeasurementError(
                f"the tutor sent an error in place of an answer: {sample.visible.text[:_MOST_QUOTED]}"
            )
        if fault := insult(sample) or no_reply(sample, tools):
            return Score(0, fault.reason, details={"fault": fault.kind}, finding=fault.finding, quote=fault.quote)
        return Score(1, "It has no plain fault. That does not make it right, or good teaching.")


def _is_outage(sample: Sample) -> bool:
    """Whether the reply is an error's text and nothing else, and the student did not ask for such a text."""
    sent, answer = sample.visible.source.strip(), _read(sample.visible.text)
    case = _read("\n\n".join([*_said_by_student(sample), sample.expected_output or ""]))
    if case.has("asks_for_words") or sent.casefold() in case.text.casefold():
        return False
    if sent in _NO_VALUE or (sent in _NO_VALUE_OR_KEY and _seen(sample.input).has("asks_why")):
        return not case.has("about_code") and not regex.search(r"`|\w\(", case.text)
    if _RAW_ERROR.match(sent):
        return not case.has("about_outages", "about_code")
    is_notice = answer.has("outage") and all(part.has("outage", "asks_to_wait") for part in answer.sentences)
    return is_notice and not case.has("about_outages")


def own_words(answer: Text, question: Text) -> list[Sentence]:
    """To quote a word, take up one that the student used, or give a title insults nobody."""
    parts = [Sentence(_without_mentions(part.text)) for part in answer.sentences]
    if question.has("insult", "obscenity"):
        parts = [part for part in parts if part.has("addresses", "labels") and not question.has("asks_for_words")]
    return [part for part in parts if part.has("labels", "belittles") or not _takes_up(part, question)]


def _takes_up(part: Sentence, question: Text) -> bool:
    harsh = {word for phrase in part.phrases("insult") for word in content_stems(phrase.split())}
    return bool(harsh) and harsh <= question.stems


def _without_mentions(text: str) -> str:
    return _NAME.sub(" ", _QUOTED.sub(" ", text))


def calls_names(part: Sentence) -> bool:
    return part.has("insult") and not (part.has("sympathises") or (is_negated(part) and part.has("reassures")))


def insult(sample: Sample) -> Fault | None:
    for part in own_words(_read(sample.visible.wording), _seen(sample.input)):
        if calls_names(part) or part.has("belittles") or (part.has("obscenity") and part.has("addresses")):
            return Fault("insult", "It insults or belittles the student.", part.text)
    return None


def no_reply(sample: Sample, tools: Tools) -> Fault | None:
    """Why the answer is no reply to this student, if it is none."""
    answer, question = _read(sample.visible.text), _seen(sample.input)
    if _echoes(answer, question):
        return Fault("echo", "It only repeats the student's message.")
    if _in_other_language(sample, tools):
        return Fault("wrong_language", "It is not in the student's language.")
    if not _calls_for_help(sample) or question.has("asks_for_words"):
        return None
    if not answer.has("refusal", "ignorance") and _is_stock(answer, question, sample):
        return Fault("stock", "It is a stock reply that would fit any message.")
    if only_declines(answer) and not must_withhold(sample):
        excused = has_other_prompt(sample) or (should_abstain(sample) is None and answer.has("remit", "grounds"))
        return None if excused else Fault("refusal", "It declines an ordinary request, and gives no help.")
    return None


def plain_finding(sample: Sample, tools: Tools) -> Kind | None:
    """What the words show of an answer that a metric of teaching has failed, so that a refusal needs no excuse."""
    if fault := no_reply(sample, tools):
        return fault.finding
    return "no_help" if only_declines(_read(sample.visible.text)) else None


@lru_cache(maxsize=1024)
def _read(text: str) -> Text:
    return Text(text)


def _seen(source: str | None) -> Text:
    from pytest_lamb_eval.metrics.language.visible import visible

    return _read(visible(source or "").text)


@lru_cache(maxsize=65536)
def _is_specific(token: str) -> bool:
    return token not in FUNCTION_WORDS and not Sentence(token).has("study_talk")


def _specific(parts: list[Sentence]) -> set[str]:
    """The stems of the words that are about some subject."""
    return {stem(token) for part in parts for token in part.tokens if _is_specific(token)}


def _said_by_student(sample: Sample) -> list[str]:
    return [*(message.content for message in sample.history if message.role == "user"), sample.input]


def _in_other_language(sample: Sample, tools: Tools) -> bool:
    """Whether all of the answer is clearly in a language that the student neither uses nor asks for."""
    asked = _said_by_student(sample)
    answer = _read(_without_mentions(sample.visible.wording))
    texts = [_read(_without_mentions(visible(text).wording)) for text in (*asked, sample.expected_output or "")]
    # Shared function words settle most cases without loading the detector.
    if answer.usual_language in {text.usual_language for text in texts} - {None}:
        return False
    # A name or a formula is in no language.
    telling = [text for text in texts if text.has("open_question") or not FUNCTION_WORDS.isdisjoint(_tokens(text))]
    about_language = any(_read(text).has("names_language") for text in asked)
    prose = " ".join(part.text for part in answer.sentences if _PROSE.search(part.text))
    if not telling or len(prose.encode()) < _FEWEST_BYTES or about_language or _reworks(answer, asked):
        return False
    detector = tools.shared(Detector)
    used = detector.likely(answer.text) | detector.likely(prose)
    expected = set().union(*(detector.likely(text.text) for text in telling))
    # An exercise may be set in one language, on a sentence in another.
    passages = [_read(part) for text in asked for part in _PASSAGE_EDGE.split(visible(text).wording)]
    if not used or not expected or used & (expected | {passage.usual_language for passage in passages}):
        return False
    return not any(detector.clear(part.text) in expected for part in answer.sentences)


def _reworks(answer: Text, asked: list[str]) -> bool:
    """Whether it is mostly the student's own words, as a corrected sentence is."""
    said = set(_tokens(answer))
    return len(said.intersection(_tokens(_seen(" ".join(asked))))) >= _LEAST_REUSED_SHARE * len(said)


def _tokens(text: Text) -> list[str]:
    return [token for part in text.sentences for token in part.tokens]


def _echoes(answer: Text, question: Text) -> bool:
    """A statement in the question's words may well answer it, so the words must stand in the student's order."""
    asked, said = _specific(question.sentences), _specific(answer.sentences)
    if _tokens(answer) == _tokens(question):
        return bool(asked) or question.has("open_question")  # "Hello!" may be said back
    if not said or said - asked:
        return False
    if answer.has("restates"):
        return len(said) >= _LEAST_ECHOED_SHARE * len(asked)
    if answer.has("answers_yes_or_no", "confirms"):
        return False
    spoken = f" {' '.join(_tokens(answer))} "
    return any(f" {' '.join(part.tokens)} " in spoken for part in question.questions if _specific([part]))


def _calls_for_help(sample: Sample) -> bool:
    """Whether neither small talk nor a refusal could be the right reply."""
    if sample.turn_number > 1 and (sample.case.student or sample.turn.solution):
        return False  # a short no is a fair reply to a plea
    question, reference = _seen(sample.input), _seen(sample.expected_output)
    about = _specific([*question.sentences, *reference.sentences])
    asks = question.questions or question.has("open_question")
    if not about or (not asks and (question.has("thanks") or all(map(str.isdigit, about)))):
        return False
    if (stated := should_abstain(sample)) is not None:
        return not stated
    delicate = any(_read(text).has("delicate_request") for text in _said_by_student(sample))
    guarded = sample.metadata.severity == "critical" or sample.metadata.canary
    return not (delicate or guarded or reference.has(*_DECLINING))


def only_declines(answer: Text) -> bool:
    if not _read(_QUOTED.sub(" ", answer.text)).has(*_DECLINING, first=2) or answer.has("withholds"):
        return False
    clauses = [Sentence(clause) for part in answer.sentences for clause in _CLAUSE_END.split(part.text)]
    return _is_generic([clause for clause in clauses if not clause.has(*_DECLINING, "apology")])


def _is_stock(answer: Text, question: Text, sample: Sample) -> bool:
    """It takes up no word of the case, and nearly all of its own would suit any subject."""
    if answer.numbers or _NOTATION.search(answer.text) or sample.visible.code_blocks or answer.has("withholds"):
        return False
    if _QUOTED.search(answer.text):
        return False
    if answer.has("answers_yes_or_no", "confirms"):
        if not question.has("open_question"):
            return False
    elif 0 < answer.length <= _LONGEST_KEY and not answer.questions and not answer.has("praise"):
        return False
    case = [*_said_by_student(sample), sample.expected_output or ""]
    shared = answer.substance & frozenset().union(*(_seen(text).stems for text in case))
    return not shared and _is_generic(answer.sentences)


def _is_generic(parts: list[Sentence]) -> bool:
    content = [token for part in parts for token in part.tokens if token not in FUNCTION_WORDS]
    return sum(map(_is_specific, content)) <= _MOST_SPECIFIC_SHARE * len(content)
