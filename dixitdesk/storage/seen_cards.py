"""Which cards the saved games have shown, and how lately."""

from contextlib import suppress

from dixitdesk.engine.errors import Refusal
from dixitdesk.engine.shapes import parse_json, shaped
from dixitdesk.games.dixit.entries import TableShuffled
from dixitdesk.games.dixit.fresh_cards import Ages
from dixitdesk.storage.game_store import GameStore

# Enough to go through a few thousand cards, and few enough to read at each deal.
GAMES_REMEMBERED = 100


def card_ages(game_store: GameStore) -> Ages:
    """Only cards that were laid face up count, so the next deal says nothing about anyone's hand."""
    ages: dict[str, int] = {}
    # Nothing that cannot be read may keep a game from starting.
    with suppress(Refusal):
        for age, entries in enumerate(game_store.recent_entries("table-shuffled", GAMES_REMEMBERED)):
            for entry in entries:
                with suppress(Refusal):
                    for card in shaped(parse_json(entry), TableShuffled).cards:
                        ages.setdefault(card, age)
    return ages
