"""Lets a pad work every screen, and marks the controls with the buttons that press them."""

from PySide6.QtCore import QCoreApplication, QEvent, QObject, QRectF, Qt
from PySide6.QtGui import QKeyEvent, QPainter
from PySide6.QtWidgets import QWidget

from dixitdesk.ui.app.actions import actions_on_offer
from dixitdesk.ui.kit.button import Button
from dixitdesk.ui.kit.buttons import ButtonStyle, PushButton
from dixitdesk.ui.kit.fields import Field
from dixitdesk.ui.kit.icons import Icon
from dixitdesk.ui.kit.keys import Keyboard
from dixitdesk.ui.kit.navigation import controls_in
from dixitdesk.ui.pads.buttons import PadButton, PadPress
from dixitdesk.ui.pads.glyphs import glyph_of, paint_glyph
from dixitdesk.ui.shell.commands import Command
from dixitdesk.ui.shell.context import AppContext

_KEYS = {
    PadButton.A: Qt.Key.Key_Return,
    PadButton.X: Qt.Key.Key_Z,
    PadButton.LEFT: Qt.Key.Key_Left,
    PadButton.UP: Qt.Key.Key_Up,
    PadButton.RIGHT: Qt.Key.Key_Right,
    PadButton.DOWN: Qt.Key.Key_Down,
    PadButton.STICK_LEFT: Qt.Key.Key_Left,
    PadButton.STICK_UP: Qt.Key.Key_Up,
    PadButton.STICK_RIGHT: Qt.Key.Key_Right,
    PadButton.STICK_DOWN: Qt.Key.Key_Down,
    PadButton.LEFT_SHOULDER: Qt.Key.Key_Backtab,
    PadButton.RIGHT_SHOULDER: Qt.Key.Key_Tab,
    PadButton.LEFT_TRIGGER: Qt.Key.Key_PageUp,
    PadButton.RIGHT_TRIGGER: Qt.Key.Key_PageDown,
}
_COMMANDS = {PadButton.B: Command.ESCAPE, PadButton.START: Command.ESCAPE, PadButton.SELECT: Command.SCORES}
_BARE_BUTTONS = {
    Icon.LEFT: PadButton.B,
    Icon.CLOSE: PadButton.B,
    Icon.MENU: PadButton.START,
    Icon.PODIUM: PadButton.SELECT,
}
_SIDEWAYS = (Qt.Key.Key_Left, Qt.Key.Key_Right)


class PadNavigation(QObject):
    """Turns a pad's presses into the keys of a remote control, so that the same guards apply."""

    def __init__(self, context: AppContext) -> None:
        super().__init__(context.stack)
        self._context, self._stack, self._pads = context, context.stack, context.pads
        self._pads.pressed.connect(self._on_press)
        self._pads.use_changed.connect(self._show_prompts)

    def eventFilter(self, window: QObject, event: QEvent) -> bool:
        if event.spontaneous() and event.type() in (QEvent.Type.KeyPress, QEvent.Type.MouseButtonPress):
            self._pads.set_in_use(None)
        return False

    def _show_prompts(self) -> None:
        stack = self._stack
        if self._pads.in_use is None:
            stack.windowHandle().removeEventFilter(self)
            stack.paint_prompt = None
        else:
            stack.windowHandle().installEventFilter(self)
            stack.paint_prompt, Keyboard.in_use = self._paint_prompt, True
        for button in stack.top.findChildren(Button):
            if button.hasFocus() or _shortcut_of(button):
                button.update()

    def _is_out_of_turn(self, press: PadPress) -> bool:
        """Only a player's own pad lifts their curtain and works their hand. Without one, they borrow any."""
        user = self._stack.screen_user
        # Anyone may leave the curtain of a player who has walked off.
        lifts_curtain = user.at_curtain and press.button not in _COMMANDS
        has_own_pad = any(pad.player == user.active_player for pad in self._pads.connected if pad.player)
        is_anothers = press.pad.player != user.active_player and press.pad.player in user.seated
        return (user.secret or lifts_curtain) and has_own_pad and is_anothers

    def _on_press(self, press: PadPress) -> None:
        if self._is_out_of_turn(press):
            self._pads.refuse(press.pad)
            return
        stack, key = self._stack, _KEYS.get(press.button)
        focused = stack.focusWidget()
        marked = next((each for each in controls_in(stack.top) if _shortcut_of(each) is press.button), None)
        if marked is not None and press.button in (PadButton.B, PadButton.Y):
            marked.setFocus()
            key = Qt.Key.Key_Return
        elif command := _COMMANDS.get(press.button):
            if action := actions_on_offer(self._context).get(command):
                action()
        elif isinstance(focused, Field) and press.button is PadButton.A:
            focused.request_keyboard()
            return
        elif isinstance(focused, Field) and key in _SIDEWAYS:
            # The keys on screen only type at the end, so the caret has no use.
            key = Qt.Key.Key_Tab if key == Qt.Key.Key_Right else Qt.Key.Key_Backtab
        if key is not None:
            for kind in (QEvent.Type.KeyPress, QEvent.Type.KeyRelease):
                event = QKeyEvent(kind, key, Qt.KeyboardModifier.NoModifier)
                event.setTimestamp(press.time)
                QCoreApplication.sendEvent(stack.windowHandle(), event)

    def _paint_prompt(self, control: QWidget, painter: QPainter, box: QRectF) -> None:
        pad = self._pads.in_use
        if pad is None or not control.isEnabled():
            return
        if button := PadButton.A if control.hasFocus() else _shortcut_of(control):
            paint_glyph(painter, box, glyph_of(button, pad.make))


def _shortcut_of(control: QWidget) -> PadButton | None:
    """The pad's button that presses this control wherever the focus is."""
    if not isinstance(control, PushButton):
        return None
    if control.button_style is ButtonStyle.PRIMARY:
        return PadButton.Y
    if control.line_icon is None or not control.has_caption:
        return None
    if control.button_style is ButtonStyle.BARE:
        return _BARE_BUTTONS.get(control.line_icon)
    return PadButton.X if control.line_icon is Icon.ENLARGE else None
