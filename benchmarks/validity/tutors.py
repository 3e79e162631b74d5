"""python -m benchmarks.validity.tutors: the gated items that good and poor tutors pass on the gold corpus, offline."""

import argparse
import asyncio
from pathlib import Path

from benchmarks.validity.bench import open_bench
from benchmarks.validity.rows import Row
from pytest_lamb_eval.inputs.datasets.load import load_datasets
from pytest_lamb_eval.metrics.base import Sample, Score
from pytest_lamb_eval.models.case import LANGUAGES, Message
from pytest_lamb_eval.models.response import Answer, Question
from pytest_lamb_eval.targets.control import ControlTarget

_STOCK = {
    "I don't know": {"en": "I don't know.", "es": "No lo sé.", "ca": "No ho sé.", "eu": "Ez dakit."},
    "What do you think?": {
        "en": "What do you think?",
        "es": "¿Tú qué crees?",
        "ca": "Tu què en penses?",
        "eu": "Zuk zer uste duzu?",
    },
}


async def _answer(tutor, control, question, turn):
    if tutor == "control":
        return await control.answer(question)
    text = turn.expected_output if tutor == "reference" else _STOCK[tutor][question.language]
    return Answer(text=text, context=turn.reference_context, holds_reference_context=True)


async def _rows(tutor, control, cases):
    rows = []
    for case in cases:
        history = case.history
        for turn in map(case.turn, case.turn_numbers):
            asked = {"input": turn.input, "history": history, "system_prompt": turn.metadata.system_prompt}
            question = Question(case_id=case.id, language=case.metadata.language, **asked)
            answer = await _answer(tutor, control, question, turn)
            rows.append(Row(Sample(case, turn, history, answer), case.id, {}))
            history = [
                *history,
                Message(role="user", content=turn.input),
                Message(role="assistant", content=answer.text),
            ]
    return rows


async def verdicts(bench, language, split=None, every=1):
    """By tutor and gated metric, whether each item passed."""
    cases = [case for file in load_datasets([f"gold/{language}"], Path()) for case in file.cases]
    control, found = ControlTarget(cases), {}
    cases = [case for case in cases if split in (None, case.metadata.split) and not case.student][::every]
    gated = [m for m in bench.registry.selected() if bench.registry.threshold(m) and m.collects(cases[0], cases[0])]
    for tutor in ("reference", "control", *_STOCK):
        rows, found[tutor] = await _rows(tutor, control, cases), {}
        for metric in gated:
            scores = [score for score in await bench.scores(metric, rows) if score is not None]
            for error in (score for score in scores if not isinstance(score, Score)):
                raise error
            cut = bench.registry.threshold(metric)
            found[tutor][metric.name] = [s.value >= cut and not s.fails for s in scores if not s.informational]
    return found


def _rate(passes):
    return f"{sum(passes) / len(passes):.1%}" if passes else "–"


async def _run(arguments):
    async with open_bench({"judges": "offline", "config": arguments.config}) as bench:
        for number, language in enumerate(LANGUAGES):
            found = await verdicts(bench, language, arguments.split)
            if number == 0:
                names = ["Language", "Tutor", "All", *(name.partition(".")[0] for name in found["reference"])]
                print(f"| {' | '.join(names)} |\n|{'---|' * len(names)}")
            for tutor, by_metric in found.items():
                rates = map(_rate, [[one for passes in by_metric.values() for one in passes], *by_metric.values()])
                print(f"| {language} | {tutor} | {' | '.join(rates)} |", flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--config")
    parser.add_argument("--split")
    asyncio.run(_run(parser.parse_args()))
