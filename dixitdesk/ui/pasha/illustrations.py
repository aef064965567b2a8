"""The pictures in Pasha's rules."""

from math import radians
from pathlib import Path

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPainterPath, QPainterStateGuard

from dixitdesk.games.pasha.components import Tile
from dixitdesk.games.pasha.squares import DICE, Dice, Row, Square
from dixitdesk.language import Language
from dixitdesk.people import Mood, Rabbit
from dixitdesk.ui.kit.icons import Icon, paint_icon
from dixitdesk.ui.kit.painting import centred, paint_rounded_rect
from dixitdesk.ui.kit.text import Style, paint_text
from dixitdesk.ui.kit.theme import THEME
from dixitdesk.ui.pasha.palace.art import palace_picture
from dixitdesk.ui.pasha.palace.places import PalacePlaces
from dixitdesk.ui.pasha.palace.walls import paint_walls
from dixitdesk.ui.pasha.pieces import paint_cube, paint_point_card, paint_tile
from dixitdesk.ui.pieces.card import paint_number
from dixitdesk.ui.pieces.dice import solid
from dixitdesk.ui.pieces.dice.frame import paint_frame
from dixitdesk.ui.pieces.dice.layout import TrayLayout
from dixitdesk.ui.pieces.dice.pose import lying
from dixitdesk.ui.pieces.die import paint_die
from dixitdesk.ui.pieces.rabbit import paint_rabbit, paint_token
from dixitdesk.ui.pieces.spark import paint_spark

# Each rabbit's card, dice and prize, from the strongest.
_ROUND = (
    (Rabbit.TRIANGLE, -1, (2, 2, 2, 2, 5), 7),
    (Rabbit.CIRCLE, 7, (6, 6, 6, 2, 1), 3),
    (Rabbit.SQUARE, 3, (5, 5, 1, 1, 3), -1),
)


def laying(painter: QPainter, language: Language) -> None:
    for (rabbit, card, _, _), side in zip(_ROUND, (-1, 0, 1), strict=True):
        paint_point_card(painter, QPointF(side * 142, -80 + abs(side) * 10), 122, card, side * 6)
        paint_rabbit(painter, centred(QPointF(side * 142, 120), 130), rabbit)


def rolling(painter: QPainter, language: Language) -> None:
    _tray(painter, QRectF(-220, -205, 440, 410))
    for line, (dice, kept_count) in enumerate(
        (((6, 6, 3, 1, 4), 2), ((6, 6, 6, 2, 5), 3), ((6, 6, 6, 6, 1), 4))
    ):
        y = line * 104 - 98
        paint_number(painter, QPointF(-168, y), line + 1, 36)
        for index, face in enumerate(dice):
            angle = 0 if index < kept_count else 40 - index * 17 + line * 9
            _tray_die(painter, QPointF(index * 66 - 108, y), 46, face, angle, kept=index < kept_count)


def nudging(painter: QPainter, language: Language) -> None:
    _dice(painter, (4, 4, 4, 3, 6), QPointF(0, -130), 66, highlighted=3)
    paint_cube(painter, centred(QPointF(84, -5), 84))
    paint_text(painter, centred(QPointF(160, -5), 70), "+1", Style(2, bold=True), THEME.gold)
    paint_rabbit(painter, centred(QPointF(-90, -5), 120), Rabbit.DIAMOND)
    _dice(painter, (4, 4, 4, 4, 6), QPointF(0, 125), 66, highlighted=3)


def ranking(painter: QPainter, language: Language) -> None:
    # Painted large and scaled down, since the rows' names are sized for the real board.
    painter.scale(0.56, 0.56)
    paint_walls(painter, PalacePlaces(centred(QPointF(), 800, 740)), language, _palace())


def sharing(painter: QPainter, language: Language) -> None:
    for line, (rabbit, _, dice, prize) in enumerate(_ROUND):
        y = line * 142 - 142
        paint_rabbit(painter, centred(QPointF(-180, y), 100), rabbit)
        _dice(painter, dice, QPointF(-22, y), 36)
        paint_icon(painter, centred(QPointF(112, y), 30), Icon.RIGHT, THEME.gold)
        paint_point_card(painter, QPointF(175, y), 80, prize)


def tiles(painter: QPainter, language: Language) -> None:
    """A close view of the top of three columns."""
    places = PalacePlaces(centred(QPointF(), 1140, 912))
    view = places.turret(1).united(places.square(Square(Row.FOUR, 3)))
    painter.translate(-view.center())
    window = QPainterPath()
    window.addRoundedRect(view, 20, 20)
    with QPainterStateGuard(painter):
        painter.setClipPath(window)
        paint_walls(painter, places, language, _palace())
    paint_rounded_rect(painter, view, 20, None, THEME.gold, 3)
    for tile in (Tile("A", 1, cubes=2), Tile("C", 2, discards_negatives=True), Tile("C", 3, points=3)):
        paint_tile(painter, centred(places.turret(tile.column).center(), 112, 66), tile)
    for rabbit, row, mood in (
        (Rabbit.CIRCLE, Row.FIVE, Mood.CHEERING),
        (Rabbit.TRIANGLE, Row.FOUR, Mood.WAITING),
    ):
        paint_rabbit(painter, places.square(Square(row, 3)), rabbit, mood)
    paint_token(painter, centred(places.turret(3).center() + QPointF(44, 38), 40), Rabbit.CIRCLE)


def two_markers(painter: QPainter, language: Language) -> None:
    for dice, y in (((5, 5, 5, 5, 2), -95), ((3, 3, 1, 4, 6), 95)):
        paint_rabbit(painter, centred(QPointF(-160, y), 120), Rabbit.CIRCLE)
        _dice(painter, dice, QPointF(60, y), 50)
    paint_spark(painter, QPointF(-104, -150), 28)


def buying_a_roll(painter: QPainter, language: Language) -> None:
    paint_cube(painter, centred(QPointF(0, -140), 110))
    paint_icon(painter, centred(QPointF(0, -35), 56), Icon.BELOW, THEME.gold)
    _tray(painter, QRectF(-220, 20, 440, 185))
    for index, (face, angle) in enumerate(((6, 0), (6, 0), (6, 0), (2, 18), (6, -22))):
        _tray_die(painter, QPointF(index * 76 - 152, 114), 52, face, angle, kept=not angle)


def _palace() -> Path | None:
    return None if THEME.is_plain else palace_picture(day=False)


def _tray(painter: QPainter, box: QRectF) -> None:
    paint_frame(painter, TrayLayout(box, em=16, target=0, count=DICE, ledge=False))


def _tray_die(
    painter: QPainter, centre: QPointF, side: float, face: int, angle: float, *, kept: bool
) -> None:
    if THEME.is_plain:
        paint_die(painter, centre, side, face, angle, highlighted=kept)
        return
    pose = lying(0, 0, face, radians(angle))
    with QPainterStateGuard(painter):
        painter.translate(centre)
        painter.scale(side, side)
        painter.translate(-solid.on_screen(pose))
        if kept:
            solid.paint_glow(painter, pose)
        solid.paint_shadow(painter, pose)
        solid.paint_solid(painter, pose)


def _dice(
    painter: QPainter, faces: Dice, centre: QPointF, side: float, highlighted: int | None = None
) -> None:
    for index, face in enumerate(faces):
        paint_die(
            painter,
            centre + QPointF((index - 2) * side * 1.25, 0),
            side,
            face,
            highlighted=index == highlighted,
        )
