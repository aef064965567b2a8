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


def watch_hotplug(on_device: Callable[[], None]) -> QObject:
    """Calls `on_device` whenever a pad may have come, and at once if one may be there. Keep the result."""
    watchers = {"win32": _WindowsWatcher, "darwin": _MacWatcher}
    watcher: QObject = watchers.get(sys.platform, _LinuxWatcher)(on_device)
    return watcher


class _LinuxWatcher(QFileSystemWatcher):
    """A watcher of the devices' folder. It changes when one comes, and again when it may be read."""

    def __init__(self, on_device: Callable[[], None]) -> None:
        super().__init__()
        self._on_device = on_device
        if DEVICES.is_dir():
            self.addPath(str(DEVICES))
        self.directoryChanged.connect(self._check)
        self._check()

    def _check(self) -> None:
        if any(map(_has_pad_buttons, DESCRIPTIONS.glob("input*/capabilities/key"))):
            self._on_device()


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
    """A hidden window, since Windows tells every top-level one of a new device."""

    def __init__(self, on_device: Callable[[], None]) -> None:
        super().__init__()
        self._on_device = on_device
        self.create()
        on_device()

    def nativeEvent(self, kind: QByteArray | bytes | bytearray | memoryview, message: int) -> object:
        if _Message.from_address(int(message)).kind == _WM_DEVICECHANGE:
            self._on_device()
        return False, 0


class _MacWatcher(QObject):
    """A listener for IOKit's news of input devices. It opens none, so it needs no permission."""

    def __init__(self, on_device: Callable[[], None]) -> None:
        super().__init__()
        self._on_device = on_device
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
        self._on_device()
