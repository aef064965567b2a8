"""Pasha's picture on Home and in set-up. It loads none of the tray's textures, as it is painted at launch."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from dixitdesk.ui.pasha.pieces import paint_point_card
from dixitdesk.ui.pieces.die import paint_die

# Each one's face, place and angle.
_DICE = (
    (6, -0.94, 0.5, -14),
    (6, -0.47, 0.59, 9),
    (6, 0, 0.62, -5),
    (2, 0.48, 0.59, 20),
    (5, 0.96, 0.49, -18),
)


def paint_cover(painter: QPainter, box: QRectF) -> None:
    unit = min(box.width() / 2.5, box.height() / 1.8)
    for value, x, angle in ((-1, -0.56, -13), (3, 0.56, 13), (7, 0, 0)):
        centre = box.center() + QPointF(x, abs(x) * 0.16 - 0.24) * unit
        paint_point_card(painter, centre, unit * 0.8, value, angle)
    for face, x, y, angle in _DICE:
        paint_die(painter, box.center() + QPointF(x, y) * unit, unit * 0.38, face, angle)
