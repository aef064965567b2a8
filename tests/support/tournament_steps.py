"""What an organiser does, in any language."""

import time

from PySide6.QtCore import QPoint, QRect, Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QFileDialog, QLineEdit, QTableView, QWidget

from dixitdesk.session.tournament import TournamentSession
from dixitdesk.storage.tournaments.tournament_store import TournamentStore
from dixitdesk.ui.kit.scrolling import reveal
from dixitdesk.ui.tournament.screen import TournamentScreen
from dixitdesk.ui.tournament.seating import SeatingDialog

ENTER = Qt.Key.Key_Return
FIRST = [
    "Zoé",
    "Daan",
    "Éva",
    "Lotte",
    "Noé",
    "Pieter",
    "Fleur",
    "Yanis",
    "Emma",
    "Sem",
    "Inès",
    "Bram",
    "Léa",
]
LAST = ["Peeters", "Dubois", "Janssens", "Maes", "Lambert", "Claes", "Martin", "Willems"]


def names(count):
    return [
        f"{FIRST[n % 13]} {LAST[n % 8]}{f'-{LAST[n // 104 % 8]}' * (n >= 104)}{f' {n}' * (n >= 832)}"
        for n in range(count)
    ]


def hall(app):
    return next(page for page in app.window.pages if isinstance(page, TournamentScreen))


def state(app):
    return hall(app).state


def part(app, name):
    [found] = [widget for widget in app.all(QWidget) if widget.objectName() == name]
    return found


def tab(app, name):
    if hall(app).tab != name:
        app.press(part(app, f"tab-{name}"))


def found(app, title):
    app.press(app.tr("Tournaments", "Tournaments"))
    app.press(app.tr("Tournaments", "New tournament"))
    app.type(title)
    app.key(ENTER)


def open_day(app, day):
    """A tournament that a test has prepared without the window."""
    app.window.push(
        TournamentScreen(
            app.context,
            TournamentSession.open(TournamentStore(app.context.data.folders.tournaments), day.journal),
        )
    )


def paste(app, text):
    QGuiApplication.clipboard().setText(text)
    app.press(app.tr("Organiser", "Paste a list"))


def next_step(app, caption=None):
    button = part(app, "next-step")
    assert caption in (None, button.accessibleName())
    app.press(button)
    wait_for_seats(app)


def wait_for_seats(app):
    deadline = time.monotonic() + 120
    while isinstance(app.window.overlay, SeatingDialog):
        assert time.monotonic() < deadline
        QTest.qWait(20)


def set_number(app, caption, value):
    fields = [field for field in app.all(QLineEdit) if field.accessibleName() == caption]
    app.fill(fields[0], str(value))


def type_numbers(app, numbers):
    for number in numbers:
        app.type(str(number))
        app.key(ENTER)


def mishap(app, caption, name=None):
    app.press(part(app, "incident"))
    app.press(app.tr("Incidents", caption))
    if name is not None:
        pick(app, name)


def pick(app, name):
    if app.all(QLineEdit):
        app.type(name)
        app.key(ENTER)
    else:
        app.press(name)


def answer_dialog(app, path):
    """Qt's file dialog, which is not ours to test."""
    app.settle()
    [dialog] = [each for each in app.window.findChildren(QFileDialog) if each.isVisible()]
    dialog.hide()
    dialog.fileSelected.emit(str(path))
    dialog.deleteLater()
    app.window.activateWindow()
    assert QTest.qWaitForWindowActive(app.window)
    app.settle()


def rows(app):
    """The texts of the table that shows, as a screen reader gets them."""
    [table] = app.all(QTableView)
    model = table.model()
    columns = range(model.columnCount())
    return [[model.index(row, column).data() for column in columns] for row in range(model.rowCount())]


def press_cell(app, row, column):
    [table] = app.all(QTableView)
    index = table.model().index(row, column)
    table.scrollTo(index)
    _click(app, table.viewport(), table.visualRect(index))


def press_title(app, column):
    [table] = app.all(QTableView)
    header = table.horizontalHeader()
    table.scrollTo(table.model().index(0, column))
    _click(app, header.viewport(), QRect(header.sectionViewportPosition(column), 0, 1, header.height()))


def _click(app, widget, box):
    reveal(widget.parentWidget())
    spot = widget.mapTo(app.window, QPoint(box.left() + 15, box.center().y()))
    QTest.mouseClick(app.window.windowHandle(), Qt.MouseButton.LeftButton, pos=spot)
    app.settle()


def open_player(app, name):
    app.fill(part(app, "player-search"), name)
    app.key(ENTER)


def open_table(app, number):
    tab(app, "tables")
    press_cell(app, number - 1, 0)


def rows_in_sight(app):
    """Those that show whole, without any scrolling."""
    [table] = app.all(QTableView)
    visible = table.viewport().visibleRegion().boundingRect()
    return [
        row
        for n, row in enumerate(rows(app))
        if visible.contains(table.visualRect(table.model().index(n, 1)))
    ]
