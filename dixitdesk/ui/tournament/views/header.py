"""A table's header, which the keyboard can reach."""

from collections.abc import Callable
from typing import Any

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QFocusEvent, QKeyEvent, QPaintEvent
from PySide6.QtWidgets import QHeaderView

from dixitdesk.ui.kit.announce import announce
from dixitdesk.ui.kit.icons import Icon, paint_icon
from dixitdesk.ui.kit.keys import ENTER, Keyboard
from dixitdesk.ui.kit.painting import centred, inset, paint_rounded_rect, painting
from dixitdesk.ui.kit.text import RIGHT, Style, measure, paint_text
from dixitdesk.ui.kit.theme import TARGET, THEME, em
from dixitdesk.ui.kit.themed_window import size_class_of
from dixitdesk.ui.tournament.views.model import RowModel

# In ems.
PADDING, _ARROW, _HEIGHT = 0.4, 0.8, 1.5
_TITLE = Style(0.78, bold=True)


class TableHeader(QHeaderView):
    """A row of titles. Left and right choose one, and Enter presses it."""

    def __init__(self, model: RowModel[Any], has_menu: Callable[[int], bool]) -> None:
        super().__init__(Qt.Orientation.Horizontal)
        self._model, self._has_menu, self._section = model, has_menu, model.state.current_column
        self.setSectionsClickable(True)
        self.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.setMinimumSectionSize(1)
        self.viewport().setCursor(Qt.CursorShape.PointingHandCursor)

    def title_width(self, section: int) -> int:
        return measure(self, self._model.columns[section].title, _TITLE).width() + em(self, _ARROW + 0.2)

    def sizeHint(self) -> QSize:
        return QSize(0, em(self, TARGET if size_class_of(self).large else _HEIGHT))

    def focusInEvent(self, event: QFocusEvent) -> None:
        self._go_to(min(self._section, self.count() - 1))

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self.viewport().update()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        step = {Qt.Key.Key_Left: -1, Qt.Key.Key_Right: 1}.get(Qt.Key(event.key()))
        if step and 0 <= self._section + step < self.count():
            self._go_to(self._section + step)
        elif event.key() not in (*ENTER, Qt.Key.Key_Space):
            event.ignore()
        elif not Keyboard.is_held(event):
            self.sectionClicked.emit(self._section)

    def _go_to(self, section: int) -> None:
        self._section = self._model.state.current_column = section
        self.sectionEntered.emit(section)
        self.viewport().update()
        announce(self, self._model.columns[section].title)

    def paintEvent(self, event: QPaintEvent) -> None:
        state, padding, arrow = self._model.state, em(self, PADDING), em(self, _ARROW)
        with painting(self.viewport()) as painter:
            painter.fillRect(self.rect(), THEME.raised)
            for section, column in enumerate(self._model.columns):
                box = QRectF(
                    self.sectionViewportPosition(section), 0, self.sectionSize(section), self.height()
                )
                if not box.intersects(QRectF(self.rect())):
                    continue
                words = inset(box, padding, 0)
                paint_text(painter, words, column.title, _TITLE, THEME.accent, column.align)
                if self._has_menu(section) or section == state.sort_column:
                    beside = self.title_width(section) - arrow / 2
                    x = words.right() - beside if column.align == RIGHT else words.left() + beside
                    icon = Icon.BELOW if self._has_menu(section) or state.descending else Icon.ABOVE
                    paint_icon(painter, centred(QPointF(x, box.center().y()), arrow), icon, THEME.accent)
                if self.hasFocus() and Keyboard.in_use and section == self._section:
                    paint_rounded_rect(painter, inset(box, 2), padding / 2, None, THEME.focus, padding / 3)
