"""How a file was read, told to the person who wrote it."""

from collections.abc import Iterator, Sequence

from pytest_lamb_eval.errors import SetupError, unknown_name
from pytest_lamb_eval.inputs.datasets.columns import Chosen
from pytest_lamb_eval.inputs.datasets.everyday_names import folded_name
from pytest_lamb_eval.inputs.datasets.file import Reading
from pytest_lamb_eval.models.case import DatasetFile

_MOST_NOTES = 20


def column_lines(reading: Reading) -> Iterator[str]:
    names = [f"[{use.sheet}] {use.name}" if use.sheet else use.name for use in reading.source.columns]
    width = min(max(map(len, names), default=0), 40)
    for name, use in zip(names, reading.source.columns, strict=True):
        yield f"{name:{width}}  ->  {use.taken_as}"


def language_line(reading: Reading) -> str:
    shares = ", ".join(f"{language} {cases:,}" for language, cases in reading.languages_from_text.most_common())
    return shares and f"Where no language is given, it is taken from the text: {shares}."


def first_notes(files: Sequence[DatasetFile]) -> list[str]:
    """For a run, which is not the place for a long list."""
    notes = [note for file in files for note in file.notes]
    more = len(notes) - _MOST_NOTES
    return [*notes[:_MOST_NOTES], *([f"... and {more:,} more; `lamb-eval validate` lists them"] if more > 0 else [])]


def check_chosen(chosen: Chosen, readings: Sequence[Reading]) -> None:
    """Raises SetupError for a column that the user named and no file has."""
    names = [use.name for reading in readings for use in reading.source.columns]
    for name in sorted(chosen.keys() - map(folded_name, names)):
        raise SetupError(unknown_name("column", name, names) if names else f"there is no column {name!r}")
