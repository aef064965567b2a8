"""The immutable state of a tournament."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from datetime import datetime
from functools import cached_property

from dixitdesk.engine.contract import PlayerId
from dixitdesk.engine.errors import IllegalMove
from dixitdesk.tournament.changes import Adjust, HouseScoring, Tables, TournamentPlayer
from dixitdesk.tournament.clock import Clock
from dixitdesk.tournament.plan import Plan
from dixitdesk.tournament.refusals import TournamentCode
from dixitdesk.tournament.roster.entrants import short_names, told_apart


@dataclass(frozen=True)
class Table:
    """A table in one round, with its players and its result."""

    number: int
    # Empty once everyone has left it. The other tables keep their numbers.
    players: tuple[PlayerId, ...]
    scores: Mapping[PlayerId, int] | None = field(default=None, hash=False)
    short: bool = False
    final: bool = False
    # Where there are several finals, which one it is: 1 is for the top places.
    tier: int = 0
    semi: bool = False

    @property
    def gives_points(self) -> bool:
        return not (self.final or self.semi)

    @property
    def is_open(self) -> bool:
        """Whether its result is still to come."""
        return bool(self.players) and self.scores is None


@dataclass(frozen=True)
class Round:
    """A round that has been seated."""

    number: int
    # As it was when the round was seated, with this round's own game.
    plan: Plan
    tables: tuple[Table, ...]
    # An earlier result has changed since the round was seated by the standings.
    outdated: bool = False

    @property
    def final(self) -> Table | None:
        """The one for the top places."""
        return next(iter(self.finals), None)

    @property
    def finals(self) -> list[Table]:
        return sorted((table for table in self.tables if table.final), key=lambda table: table.tier)

    @property
    def semis(self) -> list[Table]:
        return [table for table in self.tables if table.semi]

    @property
    def gives_points(self) -> bool:
        """False where only finalists or semi-finalists play."""
        return any(table.gives_points for table in self.tables)

    @property
    def seating(self) -> Tables:
        return tuple(table.players for table in self.used_tables)

    @property
    def used_tables(self) -> list[Table]:
        return [table for table in self.tables if table.players]

    @property
    def open_tables(self) -> list[Table]:
        return [table for table in self.tables if table.is_open]

    @property
    def has_results(self) -> bool:
        return any(table.scores is not None for table in self.tables)

    def table(self, number: int) -> Table:
        if not 1 <= number <= len(self.tables):
            raise IllegalMove(TournamentCode.NO_SUCH_TABLE, table=number)
        return self.tables[number - 1]

    def table_of(self, player: PlayerId) -> Table | None:
        return self._seats.get(player)

    @cached_property
    def _seats(self) -> dict[PlayerId, Table]:
        return {player: table for table in self.tables for player in table.players}


@dataclass(frozen=True)
class Tournament:
    """A tournament at one moment."""

    name: str = ""
    plan: Plan | None = None
    # In the order of entry.
    players: Mapping[PlayerId, TournamentPlayer] = field(default_factory=dict)
    # Who gets no seat: those who dropped out and are not back, and the absent.
    out: frozenset[PlayerId] = frozenset()
    # Who is on the list but has not come, and so is not ranked.
    absent: frozenset[PlayerId] = frozenset()
    # Whether anyone was ever checked in, or marked as absent.
    door_used: bool = False
    rounds: tuple[Round, ...] = ()
    scoring: HouseScoring = field(default_factory=HouseScoring)
    adjustments: tuple[Adjust, ...] = ()
    # Seatings for the rounds to come. Once they no longer fit, they are where the next search starts.
    ahead: tuple[Tables, ...] = ()
    ahead_fits: bool = False
    clock: Clock = field(default_factory=Clock)

    @property
    def active(self) -> tuple[PlayerId, ...]:
        return tuple(player for player in self.players if player not in self.out)

    @property
    def present_round(self) -> Round | None:
        return self.rounds[-1] if self.rounds else None

    @property
    def has_final(self) -> bool:
        """Whether the final has been seated."""
        return bool(self.rounds and self.rounds[-1].final)

    @property
    def has_results(self) -> bool:
        return any(each.has_results for each in self.rounds)

    @property
    def all_seated(self) -> bool:
        return self.plan is not None and len(self.rounds) == self.plan.all_rounds

    @property
    def is_over(self) -> bool:
        return self.all_seated and not any(self.open_tables())

    @cached_property
    def names(self) -> dict[PlayerId, str]:
        """No two are alike."""
        return dict(zip(self.players, told_apart(list(self.players.values())), strict=True))

    @cached_property
    def first_names(self) -> dict[PlayerId, str]:
        return dict(zip(self.players, short_names(list(self.players.values())), strict=True))

    def round(self, number: int) -> Round:
        if not 1 <= number <= len(self.rounds):
            raise IllegalMove(TournamentCode.NO_SUCH_ROUND, round=number)
        return self.rounds[number - 1]

    def open_tables(self) -> Iterator[tuple[Round, Table]]:
        """The oldest first."""
        return ((each, table) for each in self.rounds for table in each.open_tables)

    def is_time_up(self, at: datetime) -> bool:
        """While a table of the present round may still be playing."""
        return self.clock.is_up(at) and bool(self.rounds and self.rounds[-1].open_tables)

    def has_sat(self, player: PlayerId) -> bool:
        return any(each.table_of(player) for each in self.rounds)

    def waiting(self) -> list[PlayerId]:
        """Who is here, but has no seat in a round that seats everyone."""
        last = self.present_round
        if last is None or not last.gives_points:
            return []
        return [player for player in self.active if last.table_of(player) is None]

    def free_table(self) -> Table | None:
        """The smallest table of the present round that can take one more player."""
        last = self.present_round
        if last is None:
            return None
        not_full = [table for table in last.open_tables if len(table.players) < last.plan.seats[-1]]
        return min(
            (table for table in not_full if table.gives_points), key=lambda t: len(t.players), default=None
        )
