"""Rabbits as buttons: alone, or on a tile with a name and what that player is up to."""

from collections.abc import Sequence
from enum import Enum

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QSizePolicy, QWidget

from dixitdesk.storage.people import Person, Rabbit
from dixitdesk.ui.kit.button import Action, Button
from dixitdesk.ui.kit.icons import Icon, paint_icon
from dixitdesk.ui.kit.layout import middle, row
from dixitdesk.ui.kit.painting import inset, paint_plate
from dixitdesk.ui.kit.text import CENTRE, LEFT, SMALL, STRONG, Figure, Style, Text, paint_text
from dixitdesk.ui.kit.theme import THEME, em, faded
from dixitdesk.ui.pieces.rabbit import RABBIT_ASPECT, paint_name_tag, paint_rabbit


class Pawn(Button):
    def __init__(
        self, rabbit: Rabbit, name: str, action: Action, side: float = 2.9, *, framed: bool = False
    ) -> None:
        super().__init__(name, action)
        self._rabbit, self._side, self._framed = rabbit, side, framed
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        return QSize(em(self, self._side), em(self, self._side))

    def corner(self, box: QRectF) -> float:
        return em(self, 0.6)

    def paint(self, painter: QPainter, box: QRectF) -> None:
        if self._framed:
            paint_plate(
                painter, box, self.corner(box), THEME.raised if self.lit else THEME.panel, THEME.outline
            )
            box = inset(box, box.height() * 0.07)
        paint_rabbit(painter, box, self._rabbit)


class Shape(Enum):
    """The value is the width and height in ems."""

    TALL = 10.5, 11
    LYING = 12, 4
    # For a crowd: a rabbit above a name, and a tick instead of words.
    SMALL = 6.5, 5.2


class PlayerTile(Button):
    """Gold while the table waits for this player."""

    def __init__(
        self, person: Person, status: str, action: Action | None, *, awaited: bool, shape: Shape
    ) -> None:
        super().__init__(f"{person.name}, {status}" if status else person.name, action)
        self._person, self._status, self._awaited, self._shape = person, status, awaited, shape
        self._tall = shape is Shape.TALL
        self.setEnabled(action is not None)

    def sizeHint(self) -> QSize:
        return QSize(*(em(self, length) for length in self._shape.value))

    def corner(self, box: QRectF) -> float:
        return em(self, 0.6 if self._shape is Shape.SMALL else 1.15)

    def paint(self, painter: QPainter, box: QRectF) -> None:
        if self._awaited:
            fill = THEME.raised if not self.lit else faded(THEME.outline, 0.55)
            paint_plate(painter, box, self.corner(box), fill, THEME.gold, em(self, 0.14))
        else:
            line = faded(THEME.outline, 1 if self.available else 0.4)
            paint_plate(
                painter, box, self.corner(box), THEME.panel if self.lit else faded(THEME.well, 0.5), line
            )
        if self._shape is Shape.SMALL:
            self._paint_small(painter, inset(box, em(self, 0.15)))
            return
        content = inset(box, em(self, 0.5), em(self, 0.6 if self._tall else 0.2))
        if self._tall:
            words = content.adjusted(0, content.height() - em(self, 3.9), 0, 0)
            pawn = content.adjusted(0, 0, 0, -words.height())
        else:
            pawn = QRectF(
                content.left(), content.top(), content.height() / RABBIT_ASPECT * 0.9, content.height()
            )
            words = content.adjusted(pawn.width() + em(self, 0.35), 0, 0, 0)
        painter.setOpacity(1 if self._awaited else 0.7)
        paint_rabbit(painter, pawn, self._person.rabbit)
        painter.setOpacity(1)
        name = words.adjusted(0, 0, 0, -em(self, 1.9 if self._tall else 1.2))
        align = CENTRE if self._tall else LEFT
        paint_text(
            painter,
            name,
            self._person.name,
            Style(1.25, bold=True) if self._tall else STRONG,
            THEME.text,
            align,
        )
        status = words.adjusted(0, name.height(), 0, 0)
        paint_text(
            painter, status, self._status, SMALL, THEME.gold if self._awaited else THEME.soft_text, align
        )

    def _paint_small(self, painter: QPainter, box: QRectF) -> None:
        pawn = box.adjusted(0, em(self, 0.1), 0, -em(self, 1.9))
        painter.setOpacity(1 if self._awaited else 0.55)
        paint_rabbit(painter, pawn, self._person.rabbit)
        painter.setOpacity(1)
        paint_text(
            painter, QRectF(pawn.bottomLeft(), box.bottomRight()), self._person.name, Style(0.87, bold=True)
        )
        if self.available and not self._awaited:
            paint_icon(
                painter,
                QRectF(box.right() - em(self, 1.1), box.top(), em(self), em(self, 1.2)),
                Icon.CHECK,
                THEME.text,
            )


class NameTag(Figure):
    def __init__(self, rabbit: Rabbit, words: str, *, centre: bool = False) -> None:
        super().__init__(words)
        self._rabbit, self._centre = rabbit, centre
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        return QSize(em(self, 8), em(self, 2.1 if len(self.accessibleName()) < 16 else 3))

    def paint(self, painter: QPainter, box: QRectF) -> None:
        paint_name_tag(painter, box, self._rabbit, self.accessibleName(), centre=self._centre)


class Portrait(Figure):
    def __init__(self, rabbit: Rabbit, spoken: str) -> None:
        super().__init__(spoken)
        self._rabbit = rabbit

    def paint(self, painter: QPainter, box: QRectF) -> None:
        paint_rabbit(painter, box, self._rabbit)


def labelled_tiles(label: str, tiles: Sequence[PlayerTile]) -> QWidget:
    """The label also shifts them, so that under a row of cards they do not read as the cards' owners."""
    return middle(row(Text(label, SMALL, THEME.soft_text), width=4.6), *tiles, gap=0.1)
