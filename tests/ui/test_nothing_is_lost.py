import re
import sys
from contextlib import closing

import pytest
from PySide6.QtCore import QCoreApplication, Qt
from PySide6.QtWidgets import QFileDialog, QLineEdit

from dixitdesk.games.dixit.state import Phase
from dixitdesk.storage.game_store import GameStore
from dixitdesk.storage.saved_game import export_game
from dixitdesk.ui.app.crash_handler import CrashHandler
from dixitdesk.ui.shell.open_game import open_game_file, start_game
from dixitdesk.ui.table.curtain import Curtain
from tests.games.dixit.playing import bare_cards
from tests.storage.games import saved_game
from tests.support import dixit_steps as dixit
from tests.support.dixit_steps import cards, gold, view

CONTROL = Qt.KeyboardModifier.ControlModifier


def choose_file(app, path):
    [dialog] = app.window.findChildren(QFileDialog)
    dialog.findChild(QLineEdit, "fileNameEdit").setText(str(path))
    dialog.accept()
    app.window.activateWindow()
    app.settle()


def test_continue_resumes_at_the_last_move_behind_the_curtain(launch):
    app = launch()
    dixit.start(app, ["A", "B", "C"])
    dixit.tell(app, "Clue")
    dixit.give(app, view(app).waiting_for[0])
    app.press(gold(app))
    before = app.page.session.snapshot()
    app = launch()
    app.press("Continue")
    assert app.page.session.snapshot() == before
    assert app.all(Curtain)
    assert not cards(app)


def test_a_game_goes_out_to_a_file_and_comes_back(app, tmp_path):
    start_game(app.context, saved_game(9))
    app.key(Qt.Key.Key_S, CONTROL)
    choose_file(app, tmp_path / "évening")
    app.press("OK")
    app.key(Qt.Key.Key_W, CONTROL)
    app.press("Saved games")
    app.press(re.compile("Delete the game of .*"))
    app.press("Delete it for good")
    assert "No games yet" in app.heard()
    app.press("Open a file")
    choose_file(app, tmp_path / "évening.json")
    assert app.page.session.snapshot() == saved_game(9)


def test_a_game_with_unknown_cards_is_refused(app, tmp_path):
    export_game(saved_game(cards=bare_cards(40)), tmp_path / "game.json")
    open_game_file(app.context, tmp_path / "game.json")
    assert "cards that are not on this computer" in app.heard()
    assert not app.context.data.game_store.summaries(1)


def test_a_move_that_cannot_be_saved_is_not_shown_and_the_table_may_play_on(app):
    dixit.start(app)
    app.context.data.game_store._connection.execute("PRAGMA query_only = ON")
    dixit.tell(app, "Kept")
    assert "read-only" in app.heard()
    assert view(app).phase is Phase.TELL
    app.press("Play on without saving")
    assert view(app).clue == "Kept"
    assert "Not being saved" in app.heard()
    assert not app.window.close()
    assert "export it to a file" in app.heard()
    app.press("Stay")
    app.key(Qt.Key.Key_Escape)
    app.press("Try saving again")
    assert "Not being saved" not in app.heard()
    with closing(GameStore.open(app.context.data.game_store.path)) as on_disk:
        assert on_disk.load(1) == app.page.session.snapshot()


def test_a_damaged_library_is_named_and_can_be_set_aside(launch, folders):
    folders.data.mkdir()
    folders.games.write_bytes(b"rubbish" * 99)
    app = launch()
    assert f"{folders.games} is damaged" in app.heard()
    app.press("Keep it aside and start afresh")
    dixit.start(app)
    assert app.context.data.game_store.durable
    assert (folders.data / "games-set-aside.sqlite3").read_bytes() == b"rubbish" * 99


def test_a_home_that_cannot_be_made_still_lets_a_family_play(launch, folders):
    folders.data.write_text("a file where the folder should be")
    app = launch()
    assert str(folders.games) in app.heard()
    while app.window.overlay:
        app.press("Go on without saving")
    dixit.start(app)
    assert "Not being saved" in app.heard()


@pytest.mark.qt_no_exception_capture
def test_an_unexpected_error_is_logged_and_reported_and_the_game_goes_on(app, folders, monkeypatch):
    monkeypatch.setattr(sys, "excepthook", CrashHandler(app.context))
    dixit.start(app)
    with monkeypatch.context() as broken:
        broken.setattr(app.page.session, "play", lambda *_: 1 / 0)
        dixit.tell(app)
    assert "Something went wrong" in app.heard()
    assert "ZeroDivisionError" in folders.log.read_text("utf-8")
    app.press("Go on")
    app.press(gold(app))
    app.press(gold(app))
    assert view(app).phase is Phase.GIVE


def test_qts_own_dialogs_follow_the_language(app):
    for name, cancel in (("Français", "Annuler"), ("Nederlands", "Annuleren"), ("English", "Cancel")):
        app.press(name)
        assert QCoreApplication.translate("QPlatformTheme", "Cancel") == cancel
