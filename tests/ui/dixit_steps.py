"""The steps of a game of Dixit, done through the window."""

from PySide6.QtWidgets import QLineEdit

from dixitdesk.ui.kit.buttons import Look, Pill
from dixitdesk.ui.pieces.card import CardButton
from dixitdesk.ui.pieces.pawns import PlayerTile
from dixitdesk.ui.shell.curtain import Curtain
from tests.ui.hands import NAMES


def gold(app):
    [button] = [pill for pill in app.all(Pill) if pill._look is Look.GOLD]
    return button


def set_up(app, names=NAMES[:4]):
    app.press(app.tr("Home", "New game of {game}").format(game="Dixit"))
    app.seat(names)


def start(app, names=NAMES[:4]):
    set_up(app, names)
    app.press(gold(app))


def view(app, player=None):
    return app.page.sitting.view(player)


def cards(app):
    return [card for card in app.all(CardButton) if card.isEnabled()]


def tile(app, player):
    return app.find(app.page.people[player].name, PlayerTile)


def step_up(app, player):
    if not app.all(Curtain):
        app.press(tile(app, player))
    app.press(gold(app))


def tell(app, clue=""):
    step_up(app, view(app).storyteller)
    app.press(cards(app)[1])
    if clue:
        app.fill(app.all(QLineEdit)[0], clue)
    app.press(gold(app))


def give(app, player):
    step_up(app, player)
    for card in cards(app)[: view(app).cards_to_give]:
        app.press(card)
    app.press(gold(app))


def give_all(app):
    """Ends behind the last giver's curtain, from which they may vote at once."""
    givers = view(app).waiting_for
    for player in givers:
        give(app, player)
    return givers[-1]


def lay_out(app):
    app.press(app.tr("DixitTable", "Show everyone first"))


def vote(app, player, choose):
    step_up(app, player)
    app.press(choose(cards(app)))
    app.press(gold(app))


def play_turn(app, random, clue=""):
    """Ends on the reveal."""
    tell(app, clue)
    vote(app, give_all(app), random.choice)
    for player in view(app).waiting_for:
        vote(app, player, random.choice)
    app.press(gold(app))


def play_to_podium(app, random):
    while view(app).outcome is None:
        play_turn(app, random, clue="Far from home" if len(view(app).history) % 2 else "")
        app.press(gold(app))
