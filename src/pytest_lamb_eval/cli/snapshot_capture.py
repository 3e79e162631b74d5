"""`lamb-eval snapshot capture`: ask the target and keep its answers, so that they can be judged later."""

import argparse
import asyncio
from pathlib import Path

from pytest_lamb_eval.cli.arguments import add_options, flags_of
from pytest_lamb_eval.errors import MeasurementError, RunStopped, SetupError
from pytest_lamb_eval.run.broker import BrokerClient
from pytest_lamb_eval.run.engine import Engine
from pytest_lamb_eval.run.extensions import Extensions
from pytest_lamb_eval.run.plan import Plan
from pytest_lamb_eval.run.session import RunSession
from pytest_lamb_eval.run.setup import load_setup

_OPTIONS = (
    *("dataset", "config", "suite", "language", "domain", "split", "max-cases", "seed", "target", "assistant-id"),
    *("case-concurrency", "repeats", "snapshot-description", "snapshot-dir", "resume"),
    "share-chats",
    *("student", "judges", "judge-backend", "judge-provider", "judge-model"),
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
    session = RunSession(plan, print)
    engine = Engine(plan, session, BrokerClient(session.broker, setup.environment), plan.target, plan.judge)
    try:
        session.loop.run(_ask_all(engine, plan))
    except BaseException as error:
        if isinstance(error, KeyboardInterrupt):
            session.interrupt()
        if session.close().responses:
            print("Stopped. To finish, repeat the command with --resume.")
        session.release(resumable=True)
        raise
    contents = session.close()
    failed = [response for response in contents.responses.values() if response.error]
    for response in failed[:_MOST_FAILURES_SHOWN]:
        print(f"{response.case_id} ({response.language}): {response.error}")
    version = session.save_responses(contents)
    session.release(resumable=bool(failed))
    print(f"Snapshot {version}: {len(contents.responses) - len(failed)} answers, {len(failed)} failures.")
    print("--resume asks the failed ones again." if failed else f"Judge it with: lamb-eval run -s {version}")
    return 1 if failed else 0


async def _ask_all(engine: Engine, plan: Plan) -> None:
    cases, repeats = plan.setup.cases, range(plan.settings.evaluation.repeats)
    try:
        await engine.prepare(cases, [])
        trials = (engine.trial(case, repeat).play() for case in cases for repeat in repeats)
        for outcome in await asyncio.gather(*trials, return_exceptions=True):  # or a stop would lose those in flight
            if isinstance(outcome, BaseException):
                raise outcome
    except (RunStopped, MeasurementError) as stop:
        raise SetupError(str(stop)) from None
    finally:
        await engine.close()
