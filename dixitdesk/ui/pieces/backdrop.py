"""The paintings that fill a window behind its page."""

import math
from enum import Enum, auto
from functools import partial
from pathlib import Path

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QImage, QImageReader, QPainter
from PySide6.QtWidgets import QWidget

from dixitdesk.assets import RESOURCES
from dixitdesk.ui.kit.paint_cache import PaintCache
from dixitdesk.ui.kit.painting import painted_widget, painting
from dixitdesk.ui.kit.theme import THEME
from dixitdesk.ui.kit.themed_window import theme_of
from dixitdesk.ui.pieces.decoder import FutureImage

# In pixels. Each painting is shipped at both widths.
_SMALL, _LARGE = 1920, 3840
_ASPECT = 16 / 9
# A file's name, the width to decode it at, and the pixel ratio.
_Request = tuple[str, float, float]


class Backdrop(Enum):
    """What lies behind a page."""

    # For a work tool.
    PLAIN = auto()
    # Toned down, so that words can be read anywhere on it.
    TABLE = auto()
    # In full colour, so words need a plate.
    HOME = auto()


# Each painting's name, and its `anchor` for `paint_covering`.
_PAINTINGS = {Backdrop.HOME: ("home", 0.4), Backdrop.TABLE: ("table", 1)}


class BackdropCache:
    """A window's backdrop, which is decoded again only for another size, theme or painting."""

    def __init__(self) -> None:
        self._backdrop = Backdrop.PLAIN
        self._cache = PaintCache(self._paint, opaque=True)
        self._decoding: dict[_Request, FutureImage] = {}

    def prefetch(self, window: QWidget, backdrop: Backdrop) -> None:
        """Starts to decode another painting on a thread, while its page is being built."""
        if backdrop is not self._backdrop and (request := _request(window, backdrop)):
            self._decoding = {request: FutureImage(partial(_decode, *request))}

    def draw(self, window: QWidget, backdrop: Backdrop) -> None:
        self._backdrop = backdrop
        with painting(window) as painter:
            self._cache.draw(painter, window, backdrop)

    def _paint(self, painter: QPainter, box: QRectF) -> None:
        decoding, self._decoding = self._decoding, {}
        painter.fillRect(box, THEME.table_edge)
        if request := _request(painted_widget(), self._backdrop):
            picture = decoding[request].image if request in decoding else _decode(*request)
            _paint_cropped(painter, box, picture, _PAINTINGS[self._backdrop][1])


def paint_covering(painter: QPainter, box: QRectF, name: str, *, anchor: float) -> None:
    """Fills the box with a painting, cropped to its shape. `anchor` is 0 to keep the top, 1 the foot."""
    _paint_cropped(painter, box, read_painting(name, _covering_width(box.size())), anchor)


def read_painting(name: str, width: float) -> QImage:
    """A painting, decoded at that width for the widget that is being painted. A missing one is null."""
    return _decode(name, width, painted_widget().devicePixelRatioF())


def _request(window: QWidget, backdrop: Backdrop) -> _Request | None:
    if backdrop not in _PAINTINGS or not (time_of_day := theme_of(window).time_of_day):
        return None
    name = f"{_PAINTINGS[backdrop][0]}-{time_of_day}.jpg"
    return name, _covering_width(QSizeF(window.size())), window.devicePixelRatioF()


def _covering_width(size: QSizeF) -> float:
    return max(size.width(), size.height() * _ASPECT)


def _paint_cropped(painter: QPainter, box: QRectF, picture: QImage, anchor: float) -> None:
    spare = picture.deviceIndependentSize() - box.size()
    painter.drawImage(box.topLeft() - QPointF(spare.width() / 2, spare.height() * anchor), picture)


def _decode(name: str, width: float, ratio: float) -> QImage:
    file, pixels = Path(name), math.ceil(width * ratio)
    shipped = _SMALL if pixels <= _SMALL else _LARGE
    reader = QImageReader(str(RESOURCES / "world" / file.with_stem(f"{file.stem}-{shipped}")))
    if pixels != shipped:
        reader.setScaledSize(reader.size().scaled(pixels, 0, Qt.AspectRatioMode.KeepAspectRatioByExpanding))
    picture = reader.read()
    picture.setDevicePixelRatio(ratio)
    return picture
