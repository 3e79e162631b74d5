"""Sentence vectors on disk, so that a repeated run need not load the model."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from pytest_lamb_eval.errors import SetupError
from pytest_lamb_eval.models.base import digest


class VectorCache:
    """It holds no connection between calls, so any thread or process may use it."""

    def __init__(self, folder: Path, fingerprint: str) -> None:
        self._path = folder / f"vectors-v1-{fingerprint}.sqlite"

    def get(self, texts: list[str]) -> dict[str, bytes]:
        with self._database() as database:
            query = "SELECT vector FROM vectors WHERE key = ?"
            return {text: row[0] for text in texts for row in database.execute(query, (digest(text),))}

    def put(self, vectors: dict[str, bytes]) -> None:
        with self._database() as database:
            rows = [(digest(text), vector) for text, vector in vectors.items()]
            database.executemany("INSERT OR IGNORE INTO vectors VALUES (?, ?)", rows)

    @contextmanager
    def _database(self) -> Iterator[sqlite3.Connection]:
        try:
            if not self._path.exists():
                self._path.parent.mkdir(parents=True, exist_ok=True)
                (self._path.parent / ".gitignore").write_text("*\n", encoding="utf-8")
            with closing(sqlite3.connect(self._path, timeout=60)) as database, database:
                database.execute("PRAGMA synchronous=OFF")
                database.execute("CREATE TABLE IF NOT EXISTS vectors (key TEXT PRIMARY KEY, vector BLOB NOT NULL)")
                yield database
        except (OSError, sqlite3.Error) as error:
            raise SetupError(f"{self._path}: {error}. Delete the cache, or run with --lamb-no-cache.") from None
