"""python -m benchmarks.conversations --url URL -o RESULTS.json: the lean suite's verdicts on whole conversations."""

import argparse
import asyncio
import json
import sys
from pathlib import Path

from benchmarks.conversations.figures import figures
from benchmarks.conversations.written import conversations
from benchmarks.judged.lean import lean_bench, result
from pytest_lamb_eval.errors import RunStopped, SetupError
from pytest_lamb_eval.run.scoring import measure_transcript


def _arguments(argv):
    parser = argparse.ArgumentParser(prog="python -m benchmarks.conversations", description=__doc__)
    parser.add_argument("--url", help="the judge's base URL; without it, the figures of the stored results are printed")
    parser.add_argument("--model", default="m")
    parser.add_argument("-o", "--output", type=Path, required=True, help="where the raw results are kept")
    parser.add_argument("--concurrency", type=int, default=900, help="calls at once; give a local model 1 or 2")
    return parser.parse_args(argv)


async def _score(arguments):
    async with lean_bench(arguments) as (bench, metrics):

        async def scored(label, transcript):
            case = transcript.case
            due = [metric for metric in metrics if metric.collects(case, case)]
            outcomes = await asyncio.gather(*(result(bench, metric, measure_transcript, transcript) for metric in due))
            results = {metric.measure: outcome for metric, outcome in zip(due, outcomes, strict=True)}
            return {"id": case.id, "language": case.metadata.language, "label": label, "results": results}

        rows = await asyncio.gather(*(scored(*pair) for pair in conversations()))
        return {"calls": bench.calls, "conversations": rows}


def main(argv=None):
    arguments = _arguments(argv)
    try:
        if arguments.url:
            raw = asyncio.run(_score(arguments))
            arguments.output.write_text(json.dumps(raw, ensure_ascii=False, indent=1), encoding="utf-8")
        print(*figures(json.loads(arguments.output.read_bytes())), sep="\n")
    except (SetupError, RunStopped, OSError) as error:
        print(error, file=sys.stderr)
        return 2
    return 0


if __name__ == "__main__":
    sys.exit(main())
