"""A seat in the lobby."""

from math import pi, sin

from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import QPainter, QPainterStateGuard
from PySide6.QtWidgets import QSizePolicy

from dixitdesk.people import Mood, Person
from dixitdesk.ui.kit.button import Action, Button
from dixitdesk.ui.kit.icons import Icon, paint_icon
from dixitdesk.ui.kit.motion import Step, Timeline, call, eased
from dixitdesk.ui.kit.painting import centred, inset, paint_rounded_rect
from dixitdesk.ui.kit.text import SMALL, Style, least_width, measure, paint_text
from dixitdesk.ui.kit.theme import THEME, em, faded
from dixitdesk.ui.pieces.rabbit import RABBIT_ASPECT, paint_rabbit

_NAME = Style(1.1, bold=True)
# In ems.
_LEAST_WIDTH, _LEAST_RABBIT, _PADDING = 5, 3.6, 0.25
# Of the rabbit's height.
_JUMP = 0.14
_HOPS_MS, _CHEER_MS = 900, 1100
_FREE_OPACITY, _COMING_OPACITY = 0.35, 0.7


class GuestTile(Button):
    """A rabbit on a name plate, as large as its room allows. Without an action the seat is still free."""

    def __init__(
        self, person: Person, status: str, action: Action | None, width: float, *, awaited: bool = False
    ) -> None:
        super().__init__(", ".join(filter(None, (person.name, status))), action)
        self._name, self._rabbit = person.name or "?", person.rabbit
        self._status, self._width, self._awaited = status, width, awaited
        self._mood, self._arrival = Mood.THINKING if awaited else Mood.WAITING, 1.0
        self._icon: Icon | None = None
        self.setEnabled(action is not None)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Expanding)

    def abridge(self, icon: Icon) -> None:
        """Shows an icon in place of the status, for a crowd. A screen reader still reads the words."""
        self._icon = icon

    def hop_in(self) -> None:
        rest = self._mood
        Timeline(
            self,
            Step(_HOPS_MS, lambda progress: self._pose(Mood.CHEERING, progress)),
            Step(_CHEER_MS),
            call(lambda: self._pose(rest, 1)),
        ).play()

    def sizeHint(self) -> QSize:
        return QSize(em(self, self._width), 0).expandedTo(self.minimumSizeHint())

    def minimumSizeHint(self) -> QSize:
        words = self._name.replace("-", "- ").split()
        longest = max(least_width(self, word, _NAME, 6.5) for word in words)
        return QSize(max(em(self, _LEAST_WIDTH), longest + em(self, 1)), 0)

    def heightForWidth(self, width: int) -> int:
        return em(self, _LEAST_RABBIT + 1) + sum(self._line_heights(width))

    def corner(self, box: QRectF) -> float:
        return em(self, 0.8)

    def paint(self, painter: QPainter, box: QRectF) -> None:
        name, status = self._line_heights(self.width())
        padding = em(self, _PADDING)
        plate = box.adjusted(0, box.height() - name - status - 2 * padding, 0, 0)
        fill = THEME.raised if self._awaited or self.lit else THEME.panel
        line = THEME.accent if self._awaited else faded(THEME.outline, 1 if self.available else 0.4)
        thickness = em(self, 0.14 if self._awaited or self.lit else 0.06)
        paint_rounded_rect(painter, plate, self.corner(plate), fill, line, thickness)
        self._paint_rabbit(painter, QRectF(box.topLeft(), plate.topRight() + QPointF(0, padding)))
        words = inset(plate, (plate.width() - self._words_width(self.width())) / 2, padding)
        paint_text(painter, words.adjusted(0, 0, 0, -status), self._name, _NAME)
        colour = THEME.accent if self._awaited else THEME.soft_text
        line_below = words.adjusted(0, name, 0, 0)
        if self._icon is None:
            paint_text(painter, line_below, self._status, SMALL, colour)
        else:
            paint_icon(painter, centred(line_below.center(), status * 0.9), self._icon, colour)

    def _paint_rabbit(self, painter: QPainter, room: QRectF) -> None:
        height = min(room.height() / (1 + _JUMP), room.width() * RABBIT_ASPECT)
        # Two hops, of which the second is lower.
        lift = abs(sin(2 * pi * self._arrival)) * (1.25 - self._arrival) * _JUMP * height
        with QPainterStateGuard(painter):
            if self.available:
                painter.setOpacity(eased(min(1, 4 * self._arrival)))
            else:
                painter.setOpacity(_COMING_OPACITY if self._awaited else _FREE_OPACITY)
            painter.translate(0, -round(lift))
            place = room.adjusted(0, room.height() - height, 0, 0)
            paint_rabbit(painter, place, self._rabbit, self._mood)

    def _pose(self, mood: Mood, arrival: float) -> None:
        self._mood, self._arrival = mood, arrival
        self.update()

    def _words_width(self, width: int) -> int:
        return width - em(self, 0.9)

    def _line_heights(self, width: int) -> tuple[int, int]:
        across = self._words_width(width)
        return (
            measure(self, self._name, _NAME, across).height(),
            measure(self, " " if self._icon else self._status, SMALL, across).height(),
        )
