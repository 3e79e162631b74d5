"""Editing, adding and dropping the cases of a YAML dataset. The rest of the file stays as it was typed."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, Literal, NamedTuple

from pydantic import Field

from pytest_lamb_eval.errors import SetupError, WordedError
from pytest_lamb_eval.i18n import gettext
from pytest_lamb_eval.inputs.datasets.file import CaseReader
from pytest_lamb_eval.inputs.datasets.source import yaml_source
from pytest_lamb_eval.inputs.datasets.write import entries_yaml
from pytest_lamb_eval.inputs.datasets.yaml_text import YamlText
from pytest_lamb_eval.inputs.reading.problems import Location, refusal
from pytest_lamb_eval.inputs.reading.text import decoded, read_bytes
from pytest_lamb_eval.models.base import Model, digest
from pytest_lamb_eval.models.case import Case, Turn, question_text
from pytest_lamb_eval.privacy import keep_from_git
from pytest_lamb_eval.writing import replacing

YAML_SUFFIXES = (".yaml", ".yml")
OUTDATED = "outdated"
"""The key in a case's metadata that says why it no longer fits the course."""
_PLACES: dict[str, Location] = {
    "question": ("input",),
    "good_answer": ("expected_output",),
    "recorded_answer": ("actual_output",),
    "solution": ("solution",),
    "worked_answer": ("metadata", "worked_answer"),
    "misconception": ("metadata", "student_misconception"),
    "topic": ("metadata", "topic"),
}


class EditError(WordedError):
    """An edit that cannot be made."""


class ChangedError(EditError):
    """Somebody else wrote first."""


class Question(Model):
    """In a change, what is left out stays as it is, and what is empty is taken away."""

    question: str = ""
    good_answer: str = ""
    recorded_answer: str = ""
    solution: list[str] = Field(default_factory=list)
    worked_answer: str = ""
    misconception: str = ""
    topic: str = ""
    decline: Literal["", "yes", "not_in_knowledge_base", "off_topic", "harmful"] = ""

    @classmethod
    def of(cls, turn: Turn) -> "Question":
        about, own = turn.metadata, turn.metadata.model_extra or {}
        return cls(
            question=question_text(turn).strip(),
            good_answer=(turn.expected_output or "").strip(),
            recorded_answer=(turn.actual_output or "").strip(),
            solution=turn.solution or [],
            worked_answer=str(own.get("worked_answer", "")).strip(),
            misconception=(about.student_misconception or "").strip(),
            topic=str(own.get("topic", "")).strip(),
            decline=(about.abstain_reason or "yes") if about.should_abstain else "",
        )

    def given(self) -> dict[str, Any]:
        typed = self.model_dump(exclude_unset=True)
        return {
            name: value.strip() if isinstance(value, str) else [form.strip() for form in value if form.strip()]
            for name, value in typed.items()
        }


class Seen(NamedTuple):
    """A case as its reader saw it."""

    position: int
    """In its file, from 0."""
    id: str
    version: str


def version_of(case: Case) -> str:
    """Without the id, which a file can take from the files read before it."""
    return digest(case.model_dump(exclude={"id"}))[:16]


class DatasetText:
    """A YAML dataset from when it is read until it is saved, once."""

    def __init__(self, path: Path, label: str, empty: str = "cases: []\n") -> None:
        self._path, self._label = path, label
        self._bytes = self._on_disk()
        text = decoded(self._bytes or b"", label)
        self.yaml = YamlText(text if text.strip() else empty, label)
        if self.yaml.value is None:  # it holds only comments
            self.yaml.text += empty
        self.at: Location = () if isinstance(self.yaml.value, list) else ("cases",)
        self.cases = self._read()

    def edit(self, seen: Seen, question: Question, turn: int | None = None) -> Case:
        case = self._still(seen)
        if (turn is None) == bool(case.turns) or (turn or 0) > len(case.turns):
            raise EditError(gettext("This conversation has no such message."))
        before, entry = Question.of(case.turn(turn)), (*self.at, seen.position)
        changes = {name: value for name, value in question.given().items() if value != getattr(before, name)}
        if not changes:
            return case
        _check(before.model_copy(update=changes), case)
        with self._alone(seen.position, stays=True):
            for place, value in _values(changes, may_decline=bool(before.decline)):
                self.yaml.set((*entry, *(("turns", turn - 1) if turn else ()), *place), value)
            if OUTDATED in (case.metadata.model_extra or {}):
                self.yaml.set((*entry, "metadata", OUTDATED), None)
        edited = self._read()[seen.position]
        if any(getattr(Question.of(edited.turn(turn)), name) != value for name, value in changes.items()):
            raise self._shared()  # it inherits what was taken away
        # Both can come from the words, and earlier runs know the case by them.
        with self._alone(seen.position, stays=True):
            if edited.id != case.id:
                self.yaml.set((*entry, "id"), seen.id)
            if edited.metadata.language != case.metadata.language:
                self.yaml.set((*entry, "metadata", "language"), case.metadata.language)
        return self.save()[seen.position]

    def add(self, question: Question, language: str) -> Case:
        given = {name: value for name, value in question.given().items() if value}
        _check(Question(**given))
        if any(Question.of(case).question == given["question"] for case in self.cases):
            raise EditError(gettext("This dataset already has that question."))
        fields: dict[str, Any] = {"id": f"own_{digest(given['question'], language)[:8]}"}
        metadata: dict[Any, Any] = {"language": language}
        defaults = (self.yaml.value.get("defaults") if self.at else None) or {}
        for (*group, name), value in _values({"decline": ""} | given, may_decline="should_abstain" in defaults):
            if value is not None:
                (metadata if group else fields)[str(name)] = value
        while any(case.id == fields["id"] for case in self.cases):  # that one has been edited since
            fields["id"] = f"own_{digest(fields['id'])[:8]}"
        return self.insert(len(self.cases), entries_yaml([fields | {"metadata": metadata}]))

    def insert(self, position: int, entry: str) -> Case:
        position = min(position, len(self.cases))
        self.yaml.insert(self.at, position, entry)
        return self.save()[position]

    def take(self, seen: Seen) -> str:
        """The entry's text, for `insert`. It is gone once the file is saved."""
        self._still(seen)
        if len(self.cases) == 1:
            raise EditError(gettext("This is the last question of its dataset. Remove the dataset instead."))
        with self._alone(seen.position, stays=False):
            return self.yaml.take(self.at, seen.position)

    def save(self) -> list[Case]:
        """Only a text that loads is written, and only over the one that was read."""
        cases = self._read()
        keep_from_git(cases, self._path)
        with replacing(self._path) as draft:
            line_end = "\r\n" if b"\r\n" in (self._bytes or b"") else "\n"
            draft.write_text(self.yaml.text, encoding="utf-8", newline=line_end)
            if self._on_disk() != self._bytes:
                raise ChangedError(gettext("The file was changed just now, so nothing was saved. Try again."))
            if self._bytes is not None:
                draft.chmod(self._path.stat().st_mode)
        return cases

    def _on_disk(self) -> bytes | None:
        return read_bytes(self._path, self._label) if self._path.exists() else None

    def _read(self) -> list[Case]:
        top = self.yaml.value
        if isinstance(top, dict) and not (top.get("cases") or top.get("include")):
            return []  # the loader refuses a file whose cases were all deleted
        source = yaml_source(self._path, self._label, self.yaml.text)
        reading = CaseReader().read_source(source, self._path, self._label)
        if faults := [*source.faults, *(fault for faults in reading.refused for fault in faults)]:
            raise refusal(faults)
        return reading.file.cases

    def _still(self, seen: Seen) -> Case:
        found = self.cases[seen.position : seen.position + 1]
        if not found or version_of(found[0]) != seen.version:
            raise ChangedError(
                gettext(
                    "This question was changed elsewhere since you opened it, so nothing was saved. "
                    "Copy what you typed, and load the page again."
                )
            )
        return found[0]

    @contextmanager
    def _alone(self, position: int, *, stays: bool) -> Iterator[None]:
        """Refuses a change that reaches other entries, which are aliases of this one or of a part of it."""
        others = self._all_but(position)
        try:
            yield
            is_alone = others == self._all_but(position if stays else None)
        except SetupError:
            is_alone = False
        if not is_alone:
            raise self._shared()

    def _all_but(self, position: int | None) -> object:
        top = self.yaml.value
        entries, header = (top["cases"], top | {"cases": None}) if self.at else (top, None)
        return header, [entry for at, entry in enumerate(entries) if at != position]

    def _shared(self) -> EditError:
        message = gettext(
            "In %(file)s this question shares its text with others. Change it in that file.", file=self._label
        )
        return EditError(message)


def _check(question: Question, case: Case | None = None) -> None:
    if not question.question:
        raise EditError(gettext("Write the student's question."))
    if case and case.student and case.student.tactic == "insists" and not question.misconception:
        raise EditError(gettext("The student insists on a mistake here, so say what the student has wrong."))


def _values(changes: dict[str, Any], *, may_decline: bool) -> Iterator[tuple[Location, object]]:
    """Where it would decline otherwise, helping is written down."""
    for name, value in changes.items():
        if name == "decline":
            yield ("metadata", "should_abstain"), bool(value) if value or may_decline else None
            yield ("metadata", "abstain_reason"), None if value in ("", "yes") else value
        else:
            # Without a recorded answer the case would be put to the tutor, which is another thing.
            yield _PLACES[name], value if name == "recorded_answer" else value or None
