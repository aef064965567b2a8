"""What stands under a card on the table: its owner's ribbon, its points, and the rabbits who voted for it."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, IntEnum

from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPolygonF

from dixitdesk.language import Language
from dixitdesk.people import Person, Rabbit
from dixitdesk.ui.dixit.result.coin import COIN, paint_coin
from dixitdesk.ui.kit.painted_widgets import PaintedWidget
from dixitdesk.ui.kit.painting import centred, inset, paint_rounded_rect, saved_state, set_brush_and_pen
from dixitdesk.ui.kit.text import SMALL, Style, measure, paint_text
from dixitdesk.ui.kit.theme import RABBIT_COLOURS, THEME, em, faded
from dixitdesk.ui.kit.themed_window import size_class_of
from dixitdesk.ui.pieces.rabbit import RABBIT_ASPECT, Mood, paint_rabbit, paint_token

_NAMES = Style(0.87, bold=True)
# In ems.
_GAP, _PADDING, _SYMBOL, _TAIL = 0.2, 0.35, 1.3, 0.8


class CaptionSize(Enum):
    """How much a caption shows. The value is its rabbits' height and its least width, in ems."""

    # With the points and their reasons.
    LARGE = 5.4, 7.4
    SMALL = 3.1, 5.2
    # Without the voters' names.
    TINY = 2, 5.2


class Unveiled(IntEnum):
    """How far the reveal has got with one card."""

    NOTHING = 0
    OWNER = 1
    POINTS = 2


@dataclass(frozen=True)
class Ribbon:
    """The words on a ribbon. It has its rabbit's colour or, without one, that of a warning."""

    words: str
    rabbit: Rabbit | None = None


@dataclass(frozen=True)
class Earning:
    """Points and their reason. Without points, it is only a remark."""

    reason: str
    points: int | None = None


@dataclass(frozen=True)
class CardFacts:
    """What a caption says about its card."""

    ribbon: Ribbon | None = None
    voters: Sequence[Person] = ()
    for_owner: Earning | None = None
    for_each_voter: Earning | None = None


class CardCaption(PaintedWidget):
    """The picture under one card. It keeps its size while the reveal fills it in."""

    def __init__(self, language: Language, size: CaptionSize, facts: CardFacts) -> None:
        super().__init__()
        self._language, self._size, self.facts = language, size, facts
        # The captions of one table, which line up their parts.
        self.neighbours: Sequence[CardCaption] = (self,)
        self.unveiled, self.mood = Unveiled.POINTS, Mood.WAITING
        # The voters who have yet to arrive, by index.
        self.absent: set[int] = set()
        # The ribbon's height as it turns over, and the rabbits' as they jump, both from 0 to 1.
        self.ribbon_scale, self.jump = 1.0, 0.0

    def set_facts(self, facts: CardFacts) -> None:
        if facts != self.facts:
            self.facts = facts
            self.updateGeometry()
            self.update()

    def minimumSizeHint(self) -> QSize:
        return QSize(em(self, self._size.value[1]), 0)

    def sizeHint(self) -> QSize:
        return QSize(em(self, 12), 0)

    def heightForWidth(self, width: int) -> int:
        return self._floor(width) + self._voters_plate_height(width)

    def rabbit_box(self, index: int) -> QRectF:
        """A crowd moves closer together, and then gets smaller, so that every symbol stays in sight."""
        count, tallest = len(self.facts.voters), self._rabbit_height
        width = min(tallest / RABBIT_ASPECT, self.width() / (1 + (count - 1) * 0.6))
        step = min(width * 0.95, (self.width() - width) / max(1, count - 1))
        x = self.width() / 2 + (index - (count - 1) / 2) * step
        return QRectF(
            x - width / 2, self._floor(self.width()) - width * RABBIT_ASPECT, width, width * RABBIT_ASPECT
        )

    def coin_box(self, *, for_owner: bool) -> QRectF:
        """Where the owner's points start their flight, or the voters'."""
        top = self._ribbon_row(self.width()) if for_owner else self._floor(self.width()) - em(self, COIN / 2)
        return QRectF((self.width() - em(self, COIN)) / 2, top, em(self, COIN), em(self, COIN))

    def paint(self, painter: QPainter, box: QRectF) -> None:
        facts, width = self.facts, self.width()
        self._paint_ribbon(painter, QRectF(0, 0, width, self._ribbon_row(width) - em(self, 2 * _GAP)))
        if facts.for_owner and self.unveiled is Unveiled.POINTS:
            self._paint_plate(painter, self._ribbon_row(width), "", facts.for_owner)
        if len(self.absent) < len(facts.voters):
            self._paint_voters(painter)
        if facts.voters and not self.absent and self._size is not CaptionSize.TINY:
            earning = facts.for_each_voter if self.unveiled is Unveiled.POINTS else None
            self._paint_plate(painter, self._floor(width), self._names(width), earning)

    # Measuring.

    @property
    def _is_large(self) -> bool:
        return self._size is CaptionSize.LARGE

    @property
    def _rabbit_height(self) -> int:
        size_class = size_class_of(self)
        is_cramped = size_class.short or size_class.narrow
        return em(self, min(self._size.value[0], 2.8) if is_cramped else self._size.value[0])

    @property
    def _ribbon_style(self) -> Style:
        return Style(1, bold=True, display=True) if self._is_large else _NAMES

    @property
    def _tail(self) -> int:
        return em(self, _TAIL if self._is_large else _GAP)

    def _ribbon_words_width(self, width: int) -> int:
        return width - 2 * self._tail - em(self, _SYMBOL + 2 * _GAP)

    def _ribbon_height(self, width: int) -> int:
        """Long words shrink before they take more lines."""
        words, room = self.facts.ribbon.words if self.facts.ribbon else "", self._ribbon_words_width(width)
        shrunk = Style(0.78, bold=True, display=self._is_large)
        return max(em(self, 1.9 if self._is_large else 1.5), measure(self, words, shrunk, room).height() + 2)

    def _ribbon_row(self, width: int) -> int:
        return max(each._ribbon_height(width) for each in self.neighbours) + em(self, 2 * _GAP)

    def _floor(self, width: int) -> int:
        """Where the rabbits' feet are."""
        earnings = (each.facts.for_owner for each in self.neighbours)
        plates = [self._plate_size(width, "", earning).height() for earning in earnings if earning]
        return self._ribbon_row(width) + max(plates, default=0) + self._rabbit_height

    def _voters_plate_height(self, width: int) -> int:
        if self._size is CaptionSize.TINY:
            return 0
        return self._plate_size(width, self._names(width) or " ", self.facts.for_each_voter).height()

    def _names(self, width: int) -> str:
        """A crowd whose names are too long is counted instead. The scores say whose each rabbit is."""
        names = self._language.listed([voter.name for voter in self.facts.voters])
        room, lines = self._words_width(width, self.facts.for_each_voter), 2 if self._is_large else 1
        if measure(self, names, _NAMES, room).height() <= lines * measure(self, " ", _NAMES).height():
            return names
        return self._language.translate("DixitBoard", "%n vote(s)", "", len(self.facts.voters))

    def _indent(self, earning: Earning | None) -> int:
        return em(self, COIN - _GAP) if earning and earning.points is not None else 0

    def _words_width(self, width: int, earning: Earning | None) -> int:
        return width - self._indent(earning) - em(self, 2 * _PADDING)

    def _plate_size(self, width: int, names: str, earning: Earning | None) -> QSize:
        room, lines = (
            self._words_width(width, earning),
            [(names, _NAMES), (earning and earning.reason, SMALL)],
        )
        sizes = [measure(self, words, style, room) for words, style in lines if words]
        height = sum(size.height() for size in sizes) + em(self, _GAP)
        across = width - room + min(room, max(size.width() for size in sizes))
        return QSize(across, max(height, em(self, COIN)) if earning else height)

    # Painting.

    def _paint_ribbon(self, painter: QPainter, box: QRectF) -> None:
        ribbon = self.facts.ribbon if self.unveiled else Ribbon("?")
        if ribbon is None:
            return
        if ribbon.rabbit:
            colour, ink = QColor(RABBIT_COLOURS[ribbon.rabbit]), THEME.ink
        else:
            colour, ink = (
                (QColor(THEME.loss), THEME.ivory) if self.unveiled else (QColor(THEME.raised), THEME.text)
            )
        with saved_state(painter):
            painter.translate(box.center())
            painter.scale(1, self.ribbon_scale)
            band = centred(QPointF(), box.width() - 2 * self._tail, box.height())
            _paint_band(painter, band, self._tail, em(self, 1.5 * _GAP), colour)
            room = self._ribbon_words_width(self.width())
            across = min(room, measure(self, ribbon.words, self._ribbon_style).width())
            words = centred(QPointF(em(self, _SYMBOL / 2) if ribbon.rabbit else 0, 0), across, band.height())
            if ribbon.rabbit:
                symbol = centred(QPointF(words.left() - em(self, _SYMBOL / 2), 0), em(self, _SYMBOL - _GAP))
                paint_token(painter, symbol, ribbon.rabbit)
            paint_text(painter, words, ribbon.words, self._ribbon_style, ink)

    def _paint_voters(self, painter: QPainter) -> None:
        voters = self.facts.voters
        first, last = self.rabbit_box(0), self.rabbit_box(len(voters) - 1)
        ground = QRectF(first.left(), first.bottom(), last.right() - first.left(), 0)
        cheering = self.mood is Mood.CHEERING
        set_brush_and_pen(painter, faded(THEME.gold, 0.7) if cheering else faded(THEME.outline, 0.4))
        painter.drawEllipse(ground.adjusted(0, -first.height() * 0.14, 0, 0))
        for index, voter in enumerate(voters):
            if index not in self.absent:
                box = self.rabbit_box(index)
                paint_rabbit(
                    painter, box.translated(0, -self.jump * box.height() / 4), voter.rabbit, self.mood
                )

    def _paint_plate(self, painter: QPainter, top: int, names: str, earning: Earning | None) -> None:
        size, indent = self._plate_size(self.width(), names, earning), self._indent(earning)
        box = QRectF((self.width() - size.width()) / 2, top, size.width(), size.height())
        words = inset(box.adjusted(indent, 0, 0, 0), em(self, 2 * _PADDING) / 2, 0)
        names_height = measure(self, names, _NAMES, words.width()).height() if names else 0
        reason_height = measure(self, earning.reason, SMALL, words.width()).height() if earning else 0
        plate = inset(box, 1, max(1, (box.height() - names_height - reason_height - em(self, 0.5)) / 2))
        is_gain = bool(earning and earning.points)
        line = THEME.accent if is_gain else faded(THEME.outline, 0.6)
        corner = min(plate.height() / 2, em(self, 0.8))
        paint_rounded_rect(painter, plate.adjusted(indent / 2, 0, 0, 0), corner, THEME.well, line)
        y = math.floor(box.center().y() - (names_height + reason_height) / 2)
        if names:
            paint_text(painter, QRectF(words.left(), y, words.width(), names_height), names, _NAMES)
        if earning:
            reason = QRectF(words.left(), y + names_height, words.width(), reason_height)
            paint_text(painter, reason, earning.reason, SMALL, THEME.accent if is_gain else THEME.soft_text)
        if earning and earning.points is not None:
            side = em(self, COIN)
            paint_coin(
                painter, centred(QPointF(box.left() + side / 2, box.center().y()), side), earning.points
            )


def line_up(captions: Sequence[CardCaption]) -> None:
    """Makes the ribbons equally tall, so that none stands out before it is turned over."""
    for caption in captions:
        caption.neighbours = captions


def _paint_band(painter: QPainter, band: QRectF, tail: float, drop: float, colour: QColor) -> None:
    """A stitched band whose swallowtails hang a little lower behind it."""
    set_brush_and_pen(painter, colour.darker(140))
    top, bottom = band.top() + drop, band.bottom() + drop
    for side in (-1, 1):
        inner, outer = side * (band.right() - tail), side * (band.right() + tail)
        notch = QPointF(outer - side * tail * 0.6, (top + bottom) / 2)
        corners = (
            QPointF(inner, top),
            QPointF(outer, top),
            notch,
            QPointF(outer, bottom),
            QPointF(inner, bottom),
        )
        painter.drawPolygon(QPolygonF(corners))
    silk = QLinearGradient(band.topLeft(), band.bottomLeft())
    silk.setColorAt(0, colour.lighter(118))
    silk.setColorAt(0.5, colour)
    paint_rounded_rect(painter, band, drop / 2, silk, colour.darker(160), 1)
