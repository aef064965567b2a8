"""A title on a parchment scroll."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPaintEvent

from dixitdesk.ui.kit.flow import DOWN
from dixitdesk.ui.kit.layout import Item, TightBox
from dixitdesk.ui.kit.painting import centred, inset, paint_rounded_rect, painting
from dixitdesk.ui.kit.theme import THEME, faded
from dixitdesk.ui.kit.themed_window import unscaled_em

_SHADE, _EDGE = "#d9b273", "#8a5a24"
# In ems.
_ROLLER = 0.95


class Banner(TightBox):
    """A column on a parchment scroll. Its texts need `Tone.INK`."""

    def __init__(self, *items: Item, width: float | None = None) -> None:
        super().__init__(DOWN, *items, gap=0, margin=(_ROLLER + 0.7, 0.6), width=width)

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as painter:
            box, roller = inset(QRectF(self.rect()), 1), unscaled_em(self, _ROLLER)
            sheet = inset(box, roller / 2, roller * 0.42)
            if not THEME.time_of_day:
                paint_rounded_rect(painter, sheet, roller / 2, THEME.ivory)
                return
            paint_rounded_rect(painter, sheet.translated(0, roller * 0.18), 0, faded(THEME.shadow, 0.3))
            paint_rounded_rect(painter, sheet, 0, _curved(sheet, 0.14), _EDGE, 1)
            for x in (sheet.left(), sheet.right()):
                _paint_roller(painter, centred(QPointF(x, box.center().y()), roller, box.height()))


def _paint_roller(painter: QPainter, box: QRectF) -> None:
    side = box.width()
    paint_rounded_rect(painter, inset(box, side * 0.3, 0), side * 0.2, THEME.gold, _EDGE, 1)
    paint_rounded_rect(painter, inset(box, 0, side * 0.26), side * 0.28, _curved(box, 0.45), _EDGE, 1)


def _curved(box: QRectF, shaded: float) -> QLinearGradient:
    """Parchment that turns away from the light over that share of each side."""
    gradient = QLinearGradient(box.topLeft(), box.topRight())
    for stop, colour in ((0, _SHADE), (shaded, THEME.ivory), (1 - shaded, THEME.ivory), (1, _SHADE)):
        gradient.setColorAt(stop, QColor(colour))
    return gradient
