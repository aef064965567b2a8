"""What set-up says when the computer players cannot play well, or at all."""

from collections.abc import Iterable, Sequence

from PySide6.QtWidgets import QWidget

from dixitdesk.bots.dixit.refusals import BotCode
from dixitdesk.decks.deck import built_in_deck
from dixitdesk.engine.errors import BadSetup
from dixitdesk.games.dixit.options import CardId
from dixitdesk.language import Language
from dixitdesk.storage.decks.deck_store import DeckStore
from dixitdesk.ui.kit.text import LEFT, SMALL, Text
from dixitdesk.ui.kit.theme import Tone
from dixitdesk.ui.table.player_list import SeatChoice


def check_computers(seats: Iterable[SeatChoice], *, real_cards: bool) -> None:
    if real_cards and any(seat.bot for seat in seats):
        raise BadSetup(BotCode.COMPUTERS_NEED_PICTURES)


def guessing_note(
    language: Language, deck_store: DeckStore, seats: Iterable[SeatChoice], cards: Sequence[CardId]
) -> QWidget | None:
    if not any(seat.bot for seat in seats):
        return None
    own = (deck_store.card(card) for card in cards if card not in built_in_deck().cards)
    blank = sum(not card.description[language.code] for card in own)
    if not blank:
        return None
    note = language.translate(
        "DixitComputers",
        "Computers cannot see pictures, so they would only be guessing at the %n card(s) without a "
        "description. You can add descriptions in your deck.",
        "",
        blank,
    )
    return Text(note, SMALL, Tone.WARNING, LEFT)
