"""Card pictures, decoded ahead of time and near their display size, in a bounded cache."""

from collections import OrderedDict
from collections.abc import Iterable
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QImage, QImageReader

_HEIGHTS = (200, 400, 750, 1500)
_MOST_PIXELS = 10_000_000

_decoder = ThreadPoolExecutor(max_workers=1, thread_name_prefix="pictures")
_cache: OrderedDict[tuple[Path, int], Future[QImage]] = OrderedDict()


def prefetch(paths: Iterable[Path], height: float) -> None:
    for path in paths:
        _request(path, height)


def picture(path: Path, height: float) -> QImage:
    """At least this many pixels high, where the file is. A null image if it cannot be read."""
    return _request(path, height).result()


def _request(path: Path, height: float) -> Future[QImage]:
    enough = [size for size in _HEIGHTS if size >= min(height, _HEIGHTS[-1])]
    key = path, next((size for size in enough if (path, size) in _cache), enough[0])
    if key not in _cache:
        _cache[key] = _decoder.submit(_decode, *key)
    _cache.move_to_end(key)
    while sum(size * size * 2 // 3 for _, size in _cache) > _MOST_PIXELS:
        _cache.popitem(last=False)
    return _cache[key]


def _decode(path: Path, height: int) -> QImage:
    image = QImageReader(str(path)).read()
    return (
        image
        if image.height() <= height
        else image.scaledToHeight(height, Qt.TransformationMode.SmoothTransformation)
    )
