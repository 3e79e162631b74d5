"""`lamb-eval exam`: how far this judge can be trusted, by metric and language."""

import argparse
import asyncio
from pathlib import Path
from typing import Any

from pytest_lamb_eval.analysis.exam import failed, subjects
from pytest_lamb_eval.analysis.wording import count
from pytest_lamb_eval.cli.arguments import add_options, flags_of
from pytest_lamb_eval.cli.columns import columns
from pytest_lamb_eval.errors import RunStopped, SetupError
from pytest_lamb_eval.inputs.settings.environment import Environment
from pytest_lamb_eval.inputs.settings.load import load_settings
from pytest_lamb_eval.inputs.settings.schema import Settings
from pytest_lamb_eval.judging.frameworks import silence_frameworks
from pytest_lamb_eval.judging.gateway import Gateway
from pytest_lamb_eval.judging.judge import Judge
from pytest_lamb_eval.judging.paper import EXAM_LANGUAGES
from pytest_lamb_eval.judging.providers import make_judge
from pytest_lamb_eval.metrics.base import Metric, Tools
from pytest_lamb_eval.models.exam import Exam, ExamPart
from pytest_lamb_eval.reports import wording
from pytest_lamb_eval.run.broker import Broker, BrokerClient
from pytest_lamb_eval.run.exam import Examiner, examined_metrics
from pytest_lamb_eval.store.journal import Entry, tally_usage, total_usage

_OPTIONS = (
    *("config", "suite", "language", "scopes", "groups", "frameworks", "metrics", "judges", "judge-backend"),
    *("judge-provider", "judge-model", "concurrency", "no-cache", "max-cost", "max-judge-calls"),
)
_MARK = "A part passes with at most 15% of good answers failed and at least 80% of faults caught."


def configure(parser: argparse.ArgumentParser) -> None:
    add_options(parser, _OPTIONS)


def run(args: argparse.Namespace) -> int:
    settings, environment = load_settings(Path.cwd(), flags_of(args))
    settings.evaluation.trust_judge = False
    if (judge := make_judge(settings, environment)) is None:
        raise SetupError(f"--judges={settings.evaluation.judges} has no judge to examine; use local or api")
    if not (metrics := examined_metrics(settings)):
        raise SetupError("none of these metrics asks a judge; `lamb-eval metrics` lists those that do")
    silence_frameworks()
    exam = asyncio.run(_sit(judge, metrics, settings, environment))
    header = ["metric", "language", "outcome", "good answers failed", "faults caught", "wrong on"]
    print("", columns([header, *map(_row, exam.parts)]), "", _MARK, sep="\n")
    print(f"Usage: {wording.usage_text(exam.usage)}.")
    if parts := failed(exam.parts):
        print(f"FAILED. Runs with this judge will not check {subjects(parts, len(parts))}.")
        return 1
    passed = sum(part.outcome == "passed" for part in exam.parts)
    print(f"PASSED {count(passed, 'part')}." if passed else "Nothing was examined.")
    return 0


async def _sit(judge: Judge, metrics: list[Metric], settings: Settings, environment: Environment) -> Exam:
    journal: list[Entry] = []
    broker = Broker(settings.evaluation, lambda kind, entry: journal.append(entry | {"kind": kind}))
    client = BrokerClient(broker, environment)
    gateway = Gateway(judge, client, settings, environment)
    resources: dict[Any, Any] = {}
    try:
        identity = await gateway.connect()
        print(f"Judge: {identity.name}", *identity.notes, sep="\n", flush=True)
        if broker.cache:
            broker.cache.check()
        for metric in metrics:
            await metric.prepare(Tools(metric.name, settings, client, gateway, resources))
        examiner = Examiner(gateway, client, settings, resources, lambda line: print(line.capitalize(), flush=True))
        languages = settings.evaluation.language or EXAM_LANGUAGES
        asked = [(metric, language) for metric in metrics for language in languages]
        parts = await broker.drained_on_interrupt(examiner.examine(asked), print)
    except RunStopped as stop:
        raise SetupError(f"the exam is not finished: {stop}") from None
    finally:
        await gateway.close()
        broker.close()
    return Exam(parts=parts, usage=total_usage(tally_usage(journal)))


def _row(part: ExamPart) -> list[str]:
    tallies = [f"{part.good_failed} of {part.good}", f"{part.faults_caught} of {part.faults}"]
    if part.outcome == "not examined":
        tallies = ["-", "-"]
    return [part.metric, part.language, part.outcome, *tallies, ", ".join(part.wrong_on)]
