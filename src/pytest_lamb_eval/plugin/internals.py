"""The private names of pytest, xdist and execnet that we use, where no public hook serves.

tox runs the plugin's tests on the oldest and the newest versions that we allow.
"""

import threading
from collections.abc import Callable
from functools import cached_property
from pathlib import Path
from typing import Any, NoReturn

import pytest
from _pytest.fixtures import FuncFixtureInfo, TopRequest
from _pytest.junitxml import LogXML, xml_key
from _pytest.main import FSHookProxy
from _pytest.skipping import evaluate_skip_marks, evaluate_xfail_marks


class RootCollector(pytest.Collector):
    """Its items get the hooks and fixtures of the root's conftest, wherever its file is."""

    @cached_property
    def ihook(self) -> Any:
        manager, root = self.config.pluginmanager, self.config.rootpath
        conftests = {Path(name): plugin for name, plugin in manager.list_name_plugin() if name.endswith("conftest.py")}
        return FSHookProxy(
            manager, {plugin for path, plugin in conftests.items() if not root.is_relative_to(path.parent)}
        )

    @cached_property
    def fixture_info(self) -> FuncFixtureInfo:
        return _fixture_info(self)


class ItemWithFixtures(pytest.Item):
    """Takes fixtures as a test function does, without being one."""

    parent: RootCollector
    obj = None
    _request: Any = False  # pytest calls `_initrequest` when the item runs

    def __init__(self, name: str, parent: RootCollector, **kwargs: Any) -> None:
        super().__init__(name, parent, **kwargs)
        self._fixtureinfo = parent.fixture_info
        self.fixturenames = self._fixtureinfo.names_closure

    @property
    def ihook(self) -> Any:
        return self.parent.ihook

    def set_up_fixtures(self) -> pytest.FixtureRequest:
        request: TopRequest = self._request
        request._fillfixtures()
        return request

    def _initrequest(self) -> None:
        if any(mark.name == "usefixtures" for mark in self.own_markers):
            self._fixtureinfo = _fixture_info(self)
            self.fixturenames = self._fixtureinfo.names_closure
        self.funcargs: dict[str, object] = {}
        self._request = TopRequest(self, _ispytest=True)  # type: ignore[arg-type]

    def _repr_failure_py(self, excinfo: pytest.ExceptionInfo[BaseException], style: Any = None) -> Any:
        """Our own messages stand alone, in a set-up too."""
        if isinstance(excinfo.value, pytest.fail.Exception):
            return excinfo.value.msg
        return super()._repr_failure_py(excinfo, style)


def _fixture_info(node: Any) -> FuncFixtureInfo:
    info: FuncFixtureInfo = node.session._fixturemanager.getfixtureinfo(node=node, func=None, cls=None)
    return info


def fixture_sources(item: Any, names: list[str]) -> dict[str, tuple[object, int]]:
    """The function and the param behind each of these fixtures for this item, and behind those that they use."""
    params = item.callspec.params if hasattr(item, "callspec") else {}
    sources: dict[str, tuple[object, int]] = {}
    waiting = list(names)
    while waiting:
        if (name := waiting.pop()) not in sources:
            definitions = item.session._fixturemanager.getfixturedefs(name, item)
            sources[name] = definitions[-1].func if definitions else None, id(params.get(name))
            waiting += definitions[-1].argnames if definitions else ()
    return sources


def skip_item(reason: str) -> NoReturn:
    """A skip that is reported at the item's line, and not at ours."""
    raise pytest.skip.Exception(reason, _use_item_location=True)


def is_marked_xfail(item: pytest.Item) -> bool:
    return bool(evaluate_xfail_marks(item))


def will_not_run(item: pytest.Item) -> bool:
    try:
        expected_failure = evaluate_xfail_marks(item)
        return bool(evaluate_skip_marks(item) or (expected_failure and not expected_failure.run))
    except (Exception, pytest.fail.Exception):
        return True  # pytest reports the broken marker when the item's turn comes


def is_configured(config: Any, name: str) -> bool:
    """Whether the ini file or `-o` sets it, even to its default."""
    in_file = config._inicfg if pytest.version_tuple >= (9,) else config.inicfg
    return name in in_file or any(text.startswith(f"{name}=") for text in config.getoption("override_ini") or ())


def junit_writer(config: pytest.Config) -> LogXML | None:
    return config.stash.get(xml_key, None)


def add_to_counts(terminal: pytest.TerminalReporter, category: str, reports: list[pytest.TestReport]) -> None:
    """In pytest's last line."""
    terminal._add_stats(category, reports)


def steer_batches(scheduler: Any, size: Callable[[Any, int], int]) -> Callable[[Any, int], None]:
    """Lets `size(node, proposed)` say how many items xdist's load scheduler sends. Returns the way to send more."""
    send = scheduler._send_tests

    def steered(node: Any, proposed: int) -> None:
        send(node, size(node, proposed))

    scheduler._send_tests = steered
    return steered


def send_one_at_a_time(gateway: Any) -> None:
    """execnet lets two threads' large messages mix on a socket, and ours is a second thread."""
    lock, send = threading.RLock(), gateway._send

    def locked(*args: Any, **kwargs: Any) -> None:
        with lock:
            send(*args, **kwargs)

    gateway._send = locked
