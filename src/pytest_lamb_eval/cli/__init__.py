"""`lamb-eval`. Each command is a module with `configure(parser)` and `run(args)`, imported only when it is called."""

import argparse
import importlib
import io
import logging
import os
import sys
from collections.abc import Sequence
from contextlib import suppress

from pytest_lamb_eval import progress
from pytest_lamb_eval.cli.copies import delete_left_over_copies
from pytest_lamb_eval.errors import SetupError, unknown_name

COMMANDS = {
    "check": ("check", "from an assistant, or documents and a target, to an open report"),
    "run": ("run", "evaluate: pytest, with the same options"),
    "try": ("try_variants", "put the same cases to today's tutor and to variants, and say which to choose"),
    "init": ("init", "write a starter dataset, config and .env"),
    "validate": ("validate", "check datasets and the config file"),
    "generate": ("generate", "write cases from a course's documents or an assistant's knowledge bases"),
    "import": ("import_cases", "turn a spreadsheet, or LAMB's scenarios and rubrics, into a dataset"),
    "snapshot capture": ("snapshot_capture", "ask the target and keep its answers, with no judge"),
    "snapshot list": ("snapshot_list", "list the stored snapshots"),
    "report": ("report", "write a stored run in another format"),
    "compare": ("compare", "compare runs, and say which tutor to choose"),
    "accept": ("accept", "make a run the baseline that later runs are held to"),
    "verify": ("verify", "check a stored run against its evidence"),
    "exam": ("exam", "show how far the judge can be trusted, by metric and language"),
    "calibrate": ("calibrate", "check the judge against labelled answers"),
    "review": ("review", "label the results that need a person's judgement"),
    "metrics": ("metrics", "list the metrics"),
    "assistant": ("assistant", "list LAMB assistants, or build the calibration assistant"),
    "serve": ("serve", "open the web app"),
}


def main(argv: Sequence[str] | None = None) -> int:
    """Exits with 0, with 1 for a failed verdict or check, and with 2 for a fault in the set-up."""
    words = list(sys.argv[1:] if argv is None else argv)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    if "--debug" in (words[: words.index("--")] if "--" in words else words):
        words.remove("--debug")
        _show_log()
    try:
        status = _dispatch(words)
        progress.tell("end")  # a traceback exits with 1 too
        return status
    except SetupError as error:
        progress.tell("fault", about=error.about)
        print(f"error: {error}", file=sys.stderr)
    except BrokenPipeError:  # as after `| head`
        with suppress(BrokenPipeError):
            sys.stdout.close()  # or the exit would try again to write what is left
        return 0
    except OSError as error:
        print(f"error: {error.filename or 'the system'}: {error.strerror}", file=sys.stderr)
    except KeyboardInterrupt:
        return 1
    return 2


def _show_log() -> None:
    """Only ours, which is redacted. It goes to a copy of stderr, as pytest captures the original."""
    handler = logging.StreamHandler(os.fdopen(os.dup(2), "w", errors="backslashreplace"))
    handler.setFormatter(logging.Formatter("%(asctime)s %(message)s"))
    log = logging.getLogger("pytest_lamb_eval")
    log.addHandler(handler)
    log.setLevel(logging.DEBUG)


def _dispatch(words: list[str]) -> int:
    name = next((name for name in COMMANDS if words[: len(name.split())] == name.split()), None)
    if name is not None:
        module_name, summary = COMMANDS[name]
        command = importlib.import_module(f"{__name__}.{module_name}")
        parser = argparse.ArgumentParser(prog=f"lamb-eval {name}", description=summary, allow_abbrev=False)
        command.configure(parser)
        args = parser.parse_args(words[len(name.split()) :])
        delete_left_over_copies(args)
        status: int = command.run(args)
        return status
    if words == ["--version"]:
        from importlib.metadata import version

        print(f"lamb-eval {version('pytest-lamb-eval')}")
    elif words and not {"-h", "--help"} & set(words[:2]):
        raise SetupError(unknown_name("command", " ".join(words[: 2 if words[0] == "snapshot" else 1]), COMMANDS))
    else:
        print("usage: lamb-eval COMMAND [--help] [--debug]\n\nIs your AI tutor right, safe and good at teaching?\n")
        print("\n".join(f"  {name:<18}{summary}" for name, (_, summary) in COMMANDS.items()))
    return 0
