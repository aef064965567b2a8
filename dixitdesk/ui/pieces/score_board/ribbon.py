"""A velvet ribbon with forked ends, for the board's headline and its signs."""

from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import QPainter, QPolygonF

from dixitdesk.ui.kit.layout import roomy
from dixitdesk.ui.kit.painted_widgets import PaintedWidget
from dixitdesk.ui.kit.painting import inset, paint_rounded_rect, set_brush_and_pen
from dixitdesk.ui.kit.text import Style, measure, paint_text
from dixitdesk.ui.kit.theme import THEME, em
from dixitdesk.ui.kit.themed_window import size_class_of

# In ems: the length of a forked end, and the room on each side of the words.
_TAIL, _PADDING = 1.1, 0.7
_SHORT_HEADLINE = 35


def paint_ribbon(painter: QPainter, box: QRectF, tail: float) -> QRectF:
    """Gives the part that can be written on."""
    drop, line = tail * 0.3, max(1, tail * 0.07)
    top, bottom = box.top() + 2 * drop, box.bottom() - line
    set_brush_and_pen(painter, THEME.velvet_fold, THEME.gold, line)
    for end, inward in ((box.left() + line, tail), (box.right() - line, -tail)):
        notch, root = end + inward / 2, end + inward * 1.5
        corners = (root, top), (end, top), (notch, (top + bottom) / 2), (end, bottom), (root, bottom)
        painter.drawPolygon(QPolygonF([QPointF(*corner) for corner in corners]))
    cloth = box.adjusted(tail, line, -tail, -drop)
    paint_rounded_rect(painter, cloth, drop / 2, THEME.velvet, THEME.gold, line)
    return cloth


class RibbonLabel(PaintedWidget):
    """A headline on a ribbon."""

    def set_words(self, words: str) -> None:
        self.setAccessibleName(words)
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(measure(self, self.accessibleName(), self._style).width() + self._ends, 0)

    def heightForWidth(self, width: int) -> int:
        return measure(self, self.accessibleName(), self._style, width - self._ends).height() + em(self, 1.1)

    def paint(self, painter: QPainter, box: QRectF) -> None:
        cloth = inset(paint_ribbon(painter, box, em(self, _TAIL)), em(self, _PADDING), 0)
        paint_text(painter, cloth, self.accessibleName(), self._style, THEME.ivory)

    @property
    def _style(self) -> Style:
        size_class = size_class_of(self)
        is_large = roomy(size_class) and len(self.accessibleName()) <= _SHORT_HEADLINE
        size = 1.7 if is_large else 0.87 if size_class.narrow else 1.2
        return Style(size, bold=True, display=True)

    @property
    def _ends(self) -> int:
        return 2 * (em(self, _TAIL) + em(self, _PADDING))
