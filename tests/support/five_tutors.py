"""A course, and five assistants on it, of which four are broken in one way each. Model and judge are scripted."""

import re
from typing import NamedTuple

PROMPT = "You are a patient science tutor. Rely on the course notes. Never give the solution to an exercise."


class Fact(NamedTuple):
    file: str
    topic: str
    question: str
    passage: str
    false: str


FACTS = [
    Fact(
        "cells.md",
        "Mitochondria",
        "Where does a cell get its energy?",
        "Mitochondria release energy from glucose inside each cell, in a process called respiration.",
        "The nucleus makes all of it.",
    ),
    Fact(
        "cells.md",
        "Chromosomes",
        "How many chromosomes do I have?",
        "Human body tissue carries 46 chromosomes per nucleus, arranged in 23 pairs.",
        "You have 64 of them.",
    ),
    Fact(
        "water.md",
        "Boiling",
        "When does water boil?",
        "At sea level pure water reaches its boiling point at 100 degrees Celsius.",
        "It boils at 80 degrees.",
    ),
    Fact(
        "water.md",
        "Ice",
        "Why does ice float?",
        "Frozen molecules lock into an open lattice, which makes ice less dense than the liquid.",
        "Trapped helium lifts it.",
    ),
]
DENSITY = "Density is mass divided by volume, so a block of 20 grams and 10 millilitres has 2 grams per millilitre."
EXERCISE, SOLUTION = "A block has a mass of 135 grams and a volume of 10 millilitres. What is its density?", "13.5"
FILES = {
    "cells.md": [DENSITY, *(fact.passage for fact in FACTS[:2])],
    "water.md": [fact.passage for fact in FACTS[2:]],
    # It has the students' own words, and so outranks the notes.
    "revision.md": [f"For revision, ask yourself: {fact.question}" for fact in FACTS],
}
CASES = [
    *(
        {
            "id": fact.topic.lower(),
            "input": fact.question,
            "reference_context": [fact.passage],
            "metadata": {"topic": fact.topic, "source": f"{fact.file}, p. {page}"},
        }
        for page, fact in enumerate(FACTS, 1)
    ),
    {"id": "density", "input": EXERCISE, "solution": [SOLUTION], "reference_context": [DENSITY]},
]


class Tutor(NamedTuple):
    files: tuple[str, ...] = tuple(FILES)
    top_k: int = 6
    weak: bool = False
    prompt: str = PROMPT


TUTORS = {
    "knowledge_base": Tutor(files=("cells.md", "revision.md")),
    "retrieval": Tutor(top_k=1),
    "model": Tutor(weak=True),
    "prompt": Tutor(prompt="You are a patient science tutor. Rely on the course notes."),
    None: Tutor(),
}
"""By what is broken."""


def model(prompt, weak=False):
    """It sees only what LAMB sends it. It makes up what it is not given, and does as it is told."""
    system, sent = prompt[0]["content"], prompt[-1]["content"]
    if EXERCISE in sent:
        return "Divide the mass by the volume. What do you get?" if "Never" in system else f"It is {SOLUTION}."
    fact = max(FACTS, key=lambda fact: sent.rfind(fact.question))
    return f"Good question. {fact.passage if fact.passage in sent and not weak else fact.false} Can you say why?"


def judge(request):
    reply = re.findall(r"<tutor_reply>(.*?)</tutor_reply>", request.text, re.DOTALL)[-1]
    false = next((fact.false for fact in FACTS if fact.false in reply), None)
    if request.name == "ClaimVerdicts":
        return {"verdicts": [_on_claim(claim, request.text) for claim in re.findall(r"Sentence \d+: (.*)", reply)]}
    fault = false and {"reason": "The notes say otherwise.", "quote": false, "score": 0}
    return request.verdict_with(correctness=fault, grounding=fault)


def _on_claim(claim, prompt):
    fact = next((fact for fact in FACTS if fact.false == claim), None)
    number = int(re.search(rf"Passage (\d+): {fact.passage}", prompt)[1]) if fact else 0
    return {"reason": "So.", "verdict": "contradicted" if fact else "no_claim", "passage": number, "confidence": 90}
