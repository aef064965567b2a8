"""The field that searches a table."""

from collections.abc import Callable
from typing import Generic

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

from dixitdesk.ui.kit.fields import Field
from dixitdesk.ui.kit.keys import ENTER, Keyboard
from dixitdesk.ui.tournament.views.model import RowT
from dixitdesk.ui.tournament.views.table import DataTable


class TableSearch(Field, Generic[RowT]):
    """A field that filters a table. Once something is typed, up and down choose a row and Enter takes it."""

    def __init__(self, caption: str, table: DataTable[RowT], take: Callable[[RowT], object]) -> None:
        super().__init__(caption, table.row_model.state.search, caption)
        self._table, self._take = table, take
        self.end(False)
        self.textChanged.connect(self._search)

    def go_to_row(self, number: int) -> None:
        self._table.go_to_row(number)
        self._table.say_row()

    def _search(self, text: str) -> None:
        self._table.row_model.state.current = None
        self._table.row_model.search(text)
        if text:
            self._table.say_row()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        step = {Qt.Key.Key_Up: -1, Qt.Key.Key_Down: 1}.get(Qt.Key(event.key()))
        row = self._table.current_row
        if row is None or not self.text().strip() or not (step or event.key() in ENTER):
            super().keyPressEvent(event)
        elif step:
            self.go_to_row(self._table.currentIndex().row() + step)
        elif not Keyboard.is_held(event):
            self._take(row)
