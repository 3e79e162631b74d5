"""Putting a run together: a controller, a runner, or both in one process."""

import os
import re
import threading
from pathlib import Path
from typing import Any

import pytest

from pytest_lamb_eval import progress
from pytest_lamb_eval.errors import SetupError
from pytest_lamb_eval.judging.frameworks import silence_frameworks
from pytest_lamb_eval.plugin.collection import CollectionMode
from pytest_lamb_eval.plugin.controller import Controller, remembered_failures
from pytest_lamb_eval.plugin.options import ASKED, CHANNEL, dataset_arguments, given_flags, names_paths
from pytest_lamb_eval.plugin.runner import Runner
from pytest_lamb_eval.plugin.terminal import Terminal, quieten_framework_plugins
from pytest_lamb_eval.plugin.workers import ControllerConnection, LogToController, WorkerConnection, log
from pytest_lamb_eval.privacy import ChatGuard, Recipient, keep_from_git
from pytest_lamb_eval.run.extensions import Extensions
from pytest_lamb_eval.run.plan import Plan
from pytest_lamb_eval.run.resume import rebuilt_setup, run_to_rebuild
from pytest_lamb_eval.run.setup import Setup, load_setup
from pytest_lamb_eval.store.unfinished import Invocation, UnfinishedRun

CONTROLLER = pytest.StashKey[Controller]()
RUNNER = pytest.StashKey[Runner]()
_CHILD_PROCESS = re.compile(r"(\d+\*)?popen\b(?!.*//via=)")
_starting = threading.Lock()  # workers' first messages arrive on threads of their own


def start(config: pytest.Config, *, asked: bool = True) -> None:
    try:
        if hasattr(config, "workerinput"):
            _start_worker(config)
            return
        controller = _start_controller(config, asked=asked)
        if not config.pluginmanager.has_plugin("dsession"):
            _register(config, Runner(config, controller.run.plan, controller.mode, controller.run))
            controller.runners[None] = config.stash[RUNNER].orders
    except SetupError as error:
        progress.tell("fault", about=error.about)
        raise pytest.UsageError(str(error)) from None


def runner_of(config: pytest.Config) -> Runner:
    """For fixtures, whose use is a way of asking."""
    if RUNNER not in config.stash:
        start(config, asked=False)
    return config.stash[RUNNER]


def greet_worker(node: Any, channel: Any) -> WorkerConnection | None:
    """Answer a worker's first message with all that it needs."""
    with _starting:
        try:
            controller = node.config.stash.get(CONTROLLER, None) or _start_controller(node.config, asked=False)
        except SetupError as error:
            channel.send((None, str(error), None, False))
            return None
        connection = controller.runners[node] = WorkerConnection(channel, controller.run)
        channel.send((controller.setup_json, tuple(controller.mode), connection.name, _wants_log(node.config)))
        return connection


def _wants_log(config: pytest.Config) -> bool:
    """By `lamb-eval --debug`, or by a level that pytest sets only while a phase runs."""
    levels = ("log_level", "log_cli_level", "log_file_level") if config.pluginmanager.has_plugin("logging") else ()
    return bool(log.handlers) or any(config.getoption(name) or config.getini(name) for name in levels)


def _start_controller(config: pytest.Config, *, asked: bool) -> Controller:
    if config.getoption("dist", "no") == "each":
        raise SetupError("--dist=each would ask and count every case once for each worker; use --dist=load")
    flags, cwd = given_flags(config), config.invocation_params.dir
    stopped = run_to_rebuild(config.rootpath, flags, cwd, config.args if names_paths(config) else ())
    setup, invocation = _as_before(config, *stopped) if stopped else _as_typed(config, asked=asked)
    _guard_chats(config, setup)
    last_failed = remembered_failures(config) if config.getoption("lf", False) else []
    config.stash[ASKED] = asked
    mode = CollectionMode(asked, invocation.with_items, last_failed, invocation.paths)
    plan = _plan(config, setup, mode)
    if stopped and (lost := stopped[0].selected - plan.evaluations.keys()):
        raise SetupError(f"--lamb-resume: the metrics changed since that run, which had {min(lost)}", "change")
    to_store = None if config.getoption("lamb_calibrate") else _for_the_journal(invocation, setup.settings.root)
    controller = config.stash[CONTROLLER] = Controller(config, plan, mode, to_store)
    config.pluginmanager.register(controller, "lamb_eval_controller")
    return controller


def _as_typed(config: pytest.Config, *, asked: bool) -> tuple[Setup, Invocation]:
    flags, arguments, cwd = given_flags(config), dataset_arguments(config), config.invocation_params.dir
    by_ini = [str(config.rootpath / n) if (config.rootpath / n).exists() else n for n in config.getini("lamb_dataset")]
    if labels := config.getoption("lamb_calibrate"):
        from pytest_lamb_eval.run.calibrating import calibration_setup

        setup = calibration_setup(labels, config.rootpath, flags, cwd, config.pluginmanager)
    else:
        setup = load_setup(config.rootpath, flags, cwd, arguments, by_ini)
    from_ini = bool(by_ini) and not (flags.get("dataset") or arguments or setup.replay)
    paths: list[str] | None = None
    if names_paths(config):
        paths = [arg for arg in config.args if arg not in arguments]
    elif config.getoption("lamb_only") or (asked and setup.loaded and not from_ini):
        paths = []
    return setup, Invocation(
        flags=flags,
        root=str(config.rootpath),
        cwd=str(cwd),
        arguments=arguments,
        fallback=by_ini,
        paths=paths,
        with_items=asked and not (from_ini and names_paths(config)),
        keywords=config.option.keyword,
        markers=config.option.markexpr,
    )


def _as_before(config: pytest.Config, run: UnfinishedRun, invocation: Invocation) -> tuple[Setup, Invocation]:
    """The project's own tests were part of its verdict, so they run again too."""
    config.option.keyword = config.option.keyword or invocation.keywords
    config.option.markexpr = config.option.markexpr or invocation.markers
    invocation.paths = invocation.paths and [str(Path(invocation.cwd, path)) for path in invocation.paths]
    return rebuilt_setup(run, invocation), invocation


def _for_the_journal(invocation: Invocation, project: Path) -> Invocation:
    flags = {key: value for key, value in invocation.flags.items() if key != "resume"}
    root, cwd = (os.path.relpath(folder, project) for folder in (invocation.root, invocation.cwd))
    return invocation.model_copy(update={"flags": flags, "root": root, "cwd": cwd})


def _guard_chats(config: pytest.Config, setup: Setup) -> None:
    """A worker is sent every loaded case. Only a child process is surely on this machine."""
    loaded = (case for file in setup.loaded for case in file.cases)
    remote = [spec for spec in config.getoption("tx", None) or () if not _CHILD_PROCESS.match(spec)]
    guard = ChatGuard(loaded, shared=setup.settings.evaluation.share_chats)
    guard.check("an xdist worker", lambda: map(Recipient, remote))
    if junit := config.getoption("xmlpath", None):
        keep_from_git(setup.cases, config.invocation_params.dir / Path(os.path.expandvars(junit)).expanduser())


def _start_worker(config: Any) -> None:
    channel = config.workerinput[CHANNEL]
    channel.send("hello")
    setup_json, mode_or_fault, name, wants_log = channel.receive()
    if setup_json is None:
        raise SetupError(mode_or_fault)
    if wants_log:
        LogToController(channel)
    setup, mode = Setup.from_json(setup_json), CollectionMode(*mode_or_fault)
    if not setup.settings.root.is_dir():  # another machine
        setup.settings.root = config.rootpath
        setup.settings.evaluation.cache_dir = config.rootpath / setup.settings.evaluation.cache_dir.name
    plan = _plan(config, setup, mode)
    # A worker writes a summary too, though nobody sees it, so its failures need the same cut.
    config.pluginmanager.register(Terminal(config, plan), "lamb_eval_terminal")
    _register(config, Runner(config, plan, mode, ControllerConnection(channel, name)))


def _plan(config: pytest.Config, setup: Setup, mode: CollectionMode) -> Plan:
    silence_frameworks()
    if mode.asked:
        quieten_framework_plugins(config)
    if mode.paths is not None:
        config.args[:] = mode.paths
    return Plan(setup, Extensions(setup.settings, config.pluginmanager), with_items=mode.with_items)


def _register(config: pytest.Config, runner: Runner) -> None:
    config.stash[RUNNER] = runner
    config.pluginmanager.register(runner, "lamb_eval_runner")
    config.pluginmanager.register(runner.collection, "lamb_eval_collection")
