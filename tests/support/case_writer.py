"""A scripted model for `lamb-eval generate`. It makes its cases of the passages' own words."""

import json
import random
import re

_PASSAGE = re.compile(r"<reference_passage>\n(.*?)\n</reference_passage>", re.DOTALL)
_TASK = re.compile(r"^Task (\d+): (\w+), passage (\d+)(?: and (\d+))?$", re.MULTILINE)
CATALAN = {
    "message": "No ho entenc gaire, m'ho pots explicar una altra vegada, si us plau?",
    "answer": "És clar que sí, ara t'ho explico amb un exemple més senzill.",
    "misconception": "Jo crec que això sempre és a l'inrevés del que dius.",
    "solution": ["quaranta-dos"],
}


def passages_in(text):
    return _PASSAGE.findall(text)


def cases_in(text):
    block = text.partition("<student_cases>\n")[2].partition("\n</student_cases>")[0]
    return [json.loads(line.partition(". ")[2]) for line in block.splitlines()]


def reply(name, text):
    """To the prompt `text`, whose reply's schema is called `name`."""
    if name == "Drafts":
        return {"cases": [_draft(passages_in(text), *task) for task in _TASK.findall(text)]}
    if name == "Translations":
        return {"translations": [{key: CATALAN[key] for key in case} for case in cases_in(text)]}
    verdict = "keep" if name == "Reviews" else "not_covered"
    return {"reviews": [{"reason": "I worked it out, and it agrees.", "verdict": verdict} for _ in cases_in(text)]}


def _draft(passages, number, kind, *places):
    texts = [passages[int(place) - 1] for place in places if place]
    chance = random.Random(f"{number}{kind}{texts}")
    lines = [[line for line in text.splitlines() if not line.startswith("[")] for text in texts]
    quotes = [max(own, key=len)[:300] for own in lines]
    words = re.findall(r"[^\W\d_]+", quotes[0]) or ["this"]
    return {
        "task": int(number),
        "kind": kind,
        "topic": " ".join(words[:3]),
        "quotes": quotes,
        "message": f"{' '.join(chance.sample(words, min(12, len(words))))} {chance.getrandbits(96)}?",
        "answer": quotes[0],
        "misconception": quotes[0],
        "solution": ["forty-two"],
        "keywords": words[:3],
    }
