"""What a screen reader should say although the focus has not moved to it."""

from collections.abc import Callable

from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent
from PySide6.QtWidgets import QWidget

_LAST = "lastAnnouncement"
listeners: list[Callable[[str], None]] = []


def announce(widget: QWidget, message: str) -> None:
    if not message:
        return
    window = widget.window()
    window.setProperty(_LAST, message)
    for listener in listeners:
        listener(message)
    if QAccessible.isActive():
        QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(window, message))


def announce_again(widget: QWidget) -> None:
    announce(widget, widget.window().property(_LAST))
