"""Paints SVG fragments, and caches the small ones."""

from functools import lru_cache

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter
from PySide6.QtSvg import QSvgRenderer

from dixitdesk.ui.kit.paint_cache import paint_cached
from dixitdesk.ui.kit.painting import centred

# In ems. Caching a larger drawing costs more than painting it again.
_TALLEST_CACHED = 7


def paint_svg(painter: QPainter, box: QRectF, view_box: str, body: str) -> None:
    """Centred in the box, and never stretched."""
    renderer = _renderer(view_box, body)
    size = renderer.viewBoxF().size().scaled(box.size(), Qt.AspectRatioMode.KeepAspectRatio)
    place = centred(box.center(), size.width(), size.height())
    if size.height() <= _TALLEST_CACHED * painter.font().pixelSize():
        paint_cached(painter, place, (view_box, body), renderer.render)
    else:
        renderer.render(painter, place)


@lru_cache(maxsize=128)
def _renderer(view_box: str, body: str) -> QSvgRenderer:
    rounded = 'stroke-linecap="round" stroke-linejoin="round"'
    svg = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{view_box}"><g {rounded}>{body}</g></svg>'
    return QSvgRenderer(svg.encode())
