"""Key groups, digits on any keyboard layout, and a tracker of keyboard use."""

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication

# Select is a remote control's OK.
ENTER = (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Select)
# Each with its direction, across and down.
ARROWS = {Qt.Key.Key_Left: (-1, 0), Qt.Key.Key_Right: (1, 0), Qt.Key.Key_Up: (0, -1), Qt.Key.Key_Down: (0, 1)}
# The top row without Shift, on French and on Belgian AZERTY.
_AZERTY = {character: digit for row in ("à&é\"'(-è_ç", "à&é\"'(§è!ç") for digit, character in enumerate(row)}


class Keyboard(QObject):
    """An event filter that tracks keyboard use and held keys.

    It sits on the window, so that it outlives the screens and sees input before any widget does.
    """

    # Whether the last input was a key, and so whether the focus ring shows.
    in_use = False
    _last_release = (0, 0)

    def eventFilter(self, window: QObject, event: QEvent) -> bool:
        kind = event.type()
        if kind == QEvent.Type.KeyRelease and isinstance(event, QKeyEvent):
            Keyboard._last_release = event.nativeScanCode(), event.timestamp()
        elif kind in (QEvent.Type.KeyPress, QEvent.Type.ShortcutOverride, QEvent.Type.MouseButtonPress):
            Keyboard.in_use = kind != QEvent.Type.MouseButtonPress
            if focused := QApplication.focusWidget():
                focused.update()
        return False

    @staticmethod
    def is_held(event: QKeyEvent) -> bool:
        """X11 repeats a key as a release and a press at one instant, and Qt does not always notice.

        A key that has gone by way of a screen reader has lost its time, and so tells nothing.
        """
        stroke = event.nativeScanCode(), event.timestamp()
        return event.isAutoRepeat() or (all(stroke) and stroke == Keyboard._last_release)


def digit_of(event: QKeyEvent) -> int | None:
    if Keyboard.is_held(event):
        return None
    if Qt.Key.Key_0 <= event.key() <= Qt.Key.Key_9:
        return event.key() - Qt.Key.Key_0
    if event.modifiers() != Qt.KeyboardModifier.NoModifier:
        return None
    # Caps Lock turns é into É.
    return _AZERTY.get(event.text().lower())


def asks_to_enlarge(event: QKeyEvent) -> bool:
    return event.key() == Qt.Key.Key_Z and not event.modifiers() & Qt.KeyboardModifier.ControlModifier
