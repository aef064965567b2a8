"""The scenery: a night sky, hills, and a velvet curtain."""

import math
from random import Random

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPainterPath, QPolygonF, QRadialGradient

from dixitdesk.ui.kit.painting import centred, painted_widget, set_brush_and_pen
from dixitdesk.ui.kit.svg import paint_svg
from dixitdesk.ui.kit.theme import THEME, em, faded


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


def paint_curtain(painter: QPainter, box: QRectF, valance: float) -> None:
    folds = QLinearGradient(box.topLeft(), box.topRight())
    pleats, place, lit = Random(5), 0.0, False
    while place < 1:
        folds.setColorAt(place, QColor(THEME.velvet if lit else THEME.velvet_fold))
        place, lit = place + pleats.uniform(0.014, 0.036), not lit
    painter.fillRect(box, folds)
    # A spotlight evens out the folds behind the words.
    spot = QRadialGradient(QPointF(box.center().x(), box.height() * 0.52), box.width() * 0.6)
    for stop, colour in (
        (0, faded(THEME.velvet, 0.95)),
        (0.4, faded(THEME.velvet, 0.45)),
        (1, faded(THEME.shadow, 0.6)),
    ):
        spot.setColorAt(stop, colour)
    painter.fillRect(box, spot)
    if valance:
        _paint_valance(painter, box, valance)


def _paint_valance(painter: QPainter, box: QRectF, drop: float) -> None:
    swags, sag = 7, box.height() * 0.08
    width = box.width() / swags
    edge = QPainterPath(QPointF(-10, -10))
    edge.lineTo(0, drop)
    for swag in range(swags):
        edge.quadTo((swag + 0.5) * width, drop + sag, (swag + 1) * width, drop)
    edge.lineTo(box.width() + 10, -10)
    set_brush_and_pen(painter, faded(THEME.shadow, 0.35))
    painter.drawPath(edge.translated(0, sag * 0.2))
    set_brush_and_pen(painter, THEME.velvet_fold, THEME.gold, box.height() * 0.005)
    painter.drawPath(edge)
    for swag in range(1, swags):
        paint_spark(painter, QPointF(swag * width, drop + sag * 0.37), sag * 0.6)
