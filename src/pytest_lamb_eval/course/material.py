"""A course's text: where it comes from, the excerpts that cases are written on, and finding things in it."""

import math
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

from pytest_lamb_eval.analysis.wording import listing
from pytest_lamb_eval.inputs.documents import SUFFIXES, Passage, document_names, read_documents, without_text_note
from pytest_lamb_eval.inputs.documents.markup import markdown_blocks
from pytest_lamb_eval.inputs.documents.passages import passages as passages_of
from pytest_lamb_eval.inputs.settings.environment import Environment
from pytest_lamb_eval.inputs.settings.schema import Settings
from pytest_lamb_eval.metrics.language.words import content_stems, tokens
from pytest_lamb_eval.models.base import digest
from pytest_lamb_eval.targets.lamb.assistants import find_assistant
from pytest_lamb_eval.targets.lamb.knowledge import read_knowledge
from pytest_lamb_eval.targets.lamb.session import logged_in

_FULL_EXCERPT = 600
_PIECE = re.compile(r".{1,2000}\Z|.{500,2000}(?:[.!?]\s|\n)|.{1,2000}\s|.{1,2000}", re.DOTALL)
# What a model changes when it copies: line breaks, emphasis and the shape of quotation marks.
_IGNORED = re.compile(r"[\s*_`'\"‘’“”]")
_SHORTEST_QUOTE = 15


@dataclass(frozen=True)
class Excerpt:
    """One passage, or several short ones that follow each other in a file."""

    passages: tuple[Passage, ...]

    @cached_property
    def text(self) -> str:
        return "\n\n".join(
            f"[{' > '.join(passage.headings)}]\n{passage.text}" if passage.headings else passage.text
            for passage in self.passages
        )

    @cached_property
    def stems(self) -> Counter[str]:
        return Counter(content_stems(tokens(self.text)))

    def find(self, quote: str) -> Passage | None:
        """The document's own words for a quotation, with their place."""
        wanted = _IGNORED.sub("", quote)
        for passage in self.passages if len(wanted) >= _SHORTEST_QUOTE else ():
            if (start := _IGNORED.sub("", passage.text).find(wanted)) >= 0:
                kept = [at for at, character in enumerate(passage.text) if not _IGNORED.match(character)]
                return passage._replace(text=passage.text[kept[start] : kept[start + len(wanted) - 1] + 1])
        return None


@dataclass
class Course:
    name: str
    passages: list[Passage]
    notes: list[str] = field(default_factory=list)
    """What could not be read, in sentences."""
    is_whole: bool = True
    """False where text that the tutor has is missing here, so that nothing can be called gone or not covered."""

    documents: str | None = None
    """The name of its file or folder."""
    unread: list[str] = field(default_factory=list)
    """The files and pages that gave no text."""
    gaps: list[str] = field(default_factory=list)
    """What LAMB did not give, in sentences."""

    @cached_property
    def paragraphs(self) -> set[str]:
        return paragraph_marks(self.passages)

    def excerpts(self, paragraphs: set[str] | None = None) -> list[Excerpt]:
        """Of the whole course, or of the paragraphs with these marks."""
        groups: list[list[Passage]] = []
        for passage in self._pieces(self.paragraphs if paragraphs is None else paragraphs):
            last = groups[-1] if groups else []
            if last and last[0].file == passage.file and sum(len(part.text) for part in last) < _FULL_EXCERPT:
                last.append(passage)
            else:
                groups.append([passage])
        return [Excerpt(tuple(group)) for group in groups]

    def holds(self, quote: str) -> bool:
        return _IGNORED.sub("", quote) in "".join(self._plain)

    def sources_of(self, quotes: Iterable[str]) -> set[str]:
        wanted = [_IGNORED.sub("", quote) for quote in quotes]
        pairs = zip(self.passages, self._plain, strict=True)
        return {passage.source for passage, text in pairs if any(quote in text for quote in wanted)}

    @cached_property
    def _plain(self) -> list[str]:
        return [_IGNORED.sub("", passage.text) for passage in self.passages]

    def _pieces(self, paragraphs: set[str]) -> Iterator[Passage]:
        for passage in self.passages:
            text = "\n\n".join(part for part in _paragraphs(passage) if _mark(part) in paragraphs)
            yield from (passage._replace(text=piece.strip()) for piece in _PIECE.findall(text) if piece.strip())


class Search:
    """Ranks excerpts by the words that they share with a query, the rare ones counting most."""

    def __init__(self, excerpts: Sequence[Excerpt]) -> None:
        self._excerpts = excerpts
        holders = Counter(stem for excerpt in excerpts for stem in excerpt.stems)
        self._weights = {stem: math.log(1 + len(excerpts) / number) for stem, number in holders.items()}

    def ranked(self, query: str) -> list[Excerpt]:
        stems = set(content_stems(tokens(query)))

        def score(excerpt: Excerpt) -> float:
            return math.fsum(self._weights[stem] for stem in stems & excerpt.stems.keys())

        return sorted(self._excerpts, key=score, reverse=True)


def paragraph_marks(passages: Iterable[Passage]) -> set[str]:
    """Hashes that stay the same when a paragraph moves to another page or file."""
    return {_mark(part) for passage in passages for part in _paragraphs(passage)}


def course_in_documents(path: Path) -> Course:
    passages, without_text = read_documents(path)
    names = document_names(path) if path.is_dir() else []
    others = [name for name in names if Path(name).suffix.lower() not in SUFFIXES]
    notes = [without_text_note(without_text)] if without_text else []
    notes += [f"Not read, as they are not documents: {listing(others, 10)}."] if others else []
    return Course(path.resolve().stem, passages, notes, documents=path.resolve().name, unread=[*without_text, *others])


async def course_in_lamb(settings: Settings, environment: Environment) -> Course:
    """That of the assistant which the settings name."""
    async with logged_in(settings, environment) as session:
        assistant = await find_assistant(
            session, settings.evaluation.assistant_id or settings.lamb.default_assistant_id
        )
        texts, gaps = await read_knowledge(session, assistant)
    passages = [passage for name, text in texts.items() for passage in passages_of(markdown_blocks(text), name)]
    return Course(assistant.name, passages, [*session.notes, *gaps], is_whole=not gaps, gaps=gaps)


def _paragraphs(passage: Passage) -> list[str]:
    """A long one counts in pieces, as an excerpt holds it."""
    return [piece.strip() for paragraph in passage.text.split("\n\n") for piece in _PIECE.findall(paragraph)]


def _mark(paragraph: str) -> str:
    return digest(paragraph.split())[:10]
