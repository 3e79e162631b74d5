"""What `lamb-eval try` needs around its runs: checks that cost nothing, and a record from which to carry on."""

import runpy
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import Any, Literal

from pydantic import Field

from pytest_lamb_eval.errors import SetupError, describe_fault
from pytest_lamb_eval.inputs.settings.schema import Settings
from pytest_lamb_eval.models.base import Model, digest
from pytest_lamb_eval.models.result import Usage
from pytest_lamb_eval.models.run import Identity, Run
from pytest_lamb_eval.privacy import ChatGuard
from pytest_lamb_eval.run.extensions import Extensions
from pytest_lamb_eval.run.resume import IF_STOPPED, fingerprints
from pytest_lamb_eval.run.setup import Setup
from pytest_lamb_eval.store.files import JOURNAL, read_index, write_json
from pytest_lamb_eval.store.journal import read_journal, unfinished_folder
from pytest_lamb_eval.store.snapshots import Snapshots
from pytest_lamb_eval.store.unfinished import find_unfinished
from pytest_lamb_eval.targets.choose import make_target
from pytest_lamb_eval.targets.lamb.variant import LambVariant

_STILL_TODAY = timedelta(days=1)


def own_targets(settings: Settings, name: str) -> dict[str, Any]:
    """Of the config file's plugins and, where they lack this one, of the conftest.py files that a run loads."""
    targets = Extensions(settings).targets()
    if name in ("lamb", "control", *targets) or ":" in name:
        return targets
    for path in (*Path.cwd().glob("conftest.py"), *Path.cwd().glob("test*/conftest.py")):
        sys.path.insert(0, str(path.parent))
        try:
            targets |= runpy.run_path(str(path)).get("pytest_lamb_targets", dict)()
        except Exception as error:
            raise SetupError(f"{path} raised {describe_fault(error)}") from None
    return targets


async def identify(setup: Setup) -> Identity:
    """Who would answer. It raises `SetupError` where the run would, but asks nothing and makes no copy."""
    settings, cases = setup.settings, setup.cases
    if setup.replay:
        raise SetupError("stored answers cannot be varied; leave `snapshot` out")
    name = settings.evaluation.target or "lamb"
    target = make_target(name, settings, setup.environment, own_targets(settings, name), cases)
    ids = {case.assistant_id for case in cases} or {None}
    try:
        ChatGuard(cases, shared=settings.evaluation.share_chats).check("the target", target.recipients)
        return (await target.check(ids))[0] if isinstance(target, LambVariant) else await target.prepare(ids)
    except SetupError as error:
        raise SetupError(setup.environment.redact(str(error))) from None
    finally:
        await target.close()


@contextmanager
def own_imports() -> Iterator[None]:
    """Forgets the user's modules afterwards, or two versions of an application would both be the first one."""
    path, loaded = list(sys.path), set(sys.modules)
    try:
        yield
    finally:
        folders = {Path.cwd(), *(Path(entry).absolute() for entry in sys.path if entry not in path)}
        for name in set(sys.modules) - loaded:
            file, top = Path(getattr(sys.modules[name], "__file__", None) or ""), name.partition(".")[0]
            if file.suffix == ".py" and any(
                file == folder / f"{top}.py" or file.is_relative_to(folder / top) for folder in folders
            ):
                del sys.modules[name]
        sys.path[:] = path


def is_whole(run: Run) -> bool:
    return not (run.missing or run.run.stop_reason or any(metric.errors for metric in run.metrics.values()))


def paid_for(run: Run, snapshots: Snapshots) -> Usage:
    """Without what a run that it resumed had paid. A call of unknown cost counts as the dearest."""
    journal = read_journal(snapshots.locate(run.run.id) / JOURNAL, strict=False)
    calls = [e for e in journal if e.get("kind") == "attempt" and e["lane"] == "judge" and not e.get("resumed")]
    costs = [call["cost_usd"] for call in calls if call.get("cost_usd") is not None]
    return Usage(judge_calls=len(calls), cost_usd=sum(costs) + (len(calls) - len(costs)) * max(costs, default=0))


class _Runs(Model):
    format: Literal["lamb-eval-try/1"] = "lamb-eval-try/1"
    runs: dict[int, str] = Field(default_factory=dict)
    """By their place in the command."""


class EarlierRuns:
    """Those of a `try` that did not measure everything, so that the same command need not pay for them again."""

    def __init__(self, setups: Sequence[Setup], selection: Sequence[str]) -> None:
        settings = setups[0].settings
        self._snapshots = Snapshots(settings.output.snapshot_dir)
        asked = digest(list(map(fingerprints, setups)), settings.gates, selection)
        self._path = unfinished_folder(self._snapshots.folder) / f"try_{asked}.json"
        self._stored = (settings.output.resume and read_index(self._path, _Runs)) or _Runs()
        self._however_old = settings.output.resume != IF_STOPPED

    def whole(self, place: int, target: Identity) -> Run | None:
        """It may have been finished by itself, as a run of another id."""
        with suppress(KeyError, SetupError):
            run_id = self._stored.runs[place]
            later = [entry.run_id for entry in self._snapshots.entries() if entry.run_id and run_id in entry.replaces]
            run = self._snapshots.load_run([run_id, *later][-1])
            if is_whole(run) and self._stands(run.run.target, run.run.started_at, target):
                return run
        return None

    def stopped(self, place: int, target: Identity) -> str | None:
        """The id to resume."""
        run = find_unfinished(self._snapshots.folder, self._stored.runs.get(place, ""))
        return run.id if run and run.target and self._stands(run.target, run.started_at, target) else None

    def add(self, place: int, run_id: str) -> None:
        self._stored.runs[place] = run_id
        write_json(self._path, self._stored)

    def forget(self) -> None:
        self._path.unlink(missing_ok=True)

    def _stands(self, then: Identity, when: datetime, now: Identity) -> bool:
        """A tutor also changes in ways that its identity does not show, such as its course."""
        is_recent = self._however_old or datetime.now(UTC) - when < _STILL_TODAY
        return is_recent and (then.name, then.details) == (now.name, now.details)
