"""Paints the empty tray: a wooden frame with gold corners, the felt, and the velvet ledge."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import (
    QBrush,
    QColor,
    QLinearGradient,
    QPainter,
    QPainterPath,
    QPainterStateGuard,
    QPen,
    QTransform,
)

from dixitdesk.ui.kit.painting import centred, inset, paint_rounded_rect
from dixitdesk.ui.kit.theme import THEME, faded
from dixitdesk.ui.pieces.dice.layout import TrayLayout
from dixitdesk.ui.pieces.dice.pose import DEPTH_SCALE, HEIGHT_SCALE
from dixitdesk.ui.pieces.dice.sprites import sprite

_DARK_WOOD, _LIT_WOOD, _PEARL = "#38180c", "#e8b070", "#fbe8c0"


def paint_frame(painter: QPainter, layout: TrayLayout) -> None:
    if THEME.is_plain:
        for box, fill in ((layout.felt, THEME.felt), (layout.ledge, THEME.velvet)):
            if not box.isEmpty():
                paint_rounded_rect(painter, box, layout.rim, fill, THEME.wood, layout.rim * 0.3)
        return
    _paint_wood(painter, layout)
    _paint_felt(painter, layout)
    if not layout.ledge.isEmpty():
        _paint_texture(painter, _rounded(layout.ledge, layout.rim / 2), "velvet.jpg")
        paint_rounded_rect(
            painter, layout.ledge, layout.rim / 2, None, faded(_LIT_WOOD, 0.7), layout.rim / 16
        )
    _paint_corners(painter, layout.top, layout.rim)


def _rounded(box: QRectF, radius: float) -> QPainterPath:
    path = QPainterPath()
    path.addRoundedRect(box, radius, radius)
    return path


def _paint_texture(painter: QPainter, shape: QPainterPath, name: str) -> None:
    image, box = sprite(name), shape.boundingRect()
    brush = QBrush(image)
    stretch = box.width() / image.width(), box.height() / image.height()
    brush.setTransform(QTransform(stretch[0], 0, 0, stretch[1], box.left(), box.top()))
    painter.fillPath(shape, brush)


def _paint_wood(painter: QPainter, layout: TrayLayout) -> None:
    top, rim = layout.top, layout.rim
    if layout.front:
        front = QRectF(top.left(), top.bottom() - 3 * rim, top.width(), 3 * rim + layout.front)
        shading = QLinearGradient(front.topLeft(), front.topRight())
        shading.setColorAt(0, QColor("#6c381c"))
        shading.setColorAt(1, QColor(_DARK_WOOD))
        paint_rounded_rect(painter, front, rim * 1.25, shading)
    wood = _rounded(top, rim * 1.25)
    # A hole where the felt will be saves painting most of the tray twice.
    wood.addRect(inset(layout.felt, rim / 2))
    _paint_texture(painter, wood, "wood.jpg")
    paint_rounded_rect(painter, inset(top, rim / 20), rim * 1.2, None, faded(_LIT_WOOD, 0.6), rim / 12)
    inlay = _rounded(inset(top, rim / 2), rim * 0.8)
    painter.strokePath(inlay, QPen(faded(_DARK_WOOD, 0.75), rim * 0.3))
    pearls = QPen(QColor(_PEARL), rim * 0.16, c=Qt.PenCapStyle.RoundCap)
    pearls.setDashPattern([0.01, 2.6])
    painter.strokePath(inlay, pearls)


def _paint_felt(painter: QPainter, layout: TrayLayout) -> None:
    well, rim = layout.felt, layout.rim
    far_wall = min(layout.side * HEIGHT_SCALE * 0.7, well.height() / 8)
    wall = QLinearGradient(well.topLeft(), well.topLeft() + QPointF(0, far_wall))
    wall.setColorAt(0, QColor("#54280f"))
    wall.setColorAt(1, QColor("#200c08"))
    paint_rounded_rect(painter, QRectF(well.left(), well.top(), well.width(), far_wall + rim), rim / 2, wall)
    felt = well.adjusted(0, far_wall, 0, 0)
    _paint_texture(painter, _rounded(felt, rim / 2), "felt.jpg")
    across = min(felt.height() * 0.8 / DEPTH_SCALE, felt.width() * 0.6)
    painter.drawImage(centred(felt.center(), across, across * DEPTH_SCALE), sprite("rosette.png"))
    stitches = QPen(faded(THEME.gold, 0.45), rim / 18)
    stitches.setDashPattern([4, 5])
    painter.strokePath(_rounded(inset(felt, rim * 0.45), rim / 3), stitches)
    paint_rounded_rect(painter, well, rim / 2, None, faded(_LIT_WOOD, 0.7), rim / 16)


def _paint_corners(painter: QPainter, top: QRectF, rim: float) -> None:
    for x, across in ((top.left(), 1), (top.right(), -1)):
        for y, down in ((top.top(), 1), (top.bottom(), -1)):
            with QPainterStateGuard(painter):
                painter.translate(x, y)
                painter.scale(across, down)
                painter.drawImage(QRectF(0, 0, rim * 2.5, rim * 2.5), sprite("corner.png"))
