"""A round's prizes in pictures alone, for a window that has no space for a line about each player."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from dixitdesk.people import Person
from dixitdesk.ui.kit.layout import ManualLayoutWidget
from dixitdesk.ui.kit.paint_cache import Drawing
from dixitdesk.ui.kit.painted_widgets import PaintedWidget
from dixitdesk.ui.kit.painting import centred, inset, paint_rounded_rect
from dixitdesk.ui.kit.theme import THEME, em, faded
from dixitdesk.ui.kit.themed_window import unscaled_em
from dixitdesk.ui.pasha.stakes import paint_taker
from dixitdesk.ui.pieces.card import ASPECT

# In ems.
_TAG, _TILE, _LOWEST = 1.5, 1.3, 4
_TILE_ASPECT = 1.7


class PrizePlate(PaintedWidget):
    """One player's cards and tiles, above their name."""

    def __init__(self, person: Person, cards: Sequence[Drawing], tiles: Sequence[Drawing]) -> None:
        super().__init__(least=(1, _LOWEST))
        self._person, self._cards, self._tiles = person, cards, tiles

    def paint(self, painter: QPainter, box: QRectF) -> None:
        box.setHeight(min(box.height(), box.width() * ASPECT + em(self, _TAG + _TILE)))
        box.moveCenter(QRectF(self.rect()).center())
        paint_rounded_rect(painter, inset(box, 1), em(self, 0.4), THEME.panel, faded(THEME.outline, 0.6))
        free = inset(box, unscaled_em(self, 0.3))
        paint_taker(painter, _cut_bottom(free, em(self, _TAG)), self._person)
        tiles = _cut_bottom(free, em(self, _TILE) if self._tiles or free.height() > em(self, 5) else 0)
        _paint_side_by_side(painter, tiles, self._tiles, _TILE_ASPECT)
        _paint_side_by_side(painter, free, self._cards, 1 / ASPECT)


class LinesOrPlates(ManualLayoutWidget):
    """Shows the lines where they fit, and otherwise the plates. A screen reader always reads the lines."""

    def __init__(self, lines: QWidget, plates: QWidget) -> None:
        super().__init__()
        self._lines, self._plates = lines, plates
        for each in (lines, plates):
            each.setParent(self)

    def heightForWidth(self, width: int) -> int:
        return self._plates.heightForWidth(width)

    def arrange(self) -> None:
        fits = self._lines.heightForWidth(self.width()) <= self.height()
        for each, shows in ((self._lines, fits), (self._plates, not fits)):
            each.setGeometry(self.rect())
            each.setHidden(not shows)


def _cut_bottom(box: QRectF, height: float) -> QRectF:
    box.setHeight(box.height() - height)
    return QRectF(box.left(), box.bottom(), box.width(), height)


def _paint_side_by_side(painter: QPainter, box: QRectF, prizes: Sequence[Drawing], aspect: float) -> None:
    """Each is `aspect` times as wide as it is tall."""
    for index, paint in enumerate(prizes):
        width = min(box.height() * aspect, box.width() / len(prizes))
        centre = box.center() + QPointF((index - (len(prizes) - 1) / 2) * width, 0)
        paint(painter, centred(centre, width, width / aspect))
