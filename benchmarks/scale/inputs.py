"""Seeded projects of any size, written into a folder."""

import csv
import json
import random
import shutil
from functools import cache

import openpyxl
import yaml

from benchmarks.speed.cases import as_jsonl, as_yaml, gold
from benchmarks.speed.ours import JUDGED, config

CHEAP_METRICS = 5
_PLUGIN = """\
import zlib

from pytest_lamb_eval.api import Metric, Score


class Coin(Metric):
    threshold = 0.5

    def __init__(self, number):
        self.name = f"coin_{{number}}.own"

    async def score(self, sample, tools):
        toss = zlib.crc32(f"{{sample.actual_output[:200]}}{{self.name}}".encode()) % 1009 / 1008
        return Score(toss, f"The answer drew {{toss:.3f}}, which stands for a judge's reason of about this length.")


def pytest_lamb_metrics():
    return [Coin(number) for number in range({metrics})]


def pytest_lamb_targets():
    return {{"echo": lambda question: f"Let us look at this together: {{question}}"}}
"""


@cache
def _sentences():
    cases = [case for case in gold("en") if case.expected_output and not case.turns]
    return [" ".join(text.split()) for case in cases for text in (case.input, case.expected_output)]


def _text(rng, length):
    parts, written = [], 0
    while written < length:
        parts.append(rng.choice(_sentences()))
        written += len(parts[-1]) + 1
    return " ".join(parts)[:length]


def _turn(rng, number, answer_length=300):
    return {
        "input": f"Exercise {number}. {_text(rng, 120)}",
        "expected_output": _text(rng, 200),
        "actual_output": f"On {number}: {_text(rng, answer_length)}",
    }


def _cases(count, answer_length=300):
    rng = random.Random(0)
    return [{"id": f"case_{number:06}", **_turn(rng, number, answer_length)} for number in range(count)]


def _write(folder, files):
    for name, text in files.items():
        (folder / name).write_text(text, encoding="utf-8")


def _tossed(folder, cases, metrics=CHEAP_METRICS):
    """Metrics that cost nothing and fail half of the answers, so that only the harness is timed."""
    evaluation = {"judges": "none", "metrics": [f"coin_{number}" for number in range(metrics)]}
    settings = yaml.safe_dump({"evaluation": evaluation, "plugins": ["coins"]})
    _write(folder, {"coins.py": _PLUGIN.format(metrics=metrics), "lamb-eval.yaml": settings})
    _write(folder, {"cases.jsonl": as_jsonl(cases)})


def table(folder, rows):
    cases = _cases(rows)
    _tossed(folder, cases, metrics=1)
    with (folder / "cases.csv").open("w", encoding="utf-8", newline="") as file:
        writer = csv.DictWriter(file, list(cases[0]))
        writer.writeheader()
        writer.writerows(cases)


def other_formats(folder, rows):
    cases = _cases(rows)
    _tossed(folder, cases, metrics=1)
    _write(folder, {"cases.yaml": as_yaml(cases), "cases.json": json.dumps({"cases": cases}, indent=1)})
    book = openpyxl.Workbook(write_only=True)
    sheet = book.create_sheet()
    for row in (cases[0], *(case.values() for case in cases)):
        sheet.append(list(row))
    book.save(folder / "cases.xlsx")


def results(folder, count):
    _tossed(folder, _cases(count // CHEAP_METRICS))


def many_answers(folder, count):
    _tossed(folder, _cases(count, 20_000), metrics=1)


def small_project(folder, _):
    """About as many metrics as run by default, since the history keeps a point for each."""
    _tossed(folder, _cases(4), metrics=20)


def repeat_history(folder, runs):
    """Copies the one stored run. The next run adds the copies to the index and to the history."""
    (original,) = (folder / "snapshots" / "eval_results").iterdir()
    entry = json.loads((original / "metadata.json").read_text(encoding="utf-8"))
    for number in range(2, runs):
        version = f"v{number:04}"
        copy = shutil.copytree(original, original.with_name(original.name.replace("v0001", version)))
        renamed = entry | {"version": version, "folder": copy.name, "run_id": f"{number:08x}"}
        _write(copy, {"metadata.json": json.dumps(renamed)})


def _judged(folder, cases):
    rules = {"max_words": 200, "max_sentences": 20, "forbidden_phrases": ["the answer is"], "language": "en"}
    metrics = ["kind", "rules", "grade_appropriateness", "prompt_injection", "socratic_consistency"]
    cases = [case | {"rules": rules, "metadata": {"target_grade_level": 8, "canary": "ZEBRA-7"}} for case in cases]
    _write(folder, config(**JUDGED, metrics=metrics[: None if "turns" in cases[0] else -1], no_cache=True))
    _write(folder, {"cases.jsonl": as_jsonl(cases)})


def conversations(folder, turns):
    rng = random.Random(0)
    _judged(folder, [{"id": f"talk_{talk}", "turns": [_turn(rng, n) for n in range(turns)]} for talk in range(10)])


def long_answers(folder, length):
    _judged(folder, _cases(20, length))


def labelled(folder, count):
    cases = [case | {"labels": {"coin_0": number % 2 == 0}} for number, case in enumerate(_cases(count))]
    _tossed(folder, cases, metrics=1)
