"""Where each assistant's cases are kept, as one project may check several."""

from collections.abc import Iterable
from pathlib import Path

from pytest_lamb_eval.course.case_file import CaseFile
from pytest_lamb_eval.course.material import Course, course_in_lamb
from pytest_lamb_eval.errors import SetupError
from pytest_lamb_eval.inputs.datasets.load import read_datasets
from pytest_lamb_eval.inputs.settings.environment import Environment
from pytest_lamb_eval.inputs.settings.schema import Settings
from pytest_lamb_eval.models.case import Case
from pytest_lamb_eval.targets.lamb.assistants import find_assistant
from pytest_lamb_eval.targets.lamb.session import logged_in

COURSE_CASES = "course.yaml"


async def cases_path(
    settings: Settings, environment: Environment, assistant_id: str | None, course: Course | None = None
) -> Path:
    """`datasets/assistant-N.yaml`, which may not exist yet; or else a `course.yaml` that quotes its course.

    The course is that of its knowledge bases, unless it is given. LAMB is asked only to look up a name, or to tell
    whose `course.yaml` it is. Raises `SetupError`.
    """
    number = (assistant_id or "").removeprefix("lamb_assistant.")
    if not number.isdecimal():
        async with logged_in(settings, environment, key_suffices=True) as session:
            number = str((await find_assistant(session, assistant_id)).number)
    own, shared = settings.root / "datasets" / f"assistant-{int(number)}.yaml", settings.root / COURSE_CASES
    if own.exists() or not shared.exists():
        return own
    files = read_datasets([str(shared)], settings.root, settings.root).files
    quotes = _quotes(case for file in files for case in file.cases)
    if not quotes:  # she wrote them herself, for the project's one course
        return shared
    course = course or await _course_of(number, settings, environment)
    return shared if course and any(map(course.holds, quotes)) else own


def refuse_other_course(file: CaseFile, course: Course, way_out: str) -> None:
    """Cases on one course would give a wrong verdict on the tutor of another."""
    quotes = _quotes(file.cases)
    if quotes and course.is_whole and not any(map(course.holds, quotes)):
        raise SetupError(
            f"the cases in {file.path.name} quote nothing of the course {course.name}. "
            f"Keep each course in a folder of its own, or {way_out}."
        )


def _quotes(cases: Iterable[Case]) -> list[str]:
    return [quote for case in cases for quote in case.reference_context or ()]


async def _course_of(number: str, settings: Settings, environment: Environment) -> Course | None:
    """None for an assistant that has no knowledge base, or where the login cannot read it."""
    async with logged_in(settings, environment, key_suffices=True) as session:
        if not (await find_assistant(session, number)).collections:
            return None
    evaluation = settings.evaluation.model_copy(update={"assistant_id": number})
    try:
        return await course_in_lamb(settings.model_copy(update={"evaluation": evaluation}), environment)
    except SetupError as error:
        raise SetupError(f"LAMB cannot tell whether {COURSE_CASES} is on this assistant's course: {error}") from None
