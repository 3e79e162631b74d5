"""The approved documents, in parts small enough to hold a claim to."""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import groupby
from operator import attrgetter, itemgetter
from pathlib import Path
from typing import NamedTuple

from pytest_lamb_eval.inputs.documents import Passage
from pytest_lamb_eval.inputs.settings.schema import Settings
from pytest_lamb_eval.metrics.language.sentences import is_question, sentences
from pytest_lamb_eval.metrics.language.visible import Visible
from pytest_lamb_eval.metrics.language.words import folded
from pytest_lamb_eval.models.case import Case

_MOST_CHARACTERS = 700
_LONGEST_TITLE = 3  # in words, where no mark shows that it is one
_LIST_ITEM = re.compile(r"\s*(?:[-*+•]|\(?(?:\d+|[A-Za-z])[.)])\s")
# A text that lists myths or sets a quiz holds statements that it does not stand by.
_EXAMINES = re.compile(
    r"\b(?:myths?|misconceptions?|mistakes?|false|wrong|incorrect[oae]?s?|which of|mitos?|mites?"
    r"|fals[oa]?s?|error(?:e?s)?|cual de|quina? d|mitoak?|gezurra|faltsua|okerra"
    r"|quiz\w*|cuestionario|questionari|galdetegia|(?:question|pregunta) \d+)\b"
)


class Part(NamedTuple):
    id: str
    """`FILE#N`."""
    source: str
    sentences: list[str]
    lead_in: str = ""
    """The earlier line that makes it a quiz item or a myth, such as "True or false?"."""

    @property
    def statement(self) -> str:
        return " ".join(self.sentences)

    @property
    def text(self) -> str:
        return " ".join(self.sentences if self.lead_in in ("", *self.sentences) else [self.lead_in, *self.sentences])


@lru_cache(maxsize=256)
def examines(text: str) -> bool:
    return bool(_EXAMINES.search(folded(text)))


def documents_folder(case: Case, settings: Settings) -> Path | None:
    return Path(case.documents) if case.documents else settings.evaluation.documents


def parts(passages: list[Passage]) -> list[Part]:
    return [
        Part(f"{file}#{number}", *part)
        for file, of_file in groupby(passages, attrgetter("file"))
        for number, part in enumerate(_parts(of_file), 1)
    ]


def _parts(passages: Iterable[Passage]) -> Iterator[tuple[str, list[str], str]]:
    """Paragraphs with their lead-ins, the long ones divided between sentences. A heading joins the text below it."""
    for source, paragraphs in groupby(_paragraphs(passages), itemgetter(0)):
        part: list[str] = []
        lead_in = ""
        for _, paragraph, its_lead_in in paragraphs:
            lead_in = lead_in if part and lead_in else its_lead_in
            for sentence in paragraph:
                if part and sum(map(len, part)) + len(sentence) > _MOST_CHARACTERS:
                    yield source, part, lead_in
                    part = []
                part.append(sentence)
            if part[-1][-1] in ".!?":
                yield source, part, lead_in
                part = []
        if part:
            yield source, part, lead_in


def _paragraphs(passages: Iterable[Passage]) -> Iterator[tuple[str, list[str], str]]:
    """A line that opens a quiz or a list of myths holds until the next heading, and a question for its options."""
    opening = question = ""
    above: tuple[str, ...] = ()
    for passage in passages:
        if passage.headings != above:
            # The first of several is the document's title.
            opening = next(filter(examines, passage.headings[1:] or passage.headings), "")
            above, question = passage.headings, next(filter(is_question, passage.headings[-1:]), "")
            if title := sentences(Visible("".join(above[-1:]), "en").text):
                yield passage.source, title, opening
        for block in passage.text.split("\n\n"):
            if not (paragraph := sentences(Visible(block, "en").text)):
                continue
            first, last, is_item = paragraph[0], paragraph[-1], _LIST_ITEM.match(block)
            if not (above or is_item) and first[-1].isalnum() and len(first.split()) <= _LONGEST_TITLE:
                opening = ""
            yield passage.source, paragraph, opening or (question if is_item else "")
            if not is_item:
                question = last if is_question(last) else ""
            opening = opening or next((line for line in (first, last) if examines(line)), "")
