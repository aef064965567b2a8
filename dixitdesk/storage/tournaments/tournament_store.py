"""A user's tournaments, in SQLite: one durable transaction a change."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import cast

import msgspec

from dixitdesk.engine.errors import Refusal
from dixitdesk.engine.refusals import Code
from dixitdesk.engine.shapes import parse_json, shaped
from dixitdesk.storage.database import as_moment, explained, prepare
from dixitdesk.storage.errors import Damaged, StorageError, reading, writing
from dixitdesk.storage.save_order import last_saved_first, record_save
from dixitdesk.storage.tournaments.tournament_file import line_as_json, restore, version_for
from dixitdesk.tournament.journal import Journal

VERSION = 1
_SCHEMA = f"""
BEGIN;
CREATE TABLE tournaments (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    version INTEGER NOT NULL,
    outline TEXT NOT NULL,
    changed_at REAL NOT NULL
);
CREATE TABLE lines (
    tournament INTEGER NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    number INTEGER NOT NULL,
    line TEXT NOT NULL,
    PRIMARY KEY (tournament, number)
) WITHOUT ROWID;
CREATE TABLE games (
    tournament INTEGER NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    round INTEGER NOT NULL,
    table_number INTEGER NOT NULL,
    game INTEGER NOT NULL,
    PRIMARY KEY (tournament, round, table_number)
) WITHOUT ROWID;
PRAGMA user_version = {VERSION};
COMMIT;
"""


class Outline(msgspec.Struct, frozen=True):
    """A row in the list of tournaments."""

    name: str
    game: str
    players: int
    rounds_seated: int
    finished: bool


@dataclass(frozen=True)
class ListedTournament:
    id: int
    # None for one that cannot be read. Opening it says what is wrong.
    outline: Outline | None
    changed_at: float


class TournamentStore:
    """The database of tournaments.

    It holds no connection: changes are seconds apart, and a file that was mended works at the next try.
    """

    def __init__(self, path: Path) -> None:
        self.path = path

    def exists(self) -> bool:
        with reading(self.path):
            return self.path.exists()

    def listed(self) -> list[ListedTournament]:
        """The last saved first."""
        if not self.exists():
            return []
        with self.transaction() as database:
            query = "SELECT id, CAST(outline AS TEXT), changed_at FROM tournaments"
            rows = database.execute(f"{query} ORDER BY {last_saved_first(database, 'changed_at')}").fetchall()
        return [
            ListedTournament(number, _outline_from(outline), as_moment(when))
            for number, outline, when in rows
        ]

    def add(self, journal: Journal) -> int:
        """The same tournament at the same change is stored once, and none is ever written over."""
        outline, lines = _outline_of(journal), [line_as_json(line) for line in journal.log]
        with self.transaction() as database:
            for [known] in database.execute("SELECT id FROM tournaments WHERE outline = ?", (outline,)):
                if _lines(database, known) == lines:
                    return cast(int, known)
            insert = "INSERT INTO tournaments (version, outline, changed_at) VALUES (?, ?, ?)"
            values = (version_for(journal.log), outline, journal.events[-1].line.at.timestamp())
            new = cast(int, database.execute(insert, values).lastrowid)
            rows = [(new, number, line) for number, line in enumerate(lines)]
            database.executemany("INSERT INTO lines VALUES (?, ?, ?)", rows)
            record_save(database, "tournaments", new)
        return new

    def append(self, tournament: int, journal: Journal) -> None:
        """Stores the journal's last line."""
        line = journal.events[-1].line
        with self.transaction() as database:
            row = (tournament, len(journal.events) - 1, line_as_json(line))
            database.execute("INSERT INTO lines VALUES (?, ?, ?)", row)
            database.execute(
                "UPDATE tournaments SET version = max(version, ?), outline = ?, changed_at = ? WHERE id = ?",
                (version_for([line]), _outline_of(journal), line.at.timestamp(), tournament),
            )
            record_save(database, "tournaments", tournament)

    def load(self, tournament: int) -> Journal:
        with self.transaction() as database:
            row = database.execute("SELECT version FROM tournaments WHERE id = ?", (tournament,)).fetchone()
            lines = _lines(database, tournament)
        if row is None:
            raise StorageError(Code.IN_USE, self.path)
        try:
            log = [parse_json(line) for line in lines]
        except Refusal as reason:
            raise Damaged(self.path, reason) from reason
        return restore(row[0], log, self.path)

    def delete(self, tournament: int) -> None:
        with self.transaction() as database:
            database.execute("DELETE FROM tournaments WHERE id = ?", (tournament,))

    def link_game(self, tournament: int, round_number: int, table: int, game: int) -> None:
        """Notes which saved game a table plays. That id means nothing elsewhere, so it is not in the log."""
        with self.transaction() as database:
            row = (tournament, round_number, table, game)
            database.execute("INSERT OR REPLACE INTO games VALUES (?, ?, ?, ?)", row)

    def linked_game(self, tournament: int, round_number: int, table: int) -> int | None:
        with self.transaction() as database:
            query = "SELECT game FROM games WHERE tournament = ? AND round = ? AND table_number = ?"
            row = database.execute(query, (tournament, round_number, table)).fetchone()
        return None if row is None else cast(int, row[0])

    def linked_tables(self, tournament: int, round_number: int) -> set[int]:
        with self.transaction() as database:
            query = "SELECT table_number FROM games WHERE tournament = ? AND round = ?"
            return {number for [number] in database.execute(query, (tournament, round_number))}

    def table_playing(self, game: int) -> tuple[int, int, int] | None:
        """The tournament, round and table that a saved game is linked to."""
        with self.transaction() as database:
            query = "SELECT tournament, round, table_number FROM games WHERE game = ? ORDER BY 1 DESC"
            return cast(tuple[int, int, int] | None, database.execute(query, (game,)).fetchone())

    @contextmanager
    def transaction(self) -> Iterator[sqlite3.Connection]:
        with writing(self.path):
            self.path.parent.mkdir(parents=True, exist_ok=True)
        with explained(self.path), closing(sqlite3.connect(self.path, timeout=1)) as database, database:
            prepare(database, self.path, VERSION, _SCHEMA)
            yield database


def _lines(database: sqlite3.Connection, tournament: int) -> list[str]:
    query = "SELECT CAST(line AS TEXT) FROM lines WHERE tournament = ? ORDER BY number"
    return [line for [line] in database.execute(query, (tournament,))]


def _outline_of(journal: Journal) -> str:
    state = journal.state
    game = state.plan.game if state.plan else ""
    outline = Outline(state.name, game, len(state.players), len(state.rounds), state.is_over)
    return msgspec.json.encode(outline).decode()


def _outline_from(stored: str) -> Outline | None:
    with suppress(Refusal):
        return shaped(parse_json(stored), Outline)
    return None
