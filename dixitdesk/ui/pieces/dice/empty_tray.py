"""The base of the widgets that show a dice tray."""

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter, QPaintEvent, QRegion

from dixitdesk.ui.kit.layout import ManualLayoutWidget
from dixitdesk.ui.kit.paint_cache import PaintCache
from dixitdesk.ui.kit.painting import painting
from dixitdesk.ui.kit.theme import em
from dixitdesk.ui.kit.themed_window import AlwaysDark, size_class_of, target_side, unscaled_em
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
        room = self.size(), em(self), unscaled_em(self), self.has_ledge, self.has_nudgers
        if self._measured is None or self._measured[0] != room:
            layout = TrayLayout(
                QRectF(self.rect()),
                unscaled_em(self),
                target_side(self),
                self._count,
                ledge=self.has_ledge,
                nudgers=self.has_nudgers,
                largest=size_class_of(self).text_scale > 1,
            )
            self._measured = room, layout
        return self._measured[1]

    def paint_contents(self, painter: QPainter, exposed: QRegion) -> None:
        """Paints whatever lies in the tray and is not a child widget."""

    def minimumSizeHint(self) -> QSize:
        return QSize(self._count * target_side(self) + unscaled_em(self, 1.9), unscaled_em(self, 6.5))

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as painter:
            self._frame.draw(painter, self, (self.has_ledge, self.has_nudgers))
            self.paint_contents(painter, event.region())
