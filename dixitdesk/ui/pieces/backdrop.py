"""The paintings that fill a window behind its page."""

import math
from enum import Enum, auto
from pathlib import Path

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QImage, QImageReader, QPainter
from PySide6.QtWidgets import QWidget

from dixitdesk.assets import RESOURCES
from dixitdesk.ui.kit.paint_cache import PaintCache
from dixitdesk.ui.kit.painting import painted_widget, painting
from dixitdesk.ui.kit.theme import THEME

# In pixels. Each painting is shipped at both widths.
_SMALL, _LARGE = 1920, 3840
_ASPECT = 16 / 9


class Backdrop(Enum):
    """What lies behind a page."""

    # For a work tool.
    PLAIN = auto()
    # Toned down, so that words can be read anywhere on it.
    TABLE = auto()
    # In full colour, so words need a plate.
    HOME = auto()


class BackdropCache:
    """A window's backdrop, which is decoded again only for another size, theme or painting."""

    def __init__(self) -> None:
        self._backdrop = Backdrop.PLAIN
        self._cache = PaintCache(self._paint, opaque=True)

    def draw(self, window: QWidget, backdrop: Backdrop) -> None:
        self._backdrop = backdrop
        with painting(window) as painter:
            self._cache.draw(painter, window, backdrop)

    def _paint(self, painter: QPainter, box: QRectF) -> None:
        painter.fillRect(box, THEME.table_edge)
        if THEME.time_of_day and self._backdrop is Backdrop.HOME:
            paint_covering(painter, box, f"home-{THEME.time_of_day}.jpg", anchor=0.4)
        elif THEME.time_of_day and self._backdrop is Backdrop.TABLE:
            paint_covering(painter, box, f"table-{THEME.time_of_day}.jpg", anchor=1)


def paint_covering(painter: QPainter, box: QRectF, name: str, *, anchor: float) -> None:
    """Fills the box with a painting, cropped to its shape. `anchor` is 0 to keep the top, 1 the foot."""
    picture = read_painting(name, max(box.width(), box.height() * _ASPECT))
    spare = picture.deviceIndependentSize() - box.size()
    painter.drawImage(box.topLeft() - QPointF(spare.width() / 2, spare.height() * anchor), picture)


def read_painting(name: str, width: float) -> QImage:
    """A painting, decoded at that width for the widget that is being painted. A missing one is null."""
    ratio, file = painted_widget().devicePixelRatioF(), Path(name)
    pixels = math.ceil(width * ratio)
    shipped = _SMALL if pixels <= _SMALL else _LARGE
    reader = QImageReader(str(RESOURCES / "world" / file.with_stem(f"{file.stem}-{shipped}")))
    if pixels != shipped:
        reader.setScaledSize(reader.size().scaled(pixels, 0, Qt.AspectRatioMode.KeepAspectRatioByExpanding))
    picture = reader.read()
    picture.setDevicePixelRatio(ratio)
    return picture
