"""Paints what never changes on the board: the palace or a plain grid, the rows' signs and the faces."""

from pathlib import Path

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from dixitdesk.games.pasha.squares import FACES, SQUARES, Row
from dixitdesk.language import Language
from dixitdesk.ui.kit.painting import centred, inset, paint_rounded_rect, painted_widget
from dixitdesk.ui.kit.text import Style, measure, paint_text
from dixitdesk.ui.kit.theme import THEME, em, faded
from dixitdesk.ui.pasha.palace.places import PalacePlaces
from dixitdesk.ui.pasha.wording import row_name
from dixitdesk.ui.pieces.card import paint_picture
from dixitdesk.ui.pieces.die import paint_die
from dixitdesk.ui.pieces.pictures import picture

# Each row has faces of its own, or a child would think that only fives count. None is a spare die.
_EXAMPLES = {
    Row.MISS: (1, 2, 4, 5, 6),
    Row.PAIR: (3, 3, None, None, None),
    Row.TWO_PAIRS: (5, 5, 1, 1, None),
    Row.THREE: (2, 2, 2, None, None),
    Row.FULL_HOUSE: (6, 6, 6, 3, 3),
    Row.FOUR: (4, 4, 4, 4, None),
    Row.FIVE: (1, 1, 1, 1, 1),
}
_SIGNS = Style(0.95, bold=True), Style(0.86, bold=True), Style(0.78, bold=True), Style(0.78)


def paint_walls(painter: QPainter, places: PalacePlaces, language: Language, palace: Path | None) -> None:
    """Without the picture of a `palace`, the board is a plain grid."""
    frame, corner = places.frame, places.storey * 0.22
    if palace is None:
        _paint_grid(painter, places, corner)
    else:
        paint_picture(
            painter, frame, picture(palace, frame.width() * painter.device().devicePixelRatioF()), corner
        )
    paint_rounded_rect(painter, inset(frame, 1), corner, None, THEME.gold, 2)
    style = _sign_style(places.sign(Row.MISS), language)
    for row in Row:
        _paint_sign(painter, places.sign(row), row, row_name(language, row), style)
    for face in FACES:
        turret = places.turret(face)
        centre = QPointF(turret.center().x(), turret.bottom() - places.storey * 0.32)
        paint_die(painter, centre, min(places.storey * 0.5, turret.width() * 0.38), face)


def _paint_grid(painter: QPainter, places: PalacePlaces, corner: float) -> None:
    paint_rounded_rect(painter, inset(places.frame, 1), corner, THEME.board)
    for square in SQUARES:
        fill = THEME.square if square.row % 2 else THEME.other_square
        paint_rounded_rect(
            painter, inset(places.square(square), 2), corner / 2, fill, faded(THEME.gold, 0.6), 1
        )


def _sign_style(sign: QRectF, language: Language) -> Style | None:
    """The largest in which every row's name fits above its dice. Where none does, the dice speak alone."""
    widget, names = painted_widget(), "\n".join(row_name(language, row) for row in Row)
    for style in _SIGNS:
        size = measure(widget, names, style)
        margin = em(widget, 0.3) if style.bold else 0
        if size.width() + margin <= sign.width() and size.height() / len(Row) <= sign.height() * 0.55:
            return style
    return None


def _paint_sign(painter: QPainter, sign: QRectF, row: Row, name: str, style: Style | None) -> None:
    dice = inset(sign, em(painted_widget(), 0.15), sign.height() * 0.05)
    if style is not None:
        line = measure(painted_widget(), name, style).height()
        paint_text(painter, QRectF(sign.left(), sign.top() + 1, sign.width(), line), name, style, THEME.ivory)
        dice.setTop(sign.top() + line * 0.95)
    faces = _EXAMPLES[row]
    side = min(dice.height() * 0.86, dice.width() / 5.9)
    for index, face in enumerate(faces):
        # Two groups stand a little apart.
        apart = (-0.1 if face == faces[0] else 0.1) if row in (Row.TWO_PAIRS, Row.FULL_HOUSE) else 0
        centre = dice.center() + QPointF(((index - 2) * 1.12 + apart) * side, 0)
        if face is None:
            paint_rounded_rect(painter, centred(centre, side * 0.86), side * 0.2, None, THEME.outline, 1)
        else:
            paint_die(painter, centre, side, face)


def paint_focus_band(painter: QPainter, box: QRectF, corner: float) -> None:
    """A dark band under a focus ring, which would vanish against a light wall or the day sky."""
    paint_rounded_rect(painter, box, corner, None, THEME.ink, em(painted_widget(), 0.44))
