"""Buttons for a presenter's offers."""

from PySide6.QtCore import QRectF, QTimer
from PySide6.QtGui import QPainter, QPainterStateGuard

from dixitdesk.presenter import Offer
from dixitdesk.ui.kit.buttons import ButtonStyle, PushButton
from dixitdesk.ui.kit.layout import set_available
from dixitdesk.ui.kit.motion import Timeline
from dixitdesk.ui.kit.painting import paint_rounded_rect
from dixitdesk.ui.kit.theme import THEME, faded
from dixitdesk.ui.table.controller import AnyTableController

_FRAME_MS = 33


class OfferButton(PushButton):
    """A button that shows an offer, and makes its move. It is hidden while it has none."""

    def __init__(self, controller: AnyTableController, offer: Offer | None = None) -> None:
        super().__init__("", self._accept)
        self._controller, self.guarded = controller, True
        self.set_offer(offer)

    def set_offer(self, offer: Offer | None) -> None:
        self.offer = offer
        if offer is not None:
            self.relabel(offer.caption)
            self.set_style(ButtonStyle.PRIMARY if offer.primary else ButtonStyle.OUTLINED)
        set_available(self, offer is not None)

    def _accept(self) -> None:
        if self.offer is not None:
            self._controller.accept(self.offer)


class AutoStepButton(OfferButton):
    """An offer's button that fills up as the time nears when an `AutoStep` takes that step anyway."""

    def __init__(self, controller: AnyTableController, clock: QTimer) -> None:
        super().__init__(controller)
        self._clock = clock
        self._next_frame = QTimer(self, singleShot=True, interval=_FRAME_MS)
        self._next_frame.timeout.connect(self.update)

    def paint(self, painter: QPainter, box: QRectF) -> None:
        super().paint(painter, box)
        if Timeline.enabled and self._clock.isActive():
            left = self._clock.remainingTime() / max(self._clock.interval(), 1)
            with QPainterStateGuard(painter):
                painter.setClipRect(box.adjusted(box.width() * (1 - left), 0, 0, 0))
                paint_rounded_rect(painter, box, self.corner(box), faded(THEME.ink, 0.2))
            self._next_frame.start()
