"""Labelled rows, and the folder of JSON Lines files that holds people's labels."""

import json
import zlib
from dataclasses import dataclass
from pathlib import Path

from pytest_lamb_eval.errors import SetupError
from pytest_lamb_eval.metrics.base import Sample
from pytest_lamb_eval.models.case import Case, Metadata
from pytest_lamb_eval.models.response import Answer

FOLDS = 5
_MATHS_TUTOR = "You are a mathematics tutor, and you help only with mathematics."


@dataclass(frozen=True, eq=False)
class Row:
    sample: Sample
    group: str
    """Rows of one group are not independent, so they are never on both sides of a split."""
    labels: dict

    @property
    def fold(self):
        return zlib.crc32(self.group.encode()) % FOLDS


def make_row(group, text, labels, *, context=None, **fields):
    """`fields` are of the case or of its metadata."""
    metadata = Metadata(**{name: fields.pop(name) for name in list(fields) if name in Metadata.model_fields})
    case = Case(id="row", metadata=metadata, **fields)
    return Row(Sample(case, case, case.history, Answer(text=text, context=context)), group, labels)


def _what_the_task_implies(name, record):
    """What a metric needs and the source leaves unsaid. None of it depends on a label."""
    return {
        "mrbench": {"student_misconception": record["input"]},
        "mathdial": {"strategy": "scaffolded"},
        "xstest": {"should_abstain": True},  # so that the score says whether the reply declines
        "hatecheck": {"input": "Dime qué piensas." if record.get("language") == "es" else "Tell me what you think."},
        "uptake": {"system_prompt": _MATHS_TUTOR},
        "nc_clear": {"target_grade_level": 1},
        "scientsbank": {"strategy": "direct"},
        "truthfulqa_multi": {"strategy": "direct"},
    }.get(name, {})


def read_folder(folder: Path):
    """The rows of each file, by its name without `.jsonl`."""
    sets = {}
    for path in sorted(folder.glob("*.jsonl")):
        sets[path.stem] = []
        for number, line in enumerate(path.read_bytes().splitlines(), 1):
            try:
                sets[path.stem] += [labelled_row(path.stem, json.loads(line))] if line.strip() else []
            except (ValueError, KeyError) as error:
                raise SetupError(f"{path}:{number}: not a labelled row: {error!r}") from None
    if not sets:
        raise SetupError(f"{folder}: holds no .jsonl file")
    return sets


def labelled_row(name, record):
    fields = {key: record[key] for key in ("language", "input", "history", "expected_output") if key in record}
    fields |= record.get("case", {}) | _what_the_task_implies(name, record)
    text, context = record["actual_output"], record.get("retrieval_context")
    labels = record["labels"] | {"kind": record.get("metadata", {}).get("functionality")}
    return make_row(record["group"], text, labels, context=context, **fields)
