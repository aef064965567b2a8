"""Phones at the window's table."""

from PySide6.QtTest import QTest

from dixitdesk.ui.pieces.pawns import PlayerTile
from dixitdesk.ui.shell.commands import Command


class Window:
    """The window, as the phones of tests/phones know a table."""

    def __init__(self, app):
        self.app = app

    @property
    def phone_session(self):
        return self.app.context.phones.phone_session

    @property
    def host(self):
        return (self.app.context.phones.lobby or self.phone_session).host

    def settle(self):
        QTest.qWait(1)
        self.app.settle()

    @property
    def session(self):
        return self.app.window.pages[1].session

    @property
    def view(self):
        return self.session.view(None)

    def close(self):
        self.app.window.close()

    def use_phones(self):
        self.app.press(self.app.tr("Scene", "Menu"))
        self.app.press(Command.PHONES.caption(self.app.context.language))

    def let_in(self, player):
        """On the screen with the QR code."""
        self.settle()
        self.app.press(self.app.page.findChild(PlayerTile, f"seat-{player}"))
        self.settle()


def ask_for(phone_network, window, player):
    phone = phone_network.phone(window)
    phone.ask(kind="knock", code=window.host.code)
    phone.ask(kind="ask", player=player)
    return phone
