"""python -m benchmarks.judged SET --url URL --model NAME -o RESULTS.json: the lean suite's verdicts against labels."""

import argparse
import asyncio
import json
import os
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.judged import sets
from benchmarks.judged.figures import figures
from benchmarks.validity.bench import open_bench
from pytest_lamb_eval.errors import MeasurementError, NotApplicable, RunStopped, SetupError
from pytest_lamb_eval.metrics.rubric_group import GroupCalls
from pytest_lamb_eval.run.scoring import measure, status_of

_DAY_S = 86400


def _arguments(argv):
    parser = argparse.ArgumentParser(prog="python -m benchmarks.judged", description=__doc__)
    parser.add_argument("set", choices=("written", *sets.PUBLIC))
    parser.add_argument("--url", help="the judge's base URL; without it, the figures of the stored results are printed")
    parser.add_argument("--model", default="m")
    parser.add_argument("-o", "--output", type=Path, required=True, help="where the raw results are kept")
    parser.add_argument("--folder", type=Path, default=Path(), help="that of the public sets")
    parser.add_argument("--split", choices=("test", "dev"), default="test")
    parser.add_argument("--rows", type=int, help="a sample of so many")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--metrics", help="only these measures, comma-separated")
    parser.add_argument("--one-rubric-a-call", action="store_true")
    parser.add_argument("--concurrency", type=int, default=900, help="calls at once; give a local model 1 or 2")
    return parser.parse_args(argv)


async def _result(bench, metric, sample):
    try:
        score = await measure(metric, sample, bench.tools(metric.name))
    except (NotApplicable, MeasurementError) as error:
        return {"status": "skipped" if isinstance(error, NotApplicable) else "error", "reason": str(error)}
    status = status_of(score, None if score.informational else bench.registry.threshold(metric), metric)
    return {"status": status, "score": score.value, "reason": score.reason, "sub_scores": score.sub_scores}


async def _score(arguments, rows, config):
    measures = sets.PUBLIC[arguments.set][1] if arguments.set in sets.PUBLIC else []
    evaluation = {
        "suite": "lean",
        "metrics": arguments.metrics.split(",") if arguments.metrics else measures,
        "judges": "api",
        "judge_provider": "openai_compatible",
        "judge_model": arguments.model,
        "trust_judge": True,
        "concurrency": arguments.concurrency,
        "judge_timeout": _DAY_S,
        "cache_dir": str(arguments.output.absolute().with_suffix(".cache")),  # so that a stopped run goes on
    }
    config.write_text(json.dumps({"evaluation": evaluation}), encoding="utf-8")
    os.environ["JUDGE_API_BASE_URL"] = arguments.url
    async with open_bench({"config": str(config)}) as bench:
        bench.tools().shared(GroupCalls).one_rubric_a_call = arguments.one_rubric_a_call
        # An informational metric changes no figure.
        metrics = [m for m in bench.registry.selected() if bench.registry.threshold(m) is not None]
        for metric in metrics:
            await metric.prepare(bench.tools(metric.name))

        async def scored(name, row):
            due = [metric for metric in metrics if metric.collects(row.sample.case, row.sample.turn)]
            outcomes = await asyncio.gather(*(_result(bench, metric, row.sample) for metric in due))
            results = {metric.measure: {"status": "skipped"} for metric in metrics}
            results |= {metric.measure: outcome for metric, outcome in zip(due, outcomes, strict=True)}
            return {"id": name, "language": row.sample.language, "labels": row.labels, "results": results}

        return await asyncio.gather(*(scored(name, row) for name, row in rows.items()))


def main(argv=None):
    arguments = _arguments(argv)
    try:
        if arguments.url:
            name, split = arguments.set, arguments.split
            rows = sets.public(name, arguments.folder, split) if name in sets.PUBLIC else sets.written(split)
            rows = sets.sampled(rows, arguments.rows, arguments.seed)
            with TemporaryDirectory() as folder:
                results = asyncio.run(_score(arguments, rows, Path(folder, "lamb-eval.yaml")))
            arguments.output.write_text(json.dumps(results, ensure_ascii=False, indent=1), encoding="utf-8")
        print(*figures(arguments.set, json.loads(arguments.output.read_bytes())), sep="\n")
    except (SetupError, RunStopped, OSError) as error:
        print(error, file=sys.stderr)
        return 2
    return 0


if __name__ == "__main__":
    sys.exit(main())
