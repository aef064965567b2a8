"""A page with a desk, and the frame that the pages outside a game share."""

from collections.abc import Sequence
from pathlib import Path

from PySide6.QtWidgets import QWidget

from dixitdesk.language import Language
from dixitdesk.ui.kit.button import Action
from dixitdesk.ui.kit.buttons import Look, Pill
from dixitdesk.ui.kit.icons import Icon
from dixitdesk.ui.kit.layout import Grow, Item, Only, column, row, wide
from dixitdesk.ui.kit.speech import announce
from dixitdesk.ui.kit.text import TITLE, Text
from dixitdesk.ui.shell.commands import Command
from dixitdesk.ui.shell.desk import Desk
from dixitdesk.ui.shell.stage import Page


class Screen(Page):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self.desk = desk

    @property
    def language(self) -> Language:
        return self.desk.language

    def commands(self) -> dict[Command, Action]:
        return {Command.ESCAPE: self.go_back}

    def go_back(self) -> None:
        self.desk.stage.pop()

    def take_files(self, paths: Sequence[Path]) -> None:
        shelf = self.desk.screens.shelf(self.desk)
        self.desk.stage.push(shelf)
        shelf.take_files(paths)

    def framed(self, title: str, body: QWidget, footer: Item = None) -> QWidget:
        back = Pill(Command.ESCAPE.caption(self.language), self.go_back, Look.BARE, Icon.LEFT)
        self.first_focus = self.first_focus or back
        if title != self.accessibleName():
            self.setAccessibleName(title)
            announce(self, title)
        # The two sides are equally wide, which centres the title.
        header = row(
            column(Only(wide, row(width=9)), row(back, Grow()), gap=0),
            Grow(Text(title, TITLE, height=3)),
            Only(wide, row(width=9)),
        )
        return column(header, Grow(body), footer, margin=(1, 0.6))
