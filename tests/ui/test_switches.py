"""Whole games by one switch, by two, and by a remote control."""

import pytest
from PySide6.QtCore import QStandardPaths, Qt
from PySide6.QtWidgets import QLineEdit

from dixitdesk.storage.accessibility import PlayerAccessibility, Scanning
from dixitdesk.storage.saved_game import read_game
from dixitdesk.ui.accessibility.screen_keyboard import ScreenKeyboard
from dixitdesk.ui.kit.scrolling import Scroller
from dixitdesk.ui.shell.open_game import start_game
from tests.storage.games import saved_game
from tests.support import dixit_steps as dixit
from tests.support import pasha_steps as pasha
from tests.support.dixit_steps import cards, gold, view
from tests.support.switches import SCANS, SPACE, OneSwitch, Remote, TwoSwitches

NAMES = ("Zoé", "Al", "Bo")


def test_a_whole_game_of_dixit_by_one_switch_from_the_first_launch(launch, random):
    app = launch(OneSwitch, welcomed=False, scan_milliseconds=10_000_000)
    app.hit(SPACE)
    assert app.context.settings.current.scanning is Scanning.ONE_SWITCH
    dixit.start(app, NAMES)
    dixit.play_turn(app, random, clue="Far away")
    app.press(gold(app))
    while view(app).outcome is None:
        dixit.play_turn(app, random)
        app.press(gold(app))
    assert [person.name for person in app.page.controller.people.values()] == list(NAMES)
    assert (view(app).history[0].clue, gold(app).accessibleName()) == ("Far away", "Rematch")


def test_a_whole_game_of_pasha_by_one_switch(launch):
    app = launch(OneSwitch, language="nl", **SCANS)
    pasha.start(app, NAMES[1:])
    pasha.play_to_podium(app)
    assert (len(view(app).history), gold(app).accessibleName()) == (9, "Revanche")


@pytest.mark.parametrize(
    ("hands", "settings"),
    [(TwoSwitches, {"scanning": Scanning.TWO_SWITCHES}), (Remote, {"large_screen": True})],
)
def test_names_a_clue_and_a_turn_by_two_switches_or_a_remote(launch, random, hands, settings):
    app = launch(hands, **settings)
    dixit.start(app, NAMES)
    dixit.play_turn(app, random, clue="Sea")
    assert (view(app).history[0].clue, app.page.controller.people["p1"].name) == ("Sea", "Zoé")


def test_a_remotes_back_key_opens_and_closes_the_menu(launch):
    app = launch(Remote)
    start_game(app.context, saved_game(first_storyteller="p1"))
    app.hit(Qt.Key.Key_Back)
    assert app.window.overlay.title == "Menu"
    app.hit(Qt.Key.Key_Back)
    assert app.window.overlay is None


def test_arrows_pass_through_a_set_of_choices_without_choosing(launch):
    app = launch(Remote)
    app.reach(app.find("Français"))
    app.reach(app.find("Saved games"))
    assert app.context.language.code == "en"
    app.hit(Qt.Key.Key_Down)
    assert app.find("Tournaments").hasFocus()


def test_a_switch_and_the_arrows_read_a_long_page_to_its_end(launch):
    app = launch(OneSwitch, text_percent=200, **SCANS)
    app.press("Rules")
    app.press("Pasha")
    app.press("Next")
    bar = app.page.findChild(Scroller).bar
    bar.setValue(0)
    app.reach(bar)
    app.hit(SPACE)
    assert 0 < bar.value() <= app.window.height()
    app.find("Back").setFocus()
    places = []
    while not gold(app).hasFocus() and len(places) < 20:
        places.append(bar.value())
        app.hit(Qt.Key.Key_Down)
    assert (gold(app).hasFocus(), len(places) > 1) == (True, True)


def test_a_game_is_exported_by_one_switch_without_overwriting(launch, tmp_path, monkeypatch):
    monkeypatch.setattr(QStandardPaths, "writableLocation", lambda _: str(tmp_path))
    app = launch(OneSwitch, **SCANS)
    start_game(app.context, saved_game(first_storyteller="p1"))
    for _ in range(2):
        for caption in ("Menu", "Export to a file", "This folder", "OK"):
            app.press(caption)
    first, second = sorted(tmp_path.glob("dixit-*.json"))
    assert read_game(first) == read_game(second) == app.page.session.snapshot()
    app.window.pop()
    for caption in ("Saved games", "Open a file", first.name):
        app.press(caption)
    assert view(app).turn_number == 1


def test_one_players_switch_scans_for_them_and_between_moves_but_not_for_the_others(launch):
    app = launch()
    app.context.settings.store(
        app.context.settings.current.with_player_accessibility("daan", PlayerAccessibility(**SCANS))
    )
    app.context.settings.change(typed_votes=True)
    scanning = app.window.accessibility.scanner.clock.isActive
    assert not scanning()
    start_game(app.context, saved_game(first_storyteller="p1"))
    assert not scanning()
    dixit.tell(app)
    assert scanning()
    dixit.give_all(app)
    dixit.lay_out(app)
    app.press(dixit.tile(app, "p2"))
    assert scanning()
    assert gold(app).accessibleName() == "Ik ben het, laat maar zien"


def test_the_scan_stands_back_while_someone_types(launch):
    app = launch(OneSwitch, **SCANS)
    app.press("New game of Dixit")
    field = app.name_fields()[0]
    for key in (Qt.Key.Key_A, SPACE, Qt.Key.Key_B):
        app.hit(key)
    app.wait()
    assert (field.text(), field.hasFocus()) == ("a b", True)


def test_keys_on_the_screen_go_with_the_secret_that_they_type(launch):
    app = launch(OneSwitch, **SCANS)
    start_game(app.context, saved_game(first_storyteller="p1"))
    app.press(gold(app))
    app.press(cards(app)[0])
    app.open_keys(app.all(QLineEdit)[0])
    app.press("Q")
    assert isinstance(app.window.overlay, ScreenKeyboard)
    app.window.conceal()
    assert app.window.overlay is None
    assert "Q" not in app.heard().split()
    app.press(gold(app))
    assert app.all(QLineEdit)[0].text() == "Q"
