"""Custom-painted widgets that take no input."""

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel, QSizePolicy

from dixitdesk.ui.kit.paint_cache import Drawing, PaintCache
from dixitdesk.ui.kit.painting import painting
from dixitdesk.ui.kit.theme import em


class PaintedWidget(QLabel):
    """Base class of painted pictures, which a screen reader reads as one sentence.

    It expands, from a minimum size of `least` in ems.
    """

    def __init__(self, spoken: str = "", least: tuple[float, float] = (0, 0)) -> None:
        super().__init__()
        self._least = least
        self.setAccessibleName(spoken)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def minimumSizeHint(self) -> QSize:
        return QSize(*(em(self, length) for length in self._least))

    def sizeHint(self) -> QSize:
        return self.minimumSizeHint()

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as painter:
            self.paint(painter, QRectF(self.rect()))

    def paint(self, painter: QPainter, box: QRectF) -> None:
        raise NotImplementedError


class Decoration(PaintedWidget):
    """A cached drawing that fills spare space. Without a `least` size, it stays blank where it is too low."""

    def __init__(self, paint: Drawing, least: tuple[float, float] = (0, 0), *, scenery: str = "") -> None:
        super().__init__(least=least)
        self._cache = PaintCache(paint, scenery=scenery)

    def paint(self, painter: QPainter, box: QRectF) -> None:
        if any(self._least) or box.height() > em(self, 5):
            self._cache.draw(painter, self)


class FixedPicture(PaintedWidget):
    """A small picture of a fixed size in ems."""

    def __init__(self, paint: Drawing, width: float, height: float) -> None:
        super().__init__(least=(width, height))
        self._paint = paint
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)

    def paint(self, painter: QPainter, box: QRectF) -> None:
        self._paint(painter, box)
