"""Detects whether a screen reader is running."""

import ctypes
import sys

from PySide6.QtGui import QAccessible

_SPI_GETSCREENREADER, _SYNCHRONIZE = 0x0046, 0x00100000


def screen_reader_is_running() -> bool:
    if sys.platform == "win32" and QAccessible.isActive():
        # Any client of UI Automation makes Qt active, the touch keyboard too, so Windows is asked as well.
        user32, kernel32 = ctypes.WinDLL("user32"), ctypes.WinDLL("kernel32")
        flag = ctypes.c_int()
        user32.SystemParametersInfoW(_SPI_GETSCREENREADER, 0, ctypes.pointer(flag), 0)
        # Narrator does not set that flag, but holds a mutex while it runs.
        kernel32.OpenMutexW.restype = ctypes.c_void_p
        if narrator := kernel32.OpenMutexW(_SYNCHRONIZE, False, "NarratorRunning"):
            kernel32.CloseHandle(ctypes.c_void_p(narrator))
        return bool(flag.value or narrator)
    return QAccessible.isActive()
