"""Does at random what hands can do to the window, and checks after each step that all is well."""

import re
from collections import Counter, deque

from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication, QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QFileDialog, QLineEdit

from dixitdesk.language import LANGUAGE_NAMES
from dixitdesk.storage.accessibility import Scanning, ThemeName
from dixitdesk.ui.shell.commands import Command
from dixitdesk.ui.shell.file_browser import FileBrowser
from dixitdesk.ui.shell.page_stack import Layer
from dixitdesk.ui.table.game_screen import GameScreen
from dixitdesk.ui.table.scene import Scene
from dixitdesk.ui.tournament.screen import TournamentScreen
from tests.support.tournament_steps import wait_for_seats

_KEYS = ["Esc", "Return", "Return", "Space", "Tab", "Z", "Backspace", "Right", "Left", "Down", "Up", "1", "3"]
_SHORTCUTS = [command.value for command in Command if command not in (Command.QUIT, Command.HOME)]
_WORDS = ["Opa", "", " zoé", "<b>&{0}%n", "x" * 130, "7", "2", "12", "-3", "²", "9" * 30, "🐇"]
_PASTED = ["Name;Club\nAnn;Gent\nBo;Gent\nCy;\nDi;", "a\0b", "\u202eOpa\n", "=1+1\t\n\n"]
_SETTINGS = {
    "language": list(LANGUAGE_NAMES),
    "text_percent": [100, 100, 150, 200],
    "theme": list(ThemeName),
    "scanning": [Scanning.OFF, Scanning.OFF, *Scanning],
    **dict.fromkeys(("speech", "one_card", "typed_votes", "look_away"), (True, False)),
}
_SCREENS = [("laptop",), ("laptop", "tv"), ("laptop", "tv"), ("tv",)]


class Monkey:
    def __init__(self, app, random, desktop, watch):
        self.app, self.random, self.desktop, self.watch = app, random, desktop, watch
        self.visited, self.trail, self._pressed = set(), deque(maxlen=12), Counter()
        # What others at the table do meanwhile, each with its weight.
        self.company = {}

    def step(self):
        app, random = self.app, self.random
        if isinstance(app.page, GameScreen) and random.random() < 0.3:
            app.end_bot_pause()
        weights = {
            self._resize: 1,
            self._change_a_setting: 3,
            self._plug_screens: 1,
            self._shortcut: 3,
            self._key: 8,
            self._type: 12 * bool(app.all(QLineEdit)),
            self._press_the_obvious: 35,
            self._press_any: 20,
            self._press_the_least_pressed: 20,
            **self.company,
        }
        [act] = random.choices(list(weights), list(weights.values()))
        self.trail.append(f"{type(app.window.top).__name__}: {act.__name__}")
        act()
        self._leave_the_outside_alone()
        self.check()

    def check(self):
        app = self.app
        app.settle()
        top, trail = app.window.top, "\n".join(self.trail)
        self.visited |= {type(each) for kind in (Layer, Scene) for each in app.window.findChildren(kind)}
        assert not (leaks := self.watch.leaks()), f"{leaks} after\n{trail}"
        assert self._buttons(), f"a dead end after\n{trail}"
        assert QApplication.focusWidget(), f"the keyboard is lost in {app.heard_in(top)[:300]} after\n{trail}"
        assert not re.search(r"\{[a-z_]{2,}\}", words := app.heard_in(top)), (
            f"a blank is not filled in {words}"
        )
        for tournament_session in (
            page.tournament_session for page in app.window.pages if isinstance(page, TournamentScreen)
        ):
            assert tournament_session.store.load(tournament_session.id).state == tournament_session.state, (
                f"unsaved after\n{trail}"
            )

    def go_home(self):
        """Wherever it is, there is a way out."""
        window = self.app.window
        for _ in range(20):
            if window.overlay is None and len(window.pages) == 1:
                return
            window._run(
                Command.HOME
                if window.top is window.page and Command.HOME in window.page.commands()
                else Command.ESCAPE
            )
            self.app.settle()
        raise AssertionError(f"no way home from {type(window.top).__name__}")

    def _choose(self, among):
        chosen = self.random.choice(among)
        self.trail[-1] += f" {chosen!r}"[:60]
        return chosen

    def _buttons(self):
        return [button for button in self.app.all() if button.isEnabled()]

    def _resize(self):
        self.app.window.resize(self._choose(range(920, 1400)), self._choose(range(560, 900)))

    def _change_a_setting(self):
        name = self._choose(["language", *_SETTINGS])
        self.app.context.settings.change(**{name: self._choose(_SETTINGS[name])})

    def _plug_screens(self):
        self.desktop.connect(self.app, *self._choose(_SCREENS))

    def _shortcut(self):
        self._key(_SHORTCUTS)

    def _key(self, among=_KEYS):
        keys = QKeySequence(self._choose(among))[0]
        QTest.keyClick(self.app.window.windowHandle(), keys.key(), keys.keyboardModifiers())

    def _type(self):
        self.random.choice(self.app.all(QLineEdit)).setFocus()
        if self.random.random() < 0.5:
            self.app.key(Qt.Key.Key_A, Qt.KeyboardModifier.ControlModifier)
        if self.random.random() < 0.1:
            QGuiApplication.clipboard().setText(self._choose(_PASTED))
            self.app.key(Qt.Key.Key_V, Qt.KeyboardModifier.ControlModifier)
        elif words := self._choose(_WORDS):
            self.app.send_key(Qt.Key.Key_unknown, words)

    def _press_the_obvious(self):
        focused, buttons = QApplication.focusWidget(), self._buttons()
        self._press(focused if focused in buttons else self.random.choice(buttons))

    def _press_any(self):
        self._press(self.random.choice(self._buttons()))

    def _press_the_least_pressed(self):
        self._press(
            min(self._buttons(), key=lambda each: (self._pressed[self._kind(each)], self.random.random()))
        )

    def _kind(self, button):
        return type(self.app.window.top), re.sub(
            r"\d+|[:,].*", "", button.objectName() or button.accessibleName()
        )

    def _press(self, button):
        self.trail[-1] += f" {button.accessibleName()!r}"[:60]
        self._pressed[self._kind(button)] += 1
        button.click()

    def _leave_the_outside_alone(self):
        """A file would be read or written outside the test's folder."""
        app = self.app
        app.settle()
        wait_for_seats(app)
        if isinstance(app.window.overlay, FileBrowser):
            app.window.overlay.dismiss()
        for dialog in filter(QFileDialog.isVisible, app.window.findChildren(QFileDialog)):
            dialog.reject()
        app.settle()
        if not app.window.isActiveWindow():
            app.window.activateWindow()
            assert QTest.qWaitForWindowActive(app.window)
