"""The pads that are plugged in, and who hears their presses."""

import ctypes
import time
from collections.abc import Callable
from dataclasses import dataclass, field

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtGui import QGuiApplication

from dixitdesk.ui.pads.buttons import Make, Pad, PadButton, PadPress
from dixitdesk.ui.pads.controls import PadControls
from dixitdesk.ui.pads.hotplug import watch_hotplug
from dixitdesk.ui.pads.sdl import SdlEvent, SdlEventType, start_sdl

_POLL_MS = 20
# A device needs a moment between arriving and being usable.
_DISCOVERY_MS = 4000
_DOUBLE_PRESS_MS = 500
# By SDL_GameControllerType.
_MAKES = dict.fromkeys((3, 4, 7), Make.PLAYSTATION) | dict.fromkeys((5, 11, 12, 13), Make.SWITCH)
# The strength of the heavy motor and of the light one, and the milliseconds.
_TAP, _GROWL = (0x5000, 0xB000, 140), (0xE000, 0, 900)


@dataclass
class _Connection:
    pad: Pad
    controls: PadControls = field(default_factory=PadControls)
    last_press: PadPress | None = None


class Pads(QObject):
    """Reads the pads. SDL has nothing to wait on, so it is polled, but only while there is a pad."""

    # A pad came or went.
    changed = Signal()
    # A press that no handler kept.
    pressed = Signal(PadPress)
    # `in_use` has changed.
    use_changed = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.sdl: ctypes.CDLL | None = None
        # The pad that last worked the screen, until somebody takes the keyboard or the mouse.
        self.in_use: Pad | None = None
        # Whether any was pressed at all. Pads may lie plugged in, and forgotten.
        self.were_used = False
        self.clock = QTimer(self, interval=_POLL_MS)
        self.clock.timeout.connect(self.poll)
        self.discovery = QTimer(self, singleShot=True, interval=_DISCOVERY_MS)
        self._watcher: QObject | None = None
        self._connections: dict[int, _Connection] = {}
        self._handlers: list[Callable[[PadPress], bool]] = []

    @property
    def connected(self) -> list[Pad]:
        return [connection.pad for connection in self._connections.values()]

    def watch(self) -> None:
        self._watcher = watch_hotplug(self.discover)

    def discover(self) -> None:
        """Looks for new pads for a few seconds. The first call loads SDL."""
        self.discovery.start()
        self.clock.start()

    def intercept(self, owner: QObject, handler: Callable[[PadPress], bool]) -> None:
        """While its owner lives, the handler sees each press before older ones do. True keeps the press."""
        handlers = self._handlers
        handlers.insert(0, handler)
        owner.destroyed.connect(lambda: handlers.remove(handler))

    def confirm(self, pad: Pad) -> None:
        """A short rumble."""
        self._rumble(pad, _TAP)

    def refuse(self, pad: Pad) -> None:
        """A long, low rumble."""
        self._rumble(pad, _GROWL)

    def set_in_use(self, pad: Pad | None) -> None:
        if pad is not self.in_use:
            self.in_use = pad
            self.were_used |= pad is not None
            self.use_changed.emit()

    def poll(self) -> None:
        """Hands on one press at most, so that the screen has answered it before the next."""
        self.sdl = sdl = self.sdl or start_sdl()
        event = SdlEvent()
        while sdl is not None and sdl.SDL_PollEvent(ctypes.byref(event)):
            if event.type == SdlEventType.ADDED:
                self._open(sdl, event.which)
            elif (connection := self._connections.get(event.which)) is None:
                continue
            elif event.type == SdlEventType.REMOVED:
                self._remove(sdl, event.which)
            elif SdlEventType.AXIS <= event.type <= SdlEventType.UP and (
                button := connection.controls.read(event)
            ):
                self._hand_on(connection, button)
                return
        if sdl is None or not (self._connections or self.discovery.isActive()):
            self.clock.stop()

    def close(self) -> None:
        """Stops any rumble. SDL_Quit would also unload XInput, under a thread that Wine still runs in it."""
        self.clock.stop()
        self._watcher = None
        while self.sdl is not None and self._connections:
            self.sdl.SDL_GameControllerClose(self._connections.popitem()[1].pad.handle)

    def _open(self, sdl: ctypes.CDLL, index: int) -> None:
        number = sdl.SDL_JoystickGetDeviceInstanceID(index)
        if number not in self._connections and (handle := sdl.SDL_GameControllerOpen(index)):
            make = _MAKES.get(sdl.SDL_GameControllerGetType(handle), Make.XBOX)
            self._connections[number] = _Connection(Pad(handle, make))
            self.changed.emit()

    def _remove(self, sdl: ctypes.CDLL, number: int) -> None:
        pad = self._connections.pop(number).pad
        sdl.SDL_GameControllerClose(pad.handle)
        if pad is self.in_use:
            self.set_in_use(None)
        self.changed.emit()

    def _hand_on(self, connection: _Connection, button: PadButton) -> None:
        # A pad reports to every program, and this press may be meant for another.
        if QGuiApplication.focusWindow() is None or QGuiApplication.modalWindow() is not None:
            return
        now, last = _milliseconds(), connection.last_press
        is_double = last is not None and last.button is button and 0 <= now - last.time < _DOUBLE_PRESS_MS
        connection.last_press = press = PadPress(connection.pad, button, now, is_double)
        if not any(handler(press) for handler in list(self._handlers)):
            self.set_in_use(press.pad)
            self.pressed.emit(press)

    def _rumble(self, pad: Pad, rumble: tuple[int, int, int]) -> None:
        if self.sdl is not None and pad in self.connected:
            self.sdl.SDL_GameControllerRumble(pad.handle, *rumble)


def _milliseconds() -> int:
    return time.monotonic_ns() // 1_000_000 % 2**32
