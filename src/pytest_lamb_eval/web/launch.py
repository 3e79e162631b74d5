"""From a request for a run to its plan and its options. Only choices that the project offers get through."""

from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import ConfigDict, Field

from pytest_lamb_eval.errors import SetupError, unknown_name
from pytest_lamb_eval.inputs.settings.load import load_settings
from pytest_lamb_eval.inputs.settings.schema import Settings
from pytest_lamb_eval.metrics.evidence.metric import Evidence
from pytest_lamb_eval.metrics.forecast import expected_calls
from pytest_lamb_eval.models.base import Model
from pytest_lamb_eval.run.extensions import Extensions
from pytest_lamb_eval.run.plan import Plan
from pytest_lamb_eval.run.setup import Setup, load_replay
from pytest_lamb_eval.store.entries import RESPONSES
from pytest_lamb_eval.web.archive import Archive
from pytest_lamb_eval.web.catalog import DOCUMENT_FOLDER, Catalog
from pytest_lamb_eval.web.project import Project

Line = Annotated[str, Field(min_length=1, max_length=200, pattern=r"^\P{Cc}+$")]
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
    assistant_id: Annotated[str, Field(pattern=r"^(lamb_assistant\.)?[0-9]{1,18}$")] | None = None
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
    """An estimate, before the cache and without the judge's first check."""


@dataclass(frozen=True)
class PreparedRun:
    """A request that passed every check, from then until its job has started."""

    request: RunRequest
    plan: Plan
    flags: dict[str, Any]

    def forecast(self) -> Forecast:
        plan = self.plan
        evaluations = plan.evaluations.values()
        named = plan.settings.evaluation.assistant_id or plan.settings.lamb.default_assistant_id
        items = [(each.case, each.turn, each.metric) for each in evaluations]
        calls, _ = expected_calls(items, model_student=plan.settings.evaluation.student == "model")
        return Forecast(
            cases=len(plan.setup.cases),
            results=len(evaluations),
            metrics=list(dict.fromkeys(each.metric.name for each in evaluations)),
            answers=plan.describe_answers(),
            names_assistant=bool(named) or all(case.assistant_id for case in plan.setup.cases),
            judge=plan.describe_judge(),
            judge_calls=calls if plan.judge else 0,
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
        self._project.check_folders(settings)
        self._check_stored(settings)
        replay, files = load_replay(settings.evaluation.snapshot, settings)
        if request.dataset:
            files = self._catalog.files(request.dataset)
        setup = Setup(settings, environment, files, replay)
        for folder in {settings.evaluation.documents, *(case.documents for case in setup.cases)}:
            if folder:
                self._check_documents(Path(folder))
        plan = Plan(setup, Extensions(settings))
        if not plan.evaluations:
            raise SetupError("None of the chosen checks applies to these cases. Choose other checks, or a judge.")
        if request.documents and not any(isinstance(metric, Evidence) for metric in plan.metrics):
            raise SetupError(f"The documents would not be used: the chosen checks leave out {Evidence.name}.")
        return PreparedRun(request, plan, flags)

    def _flags(self, request: RunRequest) -> dict[str, Any]:
        flags = request.model_dump(exclude_defaults=True)
        if not (request.dataset or request.snapshot):
            raise SetupError("Choose a dataset, or stored answers.")
        flags.pop("dataset", None)
        if request.dataset:
            flags["dataset"] = [request.dataset]
        if request.target and request.target not in (targets := self.targets()):
            raise SetupError(f"{unknown_name('target', request.target, targets)} The config file must name any other.")
        if request.documents:
            if request.documents not in self._catalog.documents():
                raise SetupError(f"There are no approved documents called {request.documents!r}.")
            flags["documents"] = f"{DOCUMENT_FOLDER}/{request.documents}"
        if request.baseline:
            self._archive.folder(self._archive.run_entry(request.baseline))
        return flags

    def _check_stored(self, settings: Settings) -> None:
        if reference := settings.evaluation.snapshot:
            archive = self._archive
            if reference == "latest":
                reference = next((entry.version for entry in archive.entries(RESPONSES)), reference)
            archive.folder(archive.find_run(reference) or archive.snapshot(RESPONSES, reference))

    def _check_documents(self, folder: Path) -> None:
        try:
            self._project.all_inside(folder)
        except SetupError as error:
            raise SetupError(f"documents: {error}") from None
