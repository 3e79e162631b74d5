"""Reading, editing and removing datasets, and putting back what was removed."""

from typing import Annotated

from fastapi import APIRouter, Depends, Query
from fastapi.responses import Response
from pydantic import Field

from pytest_lamb_eval.course.editing import Question, version_of
from pytest_lamb_eval.models.case import Case, Language
from pytest_lamb_eval.web.bodies import Body
from pytest_lamb_eval.web.catalog import facets
from pytest_lamb_eval.web.question_list import CaseFilter, QuestionList, Sources
from pytest_lamb_eval.web.removed import Removal
from pytest_lamb_eval.web.site import CurrentSite, Paged, PageNumber, paged

pages, api = APIRouter(), APIRouter(tags=["datasets"])
Filter = Annotated[CaseFilter, Depends()]
FromAssistant = Annotated[int | None, Query(ge=1)]
"""The assistant whose page she came from, and goes back to."""


class DatasetName(Body):
    dataset: str


class QuestionName(DatasetName):
    case: str
    language: str
    version: str
    """From `GET /api/datasets/question`. If the question has changed since, the reply is 409."""


class QuestionChange(QuestionName):
    turn: Annotated[int, Field(ge=1)] | None = None
    """Which message of a conversation, from 1."""
    fields: Question


class Addition(Body):
    language: Language
    fields: Question


class DatasetAddition(Addition, DatasetName):
    pass


class Wording(Body):
    """A case in plain words."""

    version: str
    editable: bool
    turns: list[Question]
    """One, unless it is a conversation."""


@pages.get("/datasets")
def datasets_page(site: CurrentSite, wanted: Filter, page: PageNumber = 1, removed: str = "") -> Response:
    offered = site.catalog.datasets()
    wanted.dataset = wanted.dataset or next(iter(offered))
    undo = site.editor.removed.find(removed)
    return site.page("datasets", datasets=offered, questions=QuestionList(site, wanted, page), undo=undo)


@pages.get("/datasets/case")
def case_page(site: CurrentSite, dataset: str, case: str, assistant: FromAssistant = None) -> Response:
    found = site.catalog.translations(dataset, case)
    return site.page("case", dataset=dataset, assistant=assistant, translations=found, sources=Sources(site))


@pages.get("/datasets/edit")
def edit_page(site: CurrentSite, dataset: str, case: str, language: str, assistant: FromAssistant = None) -> Response:
    found = site.catalog.find(dataset, case, language)
    values = {"listed": found, "facets": facets(found.file.cases), "sources": Sources(site)}
    return site.page("question_form", dataset=dataset, assistant=assistant, **values)


@pages.get("/datasets/add")
def add_page(site: CurrentSite, dataset: str, assistant: FromAssistant = None) -> Response:
    cases = site.catalog.cases(dataset) if assistant is None or dataset in site.catalog.datasets() else []
    values = {"listed": None, "facets": facets(cases), "empty": Question()}
    return site.page("question_form", dataset=dataset, assistant=assistant, **values)


@pages.get("/datasets/removed")
def removed_page(site: CurrentSite) -> Response:
    return site.page("removed", removals=site.editor.removed.all())


@api.get("/datasets")
def datasets(site: CurrentSite) -> dict[str, str]:
    """The datasets that can be explored and run: their titles by name."""
    return site.catalog.datasets()


@api.get("/datasets/facets")
def dataset_facets(site: CurrentSite, dataset: str) -> dict[str, list[str]]:
    """A dataset's languages, topics, domains, splits and strategies."""
    return facets(site.catalog.cases(dataset))


@api.get("/datasets/cases")
def cases(site: CurrentSite, wanted: Filter, page: PageNumber = 1) -> Paged:
    """A dataset's cases."""
    return paged([each.case for each in wanted.apply(site.catalog.listed(wanted.dataset))], page)


@api.get("/datasets/case")
def translations(site: CurrentSite, dataset: str, case: str) -> list[Case]:
    """One case in each of its languages."""
    return [each.case for each in site.catalog.translations(dataset, case)]


@api.get("/datasets/question")
def question(site: CurrentSite, dataset: str, case: str, language: str) -> Wording:
    """One case as it can be edited."""
    found = site.catalog.find(dataset, case, language)
    return Wording(version=found.version, editable=site.catalog.is_editable(found.file), turns=found.turns)


@api.post("/datasets/edit")
def edit(site: CurrentSite, change: QuestionChange) -> Wording:
    """Change some fields of a case. The rest of its file stays as it was typed."""
    case = site.editor.edit(change.dataset, change.case, change.language, change.version, change.fields, change.turn)
    return Wording(version=version_of(case), editable=True, turns=[Question.of(turn) for turn in case.turns or [case]])


@api.post("/datasets/add", status_code=201)
def add(site: CurrentSite, addition: DatasetAddition) -> Case:
    """Add a question to the end of a dataset."""
    return site.editor.add(addition.dataset, addition.fields, addition.language)


@api.post("/datasets/drop")
def drop(site: CurrentSite, name: QuestionName) -> Removal:
    """Take a case out of its file. It can be put back."""
    return site.editor.drop(name.dataset, name.case, name.language, name.version)


@api.post("/datasets/convert")
def convert(site: CurrentSite, name: DatasetName) -> DatasetName:
    """Replace a spreadsheet or JSON file with a YAML dataset, which can be edited. The original can be put back."""
    return DatasetName(dataset=site.editor.convert(name.dataset))


@api.post("/datasets/remove")
def remove(site: CurrentSite, name: DatasetName) -> Removal:
    """Remove a dataset's file. It can be put back."""
    return site.editor.remove_dataset(name.dataset)


@api.get("/removed")
def removed(site: CurrentSite, page: PageNumber = 1) -> Paged:
    """The questions, datasets and documents that can be put back, the latest first."""
    return paged(site.editor.removed.all(), page)


@api.post("/removed/{removal_id}/restore")
def restore(site: CurrentSite, removal_id: str) -> Removal:
    """Put it back where it was."""
    return site.editor.put_back(removal_id)


@api.post("/removed/{removal_id}/delete")
def delete(site: CurrentSite, removal_id: str) -> Removal:
    """Delete it for good."""
    return site.editor.delete(removal_id)
