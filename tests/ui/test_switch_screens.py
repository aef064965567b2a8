"""The screens outside a game, by one switch."""

from PySide6.QtGui import QImage
from PySide6.QtWidgets import QTableView

from dixitdesk.ui.decks.reframing.crop_view import CropView
from tests.decks.pictures import flag
from tests.decks.test_framing import add
from tests.support import tournament_steps as steps
from tests.support.dixit_steps import cards, gold
from tests.support.drivers import MouseDriver
from tests.support.switches import SCANS, SPACE, OneSwitch


def press_cell(app, row, column):
    [table] = app.all(QTableView)
    app.press(table.horizontalHeader() if row is None else table)
    for _ in range(20):
        current = table.currentIndex().row(), table.currentIndex().column()
        if current == (row, column) or (row is None and table.row_model.state.current_column == column):
            app.hit(SPACE)
            return
        app.wait()
    raise AssertionError("the scan never reaches that cell")


def leave_table(app):
    while isinstance(app.window.focusWidget(), QTableView):
        app.wait()


def test_a_tables_rows_are_ticked_edited_sorted_and_opened(launch):
    app = launch(OneSwitch, **SCANS)
    steps.found(MouseDriver(app.window), "Cup")
    steps.paste(app, "Ann\nBob\nCas")
    press_cell(app, 1, 1)
    app.press("o")
    app.press(gold(app))
    press_cell(app, 2, 0)
    leave_table(app)
    app.press("Add 2 players")
    press_cell(app, None, 0)
    names = [row[0] for row in steps.rows(app)]
    assert sorted(names) == ["Ann", "Bobo"]
    assert app.all(QTableView)[0].row_model.state.sort_column == 0
    press_cell(app, 1, 0)
    assert names[1] in app.window.overlay.accessibleName()


def test_a_picture_is_reframed(launch):
    app = launch(OneSwitch, **SCANS)
    add(app.context.data.deck_store, flag((450, 300)))
    for caption in ("Cards", "Ours"):
        app.press(caption)
    app.press(cards(app)[0])
    for caption in ("Reframe", "Fill the card", "Move the frame right", "Move the frame right"):
        app.press(caption)
    assert round(app.all(CropView)[0].crop.box(450, 300).left) == 157
    app.press("OK")
    [card] = app.context.data.deck_store.named("Ours").cards.values()
    assert QImage(card.file).size().toTuple() == (200, 300)
