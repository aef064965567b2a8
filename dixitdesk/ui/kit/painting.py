"""Shapes that many widgets paint, and SVG drawings."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import lru_cache

from PySide6.QtCore import QMarginsF, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QBrush, QColor, QGradient, QPaintDevice, QPainter, QPen, QPixmap, QPixmapCache
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QWidget

from dixitdesk.ui.kit.surface import room_of, theme_of
from dixitdesk.ui.kit.theme import using

Paint = str | QColor | QGradient | None
_being_painted: list[QWidget] = []


@contextmanager
def painting(widget: QWidget, picture: QPaintDevice | None = None) -> Iterator[QPainter]:
    """On the widget, or on a picture for it. Meanwhile `THEME` is that widget's."""
    _being_painted.append(widget)
    try:
        with using(theme_of(widget)), QPainter(widget if picture is None else picture) as painter:
            painter.setRenderHints(
                QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform
            )
            painter.setFont(widget.font())
            yield painter
    finally:
        _being_painted.pop()


def painted_widget() -> QWidget:
    return _being_painted[-1]


@contextmanager
def kept(painter: QPainter) -> Iterator[None]:
    painter.save()
    try:
        yield
    finally:
        painter.restore()


def blank_pixmap(widget: QWidget, size: QSize, *, opaque: bool = False) -> QPixmap:
    """An opaque one is copied, not blended, which is several times faster."""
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


def use(painter: QPainter, fill: Paint, line: Paint = None, width: float = 1) -> None:
    painter.setBrush(_brush(fill))
    painter.setPen(
        Qt.PenStyle.NoPen if line is None else QPen(_brush(line), width, c=Qt.PenCapStyle.RoundCap)
    )


def paint_plate(
    painter: QPainter, box: QRectF, radius: float, fill: Paint, line: Paint = None, width: float = 1.5
) -> None:
    use(painter, fill, line, width)
    painter.drawRoundedRect(box, radius, radius)


def paint_svg(painter: QPainter, box: QRectF, view_box: str, body: str) -> None:
    """Centred in the box, and never stretched."""
    renderer = _renderer(view_box, body)
    size = renderer.viewBoxF().size().scaled(box.size(), Qt.AspectRatioMode.KeepAspectRatio)
    renderer.render(painter, centred(box.center(), size.width(), size.height()))


@lru_cache(maxsize=128)
def _renderer(view_box: str, body: str) -> QSvgRenderer:
    rounded = 'stroke-linecap="round" stroke-linejoin="round"'
    svg = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{view_box}"><g {rounded}>{body}</g></svg>'
    return QSvgRenderer(svg.encode())


def _brush(paint: Paint) -> QBrush:
    if paint is None:
        return QBrush()
    return QBrush(QColor(paint)) if isinstance(paint, str) else QBrush(paint)


class Backdrop:
    """A widget-sized picture that is painted once, and again only when it would look different.

    Widgets that give the same `shared_as` share it, so that a scene need not paint what the last one did.
    """

    def __init__(self, paint: Callable[[QPainter, QRectF], None], *, opaque: bool = False) -> None:
        self._paint, self._opaque = paint, opaque
        self._key: object = None
        self._pixmap = QPixmap()

    def draw(
        self, painter: QPainter, widget: QWidget, depends_on: object = None, shared_as: str = ""
    ) -> None:
        look = widget.devicePixelRatioF(), widget.font().pixelSize(), room_of(widget), id(theme_of(widget))
        key = widget.width(), widget.height(), look, depends_on
        if self._key is None:
            # A picture would otherwise wait for the garbage collector, which does not know its size.
            widget.destroyed.connect(self._release)
        if key != self._key:
            self._key, self._pixmap = key, QPixmap()
            if not (shared_as and QPixmapCache.find(f"{shared_as} {key}", self._pixmap)):
                self._pixmap = self._painted(widget)
                if shared_as:
                    QPixmapCache.insert(f"{shared_as} {key}", self._pixmap)
        painter.drawPixmap(0, 0, self._pixmap)

    def _release(self) -> None:
        self._pixmap = QPixmap()

    def _painted(self, widget: QWidget) -> QPixmap:
        pixmap = blank_pixmap(widget, widget.size(), opaque=self._opaque)
        with painting(widget, pixmap) as painter:
            self._paint(painter, QRectF(widget.rect()))
        return pixmap
