"""How the commands that read snapshots find them."""

import argparse
from pathlib import Path

from pytest_lamb_eval.inputs.settings.load import load_settings
from pytest_lamb_eval.inputs.settings.schema import OutputSettings
from pytest_lamb_eval.store.snapshots import Snapshots


def add_folder_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--snapshot-dir", metavar="PATH", help="the folder of snapshots (default: the config file's)")
    parser.add_argument("--config", metavar="PATH", help="the config file (default: lamb-eval.yaml)")


def output_settings(args: argparse.Namespace) -> OutputSettings:
    settings, _ = load_settings(Path.cwd(), {"config": args.config, "snapshot_dir": args.snapshot_dir})
    return settings.output


def open_snapshots(args: argparse.Namespace) -> Snapshots:
    return Snapshots(output_settings(args).snapshot_dir)
