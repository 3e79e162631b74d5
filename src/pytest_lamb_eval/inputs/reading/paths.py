"""Paths as users type them, and as messages show them."""

import os
from contextlib import suppress
from pathlib import Path

from pytest_lamb_eval.bundled import DATASETS
from pytest_lamb_eval.errors import SetupError


def absolute(typed_path: str, base: Path) -> Path:
    """A path from `base`. Backslashes separate folders, so that a file written on Windows works anywhere."""
    if any(character < " " for character in typed_path):
        raise SetupError(
            f"the path {typed_path[:200]!r} holds a control character; in YAML, put paths in single quotes"
        )
    # Unlike Path's, this `expanduser` leaves a name such as `~draft.yaml` alone.
    return Path(os.path.normpath(base / os.path.expanduser(typed_path.replace("\\", "/"))))  # noqa: PTH111


def shown(path: Path, root: Path) -> str:
    """A POSIX path from the root folder, or the whole path of a file outside it."""
    with suppress(ValueError):
        return path.relative_to(root).as_posix()
    with suppress(ValueError):
        return path.resolve().relative_to(root.resolve()).as_posix()
    return path.as_posix()


def bundled_dataset(name: str) -> Path | None:
    """The file or folder that a name such as `gold/en` or `gold/en/safety_abstention` stands for."""
    path = absolute(name, DATASETS)
    if Path(name).is_absolute() or not path.is_relative_to(DATASETS / "gold"):
        return None
    return next((found for found in (path, Path(f"{path}.yaml")) if found.exists()), None)
