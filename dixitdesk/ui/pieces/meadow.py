"""Rabbits on the hills, for a screen with no game on it."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from dixitdesk.people import Rabbit
from dixitdesk.ui.kit.painted_widgets import PaintedWidget
from dixitdesk.ui.kit.painting import centred, saved_state
from dixitdesk.ui.pieces.landscape import hill_top, paint_hills
from dixitdesk.ui.pieces.rabbit import paint_rabbit


class Meadow(PaintedWidget):
    """A decorative strip of hills and rabbits."""

    def paint(self, painter: QPainter, box: QRectF) -> None:
        hills = box.adjusted(0, box.height() * 0.15, 0, 0)
        paint_hills(painter, hills)
        side = box.height() * 0.66
        for rabbit, across in zip(Rabbit, (0.1, 0.17, 0.52, 0.78, 0.88), strict=False):
            x = box.width() * across
            with saved_state(painter):
                painter.translate(x, hill_top(hills, x, near=True) + box.height() * 0.22 - side / 2)
                painter.scale(-1 if across > 0.8 or 0.15 < across < 0.2 else 1, 1)
                paint_rabbit(painter, centred(QPointF(), side), rabbit)
