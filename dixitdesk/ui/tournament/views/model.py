"""A table model over any list of rows, which it sorts and searches."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, Generic, TypeVar

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPersistentModelIndex, Qt

from dixitdesk.typed_text import unaccented
from dixitdesk.ui.kit.text import LEFT
from dixitdesk.ui.kit.theme import Tone

RowT = TypeVar("RowT")
AnyIndex = QModelIndex | QPersistentModelIndex
_ROOT = QModelIndex()
_Role = Qt.ItemDataRole


@dataclass(frozen=True)
class TableColumn(Generic[RowT]):
    """A column's title, and how it shows, sorts and changes a row."""

    title: str
    text: Callable[[RowT], str]
    # By default the text, without capitals or accents.
    sort_key: Callable[[RowT], Any] | None = None
    align: Qt.AlignmentFlag = LEFT
    tone: Callable[[RowT], Tone] = lambda _: Tone.PLAIN
    bold: bool = False
    searched: bool = False
    # In ems. A longer text is elided, so a column of names has no limit.
    widest: float | None = None
    # In ems. It keeps a column whose texts come and go from pushing the others about.
    least: float = 0
    # It takes all the spare width, which the columns otherwise share.
    fills: bool = False
    # With both, the cell has a check box before its text.
    is_ticked: Callable[[RowT], bool] | None = None
    tick: Callable[[RowT, bool], object] | None = None
    edit: Callable[[RowT, str], object] | None = None


@dataclass
class TableState:
    """What a table keeps while its page is rebuilt."""

    # None keeps the rows in the order in which they were given.
    sort_column: int | None = None
    descending: bool = False
    search: str = ""
    current: object = None
    current_column: int = 0
    scrolled: tuple[int, int] = (0, 0)


class RowModel(QAbstractTableModel, Generic[RowT]):
    """A model that asks its columns for each cell's text only when that is needed.

    It sorts and filters by itself, since a proxy model would call into Python for every comparison.
    """

    def __init__(
        self, columns: Sequence[TableColumn[RowT]], rows: Sequence[RowT], state: TableState | None = None
    ) -> None:
        super().__init__()
        self.columns, self.rows, self.state = columns, rows, state or TableState()
        self.shown = self._arranged()

    def search(self, text: str) -> None:
        """Keeps the rows in which a word starts with each word typed, or else those that contain each."""
        self.state.search = text
        self._rearrange()

    def row_text(self, row: RowT) -> str:
        return ", ".join(filter(None, (column.text(row) for column in self.columns)))

    def cells_changed(self) -> None:
        self.dataChanged.emit(self.index(0, 0), self.index(len(self.shown) - 1, len(self.columns) - 1))

    def _rearrange(self) -> None:
        self.beginResetModel()
        self.shown = self._arranged()
        self.endResetModel()

    def _arranged(self) -> list[RowT]:
        rows = self._found()
        if self.state.sort_column is None or self.state.sort_column >= len(self.columns):
            return rows
        column = self.columns[self.state.sort_column]
        key = column.sort_key or (lambda row: unaccented(column.text(row)))
        return sorted(rows, key=key, reverse=self.state.descending)

    def _found(self) -> list[RowT]:
        if not (typed := _searchable(self.state.search).split()):
            return list(self.rows)
        texts = [""] * len(self.rows)
        # The first column wins: "le" finds Léa, and not everyone from Leuven.
        for column in (each for each in self.columns if each.searched):
            texts = [
                f"{text} {_searchable(column.text(row))}" for text, row in zip(texts, self.rows, strict=True)
            ]
            for start in (" ", ""):
                matches = (all(start + word in text for word in typed) for text in texts)
                if found := [row for row, match in zip(self.rows, matches, strict=True) if match]:
                    return found
        return []

    # QAbstractTableModel's interface.

    def rowCount(self, parent: AnyIndex = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.shown)

    def columnCount(self, parent: AnyIndex = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.columns)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = _Role.DisplayRole) -> object:
        if role != _Role.DisplayRole or orientation != Qt.Orientation.Horizontal:
            return None
        return self.columns[section].title

    def data(self, index: AnyIndex, role: int = _Role.DisplayRole) -> object:
        if not index.isValid():
            return None
        column, row = self.columns[index.column()], self.shown[index.row()]
        if role in (_Role.DisplayRole, _Role.EditRole):
            return column.text(row)
        if role == _Role.AccessibleTextRole and column.is_ticked:
            return self.row_text(row)
        if role == _Role.CheckStateRole and column.is_ticked:
            return (Qt.CheckState.Checked if column.is_ticked(row) else Qt.CheckState.Unchecked).value
        return None

    def setData(self, index: AnyIndex, value: object, role: int = _Role.EditRole) -> bool:
        column, row = self.columns[index.column()], self.shown[index.row()]
        if role == _Role.CheckStateRole and column.tick:
            column.tick(row, Qt.CheckState(value) is Qt.CheckState.Checked)
        elif role == _Role.EditRole and column.edit:
            column.edit(row, str(value))
        else:
            return False
        self.cells_changed()
        return True

    def flags(self, index: AnyIndex) -> Qt.ItemFlag:
        flags = super().flags(index)
        if index.isValid() and self.columns[index.column()].tick:
            flags |= Qt.ItemFlag.ItemIsUserCheckable
        if index.isValid() and self.columns[index.column()].edit:
            flags |= Qt.ItemFlag.ItemIsEditable
        return flags

    def sort(self, column: int, order: Qt.SortOrder = Qt.SortOrder.AscendingOrder) -> None:
        self.state.sort_column, self.state.descending = column, order is Qt.SortOrder.DescendingOrder
        self._rearrange()


@lru_cache(maxsize=8192)
def _searchable(text: str) -> str:
    return re.sub(r"\W", " ", unaccented(text))
