from unittest import mock

import numpy as np
import pytest
from PySide6.QtCore import QPointF, Qt
from PySide6.QtTest import QTest

from dixitdesk.decks.deck import built_in_deck
from dixitdesk.ui.decks.gallery import GalleryScreen
from dixitdesk.ui.decks.scan.photo_view import PhotoView
from dixitdesk.ui.decks.scan.screen import ScanScreen
from dixitdesk.ui.decks.screen import DecksScreen
from tests.support.drivers import ESCAPE, KeyboardDriver
from tests.support.scan_steps import SIZE, table_photo, wait, without_workers

CARDS = list(built_in_deck().cards)[:3]


@pytest.fixture(autouse=True)
def cards_screen(app):
    app.window.push(DecksScreen(app.context))
    with without_workers():
        yield
    app.window.pop(to_home=True)


def scan(app, *photos):
    app.press("Photograph your cards")
    app.window.take_files(photos)
    wait(app)


def click(app, view, x, y, drag_to=None):
    """At that pixel of the photo."""

    def spot(x, y):
        box = view.photo_box
        point = box.topLeft() + QPointF(x / SIZE[0] * box.width(), y / SIZE[1] * box.height())
        return view.mapTo(app.window, point.toPoint())

    window, end = app.window.windowHandle(), spot(*drag_to or (x, y))
    QTest.mousePress(window, Qt.MouseButton.LeftButton, pos=spot(x, y))
    QTest.mouseMove(window, end)
    QTest.mouseRelease(window, Qt.MouseButton.LeftButton, pos=end)
    app.settle()


def corners(app, card):
    return np.multiply(app.page.review.photos[0].cards[card].found.outline.corners, SIZE)


def test_two_evenings_of_scanning(app, tmp_path):
    (notes := tmp_path / "notes.txt").write_text("Revelations")
    first, second = table_photo(tmp_path / "a.png", *CARDS[:2]), table_photo(tmp_path / "b.png", *CARDS[1:])
    original = first.read_bytes()
    scan(app, first, second, table_photo(tmp_path / "bare.png"), notes)
    assert app.find("Card 3").accessibleName() == "Card 3: Twice"
    assert "No card was found" in app.find("Photo 3 of 4").accessibleDescription()
    assert "notes.txt — It is not a" in app.find("Photo 4 of 4").accessibleDescription()
    for leave in (lambda: app.key(ESCAPE), app.window.close):
        leave()
        assert app.window.overlay.title == "These cards are not added yet"
        app.press("Stay")

    # With one of the two left out, the other is welcome.
    for card in ("Card 2", "Card 4"):
        app.press(card)
        app.press("Leave it out")
    app.press("Add 2 cards")
    wait(app)
    assert isinstance(app.page, GalleryScreen)
    titles = [card.title["en"] for card in app.context.data.deck_store.named("Our cards").cards.values()]
    assert titles == ["Our cards 1", "Our cards 2"]
    assert first.read_bytes() == original

    scan(app, second)
    assert app.find("Card 1").accessibleName() == "Card 1: In the deck"
    app.press("Deck")
    app.press("A new deck")
    app.type("Odyssey")
    app.key(Qt.Key.Key_Return)
    wait(app)
    assert app.find("Add 2 cards")

    app.window.pop(to_home=True)
    app.press("New game of Dixit")
    assert "2 decks" in app.heard()


def test_outlines_are_corrected_by_clicks_and_by_keys(app, tmp_path):
    scan(app, table_photo(tmp_path / "a.png", CARDS[0]))
    click(app, app.all(PhotoView)[0], 80, 190)
    # Inside the corner's ring, and then far from it.
    click(app, app.window.overlay.view, 23, 103)
    click(app, app.window.overlay.view, 160, 250)
    click(app, app.window.overlay.view, 20, 280, drag_to=(30, 260))
    app.press("Done")
    assert corners(app, 0) == pytest.approx(np.array([(23, 103), (140, 100), (160, 250), (30, 260)]), abs=1.5)

    click(app, app.all(PhotoView)[0], 400, 200)
    app.press("Done")
    assert corners(app, 1).mean(axis=0) == pytest.approx((400, 200), abs=2)

    keys, before = KeyboardDriver(app.window), corners(app, 0)
    keys.press("Card 1")
    keys.press("Top right corner")
    keys.key(Qt.Key.Key_Down, Qt.KeyboardModifier.ShiftModifier)
    keys.press("Turn")
    keys.press("Done")
    before[1, 1] += 6.4
    assert corners(app, 0) == pytest.approx(np.roll(before, 1, axis=0), abs=0.5)
    wait(app)
    assert all(card.found.fingerprint for _, card in app.page.review.cards)


def test_an_import_notices_a_table_of_cards(app, tmp_path):
    with mock.patch("dixitdesk.decks.scan.jobs._LEAST_PHOTO_BYTES", 0):
        app.window.take_files([table_photo(tmp_path / "Box.png", *CARDS)])
        app.key(Qt.Key.Key_Return)
        wait(app)
    assert isinstance(app.page, ScanScreen)
    assert app.find("Add 3 cards")
    app.press("Keep the photos whole")
    wait(app)
    assert len(app.context.data.deck_store.named("Box").cards) == 1
