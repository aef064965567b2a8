"""The screen of the first launch."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from dixitdesk.language import LANGUAGE_NAMES
from dixitdesk.storage.accessibility import Scanning
from dixitdesk.ui.accessibility.screen import AccessibilityScreen
from dixitdesk.ui.accessibility.shortcuts import key_name
from dixitdesk.ui.kit.announce import announce
from dixitdesk.ui.kit.button import Action
from dixitdesk.ui.kit.buttons import ButtonStyle, PushButton, choice_row
from dixitdesk.ui.kit.keys import Keyboard
from dixitdesk.ui.kit.layout import Grow, column, row
from dixitdesk.ui.kit.text import LEFT, SMALL, TITLE, Text
from dixitdesk.ui.kit.theme import Tone
from dixitdesk.ui.shell.commands import Command


class WelcomeScreen(AccessibilityScreen):
    """A greeting above the accessibility settings, shown at the first launch."""

    def commands(self) -> dict[Command, Action]:
        return {Command.ESCAPE: self._finish}

    def build(self) -> QWidget:
        language, context = self.language, self.context
        title = language.translate("Welcome", "Welcome!")
        prompt = language.translate("Welcome", "Make yourself comfortable. All this is in Settings too.")
        keys = language.translate(
            "Welcome", "Press {key} to hear the game read aloud. With a single switch, press Space now."
        ).format(key=key_name(Command.SPEECH, context.settings.current.keys))
        languages = choice_row(
            "language", LANGUAGE_NAMES, language.code, lambda code: context.settings.change(language=code)
        )
        self.first_focus = start = _StartButton(
            language.translate("Welcome", "Let’s play"), self._finish, ButtonStyle.PRIMARY
        )
        start.switch_pressed.connect(self._start_scanning)
        if self.accessibleName() != title:
            self.setAccessibleName(title)
            announce(self, f"{title}\n{prompt}\n{keys}")
        greeting = column(Text(title, TITLE, Tone.ACCENT, LEFT), Text(prompt, align=LEFT), gap=0, least=18)
        return column(
            row(Grow(greeting), languages),
            Grow(self.panels()),
            row(Grow(Text(keys, SMALL, Tone.SOFT, LEFT)), start),
            gap=0.5,
            margin=(1, 0.5),
        )

    def _start_scanning(self) -> None:
        if self.context.settings.current.scanning is Scanning.OFF:
            self.change("scanning", Scanning.ONE_SWITCH)
            self.refresh()
        else:
            self._finish()

    def _finish(self) -> None:
        self.context.stack.pop()
        self.context.settings.change(welcomed=True)


class _StartButton(PushButton):
    """The button that leaves the welcome screen.

    Someone with one switch cannot get to the setting, so their first press here turns it on.
    """

    switch_pressed = Signal()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() != Qt.Key.Key_Space:
            super().keyPressEvent(event)
        elif not Keyboard.is_held(event):
            self.switch_pressed.emit()
