"""Exploring datasets, and uploading cases and approved documents."""

from dataclasses import asdict, dataclass
from typing import Annotated

from fastapi import APIRouter, Depends, Query, Request
from fastapi.responses import Response

from pytest_lamb_eval.errors import SetupError
from pytest_lamb_eval.inputs import documents as approved
from pytest_lamb_eval.inputs.datasets.file import ALL_SUFFIXES
from pytest_lamb_eval.models.case import Case, question_text
from pytest_lamb_eval.web import uploads
from pytest_lamb_eval.web.catalog import FACETS, facets
from pytest_lamb_eval.web.site import CurrentSite, Paged, PageNumber, download, paged

pages, api = APIRouter(), APIRouter(tags=["datasets"])
_EXAMPLE = (
    "question,expected_output,language,domain\r\n"
    'What is 1/2 + 1/3?,"5/6, as 1/2 is 3/6 and 1/3 is 2/6.",en,mathematics\r\n'
    "¿Por qué flota el hielo?,Porque es menos denso que el agua líquida.,es,natural_sciences\r\n"
)


@dataclass
class CaseFilter:
    dataset: str = ""
    language: str = ""
    domain: str = ""
    split: str = ""
    strategy: str = ""
    search: str = ""

    def apply(self, cases: list[Case]) -> list[Case]:
        for key in FACETS:
            if wanted := getattr(self, key):
                cases = [case for case in cases if getattr(case.metadata, key) == wanted]
        for word in self.search.casefold().split():
            cases = [case for case in cases if word in _text(case)]
        return cases


async def _body(request: Request) -> bytes:
    return await request.body()


Filter = Annotated[CaseFilter, Depends()]
Content = Annotated[bytes, Depends(_body)]


@pages.get("/datasets")
def datasets_page(site: CurrentSite, wanted: Filter, page: PageNumber = 1) -> Response:
    offered, fault = site.catalog.datasets(), None
    wanted.dataset = wanted.dataset or next(iter(offered))
    try:
        everything = site.catalog.cases(wanted.dataset)
    except SetupError as error:  # the page must stay, as it is the way to the other datasets
        everything, fault = [], site.project.redact(str(error))
    found = paged(wanted.apply(everything), page)
    return site.page(
        "datasets", datasets=offered, wanted=asdict(wanted), facets=facets(everything), cases=found, fault=fault
    )


@pages.get("/datasets/case")
def case_page(site: CurrentSite, dataset: str, case: str) -> Response:
    return site.page("case", dataset=dataset, cases=translations(site, dataset, case))


@pages.get("/upload")
def upload_page(site: CurrentSite) -> Response:
    kinds = {"case_kinds": ALL_SUFFIXES, "document_kinds": approved.SUFFIXES}
    return site.page("upload", documents=site.catalog.documents(), **kinds)


@pages.get("/upload/example.csv")
def example() -> Response:
    return download(_EXAMPLE.encode("utf-8-sig"), "my_questions.csv")


@api.get("/datasets")
def datasets(site: CurrentSite) -> dict[str, str]:
    """The datasets that can be explored and run: their titles by name."""
    return site.catalog.datasets()


@api.get("/datasets/facets")
def dataset_facets(site: CurrentSite, dataset: str) -> dict[str, list[str]]:
    """A dataset's languages, domains, splits and strategies."""
    return facets(site.catalog.cases(dataset))


@api.get("/datasets/cases")
def cases(site: CurrentSite, wanted: Filter, page: PageNumber = 1) -> Paged:
    """A dataset's cases."""
    return paged(wanted.apply(site.catalog.cases(wanted.dataset)), page)


@api.get("/datasets/case")
def translations(site: CurrentSite, dataset: str, case: str) -> list[Case]:
    """One case in each of its languages."""
    return site.catalog.translations(dataset, case)


@api.get("/documents")
def documents(site: CurrentSite) -> dict[str, list[str]]:
    """The folders of approved documents, with their files."""
    return site.catalog.documents()


@api.post("/uploads/cases")
def upload_cases(
    site: CurrentSite,
    content: Content,
    name: str,
    column: Annotated[list[str], Query(default_factory=list)],
    dry_run: bool = True,
    partial: bool = False,
    replace: bool = False,
) -> uploads.CasesUpload:
    """Check a file of cases, sent as the body. With `dry_run=false`, save them. A `column` is NAME=FIELD."""
    return uploads.upload_cases(site.project, name, content, column, dry_run=dry_run, partial=partial, replace=replace)


@api.post("/uploads/documents")
def upload_document(
    site: CurrentSite, content: Content, folder: str, name: str, replace: bool = False
) -> uploads.DocumentUpload:
    """Add an approved document, sent as the body."""
    return uploads.upload_document(site.project, folder, name, content, replace=replace)


def _text(case: Case) -> str:
    return "\n".join([case.id, *map(question_text, case.turns or [case])]).casefold()
