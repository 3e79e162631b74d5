"""A config file as layers: one for its sections and one for each suite."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from pytest_lamb_eval.inputs.reading.problems import Location, Problem
from pytest_lamb_eval.inputs.reading.yaml_reader import Document
from pytest_lamb_eval.inputs.settings.layers import SECTION_OF, SECTIONS, Entry, Layer, plain_key, unknown_key

_TOP_KEYS = ["version", *SECTIONS, "targets", "rubrics", "plugins", "suites"]
_SUITE_KEYS = ["description", *(key for key, section in SECTION_OF.items() if section != "lamb" and key != "suite")]
_MAPPINGS = ("thresholds", "local_models", "metric_pass_rates", "scope_pass_rates", "language_pass_rates")


class ConfigFile:
    def __init__(self, document: Document, root: Path) -> None:
        self.layer = Layer()
        self.suites: dict[str, Layer] = {}
        self.faults = document.faults
        self._document = document
        self._root = root
        for key, value, at in self._known(document.value, (), _TOP_KEYS):
            self._read_section(key, value, at)

    def _read_section(self, section: str, value: Any, at: Location) -> None:
        if section == "version":
            if value != "1":
                self._fault(at, f"this release reads config version 1, not {value}; upgrade pytest-lamb-eval")
        elif section == "plugins":
            self._add(self.layer, (section,), value, at)
        elif section == "suites":
            for name, suite in self._mapping(value, at).items():
                self.suites[name] = self._suite(suite, (*at, name))
        elif section in SECTIONS:
            for key, setting, key_at in self._known(value, at, list(SECTIONS[section].model_fields)):
                self._add(self.layer, (section, key), setting, key_at)
        else:
            for name, fields in self._mapping(value, at).items():
                tidy = {plain_key(key): item for key, item in self._mapping(fields, (*at, name)).items()}
                self._add(self.layer, (section, name), tidy, (*at, name))

    def _suite(self, value: Any, at: Location) -> Layer:
        layer = Layer()
        for key, setting, key_at in self._known(value, at, _SUITE_KEYS):
            self._add(
                layer, ("suite_description",) if key == "description" else (SECTION_OF[key], key), setting, key_at
            )
        return layer

    def _add(self, layer: Layer, place: Location, value: Any, at: Location) -> None:
        if len(place) == 2 and place[0] in SECTIONS and place[1] in _MAPPINGS:
            for name, item in self._mapping(value, at).items():
                self._add(layer, (*place, name), item, (*at, name))
            return

        def message(problem: Problem) -> str:
            return self._document.message(Problem((*at, *problem.location), problem.cause))

        layer.entries[place] = Entry(value, self._root, message, from_file=True)

    def _known(self, value: Any, at: Location, valid: list[str]) -> Iterator[tuple[str, Any, Location]]:
        seen: set[str] = set()
        for typed_key, item in self._mapping(value, at).items():
            key = plain_key(typed_key)
            if key in seen:
                self._fault((*at, typed_key), f"duplicate key: `{key}` is already set here")
            elif key in valid:
                yield key, item, (*at, typed_key)
            else:
                self._fault((*at, typed_key), unknown_key(typed_key, valid))
            seen.add(key)

    def _mapping(self, value: Any, at: Location) -> dict[str, Any]:
        if value is not None and not isinstance(value, dict):
            self._fault(at, "must be a mapping of `key: value` lines, with a space after each colon")
        return value if isinstance(value, dict) else {}

    def _fault(self, at: Location, cause: str) -> None:
        self.faults.append(self._document.message(Problem(at, cause)))
