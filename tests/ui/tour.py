"""Visits every screen and dialog, and yields a name at each.

`python -m tests.ui.tour FOLDER LANGUAGE PLAYERS WIDTHxHEIGHT` saves a screenshot of each.
"""

import sys
import tempfile
from pathlib import Path
from random import Random

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QLineEdit

from dixitdesk.storage.folders import Folders
from dixitdesk.ui.kit.theme import dress
from dixitdesk.ui.pieces.pawns import Pawn
from tests.ui import dixit_steps as dixit
from tests.ui.dixit_steps import cards, gold, view
from tests.ui.hands import NAMES, Hands, open_window

CLUES = {"en": "Time heals all wounds", "fr": "Le temps guérit tout", "nl": "Tijd heelt alle wonden"}
ESCAPE = Qt.Key.Key_Escape


def tour(app, names, clue):
    yield "home-first"
    yield from _read_rules(app, "rules")
    yield from _set_up(app, names)
    yield from _first_turn(app, clue)
    yield from _rest_of_game(app, clue)


def _read_rules(app, name):
    app.key(Qt.Key.Key_F1)
    book, number = app.page, 0
    while app.page is book:
        number += 1
        yield f"{name}-{number}"
        app.press(gold(app))


def _set_up(app, names):
    app.press(app.tr("Home", "New game"))
    app.seat([names[0], f" {names[0].lower()}"])
    app.press(gold(app))
    yield "setup-faults"
    app.seat(names)
    yield "setup"
    app.press(app.all(Pawn)[0])
    yield "setup-rabbits"
    app.key(ESCAPE)
    app.press(app.tr("DixitSetup", "Draw lots"))
    yield "setup-first"
    app.key(ESCAPE)
    app.press(app.tr("DixitSetup", "Custom"))
    yield "setup-custom"
    app.press(app.tr("DixitSetup", "Classic"))
    app.press(gold(app))


def _first_turn(app, clue):
    yield "curtain"
    app.press(gold(app))
    app.press(cards(app)[3])
    app.fill(app.all(QLineEdit)[0], clue)
    yield "telling"
    app.press(app.tr("DixitPrivate", "Enlarge"))
    yield "close-up"
    app.key(ESCAPE)
    app.press(gold(app))
    yield "gathering"
    dixit.step_up(app, view(app).waiting_for[0])
    for card in cards(app)[2 : 2 + view(app).cards_to_give]:
        app.press(card)
    yield "giving"
    app.press(gold(app))
    dixit.give_all(app)
    yield "vote-at-once"
    app.press(gold(app))
    app.press(cards(app)[1])
    yield "voting"
    app.press(gold(app))
    yield "polling"
    app.desk.change_settings(typed_votes=True)
    app.press(dixit.tile(app, view(app).waiting_for[0]))
    yield "typed-vote"
    app.desk.change_settings(typed_votes=False)
    app.press(app.tr("DixitRoom", "Not yet"))
    for player in view(app).waiting_for:
        dixit.vote(app, player, Random(player).choice)
    yield "all-voted"
    app.press(gold(app))
    yield "reveal-first"
    app.press(gold(app))


def _rest_of_game(app, clue):
    random = Random(2)
    app.desk.change_settings(hints=False)
    for _ in range(5):
        dixit.play_turn(app, random, clue)
        if len(view(app).history) == 6:
            yield "reveal"
        app.press(gold(app))
    app.press(gold(app))
    app.press(cards(app)[2])
    yield "hand"
    app.key(ESCAPE)
    yield "menu"
    app.press(app.tr("Command", "Settings"))
    yield "settings"
    app.key(ESCAPE)
    app.key(Qt.Key.Key_W, Qt.KeyboardModifier.ControlModifier)
    yield "home"
    app.press(app.tr("Home", "Saved games"))
    yield "saved-games"
    app.press(app.tr("SavedGames", "Continue"))
    app.key(Qt.Key.Key_L, Qt.KeyboardModifier.ControlModifier)
    yield "look-back"
    app.key(ESCAPE)
    dixit.play_to_podium(app, random)
    yield "podium"
    app.desk.open_file(Path("lost.json"))
    yield "message"
    app.key(ESCAPE)


def main(folder, language, players, size):
    dress(QApplication([]))
    Path(folder).mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as home:
        window = open_window(Folders(*[Path(home)] * 3), tuple(map(int, size.split("x"))), language=language)
        app = Hands(window)
        for number, name in enumerate(tour(app, NAMES[: int(players)], CLUES[language]), 1):
            app.settle()
            window.grab().save(f"{folder}/{number:02}-{name}.png")
        window.desk.library.close()


if __name__ == "__main__":
    main(*sys.argv[1:])
