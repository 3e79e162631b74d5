"""From a request for a run, a check or the rest of a stopped run, to its command.

Only choices that the project offers get through.
"""

import asyncio
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Annotated, Any, Literal, Self
from urllib.parse import urlencode

from pydantic import ConfigDict, Field

from pytest_lamb_eval.course.assistant_cases import cases_path
from pytest_lamb_eval.errors import WordedError
from pytest_lamb_eval.i18n import gettext, ngettext
from pytest_lamb_eval.inputs.settings.load import load_settings
from pytest_lamb_eval.inputs.settings.options import as_words
from pytest_lamb_eval.inputs.settings.project import CONFIG_NAMES, project_root
from pytest_lamb_eval.inputs.settings.schema import Settings
from pytest_lamb_eval.metrics.evidence.metric import Evidence
from pytest_lamb_eval.metrics.forecast import expected_calls
from pytest_lamb_eval.models.base import Model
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
from pytest_lamb_eval.web.catalog import DOCUMENT_FOLDER, Catalog
from pytest_lamb_eval.web.guard import RefusedError
from pytest_lamb_eval.web.job_progress import money
from pytest_lamb_eval.web.jobs import Command, checking
from pytest_lamb_eval.web.problems import field
from pytest_lamb_eval.web.project import Project

Line = Annotated[str, Field(min_length=1, max_length=200, pattern=r"^\P{Cc}+$")]
AssistantId = Annotated[str, Field(pattern=r"^(lamb_assistant\.)?[0-9]{1,18}$", coerce_numbers_to_str=True)]
RunId = Annotated[str, Field(pattern="^[0-9a-f]{8}$")]


class Body(Model):
    """The JSON of a request."""

    # FastAPI warns of a model that is built late, and shows the docstrings in the API's description.
    model_config = ConfigDict(defer_build=False, use_attribute_docstrings=True)


class RunRequest(Body):
    """What is left out is as the suite and the config file say."""

    dataset: Line | None = None
    """A name from `/api/datasets`. With `snapshot`, leave it out to take the snapshot's own cases."""
    suite: Line | None = None
    """A preset of the config file."""
    language: list[Line] = Field(default_factory=list)
    domain: list[Line] = Field(default_factory=list)
    split: list[Line] = Field(default_factory=list)
    scopes: list[Line] = Field(default_factory=list)
    max_cases: Annotated[int, Field(ge=1)] | None = None
    repeats: Annotated[int, Field(ge=1, le=20)] | None = None
    documents: Line | None = None
    """A name from `/api/documents`."""
    target: Line | None = None
    """`lamb`, `control`, or a target that the config file names."""
    assistant_id: AssistantId | None = None
    snapshot: Annotated[str, Field(pattern="^(v[0-9]{4,9}|[0-9a-f]{8})$")] | None = None
    """Judge stored answers again: a response snapshot's version, or a run's id."""
    judges: Literal["none", "offline", "local", "api"] | None = None
    max_judge_calls: Annotated[int, Field(ge=0)] | None = None
    baseline: RunId | None = None
    """The run to compare with."""
    save_responses: bool = False
    snapshot_description: Line | None = None
    resume: RunId | None = None
    """An interrupted run to finish. The other fields must be as they were."""


class CheckRequest(Body):
    assistant_id: AssistantId


class FinishRequest(Body):
    max_judge_calls: Annotated[int, Field(ge=0)] | None = None
    """Null lifts the limit. Left out, the run's own limit counts afresh."""


class Forecast(Model):
    cases: int
    results: int
    metrics: list[str]
    answers: str
    """Where they will come from."""
    names_assistant: bool
    """Whether the request, the config file or the dataset says which LAMB assistant answers each case."""
    judge: str
    judge_calls: int
    """An estimate, before the cache and without the judge's exam."""
    sentences: list[str]
    """The same for a reader."""


class CheckForecast(Model):
    writes_questions: bool
    questions: int
    """Put to the tutor. An estimate, as some may be still to write."""
    judge_calls: int
    """An estimate, before the cache and without the judge's exam."""
    cost_usd: float | None
    """Of those calls. Null where the judge's price is not known."""
    sentences: list[str]
    """The same for a reader."""

    @classmethod
    def of(cls, parts: list[dict[str, Any]]) -> Self:
        """From what `check --dry-run` has told."""
        calls, questions = (sum(part.get(key, 0) for part in parts) for key in ("calls", "questions"))
        costs = [part["usd"] for part in parts]
        usd, writes = None if None in costs else sum(costs), any("questions" not in part for part in parts)
        price = gettext("The judge's price is not known.") if usd is None else gettext("The judge costs nothing.")
        sentences = [
            _calls(calls),
            gettext("They will cost about %(amount)s.", amount=money(usd)) if usd else price,
            writes and gettext("It first writes questions on the course, and keeps them for the next check."),
            ngettext(
                "About %(num)s question goes to the tutor, at its own cost.",
                "About %(num)s questions go to the tutor, at its own cost.",
                questions,
            ),
            any(part.get("exam") for part in parts)
            and gettext("A new judge first sits an exam, which takes more calls."),
        ]
        said = [sentence for sentence in sentences if sentence]
        return cls(writes_questions=writes, questions=questions, judge_calls=calls, cost_usd=usd, sentences=said)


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

    def forecast(self) -> Forecast:
        plan = self.plan
        evaluations = plan.evaluations.values()
        named = plan.settings.evaluation.assistant_id or plan.settings.lamb.default_assistant_id
        items = [(each.case, each.turn, each.metric) for each in evaluations]
        calls, _ = expected_calls(items, model_student=plan.settings.evaluation.student == "model")
        calls, cases = calls if plan.judge else 0, len(plan.setup.cases)
        sentences = [_calls(calls), ngettext("%(num)s question", "%(num)s questions", cases)]
        return Forecast(
            sentences=[*sentences, gettext("Verdicts that are already known are not asked for again.")]
            if calls
            else sentences,
            cases=cases,
            results=len(evaluations),
            metrics=list(dict.fromkeys(each.metric.name for each in evaluations)),
            answers=plan.describe_answers(),
            names_assistant=bool(named) or all(case.assistant_id for case in plan.setup.cases),
            judge=plan.describe_judge(),
            judge_calls=calls,
        )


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
        root = self._project.root
        assistant = asyncio.run(self.assistant(request.assistant_id))
        flags = {"suite": "lean", "target": "lamb", "assistant_id": str(assistant.number)}
        settings, environment = load_settings(root, flags, root)
        self._check_settings(settings)
        cases = self._project.inside(asyncio.run(cases_path(settings, environment, assistant.id)))
        self._project.writable(*cases.with_suffix(".generated").relative_to(root).parts)
        files = self._catalog.read([*settings.evaluation.dataset, *([str(cases)] if cases.exists() else [])])
        self._check_documents(settings, files)
        words = ["check", "--yes", "--no-open", *as_words(flags), *more_words]
        return Command(words, partial(checking, assistant.id, assistant.name), back=f"/assistants/{assistant.number}")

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


def _calls(calls: int) -> str:
    return (
        ngettext("About %(num)s judge call", "About %(num)s judge calls", calls) if calls else gettext("No judge calls")
    )
