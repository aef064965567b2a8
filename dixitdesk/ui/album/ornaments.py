"""The album's pictures: a heart, a flourish, a sheet of paper and what is stuck on it."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPainterStateGuard, QPolygonF

from dixitdesk.people import Mood, Rabbit
from dixitdesk.ui.kit.painting import centred, inset, paint_rounded_rect, set_brush_and_pen
from dixitdesk.ui.kit.svg import paint_svg
from dixitdesk.ui.kit.theme import THEME, faded
from dixitdesk.ui.pieces.card import ASPECT
from dixitdesk.ui.pieces.rabbit import paint_rabbit

_HEART = "M12 21C4 15 2 11.5 2 8.3A5.2 5.2 0 0 1 12 6.4A5.2 5.2 0 0 1 22 8.3C22 11.5 20 15 12 21Z"
_RED, _DARK_RED = "#f2506e", "#a81c40"
_AGED, _NIGHT, _DUSK = "#f1dcae", "#2a2868", "#8a5aa8"


def paint_heart(painter: QPainter, box: QRectF, outline: str | None = None) -> None:
    """A red heart or, in the given colour, only its outline."""
    body = (
        f'<path d="{_HEART}" fill="none" stroke="{outline}" stroke-width="2"/>'
        if outline
        else f'<path d="{_HEART}" fill="{_RED}" stroke="{_DARK_RED}" stroke-width="1.2"/>'
        '<path d="M4.8 8.6Q5 5.9 7.6 5.8" fill="none" stroke="#ffd9df" stroke-width="1.5"/>'
    )
    paint_svg(painter, box, "0 0 24 24", body)


def paint_flourish(painter: QPainter, box: QRectF) -> None:
    """Two sprigs with a heart between them."""
    leaves = "".join(
        f'<path d="M{x} 0q3 {side * 5.5} 10 {side * 5.5}q-2 {-side * 5.5}-10 {-side * 5.5}Z"/>'
        for x in range(16, 58, 10)
        for side in (-1, 1)
    )
    sprig = f'<path d="M13 0H66" stroke="#6f9468" stroke-width="1.1"/><g fill="#86ad7c">{leaves}</g>'
    sprig += '<path d="M64 0q5-3.5 11 0q-6 3.5-11 0Z" fill="#86ad7c"/>'
    heart = f'<path d="{_HEART}" fill="{_RED}" transform="scale(.7) translate(-12 -12.5)"/>'
    paint_svg(painter, box, "-76 -8 152 16", f'{sprig}<g transform="scale(-1 1)">{sprig}</g>{heart}')


def paint_paper(painter: QPainter, box: QRectF, corner: float) -> None:
    """Ivory that has aged towards its sides, inside a golden line."""
    if not THEME.time_of_day:
        paint_rounded_rect(painter, box, corner, THEME.ivory)
        return
    paper = QLinearGradient(box.topLeft(), box.topRight())
    for stop, colour in ((0, _AGED), (0.09, THEME.ivory), (0.91, THEME.ivory), (1, _AGED)):
        paper.setColorAt(stop, QColor(colour))
    paint_rounded_rect(painter, box, corner, paper, THEME.deep_gold)
    paint_rounded_rect(painter, inset(box, corner * 0.55), corner / 2, None, faded(THEME.deep_gold, 0.55), 1)


def paint_photo_corners(painter: QPainter, centre: QPointF, width: float, angle: float) -> None:
    """The four golden corners that hold a card of that width on its page."""
    reach, side = width * 0.025, width * 0.17
    with QPainterStateGuard(painter):
        painter.translate(centre)
        painter.rotate(angle)
        set_brush_and_pen(painter, THEME.gold, THEME.deep_gold, width * 0.005)
        for across, down in ((-1, -1), (1, -1), (1, 1), (-1, 1)):
            tip = QPointF(across * (width / 2 + reach), down * (width * ASPECT / 2 + reach))
            painter.drawPolygon(
                QPolygonF([tip, tip - QPointF(across * side, 0), tip - QPointF(0, down * side)])
            )


def paint_real_card(
    painter: QPainter, centre: QPointF, width: float, angle: float, rabbit: Rabbit | None
) -> None:
    """A card from the box has no picture here, so its owner's rabbit stands for it."""
    box = centred(QPointF(), width, width * ASPECT)
    sky = QLinearGradient(box.topLeft(), box.bottomLeft())
    sky.setColorAt(0, QColor(_NIGHT))
    sky.setColorAt(1, QColor(_DUSK))
    with QPainterStateGuard(painter):
        painter.translate(centre)
        painter.rotate(angle)
        paint_rounded_rect(painter, box, width * 0.055, sky)
        paint_rounded_rect(painter, inset(box, width * 0.04), width * 0.03, None, THEME.gold, width * 0.008)
        if rabbit:
            paint_rabbit(painter, inset(box, width * 0.1, width * 0.22), rabbit, Mood.THINKING)
        else:
            paint_heart(painter, inset(box, width * 0.3))
