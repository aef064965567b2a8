"""What Home adds at the first launch, for someone who cannot yet see it or point at it."""

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from dixitdesk.storage.accessibility import Scanning
from dixitdesk.ui.accessibility.shortcuts import key_name
from dixitdesk.ui.kit.keys import ARROWS, Keyboard
from dixitdesk.ui.shell.commands import Command
from dixitdesk.ui.shell.context import AppContext


def is_first_launch(context: AppContext) -> bool:
    return not (context.settings.current.welcomed or context.data.problems)


def keys_hint(context: AppContext) -> str:
    return context.language.translate(
        "Welcome", "Press {key} to hear the game read aloud. With a single switch, press Space now."
    ).format(key=key_name(Command.SPEECH, context.settings.current.keys))


class SwitchDetector(QObject):
    """An event filter that turns scanning on when Space is pressed on the control that has the first focus.

    Someone with one switch cannot get to the setting. Someone who has moved the focus has more keys than one.
    """

    def __init__(self, context: AppContext, control: QWidget) -> None:
        super().__init__(control)
        self._settings = context.settings
        control.installEventFilter(self)

    def eventFilter(self, control: QObject, event: QEvent) -> bool:
        if not (isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress):
            return False
        if event.key() in (Qt.Key.Key_Tab, Qt.Key.Key_Backtab, *ARROWS):
            control.removeEventFilter(self)
        if event.key() != Qt.Key.Key_Space or self._settings.current.scanning is not Scanning.OFF:
            return False
        if not Keyboard.is_held(event):
            self._settings.change(scanning=Scanning.ONE_SWITCH)
        return True
