"""The review database. Rows are only ever added, and each use is one transaction on a connection of its own."""

import sqlite3
from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import TypeVar

from pydantic import ValidationError

from pytest_lamb_eval.errors import SetupError
from pytest_lamb_eval.models.base import Model
from pytest_lamb_eval.models.review import Decision, Finding, Item, Subject

DATABASE = "reviews.sqlite"
_VERSION = 1
_WAIT_S = 60
_SCHEMA = (
    "CREATE TABLE runs (id TEXT PRIMARY KEY)",
    "CREATE TABLE subjects (id TEXT PRIMARY KEY, data TEXT NOT NULL)",
    "CREATE TABLE items (id TEXT PRIMARY KEY, data TEXT NOT NULL)",
    "CREATE TABLE findings (item TEXT NOT NULL, run TEXT NOT NULL, data TEXT NOT NULL, UNIQUE (item, run, data))",
    "CREATE TABLE decisions (number INTEGER PRIMARY KEY, item TEXT NOT NULL, data TEXT NOT NULL)",
    f"PRAGMA user_version = {_VERSION}",
)
_Row = TypeVar("_Row", bound=Model)


class Tables:
    """The queries of one transaction. Where one takes `prefix`, it reads the items whose id starts with it."""

    def __init__(self, connection: sqlite3.Connection) -> None:
        self._sql = connection.execute

    def has_run(self, run_id: str) -> bool:
        return self._sql("SELECT 1 FROM runs WHERE id = ?", [run_id]).fetchone() is not None

    def item_ids(self) -> set[str]:
        return {item_id for (item_id,) in self._sql("SELECT id FROM items")}

    def items(self, prefix: str = "", run_id: str | None = None) -> list[Item]:
        """With `run_id`, only those of which that run has a finding."""
        query = """SELECT data FROM items WHERE id BETWEEN ?1 AND ?1 || '~'
            AND (?2 = '' OR EXISTS (SELECT 1 FROM findings WHERE item = id AND run = ?2)) ORDER BY id"""
        rows = self._sql(query, [prefix, run_id or ""])
        return [Item.model_validate_json(data) for (data,) in rows]

    def subject(self, subject_id: str) -> Subject:
        (data,) = self._sql("SELECT data FROM subjects WHERE id = ?", [subject_id]).fetchone()
        return Subject.model_validate_json(data)

    def findings(self, prefix: str = "") -> dict[str, list[Finding]]:
        query = "SELECT item, data FROM findings WHERE item BETWEEN ?1 AND ?1 || '~' ORDER BY rowid"
        return _by_item(self._sql(query, [prefix]), Finding)

    def decisions(self, prefix: str = "") -> dict[str, list[Decision]]:
        query = "SELECT item, data FROM decisions WHERE item BETWEEN ?1 AND ?1 || '~' ORDER BY number"
        return _by_item(self._sql(query, [prefix]), Decision)

    def add_run(self, run_id: str) -> None:
        self._sql("INSERT OR IGNORE INTO runs VALUES (?)", [run_id])

    def add_item(self, item: Item, subject: Subject) -> None:
        """The items of one answer share its subject."""
        row = item.subject_id, subject.model_dump_json(exclude_defaults=True)
        self._sql("INSERT OR IGNORE INTO subjects VALUES (?, ?)", row)
        self._sql("INSERT INTO items VALUES (?, ?)", [item.id, item.model_dump_json()])

    def add_finding(self, item_id: str, finding: Finding) -> None:
        row = item_id, finding.run_id, finding.model_dump_json()
        self._sql("INSERT OR IGNORE INTO findings VALUES (?, ?, ?)", row)

    def add_decision(self, item_id: str, decision: Decision) -> None:
        self._sql("INSERT INTO decisions (item, data) VALUES (?, ?)", [item_id, decision.model_dump_json()])


@contextmanager
def transaction(path: Path, *, writes: bool = False) -> Iterator[Tables]:
    """Reading a database that does not exist finds it empty, and creates no file."""
    try:
        if writes:
            path.parent.mkdir(parents=True, exist_ok=True)
        place = path if writes or (path.exists() and path.stat().st_size) else ":memory:"
        with closing(sqlite3.connect(place, timeout=_WAIT_S, isolation_level=None)) as connection:
            connection.execute("BEGIN IMMEDIATE" if writes else "BEGIN")
            _check_schema(connection, path)
            yield Tables(connection)
            connection.execute("COMMIT" if writes else "ROLLBACK")
    except sqlite3.Error as error:
        raise SetupError(f"{path}: the reviews cannot be {'written' if writes else 'read'}: {error}") from None
    except ValidationError:
        raise SetupError(f"{path}: holds a row that is not well formed; restore it from a backup") from None


def _check_schema(connection: sqlite3.Connection, path: Path) -> None:
    (version,) = connection.execute("PRAGMA user_version").fetchone()
    if version == 0 and not connection.execute("SELECT 1 FROM sqlite_master").fetchone():
        for statement in _SCHEMA:
            connection.execute(statement)
    elif version != _VERSION:
        raise SetupError(
            f"{path}: the schema's version is {version}, and this version reads {_VERSION}; "
            "use the version of pytest-lamb-eval that wrote it"
        )


def _by_item(rows: Iterable[tuple[str, str]], model: type[_Row]) -> dict[str, list[_Row]]:
    found = defaultdict(list)
    for item_id, data in rows:
        found[item_id].append(model.model_validate_json(data))
    return found
