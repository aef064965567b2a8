"""Texts about a deck: its name, its size and its missing pictures."""

from collections.abc import Sequence

from dixitdesk.decks.deck import BUILT_IN, Card, Deck
from dixitdesk.language import Language

_MOST_TITLES = 5


def deck_name(deck: Deck) -> str:
    return "Rêveries" if deck.id == BUILT_IN else deck.name


def deck_size(language: Language, deck: Deck) -> str:
    size = language.translate("Decks", "%n card(s)", "", len(deck.in_play))
    hidden = len(deck.cards) - len(deck.in_play)
    return f"{size} · " + language.translate("Decks", "%n hidden", "", hidden) if hidden else size


def missing_heading(language: Language, cards: Sequence[Card]) -> str:
    return language.translate("Decks", "%n picture(s) missing", "", len(cards))


def missing_message(language: Language, cards: Sequence[Card], consequence: str) -> str:
    """Names the first few cards, then says what follows and how to get the pictures back."""
    titles = [language.quoted(title) for card in cards[:_MOST_TITLES] if (title := card.title[language.code])]
    if titles and len(cards) > len(titles):
        titles.append(language.translate("Decks", "%n more", "", len(cards) - len(titles)))
    advice = language.translate("Decks", "To restore a picture, add it to its deck again.")
    return f"{language.listed(titles)}\n\n{consequence} {advice}".strip()
