"""The review database. No decision is ever deleted, and each use is one transaction on a connection of its own."""

import sqlite3
from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import TypeVar

from pydantic import ValidationError

from pytest_lamb_eval.errors import SetupError
from pytest_lamb_eval.models.base import Model
from pytest_lamb_eval.models.review import Decision, Dispute, Finding, Item, Subject, labellers

DATABASE = "reviews.sqlite"
_VERSION = 2
_WAIT_S = 60
_FIRST_SCHEMA = (
    "CREATE TABLE runs (id TEXT PRIMARY KEY)",
    "CREATE TABLE subjects (id TEXT PRIMARY KEY, data TEXT NOT NULL)",
    "CREATE TABLE items (id TEXT PRIMARY KEY, data TEXT NOT NULL)",
    "CREATE TABLE findings (item TEXT NOT NULL, run TEXT NOT NULL, data TEXT NOT NULL, UNIQUE (item, run, data))",
    "CREATE TABLE decisions (number INTEGER PRIMARY KEY, item TEXT NOT NULL, data TEXT NOT NULL)",
)
_ADDED_IN_2 = (
    "CREATE TABLE disputes (id TEXT PRIMARY KEY, run TEXT NOT NULL, subject TEXT NOT NULL, data TEXT NOT NULL)",
    "CREATE TABLE verdicts_seen (reviewer TEXT NOT NULL, subject TEXT NOT NULL, UNIQUE (reviewer, subject))",
)
_Row = TypeVar("_Row", bound=Model)


class Tables:
    """The queries of one transaction. Where one takes `prefix`, it reads the items whose id starts with it."""

    def __init__(self, connection: sqlite3.Connection) -> None:
        self._sql = connection.execute

    def has_run(self, run_id: str) -> bool:
        return self._sql("SELECT 1 FROM runs WHERE id = ?", [run_id]).fetchone() is not None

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

    def disputes(self, run_id: str | None = None) -> list[tuple[str, Dispute]]:
        """Each after its subject's id, oldest first. Withdrawn ones too."""
        rows = self._sql("SELECT subject, data FROM disputes WHERE ?1 IN ('', run) ORDER BY rowid", [run_id or ""])
        return [(subject_id, Dispute.model_validate_json(data)) for subject_id, data in rows]

    def verdicts_seen(self, reviewer: str | None) -> set[str]:
        """The ids of the subjects whose verdicts this person read when disputing one."""
        return {found for (found,) in self._sql("SELECT subject FROM verdicts_seen WHERE reviewer = ?", [reviewer])}

    def add_run(self, run_id: str) -> None:
        self._sql("INSERT OR IGNORE INTO runs VALUES (?)", [run_id])

    def put_item(self, item: Item) -> None:
        self._sql("INSERT OR REPLACE INTO items VALUES (?, ?)", [item.id, item.model_dump_json()])

    def put_subject(self, subject_id: str, subject: Subject, *, replace: bool) -> None:
        """The items of one answer share its subject."""
        query = "INSERT INTO subjects VALUES (?1, ?2) ON CONFLICT (id) DO UPDATE SET data = ?2 WHERE ?3"
        self._sql(query, [subject_id, subject.model_dump_json(exclude_defaults=True), replace])

    def put_dispute(self, subject_id: str, dispute: Dispute) -> None:
        row = dispute.id, dispute.run_id, subject_id, dispute.model_dump_json()
        self._sql("INSERT OR REPLACE INTO disputes VALUES (?, ?, ?, ?)", row)

    def add_verdicts_seen(self, reviewer: str, subject_id: str) -> None:
        self._sql("INSERT OR IGNORE INTO verdicts_seen VALUES (?, ?)", [reviewer, subject_id])

    def add_finding(self, item_id: str, finding: Finding) -> None:
        row = item_id, finding.run_id, finding.model_dump_json()
        self._sql("INSERT OR IGNORE INTO findings VALUES (?, ?, ?)", row)

    def add_decision(self, item_id: str, decision: Decision) -> None:
        self._sql("INSERT INTO decisions (item, data) VALUES (?, ?)", [item_id, decision.model_dump_json()])


@contextmanager
def transaction(path: Path, *, writes: bool = False) -> Iterator[Tables]:
    """Reading creates and changes no file: a database that does not exist is empty, and an older one is copied."""
    try:
        if writes:
            path.parent.mkdir(parents=True, exist_ok=True)
        with closing(_connect(path) if writes else _connect_to_read(path)) as connection:
            connection.execute("BEGIN IMMEDIATE" if writes else "BEGIN")
            _migrate(connection, path)
            yield Tables(connection)
            connection.execute("COMMIT" if writes else "ROLLBACK")
    except sqlite3.Error as error:
        raise SetupError(f"{path}: the reviews cannot be {'written' if writes else 'read'}: {error}") from None
    except ValidationError:
        raise SetupError(f"{path}: holds a row that is not well formed; restore it from a backup") from None


def _connect(place: Path | str) -> sqlite3.Connection:
    return sqlite3.connect(place, timeout=_WAIT_S, isolation_level=None)


def _connect_to_read(path: Path) -> sqlite3.Connection:
    if not (path.exists() and path.stat().st_size):
        return _connect(":memory:")
    with closing(_connect(path)) as stored:
        if _version(stored) < _VERSION:
            copy = _connect(":memory:")
            stored.backup(copy)
            return copy
    return _connect(path)


def _version(connection: sqlite3.Connection) -> int:
    return int(connection.execute("PRAGMA user_version").fetchone()[0])


def _migrate(connection: sqlite3.Connection, path: Path) -> None:
    version = _version(connection)
    if version == _VERSION:
        return
    is_new = version == 0 and not connection.execute("SELECT 1 FROM sqlite_master").fetchone()
    if not is_new and version != 1:
        raise SetupError(
            f"{path}: the schema's version is {version}, and this version reads up to {_VERSION}; "
            "use the version of pytest-lamb-eval that wrote it"
        )
    for statement in (*(_FIRST_SCHEMA if is_new else ()), *_ADDED_IN_2, f"PRAGMA user_version = {_VERSION}"):
        connection.execute(statement)
    # In version 1, an item's only reviewer had to adjudicate to correct a slip.
    earlier: dict[str, list[Decision]] = defaultdict(list)
    for number, item_id, data in connection.execute("SELECT * FROM decisions ORDER BY number").fetchall():
        decision = Decision.model_validate_json(data)
        if decision.adjudication and labellers(earlier[item_id]) == {decision.reviewer}:
            decision.adjudication = False
            connection.execute("UPDATE decisions SET data = ? WHERE number = ?", [decision.model_dump_json(), number])
        earlier[item_id].append(decision)
    # Queued again, its items get what version 1 did not keep for the reviewer.
    connection.execute("DELETE FROM runs")


def _by_item(rows: Iterable[tuple[str, str]], model: type[_Row]) -> dict[str, list[_Row]]:
    found = defaultdict(list)
    for item_id, data in rows:
        found[item_id].append(model.model_validate_json(data))
    return found
