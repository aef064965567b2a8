"""Switches that were learnt: any key, mouse button or pad button."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from PySide6.QtCore import QCoreApplication, QEvent, QObject, QPointF, Qt, QTimer
from PySide6.QtGui import QKeyEvent, QMouseEvent

from dixitdesk.storage.accessibility import Scanning
from dixitdesk.ui.accessibility.scanner import Scanner
from dixitdesk.ui.kit.keys import Keyboard
from dixitdesk.ui.kit.theme import em
from dixitdesk.ui.shell.context import AppContext
from dixitdesk.ui.shell.page_stack import Overlay

if TYPE_CHECKING:
    from dixitdesk.ui.pads.buttons import PadPress

LEFT_BUTTON = f"mouse:{Qt.MouseButton.LeftButton.value}"
# A left click this soon after the pointer has travelled this many ems is aimed, and so is no switch.
_AIM_MS, _AIM_EMS = 3000, 2
_Type = QEvent.Type
_PRESSES = (_Type.KeyPress, _Type.MouseButtonPress)
_BUTTON_EVENTS = (_Type.MouseButtonPress, _Type.MouseButtonDblClick, _Type.MouseButtonRelease)
_KEY_EVENTS = (_Type.ShortcutOverride, _Type.KeyPress, _Type.KeyRelease)


class SwitchListener(Overlay):
    """Base class of an overlay that gets the next key or button itself."""

    def hear(self, switch: str) -> None:
        raise NotImplementedError


class SwitchInput(QObject):
    """An event filter that turns a learnt switch into Space or Enter, which is all that the scanner knows."""

    def __init__(self, context: AppContext, scanner: Scanner) -> None:
        super().__init__(context.stack)
        self._context, self._stack, self._scanner = context, context.stack, scanner
        self.aiming = QTimer(self, singleShot=True, interval=_AIM_MS)
        self._pointer: QPointF | None = None
        self._hears_pads = self._is_sending = False
        # The key or button that is down, whose release belongs to no widget either.
        self._taken = ""
        self._stack.changed.connect(self._listen_to_pads)

    def eventFilter(self, window: QObject, event: QEvent) -> bool:
        kind = event.type()
        if kind == _Type.MouseMove and isinstance(event, QMouseEvent):
            self._note_pointer(event.globalPosition())
        if kind in _KEY_EVENTS and isinstance(event, QKeyEvent):
            if (
                self._is_sending
                or event.key() == Qt.Key.Key_Escape
                or (event.text() and self._scanner.is_typing)
            ):
                return False
            switch, is_new = f"key:{event.key()}", not Keyboard.is_held(event)
        elif kind in _BUTTON_EVENTS and isinstance(event, QMouseEvent):
            switch, is_new = f"mouse:{event.button().value}", True
        else:
            return False
        if kind not in (*_PRESSES, _Type.ShortcutOverride):
            return switch == self._taken
        action = None if switch == LEFT_BUTTON and self.aiming.isActive() else self._action_of(switch)
        self._taken = switch if action else ""
        if action is not None:
            # Accepting keeps the window's shortcuts from taking the key.
            event.accept()
            if kind in _PRESSES and is_new:
                action(event.timestamp())
        return action is not None

    def _action_of(self, switch: str) -> Callable[[int], None] | None:
        if isinstance(listener := self._stack.overlay, SwitchListener):
            return lambda _: listener.hear(switch)
        if self._scanner.mode is Scanning.OFF:
            return None
        user, settings = self._stack.screen_user, self._context.settings.current
        names = (user.active_player,) if user.active_player else user.seated
        is_one = self._scanner.mode is Scanning.ONE_SWITCH
        for own in (*map(settings.for_player, names), self._context.accessibility):
            if switch == own.press_switch:
                return lambda time: self._send(Qt.Key.Key_Space if is_one else Qt.Key.Key_Return, time)
            if switch == own.move_switch and own.scanning is Scanning.TWO_SWITCHES:
                return lambda time: self._send(Qt.Key.Key_Space, time)
        return None

    def _send(self, key: Qt.Key, time: int) -> None:
        """With the time of the press, so that a switch which bounces meets the same guards as a key."""
        event = QKeyEvent(_Type.KeyPress, key, Qt.KeyboardModifier.NoModifier)
        event.setTimestamp(time)
        self._scanner.other_input.stop()
        self._is_sending = True
        try:
            QCoreApplication.sendEvent(self._stack.windowHandle(), event)
        finally:
            self._is_sending = False

    def _note_pointer(self, place: QPointF) -> None:
        if self._pointer is None:
            self._pointer = place
        elif (place - self._pointer).manhattanLength() > em(self._stack, _AIM_EMS):
            self._pointer = place
            self.aiming.start()

    def _listen_to_pads(self) -> None:
        """Only once a pad's button is or may become a switch, since the launch does not load the pads."""
        if self._hears_pads:
            return
        settings = self._context.settings.current
        everyone = (settings, *map(settings.for_player, settings.own_comforts))
        switches = [switch or "" for own in everyone for switch in (own.press_switch, own.move_switch)]
        if isinstance(self._stack.overlay, SwitchListener) or any(s.startswith("pad:") for s in switches):
            self._hears_pads = True
            self._context.pads.intercept(self, self._on_pad)

    def _on_pad(self, press: "PadPress") -> bool:
        if action := self._action_of(f"pad:{press.button}"):
            action(press.time)
        return action is not None
