"""The interface through which tournaments know a game."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pkgutil import resolve_name
from random import Random
from typing import ClassVar

from dixitdesk.engine.contract import AnyGame, PlayerId
from dixitdesk.engine.match import AnyMatch
from dixitdesk.games.listing import DataFiles
from dixitdesk.games.registry import plugins
from dixitdesk.language import Language


@dataclass(frozen=True)
class LikelyScores:
    """The ranges outside which a table's scores are queried."""

    each: range
    total: range | None = None
    # In a game that ends at a target.
    winner: range | None = None


@dataclass(frozen=True, kw_only=True)
class SlipText:
    """What a game's score slip says. The slip has a row for each player and a column for each turn."""

    turns: int
    turn_title: str
    # The titles of columns between the last turn and the total.
    extra_columns: Sequence[str] = ()
    # Whether each turn belongs to the next seat, whose cell is then marked.
    turns_rotate: bool = False
    # With a place for {name}.
    first_player: str
    scoring: Sequence[str]
    ending: str
    time_called: str


@dataclass(frozen=True)
class TournamentRules(ABC):
    """What tournaments need to know of a game. An instance is that game as one plan sets it up."""

    # How many may sit at a table, by rule set.
    seats: ClassVar[Mapping[str, range]]
    # The best size of a table comes first, and is also that of a final.
    good_sizes: ClassVar[tuple[int, ...]]
    negative_scores: ClassVar[bool] = False
    uses_decks: ClassVar[bool] = False

    # The plan's fields of these names. A game with one way to end ignores `tells` and `target`.
    rules: str
    tells: int | None
    target: int

    @classmethod
    def proposed(cls, players: int) -> dict[str, object]:
        """The plan's fields that suit a table of this size."""
        return {"rules": next(iter(cls.seats))}

    def rule_names(self, language: Language) -> dict[str, str]:
        """The names of the rule sets, if there is a choice."""
        return {}

    def endings(self, language: Language) -> dict[int | None, str]:
        """The ways to end a game, by their value of `tells`. The present one is among them."""
        return {self.tells: language.translate("Tournament", "A whole game each round")}

    @abstractmethod
    def minutes(self, players: int) -> int:
        """An estimate of a game's length."""

    @abstractmethod
    def likely_scores(self, players: int, data_files: DataFiles) -> LikelyScores: ...

    @abstractmethod
    def slip(self, language: Language, sizes: Sequence[int]) -> SlipText:
        """For a table of any of these sizes, which ascend."""

    @abstractmethod
    def real_pieces_caption(self, language: Language) -> str:
        """The offer to play with the box, while the app keeps the score."""

    @abstractmethod
    def begin(
        self,
        game: AnyGame,
        players: tuple[PlayerId, ...],
        cards: tuple[str, ...] | None,
        data_files: DataFiles,
        random: Random,
    ) -> AnyMatch:
        """A table's game, which its first seat starts. Without `cards`, it is played with the box."""

    def accepts(self, match: AnyMatch) -> bool:
        """Whether a game that was played elsewhere can be a table's result."""
        return True

    def scores(self, match: AnyMatch) -> Mapping[PlayerId, int]:
        """The scores that count, also of a game that was cut short."""
        return match.scores


def tournament_games() -> dict[str, str]:
    """The names of the games that are offered for tournaments, by id."""
    return {game: plugin.name for game, plugin in plugins().items() if plugin.tournament}


def tournament_rules(game: str) -> type[TournamentRules]:
    """The rules of one of the `tournament_games`."""
    name = plugins()[game].tournament
    assert name is not None
    rules: type[TournamentRules] = resolve_name(name)
    return rules
