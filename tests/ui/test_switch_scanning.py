"""When the scan runs, how many presses a move takes, and which keys and buttons are switches."""

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest

from dixitdesk.games.pasha.state import Phase
from dixitdesk.storage.accessibility import PlayerAccessibility, Scanning
from dixitdesk.storage.settings import load_settings
from dixitdesk.ui.accessibility.screen import open_accessibility
from dixitdesk.ui.pads.buttons import PadButton
from dixitdesk.ui.screens.home import Home
from dixitdesk.ui.shell.open_game import start_game
from dixitdesk.ui.table.setup import SetupScreen
from tests.support import dixit_steps as dixit
from tests.support import pasha_steps as pasha
from tests.support.dixit_steps import cards, gold, view
from tests.support.drivers import ESCAPE, MouseDriver
from tests.support.switches import ENTER, SCANS, SPACE, OneSwitch, Remote
from tests.support.virtual_pads import VirtualPads

DAAN = {"own_comforts": {"daan": PlayerAccessibility(**SCANS)}}
F7 = Qt.Key.Key_F7


def moves_by_itself(app):
    app.settle()
    before = app.window.focusWidget()
    for _ in range(2):
        app.scanner.clock.timeout.emit()
    return app.window.focusWidget() is not before


def test_the_scan_waits_twice_as_long_on_the_likeliest_choice(launch):
    app = launch(OneSwitch, **SCANS)
    stops = [app.window.focusWidget()]
    for _ in range(3):
        app.wait()
        stops.append(app.window.focusWidget())
    assert stops[0] is stops[1] is app.find("New game of Dixit") and len(set(stops)) == 3


def test_the_scan_leaves_a_neighbour_the_focus_until_the_switch_is_pressed(launch):
    app = launch(OneSwitch, **DAAN)
    neighbour = Remote(app.window)
    start_game(app.context, dixit.new_game(4, first_storyteller="p1"))
    dixit.tell(neighbour)
    dixit.give(app, "p2")
    dixit.give_all(neighbour)
    app.scanner.other_input.stop()
    assert not moves_by_itself(app)
    neighbour.hit(ENTER)
    assert view(app).table and not moves_by_itself(app)
    focused = app.window.focusWidget()
    app.hit(SPACE)
    assert focused.hasFocus() and app.page.controller.active_player is None
    assert moves_by_itself(app)


def test_the_scan_rests_while_only_others_are_awaited_and_a_press_still_reaches_the_menu(launch):
    app = launch(OneSwitch, **DAAN)
    start_game(app.context, dixit.new_game(4, first_storyteller="p2"))
    dixit.tell(app)
    dixit.someone_else(MouseDriver(app.window))
    app.hit(SPACE)
    app.press("Menu")
    assert app.window.overlay.title == "Menu"
    start_game(app.context, app.page.session.snapshot())
    app.page.controller.ask("p2")
    app.settle()
    app.page.controller.let_anyone_choose()
    assert app.scanner.has_controls and not moves_by_itself(app)


def test_a_switch_that_sends_enter_gets_the_scan_back_after_a_click(launch):
    app = launch(OneSwitch, **SCANS)
    MouseDriver(app.window).press("Saved games")
    assert not moves_by_itself(app)
    app.scanner.other_input.stop()
    app.hit(ENTER)
    assert not isinstance(app.page, Home) and app.scanner.is_running


@pytest.mark.parametrize("by_hands", [True, False])
def test_giving_a_card_and_voting_take_six_presses_and_the_first_shows_the_cards(launch, by_hands):
    app = launch(OneSwitch, show_of_hands=by_hands, **DAAN)
    neighbour = MouseDriver(app.window)

    def choose():
        assert moves_by_itself(app) and not app.window.screen_user.secret
        app.press(gold(app))
        app.press(cards(app)[-1])
        app.press(gold(app))

    start_game(app.context, dixit.new_game(4, first_storyteller="p1"))
    dixit.tell(neighbour)
    choose()
    dixit.give_all(neighbour)
    dixit.lay_out(neighbour)
    neighbour.press(gold(app))
    choose()
    assert ("p2" in view(app).chosen, app.hits) == (True, 6)


def test_three_rolls_of_pasha_and_the_marker_take_at_most_six_presses(launch):
    app = launch(OneSwitch, **SCANS)
    pasha.start(MouseDriver(app.window))
    pasha.lay(app)
    app.hits = 0
    app.press(gold(app))
    for _ in range(2):
        app.press(next(each for each in app.all() if each.accessibleName().startswith("Reroll")))
    assert view(app).throw.rolls_left == 0
    pasha.place(app)
    assert len(view(app).markers) == 1 and app.hits <= 6


def test_a_late_press_on_a_final_move_asks_first(launch):
    app = launch(OneSwitch, **SCANS)
    pasha.start(MouseDriver(app.window))
    pasha.lay(app)
    app.press(gold(app))
    risky = next(each for each in app.all() if each.guarded and each.isEnabled() and each is not gold(app))
    before = view(app)
    app.reach(risky)
    app.hit(SPACE)
    assert app.window.overlay.title == risky.accessibleName()
    app.hit(SPACE)
    assert (view(app), view(app).phase, app.window.overlay) == (before, Phase.DECIDE, None)


def click(button):
    return lambda app: QTest.mouseClick(app.window.windowHandle(), button, pos=QPoint(3, 3))


def learn(app, press):
    app.press("Sight, sound and switches")
    app.press(app.page.findChild(type(app.find("Back")), "press_switch"))
    press(app)
    name = app.window.focusWidget().accessibleName()
    app.key(ESCAPE)
    return name


@pytest.mark.parametrize(
    ("name", "press"),
    [
        ("F7", lambda app: app.hit(F7)),
        ("Tab", lambda app: app.hit(Qt.Key.Key_Tab)),
        ("Right click", click(Qt.MouseButton.RightButton)),
        ("Left click", click(Qt.MouseButton.LeftButton)),
    ],
)
def test_a_key_or_a_mouse_button_is_learnt_by_pressing_it(launch, name, press):
    app = launch(OneSwitch, **SCANS)
    assert learn(app, press) == name
    assert load_settings(app.context.data.folders.settings).press_switch is not None
    assert isinstance(app.page, Home)
    press(app)
    assert isinstance(app.page, SetupScreen)
    app.press("Back")
    assert isinstance(app.page, Home)


def test_a_pads_button_is_learnt_by_pressing_it(launch):
    app = launch(OneSwitch, **SCANS)
    pads = VirtualPads(app)
    pad = pads.plug()
    try:
        assert learn(app, lambda _: pad.press(PadButton.B)) == "Pad button B"
        pad.press(PadButton.B)
        assert isinstance(app.page, SetupScreen)
    finally:
        pads.unplug_all()


def test_a_click_that_was_aimed_stays_a_click(launch):
    app = launch(OneSwitch, press_switch="mouse:1", **SCANS)
    for spot in (QPoint(9, 9), QPoint(99, 99), app.spot(app.find("Français"))):
        QTest.mouseMove(app.window.windowHandle(), spot)
    MouseDriver(app.window).press("Français")
    assert app.context.language.code == "fr" and isinstance(app.page, Home)


def test_two_learnt_switches_move_and_press_and_cannot_be_the_same(launch):
    one, two = Qt.Key.Key_1, Qt.Key.Key_2
    app = launch(OneSwitch, scanning=Scanning.TWO_SWITCHES, move_switch=f"key:{one.value}")
    open_accessibility(app.context)
    MouseDriver(app.window).press("Enter")
    app.hit(one)
    assert "That is the other switch." in app.heard()
    app.hit(two)
    app.key(ESCAPE)
    app.hit(one)
    app.hit(two)
    assert "Pasha" in app.page.accessibleName()


@pytest.mark.parametrize("choice", ["None", "Two switches", "0.8 s"])
def test_a_setting_that_one_switch_may_not_work_is_undone_unless_it_is_kept(launch, choice):
    app = launch(OneSwitch, **SCANS)
    open_accessibility(app.context)
    before = app.context.settings.current
    app.press(choice)
    assert app.context.settings.current != before
    app.window.overlay.clock.timeout.emit()
    assert app.context.settings.current == before and app.scanner.is_running
    app.press(choice)
    MouseDriver(app.window).press("Keep it")
    assert app.context.settings.current != before and app.window.overlay is None


def test_a_players_needs_have_their_own_button_and_a_badge_and_the_voice_is_checked_at_once(app, orders):
    dixit.set_up(app, ["Zoé"])
    assert not app.find("Player 2: Needs").isEnabled()
    app.press("Player 1: Needs")
    for name in ("speech-True", "text_percent-150"):
        app.press(next(each for each in app.all() if each.objectName() == name))
    assert ("voice", "en") in orders
    app.press("Back")
    assert "Text at 150% · Read aloud" in app.heard()
    app.fill(app.name_fields()[0], "Al")
    assert "Read aloud" not in app.heard()
