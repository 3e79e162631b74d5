"""python -m benchmarks.validity FOLDER: how far each metric agrees with the labels in FOLDER's .jsonl files."""

import argparse
import asyncio
import sys
from pathlib import Path

from benchmarks.validity.bench import open_bench
from benchmarks.validity.checks import HUMAN, MODEL_LABELLED
from benchmarks.validity.fitting import Fitter, save
from benchmarks.validity.measuring import HEADER, checks_by_name, measured
from benchmarks.validity.recipes import RECIPES
from benchmarks.validity.rows import FOLDS, read_folder
from benchmarks.validity.written import written_sets
from pytest_lamb_eval.errors import RunStopped, SetupError


def _arguments(argv):
    parser = argparse.ArgumentParser(prog="python -m benchmarks.validity", description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--judges", choices=("offline", "local", "api"), default="offline")
    parser.add_argument("--config", help="a config file, for the judge, the thresholds and the cache")
    parser.add_argument("--metrics", help="only these measures, comma-separated")
    parser.add_argument("--written", action="store_true", help="also measure on the model-labelled rows")
    parser.add_argument("--cross-validate", action="store_true", help="score each row with weights fitted without it")
    parser.add_argument("--fit", action="store_true", help="fit on all rows, and save the weights in the package")
    return parser.parse_args(argv)


async def _run(arguments):
    sets, folds = read_folder(arguments.folder), []
    fits = arguments.fit or arguments.cross_validate
    async with open_bench({"judges": arguments.judges, "config": arguments.config}) as bench:
        checks = [*HUMAN, *checks_by_name(sets, HUMAN, bench.registry), *(MODEL_LABELLED * arguments.written)]
        wanted = {bench.registry.find(name).measure for name in (arguments.metrics or "").split(",") if name}
        sets |= written_sets() if fits or arguments.written else {}
        if fits:
            if missing := sorted({name for recipe in RECIPES.values() for name in recipe.sets} - sets.keys()):
                raise SetupError(f"{arguments.folder}: fitting needs a .jsonl file for each of {', '.join(missing)}")
            fitter = Fitter(bench, sets)
            await fitter.prepare()
            if arguments.fit:
                save(fitter.weights())
            folds = [fitter.weights(fold) for fold in range(FOLDS) if arguments.cross_validate]
        print(HEADER)
        for check in checks:
            if check.data in sets and (not wanted or check.measure in wanted):
                for line in await measured(bench, check, sets[check.data], folds):
                    print(line, flush=True)


def main(argv=None):
    try:
        asyncio.run(_run(_arguments(argv)))
    except (SetupError, RunStopped) as error:
        print(error, file=sys.stderr)
        return 2
    return 0


if __name__ == "__main__":
    sys.exit(main())
