"""python -m benchmarks.judged SET --url URL --model NAME -o RESULTS.json: the lean suite's verdicts against labels."""

import argparse
import asyncio
import json
import sys
from pathlib import Path

from benchmarks.judged import sets
from benchmarks.judged.figures import figures
from benchmarks.judged.lean import lean_bench, result
from pytest_lamb_eval.errors import RunStopped, SetupError
from pytest_lamb_eval.metrics.rubric_group import GroupCalls
from pytest_lamb_eval.run.scoring import measure


def _arguments(argv):
    parser = argparse.ArgumentParser(prog="python -m benchmarks.judged", description=__doc__)
    parser.add_argument("set", choices=("written", *sets.PUBLIC))
    parser.add_argument("--url", help="the judge's base URL; without it, the figures of the stored results are printed")
    parser.add_argument("--no-judge", action="store_true", help="in place of --url, for metrics that need none")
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


async def _score(arguments, rows):
    measures = sets.PUBLIC[arguments.set][1] if arguments.set in sets.PUBLIC else []
    measures = arguments.metrics.split(",") if arguments.metrics else measures
    async with lean_bench(arguments, measures) as (
        bench,
        metrics,
    ):
        bench.tools().shared(GroupCalls).one_rubric_a_call = arguments.one_rubric_a_call

        async def scored(name, row):
            due = [metric for metric in metrics if metric.collects(row.sample.case, row.sample.turn)]
            outcomes = await asyncio.gather(*(result(bench, metric, measure, row.sample) for metric in due))
            results = {metric.measure: {"status": "skipped"} for metric in metrics}
            results |= {metric.measure: outcome for metric, outcome in zip(due, outcomes, strict=True)}
            return {"id": name, "language": row.sample.language, "labels": row.labels, "results": results}

        return await asyncio.gather(*(scored(name, row) for name, row in rows.items()))


def main(argv=None):
    arguments = _arguments(argv)
    try:
        if arguments.url or arguments.no_judge:
            name, split = arguments.set, arguments.split
            rows = sets.public(name, arguments.folder, split) if name in sets.PUBLIC else sets.written(split)
            rows = sets.sampled(rows, arguments.rows, arguments.seed)
            results = asyncio.run(_score(arguments, rows))
            arguments.output.write_text(json.dumps(results, ensure_ascii=False, indent=1), encoding="utf-8")
        print(*figures(arguments.set, json.loads(arguments.output.read_bytes())), sep="\n")
    except (SetupError, RunStopped, OSError) as error:
        print(error, file=sys.stderr)
        return 2
    return 0


if __name__ == "__main__":
    sys.exit(main())
