"""A player at the table: a rabbit that waits or thinks, with a name plate."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QRadialGradient

from dixitdesk.ui.kit.icons import Icon, paint_icon
from dixitdesk.ui.kit.painting import centred, inset, paint_rounded_rect, set_brush_and_pen
from dixitdesk.ui.kit.text import CENTRE, LEFT, SMALL, paint_text
from dixitdesk.ui.kit.theme import THEME, em, faded
from dixitdesk.ui.pieces.pawns import PlayerTile, Shape
from dixitdesk.ui.pieces.rabbit import Mood, paint_rabbit


class Seat(PlayerTile):
    """A player's tile without a frame, so that the rabbit stands in the painted world."""

    def paint(self, painter: QPainter, box: QRectF) -> None:
        across, name, status = self._words(self.width())
        lying, whole = self._shape is Shape.LYING, QRectF(self.rect())
        if lying:
            words = QRectF(self.width() - across - em(self, 0.4), 0, across, name + status)
            words.moveTop((self.height() - words.height()) / 2)
            plate = inset(words, 0, -em(self, 0.2))
            plate.setLeft(words.left() / 2)
            plate.setRight(box.right())
            place = QRectF(0, 0, words.left() - em(self, 0.2), box.bottom())
        else:
            words = centred(box.center(), across, name + status)
            words.moveBottom(box.bottom() - em(self, 0.2))
            plate = inset(words, (across - box.width()) / 2, -em(self, 0.2))
            place = whole.adjusted(0, 0, 0, plate.top() + em(self, 0.15) - whole.bottom())
        if self.awaited and THEME.time_of_day:
            _paint_glow(painter, place)
        self._paint_plate(painter, plate)
        paint_rabbit(painter, place, self._person.rabbit, Mood.THINKING if self.awaited else Mood.WAITING)
        align, below_name = LEFT if lying else CENTRE, words.adjusted(0, name, 0, 0)
        paint_text(
            painter, words.adjusted(0, 0, 0, -status), self._person.name, self._name_style, align=align
        )
        if status:
            colour = THEME.accent if self.awaited else THEME.soft_text
            paint_text(painter, below_name, self._status, SMALL, colour, align)
        elif self._shape is Shape.SMALL and self.available and not self.awaited:
            tick = QRectF(
                plate.right() - em(self, 1.2), plate.top() - em(self, 1.3), em(self, 1.2), em(self, 1.2)
            )
            paint_rounded_rect(painter, tick, tick.width() / 2, THEME.gold, THEME.ink)
            paint_icon(painter, inset(tick, em(self, 0.22)), Icon.CHECK, THEME.ink)

    def _paint_plate(self, painter: QPainter, plate: QRectF) -> None:
        fill = THEME.raised if self.awaited or self.lit else THEME.panel
        line = THEME.accent if self.awaited else faded(THEME.outline, 1 if self.available else 0.4)
        width = em(self, 0.24 if self.lit else 0.14 if self.awaited else 0.06)
        paint_rounded_rect(painter, plate, min(em(self, 0.8), plate.height() / 2), fill, line, width)


def _paint_glow(painter: QPainter, box: QRectF) -> None:
    radius = min(box.width(), box.height()) / 2
    glow = QRadialGradient(box.center(), radius)
    glow.setStops([(0.35, faded(THEME.bright_gold, 0.6)), (1, faded(THEME.bright_gold, 0))])
    set_brush_and_pen(painter, glow)
    painter.drawEllipse(box.center(), radius, radius)
