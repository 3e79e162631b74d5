"""How a file was read, told to the person who wrote it."""

from collections.abc import Sequence

from pytest_lamb_eval.models.case import DatasetFile

_MOST_NOTES = 20


def first_notes(files: Sequence[DatasetFile]) -> list[str]:
    """For a run, which is not the place for a long list."""
    notes = [note for file in files for note in file.notes]
    more = len(notes) - _MOST_NOTES
    return [*notes[:_MOST_NOTES], *([f"... and {more:,} more; `lamb-eval validate` lists them"] if more > 0 else [])]
