"""The records of all saved games, kept in a file that can be thrown away."""

import threading
import zlib
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

import msgspec

from dixitdesk import __version__
from dixitdesk.engine.errors import Refusal
from dixitdesk.storage import files
from dixitdesk.storage.errors import StorageError
from dixitdesk.storage.family.game_records import GameRecord, is_tournament_game, record_of
from dixitdesk.storage.game_store import GameStore

# Another release may count differently, so it starts afresh.
_HEADING = f"dixitdesk-statistics 2 {__version__}\n".encode()
_LARGEST_MB = 200
# By game: when it was last saved, and its record unless it is unreadable or a tournament's.
_Rows = dict[int, tuple[float, GameRecord | None]]


class StatisticsCache:
    """A record of each saved game, replayed only when the game has changed. Any thread may update it."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._rows = self._read()
        self._is_stored = True
        self._writing = threading.Lock()

    def games_behind(self, game_store: GameStore) -> int:
        """How many games `update` would have to replay."""
        rows = self._rows
        return sum(game not in rows or rows[game][0] != at for game, at in game_store.last_saves().items())

    def update(self, game_store: GameStore, is_cancelled: Callable[[], bool] = bool) -> list[GameRecord]:
        """The family's games, the last saved first. What was replayed before a cancellation is kept."""
        old = self._rows
        rows: _Rows = {}
        for game, at in game_store.last_saves().items():
            if game in old and old[game][0] == at:
                rows[game] = old[game]
            elif not is_cancelled():
                rows[game] = at, _replayed(game_store, game, at)
                # A game under way changes with every move, and is quicker to replay than to store.
                self._is_stored &= (record := rows[game][1]) is not None and not record.finished
        self._is_stored &= old.keys() == rows.keys()
        self._rows = rows
        if not self._is_stored and game_store.durable:
            self._write(rows)
        return [record for _, record in rows.values() if record]

    def _read(self) -> _Rows:
        with suppress(StorageError, msgspec.DecodeError):
            data = files.read_bytes(self._path, _LARGEST_MB)
            body = data[len(_HEADING) + 4 :]
            if data.startswith(_HEADING + _checksum(body)):
                return msgspec.msgpack.decode(body, type=_Rows)
        return {}

    def _write(self, rows: _Rows) -> None:
        body = msgspec.msgpack.encode(rows)
        # Neither atomic nor synced, since the checksum gives away a file that was cut short.
        with self._writing, suppress(OSError):
            self._path.write_bytes(_HEADING + _checksum(body) + body)
        self._is_stored = True


def _checksum(body: bytes) -> bytes:
    return zlib.crc32(body).to_bytes(4)


def _replayed(game_store: GameStore, game: int, at: float) -> GameRecord | None:
    try:
        saved = game_store.load(game)
    except Refusal as refusal:
        # A game that is only out of reach for now must not be remembered as unreadable.
        if refusal.code in ("damaged-file", "newer-file"):
            return None
        raise
    if is_tournament_game(saved.match):
        return None
    return record_of(saved, game, at, game_store.computer_turns(game))
