"""One source of settings (a file, a suite, the environment or the flags), tidied and laid over the others."""

from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from pytest_lamb_eval.errors import unknown_name
from pytest_lamb_eval.inputs.reading.problems import Location, Problem
from pytest_lamb_eval.inputs.settings.schema import EvaluationSettings, GateSettings, LambSettings, OutputSettings
from pytest_lamb_eval.models.base import Model

SECTIONS: dict[str, type[Model]] = {
    "lamb": LambSettings,
    "evaluation": EvaluationSettings,
    "gates": GateSettings,
    "output": OutputSettings,
}
SECTION_OF = {key: section for section, model in SECTIONS.items() for key in model.model_fields}


@dataclass(frozen=True)
class Entry:
    """One setting as it was given."""

    value: Any
    base: Path
    """The folder that a relative path in it starts from."""
    message: Callable[[Problem], str]
    """Words a problem inside the value, naming the flag, the variable, or the file and line."""
    from_file: bool = False


@dataclass
class Layer:
    entries: dict[Location, Entry] = field(default_factory=dict)
    """By place in `Settings`. Each key of a mapping, such as one threshold, is an entry of its own."""

    def over(self, lower: "Layer") -> "Layer":
        kept = {place: entry for place, entry in lower.entries.items() if not self._overrules(place)}
        return Layer(kept | self.entries)

    def _overrules(self, place: Location) -> bool:
        if place[:-1] in self.entries:
            return True
        # A value for a whole measure also beats a lower layer's value for one implementation of it.
        return len(place) == 3 and (*place[:2], str(place[2]).partition(".")[0]) in self.entries


def plain_key(key: str) -> str:
    """A key as the schema spells it, whether it was typed so or like the option."""
    key = key.strip().lower().replace("-", "_")
    return "thresholds" if key == "threshold" else key


def unknown_key(key: str, valid: list[str]) -> str:
    if (section := SECTION_OF.get(plain_key(key))) is not None:
        return f"this key belongs under `{section}:`"
    return unknown_name("key", key, valid)
