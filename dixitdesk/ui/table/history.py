"""The history of a game: its earlier turns or rounds."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from PySide6.QtWidgets import QWidget

from dixitdesk.language import Language
from dixitdesk.ui.kit.buttons import PushButton
from dixitdesk.ui.kit.layout import middle
from dixitdesk.ui.kit.text import STRONG, Text
from dixitdesk.ui.kit.theme import Tone
from dixitdesk.ui.shell.context import AppContext
from dixitdesk.ui.shell.dialogs import DialogButton
from dixitdesk.ui.shell.screen import Screen


@dataclass(frozen=True)
class HistoryPage:
    title: str
    place: str
    body: QWidget
    offer: DialogButton | None = None
    heart: QWidget | None = None


class HistoryScreen(Screen):
    """The screen that pages through a game's earlier turns or rounds."""

    def __init__(
        self, context: AppContext, leaves: Sequence[Callable[[Language], HistoryPage]], index: int
    ) -> None:
        super().__init__(context)
        self._pages, self._index = leaves, index

    def build(self) -> QWidget:
        language = self.language
        history_page = self._pages[self._index](language)
        earlier = self._button(language.translate("GameHistory", "Earlier"), -1)
        later = self._button(language.translate("GameHistory", "Later"), 1)
        footer = middle(
            earlier,
            Text(history_page.place, STRONG, Tone.ACCENT),
            later,
            history_page.heart,
            PushButton(history_page.offer.caption, history_page.offer.action) if history_page.offer else None,
        )
        return self.framed(history_page.title, history_page.body, footer)

    def _button(self, caption: str, change: int) -> PushButton:
        button = PushButton(caption, partial(self._step, change))
        button.setObjectName(f"step{change}")
        button.setEnabled(0 <= self._index + change < len(self._pages))
        button.repeats = True
        if button.isEnabled():
            self.first_focus = self.first_focus or button
        return button

    def _step(self, change: int) -> None:
        self._index += change
        self.refresh()
