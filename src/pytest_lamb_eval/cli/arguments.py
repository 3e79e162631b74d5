"""The options that commands share: those of a run, and those that say where snapshots are."""

import argparse
from collections.abc import Collection
from pathlib import Path
from typing import Any

from pytest_lamb_eval.inputs.settings.load import load_settings
from pytest_lamb_eval.inputs.settings.options import OPTIONS
from pytest_lamb_eval.inputs.settings.schema import OutputSettings
from pytest_lamb_eval.store.snapshots import Snapshots

Flags = dict[str, Any]
_SHORT = {"dataset": "-d", "snapshot": "-s", "output-dir": "-o"}


def add_options(parser: argparse.ArgumentParser, names: Collection[str] | None = None) -> None:
    """All options, or those named. Each is also taken as pytest spells it, since messages name it so."""
    for option in OPTIONS:
        if names is None or option.name in names:
            short = [_SHORT[option.name]] if option.name in _SHORT else []
            parser.add_argument(*short, f"--{option.name}", dest=option.key, **option.argparse_settings)
            hidden: dict[str, Any] = option.argparse_settings | {"help": argparse.SUPPRESS}
            parser.add_argument(f"--lamb-{option.name}", dest=option.key, **hidden)


def add_workers(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("-n", "--workers", metavar="N", help="spread the items over N processes")


def flags_of(args: argparse.Namespace) -> Flags:
    return {option.key: value for option in OPTIONS if (value := getattr(args, option.key, None)) is not None}


def add_folder_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--snapshot-dir", metavar="PATH", help="the folder of snapshots (default: the config file's)")
    parser.add_argument("--config", metavar="PATH", help="the config file (default: lamb-eval.yaml)")


def output_settings(args: argparse.Namespace) -> OutputSettings:
    settings, _ = load_settings(Path.cwd(), {"config": args.config, "snapshot_dir": args.snapshot_dir})
    return settings.output


def open_snapshots(args: argparse.Namespace) -> Snapshots:
    return Snapshots(output_settings(args).snapshot_dir)
