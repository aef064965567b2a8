"""The felt cloth on which the table's cards lie."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QLinearGradient, QPaintEvent
from PySide6.QtWidgets import QWidget

from dixitdesk.ui.kit.flow import DOWN
from dixitdesk.ui.kit.layout import Box, Grow
from dixitdesk.ui.kit.painting import inset, paint_rounded_rect, painting
from dixitdesk.ui.kit.theme import THEME, em, faded
from dixitdesk.ui.kit.themed_window import AlwaysDark

# In ems.
_RIM, _CORNER = 0.3, 1.2


class Cloth(Box, AlwaysDark):
    """A widget on green felt with a wooden rim."""

    def __init__(self, content: QWidget) -> None:
        super().__init__(DOWN, Grow(content), margin=(0.45, 0.2))

    def paintEvent(self, event: QPaintEvent) -> None:
        rim, corner = em(self, _RIM), em(self, _CORNER)
        box = inset(QRectF(self.rect()), rim / 2)
        # Qt fills a vertical gradient as fast as one colour, so this needs no cache.
        felt = QLinearGradient(QPointF(0, box.top()), QPointF(0, box.bottom()))
        with painting(self) as painter:
            for place, colour in ((0, THEME.felt_edge), (0.6, THEME.felt), (1, THEME.felt_edge)):
                felt.setColorAt(place, QColor(colour))
            paint_rounded_rect(painter, box, corner, felt, THEME.wood, rim)
            paint_rounded_rect(
                painter, inset(box, rim / 2), corner - rim / 2, None, faded(THEME.gold, 0.8), rim / 5
            )
