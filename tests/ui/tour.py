"""Visits every screen and dialog, and yields a name at each.

`python -m tests.ui.tour FOLDER TOUR LANGUAGE PLAYERS WIDTHxHEIGHT` saves a screenshot of each.
"""

import sys
import tempfile
from pathlib import Path
from random import Random

from PIL import Image
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLineEdit

from dixitdesk.bots.players import any_legal_move
from dixitdesk.bots.simulation import play_out
from dixitdesk.decks.deck import built_in_deck
from dixitdesk.games.dixit.rule_sets import RULE_SETS
from dixitdesk.storage.folders import Folders
from dixitdesk.storage.saved_game import SavedGame, seat_ids
from dixitdesk.ui.decks.importing import Importing
from dixitdesk.ui.kit.theme import dress
from dixitdesk.ui.pieces.pawns import Pawn, PlayerTile
from tests.pasha.playing import pasha_game
from tests.ui import dixit_steps as dixit
from tests.ui import pasha_steps as pasha
from tests.ui.dixit_steps import cards, gold, view
from tests.ui.hands import NAMES, Hands, open_window

CLUES = {"en": "Time heals all wounds", "fr": "Le temps guérit tout", "nl": "Tijd heelt alle wonden"}
ESCAPE = Qt.Key.Key_Escape


def dixit_tour(app, names, clue):
    yield "home-first"
    app.key(Qt.Key.Key_F1)
    yield "keys"
    app.key(ESCAPE)
    yield from _read_rules(app, "Dixit")
    yield from _set_up(app, names)
    yield from _first_turn(app, clue)
    yield from _rest_of_game(app, clue)


def pasha_tour(app, names, _):
    yield from _read_rules(app, "Pasha")
    pasha.set_up(app, names[:-1])
    app.press(app.tr("Roster", "Add a computer"))
    app.press(app.tr("PashaSetup", "Rule options"))
    yield "setup"
    app.desk.sit_down(pasha_game(names))
    yield "curtain"
    app.press(pasha.see_hand(app)[1])
    yield "laying"
    app.press(gold(app))
    yield "ready"
    app.press(gold(app))
    pasha.keep_most_frequent(app)
    yield "deciding"
    pasha.place(app)
    yield "about-to-lay"
    pasha.play_round(app)
    yield "round-first"
    for _ in range(4):
        app.press(gold(app))
        pasha.play_round(app)
    yield "round"
    app.press(gold(app))
    while len(view(app).queue) > 1:
        pasha.play_turn(app)
    pasha.lay(app)
    app.press(gold(app))
    pasha.keep_most_frequent(app)
    yield "last-to-roll"
    app.press(app.tr("PashaDice", "Coach"))
    yield "coach"
    app.key(ESCAPE)
    app.press(app.tr("PashaDice", "Use a cube"))
    app.press(next(button for button in app.all() if "nudge" in button.objectName() and button.isEnabled()))
    yield "nudging"
    pasha.place(app)
    app.press(gold(app))
    pasha.play_to_podium(app)
    yield "podium"
    app.press(app.tr("Command", "Look back"))
    yield "look-back"
    app.desk.sit_down(pasha_game(names, real_dice=seat_ids(len(names))))
    pasha.lay(app)
    app.press(gold(app))
    app.press("4")
    yield "real-dice"


def decks_tour(app, names, _):
    folder = app.desk.data.folders.data / "Vacances"
    folder.mkdir()
    for number, card in enumerate(list(built_in_deck().cards.values())[:9]):
        with Image.open(card.image) as picture:
            picture.crop((50, 300, 950, (900, 1200, 1450)[number % 3])).save(folder / f"{card.id}.jpg")
    (folder / "notes.txt").write_text("no picture")
    app.window.take_files([folder])
    yield "name"
    app.key(Qt.Key.Key_Return)
    yield "importing"
    while isinstance(app.window.overlay, Importing):
        QTest.qWait(20)
    yield "report"
    app.key(ESCAPE)
    yield "own-deck"
    app.press(cards(app)[0])
    yield "own-card"
    app.key(ESCAPE)
    app.key(ESCAPE)
    yield "shelf"
    app.press("Rêveries")
    yield "gallery"
    app.window.pop(to_home=True)
    dixit.set_up(app, names)
    app.press("Rêveries")
    yield "mixing"


def rule_sets_tour(app, names, clue):
    random = Random(1)
    app.desk.change_settings(learnt=("dixit",))
    dixit.set_up(app, names)
    for rules in ("odyssey", "party", "team"):
        if len(names) < RULE_SETS[rules].fewest_players or (rules == "team" and len(names) % 2):
            continue
        dixit.choose_rules(app, rules)
        yield f"{rules}-setup"
        app.press(gold(app))
        yield f"{rules}-first"
        dixit.tell(app, clue)
        dixit.give(app, view(app).waiting_for[1])
        yield f"{rules}-gathering"
        dixit.give_all(app)
        app.press(gold(app) if rules == "team" else app.tr("DixitTable", "Show everyone first"))
        dixit.step_up(
            app, next(player for player in view(app).waiting_for if player != view(app).storyteller)
        )
        app.press(cards(app)[2])
        yield f"{rules}-voting"
        app.press(gold(app))
        yield f"{rules}-polling"
        for player in view(app).waiting_for:
            dixit.vote(app, player, lambda choices: random.choice(choices[:5]))
        app.press(gold(app))
        yield f"{rules}-reveal"
        app.key(Qt.Key.Key_P, Qt.KeyboardModifier.ControlModifier)
        yield f"{rules}-players"
        app.key(ESCAPE)
        sitting = app.page.sitting
        match = play_out(sitting.snapshot().match, dict.fromkeys(sitting.people, any_legal_move), random)
        app.desk.sit_down(SavedGame(match, sitting.people))
        yield f"{rules}-podium"
        app.window.pop(to_home=True)
        app.press(app.tr("Home", "New game of {game}").format(game="Dixit"))


def real_cards_tour(app, names, _):
    dixit.set_up(app, names)
    app.press(app.tr("DixitSetup", "We hold real cards; just keep score"))
    yield "setup"
    app.press(gold(app))
    yield "polling"
    dixit.step_up(app, view(app).waiting_for[0])
    yield "dial"
    app.key(ESCAPE)
    app.key(ESCAPE)
    app.press(app.tr("Command", "Back"))
    app.press(app.tr("DixitReal", "Our votes lie on the table"))
    dixit.enter_turn(app, [1], [])
    yield "votes"
    dixit.enter_turn(app, [1 + number % 3 for number in range(len(names) - 2)], [])
    app.press(app.all(PlayerTile)[view(app).storyteller == "p1"])
    yield "owners"
    dixit.claim_in_seat_order(app)
    yield "own-vote"
    while gold(app).accessibleName() == app.tr("DixitReal", "Correct the vote"):
        app.press(app.tr("DixitReal", "Don’t count it"))
    yield "check"
    app.press(gold(app))
    yield "reveal"
    app.key(Qt.Key.Key_L, Qt.KeyboardModifier.ControlModifier)
    yield "look-back"


TOURS = {
    "dixit": dixit_tour,
    "rule-sets": rule_sets_tour,
    "real-cards": real_cards_tour,
    "pasha": pasha_tour,
    "decks": decks_tour,
}


def _read_rules(app, game):
    app.key(Qt.Key.Key_R, Qt.KeyboardModifier.ControlModifier)
    app.press(game)
    book, number = app.page, 0
    while app.page is book:
        number += 1
        yield f"rules-{number}"
        app.press(gold(app))


def _set_up(app, names):
    app.press(app.tr("Home", "New game of {game}").format(game="Dixit"))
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
    for card in cards(app)[2 : 2 + view(app).seating.rules.cards_to_give(len(view(app).players))]:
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
    app.desk.change_settings(learnt=("dixit",))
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


def main(folder, tour, language, players, size):
    dress(QApplication([]))
    Path(folder).mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as home:
        window = open_window(Folders(*[Path(home)] * 3), tuple(map(int, size.split("x"))), language=language)
        app = Hands(window)
        for number, name in enumerate(TOURS[tour](app, NAMES[: int(players)], CLUES[language]), 1):
            # Thumbnails arrive a moment later.
            QTest.qWait(500 if tour == "decks" and name != "importing" else 0)
            app.settle()
            window.grab().save(f"{folder}/{number:02}-{name}.png")
        window.desk.library.close()


if __name__ == "__main__":
    main(*sys.argv[1:])
