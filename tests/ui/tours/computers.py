from PySide6.QtCore import Qt
from PySide6.QtWidgets import QAbstractButton, QLineEdit

from dixitdesk.games.dixit.state import Phase
from tests.support.computer_steps import ask_for_idea, play_alone_until, set_up_with_computers
from tests.support.dixit_steps import cards, gold


def tour(app, names, clue):
    set_up_with_computers(app, names[:1], computers=len(names) - 1)
    app.press(app.page.findChild(QAbstractButton, "real-cards"))
    yield "computers-with-real-cards"
    app.press(app.page.findChild(QAbstractButton, "real-cards"))
    app.press(app.page.findChild(QAbstractButton, "first-storyteller"))
    app.press(names[0])
    app.press(gold(app))
    app.press(cards(app)[0])
    ask_for_idea(app)
    yield "computers-idea"
    app.fill(app.all(QLineEdit)[0], "")
    app.press(gold(app))
    yield "computers-spoken-clue"
    app.fill(app.all(QLineEdit)[0], clue)
    app.press(gold(app))
    yield "computers-have-voted"
    app.press(gold(app))
    play_alone_until(app, lambda now: len(now.history) == 2)
    yield "computers-reveal"
    play_alone_until(app, lambda now: now.phase is Phase.GIVE)
    app.key(Qt.Key.Key_P, Qt.KeyboardModifier.ControlModifier)
    yield "computers-players"
    app.press(f"{names[0]}, {app.tr('DixitSeats', 'Leaves')}")
    yield "computers-stand-in-offered"
