from random import Random

from PySide6.QtCore import Qt

from dixitdesk.games.dixit.rule_sets import RULE_SETS
from tests.support import dixit_steps as dixit
from tests.support.dixit_steps import cards, gold, play_the_rest, view
from tests.support.drivers import ESCAPE
from tests.ui.tours.dixit import show_hands


def tour(app, names, clue):
    random = Random(1)
    app.context.settings.change(learnt=("dixit",))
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
        dixit.someone_else(app)
        yield f"{rules}-gathering"
        dixit.let_others_choose(app)
        dixit.give_all(app)
        dixit.lay_out(app)
        dixit.step_up(
            app, next(player for player in view(app).waiting_for if player != view(app).storyteller)
        )
        app.press(cards(app)[2])
        yield f"{rules}-voting"
        app.press(gold(app))
        yield f"{rules}-polling"
        if rules == "party":
            dixit.step_up(app, view(app).storyteller)
            app.press(cards(app)[0])
            app.press(gold(app))
            yield "trap"
            app.press(cards(app)[1])
            app.press(gold(app))
        yield from show_hands(app, f"{rules}-")
        app.press(gold(app))
        yield f"{rules}-reveal"
        app.key(Qt.Key.Key_P, Qt.KeyboardModifier.ControlModifier)
        yield f"{rules}-players"
        app.key(ESCAPE)
        play_the_rest(app, random)
        yield f"{rules}-podium"
        app.window.pop(to_home=True)
        app.press(app.tr("Home", "New game of {game}").format(game="Dixit"))
