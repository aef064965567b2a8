"""Announcements: text for a screen reader or the app's own voice, spoken without moving the focus."""

from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent
from PySide6.QtWidgets import QWidget

from dixitdesk.language import Language
from dixitdesk.ui.kit.themed_window import ThemedWindow, language_at


def announce(widget: QWidget, message: str, language: Language | None = None) -> None:
    window = widget.window()
    if not (message and isinstance(window, ThemedWindow) and window.speaks):
        return
    window.last_announcement = message, language or language_at(widget)
    window.announced.emit(*window.last_announcement)
    # Whatever listens is told, since a screen reader that we failed to recognise must not miss this.
    if QAccessible.isActive():
        QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(window, message))


def announce_again(window: ThemedWindow) -> None:
    if window.last_announcement is not None:
        announce(window, *window.last_announcement)
