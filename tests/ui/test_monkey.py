"""A seeded monkey presses, types and resizes. `MONKEY_STEPS=5000` makes it a long run."""

import os
from random import Random

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QFileDialog, QLineEdit

from dixitdesk.decks.deck import built_in_deck
from dixitdesk.engine.match import Match
from dixitdesk.games.dixit.game import DIXIT
from dixitdesk.games.dixit.options import Options, TieRule
from dixitdesk.language import LANGUAGE_NAMES
from dixitdesk.storage.people import Person, Rabbit
from dixitdesk.storage.saved_game import SavedGame, seat_ids
from dixitdesk.ui.dixit.table import DixitTable
from dixitdesk.ui.pieces.card import CardButton
from dixitdesk.ui.shell.access.file_browser import FileBrowser
from dixitdesk.ui.shell.sheets import Sheet
from dixitdesk.ui.shell.table import Table
from tests.pasha.playing import pasha_game
from tests.ui.hands import NAMES

STEPS = int(os.environ.get("MONKEY_STEPS", "150"))
KEYS = [
    Qt.Key.Key_Escape,
    Qt.Key.Key_Return,
    Qt.Key.Key_Z,
    Qt.Key.Key_Backspace,
    Qt.Key.Key_Right,
    Qt.Key.Key_1,
    Qt.Key.Key_3,
]
SHORTCUTS = [Qt.Key.Key_L, Qt.Key.Key_P, Qt.Key.Key_Comma]
WORDS = ["Opa", "", " zoé", "<b>&{0}%n", "x" * 130, "7", "🐇"]


def dixit_game(players, **options):
    cards = () if "real_cards" in options else tuple(built_in_deck().cards)
    match = Match.begin(
        DIXIT, Options(cards=cards, tie=TieRule.DECIDE, **options), seat_ids(players), Random(1)
    )
    return SavedGame(match, dict(zip(match.players, map(Person, NAMES, Rabbit), strict=False)))


GAMES = {
    "home": lambda: None,
    "classic": lambda: dixit_game(4, target=5),
    "party": lambda: dixit_game(6, rules="party", tells=1),
    "team": lambda: dixit_game(8, rules="team", target=4),
    "real": lambda: dixit_game(4, real_cards=40, target=6),
    "real-odyssey": lambda: dixit_game(7, rules="odyssey", real_cards=84, target=6),
    "real-team": lambda: dixit_game(6, rules="team", real_cards=84, target=6),
    "pasha": lambda: pasha_game(NAMES[:2], bots=["normal"], real_dice=("p2",)),
}


def act(app, random):
    if isinstance(app.window.overlay, FileBrowser):
        # It would read and write outside the test's folder.
        app.window.overlay.dismiss()
    buttons = [button for button in app.all() if button.isEnabled()]
    assert buttons, "a dead end"
    fields, chance = app.all(QLineEdit), random.random()
    if chance < 0.01:
        app.window.resize(random.randint(920, 1400), random.randint(560, 900))
    elif chance < 0.02:
        app.desk.change_settings(language=random.choice(list(LANGUAGE_NAMES)))
    elif chance < 0.04:
        app.key(random.choice(SHORTCUTS), Qt.KeyboardModifier.ControlModifier)
    elif chance < 0.12:
        app.key(random.choice(KEYS))
    elif chance < 0.25 and fields:
        random.choice(fields).setFocus()
        app.type(random.choice(WORDS))
    elif chance < 0.55 and QApplication.focusWidget() in buttons:
        QApplication.focusWidget().click()
    else:
        random.choice(buttons).click()
    for dialog in filter(QFileDialog.isVisible, app.window.findChildren(QFileDialog)):
        app.settle()
        dialog.reject()
        app.settle()
        app.window.activateWindow()
        assert QTest.qWaitForWindowActive(app.window)


def check_secrets(app):
    """Outside a lifted curtain, no picture on screen is from anyone's hand."""
    table = app.page
    if isinstance(table, DixitTable) and not table._secret_shows:
        public = {*table.view.table, *(table.view.revealed.cards if table.view.revealed else ())}
        assert {button.card.id for button in app.window.findChildren(CardButton)} <= public


@pytest.mark.parametrize("game", GAMES)
def test_monkey(launch, game):
    app, random = launch(), Random(f"{game}{STEPS}")
    for _ in range(STEPS):
        if len(app.window.pages) == 1 and (saved := GAMES[game]()):
            app.desk.sit_down(saved)
        if isinstance(app.page, Table) and random.random() < 0.2:
            app.page.pacer.tick()
        act(app, random)
        app.settle()
        check_secrets(app)
        assert QApplication.focusWidget(), f"the keyboard is lost in {app.heard()[:300]}"
        assert not isinstance(app.window.overlay, Sheet) or "{" not in app.window.overlay.message.replace(
            "{0}", ""
        )
