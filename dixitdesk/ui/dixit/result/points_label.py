"""The label that says who earned which points, and why."""

from msgspec import Struct
from msgspec.structs import replace
from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from dixitdesk.ui.dixit.result.coin import COIN, paint_coin
from dixitdesk.ui.dixit.result.facts import Earning
from dixitdesk.ui.kit.painting import centred, inset, paint_rounded_rect
from dixitdesk.ui.kit.text import SMALL, Style, measure, paint_text
from dixitdesk.ui.kit.theme import THEME, em, faded

_NAMES = Style(0.87, bold=True)
# In ems.
_PADDING, _SMALLEST = 0.5, 0.78


class PointsLabel(Struct, frozen=True):
    """A coin beside names and a reason, each of which may be missing. It is painted on a widget."""

    widget: QWidget
    most_width: int
    names: str
    earning: Earning | None

    @property
    def line_counts(self) -> tuple[int, int]:
        """Of the names and of the reason."""
        line, (names, reason) = measure(self.widget, " ", _NAMES).height(), self._sizes()
        return round(names.height() / line), round(reason.height() / line)

    def size(self) -> QSize:
        names, reason = self._sizes()
        width = self.most_width - self._room + min(self._room, max(names.width(), reason.width()))
        height = names.height() + reason.height() + em(self.widget, 0.25)
        return QSize(width, max(height, em(self.widget, COIN)) if self.earning else height)

    def box(self, top: float) -> QRectF:
        size = self.size()
        return QRectF((self.most_width - size.width()) / 2, top, size.width(), size.height())

    def coin_box(self, top: float) -> QRectF:
        box, side = self.box(top), em(self.widget, COIN)
        return centred(QPointF(box.left() + side / 2, box.center().y()), side)

    def paint(self, painter: QPainter, top: float) -> None:
        box, earning, (names, reason) = self.box(top), self.earning, self._sizes()
        spare = box.height() - names.height() - reason.height()
        is_gain = bool(earning and earning.points)
        plate = inset(box, 1, max(1, spare / 2 - em(self.widget, 0.25))).adjusted(self._indent / 8, 0, 0, 0)
        line = THEME.accent if is_gain else faded(THEME.outline, 0.6)
        paint_rounded_rect(painter, plate, min(plate.height() / 2, em(self.widget, 0.8)), THEME.well, line)
        words = inset(box.adjusted(self._indent, 0, 0, 0), em(self.widget, _PADDING), spare // 2)
        if self.names:
            paint_text(painter, words.adjusted(0, 0, 0, -reason.height()), self.names, _NAMES)
        if earning:
            colour = THEME.accent if is_gain else THEME.soft_text
            paint_text(painter, words.adjusted(0, names.height(), 0, 0), earning.reason, SMALL, colour)
        if earning and earning.points is not None:
            paint_coin(painter, self.coin_box(top), earning.points)

    @property
    def _indent(self) -> int:
        return em(self.widget, COIN - 0.3) if self.earning and self.earning.points is not None else 0

    @property
    def _room(self) -> int:
        return self.most_width - self._indent - 2 * em(self.widget, _PADDING)

    def _sizes(self) -> tuple[QSize, QSize]:
        """Of the names and of the reason."""
        reason = self.earning.reason if self.earning else ""
        return self._measure(self.names, _NAMES), self._measure(reason, SMALL)

    def _measure(self, words: str, style: Style) -> QSize:
        """Words shrink a little before they take a second line."""
        if not words:
            return QSize(0, 0)
        if measure(self.widget, words, replace(style, size=_SMALLEST)).width() <= self._room:
            return measure(self.widget, words, style)
        return measure(self.widget, words, style, self._room)
