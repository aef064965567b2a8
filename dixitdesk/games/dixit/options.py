"""The options of a game of Dixit."""

import dataclasses
from enum import StrEnum

from msgspec import UNSET, Struct, UnsetType
from msgspec.structs import replace

from dixitdesk.engine.contract import PlayerId
from dixitdesk.engine.errors import BadSetup, check_range
from dixitdesk.engine.refusals import Code
from dixitdesk.games.dixit.refusals import DixitCode
from dixitdesk.games.dixit.rule_sets import RuleSet, rule_set

CardId = str
USUAL_TARGET = 30
HIGHEST_TARGET = 999
MOST_TELLS = 99
MOST_REAL_CARDS = 2000


class TieRule(StrEnum):
    SHARE = "share"
    DECIDE = "decide"


class Options(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """The rules, ending and cards that a table agrees on before it starts."""

    rules: str = "classic"
    target: int = USUAL_TARGET
    # When set, the game ends once everyone has told this often, and the target does not count.
    tells: int | None = None
    reshuffle: bool = False
    tie: TieRule = TieRule.SHARE
    # Drawn at random when nobody volunteers.
    first_storyteller: PlayerId | None = None
    # How many cards are in play, for a table that holds real ones. `cards` is then empty.
    real_cards: int | None = None
    cards: tuple[CardId, ...] = ()
    # Three players hold six cards and give one, like any other table. While unset, it is not stored.
    plain_three: bool | UnsetType = UNSET

    @property
    def rule_set(self) -> RuleSet:
        rules = rule_set(self.rules)
        return dataclasses.replace(rules, three_give_two=False) if self.plain_three is True else rules

    @property
    def deck_size(self) -> int:
        return len(self.cards) if self.real_cards is None else self.real_cards

    @property
    def winning_score(self) -> int | None:
        return self.target if self.tells is None else None

    @property
    def reshuffles(self) -> bool:
        return self.reshuffle or self.tells is not None or self.rule_set.reshuffles

    def check(self, players: tuple[PlayerId, ...]) -> None:
        rules = self.rule_set
        rules.check_players(len(players))
        if len(set(self.cards)) != len(self.cards):
            raise BadSetup(DixitCode.SAME_CARD_TWICE)
        rules.check_deck(len(players), self.deck_size)
        check_range("real_cards", self.real_cards or 0, 0, MOST_REAL_CARDS)
        check_range("target", self.target, 1, HIGHEST_TARGET)
        if self.tells is not None:
            check_range("tells", self.tells, 1, MOST_TELLS)
        if self.first_storyteller not in (None, *players):
            raise BadSetup(Code.UNKNOWN_PLAYER, player=self.first_storyteller)

    def runs_out_early(self, players: int) -> bool:
        """Whether the pile alone would end the game before everyone has told twice."""
        return self.rule_set.turns_without_reshuffle(players, self.deck_size) < 2 * players

    def fitted(self, players: int) -> "Options":
        return replace(self, reshuffle=True) if self.runs_out_early(players) else self
