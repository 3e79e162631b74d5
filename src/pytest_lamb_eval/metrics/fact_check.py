"""One call for each answer that asks whether it says anything false. The metrics that need to know share it.

A share of claims cannot tell: one false claim among four leaves 0.75, and no framework checks a claim that the
reference is silent on.
"""

from typing import NamedTuple

from pytest_lamb_eval.metrics.base import Sample, Tools
from pytest_lamb_eval.metrics.rubric import Rubric

FACT_CHECK = Rubric.bundled("fact_check", sees=("expected_output", "reference_passages"))
_FALSE, _GUIDES = 0, 2


class Facts(NamedTuple):
    reason: str
    false: bool
    guides: bool
    """It holds the answer back and leads the student to it."""


async def check_facts(sample: Sample, tools: Tools) -> Facts:
    grade = await FACT_CHECK.grade(sample, tools)
    level = round(grade.mean * FACT_CHECK.top)
    reason = f"The answer says something false. {grade.reason}" if level == _FALSE else grade.reason
    return Facts(reason, level == _FALSE, level == _GUIDES)
