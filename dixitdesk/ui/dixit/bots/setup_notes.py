"""What set-up says when the computer players cannot play well, or at all."""

from collections.abc import Iterable, Sequence

from PySide6.QtWidgets import QWidget

from dixitdesk.bots.dixit.refusals import BotCode
from dixitdesk.decks.deck import built_in_deck
from dixitdesk.engine.errors import BadSetup
from dixitdesk.games.dixit.options import CardId
from dixitdesk.ui.kit.layout import column
from dixitdesk.ui.kit.text import LEFT, SMALL, Text
from dixitdesk.ui.kit.theme import Tone
from dixitdesk.ui.shell.context import AppContext
from dixitdesk.ui.table.player_list import SeatChoice
from dixitdesk.ui.vision.offer import offer_button
from dixitdesk.vision.model_files import is_installed


def check_computers(seats: Iterable[SeatChoice], *, real_cards: bool) -> None:
    if real_cards and any(seat.bot for seat in seats):
        raise BadSetup(BotCode.COMPUTERS_NEED_PICTURES)


def guessing_note(
    context: AppContext, seats: Iterable[SeatChoice], cards: Sequence[CardId]
) -> QWidget | None:
    if not any(seat.bot for seat in seats) or is_installed(context.data.folders.picture_model):
        return None
    language, deck_store = context.language, context.data.deck_store
    own = (deck_store.card(card) for card in cards if card not in built_in_deck().cards)
    blank = sum(not card.description[language.code] for card in own)
    if not blank:
        return None
    note = language.translate(
        "DixitComputers",
        "Computers would only be guessing at the %n card(s) without a description.",
        "",
        blank,
    )
    return column(Text(note, SMALL, Tone.WARNING, LEFT), offer_button(context), gap=0.1)
