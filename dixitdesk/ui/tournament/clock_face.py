"""The round clock as a label that keeps itself up to date."""

from collections.abc import Callable

from PySide6.QtCore import QSize, QTimer

from dixitdesk.tournament import clock
from dixitdesk.tournament.clock import Clock
from dixitdesk.ui.kit.text import Style, Text, measure
from dixitdesk.ui.kit.theme import Tone

TICK_MS = 250


class ClockFace(Text):
    def __init__(self, read: Callable[[], Clock], style: Style) -> None:
        super().__init__(read().face(clock.now()), style, Tone.ACCENT)
        self._read, self._digits = read, style
        timer = QTimer(self, interval=TICK_MS)
        timer.timeout.connect(self._tick)
        timer.start()

    def sizeHint(self) -> QSize:
        """For the widest digits, so that nothing beside it moves as it counts."""
        return measure(self, "0" * (len(self.text()) - 3) + ":00 ", self._digits)

    def minimumSizeHint(self) -> QSize:
        return QSize(self.sizeHint().width(), 0)

    def _tick(self) -> None:
        self.setText(self._read().face(clock.now()))
