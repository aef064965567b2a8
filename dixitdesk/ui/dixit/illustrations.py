"""The pictures in Dixit's rules: one turn, followed from its clue to its points."""

import math

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPolygonF

from dixitdesk.decks.deck import built_in_deck
from dixitdesk.language import Language
from dixitdesk.people import Rabbit
from dixitdesk.ui.kit.icons import Icon, paint_icon
from dixitdesk.ui.kit.painting import centred, inset, paint_rounded_rect, set_brush_and_pen
from dixitdesk.ui.kit.text import STRONG, Style, paint_text
from dixitdesk.ui.kit.theme import THEME
from dixitdesk.ui.pieces.card import ASPECT, paint_card, paint_number
from dixitdesk.ui.pieces.rabbit import paint_rabbit, paint_token
from dixitdesk.ui.pieces.spark import paint_spark

_TELLER, _TOLD = Rabbit.CIRCLE, "whale-town"
# Each card, its owner, who votes for it, and its owner's points.
_TABLE = (
    ("train-sky", Rabbit.TRIANGLE, (Rabbit.SQUARE, Rabbit.DIAMOND), "+3 +2"),
    (_TOLD, _TELLER, (Rabbit.TRIANGLE,), "+3"),
    ("paper-armada", Rabbit.SQUARE, (), "0"),
    ("door-field", Rabbit.DIAMOND, (), "0"),
)
_COLUMNS = (-165, -55, 55, 165)


def telling(painter: QPainter, language: Language) -> None:
    _card(painter, _TOLD, 95, 50, 200, 6)
    paint_rabbit(painter, centred(QPointF(-120, 90), 200), _TELLER)
    _bubble(painter, _clue(language))


def giving(painter: QPainter, language: Language) -> None:
    paint_text(painter, QRectF(-220, -210, 440, 60), _clue(language), Style(1.5, display=True))
    given = [(card, owner) for card, owner, _, _ in _TABLE if owner is not _TELLER]
    for (card, owner), side in zip(given, (-1, 0, 1), strict=True):
        _card(painter, card, side * 142, -28 + abs(side) * 10, 130, side * 5)
        paint_rabbit(painter, centred(QPointF(side * 142, 150), 120), owner)


def voting(painter: QPainter, language: Language) -> None:
    paint_text(painter, QRectF(-220, -190, 440, 60), _clue(language), Style(1.5, display=True))
    _table(painter, -10)


def scoring(painter: QPainter, language: Language) -> None:
    _table(painter, -110)
    paint_rounded_rect(
        painter, centred(QPointF(_COLUMNS[1], -110), 102, 102 * ASPECT), 6, None, THEME.gold, 5
    )
    paint_number(painter, QPointF(_COLUMNS[1], -110 - 51 * ASPECT), 2, 34, gold=True)
    for x, (_, owner, _, points) in zip(_COLUMNS, _TABLE, strict=True):
        paint_rabbit(painter, centred(QPointF(x, 85), 110), owner)
        paint_text(painter, centred(QPointF(x, 172), 108, 50), points, Style(1.4, bold=True), THEME.gold)


def winning(painter: QPainter, language: Language) -> None:
    for index, number in enumerate(range(26, 31)):
        centre = QPointF(-176 + index * 88, 130 - index * 34)
        set_brush_and_pen(painter, THEME.gold if number == 30 else THEME.stone)
        painter.drawEllipse(centre, 40, 27)
        paint_text(painter, centred(centre, 70, 44), str(number), Style(1.3, bold=True), THEME.ink)
        if rabbit := {26: Rabbit.SQUARE, 28: _TELLER, 30: Rabbit.TRIANGLE}.get(number):
            paint_rabbit(painter, centred(centre - QPointF(4, 74), 116), rabbit)
    for x, y, side in ((110, -150, 34), (205, -170, 24), (150, -195, 16)):
        paint_spark(painter, QPointF(x, y), side)


def mistakes(painter: QPainter, language: Language) -> None:
    _card(painter, "mirror-lion", 95, 50, 200, 6)
    paint_rabbit(painter, centred(QPointF(-120, 90), 200), Rabbit.STAR)
    _bubble(painter, language.quoted(language.translate("DixitRules", "A kitten sees a lion")))
    cross = centred(QPointF(75, -190), 52)
    paint_rounded_rect(painter, cross, 26, THEME.warning, THEME.ink, 3)
    paint_icon(painter, inset(cross, 11), Icon.CLOSE, THEME.ink)


def advice(painter: QPainter, language: Language) -> None:
    _card(painter, "knitted-river", 95, 50, 200, 6)
    paint_rabbit(painter, centred(QPointF(-120, 90), 200), Rabbit.DIAMOND)
    _bubble(painter, language.quoted(language.translate("DixitRules", "Sundays at Grandma’s")))


def party(painter: QPainter, language: Language) -> None:
    crowds = (
        ("chameleon-party", list(Rabbit)[:4], "+4"),
        ("snowman-beach", list(Rabbit)[4:6], "0"),
        ("rabbit-hat", list(Rabbit)[6:7], "0"),
    )
    for x, (card, voters, points) in zip((-148, 0, 148), crowds, strict=True):
        _card(painter, card, x, -90, 136)
        for index, voter in enumerate(voters):
            line, place = divmod(index, 2)
            paint_token(
                painter, centred(QPointF(x + (place - (len(voters) > 1) / 2) * 52, 50 + line * 52), 48), voter
            )
        paint_text(
            painter,
            centred(QPointF(x, 168), 108, 50),
            points,
            Style(1.6, bold=True, display=True),
            THEME.gold,
        )
    band = centred(QPointF(0, -90), 136, 44)
    paint_rounded_rect(painter, band, 0, THEME.ivory)
    paint_text(painter, band, language.translate("DixitBoard", "Trap!"), STRONG, THEME.ink)


def teams(painter: QPainter, language: Language) -> None:
    set_brush_and_pen(painter, THEME.far_hill, THEME.gold, 3)
    painter.drawEllipse(QPointF(), 112, 112)
    _card(painter, _TOLD, 0, 0, 96, 5)
    for seat, rabbit in enumerate(list(Rabbit)[:3] * 2):
        angle = seat * math.pi / 3
        paint_rabbit(painter, centred(QPointF(math.cos(angle), math.sin(angle)) * 172, 104), rabbit)


def _clue(language: Language) -> str:
    return language.quoted(language.translate("DixitRules", "Far from home"))


def _card(painter: QPainter, card: str, x: float, y: float, width: float, angle: float = 0) -> None:
    paint_card(painter, QPointF(x, y), width, built_in_deck().cards[card].image, angle)


def _table(painter: QPainter, y: float) -> None:
    for number, (x, (card, _, voters, _)) in enumerate(zip(_COLUMNS, _TABLE, strict=True), 1):
        _card(painter, card, x, y, 102)
        paint_number(painter, QPointF(x, y - 51 * ASPECT), number, 34)
        for index, voter in enumerate(voters):
            paint_token(
                painter, centred(QPointF(x + (index - (len(voters) - 1) / 2) * 44, y + 100), 40), voter
            )


def _bubble(painter: QPainter, words: str) -> None:
    box = QRectF(-215, -205, 290, 86)
    paint_rounded_rect(painter, box, 30, THEME.ivory)
    painter.drawPolygon(QPolygonF([QPointF(-150, -122), QPointF(-105, -122), QPointF(-140, -50)]))
    paint_text(painter, inset(box, 24, 6), words, Style(1.3, display=True), THEME.ink)
