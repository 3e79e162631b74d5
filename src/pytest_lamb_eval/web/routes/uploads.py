"""Uploading cases and approved documents."""

import re
from collections.abc import Iterator
from typing import Annotated

from fastapi import APIRouter, Depends, Query, Request
from fastapi.responses import JSONResponse, Response

from pytest_lamb_eval.errors import SetupError
from pytest_lamb_eval.i18n import gettext
from pytest_lamb_eval.inputs.datasets.file import ALL_SUFFIXES
from pytest_lamb_eval.models.case import Language
from pytest_lamb_eval.web import uploads
from pytest_lamb_eval.web.site import CurrentSite, download

pages, api = APIRouter(), APIRouter(tags=["datasets"])
_EXAMPLE = (
    "question,expected_output,language,topic\r\n"
    'What is 1/2 + 1/3?,"5/6, as 1/2 is 3/6 and 1/3 is 2/6.",en,Fractions\r\n'
    "¿Por qué flota el hielo?,Porque es menos denso que el agua líquida.,es,Densidad\r\n"
)
_IN_A_ROW = re.compile(r"[^:\[]*(?:\[(?P<sheet>[^\]]*)\])?:(?P<row>\d+): (?P<cause>.*)")


async def _body(request: Request) -> bytes:
    return await request.body()


Content = Annotated[bytes, Depends(_body)]


def _read(
    site: CurrentSite,
    content: Content,
    name: str,
    column: Annotated[list[str], Query(default_factory=list)],
    language: Language | None = None,
) -> uploads.CaseUpload:
    return uploads.CaseUpload(site.project, name, content, column, language)


Upload = Annotated[uploads.CaseUpload, Depends(_read)]


@pages.get("/upload")
def upload_page(site: CurrentSite) -> Response:
    return site.page("upload", kinds=ALL_SUFFIXES)


@pages.get("/upload/example.csv")
def example() -> Response:
    return download(_EXAMPLE.encode("utf-8-sig"), "my_questions.csv")


@pages.post("/api/uploads/preview")
def preview(site: CurrentSite, upload: Upload, language: str = "") -> dict[str, str]:
    """The dry run, as a part of the upload page."""
    found = upload.found
    # The page says these in its own words: the languages, and what each column is taken as.
    notes = [
        note for note in found.notes if not re.search("^Where no language|, though it looks like an? .* rename", note)
    ]
    return site.part("upload_preview", found=found, language=language, notes=notes, faults=[*_row_faults(found.faults)])


@api.post("/uploads/cases", response_model=uploads.CasesUpload)
def upload_cases(
    site: CurrentSite, upload: Upload, dry_run: bool = True, partial: bool = False, replace: bool = False
) -> uploads.CasesUpload | Response:
    """Check a file of cases, sent as the body. With `dry_run=false`, save them.

    A `column` is NAME=FIELD, and `language` is that of the cases which state none. A refusal lists the `columns` too.
    """
    try:
        upload.check()
    except SetupError as error:
        return JSONResponse({"error": str(error)} | upload.found.model_dump(include={"columns"}), 400)
    if not dry_run:
        upload.save(site.editor, partial=partial, replace=replace)
    return upload.found


@api.post("/uploads/documents")
def upload_document(
    site: CurrentSite, content: Content, folder: str, name: str, replace: bool = False
) -> uploads.DocumentUpload:
    """Add an approved document, sent as the body."""
    return uploads.upload_document(site, folder, name, content, replace=replace)


def _row_faults(faults: list[str]) -> Iterator[tuple[str, str]]:
    """Each in the page's language, with the English cause where that says more."""
    for fault in faults:
        if not (found := _IN_A_ROW.match(fault)):
            yield "", fault
            continue
        row = f"{found['row']} ({found['sheet']})" if found["sheet"] else found["row"]
        if "is required: the question" in found["cause"]:
            yield gettext("Row %(row)s has no question.", row=row), ""
        else:
            yield gettext("Row %(row)s cannot be used.", row=row), found["cause"]
