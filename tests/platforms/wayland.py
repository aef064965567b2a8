"""Drives the unchanged app on two Wayland screens: Weston's, shown side by side on an Xvfb display.

An app on Wayland is not told where its windows are, so everything here is judged by the screens' pixels.
"""

import argparse
import json
import os
import re
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

import numpy as np
from PIL import ImageGrab

from tests.platforms.programs import CheckError, exit_code_of, require, running, virtual_display, wait_for

WIDTH, HEIGHT = 1200, 800
LEFT, RIGHT = 0, 1
SIDES = ("left", "right")
PACKAGES = {"Xvfb": "xvfb", "weston": "weston", "xdotool": "xdotool", "xwininfo": "x11-utils"}
SETTINGS = {"version": 1, "language": "en", "welcomed": True, "animations": False, "theme": "dark"}
# Shares of a screen's pixels. The pointer and the panel's clock change fewer than the first.
NOISE, DIALOG, WINDOW = 0.01, 0.2, 0.4
PATIENCE_SECONDS, STILL_SECONDS = 20, 2


def difference(one, other):
    return np.any(one != other, axis=2).mean()


class Desktop:
    """The two screens, with a keyboard and a pointer."""

    def __init__(self, display, screenshots):
        self._display, self._screenshots, self._steps = display, screenshots, 0

    def tool(self, *command):
        environment = os.environ | {"DISPLAY": self._display}
        return subprocess.check_output(list(map(str, command)), env=environment, text=True, timeout=30)

    def outputs(self):
        """The X windows in which Weston shows its screens."""
        tree = self.tool("xwininfo", "-root", "-tree")
        return sorted(re.findall(r'(0x\w+) "Weston Compositor', tree), key=lambda window: int(window, 16))

    def key(self, *names):
        self.tool("xdotool", "key", "--delay", 200, *names)

    def point_at(self, side):
        self.tool("xdotool", "mousemove", side * WIDTH + WIDTH // 2, HEIGHT - 5)

    def screens(self):
        return np.hsplit(np.asarray(ImageGrab.grab(xdisplay=self._display)), 2)

    def wait_until(self, expectation, holds):
        """Gives the screens once they are as expected, and have stopped changing."""
        deadline = time.monotonic() + PATIENCE_SECONDS
        still, since = self.screens(), time.monotonic()
        while time.monotonic() < deadline:
            time.sleep(0.2)
            now = self.screens()
            if max(map(difference, still, now)) > NOISE:
                still, since = now, time.monotonic()
            elif time.monotonic() - since > STILL_SECONDS and holds(now):
                self._save_screenshot(expectation)
                return now
        self._save_screenshot("failed")
        raise CheckError(f"It is not true that {expectation}.")

    def _save_screenshot(self, name):
        if self._screenshots:
            self._steps += 1
            self._screenshots.mkdir(parents=True, exist_ok=True)
            ImageGrab.grab(xdisplay=self._display).save(self._screenshots / f"{self._steps:02} {name}.png")


@contextmanager
def two_screens(folder, screenshots):
    """Gives the desktop, and the environment for an app on it."""
    environment = os.environ | {"XDG_RUNTIME_DIR": str(folder), "DBUS_SESSION_BUS_ADDRESS": "disabled:"}
    environment.pop("WAYLAND_DISPLAY", None)
    command = ["weston", "--backend=x11-backend.so", "--use-pixman", "--no-config", "--idle-time=0"]
    command += ["--output-count=2", f"--width={WIDTH}", f"--height={HEIGHT}", "--socket=check"]
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    with (
        virtual_display(f"{2 * WIDTH}x{HEIGHT}") as display,
        running(command, env=environment | {"DISPLAY": display}, **quiet) as weston,
    ):
        desktop = Desktop(display, screenshots)
        wait_for(weston, lambda: (folder / "check").exists() and len(desktop.outputs()) == 2)
        for side, output in enumerate(desktop.outputs()):
            desktop.tool("xdotool", "windowmove", output, side * WIDTH, 0)
        environment.pop("DISPLAY", None)
        yield desktop, environment | {"WAYLAND_DISPLAY": "check", "QT_QPA_PLATFORM": "wayland"}


class Check:
    def __init__(self, desktop, environment):
        self._desktop, self._environment = desktop, environment
        self._empty = desktop.wait_until("the desktop shows", lambda now: all(each.any() for each in now))
        self._television = None

    def run(self):
        desktop = self._desktop
        with self._app(pointer=LEFT):
            desktop.wait_until("the window opens on the left", lambda now: self._covered(now, LEFT) > WINDOW)
            desktop.key("Return")
            shown = desktop.wait_until("the offer is taken", lambda now: self._covered(now, RIGHT) > 0.99)
            self._television = shown[RIGHT]
            self._expect("after accepting the second screen", window=LEFT)
            desktop.key("F8")
            self._expect("after F8", window=RIGHT)
            self._expect("after F8", window=RIGHT, key="Escape")
            desktop.tool("xdotool", "click", 1)
            self._expect("after a click on the television", window=RIGHT)
        with self._app(pointer=RIGHT):
            self._expect("after a restart from the private screen", window=RIGHT)
        with self._app(pointer=LEFT):
            self._expect("after a restart from the television's screen", window=RIGHT)
            desktop.key("F8")
            self._expect("after F8 again", window=LEFT)
            desktop.key("Escape", "Tab", "Return")
            desktop.wait_until(
                "Escape leads back to one ordinary window",
                lambda now: self._covered(now, RIGHT) < NOISE and WINDOW < self._covered(now, LEFT) < 0.9,
            )

    def _covered(self, screens, side):
        return difference(screens[side], self._empty[side])

    @contextmanager
    def _app(self, pointer):
        """Weston opens a window on the screen that has the pointer."""
        self._desktop.point_at(pointer)
        command, root = [sys.executable, "-m", "dixitdesk"], Path(__file__).parents[2]
        with running(command, env=self._environment, cwd=root) as app:
            yield
            self._desktop.key("ctrl+q")
            self._desktop.wait_until("Ctrl+Q quits", lambda _: app.poll() == 0)

    def _expect(self, when, window, key="F1"):
        """The main window is the one in which the key opens a dialog, and Escape closes it."""
        desktop, room = self._desktop, 1 - window
        before = desktop.wait_until(
            f"{when}, the television fills the {SIDES[room]} screen and a window is on the other",
            lambda now: (
                difference(now[room], self._television) < NOISE and self._covered(now, window) > WINDOW
            ),
        )
        desktop.key(key)
        desktop.wait_until(
            f"{when}, {key} opens a dialog on the {SIDES[window]} screen only",
            lambda now: (
                difference(now[window], before[window]) > DIALOG
                and difference(now[room], before[room]) < NOISE
            ),
        )
        desktop.key("Escape")
        desktop.wait_until(f"{when}, Escape closes it", lambda now: max(map(difference, now, before)) < NOISE)
        print(f"The window is on the {SIDES[window]} and answers {key} {when}.", flush=True)


def check(screenshots):
    require(PACKAGES)
    with (
        tempfile.TemporaryDirectory() as name,
        two_screens(Path(name), screenshots) as (desktop, environment),
    ):
        (home := Path(name, "home")).mkdir()
        (home / "settings.json").write_text(json.dumps(SETTINGS))
        environment |= {"DIXITDESK_HOME": str(home), "DIXITDESK_PHONE_ADDRESS": "127.0.0.1"}
        Check(desktop, environment).run()


def main(arguments: list[str]) -> int:
    parser = argparse.ArgumentParser(
        prog="launch.py platforms wayland", description="Drives the window on two Wayland screens, in Weston."
    )
    parser.add_argument("--screenshots", type=Path, metavar="FOLDER", help="keep a picture of each step")
    options = parser.parse_args(arguments)
    return exit_code_of(lambda: check(options.screenshots))
