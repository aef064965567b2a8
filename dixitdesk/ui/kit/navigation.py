"""Keyboard focus navigation. Tab, left and right follow the reading order; up and down go by position."""

from PySide6.QtCore import QPoint, QRect, QRectF, Qt
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QWidget

from dixitdesk.ui.kit.flow import ACROSS
from dixitdesk.ui.kit.layout import Box, Grow, Holder, enabled_child
from dixitdesk.ui.kit.painting import paint_rounded_rect, painting
from dixitdesk.ui.kit.scrolling import ScrollBar, Scroller, scrollers_around
from dixitdesk.ui.kit.theme import THEME, em


class Group(Box):
    """A row of controls that switch scanning picks in two steps: first the group, then one of them."""

    def __init__(self, name: str, *controls: QWidget) -> None:
        super().__init__(ACROSS, Grow(), *controls, Grow(), gap=0)
        self.setAccessibleName(name)

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.hasFocus():
            with painting(self) as painter:
                paint_rounded_rect(painter, QRectF(self.childrenRect()), em(self, 0.6), THEME.focus)


def controls_in(parent: QWidget) -> list[QWidget]:
    """The focusable descendants, in reading order. A scroll bar comes after what it scrolls."""
    controls = []
    for child in [parent.content, parent.bar] if isinstance(parent, Scroller) else parent.children():
        if isinstance(child, QWidget) and child.isVisible() and child.isEnabled() and not child.isWindow():
            # Qt takes Tab away from all but one of a set of choices.
            if child.focusPolicy() != Qt.FocusPolicy.NoFocus:
                controls.append(child)
            controls += controls_in(child)
    return controls


def neighbour(controls: list[QWidget], focused: QWidget | None, step: int) -> QWidget | None:
    """The next or previous control, wrapping round at the ends."""
    if focused is None or focused not in controls:
        return controls[min(step, 0)] if controls else None
    return controls[(controls.index(focused) + step) % len(controls)]


def go_vertically(controls: list[QWidget], focused: QWidget | None, step: int) -> None:
    """Moves the focus down or up.

    Scrolls first where the next control is far off, so that the text on the way can be read.
    """
    target = _nearest(controls, focused, step) if focused in controls and focused else None
    for scroller in scrollers_around(focused) if focused else ():
        beyond = target is None or not scroller.isAncestorOf(target) or _is_far(target, scroller)
        if beyond and scroller.bar.move_by(step / 2):
            return
    if target := target or neighbour(controls, focused, step):
        target.setFocus()


def _nearest(controls: list[QWidget], focused: QWidget, step: int) -> QWidget | None:
    here = _box(focused)

    def distance(control: QWidget) -> int:
        there = _box(control)
        aside = max(0, there.left() - here.right(), here.left() - there.right())
        offset = there.center() - here.center()
        return 8 * abs(offset.y()) + 12 * aside + abs(offset.x())

    def lies_that_way(control: QWidget) -> bool:
        there = _box(control)
        return (there.center().y() - here.center().y()) * step > max(here.height(), there.height()) / 2

    # A scroll bar is as tall as the page, and these keys do its work anyway.
    candidates = (each for each in controls if not isinstance(each, ScrollBar) and lies_that_way(each))
    return min(candidates, key=distance, default=None)


def _is_far(target: QWidget, scroller: Scroller) -> bool:
    reach = scroller.height() // 2
    return not _box(scroller).adjusted(0, -reach, 0, reach).intersects(_box(target))


def _box(widget: QWidget) -> QRect:
    return QRect(widget.mapTo(widget.window(), QPoint()), widget.size())


class FocusMemory:
    """Notes which of a widget's children has the focus, to find it again after they were rebuilt."""

    def __init__(self, parent: QWidget) -> None:
        focused = parent.window().focusWidget()
        self._parent, self._focused = parent, focused if focused and parent.isAncestorOf(focused) else None
        self._name = self._focused.objectName() if self._focused else ""

    def __bool__(self) -> bool:
        return self._focused is not None

    def find(self) -> QWidget | None:
        """That same child or, if it has gone, an enabled one with its object name."""
        if self._focused in self._parent.findChildren(QWidget):
            return self._focused
        return enabled_child(self._parent, self._name)


class FocusKeepingHolder(Holder):
    """A holder that gives the focus back when its content is replaced."""

    def hold(self, content: QWidget | None) -> None:
        focus = FocusMemory(self)
        super().hold(content)
        if focus and (target := focus.find() or next(iter(controls_in(self.window())), None)):
            target.setFocus()
