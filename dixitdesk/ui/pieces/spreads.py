"""Ways to lay cards out: a hand as a fan, and a table as rows."""

import math
from collections.abc import Sequence
from pathlib import Path

from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from dixitdesk.ui.kit.layout import ManualLayoutWidget
from dixitdesk.ui.kit.motion import Step, Timeline, eased
from dixitdesk.ui.kit.theme import em
from dixitdesk.ui.kit.themed_window import size_class_of
from dixitdesk.ui.pieces.card import ASPECT, BADGE, RIM, PlayingCard, paint_card
from dixitdesk.ui.pieces.landscape import paint_spark

# The fan's measures are in card widths.
_LIFT = 0.14
_PARTING = 0.27
_WIDEST_STEP, _NARROWEST_STEP = 0.88, 0.77
_OUTER_ANGLE = 13
_DEAL_MS, _LIFT_MS = 450, 140
_LAST_CARD_AT = 0.45
# In ems.
_NARROWEST_CARD = 3.7


class Spread(ManualLayoutWidget):
    """Base class of widgets that lay out cards and can animate dealing them."""

    def __init__(self, cards: Sequence[PlayingCard]) -> None:
        super().__init__()
        self.cards = tuple(cards)
        self._dealt = 1.0
        for card in cards:
            card.setParent(self)

    def deal(self) -> None:
        """The cards slide out from one stack, one after another."""
        Timeline(self, Step(_DEAL_MS, self._set_dealt)).play()

    def _set_dealt(self, progress: float) -> None:
        self._dealt = eased(progress)
        for index, card in enumerate(self.cards):
            if card.in_stack != (waits := progress < (index + 1) / len(self.cards) * _LAST_CARD_AT):
                card.in_stack = waits
                card.update()
        self.arrange()


class Fan(Spread):
    """A hand of cards in an arc.

    A chosen card rises and its neighbours part. Raising it instead would change the reading order.
    """

    def __init__(self, cards: Sequence[PlayingCard]) -> None:
        super().__init__(cards)
        self._lifts = [float(card.isChecked()) for card in cards]
        self._lifting = Timeline(self)
        for card in cards:
            card.toggled.connect(self._start_lifting)

    def minimumSizeHint(self) -> QSize:
        return QSize(em(self, 14), em(self, 8))

    def arrange(self) -> None:
        half = max((len(self.cards) - 1) / 2, 0.5)
        outer = math.radians(_OUTER_ANGLE)
        # How far the outermost card reaches from its own centre, and how far it has sunk along the arc.
        reach_x = (math.cos(outer) + ASPECT * math.sin(outer)) / 2 + _PARTING / 2
        reach_y = (math.sin(outer) + ASPECT * math.cos(outer)) / 2
        sag = half * _WIDEST_STEP * math.tan(outer / 2)
        tall = _LIFT + ASPECT / 2 + sag + reach_y
        space_x, space_y = self.width() - 2 * em(self, RIM), self.height() - 2 * em(self, RIM)
        width = max(1, min(space_y / tall, space_x / (2 * (half * _NARROWEST_STEP + reach_x))))
        step = min(_WIDEST_STEP if len(self.cards) > 3 else 1.04, (space_x / width / 2 - reach_x) / half)
        top = (self.height() - tall * width) / 2 + (_LIFT + ASPECT / 2) * width
        for index, card in enumerate(self.cards):
            side = (index - (len(self.cards) - 1) / 2) / half
            parting = (sum(self._lifts[:index]) - sum(self._lifts) / 2) / max(1, sum(self._lifts)) * _PARTING
            x = (side * half * step + parting) * self._dealt
            y = sag * side**2 * self._dealt - _LIFT * self._lifts[index]
            card.place(QPointF(self.width() / 2 + x * width, top + y * width), width, side * _OUTER_ANGLE)

    def _start_lifting(self) -> None:
        before = self._lifts

        def lift(progress: float) -> None:
            pairs = zip(before, self.cards, strict=True)
            self._lifts = [old + (card.isChecked() - old) * eased(progress) for old, card in pairs]
            self.arrange()

        self._lifting.stop()
        self._lifting.deleteLater()
        self._lifting = Timeline(self, Step(_LIFT_MS, lift))
        self._lifting.play()


class Rows(Spread):
    """Cards in as few rows as make them largest, each with an optional plate under it."""

    def __init__(self, cards: Sequence[PlayingCard], plates: Sequence[QWidget] = ()) -> None:
        super().__init__(cards)
        self._plates = tuple(plates)
        for plate in plates:
            plate.setParent(self)

    def minimumSizeHint(self) -> QSize:
        return QSize(min(len(self.cards), 4) * self._least_pitch(), 0)

    def heightForWidth(self, width: int) -> int:
        columns = self._column_counts(width)[0]
        above, below = self._rims(min(width // columns, self._preferred_pitch()))
        # Where the page scrolls anyway, the cards take the width that there is.
        fitting = min(width / columns - 2 * em(self, RIM), em(self, 6)) if size_class_of(self).narrow else 0
        card = max(em(self, _NARROWEST_CARD), fitting)
        return self._row_count(columns) * (above + math.ceil(card * ASPECT) + below)

    def arrange(self) -> None:
        count, gap = len(self.cards), 2 * em(self, RIM)

        def width_with(columns: int) -> float:
            rims = self._rims(min(self.width() // columns, self._preferred_pitch()))
            height = self.height() / self._row_count(columns) - sum(rims)
            return max(1, min(self.width() / columns - gap, height / ASPECT))

        columns = max(self._column_counts(self.width()), key=width_with)
        width = width_with(columns)
        pitch = min(self.width() // columns, max(round(width * 1.04) + gap, self._preferred_pitch()))
        above, below = self._rims(pitch)
        row_height = above + width * ASPECT + below
        top = (self.height() - self._row_count(columns) * row_height) / 2
        for index, card in enumerate(self.cards):
            row, column = divmod(index, columns)
            in_row = min(columns, count - row * columns)
            x = self.width() / 2 + (column - (in_row - 1) / 2) * pitch * self._dealt
            foot = top + (row + 1) * row_height - below
            card.place(QPointF(x, foot - width * ASPECT / 2), width)
            if self._plates:
                across, rim = self._plate_width(pitch), em(self, RIM)
                self._plates[index].setGeometry(round(x - across / 2), round(foot + rim), across, below - rim)

    def _row_count(self, columns: int) -> int:
        return math.ceil(len(self.cards) / columns)

    def _column_counts(self, width: int) -> list[int]:
        """Those that fit, from the most."""
        counts = (self._row_count(rows) for rows in range(1, len(self.cards) + 1))
        return list(dict.fromkeys(count for count in counts if count * self._least_pitch() <= width)) or [1]

    def _least_pitch(self) -> int:
        plates = (plate.minimumSizeHint().width() for plate in self._plates)
        return max([em(self, _NARROWEST_CARD + 2 * RIM), *plates])

    def _preferred_pitch(self) -> int:
        """Plates may be wider than their cards, so that their words fit."""
        widest = max((plate.sizeHint().width() + em(self, 0.4) for plate in self._plates), default=0)
        return min(widest, em(self, 12))

    def _plate_width(self, pitch: int) -> int:
        return pitch - em(self, 0.25)

    def _rims(self, pitch: int) -> tuple[int, int]:
        """The space above and below each card."""
        plate = max((plate.heightForWidth(self._plate_width(pitch)) for plate in self._plates), default=0)
        return em(self, BADGE + 0.1 if self.cards[0].numbered else RIM), em(self, RIM) + plate


def paint_trio(painter: QPainter, box: QRectF, images: Sequence[Path]) -> None:
    """An ornament of three cards: left, right and middle."""
    width = min(box.width() / 2.5, box.height() / 1.8)
    for x, y, side in ((-1.05, -0.72, 0.12), (-0.8, -0.84, 0.06), (1.0, -0.76, 0.09), (0.3, 0.86, 0.07)):
        paint_spark(painter, box.center() + QPointF(x, y) * width, side * width)
    for image, side in zip(images, (-1, 1, 0), strict=True):
        centre = box.center() + QPointF(side * 0.58, abs(side) * 0.1 - 0.06) * width
        paint_card(painter, centre, width, image, side * 12)
