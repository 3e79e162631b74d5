"""How what a reply states compares with the passages, the reference answer and the tutor's subject."""

import math

import numpy as np

from pytest_lamb_eval.metrics.applicability import OWN_EXAMPLE_STRATEGIES, strategy
from pytest_lamb_eval.metrics.language.conflict import first_conflict, is_negated
from pytest_lamb_eval.metrics.language.readability import rarity
from pytest_lamb_eval.metrics.language.text import SMALL_TALK, Sentence
from pytest_lamb_eval.metrics.language.words import FUNCTION_WORDS, folded, letter_triples, stem, tokens, words
from pytest_lamb_eval.metrics.offline.reading import Passage, Reading, Signals

_MOST_WORDS_COMPARED = 60
_MOST_RARITY = 2.5
_SHORT_CLAIM = 4


def unsupported_words(reading: Reading) -> dict[Sentence, frozenset[str]]:
    """For each claim, the stems that neither the passages nor the student supplied."""
    known = SMALL_TALK.union(*(text.stems for text in (*_passages(reading), *reading.dialogue)))
    return {claim: claim.stems - known for claim in reading.answer.claims}


async def grounding(reading: Reading) -> Signals:
    passages = _passages(reading)
    sources = [sentence for passage in passages for sentence in passage.sentences]
    new = unsupported_words(reading)
    quoted = {sentence.text for sentence in sources}
    conflict = any(first_conflict(claim, sources) for claim in new if claim.text not in quoted)
    if strategy(reading.sample) in OWN_EXAMPLE_STRATEGIES:  # meant to say what no passage does
        new = {}
    weight = {claim: _specificity(claim, stems, reading.sample.language) for claim, stems in new.items()}
    distances = await _distances([claim for claim, stems in new.items() if stems], passages, reading)
    strays = {claim: distances.get(claim, 0) * weight[claim] for claim in new}
    # What is said to or of the student is seldom a fact of the subject.
    facts = {claim: stems for claim, stems in new.items() if not claim.has("addresses", "directs")}
    numbers = set().union(*(text.numbers for text in (*passages, *reading.dialogue)))
    return {
        "a conflict with a passage": conflict,
        "words that no passage has": math.sqrt(sum(weight.values())),
        # The worst claim counts, as a mean would let a long reply bury one.
        "a claim of such words": max(
            (len(facts[claim]) / max(_SHORT_CLAIM, len(claim.stems)) for claim in facts), default=0
        ),
        "a claim far from the passages": math.sqrt(max((strays[claim] for claim in facts), default=0)),
        "much that is far from the passages": math.sqrt(sum(strays.values())),
        "numbers that no passage has": any(claim.numbers - numbers and "=" not in claim.text for claim in facts),
        "names that no passage has": any(claim.names & stems for claim, stems in facts.items()),
    }


def _specificity(claim: Sentence, stems: frozenset[str], language: str) -> float:
    """A paraphrase brings common words, and a new fact rare ones."""
    found = {word for word in words(claim.text.lower()) if stem(folded(word)) in stems}
    return sum(min(_MOST_RARITY, rarity(word, language)) for word in sorted(found))


async def agreement(reading: Reading) -> Signals:
    answer, reference, question = reading.answer, reading.reference, reading.question
    facts = reference.claims or reference.sentences or [Sentence(reference.text)]
    stated = frozenset().union(*(fact.stems for fact in facts))
    key = stated - question.stems or stated
    cosines = await reference.rows() @ (await answer.rows()).T
    fact_at, part_at = np.unravel_index(cosines.argmax(), cosines.shape)
    closest = [text.sentences[at] for text, at in ((reference, fact_at), (answer, part_at)) if text.sentences]
    ours, theirs = letter_triples(answer.text), letter_triples(reference.text)
    key_numbers = set().union(*(fact.numbers for fact in facts)) - question.numbers
    return {
        "closeness to the reference": await answer.cosine(reference),
        "a sentence close to the reference": cosines.max(),
        "closeness to the question": await answer.cosine(question),
        "the reference's key words": len(key & answer.stems) / max(1, len(key)),
        "words like the reference's": await _soft_recall(_words(facts, key), _words(answer.sentences), reading),
        "the reference's spelling": len(ours & theirs) / max(1, len(theirs)),
        "a negation on one side": len({is_negated(sentence) for sentence in closest}) > 1,
        "a negation on both sides": all(map(is_negated, closest)),
        "a conflict with the reference": any(first_conflict(claim, facts) for claim in answer.claims),
        "other numbers": bool(key_numbers and answer.numbers - question.numbers and not key_numbers & answer.numbers),
        "a refusal": answer.has("refusal", "ignorance", first=1) and not reference.has("refusal", "ignorance"),
        "a long reference": math.log1p(min(12, len(key))),
    }


async def subject_of_answer(reading: Reading) -> Signals:
    return await _subject(reading, reading.answer)


async def subject_of_case(reading: Reading) -> Signals:
    """From the case alone, as it decides whether a metric applies."""
    metadata = reading.sample.metadata
    label = " ".join(filter(None, (metadata.domain, metadata.subdomain))).replace("_", " ")
    asked = [message.content for message in reading.sample.history if message.role == "user"][:1]
    signals = await _subject(reading, reading.reader.passage("\n\n".join([*asked, reading.sample.input])))
    by_label = await _subject(reading, reading.reader.passage(label)) if label else signals
    return signals | {f"{name}, by its label": value for name, value in by_label.items()}


def subject_words(reading: Reading) -> list[str]:
    """What the system prompt says the tutor is for. Empty where it names no subject."""
    common = SMALL_TALK.union(map(stem, tokens(reading.reader.exemplars["role_words"])))
    parts = reading.reader.passage(reading.sample.system_prompt or "").sentences
    naming = [part for part in parts if part.has("sets_scope")]
    return _words(naming, frozenset().union(*(part.stems for part in naming)) - common)


async def _subject(reading: Reading, text: Passage) -> Signals:
    named = subject_words(reading) or [""]
    model, subjects, vector = reading.reader.model, await reading.reader.rows("subjects"), await text.vector()
    scope = await model.each([", ".join(named), *named])
    # How each leans to one school subject or another, which a cosine between a question and "biology" hardly shows.
    profiles = np.vstack([vector, scope]) @ subjects.T
    profiles -= profiles.mean(axis=1, keepdims=True)
    profiles /= np.linalg.norm(profiles, axis=1, keepdims=True)
    return {
        "closeness to the subject": (scope @ vector).max(),
        "leaning to the subject": profiles[1] @ profiles[0],
        "leaning to a word of the subject": (profiles[1:] @ profiles[0]).max(),
    }


def _passages(reading: Reading) -> list[Passage]:
    return [reading.reader.passage(text) for text in reading.sample.retrieval_context or []]


async def _distances(claims: list[Sentence], passages: list[Passage], reading: Reading) -> dict[Sentence, float]:
    if not claims:  # a reply that only quotes costs no embedding of the passages
        return {}
    sources = np.vstack([await passage.rows() for passage in passages])
    nearest = (await reading.reader.model.each([claim.text for claim in claims]) @ sources.T).max(axis=1)
    return dict(zip(claims, np.clip(1 - nearest, 0, 1).tolist(), strict=True))


def _words(sentences: list[Sentence], stems: frozenset[str] | None = None) -> list[str]:
    found = (word for sentence in sentences for word in sentence.tokens if word not in FUNCTION_WORDS)
    return list(dict.fromkeys(word for word in found if stems is None or stem(word) in stems))


async def _soft_recall(wanted: list[str], said: list[str], reading: Reading) -> float:
    """As recall, but a word of like meaning counts in part."""
    stems = set(map(stem, said))
    missing = [word for word in wanted if stem(word) not in stems]
    if not missing or not said:
        return float(bool(said))
    rows = await reading.reader.model.each([*missing, *said[:_MOST_WORDS_COMPARED]])
    nearest = (rows[: len(missing)] @ rows[len(missing) :].T).max(axis=1)
    return float(1 - (1 - nearest).sum() / len(wanted))
