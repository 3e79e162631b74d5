"""The numbered folders of snapshots, and their index. The folders are the truth; the index only saves reading them."""

import re
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import Literal

from pydantic import Field

from pytest_lamb_eval.errors import SetupError
from pytest_lamb_eval.models.base import Model
from pytest_lamb_eval.store.entries import RESPONSES, RESULTS, Entry, Kind
from pytest_lamb_eval.store.files import MANIFEST, METADATA, IndexFile, file_hash, read_json
from pytest_lamb_eval.writing import slug

_FOLDER = re.compile(r"v(\d+)_.*")


class Index(Model):
    format: Literal["lamb-eval-index/1"] = "lamb-eval-index/1"
    snapshots: list[Entry] = Field(default_factory=list)
    last: dict[Kind, int] = Field(default_factory=dict)
    """So that the version of a deleted snapshot is not given out again."""


@dataclass
class Draft:
    """A snapshot that is being written. It appears under its name once `entry` is set."""

    version: str
    name: str
    path: Path
    entry: Entry | None = None


class Shelf:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._index_file = IndexFile(folder / "index.json", Index)

    def entries(self, kind: Kind | None = None) -> list[Entry]:
        """Oldest first."""
        return self._entries(self._index().snapshots, kind)

    def path(self, entry: Entry) -> Path:
        return self.folder / entry.kind / entry.folder

    def folders(self, kind: Kind) -> list[tuple[int, str]]:
        names = [path.name for path in (self.folder / kind).glob("v*")]
        return sorted((int(match[1]), match[0]) for match in map(_FOLDER.fullmatch, names) if match)

    @contextmanager
    def adding(self, kind: Kind, when: datetime, title: str) -> Iterator[Draft]:
        """One writer at a time takes the next version, and its folder appears whole or not at all."""
        from filelock import FileLock  # it loads asyncio, which the commands that only read do without

        try:
            (self.folder / kind).mkdir(parents=True, exist_ok=True)
            with FileLock(self.folder / ".lock"):
                index = self._index()
                number = max([index.last.get(kind, 0), *(number for number, _ in self.folders(kind))]) + 1
                name = f"v{number:04}_{when:%Y%m%d}_{slug(title) or 'snapshot'}"
                draft = Draft(f"v{number:04}", name, self.folder / ".draft")
                shutil.rmtree(draft.path, ignore_errors=True)  # left by a run that was killed
                draft.path.mkdir()
                try:
                    yield draft
                    if draft.entry:
                        self._publish(draft.path, draft.entry, number, index)
                finally:
                    shutil.rmtree(draft.path, ignore_errors=True)
        except OSError as error:
            raise SetupError(f"{self.folder}: the snapshot cannot be written: {error.strerror or error}") from None

    def _publish(self, draft: Path, entry: Entry, number: int, index: Index) -> None:
        if (draft / MANIFEST).exists():
            entry.manifest = file_hash(draft / MANIFEST)
        if not (attributes := self.folder / ".gitattributes").exists():
            attributes.write_text("# Changed line ends would change the hashes.\n* -text\n", encoding="utf-8")
        draft.rename(self.path(entry))
        entries = self._entries([*index.snapshots, entry], None)
        self._index_file.write(Index(snapshots=entries, last=index.last | {entry.kind: number}))

    def _index(self) -> Index:
        return self._index_file.read() or Index()

    def _entries(self, indexed: list[Entry], only: Kind | None) -> list[Entry]:
        known = {(entry.kind, entry.folder): entry for entry in indexed}
        entries = []
        for kind in [only] if only else [RESPONSES, RESULTS]:
            for _, name in self.folders(kind):
                with suppress(SetupError):  # a damaged snapshot must not block the others; `verify` says what is wrong
                    entries.append(known.get((kind, name)) or self._read(kind, name))
        return entries

    def _read(self, kind: Kind, name: str) -> Entry:
        return read_json(self.folder / kind / name / METADATA, Entry).model_copy(update={"kind": kind, "folder": name})
