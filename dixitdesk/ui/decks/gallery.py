"""The gallery of one deck."""

import re
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QPaintEvent
from PySide6.QtWidgets import QWidget

from dixitdesk.decks.deck import BUILT_IN, Card, Deck
from dixitdesk.engine.errors import Refusal
from dixitdesk.refusals import explain
from dixitdesk.storage.decks import deck_file
from dixitdesk.ui.decks.card_editor import CardEditor
from dixitdesk.ui.decks.import_buttons import import_buttons
from dixitdesk.ui.decks.importing import import_into
from dixitdesk.ui.decks.reframing.whole_deck import ask_to_reframe
from dixitdesk.ui.decks.scan.entry import open_review
from dixitdesk.ui.kit.buttons import PushButton, icon_button
from dixitdesk.ui.kit.icons import Icon
from dixitdesk.ui.kit.layout import Grow, column, middle, row
from dixitdesk.ui.kit.pager import PageState, page_button
from dixitdesk.ui.kit.text import BODY, SMALL, Text
from dixitdesk.ui.kit.theme import Tone
from dixitdesk.ui.pieces.card_button import CardButton
from dixitdesk.ui.pieces.deck_words import deck_name, deck_size, missing_heading, missing_message
from dixitdesk.ui.pieces.pictures import is_decoded
from dixitdesk.ui.pieces.spreads import Rows
from dixitdesk.ui.shell.context import AppContext
from dixitdesk.ui.shell.dialogs import Dialog, DialogButton
from dixitdesk.ui.shell.file_dialogs import ask_to_save
from dixitdesk.ui.shell.screen import Screen
from dixitdesk.ui.shell.text_prompt import TextPrompt
from dixitdesk.ui.vision.indexer import PictureIndexer

_CARDS_A_PAGE = 12


class GalleryScreen(Screen):
    """The screen that shows a deck, a page of cards at a time, so that its size does not matter."""

    def __init__(self, context: AppContext, deck_id: str) -> None:
        super().__init__(context)
        self._deck_id, self._paging = deck_id, PageState()
        self.picture_indexer = PictureIndexer(self, context)

    def take_files(self, paths: Sequence[Path]) -> None:
        if self._deck_id == BUILT_IN:
            super().take_files(paths)
        else:
            import_into(self.context, paths, self._deck.name, lambda _: self.refresh())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if step := {Qt.Key.Key_PageUp: -1, Qt.Key.Key_PageDown: 1}.get(Qt.Key(event.key())):
            self._turn_page(step)
        else:
            super().keyPressEvent(event)

    def build(self) -> QWidget:
        language = self.language
        try:
            self._deck = deck = self.context.data.deck_store.deck(self._deck_id)
        except Refusal as refusal:
            return self.framed("", Text(explain(refusal, language), BODY, Tone.WARNING))
        shown = self._paging.select(list(deck.cards.values()), _CARDS_A_PAGE, wrap=False)
        if deck.id != BUILT_IN:
            self.picture_indexer.index(dict.fromkeys([*(card.id for card in shown), *deck.cards]))
        first = self._paging.page * _CARDS_A_PAGE
        cards = [self._thumbnail(card, index) for index, card in enumerate(shown, first)]
        self.first_focus = cards[0] if cards else None
        back, forward = self._page_button(-1), self._page_button(1)
        place = Text(
            f"{self._paging.caption(language)} · {deck_size(language, deck)}", SMALL, Tone.SOFT, height=1.5
        )
        body = column(
            place,
            Grow(row(back, Grow(row(Grow(Rows(cards) if cards else None), least=10)), forward, gap=0.1)),
            gap=0,
        )
        return self.framed(deck_name(deck), body, self._tools())

    def _thumbnail(self, card: Card, index: int) -> CardButton:
        button = _Thumbnail(card, self.language, index + 1, numbered=False)
        button.setObjectName(f"card-{index}")
        if card.id in self._deck.hidden:
            button.mark(self.language.translate("Decks", "Hidden"))
        button.clicked.connect(button.enlarge_requested)
        button.enlarge_requested.connect(partial(self._enlarge, index))
        return button

    def _page_button(self, step: int) -> QWidget:
        button = page_button(self.language, step, self._turn_page)
        button.setEnabled(0 <= self._paging.page + step < self._paging.pages)
        return button

    def _tools(self) -> QWidget:
        language = self.language
        if self._deck_id == BUILT_IN:
            credit = language.translate(
                "Decks",
                "These cards are model-drawn, and their texts model-written. Pick one to see it large.",
            )
            return Text(credit, SMALL, Tone.SOFT)
        return middle(
            icon_button(
                Icon.CAMERA,
                language.translate("Scan", "Photograph your cards"),
                partial(open_review, self.context, lambda _: None, self._deck.name),
            ),
            *import_buttons(self.context, self.take_files),
            PushButton(
                language.translate("Decks", "Reframe all"),
                partial(ask_to_reframe, self.context, self._deck_id, self.refresh),
            ),
            PushButton(language.translate("Decks", "Rename"), self._ask_name),
            PushButton(language.translate("Decks", "Export"), self._ask_to_export),
            icon_button(Icon.BIN, language.translate("Decks", "Delete this deck"), self._ask_to_delete),
            gap=0.1,
        )

    def _turn_page(self, step: int) -> None:
        self._paging.page += step
        self.refresh()

    def _enlarge(self, index: int) -> None:
        def come_back(last_seen: int) -> None:
            self._paging.page = last_seen // _CARDS_A_PAGE
            self.refresh(focus_on=f"card-{last_seen}")

        self.context.stack.open_overlay(CardEditor(self.context, self._deck, index, come_back))

    def _ask_name(self) -> None:
        title = self.language.translate("Decks", "A new name for the deck")
        rename = partial(self.context.data.deck_store.rename, self._deck_id)
        self.context.stack.open_overlay(
            TextPrompt(self.language, title, "", self._deck.name, rename, self.refresh)
        )

    def _ask_to_export(self) -> None:
        """Missing pictures are told of first, because the file to be replaced may be what restores them."""
        language = self.language
        with self.context.messages.reporting(language.translate("Decks", "The deck was not exported")):
            # Read afresh, since a card remembers whether its picture was there.
            deck = self.context.data.deck_store.deck(self._deck_id)
            if not (missing := [card for card in deck.cards.values() if card.is_missing]):
                self._ask_for_file(deck)
                return
            consequence = language.translate("Decks", "An export leaves out cards without a picture.")
            replies = [
                DialogButton(language.translate("Decks", "Export anyway"), partial(self._ask_for_file, deck)),
                DialogButton(language.translate("Decks", "Cancel")),
            ]
            message = missing_message(language, missing, consequence)
            self.context.stack.open_overlay(Dialog(missing_heading(language, missing), message, replies))

    def _ask_for_file(self, deck: Deck) -> None:
        ask_to_save(
            self.context,
            re.sub(r'[\\/:*?"<>|]', "-", deck.name) + f".{deck_file.SUFFIX}",
            partial(deck_file.export_deck, deck, self.context.data.deck_store.pictures),
            done=self.language.translate("Decks", "The deck is exported"),
            failed=self.language.translate("Decks", "The deck was not exported"),
        )

    def _ask_to_delete(self) -> None:
        context, language = self.context, self.language

        def delete() -> None:
            with context.messages.reporting(language.translate("Decks", "The deck was not deleted")):
                with context.data.releasing(self._deck_id):
                    context.data.deck_store.delete(self._deck_id)
                context.stack.pop()

        title = language.translate("Decks", "Delete {deck}?").format(deck=self._deck.name)
        reassurance = language.translate(
            "Decks", "Your original files stay where they are, and saved games keep their pictures."
        )
        replies = [
            DialogButton(language.translate("Decks", "Keep the deck")),
            DialogButton(language.translate("Decks", "Delete this deck"), delete, Icon.BIN),
        ]
        context.stack.open_overlay(Dialog(title, reassurance, replies))


class _Thumbnail(CardButton):
    """A card that stays blank until its picture is decoded."""

    def paintEvent(self, event: QPaintEvent) -> None:
        if is_decoded(self, self.card.image, self.height()):
            super().paintEvent(event)
