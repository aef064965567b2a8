"""The few functions of SDL 2 that pads need.

PySDL2 would declare all of SDL, which takes three times the memory and stalls the window.
"""

import ctypes
import sys
from ctypes import c_char_p, c_int, c_int16, c_int32, c_uint8, c_uint16, c_uint32, c_uint64, c_void_p
from enum import IntEnum
from importlib.util import find_spec
from pathlib import Path

_FILES = {"win32": "SDL2.dll", "darwin": "SDL2.framework/Versions/A/SDL2"}
# The library's place among the installed packages, where the bundler also puts it.
LIBRARY = Path("sdl2dll", "dll", _FILES.get(sys.platform, "libSDL2-2.0.so"))

_INIT_GAMECONTROLLER = 0x2000
_HINTS = {
    # Ctrl-C must still end the app.
    b"SDL_NO_SIGNAL_HANDLERS": b"1",
    # SDL has no window of its own, so it never has the focus and, on Windows, gets no messages.
    b"SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS": b"1",
    b"SDL_JOYSTICK_THREAD": b"1",
    # Or a poll that stopped at a press would keep the next one from reading the pads.
    b"SDL_POLL_SENTINEL": b"0",
    # Listing its devices can take seconds, and today's pads do not need it.
    b"SDL_DIRECTINPUT_ENABLED": b"0",
    # Over Bluetooth, these rumble only on request.
    b"SDL_JOYSTICK_HIDAPI_PS4_RUMBLE": b"1",
    b"SDL_JOYSTICK_HIDAPI_PS5_RUMBLE": b"1",
}
_SIGNATURES = {
    "SDL_SetHint": (c_int, [c_char_p, c_char_p]),
    "SDL_Init": (c_int, [c_uint32]),
    "SDL_PollEvent": (c_int, [c_void_p]),
    "SDL_JoystickGetDeviceInstanceID": (c_int32, [c_int]),
    "SDL_GameControllerOpen": (c_void_p, [c_int]),
    "SDL_GameControllerClose": (None, [c_void_p]),
    "SDL_GameControllerGetType": (c_int, [c_void_p]),
    "SDL_GameControllerRumble": (c_int, [c_void_p, c_uint16, c_uint16, c_uint32]),
}


class SdlEventType(IntEnum):
    """SDL_CONTROLLERAXISMOTION and those after it."""

    AXIS = 0x650
    DOWN = 0x651
    UP = 0x652
    ADDED = 0x653
    REMOVED = 0x654


class SdlEvent(ctypes.Structure):
    """SDL_Event, with the fields that the events of a game controller share."""

    _fields_ = (
        ("type", c_uint32),
        ("timestamp", c_uint32),
        ("which", c_int32),
        # The button or the axis.
        ("control", c_uint8),
        ("_padding", c_uint8 * 3),
        ("value", c_int16),
        ("_rest", c_uint64 * 4),
    )


def library_file() -> Path | None:
    """None on a system for which the package has no SDL."""
    package = find_spec(LIBRARY.parts[0])
    folders = (package and package.submodule_search_locations) or ()
    return next(filter(Path.is_file, (Path(folder).parent / LIBRARY for folder in folders)), None)


def start_sdl() -> ctypes.CDLL | None:
    """None if it cannot run here, in which case the app does without pads."""
    if (file := library_file()) is None:
        return None
    try:
        sdl = ctypes.CDLL(str(file))
    except OSError:
        return None
    for name, (result, arguments) in _SIGNATURES.items():
        function = getattr(sdl, name)
        function.restype, function.argtypes = result, arguments
    for hint, value in _HINTS.items():
        sdl.SDL_SetHint(hint, value)
    return None if sdl.SDL_Init(_INIT_GAMECONTROLLER) else sdl
