"""A project's caches on disk: the judge's verdicts, and the vectors of sentences."""

import sqlite3
import threading
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Generic, TypeVar

from filelock import FileLock

from pytest_lamb_eval.errors import SetupError

Value = TypeVar("Value", str, bytes)


class DiskCache(Generic[Value]):
    """One SQLite file, for any thread or process. It is made on first use, and every fault is a `SetupError`."""

    def __init__(self, folder: Path, name: str) -> None:
        self._path, self._table = folder / f"{name}-v1.sqlite", name
        self._connection: sqlite3.Connection | None = None
        self._lock = threading.Lock()

    def check(self) -> None:
        """A damaged or read-only file must show before anything is paid for."""
        with self._database() as database:
            if database.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
                raise sqlite3.DatabaseError("the file is damaged")
            database.execute(f"INSERT OR REPLACE INTO {self._table} VALUES ('', '')")  # noqa: S608 - our own name

    def get(self, keys: Iterable[str]) -> dict[str, Value]:
        with self._database() as database:
            query = f"SELECT value FROM {self._table} WHERE key = ?"  # noqa: S608
            return {key: value for key in keys for (value,) in database.execute(query, (key,))}

    def put(self, values: Mapping[str, Value]) -> None:
        with self._database() as database:
            database.executemany(f"INSERT OR REPLACE INTO {self._table} VALUES (?, ?)", values.items())  # noqa: S608

    def close(self) -> None:
        if self._connection:
            self._connection.close()

    def __del__(self) -> None:
        self.close()

    @contextmanager
    def _database(self) -> Iterator[sqlite3.Connection]:
        try:
            with self._lock:
                self._connection = self._connection or self._open()
                with self._connection:
                    yield self._connection
        except (OSError, sqlite3.Error) as error:
            raise SetupError(f"{self._path}: {error}. Delete the cache, or run with --lamb-no-cache.") from None

    def _open(self) -> sqlite3.Connection:
        self._path.parent.mkdir(parents=True, exist_ok=True)
        # SQLite does not wait for another process while it changes the journal mode.
        with FileLock(self._path.with_suffix(".lock")):
            (self._path.parent / ".gitignore").write_text("*\n", encoding="utf-8")
            self._connection = sqlite3.connect(self._path, timeout=60, check_same_thread=False)
            self._connection.executescript(
                "PRAGMA journal_mode=WAL; PRAGMA synchronous=NORMAL;"
                f"CREATE TABLE IF NOT EXISTS {self._table} (key TEXT PRIMARY KEY, value NOT NULL)"
            )
        return self._connection
