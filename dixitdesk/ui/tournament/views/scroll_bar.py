"""The scroll bar under a table that is wider than its window."""

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QStyle

from dixitdesk.ui.kit.keys import Keyboard
from dixitdesk.ui.kit.painting import inset, paint_rounded_rect, painting
from dixitdesk.ui.kit.scrolling import ScrollBar
from dixitdesk.ui.kit.theme import THEME, em, faded


class HorizontalScrollBar(ScrollBar):
    """A themed scroll bar that lies on its side."""

    def __init__(self) -> None:
        super().__init__()
        self.setOrientation(Qt.Orientation.Horizontal)

    def sizeHint(self) -> QSize:
        return super().sizeHint().transposed()

    def paintEvent(self, event: QPaintEvent) -> None:
        thickness = min(self.height() * 0.4, em(self, 0.55))
        with painting(self) as painter:
            for part, fill in (
                (QStyle.SubControl.SC_ScrollBarGroove, faded(THEME.outline, 0.22)),
                (QStyle.SubControl.SC_ScrollBarSlider, THEME.outline),
            ):
                box = inset(self._rect_of(part), 0, (self.height() - thickness) / 2)
                paint_rounded_rect(painter, box, thickness / 2, fill)
            if self.hasFocus() and Keyboard.in_use:
                ring = em(self, 0.18)
                paint_rounded_rect(
                    painter, inset(QRectF(self.rect()), ring), 3 * ring, None, THEME.focus, ring
                )
