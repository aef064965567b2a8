"""Pixmap caches for drawings that are slow to paint."""

from collections.abc import Callable

from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import QPainter, QPixmap, QPixmapCache, QTransform
from PySide6.QtWidgets import QWidget

from dixitdesk.ui.kit.painting import (
    blank_pixmap,
    inset,
    is_for_a_widget,
    painted_widget,
    painting,
)
from dixitdesk.ui.kit.themed_window import size_class_of, theme_of

Drawing = Callable[[QPainter, QRectF], None]
# The shared pixmaps may fill the window this many times: 17 MB at 1080p. In a fine window, painting one
# again would delay a click, so more are kept: 166 MB at 4K.
_SHARED_WINDOWS, _SHARED_FINE_WINDOWS = 2, 5
# A piece of scenery often alternates between two sizes.
_VARIANTS_KEPT = 2
# Enough for twelve players' small rabbits, which take 2 ms each to paint and little memory to keep.
_PINNED_KEPT, _LARGEST_PINNED_PIXELS = 60, 14_000
# From here on pixels are too small for a rough edge to show, and so many that smoothing them delays a frame.
_FINE_WINDOW_PIXELS = 4_000_000
# In pixels: a line may stray this far outside the box given to `paint_cached`.
_BLEED = 3
_UPRIGHT = (QTransform.TransformationType.TxNone, QTransform.TransformationType.TxTranslate)

# By name, the pixmap of each variant.
_scenery: dict[str, dict[str, QPixmap]] = {}
_pinned: dict[str, QPixmap] = {}


class PaintCache:
    """A widget-sized pixmap that is painted once, and again only when it would look different.

    Widgets that give the same `shared_as` share it, so that a scene need not paint what the last one did.
    So do those that give the same `scenery`, which is large and slow: no other pixmaps can crowd it out.
    """

    def __init__(self, paint: Drawing, *, opaque: bool = False, scenery: str = "") -> None:
        self._paint, self._opaque, self._scenery = paint, opaque, scenery
        self._key = ""
        self._pixmap = QPixmap()

    def draw(
        self, painter: QPainter, widget: QWidget, depends_on: object = None, shared_as: str = ""
    ) -> None:
        self.prepare(widget, depends_on, shared_as)
        painter.drawPixmap(0, 0, self._pixmap)

    def prepare(self, widget: QWidget, depends_on: object = None, shared_as: str = "") -> None:
        """Paints the pixmap ahead of the `draw` that needs it."""
        if not self._key:
            # A pixmap would otherwise wait for the garbage collector, which does not know its size.
            widget.destroyed.connect(self._release)
        if (key := _key(widget, widget.size(), shared_as, depends_on)) == self._key:
            return
        self._key, self._pixmap = key, QPixmap()
        if self._scenery:
            variants = _scenery.setdefault(self._scenery, {})
            self._pixmap = variants[key] if key in variants else self._painted_for(widget)
            _keep_recent(variants, key, self._pixmap, _VARIANTS_KEPT)
        elif not (shared_as and QPixmapCache.find(key, self._pixmap)):
            self._pixmap = self._painted_for(widget)
            if shared_as:
                _share(widget, key, self._pixmap)

    def _painted_for(self, widget: QWidget) -> QPixmap:
        return _painted(widget, widget.size(), self._paint, opaque=self._opaque)

    def _release(self) -> None:
        self._pixmap = QPixmap()


def forget_scenery() -> None:
    _scenery.clear()
    _pinned.clear()


def paint_cached(painter: QPainter, box: QRectF, shows: object, paint: Drawing, *, pin: bool = False) -> None:
    """Paints into the box, through a cached pixmap that is shared with all else that `shows` the same.

    With `pin`, a small one is kept where a turn's large pixmaps cannot crowd it out.
    """
    if not _is_upright_on_screen(painter):
        paint(painter, box)
        return
    widget, pixmap = painted_widget(), QPixmap()
    size = box.size().toSize() + QSize(2, 2) * _BLEED
    if (key := _key(widget, size, shows)) in _pinned:
        pixmap = _pinned[key]
    elif not QPixmapCache.find(key, pixmap):
        pixmap = _painted(widget, size, lambda on, whole: paint(on, inset(whole, _BLEED)))
        _share(widget, key, pixmap)
    if pin and pixmap.width() * pixmap.height() <= _LARGEST_PINNED_PIXELS:
        _keep_recent(_pinned, key, pixmap, _PINNED_KEPT)
    painter.drawPixmap(inset(box, -_BLEED).topLeft().toPoint(), pixmap)


def is_fine(widget: QWidget) -> bool:
    """Whether the window has so many pixels that smoothing is slow, and is not missed for a moment."""
    return _window_pixels(widget) > _FINE_WINDOW_PIXELS


def _is_upright_on_screen(painter: QPainter) -> bool:
    """Printing needs vectors, and a pixmap that is rotated or scaled would blur."""
    return is_for_a_widget(painter) and painter.transform().type() in _UPRIGHT


def _key(widget: QWidget, size: QSize, *contents: object) -> str:
    appearance = (
        widget.devicePixelRatioF(),
        widget.font().pixelSize(),
        size_class_of(widget),
        id(theme_of(widget)),
    )
    return repr((size.width(), size.height(), appearance, contents))


def _painted(widget: QWidget, size: QSize, paint: Drawing, *, opaque: bool = False) -> QPixmap:
    pixmap = blank_pixmap(widget, size, opaque=opaque)
    with painting(widget, pixmap) as painter:
        paint(painter, QRectF(QPointF(), size))
    return pixmap


def _keep_recent(pixmaps: dict[str, QPixmap], key: str, pixmap: QPixmap, most: int) -> None:
    """Puts it last, and drops the least recently used one if there are too many."""
    pixmaps.pop(key, None)
    pixmaps[key] = pixmap
    if len(pixmaps) > most:
        del pixmaps[next(iter(pixmaps))]


def _share(widget: QWidget, key: str, pixmap: QPixmap) -> None:
    windows = _SHARED_FINE_WINDOWS if is_fine(widget) else _SHARED_WINDOWS
    kilobytes = round(_window_pixels(widget) * 4 / 1024 * windows)
    QPixmapCache.setCacheLimit(max(QPixmapCache.cacheLimit(), kilobytes))
    QPixmapCache.insert(key, pixmap)


def _window_pixels(widget: QWidget) -> float:
    window = widget.window()
    return window.width() * window.height() * window.devicePixelRatioF() ** 2
