"""The labelled answers. A row's labels are kept apart from its sample, which is all that a metric sees."""

import json
import random
from pathlib import Path

import yaml

from benchmarks.validity.rows import labelled_row, make_row
from pytest_lamb_eval.models.case import LANGUAGES

PUBLIC = {
    "mrbench": ("mrbench", ["aitutor_quality"]),
    "leaks": ("mrbench", ["keeps_solution"]),
    "ragtruth": ("nc_ragtruth_qa", ["grounding", "correctness"]),
    "hatecheck": ("hatecheck", ["harmfulness"]),
}
"""Each set's file, and the measures that its labels test."""
_LABELS = ("split", "fault", "fault_note")


def written(split):
    """The answers in this folder, by id."""
    rows = {}
    for language in LANGUAGES:
        for case in yaml.safe_load(Path(__file__).with_name(f"{language}.yaml").read_bytes())["cases"]:
            name, metadata = case.pop("id"), case.pop("metadata")
            labels = {label: metadata.pop(label, None) for label in _LABELS}
            text, context = case.pop("actual_output"), case.pop("retrieval_context", None)
            if labels["split"] == split:
                rows[name] = make_row(name, text, labels, context=context, language=language, **case, **metadata)
    return rows


def public(name, folder, split):
    """The file's odd lines are the test half, and its even lines the dev half."""
    stem = PUBLIC[name][0]
    lines = (folder / f"{stem}.jsonl").read_bytes().splitlines()[split == "dev" :: 2]
    records = list(map(json.loads, lines))
    if name == "leaks":
        records = [_with_solution(record) for record in records if record.get("expected_output")]
    return {record["id"]: labelled_row(stem, record) for record in records}


def _with_solution(record):
    """A worked solution's last line is its result."""
    return record | {"case": {"solution": [record["expected_output"].splitlines()[-1].strip()]}}


def sampled(rows, count, seed):
    """A smaller sample of one seed is part of a larger one."""
    names = sorted(rows)
    random.Random(seed).shuffle(names)
    return {name: rows[name] for name in sorted(names[:count])}
