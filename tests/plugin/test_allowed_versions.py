import tomllib
from pathlib import Path

import pytest
from packaging.requirements import Requirement
from packaging.version import Version

ROOT = Path(__file__).parents[2]


def pinned(name, file):
    words = (ROOT / file).read_text(encoding="utf-8").split()
    return next(Version(word.partition("==")[2]) for word in words if word.startswith(f"{name}=="))


@pytest.mark.parametrize("name", ["pytest", "pytest-xdist", "execnet"])
def test_tox_runs_both_ends_of_the_allowed_range(name):
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    (allowed,) = [needed.specifier for needed in map(Requirement, project["dependencies"]) if needed.name == name]
    newest = pinned(name, "requirements-dev.lock")
    assert {bound.operator: Version(bound.version) for bound in allowed} == {
        ">=": pinned(name, "tox.ini"),
        "<": Version(f"{newest.major}.{newest.minor + 1}"),
    }
