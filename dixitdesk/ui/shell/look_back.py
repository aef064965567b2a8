"""Leafing through a game's earlier turns or rounds."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from PySide6.QtWidgets import QWidget

from dixitdesk.language import Language
from dixitdesk.ui.kit.buttons import Pill
from dixitdesk.ui.kit.layout import middle, row
from dixitdesk.ui.kit.text import STRONG, Text
from dixitdesk.ui.kit.theme import Tone
from dixitdesk.ui.shell.desk import Desk
from dixitdesk.ui.shell.screen import Screen
from dixitdesk.ui.shell.sheets import Reply


@dataclass(frozen=True)
class Leaf:
    title: str
    place: str
    body: QWidget
    offer: Reply | None = None


class LookBack(Screen):
    def __init__(self, desk: Desk, leaves: Sequence[Callable[[Language], Leaf]], index: int) -> None:
        super().__init__(desk)
        self._leaves, self._index = leaves, index

    def build(self) -> QWidget:
        language = self.language
        leaf = self._leaves[self._index](language)
        earlier = self._button(language.translate("LookBack", "Earlier"), -1)
        later = self._button(language.translate("LookBack", "Later"), 1)
        footer = middle(
            row(earlier, width=11),
            row(Text(leaf.place, STRONG, Tone.ACCENT), width=10),
            row(later, width=11),
            Pill(leaf.offer.caption, leaf.offer.action) if leaf.offer else None,
        )
        return self.framed(leaf.title, leaf.body, footer)

    def _button(self, caption: str, change: int) -> Pill:
        button = Pill(caption, partial(self._step, change))
        button.setObjectName(f"step{change}")
        button.setEnabled(0 <= self._index + change < len(self._leaves))
        button.repeats = True
        if button.isEnabled():
            self.first_focus = self.first_focus or button
        return button

    def _step(self, change: int) -> None:
        self._index += change
        self.refresh()
