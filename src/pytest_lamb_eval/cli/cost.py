"""What `check` and `try` will cost: showing it, asking first, and keeping one cap for the whole command."""

import argparse
import asyncio
import sys
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from pytest_lamb_eval import progress
from pytest_lamb_eval.cli.arguments import Flags
from pytest_lamb_eval.errors import SetupError
from pytest_lamb_eval.inputs.settings.schema import Settings
from pytest_lamb_eval.judging.gateway import Gateway
from pytest_lamb_eval.metrics.forecast import expected_calls, expected_usd, forecast
from pytest_lamb_eval.models.result import Usage
from pytest_lamb_eval.run.broker import Broker, BrokerClient
from pytest_lamb_eval.run.extensions import Extensions
from pytest_lamb_eval.run.plan import Plan
from pytest_lamb_eval.run.setup import load_setup


class DeclinedError(Exception):
    """She has seen the cost, and said no."""


def confirm_writing(args: argparse.Namespace) -> None:
    if args.dry_run:
        raise DeclinedError
    if _asks(args):
        _confirm("Write the cases?")


def confirm_cost(args: argparse.Namespace, flags: Flags, tutors: int = 1, datasets: Sequence[str] = ()) -> None:
    if _asks(args):
        print(asyncio.run(expected_cost(flags, datasets)))
        _confirm(f"Do that for each of {tutors} tutors?" if tutors > 1 else "Ask the tutor, and judge its answers?")


def spend(usage: Usage, flags: Flags, settings: Settings) -> str | None:
    """A cap is for the whole command. Returns the one of which nothing is left."""
    for key, spent in (("max_cost", usage.cost_usd), ("max_judge_calls", usage.judge_calls)):
        if (cap := getattr(settings.evaluation, key)) is not None and spent:
            flags[key] = round(cap - spent, 6)
            if flags[key] <= 0:
                return key.replace("_", "-")
    return None


async def expected_cost(flags: Flags, datasets: Sequence[str] = ()) -> str:
    """`datasets` are those that were named as arguments."""
    setup = load_setup(Path.cwd(), flags, Path.cwd(), datasets)
    try:
        plan = Plan(setup, Extensions(setup.settings))
    except SetupError as error:  # as with a metric from a conftest.py
        progress.tell("stop", reason=str(error))
        return f"The cost cannot be told before the run: {error}"
    evaluation, environment = plan.settings.evaluation, setup.environment
    questions = sum(len(case.turn_numbers) for case in setup.cases) * evaluation.repeats
    asked = f"Expect {questions:,} or more questions to the tutor, at its own cost"
    if plan.judge is None:
        progress.tell("forecast", questions=questions, usd=0)
        return f"{asked}."
    broker = Broker(evaluation, lambda kind, data: None)
    gateway = Gateway(plan.judge, BrokerClient(broker, environment), plan.settings, environment)
    try:
        await gateway.connect()
    finally:
        await gateway.close()
        broker.close()
    items = [(one.case, one.turn, one.metric) for one in plan.evaluations.values()]
    judged = forecast(items, gateway, plan.settings)
    exam = "" if evaluation.trust_judge else " A new judge first sits an exam."
    calls, tokens = expected_calls(items, model_student=evaluation.student == "model")
    progress.tell(
        "forecast", questions=questions, calls=calls, usd=expected_usd(calls, tokens, gateway.price), exam=bool(exam)
    )
    return f"{asked}, and {judged}.{exam}" if judged else f"{asked}."


def at_terminal() -> bool:
    return sys.stdin.isatty() and sys.stdout.isatty()


def _asks(args: argparse.Namespace) -> bool:
    return at_terminal() and not args.yes


def _confirm(question: str) -> None:
    with suppress(EOFError):
        if input(f"{question} [Y/n] ").strip().lower() in ("", "y", "yes"):
            return
    raise DeclinedError
