"""From a request for a run, a check or the rest of a stopped run, to its command.

Only choices that the project offers get through.
"""

import asyncio
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any
from urllib.parse import urlencode

from pytest_lamb_eval.course.assistant_cases import cases_path
from pytest_lamb_eval.errors import WordedError
from pytest_lamb_eval.i18n import gettext
from pytest_lamb_eval.inputs.settings.load import load_settings
from pytest_lamb_eval.inputs.settings.options import as_words
from pytest_lamb_eval.inputs.settings.project import CONFIG_NAMES, project_root
from pytest_lamb_eval.inputs.settings.schema import Settings
from pytest_lamb_eval.metrics.evidence.metric import Evidence
from pytest_lamb_eval.models.case import DatasetFile
from pytest_lamb_eval.run.extensions import Extensions
from pytest_lamb_eval.run.plan import Plan
from pytest_lamb_eval.run.resume import rebuilt_setup, run_to_rebuild
from pytest_lamb_eval.run.setup import Setup, load_replay
from pytest_lamb_eval.store.entries import RESPONSES
from pytest_lamb_eval.store.unfinished import Invocation
from pytest_lamb_eval.targets.lamb.assistants import Assistant, find_assistant
from pytest_lamb_eval.targets.lamb.session import logged_in
from pytest_lamb_eval.web.archive import Archive
from pytest_lamb_eval.web.bodies import CheckRequest, FinishRequest, RunRequest
from pytest_lamb_eval.web.catalog import DOCUMENT_FOLDER, Catalog
from pytest_lamb_eval.web.guard import RefusedError
from pytest_lamb_eval.web.jobs import Command, checking
from pytest_lamb_eval.web.problems import field
from pytest_lamb_eval.web.project import Project


@dataclass(frozen=True)
class PreparedRun:
    """A request that passed every check, from then until its job has started."""

    request: RunRequest
    plan: Plan
    flags: dict[str, Any]

    def command(self) -> Command:
        request = self.request
        choices = {"suite": "", "target": ""} | request.model_dump(exclude_defaults=True, exclude={"resume"})
        return Command(["run", *as_words(self.flags)], back=f"/runs/new?{urlencode(choices, doseq=True)}")


class Launcher:
    """Checks requests against what the project offers, for as long as the app runs."""

    def __init__(self, project: Project, catalog: Catalog, archive: Archive) -> None:
        self._project, self._catalog, self._archive = project, catalog, archive

    def targets(self) -> list[str]:
        settings = self._project.settings
        named = [settings.evaluation.target, *(f"{target.kind}:{name}" for name, target in settings.targets.items())]
        return list(dict.fromkeys(filter(None, ["lamb", "control", *named, *Extensions(settings).targets()])))

    def prepare(self, request: RunRequest) -> PreparedRun:
        """Makes every check that needs no server."""
        root, flags = self._project.root, self._flags(request)
        settings, environment = load_settings(root, flags, root)
        self._check_settings(settings)
        replay, files = load_replay(settings.evaluation.snapshot, settings)
        if request.dataset:
            files = self._catalog.files(request.dataset)
        setup = Setup(settings, environment, files, replay)
        self._check_documents(settings, setup.files)
        plan = Plan(setup, Extensions(settings))
        if not plan.evaluations:
            raise WordedError(
                gettext("None of the chosen checks applies to these cases. Choose other checks, or a judge.")
            )
        if request.documents and not any(isinstance(metric, Evidence) for metric in plan.metrics):
            unused = gettext("The chosen checks do not use documents. Change %(field)s.", field=field("documents"))
            raise WordedError(unused)
        return PreparedRun(request, plan, flags)

    def check(self, request: CheckRequest, *more_words: str) -> Command:
        assistant = asyncio.run(self.assistant(request.assistant_id))
        words = ["check", "--yes", "--no-open", *as_words(self.check_flags(assistant.number)), *more_words]
        return Command(words, partial(checking, assistant.id, assistant.name), back=f"/assistants/{assistant.number}")

    def check_flags(self, number: int) -> dict[str, Any]:
        """For an assistant's own questions, once all that they lead to is known to be in the project."""
        root = self._project.root
        flags = {"suite": "lean", "target": "lamb", "assistant_id": str(number)}
        settings, environment = load_settings(root, flags, root)
        self._check_settings(settings)
        cases = self._project.inside(asyncio.run(cases_path(settings, environment, str(number))))
        self._project.writable(*cases.with_suffix(".generated").relative_to(root).parts)
        files = self._catalog.read([*settings.evaluation.dataset, *([str(cases)] if cases.exists() else [])])
        self._check_documents(settings, files)
        return flags

    def finish(self, run_id: str, request: FinishRequest, before: Command | None) -> Command:
        """Whoever started it, it must be a run that a request could have started."""
        root = self._project.root
        flags = {"resume": run_id} | {
            k: "none" if v is None else v for k, v in request.model_dump(exclude_unset=True).items()
        }
        stopped = run_to_rebuild(root, flags, root)
        if stopped is None or stopped[0].has_own_tests or not self._could_be_asked(stopped[1]):
            raise RefusedError(
                403, gettext("The app may not use all that this run used. Finish it where it was started.")
            )
        run, asked = stopped
        named = [*asked.flags.get("dataset", []), *(each.partition("::")[0] for each in asked.arguments)]
        settings = load_settings(Path(asked.root), asked.flags | {"dataset": named or None}, Path(asked.cwd))[0]
        self._check_settings(settings)
        self._catalog.read(settings.evaluation.dataset or asked.fallback)
        self._check_documents(settings, rebuilt_setup(run, asked).files)
        title, back = (before.title, before.back) if before else (None, "/runs")
        return Command(["run", *as_words(flags)], title, back=back)

    async def assistant(self, assistant_id: str) -> Assistant:
        async with logged_in(self._project.settings, self._project.environment, key_suffices=True) as session:
            return await find_assistant(session, assistant_id)

    def _could_be_asked(self, asked: Invocation) -> bool:
        """A config file and a target name code to run, and so does a folder with a config file of its own."""
        root, config = self._project.root, asked.flags.get("config")
        own_config = next((root / name for name in CONFIG_NAMES if (root / name).is_file()), None)
        return (
            project_root(Path(asked.root)) == root
            and Path(asked.cwd).is_relative_to(root)
            and (config is None or Path(asked.cwd, config).resolve() == own_config)
            and asked.flags.get("target", "lamb") in self.targets()
        )

    def _flags(self, request: RunRequest) -> dict[str, Any]:
        flags = request.model_dump(exclude_defaults=True)
        if not (request.dataset or request.snapshot):
            raise WordedError(gettext("Choose a dataset, or stored answers."))
        flags.pop("dataset", None)
        if request.dataset:
            flags["dataset"] = [request.dataset]
        if request.target and request.target not in self.targets():
            raise WordedError(gettext("The project has no tutor called %(name)s.", name=request.target))
        if request.documents:
            if request.documents not in self._catalog.documents():
                raise WordedError(gettext("There are no approved documents called %(name)s.", name=request.documents))
            flags["documents"] = f"{DOCUMENT_FOLDER}/{request.documents}"
        if request.baseline:
            self._archive.folder(self._archive.run_entry(request.baseline))
        stored = self._archive.find_run(request.snapshot or "")
        if stored and stored.was_cut_short:
            raise WordedError(gettext("That run did not ask all its questions. Finish it before you judge it again."))
        return flags

    def _check_settings(self, settings: Settings) -> None:
        self._project.check_folders(settings)
        if reference := settings.evaluation.snapshot:
            archive = self._archive
            if reference == "latest":
                reference = next((entry.version for entry in archive.entries(RESPONSES)), reference)
            archive.folder(archive.find_run(reference) or archive.snapshot(RESPONSES, reference))
        if Path(baseline := settings.gates.baseline or "").is_absolute():
            self._project.inside(Path(baseline))

    def _check_documents(self, settings: Settings, files: list[DatasetFile]) -> None:
        for folder in {settings.evaluation.documents, *(case.documents for file in files for case in file.cases)}:
            if folder:
                self._project.all_inside(Path(folder))
