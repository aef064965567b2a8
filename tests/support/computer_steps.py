"""The steps of a game of Dixit against computers, done through the window."""

from PySide6.QtWidgets import QLineEdit

from dixitdesk.games.dixit.state import Phase
from tests.support.dixit_steps import cards, gold, set_up, view


def set_up_with_computers(app, names, computers):
    set_up(app, names)
    for _ in range(computers):
        app.press(app.tr("Roster", "Add a computer"))


def ask_for_idea(app):
    app.press(app.tr("DixitComputers", "An idea"))
    return app.all(QLineEdit)[0].text()


def step_alone(app, me="p1"):
    """Whatever comes next for a lone person. A computer's pause before its clue is skipped."""
    now = view(app)
    if me in now.waiting_for:
        for card in cards(app)[: now.seating.cards_from(me) if now.phase is Phase.GIVE else 1]:
            app.press(card)
        if now.phase is Phase.TELL:
            ask_for_idea(app)
    elif now.waiting_for:
        app.end_bot_pause()
        return
    app.press(gold(app))


def play_alone_until(app, reached):
    while not reached(view(app)):
        step_alone(app)
