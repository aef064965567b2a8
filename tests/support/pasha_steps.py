"""The steps of a game of Pasha, done through the window."""

from dixitdesk.bots.players import bot_of_kind
from dixitdesk.games.pasha.state import Phase
from dixitdesk.ui.pasha.pieces import PointCard
from dixitdesk.ui.pieces.die import DieButton
from tests.support.dixit_steps import gold, view
from tests.support.drivers import NAMES


def set_up(app, names=NAMES[:2]):
    app.press(app.tr("Home", "New game of {game}").format(game="Pasha"))
    app.seat(names)


def start(app, names=NAMES[:2]):
    set_up(app, names)
    app.press(gold(app))


def dice(app):
    return [die for die in app.all(DieButton) if die.objectName().startswith("die-")]


def see_hand(app):
    """Gives nothing where the last card was laid without a choice."""
    while view(app).phase is Phase.LAY and not app.all(PointCard):
        app.press(gold(app))
    return app.all(PointCard)


def lay(app):
    if hand := see_hand(app):
        app.press(hand[-1])
        app.press(gold(app))


def keep_most_frequent(app):
    faces = view(app).throw.dice
    for die in dice(app):
        if die.isChecked() != (die.face == max(faces, key=faces.count)):
            app.press(die)


def place(app):
    app.press(app.tr("PashaDice", "Place my marker"))


def play_turn(app):
    """By the gold button alone."""
    lay(app)
    queue = view(app).queue
    while view(app).phase in (Phase.READY, Phase.DECIDE) and view(app).queue == queue:
        app.press(gold(app))


def move_unseen(app):
    """One move without the window, by a player who spends no cubes."""
    session = app.page.session
    game = session.snapshot().match.game
    session.play(bot_of_kind(game.id, "easy")(game, view(app, session.awaited[0]), app.context.random))


def play_round(app):
    while view(app).queue:
        play_turn(app)


def play_to_podium(app):
    while view(app).outcome is None:
        play_round(app)
        app.press(gold(app))


def follow_lesson(app):
    """Does what the lesson's present sentence asks."""
    threes = [die for die in dice(app) if die.face == 3 and die.isEnabled() and not die.isChecked()]
    if view(app).phase is Phase.LAY and app.page.controller.is_learners_turn:
        lay(app)
    elif threes:
        for die in threes:
            app.press(die)
    else:
        app.press(gold(app))
