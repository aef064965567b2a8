"""Input fields. They subclass Qt's own, for the sake of input methods and screen readers."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QIntValidator, QKeyEvent, QPaintEvent, QPalette
from PySide6.QtWidgets import QLineEdit

from dixitdesk.language import Language
from dixitdesk.ui.kit.button import Button, focus_ring_width
from dixitdesk.ui.kit.buttons import ButtonStyle, icon_button
from dixitdesk.ui.kit.flow import ACROSS
from dixitdesk.ui.kit.icons import Icon
from dixitdesk.ui.kit.keys import ARROWS, ENTER
from dixitdesk.ui.kit.layout import Box, Grow, row
from dixitdesk.ui.kit.painting import inset, paint_rounded_rect, painting
from dixitdesk.ui.kit.text import LEFT, Text
from dixitdesk.ui.kit.theme import THEME, em
from dixitdesk.ui.kit.themed_window import ThemedWindow, language_at, size_class_of, target_side, unscaled_em


class Field(QLineEdit):
    """A line edit.

    On a large screen it offers an on-screen keyboard, since a remote control has no letters.
    """

    keyboard_closed = Signal()

    def __init__(self, name: str, text: str = "", placeholder: str = "") -> None:
        super().__init__(text)
        self._has_problem = False
        self._submit_button: Button | None = None
        self.setAccessibleName(name)
        self.setPlaceholderText(placeholder)
        self.setFrame(False)
        self.setCursorPosition(0)
        # Only this role is set, so that the others follow the window's theme.
        palette = QPalette()
        palette.setColor(QPalette.ColorRole.Base, Qt.GlobalColor.transparent)
        self.setPalette(palette)
        self._keyboard_button: Button | None = None

    def request_keyboard(self) -> None:
        if isinstance(window := self.window(), ThemedWindow):
            window.keyboard_requested.emit(self)

    def leave_keyboard(self) -> None:
        """Once the keys on the screen have closed, the button that submits it is the likeliest next step."""
        if self._submit_button is not None and self._submit_button.isEnabled():
            self._submit_button.setFocus()
        self.keyboard_closed.emit()

    def set_problem(self, problem: str) -> None:
        self._has_problem = bool(problem)
        self.setAccessibleDescription(problem)
        self.update()

    def submits_to(self, button: Button) -> None:
        """Enter goes to the button as a key, so that the button's guard against a held key applies."""
        self._submit_button = button

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self._submit_button is not None and event.key() in ENTER:
            self._submit_button.keyPressEvent(event)
        elif self._moves_focus(event):
            event.ignore()
        else:
            super().keyPressEvent(event)

    def sizeHint(self) -> QSize:
        return QSize(em(self, 10), target_side(self))

    def minimumSizeHint(self) -> QSize:
        return QSize(em(self, 7), target_side(self))

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.FontChange, QEvent.Type.Show, QEvent.Type.Resize):
            self._place_keyboard_button()
        return super().event(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as painter:
            border = THEME.warning if self._has_problem else THEME.focus if self.hasFocus() else THEME.outline
            width = focus_ring_width(self) * 0.8 if self.hasFocus() else 1.5
            box = inset(QRectF(self.rect()), unscaled_em(self, 0.22))
            paint_rounded_rect(painter, box, unscaled_em(self, 0.6), THEME.well, border, width)
        super().paintEvent(event)

    def _moves_focus(self, event: QKeyEvent) -> bool:
        """An arrow that has nowhere to go in the text moves the focus."""
        ends = {Qt.Key.Key_Left: 0, Qt.Key.Key_Right: len(self.text())}
        if event.key() not in ARROWS or event.modifiers() & ~Qt.KeyboardModifier.KeypadModifier:
            return False
        return ends.get(Qt.Key(event.key()), self.cursorPosition()) == self.cursorPosition()

    def _place_keyboard_button(self) -> None:
        side = target_side(self)
        offered = size_class_of(self).large and self.width() >= 2 * side
        if offered and self._keyboard_button is None:
            name = language_at(self).translate("Field", "{field}: keys on the screen")
            self._keyboard_button = icon_button(
                Icon.KEYBOARD,
                name.format(field=self.accessibleName()),
                self.request_keyboard,
                ButtonStyle.BARE,
            )
            self._keyboard_button.setParent(self)
        if self._keyboard_button is not None:
            self._keyboard_button.setGeometry(self.width() - side, 0, side, side)
            self._keyboard_button.setVisible(offered)
        margin = unscaled_em(self, 0.8)
        self.setTextMargins(margin, 0, side if offered else margin, 0)


class Stepper(Box):
    """A spin box: a number to type, or to step with two buttons."""

    def __init__(
        self, language: Language, caption: str, value: int, allowed: range, on_change: Callable[[int], object]
    ) -> None:
        super().__init__(ACROSS, gap=0.1)
        self._value, self._allowed, self._on_change = value, allowed, on_change
        self._field = Field(caption, str(value))
        self._field.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._field.setValidator(QIntValidator(0, allowed[-1], self))
        self._field.textChanged.connect(self._on_typed)
        self._field.editingFinished.connect(lambda: self._step(0))
        less = language.translate("Stepper", "{caption}: less").format(caption=caption)
        more = language.translate("Stepper", "{caption}: more").format(caption=caption)
        down = icon_button(Icon.MINUS, less, lambda: self._step(-1))
        up = icon_button(Icon.PLUS, more, lambda: self._step(1))
        down.repeats = up.repeats = True
        self.add(Grow(Text(caption, align=LEFT)), row(down, row(self._field, width=4.2), up, gap=0.1))

    def _on_typed(self, text: str) -> None:
        if text.isdecimal():
            self._set(int(text))

    def _step(self, change: int) -> None:
        self._set(self._value + change)
        self._field.setText(str(self._value))

    def _set(self, value: int) -> None:
        self._value = min(max(value, self._allowed[0]), self._allowed[-1])
        self._on_change(self._value)
