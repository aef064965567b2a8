"""What the organiser settles at set-up, and may change as the day goes."""

from enum import StrEnum
from typing import Literal, Self

from msgspec import Struct
from msgspec.structs import replace

from dixitdesk.engine.errors import BadSetup, check_range
from dixitdesk.games.dixit import options as dixit
from dixitdesk.games.dixit.rule_sets import RULE_SETS
from dixitdesk.games.pasha import options as pasha
from dixitdesk.tournament.refusals import TournamentCode

GameId = Literal["dixit", "pasha"]
MOST_TABLES, MOST_ROUNDS, MOST_MINUTES = 1000, 20, 600
CARDS_IN_A_BOX = 84
# By game and rule set, how many may sit at a table. Party and team scores do not rank a table's players.
SEATS = {
    "dixit": {
        name: range(rules.fewest_players, rules.most_players + 1)
        for name, rules in RULE_SETS.items()
        if not (rules.party or rules.teams)
    },
    "pasha": {"classic": range(pasha.FEWEST_PLAYERS, pasha.MOST_PLAYERS + 1)},
}


class Format(StrEnum):
    FIXED = "fixed"
    SWISS = "swiss"


class Plan(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    game: GameId = "dixit"
    rules: str = "classic"
    tables: int
    # The final comes after these.
    rounds: int
    format: Format = Format.FIXED
    # How many play the final. With 0 there is none.
    final: int = 0
    # Whether the others play a last round during the final.
    alongside: bool = False
    # Dixit ends when everyone has told this often or, with None, at the target.
    tells: int | None = 1
    target: int = dixit.USUAL_TARGET
    # On the round clock.
    minutes: int = 30

    @property
    def seats(self) -> range:
        return SEATS[self.game][self.rules]

    @property
    def all_rounds(self) -> int:
        return self.rounds + bool(self.final)

    def changed(self, **values: object) -> Self:
        return replace(self, **values)

    def dixit_options(self) -> dixit.Options:
        """For a table with one box. It reshuffles, so that the pile never cuts one table's game short."""
        return dixit.Options(
            rules=self.rules, tells=self.tells, target=self.target, reshuffle=True, real_cards=CARDS_IN_A_BOX
        )

    def check(self) -> None:
        if self.rules not in SEATS[self.game]:
            raise BadSetup(
                TournamentCode.NOT_FOR_TOURNAMENTS, name=self.rules, known=", ".join(SEATS[self.game])
            )
        check_range("tables", self.tables, 1, MOST_TABLES)
        check_range("rounds", self.rounds, 1, MOST_ROUNDS)
        check_range("minutes", self.minutes, 1, MOST_MINUTES)
        check_range("target", self.target, 1, dixit.HIGHEST_TARGET)
        if self.tells is not None:
            check_range("tells", self.tells, 1, dixit.MOST_TELLS)
        if self.final and self.final not in self.seats:
            raise BadSetup(TournamentCode.FINAL_SIZE, fewest=self.seats[0], most=self.seats[-1])
