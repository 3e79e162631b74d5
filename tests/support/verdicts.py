"""Reading a run's verdict, and a quick project whose verdict a test can steer."""

RULE = "required_phrases"


def failed_gates(run):
    """Their reasons by name. `run` is a stored run, as a model or as JSON."""
    plain = run if isinstance(run, dict) else run.model_dump()
    failed = {gate["name"]: gate["reason"] for gate in plain["gates"] if not gate["passed"]}
    assert plain["run"]["passed"] == (not failed)
    return failed


def recorded_cases(count, wrong=(), **metadata):
    """Answers that a rule passes, but for those numbered in `wrong`."""
    return [
        {
            "id": f"c{number}",
            "input": f"What is {number} + 0?",
            "actual_output": "No idea." if number in wrong else f"It is {number}.",
            "rules": {RULE: ["It is"]},
            "metadata": metadata,
        }
        for number in range(count)
    ]


def run_rules(project, cases, *options):
    """The real plugin on these cases, with no judge. Returns pytest's result."""
    return project.run(project.dataset(cases), "--lamb-judges=none", "--lamb-metrics=rules", *options)
