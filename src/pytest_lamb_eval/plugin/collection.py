"""A dataset file as a pytest collector, each evaluation as an item, and their markers."""

import re
from collections.abc import Callable, Generator, Iterable, Iterator
from functools import cache, cached_property
from pathlib import Path
from typing import Any, NamedTuple

import pytest

from pytest_lamb_eval.inputs.datasets.load import node_names
from pytest_lamb_eval.metrics.base import SCOPES
from pytest_lamb_eval.models.case import LANGUAGES, Case, DatasetFile
from pytest_lamb_eval.plugin.internals import ItemWithFixtures, RootCollector, fixture_sources
from pytest_lamb_eval.run.plan import Evaluation, Plan

_FIXTURES = {"lamb_judge", "lamb_client", "lamb_snapshot", "lamb_case", "lamb_score", "eval_rows"}

AwaitResult = Callable[["CaseItem", pytest.FixtureRequest], BaseException | None]
"""Raises an error or a skip, and returns a failure for the item's call to raise."""


class CollectionMode(NamedTuple):
    """What the controller decides about the collection, and tells each worker."""

    asked: bool
    """False where only a fixture started the evaluation."""
    with_items: bool
    last_failed: list[str]
    """Under `--lf`, the node ids that pytest remembers."""
    paths: list[str] | None
    """What pytest itself collects, where that differs from its arguments."""

    def reruns_failures(self, selected: Iterable[str]) -> bool:
        """Where none of the remembered failures is selected, `--lf` runs everything, and the gates must decide."""
        failed = set(self.last_failed)
        return bool(failed) and any(item in failed or item.partition("::")[0] in failed for item in selected)


class Collection:
    """The plugin that adds the datasets' items, in each process that runs items."""

    def __init__(self, config: pytest.Config, plan: Plan, mode: CollectionMode, await_result: AwaitResult) -> None:
        self.reruns_failures = False
        self.second_tutor: str | None = None
        """Why the run cannot start, where its items would ask different tutors."""
        self.await_result = await_result
        self._plan = plan
        self._mode = mode
        of_cases = {name for file in plan.setup.loaded for case in file.cases for name in _case_markers(case)}
        for name in sorted({*of_cases, *(f"lang_{code}" for code in LANGUAGES)}):
            subject = name.split("_")[0].replace("lang", "language")
            config.addinivalue_line("markers", f"{name}: cases of this {subject}")
        for scope in dict.fromkeys([*SCOPES, *(_marker_word(metric.scope) for metric in plan.metrics)]):
            config.addinivalue_line("markers", f"{scope}: items whose metric has this scope")

    @pytest.hookimpl(wrapper=True)
    def pytest_make_collect_report(
        self, collector: pytest.Collector
    ) -> Generator[None, pytest.CollectReport, pytest.CollectReport]:
        report = yield
        if isinstance(collector, pytest.Session) and report.passed:
            # First, so that a fault in the set-up stops the run before the user's own tests have taken their time.
            report.result[:0] = [
                DatasetCollector.from_parent(collector, file=file, evaluations=evaluations, collection=self)
                for file, evaluations in self._plan.by_file
                if evaluations
            ]
        return report

    @pytest.hookimpl(tryfirst=True)
    def pytest_collection_modifyitems(self, config: pytest.Config, items: list[pytest.Item]) -> None:
        """Options typed for an evaluation that has nothing to evaluate must not give a green run."""
        typed = any(arg.startswith("--lamb-") for arg in config.invocation_params.args)
        if typed and not self._plan.by_file and not any(_FIXTURES & {*getattr(i, "fixturenames", ())} for i in items):
            raise pytest.UsageError("there is nothing to evaluate: name a dataset, as in --lamb-dataset=gold/en")

    @pytest.hookimpl(tryfirst=True)
    def pytest_collection_finish(self, session: pytest.Session) -> None:
        """An early stop is sound only in its own random order, so this comes after every other plugin's."""
        self.reruns_failures = self._mode.reruns_failures(item.nodeid for item in session.items)
        self.second_tutor = _second_tutor(session.items)
        if self._plan.settings.gates.early_stop and not self.reruns_failures:
            ours = [item for item in session.items if isinstance(item, CaseItem)]
            order = self._plan.early_stop_order([item.evaluation for item in ours])
            place = {case_id: number for number, case_id in enumerate(order)}
            ours.sort(key=lambda item: place[item.evaluation.case.id])
            session.items[:] = [*ours, *(item for item in session.items if not isinstance(item, CaseItem))]

    def parametrize(self, metafunc: pytest.Metafunc) -> None:
        if any("lamb_case" in str(mark.args[:1]) for mark in metafunc.definition.iter_markers("parametrize")):
            return
        names = node_names(key for file in self._plan.setup.loaded for key in file.lines)
        params = [
            pytest.param(case, id=names[case.key], marks=[getattr(pytest.mark, name) for name in _case_markers(case)])
            for case in self._plan.setup.cases
        ]
        if params:
            metafunc.parametrize("lamb_case", params, indirect=True)


class DatasetCollector(RootCollector):
    """Not a `pytest.File`: `--lf` takes a file's node id for its path, and a bundled file's is not."""

    def __init__(
        self, *, file: DatasetFile, evaluations: list[Evaluation], collection: Collection, **kwargs: Any
    ) -> None:
        super().__init__(name=file.label, path=file.path, nodeid=file.label, **kwargs)
        self.file, self.collection = file, collection
        self._evaluations = evaluations
        self.add_marker("lamb")

    def collect(self) -> Iterator["CaseItem"]:
        marker = cache(lambda name: getattr(pytest.mark, name))
        for evaluation in self._evaluations:
            item = CaseItem.from_parent(self, evaluation=evaluation)
            for name in (_marker_word(evaluation.metric.scope), *_case_markers(evaluation.case)):
                item.add_marker(marker(name))
            yield item


class CaseItem(ItemWithFixtures):
    """One evaluation. It waits for its result during set-up, so that an `error` result is an error to pytest too."""

    parent: DatasetCollector

    def __init__(self, *, evaluation: Evaluation, parent: DatasetCollector, **kwargs: Any) -> None:
        super().__init__(evaluation.item.removeprefix(f"{parent.name}::"), parent, nodeid=evaluation.item, **kwargs)
        self.evaluation = evaluation
        self._failure: BaseException | None = None

    def setup(self) -> None:
        request = self.set_up_fixtures()
        if not self.config.getoption("setuponly", False):
            self._failure = self.parent.collection.await_result(self, request)

    def runtest(self) -> None:
        failure, self._failure = self._failure, None
        if failure:
            raise failure

    @cached_property
    def location(self) -> tuple[str, int, str]:
        return self.parent.name, self.reportinfo()[1], self.name

    def reportinfo(self) -> tuple[Path, int, str]:
        return self.path, self.parent.file.lines.get(self.evaluation.case.key, 1) - 1, self.name


def _second_tutor(items: list[pytest.Item]) -> str | None:
    """A run holds one answer to each question, so a second tutor would be scored on the first one's."""
    of_datasets = [item for item in items if isinstance(item, CaseItem)]  # they all have the root's fixtures
    asking = [*of_datasets[:1], *(item for item in items if "lamb_response" in getattr(item, "fixturenames", ()))]
    # A fixture that depends on the case still gives each question one answer.
    tutors = [fixture_sources(item, ["lamb_client", "lamb_snapshot"]) | {"lamb_case": None} for item in asking]
    other = next((item for item, tutor in zip(asking, tutors, strict=True) if tutor != tutors[0]), None)
    if other is None:
        return None
    return (
        f"a run checks one tutor, but {asking[0].nodeid} and {other.nodeid} differ in lamb_client or lamb_snapshot. "
        "Define it once, in the root conftest.py, or run them apart."
    )


def _case_markers(case: Case) -> list[str]:
    metadata = case.metadata
    values = (("lang", metadata.language), ("domain", metadata.domain), ("split", metadata.split))
    return [f"{prefix}_{_marker_word(value)}" for prefix, value in values if value]


def _marker_word(text: str) -> str:
    return re.sub(r"\W+", "_", text).lower()
