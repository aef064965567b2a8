"""The timer that a table may ask for. It nudges, and never moves for anyone."""

from PySide6.QtCore import QTimer, Signal

from dixitdesk.language import Language
from dixitdesk.ui.kit.announce import announce
from dixitdesk.ui.kit.text import STRONG, Text
from dixitdesk.ui.kit.theme import Tone


class TurnTimer(Text):
    """A label that counts down the time to choose."""

    ran_out = Signal()

    def __init__(self, language: Language, seconds: int) -> None:
        super().__init__("", STRONG, Tone.ACCENT)
        self._language, self._left = language, seconds + 1
        self.clock = QTimer(self, interval=1000)
        self.clock.timeout.connect(self._tick)
        self.clock.start()
        self._tick()

    def _tick(self) -> None:
        self._left -= 1
        if self._left:
            self.setText(f"{self._left // 60}:{self._left % 60:02}")
            return
        self.clock.stop()
        self.setText(self._language.translate("Table", "Time to choose!"))
        announce(self, self.text())
        self.ran_out.emit()
