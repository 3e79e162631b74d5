"""A dataset as its pages show it: the questions that pass the filters, each with its source."""

from contextlib import suppress
from dataclasses import asdict, dataclass
from pathlib import Path

from pytest_lamb_eval.bundled import DATASETS
from pytest_lamb_eval.course.case_file import RECORD_SUFFIX, Outcome, read_record
from pytest_lamb_eval.errors import SetupError
from pytest_lamb_eval.inputs.reading.paths import shown
from pytest_lamb_eval.models.case import DatasetFile
from pytest_lamb_eval.privacy import chat_origins
from pytest_lamb_eval.web.catalog import FACETS, GOLD, Listed, assistant_of, facet, facets, generated_from
from pytest_lamb_eval.web.problems import Problem, problem_from
from pytest_lamb_eval.web.search import matches
from pytest_lamb_eval.web.site import Site, link, paged

_LONGEST_QUOTE = 300


@dataclass
class CaseFilter:
    dataset: str = ""
    language: str = ""
    topic: str = ""
    domain: str = ""
    split: str = ""
    strategy: str = ""
    search: str = ""

    def apply(self, listed: list[Listed]) -> list[Listed]:
        for key in FACETS:
            if wanted := getattr(self, key):
                listed = [each for each in listed if facet(each.case, key) == wanted]
        return [each for each in listed if matches(self.search, *_texts(each))] if self.search else listed


class Sources:
    """What one page needs to know of the files behind its questions."""

    def __init__(self, site: Site) -> None:
        self._site, self._documents = site, site.catalog.documents()
        self._editable: dict[Path, bool] = {}
        self._outcomes: dict[Path, Outcome | None] = {}

    def is_editable(self, file: DatasetFile) -> bool:
        if file.path not in self._editable:
            self._editable[file.path] = self._site.catalog.is_editable(file)
        return self._editable[file.path]

    def outcome(self, file: DatasetFile) -> Outcome | None:
        """Of the last generation."""
        if file.path not in self._outcomes:
            self._outcomes[file.path] = None
            with suppress(SetupError):
                self._site.project.writable(shown(file.path.with_suffix(RECORD_SUFFIX), self._site.project.root))
                self._outcomes[file.path] = record.last if (record := read_record(file.path)) else None
        return self._outcomes[file.path]

    def collection(self, file: DatasetFile) -> str | None:
        """The uploaded documents that it was generated from."""
        outcome = self.outcome(file)
        return outcome.documents if outcome and outcome.documents in self._documents else None

    def places(self, listed: Listed) -> list[tuple[str, str | None]]:
        """Each file and page that it names, with an address where the app has that file."""
        collection, found = self.collection(listed.file), []
        quotes = listed.case.reference_context or []
        for at, place in enumerate(filter(None, facet(listed.case, "source").split("; "))):
            name = next((n for n in self._documents.get(collection or "", ()) if f"{place},".startswith(f"{n},")), None)
            quote = "".join(quotes[at : at + 1])[:_LONGEST_QUOTE]
            found.append(
                (place, name and f"{link('/documents/text', collection=collection, name=name, quote=quote)}#quote")
            )
        return found


class QuestionList:
    """A dataset that cannot be read is an empty one with a `problem`, as its page is the way to remove it."""

    def __init__(self, site: Site, wanted: CaseFilter, page: int, *, exists: bool = True) -> None:
        self.name, self.wanted, self.sources = wanted.dataset, asdict(wanted), Sources(site)
        self.problem: Problem | None = None
        try:
            everything = site.catalog.listed(self.name) if exists else []
        except SetupError as error:
            everything, self.problem = [], Problem(*map(site.project.redact, problem_from(error)))
        cases = [each.case for each in everything]
        self.size, self.has_chats = len(cases), bool(chat_origins(cases))
        self.cases = paged(wanted.apply(everything), page)
        self.file = next((each.file for each in everything if each.file.label == self.name), None)
        self.is_removable = site.catalog.is_removable(self.name)
        self.is_bundled = bool(everything) and all(
            each.file.path.is_relative_to(DATASETS / GOLD) for each in everything
        )
        # A chosen value stays in its list after its last question has gone, or the list would hide a filter.
        self.facets = {
            key: sorted({*values, self.wanted[key]} - {""})
            for key, values in facets(cases).items()
            if len(values) > 1 or self.wanted[key]
        }

    @property
    def generate_at(self) -> str | None:
        """The page on which more of it are written."""
        if number := assistant_of(self.name):
            return f"/assistants/{number}/questions"
        collection = self.file and self.sources.collection(self.file)
        return (
            link("/documents/generate", collection=collection)
            if self.name == generated_from(collection or "")
            else None
        )


def _texts(listed: Listed) -> list[str]:
    return [listed.case.id, *(text for turn in listed.turns for text in (turn.question, turn.good_answer, turn.topic))]
