"""Switch scanning. The real focus moves, so the focus ring, speech and screen readers all follow."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject, Qt, QTimer
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QPlainTextEdit, QWidget

from dixitdesk.storage.accessibility import Scanning
from dixitdesk.ui.kit.fields import Field
from dixitdesk.ui.kit.keys import ENTER, Keyboard
from dixitdesk.ui.kit.navigation import Group, controls_in, neighbour
from dixitdesk.ui.shell.page_stack import PageStack

# Scanning pauses after any other key or a click, since somebody else is then at the controls.
_PAUSE_MS = 5000


class Scanner(QObject):
    """An event filter that moves the focus for players with one switch or two.

    One switch, Space or Enter, presses as the focus passes. Of two, Space moves and Enter presses.
    """

    def __init__(self, stack: PageStack, is_speaking: Callable[[], bool]) -> None:
        super().__init__(stack)
        self._stack, self._is_speaking = stack, is_speaking
        self.mode = Scanning.OFF
        self.clock = QTimer(self)
        self.clock.timeout.connect(self._on_tick)
        self._pause = QTimer(self, singleShot=True, interval=_PAUSE_MS)
        stack.watch_input(self)

    def use(self, mode: Scanning, milliseconds: int) -> None:
        """Also gives the control that has the focus its full time."""
        self.mode = mode
        self.clock.setInterval(milliseconds)
        if mode is Scanning.ONE_SWITCH:
            self.clock.start()
        else:
            self.clock.stop()

    def eventFilter(self, window: QObject, event: QEvent) -> bool:
        if self.mode is Scanning.OFF:
            return False
        if event.type() == QEvent.Type.MouseButtonPress:
            self._pause.start()
        if event.type() != QEvent.Type.KeyPress or not isinstance(event, QKeyEvent):
            return False
        focused = self._stack.focusWidget()
        if event.key() not in (*ENTER, Qt.Key.Key_Space):
            self._pause.start()
            return False
        if self._pause.isActive() and isinstance(focused, Field):
            return False
        self._pause.stop()
        if Keyboard.is_held(event):
            return True
        if self.mode is Scanning.TWO_SWITCHES and event.key() == Qt.Key.Key_Space:
            self._step()
            return True
        return self._press(focused)

    def _press(self, focused: QWidget | None) -> bool:
        """False leaves it to the control, with its own guards."""
        if self.clock.isActive():
            self.clock.start()
        if isinstance(focused, Group):
            controls_in(focused)[0].setFocus()
        elif isinstance(focused, Field):
            focused.request_keyboard()
        elif isinstance(focused, QPlainTextEdit):
            bar = focused.verticalScrollBar()
            bar.setValue(0 if bar.value() == bar.maximum() else bar.value() + bar.pageStep())
        return isinstance(focused, Group | Field | QPlainTextEdit)

    def _on_tick(self) -> None:
        if self._stack.isActiveWindow() and not (self._pause.isActive() or self._is_speaking()):
            self._step()

    def _step(self) -> None:
        Keyboard.in_use = True
        focused = self._stack.focusWidget()
        stop = _stop_of(focused) if focused else None
        inside = controls_in(stop) if isinstance(stop, Group) and stop is not focused else []
        if focused in inside[:-1]:
            target = neighbour(inside, focused, 1)
        else:
            target = neighbour(list(dict.fromkeys(map(_stop_of, controls_in(self._stack.top)))), stop, 1)
        if target is not None:
            target.setFocus()
            target.update()


def _stop_of(control: QWidget) -> QWidget:
    parent = control.parentWidget()
    return parent if isinstance(parent, Group | Field) else control
