from contextlib import closing
from unittest import mock

from dixitdesk.phones.server import Network
from dixitdesk.ui.kit.buttons import Pill
from dixitdesk.ui.phones import firewall, networks
from tests.pasha.playing import pasha_game
from tests.phones.parlour import LOOPBACK, Street, dixit_game
from tests.ui import dixit_steps as dixit
from tests.ui.hands import ESCAPE
from tests.ui.phone_steps import Window, ask_for

NETWORKS = [Network("Wi-Fi", LOOPBACK.address), Network("vEthernet (Default Switch)", LOOPBACK.address)]


def tour(app, names, clue):
    window = Window(app)
    with mock.patch.object(networks, "networks", lambda: NETWORKS), closing(Street([window])) as street:
        app.desk.sit_down(dixit_game(len(names), names=names, rules="odyssey"))
        window.use_phones()
        yield "invitation"
        app.page.patience.stop()
        app.page.refresh()
        yield "nobody-came"
        app.press(app.tr("Phones", "No connection?"))
        yield "help"
        app.key(ESCAPE)
        app.press(app.page.findChild(Pill, "network"))
        yield "networks"
        app.key(ESCAPE)
        teller = ask_for(street, window, "p1")
        window.let_in("p1")
        window.link._keyring.issue("p2")
        ask_for(street, window, "p3")
        window.look()
        yield "guests"
        app.key(ESCAPE)
        window.look()
        yield "late-guest"
        app.key(ESCAPE)
        teller.play(kind="tell", player="p1", card=dixit.view(app, "p1").own.hand[0], clue=clue)
        window.look()
        yield "giving"
        app.press(dixit.tile(app, "p2"))
        yield "seat"
        app.desk.sit_down(pasha_game(names[:2]))
        window.use_phones()
        app.key(ESCAPE)
        yield "pasha"
        with mock.patch.object(firewall, "ON_WINDOWS", True):
            app.window.push(firewall.FirewallScreen(app.desk, lambda: None))
            yield "windows-warning"
            app.key(ESCAPE)
            window.use_phones()
            yield "windows-invitation"
            app.page.patience.stop()
            app.page.refresh()
            yield "windows-nobody-came"
        app.window.pop(to_home=True)
        app.settle()
