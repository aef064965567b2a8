"""Paints what happens around the dice: the cube that turns one, and the sparks for five of a kind."""

import math

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainter, QPainterStateGuard, QPolygonF

from dixitdesk.ui.kit.painting import set_brush_and_pen
from dixitdesk.ui.kit.theme import THEME
from dixitdesk.ui.pieces.dice.pose import DiePose, about, between
from dixitdesk.ui.pieces.dice.solid import Material, on_screen, paint_solid

# The share of a turn that passes before the cube hits the die.
CUBE_ARRIVES = 0.35
_SPARKS_PER_DIE = 14
_GOLDEN_ANGLE = math.pi * (3 - math.sqrt(5))
_SPARK = QPolygonF(
    [QPointF(math.cos(n * math.pi / 4), math.sin(n * math.pi / 4)) * (0.3 if n % 2 else 1) for n in range(8)]
)


def paint_striking_cube(painter: QPainter, die: DiePose, progress: float) -> None:
    """A cube is tossed in from the player's side, hits the die, and shrinks away as it rebounds."""
    hit = die._replace(y=die.y - 0.65)
    if progress < CUBE_ARRIVES:
        pose, size = (
            between(hit._replace(x=die.x - 0.8, y=die.y - 2.4), hit, progress / CUBE_ARRIVES, 1),
            0.55,
        )
    else:
        gone = (progress - CUBE_ARRIVES) / (1 - CUBE_ARRIVES)
        pose, size = between(hit, hit._replace(x=die.x + 0.7, y=die.y - 1.2), gone, 1), 0.55 * (1 - gone**3)
    paint_solid(painter, pose._replace(rotation=about((0.6, 0.64, 0.48), progress * 9)), Material.AMBER, size)


def cheering_hop(die: int, progress: float) -> float:
    """How high a die is while two waves run along the dice."""
    waves = progress * 3 - die * 0.16
    return abs(math.sin(waves * math.pi)) * 1.1 if 0 < waves < 2 else 0


def paint_sparks(painter: QPainter, die: int, pose: DiePose, progress: float) -> None:
    colours = (THEME.bright_gold, THEME.gold, THEME.ivory)
    for number in range(die * _SPARKS_PER_DIE, (die + 1) * _SPARKS_PER_DIE):
        age = progress * 1.5 - number % 5 * 0.12
        if not 0 < age < 1:
            continue
        angle, distance = number * _GOLDEN_ANGLE, 0.5 + (0.7 + number % 4 * 0.3) * (1 - (1 - age) ** 2)
        size = (0.14 + number % 3 * 0.06) * math.sin(age * math.pi)
        with QPainterStateGuard(painter):
            painter.translate(on_screen(pose) + QPointF(math.cos(angle), math.sin(angle)) * distance)
            painter.rotate(age * 90)
            painter.scale(size, size)
            set_brush_and_pen(painter, colours[number % 3])
            painter.drawPolygon(_SPARK)
