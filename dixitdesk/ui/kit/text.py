"""All painted text goes through `paint_text`. It is always plain, whatever it looks like."""

import math
from collections.abc import Callable
from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF, QSize, QSizeF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QPaintEvent, QTextLayout, QTextOption
from PySide6.QtWidgets import QLabel, QSizePolicy

from dixitdesk.ui.kit.motion import eased
from dixitdesk.ui.kit.painting import Backdrop, painting
from dixitdesk.ui.kit.theme import DISPLAY_FAMILY, PLAIN_FAMILY, THEME, em

LEFT, CENTRE, RIGHT = Qt.AlignmentFlag.AlignLeft, Qt.AlignmentFlag.AlignHCenter, Qt.AlignmentFlag.AlignRight
_SMALLEST = 0.75
_UNBOUNDED = 1e6


@dataclass(frozen=True)
class Style:
    size: float = 1
    bold: bool = False
    display: bool = False

    def font(self, pixels: int) -> QFont:
        font = QFont(DISPLAY_FAMILY if self.display else PLAIN_FAMILY)
        font.setPixelSize(max(pixels, 1))
        if self.display:
            # A variable font: `setBold` would fake the weight, and only at small sizes.
            font.setVariableAxis(QFont.Tag("wght"), 700 if self.bold else 400)
        else:
            font.setBold(self.bold)
        # Hinting would make a width depend on the screen that it is measured for.
        font.setHintingPreference(QFont.HintingPreference.PreferVerticalHinting)
        return font


BODY, STRONG, SMALL = Style(), Style(bold=True), Style(0.87)
HEADING, TITLE = Style(1.35, display=True), Style(1.85, display=True)


@dataclass(frozen=True)
class PaintedText:
    text: str
    box: QRectF
    colour: str
    whole: bool


# Tests listen here to find text that is cut short.
observers: list[Callable[[PaintedText], None]] = []


def measure(text: str, style: Style, em_pixels: int, width: float = _UNBOUNDED) -> QSize:
    size = _lay_out(text, style.font(round(style.size * em_pixels)), width, LEFT)[1]
    return QSize(math.ceil(size.width()) + 1, math.ceil(size.height()))


def paint_text(
    painter: QPainter,
    box: QRectF,
    text: str,
    style: Style = BODY,
    colour: str = THEME.text,
    align: Qt.AlignmentFlag = CENTRE,
) -> None:
    """Wraps, then shrinks, and only then cuts the text short."""
    em_pixels = painter.font().pixelSize()
    pixels, smallest = round(style.size * em_pixels), round(_SMALLEST * em_pixels)
    while pixels > smallest and not _fits_unbroken(text, style.font(pixels), box):
        pixels -= max(1, pixels // 14)
    font, shown = style.font(pixels), text
    layout, size = _lay_out(shown, font, box.width(), align)
    while size.height() > box.height() + 1 and layout.lineCount() > 1:
        shown = shown[: min(len(shown) - 2, len(shown) * 19 // 20)] + "…"
        layout, size = _lay_out(shown, font, box.width(), align)
    painter.setPen(QColor(colour))
    layout.draw(painter, QPointF(box.left(), box.center().y() - size.height() / 2))
    for observer in observers:
        observer(PaintedText(text, box, colour, whole=shown == text))


def _fits_unbroken(text: str, font: QFont, box: QRectF) -> bool:
    size = _lay_out(text, font, box.width(), LEFT, QTextOption.WrapMode.WordWrap)[1]
    return size.height() <= box.height() + 1 and size.width() <= box.width() + 1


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
    # A fallback font for one odd letter must not push the lines apart.
    metrics = QFontMetricsF(font)
    widest = height = 0.0
    layout.beginLayout()
    while (line := layout.createLine()).isValid():
        line.setLineWidth(width)
        line.setPosition(QPointF(0, height + metrics.ascent() - line.ascent()))
        widest, height = max(widest, line.naturalTextWidth()), height + metrics.height()
    layout.endLayout()
    return layout, QSizeF(widest, height)


class Text(QLabel):
    """A wrapping label. Given a `height` in ems, it keeps that height and fits its text into it."""

    def __init__(
        self,
        text: str = "",
        style: Style = BODY,
        colour: str = THEME.text,
        align: Qt.AlignmentFlag = CENTRE,
        *,
        height: float | None = None,
    ) -> None:
        super().__init__()
        self._style, self._colour, self._align, self._height = style, colour, align, height
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setWordWrap(height is None)
        self.setText(text)
        if height is not None:
            self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)

    def say(self, text: str) -> None:
        """Shows the text, or takes no room when there is none."""
        self.setText(text)
        self.setVisible(bool(text))

    def sizeHint(self) -> QSize:
        size = measure(self.text(), self._style, em(self))
        return size if self._height is None else QSize(size.width(), em(self, self._height))

    def minimumSizeHint(self) -> QSize:
        return QSize(em(self), self.sizeHint().height())

    def heightForWidth(self, width: int) -> int:
        return measure(self.text(), self._style, em(self), width).height()

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as painter:
            paint_text(painter, QRectF(self.rect()), self.text(), self._style, self._colour, self._align)


class Figure(QLabel):
    """A custom-painted picture that a screen reader reads as one sentence."""

    def __init__(self, spoken: str = "") -> None:
        super().__init__()
        self.setAccessibleName(spoken)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def minimumSizeHint(self) -> QSize:
        return QSize(0, 0)

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as painter:
            self.paint(painter, QRectF(self.rect()))

    def paint(self, painter: QPainter, box: QRectF) -> None:
        raise NotImplementedError


class Ornament(Figure):
    """Decoration for spare room. It gives way where there is too little."""

    def __init__(self, paint: Callable[[QPainter, QRectF], None]) -> None:
        super().__init__()
        self._picture = Backdrop(paint)

    def paint(self, painter: QPainter, box: QRectF) -> None:
        if box.height() > em(self, 5):
            self._picture.draw(painter, self)


class Fading(Figure):
    """One that a show brings in. It paints with `shown` as its opacity."""

    shown = 1.0

    def appear(self, progress: float) -> None:
        self.shown = eased(progress)
        self.update()
