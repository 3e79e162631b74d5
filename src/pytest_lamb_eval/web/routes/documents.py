"""Listing, reading and removing the project's documents."""

from itertools import groupby

from fastapi import APIRouter
from fastapi.responses import Response

from pytest_lamb_eval.errors import WordedError
from pytest_lamb_eval.i18n import gettext
from pytest_lamb_eval.inputs.documents import SUFFIXES, read_document
from pytest_lamb_eval.inputs.reading.text import read_bytes
from pytest_lamb_eval.models.base import Model
from pytest_lamb_eval.web.bodies import Body
from pytest_lamb_eval.web.removed import Removal
from pytest_lamb_eval.web.site import CurrentSite, download
from pytest_lamb_eval.web.uploads import place_in_file

pages, api = APIRouter(), APIRouter(tags=["documents"])


class DocumentName(Body):
    collection: str
    name: str


class Section(Model):
    headings: list[str]
    text: str


class Page(Model):
    """A page or a slide. A file with neither is one page with no number."""

    number: int | None
    title: str
    sections: list[Section]
    """Empty where it holds no text."""


@pages.get("/documents")
def documents_page(site: CurrentSite, removed: str = "") -> Response:
    undo = site.editor.removed.find(removed)
    return site.page("documents", documents=site.catalog.documents(), kinds=SUFFIXES, undo=undo)


@pages.get("/documents/text")
def document_page(site: CurrentSite, collection: str, name: str, quote: str = "") -> Response:
    return site.page("document", collection=collection, name=name, quote=quote, pages=text(site, collection, name))


@api.get("/documents")
def documents(site: CurrentSite) -> dict[str, list[str]]:
    """The folders of approved documents, with their files."""
    return site.catalog.documents()


@api.get("/documents/text")
def text(site: CurrentSite, collection: str, name: str) -> list[Page]:
    """What is read of a document, page by page."""
    path = site.catalog.document(collection, name)
    if path.suffix.lower() not in SUFFIXES:
        kinds = ", ".join(SUFFIXES)
        raise WordedError(gettext("This kind of file cannot be read. Save it as one of: %(kinds)s.", kinds=kinds))
    found = []
    for number, group in groupby(read_document(path, name), lambda passage: passage.page or passage.slide):
        passages = list(group)
        sections = [Section(headings=list(each.headings), text=each.text) for each in passages if each.text]
        found.append(Page(number=number, title=place_in_file(passages[0]), sections=sections))
    return found


@api.get("/documents/file")
def file(site: CurrentSite, collection: str, name: str) -> Response:
    """The file itself, as a download."""
    path = site.catalog.document(collection, name)
    return download(read_bytes(path, name), path.name)


@api.post("/documents/remove")
def remove(site: CurrentSite, document: DocumentName) -> Removal:
    """Remove a document. It can be put back."""
    return site.editor.remove_document(document.collection, document.name)
