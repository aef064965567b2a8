from msgspec.structs import replace
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QAbstractButton, QLineEdit

from dixitdesk.games.dixit.state import Phase
from dixitdesk.ui.shell.open_game import start_game
from tests.support.computer_steps import ask_for_idea, play_alone_until, set_up_with_computers
from tests.support.dixit_steps import cards, gold, new_game
from tests.support.drivers import ESCAPE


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
    app.key(ESCAPE)
    app.window.pop(to_home=True)
    # A clue is said aloud only when another person can hear it.
    saved = new_game(4, first_storyteller="p1")
    for (seat, person), name in zip(saved.people.items(), names, strict=False):
        saved.people[seat] = replace(person, name=name)
    saved.people["p3"] = replace(saved.people["p3"], bot="normal")
    start_game(app.context, saved)
    app.press(gold(app))
    app.press(cards(app)[0])
    app.press(gold(app))
    yield "computers-spoken-clue"
