"""JSON with numbers as they were typed, no repeated keys, and the line of each entry."""

import json
import re
from collections import Counter
from typing import Any

from pytest_lamb_eval.inputs.reading import limits
from pytest_lamb_eval.inputs.reading.values import Number

_SPACE = re.compile(r"\s*")


def _mapping(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    mapping = dict(pairs)
    if len(mapping) < len(pairs):
        raise ValueError(f"duplicate key {Counter(key for key, _ in pairs).most_common(1)[0][0]!r}; keep one")
    return mapping


def _number(text: str) -> str:
    return Number(text) if len(text) < 100 else text


# pandas writes NaN for an empty cell.
_DECODER = json.JSONDecoder(
    object_pairs_hook=_mapping,
    parse_int=_number,
    parse_float=_number,
    parse_constant=lambda name: None if name == "NaN" else name,
    strict=False,
)


def parse_json(text: str) -> Any:
    """Raises ValueError with the cause."""
    value, end = _decode(text, len(text) - len(text.lstrip()))
    if text[end:].strip():
        raise ValueError("more text follows the value")
    return value


def _decode(text: str, start: int) -> tuple[Any, int]:
    """The value that starts here, and its end."""
    try:
        value, end = _DECODER.raw_decode(text, start)
        json.dumps(value, ensure_ascii=False).encode()
    except UnicodeEncodeError:
        raise ValueError("holds half of a character, such as an emoji that was cut in two; remove it") from None
    except RecursionError:
        raise ValueError(limits.TOO_DEEP) from None
    return value, end


class JsonScanner:
    """Steps through the outer lists and mappings of a text, and leaves what is inside them to `json`."""

    def __init__(self, text: str) -> None:
        self._text = text
        self._position = 0
        self.line = 1
        self._move(0)

    @property
    def at_end(self) -> bool:
        return self._position >= len(self._text)

    def take(self, sign: str) -> bool:
        """Step over `sign` if it comes next."""
        if found := self._text.startswith(sign, self._position):
            self._move(self._position + 1)
        return found

    def value(self) -> Any:
        """Raises ValueError, and then stays where it was."""
        value, end = _decode(self._text, self._position)
        self._move(end)
        return value

    def entries(self) -> list[tuple[int, Any]]:
        """The rest of a list whose `[` was taken: each entry and its line."""
        entries: list[tuple[int, Any]] = []
        while not self.take("]"):
            if len(entries) >= limits.MAX_CASES:
                raise ValueError(limits.TOO_MANY_CASES)
            entries.append((self.line, self.value()))
            self._separator("]")
        return entries

    def members(self) -> tuple[dict[str, Any], dict[str, list[int]]]:
        """The rest of a mapping whose `{` was taken, and by key its line and those of its entries."""
        pairs, lines = [], {}
        while not self.take("}"):
            line, key = self.line, self.value()
            if type(key) is not str or not self.take(":"):
                raise self._expected('a "key" and a colon')
            entries = self.entries() if self.take("[") else None
            pairs.append((key, self.value() if entries is None else [entry for _, entry in entries]))
            lines[key] = [line, *(entry_line for entry_line, _ in entries or [])]
            self._separator("}")
        return _mapping(pairs), lines

    def _separator(self, closing: str) -> None:
        if not self.take(",") and not self._text.startswith(closing, self._position):
            raise self._expected(f"',' or '{closing}'")

    def _expected(self, what: str) -> ValueError:
        return json.JSONDecodeError(f"Expecting {what}", self._text, self._position)

    def _move(self, position: int) -> None:
        end = space.end() if (space := _SPACE.match(self._text, position)) else position
        self.line += self._text.count("\n", self._position, end)
        self._position = end
