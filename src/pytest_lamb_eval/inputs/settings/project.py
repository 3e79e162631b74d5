"""Finding the project's folder, so that a run from a sub-folder keeps its config and its gates."""

from pathlib import Path

CONFIG_NAMES = ("lamb-eval.yaml", "lamb-eval.yml", "config/default.yaml")
COPIES_FOLDER = ".lamb-eval-copies"
"""The journal of the copies that the project has in LAMB."""
_TOP_OF_A_PROJECT = (*CONFIG_NAMES, "pytest.ini", "pytest.toml", "pyproject.toml", "tox.ini", "setup.cfg", ".git")


def project_root(start: Path) -> Path:
    """The nearest folder with a `lamb-eval.yaml`, unless the top of another project comes first; else `start`."""
    for folder in (start, *start.parents):
        if any((folder / name).is_file() for name in CONFIG_NAMES[:2]):
            return folder
        if any((folder / name).exists() for name in _TOP_OF_A_PROJECT):
            break
    return start
