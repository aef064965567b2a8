"""The keyboard focus on a bare page stack: reading order, Tab, the arrows, overlays and rebuilds."""

import pytest
from PySide6.QtCore import QCoreApplication, QEvent, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QWidget

from dixitdesk.ui.kit.button import Button
from dixitdesk.ui.kit.fields import Field
from dixitdesk.ui.kit.keys import Keyboard
from dixitdesk.ui.kit.layout import Grow, column, row
from dixitdesk.ui.kit.navigation import Group, controls_in, neighbour
from dixitdesk.ui.kit.scrolling import Scroller
from dixitdesk.ui.kit.theme import apply_style
from dixitdesk.ui.shell.page_stack import Overlay, Page, PageStack

Key = Qt.Key
TAB, BACKTAB = Key.Key_Tab, Key.Key_Backtab
LEFT, RIGHT, UP, DOWN = Key.Key_Left, Key.Key_Right, Key.Key_Up, Key.Key_Down


class Blank(Button):
    def __init__(self, name):
        super().__init__(name)
        self.setObjectName(name)

    def paint(self, painter, box):
        pass


def grid(*lines):
    """A row of buttons for each string, named by its characters."""
    return column(*(row(*map(Blank, line)) for line in lines), Grow())


def spacer(height):
    return column(margin=(0, height / 2))


def layer(kind, build):
    made = kind()
    made.build = build
    return made


def names(controls):
    return "".join(control.objectName() for control in controls)


def focused(stack):
    return stack.focusWidget().objectName()


def press(stack, *keys):
    """Gives the name of what has the focus after each key."""
    visited = ""
    for key in keys:
        QTest.keyClick(stack.windowHandle(), key)
        visited += focused(stack)
    return visited


def is_in_view(widget):
    return widget.visibleRegion().boundingRect() == widget.rect()


@pytest.fixture
def show(qapp, monkeypatch):
    apply_style(qapp)
    monkeypatch.setattr(Keyboard, "in_use", False)
    stack = PageStack()
    stack.resize(800, 500)
    stack.show()
    assert QTest.qWaitForWindowActive(stack)

    def show(build):
        stack.push(layer(Page, build))
        qapp.processEvents()
        return stack

    yield show
    stack.hide()
    stack.deleteLater()
    QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


def test_reading_order_is_that_of_the_layout_and_not_of_creation(show):
    c, b, a = map(Blank, "cba")
    assert names(controls_in(show(lambda: column(row(a, column(b)), c)).page)) == "abc"


def test_hidden_and_disabled_controls_are_left_out(show):
    page = show(lambda: grid("abc", "de", "f")).page
    page.findChild(Blank, "b").hide()
    page.findChild(Blank, "d").parentWidget().setEnabled(False)
    assert names(controls_in(page)) == "acf"


def test_a_group_is_no_stop_for_tab(show):
    assert press(show(lambda: column(Group("keys", Blank("a"), Blank("b")))), TAB, TAB) == "ba"


def test_a_scroll_bar_comes_after_what_it_scrolls(show):
    page = show(lambda: column(Blank("a"), spacer(60), Blank("b"))).page
    *buttons, last = controls_in(page)
    assert (names(buttons), last) == ("ab", page.findChild(Scroller).bar)


def test_without_a_focus_the_neighbour_is_the_first_or_the_last(qapp):
    controls = [QWidget(), QWidget(), QWidget()]
    assert neighbour(controls, None, 1) is controls[0]
    assert neighbour(controls, QWidget(), -1) is controls[-1]
    assert neighbour([], None, 1) is None


@pytest.mark.parametrize(("forward", "backward"), [(TAB, BACKTAB), (RIGHT, LEFT)])
def test_tab_and_sideways_arrows_go_round_in_reading_order(show, forward, backward):
    stack = show(lambda: grid("ab", "cd"))
    assert focused(stack) == "a"
    assert press(stack, *[forward] * 4) == "bcda"
    assert press(stack, *[backward] * 4) == "dcba"


def test_up_and_down_keep_to_a_column(show):
    stack = show(lambda: grid("abc", "def", "ghi"))
    assert press(stack, RIGHT, DOWN, DOWN, RIGHT, UP, UP) == "behifc"


def test_with_nothing_above_or_below_the_arrows_follow_the_reading_order(show):
    assert press(show(lambda: grid("abc")), DOWN, DOWN, DOWN, UP) == "bcac"


def test_an_arrow_leaves_a_field_only_at_the_end_of_its_text(show):
    field = Field("name", "xy")
    field.setObjectName("f")
    stack = show(lambda: row(Blank("a"), field, Blank("b")))
    field.setFocus()
    assert press(stack, RIGHT, RIGHT, RIGHT) == "ffb"


def test_down_scrolls_through_long_text_before_it_moves_on(show):
    stack = show(lambda: column(Blank("a"), spacer(90), Blank("b")))
    assert press(stack, DOWN) == "a"
    assert stack.page.findChild(Scroller).bar.value() > 0
    assert any(press(stack, DOWN) == "b" for _ in range(10))
    assert is_in_view(stack.focusWidget())


def test_tab_scrolls_to_its_control(show):
    stack = show(lambda: column(Blank("a"), spacer(90), Blank("b")))
    assert not is_in_view(stack.page.findChild(Blank, "b"))
    assert press(stack, TAB) == "b"
    assert is_in_view(stack.focusWidget())


def test_overlays_trap_the_focus_and_each_gives_it_back(show):
    stack = show(lambda: grid("abc"))
    press(stack, TAB)
    stack.open_overlay(layer(Overlay, lambda: grid("xy")))
    assert press(stack, TAB, TAB, DOWN) == "yxy"
    stack.open_overlay(layer(Overlay, lambda: grid("z")))
    assert focused(stack) == "z"
    stack.overlay.dismiss()
    assert focused(stack) == "y"
    stack.overlay.dismiss()
    assert focused(stack) == "b"


def test_a_rebuild_gives_the_focus_to_the_new_control_of_the_same_name(show):
    stack = show(lambda: grid("abc"))
    press(stack, TAB)
    old = stack.focusWidget()
    stack.page.refresh()
    assert focused(stack) == "b"
    assert stack.focusWidget() is not old
    stack.page.refresh(focus_on="c")
    assert focused(stack) == "c"


def test_a_rebuild_without_that_control_focuses_the_first(show):
    lines = ["abc", "ac"]
    stack = show(lambda: grid(lines.pop(0)))
    press(stack, TAB)
    stack.page.refresh()
    assert focused(stack) == "a"


def test_a_rebuild_keeps_the_scroll_position(show):
    stack = show(lambda: column(Blank("a"), spacer(60), Blank("b"), spacer(60)))
    press(stack, TAB)
    before = stack.page.findChild(Scroller).bar.value()
    stack.page.refresh()
    assert stack.page.findChild(Scroller).bar.value() == before > 0


def test_a_rebuild_under_an_overlay_leaves_it_the_focus_and_gets_it_back(show):
    stack = show(lambda: grid("abc"))
    press(stack, TAB)
    stack.open_overlay(layer(Overlay, lambda: grid("x")))
    stack.page.refresh()
    QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    assert focused(stack) == "x"
    stack.overlay.dismiss()
    assert focused(stack) == "b"
