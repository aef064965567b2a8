"""A dense table view in the window's theme and text size."""

from collections.abc import Callable, Mapping
from heapq import nlargest
from typing import Generic

from PySide6.QtCore import QEvent, QModelIndex, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QFontMetricsF, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import (
    QFrame,
    QHeaderView,
    QSizePolicy,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableView,
    QWidget,
)

from dixitdesk.ui.kit.announce import announce
from dixitdesk.ui.kit.icons import Icon, paint_icon
from dixitdesk.ui.kit.keys import ARROWS, ENTER, Keyboard
from dixitdesk.ui.kit.painting import centred, inset, paint_rounded_rect, painting
from dixitdesk.ui.kit.scrolling import ScrollBar
from dixitdesk.ui.kit.text import Style, measure, paint_text
from dixitdesk.ui.kit.theme import TARGET, THEME, em, faded
from dixitdesk.ui.kit.themed_window import Adaptive, language_at, size_class_of
from dixitdesk.ui.tournament.views.header import PADDING, TableHeader
from dixitdesk.ui.tournament.views.model import AnyIndex, RowModel, RowT, TableColumn

# In ems.
_ROW, _CHECK_BOX, _LONG_WORD = 1.15, 1.3, 7
_LEAST_ROW_PIXELS, _FEWEST_ROWS, _TEXTS_MEASURED = 24, 5, 12
_ROWS_SAMPLED = 25
_STYLES = {False: Style(0.8), True: Style(0.8, bold=True)}


class _EditorDelegate(QStyledItemDelegate):
    """Gives a cell's editor the cell's font, and a name for screen readers."""

    def createEditor(self, parent: QWidget, option: QStyleOptionViewItem, index: AnyIndex) -> QWidget:
        editor = super().createEditor(parent, option, index)
        editor.setFont(_STYLES[True].font(_STYLES[True].pixels(parent)))
        editor.setAccessibleName(index.model().headerData(index.column(), Qt.Orientation.Horizontal))
        return editor


class DataTable(QTableView, Adaptive, Generic[RowT]):
    """A table whose titles sort it. A click or Enter opens a row, and Space ticks it.

    It paints whole rows itself, so that all text goes through `paint_text` and no platform style shows.
    """

    def __init__(
        self,
        name: str,
        model: RowModel[RowT],
        open_row: Callable[[RowT], object] | None = None,
        menus: Mapping[int, Callable[[], object]] | None = None,
    ) -> None:
        """The title of a column in `menus` calls that, and does not sort."""
        super().__init__()
        self.row_model, self._open_row, self._menus = model, open_row, menus or {}
        # A line is drawn under each row for which this holds.
        self.ends_group: Callable[[RowT], bool] = lambda _: False
        # A row for which this holds is tinted.
        self.stands_out: Callable[[RowT], bool] = lambda _: False
        # Where the rows are few, each may take up to this many lines.
        self.most_lines = self._lines = 1
        self.fewest_rows = _FEWEST_ROWS
        self._widths: list[int] = []
        self._scroll_to: tuple[int, int] | None = model.state.scrolled
        self.header = TableHeader(model, self._menus.__contains__)
        self.setHorizontalHeader(self.header)
        self.setVerticalScrollBar(ScrollBar())
        self.setHorizontalScrollBar(ScrollBar(Qt.Orientation.Horizontal))
        self.setItemDelegate(_EditorDelegate(self))
        model.setParent(self)
        self.setModel(model)
        self.setAccessibleName(name)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setShowGrid(False)
        self.setTabKeyNavigation(False)
        self.setSelectionBehavior(self.SelectionBehavior.SelectRows)
        self.setSelectionMode(self.SelectionMode.SingleSelection)
        self.setEditTriggers(self.EditTrigger.EditKeyPressed)
        self.setVerticalScrollMode(self.ScrollMode.ScrollPerItem)
        self.setHorizontalScrollMode(self.ScrollMode.ScrollPerPixel)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.verticalHeader().hide()
        self.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.header.setFocusProxy(None)  # type: ignore[arg-type]
        self.header.setObjectName("column-titles")
        self.header.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.header.sectionClicked.connect(self._press_title)
        self.header.sectionEntered.connect(self._reveal_column)
        model.modelReset.connect(self._restore_current)
        model.dataChanged.connect(self.adapt)
        self._restore_current()

    @property
    def current_row(self) -> RowT | None:
        index = self.currentIndex()
        return self.row_model.shown[index.row()] if index.isValid() else None

    def go_to_row(self, number: int) -> None:
        if 0 <= number < len(self.row_model.shown):
            column = min(self.row_model.state.current_column, len(self.row_model.columns) - 1)
            self.setCurrentIndex(self.row_model.index(number, column))

    def say_row(self) -> None:
        """The app's own voice knows nothing of cells, and a search field keeps a screen reader's focus."""
        language, row = language_at(self), self.current_row
        if row is None:
            announce(self, language.translate("DataTable", "Nobody is found."))
            return
        ticked, unticked = (
            language.translate("DataTable", "ticked"),
            language.translate("DataTable", "not ticked"),
        )
        boxes = (column.is_ticked(row) for column in self.row_model.columns if column.is_ticked)
        announce(
            self, ", ".join([self.row_model.row_text(row), *(ticked if on else unticked for on in boxes)])
        )

    def _restore_current(self) -> None:
        shown, state = self.row_model.shown, self.row_model.state
        self.go_to_row(shown.index(state.current) if state.current in shown else 0)

    def _press_title(self, section: int) -> None:
        if section in self._menus:
            self._menus[section]()
            return
        state, language = self.row_model.state, language_at(self)
        descending = state.sort_column == section and not state.descending
        state.current = None
        self.row_model.sort(section, Qt.SortOrder(int(descending)))
        self.header.viewport().update()
        said = language.translate("DataTable", "Sorted by {column}")
        if descending:
            said = language.translate("DataTable", "Sorted by {column}, in reverse")
        announce(self, said.format(column=self.row_model.columns[section].title))

    def _reveal_column(self, section: int) -> None:
        bar, left = self.horizontalScrollBar(), self.header.sectionPosition(section)
        bar.setValue(min(left, max(bar.value(), left + self.columnWidth(section) - self.viewport().width())))

    # Sizes.

    def adapt(self) -> None:
        self._share_height()
        self._widths = [self._width_of(section) for section in range(len(self.row_model.columns))]
        language = language_at(self)
        self.header.setAccessibleName(language.translate("DataTable", "Column titles"))
        for bar in (self.verticalScrollBar(), self.horizontalScrollBar()):
            bar.setAccessibleName(language.translate("Scroller", "Scroll"))
        self._share_width()

    def _row_height(self) -> int:
        return max(_LEAST_ROW_PIXELS, em(self, TARGET if size_class_of(self).large else _ROW))

    def _share_height(self) -> None:
        height, line = self._row_height(), em(self, _ROW)
        fitting = (self.viewport().height() // max(len(self.row_model.rows), 1) - line // 2) // line
        self._lines = max(1, min(self.most_lines, fitting))
        if self._lines > 1:
            height = max(height, self._lines * line + line // 2)
        self.verticalHeader().setMinimumSectionSize(height)
        self.verticalHeader().setDefaultSectionSize(height)

    def _width_of(self, section: int) -> int:
        column, rows = self.row_model.columns[section], self.row_model.rows
        if column.widest and len(rows) > 2 * _ROWS_SAMPLED:
            # Its texts may be slow to make, and may be elided anyway.
            rows = [*rows[:_ROWS_SAMPLED], *rows[-_ROWS_SAMPLED:]]
        longest = nlargest(_TEXTS_MEASURED, set(map(column.text, rows)), key=len)
        width = max((measure(self, text, _STYLES[column.bold]).width() + 2 for text in longest), default=0)
        width = min(width, em(self, column.widest)) if column.widest else width
        width += em(self, _CHECK_BOX) if column.is_ticked else 0
        return max(width, em(self, column.least), self.header.title_width(section)) + 2 * em(self, PADDING)

    def _share_width(self) -> None:
        """A column of check boxes stays narrow, and so close to the names."""
        columns = self.row_model.columns
        has_filler = any(column.fills for column in columns)
        shares = [
            width * (column.fills if has_filler else not column.is_ticked)
            for width, column in zip(self._widths, columns, strict=False)
        ]
        spare = max(0, self.viewport().width() - sum(self._widths))
        for section, share in enumerate(shares):
            self.setColumnWidth(section, self._widths[section] + spare * share // max(1, sum(shares)))

    def sizeHint(self) -> QSize:
        return QSize(em(self, 20), self.minimumSizeHint().height())

    def minimumSizeHint(self) -> QSize:
        rows = (_FEWEST_ROWS if size_class_of(self).short else self.fewest_rows) * self._row_height()
        return QSize(em(self, 16), self.header.sizeHint().height() + rows + 44)

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Paint:
            # This is only the corner between the scroll bars, which Qt would paint in the platform's style.
            return True
        handled = super().event(event)
        if event.type() == QEvent.Type.Show or (event.type() == QEvent.Type.FontChange and self.isVisible()):
            self.adapt()
            self.updateGeometries()
            self.updateGeometry()
        if event.type() == QEvent.Type.Show and self._scroll_to is not None:
            (across, down), self._scroll_to = self._scroll_to, None
            self.horizontalScrollBar().setValue(across)
            self.verticalScrollBar().setValue(down)
        return handled

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._share_width()
        self._share_height()
        super().resizeEvent(event)

    def scrollContentsBy(self, across: int, down: int) -> None:
        super().scrollContentsBy(across, down)
        self.viewport().update()
        if self.isVisible():
            self.row_model.state.scrolled = (
                self.horizontalScrollBar().value(),
                self.verticalScrollBar().value(),
            )

    # Input.

    def currentChanged(self, current: AnyIndex, previous: AnyIndex) -> None:
        super().currentChanged(current, previous)
        if current.isValid():
            state = self.row_model.state
            state.current, state.current_column = self.current_row, current.column()
        self.viewport().update()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        before = self.currentIndex()
        if event.key() == Qt.Key.Key_Down and self.header.hasFocus():
            self.setFocus()
            self.say_row()
        elif event.key() == Qt.Key.Key_Up and self.hasFocus() and before.row() <= 0:
            self.header.setFocus()
        elif not self.hasFocus() or not before.isValid():
            # From the header, a scroll bar or an editor, on its way to the window.
            event.ignore()
        elif event.key() not in (*ENTER, Qt.Key.Key_Space):
            super().keyPressEvent(event)
            if self.currentIndex().row() != before.row():
                self.say_row()
            if event.key() in ARROWS:
                # At the table's edge, the window moves the focus on.
                event.setAccepted(self.currentIndex() != before)
        elif not Keyboard.is_held(event):
            self._press(before, tick=event.key() == Qt.Key.Key_Space)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        index = self.indexAt(event.position().toPoint())
        if index.isValid() and event.button() == Qt.MouseButton.LeftButton:
            column = self.row_model.columns[index.column()]
            on_box = event.position().x() < self.visualRect(index).left() + em(self, PADDING + _CHECK_BOX)
            self.setCurrentIndex(index)
            self._press(index, tick=column.tick is not None and on_box)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """The first click has acted."""

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        """Qt's would tick the box again."""

    def _press(self, index: QModelIndex, *, tick: bool) -> None:
        model = self.row_model
        row, boxes = model.shown[index.row()], [n for n, column in enumerate(model.columns) if column.tick]
        if not tick and model.columns[index.column()].edit:
            self.edit(index)
        elif self._open_row and not (tick and boxes):
            self._open_row(row)
        elif boxes:
            box = index.siblingAtColumn(index.column() if index.column() in boxes else boxes[0])
            ticked = box.data(Qt.ItemDataRole.CheckStateRole) == Qt.CheckState.Checked.value
            state = Qt.CheckState.Unchecked if ticked else Qt.CheckState.Checked
            model.setData(box, state, Qt.ItemDataRole.CheckStateRole)

    # Painting.

    def paintEvent(self, event: QPaintEvent) -> None:
        area, shown, current = QRectF(self.viewport().rect()), self.row_model.shown, self.currentIndex()
        left, width = -self.header.offset(), max(self.header.length(), area.width())
        with painting(self.viewport()) as painter:
            painter.fillRect(area, THEME.well)
            if self.row_model.rows and not shown:
                nobody = language_at(self).translate("DataTable", "Nobody is found.")
                paint_text(painter, area, nobody, colour=THEME.soft_text)
            for number in range(max(0, self.rowAt(0)), len(shown)):
                line = QRectF(left, self.rowViewportPosition(number), width, self.rowHeight(number))
                if line.bottom() > area.bottom():
                    break
                if number == current.row():
                    paint_rounded_rect(
                        painter, inset(line, 0.5), 3, THEME.raised, faded(THEME.outline, 0.8), 1
                    )
                elif number % 2:
                    painter.fillRect(line, THEME.panel)
                if self.stands_out(shown[number]):
                    painter.fillRect(inset(line, 0, 1), faded(THEME.gold, 0.16))
                for section, column in enumerate(self.row_model.columns):
                    cell = QRectF(self.visualRect(self.row_model.index(number, section)))
                    if cell.intersects(area):
                        self._paint_cell(painter, inset(cell, em(self, PADDING), 0), column, shown[number])
                if self.ends_group(shown[number]):
                    painter.fillRect(line.adjusted(0, line.height() - 2, 0, 0), THEME.accent)
            if self.hasFocus() and Keyboard.in_use:
                ring = max(2, em(self, 0.1))
                box = QRectF(self.visualRect(current)) if current.isValid() else area
                paint_rounded_rect(painter, inset(box, ring / 2), 3, None, THEME.focus, ring)

    def _paint_cell(self, painter: QPainter, box: QRectF, column: TableColumn[RowT], row: RowT) -> None:
        if column.is_ticked:
            ticked, side = column.is_ticked(row), em(self, 0.85)
            square = centred(QPointF(box.left() + side / 2, box.center().y()), side)
            paint_rounded_rect(painter, square, side / 5, THEME.accent if ticked else None, THEME.outline)
            if ticked:
                paint_icon(painter, inset(square, side / 10), Icon.CHECK, THEME.well)
            box.setLeft(box.left() + em(self, _CHECK_BOX))
        if text := column.text(row):
            style = _STYLES[column.bold]
            metrics = QFontMetricsF(style.font(style.pixels(self)))
            # Wrapping wastes up to a word on each line.
            room = box.width() + (self._lines - 1) * max(0, box.width() - em(self, _LONG_WORD))
            text = metrics.elidedText(text, Qt.TextElideMode.ElideRight, room)
            paint_text(painter, box, text, style, column.tone(row).colour, column.align)
