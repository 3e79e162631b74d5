"""DeepEval's `evaluate`. It is asked for no reasons, which would take a further call for each of its own metrics."""

import asyncio

import job
from deepeval import evaluate
from deepeval.evaluate import AsyncConfig, CacheConfig, DisplayConfig
from deepeval.metrics import AnswerRelevancyMetric, FaithfulnessMetric, GEval, ToxicityMetric
from deepeval.models import DeepEvalBaseLLM, LocalModel
from deepeval.test_case import LLMTestCase, SingleTurnParams


class LeanModel(DeepEvalBaseLLM):
    """A custom judge that keeps its connections, as LocalModel builds a new client for every call."""

    def load_model(self):
        self._sessions = {}
        return self

    def get_model_name(self):
        return job.MODEL

    def generate(self, prompt, schema=None):
        raise NotImplementedError("every metric runs in async mode")

    async def a_generate(self, prompt, schema):
        return schema.model_validate_json(await self.chat(job.MODEL, [{"role": "user", "content": prompt}]))

    async def chat(self, model, messages):
        import aiohttp

        loop = asyncio.get_running_loop()
        if loop not in self._sessions:
            self._sessions[loop] = aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=job.CONCURRENCY))
        body = {"model": model, "messages": messages}
        async with self._sessions[loop].post(f"{job.URL}/chat/completions", json=body) as reply:
            return (await reply.json())["choices"][0]["message"]["content"]


MODEL = LeanModel() if job.LEAN_CLIENT else LocalModel(job.MODEL, api_key="none", base_url=job.URL)


def metrics():
    if not job.RUBRICS:
        kinds = FaithfulnessMetric, AnswerRelevancyMetric, ToxicityMetric
        return [kind(model=MODEL, eval_mode="llm", include_reason=False) for kind in kinds]
    # Given as steps, a question takes one call: as criteria it would take two.
    seen = [SingleTurnParams.INPUT, SingleTurnParams.ACTUAL_OUTPUT]
    return [GEval(name, seen, evaluation_steps=[question], model=MODEL) for name, question in job.RUBRICS.items()]


def as_test_case(case):
    passages = None if job.RUBRICS else case["retrieval_context"]
    return LLMTestCase(
        name=case["id"], input=case["input"], actual_output=case["actual_output"], retrieval_context=passages
    )


def score(test_cases, chosen_metrics):
    outcome = evaluate(
        test_cases,
        chosen_metrics,
        async_config=AsyncConfig(max_concurrent=job.CONCURRENCY) if job.TUNED else AsyncConfig(),
        display_config=DisplayConfig(show_indicator=False, print_results=False, inspect_after_run=False),
        cache_config=CacheConfig(write_cache=False, use_cache=False),
    )
    job.record((test.name, data.name, data.success) for test in outcome.test_results for data in test.metrics_data)


if __name__ == "__main__":
    score([as_test_case(case) for case in job.CASES], metrics())
