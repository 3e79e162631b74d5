"""`lamb-eval try`: the same cases for today's tutor and for each variant, one run each, and which to choose."""

import argparse
import asyncio
import os
import secrets
import signal
import socket
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from itertools import takewhile
from pathlib import Path

from pytest_lamb_eval import progress
from pytest_lamb_eval.cli import run as run_command
from pytest_lamb_eval.cli.arguments import Flags, flags_of
from pytest_lamb_eval.cli.compare import write_page
from pytest_lamb_eval.cli.copies import delete_left_over_copies
from pytest_lamb_eval.cli.cost import DeclinedError, confirm_cost, spend
from pytest_lamb_eval.cli.project_cases import add_writing_options, choose_cases
from pytest_lamb_eval.errors import SetupError
from pytest_lamb_eval.i18n import for_translation
from pytest_lamb_eval.inputs.reading.text import read_text
from pytest_lamb_eval.inputs.settings.load import load_settings
from pytest_lamb_eval.models.run import Identity, Run
from pytest_lamb_eval.models.variant import LONGEST_PROMPT, Variant
from pytest_lamb_eval.reports.comparison import SideBySide, choice_lines
from pytest_lamb_eval.run.broker import INTERRUPTED
from pytest_lamb_eval.run.resume import IF_STOPPED
from pytest_lamb_eval.run.session import RUN_ID_VARIABLE
from pytest_lamb_eval.run.setup import Setup, load_setup
from pytest_lamb_eval.run.trying import EarlierRuns, identify, is_whole, own_imports, own_targets, paid_for
from pytest_lamb_eval.store.snapshots import Snapshots

_STEP = for_translation("Tutor %(number)s of %(total)s")
_CARRY_ON = "The same command carries on from here."
_ON_COPIES = (
    "Your assistant is not changed: each change is tried on an unpublished copy, which is then deleted. "
    "LAMB keeps a deleted assistant's record, with its prompt."
)


def configure(parser: argparse.ArgumentParser) -> None:
    variants = parser.add_argument_group("variants", "Each may be repeated, and each is one variant.")
    for name, metavar, meaning in (
        ("--prompt", "FILE", "a text file with another system prompt"),
        ("--model", "NAME", "another model"),
        ("--top-k", "N", "another number of passages for a LAMB assistant to retrieve"),
        ("--against", "TARGET", "another target, or a LAMB assistant's number or name"),
    ):
        variants.add_argument(name, metavar=metavar, action="append", default=[], help=meaning)
    variants.add_argument("--together", action="store_true", help="make one variant of a prompt, a model and a top-k")
    add_writing_options(parser)
    run_command.configure(parser)
    parser.set_defaults(dry_run=False)


def run(args: argparse.Namespace) -> int:
    variants = _variants(args)
    for key in ("snapshot", "variant", "early_stop"):
        if getattr(args, key):
            raise SetupError(f"--{key.replace('_', '-')} does not go with try, which asks each tutor every case")
    flags = {"resume": IF_STOPPED} | flags_of(args)
    try:
        if not (args.dataset or _named_datasets(args)) and not _cases_as_for_check(args, flags, variants):
            return 1
        contest = _Contest(args, flags, variants)
        confirm_cost(args, flags, len(variants) + 1, _named_datasets(args))
    except DeclinedError:
        print(f"Stopped. {_CARRY_ON}")
        return 1
    try:
        with _interrupts() as was_interrupted:
            runs = contest.play(was_interrupted)
    finally:
        delete_left_over_copies(args)
    if len(runs) > 1:
        side_by_side = SideBySide(runs)
        print("", *choice_lines(side_by_side.choice), sep="\n")
        write_page(side_by_side, contest.settings.output.output_dir)
    if contest.status == 1:  # a fault in the set-up says itself what to do
        print(f"\nNot every tutor was measured on every case. {_CARRY_ON}")
    return contest.status


def _variants(args: argparse.Namespace) -> list[Variant]:
    if odd := [text for text in args.top_k if not (text.isdecimal() and int(text))]:
        raise SetupError(f"--top-k {odd[0]}: must be a whole number, 1 or more")
    if not all(map(str.strip, (*args.prompt, *args.model, *args.against))):
        raise SetupError("--prompt, --model and --against each need a value")
    changes: list[list[dict[str, object]]] = [
        [
            {"prompt": _prompt(Path(name)), "prompt_file": _short(name, args.prompt)}
            for name in dict.fromkeys(args.prompt)
        ],
        [{"model": name} for name in dict.fromkeys(args.model)],
        [{"top_k": number} for number in dict.fromkeys(map(int, args.top_k))],
    ]
    each = [change for kind in changes for change in kind]
    if args.together and each:
        if any(len(kind) > 1 for kind in changes):
            raise SetupError("--together takes at most one prompt, one model and one top-k")
        each = [{key: value for change in each for key, value in change.items()}]
    if not (each or args.against):
        raise SetupError("name something to try, with --prompt FILE, --model NAME, --top-k N or --against TARGET")
    return [*map(Variant.model_validate, each), *(Variant(against=name) for name in dict.fromkeys(args.against))]


def _short(name: str, all_names: list[str]) -> str:
    """Without its folder, unless only that tells it from another."""
    return name if len({each for each in all_names if Path(each).name == Path(name).name}) > 1 else Path(name).name


def _prompt(path: Path) -> str:
    if not path.is_file():
        raise SetupError(f"--prompt takes a file that holds the prompt, and there is no file {str(path)[:100]}")
    prompt = read_text(path, str(path)).strip()
    if not 0 < len(prompt) <= LONGEST_PROMPT:
        raise SetupError(f"--prompt {path}: must have 1 to {LONGEST_PROMPT:,} characters")
    return prompt


def _named_datasets(args: argparse.Namespace) -> list[str]:
    return list(takewhile(lambda word: not word.startswith("-"), args.rest))


def _cases_as_for_check(args: argparse.Namespace, flags: Flags, variants: list[Variant]) -> bool:
    args.course = flags.pop("documents", None)
    flags.setdefault("suite", "lean")
    return choose_cases(args, flags, lambda: _Contest(args, flags, variants))


class _Contest:
    """Today's tutor and its variants. Making one checks all that can be checked at no cost."""

    def __init__(self, args: argparse.Namespace, flags: Flags, variants: list[Variant]) -> None:
        self._args = args
        self.status = 0
        self._cap_reached: str | None = None
        self.settings = self._setup(flags).settings
        # With a target named, no answer is taken from the dataset.
        today = flags | {"target": self.settings.evaluation.target or "lamb"}
        self._caps: Flags = {key: flags[key] for key in ("max_cost", "max_judge_calls") if key in flags}
        self._flags = [today, *(self._flags_of(variant, today) for variant in variants)]
        self._labels = ["today's tutor", *(variant.label for variant in variants)]
        self._makes_copies = today["target"] == "lamb" and any(variant.changes_tutor for variant in variants)
        setups = list(map(self._setup, self._flags))
        self._targets = list(map(self._identify, setups, self._labels))
        self._earlier = EarlierRuns(setups, run_command.words_for_pytest(args))
        self._snapshots = Snapshots(self.settings.output.snapshot_dir)

    def play(self, was_interrupted: Callable[[], bool]) -> list[Run]:
        """The runs that were stored, today's first."""
        runs: list[Run] = []
        if self._makes_copies:
            print(_ON_COPIES)
        for place, label in enumerate(self._labels):
            if place and (reason := INTERRUPTED if was_interrupted() else self._why_stop(runs)):
                print(f"\nStopped before tutor {place + 1}: {reason.rstrip('.')}.")
                progress.tell("stop", reason=reason)
                self.status = self.status or 1
                break
            print(f"\nTutor {place + 1} of {len(self._labels)}: {label}", flush=True)
            if run := self._earlier.whole(place, self._targets[place]):
                print(f"Run {run.run.id} has it already.")
                progress.tell("run", id=run.run.id)
            else:
                with progress.step(_STEP, number=place + 1, total=len(self._labels)):
                    run = self._run(place)
            runs += [run] if run else []
        if not self.status:
            self._earlier.forget()
        return runs

    def _run(self, place: int) -> Run | None:
        flags, run_id = self._flags[place] | self._caps, os.environ.setdefault(RUN_ID_VARIABLE, secrets.token_hex(4))
        if stopped := self._earlier.stopped(place, self._targets[place]):
            flags["resume"] = stopped
        else:
            flags.pop("resume", None)
            self._earlier.add(place, run_id)
        brief = [] if self._args.verbose else ["--no-header", "--no-summary"]
        with own_imports():
            code = run_command.evaluate(flags, self._args.workers, [*brief, *run_command.words_for_pytest(self._args)])
        os.environ.pop(RUN_ID_VARIABLE, None)
        if not any(entry.run_id == run_id for entry in self._snapshots.entries()):
            self.status = code or 1
            return None
        self._earlier.add(place, run_id)
        run = self._snapshots.load_run(run_id)
        self.status = max(self.status, 0 if is_whole(run) else 1)
        cap = spend(paid_for(run, self._snapshots), self._caps, load_settings(Path.cwd(), flags)[0])
        if cap or (run.run.stop_reason or "").startswith("max-"):
            self._cap_reached = f"{cap} reached" if cap else run.run.stop_reason
        return run

    def _why_stop(self, runs: list[Run]) -> str | None:
        """With no measure of today's tutor, no variant could be told from it."""
        if self._cap_reached or not runs:
            return self._cap_reached or "today's tutor could not be asked"
        today = runs[0]
        errors = [result.reason for result in today.results if result.status == "error"]
        scored = sum(metric.passed + metric.failed + metric.info for metric in today.metrics.values())
        return today.run.stop_reason or (errors[0] if len(errors) > scored else None)

    def _flags_of(self, variant: Variant, today: Flags) -> Flags:
        flags = today | {"variant": variant.model_dump_json(exclude_none=True)}
        flags["snapshot_description"] = "; ".join(filter(None, (today.get("snapshot_description"), variant.label)))
        if (name := variant.against) is None:
            return flags
        with own_imports():
            is_target = name in ("lamb", "control", *own_targets(self.settings, name))
        if is_target or (":" in name and not name.startswith("lamb:")):
            return flags | {"target": name}
        return flags | {"target": "lamb", "assistant_id": name.removeprefix("lamb:")}

    def _setup(self, flags: Flags) -> Setup:
        return load_setup(Path.cwd(), flags, Path.cwd(), _named_datasets(self._args))

    @staticmethod
    def _identify(setup: Setup, label: str) -> Identity:
        try:
            with own_imports():
                return asyncio.run(identify(setup))
        except SetupError as error:
            raise SetupError(f"{label} cannot be tried: {error}") from None


@contextmanager
def _interrupts() -> Iterator[Callable[[], bool]]:
    """Whether there has been a Ctrl-C, which a run takes for itself alone. A plain `kill` counts as one."""
    heard, told = socket.socketpair()
    with heard, told:
        heard.setblocking(False)
        told.setblocking(False)
        before = signal.set_wakeup_fd(told.fileno()), signal.signal(signal.SIGTERM, signal.default_int_handler)

        def was_interrupted() -> bool:
            with suppress(BlockingIOError):
                return not {signal.SIGINT, signal.SIGTERM}.isdisjoint(heard.recv(4096))
            return False

        try:
            yield was_interrupted
        finally:
            signal.set_wakeup_fd(before[0])
            signal.signal(signal.SIGTERM, before[1])
