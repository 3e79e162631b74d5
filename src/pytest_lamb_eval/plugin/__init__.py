"""The pytest entry point. Every pytest run imports it, so it loads the rest only when asked."""

import argparse
from typing import Any

import pytest

from pytest_lamb_eval import hookspecs
from pytest_lamb_eval.inputs.settings.options import OPTIONS
from pytest_lamb_eval.plugin.fixtures import (
    active_runner,
    eval_rows,
    lamb_case,
    lamb_client,
    lamb_judge,
    lamb_response,
    lamb_score,
    lamb_snapshot,
)
from pytest_lamb_eval.plugin.options import (
    CHANNEL,
    args_for_the_right_root,
    given_flags,
    is_asked,
)

__all__ = ["eval_rows", "lamb_case", "lamb_client", "lamb_judge", "lamb_response", "lamb_score", "lamb_snapshot"]

# DeepEval brings pytest-asyncio, which scolds every project that has not configured it. This beats `-W error`.
_ASYNCIO_SCOLDING = 'ignore:The configuration option "asyncio_default_fixture_loop_scope"'


def pytest_addhooks(pluginmanager: pytest.PytestPluginManager) -> None:
    pluginmanager.add_hookspecs(hookspecs)


def pytest_addoption(parser: pytest.Parser) -> None:
    group = parser.getgroup("lamb-eval", "evaluation of AI tutors")
    for option in OPTIONS:
        group.addoption(f"--lamb-{option.name}", dest=f"lamb_{option.key}", **option.argparse_settings)
    # How `lamb-eval run` says that the datasets are meant, and not the project's other tests.
    group.addoption("--lamb-only", action="store_true", help=argparse.SUPPRESS)
    # How `lamb-eval calibrate` says where the labels are.
    group.addoption("--lamb-calibrate", choices=("datasets", "reviews"), help=argparse.SUPPRESS)
    parser.addini("lamb_dataset", "datasets that join a run that names no path, one a line", type="linelist")


@pytest.hookimpl(tryfirst=True)
def pytest_cmdline_main(config: pytest.Config) -> int | None:
    if not given_flags(config):
        return None
    if args := args_for_the_right_root(config):
        return pytest.main(args, list(config.invocation_params.plugins or ()))
    early = config.known_args_namespace
    early.pythonwarnings = [*(early.pythonwarnings or ()), _ASYNCIO_SCOLDING]
    return None


@pytest.hookimpl(trylast=True)
def pytest_configure(config: pytest.Config) -> None:
    config.addinivalue_line("markers", "lamb: an item of a lamb-eval dataset")
    if _ASYNCIO_SCOLDING in (filters := config.known_args_namespace.pythonwarnings or []):
        filters.remove(_ASYNCIO_SCOLDING)  # it has served, and pytest would apply it again for each item
    if is_asked(config):
        from pytest_lamb_eval.plugin.start import start

        start(config)


def pytest_generate_tests(metafunc: pytest.Metafunc) -> None:
    if "lamb_case" in metafunc.fixturenames:
        active_runner(metafunc.config).collection.parametrize(metafunc)


@pytest.hookimpl(optionalhook=True)
def pytest_configure_node(node: Any) -> None:
    # Even an unasked run gets the channel: a test may turn out to use a fixture of ours.
    channel = node.gateway.newchannel()
    connections: list[Any] = []

    def receive(message: Any) -> None:
        if not connections and message is not None:
            from pytest_lamb_eval.plugin.start import greet_worker

            connections.append(greet_worker(node, channel))
        elif connections and connections[0]:
            connections[0].receive(message)

    channel.setcallback(receive, endmarker=None)
    node.workerinput[CHANNEL] = channel
    node.workerinput["lamb_asked"] = is_asked(node.config)
