"""Paints one frame of what is in the tray: the ledge's places, the dice, the cup and the effects."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRect, QRectF
from PySide6.QtGui import QPainter, QPainterStateGuard, QRegion

from dixitdesk.ui.kit.paint_cache import paint_cached
from dixitdesk.ui.kit.painting import centred, inset, paint_rounded_rect
from dixitdesk.ui.kit.text import BODY, paint_text
from dixitdesk.ui.kit.theme import THEME, faded
from dixitdesk.ui.pieces.dice.cup import CUP_HEIGHT, cup_pose, paint_cup
from dixitdesk.ui.pieces.dice.effects import paint_sparks, paint_striking_cube
from dixitdesk.ui.pieces.dice.layout import TrayLayout
from dixitdesk.ui.pieces.dice.motion import Moving, Throwing
from dixitdesk.ui.pieces.dice.pose import DiePose, seen
from dixitdesk.ui.pieces.dice.solid import on_screen, paint_glow, paint_shadow, paint_solid
from dixitdesk.ui.pieces.die import paint_die

# In sides of a die: a square that holds one that lies flat, and one that also holds its shadow and glow.
_DIE_BOX, _SHADOW_BOX = 1.6, 2.5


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


def area_of(layout: TrayLayout, die: ShownDie) -> QRect:
    """The pixels that the die and its shadow may touch. The shadow of a die in the air falls further off."""
    lift = max(0, die.pose.z - 0.5) * layout.side
    return _box(layout, die, _SHADOW_BOX).adjusted(-4, -4, 4 + lift * 0.5, 4 + lift * 0.4).toAlignedRect()


def cube_area(layout: TrayLayout, struck: DiePose) -> QRect:
    """The pixels that a cube may touch on its way to a die and back."""
    return layout.transform.mapRect(
        QRectF(-1.4, -0.6, 2.7, 3.4).translated(on_screen(struck))
    ).toAlignedRect()


def cup_area(layout: TrayLayout) -> QRect:
    """The pixels that the cup may touch during a throw."""
    return layout.top.adjusted(
        layout.top.width() - layout.rim - layout.side * CUP_HEIGHT * 1.4, 0, 0, layout.front
    ).toAlignedRect()


def paint_ledge(painter: QPainter, layout: TrayLayout, count: int, words: str, exposed: QRegion) -> None:
    """Paints the words or, without any, a place for each die."""
    if words:
        paint_text(painter, inset(layout.ledge, layout.rim, 0), words, BODY, THEME.bright_gold)
        return
    for die in range(count):
        place = centred(
            QPointF(layout.lane_x(die), layout.ledge.center().y()), layout.side * 1.22, layout.side * 1.34
        )
        if exposed.intersects(inset(place, -layout.rim).toAlignedRect()):
            paint_cached(painter, place, "a die's place on the ledge", _paint_place)


def paint_contents(painter: QPainter, layout: TrayLayout, contents: Contents, exposed: QRegion) -> None:
    dice = [die for die in contents.dice if exposed.intersects(area_of(layout, die))]
    dice.sort(key=lambda die: seen(die.pose[:3])[2])
    for die in dice:
        if not (die.blank or THEME.is_plain):
            _paint_part(painter, layout, die, _SHADOW_BOX, _paint_ground)
    for die in dice:
        _paint_die(painter, layout, die)
    with QPainterStateGuard(painter):
        painter.setTransform(layout.transform, combine=True)
        for die in contents.dice:
            if die.index in contents.moving.struck and 0 < contents.moving.progress < 1:
                paint_striking_cube(painter, contents.moving.starts[die.index], contents.moving.progress)
            if contents.cheered < 1:
                paint_sparks(painter, die.index, die.pose, contents.cheered)
    if contents.throwing and contents.throwing.progress and contents.throwing.poured < 1:
        _paint_thrown_cup(painter, layout, contents.throwing)


def _paint_place(painter: QPainter, box: QRectF) -> None:
    side = box.width()
    paint_rounded_rect(
        painter, box, side / 6, faded(THEME.velvet_fold, 0.45), faded(THEME.gold, 0.5), side / 60
    )


def _box(layout: TrayLayout, die: ShownDie, sides: float) -> QRectF:
    return centred(layout.transform.map(on_screen(die.pose)), sides * layout.side)


def _paint_die(painter: QPainter, layout: TrayLayout, die: ShownDie) -> None:
    if die.blank or THEME.is_plain:
        face, degrees = None if die.blank else die.pose.top_face, -math.degrees(die.pose.yaw)
        centre = layout.transform.map(on_screen(die.pose))
        paint_die(painter, centre, layout.side * 1.05, face, degrees, highlighted=die.glows)
    else:
        _paint_part(painter, layout, die, _DIE_BOX, _paint_body)


def _paint_body(painter: QPainter, die: ShownDie) -> None:
    paint_solid(painter, die.pose)


def _paint_ground(painter: QPainter, die: ShownDie) -> None:
    if die.glows:
        paint_glow(painter, die.pose)
    paint_shadow(painter, die.pose)


def _paint_part(
    painter: QPainter,
    layout: TrayLayout,
    die: ShownDie,
    sides: float,
    part: Callable[[QPainter, ShownDie], None],
) -> None:
    """Paints the part in sides of a die, and from a cache while the die rests."""

    def paint(painter: QPainter, box: QRectF) -> None:
        with QPainterStateGuard(painter):
            painter.translate(box.center())
            painter.scale(layout.side, layout.side)
            painter.translate(-on_screen(die.pose))
            part(painter, die)

    if die.resting:
        shows = part.__name__, die.pose.rotation, die.glows and part is _paint_ground
        paint_cached(painter, _box(layout, die, sides), shows, paint)
    else:
        paint(painter, _box(layout, die, sides))


def _paint_thrown_cup(painter: QPainter, layout: TrayLayout, throwing: Throwing) -> None:
    pose, height = (
        cup_pose(throwing.shaken, throwing.poured),
        min(layout.side * CUP_HEIGHT, layout.inner.height()),
    )
    level = min(layout.felt.center().y() - layout.side * 0.3, layout.inner.bottom() - height / 2)
    centre = QPointF(layout.felt.right() - height * 0.5, level)
    with QPainterStateGuard(painter):
        painter.setOpacity(pose.opacity)
        paint_cup(painter, centre + pose.offset * height, height, pose.degrees)
