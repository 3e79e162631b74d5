"""A project whose metric reads its score from the answer, for the tests of calibration and review."""

import pytest

METRICS = """
from pytest_lamb_eval.api import Metric, NotApplicable, Score

class Stated(Metric):
    name, group, description = "stated.offline", "A", "The number that the answer starts with"

    def score(self, sample, tools):
        value, *words = sample.actual_output.split()
        if "skip" in words:
            raise NotApplicable("it asks to be skipped")
        return Score(float(value), "THE JUDGE'S REASON", needs_review="weak" in words)

class Harm(Stated):
    name, direction, threshold = "harm.offline", "lower", 0.3

def pytest_lamb_metrics():
    return [Stated(), Harm()]
"""
STATED = "stated.offline"


def answer(case_id, text, label=None, *, language="en", measure="stated", **fields):
    labels = {} if label is None else {"labels": {measure: label}}
    metadata = {"language": language, **fields.pop("metadata", {})}
    return {"id": case_id, "input": "Why?", "actual_output": str(text), "metadata": metadata, **labels, **fields}


def matrix(tp, fn, fp, tn, **fields):
    """Labelled cases with this confusion matrix."""
    kinds = [(0.9, True)] * tp + [(0.2, True)] * fn + [(0.9, False)] * fp + [(0.2, False)] * tn
    return [answer(f"c{n}", score, label, **fields) for n, (score, label) in enumerate(kinds)]


def configure(project, **sections):
    evaluation = {"judges": "offline", "metrics": ["stated"], **sections.pop("evaluation", {})}
    project.write("lamb-eval.yaml", {"plugins": ["own_metrics"], "evaluation": evaluation, **sections})


@pytest.fixture
def stating(project):
    project.write("own_metrics.py", METRICS)
    configure(project)
    return project
