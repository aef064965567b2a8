"""The base of the widgets that show a dice tray."""

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter, QPaintEvent, QRegion

from dixitdesk.ui.kit.layout import ManualLayoutWidget
from dixitdesk.ui.kit.paint_cache import PaintCache
from dixitdesk.ui.kit.painting import painting
from dixitdesk.ui.kit.theme import TARGET, em
from dixitdesk.ui.kit.themed_window import AlwaysDark
from dixitdesk.ui.pieces.dice.frame import paint_frame
from dixitdesk.ui.pieces.dice.layout import TrayLayout


class EmptyTray(ManualLayoutWidget, AlwaysDark):
    """A tray with room for `count` dice, which fills whatever space it is given."""

    def __init__(self, count: int = 5) -> None:
        super().__init__()
        self._count = count
        self._measured: tuple[object, TrayLayout] | None = None
        self._frame = PaintCache(
            lambda painter, _: paint_frame(painter, self.measure()), scenery=type(self).__name__
        )

    @property
    def has_ledge(self) -> bool:
        return False

    @property
    def has_nudgers(self) -> bool:
        return False

    def measure(self) -> TrayLayout:
        room = self.size(), em(self), self.has_ledge, self.has_nudgers
        if self._measured is None or self._measured[0] != room:
            box, target = QRectF(self.rect()), em(self, TARGET)
            layout = TrayLayout(
                box, em(self), target, self._count, ledge=self.has_ledge, nudgers=self.has_nudgers
            )
            self._measured = room, layout
        return self._measured[1]

    def paint_contents(self, painter: QPainter, exposed: QRegion) -> None:
        """Paints whatever lies in the tray and is not a child widget."""

    def minimumSizeHint(self) -> QSize:
        return QSize(em(self, self._count * TARGET + 1.9), em(self, 6.5))

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as painter:
            self._frame.draw(painter, self, (self.has_ledge, self.has_nudgers))
            self.paint_contents(painter, event.region())
