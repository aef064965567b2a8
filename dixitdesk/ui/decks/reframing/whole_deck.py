"""Fills all the cards of a deck with their pictures, or shows all those whole."""

from contextlib import ExitStack
from functools import partial
from itertools import islice

from msgspec.structs import replace
from PySide6.QtGui import QImageReader

from dixitdesk.decks.deck import Card, Deck
from dixitdesk.decks.framing import Crop, is_card_shaped
from dixitdesk.engine.errors import Refusal
from dixitdesk.storage.decks.deck_store import DeckStore
from dixitdesk.storage.progress import OnProgress
from dixitdesk.ui.kit.button import Action
from dixitdesk.ui.shell.context import AppContext
from dixitdesk.ui.shell.dialogs import Dialog, DialogButton
from dixitdesk.ui.shell.job_dialog import JobDialog, report_dialog

# Each takes opening a file, while the window waits.
_MOST_LOOKED_AT = 200


def ask_to_reframe(context: AppContext, deck_id: str, then: Action) -> None:
    language = context.language
    whole = language.translate("Decks", "Show them all whole")
    buttons = [
        fill_button(context, deck_id, then),
        DialogButton(whole, partial(_start, context, deck_id, None, then)),
        DialogButton(language.translate("Decks", "Cancel")),
    ]
    message = language.translate(
        "Decks",
        "Filling shows the middle of each picture, except where you chose a part yourself. "
        "The whole pictures are always kept.",
    )
    context.stack.open_overlay(Dialog(language.translate("Decks", "Reframe all"), message, buttons))


def fill_button(context: AppContext, deck_id: str, then: Action) -> DialogButton:
    caption = context.language.translate("Decks", "Make them fill their cards")
    return DialogButton(caption, partial(_start, context, deck_id, Crop(), then))


def has_unfilled_cards(deck: Deck) -> bool:
    """Among those that were added last."""
    return any(map(_is_unfilled, islice(reversed(list(deck.cards.values())), _MOST_LOOKED_AT)))


def _is_unfilled(card: Card) -> bool:
    size = QImageReader(str(card.file)).size()
    return not size.isEmpty() and not is_card_shaped(size.width(), size.height())


def _start(context: AppContext, deck_id: str, crop: Crop | None, then: Action) -> None:
    language, data = context.language, context.data
    title = language.translate("Decks", "Reframe all")
    failed = language.translate("Decks", "The deck was not changed")

    releasing = ExitStack()

    def finish(skipped: list[tuple[str, Refusal]]) -> None:
        releasing.close()
        then()
        if skipped:
            heading = language.translate("Decks", "%n card(s) left unchanged:", "", len(skipped))
            ok = DialogButton(language.translate("Decks", "OK"))
            context.stack.open_overlay(report_dialog(language, title, heading, skipped, [ok]))

    with context.messages.reporting(failed):
        releasing.enter_context(data.releasing(deck_id))
        work = partial(_crop_all, data.deck_store, deck_id, crop)
        context.stack.open_overlay(JobDialog(context, title, failed, work, finish))


def _crop_all(
    deck_store: DeckStore, deck_id: str, crop: Crop | None, on_progress: OnProgress
) -> list[tuple[str, Refusal]]:
    changes = {
        card: replace(framing, crop=crop)
        for card, framing in deck_store.framings(deck_id).items()
        if (framing.crop if crop is None else not framing.crop and _is_unfilled(deck_store.card(card)))
    }
    return deck_store.reframe_all(deck_id, changes, on_progress)
