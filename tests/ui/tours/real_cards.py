from PySide6.QtCore import Qt

from dixitdesk.games.dixit.entries import NextTurn, Reveal, Vote
from dixitdesk.ui.pieces.pawns import PlayerTile
from tests.support import dixit_steps as dixit
from tests.support.dixit_steps import gold, view
from tests.support.drivers import ESCAPE


def tour(app, names, _):
    dixit.set_up(app, names)
    app.press(app.tr("DixitSetup", "We hold real cards; just keep score"))
    yield "setup"
    app.press(gold(app))
    app.press(app.tr("DixitReal", "Vote in secret here"))
    yield "polling"
    dixit.step_up(app, view(app).waiting_for[0])
    yield "dial"
    app.key(ESCAPE)
    app.key(ESCAPE)
    dixit.someone_else(app)
    app.press(app.tr("DixitReal", "Our votes lie on the table"))
    dixit.enter_turn(app, [1 + (view(app).storyteller == "p1")], [])
    yield "votes"
    dixit.enter_turn(app, [1 + number % 3 for number in range(len(names) - 2)], [])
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
    app.press(app.tr("App", "Cancel"))
    app.context.settings.change(open_votes=False)
    session = app.page.session
    session.play(NextTurn())
    for seat, voter in enumerate(view(app).waiting_for):
        session.play(Vote(voter, (1 + seat % 2,)))
    session.play(Reveal())
    app.press(app.all(PlayerTile)[0])
    yield "owners"
