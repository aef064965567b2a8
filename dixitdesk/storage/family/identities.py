"""Who sat in which seat of the saved games, where the name in the game no longer says so."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from hashlib import sha256
from pathlib import Path
from typing import Annotated, Self

import msgspec

from dixitdesk.people import LONGEST_NAME
from dixitdesk.storage import files
from dixitdesk.storage.errors import NoSuchFile
from dixitdesk.typed_text import name_key, tidy

VERSION = 1
# Names one person in one game, on any computer, and gives away neither.
SeatKey = str


def seat_key(game_key: str, name: str) -> SeatKey:
    return sha256(f"{game_key} {name_key(name)}".encode()).hexdigest()[:16]


@dataclass(frozen=True)
class Identities:
    """The present name of each seat's person, or None for one who is forgotten.

    A seat that is not listed belongs to the person who now has the name that it was played under.
    """

    names: Mapping[SeatKey, str | None] = field(default_factory=dict)
    # The keys of the games that were still in their opening when one of their seats was moved.
    short_games: frozenset[str] = frozenset()

    def name_of(self, seat: SeatKey, played_as: str) -> str | None:
        return self.names.get(seat, played_as)

    def keeping(self, seats: Mapping[SeatKey, str | None]) -> Self:
        return replace(self, names={**seats, **self.names})

    def inherited(self, game_key: str, keys_so_far: str, names: Iterable[str]) -> dict[SeatKey, str | None]:
        """What was decided about a game's seats while it was short, under its present key."""
        if not self.short_games:
            return {}
        earlier = [key for key in keys_so_far.split() if key in self.short_games]
        return {
            seat_key(game_key, name): self.names[seat]
            for name in names
            for key in earlier
            if (seat := seat_key(key, name)) in self.names
        }

    def moved(
        self, name: str, seats: Iterable[SeatKey], to: str | None, short_games: Iterable[str] = ()
    ) -> Self:
        """`seats`, and those that are listed under `name`, go to another name or are forgotten."""
        keys = {name_key(name), name_key(to or name)}
        same = {each for each in set(self.names.values()) if each and name_key(each) in keys}
        listed = (seat for seat, owner in self.names.items() if owner in same)
        return type(self)(
            {**self.names, **dict.fromkeys((*listed, *seats), to)}, self.short_games.union(short_games)
        )

    def joined(self, other: Self) -> Self:
        """With another computer's. Whoever was forgotten on either stays so, and otherwise ours hold."""
        forgotten = {seat: None for seat, name in other.names.items() if name is None}
        return type(self)({**other.names, **self.names, **forgotten}, self.short_games | other.short_games)


class _StoredPerson(msgspec.Struct):
    name: Annotated[str, msgspec.Meta(pattern=r"\S", max_length=LONGEST_NAME)]
    seats: list[SeatKey]


class _Stored(msgspec.Struct):
    version: int
    people: list[_StoredPerson] = []
    forgotten: list[SeatKey] = []
    short_games: list[str] = []


def load_identities(path: Path) -> Identities:
    try:
        stored = files.read_versioned(path, lambda: files.read_json(path), _Stored, VERSION)
    except NoSuchFile:
        return Identities()
    named = ((tidy(person.name), person.seats) for person in stored.people if name_key(person.name))
    return Identities(
        {**{seat: name for name, seats in named for seat in seats}, **dict.fromkeys(stored.forgotten)},
        frozenset(stored.short_games),
    )


def save_identities(identities: Identities, path: Path) -> None:
    seats: dict[str | None, list[SeatKey]] = {}
    for seat, name in sorted(identities.names.items()):
        seats.setdefault(name, []).append(seat)
    people = [_StoredPerson(name, own) for name, own in seats.items() if name]
    stored = msgspec.json.encode(
        _Stored(VERSION, people, seats.get(None, []), sorted(identities.short_games))
    )
    files.write_atomically(path, msgspec.json.format(stored) + b"\n")
