"""An event filter that takes the press with which somebody skips a throw."""

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from dixitdesk.ui.kit.keys import Keyboard

_MODIFIERS = (Qt.Key.Key_Shift, Qt.Key.Key_Control, Qt.Key.Key_Alt, Qt.Key.Key_AltGr, Qt.Key.Key_Meta)


class PressCatcher(QObject):
    """While it is active, a click, tap or key anywhere in the widget's window only emits `pressed`."""

    pressed = Signal()

    def __init__(self, widget: QWidget) -> None:
        super().__init__(widget)
        self._widget = widget

    def set_active(self, active: bool) -> None:
        if window := self._widget.window().windowHandle():
            (window.installEventFilter if active else window.removeEventFilter)(self)

    def eventFilter(self, window: QObject, event: QEvent) -> bool:
        if event.type() not in (QEvent.Type.MouseButtonPress, QEvent.Type.KeyPress):
            return False
        # A dialog that has opened above the widget keeps its presses.
        if not (self._widget.isVisible() and self._widget.isEnabled()):
            return False
        if isinstance(event, QKeyEvent) and event.key() in _MODIFIERS:
            return False
        # The key that threw the dice may still be down.
        if not (isinstance(event, QKeyEvent) and Keyboard.is_held(event)):
            self.pressed.emit()
        return True
