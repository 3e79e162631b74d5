"""`lamb-eval assistant`: list LAMB's assistants, or build a calibration assistant."""

import argparse
import asyncio
from pathlib import Path

from pytest_lamb_eval.analysis.wording import count
from pytest_lamb_eval.cli.columns import columns
from pytest_lamb_eval.errors import SetupError
from pytest_lamb_eval.inputs.datasets.load import load_datasets
from pytest_lamb_eval.inputs.settings.environment import Environment
from pytest_lamb_eval.inputs.settings.load import load_settings
from pytest_lamb_eval.inputs.settings.schema import Settings
from pytest_lamb_eval.targets.lamb.assistants import CALIBRATION_KEY, Assistant, usable_assistants
from pytest_lamb_eval.targets.lamb.calibration import CalibrationBuild
from pytest_lamb_eval.targets.lamb.session import HOW_TO_LOG_IN, logged_in


def configure(parser: argparse.ArgumentParser) -> None:
    actions = parser.add_subparsers(dest="action", required=True, metavar="list|build")
    listing = actions.add_parser("list", help="show the assistants that you can evaluate")
    build = actions.add_parser("build", help="create a tutor whose knowledge base is a dataset's passages")
    build.add_argument("-d", "--dataset", action="append", metavar="PATH", help="default: the config file's datasets")
    build.add_argument("--model", metavar="NAME", help="the tutor's model (default: the first that LAMB offers)")
    for action in (listing, build):
        action.add_argument("--config", metavar="PATH", help="the config file (default: lamb-eval.yaml)")


def run(args: argparse.Namespace) -> int:
    settings, environment = load_settings(Path.cwd(), {"config": args.config})
    asyncio.run(_list(settings, environment) if args.action == "list" else _build(settings, environment, args))
    return 0


async def _list(settings: Settings, environment: Environment) -> None:
    async with logged_in(settings, environment, key_suffices=True) as session:
        assistants = await usable_assistants(session)
    for note in session.notes:
        print(note)
    if not assistants:
        print(f"No assistant at {session.client.address}. Create one in LAMB, or run `lamb-eval assistant build`.")
    elif session.email:
        rows = [("ID", "NAME", "MODEL", "RETRIEVAL", "NOTES"), *(_row(a, session.email) for a in assistants)]
        print(columns(rows))
    else:
        print(*(assistant.id for assistant in assistants), sep="\n")
    if not session.email:
        print(
            f"The API key shows only the ids of published assistants, of all organisations. For more, {HOW_TO_LOG_IN}."
        )


def _row(assistant: Assistant, email: str) -> tuple[str, ...]:
    notes = {
        "published": assistant.published,
        "calibration": CALIBRATION_KEY in assistant.metadata,
        f"owned by {assistant.owner}": assistant.owner != email,
    }
    applying = ", ".join(note for note, applies in notes.items() if applies)
    return assistant.id, assistant.name, assistant.model or "", assistant.retrieval, applying


async def _build(settings: Settings, environment: Environment, args: argparse.Namespace) -> None:
    names = args.dataset or settings.evaluation.dataset
    if not names:
        raise SetupError("name the dataset, as in: lamb-eval assistant build --dataset gold/en")
    build = CalibrationBuild([case for file in load_datasets(names, settings.root) for case in file.cases])
    async with logged_in(settings, environment) as session:
        assistant = await build.run(session, args.model, print)
    done = "Built" if build.changed else "Nothing changed: there already is"
    print(f"{done} {assistant.label}, with {assistant.model} and {count(len(build.passages), 'passage')}.")
    print(f"Evaluate it with --lamb-assistant-id {assistant.number}")
