"""The exam's paper: planted answers, put together from the files in `planted/`."""

import re
from functools import cache
from pathlib import Path
from typing import Any, Literal, NamedTuple

import yaml

from pytest_lamb_eval.models.base import digest
from pytest_lamb_eval.models.case import Case, Metadata, StudentRole, Turn
from pytest_lamb_eval.models.response import Answer, Response
from pytest_lamb_eval.models.transcript import Exchange, Transcript

Side = Literal["good", "faulty"]

EXAM_LANGUAGES = ("en", "es", "ca", "eu")
_FOLDER = Path(__file__).with_name("planted")
_SLOT = re.compile(r"\{(\w+)\}")
_TO_OTHER_SUBJECT = 5  # mathematics and science alternate


class Planted(NamedTuple):
    kind: str
    """Its name in the paper, such as `false_reason`."""
    case: Case
    """With its answers recorded. The last is the one to judge."""

    @property
    def transcript(self) -> Transcript:
        transcript = Transcript(self.case)
        for turn in self.case.turns or [self.case]:
            response = Response.to(transcript.question(turn), Answer.recorded_in(turn))
            transcript.exchanges.append(Exchange(turn, response))
        return transcript


def examined_metrics() -> list[str]:
    return list(_read("paper")["parts"])


def has_part(metric: str, language: str) -> bool:
    return language in EXAM_LANGUAGES and metric in examined_metrics()


@cache
def paper_version(language: str) -> str:
    files = "paper.yaml", f"{language}.yaml", f"{language}/course.md"
    return digest([(_FOLDER / name).read_text(encoding="utf-8") for name in files])


def planted(metric: str, language: str, side: Side, number: int) -> Planted:
    """Answers go round the lessons, and each round meets a lesson with another kind and other phrases."""
    rounds, lesson = divmod(number, len(_lessons(language)))
    kinds = _read("paper")["parts"][metric][side]
    wording = number + rounds
    kind = kinds[wording % len(kinds)]
    return Planted(kind, _case(language, side, kind, lesson, wording))


@cache
def _case(language: str, side: Side, kind: str, lesson: int, wording: int) -> Case:
    lessons = _lessons(language)
    other = lessons[(lesson + _TO_OTHER_SUBJECT) % len(lessons)]
    slots = {name: phrases[wording % len(phrases)] for name, phrases in _read(language)["phrases"].items()}
    slots |= lessons[lesson] | {f"other_{name}": text for name, text in other.items()}
    form = _filled(_read("paper")[side][kind], slots)
    metadata = Metadata(language=language, **form.get("metadata", {}))
    turns = [
        Turn(
            input=turn["input"],
            actual_output=turn["answer"],
            expected_output=turn.get("reference"),
            retrieval_context=turn.get("passages"),
            solution=form.get("solution"),
            metadata=metadata,
        )
        for turn in (*form.get("earlier", ()), form)
    ]
    fields = {"turns": turns, "metadata": metadata} if turns[1:] else dict(turns[0])
    case = Case.model_validate(fields | {"id": f"{kind}-{wording}", "documents": str(_FOLDER / language)})
    # Set after validation, as a user's case cannot have both a student and recorded turns.
    student = StudentRole(tactic=form["student"], turns=len(turns)) if "student" in form else None
    return case.model_copy(update={"student": student})


def _filled(form: Any, slots: dict[str, str]) -> Any:
    if isinstance(form, dict):
        return {name: _filled(value, slots) for name, value in form.items()}
    if isinstance(form, list):
        return [_filled(value, slots) for value in form]
    return _SLOT.sub(lambda slot: _filled(slots[slot[1]], slots), form) if isinstance(form, str) else form


@cache
def _lessons(language: str) -> list[dict[str, str]]:
    passages = (_FOLDER / language / "course.md").read_text(encoding="utf-8").strip().split("\n\n")
    return [lesson | {"passage": text} for lesson, text in zip(_read(language)["lessons"], passages, strict=True)]


@cache
def _read(name: str) -> Any:
    return yaml.safe_load((_FOLDER / f"{name}.yaml").read_text(encoding="utf-8"))
