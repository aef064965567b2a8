"""How a deck is named and sized on screen."""

from dixitdesk.decks.deck import BUILT_IN, Deck
from dixitdesk.language import Language


def deck_name(deck: Deck) -> str:
    return "Rêveries" if deck.id == BUILT_IN else deck.name


def deck_size(language: Language, deck: Deck) -> str:
    size = language.translate("Decks", "%n card(s)", "", len(deck.in_play))
    hidden = len(deck.cards) - len(deck.in_play)
    return f"{size} · " + language.translate("Decks", "%n hidden", "", hidden) if hidden else size
