"""The input and the output of the seating search."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from dixitdesk.tournament.roster.entrants import Entrant, told_apart

MOST_ROUNDS = 50
LARGEST_TABLE = 30

# Players in seat order: the first one starts.
SeatedTable = tuple[str, ...]
SeatedRound = tuple[SeatedTable, ...]
# The same while it is worked out: players are numbers from 0, and every table is full.
Layout = list[list[int]]


@dataclass(frozen=True, kw_only=True)
class SeatingRequest:
    """The players, tables and rounds to seat, with their constraints."""

    players: tuple[str, ...]
    tables: int
    rounds: int = 1
    seed: int = 0
    # Both may name people who have left since.
    played: tuple[SeatedRound, ...] = ()
    # An earlier plan for the rounds to come. It is a starting point, and binds nothing.
    planned: tuple[SeatedRound, ...] = ()
    # Each player's club or family.
    groups: Mapping[str, str] = field(default_factory=dict)
    # The index of the table that a player never leaves.
    pinned: Mapping[str, int] = field(default_factory=dict)
    # The standings, for a Swiss round.
    points: Mapping[str, float] | None = None


def request_for(entrants: Sequence[Entrant], tables: int, rounds: int, seed: int) -> SeatingRequest:
    """For a roster as it is read: players go by their names, and accessible tables fill from the first."""
    people = dict(zip(told_apart(entrants), entrants, strict=True))
    in_need = [name for name, person in people.items() if person.accessible]
    smallest_table = max(1, len(people) // max(1, tables))
    return SeatingRequest(
        players=tuple(people),
        tables=tables,
        rounds=rounds,
        seed=seed,
        groups={name: person.group for name, person in people.items()},
        pinned={name: index // smallest_table for index, name in enumerate(in_need)},
    )
