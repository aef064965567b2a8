"""How a `Button` takes the mouse."""

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest

from dixitdesk.ui.kit.button import Button

LEFT, RIGHT = Qt.MouseButton.LeftButton, Qt.MouseButton.RightButton
INSIDE, OUTSIDE = QPoint(10, 10), QPoint(-10, 10)


@pytest.fixture
def button(qtbot):
    heard = []
    button = Button("", lambda: heard.append("clicked"))
    button.held.connect(lambda: heard.append("held"))
    button.heard, button.repeats = heard, True
    qtbot.addWidget(button)
    return button


@pytest.mark.parametrize(
    ("mouse_button", "released_at", "heard"),
    [(LEFT, INSIDE, ["held", "clicked"]), (LEFT, OUTSIDE, ["held"]), (RIGHT, INSIDE, [])],
)
def test_only_the_left_button_clicks_and_only_if_released_on_it(button, mouse_button, released_at, heard):
    QTest.mousePress(button, mouse_button, pos=INSIDE)
    QTest.mouseRelease(button, mouse_button, pos=released_at)
    assert button.heard == heard


def test_a_release_needs_a_press_of_its_own(button):
    QTest.mouseClick(button, LEFT, pos=INSIDE)
    QTest.mouseRelease(button, LEFT, pos=INSIDE)
    assert button.heard == ["held", "clicked"]
