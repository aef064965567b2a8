"""The base of the album's screens."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, TypeVar

from PySide6.QtWidgets import QBoxLayout, QWidget

from dixitdesk.engine.errors import Refusal
from dixitdesk.refusals import explain
from dixitdesk.session.hearts import with_clue
from dixitdesk.storage.album.contents import AlbumContents
from dixitdesk.storage.album.kept_turn import KeptTurn
from dixitdesk.storage.family.records import FamilyRecords
from dixitdesk.ui.album import wording
from dixitdesk.ui.album.heart import clue_prompt
from dixitdesk.ui.album.turn_page import known_card, turn_page
from dixitdesk.ui.kit.buttons import PushButton, icon_button
from dixitdesk.ui.kit.flow import DOWN
from dixitdesk.ui.kit.icons import Icon
from dixitdesk.ui.kit.layout import Grow, column, middle, row
from dixitdesk.ui.kit.long_list import LongList
from dixitdesk.ui.kit.text import SMALL, Text
from dixitdesk.ui.kit.theme import Tone
from dixitdesk.ui.shell.context import AppContext
from dixitdesk.ui.shell.dialogs import Dialog, DialogButton
from dixitdesk.ui.shell.family_loader import load_family
from dixitdesk.ui.shell.screen import Screen
from dixitdesk.ui.table.card_viewer import CardViewer

_T = TypeVar("_T")
# In ems.
PAGE_WIDTH = 52


class AlbumPages(Screen):
    """Base class of the album's screens. It reads the album anew whenever it is built."""

    def __init__(self, context: AppContext) -> None:
        super().__init__(context)
        self.contents = AlbumContents((), None, "")
        # The list that shows, whose length outlasts a rebuild.
        self._list: LongList[Any] | None = None
        self._is_replaying = False

    def read_album(self) -> QWidget | None:
        """Fills `contents`, and gives a note on whatever is missing from them."""
        language, data = self.language, self.context.data
        answers: list[FamilyRecords | Refusal] = []
        turns: Sequence[KeptTurn] = ()

        def on_ready(answer: FamilyRecords | Refusal) -> None:
            answers.append(answer)
            was_replaying, self._is_replaying = self._is_replaying, False
            if was_replaying and self.content is not None:
                self.refresh()

        if not self._is_replaying:
            load_family(self, data, on_ready)
            self._is_replaying = not answers
        try:
            turns = data.hearts.kept_turns()
        except Refusal as refusal:
            answers.append(refusal)
        records = next((each for each in answers if isinstance(each, FamilyRecords)), None)
        self.contents = AlbumContents(turns, records, wording.nameless(language))
        if problems := [self._problem(each) for each in answers if isinstance(each, Refusal)]:
            return column(*problems)
        if self._is_replaying:
            return Text(language.translate("Album", "Looking through your games…"), SMALL, Tone.SOFT)
        return None

    def _problem(self, refusal: Refusal) -> QWidget:
        words = Text(explain(refusal, self.language), SMALL, Tone.WARNING)
        way_out = self.context.messages.fresh_start(refusal, self.refresh)
        return column(words, middle(PushButton(way_out.caption, way_out.action)) if way_out else None)

    def long_list(
        self,
        items: Sequence[_T],
        build_row: Callable[[_T], QWidget],
        *,
        batch: int = 6,
        direction: QBoxLayout.Direction = DOWN,
    ) -> QWidget:
        shown = self._list.shown if self._list else 0
        self._list = rows = LongList(
            self.language,
            lambda count: items[:count],
            build_row,
            batch=batch,
            shown=shown,
            gap=0.4,
            width=PAGE_WIDTH,
            direction=direction,
        )
        return rows

    def start_at_the_top(self) -> None:
        self._list = None

    def turn_row(self, stored: KeptTurn) -> QWidget:
        language, turn = self.language, self.contents.present(stored)
        page = turn_page(self.context.data.deck_store, language, turn, partial(self._enlarge, stored))
        page.setObjectName(f"page-{turn.id}")
        remove = icon_button(
            Icon.BIN,
            language.translate("Album", "Take out of the album"),
            partial(self._ask_to_remove, stored),
        )
        write = None
        if turn.was_said_aloud:
            write = icon_button(
                Icon.PENCIL, language.translate("Album", "Write in the clue"), partial(self._write, stored)
            )
            write.setObjectName(f"write-{turn.id}")
        for tool in filter(None, (write, remove)):
            tool.setAccessibleDescription(page.accessibleName())
        return row(Grow(page), column(write, remove, Grow(), gap=0.1), gap=0.2)

    def _enlarge(self, turn: KeptTurn) -> None:
        deck_store = self.context.data.deck_store
        if cards := list(filter(None, (known_card(deck_store, card.picture) for card in turn.cards))):
            self.context.stack.open_overlay(CardViewer(self.language, cards, 0))
        elif turn.was_said_aloud:
            # Real cards have no picture to enlarge.
            self._write(turn)

    def _write(self, turn: KeptTurn) -> None:
        def write(clue: str) -> None:
            self.context.data.hearts.update(with_clue(turn, clue))

        prompt = clue_prompt(self.language, self.contents.present(turn), write, self.refresh)
        self.context.stack.open_overlay(prompt)

    def _ask_to_remove(self, turn: KeptTurn) -> None:
        language = self.language

        def remove() -> None:
            with self.context.messages.reporting(wording.not_changed(language)):
                self.context.data.remove_heart(turn)
                self.refresh()

        replies = [
            DialogButton(language.translate("Album", "Keep this page")),
            DialogButton(language.translate("Album", "Take out of the album"), remove, Icon.BIN),
        ]
        title = language.translate("Album", "Take this page out?")
        clue = wording.kept_clue(language, self.contents.present(turn))
        self.context.stack.open_overlay(Dialog(title, clue, replies))
