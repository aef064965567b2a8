"""Paints the dice cup, and says how it moves during a throw."""

import math
from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPainterStateGuard

from dixitdesk.ui.kit.painting import centred, set_brush_and_pen
from dixitdesk.ui.kit.theme import THEME
from dixitdesk.ui.pieces.dice.sprites import sprite

# In sides of a die.
CUP_WIDTH, CUP_HEIGHT = 2.3, 2.7


@dataclass(frozen=True)
class CupPose:
    """How far the cup is from where it pours, in its own heights, and how it is tipped and faded."""

    offset: QPointF
    degrees: float
    opacity: float


def cup_pose(shaken: float, poured: float) -> CupPose:
    """The cup is rattled and then tipped as `shaken` goes to 1, and taken away as `poured` does."""
    tipped, leaving = max(0, shaken - 0.7) / 0.3, max(0, poured - 0.65) / 0.35
    rattle = math.sin(shaken * 6 * math.pi) * (1 - tipped)
    offset = QPointF(0.03 * rattle - 0.12 * (1 - tipped), 0.04 * abs(rattle) - 0.15 * leaving)
    degrees = 11 * rattle - 88 * tipped**2 - 14 * poured
    return CupPose(offset, degrees, min(1, shaken * 8, 1 - leaving))


def paint_cup(painter: QPainter, centre: QPointF, height: float, degrees: float = 0) -> None:
    with QPainterStateGuard(painter):
        painter.translate(centre)
        painter.scale(height / CUP_HEIGHT, height / CUP_HEIGHT)
        if not THEME.is_plain:
            painter.drawImage(
                centred(QPointF(0.3, 0.6), CUP_WIDTH * 1.15, CUP_HEIGHT * 0.8), sprite("shadow.png")
            )
        painter.rotate(degrees)
        if THEME.is_plain:
            _paint_outline(painter)
        else:
            painter.drawImage(centred(QPointF(), CUP_WIDTH, CUP_HEIGHT), sprite("cup.png"))


def _paint_outline(painter: QPainter) -> None:
    set_brush_and_pen(painter, THEME.loss, THEME.gold, 0.07)
    painter.drawPolygon(
        [QPointF(-1.05, -0.85), QPointF(1.05, -0.85), QPointF(0.75, 1.2), QPointF(-0.75, 1.2)]
    )
    set_brush_and_pen(painter, THEME.ink, THEME.gold, 0.07)
    painter.drawEllipse(QRectF(-1.05, -1.25, 2.1, 0.8))
