"""The set-up choices that are remembered from one game to the next."""

from enum import StrEnum
from typing import Annotated

from msgspec import Meta, Struct

from dixitdesk.games.dixit.options import HIGHEST_TARGET, MOST_TELLS, USUAL_TARGET, CardId, Options, TieRule

SHORT_GAME_TELLS = 2


class Length(StrEnum):
    SHORT = "short"
    CLASSIC = "classic"
    CUSTOM = "custom"


class Plan(Struct):
    length: Length = Length.SHORT
    decks: list[str] = []
    # The rest is for a custom game.
    ends_by_tells: bool = False
    target: Annotated[int, Meta(ge=1, le=HIGHEST_TARGET)] = USUAL_TARGET
    tells: Annotated[int, Meta(ge=1, le=MOST_TELLS)] = SHORT_GAME_TELLS
    reshuffle: bool = False
    deciding_turn: bool = False

    def options(self, length: Length, cards: tuple[CardId, ...]) -> Options:
        if length is Length.SHORT:
            return Options(tells=SHORT_GAME_TELLS, cards=cards)
        if length is Length.CLASSIC:
            return Options(cards=cards)
        return Options(
            target=self.target,
            tells=self.tells if self.ends_by_tells else None,
            reshuffle=self.reshuffle,
            tie=TieRule.DECIDE if self.deciding_turn else TieRule.SHARE,
            cards=cards,
        )
