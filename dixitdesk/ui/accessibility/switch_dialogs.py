"""The dialogs that learn a switch, and that keep a switch's user from locking themselves out."""

from collections.abc import Callable

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QWidget

from dixitdesk.storage.accessibility import Scanning
from dixitdesk.storage.settings import Settings
from dixitdesk.ui.accessibility.shortcuts import shown
from dixitdesk.ui.accessibility.switch_input import SwitchListener
from dixitdesk.ui.kit.announce import announce
from dixitdesk.ui.kit.button import Action
from dixitdesk.ui.kit.text import SMALL, Text
from dixitdesk.ui.kit.theme import Tone
from dixitdesk.ui.pads.buttons import Make, PadButton
from dixitdesk.ui.pads.glyphs import glyph_of
from dixitdesk.ui.shell.context import AppContext
from dixitdesk.ui.shell.dialogs import Dialog, DialogButton

_TRIAL_SECONDS = 20
# From the least to the most that it asks of a player.
_DEMANDS = (Scanning.ONE_SWITCH, Scanning.TWO_SWITCHES, Scanning.OFF)


def switch_name(context: AppContext, switch: str) -> str:
    language, (device, _, code) = context.language, switch.partition(":")
    if device == "pad":
        make = next((pad.make for pad in context.pads.connected), Make.XBOX)
        label = glyph_of(PadButton(code), make).label if code in list(PadButton) else code
        return language.translate("Switches", "Pad button {button}").format(button=label or code)
    if device == "mouse":
        other = language.translate("Switches", "Mouse button {number}").format(number=int(code).bit_length())
        left = language.translate("Switches", "Left click")
        return {"1": left, "2": language.translate("Switches", "Right click")}.get(code, other)
    if int(code) == Qt.Key.Key_Return:
        return language.translate("Switches", "Enter")
    return shown(QKeySequence(int(code)))


class LearnSwitchDialog(Dialog, SwitchListener):
    """A dialog that learns whatever is pressed next, unless that is one of the `taken` switches."""

    def __init__(
        self, context: AppContext, title: str, taken: tuple[str, ...], learn: Callable[[str], object]
    ) -> None:
        language = context.language
        super().__init__(
            title,
            language.translate("Switches", "Press it now. Any key, mouse button or pad button will do."),
            [DialogButton(language.translate("App", "Cancel"))],
            body=lambda _: self._problem,
            gold=False,
        )
        self._language, self._taken, self._learn = language, taken, learn

    def build(self) -> QWidget:
        self._problem = Text("", SMALL, Tone.WARNING)
        self._problem.hide()
        return super().build()

    def hear(self, switch: str) -> None:
        if switch in self._taken:
            self._problem.set_or_hide(self._language.translate("Switches", "That is the other switch."))
            announce(self, self._problem.text())
        else:
            self.dismiss()
            self._learn(switch)


def asks_more(before: Settings, after: Settings) -> bool:
    """Whether someone who could use the first settings may be unable to use the second."""
    if before.scanning is after.scanning:
        return after.scanning is Scanning.ONE_SWITCH and after.scan_milliseconds < before.scan_milliseconds
    return _DEMANDS.index(after.scanning) > _DEMANDS.index(before.scanning)


class TrialDialog(Dialog):
    """A dialog that undoes a change, unless its second button is reached with the new settings."""

    def __init__(self, context: AppContext, undo: Action) -> None:
        language = context.language
        about = language.translate("Switches", "Without an answer, the change is undone in {number} seconds.")
        buttons = [
            DialogButton(language.translate("Switches", "Undo it")),
            DialogButton(language.translate("Switches", "Keep it"), self._keep),
        ]
        title = language.translate("Switches", "Does this work for you?")
        super().__init__(title, about.format(number=_TRIAL_SECONDS), buttons, gold=False)
        self._is_kept = False
        self.clock = QTimer(self, singleShot=True, interval=_TRIAL_SECONDS * 1000)
        self.clock.timeout.connect(self.dismiss)
        self.clock.start()
        self.closed.connect(lambda: self._is_kept or undo())

    def closing(self, action: Action | None) -> Action:
        return action or self.dismiss

    def _keep(self) -> None:
        self._is_kept = True
        self.dismiss()
