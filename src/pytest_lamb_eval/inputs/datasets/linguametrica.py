"""A LinguaMetrica project: `.linguametrica.yml`, and one case in each YAML file under `data/`."""

from pathlib import Path
from typing import Annotated, Literal

from pydantic import ConfigDict, Field, ValidationError

from pytest_lamb_eval.inputs.datasets.cases import Shared
from pytest_lamb_eval.inputs.datasets.names import CASE_FIELDS, near_miss
from pytest_lamb_eval.inputs.datasets.source import Record, Source
from pytest_lamb_eval.inputs.reading.problems import Problem, explain, refusal
from pytest_lamb_eval.inputs.reading.yaml_reader import read_yaml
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
