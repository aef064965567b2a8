"""Turns SDL's reports of one pad's buttons and axes into single presses."""

import math

from dixitdesk.ui.pads.buttons import PadButton
from dixitdesk.ui.pads.sdl import SdlEvent, SdlEventType

# By SDL_GameControllerButton and SDL_GameControllerAxis. The guide button is the system's.
BUTTONS = {
    0: PadButton.A,
    1: PadButton.B,
    2: PadButton.X,
    3: PadButton.Y,
    4: PadButton.SELECT,
    6: PadButton.START,
    7: PadButton.LEFT_STICK,
    8: PadButton.RIGHT_STICK,
    9: PadButton.LEFT_SHOULDER,
    10: PadButton.RIGHT_SHOULDER,
    11: PadButton.UP,
    12: PadButton.DOWN,
    13: PadButton.LEFT,
    14: PadButton.RIGHT,
}
TRIGGERS = {4: PadButton.LEFT_TRIGGER, 5: PadButton.RIGHT_TRIGGER}
_ACROSS, _DOWN = 0, 1
_CROSS = {PadButton.LEFT, PadButton.UP, PadButton.RIGHT, PadButton.DOWN}
_STICK = {PadButton.STICK_LEFT, PadButton.STICK_UP, PadButton.STICK_RIGHT, PadButton.STICK_DOWN}
# Of 32767. The two are far apart, so that a trembling finger presses once.
_PRESSED, _RELEASED = 20000, 10000


class PadControls:
    """What is held down on one pad. The cross and the stick each go one way until they are let go."""

    def __init__(self) -> None:
        self._held: set[PadButton] = set()
        self._stick = {_ACROSS: 0, _DOWN: 0}

    def read(self, event: SdlEvent) -> PadButton | None:
        """The button that this event presses, if any."""
        if event.type == SdlEventType.AXIS:
            return self._read_axis(event.control, event.value)
        if (button := BUTTONS.get(event.control)) is None:
            return None
        if event.type == SdlEventType.UP:
            self._held.discard(button)
            return None
        is_blocked = self._held & (_CROSS if button in _CROSS else {button})
        self._held.add(button)
        return None if is_blocked else button

    def _read_axis(self, axis: int, value: int) -> PadButton | None:
        if axis in TRIGGERS:
            return self._push(TRIGGERS[axis], value, {TRIGGERS[axis]})
        if axis not in self._stick:
            return None
        self._stick[axis] = value
        across, down = self._stick.values()
        if abs(across) > abs(down):
            way = PadButton.STICK_RIGHT if across > 0 else PadButton.STICK_LEFT
        else:
            way = PadButton.STICK_DOWN if down > 0 else PadButton.STICK_UP
        return self._push(way, math.hypot(across, down), _STICK)

    def _push(self, button: PadButton, depth: float, group: set[PadButton]) -> PadButton | None:
        if depth < _RELEASED:
            self._held -= group
        elif depth > _PRESSED and not self._held & group:
            self._held.add(button)
            return button
        return None
