"""The context of a computer player: what it knows besides its view."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Protocol

from msgspec import Struct

from dixitdesk.bots.characters import Character
from dixitdesk.decks.deck import Card, built_in_deck

if TYPE_CHECKING:
    from dixitdesk.bots.dixit.lexicon import Floats


class Embedder(Protocol):
    """The picture model. It may take a second to answer, and answers None when it cannot."""

    def text_vector(self, text: str) -> "Floats | None": ...

    def picture_vector(self, card: Card) -> "Floats | None": ...


def _built_in_card(card: str) -> Card:
    return built_in_deck().cards[card]


class BotContext(Struct, frozen=True):
    # The one that the table speaks.
    language: str = "en"
    # Looks at a card that the view names.
    card: Callable[[str], Card] = _built_in_card
    # None without the picture model.
    embedder: Embedder | None = None
    # None for a stand-in, and in a simulation.
    character: Character | None = None
