"""The pictures in Pasha's rules."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from dixitdesk.games.pasha.components import Tile
from dixitdesk.games.pasha.squares import Dice, Row
from dixitdesk.language import Language
from dixitdesk.people import Rabbit
from dixitdesk.ui.kit.icons import Icon, paint_icon
from dixitdesk.ui.kit.painting import centred, paint_rounded_rect
from dixitdesk.ui.kit.text import BODY, RIGHT, Style, paint_text
from dixitdesk.ui.kit.theme import THEME, faded
from dixitdesk.ui.pasha.pieces import paint_cube, paint_point_card, paint_tile
from dixitdesk.ui.pasha.wording import row_name
from dixitdesk.ui.pieces.card import paint_number
from dixitdesk.ui.pieces.die import paint_die
from dixitdesk.ui.pieces.landscape import paint_spark
from dixitdesk.ui.pieces.rabbit import paint_rabbit, paint_token
from dixitdesk.ui.pieces.tray import paint_tray

_EXAMPLES = {
    Row.FIVE: (4, 4, 4, 4, 4),
    Row.FOUR: (2, 2, 2, 2),
    Row.FULL_HOUSE: (5, 5, 5, 1, 1),
    Row.THREE: (6, 6, 6),
    Row.TWO_PAIRS: (4, 4, 3, 3),
    Row.PAIR: (5, 5),
}
# Each rabbit's card, dice and prize, from the strongest.
_ROUND = (
    (Rabbit.TRIANGLE, -1, (2, 2, 2, 2, 5), 7),
    (Rabbit.CIRCLE, 7, (6, 6, 6, 2, 1), 3),
    (Rabbit.SQUARE, 3, (5, 5, 1, 1, 3), -1),
)


def cover(painter: QPainter, box: QRectF) -> None:
    unit = min(box.width() / 2.5, box.height() / 1.8)
    for value, x, angle in ((-1, -0.5, -13), (3, 0.5, 13), (7, 0, 0)):
        paint_point_card(
            painter, box.center() + QPointF(x, abs(x) * 0.16 - 0.28) * unit, unit * 0.74, value, angle
        )
    paint_tray(painter, centred(box.center() + QPointF(0, 0.47) * unit, unit * 2.3, unit * 0.8), unit * 0.05)
    for face, x, y, angle in (
        (6, -0.8, 0.46, -12),
        (6, -0.4, 0.5, 9),
        (6, 0, 0.44, -5),
        (2, 0.41, 0.5, 20),
        (5, 0.82, 0.45, -18),
    ):
        paint_die(painter, box.center() + QPointF(x, y) * unit, unit * 0.32, face, angle)


def laying(painter: QPainter, language: Language) -> None:
    for (rabbit, card, _, _), side in zip(_ROUND, (-1, 0, 1), strict=True):
        paint_point_card(painter, QPointF(side * 142, -80 + abs(side) * 10), 122, card, side * 6)
        paint_rabbit(painter, centred(QPointF(side * 142, 120), 130), rabbit)


def rolling(painter: QPainter, language: Language) -> None:
    paint_tray(painter, QRectF(-215, -180, 430, 360), 12)
    for line, (dice, kept_count) in enumerate(
        (((6, 6, 3, 1, 4), 2), ((6, 6, 6, 2, 5), 3), ((6, 6, 6, 6, 1), 4))
    ):
        y = line * 108 - 108
        paint_number(painter, QPointF(-172, y), line + 1, 36)
        for index, face in enumerate(dice):
            held = index < kept_count
            paint_die(
                painter,
                QPointF(index * 67 - 108, y),
                52,
                face,
                0 if held else 14 - index * 7 + line * 9,
                highlighted=held,
            )


def nudging(painter: QPainter, language: Language) -> None:
    _dice(painter, (4, 4, 4, 3, 6), QPointF(0, -130), 66, highlighted=3)
    paint_cube(painter, centred(QPointF(84, -5), 84))
    paint_text(painter, centred(QPointF(160, -5), 70), "+1", Style(2, bold=True), THEME.gold)
    paint_rabbit(painter, centred(QPointF(-90, -5), 120), Rabbit.DIAMOND)
    _dice(painter, (4, 4, 4, 4, 6), QPointF(0, 125), 66, highlighted=3)


def ranking(painter: QPainter, language: Language) -> None:
    paint_rounded_rect(painter, QRectF(-218, -205, 436, 410), 20, THEME.board, THEME.gold)
    for line, (row, dice) in enumerate(_EXAMPLES.items()):
        y = line * 64 - 160
        paint_text(painter, QRectF(-208, y - 28, 165, 56), row_name(language, row), BODY, THEME.text, RIGHT)
        for index, face in enumerate(dice):
            paint_die(painter, QPointF(index * 46 - 5, y), 39, face)


def sharing(painter: QPainter, language: Language) -> None:
    for line, (rabbit, _, dice, prize) in enumerate(_ROUND):
        y = line * 142 - 142
        paint_rabbit(painter, centred(QPointF(-180, y), 100), rabbit)
        _dice(painter, dice, QPointF(-22, y), 36)
        paint_icon(painter, centred(QPointF(112, y), 30), Icon.RIGHT, THEME.gold)
        paint_point_card(painter, QPointF(175, y), 80, prize)


def tiles(painter: QPainter, language: Language) -> None:
    examples = (Tile("A", 1, cubes=2), Tile("C", 2, discards_negatives=True), Tile("C", 3, points=3))
    paint_rounded_rect(painter, QRectF(-215, -185, 430, 370), 20, THEME.board, THEME.gold)
    for tile, x in zip(examples, (-135, 0, 135), strict=True):
        paint_tile(painter, centred(QPointF(x, -128), 112, 66), tile)
        paint_die(painter, QPointF(x, -50), 54, tile.column)
        for y in (35, 122):
            paint_rounded_rect(
                painter, centred(QPointF(x, y), 124, 78), 10, THEME.square, faded(THEME.gold, 0.5)
            )
    paint_token(painter, centred(QPointF(135, 35), 62), Rabbit.CIRCLE)
    paint_token(painter, centred(QPointF(135, 122), 62), Rabbit.TRIANGLE)
    paint_spark(painter, QPointF(176, 12), 28)


def two_markers(painter: QPainter, language: Language) -> None:
    for dice, y in (((5, 5, 5, 5, 2), -95), ((3, 3, 1, 4, 6), 95)):
        paint_rabbit(painter, centred(QPointF(-160, y), 120), Rabbit.CIRCLE)
        _dice(painter, dice, QPointF(60, y), 50)
    paint_spark(painter, QPointF(-104, -150), 28)


def buying_a_roll(painter: QPainter, language: Language) -> None:
    paint_cube(painter, centred(QPointF(0, -140), 110))
    paint_icon(painter, centred(QPointF(0, -35), 56), Icon.BELOW, THEME.gold)
    paint_tray(painter, QRectF(-215, 20, 430, 170), 12)
    for index, (face, angle) in enumerate(((6, 0), (6, 0), (6, 0), (2, 18), (6, -22))):
        paint_die(painter, QPointF(index * 76 - 152, 105), 56, face, angle, highlighted=not angle)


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
