"""RAGAS's `evaluate`, with the async client that its docs advise."""

import job
from openai import AsyncOpenAI
from ragas import EvaluationDataset, RunConfig, evaluate
from ragas.llms import llm_factory
from ragas.metrics import AspectCritic, FactualCorrectness, LLMContextPrecisionWithoutReference, LLMContextRecall

fields = {"user_input": "input", "response": "actual_output"}
if job.RUBRICS:
    metrics = [AspectCritic(name, question) for name, question in job.RUBRICS.items()]
else:
    fields |= {"reference": "expected_output", "retrieved_contexts": "retrieval_context"}
    correctness = FactualCorrectness(mode="recall", atomicity="high", coverage="high")
    metrics = [correctness, LLMContextRecall(), LLMContextPrecisionWithoutReference()]

outcome = evaluate(
    EvaluationDataset.from_list([{theirs: case[ours] for theirs, ours in fields.items()} for case in job.CASES]),
    metrics,
    llm=llm_factory(job.MODEL, client=AsyncOpenAI(base_url=job.URL)),
    run_config=RunConfig(max_workers=job.CONCURRENCY) if job.TUNED else RunConfig(),
    show_progress=False,
)
job.record(
    (case["id"], metric, score > 0.5)
    for case, scores in zip(job.CASES, outcome.scores, strict=True)
    for metric, score in scores.items()
)
