"""The kept turns, in SQLite: one durable transaction a heart."""

import sqlite3
from collections.abc import Callable, Iterator, Mapping
from contextlib import closing, contextmanager, suppress
from functools import partial
from pathlib import Path

import msgspec

from dixitdesk.people import Person
from dixitdesk.storage.album.kept_turn import KeptTurn
from dixitdesk.storage.database import explained, prepare
from dixitdesk.storage.decks.picture_store import PICTURE_ID
from dixitdesk.storage.errors import writing

VERSION = 1
_SCHEMA = f"""
BEGIN;
CREATE TABLE hearts (
    id TEXT PRIMARY KEY,
    game INTEGER,
    opening TEXT NOT NULL,
    number INTEGER NOT NULL,
    turn TEXT NOT NULL,
    UNIQUE (game, opening, number)
);
PRAGMA user_version = {VERSION};
COMMIT;
"""
_DECODER = msgspec.json.Decoder(KeptTurn)


class HeartStore:
    """The database of kept turns. Its file is made by the first heart.

    A heart names its game by the saved game's id and by its `opening`, a digest of how that game began,
    since a store of games that is started afresh gives the same ids again.
    """

    def __init__(self, path: Path) -> None:
        self.path = path

    def kept_turns(self) -> list[KeptTurn]:
        """The newest first. A damaged one is left out, and stays in the file."""
        return sorted(self._select("1"), key=lambda turn: (turn.played_at, turn.number), reverse=True)

    def of_game(self, game: int, opening: str) -> list[KeptTurn]:
        return self._select("game = ? AND opening = ?", game, opening)

    def count(self, game: int | None = None) -> int:
        """How many there are, of one game or of all, damaged ones included."""
        with self._transaction() as database:
            query = "SELECT count(*) FROM hearts WHERE :game IS NULL OR game = :game"
            return int(database.execute(query, {"game": game}).fetchone()[0])

    def add(self, turn: KeptTurn, game: int, opening: str) -> None:
        with self._transaction(create=True) as database:
            row = turn.id, game, opening, turn.number, _json(turn)
            database.execute("INSERT OR REPLACE INTO hearts VALUES (?, ?, ?, ?, ?)", row)

    def update(self, turn: KeptTurn) -> None:
        self._execute("UPDATE hearts SET turn = ? WHERE id = ?", _json(turn), turn.id)

    def remove(self, turn: KeptTurn) -> None:
        self._execute("DELETE FROM hearts WHERE id = ?", turn.id)

    def remove_game(self, game: int) -> None:
        self._execute("DELETE FROM hearts WHERE game = ?", game)

    def detach(self, game: int, *, after_turn: int = 0) -> None:
        """The hearts stay in the album, and no longer belong to that game."""
        self._execute("UPDATE hearts SET game = NULL WHERE game = ? AND number > ?", game, after_turn)

    def detach_all(self) -> None:
        self._execute("UPDATE hearts SET game = NULL")

    def forget(self, is_forgotten: Callable[[str, Person], bool]) -> None:
        """The turns that they told go, and their name leaves the others. It is asked with the game's key."""

        def without_name(game_key: str, person: Person) -> Person:
            return Person("", person.rabbit) if is_forgotten(game_key, person) else person

        turns = self._select("1")
        with self._transaction() as database:
            # Or the name would linger in the file's free pages.
            database.execute("PRAGMA secure_delete = ON")
            for turn in turns:
                if is_forgotten(turn.game_key, turn.storyteller):
                    database.execute("DELETE FROM hearts WHERE id = ?", (turn.id,))
                elif (changed := turn.with_people(partial(without_name, turn.game_key))) != turn:
                    database.execute("UPDATE hearts SET turn = ? WHERE id = ?", (_json(changed), turn.id))

    def merge(self, other: "HeartStore", game_ids: Mapping[int, int]) -> int:
        """Adds the other's hearts that are not here, and counts them. `game_ids` maps its games to ours."""
        with other._transaction() as database:
            theirs = database.execute("SELECT game, CAST(opening AS TEXT), CAST(turn AS BLOB) FROM hearts")
            rows = [
                (
                    turn.id,
                    game_ids.get(game),
                    str(opening).encode(errors="replace").decode(),
                    turn.number,
                    _json(turn),
                )
                for game, opening, stored in theirs
                if (turn := _decoded(stored))
            ]
        with self._transaction(create=bool(rows)) as database:
            return database.executemany("INSERT OR IGNORE INTO hearts VALUES (?, ?, ?, ?, ?)", rows).rowcount

    def pictures_in_use(self) -> set[str]:
        """Read as bare text, so that a damaged heart keeps its pictures too."""
        with self._transaction() as database:
            turns = database.execute("SELECT CAST(turn AS TEXT) FROM hearts")
            return {picture for [turn] in turns for picture in PICTURE_ID.findall(turn or "")}

    def _select(self, condition: str, *values: object) -> list[KeptTurn]:
        with self._transaction() as database:
            rows = database.execute(f"SELECT CAST(turn AS BLOB) FROM hearts WHERE {condition}", values)
            return [turn for [stored] in rows if (turn := _decoded(stored))]

    def _execute(self, statement: str, *values: object) -> None:
        with self._transaction() as database:
            database.execute(statement, values)

    @contextmanager
    def _transaction(self, *, create: bool = False) -> Iterator[sqlite3.Connection]:
        """Until there is a file, an empty database in memory answers for it."""
        if create:
            with writing(self.path):
                self.path.parent.mkdir(parents=True, exist_ok=True)
        place = self.path if create or self.path.exists() else ":memory:"
        with explained(self.path), closing(sqlite3.connect(place, timeout=1)) as database, database:
            prepare(database, self.path, VERSION, _SCHEMA)
            yield database


def _decoded(stored: bytes | None) -> KeptTurn | None:
    with suppress(msgspec.MsgspecError, ValueError, RecursionError):
        return _DECODER.decode(stored or b"")
    return None


def _json(turn: KeptTurn) -> str:
    return msgspec.json.encode(turn).decode()
