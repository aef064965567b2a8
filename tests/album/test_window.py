"""The heart, the album, the souvenir and the PDF, through the window."""

import re
from datetime import date, datetime
from threading import Event

import pytest
from PySide6.QtGui import QGuiApplication, QImage
from PySide6.QtWidgets import QFileDialog, QLineEdit

from dixitdesk.games.dixit.entries import NextTurn
from dixitdesk.storage.album.contents import evening_of
from dixitdesk.storage.saved_game import read_game
from dixitdesk.ui.album.turn_page import PaperTile
from dixitdesk.ui.pieces.card_button import CardButton
from dixitdesk.ui.shell.open_game import start_game
from tests.album.evenings import SAMPLES, date_back, keep, played
from tests.support import dixit_steps as dixit
from tests.support.drivers import ESCAPE, NAMES, KeyboardDriver
from tests.support.scan_steps import wait

HEART = "Keep this turn in the album"
ASIDE = "Keep it aside and start afresh"


def pages(app):
    return [page.accessibleName() for page in app.all(PaperTile)]


def choose(app, button, path):
    app.press(button)
    [dialog] = filter(QFileDialog.isVisible, app.window.findChildren(QFileDialog))
    dialog.fileSelected.emit(str(path))
    dialog.reject()
    app.window.activateWindow()


def save_as(app, button, path):
    choose(app, button, path)
    wait(app)
    app.press("OK")


def test_a_spoken_clue_is_kept_by_keyboard_and_written_in_later(launch):
    app = launch(KeyboardDriver)
    start_game(app.context, played([""]))
    app.press(HEART)
    app.press("Later")
    assert app.find(HEART).isChecked()
    app.window.pop(to_home=True)
    app.press("Album")
    app.press("Write in the clue")
    app.type("<b>Éole</b> & co")
    app.press("OK")
    assert pages(app) == ["“<b>Éole</b> & co”"]
    app.press("Take out of the album")
    app.press("Take out of the album")
    assert pages(app) == []


def test_a_heart_that_cannot_be_saved_says_so_and_stays_empty(app, folders):
    start_game(app.context, played(["A clue"]))
    folders.album.write_bytes(b"Not a database" * 20)
    app.press(HEART)
    assert "album.sqlite3" in app.heard()
    app.press("OK")
    assert not app.find(HEART).isChecked()
    for button in (HEART, ASIDE, ASIDE, HEART):
        app.press(button)
    assert app.context.data.hearts.count() == 1


@pytest.mark.parametrize(("file", "warning"), [("album", "kept turns"), ("people", "forgotten")])
def test_a_damaged_file_can_be_set_aside_from_the_album(app, folders, file, warning):
    keep(app.context.data, played(["A clue"], target=1), 1)
    (path := getattr(folders, file)).write_bytes(damage := b"Not readable" * 20)
    app.press("Album")
    app.press(ASIDE)
    assert warning in app.window.overlay.message
    app.press(ASIDE)
    assert path.name not in app.heard() and "Dixit · " in app.heard()
    assert path.with_stem(f"{file}-set-aside").read_bytes() == damage


def test_a_card_tells_its_past_only_once_the_reveal_is_over(app):
    """The first of two games with the same deal gives its clue to the card that the second is about."""
    saved = dixit.before_the_reveal(NAMES[:4], clue="Tonight")
    earlier = dixit.before_the_reveal(NAMES[:4], turn=2, clue="Long ago")
    app.context.data.game_store.add(earlier)
    told = earlier.match.view(None).history[0].told_number

    def heard_with_the_card_enlarged():
        app.all(CardButton)[told - 1].enlarge_requested.emit()
        heard = app.heard()
        app.window.overlay.dismiss()
        return heard

    start_game(app.context, saved)
    dixit.someone_else(app)
    assert "Long ago" not in heard_with_the_card_enlarged()
    show = dixit.start_the_reveal(app, saved)
    assert "Long ago" not in heard_with_the_card_enlarged()
    show.skip()
    assert app.heard().count("Long ago") == 1
    heard = heard_with_the_card_enlarged()
    assert heard.count("“Long ago”, said") > 1 and "“Tonight”, said" not in heard
    app.page.session.play(NextTurn())
    assert "Long ago" not in app.heard()


@pytest.mark.parametrize(
    ("reply", "left"), [("Delete it, but keep its page", 1), ("Delete it and its page", 0)]
)
def test_deleting_a_game_asks_about_its_hearts(app, reply, left):
    data = app.context.data
    keep(data, played(["A clue"]), 1)
    app.press("Saved games")
    app.press(re.compile("Delete the game of.*"))
    app.press(reply)
    assert (data.game_store.summaries(1), data.hearts.count()) == ([], left)


def test_searching_sending_and_printing(app, tmp_path):
    data = app.context.data
    date_back(data, data.game_store.add(read_game(SAMPLES / "version-1" / "pasha.json")), days=3)
    keep(data, played(["L’été à Zoé", "Winter", "Unkept"]), 1, 2)
    app.press("Album")
    assert pages(app) == ["“L’été à Zoé”", "“Winter”"] and "Pasha · Zoé wins!" in app.heard()
    save_as(app, "PDF to print", pdf := tmp_path / "album.pdf")
    assert len(re.findall(rb"/Type /Page\n", pdf.read_bytes())) == 2
    app.fill(app.all(QLineEdit)[0], "l'ETE")
    assert pages(app) == ["“L’été à Zoé”"] and "Pasha" not in app.heard()
    app.press("Souvenir")
    assert "“Winter”" in app.window.overlay.accessibleName()
    app.press("Copy")
    save_as(app, "Save the picture", picture := tmp_path / "evening.jpg")
    assert QImage(str(picture)).size() == QGuiApplication.clipboard().image().size() != QImage().size()
    QGuiApplication.clipboard().clear()
    app.key(ESCAPE)
    app.press("Cards")
    app.fill(app.all(QLineEdit)[0], "unkept")
    [card] = app.all(PaperTile)
    app.press(card)
    assert pages(app)[0].startswith("“Unkept”, said")


def test_a_pdf_that_is_cancelled_leaves_no_file(app, tmp_path, monkeypatch):
    cancelled = Event()
    monkeypatch.setattr("dixitdesk.ui.album.printout.paint_cover", lambda *_: cancelled.wait(30))
    keep(app.context.data, played(["A clue"]), 1)
    app.press("Album")
    choose(app, "PDF to print", pdf := tmp_path / "album.pdf")
    app.press("Cancel")
    cancelled.set()
    wait(app)
    assert app.window.overlay is None and not pdf.exists()


def test_an_evening_lasts_until_dawn():
    days = [evening_of(datetime(2026, 3, 8, hour, 59).timestamp()) for hour in (4, 5)]
    assert days == [date(2026, 3, 7), date(2026, 3, 8)]
