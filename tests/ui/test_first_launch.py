"""The first launch opens on Home."""

import subprocess
import sys

from PySide6.QtCore import Qt

from dixitdesk.storage.accessibility import Scanning, ThemeName
from dixitdesk.storage.settings import load_settings
from dixitdesk.ui.kit.theme import HIGH_CONTRAST, em
from dixitdesk.ui.screens.home import Home
from dixitdesk.ui.shell.commands import Command
from dixitdesk.ui.table.setup import SetupScreen

HINT = "With a single switch, press Space now."


def stored(app):
    return load_settings(app.context.data.folders.settings)


def test_one_press_leads_to_a_game_and_the_hint_does_not_come_back(launch):
    app = launch(welcomed=False)
    assert isinstance(app.page, Home) and HINT in app.heard()
    assert HINT in app.window.focusWidget().accessibleDescription()
    app.press("New game of Dixit")
    assert isinstance(app.page, SetupScreen) and stored(app).welcomed
    app.press("Back")
    assert HINT not in app.heard()
    app.key(Qt.Key.Key_Space)
    assert isinstance(app.page, SetupScreen) and stored(app).scanning is Scanning.OFF


def test_the_settings_are_one_press_away_show_at_once_and_are_kept(launch):
    app = launch(welcomed=False)
    for caption in (Command.COMFORT.caption(app.context.language), "200%", "High contrast"):
        app.press(caption)
    assert (em(app.window), app.window.appearance.theme) == (36, HIGH_CONTRAST)
    app.press("Back")
    assert isinstance(app.page, Home) and HINT in app.heard()
    assert (stored(app).text_percent, stored(app).theme) == (200, ThemeName.HIGH_CONTRAST)


def test_space_turns_scanning_on_and_presses_nothing(launch):
    app = launch(welcomed=False)
    app.key(Qt.Key.Key_Space)
    assert isinstance(app.page, Home) and stored(app).scanning is Scanning.ONE_SWITCH


def test_space_is_an_ordinary_press_for_someone_who_has_moved_the_focus(launch):
    app = launch(welcomed=False)
    for key in (Qt.Key.Key_Tab, Qt.Key.Key_Backtab, Qt.Key.Key_Space):
        app.key(key)
    assert isinstance(app.page, SetupScreen) and stored(app).scanning is Scanning.OFF


def test_home_does_not_import_pashas_rules_before_it_shows():
    code = "import sys, dixitdesk.ui.app.main, dixitdesk.ui.pasha.tile; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout
    assert "dixitdesk.ui.pasha.tile" in loaded and "dixitdesk.games.pasha" not in loaded
