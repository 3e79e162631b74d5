"""Every command first deletes the copies of assistants that a crashed `try` left in LAMB."""

import argparse
import sys
from contextlib import suppress
from pathlib import Path

from pytest_lamb_eval.errors import SetupError
from pytest_lamb_eval.inputs.settings.project import COPIES_FOLDER, project_root


def delete_left_over_copies(args: argparse.Namespace) -> None:
    """It mostly finds none, and then imports nothing."""
    if not any((project_root(Path.cwd()) / COPIES_FOLDER).glob("*.json")):
        return
    import asyncio

    from pytest_lamb_eval.inputs.settings.load import load_settings
    from pytest_lamb_eval.targets.lamb.copies import delete_left_over

    with suppress(SetupError):  # the command itself says what is wrong with the settings
        for line in asyncio.run(
            delete_left_over(*load_settings(Path.cwd(), {"config": getattr(args, "config", None)}))
        ):
            print(line, file=sys.stderr)
