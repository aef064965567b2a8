"""Plays a whole game through AT-SPI alone, from outside the app, and prints what it found as JSON.

It runs on the system's Python, which has pyatspi: `screen_reader.py GAME APP_COMMAND...`
"""

import json
import re
import subprocess
import sys
import time
from contextlib import suppress
from dataclasses import dataclass, field

from gi.repository import GLib

LAUNCHER = "/usr/libexec/at-spi-bus-launcher"
LIFT = "It’s me, show the cards"
ACCOUNT = re.compile("chosen by|rolled best")
# Of Dixit, or of a hand in Pasha. One at stake there goes on with a colon, and who would take it.
CARD = r"^Card \d|^card −?\d+(,|$)"
ASKED = re.compile(r", (?:Which card\?|Not card (\d+))$")
PATIENCE = 60


def until(found):
    deadline = time.monotonic() + PATIENCE
    while not (result := found()):
        assert time.monotonic() < deadline, "nothing happens"
        time.sleep(0.02)
    return result


@dataclass
class Control:
    path: str
    name: str
    checked: bool
    enabled: bool
    visible: bool
    node: object = field(compare=False)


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
        """Asked for in one go, and twice over, since the screen may change half way through."""
        spi, collection = self.spi, self.app.queryCollection()
        roles = [spi.ROLE_PUSH_BUTTON, spi.ROLE_CHECK_BOX, spi.ROLE_RADIO_BUTTON, spi.ROLE_TEXT]
        every, any_one = collection.MATCH_ALL, collection.MATCH_ANY
        rule = collection.createMatchRule(spi.StateSet(), every, [], every, roles, any_one, [], every, False)

        def matches():
            return collection.getMatches(rule, collection.SORT_ORDER_CANONICAL, 0, True)

        def settled():
            with suppress(GLib.Error, LookupError, AttributeError):
                nodes = matches()
                found = [self.control(node) for node in nodes]
                return found if [node.path for node in matches()] == [node.path for node in nodes] else None

        found = until(settled)
        assert all(control.name for control in found if control.enabled or control.visible)
        return [control for control in found if control.enabled]

    def control(self, node):
        node.clearCache()
        has = node.getState().contains
        states = self.spi.STATE_CHECKED, self.spi.STATE_ENABLED, self.spi.STATE_VISIBLE
        return Control(node.path, node.name, *map(has, states), node)

    def first(self, controls, *patterns):
        wanted = (each for pattern in patterns for each in controls if re.search(pattern, each.name))
        return next((each for each in wanted if not each.checked), None)

    def press(self, control, before):
        """A press takes effect a moment later, and always changes the controls. Gives the new ones."""
        control.node.queryAction().doAction(0)
        until(lambda: self.controls() != before)
        return self.controls()


def asked_voter(reader):
    """The name of the tile whose shown vote is to be entered, if any. It cannot be pressed."""
    with suppress(GLib.Error, LookupError, AttributeError):
        return next((node.name for node in reader.nodes() if ASKED.search(node.name)), None)


def enter_a_vote(reader, controls, asked):
    """The first card or, if that turns out to be the voter's own, the next."""
    cards = [each for each in controls if re.match(r"Card \d+:", each.name)]
    cards[int(ASKED.search(asked)[1] or 0)].node.queryAction().doAction(0)
    until(lambda: reader.first(reader.controls(), "^Reveal") or asked_voter(reader) not in (None, asked))


def play(reader, game):
    controls = reader.controls()
    controls = reader.press(reader.first(controls, f"New game of {game}"), controls)
    for number, seat in enumerate(each for each in controls if each.name.endswith(": name")):
        seat.node.queryEditableText().setTextContents(f"Player {'ABC'[number]}")
    at_curtains, hands, heard_up_to = [], [], 0
    while not reader.first(controls, "^Rematch"):
        if reader.first(controls, LIFT):
            tree = [f"{node.name}\n{node.description}" for node in reader.nodes()]
            heard = "\n".join(tree + reader.announcements[heard_up_to:])
            # A reveal, or the end of a round, names the cards that lie face up.
            for account in filter(ACCOUNT.search, reader.announcements):
                heard = heard.replace(account, "")
            at_curtains.append(heard)
            heard_up_to = len(reader.announcements)
        hands += [node.name for node in controls if re.match(CARD, node.name)]
        steps = "^(Deal|It’s me|Turn the|I said|Give th|Reveal|Next|And the|Lay |Choose my|Roll the|Place)"
        if reader.first(controls, "^Ready"):
            reader.press(reader.first(controls, "^Ready"), controls)
            until(lambda: asked_voter(reader))
            while not reader.first(controls := reader.controls(), "^Reveal"):
                enter_a_vote(reader, controls, until(lambda: asked_voter(reader)))
        controls = reader.press(reader.first(controls, steps, "Your move", CARD), controls)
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
