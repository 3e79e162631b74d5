"""The options that a dataset brings with it. Only a LinguaMetrica project has any."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from pytest_lamb_eval.errors import SetupError
from pytest_lamb_eval.inputs.datasets.linguametrica import PROJECT_FILE, project_folder, read_project
from pytest_lamb_eval.inputs.reading.paths import absolute, shown
from pytest_lamb_eval.inputs.settings.environment import Environment
from pytest_lamb_eval.inputs.settings.load import load_settings
from pytest_lamb_eval.inputs.settings.schema import Settings
from pytest_lamb_eval.inputs.settings.variables import load_environment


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
