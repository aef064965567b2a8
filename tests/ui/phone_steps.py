"""Phones at the window's table."""

from PySide6.QtTest import QTest

from dixitdesk.ui.pieces.pawns import PlayerTile
from dixitdesk.ui.shell.commands import Command


class Window:
    """The window, as the phones of tests/phones know a table."""

    def __init__(self, app):
        self.app = app

    @property
    def link(self):
        return self.app.desk.phones.link

    @property
    def host(self):
        return self.link.host

    def settle(self):
        QTest.qWait(1)
        self.app.settle()

    def look(self):
        """As its timer soon would."""
        self.settle()
        self.link._room._next_redraw.setRemainingTime(0)
        self.link._room._look()
        self.settle()

    @property
    def sitting(self):
        return self.app.window.pages[1].sitting

    @property
    def view(self):
        return self.sitting.view(None)

    def close(self):
        self.app.window.close()

    def use_phones(self):
        self.app.press(self.app.tr("Scene", "Menu"))
        self.app.press(Command.PHONES.caption(self.app.desk.language))

    def let_in(self, player):
        """On the screen with the QR code."""
        self.look()
        self.app.press(self.app.page.findChild(PlayerTile, f"seat-{player}"))
        self.look()


def ask_for(street, window, player):
    phone = street.phone(window)
    phone.ask(kind="knock", code=window.host.code)
    phone.ask(kind="ask", player=player)
    return phone
