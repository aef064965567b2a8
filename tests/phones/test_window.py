"""Phones and the big screen, in the running app."""

import gc
import socket
import subprocess
import sys
import weakref

import pytest
from msgspec.structs import replace
from PySide6.QtCore import Qt
from PySide6.QtNetwork import QNetworkInterface
from PySide6.QtWidgets import QLineEdit

from dixitdesk.engine.refusals import Code
from dixitdesk.games.dixit.entries import Join
from dixitdesk.games.dixit.state import Phase
from dixitdesk.people import Person, Rabbit
from dixitdesk.phones.server import Network
from dixitdesk.storage.errors import StorageError
from dixitdesk.storage.phone_configs import PhoneConfig
from dixitdesk.ui.dixit.real_cards.scene import TurnEntryScene
from dixitdesk.ui.phones import firewall, networks
from dixitdesk.ui.phones.qr_code import QrCode
from dixitdesk.ui.phones.screen import PhonesScreen
from dixitdesk.ui.pieces.pawns import PlayerTile
from dixitdesk.ui.shell.open_game import resume_game, start_game
from dixitdesk.ui.table.curtain import Curtain
from tests.games.pasha.playing import pasha_game
from tests.storage.games import some_move
from tests.support import dixit_steps as dixit
from tests.support.dixit_steps import cards, gold
from tests.support.drivers import ESCAPE
from tests.support.fake_table import LOOPBACK, dixit_game
from tests.support.phone_steps import ask_for
from tests.ui.test_screens import Desktop, second_screen


@pytest.fixture
def table(open_window, phone_network):
    """Gives the window, its hands, and a phone for each of the named seats."""

    def start(game, *players, **settings):
        window = open_window(**settings)
        start_game(window.app.context, game)
        window.use_phones()
        phones = []
        for player in players:
            phones.append(ask_for(phone_network, window, player))
            window.let_in(player)
        if len(players) < len(window.host.people):
            window.app.press("Back to the game")
        window.settle()
        return window, window.app, *phones

    return start


def play_until(window, condition):
    while not condition(window.view):
        window.session.play(some_move(window.session.snapshot().match))
    window.settle()


def is_listening(port):
    try:
        socket.create_server((LOOPBACK.address, port)).close()
    except OSError:
        return True
    return False


def test_the_server_is_not_imported_with_the_window():
    code = (
        "import sys, dixitdesk.ui.app.main;"
        "print([name for name in sys.modules if name.startswith(('dixitdesk.phones', 'aiohttp', 'segno'))])"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "[]\n"


def test_phones_from_the_menu_and_off_again(open_window, phone_network):
    window = open_window()
    app = window.app
    dixit.set_up(app)
    app.press("Deal the cards")
    assert window.phone_session is None
    assert "Code for phones" not in app.heard()
    window.use_phones()
    assert window.host.address in app.heard()
    teller, port, game = window.view.storyteller, window.phone_session.config.port, window.session.game_id
    phone = ask_for(phone_network, window, teller)
    window.settle()
    assert f"Let in number {phone.scene['piece']['label']}" in app.heard()
    window.let_in(teller)
    app.key(ESCAPE)
    assert not app.all(Curtain)
    assert dixit.tile(app, teller).accessibleName().endswith("On the phone")
    window.use_phones()
    app.press("Turn phones off")
    assert app.all(Curtain)
    assert not is_listening(port)
    resume_game(app.context, game)
    assert window.phone_session is None


def test_leaving_the_table_stops_the_server_and_going_on_starts_it(table, phone_network):
    window, app, phone = table(dixit_game(), "p1")
    token, port, game = phone.catch_up().token, window.phone_session.config.port, window.session.game_id
    app.window.pop(to_home=True)
    app.settle()
    assert not is_listening(port)
    resume_game(app.context, game)
    assert dixit.tile(app, "p1").accessibleName() == "Zoé, Phone asleep"
    phone_network.phone(window, token)
    window.settle()
    assert dixit.tile(app, "p1").accessibleName() == "Zoé, On the phone"


def test_a_closed_table_lets_go_of_its_server(table):
    window, app, _ = table(dixit_game(), "p1")
    held = [weakref.ref(each) for each in (window.host, window.session)]
    app.window.pop(to_home=True)
    for _ in range(3):
        window.settle()
        gc.collect()
    assert [each() for each in held] == [None, None]


def test_the_screen_says_what_to_check_when_nobody_comes(open_window, phone_network):
    window = open_window()
    start_game(window.app.context, dixit_game())
    window.use_phones()
    assert "firewall" not in window.app.heard()
    window.app.page.help_timer.start(0)
    window.settle()
    assert all(words in window.app.heard() for words in ("same Wi-Fi", "guest or hotel", "firewall"))
    phone_network.phone(window)
    window.settle()
    assert "firewall" not in window.app.heard()


@pytest.mark.parametrize("enlarged", [False, True])
def test_phones_leave_a_player_behind_the_curtain_alone(table, phone_network, random, enlarged):
    window, app, teller, giver = table(dixit_game(), "p1", "p2")
    teller.take_turn(random)
    window.settle()
    dixit.step_up(app, "p3")
    app.press(cards(app)[2])
    if enlarged:
        app.press("Enlarge")
    scene, overlay = app.page.scene, app.window.overlay
    giver.take_turn(random)
    ask_for(phone_network, window, "p4")
    phone_network.run(teller.socket.close())
    window.settle()
    assert (app.page.scene, app.window.overlay) == (scene, overlay)
    if enlarged:
        app.key(ESCAPE)
    card = dixit.view(app, "p3").own.hand[2]
    app.press(gold(app))
    assert dixit.view(app, "p3").own.played == (card,)
    window.settle()
    assert "Lotte wants to play on a phone" in app.heard()
    app.press(gold(app))
    window.settle()
    assert not app.all(Curtain)
    assert "Waiting for Lotte." in app.heard()


def test_a_typed_vote_is_left_alone(table, random):
    window, app, phone = table(dixit_game(), "p2", typed_votes=True)
    play_until(window, lambda view: view.phase is Phase.VOTE)
    app.press(dixit.tile(app, "p3"))
    number = next(n for n in (1, 2) if n not in dixit.view(app, "p3").own.barred)
    app.key(Qt.Key(Qt.Key.Key_0 + number))
    phone.take_turn(random)
    window.settle()
    app.press(gold(app))
    assert dixit.view(app, "p3").own.vote == (number,)


def test_a_clue_that_is_being_typed_is_left_alone(table, phone_network):
    window, app, phone = table(dixit_game(6, rules="party"), "p2")
    app.fill(app.all(QLineEdit)[0], "Half a")
    phone_network.run(phone.socket.close())
    ask_for(phone_network, window, "p3")
    window.settle()
    app.type(" clue")
    app.press(gold(app))
    assert window.view.clue == "Half a clue"


def test_a_correction_is_left_alone(table, random):
    window, app, phone = table(dixit_game(real_cards=84), "p3")
    play_until(window, lambda view: view.history and view.phase is Phase.VOTE)
    app.window.push(app.page.rules_page())
    app.window.pages[1]._correct(window.view.history[0])
    phone.take_turn(random)
    window.settle()
    app.press("Change the owners")
    assert app.all(TurnEntryScene)
    assert "Correcting turn 1" in app.heard()


@pytest.mark.parametrize("away", [False, True])
def test_a_hand_is_covered_when_a_partners_phone_gives_first(table, random, away):
    window, app, partner = table(dixit_game(6, rules="team"), "p5")
    play_until(window, lambda view: view.phase is Phase.GIVE)
    dixit.step_up(app, "p2")
    secret = cards(app)[0].card.title["en"]
    if away:
        app.key(ESCAPE)
        app.press("Rules")
    partner.take_turn(random)
    if away:
        app.key(ESCAPE)
    assert secret not in app.heard()
    assert not app.all(Curtain)
    assert dixit.tile(app, "p2").accessibleName() == "Daan, Will vote"


def test_a_dead_battery_and_a_charged_one(table, phone_network):
    window, app, phone = table(dixit_game(), "p1")
    app.press(dixit.tile(app, "p1"))
    app.press("Play on the computer instead")
    window.settle()
    assert phone.scene["headline"] == "This phone is resting"
    dixit.tell(app, "On the big screen")
    window.use_phones()
    app.press(app.find("Zoé", PlayerTile))
    app.press("Go back to the phone")
    assert phone.scene["headline"] == "“On the big screen”"
    app.press(app.find("Zoé", PlayerTile))
    app.press("Forget this phone")
    assert phone.scene["piece"]["kind"] == "code"
    app.context.phones.ask_about("p1")
    assert app.window.overlay is None


@pytest.mark.parametrize("curtain", [True, False])
def test_a_pasha_hand_on_a_phone_never_shows_on_the_table(table, curtain):
    _, app, *phones = table(pasha_game(["Zoé", "Daan"], curtain=curtain), "p1", "p2")
    assert not app.all(Curtain)
    assert "Zoé is choosing a card…" in app.heard()
    names = [card["name"] for card in phones[0].scene["piece"]["picks"][0]["options"]]
    assert not [name for name in names if name in app.heard()]


def test_a_phone_against_computers(table, random):
    game = dixit_game()
    game.people.update({player: replace(game.people[player], bot="easy") for player in ("p2", "p3", "p4")})
    window, app, phone = table(game, "p1")
    assert not cards(app)
    assert phone.scene["piece"]["clue"]["spoken"] is None
    phone.play(kind="tell", player="p1", card=dixit.view(app, "p1").own.hand[0], clue="The sea")
    for _ in ("lay out", "reveal"):
        window.settle()
        assert phone.take_turn(random)
    assert len(window.view.history) == 1


def test_a_second_screen_shows_the_code_and_follows_phones_while_someone_chooses(
    table, monkeypatch, qapp, random
):
    window, app, teller, giver = table(dixit_game(), "p1", "p2")
    Desktop(monkeypatch, qapp.primaryScreen()).connect(app, "laptop", "tv")
    app.press("Use it")
    teller.take_turn(random)
    window.settle()
    dixit.step_up(app, "p3")
    giver.take_turn(random)
    window.settle()
    assert "Daan, Ready" in [tile.accessibleName() for tile in second_screen(app).findChildren(PlayerTile)]
    window.use_phones()
    assert second_screen(app).findChild(QrCode)


def test_phones_hear_the_result_once_the_show_is_over(table):
    window, app, phone = table(dixit_game(), "p2", animations=True)
    play_until(window, lambda view: view.phase is Phase.VOTE and not view.waiting_for)
    app.key(ESCAPE)
    window.settle()
    assert "Reveal the votes" not in phone.captions
    app.key(ESCAPE)
    window.settle()
    phone.press("Reveal the votes")
    window.settle()
    # However slow this machine is, the show is not over.
    app.page.scene.timeline.pause()
    window.settle()
    assert (phone.scene["headline"], phone.captions) == ("Look at the big screen!", [])
    app.press("Skip")
    window.settle()
    assert (phone.scene["headline"][:10], phone.captions) == ("This turn:", ["Next turn"])


def test_a_rematch_keeps_the_phones_and_another_game_waits_to_be_asked(table, phone_network):
    window, app, phone = table(dixit_game(target=1), "p2")
    token = phone.catch_up().token
    play_until(window, lambda view: view.outcome)
    phone.press("And the winner is…")
    app.press("Rematch")
    assert phone_network.phone(window, token).scene["progress"] == "Turn 1"
    start_game(app.context, pasha_game(["Bram", "Emma", "Daan"]))
    assert window.phone_session is None
    window.use_phones()
    assert phone_network.phone(window, token).scene["me"]["name"] == "Daan"


def test_a_new_address_brings_a_new_code_to_the_screen(table, monkeypatch):
    window, app, _ = table(dixit_game(), "p1")
    name, code = window.host.network.name, window.host.code
    monkeypatch.setattr(networks, "networks", list)
    window.phone_session.check_network()
    window.settle()
    assert (window.host.code, isinstance(app.page, PhonesScreen)) == (code, False)
    monkeypatch.setattr(networks, "networks", lambda: [Network(name, "localhost")])
    window.phone_session.check_network()
    window.settle()
    assert window.host.code != code
    assert "The address has changed" in app.heard()
    assert window.session.phone_config().address == "localhost"


def test_the_host_chooses_the_network(table, monkeypatch):
    monkeypatch.setattr(networks, "networks", lambda: [LOOPBACK, Network("Cable", "localhost")])
    window, app = table(dixit_game())
    window.use_phones()
    app.press("Network: loopback")
    app.press("Cable")
    window.settle()
    assert f"localhost:{window.phone_session.config.port}" in app.heard()


@pytest.mark.parametrize("present", [[], [LOOPBACK]])
def test_a_table_that_cannot_listen_says_why_and_plays_on(open_window, monkeypatch, present):
    def refuse(*_):
        raise OSError(99, "Cannot assign requested address")

    monkeypatch.setattr(networks, "networks", lambda: present)
    monkeypatch.setattr("dixitdesk.phones.server._listen", refuse)
    window = open_window()
    start_game(window.app.context, dixit_game())
    window.use_phones()
    assert ("127.0.0.1 (Cannot assign" if present else "on no network") in window.app.heard()
    window.app.key(ESCAPE)
    dixit.tell(window.app)
    assert (window.phone_session, window.view.phase) == (None, Phase.GIVE)


def test_a_damaged_plan_is_named_and_the_game_opens(open_window, folders):
    app = open_window().app
    game = app.context.data.game_store.add(dixit_game())
    (folders.data / "phones").mkdir()
    (folders.data / "phones" / f"{game}.json").write_text("{")
    resume_game(app.context, game)
    assert f"{game}.json is damaged" in app.heard()
    app.key(ESCAPE)
    assert app.all(Curtain)


def test_a_full_disk_is_reported_on_the_table(table, monkeypatch):
    def refuse(*_, **__):
        raise StorageError(Code.DISK_FULL, app.context.data.game_store.path)

    window, app, phone = table(dixit_game(), "p1")
    with monkeypatch.context() as patch:
        patch.setattr(app.context.data.game_store, "update", refuse)
        assert phone.play(kind="tell", player="p1", card=dixit.view(app, "p1").own.hand[0]) == "not-saved"
    app.press("Try again")
    assert window.view.phase is Phase.GIVE


def test_the_likeliest_network_comes_first():
    kind = QNetworkInterface.InterfaceType
    found = [
        (kind.Ethernet, Network("docker0", "172.17.0.1")),
        (kind.Ethernet, Network("eth1", "169.254.3.4")),
        (kind.Ethernet, Network("eth0", "192.168.1.5")),
        (kind.Virtual, Network("tun0", "10.8.0.2")),
        (kind.Wifi, Network("wlan0", "192.168.1.6")),
    ]
    ranked = networks.ranked(found)
    assert [network.name for network in ranked] == ["wlan0", "eth0", "eth1", "docker0", "tun0"]
    plans = [
        PhoneConfig(network=name, address=address)
        for name, address in (("x", "10.8.0.2"), ("eth0", ""), ("", ""))
    ]
    assert [networks.as_before(config, ranked) for config in plans] == [ranked[4], ranked[1], None]


def rematch(window):
    play_until(window, lambda view: view.outcome)
    window.app.page.controller.show_podium()
    window.app.press("Rematch")


def another_game(window):
    start_game(window.app.context, pasha_game(["Emma", "Zoé"], curtain=False))
    window.use_phones()


@pytest.mark.parametrize("next_game", [rematch, another_game])
def test_the_next_game_saves_the_phones_that_it_inherits(table, open_window, phone_network, next_game):
    window, _, phone = table(pasha_game(["Zoé", "Daan"], curtain=False), "p1")
    token = phone.catch_up().token
    next_game(window)
    game = window.session.game_id
    window.close()
    window = open_window()
    resume_game(window.app.context, game)
    assert phone_network.phone(window, token).scene["me"]["name"] == "Zoé"


def test_a_resting_phone_wakes_for_the_next_game(table, phone_network):
    window, _, phone = table(dixit_game(target=1), "p2")
    window.host.use_phone("p2", False)
    token = phone.catch_up().token
    rematch(window)
    assert phone_network.phone(window, token).scene["progress"] == "Turn 1"


def test_a_pasha_hand_stays_covered_when_its_phone_cannot_be_served(table, monkeypatch):
    window, app, *_ = table(pasha_game(["Zoé", "Daan"], curtain=False), "p1", "p2")
    game = window.session.game_id
    app.window.pop(to_home=True)
    monkeypatch.setattr(networks, "networks", list)
    resume_game(app.context, game)
    window.settle()
    assert "on no network" in app.heard()
    app.key(ESCAPE)
    assert "Lay this card" not in app.heard()
    app.press(gold(app))
    assert "Lay this card" in app.heard()


def test_letting_in_a_phone_that_no_longer_asks_says_so(table, phone_network):
    window, app, _ = table(dixit_game(), "p1")
    phone = ask_for(phone_network, window, "p2")
    window.settle()
    phone.press("That is not me")
    app.press(gold(app))
    assert "That phone no longer asks for this seat" in app.heard()


def test_a_clue_on_the_table_outlives_a_newcomer_and_must_show(open_window):
    window, game = open_window(), dixit_game(6, rules="party")
    game.people["p6"] = replace(game.people["p6"], bot="easy")
    app = window.app
    start_game(app.context, game)
    app.fill(app.all(QLineEdit)[0], "Half a")
    window.session.play(Join(("p7",), "p1"), {"p7": Person("Fleur", list(Rabbit)[6])})
    window.settle()
    [field] = app.all(QLineEdit)
    confirm = gold(app)
    assert (field.text(), confirm.isEnabled()) == ("Half a", True)
    field.setText("\u200d\u3164")
    assert not confirm.isEnabled()


@pytest.mark.parametrize("on_windows", [True, False])
def test_the_firewall_of_windows_is_announced_before_the_server_listens(open_window, monkeypatch, on_windows):
    monkeypatch.setattr(firewall, "ON_WINDOWS", on_windows)
    monkeypatch.setattr(networks, "networks", lambda: [Network("Wi-Fi", "localhost")])
    window = open_window()
    app = window.app
    start_game(app.context, dixit_game())
    window.use_phones()
    if on_windows:
        assert (window.phone_session, "choose “Allow”" in app.heard()) == (None, True)
        app.page.timer.timeout.emit()
        window.settle()
    assert window.host.address in app.heard()
    assert ("choose “Allow”" in app.heard()) == on_windows
    app.press("No connection?")
    assert ("Allow an app through firewall" in app.heard()) == on_windows
    app.key(ESCAPE)
    # Windows asks only once.
    start_game(app.context, dixit_game())
    window.use_phones()
    assert window.host.address in app.heard()
