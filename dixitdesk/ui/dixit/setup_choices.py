"""The set-up choices that are remembered from one game to the next."""

from enum import StrEnum
from typing import Annotated

from msgspec import UNSET, Meta, Struct
from msgspec.structs import replace

from dixitdesk.games.dixit.options import (
    HIGHEST_TARGET,
    MOST_REAL_CARDS,
    MOST_TELLS,
    USUAL_TARGET,
    CardId,
    Options,
    TieRule,
)
from dixitdesk.games.dixit.rule_sets import RULE_SETS, suggested_rules

SHORT_GAME_TELLS = 2
# From here, telling twice each would take longer than a classic game.
_LARGE_TABLE = 7


class Length(StrEnum):
    SHORT = "short"
    CLASSIC = "classic"
    CUSTOM = "custom"


class DixitSetupChoices(Struct):
    """What Dixit's set-up remembers. Its fields are stored in the settings."""

    # None takes the rules that fit the number of players.
    rules: Annotated[str, Meta(pattern=rf"\A({'|'.join(RULE_SETS)})\Z")] | None = None
    length: Length = Length.SHORT
    decks: list[str] = []
    real_cards: bool = False
    cards_in_box: Annotated[int, Meta(ge=1, le=MOST_REAL_CARDS)] = 84
    # The rest is for a custom game.
    ends_by_tells: bool = False
    target: Annotated[int, Meta(ge=1, le=HIGHEST_TARGET)] = USUAL_TARGET
    tells: Annotated[int, Meta(ge=1, le=MOST_TELLS)] = SHORT_GAME_TELLS
    reshuffle: bool = False
    deciding_turn: bool = False
    plain_three: bool = False

    def options(self, length: Length, players: int, cards: tuple[CardId, ...]) -> Options:
        rules = self.rules or suggested_rules(players)
        usual = (
            Options(rules=rules, real_cards=self.cards_in_box)
            if self.real_cards
            else Options(rules=rules, cards=cards)
        )
        # Rules that end by turns anyway are short already, so their second choice is twice as long.
        tells = RULE_SETS[rules].usual_tells
        if length is Length.SHORT:
            return replace(usual, tells=tells or (1 if players >= _LARGE_TABLE else SHORT_GAME_TELLS))
        if length is Length.CLASSIC:
            return replace(usual, tells=tells and 2 * tells)
        return replace(
            usual,
            target=self.target,
            tells=self.tells if self.ends_by_tells else None,
            reshuffle=self.reshuffle,
            tie=TieRule.DECIDE if self.deciding_turn else TieRule.SHARE,
            plain_three=True if self.plain_three and players == 3 else UNSET,
        )
