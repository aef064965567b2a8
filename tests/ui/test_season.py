"""A season and a penalty through the window."""

from PySide6.QtWidgets import QTableView

from tests.support import tournament_steps as steps
from tests.support.drivers import ESCAPE
from tests.support.tournament_steps import ENTER, part, state
from tests.tournament.test_season import evening, exported


def rows(app):
    [table] = app.all(QTableView)
    model = table.model()
    return [
        [model.index(row, column).data() for column in range(1, model.columnCount())]
        for row in range(model.rowCount())
    ]


def test_a_season_follows_its_evenings_and_is_mended_and_published(app, tmp_path):
    steps.open_day(app, evening("Friday 1", "Ann", "Bo", "Cy"))
    app.key(ESCAPE)
    app.press("Tournaments")
    app.press("New season")
    app.key(ENTER)
    app.press("Add a tournament…")
    app.key(ENTER)
    app.page.take_files([exported(evening("Friday 2", "Bo", "Anne", "Cy"), tmp_path)])
    app.press("1. Friday 1")
    steps.mishap(app, "A penalty or a bonus", "Cy")
    app.press("Bonus")
    assert "Give the reason" in app.heard()
    app.type("Cake")
    steps.set_number(app, "Points", 60)
    app.press("Bonus")
    app.key(ESCAPE)
    assert [row[:2] for row in rows(app)] == [["Bo", "100"], ["Ann", "100"], ["Cy", "50"], ["Anne", "50"]]

    [table] = app.all(QTableView)
    table.setFocus()
    table.go_to_row(3)
    app.key(ENTER)
    app.press("Is the same person as…")
    app.key(ENTER)
    assert rows(app)[0] == ["Ann", "150", "100", "50"]
    assert app.all(QTableView)[0].current_row.name == "Ann"
    app.press("Publish…")
    app.press("Results as a web page")
    steps.answer_dialog(app, tmp_path / "season.html")
    assert "Standings after 2 evenings" in (tmp_path / "season.html").read_text(encoding="utf-8")
    app.key(ESCAPE)
    app.press(part(app, "next-evening"))
    app.key(ENTER)
    assert (state(app).name, list(state(app).names.values())) == ("Friday 3", ["Ann", "Bo", "Cy"])
