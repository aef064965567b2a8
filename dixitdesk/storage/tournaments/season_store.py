"""A user's seasons, in the database of their tournaments.

Their table is added by the first season, so a file of version 1 is valid with it or without it.
"""

from contextlib import suppress
from typing import cast

import msgspec

from dixitdesk.engine.errors import Refusal
from dixitdesk.engine.refusals import Code
from dixitdesk.engine.shapes import parse_json, shaped
from dixitdesk.storage.errors import Damaged, StorageError
from dixitdesk.storage.tournaments.tournament_store import TournamentStore
from dixitdesk.tournament.season.record import Season

VERSION = 1
_TABLE = """CREATE TABLE IF NOT EXISTS seasons (
    id INTEGER PRIMARY KEY AUTOINCREMENT, version INTEGER NOT NULL, season TEXT NOT NULL
)"""


class SeasonStore:
    """The seasons of a `TournamentStore`."""

    def __init__(self, tournaments: TournamentStore) -> None:
        self.tournaments = tournaments

    def listed(self) -> dict[int, Season | None]:
        """By id, the newest first. None for one that cannot be read: loading it says what is wrong."""
        found: dict[int, Season | None] = {}
        for number, row in self._rows().items():
            found[number] = None
            with suppress(StorageError):
                found[number] = self._checked(*row)
        return found

    def load(self, season_id: int) -> Season:
        if (row := self._rows().get(season_id)) is None:
            raise StorageError(Code.IN_USE, self.tournaments.path)
        return self._checked(*row)

    def save(self, season_id: int | None, season: Season) -> int:
        """With None, as a new one."""
        season.check()
        with self.tournaments.transaction() as database:
            database.execute(_TABLE)
            row = (season_id, VERSION, msgspec.json.encode(season).decode())
            return cast(
                int, database.execute("INSERT OR REPLACE INTO seasons VALUES (?, ?, ?)", row).lastrowid
            )

    def delete(self, season_id: int) -> None:
        """Its tournaments stay."""
        with self.tournaments.transaction() as database:
            database.execute("DELETE FROM seasons WHERE id = ?", (season_id,))

    def _rows(self) -> dict[int, tuple[object, str]]:
        if not self.tournaments.exists():
            return {}
        with self.tournaments.transaction() as database:
            if not database.execute("SELECT 1 FROM sqlite_master WHERE name = 'seasons'").fetchone():
                return {}
            rows = database.execute("SELECT id, version, CAST(season AS TEXT) FROM seasons ORDER BY id DESC")
            return {number: (version, stored or "") for number, version, stored in rows}

    def _checked(self, version: object, stored: str) -> Season:
        if isinstance(version, int) and version > VERSION:
            raise StorageError(Code.NEWER_FILE, self.tournaments.path)
        try:
            season = shaped(parse_json(stored), Season)
            season.check()
        except Refusal as reason:
            raise Damaged(self.tournaments.path, reason) from reason
        return season
