"""A LinguaMetrica project: `.linguametrica.yml`, the options that it brings, and a case in each file under `data/`."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import ConfigDict, Field, ValidationError

from pytest_lamb_eval.errors import SetupError
from pytest_lamb_eval.inputs.datasets.cases import Shared
from pytest_lamb_eval.inputs.datasets.names import CASE_FIELDS, near_miss
from pytest_lamb_eval.inputs.datasets.source import Record, Source
from pytest_lamb_eval.inputs.reading.paths import absolute, shown
from pytest_lamb_eval.inputs.reading.problems import Problem, explain, refusal
from pytest_lamb_eval.inputs.reading.yaml_reader import read_yaml
from pytest_lamb_eval.inputs.settings.environment import Environment, load_environment
from pytest_lamb_eval.inputs.settings.load import load_settings
from pytest_lamb_eval.inputs.settings.schema import Settings
from pytest_lamb_eval.models.base import Model

PROJECT_FILE = ".linguametrica.yml"


class Project(Model):
    model_config = ConfigDict(extra="allow")  # as in LinguaMetrica

    kind: Literal["ChatApplication", "KeyValue", "LLM"]
    module: Annotated[str, Field(pattern=r"^\w+(\.\w+)*:\w+(\.\w+)*$")]
    metrics: Annotated[list[str], Field(min_length=1)]
    provider: Literal["Azure", "OpenAI"] | None = None


def project_folder(path: Path) -> Path | None:
    """The project that `path` is, or whose settings, data folder or case file it is."""
    candidates = [path, *(folder.parent for folder in (path, *path.parents) if folder.name in ("data", PROJECT_FILE))]
    return next((folder for folder in candidates if (folder / PROJECT_FILE).is_file()), None)


def read_project(folder: Path, label: str) -> Project:
    document = read_yaml(folder / PROJECT_FILE, label)
    problems: list[Problem] = []
    try:
        project = Project.model_validate(document.value)
        problems += _misspelt(list(project.model_extra or {}), list(Project.model_fields))
    except ValidationError as error:
        problems += explain(error, Project)
    if problems or document.faults:
        raise refusal([*document.faults, *map(document.message, problems)])
    return project


def case_source(path: Path, label: str) -> Source:
    document = read_yaml(path, label)
    fields, problems = document.value, []
    if isinstance(fields, dict):
        others = {key: value for key, value in fields.items() if key not in (*CASE_FIELDS, "output")}
        problems = _misspelt(list(others), ["input", "output", "history", "context"])
        fields = {key: value for key, value in fields.items() if key in CASE_FIELDS}
        if "output" in document.value:
            fields["expected_output"] = document.value["output"]
        if isinstance(fields.get("input"), dict):
            fields["inputs"] = fields.pop("input")
        if others and isinstance(metadata := fields.get("metadata") or {}, dict):
            fields["metadata"] = others | metadata
    faults = [*document.faults, *map(document.message, problems)]
    return Source(Shared(path.parent), [Record(1, fields, faults, document.message)])


def _misspelt(keys: list[str], known: list[str]) -> list[Problem]:
    return [
        Problem((key,), f"unknown key {key!r}; did you mean {meant!r}?")
        for key in keys
        if (meant := near_miss(key, known))
    ]


def load_run_settings(root: Path, flags: Mapping[str, Any], cwd: Path | None = None) -> tuple[Settings, Environment]:
    """`load_settings`, with the options that the datasets in those settings bring."""
    settings, environment = load_settings(root, flags, cwd)
    implied = implied_flags(settings.evaluation.dataset, root, cwd)
    return load_settings(root, flags, cwd, implied) if implied else (settings, environment)


def implied_flags(names: Sequence[str], root: Path, cwd: Path | None = None) -> dict[str, Any]:
    """Keyed like flags. Pass it to `load_settings` as `implied`, so that what the user chose still wins."""
    cwd = cwd or Path.cwd()
    folders = {project_folder(absolute(name, cwd)) for name in names}
    folder = next(filter(None, folders), None)
    if folder is None:
        return {}
    if len(folders) > 1:
        raise SetupError("a LinguaMetrica project names its own application and metrics; run it without other datasets")
    project = read_project(folder, shown(folder / PROJECT_FILE, root))
    flags: dict[str, Any] = {
        "target": f"python:{_import_folder(folder, project.module, cwd)}::{project.module}",
        "metrics": project.metrics,
        "judges": "api",
        "judge_provider": (project.provider or "OpenAI").lower(),
    }
    if project.provider == "Azure" and (deployment := load_environment(root).get("AZURE_OPENAI_DEPLOYMENT")):
        flags["judge_model"] = deployment
    return flags


def _import_folder(project: Path, module: str, cwd: Path) -> Path:
    """LinguaMetrica leaves the import path to its user, and a project is often a folder of the package it tests."""
    parts = module.partition(":")[0].split(".")
    for folder in (project, project / "src", project.parent, cwd, cwd / "src"):
        path = folder.joinpath(*parts)
        if path.with_suffix(".py").is_file() or (path / "__init__.py").is_file():
            return folder
    return project
