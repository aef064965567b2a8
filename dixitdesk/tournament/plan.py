"""The plan of a tournament, which the organiser may change as the day goes."""

from enum import StrEnum
from typing import Literal, Self

from msgspec import Struct
from msgspec.structs import asdict, replace

from dixitdesk.engine.errors import BadSetup, check_range
from dixitdesk.engine.refusals import Code
from dixitdesk.games.registry import plugin_of
from dixitdesk.games.tournament_rules import TournamentRules, tournament_games, tournament_rules
from dixitdesk.tournament.refusals import TournamentCode

MOST_TABLES, MOST_ROUNDS, MOST_MINUTES = 1000, 20, 600
MOST_TELLS, HIGHEST_TARGET = 99, 999
MOST_FINALS = 8

# A round by its number, or one of the two that follow the numbered ones.
RoundKey = int | Literal["semis", "final"]


class Format(StrEnum):
    FIXED = "fixed"
    SWISS = "swiss"


class RoundGame(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """Another game for one round, with the plan's fields that go with it."""

    round: RoundKey
    game: str
    rules: str
    tables: int
    tells: int | None
    minutes: int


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
    # How many tables play semi-finals, and how many a final. Each seats as many as `final` says.
    semis: int = 0
    finals: int = 1
    other_games: tuple[RoundGame, ...] = ()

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
        return self.rounds + bool(self.semis) + bool(self.final)

    def key_of(self, number: int) -> RoundKey:
        return number if number <= self.rounds else "final" if number == self.all_rounds else "semis"

    def of_round(self, number: int) -> Self:
        """The plan as that round plays it."""
        for other in self.other_games:
            if other.round == self.key_of(number):
                values = asdict(other)
                del values["round"]
                return self.changed(**values, other_games=())
        return self

    def with_round(self, number: int, played: "Plan | None") -> Self:
        """That round takes its game from `played` or, with None, plays the same as the others."""
        key = self.key_of(number)
        games = [other for other in self.other_games if other.round != key]
        if played is not None:
            values = {name: getattr(played, name) for name in RoundGame.__struct_fields__[1:]}
            games.append(RoundGame(round=key, **values))
        return self.changed(other_games=tuple(games))

    def changed(self, **values: object) -> Self:
        return replace(self, **values)

    def pruned(self) -> Self:
        """Without what belongs to a round that is no longer planned."""
        plan = self if self.final else self.changed(semis=0, finals=1)
        keys = set(map(plan.key_of, range(1, plan.all_rounds + 1)))
        return plan.changed(other_games=tuple(other for other in plan.other_games if other.round in keys))

    def check(self) -> None:
        self._check_game()
        check_range("rounds", self.rounds, 1, MOST_ROUNDS)
        check_range("finals", self.finals, 1, MOST_FINALS if self.final else 1)
        if self.semis:
            check_range("semis", self.semis, 2 if self.final else 0, MOST_FINALS if self.final else 0)
        numbers, keys = range(1, self.all_rounds + 1), [other.round for other in self.other_games]
        if len(set(keys) & set(map(self.key_of, numbers))) != len(keys):
            raise BadSetup(TournamentCode.GAME_WITHOUT_ROUND)
        for number in numbers:
            (played := self.of_round(number))._check_game()
            if number > self.rounds and self.final not in (seats := played.seats):
                raise BadSetup(TournamentCode.FINAL_SIZE, fewest=seats[0], most=seats[-1])

    def _check_game(self) -> None:
        if self.game not in tournament_games():
            raise BadSetup(Code.UNKNOWN_GAME, name=self.game, known=", ".join(tournament_games()))
        if self.rules not in self.game_rules.seats:
            raise BadSetup(
                TournamentCode.NOT_FOR_TOURNAMENTS, name=self.rules, known=", ".join(self.game_rules.seats)
            )
        check_range("tables", self.tables, 1, MOST_TABLES)
        check_range("minutes", self.minutes, 1, MOST_MINUTES)
        check_range("target", self.target, 1, HIGHEST_TARGET)
        if self.tells is not None:
            check_range("tells", self.tells, 1, MOST_TELLS)
