"""A dataset file as a pytest collector, and each piece of work as an item."""

import re
from collections.abc import Iterator
from functools import cached_property
from pathlib import Path
from typing import Any

import pytest
from _pytest.fixtures import FuncFixtureInfo, TopRequest

from pytest_lamb_eval.engine.work import Work
from pytest_lamb_eval.models.case import Case, DatasetFile
from pytest_lamb_eval.plugin.asking import RUNNER
from pytest_lamb_eval.plugin.item_hooks import dataset_hooks, idle_hooks


def case_markers(case: Case) -> list[str]:
    metadata = case.metadata
    values = (("lang", metadata.language), ("domain", metadata.domain), ("split", metadata.split))
    return [f"{prefix}_{marker_word(value)}" for prefix, value in values if value]


def marker_word(text: str) -> str:
    return text.lower() if text.isidentifier() else re.sub(r"\W+", "_", text).lower()


class DatasetCollector(pytest.Collector):
    """Not a `pytest.File`: `--lf` takes a file's node id for its path, and a bundled file's is not."""

    def __init__(self, *, file: DatasetFile, works: list[Work], **kwargs: Any) -> None:
        super().__init__(name=file.label, path=file.path, nodeid=file.label, **kwargs)
        self.file = file
        self._works = works
        self.add_marker("lamb")

    def collect(self) -> Iterator["CaseItem"]:
        marks: dict[tuple[str, ...], list[pytest.Mark]] = {}
        case, of_case = None, []
        for work in self._works:
            if work.case is not case:
                case, of_case = work.case, case_markers(work.case)
            names = (marker_word(work.metric.scope), *of_case)
            if names not in marks:
                marks[names] = [getattr(pytest.mark, name).mark for name in names]
            yield CaseItem.from_parent(self, work=work, marks=marks[names])

    @cached_property
    def ihook(self) -> Any:
        return dataset_hooks(self.config)

    @cached_property
    def idle_hooks(self) -> Any:
        return idle_hooks(self.config)

    @cached_property
    def fixture_info(self) -> FuncFixtureInfo:
        return self.session._fixturemanager.getfixtureinfo(node=self, func=None, cls=None)  # type: ignore[arg-type]


class CaseItem(pytest.Item):
    """It waits for its result during set-up, so that an `error` result is an error to pytest too."""

    parent: DatasetCollector
    obj = None
    _only_tells = False
    _request: Any = False  # pytest calls `_initrequest` when the item runs, which keeps collection quick

    def __init__(self, *, work: Work, marks: list[pytest.Mark], parent: DatasetCollector, **kwargs: Any) -> None:
        super().__init__(work.item[len(parent.name) + 2 :], parent, nodeid=work.item, **kwargs)
        self.work = work
        self.own_markers.extend(marks)
        self.keywords.update((mark.name, mark) for mark in marks)
        self._fixtureinfo = parent.fixture_info
        self.fixturenames = self._fixtureinfo.names_closure
        self._failure: str | None = None

    def _initrequest(self) -> None:
        if any(mark.name == "usefixtures" for mark in self.own_markers):
            self._fixtureinfo = self.session._fixturemanager.getfixtureinfo(node=self, func=None, cls=None)
            self.fixturenames = self._fixtureinfo.names_closure
        self.funcargs: dict[str, object] = {}
        self._request = TopRequest(self, _ispytest=True)  # type: ignore[arg-type]
        self._only_tells = self.config.stash[RUNNER].has_result(self) and all(map(self._is_idle, self.fixturenames))

    def _is_idle(self, fixture: str) -> bool:
        """A session's fixture runs with the first item that needs it, and with the last of all."""
        if not (found := self._fixtureinfo.name2fixturedefs.get(fixture)):
            return fixture == "request"
        is_up = found[-1].scope == "session" and found[-1].cached_result is not None
        return is_up and self is not self.session.items[-1]

    def setup(self) -> None:
        self._request._fillfixtures()
        if not self.config.getoption("setuponly", False):
            self._failure = self.config.stash[RUNNER].run_item(self, self._request)

    def runtest(self) -> None:
        if self._failure is not None:
            self.config.stash[RUNNER].fail(self._failure)

    def _repr_failure_py(self, excinfo: pytest.ExceptionInfo[BaseException], style: Any = None) -> Any:
        if isinstance(excinfo.value, pytest.fail.Exception):
            return excinfo.value.msg
        return super()._repr_failure_py(excinfo, style)

    @property
    def ihook(self) -> Any:
        return self.parent.idle_hooks if self._only_tells else self.parent.ihook

    @cached_property
    def location(self) -> tuple[str, int, str]:
        return self.parent.name, self.reportinfo()[1], self.name

    def reportinfo(self) -> tuple[Path, int, str]:
        return self.path, self.parent.file.lines.get(self.work.case.key, 1) - 1, self.name
