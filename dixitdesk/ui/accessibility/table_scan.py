"""Scanning inside a table view, whose rows and titles are no widgets."""

from PySide6 import QtWidgets
from PySide6.QtCore import QCoreApplication, QEvent, QModelIndex, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from dixitdesk.ui.kit.announce import announce
from dixitdesk.ui.kit.fields import Field
from dixitdesk.ui.kit.layout import discard


class TableScan:
    """Base class of a pass through the parts of one widget. It begins on the first."""

    def step(self) -> bool:
        """False after the last part."""
        raise NotImplementedError

    def press(self) -> None:
        raise NotImplementedError


def table_scan_of(widget: QWidget | None) -> TableScan | None:
    # Named only now, since PySide takes milliseconds to make these classes.
    if isinstance(widget, QtWidgets.QHeaderView):
        return _TitleScan(widget)
    if isinstance(widget, QtWidgets.QTableView) and widget.model().rowCount():
        return _RowScan(widget)
    return None


class _TitleScan(TableScan):
    """A scan along a table's column titles."""

    def __init__(self, header: "QtWidgets.QHeaderView") -> None:
        self._header = header
        while self._move(Qt.Key.Key_Left):
            pass

    def step(self) -> bool:
        return self._move(Qt.Key.Key_Right)

    def press(self) -> None:
        QCoreApplication.sendEvent(self._header, _key_press(Qt.Key.Key_Return))

    def _move(self, key: Qt.Key) -> bool:
        """Not sent, or the window would move the focus once the titles end."""
        self._header.keyPressEvent(event := _key_press(key))
        return event.isAccepted()


class _RowScan(TableScan):
    """The rows in sight, with a stop on each cell that can be changed. The scroll bar turns the page."""

    def __init__(self, table: "QtWidgets.QTableView") -> None:
        self._table, model = table, table.model()
        flags = [model.flags(model.index(0, column)) for column in range(model.columnCount())]
        changes = Qt.ItemFlag.ItemIsUserCheckable | Qt.ItemFlag.ItemIsEditable
        self._columns = [column for column, each in enumerate(flags) if each & changes]
        # One other cell stands for the row itself.
        self._columns += [column for column in range(len(flags)) if column not in self._columns][:1]
        self._go_to(max(table.rowAt(0), 0), self._columns[0])

    def step(self) -> bool:
        table, here = self._table, self._table.currentIndex()
        if here.column() in self._columns[:-1]:
            self._go_to(here.row(), self._columns[self._columns.index(here.column()) + 1])
            return True
        row = here.row() + 1
        bottom = table.rowViewportPosition(row) + table.rowHeight(row)
        if row >= table.model().rowCount() or bottom > table.viewport().height():
            return False
        self._go_to(row, self._columns[0])
        return True

    def press(self) -> None:
        index = self._table.currentIndex()
        if index.flags() & Qt.ItemFlag.ItemIsUserCheckable:
            QCoreApplication.sendEvent(self._table, _key_press(Qt.Key.Key_Space))
        elif index.flags() & Qt.ItemFlag.ItemIsEditable:
            self._edit(index)
        else:
            QCoreApplication.sendEvent(self._table, _key_press(Qt.Key.Key_Return))

    def _edit(self, index: QModelIndex) -> None:
        """A cell's own editor would close as the keys open, so they type in a field that is never shown."""
        model = self._table.model()
        field = Field(model.headerData(index.column(), Qt.Orientation.Horizontal), index.data())
        field.setParent(self._table)

        def store() -> None:
            text = field.text()
            discard(field)
            model.setData(index, text)

        field.keyboard_closed.connect(store)
        field.request_keyboard()

    def _go_to(self, row: int, column: int) -> None:
        self._table.setCurrentIndex(index := self._table.model().index(row, column))
        announce(self._table, index.data(Qt.ItemDataRole.AccessibleTextRole) or index.data())


def _key_press(key: Qt.Key) -> QKeyEvent:
    return QKeyEvent(QEvent.Type.KeyPress, key, Qt.KeyboardModifier.NoModifier)
