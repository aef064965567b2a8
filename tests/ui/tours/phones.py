from contextlib import closing
from unittest import mock

from PySide6.QtWidgets import QAbstractButton, QLineEdit

from dixitdesk.phones.server import Network
from dixitdesk.ui.kit.buttons import PushButton
from dixitdesk.ui.phones import firewall, networks
from dixitdesk.ui.shell.game_ui import ui_of
from dixitdesk.ui.shell.open_game import start_game
from tests.games.pasha.playing import pasha_game
from tests.support import dixit_steps as dixit
from tests.support.drivers import ESCAPE
from tests.support.fake_lobby import join
from tests.support.fake_table import LOOPBACK, PhoneNetwork, dixit_game
from tests.support.phone_steps import Window, ask_for

NETWORKS = [Network("Wi-Fi", LOOPBACK.address), Network("vEthernet (Default Switch)", LOOPBACK.address)]


def tour(app, names, clue):
    window = Window(app)
    with (
        mock.patch.object(networks, "networks", lambda: NETWORKS),
        closing(PhoneNetwork([window])) as phone_network,
    ):
        yield from _lobby(window, phone_network, names)
        start_game(app.context, dixit_game(len(names), names=names, rules="odyssey"))
        window.use_phones()
        yield "invitation"
        app.page.help_timer.stop()
        app.page.refresh()
        yield "nobody-came"
        app.press(app.tr("Phones", "No connection?"))
        yield "help"
        app.key(ESCAPE)
        app.press(app.page.findChild(PushButton, "network"))
        yield "networks"
        app.key(ESCAPE)
        teller = ask_for(phone_network, window, "p1")
        window.let_in("p1")
        window.phone_session._tokens.issue("p2")
        ask_for(phone_network, window, "p3")
        window.settle()
        yield "guests"
        app.key(ESCAPE)
        window.settle()
        yield "late-guest"
        app.key(ESCAPE)
        teller.play(kind="tell", player="p1", card=dixit.view(app, "p1").own.hand[0], clue=clue)
        window.settle()
        yield "giving"
        app.press(dixit.tile(app, "p2"))
        yield "seat"
        start_game(app.context, pasha_game(names[:2]))
        window.use_phones()
        app.key(ESCAPE)
        yield "pasha"
        with mock.patch.object(firewall, "ON_WINDOWS", True):
            app.window.push(firewall.FirewallScreen(app.context, lambda: None))
            yield "windows-warning"
            app.key(ESCAPE)
            window.use_phones()
            yield "windows-invitation"
            app.page.help_timer.stop()
            app.page.refresh()
            yield "windows-nobody-came"
        app.window.pop(to_home=True)
        app.settle()


def _lobby(window, phone_network, names):
    app = window.app

    def press(name):
        window.settle()
        app.press(app.page.findChild(QAbstractButton, name))

    app.window.push(ui_of("dixit").setup(app.context))
    app.context.phones.open_lobby(app.page)
    yield "lobby-empty"
    join(phone_network, window, names[0])
    ask_for(phone_network, window, None)
    window.settle()
    yield "lobby-arriving"
    press("add-player")
    yield "lobby-without-a-phone"
    app.fill(app.all(QLineEdit)[0], names[1])
    app.press(app.tr("App", "OK"))
    press("add-computer")
    for name in names[2:-1]:
        join(phone_network, window, name)
    ask_for(phone_network, window, "g2")
    window.settle()
    yield "lobby"
    press("seat-g3")
    yield "lobby-seat"
    app.key(ESCAPE)
    press("options")
    yield "lobby-options"
    app.key(ESCAPE)
    app.key(ESCAPE)
    yield "set-up-with-phones"
    # The stops that follow are of phones that have never joined.
    app.context.phones._last_keys.clear()
