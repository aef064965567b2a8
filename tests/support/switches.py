"""Drivers with one switch, with two, and with a remote control."""

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from dixitdesk.storage.accessibility import Scanning
from dixitdesk.ui.kit.button import Button
from dixitdesk.ui.kit.buttons import PushButton
from dixitdesk.ui.kit.navigation import Group, controls_in
from tests.support.dixit_steps import gold
from tests.support.drivers import MouseDriver

SPACE, ENTER = Qt.Key.Key_Space, Qt.Key.Key_Return


class OneSwitch(MouseDriver):
    """Its only input is Space. The scanner's clock is wound by hand, and only while it runs."""

    presses = SPACE

    def __init__(self, window):
        super().__init__(window)
        self.steps = self.hits = 0
        # Painting each step of the ring would take most of the time.
        window.setUpdatesEnabled(False)

    @property
    def scanner(self):
        return self.window.accessibility.scanner

    def hit(self, key):
        self.hits += 1
        QTest.keyClick(self.window.windowHandle(), key)
        # A person's presses lie further apart than a key bounces.
        Button._last_key = 0
        self.settle()

    def wait(self):
        self.steps += 1
        assert self.scanner.clock.isActive()
        self.scanner.clock.timeout.emit()

    def wake(self):
        self.settle()
        if self.scanner.clock.isActive() and not self.scanner.is_running:
            self.hit(self.presses)

    def reach(self, widget):
        self.wake()
        for _ in range(len(controls_in(self.window.top)) + 2):
            if widget.hasFocus():
                return
            self.wait()
        raise AssertionError(f"the scan never reaches {widget.accessibleName()!r}")

    def _press(self, widget):
        group = widget.parentWidget()
        if isinstance(group, Group) and not widget.hasFocus():
            self._press(group)
        self.reach(widget)
        assert not getattr(widget, "viewport", lambda: widget)().visibleRegion().isEmpty()
        name = widget.accessibleName()
        self.hit(self.presses)
        if getattr(self.window.overlay, "message", "") and self.window.overlay.title == name:
            self.confirm()

    def confirm(self):
        if len(answers := self.all(PushButton)) == 2 and answers[1].accessibleName() in ("Yes", "Oui", "Ja"):
            self.press(answers[1])

    def fill(self, field, text):
        """Takes a word as soon as it is offered, and otherwise the first key with the next letter."""
        self.open_keys(field)
        while (typed := field.text()) != text:
            assert text.startswith(typed), typed
            word = text[typed.rfind(" ") + 1 :].split()[0]
            keys = {key.accessibleName(): key for key in reversed(self.all(PushButton))}
            letter = text[len(typed)].replace(" ", self.tr("ScreenKeyboard", "Space"))
            if word in keys and not typed.endswith(word):
                self.press(keys[word])
            else:
                self.press(keys.get(letter) or self.tr("ScreenKeyboard", "Other keys"))
        self.press(gold(self))

    def open_keys(self, field):
        self._press(field)


class TwoSwitches(OneSwitch):
    presses = ENTER

    def wait(self):
        assert not self.scanner.clock.isActive()
        self.hit(SPACE)


class Remote(OneSwitch):
    presses = Qt.Key.Key_Select

    def reach(self, widget):
        for _ in range(200):
            if widget.hasFocus():
                return
            self.hit(Qt.Key.Key_Right)
        raise AssertionError(f"the arrows never reach {widget.accessibleName()!r}")

    def _press(self, widget):
        self.reach(widget)
        self.hit(self.presses)

    def open_keys(self, field):
        self._press(field.findChild(PushButton))


# So slow that the clock never strikes by itself.
SCANS = {"scanning": Scanning.ONE_SWITCH, "scan_milliseconds": 10_000_000}
