"""The ribbon above the dice that says what to aim for."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPaintEvent, QPolygonF

from dixitdesk.ui.kit.layout import roomy
from dixitdesk.ui.kit.painting import inset, paint_rounded_rect, painting, set_brush_and_pen
from dixitdesk.ui.kit.text import SMALL, Style, Text, measure, paint_text
from dixitdesk.ui.kit.theme import THEME, em
from dixitdesk.ui.kit.themed_window import size_class_of, unscaled_em

_STYLE, _SHRUNK = Style(1.15, bold=True), Style(SMALL.size, bold=True)
# In ems.
_TAIL, _PADDING, _HEIGHT = 0.9, 0.4, 2.6


class GoalRibbon(Text):
    """A sentence on a ribbon. It keeps its height from one sentence to the next, so the dice lie still."""

    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("goal")

    def heightForWidth(self, width: int) -> int:
        words = measure(self, self.text(), _SHRUNK, width - 2 * (self._tail + unscaled_em(self, _PADDING)))
        is_low = size_class_of(self).short and not size_class_of(self).narrow
        return max(words.height() + unscaled_em(self, 0.4), 0 if is_low else em(self, _HEIGHT))

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self.text().strip():
            return
        band = inset(QRectF(self.rect()), self._tail, unscaled_em(self, 0.1))
        with painting(self) as painter:
            if self._tail:
                self._paint_tails(painter, band)
            paint_rounded_rect(painter, band, em(self, 0.25), THEME.ivory, THEME.wood, 1)
            paint_text(
                painter,
                inset(band, unscaled_em(self, _PADDING), unscaled_em(self, 0.08)),
                self.text(),
                _STYLE,
                THEME.ink,
            )

    @property
    def _tail(self) -> int:
        """A cramped window has no space for ornaments."""
        return em(self, _TAIL) if roomy(size_class_of(self)) else 0

    def _paint_tails(self, painter: QPainter, band: QRectF) -> None:
        set_brush_and_pen(painter, THEME.gold, THEME.wood, 1)
        middle, half = band.center().y(), band.height() * 0.33
        for edge, reach in ((band.left(), 1 - self._tail), (band.right(), self._tail - 1)):
            outline = (0, -1), (1, -1), (0.5, 0), (1, 1), (0, 1)
            painter.drawPolygon(QPolygonF([QPointF(edge + x * reach, middle + y * half) for x, y in outline]))
