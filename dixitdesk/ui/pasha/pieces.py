"""Pasha's own pieces: point cards, bonus tiles and cubes."""

from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QImage, QPainter

from dixitdesk.games.pasha.components import Components, Tile
from dixitdesk.language import Language
from dixitdesk.ui.kit.icons import Icon, paint_icon
from dixitdesk.ui.kit.painting import centred, device_length, inset, paint_rounded_rect
from dixitdesk.ui.kit.text import Style, paint_fitted_text
from dixitdesk.ui.kit.theme import THEME
from dixitdesk.ui.pasha.palace.art import CUBE, STAR, card_picture, tile_picture
from dixitdesk.ui.pasha.palace.explanations import explain_card
from dixitdesk.ui.pasha.wording import ability, card_name, die_name, signed
from dixitdesk.ui.pieces.card import ASPECT, card_shape, paint_picture
from dixitdesk.ui.pieces.card_button import PlayingCard
from dixitdesk.ui.pieces.die import DieButton
from dixitdesk.ui.pieces.pictures import picture

_NUMBER = Style(bold=True, display=True)


def paint_point_card(
    painter: QPainter,
    centre: QPointF,
    width: float,
    value: int,
    angle: float = 0,
    *,
    icon: Icon | None = None,
) -> None:
    with card_shape(painter, centre, width, angle) as (box, corner):
        paint_picture(
            painter, box, picture(card_picture(value), device_length(painter, box.height())), corner
        )
        if THEME.is_plain:
            paint_rounded_rect(
                painter, centred(QPointF(0, -width * 0.39), width, width * 0.72), corner, THEME.ink
            )
            paint_rounded_rect(painter, box, corner, None, THEME.ivory)
        number = centred(QPointF(0, -width * 0.38), width * 0.92, width * 0.82)
        paint_fitted_text(painter, number, signed(value), width * 0.62, THEME.ivory, _NUMBER)
        if icon is not None:
            # On the left, which the next card of a fan does not hide.
            badge = centred(box.bottomLeft() + QPointF(width, -width) * 0.19, width * 0.3)
            paint_rounded_rect(painter, badge, badge.width() / 2, THEME.ivory, THEME.ink, 1)
            paint_icon(painter, inset(badge, width * 0.04), icon, THEME.ink)


def paint_card_in(painter: QPainter, box: QRectF, value: int, icon: Icon | None = None) -> None:
    """As large as fits, with its shadow."""
    paint_point_card(painter, box.center(), min(box.width(), box.height() / ASPECT) * 0.96, value, icon=icon)


def ability_icon(card: int, box: Components) -> Icon | None:
    return Icon.PLUS if card == box.extra_roll_card else Icon.UNDO if card == box.restart_card else None


def paint_cube(painter: QPainter, box: QRectF) -> None:
    _paint_emblem(painter, box, CUBE)


def paint_star(painter: QPainter, box: QRectF) -> None:
    _paint_emblem(painter, box, STAR)


def paint_tile(painter: QPainter, box: QRectF, tile: Tile) -> None:
    rim = max(1, box.height() * 0.06)
    fill = THEME.gain if tile.points else THEME.ink
    paint_rounded_rect(painter, inset(box, rim / 2), box.height() * 0.22, fill, THEME.gold, rim)
    emblem = inset(box, box.width() * 0.08, box.height() * 0.12)
    if amount := tile.points or tile.cubes:
        emblem.setLeft(box.center().x() - box.width() * 0.04)
        number = centred(
            box.center() - QPointF(box.width() * 0.23, 0), box.width() * 0.46, box.height() * 1.2
        )
        paint_fitted_text(painter, number, str(amount), box.height() * 0.8, THEME.ivory)
    _paint_emblem(painter, emblem, tile_picture(tile))


def _paint_emblem(painter: QPainter, box: QRectF, path: Path) -> None:
    side = min(box.width(), box.height())
    painter.drawImage(centred(box.center(), side), _emblem(path, device_length(painter, side)))


@lru_cache(maxsize=16)
def _emblem(path: Path, width: int) -> QImage:
    return picture(path, width).scaledToWidth(width, Qt.TransformationMode.SmoothTransformation)


class PointCard(PlayingCard):
    """One of Pasha's cards, as a button."""

    def __init__(self, language: Language, value: int, number: int, box: Components) -> None:
        self.value, self.ability, self._icon = value, ability(language, value, box), ability_icon(value, box)
        super().__init__(", ".join(filter(None, (card_name(language, value), self.ability))), number)
        self.setAccessibleDescription(explain_card(language, value, box))

    def paint_face(self, painter: QPainter, centre: QPointF, width: float, angle: float) -> None:
        paint_point_card(painter, centre, width, self.value, angle, icon=self._icon)

    def face_name(self) -> str:
        return f"points {self.value} {self._icon}"


def dice_buttons(language: Language, faces: Sequence[int | None]) -> list[DieButton]:
    dice = [DieButton(die_name(language, index, face), face) for index, face in enumerate(faces)]
    for number, die in enumerate(dice):
        die.setObjectName(f"die-{number}")
    return dice
