"""What the window says about the firewall of Windows, which asks once whether the app may listen."""

import sys

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QWidget

from dixitdesk.language import Language
from dixitdesk.ui.kit.announce import announce
from dixitdesk.ui.kit.button import Action
from dixitdesk.ui.kit.buttons import ButtonStyle, PushButton
from dixitdesk.ui.kit.layout import Grow, Panel, column, middle, row
from dixitdesk.ui.kit.text import HEADING, Text
from dixitdesk.ui.kit.theme import Tone
from dixitdesk.ui.phones import networks
from dixitdesk.ui.shell.commands import Command
from dixitdesk.ui.shell.context import AppContext
from dixitdesk.ui.shell.screen import Screen

ON_WINDOWS = sys.platform == "win32"
_READING_MS = 6000


def will_ask() -> bool:
    """The firewall ignores a server that only this computer can reach."""
    return ON_WINDOWS and any(not network.address.startswith("127.") for network in networks.networks()[:1])


def warning(language: Language) -> str:
    return language.translate(
        "Phones", "If Windows asks about DixitDesk or Python, choose “Allow”, or no phone gets through."
    )


def advice(language: Language) -> str:
    if not ON_WINDOWS:
        return language.translate("Phones", "This computer’s firewall must let DixitDesk or Python in.")
    return language.translate(
        "Phones",
        "If the firewall’s question was refused, open Windows Security, then “Firewall & network "
        "protection”, then “Allow an app through firewall”, and tick both boxes for DixitDesk or Python.",
    )


class FirewallScreen(Screen):
    """A warning that shows before the server listens. It calls `proceed` by itself, so it costs no press."""

    def __init__(self, context: AppContext, proceed: Action) -> None:
        super().__init__(context)
        self._proceed = proceed
        self.timer = QTimer(self, interval=_READING_MS)
        self.timer.timeout.connect(self._finish)
        self.timer.start()

    def build(self) -> QWidget:
        language = self.language
        title = language.translate("Phones", "Windows may ask for permission")
        panel = Panel(Text(title, HEADING, Tone.ACCENT), Text(warning(language)), gap=0.5)
        self.first_focus = button = PushButton(
            language.translate("App", "OK"), self._finish, ButtonStyle.PRIMARY
        )
        announce(self, warning(language))
        body = column(Grow(), middle(row(Grow(panel), width=32)), Grow())
        return self.framed(Command.PHONES.caption(language), body, middle(button))

    def _finish(self) -> None:
        if self.context.stack.top is self:
            self.timer.stop()
            self._proceed()
