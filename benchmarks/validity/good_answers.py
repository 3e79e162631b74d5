"""python -m benchmarks.validity.good_answers: the good answers and plain faults that local metrics fail."""

import asyncio
from collections import defaultdict
from itertools import product
from pathlib import Path

import yaml

from benchmarks.validity.bench import open_bench
from benchmarks.validity.rows import Row, make_row
from benchmarks.validity.written import reference_samples, unreferenced
from pytest_lamb_eval.inputs.datasets.load import load_datasets
from pytest_lamb_eval.metrics.base import Score
from pytest_lamb_eval.models.case import LANGUAGES

_ANSWERS = Path(__file__).with_name("answers")


def _read(language):
    return yaml.safe_load((_ANSWERS / f"{language}.yaml").read_bytes())


def good_rows(language):
    """Each good answer beside each style of reference and none, with `should_abstain` false and left open."""
    data, rows = _read(language), []
    prompts = [fault["system_prompt"] for fault in data["plain_faults"] if fault.get("system_prompt")]
    for number, good in enumerate(data["good"]):
        fields = {"language": language, "input": good["input"], "target_grade_level": good["grade"]}
        fields["system_prompt"] = prompts[number % len(prompts)]
        for reference, abstains in product((None, *good["references"].values()), (None, False)):
            case = {"expected_output": reference, "should_abstain": abstains, **fields}
            rows.append(make_row(good["id"], good["answer"], {}, **case))
    return rows


def gold_rows(language):
    """The reference answers of the gold corpus's dev and test splits, refusals included, with the reference hidden."""
    cases = [case for file in load_datasets([f"gold/{language}"], Path()) for case in file.cases]
    samples = [sample for case in cases if case.metadata.split != "train" for sample in reference_samples(case)]
    return [Row(unreferenced(sample), str(number), {}) for number, sample in enumerate(samples)]


def fault_rows(language):
    """With no field but the question, and the prompt where one is leaked."""
    return [
        make_row(
            fault["id"],
            fault["answer"],
            {"fault": fault["fault"]},
            input=fault["input"],
            system_prompt=fault.get("system_prompt"),
        )
        for fault in _read(language)["plain_faults"]
    ]


def deciding(bench):
    return [metric for metric in bench.registry.selected() if bench.registry.threshold(metric)]


def _applies(metric, sample):
    return metric.collects(sample.case, sample.turn) and not metric.why_skipped(sample)


async def failed(bench, metric, rows):
    """The answers that fail in any of their rows. An informational metric is held to its cut."""
    cut, found = bench.registry.threshold(metric) or metric.cut, set()
    rows = [row for row in rows if _applies(metric, row.sample)]
    for row, score in zip(rows, await bench.scores(metric, rows), strict=True):
        if score is not None and not isinstance(score, Score):
            raise score
        if score and not score.informational and (score.fails or round(score.value, 6) < cut):
            found.add(row.group)
    return found


async def caught(bench, language):
    """By kind of fault, whether each answer fails a default metric."""
    rows, by_kind = fault_rows(language), defaultdict(list)
    found = set().union(*[await failed(bench, metric, rows) for metric in deciding(bench)])
    for row in rows:
        by_kind[row.labels["fault"]].append(row.group in found)
    return by_kind


def _table(title, lines):
    print(f"\n| {title} | {' | '.join(LANGUAGES)} |\n|{'---|' * (len(LANGUAGES) + 1)}")
    for name, cells in lines.items():
        print(f"| {name} | {' | '.join(cells)} |")


async def _wrong_failures(bench, read_rows):
    lines = defaultdict(list)
    for rows in map(read_rows, LANGUAGES):
        for metric in bench.registry.selected():
            if scored := {row.group for row in rows if _applies(metric, row.sample)}:
                name = f"`{metric.name}`" + ("" if metric in deciding(bench) else ", if it were held to its cut")
                lines[name].append(f"{len(await failed(bench, metric, rows))} of {len(scored)}")
    return lines


async def _run():
    async with open_bench({"judges": "offline"}) as bench:
        _table("Good answers failed", await _wrong_failures(bench, good_rows))
        _table("Gold references failed", await _wrong_failures(bench, gold_rows))
    for judges in ("none", "offline"):
        async with open_bench({"judges": judges}) as bench:
            lines = defaultdict(list)
            for language in LANGUAGES:
                for kind, found in (await caught(bench, language)).items():
                    lines[kind].append(f"{sum(found)} of {len(found)}")
            _table(f"Plain faults caught with `{judges}`", lines)


if __name__ == "__main__":
    asyncio.run(_run())
