"""The countdown to a show of hands."""

from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QSizePolicy

from dixitdesk.ui.dixit.voting.hands import COUNT_FROM
from dixitdesk.ui.kit.buttons import HALF_PRIMARY_HEIGHT
from dixitdesk.ui.kit.icons import Icon, paint_icon
from dixitdesk.ui.kit.painted_widgets import PaintedWidget
from dixitdesk.ui.kit.painting import centred, paint_rounded_rect
from dixitdesk.ui.kit.theme import THEME
from dixitdesk.ui.kit.themed_window import target_side, unscaled_em
from dixitdesk.ui.pieces.card import paint_number

# In its own heights.
_BEAT_WIDTH = 1.2


class Countdown(PaintedWidget):
    """The numbers down to 1 and then a hand, of which the present one is large and golden."""

    def __init__(self) -> None:
        super().__init__()
        self._count = COUNT_FROM
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)

    def minimumSizeHint(self) -> QSize:
        height = max(2 * unscaled_em(self, HALF_PRIMARY_HEIGHT), target_side(self))
        return QSize(round((COUNT_FROM + 1) * _BEAT_WIDTH * height), height)

    def set_count(self, count: int) -> None:
        self.setAccessibleName(str(count))
        if count != self._count:
            self._count = count
            self.update()

    def paint(self, painter: QPainter, box: QRectF) -> None:
        for index, number in enumerate(range(COUNT_FROM, -1, -1)):
            centre = QPointF((index + 0.5) * box.width() / (COUNT_FROM + 1), box.center().y())
            now = number == self._count
            side = box.height() * (0.94 if now else 0.6)
            if number:
                paint_number(painter, centre, number, side, gold=now)
                continue
            fill, ink = (THEME.gold, THEME.ink) if now else (THEME.ink, THEME.ivory)
            paint_rounded_rect(painter, centred(centre, side), side / 2, fill, THEME.gold, side * 0.06)
            paint_icon(painter, centred(centre, side * 0.62), Icon.HAND, ink)
