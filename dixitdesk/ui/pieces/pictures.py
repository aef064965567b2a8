"""Card pictures, decoded ahead of time and near their display size, in a bounded cache."""

from collections import OrderedDict
from collections.abc import Iterable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QSize, Qt, QTimer
from PySide6.QtGui import QImage, QImageReader, QPixmapCache
from PySide6.QtWidgets import QWidget

from dixitdesk.ui.pieces.decoder import FutureImage

_SIDES = (200, 400, 620, 1000, 1500)
_POLL_MS = 30
_MOST_PIXELS = 4_000_000
# A whole table and the cards' back stay, however large the screen.
_MIN_CACHED = 14

_cache: OrderedDict[tuple[Path, int], FutureImage] = OrderedDict()


def prefetch(paths: Iterable[Path], side: float) -> None:
    for path in paths:
        _request(path, side)


def picture(path: Path, side: float) -> QImage:
    """The decoded image, or a null one. Its longer side has at least `side` pixels, where the file's does."""
    return _request(path, side).image


def is_decoded(widget: QWidget, path: Path, side: float) -> bool:
    """Whether the picture is decoded yet. If not, the widget is repainted shortly, and so polls."""
    done = _request(path, side * widget.devicePixelRatioF()).is_done
    if not done:
        QTimer.singleShot(_POLL_MS, widget, widget.update)
    return done


def clear_cache() -> None:
    """For when a file was mended, which both caches may still hold as it was."""
    _cache.clear()
    QPixmapCache.clear()


def _request(path: Path, side: float) -> FutureImage:
    enough = [size for size in _SIDES if size >= min(side, _SIDES[-1])]
    key = path, next((size for size in enough if (path, size) in _cache), enough[0])
    if key not in _cache:
        _cache[key] = FutureImage(partial(_decode, *key))
    _cache.move_to_end(key)
    while len(_cache) > _MIN_CACHED and sum(size * size * 2 // 3 for _, size in _cache) > _MOST_PIXELS:
        _cache.popitem(last=False)
    return _cache[key]


def _decode(path: Path, side: int) -> QImage:
    reader = QImageReader(str(path))
    if max(reader.size().width(), reader.size().height()) > side:
        reader.setScaledSize(
            reader.size().scaled(side, side, Qt.AspectRatioMode.KeepAspectRatio).expandedTo(QSize(1, 1))
        )
    return reader.read()
