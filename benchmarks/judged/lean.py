"""The lean suite under the judge that a runner's arguments name."""

import asyncio
import json
import os
from contextlib import asynccontextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.validity.bench import open_bench
from pytest_lamb_eval.errors import MeasurementError, NotApplicable
from pytest_lamb_eval.run.scoring import status_of

_DAY_S = 86400


@asynccontextmanager
async def lean_bench(arguments, measures=()):
    """The bench and its prepared metrics: those of `measures`, or else the whole suite."""
    evaluation = {
        "suite": "lean",
        "metrics": measures,
        "judges": "api" if arguments.url else "none",
        "judge_provider": "openai_compatible",
        "judge_model": arguments.model,
        "trust_judge": True,
        "concurrency": arguments.concurrency,
        "judge_timeout": _DAY_S,
        "cache_dir": str(arguments.output.absolute().with_suffix(".cache")),  # so that a stopped run goes on
    }
    os.environ["JUDGE_API_BASE_URL"] = arguments.url or ""
    with TemporaryDirectory() as folder:
        config = Path(folder, "lamb-eval.yaml")
        await asyncio.to_thread(config.write_text, json.dumps({"evaluation": evaluation}), encoding="utf-8")
        async with open_bench({"config": str(config)}) as bench:
            # An informational metric changes no figure.
            metrics = [m for m in bench.registry.selected() if bench.registry.threshold(m) is not None]
            for metric in metrics:
                await metric.prepare(bench.tools(metric.name))
            yield bench, metrics


async def result(bench, metric, measure, subject):
    """`measure` is the product's function for this subject, a sample or a transcript."""
    try:
        score = await measure(metric, subject, bench.tools(metric.name))
    except (NotApplicable, MeasurementError) as error:
        return {"status": "skipped" if isinstance(error, NotApplicable) else "error", "reason": str(error)}
    status = status_of(score, None if score.informational else bench.registry.threshold(metric), metric)
    return {"status": status, "score": score.value, "reason": score.reason, "sub_scores": score.sub_scores}
