"""Whether this pytest run asks for an evaluation, found out with no heavy import."""

import os.path
import re
from itertools import pairwise
from pathlib import Path
from typing import Any

import pytest

from pytest_lamb_eval.inputs.settings.options import OPTIONS

CHANNEL = "lamb_channel"
ASKED = pytest.StashKey[bool]()
"""Set once the evaluation has started, which changes pytest's arguments."""

_TABLES = (".csv", ".tsv", ".xlsx", ".jsonl", ".ndjson")
_DOCUMENTS = (".yaml", ".yml", ".json")
_OUR_KEYS = re.compile(rb"""(?:^|\xef\xbb\xbf|[{,]\s*)["']?(?:cases|include)["']?\s*:""", re.MULTILINE)


def given_flags(config: pytest.Config) -> dict[str, Any]:
    values = {option.key: config.getoption(f"lamb_{option.key}") for option in OPTIONS}
    return {key: value for key, value in values.items() if value is not None}


def args_for_the_right_root(config: pytest.Config) -> list[str] | None:
    """The command line with `--lamb-NAME=VALUE`, where `--lamb-NAME VALUE` has misled pytest.

    pytest picks its rootdir before it knows our options, and takes such a value for a test path. A path outside the
    project would thus lose the project's config file, and with it the gates.
    """
    cwd, args = config.invocation_params.dir, list(config.invocation_params.args)
    ours = {f"--lamb-{option.name}" for option in OPTIONS if option.metavar}
    places = [n for n, (name, value) in enumerate(pairwise(args)) if name in ours and os.path.lexists(cwd / value)]
    inside = all((cwd / args[place + 1]).resolve().is_relative_to(cwd) for place in places)
    if not places or (inside and cwd.is_relative_to(config.rootpath)):
        return None
    for place in reversed(places):
        args[place : place + 2] = ["=".join(args[place : place + 2])]
    return args


def names_paths(config: pytest.Config) -> bool:
    return config.args_source == pytest.Config.ArgsSource.ARGS


def dataset_arguments(config: pytest.Config) -> list[str]:
    """The paths and node ids of the command line that are datasets."""
    if not names_paths(config):
        return []
    flagged = bool(given_flags(config))
    return [arg for arg in config.args if _is_dataset(arg.partition("::")[0], config.invocation_params.dir, flagged)]


def is_asked(config: pytest.Config) -> bool:
    if hasattr(config, "workerinput"):
        return bool(config.workerinput.get("lamb_asked"))
    if ASKED in config.stash:
        return config.stash[ASKED]
    if config.option.help or config.option.version:
        return False
    by_ini = bool(config.getini("lamb_dataset")) and not names_paths(config)
    return by_ini or config.getoption("lamb_only") or bool(given_flags(config) or dataset_arguments(config))


def _is_dataset(name: str, cwd: Path, flagged: bool) -> bool:
    """Other plugins collect YAML and JSON files too, so without a flag of ours the content decides."""
    path = cwd / name
    if not path.exists():
        return name.replace("\\", "/").partition("/")[0] == "gold" and not (cwd / "gold").exists()
    if path.suffix.lower() in _DOCUMENTS and path.is_file():
        with path.open("rb") as file:
            return flagged or bool(_OUR_KEYS.search(file.read(1 << 16)))
    return path.suffix.lower() in _TABLES and path.is_file()
