import ctypes
import sys

import pytest

from dixitdesk.ui import libraries

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="only Linux lacks libraries")


@pytest.mark.parametrize(
    ("library", "package"),
    [
        ("libxcb-icccm.so.4", "libxcb-icccm4"),
        ("libEGL.so.1", "libegl1"),
        ("libxkbcommon-x11.so.0", "libxkbcommon-x11-0"),
        ("libdbus-1.so.3", "libdbus-1-3"),
        ("libglib-2.0.so.0", "libglib2.0-0"),
    ],
)
def test_a_librarys_package(library, package):
    assert libraries.debian_package(library) == package


@linux_only
def test_a_missing_library_is_named_with_the_command_that_installs_it(monkeypatch):
    def fail(_):
        raise OSError("libxcb-keysyms.so.1: cannot open shared object file")

    monkeypatch.setattr(ctypes, "CDLL", fail)
    assert "sudo apt install libxcb-keysyms1" in libraries.missing_library_advice("offscreen")


@linux_only
def test_no_display(monkeypatch):
    for variable in ("QT_QPA_PLATFORM", "DISPLAY", "WAYLAND_DISPLAY"):
        monkeypatch.delenv(variable, raising=False)
    assert "no display" in libraries.missing_library_advice()
