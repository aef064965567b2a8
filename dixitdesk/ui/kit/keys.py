"""Keys that mean the same on every keyboard."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

ENTER = (Qt.Key.Key_Return, Qt.Key.Key_Enter)
# The top row without Shift, on French and on Belgian AZERTY.
_AZERTY = {letter: digit for row in ("à&é\"'(-è_ç", "à&é\"'(§è!ç") for digit, letter in enumerate(row)}


def digit_of(event: QKeyEvent) -> int | None:
    if event.isAutoRepeat():
        return None
    if Qt.Key.Key_0 <= event.key() <= Qt.Key.Key_9:
        return event.key() - Qt.Key.Key_0
    if event.modifiers() != Qt.KeyboardModifier.NoModifier:
        return None
    # Caps Lock turns é into É.
    return _AZERTY.get(event.text().lower())


def asks_to_enlarge(event: QKeyEvent) -> bool:
    return event.key() == Qt.Key.Key_Z and not event.modifiers() & Qt.KeyboardModifier.ControlModifier
