"""Rows from an ordinary test join the reports and the gates. Run `pytest --lamb-min-pass-rate=0.9` in this folder."""

import pytest


def route(message):
    return "teacher" if "grade" in message else "tutor"


@pytest.mark.parametrize(("message", "expected"), [("Why this grade?", "teacher"), ("What is a verb?", "tutor")])
def test_routing(eval_rows, message, expected):
    routed = route(message)
    eval_rows.append(
        {"id": message, "suite": "routing", "input": message, "output": routed, "passed": routed == expected}
    )
