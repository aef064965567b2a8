"""The first launch offers the comfort settings."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from dixitdesk.language import LANGUAGE_NAMES
from dixitdesk.storage.comfort import Scanning
from dixitdesk.ui.kit.button import Action
from dixitdesk.ui.kit.buttons import Look, Pill, choices
from dixitdesk.ui.kit.keys import Keyboard
from dixitdesk.ui.kit.layout import Grow, column, row
from dixitdesk.ui.kit.speech import announce
from dixitdesk.ui.kit.text import LEFT, SMALL, TITLE, Text
from dixitdesk.ui.kit.theme import Tone
from dixitdesk.ui.shell.access.comfort_screen import ComfortScreen
from dixitdesk.ui.shell.access.shortcuts import key_name
from dixitdesk.ui.shell.commands import Command


class Welcome(ComfortScreen):
    def commands(self) -> dict[Command, Action]:
        return {Command.ESCAPE: self._go_on}

    def build(self) -> QWidget:
        language, desk = self.language, self.desk
        title = language.translate("Welcome", "Welcome!")
        invitation = language.translate("Welcome", "Make yourself comfortable. All this is in Settings too.")
        keys = language.translate(
            "Welcome", "Press {key} to hear the game read aloud. With a single switch, press Space now."
        ).format(key=key_name(Command.SPEECH, desk.settings.keys))
        languages = choices(
            "language", LANGUAGE_NAMES, language.code, lambda code: desk.change_settings(language=code)
        )
        self.first_focus = start = _Start(language.translate("Welcome", "Let’s play"), self._go_on, Look.GOLD)
        start.switch_pressed.connect(self._start_scanning)
        if self.accessibleName() != title:
            self.setAccessibleName(title)
            announce(self, f"{title}\n{invitation}\n{keys}")
        greeting = column(
            Text(title, TITLE, Tone.ACCENT, LEFT), Text(invitation, align=LEFT), gap=0, least=18
        )
        return column(
            row(Grow(greeting), languages),
            Grow(self.panels()),
            row(Grow(Text(keys, SMALL, Tone.SOFT, LEFT)), start),
            gap=0.5,
            margin=(1, 0.5),
        )

    def _start_scanning(self) -> None:
        if self.desk.settings.scanning is Scanning.OFF:
            self.change("scanning", Scanning.ONE_SWITCH)
            self.refresh()
        else:
            self._go_on()

    def _go_on(self) -> None:
        self.desk.stage.pop()
        self.desk.change_settings(welcomed=True)


class _Start(Pill):
    """Someone with one switch cannot get to the setting, so their first press here turns it on."""

    switch_pressed = Signal()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() != Qt.Key.Key_Space:
            super().keyPressEvent(event)
        elif not Keyboard.is_held(event):
            self.switch_pressed.emit()
