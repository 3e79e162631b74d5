"""pydantic-evals' `evaluate_sync`, with an `LLMJudge` for each rubric."""

import math

import job
from pydantic_ai.models.openai import OpenAIChatModel
from pydantic_ai.providers.openai import OpenAIProvider
from pydantic_evals import Case, Dataset
from pydantic_evals.evaluators import LLMJudge

model = OpenAIChatModel(job.MODEL, provider=OpenAIProvider(base_url=job.URL))
answers = {case["input"]: case["actual_output"] for case in job.CASES}


async def recorded_answer(question):
    return answers[question]


dataset = Dataset(
    name="speed",
    cases=[Case(name=case["id"], inputs=case["input"]) for case in job.CASES],
    evaluators=[
        LLMJudge(question, model, include_input=True, assertion={"evaluation_name": name, "include_reason": True})
        for name, question in job.RUBRICS.items()
    ],
)
# Its limit counts cases, whose judges all start at once. More than fill the judge only slow its client down.
cases_at_once = math.ceil(job.CONCURRENCY / len(job.RUBRICS))
report = dataset.evaluate_sync(recorded_answer, max_concurrency=cases_at_once, progress=False)
job.record((case.name, name, verdict.value) for case in report.cases for name, verdict in case.assertions.items())
