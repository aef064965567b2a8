from random import Random

from PySide6.QtCore import Qt

from dixitdesk.games.pasha.squares import Row, Square
from dixitdesk.storage.saved_game import seat_ids
from dixitdesk.ui.pasha.wording import square_name
from dixitdesk.ui.shell.open_game import start_game
from tests.games.pasha.playing import pasha_game
from tests.support import pasha_steps as pasha
from tests.support.dixit_steps import gold, play_the_rest, view
from tests.support.drivers import ESCAPE
from tests.ui.tours.dixit import read_rules


def tour(app, names, _):
    names = names[:5]
    yield from read_rules(app, "Pasha")
    pasha.set_up(app, names[:-1])
    app.press(app.tr("Roster", "Add a computer"))
    app.press(app.tr("PashaSetup", "Rule options"))
    yield "setup"
    start_game(app.context, pasha_game(names))
    yield "curtain"
    app.press(pasha.see_hand(app)[1])
    yield "laying"
    app.press(gold(app))
    yield "ready"
    app.press(gold(app))
    pasha.keep_most_frequent(app)
    yield "deciding"
    app.key(Qt.Key.Key_F4)
    yield "list"
    app.key(ESCAPE)
    pasha.place(app)
    yield "about-to-lay"
    pasha.play_round(app)
    yield "round-first"
    app.press(gold(app))
    while view(app).queue or view(app).round_number < 4:
        pasha.move_unseen(app)
    yield "round"
    app.press(gold(app))
    while len(view(app).queue) > 1:
        pasha.move_unseen(app)
    pasha.lay(app)
    app.press(gold(app))
    pasha.keep_most_frequent(app)
    yield "last-to-roll"
    app.press(app.tr("PashaDice", "Coach"))
    yield "coach"
    if app.window.size_class.narrow:
        app.press(app.tr("PashaBoard", "Board"))
    app.press(square_name(app.context.language, Square(Row.FOUR, 6)))
    yield "coach-square"
    app.key(ESCAPE)
    app.press(app.tr("PashaDice", "Use a cube"))
    app.press(next(button for button in app.all() if "nudge" in button.objectName() and button.isEnabled()))
    yield "nudging"
    pasha.place(app)
    app.press(gold(app))
    play_the_rest(app, Random(1))
    yield "podium"
    app.press(app.tr("Scene", "Menu"))
    app.press(app.tr("Command", "Look back"))
    yield "look-back"
    start_game(app.context, pasha_game(names, real_dice=seat_ids(len(names))))
    pasha.lay(app)
    app.press(gold(app))
    app.press("4")
    yield "real-dice"
