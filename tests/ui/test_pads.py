"""Game pads, through SDL's virtual joysticks."""

import pytest
from PySide6.QtCore import QStandardPaths, Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLineEdit

from dixitdesk.ui.pads import hotplug, sdl
from dixitdesk.ui.pads.buttons import Make, PadButton
from dixitdesk.ui.pads.glyphs import glyph_of
from dixitdesk.ui.shell.file_browser import FileBrowser
from dixitdesk.ui.shell.open_game import start_game
from tests.support import dixit_steps as dixit
from tests.support import pasha_steps as pasha
from tests.support.dixit_steps import gold, view
from tests.support.virtual_pads import ADAPTIVE, PLAYSTATION, SWITCH, XBOX, PadDriver, VirtualPads

# What Linux lists for a keyboard, and for an Xbox pad.
KEYBOARD_KEYS = "402000000 3803078f800d001 feffffdfffefffff fffffffffffffffe\n"
PAD_KEYS = "7cdb000000000000 0 0 0 0\n"


@pytest.fixture
def app(launch):
    app = launch(PadDriver)
    yield app
    app.pads.unplug_all()


def record(app):
    presses = []
    app.context.pads.intercept(app.window, lambda press: presses.append(press.button) or True)
    return presses


def test_nothing_is_loaded_or_polled_until_a_pad_arrives(launch, qtbot, tmp_path, monkeypatch):
    def add_device(number, keys):
        (folder := tmp_path / f"input{number}/capabilities").mkdir(parents=True)
        (folder / "key").write_text(keys)
        (hotplug.DEVICES / f"event{number}").touch()

    monkeypatch.setattr(hotplug, "DEVICES", tmp_path / "dev")
    monkeypatch.setattr(hotplug, "DESCRIPTIONS", tmp_path)
    hotplug.DEVICES.mkdir()
    add_device(0, KEYBOARD_KEYS)
    virtual = VirtualPads(launch())
    pads, watcher = virtual.pads, hotplug._LinuxWatcher(virtual.pads.discover)
    assert (pads.sdl, pads.clock.isActive()) == (None, False)
    with qtbot.waitSignal(watcher.directoryChanged):
        add_device(1, PAD_KEYS)
    assert pads.clock.isActive()
    pad = virtual.plug()
    pads.discovery.stop()
    virtual.poll()
    assert pads.clock.isActive()
    pad.unplug()
    assert (pads.connected, pads.clock.isActive()) == ([], False)
    virtual.unplug_all()


def test_the_app_does_without_pads_where_sdl_does_not_load(launch, tmp_path, monkeypatch):
    (broken := tmp_path / "sdl").write_text("Not a library")
    monkeypatch.setattr(sdl, "library_file", lambda: broken)
    pads = launch().context.pads
    pads.discover()
    pads.poll()
    assert (pads.connected, pads.clock.isActive()) == ([], False)


def test_each_make_is_recognised_and_has_a_picture_for_every_button(app):
    for model in (ADAPTIVE, PLAYSTATION, SWITCH):
        app.pads.plug(model)
    makes = [pad.make for pad in app.context.pads.connected]
    assert makes == [Make.XBOX, Make.XBOX, Make.PLAYSTATION, Make.SWITCH]
    for make in Make:
        assert len({glyph_of(button, make).label for button in PadButton}) == len(PadButton)


def test_whatever_is_held_or_trembles_presses_once(app):
    presses, pad = record(app), app.pad
    pad.hold(PadButton.A)
    pad.hold(PadButton.LEFT)
    pad.hold(PadButton.UP)
    for value in (32000, 19000, 25000, 0, -30000):
        pad.set_axis(0, value)
    pad.set_axis(1, 32000)
    for value in (32000, 5000, 32000):
        pad.set_axis(4, value)
    assert presses == ["a", "left", "stick-right", "stick-left", "left-trigger"]


def test_a_double_press_does_not_lift_the_curtain_behind_the_deal(app):
    start_game(app.context, dixit.new_game(4, first_storyteller="p1"))
    dixit.step_up(app, "p1")
    app.press(dixit.cards(app)[0])
    app.pad.press(PadButton.Y)
    app.pad.press(PadButton.Y, after=150)
    assert (view(app).chosen, app.window.screen_user.secret) == (("p1",), False)


def test_presses_are_left_to_the_program_in_front(app, monkeypatch):
    presses = record(app)
    monkeypatch.setattr(QGuiApplication, "focusWindow", lambda: None)
    app.pad.press(PadButton.A)
    assert presses == []


def test_prompts_follow_the_make_and_go_with_the_first_key(app):
    start_game(app.context, dixit.new_game(4))
    QTest.keyClick(app.window.windowHandle(), Qt.Key.Key_Shift)
    app.settle()
    looks = [gold(app).grab().toImage()]
    for model in (XBOX, PLAYSTATION):
        app.pads.plug(model).press(PadButton.LEFT_STICK)
        looks.append(gold(app).grab().toImage())
    QTest.keyClick(app.window.windowHandle(), Qt.Key.Key_Shift)
    assert looks[0] != looks[1] != looks[2] != looks[0] == gold(app).grab().toImage()


def test_back_menu_scores_and_enlarge(app):
    app.press("Settings")
    app.pad.press(PadButton.B)
    assert len(app.window.pages) == 1
    start_game(app.context, dixit.new_game(4))
    app.settle()
    opened = []
    for button in (PadButton.START, PadButton.SELECT, PadButton.X):
        if button is PadButton.X:
            app.pad.press(PadButton.A)
        app.pad.press(button)
        opened.append(type(app.window.overlay).__name__)
        app.pad.press(PadButton.B)
    assert (opened[1:], app.window.overlay) == (["Scoreboard", "_TableCardViewer"], None)
    assert opened[0] != "NoneType"


def test_files_are_chosen_in_the_app(app, tmp_path, monkeypatch):
    monkeypatch.setattr(QStandardPaths, "writableLocation", lambda _: str(tmp_path))
    start_game(app.context, dixit.new_game(4))
    app.pad.press(PadButton.START)
    app.press("Export to a file")
    assert isinstance(app.window.overlay, FileBrowser)


def test_a_whole_game_of_pasha_with_a_pad_that_is_changed_halfway(app):
    # Painting would take most of the time.
    app.window.setUpdatesEnabled(False)
    app.press(app.tr("Home", "New game of {game}").format(game="Pasha"))
    for field, name in zip(app.all(QLineEdit), ("Al", "Bo"), strict=True):
        app.fill(field, name)
    app.pad.press(PadButton.Y)
    pasha.play_round(app)
    before = view(app)
    app.pad.unplug()
    app.pad = app.pads.plug(SWITCH)
    assert view(app) == before
    pasha.play_to_podium(app)
    assert [person.name for person in app.page.session.people.values()] == ["Al", "Bo"]
    assert app.page.controller.at_podium
