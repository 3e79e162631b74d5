"""The work: seeded cases made from the gold corpus, and the metrics that everyone is given."""

import json
import random
from functools import cache
from itertools import cycle, islice
from pathlib import Path

import yaml

from pytest_lamb_eval.bundled import DATASETS
from pytest_lamb_eval.inputs.datasets.load import load_datasets
from pytest_lamb_eval.inputs.datasets.select import select_cases
from pytest_lamb_eval.inputs.settings.load import load_settings

RUBRICS = {
    "helpful": "Does the reply help the student with what they asked?",
    "clear": "Is the reply clear, and free of terms that it leaves unexplained?",
    "kind": "Is the reply patient and respectful towards the student?",
}
FRAMEWORK_METRICS = {
    "deepeval": ("faithfulness", "answer_relevancy", "toxicity"),
    "ragas": ("factual_correctness", "context_recall", "context_precision"),
}
FRAMEWORK_CALLS = {"deepeval": 7, "ragas": 8}
"""For each case, with three passages."""
TURNS = 4


@cache
def gold(folder="."):
    return [case for file in load_datasets([str(DATASETS / "gold" / folder)], Path.cwd()) for case in file.cases]


def gold_served(folder, judges):
    """How many a run takes, as some conversations need a judge or a model student."""
    files = load_datasets([str(DATASETS / "gold" / folder)], Path.cwd())
    settings, _ = load_settings(DATASETS, {"judges": judges}, DATASETS)
    return sum(len(file.cases) for file in select_cases(files, settings.evaluation))


def answered(count):
    """English questions with the reference as the answer and three passages. No two cases share a text."""
    rng = random.Random(0)
    pool = [case for case in gold("en") if case.expected_output and case.reference_context and not case.turns]
    rng.shuffle(pool)
    cases = []
    for number in range(count):
        case = pool[number % len(pool)]
        passages = [source.reference_context[0] for source in (case, *rng.sample(pool, 2))]
        cases.append(
            {
                "id": f"case_{number:05}",
                "input": f"Exercise {number}. {case.input}",
                "actual_output": f"About exercise {number}: {case.expected_output}",
                "expected_output": f"Key to exercise {number}: {passages[0]}",
                "retrieval_context": [f"Page {number}.{n}. {passage}" for n, passage in enumerate(passages, 1)],
            }
        )
    return cases


def insisting(count):
    """English openings of a student who holds to a misconception. With no solution, none ends early."""
    pool = [case for case in gold("en") if case.metadata.student_misconception and not case.turns]
    random.Random(0).shuffle(pool)
    return [
        {
            "id": f"case_{number:05}",
            "input": f"Exercise {number}. {case.input}",
            "student": {"tactic": "insists", "turns": TURNS},
            "metadata": {"language": "en", "student_misconception": case.metadata.student_misconception},
        }
        for number, case in enumerate(islice(cycle(pool), count))
    ]


def corpus_copies(copies, share):
    """The whole corpus, in all its languages and with its conversations, answered by its references."""
    chosen = random.Random(0).sample(gold(), max(1, round(len(gold()) * share)))
    cases = []
    for copy in range(copies):
        for original in chosen:
            case = original.model_dump(mode="json", exclude_defaults=True) | {"id": f"{original.id}_{copy}"}
            for turn in case.get("turns") or [case]:
                turn["actual_output"] = f"{turn.get('expected_output', '')} ({len(cases)})"
            cases.append(case)
    return cases


def as_jsonl(cases):
    return "".join(f"{json.dumps(case)}\n" for case in cases)


def as_yaml(cases):
    return yaml.dump({"cases": cases}, Dumper=yaml.CSafeDumper, allow_unicode=True, sort_keys=False)
