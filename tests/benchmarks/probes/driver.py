"""Opens a window that fills the screen, and plays in it by clicking."""

import time
from collections.abc import Iterator
from itertools import count
from random import Random

from PySide6.QtCore import QEvent, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QWidget

from dixitdesk.decks.deck import built_in_deck
from dixitdesk.engine.match import Match
from dixitdesk.games.listing import GameRequest
from dixitdesk.games.registry import listing_of
from dixitdesk.people import Person, Rabbit
from dixitdesk.storage.data_files import data_file
from dixitdesk.storage.folders import Folders
from dixitdesk.storage.saved_game import SavedGame, seat_ids
from dixitdesk.storage.user_data import UserData
from dixitdesk.ui.app.process_tuning import tuned_startup
from dixitdesk.ui.app.registry import SCREENS
from dixitdesk.ui.app.window import Window
from dixitdesk.ui.dixit.voting.hands_scene import ShowOfHandsScene
from dixitdesk.ui.kit.buttons import ButtonStyle, PushButton
from dixitdesk.ui.kit.theme import apply_style
from dixitdesk.ui.pieces.card_button import PlayingCard
from dixitdesk.ui.pieces.pawns import PlayerTile

NAMES = ("Zoé", "Daan", "Mamie", "Lotte", "Noé", "Papi", "Fleur", "Yanis", "Emma", "Sem", "Inès", "Bram")


def new_game(game: str, players: int, random: Random, cards: tuple[str, ...] = ()) -> SavedGame:
    listing, seats = listing_of(game), seat_ids(players)
    rules = "odyssey" if players > 6 else "classic"
    options = listing.options_for(
        GameRequest(rules, players, cards or tuple(built_in_deck().cards), data_file)
    )
    people = dict(zip(seats, map(Person, NAMES, Rabbit), strict=False))
    return SavedGame(Match.begin(listing.game, options, seats, random), people)


def open_window(*, animations: bool) -> Window:
    with tuned_startup():
        apply_style(QApplication([]))
        data = UserData(Folders.of_user())
        data.settings = data.settings.changed(language="en", welcomed=True, animations=animations)
        window = Window(data, SCREENS, Random(1))
    window.setGeometry(window.screen().geometry())
    window.open()
    window.activateWindow()
    QTest.qWaitForWindowExposed(window)
    rest(1)
    return window


def buttons_to_press(window: Window) -> Iterator[QAbstractButton]:
    """Until the podium: the gold button, or else whoever is awaited, or else a card."""
    presses = count()
    while True:
        buttons = [
            each for each in window.top.findChildren(QAbstractButton) if each.isVisible() and each.isEnabled()
        ]
        gold = (
            each
            for each in buttons
            if isinstance(each, PushButton) and each.button_style is ButtonStyle.PRIMARY
        )
        tiles = [each for each in buttons if isinstance(each, PlayerTile) and each.awaited]
        cards = [each for each in buttons if isinstance(each, PlayingCard) and not each.isChecked()]
        if isinstance(getattr(window.top, "scene", None), ShowOfHandsScene):
            # Each card in turn, since one of them is the voter's own.
            tiles, cards = [], cards[next(presses) % len(cards) :]
        button = [*gold, *tiles, *cards][0]
        if button.accessibleName() == "Rematch":
            return
        yield button


def click(button: QWidget) -> float:
    """The seconds from the release until the answer is painted."""
    window, left = button.window(), Qt.MouseButton.LeftButton
    spot = button.mapTo(window, button.rect().center())
    QTest.mousePress(window.windowHandle(), left, pos=spot)
    QApplication.processEvents()
    began = time.perf_counter()
    QTest.mouseRelease(window.windowHandle(), left, pos=spot)
    QApplication.processEvents()
    return time.perf_counter() - began


def rest(seconds: float) -> None:
    end = time.perf_counter() + seconds
    while True:
        QApplication.processEvents()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        if time.perf_counter() >= end:
            return
        time.sleep(0.002)
