from PySide6.QtCore import Qt

from dixitdesk.ui.pieces.pawns import PlayerTile
from tests.support import dixit_steps as dixit
from tests.support.dixit_steps import gold, view
from tests.support.drivers import ESCAPE


def tour(app, names, _):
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
    app.press(app.tr("DixitReal", "Correct this turn"))
    yield "correction"
