"""Draws on a page. Lengths are in tenths of a millimetre on A4, and colours are for white paper."""

import math
from collections.abc import Callable
from dataclasses import dataclass, replace

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QPainterPath, QPen, QPolygonF

from dixitdesk.people import Mood, Rabbit
from dixitdesk.ui.kit.theme import DISPLAY_FAMILY, PLAIN_FAMILY
from dixitdesk.ui.pieces.rabbit import paint_rabbit

INK, SOFT_INK, VIOLET, RULE = "#1a1330", "#554c73", "#372863", "#b3aacf"
WHITE, MIST, CREAM, GOLD = "#ffffff", "#f3f0fb", "#fdf1d2", "#c9962e"
MEDALS = {1: "#f3cf74", 2: "#dcdfe8", 3: "#ebbd98"}

LEFT, CENTRE, RIGHT = Qt.AlignmentFlag.AlignLeft, Qt.AlignmentFlag.AlignHCenter, Qt.AlignmentFlag.AlignRight
_SMALLEST = 8


@dataclass(frozen=True)
class TextStyle:
    """The font and colour of printed text."""

    # 35 is about ten points.
    size: int
    bold: bool = False
    display: bool = False
    colour: str = INK

    @property
    def font(self) -> QFont:
        font = QFont(DISPLAY_FAMILY if self.display else PLAIN_FAMILY)
        font.setPixelSize(self.size)
        font.setBold(self.bold)
        font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
        return font

    def width(self, text: str) -> float:
        return QFontMetricsF(self.font).horizontalAdvance(text)

    def needs(self, text: str, width: float, wrap: Qt.TextFlag = Qt.TextFlag.TextWordWrap) -> QRectF:
        return QFontMetricsF(self.font).boundingRect(QRectF(0, 0, width, 0), wrap, text)


def fitted(text: str, style: TextStyle, box: QRectF) -> tuple[TextStyle, Qt.TextFlag]:
    """Text is never cut short. It wraps and shrinks, and a word is broken only when it would get tiny."""
    size, wrap = style.size, Qt.TextFlag.TextWordWrap
    while size > _SMALLEST:
        for wrap in (Qt.TextFlag.TextWordWrap, Qt.TextFlag.TextWrapAnywhere)[
            : 1 + (size < 0.55 * style.size)
        ]:
            needed = replace(style, size=size).needs(text, box.width(), wrap)
            # Qt counts the space at which a line wraps.
            if needed.width() <= box.width() + size / 3 and needed.height() <= box.height():
                return replace(style, size=size), wrap
        size -= 1 + size // 40
    return replace(style, size=size), wrap


class PagePainter:
    """A wrapper of `QPainter` with the few shapes that printouts are made of."""

    def __init__(self, painter: QPainter, page: QRectF) -> None:
        self.painter = painter
        self.page = page

    def text(
        self, box: QRectF, text: str, style: TextStyle, align: Qt.AlignmentFlag = LEFT, *, top: bool = False
    ) -> None:
        style, wrap = fitted(text, style, box)
        self.painter.setFont(style.font)
        self.painter.setPen(QColor(style.colour))
        upright = Qt.AlignmentFlag.AlignTop if top else Qt.AlignmentFlag.AlignVCenter
        self.painter.drawText(box, int(align | upright) | wrap | Qt.TextFlag.TextDontClip, text)

    def plate(
        self, box: QRectF, fill: str | None, line: str | None = None, radius: float = 0, width: float = 3
    ) -> None:
        self._use(fill, line, width)
        self.painter.drawRoundedRect(box, radius, radius)

    def disc(
        self, centre: QPointF, radius: float, fill: str | None, line: str | None = None, width: float = 3
    ) -> None:
        self._use(fill, line, width)
        self.painter.drawEllipse(centre, radius, radius)

    def line(self, start: QPointF, end: QPointF, colour: str = RULE, width: float = 2) -> None:
        self._use(None, colour, width)
        self.painter.drawLine(start, end)

    def path(self, path: QPainterPath, fill: str | None, line: str | None = None, width: float = 3) -> None:
        self._use(fill, line, width)
        self.painter.drawPath(path)

    def star(
        self, centre: QPointF, radius: float, colour: str = GOLD, points: int = 5, waist: float = 0.45
    ) -> None:
        corners = (
            (math.pi * each / points, radius * (waist if each % 2 else 1)) for each in range(2 * points)
        )
        self._use(colour, None, 0)
        self.painter.drawPolygon(
            QPolygonF([centre + QPointF(math.sin(angle), -math.cos(angle)) * far for angle, far in corners])
        )

    def rabbit(
        self,
        feet: QPointF,
        height: float,
        number: int,
        mood: Mood = Mood.WAITING,
        *,
        facing_left: bool = False,
    ) -> None:
        """The rabbits take turns by number."""
        box = QRectF(feet.x() - height / 2, feet.y() - height, height, height)
        paint_rabbit(self.painter, box, list(Rabbit)[number % len(Rabbit)], mood, facing_left=facing_left)

    def _use(self, fill: str | None, line: str | None, width: float) -> None:
        self.painter.setBrush(QColor(fill) if fill else Qt.BrushStyle.NoBrush)
        self.painter.setPen(
            QPen(QColor(line), width, c=Qt.PenCapStyle.RoundCap) if line else Qt.PenStyle.NoPen
        )


PageDrawing = Callable[[PagePainter], None]
# A4 within margins of 12 mm. Other paper gets the same page, scaled.
PORTRAIT, LANDSCAPE = QRectF(0, 0, 1860, 2730), QRectF(0, 0, 2730, 1860)
