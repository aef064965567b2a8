"""What a game session tells its subscribers."""

from typing import NamedTuple, Self

from msgspec import Struct

from dixitdesk.engine.contract import Entry, PlayerId, PlayerMove


class EntrySummary(NamedTuple):
    """A log entry without its contents, which may be secret."""

    kind: type[Entry]
    # None for chance, and for a move of the whole table.
    player: PlayerId | None

    @classmethod
    def of(cls, entry: Entry) -> Self:
        return cls(type(entry), entry.player if isinstance(entry, PlayerMove) else None)


class GameEvent(Struct, frozen=True):
    """A saved change to a game: the new log entries and who made them. With none, something else changed."""

    entries: tuple[EntrySummary, ...] = ()

    def has(self, *kinds: type[Entry]) -> bool:
        return any(entry.kind in kinds for entry in self.entries)

    def __add__(self, later: "GameEvent") -> "GameEvent":
        return GameEvent(self.entries + later.entries)


NO_MOVE = GameEvent()
