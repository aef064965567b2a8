"""The three steps of photographing cards, each with a picture made of the built-in cards."""

from collections.abc import Callable

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QPainter, QPainterStateGuard
from PySide6.QtWidgets import QWidget

from dixitdesk.decks.deck import built_in_deck
from dixitdesk.language import Language
from dixitdesk.ui.decks.scan.previews import fitted
from dixitdesk.ui.kit.layout import Grow, Panel, ShowIf, column, row, wide
from dixitdesk.ui.kit.paint_cache import Drawing
from dixitdesk.ui.kit.painted_widgets import Decoration
from dixitdesk.ui.kit.painting import centred, inset, paint_rounded_rect
from dixitdesk.ui.kit.text import BODY, HEADING, SMALL, Text
from dixitdesk.ui.kit.theme import THEME, Tone
from dixitdesk.ui.pieces.card import paint_card, paint_tick

# The pictures are drawn on a square of this side, around its middle.
_SIDE = 100
_ANGLES = (-3, 2, -1, 2, -2, 3)


def how_to(language: Language) -> QWidget:
    steps = [
        (
            _paint_table,
            language.translate("Scan", "1. Lay them out"),
            language.translate("Scan", "About 12 cards on a plain table, a finger apart."),
        ),
        (
            _paint_phone,
            language.translate("Scan", "2. Take a photo"),
            language.translate("Scan", "From above, without flash. Then do the next 12."),
        ),
        (
            _paint_hand,
            language.translate("Scan", "3. Play with them"),
            language.translate("Scan", "Each card is cut out and straightened for you."),
        ),
    ]
    panels = (
        Panel(
            ShowIf(wide, Decoration(_on_square(paint), least=(8, 8)), 1),
            Text(title, HEADING, Tone.ACCENT, height=2),
            Text(words, BODY, height=4),
            gap=0.2,
            least=11,
            solid=True,
        )
        for paint, title, words in steps
    )
    note = language.translate(
        "Scan", "Drawings and flatbed scans work too. The cards stay on this computer, for your private use."
    )
    return column(Grow(), Grow(row(*map(Grow, panels)), 8), Text(note, SMALL, Tone.SOFT), Grow())


def _on_square(paint: Callable[[QPainter], None]) -> Drawing:
    def draw(painter: QPainter, box: QRectF) -> None:
        scale = fitted(QSizeF(1, 1), box).width() / _SIDE
        with QPainterStateGuard(painter):
            painter.translate(box.center())
            painter.scale(scale, scale)
            paint(painter)

    return draw


def _paint_sample(painter: QPainter, index: int, centre: QPointF, width: float, angle: float) -> None:
    cards = list(built_in_deck().cards.values())
    paint_card(painter, centre, width, cards[5 + 13 * index].image, angle)


def _paint_table(painter: QPainter) -> None:
    table = centred(QPointF(), 98, 94)
    paint_rounded_rect(painter, table, 7, THEME.wood)
    paint_rounded_rect(painter, inset(table, 3), 5, THEME.felt, THEME.felt_edge, 0.8)
    _paint_grid(painter)


def _paint_grid(painter: QPainter) -> None:
    for index, angle in enumerate(_ANGLES):
        _paint_sample(painter, index, QPointF(28 * (index % 3 - 1), 40 * (index // 3) - 20), 22, angle)


def _paint_phone(painter: QPainter) -> None:
    painter.rotate(5)
    body, screen = centred(QPointF(), 58, 94), centred(QPointF(0, -5), 52, 66)
    paint_rounded_rect(painter, body, 8, THEME.ink, THEME.gold, 1.2)
    paint_rounded_rect(painter, centred(QPointF(0, -42.5), 12, 1.6), 0.8, THEME.gold)
    paint_rounded_rect(painter, screen, 2, THEME.felt)
    paint_rounded_rect(painter, centred(QPointF(0, 37.5), 12), 6, None, THEME.ivory, 0.9)
    paint_rounded_rect(painter, centred(QPointF(0, 37.5), 9), 4.5, THEME.ivory)
    painter.translate(screen.center())
    painter.scale(0.58, 0.58)
    _paint_grid(painter)


def _paint_hand(painter: QPainter) -> None:
    for index, place in enumerate((-1, 1, 0)):
        _paint_sample(painter, index, QPointF(21 * place, 5 * abs(place) - 2), 42, 14 * place)
    paint_tick(painter, QPointF(19, -32), 16)
