"""Game pads that exist only inside SDL, and a driver that works the window with one."""

import ctypes
from ctypes import c_char_p, c_int, c_uint16, c_uint32, c_void_p
from random import Random

from PySide6.QtWidgets import QWidget

from dixitdesk.games.dixit.state import Phase
from dixitdesk.ui.app.pad_navigation import PadNavigation
from dixitdesk.ui.kit.buttons import ButtonStyle
from dixitdesk.ui.kit.navigation import controls_in
from dixitdesk.ui.pads import pads as pads_module
from dixitdesk.ui.pads.buttons import PadButton
from dixitdesk.ui.pads.controls import BUTTONS, TRIGGERS
from dixitdesk.ui.shell.open_game import start_game
from tests.support import dixit_steps as dixit
from tests.support.drivers import MouseDriver

# Their vendor and product numbers.
XBOX, ADAPTIVE = (0x045E, 0x0B12), (0x045E, 0x0B0A)
PLAYSTATION, SWITCH = (0x054C, 0x0CE6), (0x057E, 0x2009)
_FULL = 32767
_KEPT = []
_CODES = {button: code for code, button in BUTTONS.items()}
_AXES = {button: axis for axis, button in TRIGGERS.items()}
_Rumble = ctypes.CFUNCTYPE(c_int, c_void_p, c_uint16, c_uint16)


class _Description(ctypes.Structure):
    """SDL_VirtualJoystickDesc."""

    _fields_ = (
        *((name, c_uint16) for name in ("version", "type", "axes", "buttons", "hats", "vendor", "product")),
        ("padding", c_uint16),
        ("masks", c_uint32 * 2),
        ("name", c_char_p),
        ("before", c_void_p * 3),
        ("rumble", _Rumble),
        ("after", c_void_p * 3),
    )


class _Rumbles(list):
    """The heavy motor's strength, each time that it starts."""

    def __init__(self):
        super().__init__()
        self.function = _Rumble(lambda _, heavy, light: (heavy and self.append(heavy)) or 0)


class VirtualPads:
    """Plugs pads into an app. Their clock is its own, and each press comes a second after the last."""

    def __init__(self, app):
        self.app, self.pads, self.now = app, app.context.pads, 0
        self._real_clock, pads_module._milliseconds = pads_module._milliseconds, lambda: self.now
        self._open = self.pads._open
        # The machine's own pads stay shut.
        self.pads._open = lambda sdl, index: sdl.SDL_JoystickIsVirtual(index) and self._open(sdl, index)
        PadNavigation(app.context)

    def plug(self, model=XBOX):
        self.pads.discover()
        # Only the test polls, so that a slow machine changes nothing.
        self.pads.clock.blockSignals(True)
        self.poll()
        # SDL holds a pointer to its rumble function for good.
        _KEPT.append(rumble := _Rumbles())
        pad = VirtualPad(self, model, rumble)
        self.poll()
        pad.make = self.pads.connected[-1].make
        return pad

    def poll(self):
        self.pads.poll()
        self.app.settle()

    def unplug_all(self):
        """SDL outlives the app, so this also empties its queue."""
        self.pads.close()
        if sdl := self.pads.sdl:
            for index in reversed(range(sdl.SDL_NumJoysticks())):
                sdl.SDL_JoystickDetachVirtual(index)
            sdl.SDL_FlushEvents(0, 0xFFFF)
        pads_module._milliseconds = self._real_clock


class VirtualPad:
    def __init__(self, pads, model, rumbles):
        self._pads, self._sdl = pads, pads.pads.sdl
        self.rumbles = rumbles
        description = _Description(1, 1, 6, 15, 0, *model, name=b"Pad", rumble=rumbles.function)
        index = self._sdl.SDL_JoystickAttachVirtualEx(ctypes.byref(description))
        self._sdl.SDL_JoystickOpen.restype = c_void_p
        self._joystick = c_void_p(self._sdl.SDL_JoystickOpen(index))
        self._number = self._sdl.SDL_JoystickGetDeviceInstanceID(index)

    def set_axis(self, axis, value):
        self._sdl.SDL_JoystickSetVirtualAxis(self._joystick, axis, value)
        self._pads.poll()

    def hold(self, button, down=True):
        if button in _AXES:
            self.set_axis(_AXES[button], _FULL if down else -_FULL - 1)
        else:
            self._sdl.SDL_JoystickSetVirtualButton(self._joystick, _CODES[button], int(down))
            self._pads.poll()

    def press(self, button, after=1000):
        self._pads.now += after
        self.hold(button)
        self.hold(button, False)
        # SDL passes on no rumble that equals the one that is running.
        self._sdl.SDL_JoystickRumble(self._joystick, 0, 0, 0)

    def unplug(self):
        numbers = map(self._sdl.SDL_JoystickGetDeviceInstanceID, range(self._sdl.SDL_NumJoysticks()))
        self._sdl.SDL_JoystickDetachVirtual(list(numbers).index(self._number))
        self._pads.poll()


class PadDriver(MouseDriver):
    """Uses one pad alone, and the keys on screen for typing."""

    def __init__(self, window):
        super().__init__(window)
        self.pads = VirtualPads(self)
        self.pad = self.pads.plug()

    def reach(self, widget):
        controls = controls_in(self.window.top)
        places = [
            controls.index(each) if each in controls else 0 for each in (widget, self.window.focusWidget())
        ]
        for _ in range(len(controls) + 1):
            if widget.hasFocus():
                return
            self.pad.press(PadButton.LEFT if places[0] < places[1] else PadButton.RIGHT)
        raise AssertionError(f"The pad never reaches {widget.accessibleName()!r}")

    def _press(self, widget):
        if getattr(widget, "button_style", None) is ButtonStyle.PRIMARY:
            self.pad.press(PadButton.Y)
        else:
            self.reach(widget)
            self.pad.press(PadButton.A)

    def fill(self, field, text):
        self._press(field)
        while field.text():
            self.press("Erase")
        for letter in text.lower():
            self.press(self.window.overlay.findChild(QWidget, f"key-{letter}"))
        self.pad.press(PadButton.Y)


def open_the_vote(app, names, **options):
    """A game whose first cards lie face up. Its storyteller is the first player."""
    start_game(app.context, dixit.new_game(len(names), names, first_storyteller="p1", **options))
    dixit.play_the_rest(app, Random(0), until=lambda view: view.phase is Phase.VOTE)
    app.settle()


def take_pads(app, pads):
    """Each player who is called takes the next of them. Gives them by player."""
    taken = {}
    for pad in pads:
        if (called := app.page.pad_vote.called) is not None:
            pad.press(PadButton.A)
            taken[called] = pad
    return taken
