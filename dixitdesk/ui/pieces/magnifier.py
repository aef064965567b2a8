"""A zoomable view of one picture."""

import math
from pathlib import Path

from PySide6.QtCore import QPointF, QRectF, QSize, QSizeF, Qt
from PySide6.QtGui import QImage, QMouseEvent, QPainter, QPainterStateGuard, QWheelEvent
from PySide6.QtWidgets import QSizePolicy

from dixitdesk.ui.kit.button import Button
from dixitdesk.ui.kit.painting import centred
from dixitdesk.ui.kit.theme import em
from dixitdesk.ui.pieces.card import paint_picture
from dixitdesk.ui.pieces.pictures import picture

ZOOMS = (1, 1.5, 2, 3, 4)


class Magnifier(Button):
    """A button that shows a picture as large as it fits, or zoomed in.

    When zoomed, a click moves toward that spot, and Enter goes through the parts in reading order.
    """

    def __init__(self, image: Path, name: str) -> None:
        super().__init__(name, self._next_part)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.repeats = True
        self._image = image
        self.zoom = 1.0
        # How far along the hidden part of the picture the view is, from 0 to 1.
        self.place = QPointF(0.5, 0.5)
        self.magnify(1)

    def magnify(self, zoom: float) -> None:
        self.zoom = zoom
        self.setEnabled(zoom > 1)
        self.update()

    def pan(self, across: float, down: float) -> None:
        """By that part of what is in view."""
        hidden = self._hidden()
        x = self.place.x() + (across * self.width() / hidden.width() if hidden.width() else 0)
        y = self.place.y() + (down * self.height() / hidden.height() if hidden.height() else 0)
        self.place = QPointF(min(max(x, 0), 1), min(max(y, 0), 1))
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(em(self, 7), em(self, 9))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self.pan(event.position().x() / self.width() - 0.5, event.position().y() / self.height() - 0.5)

    def wheelEvent(self, event: QWheelEvent) -> None:
        self.pan(-event.angleDelta().x() / 600, -event.angleDelta().y() / 600)

    def corner(self, box: QRectF) -> float:
        return em(self, 0.3)

    def paint(self, painter: QPainter, box: QRectF) -> None:
        size, hidden, pixels = self._size(), self._hidden(), self._pixels()
        shift = QPointF(hidden.width() * (0.5 - self.place.x()), hidden.height() * (0.5 - self.place.y()))
        whole = centred(box.center() + shift, size.width(), size.height())
        if self.zoom == 1 or pixels.isNull():
            paint_picture(painter, whole, pixels, min(size.width(), size.height()) * 0.05)
            return
        with QPainterStateGuard(painter):
            painter.setClipRect(box)
            painter.drawImage(whole, pixels)

    def _pixels(self) -> QImage:
        return picture(self._image, max(self.width(), self.height()) * self.zoom * self.devicePixelRatioF())

    def _size(self) -> QSizeF:
        shape = QSizeF(2, 3) if self._pixels().isNull() else QSizeF(self._pixels().size())
        return shape.scaled(QSizeF(self.size()), Qt.AspectRatioMode.KeepAspectRatio) * self.zoom

    def _hidden(self) -> QSizeF:
        return (self._size() - QSizeF(self.size())).expandedTo(QSizeF(0, 0))

    def _next_part(self) -> None:
        hidden = self._hidden()
        across, down = math.ceil(hidden.width() / self.width()), math.ceil(hidden.height() / self.height())
        parts = [(y / (down or 1), x / (across or 1)) for y in range(down + 1) for x in range(across + 1)]
        here = self.place.y(), self.place.x()
        y, x = parts[(parts.index(here) + 1) % len(parts)] if here in parts else parts[0]
        self.place = QPointF(x, y)
        self.update()
