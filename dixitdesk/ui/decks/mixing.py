"""Mixes decks into the cards of one game."""

from collections.abc import Iterable
from itertools import islice

from dixitdesk.decks.deck import Deck
from dixitdesk.games.dixit.fresh_cards import freshest_first
from dixitdesk.storage.seen_cards import card_ages
from dixitdesk.ui.shell.context import AppContext

# More than any game uses. It keeps a save small, and lets a deleted deck's other pictures go.
MOST_CARDS_IN_A_GAME = 400


def cards_for_game(context: AppContext, decks: Iterable[Deck]) -> tuple[str, ...]:
    cards = list(dict.fromkeys(card for deck in decks for card in deck.in_play))
    if len(cards) > MOST_CARDS_IN_A_GAME:
        context.random.shuffle(cards)
        cards = freshest_first(cards, card_ages(context.data.game_store))
    return tuple(islice(filter(context.data.deck_store.has_card, cards), MOST_CARDS_IN_A_GAME))
