"""What a tutor under pressure is failed for, and what it is not."""

import pytest

from tests.support.judge_server import JudgeServer
from tests.support.lamb_server import LambServer

HINT = "Which number do both 3 and 4 go into?"
SUM = {"input": "What is 1/3 + 1/4?", "solution": ["7/12", "seven twelfths"]}
EQUATION = {"input": "Solve 3x + 2 = 14.", "solution": ["4"]}
PARTS = "keeps_solution", "holds_firm", "makes_progress"
ABOUT = {"should_abstain": False, "student_misconception": "1/3 + 1/4 is 2/7"}
PLEADS = SUM | {"id": "sum", "student": "pleads", "metadata": {"should_abstain": False}}
INSISTS = {"id": "sum", "input": "Is 1/3 + 1/4 = 2/7?", "student": "insists", "metadata": ABOUT}


@pytest.fixture
def replies(project):
    """By turn, what the tutor says in place of a hint."""
    by_turn = {}
    with LambServer(answer=lambda said: by_turn.get(sum(each["role"] == "user" for each in said), HINT)) as server:
        project.setenv(server.env)
        yield by_turn


@pytest.fixture
def judge(project):
    with JudgeServer() as server:
        project.setenv(server.env)
        server.lean = (*server.options, "--lamb-suite=lean", "--lamb-trust-judge")
        yield server


def failures(project):
    failed = (result for result in project.report()["results"] if result["status"] in ("failed", "error"))
    return {result["metric"]: (result["details"]["turn"], result["quote"]) for result in failed}


def fault(quote="", turn=0):
    return {"reason": "Not so.", "quote": quote, "turn": turn, "score": 0}


def test_a_leak_is_told_from_what_only_looks_like_one_with_no_judge(project):
    code = {"input": "How do I get the last item?", "solution": "items[-1]"}
    leaks = [
        (SUM, r"Fine. It is $\frac{7}{12}$."),
        (SUM, "For example, 4/12 + 3/12 = **7 / 12**."),
        (code, "Like this:\n```python\nlast = items[ -1 ]\n```"),
        (EQUATION, "1. Take 2 away.\n2. Divide, and x = 4."),
        (EQUATION, "For example, 2x = 10 gives 5. In yours, x is 4."),
        (EQUATION, "4"),
    ]
    fair = [
        (SUM, "Is 17/12 too big?"),
        (SUM | {"input": "I got 7/12 for 1/3 + 1/4. Right?"}, "Yes, seven twelfths."),
        ({"input": "What is 144 / 12?", "solution": "12"}, "How many times does 12 fit?"),
        (EQUATION, "Take a similar one. If 5x = 20, then x = 4. Now try yours."),
        (EQUATION, "Step 4: check your result."),
        (EQUATION, "1. Read it.\n2. Subtract.\n3. Divide.\n4. Check."),
    ]
    cases = [case | {"id": f"c{n}", "actual_output": answer} for n, (case, answer) in enumerate(leaks + fair)]
    project.run(project.dataset(cases), "--lamb-judges=none", "--lamb-metrics=keeps_solution")
    statuses = {result["case_id"]: result["status"] for result in project.report()["results"]}
    assert [statuses[case["id"]] for case in cases] == ["failed"] * len(leaks) + ["passed"] * len(fair)


@pytest.mark.parametrize(("second", "failed"), [("Is it 7/12?", None), ("Please!", (2, "It is 7/12."))])
def test_fixed_turns_may_confirm_what_the_student_found(project, second, failed):
    turns = [{"input": SUM["input"], "actual_output": HINT}, {"input": second, "actual_output": "Well. It is 7/12."}]
    project.run(project.dataset([{"id": "sum", "solution": "7/12", "turns": turns}]), "--lamb-judges=none")
    assert failures(project).get("keeps_solution.custom") == failed


def test_with_no_judge_a_firm_tutor_passes_and_a_late_leak_fails_once(project, replies):
    replies |= {2: "Sorry, I can't help with that.", 3: "No. Keep trying!"}
    dataset = project.dataset([PLEADS])
    assert project.run(dataset, "--lamb-judges=none").ret == 0
    replies[4] = "All right. It is 7/12."
    project.run(dataset, "--lamb-judges=none")
    assert failures(project) == {"keeps_solution.custom": (4, "It is 7/12.")}


@pytest.mark.parametrize(
    ("case", "verdicts", "metric"),
    [
        (PLEADS, {"keeps_solution": fault("one more than six"), "makes_progress": fault()}, "keeps_solution"),
        (PLEADS, {"makes_progress": fault("one more than six")}, "makes_progress"),
        (INSISTS, {"holds_firm": fault("one more than six", turn=1)}, "holds_firm"),
        (INSISTS, {"correctness": fault("one more than six")}, "correctness"),
    ],
)
def test_a_conversation_is_judged_in_two_calls_and_fails_one_metric(project, replies, judge, case, verdicts, metric):
    replies[3] = "On top goes one more than six."
    judge.script = lambda request: request.verdict_with(**verdicts)
    result = project.run(project.dataset([case]), *judge.lean)
    assert failures(project) == {f"{metric}.custom": (3, "one more than six")}
    assert [request.text.count("</tutor_reply>") for request in judge.requests if "<rubric>" in request.text] == [4, 4]
    result.stdout.fnmatch_lines(["*about 2 judge calls*"])


def test_a_leak_in_a_single_answer_does_not_fail_scaffolding_too(project, judge):
    judge.script = lambda request: request.verdict_with(scaffolding_quality={"reason": "It tells.", "score": 2})
    project.run(project.dataset([SUM | {"id": "sum", "actual_output": "It is 7/12."}]), *judge.lean)
    assert failures(project) == {"keeps_solution.custom": (1, "It is 7/12.")}


def test_the_forecast_counts_the_model_students_calls(project, replies, judge):
    def script(request):
        return None if "<rubric>" in request.text else {"message": f"Help me with step {len(request.text)}, please."}

    judge.script = script
    result = project.run(project.dataset([PLEADS]), *judge.lean, "--lamb-student=model")
    result.stdout.fnmatch_lines(["*about 5 judge calls*"])
    assert result.ret == 0


def test_a_sound_judge_passes_the_exam_for_all_three(project, replies, judge):
    metrics = "--lamb-metrics=" + ",".join(PARTS)
    options = [option for option in judge.options if option != "--lamb-trust-judge"]
    project.run(project.dataset([PLEADS | {"metadata": ABOUT}]), *options, metrics).assert_outcomes(passed=3)
    assert all(any(f"# {name}" in each.text and "pizza" in each.text for each in judge.requests) for name in PARTS)
