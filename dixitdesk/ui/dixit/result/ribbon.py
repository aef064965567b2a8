"""The ribbon that names a card's owner."""

from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPolygonF
from PySide6.QtWidgets import QWidget

from dixitdesk.ui.dixit.result.facts import Ribbon
from dixitdesk.ui.kit.icons import Icon, paint_icon
from dixitdesk.ui.kit.painting import centred, inset, paint_rounded_rect, set_brush_and_pen
from dixitdesk.ui.kit.text import Style, measure, paint_text
from dixitdesk.ui.kit.theme import RABBIT_COLOURS, THEME, em
from dixitdesk.ui.kit.themed_window import unscaled_em
from dixitdesk.ui.pieces.rabbit import fitting_name, paint_token

# In ems.
_PADDING, RIBBON_DROP = 0.15, 0.25
_SMALLEST = Style(0.78, bold=True)


@dataclass(frozen=True)
class RibbonPainter:
    """Measures and paints ribbons of one width on a widget."""

    widget: QWidget
    width: int
    is_large: bool

    def fits(self, words: str, lines: int = 1) -> bool:
        return self._words_height(words) <= lines * self._words_height(" ")

    def words(self, ribbon: Ribbon, *, in_sentences: bool) -> str:
        """Of a name that would take three lines, only the first word. The totals give it in full."""
        if in_sentences and ribbon.sentence:
            return ribbon.sentence
        words = ribbon.name
        for separator in " -":
            if not self.fits(words, 2):
                words = " & ".join(name.partition(separator)[0] or name for name in words.split(" & "))
        return words

    def height(self, words: str) -> int:
        return max(em(self.widget, 1.8 if self.is_large else 1.5), self._words_height(words) + 2)

    def paint(self, painter: QPainter, height: int, ribbon: Ribbon, *, in_sentences: bool) -> None:
        """Around the painter's origin."""
        rabbit, words = ribbon.rabbit, self.words(ribbon, in_sentences=in_sentences)
        band = self._paint_band(painter, height, _colour_of(ribbon))
        symbol = self._symbol if rabbit else 0
        across = min(self._room, measure(self.widget, words, self._style).width())
        box = centred(QPointF(symbol / 2, 0), across, band.height())
        if rabbit:
            paint_token(painter, centred(QPointF(box.left() - symbol * 0.58, 0), symbol * 0.8), rabbit)
        paint_text(painter, box, words, self._style, THEME.ink if rabbit else THEME.ivory)

    def paint_briefly(self, painter: QPainter, height: int, ribbon: Ribbon, taken: int) -> None:
        """On one line, with as much of the name as fits between the ends that are `taken`."""
        rabbit, side, gap = ribbon.rabbit, height * 0.8, unscaled_em(self.widget, _PADDING)
        self._paint_band(painter, height, _colour_of(ribbon))
        symbol = side + gap if rabbit else 0
        room = self.width - 2 * taken - symbol - unscaled_em(self.widget, 2 * _PADDING)
        name = fitting_name(self.widget, ribbon.name, _SMALLEST, room)
        across = min(room, measure(self.widget, name, self._style).width()) if name else 0
        box = centred(QPointF(symbol / 2, 0), across, height)
        if rabbit:
            paint_token(
                painter, centred(QPointF(box.left() - (symbol + gap * bool(name)) / 2, 0), side), rabbit
            )
        if name:
            paint_text(painter, box, name, self._style, THEME.ink if rabbit else THEME.ivory)
        elif ribbon.is_warning:
            paint_icon(painter, centred(QPointF(), side), Icon.CLOSE, THEME.ivory)

    def paint_back(self, painter: QPainter, height: int) -> None:
        """The side that keeps the owner secret."""
        band = self._paint_band(painter, height, QColor(THEME.raised), THEME.outline)
        paint_text(painter, band, "?", Style(1.1, bold=True, display=True))

    @property
    def _style(self) -> Style:
        return Style(1.05, bold=True, display=True) if self.is_large else Style(0.95, bold=True)

    @property
    def _tail(self) -> int:
        return em(self.widget, 0.7 if self.is_large else 0)

    @property
    def _symbol(self) -> int:
        return em(self.widget, 1.4 if self.is_large else 1.25)

    @property
    def _room(self) -> int:
        return self.width - 2 * self._tail - self._symbol - em(self.widget, 2 * _PADDING)

    def _words_height(self, words: str) -> int:
        """Long words shrink before they take more lines."""
        return measure(self.widget, words, Style(0.78, bold=True, display=self.is_large), self._room).height()

    def _paint_band(self, painter: QPainter, height: int, colour: QColor, line: str | None = None) -> QRectF:
        """A large band has swallowtails, which hang a little lower behind it."""
        band, drop = centred(QPointF(), self.width - 2 * self._tail, height), em(self.widget, RIBBON_DROP)
        if self.is_large:
            set_brush_and_pen(painter, colour.darker(135), line)
            for side in (-1, 1):
                painter.drawPolygon(_swallowtail(band.translated(0, drop), side, self._tail - 1))
        silk = QLinearGradient(band.topLeft(), band.bottomLeft())
        silk.setColorAt(0, colour.lighter(118))
        silk.setColorAt(0.5, colour)
        paint_rounded_rect(painter, inset(band, 0.5), drop, silk, line or colour.darker(160), 1)
        return band


def _colour_of(ribbon: Ribbon) -> QColor:
    if ribbon.rabbit:
        return QColor(RABBIT_COLOURS[ribbon.rabbit])
    return QColor(THEME.loss if ribbon.is_warning else THEME.gain)


def _swallowtail(band: QRectF, side: int, length: float) -> QPolygonF:
    inner, outer = side * (band.right() - length), side * (band.right() + length)
    corners = (
        (inner, band.top()),
        (outer, band.top()),
        (outer - side * length * 0.6, band.center().y()),
        (outer, band.bottom()),
        (inner, band.bottom()),
    )
    return QPolygonF([QPointF(*corner) for corner in corners])
