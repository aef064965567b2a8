"""The base class of the app's screens."""

from collections.abc import Sequence
from pathlib import Path

from PySide6.QtWidgets import QWidget

from dixitdesk.language import Language
from dixitdesk.ui.kit.announce import announce
from dixitdesk.ui.kit.button import Action
from dixitdesk.ui.kit.buttons import ButtonStyle, PushButton
from dixitdesk.ui.kit.icons import Icon
from dixitdesk.ui.kit.layout import Grow, Item, ShowIf, column, middle, row, wide
from dixitdesk.ui.kit.text import TITLE, Style, Text
from dixitdesk.ui.kit.theme import Tone
from dixitdesk.ui.pieces.backdrop import Backdrop
from dixitdesk.ui.pieces.banner import Banner
from dixitdesk.ui.shell.commands import Command
from dixitdesk.ui.shell.context import AppContext
from dixitdesk.ui.shell.page_stack import Page


class Screen(Page):
    """A page with the app's context. `framed` gives it a title and a Back button."""

    def __init__(self, context: AppContext) -> None:
        super().__init__()
        self.context = context

    @property
    def language(self) -> Language:
        return self.context.language

    def commands(self) -> dict[Command, Action]:
        return {Command.ESCAPE: self.go_back}

    def go_back(self) -> None:
        self.context.stack.pop()

    def take_files(self, paths: Sequence[Path]) -> None:
        decks_screen = self.context.screens.decks(self.context)
        self.context.stack.push(decks_screen)
        decks_screen.take_files(paths)

    def framed(self, title: str, body: QWidget, footer: Item = None) -> QWidget:
        back = PushButton(Command.ESCAPE.caption(self.language), self.go_back, ButtonStyle.BARE, Icon.LEFT)
        self.first_focus = self.first_focus or back
        if title != self.accessibleName():
            self.setAccessibleName(title)
            announce(self, title)
        # The two sides are equally wide, which centres the title.
        header = row(
            column(ShowIf(wide, row(width=9)), row(back, Grow()), gap=0),
            Grow(self._heading(title)),
            ShowIf(wide, row(width=9)),
        )
        return column(header, Grow(body), footer, margin=(1, 0.6))

    def _heading(self, title: str) -> QWidget:
        if self.backdrop is Backdrop.PLAIN:
            return Text(title, TITLE, height=3)
        return middle(Banner(Text(title, Style(1.5, bold=True, display=True), Tone.INK)))
