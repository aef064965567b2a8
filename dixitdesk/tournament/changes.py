"""The changes that a tournament's log holds. Tags and fields are part of the stored format.

Rounds and tables are numbered from 1.
"""

from datetime import datetime
from typing import Annotated

from msgspec import Meta, Struct

from dixitdesk.engine.contract import PlayerId
from dixitdesk.tournament.plan import Plan

# Each table's players in seat order. The first tells, or starts, first.
Tables = tuple[tuple[PlayerId, ...], ...]


class TournamentPlayer(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    """A player on the roster."""

    id: PlayerId
    name: str
    # Only where the roster told it apart from the rest of the name.
    first_name: str = ""
    # A club or a family.
    group: str = ""
    # The table that this player always sits at.
    pinned: int | None = None
    # Such as "Juniors", for a ranking of its own.
    category: str = ""


class Change(Struct, frozen=True, tag_field="kind", forbid_unknown_fields=True, omit_defaults=True):
    """The base class of the log's changes."""


class Name(Change, frozen=True, tag="name"):
    name: str


class Replan(Change, frozen=True, tag="plan"):
    plan: Plan


class Enter(Change, frozen=True, tag="enter"):
    players: tuple[TournamentPlayer, ...]
    # Of the present round, for a late entry who sits down at once.
    table: int | None = None
    # They are on the list, and have yet to be checked in.
    absent: bool = False


class Edit(Change, frozen=True, tag="edit"):
    player: TournamentPlayer


class Remove(Change, frozen=True, tag="remove"):
    """Takes someone who has no seat in any round off the roster."""

    player: PlayerId


class CheckIn(Change, frozen=True, tag="check-in"):
    """Marks players as here or, if they have no seat in any round, as not having come."""

    players: tuple[PlayerId, ...]
    here: bool


class Drop(Change, frozen=True, tag="drop"):
    """Leaves a player out from the next round on."""

    player: PlayerId


class NoShow(Change, frozen=True, tag="no-show"):
    """Takes a player off a round's table. In the present round, they are out until they come back."""

    player: PlayerId
    round: int
    # They never came, and so are not ranked.
    absent: bool = False


class ComeBack(Change, frozen=True, tag="come-back"):
    player: PlayerId
    table: int | None = None


class Seat(Change, frozen=True, tag="seat"):
    """A round's seating with its outcome, so that a replay needs no search."""

    tables: Tables
    # Which of the tables is the final.
    final: int | None = None
    # The later rounds that were worked out with it. None keeps those that were worked out before.
    ahead: tuple[Tables, ...] | None = None
    # Whether it replaces the present round's seating, in which the tables that have a result must stay.
    again: bool = False
    # The tables of the finals for the places below, the best first, and those of the semi-finals.
    lower_finals: tuple[int, ...] = ()
    semis: tuple[int, ...] = ()


class Unseat(Change, frozen=True, tag="unseat"):
    pass


class Swap(Change, frozen=True, tag="swap"):
    """Swaps two players' seats. One of the two may have no seat, and then takes the other's."""

    player: PlayerId
    other: PlayerId


class MovePlayer(Change, frozen=True, tag="move"):
    player: PlayerId
    table: int


class Score(Change, frozen=True, tag="score"):
    """A table's result, or the correction of one."""

    round: int
    table: int
    scores: dict[PlayerId, int]
    # Time was called before the game's own end.
    short: bool = False


class ClearScore(Change, frozen=True, tag="clear-score"):
    round: int
    table: int


class HouseScoring(Change, frozen=True, tag="scoring"):
    """How the standings count every round, also those already played."""

    # For the first at a table, the second and so on; the rest earn 0. Empty for the usual 100 to 0.
    place_points: tuple[int, ...] = ()
    drop_worst: bool = False


class Adjust(Change, frozen=True, tag="adjust"):
    """A bonus or, below zero, a penalty."""

    player: PlayerId
    points: int
    reason: str


class WithdrawAdjustment(Change, frozen=True, tag="withdraw-adjustment"):
    player: PlayerId
    points: int
    reason: str


class StartClock(Change, frozen=True, tag="start-clock"):
    pass


class PauseClock(Change, frozen=True, tag="pause-clock"):
    pass


class SetClock(Change, frozen=True, tag="set-clock"):
    seconds: int


class Undo(Change, frozen=True, tag="undo"):
    pass


class Redo(Change, frozen=True, tag="redo"):
    pass


ClockChange = StartClock | PauseClock | SetClock
AnyChange = (
    Name
    | Replan
    | Enter
    | Edit
    | Remove
    | CheckIn
    | Drop
    | NoShow
    | ComeBack
    | Seat
    | Unseat
    | Swap
    | MovePlayer
    | Score
    | ClearScore
    | HouseScoring
    | Adjust
    | WithdrawAdjustment
    | ClockChange
    | Undo
    | Redo
)


class JournalLine(Struct, frozen=True, forbid_unknown_fields=True):
    """One line of a tournament's log."""

    at: Annotated[datetime, Meta(tz=True)]
    change: AnyChange
