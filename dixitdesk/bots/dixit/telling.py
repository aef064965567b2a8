"""Finds the prepared clues that a computer storyteller has not used yet."""

from collections.abc import Callable, Sequence
from random import Random
from typing import TYPE_CHECKING

from dixitdesk.bots.dixit.card_clues import card_clues_in, card_clues_of
from dixitdesk.bots.dixit.spelling import words_of
from dixitdesk.decks.deck import Card
from dixitdesk.games.dixit.view import View

if TYPE_CHECKING:
    from dixitdesk.bots.dixit.lexicon import Floats

_THEMES_OFFERED, _PICTURE_CLUES_OFFERED = 4, 6


def clues_for(
    card: Card,
    view: View,
    language: str,
    look_at: Callable[[Card], "Floats | None"] | None = None,
    hand: Sequence[Card] = (),
) -> list[str]:
    """Those that nobody has given in this game. Empty for a card that has no words and cannot be seen."""
    if fresh := _unheard(card_clues_of(card.id, language).clues, view):
        return fresh
    from dixitdesk.bots.dixit.meaning import themes_of
    from dixitdesk.bots.dixit.picture_fit import clues_of

    if look_at and (picture := look_at(card)) is not None:
        others = [seen for each in hand if each != card and (seen := look_at(each)) is not None]
        return _unheard(clues_of(picture, language, others), view)[:_PICTURE_CLUES_OFFERED]
    return _unheard(themes_of(card, language), view)[:_THEMES_OFFERED]


def blind_clue(view: View, language: str, random: Random) -> str:
    """For a party, where the clue comes before the cards, and for a hand that has no words."""
    clues = [clue for card in card_clues_in(language).values() for clue in card.clues]
    return random.choice(_unheard(clues, view) or clues)


def _unheard(clues: Sequence[str], view: View) -> list[str]:
    heard = {tuple(words_of(turn.clue)) for turn in view.history}
    return [clue for clue in clues if tuple(words_of(clue)) not in heard]
