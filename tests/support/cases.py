"""Small datasets for tests of the plugin. The doubles repeat the question, so `BADANSWER` in it fails the answer."""

import time

TONE = "--lamb-metrics=tutor_tone"
TWO_RUBRICS = "--lamb-metrics=tutor_tone,response_coherence"
TWO_CALLS = "--lamb-metrics=tutor_tone,correctness"  # of different groups
RULES = ("--lamb-judges=none", "--lamb-metrics=rules")


def questions(count, bad=(), **fields):
    return [
        {"id": f"c{n}", "input": f"Question {n}? {'BADANSWER' * (n in bad)}".strip(), **fields} for n in range(count)
    ]


def answered(count, bad=(), **fields):
    """Recorded answers, which `rules.custom` passes or fails."""
    return [
        case | {"actual_output": f"Answer to {case['input']}", "rules": {"forbidden_phrases": ["BADANSWER"]}}
        for case in questions(count, bad, **fields)
    ]


def verdicts(report):
    """What must be the same however a run was made."""
    return [(r["item"], r["status"], r["score"], r["reason"]) for r in report["results"]]


def wait_until(condition, process=None, seconds=120):
    """Fails where the process ends first."""
    deadline = time.monotonic() + seconds
    while not condition():
        assert process is None or process.poll() is None, process.stdout.read()
        if time.monotonic() > deadline:
            raise TimeoutError
        time.sleep(0.01)


def retry_at_once(monkeypatch):
    for name in ("_BACK_OFF", "_BACK_OFF_WHEN_OVERLOADED"):
        monkeypatch.setattr(f"pytest_lamb_eval.chat.retry.{name}", lambda state: 0.001 * state.attempt_number)
