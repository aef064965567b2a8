"""The editor for one card of the gallery."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from dixitdesk.decks.deck import BUILT_IN, Deck
from dixitdesk.decks.framing import Framing
from dixitdesk.decks.refusals import DeckCode
from dixitdesk.engine.errors import Refusal
from dixitdesk.storage.decks.picture_store import LONGEST_DESCRIPTION, Caption
from dixitdesk.typed_text import tidy
from dixitdesk.ui.decks.reframing.editor import CropEditor
from dixitdesk.ui.kit.button import Action
from dixitdesk.ui.kit.buttons import PushButton, Switch, icon_button
from dixitdesk.ui.kit.icons import Icon
from dixitdesk.ui.kit.layout import Grow, row
from dixitdesk.ui.shell.context import AppContext
from dixitdesk.ui.shell.dialogs import Dialog, DialogButton
from dixitdesk.ui.shell.text_prompt import TextPrompt
from dixitdesk.ui.table.card_viewer import CardViewer


class CardEditor(CardViewer):
    """An enlarged card with all that can be done to it. `on_close` is told which card was shown last."""

    def __init__(self, context: AppContext, deck: Deck, index: int, on_close: Callable[[int], None]) -> None:
        # Read afresh, since the picture model may have guessed at them meanwhile.
        super().__init__(context.language, list(map(context.data.deck_store.card, deck.cards)), index)
        self._context, self._deck, self._on_close = context, deck, on_close

    def note(self) -> str:
        return self.language.translate("Decks", "Hidden") if self.card.id in self._deck.hidden else ""

    def offers(self) -> list[QWidget]:
        language, deck_store, deck, card = (
            self.language,
            self._context.data.deck_store,
            self._deck.id,
            self.card.id,
        )
        hide = Switch(
            language.translate("Decks", "Hide it from play"),
            on=card in self._deck.hidden,
            on_change=lambda hidden: self._edit(partial(deck_store.hide, deck, card, hidden)),
        )
        hide.setObjectName("hide")
        if deck == BUILT_IN:
            return [hide]
        turn = PushButton(
            language.translate("Decks", "Rotate"), partial(self._edit, partial(deck_store.turn, deck, card))
        )
        turn.setObjectName("rotate")
        reframe = PushButton(language.translate("Decks", "Reframe"), self._ask_framing)
        reframe.setObjectName("reframe")
        describe = PushButton(language.translate("Decks", "Describe"), self._ask_description)
        remove = icon_button(Icon.BIN, language.translate("Decks", "Remove this card"), self._ask_to_remove)
        return [hide, row(reframe, turn, describe, remove, Grow(), gap=0.1)]

    def dismiss(self) -> None:
        super().dismiss()
        self._on_close(self.index)

    def _edit(self, change: Action) -> None:
        with self._context.messages.reporting(self.language.translate("Decks", "The deck was not changed")):
            with self._context.data.releasing(self._deck.id):
                change()
            self._deck = self._context.data.deck_store.deck(self._deck.id)
        self.cards = list(self._deck.cards.values())
        if self.cards:
            self.index = min(self.index, len(self.cards) - 1)
            self.refresh()
        else:
            self.dismiss()

    def _ask_framing(self) -> None:
        context, deck, card = self._context, self._deck.id, self.card.id
        deck_store = context.data.deck_store

        def reframe(framing: Framing) -> None:
            self._edit(partial(deck_store.reframe, deck, card, framing))

        with context.messages.reporting(self.language.translate("Decks", "The deck was not changed")):
            original, framing = (
                deck_store.original(deck, card),
                deck_store.framings(deck).get(card, Framing()),
            )
            context.stack.open_overlay(CropEditor(self.language, original.image, framing, reframe))

    def _ask_description(self) -> None:
        language, pictures, card = self.language, self._context.data.deck_store.pictures, self.card.id

        def describe(text: str) -> None:
            if len(tidy(text)) > LONGEST_DESCRIPTION:
                raise Refusal(DeckCode.DESCRIPTION_TOO_LONG, longest=LONGEST_DESCRIPTION)
            pictures.set_caption(card, Caption(pictures.caption(card).title, text))

        title = language.translate("Decks", "What is in the picture?")
        why = language.translate("Decks", "Someone who cannot see the card plays from these words.")
        if guess := pictures.card(card).guess(language):
            why += "\n" + language.translate("Decks", "This is the computer’s guess. Correct it, or keep it.")
        text, reload = pictures.caption(card).description or guess, partial(self._edit, lambda: None)
        self._context.stack.open_overlay(TextPrompt(language, title, why, text, describe, reload))

    def _ask_to_remove(self) -> None:
        language = self.language
        remove = partial(
            self._edit, partial(self._context.data.deck_store.remove, self._deck.id, self.card.id)
        )
        replies = [
            DialogButton(language.translate("Decks", "Keep the card")),
            DialogButton(language.translate("Decks", "Remove this card"), remove, Icon.BIN),
        ]
        self._context.stack.open_overlay(
            Dialog(language.translate("Decks", "Remove this card from the deck?"), "", replies)
        )
