"""Rabbits as buttons: alone, or on a tile with a name and what that player is up to."""

from collections.abc import Sequence
from enum import Enum

from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import QPainter, QRadialGradient
from PySide6.QtWidgets import QSizePolicy, QWidget

from dixitdesk.people import Mood, Person, Rabbit
from dixitdesk.ui.kit.button import Action, Button
from dixitdesk.ui.kit.flow import ACROSS, update_height
from dixitdesk.ui.kit.layout import Grow, ShowIf, TightBox, roomy, row
from dixitdesk.ui.kit.paint_cache import paint_cached
from dixitdesk.ui.kit.painted_widgets import FixedPicture, PaintedWidget
from dixitdesk.ui.kit.painting import centred, inset, paint_rounded_rect, set_brush_and_pen
from dixitdesk.ui.kit.text import CENTRE, LEFT, SMALL, STRONG, Style, Text, least_width, measure, paint_text
from dixitdesk.ui.kit.theme import THEME, Tone, em, faded
from dixitdesk.ui.kit.themed_window import size_class_of, target_side, unscaled_em
from dixitdesk.ui.pieces.card import paint_tick
from dixitdesk.ui.pieces.rabbit import fitting_name, paint_name_tag, paint_rabbit, paint_token, token_indent

# In ems: where the words begin, beside the rabbit.
_LYING_INDENT = 3
_SLIM_NAME = Style(0.78, bold=True)


class Pawn(Button):
    """A button that shows only a rabbit."""

    def __init__(self, rabbit: Rabbit, name: str, action: Action, side: float = 2.9) -> None:
        super().__init__(name, action)
        self._rabbit, self._side = rabbit, side
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)

    def set_rabbit(self, rabbit: Rabbit, name: str) -> None:
        self._rabbit = rabbit
        self.setAccessibleName(name)
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(em(self, self._side), em(self, self._side))

    def corner(self, box: QRectF) -> float:
        return em(self, 0.6)

    def paint(self, painter: QPainter, box: QRectF) -> None:
        paint_rounded_rect(
            painter, box, self.corner(box), THEME.raised if self.lit else THEME.panel, THEME.outline
        )
        paint_rabbit(painter, inset(box, box.height() * 0.07), self._rabbit)


class Shape(Enum):
    """A tile's form. The value is the width that it likes and the least that will do, in ems."""

    TALL = 10.5, 7.5
    LYING = 12, 8.6
    # For a crowd: a rabbit above a name, and a tick instead of words.
    SMALL = 6.5, 3.9
    # For a narrow window, whatever was asked for: a symbol, as much of the name as fits, and a tick.
    SLIM = 7.6, 5.7


class PlayerTile(Button):
    """A button with a player's rabbit, which thinks while they are awaited, and a name plate."""

    def __init__(
        self, person: Person, status: str, action: Action | None, *, awaited: bool, shape: Shape
    ) -> None:
        super().__init__(person.name, lambda: self._action and self._action())
        self._person, self._wanted = person, shape
        self._status, self.awaited = "", False
        # Under the cards, tiles with enlarged text give up their names rather than take a second line.
        self.keeps_name = True
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Minimum)
        self.set_state(status, action, awaited=awaited)

    def set_state(self, status: str, action: Action | None, *, awaited: bool) -> None:
        self._action = action
        self.setEnabled(action is not None)
        if (status, awaited) != (self._status, self.awaited):
            self._status, self.awaited = status, awaited
            self.setAccessibleName(f"{self._person.name}, {status}" if status else self._person.name)
            update_height(self)
            self.update()

    def sizeHint(self) -> QSize:
        return QSize(em(self, self._shape.value[0]), 0)

    def minimumSizeHint(self) -> QSize:
        if self._shape is Shape.SLIM:
            keeps_name = self.keeps_name or size_class_of(self).text_scale == 1
            return QSize(em(self, Shape.SLIM.value[1]) if keeps_name else target_side(self), 0)
        words = self._person.name.replace("-", "- ").split()[: 1 if self._shape is Shape.SMALL else None]
        longest = max(least_width(self, word, self._name_style, 6.5) for word in words)
        beside = em(self, _LYING_INDENT + 0.5 if self._shape is Shape.LYING else 0.9)
        return QSize(max(em(self, self._shape.value[1]), longest + beside), 0)

    def heightForWidth(self, width: int) -> int:
        if self._shape is Shape.SLIM:
            return target_side(self)
        _, name, status = self._words(width)
        above = {Shape.TALL: 7.6, Shape.LYING: 1, Shape.SMALL: 3.6}[self._shape]
        return max(em(self, 3.9), em(self, above) + name + status)

    def corner(self, box: QRectF) -> float:
        return em(self, 0.6 if self._shape is Shape.SMALL else 1.15)

    def paint(self, painter: QPainter, box: QRectF) -> None:
        if self._shape is Shape.SLIM:
            self._paint_slim(painter, box)
            return
        across, name, status = self._words(self.width())
        words, plate, place = self._areas(box, centred(box.center(), across, name + status))
        if self.awaited and THEME.time_of_day:
            paint_cached(
                painter, centred(place.center(), min(place.width(), place.height())), "glow", _paint_glow
            )
        self._paint_plate(painter, plate)
        paint_rabbit(painter, place, self._person.rabbit, Mood.THINKING if self.awaited else Mood.WAITING)
        align, first_line = LEFT if self._shape is Shape.LYING else CENTRE, words.adjusted(0, 0, 0, -status)
        paint_text(painter, first_line, self._name(across), self._name_style, align=align)
        if status:
            colour = THEME.accent if self.awaited else THEME.soft_text
            paint_text(painter, words.adjusted(0, name, 0, 0), self._status, SMALL, colour, align)
        elif self._shape is Shape.SMALL and self.available and not self.awaited:
            paint_tick(painter, plate.topRight() - QPointF(em(self, 0.6), em(self, 0.7)), em(self, 1.2))

    def _paint_slim(self, painter: QPainter, box: QRectF) -> None:
        self._paint_plate(painter, box)
        if self.awaited:
            # Without its words and its rabbit's mood, it needs a bolder line.
            line = unscaled_em(self, 0.24)
            paint_rounded_rect(painter, box, box.height() / 2, None, THEME.accent, line)
        side, padding = box.height() * 0.76, box.height() * 0.12
        words = box.adjusted(side + 2 * padding, 0, -2 * padding, 0)
        name = fitting_name(self, self._person.name, _SLIM_NAME, words.width())
        token = centred(
            QPointF(box.left() + box.height() / 2, box.center().y()) if name else box.center(), side
        )
        paint_token(painter, token, self._person.rabbit)
        if name:
            colour = THEME.accent if self.awaited else THEME.text
            paint_text(painter, words, name, STRONG, colour, LEFT)
        if self.available and not self.awaited:
            paint_tick(painter, box.topRight() + QPointF(-1, 1) * side * 0.22, side * 0.55)

    def _areas(self, box: QRectF, words: QRectF) -> tuple[QRectF, QRectF, QRectF]:
        """Those of the words, of the plate behind them, and of the rabbit beside or above that."""
        gap = em(self, 0.2)
        if self._shape is Shape.LYING:
            words.moveLeft(em(self, _LYING_INDENT))
            plate = QRectF(QPointF(words.left() / 2, words.top()), QPointF(box.right(), words.bottom()))
            return words, inset(plate, 0, -gap), QRectF(0, 0, words.left() - gap, box.bottom())
        words.moveBottom(box.bottom() - gap)
        plate = QRectF(box.left(), words.top(), box.width(), words.height())
        return words, inset(plate, 0, -gap), QRectF(0, 0, self.width(), words.top())

    def _paint_plate(self, painter: QPainter, plate: QRectF) -> None:
        fill = THEME.raised if self.awaited or self.lit else THEME.panel
        line = THEME.accent if self.awaited else faded(THEME.outline, 1 if self.available else 0.4)
        width = unscaled_em(self, 0.24 if self.lit else 0.14 if self.awaited else 0.06)
        paint_rounded_rect(painter, plate, min(em(self, 0.8), plate.height() / 2), fill, line, width)

    @property
    def _shape(self) -> Shape:
        size_class = size_class_of(self)
        is_crowd = self._wanted is Shape.SMALL or (self._wanted is Shape.LYING and size_class.text_scale > 1)
        if size_class.narrow or (size_class.short and is_crowd):
            return Shape.SLIM
        return Shape.LYING if self._wanted is Shape.TALL and size_class.short else self._wanted

    @property
    def _name_style(self) -> Style:
        return Style({Shape.TALL: 1.2, Shape.LYING: 1, Shape.SMALL: 0.87}[self._shape], bold=True)

    def _name(self, width: int) -> str:
        """In a crowd a long name is shortened, or the tiles would take the cards' height."""
        name = self._person.name
        return (self._shape is Shape.SMALL and fitting_name(self, name, self._name_style, width)) or name

    def _words(self, width: int) -> tuple[int, int, int]:
        """The width that they have, and the heights of the name and the status."""
        across = width - em(self, _LYING_INDENT + 0.4 if self._shape is Shape.LYING else 0.8)
        told = self._status and self._shape is not Shape.SMALL
        name = measure(self, self._name(across), self._name_style, across).height()
        return across, name, measure(self, self._status, SMALL, across).height() if told else 0


def _paint_glow(painter: QPainter, box: QRectF) -> None:
    radius = min(box.width(), box.height()) / 2
    glow = QRadialGradient(box.center(), radius)
    glow.setStops([(0.35, faded(THEME.bright_gold, 0.6)), (1, faded(THEME.bright_gold, 0))])
    set_brush_and_pen(painter, glow)
    painter.drawEllipse(box.center(), radius, radius)


class NameTag(PaintedWidget):
    """A label with a rabbit's symbol before its words."""

    def __init__(self, rabbit: Rabbit, words: str, style: Style = STRONG) -> None:
        super().__init__(words)
        self._rabbit, self._words, self._style = rabbit, words, style
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)

    def relabel(self, words: str) -> None:
        """What a screen reader reads stays as it was."""
        if words != self._words:
            self._words = words
            self.updateGeometry()
            self.update()

    def sizeHint(self) -> QSize:
        return QSize(self._indent + measure(self, self._words, self._style).width(), 0)

    def minimumSizeHint(self) -> QSize:
        return QSize(self._indent + least_width(self, self._words, self._style), 0)

    def heightForWidth(self, width: int) -> int:
        words = measure(self, self._words, self._style, width - self._indent)
        return max(round(self._indent * 0.9), words.height())

    def paint(self, painter: QPainter, box: QRectF) -> None:
        paint_name_tag(painter, box, self._rabbit, self._words, self._style, centre=False)

    @property
    def _indent(self) -> int:
        return token_indent(self, self._style)


class Portrait(PaintedWidget):
    """A large picture of a rabbit."""

    def __init__(self, rabbit: Rabbit, spoken: str) -> None:
        super().__init__(spoken, least=(3, 2))
        self._rabbit = rabbit

    def paint(self, painter: QPainter, box: QRectF) -> None:
        paint_rabbit(painter, box, self._rabbit)


def token(rabbit: Rabbit, side: float) -> QWidget:
    return FixedPicture(lambda painter, box: paint_token(painter, box, rabbit), side, side)


class TileRow(TightBox):
    """A line of tiles under the cards. On a television with large text it may share that line with buttons.

    The label also shifts the tiles, so that they do not read as the cards' owners.
    """

    def __init__(self, label: str, tiles: Sequence[PlayerTile]) -> None:
        heading = ShowIf(roomy, row(Text(label, SMALL, Tone.SOFT), width=4.6))
        super().__init__(ACROSS, Grow(), heading, *tiles, Grow(), gap=0.1)
        for tile in tiles:
            tile.keeps_name = False

    def minimumSizeHint(self) -> QSize:
        size_class = size_class_of(self)
        shares = size_class.large and size_class.text_scale > 1
        return super().minimumSizeHint() if shares else QSize(self.window().width(), 0)
