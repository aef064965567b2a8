"""What the organiser sees at a glance, and what the room sees at the end."""

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from dixitdesk.tournament import changes
from dixitdesk.ui.tournament.projector.page import ProjectorMode
from tests.support import tournament_steps as steps
from tests.support.tournament_steps import ENTER, hall, next_step, part, tab
from tests.ui.test_tournament import board, open_projector, seated_day


def test_a_laptop_shows_twenty_tables_and_sixteen_places_and_both_sort(launch):
    """In French, which needs the most room."""
    app, day = launch(language="fr"), seated_day(100, 20, final=5, semis=2)
    for player in day.state.players.values():
        day.make(
            changes.Edit(changes.TournamentPlayer(player.id, player.name, group=f"Club {player.id[-1]}"))
        )
    day.score(*(number for number in range(1, 21) if number not in (7, 20)))
    app.window.resize(1366, 768)
    steps.open_day(app, day)
    shown = steps.rows_in_sight(app)
    assert len(shown) == 20
    assert [number for number, slip, _ in shown if slip == app.tr("Tables", "still out")] == ["7", "20"]
    assert "Des tables 7, 20" in app.heard()
    steps.press_title(app, 1)
    assert [row[0] for row in steps.rows(app)[:3]] == ["7", "20", "1"]

    tab(app, "standings")
    assert len(steps.rows_in_sight(app)) >= 16
    table = part(app, "standings")
    assert [n for n, player in enumerate(table.row_model.shown, 1) if table.ends_group(player)] == [10]
    steps.press_title(app, 1)
    assert steps.rows(app)[0][1] == "Bram Claes"
    assert not any(map(table.ends_group, table.row_model.shown))


def test_the_room_meets_the_finalists_and_learns_the_podium_place_by_place(app):
    day, (first, second, third, fourth) = (
        seated_day(rounds=1, final=4),
        (steps.names(8)[n] for n in (0, 1, 4, 5)),
    )
    day.score()
    steps.open_day(app, day)
    window = open_projector(app)

    def on_the_wall():
        app.settle()
        return {name for name in steps.names(8) if name in app.heard_in(window)}

    hall(app).projector.show(ProjectorMode.STANDINGS)
    assert [each.ends_group for each in board(window).shown].index(True) == 3
    hall(app).projector.show(None)
    next_step(app)
    assert on_the_wall() == {first, second, third, fourth}
    hall(app).projector.show(ProjectorMode.STANDINGS)
    hall(app).make(changes.Score(2, 1, {"e1": 9, "e2": 8, "e5": 7, "e6": 6}))
    next_step(app, "To the podium")
    assert (on_the_wall(), first in app.heard_in(app.page)) == (set(), False)
    next_step(app, "Reveal third place")
    assert on_the_wall() == {third}
    QTest.keyClick(window, Qt.Key.Key_PageDown)
    assert on_the_wall() == {second, third}
    next_step(app, "Reveal first place")
    assert on_the_wall() == {first, second, third}
    next_step(app, "To the certificates")
    app.press("Undo")
    app.press("Redo")
    assert on_the_wall() == set()


def test_one_of_many_tables_is_found_by_its_number_and_not_by_its_size(app):
    steps.open_day(app, seated_day(68, 17))
    steps.mishap(app, "Move someone to another table", "Daan Dubois")
    steps.pick(app, "4")
    assert steps.state(app).present_round.table_of("e2").number == 4


def test_a_message_shows_until_it_is_taken_away_and_a_long_one_is_refused(app):
    steps.open_day(app, seated_day())
    window = open_projector(app)
    app.press("Projector")
    app.press("Show a message…")
    field = app.window.focusWidget()
    field.setText("x" * 121)
    app.key(ENTER)
    assert "at most 120 characters" in app.heard()
    field.setText("<b>Lunch</b> & tea")
    app.key(ENTER)
    assert "<b>Lunch</b> & tea" in app.heard_in(window)
    app.press("Projector")
    app.press("Take the message away")
    assert "Lunch" not in app.heard_in(window)
