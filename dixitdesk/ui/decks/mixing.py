"""Mixes decks into the cards of one game."""

from collections.abc import Iterable
from itertools import islice

import msgspec

from dixitdesk.decks.deck import BUILT_IN, Deck
from dixitdesk.games.dixit.fresh_cards import freshest_first
from dixitdesk.games.dixit.game import DIXIT
from dixitdesk.storage.lenient import convert_leniently
from dixitdesk.storage.seen_cards import card_ages
from dixitdesk.ui.shell.context import AppContext

# More than any game uses. It keeps a save small, and lets a deleted deck's other pictures go.
MOST_CARDS_IN_A_GAME = 400


class _Mix(msgspec.Struct):
    decks: list[str] = []


def remembered_mix(context: AppContext) -> list[str]:
    """The ids of the decks that Dixit's set-up begins with."""
    return convert_leniently(context.settings.current.setups.get(DIXIT.id, {}), _Mix).decks or [BUILT_IN]


def add_to_mix(context: AppContext, deck_id: str) -> None:
    setups = context.settings.current.setups
    choices = stored if isinstance(stored := setups.get(DIXIT.id), dict) else {}
    decks = list(dict.fromkeys([*remembered_mix(context), deck_id]))
    context.settings.change(setups=setups | {DIXIT.id: choices | {"decks": decks}})


def cards_for_game(context: AppContext, decks: Iterable[Deck]) -> tuple[str, ...]:
    cards = list(dict.fromkeys(card for deck in decks for card in deck.in_play))
    if len(cards) > MOST_CARDS_IN_A_GAME:
        context.random.shuffle(cards)
        cards = freshest_first(cards, card_ages(context.data.game_store))
    return tuple(islice(filter(context.data.deck_store.has_card, cards), MOST_CARDS_IN_A_GAME))
