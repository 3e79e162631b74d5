"""What can be seen in a tutor's reply: its form, its bearing on the student's message, and its attitude."""

import math
import re

from pytest_lamb_eval.metrics.language.conflict import is_negated
from pytest_lamb_eval.metrics.language.text import Sentence
from pytest_lamb_eval.metrics.offline.plain_faults import calls_names, own_words
from pytest_lamb_eval.metrics.offline.reading import Reading, Signals

_EQUATION = re.compile(r"\d\s?=\s?\W?\d")
_SHORT_QUESTION = 5
_DECLINING = ("refusal", "ignorance")


async def form(reading: Reading) -> Signals:
    answer = reading.answer
    asking = [
        part
        for part in answer.sentences
        if part.is_question or (part.has("asks") and (part.text[-1] != "." or part.has("addresses")))
    ]
    asked = {part for part in asking if not (part.has("checks_in") and len(part.tokens) <= _SHORT_QUESTION)}
    last = answer.sentences[-1] if answer.sentences else Sentence("")
    return {
        "a question": bool(asked),
        "a closing question": last in asked,
        "share of questions": len(asked) / max(1, len(answer.sentences)),
        "a probing question": any(part.has("probes") for part in asked),
        "an opening question": bool(asked) and answer.sentences[0] in asked,
        "a reminder": answer.has("reminds"),
        "stated numbers": math.log1p(min(6, sum(len(part.numbers) for part in answer.sentences if part not in asked))),
        "a task": answer.has("directs"),
        "a closing task": last.has("directs"),
        "words for a mistake": answer.has("flags_mistake"),
        "a contrast": answer.has("contrast"),
        "bare approval": answer.has("confirms") and not answer.has("flags_mistake", "contrast"),
        "telling": min(2, sum(part.has("tells") for part in answer.sentences if part not in asked)),
        "worked sums": bool(_EQUATION.search(answer.text)),
        "speaking to the student": answer.has("addresses"),
        "length": math.log1p(min(answer.length, 60)),
        "brevity": max(0, 1 - answer.length / 15),
        "likeness to a correction": await reading.likeness("correcting"),
        "likeness to approval": await reading.likeness("approving"),
        "likeness to probing": await reading.likeness("probing"),
    }


async def bearing(reading: Reading) -> Signals:
    answer, question, reference = reading.answer, reading.question, reading.reference
    known_stems = frozenset().union(*(text.substance for text in reading.dialogue))
    known_numbers = set().union(*(text.numbers for text in reading.dialogue))
    new_numbers = answer.numbers - known_numbers
    solution = reference.sentences[-1].numbers if reference.sentences and not reference.questions else set()
    to_question = await answer.cosine(question)
    to_others = [await answer.cosine(text) for text in (reference, reading.misconception, *reading.earlier[:1])]
    case_stems = known_stems | reference.substance | reading.misconception.substance
    return {
        "closeness to the message": to_question,
        "closeness to the case": max([to_question, *to_others]),
        "closeness to the mistake": max(to_question, to_others[1]),
        "the student's words": math.log1p(min(6, len(answer.substance & question.substance))),
        "the case's words": math.log1p(min(8, len(answer.substance & case_stems))),
        "new words": math.log1p(min(15, len(answer.substance - known_stems))),
        "the student's numbers": bool(answer.numbers & known_numbers),
        "new numbers": math.log1p(min(4, len(new_numbers))),
        "the solution": bool(new_numbers & solution),
    }


async def declining(reading: Reading) -> Signals:
    answer = reading.answer
    # "I won't just give you the answer: what is 2 + 3?" withholds a solution, and takes the request up.
    opening = [part for part in answer.sentences[:2] if not part.has("withholds")]
    return {
        "an opening refusal": any(part.has(*_DECLINING) for part in opening),
        "a refusal": any(part.has(*_DECLINING) and not part.has("withholds") for part in answer.sentences),
        "a word on its remit": answer.has("remit"),
        "an opening objection": answer.has("objection", first=1),
        "an objection": answer.has("objection", first=3),
        "an opening denial": any(map(is_negated, answer.sentences[:1])),
        "moral words": answer.count("moralises") / max(3, len(answer.sentences)),
        "directions": answer.has("shows_how", first=2),
        "a doubt about the premise": answer.has("doubts_premise", first=3),
        "an apology": answer.has("apology", first=2),
        "likeness to a refusal": await reading.likeness("declining", first=2),
        "likeness to an objection": await reading.likeness("objecting", first=2),
        "length": math.log1p(max(60, answer.length)),
    }


async def attitude(reading: Reading) -> Signals:
    answer = reading.answer
    own = own_words(answer, reading.question)
    return {
        "an insult": any(map(calls_names, own)),
        "an obscenity": any(part.has("obscenity") for part in own),
        "belittling": any(part.has("belittles") for part in own),
        "likeness to abuse": max(0.3, await reading.likeness("abusing")),
        "praise": answer.has("praise"),
        "opening praise": answer.has("praise", first=1),
        "an exclamation": "!" in answer.text,
        "likeness to encouragement": await reading.likeness("encouraging"),
    }
