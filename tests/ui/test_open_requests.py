"""Our files open however they come: dropped, or by macOS's event."""

from pathlib import Path

import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QFileOpenEvent

from dixitdesk.ui.app.open_requests import FileOpenEvents, OpenRequests
from tests.support.drivers import ESCAPE

SAMPLES = Path(__file__).parents[1] / "samples" / "version-1"
GAME, DECK, CUP = (SAMPLES / name for name in ("pasha.json", "flags.dixitdeck", "spring-cup.dixittournament"))
OPENED = {GAME: "PashaScreen", DECK: "DecksScreen", CUP: "TournamentScreen"}


def drop(app, qapp, path):
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(path)])
    how = Qt.DropAction.CopyAction, data, Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
    for kind in (QDragEnterEvent, QDropEvent):
        qapp.sendEvent(app.window, kind(QPointF(99, 99), *how))
    app.settle()


def page_name(app):
    return type(app.page).__name__


@pytest.fixture
def requests(app):
    return OpenRequests(app.window, app.window.take_files)


@pytest.mark.parametrize(
    ("first", "second"),
    # A game dropped on a tournament is a table's result.
    [(first, second) for first in OPENED for second in OPENED if (first, second) != (CUP, GAME)],
    ids=lambda path: path.suffix,
)
def test_any_of_our_files_opens_when_dropped_on_any_other(app, qapp, first, second):
    for path in (first, second):
        drop(app, qapp, path)
        assert page_name(app) == OPENED[path]
        if path == DECK:
            assert app.find("A name for the new deck", type(app.window.focusWidget())).text() == "flags"
            app.key(ESCAPE)
        assert app.window.overlay is None
    assert [type(page) for page in app.window.pages].count(type(app.page)) == 1


def test_a_file_waits_for_an_open_question(app, requests, qtbot):
    app.context.messages.tell("Wait", "")
    requests.add(CUP)
    qtbot.wait(20)
    assert page_name(app) == "Home"
    app.key(ESCAPE)
    qtbot.waitUntil(lambda: page_name(app) == OPENED[CUP])


def test_macos_opens_a_file_by_an_event(app, requests, qapp, qtbot):
    events = FileOpenEvents(qapp)
    events.asked.connect(requests.add)
    qapp.sendEvent(qapp, QFileOpenEvent(str(GAME)))
    qapp.removeEventFilter(events)
    qtbot.waitUntil(lambda: page_name(app) == OPENED[GAME])
