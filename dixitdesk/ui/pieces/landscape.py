"""The scenery: a night sky, hills, and a velvet curtain."""

import math

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPainterPath, QPolygonF

from dixitdesk.ui.kit.painting import centred, painted_widget, set_brush_and_pen
from dixitdesk.ui.kit.svg import paint_svg
from dixitdesk.ui.kit.theme import THEME, em


def paint_spark(painter: QPainter, centre: QPointF, side: float, colour: str | None = None) -> None:
    star = f'<path d="M0-10Q1-1 10 0Q1 1 0 10Q-1 1-10 0Q-1-1 0-10Z" fill="{colour or THEME.gold}"/>'
    paint_svg(painter, centred(centre, side), "-10 -10 20 20", star)


def hill_top(box: QRectF, x: float, *, near: bool) -> float:
    across = x / box.width()
    if near:
        return box.top() + box.height() * (0.42 + 0.07 * math.sin(across * 5.2 + 2.4))
    return box.top() + box.height() * (0.14 + 0.13 * math.sin(across * 7.5 + 3.1))


def paint_hills(painter: QPainter, box: QRectF) -> None:
    """Where they do not reach the window's edges, they end as an island."""
    widget, land = painted_widget(), QPainterPath()
    corner = 0 if widget.width() == widget.window().width() else em(widget, 1.6)
    land.addRoundedRect(box, corner, corner)
    for near, colour in ((False, THEME.far_hill), (True, THEME.near_hill)):
        ridge = [QPointF(x, hill_top(box, x, near=near)) for x in (box.width() * i / 96 for i in range(97))]
        hill = QPainterPath()
        hill.addPolygon(QPolygonF([*ridge, box.bottomRight(), box.bottomLeft()]))
        set_brush_and_pen(painter, colour)
        painter.drawPath(hill.intersected(land) if corner else hill)
