"""`lamb-eval import --chats`: what students really asked, as cases."""

import argparse
import asyncio
import re
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import TYPE_CHECKING

from pytest_lamb_eval import progress
from pytest_lamb_eval.analysis.wording import count
from pytest_lamb_eval.cli.import_lamb import Save, language_option
from pytest_lamb_eval.errors import SetupError
from pytest_lamb_eval.i18n import for_translation
from pytest_lamb_eval.inputs.reading.text import read_text
from pytest_lamb_eval.inputs.settings.environment import Environment
from pytest_lamb_eval.inputs.settings.load import load_settings
from pytest_lamb_eval.inputs.settings.schema import Settings
from pytest_lamb_eval.targets.lamb.assistants import find_assistant
from pytest_lamb_eval.targets.lamb.chats import StoredChats
from pytest_lamb_eval.targets.lamb.session import logged_in

if TYPE_CHECKING:
    from pytest_lamb_eval.course.chats import ChatSample

_USUAL_SIZE = 100
_KINDS = {"name": "name", "email": "email", "phone": "phone number", "id": "identity number"}


def configure(parser: argparse.ArgumentParser) -> None:
    group = parser.add_argument_group("students' chats, of --assistant-id or from an Open WebUI export as FILE")
    group.add_argument("--chats", action="store_true", help="import chats, without personal data, to chats.yaml")
    group.add_argument("--since", type=_start, metavar="DATE", help="only those begun since 2026-10-05, or in 7d")
    group.add_argument("--max-cases", type=int, metavar="N", help=f"a seeded sample of N (default: {_USUAL_SIZE})")


def is_wanted(args: argparse.Namespace) -> bool:
    if not args.chats and (args.since or args.max_cases is not None):
        raise SetupError("--since and --max-cases go with --chats")
    return bool(args.chats)


def run(args: argparse.Namespace, save: Save) -> int:
    from pytest_lamb_eval.course.chats import ChatSample

    if args.rubrics is not None or (args.file is None and args.assistant_id is None):
        raise SetupError("--chats takes --assistant-id or an Open WebUI export, and no --rubrics")
    settings, environment = load_settings(Path.cwd(), {"config": args.config, "max_cases": args.max_cases})
    sample = ChatSample(args.max_cases or _USUAL_SIZE, settings.evaluation.seed, language_option(args))
    if args.file is None:
        with progress.step(for_translation("Fetching the chats from LAMB")):
            asyncio.run(_from_lamb(sample, args, settings, environment))
    else:
        sample.take_export(read_text(Path(args.file), args.file), args.file, args.assistant_id, args.since)
    for cause, number in sample.left_out.items():
        print(f"Left out {count(number, 'chat')} {cause}.")
    if not sample.cases:
        progress.tell("outcome", outcome=sample.outcome(None))
        print("There is no chat to import. Nothing was written.")
        return 1
    save(sample.cases, output := args.output or Path("chats.yaml"), args, 0)
    progress.tell("outcome", outcome=sample.outcome(output.as_posix()))
    removed = ", ".join(count(sample.removed[kind], noun) for kind, noun in _KINDS.items())
    print(f"Removed {removed}. This is best effort: read the file before anyone else does.")
    print("A teacher's own chats in Open WebUI look like a student's; delete any that you find.")
    where = "this machine" if args.file else "this machine and their LAMB"
    print(f"Git ignores the file. Without --lamb-share-chats, its cases reach only {where}.")
    return 0


async def _from_lamb(
    sample: "ChatSample", args: argparse.Namespace, settings: Settings, environment: Environment
) -> None:
    async with logged_in(settings, environment) as session:
        stored = StoredChats(session, await find_assistant(session, args.assistant_id), args.since)
        chat_ids = await stored.students_ids()
        sample.left_out += stored.left_out
        for chat_id in sample.draw(chat_ids):
            sample.add(chat_id, await stored.messages(chat_id), session.client.address)


def _start(text: str) -> datetime:
    """A date is in this machine's time zone, unless it names one."""
    try:
        if re.fullmatch(r"\d{1,4}d", text):
            return datetime.now(UTC).replace(microsecond=0) - timedelta(days=int(text[:-1]))
        return datetime.fromisoformat(text).astimezone(UTC)
    except (ValueError, OverflowError):
        raise argparse.ArgumentTypeError(f"{text!r} is no date such as 2026-10-05, nor days such as 7d") from None
