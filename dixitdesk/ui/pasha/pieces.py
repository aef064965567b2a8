"""Pasha's own pieces: point cards, bonus tiles and cubes."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from dixitdesk.games.pasha.components import Components, Tile
from dixitdesk.language import Language
from dixitdesk.ui.kit.icons import Icon, paint_icon
from dixitdesk.ui.kit.painting import centred, inset, paint_rounded_rect
from dixitdesk.ui.kit.svg import paint_svg
from dixitdesk.ui.kit.text import Style, paint_fitted_text
from dixitdesk.ui.kit.theme import THEME
from dixitdesk.ui.pasha.wording import ability, card_name, die_name, signed
from dixitdesk.ui.pieces.card import PlayingCard, card_shape
from dixitdesk.ui.pieces.die import DieButton
from dixitdesk.ui.pieces.landscape import paint_spark


def paint_point_card(
    painter: QPainter,
    centre: QPointF,
    width: float,
    value: int,
    angle: float = 0,
    *,
    icon: Icon | None = None,
) -> None:
    colour = THEME.loss if value < 0 else THEME.gain
    with card_shape(painter, centre, width, angle) as (box, corner):
        paint_rounded_rect(painter, box, corner, THEME.ivory, THEME.ink, 1)
        paint_rounded_rect(
            painter, inset(box, width * 0.055), corner * 0.6, None, colour, max(1, width * 0.014)
        )
        arch = (
            f'<path d="M14 112V62Q14 42 32 36Q44 31 50 18Q56 31 68 36Q86 42 86 62V112Z" fill="{colour}" '
            f'stroke="{THEME.gold}" stroke-width="2.4"/>'
        )
        paint_svg(painter, box, "0 0 100 150", arch)
        number = centred(QPointF(0, -width * 0.04), width * 0.8, width * 0.85)
        paint_fitted_text(
            painter, number, signed(value), width * 0.5, THEME.ivory, Style(bold=True, display=True)
        )
        foot = QRectF(box.left() + width * 0.08, width * 0.39, width * 0.84, width * 0.29)
        if icon is not None:
            paint_icon(painter, foot, icon, THEME.ink)
        else:
            for across, side in ((-0.22, 0.1), (0, 0.18), (0.22, 0.1)):
                paint_spark(painter, QPointF(across * width, foot.center().y()), side * width, colour)


def ability_icon(card: int, box: Components) -> Icon | None:
    return Icon.PLUS if card == box.extra_roll_card else Icon.UNDO if card == box.restart_card else None


def paint_cube(painter: QPainter, box: QRectF) -> None:
    faces = (
        ("M12 2L21 7L12 12L3 7Z", "#f6b98a"),
        ("M3 7L12 12V22L3 17Z", "#d9763c"),
        ("M21 7L12 12V22L21 17Z", "#a8502a"),
    )
    body = "".join(f'<path d="{face}" fill="{colour}" stroke="{THEME.ink}"/>' for face, colour in faces)
    paint_svg(painter, box, "0 0 24 24", body)


def paint_tile(painter: QPainter, box: QRectF, tile: Tile) -> None:
    paint_rounded_rect(painter, box, box.height() * 0.2, THEME.gold, THEME.ink, 1)
    pixels = min(box.height() * 0.66, box.width() * 0.46)
    if tile.points:
        paint_fitted_text(painter, box, f"+{tile.points}", pixels, THEME.ink)
        return
    left = QRectF(box.left() + box.width() * 0.06, box.top(), box.width() * 0.44, box.height())
    right = inset(left.translated(left.width(), 0), 0, box.height() * 0.12)
    if tile.cubes:
        paint_fitted_text(painter, left, str(tile.cubes), pixels, THEME.ink)
        paint_cube(painter, right)
    else:
        card = centred(left.center(), right.height() * 0.7, right.height())
        paint_rounded_rect(painter, card, 2, THEME.loss)
        paint_icon(painter, inset(card, card.width() * 0.12), Icon.MINUS, THEME.ivory)
        paint_icon(painter, right, Icon.BIN, THEME.ink)


class PointCard(PlayingCard):
    """One of Pasha's cards, as a button."""

    def __init__(self, language: Language, value: int, number: int, box: Components) -> None:
        self.value, self.ability, self._icon = value, ability(language, value, box), ability_icon(value, box)
        super().__init__(", ".join(filter(None, (card_name(language, value), self.ability))), number)

    def paint_face(self, painter: QPainter, centre: QPointF, width: float, angle: float) -> None:
        paint_point_card(painter, centre, width, self.value, angle, icon=self._icon)


def dice_buttons(language: Language, faces: Sequence[int | None]) -> list[DieButton]:
    dice = [DieButton(die_name(language, index, face), face) for index, face in enumerate(faces)]
    for number, die in enumerate(dice):
        die.setObjectName(f"die-{number}")
    return dice
