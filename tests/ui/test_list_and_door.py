"""The preview of a list, the table of players, and checking in at the door."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import QTableView

from dixitdesk.tournament import changes
from dixitdesk.tournament.plan import Plan
from dixitdesk.ui.printing.door_list import door_list_printout
from tests.support import tournament_steps as steps
from tests.support.drivers import ESCAPE
from tests.support.tournament_steps import ENTER, hall, part, rows, state
from tests.tournament.days import Day

CONTROL = Qt.KeyboardModifier.ControlModifier


def entered(app, count):
    steps.found(app, "Cup")
    steps.paste(app, "\n".join(steps.names(count)))
    app.key(ENTER)


def check_in(app, *typed):
    for letters in typed:
        app.type(letters)
        app.key(ENTER)


def here(app):
    return [state(app).first_names[player] for player in state(app).active]


def heard_as_ticked(view):
    """No cell may outlive the view, or PySide would take a new widget at its address for that cell."""
    table = QAccessible.queryAccessibleInterface(view)
    boxes = [cell for cell in map(table.child, range(table.childCount())) if cell.state().checkable]
    return [box.text(QAccessible.Text.Name) for box in boxes if box.state().checked]


def test_the_preview_takes_columns_names_ticks_and_merges(app):
    steps.found(app, "Cup")
    steps.paste(app, "Ann;Gent\n<b>Bob;Gent\nCas;Luik\nAnn;Luik\nDan;Luik")
    assert "Which column holds the names?" in app.heard()
    for _ in range(3):
        app.key(Qt.Key.Key_Right)
    app.key(ENTER)
    app.press("Whole name")
    steps.press_title(app, 4)
    app.press("Club or family")
    steps.press_cell(app, 2, 1)
    app.type("Oops")
    app.key(ESCAPE)
    app.key(ENTER)
    app.type("Casper")
    app.key(ENTER)
    steps.press_cell(app, 3, 2)
    app.press("One person: merge the rows")
    app.key(Qt.Key.Key_Down)
    app.key(Qt.Key.Key_Space)
    assert [row[2] for row in rows(app)] == ["", "", "", "Same person as line 1.", "You unticked it."]
    app.press("Add 3 players")
    assert rows(app) == [["<b>Bob", "Gent", ""], ["Ann", "Gent", ""], ["Casper", "Luik", ""]]


def test_the_table_is_dense_and_keeps_its_order_and_place_through_a_change(app):
    app.window.resize(1366, 768)
    entered(app, 60)
    [table] = app.all(QTableView)
    assert table.viewport().height() // table.rowHeight(0) >= 16
    steps.press_title(app, 0)
    assert rows(app)[0][0].startswith("Zoé")
    steps.press_cell(app, 40, 0)
    top = table.rowAt(0)
    app.press("Take off the list")
    [table] = app.all(QTableView)
    assert (len(rows(app)), rows(app)[0][0][:3], table.rowAt(0)) == (59, "Zoé", top)


def test_only_those_who_came_are_seated_and_ranked(app):
    entered(app, 6)
    app.press(part(app, "door"))
    assert ("0 of 6 here" in app.heard(), len(here(app))) == (True, 6)
    check_in(app, "zoe", "dub", "zoe", "nobody")
    assert ("2 of 6 here" in app.heard(), here(app)) == (True, ["Zoé", "Daan"])
    app.key(ESCAPE)
    app.key(ESCAPE)
    app.press("Check people in")
    check_in(app, "eva")
    app.type("Walt Inn")
    app.press("Add as a new player")
    assert "4 of 7 here" in app.heard()
    app.key(ESCAPE)
    hall(app).make(changes.Replan(Plan(tables=1, rounds=1)))
    hall(app).make(changes.Seat((state(app).active,)))

    # Typed as a newcomer, in another way, Lotte is the one who was awaited.
    app.fill(part(app, "new-name"), "maes lotte")
    app.key(ENTER)
    app.press("Lotte Maes is here")
    app.press("Join table 1 now")
    steps.mishap(app, "Someone arrives late")
    steps.press_cell(app, 0, 0)
    assert here(app) == ["Zoé", "Éva", "Lotte", "Walt"]
    ranked = {each.player for each in hall(app).tournament_session.standings}
    assert ranked == set(state(app).rounds[0].tables[0].players) == set(state(app).active)
    app.key(Qt.Key.Key_Z, CONTROL)
    assert (len(state(app).rounds[0].tables[0].players), len(state(app).players)) == (5, 7)


def test_an_undone_tick_seats_everyone_again_and_a_later_list_is_awaited(app):
    entered(app, 4)
    app.press(part(app, "door"))
    check_in(app, "zoe")
    assert heard_as_ticked(part(app, "door-list")) == ["Zoé Peeters"]
    # By way of the titles, to the row that was just ticked and the one above it.
    for key in (Qt.Key.Key_Down, Qt.Key.Key_Down, Qt.Key.Key_Up):
        app.key(key)
    assert app.window.last_announcement[0] == "Lotte Maes, not ticked"
    app.press("Undo")
    assert ("If you tick nobody" in app.heard(), len(here(app))) == (True, 4)
    app.fill(part(app, "door-search"), "daan")
    app.key(ENTER)
    app.press("Done")
    steps.paste(app, "\n".join(steps.names(5)))
    app.press("Add 1 player")
    assert ("1 of 5 here" in app.heard(), here(app)) == (True, ["Daan"])


def test_the_paper_lists_everyone_with_lines_to_spare(app):
    day = Day(55)
    printout = door_list_printout(day.state, app.context.language)
    assert (len(printout.pages), set(day.state.names.values()) <= set(printout.names)) == (2, True)
