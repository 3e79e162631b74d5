"""Journal entries travel from an item to the controller on its test reports, as plain data."""

from typing import Any

import pytest

from pytest_lamb_eval.models.base import Model

NOT_RUN = "not_run"
"""The kind of entry that says that the run stopped before this item had a result."""
STOPPED = "lamb-eval stopped the run"

_WAITING = pytest.StashKey[list[tuple[str, dict[str, Any]]]]()
_ATTRIBUTE = "lamb_entries"


def plain(model: Model) -> dict[str, Any]:
    return model.model_dump(mode="json", exclude_defaults=True)


def carry(item: pytest.Item, kind: str, data: dict[str, Any]) -> None:
    item.stash.setdefault(_WAITING, []).append((kind, data))


def attach_entries(item: pytest.Item, report: pytest.TestReport) -> None:
    if _WAITING in item.stash:
        setattr(report, _ATTRIBUTE, item.stash[_WAITING])
        del item.stash[_WAITING]


def take_entries(report: pytest.TestReport) -> list[tuple[str, dict[str, Any]]]:
    """pytest keeps every report to the end, so the entries are taken off."""
    entries: list[tuple[str, dict[str, Any]]] = vars(report).pop(_ATTRIBUTE, [])
    return entries
