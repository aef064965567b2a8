"""What a reader accepts, the window must be able to show. `FUZZ_CASES=3000` makes it a long run."""

import json
from contextlib import suppress
from random import Random

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QAbstractButton

from dixitdesk.engine.errors import Refusal
from dixitdesk.games.registry import plugins
from dixitdesk.storage.saved_game import read_game
from dixitdesk.storage.settings import load_settings
from dixitdesk.storage.tournaments.tournament_file import read_tournament
from dixitdesk.ui.accessibility.screen import open_accessibility
from dixitdesk.ui.screens.saved_games import SavedGamesScreen
from dixitdesk.ui.shell.game_ui import ui_of
from dixitdesk.ui.tournament.base import Tab
from tests.hardening import readers
from tests.hardening.test_fuzz import CASES
from tests.storage.test_samples import SAMPLES
from tests.support.tournament_steps import hall
from tests.ui.conftest import launch, orders, styled  # noqa: F401


def look(app):
    app.settle()
    app.window.repaint()


def accepted(spoil, read, random, folders):
    while True:
        with suppress(Refusal):
            read(path := spoil(random, folders))
            return path


def game(start, random, folders):
    app = start()
    app.window.take_files([accepted(readers.spoilt_game, read_game, random, folders)])
    for key in (Qt.Key.Key_Return, Qt.Key.Key_F4):
        look(app)
        app.key(key)
    return app


def tournament(start, random, folders):
    app = start()
    app.window.take_files([accepted(readers.spoilt_tournament, read_tournament, random, folders)])
    for tab in Tab:
        hall(app).show_tab(tab)
        look(app)
    return app


def settings(start, random, folders):
    accepted(readers.spoilt_settings, load_settings, random, folders)
    app = start()
    for screens in map(ui_of, plugins()):
        app.window.push(screens.setup(app.context), from_home=True)
        look(app)
        app.page.findChild(QAbstractButton, "start").click()
    open_accessibility(app.context)
    return app


def lists(start, random, folders):
    readers.spoilt_database(SAMPLES / "home" / "games.sqlite3", folders.games, random)
    readers.spoilt_database(SAMPLES / "tournaments.sqlite3", folders.tournaments, random)
    readers.spoilt_decks(random, folders)
    app = start()
    for page in (SavedGamesScreen, app.context.screens.tournaments, app.context.screens.decks):
        look(app)
        app.window.push(page(app.context), from_home=True)
    return app


@pytest.mark.parametrize("case", range(CASES // 60))
@pytest.mark.parametrize("show", [game, tournament, settings, lists])
def test_the_window_shows_what_was_accepted(launch, folders, show, case):  # noqa: F811
    app = show(launch, Random(case), folders)
    look(app)
    assert any(button.isEnabled() for button in app.all())


@pytest.mark.parametrize("game", ["dixit", "pasha"])
def test_a_remembered_table_that_no_set_up_could_have_made(launch, folders, game):  # noqa: F811
    seats = [{"name": "Zoé", "rabbit": "star", "bot": bot} for bot in (None, "nobody", "", "stand-in")] * 4
    readers.written(folders.settings, json.dumps({"tables": {game: seats}}).encode())
    app = launch()
    app.window.push(ui_of(game).setup(app.context))
    look(app)
    assert app.name_fields()[0].text() == "Zoé"
