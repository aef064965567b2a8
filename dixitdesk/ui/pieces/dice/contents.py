"""Paints one frame of what is in the tray: the ledge's places, the dice, the cup and the effects."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from dixitdesk.ui.kit.paint_cache import paint_cached
from dixitdesk.ui.kit.painting import centred, inset, paint_rounded_rect, saved_state
from dixitdesk.ui.kit.text import BODY, paint_text
from dixitdesk.ui.kit.theme import THEME, faded
from dixitdesk.ui.pieces.dice.cup import CUP_HEIGHT, cup_pose, paint_cup
from dixitdesk.ui.pieces.dice.effects import paint_sparks, paint_striking_cube
from dixitdesk.ui.pieces.dice.frame import is_plain
from dixitdesk.ui.pieces.dice.layout import TrayLayout
from dixitdesk.ui.pieces.dice.motion import Moving, Throwing
from dixitdesk.ui.pieces.dice.pose import DiePose, seen
from dixitdesk.ui.pieces.dice.solid import on_screen, paint_cube, paint_glow, paint_shadow
from dixitdesk.ui.pieces.die import paint_die

# In sides of a die: a square that holds one that lies flat, and one that also holds its shadow and glow.
_DIE_BOX, _SHADOW_BOX = 1.6, 3.2


@dataclass(frozen=True)
class ShownDie:
    """A die as it is drawn. A blank one is the place of a real die that is still to be typed."""

    index: int
    pose: DiePose
    blank: bool = False
    glows: bool = False
    resting: bool = False


@dataclass(frozen=True)
class Contents:
    """All that is in the tray at one moment."""

    dice: Sequence[ShownDie]
    throwing: Throwing | None
    moving: Moving
    # The progress of the celebration, which is 1 while there is none.
    cheered: float


def paint_ledge(painter: QPainter, layout: TrayLayout, count: int, words: str) -> None:
    """Paints the words or, without any, a place for each die."""
    if words:
        paint_text(painter, inset(layout.ledge, layout.rim, 0), words, BODY, THEME.bright_gold)
        return
    for die in range(count):
        place = centred(
            QPointF(layout.lane_x(die), layout.ledge.center().y()), layout.side * 1.22, layout.side * 1.34
        )
        paint_cached(painter, place, "a die's place on the ledge", _paint_place)


def paint_contents(painter: QPainter, layout: TrayLayout, contents: Contents, exposed: QRectF) -> None:
    dice = [die for die in contents.dice if _box(layout, die, _SHADOW_BOX).intersects(exposed)]
    dice.sort(key=lambda die: seen(die.pose[:3])[2])
    with saved_state(painter):
        painter.setTransform(layout.transform, combine=True)
        for die in dice:
            if not (die.blank or is_plain()):
                if die.glows:
                    paint_glow(painter, die.pose)
                paint_shadow(painter, die.pose)
    for die in dice:
        _paint_die(painter, layout, die)
    with saved_state(painter):
        painter.setTransform(layout.transform, combine=True)
        for die in contents.dice:
            if die.index in contents.moving.struck and contents.moving.progress < 1:
                paint_striking_cube(painter, contents.moving.starts[die.index], contents.moving.progress)
            if contents.cheered < 1:
                paint_sparks(painter, die.index, die.pose, contents.cheered)
    if contents.throwing and contents.throwing.poured < 1:
        _paint_thrown_cup(painter, layout, contents.throwing)


def _paint_place(painter: QPainter, box: QRectF) -> None:
    side = box.width()
    paint_rounded_rect(
        painter, box, side / 6, faded(THEME.velvet_fold, 0.45), faded(THEME.gold, 0.5), side / 60
    )


def _box(layout: TrayLayout, die: ShownDie, sides: float) -> QRectF:
    return centred(layout.transform.map(on_screen(die.pose)), sides * layout.side)


def _paint_die(painter: QPainter, layout: TrayLayout, die: ShownDie) -> None:
    def paint_solid(painter: QPainter, box: QRectF) -> None:
        with saved_state(painter):
            painter.translate(box.center())
            painter.scale(layout.side, layout.side)
            painter.translate(-on_screen(die.pose))
            paint_cube(painter, die.pose)

    box = _box(layout, die, _DIE_BOX)
    if die.blank or is_plain():
        face, degrees = None if die.blank else die.pose.top_face, -math.degrees(die.pose.yaw)
        paint_die(painter, box.center(), layout.side * 1.05, face, degrees, highlighted=die.glows)
    elif die.resting:
        paint_cached(painter, box, ("solid die", die.pose.rotation), paint_solid)
    else:
        paint_solid(painter, box)


def _paint_thrown_cup(painter: QPainter, layout: TrayLayout, throwing: Throwing) -> None:
    pose, height = (
        cup_pose(throwing.shaken, throwing.poured),
        min(layout.side * CUP_HEIGHT, layout.inner.height()),
    )
    level = min(layout.felt.center().y() - layout.side * 0.3, layout.inner.bottom() - height / 2)
    centre = QPointF(layout.felt.right() - height * 0.5, level)
    with saved_state(painter):
        painter.setOpacity(pose.opacity)
        paint_cup(painter, centre + pose.offset * height, height, pose.degrees)
