"""What the family's records keep of one saved game."""

import re
from collections.abc import Collection
from functools import cached_property
from hashlib import sha256
from itertools import dropwhile

import msgspec

from dixitdesk.bots.players import is_away
from dixitdesk.engine.contract import ROOM, PlayerId
from dixitdesk.engine.match import AnyMatch
from dixitdesk.games.registry import listing_of
from dixitdesk.games.turn_records import TurnRecord
from dixitdesk.people import Person
from dixitdesk.storage.family.identities import SeatKey, seat_key
from dixitdesk.storage.saved_game import SavedGame

# Enough to tell two games apart even with real cards, whose log holds no shuffle.
_OPENING_ENTRIES = 16
# An entry this long is a shuffle, a deal or a whole turn. Before the first, many games have the same log.
_DISTINCT_ENTRY_BYTES = 64
_ENTRANT_ID = re.compile(r"e[0-9]+")


class SeatRecord(msgspec.Struct, frozen=True, array_like=True, gc=False):
    key: SeatKey
    # As they were in that game.
    person: Person
    score: int
    won: bool
    # The turns, from 0, in which a computer played this seat.
    computer_turns: frozenset[int]


class TurnClue(msgspec.Struct, frozen=True, array_like=True, gc=False):
    """The first fields of a `TurnRecord`, which decode several times faster than the whole."""

    scores_before: msgspec.Raw
    storyteller: PlayerId = ""
    clue: str = ""
    card: str = ""


_TURNS, _CLUES = msgspec.msgpack.Decoder(tuple[TurnRecord, ...]), msgspec.msgpack.Decoder(list[TurnClue])


class GameRecord(msgspec.Struct, frozen=True, array_like=True, dict=True):
    """A saved game as everyone at its table saw it, so an unfinished one holds no secret."""

    id: int
    key: str
    game: str
    played_at: float
    finished: bool
    seats: dict[PlayerId, SeatRecord]
    # Decoded on demand, since the album opens without them.
    packed_turns: bytes
    # The keys that it has had, in order and with spaces between.
    keys_so_far: str

    @cached_property
    def turns(self) -> tuple[TurnRecord, ...]:
        return _TURNS.decode(self.packed_turns)

    def clues(self) -> list[TurnClue]:
        return _CLUES.decode(self.packed_turns)


def game_key(match: AnyMatch) -> str:
    """The same on every computer. It changes no more once the game is past its opening moves."""
    return _key_after(match, _OPENING_ENTRIES)


def keys_so_far(match: AnyMatch) -> str:
    """Each key that the game has had while it was shorter than its opening, and could be told from others."""
    opening = enumerate(match.log[: _OPENING_ENTRIES - 1], 1)
    distinct = dropwhile(lambda each: len(msgspec.json.encode(each[1])) < _DISTINCT_ENTRY_BYTES, opening)
    return " ".join(_key_after(match, length) for length, _ in distinct)


def _key_after(match: AnyMatch, entries: int) -> str:
    opening = msgspec.json.encode((match.game.id, match.players, match.log[:entries]))
    return sha256(opening).hexdigest()[:16]


def is_tournament_game(match: AnyMatch) -> bool:
    """Its seats have the entrants' ids, which outlive both an export and the tournament itself."""
    return all(_ENTRANT_ID.fullmatch(player) for player in match.players)


def turns_of(match: AnyMatch) -> tuple[TurnRecord, ...]:
    return listing_of(match.game.id).turn_records(match.view(ROOM))


def computer_turns_of(
    saved: SavedGame, noted: Collection[tuple[PlayerId, int]], turns: int
) -> dict[PlayerId, frozenset[int]]:
    """For each seat. Where nobody noted when a stand-in sat down, any turn may have been its own."""

    def of(player: PlayerId, person: Person) -> frozenset[int]:
        known = frozenset(turn for seat, turn in noted if seat == player)
        return known if not person.bot or (known and is_away(person)) else frozenset(range(turns))

    return {player: of(player, person) for player, person in saved.people.items()}


def record_of(
    saved: SavedGame, game_id: int = 0, played_at: float = 0, noted: Collection[tuple[PlayerId, int]] = ()
) -> GameRecord:
    match = saved.match
    key, turns, winners = game_key(match), turns_of(match), match.outcome.winners if match.outcome else ()
    by_computer = computer_turns_of(saved, noted, len(turns))
    seats = {
        player: SeatRecord(
            seat_key(key, person.name), person, match.scores[player], player in winners, by_computer[player]
        )
        for player, person in saved.people.items()
    }
    finished, packed = match.outcome is not None, msgspec.msgpack.encode(turns)
    return GameRecord(game_id, key, match.game.id, played_at, finished, seats, packed, keys_so_far(match))
