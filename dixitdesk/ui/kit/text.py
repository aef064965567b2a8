"""Text styles, labels, and the two functions that paint all text. Text is always plain, never HTML."""

import math
from functools import lru_cache

from msgspec import Struct
from PySide6.QtCore import QPointF, QRect, QRectF, QSize, QSizeF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QPaintEvent, QTextLayout, QTextOption
from PySide6.QtWidgets import QLabel, QWidget

from dixitdesk.ui.kit.flow import update_height
from dixitdesk.ui.kit.painting import painted_widget, painting
from dixitdesk.ui.kit.theme import DISPLAY_FAMILY, PLAIN_FAMILY, THEME, Tone, em
from dixitdesk.ui.kit.themed_window import size_class_of, unscaled_em

LEFT, CENTRE, RIGHT = Qt.AlignmentFlag.AlignLeft, Qt.AlignmentFlag.AlignHCenter, Qt.AlignmentFlag.AlignRight
_UNBOUNDED = 1e6
# In ems: a text would rather have a line of its own than wrap in a narrower column.
_NARROWEST = 9
# A heading that does not fit its height shrinks this far before it takes more space.
_HEADING_SHRINK = 0.64


class Style(Struct, frozen=True):
    """A text style: its size in ems, its weight, and whether it uses the heading font."""

    size: float = 1
    bold: bool = False
    display: bool = False

    def font(self, pixels: int) -> QFont:
        return _font(max(pixels, 1), self.bold, self.display)

    def pixels(self, widget: QWidget) -> int:
        return em(widget, size_class_of(widget).text_size(self.size))


BODY, STRONG, SMALL = Style(), Style(bold=True), Style(0.87)
HEADING, TITLE = Style(1.35, display=True), Style(1.85, display=True)


class PaintedText(Struct, frozen=True):
    """A laid-out text, ready to draw. `whole` is false if it was cut short."""

    text: str
    whole: bool
    layout: QTextLayout
    origin: QPointF
    colour: str


def draw(painter: QPainter, text: PaintedText) -> None:
    """Tests stand in for this, to learn where text goes and what lies behind it."""
    painter.setPen(QColor(text.colour))
    text.layout.draw(painter, text.origin)


def measure(widget: QWidget, text: str, style: Style, width: float = _UNBOUNDED) -> QSize:
    return QSize(_measure(text, style, style.pixels(widget), width))


def paint_text(
    painter: QPainter,
    box: QRectF,
    text: str,
    style: Style = BODY,
    colour: str | None = None,
    align: Qt.AlignmentFlag = CENTRE,
) -> None:
    """Wraps, then shrinks as far as stays legible, and only then cuts the text short."""
    unit, size_class = painter.font().pixelSize(), size_class_of(painted_widget())
    sizes = range(round(size_class.smallest_text * unit), round(size_class.text_size(style.size) * unit) + 1)
    _paint_fitted(painter, box, text, style, sizes, colour or THEME.text, align)


def paint_fitted_text(
    painter: QPainter, box: QRectF, text: str, pixels: float, colour: str, style: Style = STRONG
) -> None:
    """Paints text on a game piece, whose size follows the piece and not the window's text."""
    _paint_fitted(painter, box, text, style, range(1, max(1, round(pixels)) + 1), colour, CENTRE)


def _paint_fitted(
    painter: QPainter,
    box: QRectF,
    text: str,
    style: Style,
    sizes: range,
    colour: str,
    align: Qt.AlignmentFlag,
) -> None:
    layout, height, whole = _fitted(text, style, sizes, box.width(), box.height(), align)
    origin = QPointF(box.left(), box.center().y() - height / 2)
    draw(painter, PaintedText(text, whole, layout, origin, colour))


@lru_cache(maxsize=256)
def _fitted(
    text: str, style: Style, sizes: range, width: float, height: float, align: Qt.AlignmentFlag
) -> tuple[QTextLayout, float, bool]:
    """The layout, its height, and whether it holds the whole text."""
    pixels = sizes[-1]
    while pixels > sizes[0] and not _fits_unbroken(text, style, pixels, width, height):
        pixels = max(sizes[0], pixels - max(1, pixels // 14))
    font, shown = style.font(pixels), text
    layout, size = _lay_out(shown, font, width, align)
    while size.height() > height + 1 and layout.lineCount() > 1:
        shown = shown[: min(len(shown) - 2, len(shown) * 19 // 20)] + "…"
        layout, size = _lay_out(shown, font, width, align)
    return layout, size.height(), shown == text


@lru_cache(maxsize=256)
def _font(pixels: int, bold: bool, display: bool) -> QFont:
    font = QFont(DISPLAY_FAMILY if display else PLAIN_FAMILY)
    font.setPixelSize(pixels)
    if display:
        # A variable font: `setBold` would fake the weight, and only at small sizes.
        font.setVariableAxis(QFont.Tag("wght"), 700 if bold else 400)
    else:
        font.setBold(bold)
    # Hinting would make a width depend on the screen that it is measured for.
    font.setHintingPreference(QFont.HintingPreference.PreferVerticalHinting)
    return font


@lru_cache(maxsize=4096)
def _measure(text: str, style: Style, pixels: int, width: float) -> QSize:
    size = _lay_out(text, style.font(pixels), max(width, 1), LEFT)[1]
    return QSize(math.ceil(size.width()) + 1, math.ceil(size.height()))


def _fits_unbroken(text: str, style: Style, pixels: int, width: float, height: float) -> bool:
    size = _lay_out(text, style.font(pixels), width, LEFT, QTextOption.WrapMode.WordWrap)[1]
    return size.height() <= height + 1 and size.width() <= width


def _lay_out(
    text: str,
    font: QFont,
    width: float,
    align: Qt.AlignmentFlag,
    wrap: QTextOption.WrapMode = QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere,
) -> tuple[QTextLayout, QSizeF]:
    option = QTextOption(align)
    option.setWrapMode(wrap)
    layout = QTextLayout(text.replace("\n", "\u2028"), font)
    layout.setTextOption(option)
    layout.setCacheEnabled(True)
    # A fallback font for one odd character must not push the lines apart.
    metrics = QFontMetricsF(font)
    widest = height = 0.0
    layout.beginLayout()
    while (line := layout.createLine()).isValid():
        line.setLineWidth(width)
        # Qt aligns a line without the overhang of its last letter, which may then stick out.
        spare = max(0, width - line.naturalTextWidth())
        back = max(0, line.naturalTextRect().left() - spare)
        line.setPosition(QPointF(-back, height + metrics.ascent() - line.ascent()))
        widest, height = max(widest, line.naturalTextWidth()), height + metrics.height()
    layout.endLayout()
    return layout, QSizeF(widest, height)


def least_width(widget: QWidget, text: str, style: Style, narrowest: float = _NARROWEST) -> int:
    return min(measure(widget, text, style).width(), em(widget, narrowest))


class Text(QLabel):
    """A wrapping label. Given a `height` in ems, it keeps that height as long as its text stays legible."""

    def __init__(
        self,
        text: str = "",
        style: Style = BODY,
        tone: Tone = Tone.PLAIN,
        align: Qt.AlignmentFlag = CENTRE,
        *,
        height: float | None = None,
    ) -> None:
        super().__init__()
        self._style, self._tone, self._align, self._height = style, tone, align, height
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setText(text)

    def set_or_hide(self, text: str) -> None:
        """Shows the text, or takes no space when there is none."""
        self.setText(text)
        # Without a parent, showing it would open it as a window.
        if not text or self.parentWidget():
            self.setHidden(not text)

    def sizeHint(self) -> QSize:
        return measure(self, self.text(), self._style)

    def minimumSizeHint(self) -> QSize:
        return QSize(least_width(self, self.text(), self._style), 0)

    def heightForWidth(self, width: int) -> int:
        if self._height is None:
            return measure(self, self.text(), self._style, width).height()
        size_class, style = size_class_of(self), self._style
        least = max(size_class.text_size(style.size) * _HEADING_SHRINK, min(style.size, SMALL.size))
        pixels = em(self, max(least, size_class.smallest_text))
        kept = unscaled_em(self, self._height)
        if style.display:
            kept = max(kept, min(em(self, self._height), measure(self, " ", style).height()))
        return max(kept, _measure(self.text(), style, pixels, width).height())

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as painter:
            paint_text(painter, QRectF(self.rect()), self.text(), self._style, self._tone.colour, self._align)


class StatusText(Text):
    """A label that is given its width, and whose words change with each move.

    QLabel's own `setText` would have the whole page measured, and the whole width painted, again.
    """

    _words = ""

    def text(self) -> str:
        return self._words

    def setText(self, text: str) -> None:
        if text != self._words:
            before, self._words = self._words, text
            self.setAccessibleName(text)
            update_height(self)
            if self.isVisible():
                self.update(self._area_of(before) | self._area_of(text))

    def _area_of(self, text: str) -> QRect:
        # With room for a letter's overhang.
        width = measure(self, text, self._style).width() + em(self)
        spare = self.width() - width
        return QRect({LEFT: 0, CENTRE: spare // 2, RIGHT: spare}[self._align], 0, width, self.height())
