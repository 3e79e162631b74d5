"""Checked verdicts on disk, shared by the runs of one project."""

import sqlite3
from functools import cached_property
from pathlib import Path

from filelock import FileLock

from pytest_lamb_eval.errors import SetupError


class VerdictCache:
    """Opened on first use, so a run with no judge leaves no file."""

    def __init__(self, folder: Path) -> None:
        self._path = folder / "verdicts-v1.sqlite"

    @cached_property
    def _database(self) -> sqlite3.Connection:
        try:
            self._path.parent.mkdir(parents=True, exist_ok=True)
            # SQLite does not wait for another process while it changes the journal mode.
            with FileLock(self._path.with_suffix(".lock")):
                (self._path.parent / ".gitignore").write_text("*\n", encoding="utf-8")
                database = sqlite3.connect(self._path, timeout=30, isolation_level=None)
                database.executescript(
                    "PRAGMA journal_mode=WAL; PRAGMA synchronous=NORMAL;"
                    "CREATE TABLE IF NOT EXISTS verdicts (key TEXT PRIMARY KEY, value TEXT NOT NULL)"
                )
        except (OSError, sqlite3.Error) as error:
            raise self._unusable(error) from None
        return database

    def _unusable(self, error: Exception) -> SetupError:
        return SetupError(f"{self._path}: {error}. Delete the cache, or run with --lamb-no-cache.")

    def _execute(self, statement: str, *values: str) -> tuple[str] | None:
        try:
            row: tuple[str] | None = self._database.execute(statement, values).fetchone()
        except sqlite3.Error as error:
            raise self._unusable(error) from None
        return row

    def get(self, key: str) -> str | None:
        row = self._execute("SELECT value FROM verdicts WHERE key = ?", key)
        return row[0] if row else None

    def put(self, key: str, value: str) -> None:
        self._execute("INSERT OR REPLACE INTO verdicts VALUES (?, ?)", key, value)

    def close(self) -> None:
        if "_database" in vars(self):
            self._database.close()
