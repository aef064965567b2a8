import ctypes
import os
import shutil
import subprocess
import sys
from contextlib import suppress

import pytest

from dixitdesk.ui.app import qt_preflight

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
    assert qt_preflight.debian_package(library) == package


@linux_only
def test_a_missing_library_is_named_with_the_command_that_installs_it(monkeypatch):
    def fail(_):
        raise OSError("libxcb-keysyms.so.1: cannot open shared object file")

    monkeypatch.setattr(ctypes, "CDLL", fail)
    assert "sudo apt install libxcb-keysyms1" in qt_preflight.missing_library_advice("offscreen")


@linux_only
def test_no_display(monkeypatch):
    for variable in ("QT_QPA_PLATFORM", "DISPLAY", "WAYLAND_DISPLAY"):
        monkeypatch.delenv(variable, raising=False)
    assert "no display" in qt_preflight.missing_library_advice()


# The real `main`, for the given user, on a system that lacks a library until our apt-get has installed it.
START = """
import ctypes, os, sys, types
user = int(sys.argv.pop())
os.geteuid = lambda: user
def load(_):
    if not os.path.exists("installed"):
        raise OSError("libxcb-keysyms.so.1: cannot open shared object file")
ctypes.CDLL = load
sys.modules["dixitdesk.ui.app.main"] = types.SimpleNamespace(run=lambda _: print("the window opens"))
from dixitdesk.__main__ import main
sys.exit(main())
"""
APT = ["update -qq", "install -y -qq --no-install-recommends libxcb-keysyms1"]
ADVICE = "sudo apt install libxcb-keysyms1"


class Debian:
    """A PATH that holds only a shell, and an apt-get and a sudo that note their use."""

    def __init__(self, folder, checkout):
        self.folder, self.checkout = folder, checkout
        (folder / "sh").symlink_to(shutil.which("sh"))
        (folder / "log").touch()
        self.program("sudo", 'echo sudo >> log; exec "$@"')
        self.program("apt-get", 'echo "$@" >> log; if [ "$1" = install ]; then : > installed; fi')

    def program(self, name, script):
        (self.folder / name).write_text(f"#!/bin/sh\n{script}\n")
        (self.folder / name).chmod(0o755)

    def start(self, user, typed=None):
        """Whether the window opened, all that the user read, and what was run."""
        near, far = os.pipe() if typed is None else os.openpty()
        if typed is not None:
            os.write(near, typed.encode())
        variables = {"PATH": str(self.folder), "PYTHONPATH": str(self.checkout), "LANGUAGE": "en"}
        done = subprocess.run(
            [sys.executable, "-c", START, str(user)],
            cwd=self.folder,
            env=os.environ | variables,
            stdin=subprocess.DEVNULL if typed is None else far,
            stdout=subprocess.PIPE,
            stderr=far,
            timeout=60,
        )
        os.close(far)
        said = b""
        with suppress(OSError):  # A terminal ends in an error, and a pipe in nothing.
            while more := os.read(near, 4096):
                said += more
        os.close(near)
        opened = b"the window opens" in done.stdout
        assert done.returncode == (0 if opened else 1)
        assert b"Traceback" not in said
        return opened, said.decode(), (self.folder / "log").read_text().splitlines()


@pytest.fixture
def debian(tmp_path, pytestconfig):
    return Debian(tmp_path, pytestconfig.rootpath)


@linux_only
def test_root_gets_the_libraries_and_the_window_without_a_question(debian):
    opened, said, ran = debian.start(user=0)
    assert (opened, ran) == (True, APT)
    assert "libxcb-keysyms1" in said
    assert "sudo" not in said


@linux_only
@pytest.mark.parametrize("typed", ["\n", "Oui\n"])
def test_a_user_who_agrees_gets_them_through_sudo(debian, typed):
    opened, said, ran = debian.start(user=1000, typed=typed)
    assert (opened, ran) == (True, ["sudo", *APT])
    assert "Install them now" in said


@linux_only
@pytest.mark.parametrize("typed", ["n\n", "\x04", None], ids=["no", "end of input", "no terminal"])
def test_nothing_is_installed_without_a_yes(debian, typed):
    opened, said, ran = debian.start(user=1000, typed=typed)
    assert (opened, ran) == (False, [])
    assert ADVICE in said
    assert ("Install them now" in said) == (typed is not None)


@linux_only
@pytest.mark.parametrize("absent", ["apt-get", "sudo"])
def test_no_offer_is_made_that_cannot_be_kept(debian, absent):
    (debian.folder / absent).unlink()
    opened, said, ran = debian.start(user=1000, typed="y\n")
    assert (opened, ran) == (False, [])
    assert "Install them now" not in said


@linux_only
@pytest.mark.parametrize("script", ["exit 100", "exit 0"], ids=["fails", "does not help"])
def test_an_install_that_does_not_mend_it_ends_in_advice(debian, script):
    debian.program("apt-get", script)
    opened, said, _ = debian.start(user=0)
    assert not opened
    assert ADVICE in said
