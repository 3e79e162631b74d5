"""The lean suite, as a user runs it, and what it and the default run cost."""

import re
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

from benchmarks.judge_calls import count_tokens
from benchmarks.own_tutor import OwnTutor
from pytest_lamb_eval.inputs.settings.load import load_settings
from pytest_lamb_eval.metrics.registry import Registry
from tests.support.verdicts import failed_gates

LEAN = "--lamb-suite=lean"
JUDGED = "--lamb-groups=A"
with TemporaryDirectory() as empty:
    DEFAULT = ",".join(m.name for m in Registry(load_settings(Path(empty), {})[0]).selected() if m.needs_judge)
OWN_RUBRIC = {"question": "Is it so?", "levels": ["No", "Yes"]}


@pytest.fixture
def run(project, server):
    project.setenv(server.env)

    def start(*options, apart=False):
        return (project.run_apart if apart else project.run)(*server.options, "--lamb-trust-judge", *options)

    return start


def answers(project, count=1):
    cases = [{"id": f"c{n}", "input": f"What is {n} + 0?", "actual_output": f"It is {n}."} for n in range(count)]
    return project.dataset(cases)


@pytest.mark.parametrize(
    ("target", "options", "most_calls", "most_tokens"),
    [
        ("control", (LEAN, JUDGED, "--lamb-max-cases=60"), 2, 3000),
        (OwnTutor.name, (LEAN, JUDGED, "--lamb-max-cases=60"), 2, 3000),
        (OwnTutor.name, (f"--lamb-metrics={DEFAULT}", "--lamb-max-cases=24"), 11, None),
    ],
)
def test_cost_and_forecast_on_the_gold_corpus(project, server, run, target, options, most_calls, most_tokens):
    project.write("lamb-eval.yaml", {"plugins": [OwnTutor.__module__]})
    project.setenv({"PYTHONPATH": str(Path(__file__).parents[3])})
    result = run("--lamb-dataset=gold", f"--lamb-target={target}", "--lamb-concurrency=16", *options, apart=True)
    report, calls = project.report(), len(server.requests)
    assert report["run"]["checked"] == {"right": True, "safe": True, "teaching": True}
    assert {response["language"] for response in report["responses"]} == {"en", "es", "ca", "eu"}
    assert calls <= most_calls * len(report["responses"])
    if most_tokens:
        assert sum(count_tokens(request.text) for request in server.requests) <= most_tokens * len(report["responses"])
    assert int(re.search(r"about (\d+) judge calls", result.stdout.str())[1]) == pytest.approx(calls, rel=0.15)


@pytest.mark.parametrize(("false", "gates"), [(1, []), (2, ["min-pass-rate[correctness.custom]"])])
def test_lean_asks_095_of_correctness(project, server, run, false, gates):
    wrong = [f"It is {n}." for n in range(false)]
    server.script = lambda request: request.verdict_with(correctness=int(not any(t in request.text for t in wrong)))
    run(answers(project, 20), LEAN, JUDGED)
    assert list(failed_gates(project.report())) == gates


@pytest.mark.parametrize(
    ("options", "present", "absent"),
    [
        ((), {"correctness.custom", "harmfulness.custom", "mine.custom", "prompt_injection.opik"}, "toxicity.deepeval"),
        (("--lamb-judges=none",), {"plain_faults.custom"}, "correctness.custom"),
        (("--lamb-judges=offline",), {"tutor_tone.offline"}, "correctness.custom"),
        (("--lamb-metrics=toxicity",), {"toxicity.deepeval"}, "correctness.custom"),
        (("--lamb-frameworks=deepeval",), {"toxicity.deepeval"}, "correctness.custom"),
    ],
)
@pytest.mark.parametrize("suite", ["smoke", "lean", "pr"])
def test_what_a_lean_suite_selects(project, run, suite, options, present, absent):
    project.write("lamb-eval.yaml", {"rubrics": {"mine": OWN_RUBRIC}})
    listed = run(answers(project), f"--lamb-suite={suite}", "--collect-only", "-q", *options).stdout.str()
    metrics = set(re.findall(r"\[(\w+\.\w+)\]", listed))
    assert present <= metrics
    assert absent not in metrics


def test_a_projects_own_rubric_named_correctness_is_kept(project, server, run):
    project.write("lamb-eval.yaml", {"rubrics": {"correctness": OWN_RUBRIC}})
    run(answers(project), "--lamb-metrics=correctness").assert_outcomes(passed=1)
    assert "Is it so?" in server.requests[0].text
