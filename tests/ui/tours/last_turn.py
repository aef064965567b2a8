from random import Random

from tests.support import dixit_steps as dixit
from tests.support.drivers import ESCAPE


def tour(app, names, _):
    def ask():
        app.key(ESCAPE)
        app.press(app.tr("Command", "Last turn"))

    dixit.start(app, names)
    ask()
    yield "no-points"
    app.key(ESCAPE)
    dixit.play_the_rest(app, Random(1), until=lambda view: view.history and view.chosen)
    ask()
    yield "question"
    app.press(app.tr("LastTurn", "End after this turn"))
    yield "table"
    ask()
    yield "called"
    app.press(app.tr("LastTurn", "End the game now"))
    yield "podium"
