"""The plan of a tournament, which the organiser may change as the day goes."""

from enum import StrEnum
from typing import Self

from msgspec import Struct
from msgspec.structs import replace

from dixitdesk.engine.errors import BadSetup, check_range
from dixitdesk.engine.refusals import Code
from dixitdesk.games.registry import plugin_of
from dixitdesk.games.tournament_rules import TournamentRules, tournament_games, tournament_rules
from dixitdesk.tournament.refusals import TournamentCode

MOST_TABLES, MOST_ROUNDS, MOST_MINUTES = 1000, 20, 600
MOST_TELLS, HIGHEST_TARGET = 99, 999


class Format(StrEnum):
    FIXED = "fixed"
    SWISS = "swiss"


class Plan(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """A tournament's settings. Its fields and their defaults are part of the stored format."""

    game: str = "dixit"
    rules: str = "classic"
    tables: int
    # The final comes after these.
    rounds: int
    format: Format = Format.FIXED
    # How many play the final. With 0 there is none.
    final: int = 0
    # Whether the others play a last round during the final.
    alongside: bool = False
    # Where a game has the choice, it ends when everyone has told this often or, with None, at the target.
    tells: int | None = 1
    target: int = 30
    # On the round clock.
    minutes: int = 30

    @property
    def game_name(self) -> str:
        return plugin_of(self.game).name

    @property
    def game_rules(self) -> TournamentRules:
        return tournament_rules(self.game)(self.rules, self.tells, self.target)

    @property
    def seats(self) -> range:
        return self.game_rules.seats[self.rules]

    @property
    def all_rounds(self) -> int:
        return self.rounds + bool(self.final)

    def changed(self, **values: object) -> Self:
        return replace(self, **values)

    def check(self) -> None:
        if self.game not in tournament_games():
            raise BadSetup(Code.UNKNOWN_GAME, name=self.game, known=", ".join(tournament_games()))
        if self.rules not in self.game_rules.seats:
            raise BadSetup(
                TournamentCode.NOT_FOR_TOURNAMENTS, name=self.rules, known=", ".join(self.game_rules.seats)
            )
        check_range("tables", self.tables, 1, MOST_TABLES)
        check_range("rounds", self.rounds, 1, MOST_ROUNDS)
        check_range("minutes", self.minutes, 1, MOST_MINUTES)
        check_range("target", self.target, 1, HIGHEST_TARGET)
        if self.tells is not None:
            check_range("tells", self.tells, 1, MOST_TELLS)
        if self.final and self.final not in self.seats:
            raise BadSetup(TournamentCode.FINAL_SIZE, fewest=self.seats[0], most=self.seats[-1])
