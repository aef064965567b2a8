"""Plays a whole game through AT-SPI alone, from outside the app, and prints what it found as JSON.

It runs on the system's Python, which has pyatspi: `screen_reader.py GAME APP_COMMAND...`
"""

import json
import re
import subprocess
import sys
import time

from gi.repository import GLib

LAUNCHER = "/usr/libexec/at-spi-bus-launcher"
LIFT = "It’s me, show the cards"
PATIENCE = 60


def until(found):
    deadline = time.monotonic() + PATIENCE
    while not (result := found()):
        assert time.monotonic() < deadline, "nothing happens"
        time.sleep(0.02)
    return result


class Reader:
    def __init__(self, pyatspi):
        self.spi, self.announcements = pyatspi, []
        pyatspi.Registry.registerEventListener(
            lambda event: self.announcements.append(event.any_data), "object:announcement"
        )
        self.app = until(lambda: next(iter(pyatspi.Registry.getDesktop(0)), None))

    def nodes(self, node=None):
        if node is None:
            while GLib.MainContext.default().iteration(False):
                pass
            node = self.app
        node.clearCache()
        return [node, *(below for child in node for below in self.nodes(child))]

    def controls(self):
        roles = (
            self.spi.ROLE_PUSH_BUTTON,
            self.spi.ROLE_CHECK_BOX,
            self.spi.ROLE_RADIO_BUTTON,
            self.spi.ROLE_TEXT,
        )
        found = [node for node in self.nodes() if node.getRole() in roles]
        assert all(node.name for node in found)
        return [node for node in found if node.getState().contains(self.spi.STATE_ENABLED)]

    def first(self, controls, *patterns):
        wanted = (node for pattern in patterns for node in controls if re.search(pattern, node.name))
        return next((node for node in wanted if not node.getState().contains(self.spi.STATE_CHECKED)), None)

    def press(self, node):
        """A press takes effect a moment later, and always changes the tree."""

        def state():
            return [
                (each.path, each.name, each.getState().contains(self.spi.STATE_CHECKED))
                for each in self.nodes()
            ]

        def changed():
            try:
                return state() != before
            except (GLib.Error, LookupError, AttributeError):
                # The screen was replaced half way through the walk.
                return False

        before = state()
        node.queryAction().doAction(0)
        until(changed)


def play(reader, game):
    reader.press(until(lambda: reader.first(reader.controls(), f"New game of {game}")))
    for number, field in enumerate(node for node in reader.controls() if node.name.endswith(": name")):
        field.queryEditableText().setTextContents(f"Player {'ABC'[number]}")
    at_curtains, hands, heard_up_to = [], [], 0
    while not reader.first(controls := reader.controls(), "^Rematch"):
        if reader.first(controls, LIFT, "^Vote now"):
            tree = [f"{node.name}\n{node.description}" for node in reader.nodes()]
            at_curtains.append("\n".join(tree + reader.announcements[heard_up_to:]))
            heard_up_to = len(reader.announcements)
        hands += [node.name for node in controls if re.match(r"[Cc]ard −?\d", node.name)]
        steps = "^(Deal|It’s me|Vote |I said|Give th|Reveal|Next|And the|Lay |Choose my|Roll the|Place)"
        reader.press(reader.first(controls, steps, "Your move", r"^[Cc]ard −?\d"))
    podium = [node.name for node in reader.nodes() if node.name.startswith("1. ")]
    return {"curtains": at_curtains, "cards": hands, "announcements": reader.announcements, "podium": podium}


def main(game, *command):
    bus = subprocess.Popen([LAUNCHER, "--launch-immediately"], stdout=subprocess.DEVNULL)
    ask = "dbus-send --session --print-reply --dest=org.a11y.Bus /org/a11y/bus org.a11y.Bus.GetAddress"
    until(lambda: subprocess.run(ask.split(), capture_output=True, check=False).returncode == 0)
    app = subprocess.Popen(command)
    try:
        # Only now, because importing it connects to the bus.
        import pyatspi

        print(json.dumps(play(Reader(pyatspi), game)))
    finally:
        for process in (app, bus):
            process.terminate()
            process.wait()


if __name__ == "__main__":
    main(*sys.argv[1:])
