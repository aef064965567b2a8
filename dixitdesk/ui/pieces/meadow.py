"""Rabbits in the grass, for a screen with no game on it."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from dixitdesk.people import Mood, Rabbit
from dixitdesk.ui.kit.painted_widgets import PaintedWidget
from dixitdesk.ui.kit.painting import centred, set_brush_and_pen
from dixitdesk.ui.kit.theme import THEME, em, faded
from dixitdesk.ui.pieces.rabbit import RABBIT_ASPECT, paint_rabbit

# In ems.
_NARROWEST, _WIDEST = 3, 5.6


class Meadow(PaintedWidget):
    """A decorative row of rabbits, who stand on its bottom edge. As many show as fit."""

    def __init__(self, *rabbits: tuple[Rabbit, Mood], facing_left: bool = False) -> None:
        super().__init__()
        self._rabbits, self._facing_left = rabbits, facing_left

    def set_rabbits(self, *rabbits: tuple[Rabbit, Mood]) -> None:
        self._rabbits = rabbits
        self.update()

    def paint(self, painter: QPainter, box: QRectF) -> None:
        shown = self._rabbits[: self.width() // em(self, _NARROWEST)]
        width = min(em(self, _WIDEST), box.width() / max(1, len(shown)), box.height() / RABBIT_ASPECT / 1.1)
        if width < em(self, _NARROWEST):
            return
        for place, (rabbit, mood) in enumerate(shown):
            feet = QPointF(
                box.center().x() + (place - (len(shown) - 1) / 2) * width, box.bottom() - width * 0.1
            )
            set_brush_and_pen(painter, faded(THEME.shadow, 0.3))
            painter.drawEllipse(feet - QPointF(0, width * 0.03), width * 0.34, width * 0.08)
            height = width * RABBIT_ASPECT
            body = centred(feet - QPointF(0, height / 2), width, height)
            paint_rabbit(painter, body, rabbit, mood, facing_left=self._facing_left)
