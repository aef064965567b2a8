"""Operates the window as a person does: through the window system's events, by what things are called."""

import re
from random import Random

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QAccessible, QKeyEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QLineEdit, QWidget

from dixitdesk.storage.user_data import UserData
from dixitdesk.ui.app.registry import SCREENS
from dixitdesk.ui.app.window import Window
from dixitdesk.ui.kit.scrolling import reveal
from dixitdesk.ui.table.auto_step import AutoStep
from dixitdesk.ui.table.game_screen import GameScreen

NAMES = ("Zoé", "Daan", "Mamie", "Lotte", "Noé", "Papi", "Fleur", "Yanis", "Emma", "Sem", "Inès", "Bram")
LONG_NAMES = tuple(f"{first}-Charlotte van Woudenberg"[:24].rstrip().ljust(24, "e") for first in NAMES)
LONG_CLUE = ("It was the best of evenings, " * 5)[:120]
ESCAPE = Qt.Key.Key_Escape


def open_window(folders, size=(1024, 640), seed=1, **settings):
    # A test ends this pause itself, so that a slow machine takes no step behind its back.
    AutoStep.pause_ms = 3_600_000
    data = UserData(folders)
    data.settings = data.settings.changed(
        **{"language": "en", "animations": False, "welcomed": True, **settings}
    )
    window = Window(data, SCREENS, Random(seed))
    window.resize(*size)
    window.open()
    window.activateWindow()
    assert QTest.qWaitForWindowActive(window)
    return window


class MouseDriver:
    """Uses the pointer, and the keyboard only for typing."""

    def __init__(self, window):
        self.window, self.context = window, window.context

    @property
    def page(self):
        return self.window.page

    def settle(self):
        """Until the window has answered, and no computer player is thinking."""
        while True:
            for _ in range(3):
                QApplication.processEvents()
            tables = (page for page in self.window.pages if isinstance(page, GameScreen))
            if not any(table.bot_scheduler.task and table.bot_scheduler.task.wait() for table in tables):
                break
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)

    def end_bot_pause(self):
        self.page.bot_scheduler.end_pause()
        self.settle()

    def tr(self, context, text, n=None):
        return self.context.language.translate(context, text, "", n)

    def all(self, kind=QAbstractButton):
        self.settle()
        layer = self.window.overlay or self.page
        return [widget for widget in layer.findChildren(kind) if widget.isVisible()]

    def find(self, name, kind=QAbstractButton):
        """By its whole name, by a pattern for that, or by all that comes before a comma, colon or bracket."""
        widgets = self.all(kind)
        names = [each.accessibleName() for each in widgets]
        if name in names:
            return widgets[names.index(name)]
        pattern = (
            name if isinstance(name, re.Pattern) else re.compile(rf"(?s){re.escape(name)}(\s?[,:(·\n].*)")
        )
        found = [each for each in widgets if pattern.fullmatch(each.accessibleName())]
        assert len(found) == 1, f"{len(found)} of {name!r} among {names}"
        return found[0]

    def spot(self, widget):
        self.settle()
        return widget.mapTo(self.window, widget.rect().center())

    def press(self, target):
        widget = self.find(target) if isinstance(target, str | re.Pattern) else target
        assert widget.isEnabled(), f"{widget.accessibleName()!r} is disabled"
        self._press(widget)
        self.settle()

    def _press(self, widget):
        self.settle()
        reveal(widget)
        spot = self.spot(widget)
        assert self.window.childAt(spot) is widget, f"{widget.accessibleName()!r} is covered"
        QTest.mouseClick(self.window.windowHandle(), Qt.MouseButton.LeftButton, pos=spot)

    def double_click(self, target):
        widget = self.find(target) if isinstance(target, str | re.Pattern) else target
        QTest.mouseDClick(self.window.windowHandle(), Qt.MouseButton.LeftButton, pos=self.spot(widget))
        self.settle()

    def key(self, key, modifiers=Qt.KeyboardModifier.NoModifier):
        QTest.keyClick(QApplication.focusWidget() or self.window, key, modifiers)
        self.settle()

    def send_key(self, key, text="", *, held=False, when=0):
        event = QKeyEvent(QEvent.Type.KeyPress, key, Qt.KeyboardModifier.NoModifier, text, held)
        event.setTimestamp(when)
        QApplication.sendEvent(QApplication.focusWidget() or self.window, event)
        self.settle()

    def type(self, text):
        for letter in text:
            self.send_key(Qt.Key.Key_unknown, letter)

    def fill(self, field, text):
        self._enter(field)
        self.key(Qt.Key.Key_A, Qt.KeyboardModifier.ControlModifier)
        self.key(Qt.Key.Key_Backspace)
        self.type(text)

    def _enter(self, field):
        self._press(field)

    def seat(self, names):
        for index, name in enumerate(names):
            if index == len(self.name_fields()):
                self.press(self.tr("Roster", "Add a player"))
            self.fill(self.name_fields()[index], name)

    def name_fields(self):
        return [field for field in self.all(QLineEdit) if field.objectName().endswith("-name")]

    def heard(self):
        """Every name and description in the accessibility tree, hidden parts included."""
        self.settle()
        return self.heard_in(self.window)

    @staticmethod
    def heard_in(window):
        def walk(node):
            for part in (QAccessible.Text.Name, QAccessible.Text.Description, QAccessible.Text.Value):
                yield node.text(part)
            for index in range(node.childCount()):
                yield from walk(node.child(index))

        return "\n".join(filter(None, walk(QAccessible.queryAccessibleInterface(window))))


class KeyboardDriver(MouseDriver):
    """Uses the keyboard alone."""

    def _enter(self, widget):
        for _ in self.window.findChildren(QWidget):
            if widget.hasFocus():
                return
            self.key(Qt.Key.Key_Tab)
        raise AssertionError(f"Tab never reaches {widget.accessibleName()!r}")

    def _press(self, widget):
        self._enter(widget)
        self.key(Qt.Key.Key_Return)
