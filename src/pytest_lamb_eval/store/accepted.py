"""Each tutor's accepted line: one whole run, in a file of its own that users can commit."""

from pathlib import Path

from pytest_lamb_eval.errors import SetupError
from pytest_lamb_eval.inputs.settings.schema import GateSettings
from pytest_lamb_eval.models.base import digest
from pytest_lamb_eval.models.run import Run
from pytest_lamb_eval.privacy import keep_from_git
from pytest_lamb_eval.store.files import write_pieces
from pytest_lamb_eval.store.run_json import read_run, run_json
from pytest_lamb_eval.writing import replacing, slug

FOLDER = "baselines"


def accepted_file(root: Path, tutor: str) -> Path:
    return root / FOLDER / f"{slug(tutor)}_{digest(tutor)[:8]}.json"


def read_accepted(root: Path, tutor: str) -> Run | None:
    path = accepted_file(root, tutor)
    return read_run(path) if path.exists() else None


def accept(root: Path, run: Run) -> Path:
    path = accepted_file(root, run.run.target.name)
    keep_from_git(run.cases, path)
    try:
        with replacing(path) as draft:
            write_pieces(draft, run_json(run))
    except OSError as error:
        raise SetupError(f"{path}: cannot be written: {error.strerror}") from None
    return path


def why_unfit(run: Run) -> str | None:
    """A failed run may be accepted, but not one that leaves the tutor unmeasured."""
    if run.run.target.variant:
        return "it is of a variant, which was only tried"
    if GateSettings.model_validate(run.provenance.settings["gates"]).errors_only:
        return "it only tried the set-up"
    if run.run.not_run or run.run.stop_reason or run.provenance.last_failures_only:
        return "it left cases out"
    if any(not gate.passed and gate.name in ("max-errors", "scored") for gate in run.gates):
        return "it has errors, or no scores"
    if any(result.not_checked for result in run.results):
        return "its judge failed the exam for some metrics"
    return None
