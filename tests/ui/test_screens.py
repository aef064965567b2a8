"""The large screen, and a second one. The offscreen platform has one screen, so it stands in for both."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QScrollBar

from dixitdesk.ui.displays import displays, keep_awake
from dixitdesk.ui.displays.second_screen import SecondScreenWindow
from dixitdesk.ui.pasha.pieces import PointCard
from dixitdesk.ui.pieces.card_button import CardButton
from dixitdesk.ui.pieces.die import DieButton
from dixitdesk.ui.shell.open_game import start_game
from dixitdesk.ui.table.curtain import Curtain
from tests.games.pasha.playing import pasha_game
from tests.storage.games import saved_game
from tests.support import dixit_steps as dixit
from tests.support import pasha_steps as pasha
from tests.support.audit import layout_faults
from tests.support.dixit_steps import cards, gold, view
from tests.support.drivers import ESCAPE, LONG_NAMES, NAMES, MouseDriver

F11, F12 = Qt.Key.Key_F11, Qt.Key.Key_F12


class Desktop:
    def __init__(self, monkeypatch, screen):
        self.names, self.window_on, self._screen = ["laptop"], "laptop", screen
        monkeypatch.setattr(displays, "connected_screens", lambda: dict.fromkeys(self.names, screen))
        monkeypatch.setattr(displays, "name_of_screen_under", lambda _: self.window_on)
        monkeypatch.setattr(displays, "_reaches_onto", lambda _, name: name == self.window_on)
        monkeypatch.setattr(displays, "_move", self._move)

    def _move(self, window, screen, *, full):
        if isinstance(window, SecondScreenWindow):
            window.resize(1280, 720)
            window.show()
        else:
            self.window_on = next(name for name in self.names if name != self.window_on)

    def connect(self, app, *names):
        self.names = list(names)
        self.window_on = self.window_on if self.window_on in names else names[0]
        app.window.displays.on_screens_changed()
        app.settle()


@pytest.fixture
def desktop(monkeypatch, qapp):
    return Desktop(monkeypatch, qapp.primaryScreen())


@pytest.fixture
def two(desktop, app):
    desktop.connect(app, "laptop", "tv")
    app.press("Use it")
    return app


def second_screen(app):
    app.settle()
    return app.window.displays.second_screen


def test_one_key_gives_the_large_screen_and_f11_or_escape_leave_it(app):
    app.key(F12)
    assert (app.window.isFullScreen(), app.window.appearance.large) == (True, True)
    app.press("No, we pass it round")
    app.key(F11)
    assert (app.window.isFullScreen(), app.window.appearance.large) == (False, False)
    app.key(F11)
    assert (app.window.isFullScreen(), app.window.appearance.large) == (True, False)
    app.key(ESCAPE)
    assert not app.window.isFullScreen()


def test_back_on_home_asks_before_leaving_the_large_screen(launch):
    app = launch(large_screen=True)
    for key in (Qt.Key.Key_Back, Qt.Key.Key_Back, Qt.Key.Key_Back, Qt.Key.Key_Select):
        app.key(key)
    assert (app.window.isFullScreen(), app.window.overlay) == (True, None)
    app.key(Qt.Key.Key_Back)
    app.press("Leave it")
    assert (app.window.isFullScreen(), app.window.appearance.large) == (False, False)


def test_who_sees_the_large_screen_is_asked_once_and_follows_the_chimes_setting(launch):
    app = launch()
    app.key(F12)
    app.press("Yes, everyone")
    app.press("We look away until the chime")
    app.key(F12)
    assert not app.context.settings.current.look_away
    app = launch()
    app.key(F12)
    assert (app.window.overlay, app.context.settings.current.look_away) == (None, True)
    app.context.settings.change(look_away=False)
    app.key(F12)
    app.key(F12)
    assert (app.window.overlay, app.context.settings.current.look_away) == (None, False)


def test_the_large_screen_is_remembered_and_escape_in_a_game_keeps_it(launch):
    launch().press("Large screen")
    app = launch()
    dixit.start(app)
    app.key(ESCAPE)
    assert app.window.isFullScreen()
    app.press("Leave large screen")
    assert not app.window.isFullScreen()


def test_a_screen_that_all_see_gets_a_chime_when_a_hand_is_covered(app, orders):
    app.key(F12)
    app.press("Yes, everyone")
    assert "extend the display" in app.heard()
    app.press("We look away until the chime")
    start_game(app.context, saved_game())
    assert "look away until the chime" in app.heard()
    orders.clear()
    app.press(gold(app))
    app.press(cards(app)[0])
    assert ("play", "chime") not in orders
    app.press(gold(app))
    assert orders.count(("play", "chime")) == 1


def test_a_screen_that_all_see_can_be_the_board_for_real_cards(app):
    app.key(F12)
    app.press("Yes, everyone")
    app.press("Play Dixit with real cards")
    assert app.find("We hold real cards; just keep score").isChecked()


def test_the_screen_stays_awake_during_a_game_only(app, monkeypatch, qtbot):
    asked = []
    monkeypatch.setattr(keep_awake, "_stay_awake", asked.append)
    start_game(app.context, saved_game())
    app.key(Qt.Key.Key_R, Qt.KeyboardModifier.ControlModifier)
    qtbot.waitUntil(lambda: bool(asked))
    [released] = asked
    assert not released.is_set()
    app.window.pop(to_home=True)
    assert released.is_set()


def test_a_second_screen_is_offered_once_and_the_answer_remembered(desktop, launch):
    app = launch()
    desktop.connect(app, "laptop", "tv")
    app.press("Use it")
    desktop.connect(app, "laptop")
    assert (second_screen(app), app.window.overlay) == (None, None)
    desktop.connect(app, "laptop", "projector")
    app.press("No, thank you")
    desktop.names = ["laptop", "projector", "tv"]
    app = launch()
    assert second_screen(app).isVisible()
    assert (app.window.overlay, second_screen(app).appearance.large) == (None, True)


def test_the_television_never_changes_while_someone_chooses(two):
    dixit.start(two)

    def shown():
        return second_screen(two).grab().toImage(), MouseDriver.heard_in(second_screen(two))

    def choose(player):
        before = shown()
        dixit.step_up(two, player)
        two.press(cards(two)[0])
        two.type("Secret")
        two.press("Enlarge")
        assert shown() == before
        assert {card.card.id for card in second_screen(two).findChildren(CardButton)} == set(view(two).table)
        two.key(ESCAPE)
        two.press(gold(two))
        assert shown() != before

    for _ in view(two).players:
        choose(view(two).waiting_for[0])
    dixit.lay_out(two)
    while view(two).waiting_for:
        choose(view(two).waiting_for[0])
    two.press(gold(two))
    assert "chosen by" in shown()[1]


def test_the_television_shows_pashas_dice_but_no_hand_even_without_the_curtain(two):
    start_game(two.context, pasha_game(NAMES[:2], curtain=False))
    assert two.all(PointCard)
    assert not second_screen(two).findChildren(PointCard)
    pasha.lay(two)
    two.press(gold(two))
    two.press(pasha.dice(two)[0])
    dice = second_screen(two).findChildren(DieButton)
    assert [(die.face, die.isChecked()) for die in dice] == [(face, False) for face in view(two).throw.dice]


def test_the_television_follows_the_parade_and_the_scores(two):
    start_game(two.context, saved_game())
    dixit.tell(two)
    dixit.give_all(two)
    dixit.lay_out(two)
    two.press("One by one")
    two.window.overlay.clock.timeout.emit()
    assert "Card 2 of" in MouseDriver.heard_in(second_screen(two))
    two.key(ESCAPE)
    two.key(Qt.Key.Key_F4)
    assert "Scores" in MouseDriver.heard_in(second_screen(two))


def test_one_button_swaps_the_screens_behind_the_curtain(desktop, two):
    start_game(two.context, saved_game())
    two.press(gold(two))
    two.key(Qt.Key.Key_F8)
    assert (desktop.window_on, two.context.settings.current.room_screens) == (
        "tv",
        {"tv": False, "laptop": True},
    )
    assert two.all(Curtain)


def test_a_window_that_lands_on_the_television_is_moved_off_it(desktop, two, qtbot):
    desktop.window_on = "tv"
    two.window.windowHandle().screenChanged.emit(two.window.screen())
    qtbot.waitUntil(lambda: desktop.window_on == "laptop")


def test_on_wayland_the_window_fills_its_screen_while_two_are_used(desktop, app, monkeypatch):
    def move(window, screen, *, full):
        window.setWindowState(Qt.WindowState.WindowFullScreen if full else Qt.WindowState.WindowNoState)

    monkeypatch.setattr(displays, "_is_wayland", lambda: True)
    monkeypatch.setattr(displays, "_move", move)
    desktop.connect(app, "laptop", "tv")
    app.press("Use it")
    app.key(F11)
    app.press("Keep both screens")
    app.key(F12)
    app.key(F12)
    assert app.window.isFullScreen()
    app.key(ESCAPE)
    app.press("Use one screen")
    assert (app.window.isFullScreen(), second_screen(app)) == (False, None)


def test_the_curtain_drops_before_anything_else_when_the_private_screen_goes(desktop, two):
    start_game(two.context, saved_game())
    two.press(gold(two))
    desktop.names, desktop.window_on = ["tv"], "tv"
    two.window.displays.on_screens_changed()
    assert not two.window.findChildren(CardButton)
    assert second_screen(two) is None
    assert two.window.overlay.title == "Can everyone see this screen?"


def test_twelve_long_names_fit_the_television(two, random):
    dixit.start(two, LONG_NAMES)
    for step in (dixit.tell, dixit.give_all, dixit.lay_out, lambda app: dixit.play_the_rest(app, random)):
        step(two)
        assert not list(layout_faults(second_screen(two), second_screen(two).slot))


@pytest.mark.parametrize("language", ["en", "fr", "nl"])
def test_home_with_a_game_to_continue_fits_a_television(launch, language):
    app = launch(language=language)
    dixit.start(app, NAMES[:5])
    app.window.pop(to_home=True)
    app.window.resize(1920, 1080)
    app.context.settings.change(large_screen=True)
    assert app.find(app.tr("Home", "Continue"))
    assert not app.all(QScrollBar)
