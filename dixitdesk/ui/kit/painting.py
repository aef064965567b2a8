"""QPainter helpers: a themed painter for a widget, and common shapes."""

import math
from collections.abc import Iterator
from contextlib import contextmanager

from PySide6.QtCore import QMarginsF, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QBrush, QColor, QGradient, QPaintDevice, QPainter, QPen, QPixmap
from PySide6.QtWidgets import QWidget

from dixitdesk.ui.kit.theme import THEME, using
from dixitdesk.ui.kit.themed_window import theme_of

Paint = str | QColor | QGradient | None
SMOOTH = QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform
_being_painted: list[tuple[QWidget, QPainter]] = []


@contextmanager
def painting(widget: QWidget, picture: QPaintDevice | None = None) -> Iterator[QPainter]:
    """A painter on the widget, or on a pixmap for it. Meanwhile `THEME` is that widget's."""
    with using(theme_of(widget)), QPainter(widget if picture is None else picture) as painter:
        painter.setRenderHints(SMOOTH)
        painter.setFont(widget.font())
        _being_painted.append((widget, painter))
        try:
            yield painter
        finally:
            _being_painted.pop()


def painted_widget() -> QWidget:
    return _being_painted[-1][0]


def is_for_a_widget(painter: QPainter) -> bool:
    # One read of the list, since a thread that paints a PDF asks while the window's thread changes it.
    return any(each is painter for _, each in _being_painted[-1:])


def device_length(painter: QPainter, length: float) -> int:
    """How many of the screen's own pixels that length covers."""
    transform = painter.deviceTransform()
    return max(1, round(length * math.hypot(transform.m11(), transform.m12())))


def blank_pixmap(widget: QWidget, size: QSize, *, opaque: bool = False) -> QPixmap:
    """A pixmap at the widget's pixel ratio. An opaque one is not blended, and so is several times faster."""
    ratio = widget.devicePixelRatioF()
    pixmap = QPixmap(size * ratio)
    pixmap.setDevicePixelRatio(ratio)
    if not opaque:
        pixmap.fill(Qt.GlobalColor.transparent)
    return pixmap


def inset(box: QRectF, across: float, down: float | None = None) -> QRectF:
    down = across if down is None else down
    return box.marginsRemoved(QMarginsF(across, down, across, down))


def centred(centre: QPointF, width: float, height: float | None = None) -> QRectF:
    height = width if height is None else height
    return QRectF(centre.x() - width / 2, centre.y() - height / 2, width, height)


def set_brush_and_pen(painter: QPainter, fill: Paint, line: Paint = None, width: float = 1) -> None:
    painter.setBrush(_brush(fill))
    painter.setPen(
        Qt.PenStyle.NoPen if line is None else QPen(_brush(line), width, c=Qt.PenCapStyle.RoundCap)
    )


def paint_rounded_rect(
    painter: QPainter, box: QRectF, radius: float, fill: Paint, line: Paint = None, width: float = 1.5
) -> None:
    set_brush_and_pen(painter, fill, line, width)
    painter.drawRoundedRect(box, radius, radius)


def paint_focus_ring(painter: QPainter, box: QRectF, radius: float, width: float) -> None:
    """Just inside the box. A line of the table's colour sets it apart from gold, and from any picture."""
    for colour, stroke in ((THEME.well, width * 1.4), (THEME.focus, width)):
        paint_rounded_rect(painter, inset(box, stroke / 2), max(0, radius - stroke / 2), None, colour, stroke)


def _brush(paint: Paint) -> QBrush:
    if paint is None:
        return QBrush()
    return QBrush(QColor(paint)) if isinstance(paint, str) else QBrush(paint)
