"""What a report says of a run against its baseline."""

import pytest

from pytest_lamb_eval.models.run import Identity
from pytest_lamb_eval.reports.formats import REPORTS
from tests.support.reported import METRIC


@pytest.fixture(params=["html", "markdown", "text"])
def said(request):
    return lambda run: " ".join(b"".join(REPORTS[request.param].render(run, {})).decode().replace("\\", "").split())


def test_cases_that_the_baseline_never_had_are_no_new_failures_but_count_at_the_gate(build, said):
    before, after = build(), build(baseline="latest", max_new_failures=0)
    for number in range(7):
        after.add(f"c{number}", float(number < 4))
        if number < 4:
            before.add(f"c{number}", 1.0)
    run = after.finish(before.finish())
    assert "0 new failures, 0 fixed. No metric changed clearly. 3 results failed where the earlier run" in said(run)
    (gate,) = (gate for gate in run.gates if gate.name == "max-new-failures")
    assert (gate.verdict, "That counts 3 with no score in that run" in gate.reason) == ("failed", True)


def test_a_fall_with_no_new_failure_names_its_cases_and_keeps_to_the_scale(build, said):
    before, after = build(), build()
    for case_id, scores in {"sank": [0.0], "steady": [1.0], "slipped": [0.1, 0.1, 0.1]}.items():
        for repeat, score in enumerate(scores):
            before.add(case_id, 1.0, repeat=repeat, informational=True)
            after.add(case_id, score, repeat=repeat, informational=True)
    run = after.finish(before.finish())
    assert run.comparison.metrics[METRIC].interval == (-1, pytest.approx(0.735, abs=0.001))
    assert run.comparison.metrics[METRIC].whole_runs == (1, run.metrics[METRIC].mean) == (1, 0.26)
    assert all(words in said(run) for words in ("fell in: sank, slipped.", "each run", "-0.633"))
    assert ">0.37<" not in said(run)
    assert " 0.37 " not in said(run)


def test_what_differs_between_the_tutors_is_said(build, said):
    def run(prompt, baseline=None, **details):
        builder = build().add("a", 1.0)
        next(iter(builder.responses.values())).system_prompt = prompt
        return builder.finish(baseline, target=Identity(name="tutor", details=details))

    before = run("Be brief.", assistant_name="algebra", model="small", top_k=3, knowledge_bases=["1"])
    after = run("Be kind.", before, assistant_name="algebra", model="large", top_k=5, knowledge_bases=["1", "4"])
    changed = ("Model: from small to large.", "Top-k: from 3 to 5.", "from 1 to 1, 4.", "Prompt: changed.")
    assert all(words in said(after) for words in changed)
    assert "Assistant: from" not in said(after)
