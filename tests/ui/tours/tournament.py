"""The organiser's screens, from an empty list to the podium."""

from unittest import mock

from PySide6.QtCore import QThread

from dixitdesk.tournament import changes
from dixitdesk.tournament.plan import Plan
from tests.support import tournament_steps as steps
from tests.support.drivers import ESCAPE
from tests.support.tournament_steps import ENTER, hall, next_step, part, state, tab


def tour(app, names, _):
    yield from _set_up(app, names)
    yield from _first_round(app)
    yield from _mishaps(app)
    yield from _end(app)


def _set_up(app, names):
    app.press(app.tr("Tournaments", "Tournaments"))
    yield "no-tournaments"
    app.press(app.tr("Tournaments", "New tournament"))
    yield "name"
    app.key(ENTER)
    yield "no-players"
    lines = [f"{name};{'Gent' * (number % 3 == 0)}" for number, name in enumerate([*names, *steps.names(11)])]
    steps.paste(app, "\n".join(["Name;Club", *lines[:13], lines[1]]))
    yield "preview"
    app.key(ENTER)
    yield "players"
    app.press(part(app, "door"))
    app.type(names[0])
    app.key(ENTER)
    app.type("e")
    yield "door"
    app.press(app.tr("Door", "Everyone is here"))
    app.press(app.tr("Door", "Done"))
    steps.open_player(app, names[0])
    app.press(app.tr("Organiser", "Name, club and table…"))
    app.press(app.tr("Organiser", "Always at one accessible table"))
    yield "details"
    app.press(app.tr("App", "OK"))
    next_step(app)
    app.press(app.tr("Plan", "More options"))
    yield "plan"
    hall(app).make(changes.Replan(Plan(tables=1, rounds=1, final=4)))
    next_step(app)
    yield "misfit"
    # The search starts late, so that its dialog stays for as long as it is looked at.
    with mock.patch.object(QThread, "start"):
        app.find(app.tr("Tournament", "Use %n table(s)", 2)).click()
    yield "searching"
    app.window.overlay._task.start()
    steps.wait_for_seats(app)


def _first_round(app):
    yield "tables"
    app.press(app.tr("Projector", "Projector"))
    yield "projector"
    app.key(ESCAPE)
    steps.open_table(app, 1)
    yield "table"
    app.press(app.tr("Playing", "Play in the app…"))
    yield "ways-to-play"
    app.key(ESCAPE)
    next_step(app)
    next_step(app)
    steps.type_numbers(app, [1, 19, 17, 17, 150, 14, 12, 16])
    yield "slip"
    steps.type_numbers(app, [15, "", "", ""])
    app.key(ESCAPE)


def _mishaps(app):
    app.press(part(app, "incident"))
    yield "what-happened"
    app.press(app.tr("Incidents", "Someone drops out"))
    yield "who"
    app.key(ESCAPE)
    steps.mishap(app, "A penalty or a bonus")
    app.press(app.all()[0])
    yield "adjustment"
    app.key(ESCAPE)
    table = state(app).rounds[0].table(2)
    hall(app).make(changes.NoShow(table.players[-1], 1))
    hall(app).make(changes.Enter((changes.TournamentPlayer("late", "Late"),)))
    hall(app).make(changes.Drop(table.players[0]))
    hall(app).make(changes.Undo())
    yield "half-played"
    hall(app).make(
        changes.Score(1, 2, dict(zip(table.players, (9, 9, 8, 7, 6, 5), strict=False)), short=True)
    )
    tab(app, "players")
    steps.open_player(app, "Late")
    yield "player"
    app.key(ESCAPE)


def _end(app):
    next_step(app)
    finalists = state(app).rounds[1].final.players
    hall(app).make(changes.Score(2, 1, dict(zip(finalists, (9, 12, 9, 7), strict=True))))
    for name in ("history", "papers", "standings"):
        tab(app, name)
        yield name
    steps.press_cell(app, 1, 1)
    yield "one-standing"
    app.key(ESCAPE)
    app.press(app.tr("Standings", "How it is counted"))
    yield "how-it-counts"
    app.key(ESCAPE)
    next_step(app)
    yield "podium"
    app.key(ESCAPE)
    app.key(ESCAPE)
    app.press(app.tr("Season", "New season"))
    app.key(ENTER)
    app.press(part(app, "add-evening"))
    app.key(ENTER)
    yield "season"
    app.press(part(app, "season-settings"))
    yield "season-settings"
    app.key(ESCAPE)
    app.key(ESCAPE)
    yield "tournaments"
