"""The context of a computer player: what it knows besides its view."""

from collections.abc import Callable
from dataclasses import dataclass

from dixitdesk.decks.deck import Card, built_in_deck


def _built_in_card(card: str) -> Card:
    return built_in_deck().cards[card]


@dataclass(frozen=True)
class BotContext:
    # The one that the table speaks.
    language: str = "en"
    # Looks at a card that the view names.
    card: Callable[[str], Card] = _built_in_card
