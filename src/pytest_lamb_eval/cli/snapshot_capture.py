"""`lamb-eval snapshot capture`: ask the target and keep its answers, so that they can be judged later."""

import argparse
import asyncio
from pathlib import Path

from pytest_lamb_eval.broker.client import Broker
from pytest_lamb_eval.broker.hub import Seat
from pytest_lamb_eval.cli.arguments import add_options, flags_of
from pytest_lamb_eval.engine.engine import Engine
from pytest_lamb_eval.errors import RunStopped, SetupError
from pytest_lamb_eval.run.extensions import Extensions
from pytest_lamb_eval.run.host import Host
from pytest_lamb_eval.run.plan import Plan
from pytest_lamb_eval.run.setup import load_setup

_OPTIONS = (
    *("dataset", "config", "suite", "language", "domain", "split", "max-cases", "seed", "target", "assistant-id"),
    *("case-concurrency", "repeats", "snapshot-description", "snapshot-dir", "resume"),
)
_MOST_FAILURES_SHOWN = 10


def configure(parser: argparse.ArgumentParser) -> None:
    add_options(parser, _OPTIONS)
    parser.add_argument("--description", dest="snapshot_description", help="the same as --snapshot-description")


def run(args: argparse.Namespace) -> int:
    setup = load_setup(Path.cwd(), flags_of(args), Path.cwd())
    if not setup.files:
        raise SetupError("name a dataset, as in: lamb-eval snapshot capture -d gold/en")
    plan = Plan(setup, Extensions(setup.settings), with_items=False)
    host = Host(plan, print)
    engine = plan.engine(Broker(Seat(host.hub), setup.environment), None, plan.target, None)
    try:
        host.loop.run(_ask_all(engine, plan))
    except BaseException:
        if host.close().responses:
            print("Stopped. To finish, repeat the command with --resume.")
        host.release(resumable=True)
        raise
    gathered = host.close()
    failed = [response for response in gathered.responses.values() if response.error]
    for response in failed[:_MOST_FAILURES_SHOWN]:
        print(f"{response.case_id} ({response.language}): {response.error}")
    version = host.save_responses(gathered)
    host.release(resumable=bool(failed))
    print(f"Snapshot {version}: {len(gathered.responses) - len(failed)} answers, {len(failed)} failures.")
    print("--resume asks the failed ones again." if failed else f"Judge it with: lamb-eval run -s {version}")
    return 1 if failed else 0


async def _ask_all(engine: Engine, plan: Plan) -> None:
    cases, repeats = plan.setup.cases, range(plan.settings.evaluation.repeats)
    try:
        await engine.prepare(cases, [])
        await asyncio.gather(*(engine.answerer.exchange(c, c.turn_numbers[-1], n) for c in cases for n in repeats))
    except RunStopped as stop:
        raise SetupError(str(stop)) from None
    finally:
        await engine.close()
