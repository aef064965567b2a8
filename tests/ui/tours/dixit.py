from pathlib import Path
from random import Random

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLineEdit

from dixitdesk.ui.pieces.pawns import Pawn
from dixitdesk.ui.shell.open_game import open_game_file
from tests.support import dixit_steps as dixit
from tests.support.dixit_steps import cards, gold, play_the_rest, view
from tests.support.drivers import ESCAPE


def tour(app, names, clue):
    # The classic rules at their largest table. Larger ones are in the tour of rule sets.
    names = names[:6]
    yield "home-first"
    app.key(Qt.Key.Key_F1)
    yield "keys"
    app.key(ESCAPE)
    yield from read_rules(app, "Dixit")
    yield from _set_up(app, names)
    yield from _first_turn(app, clue)
    yield from _rest_of_game(app, clue)


def read_rules(app, game):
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
    app.press(app.tr("Voting", "By a show of hands"))
    yield "setup-voting"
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
    yield "next-curtain"
    dixit.someone_else(app)
    yield "gathering"
    dixit.step_up(app, view(app).waiting_for[0])
    for card in cards(app)[2 : 2 + view(app).seating.rules.cards_to_give(len(view(app).players))]:
        app.press(card)
    yield "giving"
    app.press(gold(app))
    dixit.let_others_choose(app)
    dixit.give_all(app)
    yield "all-given"
    dixit.lay_out(app)
    yield "looking"
    app.press(app.tr("DixitRoom", "One by one"))
    app.window.overlay.clock.stop()
    yield "parade"
    app.key(ESCAPE)
    app.context.settings.change(typed_votes=True)
    yield "polling"
    app.press(gold(app))
    yield "typed-vote"
    dixit.someone_else(app)
    app.context.settings.change(typed_votes=False)
    dixit.step_up(app, view(app).waiting_for[0])
    app.press(cards(app)[1])
    yield "voting"
    app.press(gold(app))
    yield from show_hands(app)
    yield "all-voted"
    app.press(gold(app))
    yield "reveal-first"
    app.press(gold(app))


def show_hands(app, prefix=""):
    hands = app.page.controller.hands
    hands.clock.setInterval(3_600_000)
    app.press(gold(app))
    yield f"{prefix}countdown"
    hands.finish_counting()
    while hands.voter is not None:
        barred = view(app, hands.voter).own.barred
        if barred and len(hands.voters) == 1:
            app.press(cards(app)[barred[0] - 1])
            yield f"{prefix}own-card"
        app.press(Random(hands.voter).choice([card for card in cards(app)[:3] if card.number not in barred]))
        if hands.first_card is not None:
            if len(hands.voters) == 1:
                yield f"{prefix}second-card"
            app.press(gold(app))


def _rest_of_game(app, clue):
    random = Random(2)
    app.context.settings.change(learnt=("dixit",))
    dixit.play_turn(app, random, clue)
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
    play_the_rest(app, random)
    yield "podium"
    open_game_file(app.context, Path("lost.json"))
    yield "message"
    app.key(ESCAPE)
