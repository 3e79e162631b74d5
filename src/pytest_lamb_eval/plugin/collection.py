"""Adding the datasets' items and markers to pytest's collection."""

from collections.abc import Generator

import pytest

from pytest_lamb_eval.datasets.load import node_names
from pytest_lamb_eval.metrics.base import SCOPES
from pytest_lamb_eval.models.case import LANGUAGES
from pytest_lamb_eval.plugin.items import CaseItem, DatasetCollector, case_markers, marker_word
from pytest_lamb_eval.plugin.mode import Mode
from pytest_lamb_eval.run.early_stop import places
from pytest_lamb_eval.run.plan import Plan

_FIXTURES = {"lamb_judge", "lamb_client", "lamb_snapshot", "lamb_case", "lamb_score", "eval_rows"}


class Collection:
    def __init__(self, config: pytest.Config, plan: Plan, mode: Mode) -> None:
        self._plan = plan
        self._mode = mode
        self.reruns_failures = False
        of_cases = {name for file in plan.setup.loaded for case in file.cases for name in case_markers(case)}
        for name in sorted({*of_cases, *(f"lang_{code}" for code in LANGUAGES)}):
            config.addinivalue_line(
                "markers", f"{name}: cases of this {name.split('_')[0].replace('lang', 'language')}"
            )
        for scope in dict.fromkeys([*SCOPES, *(marker_word(metric.scope) for metric in plan.metrics)]):
            config.addinivalue_line("markers", f"{scope}: items whose metric has this scope")

    @pytest.hookimpl(wrapper=True)
    def pytest_make_collect_report(
        self, collector: pytest.Collector
    ) -> Generator[None, pytest.CollectReport, pytest.CollectReport]:
        report = yield
        if isinstance(collector, pytest.Session) and report.passed:
            by_file = [(file, works) for file, works in self._plan.by_file if works]
            # First, so that a fault in the set-up stops the run before the user's own tests have taken their time.
            report.result[:0] = [DatasetCollector.from_parent(collector, file=f, works=works) for f, works in by_file]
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
        if self._plan.settings.gates.early_stop and not self.reruns_failures:
            ours = [item for item in session.items if isinstance(item, CaseItem)]
            place = places(self._plan, [item.work for item in ours])
            ours.sort(key=lambda item: place[item.work.case.id])
            session.items[:] = [*ours, *(item for item in session.items if not isinstance(item, CaseItem))]

    def parametrize(self, metafunc: pytest.Metafunc) -> None:
        if any("lamb_case" in str(mark.args[:1]) for mark in metafunc.definition.iter_markers("parametrize")):
            return
        cases = self._plan.setup.cases
        names = node_names(key for file in self._plan.setup.loaded for key in file.lines)
        if cases:
            marks = ([getattr(pytest.mark, name) for name in case_markers(case)] for case in cases)
            params = [pytest.param(case, id=names[case.key], marks=m) for case, m in zip(cases, marks, strict=True)]
            metafunc.parametrize("lamb_case", params, indirect=True)
