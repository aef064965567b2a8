"""The base of everything that can be pressed. Screen readers see and press a QAbstractButton."""

from collections.abc import Callable
from typing import ClassVar

from PySide6.QtCore import QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QGuiApplication, QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QSizePolicy, QWidget

from dixitdesk.ui.kit.keys import ARROWS, ENTER, Keyboard
from dixitdesk.ui.kit.painting import inset, paint_focus_ring, painting
from dixitdesk.ui.kit.theme import em
from dixitdesk.ui.kit.themed_window import ThemedWindow, target_side, unscaled_em

Action = Callable[[], object]
# In ems: the space around a button's face, and the ring that lies there and over the face's edge.
_MARGIN, _RING = 0.22, 0.3
_PROMPT = 1.4
_SAME_SPOT = 12
_KEY_BOUNCE_MS, _SLOW_DOUBLE_CLICK_MS = 350, 500


def focus_ring_width(widget: QWidget) -> int:
    return max(unscaled_em(widget, _RING), em(widget, _RING * 2 / 3))


class Button(QAbstractButton):
    """Base class of custom-painted buttons.

    Enter presses it, and neither a double click nor a held key acts twice.

    Its name is never given to `setText`, which would make a shortcut of an ampersand.
    """

    # The mouse went down on it, so a click is likely to follow.
    held = Signal()

    # Shared, because a second click or key may land on a button that the first has just brought up.
    _last_click: ClassVar[tuple[int, QPointF]] = (0, QPointF())
    _last_key: ClassVar[int] = 0

    def __init__(self, name: str, action: Action | None = None) -> None:
        super().__init__()
        # For a button that is meant to be pressed many times in a row.
        self.repeats = False
        # For a button that shows a secret or commits a choice: a key that bounces does not press it.
        self.guarded = False
        self._is_held = False
        self.setAccessibleName(name)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        if action is not None:
            self.clicked.connect(lambda: action())

    @property
    def available(self) -> bool:
        """Unlike `isEnabled`, still true under an overlay, so that the page behind is not greyed out."""
        return not self.testAttribute(Qt.WidgetAttribute.WA_ForceDisabled)

    @property
    def lit(self) -> bool:
        return self.isEnabled() and self.underMouse()

    @property
    def shows_focus(self) -> bool:
        return self.hasFocus() and Keyboard.in_use

    def paint(self, painter: QPainter, box: QRectF) -> None:
        raise NotImplementedError

    def corner(self, box: QRectF) -> float:
        return min(box.height() / 2, em(self, 1.15))

    def paint_focus(self, painter: QPainter, box: QRectF) -> None:
        margin = unscaled_em(self, _MARGIN)
        paint_focus_ring(painter, inset(box, -margin), self.corner(box) + margin, focus_ring_width(self))

    def paint_prompt(self, painter: QPainter, box: QRectF) -> None:
        if isinstance(window := self.window(), ThemedWindow) and window.paint_prompt is not None:
            window.paint_prompt(self, painter, self.prompt_place(box))

    def prompt_place(self, box: QRectF) -> QRectF:
        """Where the picture of a pad's button goes. On a card that is the foot, clear of its value."""
        side = min(max(unscaled_em(self, _PROMPT), em(self, _PROMPT * 0.6)), box.height() / 2)
        top = box.bottom() - side if box.height() > 1.3 * box.width() else box.top()
        return QRectF(box.right() - side, top, side, side)

    def sizeHint(self) -> QSize:
        return QSize(target_side(self), target_side(self))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def paintEvent(self, event: QPaintEvent) -> None:
        box = inset(QRectF(self.rect()), unscaled_em(self, _MARGIN))
        with painting(self) as painter:
            self.paint(painter, box)
            if self.shows_focus:
                self.paint_focus(painter, box)
            # A round mask, such as a die's, would cut it.
            if self.mask().isEmpty():
                self.paint_prompt(painter, QRectF(self.rect()))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        when, where = Button._last_click
        Button._last_click = event.timestamp(), event.globalPosition()
        interval = max(QGuiApplication.styleHints().mouseDoubleClickInterval(), _SLOW_DOUBLE_CLICK_MS)
        soon = 0 < event.timestamp() - when < interval
        is_second = soon and (event.globalPosition() - where).manhattanLength() < _SAME_SPOT
        self._hold(event, is_second=is_second)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        Button._last_click = event.timestamp(), event.globalPosition()
        self._hold(event, is_second=True)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() is not Qt.MouseButton.LeftButton:
            event.ignore()
        elif self._is_held:
            self._is_held = False
            if self.hitButton(event.position().toPoint()):
                self.click()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ARROWS:
            # The window moves the focus. Qt would keep it among a set of choices, and choose as it goes.
            event.ignore()
        elif event.key() not in (*ENTER, Qt.Key.Key_Space):
            super().keyPressEvent(event)
        elif self._is_new_press(event):
            self.click()

    def _hold(self, event: QMouseEvent, *, is_second: bool) -> None:
        """Not `setDown`: it looks the same, and Qt would paint even a large card three times for a click."""
        if event.button() is not Qt.MouseButton.LeftButton:
            event.ignore()
            return
        self._is_held = self.repeats or not is_second
        if self._is_held:
            self.held.emit()

    def _is_new_press(self, event: QKeyEvent) -> bool:
        """Whether this key is a press of its own, and not the tail of an earlier one."""
        bounced = 0 < event.timestamp() - Button._last_key < _KEY_BOUNCE_MS
        # Refused presses count too, or one of a steady stream would get through.
        Button._last_key = event.timestamp()
        return not (Keyboard.is_held(event) or (bounced and self.guarded))
