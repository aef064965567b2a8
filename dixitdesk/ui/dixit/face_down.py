"""The cards that lie face down while the players give theirs."""

import math
from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QPoint, QPointF, QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from dixitdesk.language import Language
from dixitdesk.ui.kit.motion import Step, Timeline, call, part_of
from dixitdesk.ui.kit.paint_cache import PaintCache
from dixitdesk.ui.kit.painted_widgets import PaintedWidget
from dixitdesk.ui.kit.painting import centred, inset, paint_rounded_rect
from dixitdesk.ui.kit.theme import THEME, em, faded
from dixitdesk.ui.pieces.card import ASPECT, Pose, paint_back
from dixitdesk.ui.pieces.card_motion import MovingBacks, between, paint_pile, pile_top
from dixitdesk.ui.pieces.card_table import felt_of, paint_card_table
from dixitdesk.ui.pieces.spark import paint_spark
from dixitdesk.ui.sound.cues import Cue

_FLIGHT_MS, _STAGGER_MS = 460, 70
_ANGLES = (-2, 1.5)
# In card widths.
_PITCH, _ROW_PITCH = 1.14, 1.72
# A little narrower than the card that will cover it.
_PLACE_WIDTH = 0.92
_PILE_WIDTH, _PILE_SPACE = 0.62, 1.0


class FaceDownCards(PaintedWidget):
    """A table with the pile, the cards that have been given so far, and the places of those to come."""

    def __init__(self, language: Language, places: int) -> None:
        super().__init__()
        self._language, self._places = language, places
        self._count = self._pile_size = 0
        # The places whose cards are still on their way.
        self._awaited: set[int] = set()
        self._empty_table = PaintCache(self._paint_empty_table, scenery="card table")

    def set_counts(self, count: int, pile_size: int) -> None:
        self.setAccessibleName(self._language.translate("DixitRoom", "%n card(s) face down", "", count))
        fewer, more = sorted((count, self._count))
        if pile_size != self._pile_size:
            self.update()
        elif self.isVisible():
            for place in self._poses()[1][fewer:more]:
                self.update(place.bounds.toAlignedRect().adjusted(-1, -1, 1, 1))
        self._count, self._pile_size = count, pile_size

    def receive(self, givers: Sequence[QWidget], over: QWidget, play: Callable[[Cue], object]) -> None:
        """The last cards fly in, one from each of these widgets. `over` holds those and this one."""
        flights = dict(zip(reversed(range(self._count)), reversed(givers), strict=False))
        if not flights:
            return
        layer, first = MovingBacks(over), min(flights)
        duration = _FLIGHT_MS + _STAGGER_MS * (len(flights) - 1)
        self._awaited |= flights.keys()

        def fly(progress: float) -> None:
            poses, places, origin = [], self._poses()[1], self.mapTo(over, QPoint())
            for index, giver in sorted(flights.items()):
                part = part_of(progress * duration, (index - first) * _STAGGER_MS, _FLIGHT_MS)
                if part == 1 and index in self._awaited:
                    self._awaited.remove(index)
                    self.update(places[index].bounds.toAlignedRect())
                elif 0 < part < 1 and index < self._count:
                    start = giver.mapTo(over, giver.rect().center())
                    held = Pose(start.x(), start.y(), giver.height() * 0.3, -25)
                    poses.append(between(held, places[index].moved(origin.x(), origin.y()), part, arc=0.2))
            layer.set_poses(poses)

        Timeline(layer, Step(duration, fly), call(partial(play, Cue.PLACE)), call(layer.deleteLater)).play()

    def paint(self, painter: QPainter, box: QRectF) -> None:
        pile, places = self._poses()
        if places[0].width < em(self):
            return
        self._empty_table.draw(painter, self, self._places)
        paint_pile(painter, pile, self._pile_size)
        for index, place in enumerate(places):
            if index < self._count and index not in self._awaited:
                paint_back(painter, place.centre, place.width, place.angle)

    def _paint_empty_table(self, painter: QPainter, box: QRectF) -> None:
        paint_card_table(painter, self._table, self._rim)
        for place in self._poses()[1]:
            _paint_empty_place(painter, place.centre, place.width * _PLACE_WIDTH)

    @property
    def _table(self) -> QRectF:
        """The painting shows on both sides of a table that needs less than the whole width."""
        wanted = max(self.height() * (self._places + 2) * 0.6, self.width() * 0.75)
        return centred(QRectF(self.rect()).center(), min(wanted, self.width()), self.height())

    @property
    def _rim(self) -> float:
        return min(em(self, 0.5), self.height() / 30)

    def _poses(self) -> tuple[Pose, list[Pose]]:
        """The pile's, and each place's."""
        felt = inset(felt_of(self._table, self._rim), self._rim * 2, 0)

        def width_with(rows: int) -> float:
            across = math.ceil(self._places / rows) * _PITCH + _PILE_SPACE
            return min(felt.width() / across, felt.height() / rows / _ROW_PITCH)

        rows = max((1, 2), key=width_with)
        width, columns = width_with(rows), math.ceil(self._places / rows)
        left = (self.width() - (columns * _PITCH + _PILE_SPACE) * width) / 2
        places = [
            Pose(
                left + (_PILE_SPACE + (index % columns + 0.5) * _PITCH) * width,
                felt.center().y() + (index // columns - (rows - 1) / 2) * _ROW_PITCH * width,
                width,
                _ANGLES[index % 2],
            )
            for index in range(self._places)
        ]
        return pile_top(QPointF(left + 0.46 * width, felt.center().y()), _PILE_WIDTH * width), places


def _paint_empty_place(painter: QPainter, centre: QPointF, width: float) -> None:
    box, line = centred(centre, width, width * ASPECT), faded(THEME.gold, 0.75)
    paint_rounded_rect(painter, box, width * 0.06, faded(THEME.shadow, 0.18), line, max(1.5, width * 0.008))
    paint_rounded_rect(painter, inset(box, width * 0.045), width * 0.03, None, faded(THEME.gold, 0.3), 1)
    painter.setOpacity(0.5)
    for down, side in ((-0.3, 0.09), (0, 0.24), (0.3, 0.09)):
        paint_spark(painter, centre + QPointF(0, down * width), side * width, THEME.gold)
    painter.setOpacity(1)
