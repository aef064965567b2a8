"""Merges two databases of games, or of tournaments. Rows are copied as they are, without replaying them."""

import heapq
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import NamedTuple, cast

from dixitdesk.storage.database import as_moment, explained, make_durable
from dixitdesk.storage.save_order import last_saved_first, record_save

# A shuffled deck or several turns, which two games do not share by chance.
_DISTINCT_BYTES = 512


class LogTables(NamedTuple):
    """The names in a database that has a row for each log, and one for each of its lines."""

    logs: str
    columns: str
    date: str
    # What tells two games apart while their logs are short.
    header: str
    lines: str
    owner: str
    line: str


GAMES = LogTables(
    "games", "header, scores, finished, played_at", "played_at", "header", "entries", "game", "entry"
)
TOURNAMENTS = LogTables(
    "tournaments", "version, outline, changed_at", "changed_at", "''", "lines", "tournament", "line"
)


class StoredLog(NamedTuple):
    id: int
    saved_at: float
    header: bytes
    text: bytes


class MergedLogs(NamedTuple):
    # From the backup's ids to ours.
    ids: dict[int, int]
    # How many were added, or brought up to a later move.
    changed: int


def read_logs(path: Path, tables: LogTables) -> list[StoredLog]:
    """The first saved first."""
    lines = f"SELECT CAST({tables.line} AS BLOB) FROM {tables.lines} WHERE {tables.owner} = ? ORDER BY number"
    with explained(path), closing(sqlite3.connect(path, timeout=1)) as database:
        rows = database.execute(
            f"SELECT id, {tables.date}, CAST({tables.header} AS BLOB) FROM {tables.logs} "
            f"ORDER BY {last_saved_first(database, tables.date)}"
        ).fetchall()
        return [
            StoredLog(
                log_id,
                as_moment(date),
                header,
                b"".join((line or b"") + b"\n" for [line] in database.execute(lines, (log_id,))),
            )
            for log_id, date, header in reversed(rows)
        ]


@contextmanager
def attached(path: Path, backup: Path) -> Iterator[sqlite3.Connection]:
    """One transaction on our database, in which the other is called `backup`."""
    with explained(path), closing(sqlite3.connect(path, timeout=1)) as database:
        make_durable(database)
        database.execute("ATTACH ? AS backup", (str(backup),))
        with database:
            yield database


def merge_logs(path: Path, backup: Path, tables: LogTables) -> MergedLogs:
    """A log that is here already stays, and one that the backup has played further gains those moves."""
    ours, theirs = read_logs(path, tables), read_logs(backup, tables)
    twins, ids, changed = _twins(ours, theirs), {}, []
    with attached(path, backup) as database:
        for log in theirs:
            twin = twins.get(log.id)
            if twin is None or len(twin.text) < len(log.text):
                twin = log._replace(id=_copy(database, tables, log.id, twin and twin.id))
                changed.append(twin)
            ids[log.id] = twin.id
        if changed:
            # Each computer's own order holds, and the dates say how the two interleave.
            unchanged = (log for log in ours if all(log.id != each.id for each in changed))
            for log in heapq.merge(changed, unchanged, key=lambda log: log.saved_at):
                record_save(database, tables.logs, log.id)
    return MergedLogs(ids, len(changed))


def _twins(ours: list[StoredLog], theirs: list[StoredLog]) -> dict[int, StoredLog]:
    """By the backup's id, our log of the same game: an equal one, or else one that is ahead or behind."""
    unmatched, twins = {log.id: log for log in ours}, {}
    for matches in (_is_equal, _is_same_game):
        for log in (each for each in theirs if each.id not in twins):
            if twin := next((each for each in unmatched.values() if matches(each, log)), None):
                twins[log.id] = unmatched.pop(twin.id)
    return twins


def _is_equal(one: StoredLog, other: StoredLog) -> bool:
    return one.text == other.text and one.header == other.header


def _is_same_game(one: StoredLog, other: StoredLog) -> bool:
    """A header changes when a player is renamed, joins or leaves, so it decides only for a short log."""
    if not (one.text.startswith(other.text) or other.text.startswith(one.text)):
        return False
    return one.header == other.header or min(len(one.text), len(other.text)) >= _DISTINCT_BYTES


def _copy(database: sqlite3.Connection, tables: LogTables, source: int, target: int | None) -> int:
    """Without a target, as a new log. Gives its id."""
    row = f"SELECT {tables.columns} FROM backup.{tables.logs} WHERE id = ?"
    if target is None:
        insert = f"INSERT INTO main.{tables.logs} ({tables.columns}) {row}"
        target = cast(int, database.execute(insert, (source,)).lastrowid)
    else:
        update = f"UPDATE main.{tables.logs} SET ({tables.columns}) = ({row}) WHERE id = ?"
        database.execute(update, (source, target))
    lines = f"SELECT ?, number, {tables.line} FROM backup.{tables.lines} WHERE {tables.owner} = ?"
    database.execute(f"INSERT OR IGNORE INTO main.{tables.lines} {lines}", (target, source))
    return target
