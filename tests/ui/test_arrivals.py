"""Our files open however they come: dropped, by macOS's event, or from a second copy."""

from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QFileOpenEvent

from dixitdesk.ui.shell import arrivals
from dixitdesk.ui.shell.arrivals import Arrivals, FileOpenEvents, hand_over
from tests.ui.hands import ESCAPE

SAMPLES = Path(__file__).parents[1] / "samples" / "version-1"
GAME, DECK, CUP = (SAMPLES / name for name in ("pasha.json", "flags.dixitdeck", "spring-cup.dixittournament"))
OPENED = {GAME: "PashaTable", DECK: "ShelfScreen", CUP: "Hall"}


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
def doorstep(app, folders):
    folders.data.mkdir(parents=True, exist_ok=True)
    return Arrivals(app.window, folders, app.window.take_files)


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


def test_a_file_waits_for_an_open_question(app, doorstep, qtbot):
    app.desk.tell("Wait", "")
    doorstep.add(CUP)
    qtbot.wait(20)
    assert page_name(app) == "Home"
    app.key(ESCAPE)
    qtbot.waitUntil(lambda: page_name(app) == OPENED[CUP])


def test_macos_opens_a_file_by_an_event(app, doorstep, qapp, qtbot):
    events = FileOpenEvents(qapp)
    events.asked.connect(doorstep.add)
    qapp.sendEvent(qapp, QFileOpenEvent(str(GAME)))
    qapp.removeEventFilter(events)
    qtbot.waitUntil(lambda: page_name(app) == OPENED[GAME])


@pytest.mark.qt_log_ignore("This plugin does not support raise", extend=True)
def test_a_second_copy_hands_its_file_to_the_first(app, doorstep, folders, qtbot, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (cup := Path("Coupe d’été.dixittournament")).write_bytes(CUP.read_bytes())
    with ThreadPoolExecutor() as second_copy:
        taken = second_copy.submit(hand_over, cup, folders)
        qtbot.waitUntil(lambda: page_name(app) == OPENED[CUP])
    assert taken.result()


def test_a_file_that_nobody_takes_is_not_left_for_the_next_launch(folders, monkeypatch):
    folders.data.mkdir(parents=True, exist_ok=True)
    monkeypatch.setattr(arrivals, "_PATIENCE_SECONDS", 0.05)
    assert not hand_over(CUP, folders)
    assert list((folders.data / "arrivals").iterdir()) == []
