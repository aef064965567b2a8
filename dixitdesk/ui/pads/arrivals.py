"""Learns from the system, without polling, that a pad may have been plugged in."""

import ctypes
import sys
from collections.abc import Callable
from contextlib import suppress
from ctypes import c_char_p, c_uint32, c_void_p
from pathlib import Path

from PySide6.QtCore import QByteArray, QFileSystemWatcher, QObject
from PySide6.QtGui import QWindow

DEVICES, DESCRIPTIONS = Path("/dev/input"), Path("/sys/class/input")
# Linux's codes for the first button of a joystick, and of a pad.
_BTN_JOYSTICK, _BTN_GAMEPAD = 0x120, 0x130
_WM_DEVICECHANGE = 0x219


def watch_arrivals(look: Callable[[], None]) -> QObject:
    """Calls `look` whenever a pad may have come, and at once if one may be there. Keep the result."""
    watchers = {"win32": _WindowsWatcher, "darwin": _MacWatcher}
    watcher: QObject = watchers.get(sys.platform, _LinuxWatcher)(look)
    return watcher


class _LinuxWatcher(QFileSystemWatcher):
    """The folder changes when a device comes, and again when its user gets the right to read it."""

    def __init__(self, look: Callable[[], None]) -> None:
        super().__init__()
        self._look = look
        if DEVICES.is_dir():
            self.addPath(str(DEVICES))
        self.directoryChanged.connect(self._check)
        self._check()

    def _check(self) -> None:
        if any(map(_has_pad_buttons, DESCRIPTIONS.glob("input*/capabilities/key"))):
            self._look()


def _has_pad_buttons(file: Path) -> bool:
    """The file is a bit mask, in hexadecimal words from the highest."""
    mask = 0
    with suppress(OSError, ValueError):
        for word in file.read_text(encoding="ascii").split():
            mask = mask << 8 * ctypes.sizeof(ctypes.c_long) | int(word, 16)
    return bool(mask & (1 << _BTN_JOYSTICK | 1 << _BTN_GAMEPAD))


class _Message(ctypes.Structure):
    """The start of Windows' MSG."""

    _fields_ = (("window", c_void_p), ("kind", c_uint32))


class _WindowsWatcher(QWindow):
    """Windows tells every top-level window of a new device. A hidden one gets few other messages."""

    def __init__(self, look: Callable[[], None]) -> None:
        super().__init__()
        self._look = look
        self.create()
        look()

    def nativeEvent(self, kind: QByteArray | bytes | bytearray | memoryview, message: int) -> object:
        if _Message.from_address(int(message)).kind == _WM_DEVICECHANGE:
            self._look()
        return False, 0


class _MacWatcher(QObject):
    """IOKit tells the main run loop of each new input device. None is opened, so no permission is needed."""

    def __init__(self, look: Callable[[], None]) -> None:
        super().__init__()
        self._look = look
        self._io = io = ctypes.CDLL("/System/Library/Frameworks/IOKit.framework/IOKit")
        core = ctypes.CDLL("/System/Library/Frameworks/CoreFoundation.framework/CoreFoundation")
        for function in (
            io.IONotificationPortCreate,
            io.IONotificationPortGetRunLoopSource,
            io.IOServiceMatching,
            core.CFRunLoopGetMain,
        ):
            function.restype = c_void_p
        port, devices = c_void_p(io.IONotificationPortCreate(0)), c_uint32()
        self._callback = ctypes.CFUNCTYPE(None, c_void_p, c_uint32)(self._on_match)
        matching = c_void_p(io.IOServiceMatching(c_char_p(b"IOHIDDevice")))
        io.IOServiceAddMatchingNotification(
            port, c_char_p(b"IOServiceFirstMatch"), matching, self._callback, None, ctypes.byref(devices)
        )
        core.CFRunLoopAddSource(
            c_void_p(core.CFRunLoopGetMain()),
            c_void_p(io.IONotificationPortGetRunLoopSource(port)),
            c_void_p.in_dll(core, "kCFRunLoopCommonModes"),
        )
        self._on_match(None, devices.value)

    def _on_match(self, _: object, devices: int) -> None:
        # IOKit tells of more only once these have been read.
        while device := self._io.IOIteratorNext(devices):
            self._io.IOObjectRelease(device)
        self._look()
