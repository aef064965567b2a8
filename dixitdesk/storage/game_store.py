"""A user's saved games, in SQLite: one durable transaction a move."""

import sqlite3
import time
from collections.abc import Collection, Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path
from typing import Self, cast

import msgspec

from dixitdesk.engine.contract import PlayerId
from dixitdesk.engine.errors import Refusal
from dixitdesk.engine.refusals import Code
from dixitdesk.engine.shapes import parse_json, shaped
from dixitdesk.people import Person
from dixitdesk.storage.database import as_moment, explained, make_durable, prepare
from dixitdesk.storage.decks.picture_store import PICTURE_ID
from dixitdesk.storage.errors import Damaged, StorageError, writing
from dixitdesk.storage.phone_configs import PhoneConfigStore
from dixitdesk.storage.save_order import last_saved_first, record_save
from dixitdesk.storage.saved_game import GameHeader, SavedGame, header_of, restore

VERSION = 1
_SCHEMA = f"""
BEGIN;
CREATE TABLE games (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    header TEXT NOT NULL,
    scores TEXT NOT NULL,
    finished INTEGER NOT NULL,
    played_at REAL NOT NULL
);
CREATE INDEX games_by_age ON games (finished, played_at DESC);
CREATE TABLE entries (
    game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    number INTEGER NOT NULL,
    entry TEXT NOT NULL,
    PRIMARY KEY (game, number)
) WITHOUT ROWID;
PRAGMA user_version = {VERSION};
COMMIT;
"""
# Added when it is first needed, so a file of version 1 is valid with it or without it.
_COMPUTER_TURNS = """
CREATE TABLE IF NOT EXISTS computer_turns (
    game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    seat TEXT NOT NULL,
    turn INTEGER NOT NULL,
    PRIMARY KEY (game, seat, turn)
) WITHOUT ROWID
"""


class Summary(msgspec.Struct, frozen=True):
    """A row in the list of games. `game` and `standings` are empty for a game that cannot be read."""

    id: int
    game: str
    standings: tuple[tuple[Person, int], ...]
    finished: bool
    played_at: float


class GameStore:
    """The database of saved games, on disk or in memory."""

    def __init__(self, path: Path, connection: sqlite3.Connection, *, durable: bool) -> None:
        self.path = path
        self.durable = durable
        # A stand-in's ids would name the games of the file that it stands in for.
        self.phone_configs = PhoneConfigStore(path.with_name("phones") if durable else None)
        self._connection = connection
        self.has_unsaved_moves = False
        self.has_left_disk = False
        self._left_on_disk: set[tuple[int, float]] = set()

    @classmethod
    def open(cls, path: Path) -> Self:
        with writing(path):
            path.parent.mkdir(parents=True, exist_ok=True)
        with explained(path):
            game_store = cls(path, sqlite3.connect(path, timeout=1), durable=True)
        try:
            game_store._prepare()
        except StorageError:
            game_store.close()
            raise
        return game_store

    @classmethod
    def in_memory(cls, instead_of: Path) -> Self:
        """Lets a table play when its own file cannot be used."""
        game_store = cls(instead_of, sqlite3.connect(":memory:"), durable=False)
        game_store._prepare()
        return game_store

    def leave_disk(self) -> None:
        """Goes on with a copy in memory, for when the disk takes no more. The file keeps what it has."""
        self._move_to(":memory:")
        self._left_on_disk = _last_saves(self._connection)
        self.durable, self.has_left_disk = False, True

    def return_to_disk(self) -> None:
        """The copy replaces the file's contents in one transaction, so a failure leaves both as they were."""
        with explained(self.path), closing(sqlite3.connect(self.path, timeout=1)) as on_disk:
            if _last_saves(on_disk) - self._left_on_disk:
                raise StorageError(Code.CHANGED_MEANWHILE, self.path)
        self._move_to(self.path)
        self.durable, self.has_left_disk, self.has_unsaved_moves = True, False, False

    def close(self) -> None:
        self._connection.close()

    def add(self, saved: SavedGame) -> int:
        with self._transaction() as database:
            insert = "INSERT INTO games (header, scores, finished, played_at) VALUES (?, ?, ?, ?)"
            game_id = cast(int, database.execute(insert, _row(saved)).lastrowid)
            self._append(game_id, saved, start=0)
            record_save(database, "games", game_id)
        # A database that was started afresh counts from 1 again.
        self.phone_configs.remove(game_id)
        return game_id

    def update(
        self,
        game_id: int,
        saved: SavedGame,
        *,
        entries_stored: int,
        computer_turns: Collection[tuple[PlayerId, int]] = (),
    ) -> None:
        with self._transaction() as database:
            self._append(game_id, saved, start=entries_stored)
            self._note_computer_turns(game_id, computer_turns)
            database.execute(
                "UPDATE games SET header = ?, scores = ?, finished = ?, played_at = ? WHERE id = ?",
                (*_row(saved), game_id),
            )
            record_save(database, "games", game_id)

    def change_person(self, game_id: int, player: PlayerId, person: Person) -> None:
        """The game keeps its place in the list. Its time moves just enough to show that it has changed."""
        saved = self.load(game_id)
        header = _json(header_of(SavedGame(saved.match, {**saved.people, player: person})))
        with self._transaction() as database:
            change = "UPDATE games SET header = ?, played_at = played_at + 0.001 WHERE id = ?"
            database.execute(change, (header, game_id))

    def computer_turns(self, game_id: int) -> list[tuple[PlayerId, int]]:
        """Each seat and turn, from 0, that a computer played although the seat is a person's."""
        with self._transaction() as database:
            if not database.execute("SELECT 1 FROM sqlite_master WHERE name = 'computer_turns'").fetchone():
                return []
            query = "SELECT seat, turn FROM computer_turns WHERE game = ? AND typeof(turn) = 'integer'"
            return database.execute(query, (game_id,)).fetchall()

    def add_computer_turns(self, game_id: int, turns: Collection[tuple[PlayerId, int]]) -> None:
        with self._transaction():
            self._note_computer_turns(game_id, turns)

    def last_saves(self) -> dict[int, float]:
        """When each game was last saved, by its id, starting with the last."""
        with self._transaction() as database:
            query = f"SELECT id, played_at FROM games ORDER BY {last_saved_first(database, 'played_at')}"
            return {game_id: as_moment(played_at) for game_id, played_at in database.execute(query)}

    def load(self, game_id: int) -> SavedGame:
        with self._transaction() as database:
            row = database.execute("SELECT header FROM games WHERE id = ?", (game_id,)).fetchone()
            entries = self._entries(game_id)
        if row is None:
            raise StorageError(Code.IN_USE, self.path)
        try:
            header, log = parse_json(row[0]), [parse_json(entry) for entry in entries]
        except Refusal as reason:
            raise Damaged(self.path, reason) from reason
        return restore(header, log, self.path)

    def find(self, saved: SavedGame) -> int | None:
        """The id of this very game at this very move, if it is here already."""
        log = [_json(entry) for entry in saved.match.log]
        with self._transaction() as database:
            alike = database.execute("SELECT id FROM games WHERE header = ?", (_json(header_of(saved)),))
            return next((game_id for [game_id] in alike.fetchall() if self._entries(game_id) == log), None)

    def delete(self, game_id: int) -> None:
        with self._transaction() as database:
            database.execute("DELETE FROM games WHERE id = ?", (game_id,))
        self.phone_configs.remove(game_id)

    def summaries(self, limit: int) -> list[Summary]:
        """Unfinished games first, and the last saved first among each."""
        with self._transaction() as database:
            order = f"ORDER BY finished, {last_saved_first(database, 'played_at')}"
            # The inner query needs only indexes, so the games that are not listed are not read.
            rows = database.execute(
                "SELECT id, header, scores, finished, played_at FROM games "
                f"WHERE id IN (SELECT id FROM games {order} LIMIT ?) {order}",
                (limit,),
            ).fetchall()
        return [
            Summary(game_id, *_headline(header, scores), bool(finished), as_moment(played_at))
            for game_id, header, scores, finished, played_at in rows
        ]

    def recent_entries(self, kind: str, games: int) -> list[list[str]]:
        """The log entries of that kind, as JSON, in each of the last saved games, from the last backwards."""
        query = "SELECT CAST(entry AS TEXT) FROM entries WHERE game = ? AND entry GLOB ?"
        with self._transaction() as database:
            order = last_saved_first(database, "played_at")
            ids = database.execute(f"SELECT id FROM games ORDER BY {order} LIMIT ?", (games,)).fetchall()
            pattern = f'{{"kind":"{kind}"*'
            return [[entry for [entry] in database.execute(query, (game, pattern))] for [game] in ids]

    def pictures_in_use(self) -> set[str]:
        """Read as bare text, so that a damaged or newer game keeps its pictures too."""
        with self._transaction() as database:
            headers = database.execute("SELECT CAST(header AS TEXT) FROM games")
            return {picture for [header] in headers for picture in PICTURE_ID.findall(header)}

    def _move_to(self, place: Path | str) -> None:
        with explained(self.path), ExitStack() as on_failure:
            target = on_failure.enter_context(closing(sqlite3.connect(place, timeout=1)))
            make_durable(target)
            # A backup would wait for ever on a file that another program has locked.
            target.execute("BEGIN IMMEDIATE")
            target.rollback()
            self._connection.backup(target)
            on_failure.pop_all()
        self._connection.close()
        self._connection = target
        self._prepare()

    def _prepare(self) -> None:
        with self._transaction() as database:
            prepare(database, self.path, VERSION, _SCHEMA)
        # Meets a foreign or broken file now, and not at the first move.
        self.summaries(limit=1)

    def _append(self, game_id: int, saved: SavedGame, start: int) -> None:
        rows = [
            (game_id, number, _json(entry)) for number, entry in enumerate(saved.match.log[start:], start)
        ]
        self._connection.executemany("INSERT INTO entries VALUES (?, ?, ?)", rows)
        self.has_unsaved_moves = not self.durable

    def _note_computer_turns(self, game_id: int, turns: Collection[tuple[PlayerId, int]]) -> None:
        if turns:
            self._connection.execute(_COMPUTER_TURNS)
            rows = [(game_id, *each) for each in turns]
            self._connection.executemany("INSERT OR IGNORE INTO computer_turns VALUES (?, ?, ?)", rows)

    def _entries(self, game_id: int) -> list[str]:
        query = "SELECT CAST(entry AS TEXT) FROM entries WHERE game = ? ORDER BY number"
        return [entry for [entry] in self._connection.execute(query, (game_id,))]

    @contextmanager
    def _transaction(self) -> Iterator[sqlite3.Connection]:
        with explained(self.path), self._connection:
            yield self._connection


def _last_saves(database: sqlite3.Connection) -> set[tuple[int, float]]:
    """Each game's id and the time of its last move. A file that was deleted has none."""
    [version] = database.execute("PRAGMA user_version").fetchone()
    return set(database.execute("SELECT id, played_at FROM games")) if version else set()


def _row(saved: SavedGame) -> tuple[str, str, bool, float]:
    return _json(header_of(saved)), _json(saved.match.scores), saved.match.outcome is not None, time.time()


def _headline(header: str, scores: str) -> tuple[str, tuple[tuple[Person, int], ...]]:
    # One damaged game must not hide the others. Opening it says what is wrong.
    with suppress(Refusal, KeyError):
        stored, points = shaped(parse_json(header), GameHeader), shaped(parse_json(scores), dict[str, int])
        return stored.game, tuple((person, points[seat]) for seat, person in stored.people.items())
    return "", ()


def _json(value: object) -> str:
    return msgspec.json.encode(value).decode()
