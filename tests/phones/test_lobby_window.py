"""From Home to the deal by way of the lobby, in the running app."""

import pytest
from PySide6.QtCore import QEvent, QObject
from PySide6.QtWidgets import QLineEdit

from dixitdesk.people import Person, Rabbit
from dixitdesk.phones.server import Network
from dixitdesk.ui.phones import networks
from dixitdesk.ui.phones.lobby.guest_tile import GuestTile
from dixitdesk.ui.phones.qr_code import QrCode
from dixitdesk.ui.table.curtain import Curtain
from dixitdesk.ui.table.setup import SetupScreen
from tests.phones.browser import HOST_NAME
from tests.phones.test_window import is_listening, play_until
from tests.support.drivers import ESCAPE, NAMES, KeyboardDriver
from tests.support.fake_lobby import join
from tests.support.phone_steps import ask_for
from tests.ui.test_screens import Desktop, second_screen

GUESTS = ("Emma", "Sem", "<i>Inès</i> & co")
FAMILY = (Person("Zoé", Rabbit.STAR), Person("Daan", Rabbit.MOON), Person("Mamie", Rabbit.CIRCLE))
RETURNING = {"people": FAMILY, "tables": {"dixit": FAMILY}}


class InputCounter(QObject):
    def __init__(self, window):
        super().__init__(window)
        self.presses = 0
        window.windowHandle().installEventFilter(self)

    def eventFilter(self, watched, event):
        self.presses += event.type() in (QEvent.Type.MouseButtonPress, QEvent.Type.KeyPress)
        return False


@pytest.fixture
def lobby(open_window, phone_network):
    """Gives the window, its hands, and a phone for each of the names."""

    def start(game="Dixit", names=GUESTS, **settings):
        window = open_window(**settings)
        window.app.press(f"New game of {game}")
        window.app.press("Use phones")
        phones = [join(phone_network, window, name) for name in names]
        window.settle()
        return window, window.app, *phones

    return start


def seats(window):
    window.settle()
    return [tile.accessibleName() for tile in window.app.all(GuestTile)]


def names_of(window):
    return [person.name for person in window.session.seated.values()]


@pytest.mark.parametrize("settings", [{"welcomed": False}, RETURNING], ids=["first evening", "other company"])
@pytest.mark.parametrize("game", ["Dixit", "Pasha"])
def test_three_presses_from_home_to_the_deal(open_window, phone_network, game, settings):
    window = open_window(**settings)
    app, counter = window.app, InputCounter(window.app.window)
    app.press(f"New game of {game}")
    app.press("Use phones")
    assert app.all(QrCode)
    tokens = [join(phone_network, window, name).token for name in GUESTS]
    assert seats(window) == [f"{name}, On the phone" for name in GUESTS]
    app.press("Deal the cards")
    assert counter.presses == 3
    assert (window.session.game_name, names_of(window)) == (game.lower(), list(GUESTS))
    assert not (app.all(Curtain) or app.all(QrCode) or app.window.overlay)
    pages = [phone_network.phone(window, token).page for token in tokens]
    assert [page["scene"]["me"]["name"] for page in pages if page["moment"]] == list(GUESTS)
    app.press("Code for phones")
    assert app.all(QrCode)


def test_the_phones_keep_their_page_until_the_game_answers(lobby, phone_network):
    _, app, phone, *_ = lobby()
    app.press("Deal the cards")
    phone_network.run(phone.listen())
    assert phone.page["scene"]["headline"] == "You are in, Emma!"


def test_a_phone_that_slept_through_the_deal_and_a_restart_has_its_seat(lobby, open_window, phone_network):
    window, app, phone, *_ = lobby()
    phone_network.run(phone.socket.close())
    phone_network.until(lambda: not window.host.is_connected("g1"))
    assert seats(window)[0] == "Emma, Phone asleep"
    app.press("Deal the cards")
    # It is on disk already, as a kill would find it.
    assert len(window.session.phone_config().keys) == 3
    address = window.host.address
    window.close()
    window = open_window()
    window.app.press("Continue")
    assert window.host.address == address
    assert phone_network.phone(window, phone.token).scene["me"]["name"] == "Emma"


def test_the_host_adds_moves_and_removes_by_keyboard(lobby):
    window, app, _, sem = lobby(names=GUESTS[:2], **RETURNING)
    app = KeyboardDriver(app.window)
    app.press("Deal the cards")
    assert "needs 1 more player." in app.heard()
    app.key(ESCAPE)
    app.press("Add a computer")
    app.press("Add someone without a phone")
    app.press("Mamie")
    app.press("Add someone without a phone")
    app.fill(app.all(QLineEdit)[0], "emma")
    app.press("OK")
    assert "Someone is already called emma" in app.heard()
    app.fill(app.all(QLineEdit)[0], "Bram")
    app.press("OK")
    for presses in (
        ["Sem", "Remove from the table"],
        ["Bram", "Play one seat earlier"],
        ["Pixel", "Level", "Easy"],
    ):
        window.settle()
        for name in presses:
            app.press(name)
    assert "taken off its seat" in sem.scene["news"]
    app.press("Deal the cards")
    people = list(window.session.seated.values())
    assert [(each.name, each.bot) for each in people[:3]] == [
        ("Emma", None),
        ("Pixel", "easy"),
        ("Bram", None),
    ]
    assert people[3:] == [FAMILY[2]]
    assert list(window.session.phone_config().keys) == ["p1"]


def test_a_guest_who_leaves_while_the_host_decides(lobby):
    window, app, emma, *_ = lobby()
    app.press("Emma")
    emma.press("Change my name")
    app.press("Remove from the table")
    assert seats(window)[0::2] == ["Sem, On the phone", "On the way…"]


def test_a_full_table_takes_nobody_from_either_side(lobby, phone_network):
    window, app, *_ = lobby("Pasha", NAMES[:4])
    app.press("Add someone without a phone")
    join(phone_network, window, "Fifth")
    join(phone_network, window, "Sixth", answer="table-full")
    app.fill(app.all(QLineEdit)[0], "Sixth")
    app.press("OK")
    assert "for 2 to 5 players, not 6" in app.heard()
    app.key(ESCAPE)
    assert len(seats(window)) == 5
    assert "Add a computer" not in app.heard()


def test_options_are_chosen_while_guests_go_on_joining(lobby, phone_network):
    window, app, *_ = lobby()
    app.press("Options")
    app.press("Draw lots")
    app.press("Sem")
    app.press("Short")
    join(phone_network, window, "Bram")
    window.settle()
    app.press("Done")
    app.press("Deal the cards")
    assert (window.view.storyteller, len(names_of(window))) == ("p2", 4)
    assert window.session.options.tells


def test_a_name_that_was_just_typed_has_a_seat_which_only_the_host_gives_away(open_window, phone_network):
    window = open_window(**RETURNING)
    app = window.app
    app.press("New game of Dixit")
    app.seat(["Zoé", "Daan", "Bram"])
    app.press("Use phones")
    assert seats(window) == ["Bram, On the computer", "Free seat", "Free seat"]
    phone = ask_for(phone_network, window, "g1")
    assert seats(window)[0] == f"Bram, Let in number {phone.scene['piece']['label']}"
    app.press("Bram")
    assert phone.scene["headline"] == "You are in, Bram!"


def test_going_back_stops_the_server_and_loses_nobody(lobby, phone_network):
    window, app = lobby(names=(), **RETURNING)
    port = app.context.phones.lobby.config.port
    app.key(ESCAPE)
    assert [field.text() for field in app.name_fields()] == ["Zoé", "Daan", "Mamie"]
    assert not is_listening(port)
    app.press("Use phones")
    token = join(phone_network, window, "Emma").token
    app.key(ESCAPE)
    app.press("Code for phones")
    assert phone_network.phone(window, token).scene["headline"] == "You are in, Emma!"
    app.window.pop(to_home=True)
    app.settle()
    assert not is_listening(port)


def test_a_rematch_and_another_game_need_no_qr_screen(lobby, phone_network):
    window, app, phone, *_ = lobby("Pasha", **RETURNING)

    def is_dealt_in():
        window.settle()
        page = phone_network.phone(window, phone.token).page
        return page["game"] == window.session.game_id and not (app.all(QrCode) or app.window.overlay)

    app.press("Deal the cards")
    play_until(window, lambda view: view.outcome)
    app.page.controller.show_podium()
    app.press("Rematch")
    assert is_dealt_in()
    app.window.pop(to_home=True)
    app.press("New game of Dixit")
    app.press("Deal the cards")
    assert (names_of(window), is_dealt_in()) == (list(GUESTS), True)

    app.window.pop(to_home=True)
    app.press("New game of Dixit")
    app.press("Keep our phones")
    app.press("Deal the cards")
    assert (window.phone_session, bool(app.all(Curtain))) == (None, True)
    app.window.pop(to_home=True)
    app.press("New game of Dixit")
    assert "Keep our phones" not in app.heard()


def test_without_a_network_the_set_up_says_so_and_keeps_its_players(lobby, monkeypatch):
    monkeypatch.setattr(networks, "networks", list)
    _, app = lobby(names=(), **RETURNING)
    assert "on no network" in app.heard()
    app.key(ESCAPE)
    assert isinstance(app.page, SetupScreen)
    assert [field.text() for field in app.name_fields()] == ["Zoé", "Daan", "Mamie"]


def test_a_new_address_keeps_the_seats_and_asks_for_a_new_scan(lobby, monkeypatch):
    window, app, *_ = lobby()
    monkeypatch.setattr(networks, "networks", lambda: [Network("127.0.0.1", "localhost")])
    app.context.phones.lobby.check_network()
    assert seats(window) == [f"{name}, Phone asleep" for name in GUESTS]
    assert "The address has changed" in app.heard()


def test_a_second_screen_shows_the_code_and_each_guest(lobby, phone_network, monkeypatch, qapp):
    window, app = lobby(names=())
    Desktop(monkeypatch, qapp.primaryScreen()).connect(app, "laptop", "tv")
    app.press("Use it")
    join(phone_network, window, "Emma")
    window.settle()
    assert second_screen(app).findChild(QrCode)
    assert "Emma, On the phone" in app.heard_in(second_screen(app))


@pytest.mark.browser
def test_a_real_page_goes_from_the_lobby_to_its_hand_by_itself(open_window, browser_phones, monkeypatch):
    monkeypatch.setenv("DIXITDESK_PHONE_HOST", HOST_NAME)
    window = open_window(**RETURNING)
    app = window.app
    app.press("New game of Pasha")
    app.press("Use phones")
    phone = browser_phones(window.settle)
    phone.page.goto(window.host.invitation)
    phone.press("Mamie")
    phone.sees("You are in, Mamie!")
    app.press("Add a computer")
    app.press("Deal the cards")
    phone.ready(".card")
    assert phone.page.inner_text("#me b") == "Mamie"
