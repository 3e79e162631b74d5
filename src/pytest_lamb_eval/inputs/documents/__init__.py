"""A course's files, as passages. Evidence and the making of cases both read them from here."""

from pytest_lamb_eval.inputs.documents.files import (
    SUFFIXES,
    Documents,
    document_names,
    read_document,
    read_documents,
    without_text_note,
)
from pytest_lamb_eval.inputs.documents.passages import Passage

__all__ = ["SUFFIXES", "Documents", "Passage", "document_names", "read_document", "read_documents", "without_text_note"]
