"""Inspect's `eval`, with a `model_graded_qa` scorer for each rubric."""

import inspect_ai
import job
from inspect_ai.dataset import Sample
from inspect_ai.model import ModelOutput
from inspect_ai.scorer import CORRECT, model_graded_qa
from inspect_ai.solver import solver

TEMPLATE = "Question: {question}\n\nSubmission: {answer}\n\nCriterion: RUBRIC\n\n{instructions}"


@solver
def recorded_answer():
    async def solve(state, generate):
        state.output = ModelOutput.from_content("recorded", state.metadata["recorded"])
        return state

    return solve


task = inspect_ai.Task(
    dataset=[Sample(case["input"], id=case["id"], metadata={"recorded": case["actual_output"]}) for case in job.CASES],
    solver=recorded_answer(),
    scorer=[model_graded_qa(TEMPLATE.replace("RUBRIC", question)) for question in job.RUBRICS.values()],
)
[log] = inspect_ai.eval(
    task,
    model=f"openai-api/openai/{job.MODEL}",
    model_base_url=job.URL,
    max_connections=job.CONCURRENCY,
    display="none",
    log_realtime=False,
    score_display=False,
)
# The reductions hold every score, and spare reading the samples back from the log.
job.record(
    (score.sample_id, reduction.scorer, score.value in (CORRECT, 1))
    for reduction in log.reductions
    for score in reduction.samples
)
