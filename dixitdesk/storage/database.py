"""Helpers for the SQLite files: their preparation, their errors, and checks on what a column holds."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from dixitdesk.engine.refusals import Code
from dixitdesk.storage.errors import Damaged, StorageError

_YEAR_3000 = 32_503_680_000
_CODES = {
    sqlite3.SQLITE_FULL: Code.DISK_FULL,
    sqlite3.SQLITE_READONLY: Code.READ_ONLY,
    sqlite3.SQLITE_PERM: Code.READ_ONLY,
    sqlite3.SQLITE_CANTOPEN: Code.READ_ONLY,
    sqlite3.SQLITE_IOERR: Code.CANNOT_WRITE,
    sqlite3.SQLITE_BUSY: Code.IN_USE,
    sqlite3.SQLITE_LOCKED: Code.IN_USE,
    # Another copy of the app has written this move's place, or deleted the game.
    sqlite3.SQLITE_CONSTRAINT: Code.IN_USE,
}


def prepare(database: sqlite3.Connection, path: Path, version: int, schema: str) -> None:
    """Refuses a file of a later version, and gives an empty one its schema."""
    database.text_factory = _as_text
    [stored] = database.execute("PRAGMA user_version").fetchone()
    if stored > version:
        raise StorageError(Code.NEWER_FILE, path)
    database.execute("PRAGMA foreign_keys = ON")
    make_durable(database)
    if stored == 0 and not database.execute("SELECT 1 FROM sqlite_master").fetchone():
        database.executescript(schema)


def make_durable(database: sqlite3.Connection) -> None:
    # EXTRA also syncs the journal's removal, without which a power cut could undo a move.
    database.execute("PRAGMA synchronous = EXTRA")
    # On macOS a plain fsync stops at the drive's cache. Other systems ignore this.
    database.execute("PRAGMA fullfsync = ON")


@contextmanager
def explained(path: Path) -> Iterator[None]:
    try:
        yield
    # SQLite quotes a damaged schema in its message, which Python then fails to decode.
    except (sqlite3.Error, UnicodeDecodeError) as error:
        primary_code = getattr(error, "sqlite_errorcode", 0) & 0xFF
        if primary_code in _CODES:
            raise StorageError(_CODES[primary_code], path, detail=str(error)) from error
        raise Damaged(path, str(error)) from error


def as_moment(stored: object) -> float:
    """Seconds since 1970. What is no date counts as long ago."""
    return stored if isinstance(stored, int | float) and 0 <= stored < _YEAR_3000 else 0


def _as_text(stored: bytes) -> str:
    """A byte that is not UTF-8 is refused with the row that holds it, and does not fail the whole query."""
    return stored.decode(errors="surrogateescape")
