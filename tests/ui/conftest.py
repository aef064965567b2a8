from functools import cache, lru_cache

import pytest
from PySide6.QtCore import QCoreApplication, QEvent
from PySide6.QtPrintSupport import QPrintDialog

from dixitdesk.storage.folders import Folders
from dixitdesk.ui.kit.background import BackgroundTask
from dixitdesk.ui.kit.theme import apply_style
from dixitdesk.ui.pieces import backdrop, pictures
from dixitdesk.ui.pieces.score_board import art
from dixitdesk.ui.sound.speaker import Speaker
from tests.support.caching import cached_if_built_in
from tests.support.drivers import MouseDriver, open_window


@pytest.fixture(scope="session")
def styled(qapp):
    apply_style(qapp)
    # Decoding the same built-in pictures for each test would take a quarter of the time.
    pictures._decode = cached_if_built_in(pictures._decode)
    backdrop._decode, art._read = lru_cache(32)(backdrop._decode), cache(art._read)


@pytest.fixture
def orders(monkeypatch):
    """What the speaker was told, which no test plays aloud."""
    given = []
    monkeypatch.setattr(Speaker, "_send", lambda self, on_failure, *command: given.append(command))
    monkeypatch.setattr(Speaker, "stop_speaking", lambda self: given.append(("stop_speaking",)))
    # It follows the launch by a timer, so it would come at any point of a test.
    monkeypatch.setattr(Speaker, "prepare", lambda self: None)
    return given


@pytest.fixture(autouse=True)
def no_printer(monkeypatch):
    """Whatever presses Print, the dialog is cancelled."""
    monkeypatch.setattr(QPrintDialog, "exec", lambda self: QPrintDialog.DialogCode.Rejected)


@pytest.fixture
def launch(styled, qtbot, folders, orders):
    """Opens the app as a user would, in English and without animations unless told otherwise."""
    opened = []

    def start(hands=MouseDriver, home=None, **arguments):
        opened.append(open_window(Folders(home, home, home) if home else folders, **arguments))
        return hands(opened[-1])

    yield start
    for window in opened:
        window.shutdown()
        window.hide()
        window.context.data.game_store.close()
        window.deleteLater()
    for task in QCoreApplication.instance().findChildren(BackgroundTask):
        task.stop()
    # Now, or a timer of theirs could reach the real speaker once its stand-in is gone.
    QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


@pytest.fixture
def app(launch):
    return launch()
