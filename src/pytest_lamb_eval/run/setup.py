"""All that is read and checked before a run starts. Workers get it from the controller, so they need no files."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import Any, Self

from pydantic_core import from_json, to_json

from pytest_lamb_eval.inputs.datasets.linguametrica import load_run_settings
from pytest_lamb_eval.inputs.datasets.load import load_datasets
from pytest_lamb_eval.inputs.datasets.select import select_cases
from pytest_lamb_eval.inputs.settings.environment import Environment
from pytest_lamb_eval.inputs.settings.schema import Settings
from pytest_lamb_eval.models.case import Case, DatasetFile
from pytest_lamb_eval.models.keys import CaseKey
from pytest_lamb_eval.models.response import Response
from pytest_lamb_eval.models.run import Identity
from pytest_lamb_eval.store.snapshots import Snapshots
from pytest_lamb_eval.targets.stored import ReplayTarget


@dataclass(frozen=True)
class Setup:
    """A run's settings and cases."""

    settings: Settings
    environment: Environment
    loaded: list[DatasetFile]
    """Before selection: the control tutor's passages must not depend on a filter."""
    replay: ReplayTarget | None = None
    only: dict[str, list[str]] = field(default_factory=dict)
    """For the files that were named by node id, the names after `::`. An empty list takes nothing of a file."""

    @cached_property
    def files(self) -> list[DatasetFile]:
        return select_cases(self.loaded, self.settings.evaluation)

    @cached_property
    def cases(self) -> list[Case]:
        return [case for file in self.files for case in file.cases]

    @property
    def asks_afresh(self) -> bool:
        """Whether a target is named, so that answers recorded in the datasets are not used."""
        evaluation = self.settings.evaluation
        return bool(evaluation.target or evaluation.assistant_id or any(case.assistant_id for case in self.cases))

    def to_json(self) -> bytes:
        secrets = [target.secret_env for target in self.settings.targets.values() if target.secret_env]
        files = [[file.label, file.path, _plain(file.cases), list(file.lines.items())] for file in self.loaded]
        replay = self.replay and [self.replay.reference, list(self.replay.responses.values()), self.replay.answered_by]
        variables, keys = self.environment.for_workers(secrets), self.environment.target_keys
        return to_json([self.settings, variables, keys, files, replay, self.only])

    @classmethod
    def from_json(cls, data: bytes) -> Self:
        plain_settings, variables, keys, files, replay, only = from_json(data)
        settings, environment = Settings.model_validate(plain_settings), Environment(variables, keys)
        for target in settings.targets.values():
            environment.add_target(target.model_dump())
        loaded = [
            DatasetFile(label, Path(path), [*map(Case.model_validate, cases)], {CaseKey(*key): n for key, n in lines})
            for label, path, cases, lines in files
        ]
        if replay:
            reference, responses, identity = replay
            replay = ReplayTarget(reference, map(Response.model_validate, responses), Identity.model_validate(identity))
        return cls(settings, environment, loaded, replay, only)


def load_setup(
    root: Path, flags: Mapping[str, Any], cwd: Path, arguments: Sequence[str] = (), fallback: Sequence[str] = ()
) -> Setup:
    """`arguments` are datasets and node ids given as paths. `fallback` serves where nothing else names a dataset."""
    paths = list(dict.fromkeys(argument.partition("::")[0] for argument in arguments))
    flagged = flags.get("dataset") or []
    settings, environment = load_run_settings(root, {**flags, "dataset": [*flagged, *paths] or None}, cwd)
    replay, replayed_files = load_replay(settings.evaluation.snapshot, settings)
    if not settings.evaluation.dataset and not replay and fallback:
        settings, environment = load_run_settings(root, {**flags, "dataset": list(fallback)}, cwd)
    loaded = load_datasets(settings.evaluation.dataset, root, cwd) or replayed_files
    if flags.get("snapshot") and not (flagged or paths):
        loaded = _as_they_are_now(replayed_files, loaded)
    narrows = any("::" in argument for argument in arguments) or bool(flagged and paths)
    only = _narrowed(loaded, flagged, arguments, root, cwd) if narrows else {}
    return Setup(settings, environment, loaded, replay, only)


def load_replay(reference: str | None, settings: Settings) -> tuple[ReplayTarget | None, list[DatasetFile]]:
    if reference is None:
        return None, []
    files, responses, answered_by = Snapshots(settings.output.snapshot_dir).load_answers(reference)
    return ReplayTarget(reference, responses, answered_by), files


def _as_they_are_now(replayed: list[DatasetFile], configured: list[DatasetFile]) -> list[DatasetFile]:
    """A snapshot's cases, taken from the config file's datasets where those hold them all, so that edits count."""
    keys = {case.key for file in replayed for case in file.cases}
    files = [replace(file, cases=[case for case in file.cases if case.key in keys]) for file in configured]
    return [file for file in files if file.cases] if sum(len(file.cases) for file in files) == len(keys) else replayed


def _narrowed(
    loaded: list[DatasetFile], flagged: Sequence[str], arguments: Sequence[str], root: Path, cwd: Path
) -> dict[str, list[str]]:
    """Paths inside the flagged datasets narrow them, as when a command is repeated with one node id added."""

    def labels(names: Sequence[str]) -> set[str]:
        return {file.label for file in load_datasets(names, root, cwd)}

    split = [argument.partition("::") for argument in arguments]
    labels_of = {path: labels([path]) for path in {path for path, _, _ in split}}
    whole = {label for path, _, name in split if not name for label in labels_of[path]}
    if not set().union(*labels_of.values()) <= (in_flags := labels(flagged)):
        whole |= in_flags
    only: dict[str, list[str]] = {file.label: [] for file in loaded if file.label not in whole}
    for path, _, name in split:
        for label in labels_of[path] - whole:
            only[label].append(name)
    return only


def _plain(cases: list[Case]) -> list[dict[str, Any]]:
    return [case.model_dump(mode="json", exclude_defaults=True) for case in cases]
