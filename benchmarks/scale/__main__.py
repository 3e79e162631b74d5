"""Times each command on small and large inputs, and prints Markdown. Run from a checkout: python -m benchmarks.scale

Each figure is of one run of the whole process. Growth is the CPU time at the large size over that at a tenth of it:
10 is linear. It exits with 1 if a command did not do its work.
"""

import argparse
import json
import re
import sys
import tempfile
from contextlib import nullcontext
from functools import partial
from pathlib import Path

from benchmarks.scale.scenarios import SCENARIOS
from benchmarks.speed import judge
from benchmarks.speed.measure import Contender, NotGradedError, Work, run_once

_ENV = {"JUDGE_API_PROVIDER": "openai_compatible", "JUDGE_API_BASE_URL": "{judge}/v1", "LAMB_REVIEWER": "benchmark"}


def _arguments(argv):
    parser = argparse.ArgumentParser(prog="python -m benchmarks.scale", description=__doc__)
    add = parser.add_argument
    add("--only", nargs="+", choices=SCENARIOS, default=list(SCENARIOS), help="these scenarios")
    add("--no-large", action="store_true", help="leave out the large size")
    add("--keep", type=Path, metavar="FOLDER", help="work in this new folder and leave it, for profiling")
    return parser.parse_args(argv)


def _check(pattern, folder):
    output = (folder / "output.txt").read_text(encoding="utf-8", errors="replace")
    if not re.search(pattern, re.sub(r"(?<=\d),(?=\d{3})", "", output)):
        raise NotGradedError(f"its output lacks {pattern!r}")
    latest = folder / "reports" / "latest.json"
    if "Reports: " in output:
        report = json.loads(latest.read_bytes())
        if report["run"]["status"] != "complete" or any(metric["errors"] for metric in report["metrics"].values()):
            raise NotGradedError("the run is incomplete or has errors")
    return []


def _measure(scenario, size, folder, address):
    """Each timed step's cost, by its name."""
    folder.mkdir(parents=True)
    scenario.write(folder, size)
    costs = {}
    for step in scenario.steps:
        check = partial(_check, step.shows.format(size=size))
        cost = run_once(Contender(step.name, step.command, Work(0, None), check, env=_ENV), folder, address, None)
        if "fault" in cost and not step.timed:
            raise SystemExit(f"The input could not be made, as `{step.name}` failed: {cost['fault']}")
        if step.timed:
            costs[step.name] = cost
            print(f"  {size:,} {scenario.unit}: {step.name}: {_cell(cost)}", file=sys.stderr)
        if step.then:
            step.then(folder, size)
    return costs


def _cell(cost):
    return f"failed: {cost['fault']}" if "fault" in cost else "{cpu:.2f} / {wall:.2f} / {memory:,.0f}".format(**cost)


def _growth(tenth, large):
    return "-" if "fault" in tenth | large else f"{large['cpu'] / tenth['cpu']:.1f}x"


def _table(name, unit, by_size):
    grows = len(by_size) == 3
    rows = [[f"{name}: {unit}", *(f"{size:,}" for size in by_size), *["Growth"] * grows]]
    rows.append(["---", *["--:"] * (len(rows[0]) - 1)])
    for step in next(iter(by_size.values())):
        costs = [steps[step] for steps in by_size.values()]
        rows.append([f"`{step}`", *map(_cell, costs), *([_growth(*costs[1:])] if grows else [])])
    return "".join(f"| {' | '.join(row)} |\n" for row in rows)


def main(argv=None):
    arguments, failed = _arguments(argv), False
    scratch = nullcontext(arguments.keep) if arguments.keep else tempfile.TemporaryDirectory(prefix="lamb-eval-scale-")
    print("Each cell: CPU seconds / wall seconds / peak MB.\n")
    with scratch as root, judge.running(0) as address:
        for name in arguments.only:
            scenario = SCENARIOS[name]
            sizes = scenario.sizes[: 2 if arguments.no_large else None]
            by_size = {size: _measure(scenario, size, Path(root, f"{name}-{size}"), address) for size in sizes}
            print(_table(name, scenario.unit, by_size), flush=True)
            failed |= any("fault" in cost for costs in by_size.values() for cost in costs.values())
    return int(failed)


if __name__ == "__main__":
    sys.exit(main())
