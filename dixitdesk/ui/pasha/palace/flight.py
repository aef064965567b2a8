"""A prize that flies across a scene to its winner."""

import math
from collections.abc import Callable

from PySide6.QtCore import QPoint, QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPixmap
from PySide6.QtWidgets import QWidget

from dixitdesk.ui.kit.motion import eased_in_out
from dixitdesk.ui.kit.paint_cache import Drawing
from dixitdesk.ui.kit.painted_widgets import PaintedWidget
from dixitdesk.ui.kit.painting import blank_pixmap, centred, painting

# Of the distance flown.
_ARC = 0.12


class FlyingPrize(PaintedWidget):
    """A picture above a scene. It flies from the place on the board that `start` gives to `destination`."""

    def __init__(
        self,
        board: QWidget,
        scene: QWidget,
        paint: Drawing,
        start: Callable[[], QRectF],
        destination: QWidget,
    ) -> None:
        super().__init__()
        self._scene, self._paint, self._start, self._destination = scene, paint, start, destination
        self._board = board
        self._pixmap: QPixmap | None = None
        self.setParent(scene)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.hide()

    def fly(self, progress: float) -> None:
        start, share = self._start(), eased_in_out(progress)
        end = QRectF(self._destination.rect()).translated(self._destination.mapTo(self._scene, QPoint()))
        way = end.center() - start.center()
        lift = QPointF(0, math.sin(share * math.pi) * math.hypot(way.x(), way.y()) * _ARC)
        size = start.size() + (end.size() - start.size()) * share
        self.setGeometry(centred(start.center() + way * share - lift, size.width(), size.height()).toRect())
        # A cramped window may show neither.
        self.setVisible(progress < 1 and self._board.isVisible() and self._destination.isVisible())

    def paint(self, painter: QPainter, box: QRectF) -> None:
        # Painted once and then scaled, since its size changes with every frame.
        if self._pixmap is None:
            self._pixmap = blank_pixmap(self, self.size())
            with painting(self, self._pixmap) as on:
                self._paint(on, box)
        painter.drawPixmap(self.rect(), self._pixmap)
