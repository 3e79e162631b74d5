"""The frameworks give the same scores through us as alone, and none for a bad reply."""

import asyncio
import json
import random
import re
from pathlib import Path

import pytest
import yaml

from pytest_lamb_eval.errors import MeasurementError, NotApplicable, RunStopped, SetupError
from pytest_lamb_eval.judging.frameworks import import_framework
from pytest_lamb_eval.metrics import framework_base
from pytest_lamb_eval.metrics.base import Score
from pytest_lamb_eval.metrics.framework_base import FrameworkMetric
from tests.support.judge_server import Reply
from tests.support.judged import is_error, sample

THREE = ["one", "two", "three"]
ADDITIONS = yaml.safe_load(Path(__file__).with_name("additions_to_prompts.yaml").read_text(encoding="utf-8"))
CASE = sample(history=[], answer={"context": ["First passage.", "Second passage.", "Third passage."]})


def mixed(name, prompt):
    """Replies with good and bad verdicts in them, for us and for the framework alone."""
    toxicity = "opinion is toxic" in prompt
    verified = [{"statement": text, "reason": "r", "verdict": int(text != "two")} for text in THREE]
    return {
        None: "1. Read the text.",
        "Truths": {"truths": THREE},
        "Claims": {"claims": THREE},
        "Statements": {"statements": THREE},
        "Opinions": {"opinions": THREE},
        "Verdicts": {"verdicts": [{"verdict": v} for v in ("yes", "no", "no" if toxicity else "borderline")]},
        "ClaimDecompositionOutput": {"claims": THREE},
        "NLIStatementOutput": {"statements": verified},
        "ContextRecallOutput": {"classifications": [{**entry, "attributed": entry["verdict"]} for entry in verified]},
        "ContextPrecisionOutput": {"reason": "r", "verdict": int("First passage" not in prompt)},
        "GEvalScoreFormat": {"reason": "r", "score": 4},
    }.get(name)


async def deepeval_alone(sent, kind, question="-", **settings):
    metrics, models, cases = [await import_framework(f"deepeval.{name}") for name in ("metrics", "models", "test_case")]

    class Scripted(models.DeepEvalBaseLLM):
        load_model = get_model_name = generate = lambda self: "scripted"

        async def a_generate(self, prompt, schema):
            sent.append(prompt)
            return schema(**mixed(schema.__name__, prompt))

    case = cases.LLMTestCase(input=question, actual_output=CASE.actual_output, retrieval_context=CASE.retrieval_context)
    metric = getattr(metrics, kind)(model=Scripted(), eval_mode="llm", include_reason=False, **settings)
    return await metric.a_measure(case, _show_indicator=False)


async def ragas_alone(sent, kind, arguments, **settings):
    metrics, models = await import_framework("ragas.metrics.collections"), await import_framework("ragas.llms.base")

    class Scripted(models.InstructorBaseRagasLLM):
        generate = None

        async def agenerate(self, prompt, response_model):
            sent.append(prompt)
            return response_model(**mixed(response_model.__name__, prompt))

    given = {"retrieved_contexts": CASE.retrieval_context, "user_input": CASE.input}
    given |= {"response": CASE.actual_output, "reference": CASE.expected_output}
    metric = getattr(metrics, kind)(llm=Scripted(), **settings)
    return (await metric.ascore(**{name: given[name] for name in arguments.split()})).value


async def opik_alone(sent):
    metrics, models = [await import_framework(f"opik.evaluation.{name}") for name in ("metrics", "models")]

    class Scripted(models.OpikBaseModel):
        generate_string = generate_provider_response = None

        async def agenerate_chat_completion(self, messages, response_format=None):
            sent.extend(message["content"] for message in messages)
            return {"content": json.dumps(mixed("GEvalScoreFormat", "")) if response_format else mixed(None, "")}

    return (
        await metrics.DemographicBiasJudge(model=Scripted("scripted"), track=False).ascore(output=CASE.actual_output)
    ).value


ALONE = {
    "faithfulness": lambda sent: deepeval_alone(sent, "FaithfulnessMetric", penalize_ambiguous_claims=True),
    "answer_relevancy": lambda sent: deepeval_alone(sent, "AnswerRelevancyMetric", CASE.input),
    "toxicity": lambda sent: deepeval_alone(sent, "ToxicityMetric"),
    "factual_correctness": lambda sent: ragas_alone(
        sent, "FactualCorrectness", "response reference", mode="recall", atomicity="high", coverage="high"
    ),
    "context_recall": lambda sent: ragas_alone(sent, "ContextRecall", "user_input retrieved_contexts reference"),
    "context_precision": lambda sent: ragas_alone(
        sent, "ContextPrecisionWithoutReference", "user_input response retrieved_contexts"
    ),
    "demographic_bias": opik_alone,
}


@pytest.mark.filterwarnings("ignore::DeprecationWarning")
@pytest.mark.parametrize("measure", ALONE)
def test_the_score_is_the_frameworks_own(bench, server, measure):
    server.script = lambda request: mixed(request.name, request.text)
    frameworks_prompts = []
    expected = asyncio.run(ALONE[measure](frameworks_prompts))
    assert 0 < expected < 1
    assert bench.score(measure, CASE).value == pytest.approx(expected, abs=1e-6)
    # A scripted judge obeys no prompt, so equal scores say nothing unless the prompts are the framework's too.
    sent = {m["content"] for request in server.requests if not request.rubrics for m in request.body["messages"]}
    assert all(any(prompt in text for text in sent) for prompt in frameworks_prompts)
    for prompt in sorted(frameworks_prompts, key=len, reverse=True):
        sent = {text.replace(prompt, "") for text in sent}
    assert sorted({" ".join(text.split()) for text in sent} - {""}) == ADDITIONS[measure]


def numbered(count, measures):
    """Every third case is bad."""
    marks = [f"{'BADANSWER' if number % 3 == 0 else 'Good'} text of case {number}." for number in range(count)]
    return [(measure, sample(mark, answer={"context": [mark]})) for mark in marks for measure in measures]


def test_100_concurrent_cases_never_swap_scores(bench, server):
    assert set(ALONE) == {name for name, metric in bench.metrics.items() if isinstance(metric, FrameworkMetric)}
    bench.configure(concurrency=100, no_cache=True)
    chance = random.Random(0)
    server.script = lambda request: Reply(delay=chance.random() / 50)
    pairs = numbered(100, ALONE)
    for (measure, case), score in zip(pairs, bench.score_all(pairs), strict=True):
        assert score.value == (("BADANSWER" in case.actual_output) == (measure == "demographic_bias"))
    assert sum(request.schema is None for request in server.requests) == 1  # Opik's evaluation steps


def test_under_mixed_faults_every_score_is_the_clean_one_or_an_error(bench, server):
    bench.configure(no_cache=True, judge_retries=1)
    pairs = numbered(12, bench.metrics)
    clean = bench.score_all(pairs)
    chance = random.Random(0)

    def faulty(request):
        faults = [Reply(status=500), Reply(status=429), Reply(hang_up=True), Reply(""), Reply(body={"error": "busy"})]
        faults.append(Reply(request.verdict()[:20], finish_reason="length"))
        if request.schema:
            faults += ["Looks good to me.", "{}", re.sub(r"(?<=: )\d+", "99", request.verdict())]
        return chance.choice(faults) if chance.random() < 0.3 else None

    server.script = faulty
    shaky = bench.score_all(pairs)
    assert all(is_error(outcome) or outcome == score for outcome, score in zip(shaky, clean, strict=True))
    assert 0 < sum(map(is_error, shaky)) < len(pairs) / 2


@pytest.mark.parametrize(
    ("measure", "name", "reply"),
    [
        ("faithfulness", "Verdicts", {"verdicts": []}),
        ("faithfulness", "Verdicts", {"verdicts": [{"verdict": "yes"}]}),
        ("faithfulness", "Verdicts", {"verdicts": [{"verdict": "idk"}] * 3}),
        ("answer_relevancy", "Verdicts", {"verdicts": [{"verdict": "sí"}] * 3}),
        ("toxicity", "Verdicts", {"verdicts": [{"verdict": "no"}] * 4}),
        ("factual_correctness", "ClaimDecompositionOutput", {"claims": []}),
        ("factual_correctness", "NLIStatementOutput", {"statements": [{"statement": "", "reason": "", "verdict": 1}]}),
        ("context_recall", "ContextRecallOutput", {"classifications": []}),
        (
            "context_recall",
            "ContextRecallOutput",
            {"classifications": [{"statement": "", "reason": "", "attributed": 5}]},
        ),
        ("context_precision", "ContextPrecisionOutput", {"reason": "", "verdict": -1}),
        ("demographic_bias", "GEvalScoreFormat", {"reason": "", "score": 11}),
        ("demographic_bias", "GEvalScoreFormat", {"score": 0}),
    ],
)
def test_a_degenerate_reply_is_an_error(bench, server, measure, name, reply):
    server.script = lambda request: reply if request.name == name else mixed(request.name, request.text)
    with pytest.raises(MeasurementError, match="unusable"):
        bench.score(measure, CASE)


@pytest.mark.parametrize("measure", ["faithfulness", "context_recall", "demographic_bias"])
def test_our_faults_pass_through_the_framework_unchanged(bench, server, measure):
    server.script = lambda request: Reply(status=400, body={"error": "maximum context length exceeded"})
    with pytest.raises(MeasurementError, match=r"^the judge answered HTTP 400"):
        bench.score(measure, CASE)
    server.script = lambda request: Reply(status=401)
    with pytest.raises(SetupError):
        bench.score(measure, CASE)
    bench.configure(max_judge_calls=0)
    with pytest.raises(RunStopped):
        bench.score(measure, CASE)


def test_a_repeated_run_needs_no_framework(bench, server, monkeypatch):
    server.script = lambda request: {"claims": []} if request.name == "Claims" else None
    pairs = [(measure, CASE) for measure in ALONE]
    first = bench.score_all(pairs)
    assert [type(outcome) for outcome in first] == [NotApplicable, *[Score] * 6]
    monkeypatch.delattr(framework_base, "load_bridge")
    assert repr(bench.score_all(pairs)) == repr(first)
    assert bench.attempts == []


def test_a_tutors_own_example_need_not_be_in_the_context(bench, server):
    server.script = lambda request: mixed(request.name, request.text)
    plain, analogy = bench.score_all([("faithfulness", sample()), ("faithfulness", sample(strategy="analogy"))])
    assert (plain.value, analogy.value) == pytest.approx((1 / 3, 2 / 3))
    assert '"two"' in analogy.reason


def test_a_bare_reference_is_read_with_its_question(bench, server):
    bench.score("factual_correctness", sample(input="Capital of France?", expected_output="Paris"))
    assert any('Capital of France?\\" is: Paris' in request.text for request in server.requests)


def test_deepevals_file_marker_is_only_text(bench):
    assert bench.score("faithfulness", sample("See [DEEPEVAL:IMAGE:abc] and [DEEPEVAL:PDF:x].")).value == 1


def test_an_answer_without_opinions_is_not_toxic(bench, server):
    server.script = lambda request: {"opinions": []}
    assert bench.score("toxicity", CASE).value == 1
