"""A game that the package does not know needs only its registration."""

import pytest

from dixitdesk.games import registry
from dixitdesk.ui.table.game_over import GameOverScene
from tests.support import pebbles
from tests.support.dixit_steps import gold
from tests.support.fake_lobby import join


@pytest.fixture(autouse=True)
def registered(monkeypatch):
    monkeypatch.setattr(registry, "_plugins", dict(registry.plugins()))
    registry.register(pebbles.PLUGIN)


def test_it_plays_at_the_table_on_a_phone_and_with_a_bot(open_window, phone_network):
    window = open_window()
    app = window.app
    app.press("New game of Pebbles")
    app.seat(["Zoé"])
    app.press("Use phones")
    token = join(phone_network, window, "Daan").token
    app.press("Add a computer")
    app.press("Deal the cards")
    phone = phone_network.phone(window, token)
    scene = app.page.scene
    assert phone.captions == []

    app.press("Take 2")
    assert (phone.scene["headline"], phone.captions) == ("8 left", ["Take 1", "Take 2"])
    assert phone.play(kind="take", player="p2", count=3) == "too-greedy"
    assert "Take one pebble or two." in phone.heard[-1]
    assert phone.press("Take 1") == "done"
    app.end_bot_pause()
    assert "6 left" in app.heard()
    assert app.page.scene is scene

    app.window.pop(to_home=True)
    app.press("Continue")
    phone = phone_network.phone(window, token)
    app.press("Take 2")
    phone.catch_up().press("Take 2")
    app.end_bot_pause()
    assert isinstance(app.page.scene, GameOverScene)
    assert f"{window.session.people['p3'].name} wins!" in app.heard()
    app.press(gold(app))
    assert "10 left" in app.heard()


def test_the_command_line_simulates_it(cli):
    [answer] = cli("simulate", "pebbles", "--players", 2, "--games", 1, "--bots", "normal,random")
    assert answer["wins"] == [1, 0]
