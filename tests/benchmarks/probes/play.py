"""Plays some turns of both games with animations, and times every click, move and frame."""

import json
import time
from collections import defaultdict
from itertools import islice
from random import Random

from PySide6.QtCore import QEvent, QEventLoop, QObject, QTimer
from PySide6.QtWidgets import QApplication

from dixitdesk.bots.players import any_legal_move
from dixitdesk.ui.app.window import Window
from dixitdesk.ui.kit.motion import Step, Timeline
from dixitdesk.ui.shell.open_game import start_game
from dixitdesk.ui.table.controller import PhoneState
from dixitdesk.ui.table.game_screen import AnyGameScreen, GameScreen
from tests.benchmarks.probes.driver import buttons_to_press, click, new_game, open_window, rest

_CLICKS = {"dixit": 160, "pasha": 110}
_PHONE_MOVES = 40
_FRAME_MS = 16
_IDLE_MS = 10_000
# What moves, by the package of the code that draws it.
_MOTIONS = {
    "dixitdesk.ui.table.hop_show": "hopping",
    "dixitdesk.ui.pieces.dice": "rolling",
    "dixitdesk.ui.pasha.board": "climbing",
    "dixitdesk.ui.pasha": "revealing",
    "dixitdesk.ui.dixit.result": "revealing",
    "dixitdesk.ui": "moving cards",
}


class PaintCounter(QObject):
    count = 0

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        self.count += event.type() == QEvent.Type.Paint
        return False


def motion_of(step: Step) -> str | None:
    """None for a pause, in which nothing moves."""
    module = getattr(step.draw, "func", step.draw).__module__
    if module == Step.__module__:
        return None
    return next(motion for package, motion in _MOTIONS.items() if module.startswith(package))


def play_out_animations(window: Window, frames: dict[str, list[float]]) -> None:
    """A frame of all running animations at a time, so that each frame is timed whole."""
    while timelines := [
        each for each in window.findChildren(Timeline) if each.state() != Timeline.State.Stopped
    ]:
        for timeline in timelines:
            timeline.setPaused(True)
        motions = {motion_of(each._remaining[0]) for each in timelines if not each.done}
        began = time.perf_counter()
        for timeline in timelines:
            timeline.setCurrentTime(timeline.currentTime() + _FRAME_MS)
        QApplication.processEvents()
        seconds = time.perf_counter() - began
        for motion in filter(None, motions):
            frames[motion].append(seconds)


def open_table(window: Window) -> AnyGameScreen:
    assert isinstance(window.page, GameScreen)
    return window.page


def phase_of(table: AnyGameScreen) -> object:
    """A lasting scene serves many phases."""
    return table.scene, table.controller.presenter().phase_key


def moves_from_elsewhere(window: Window) -> list[float]:
    """The seconds until a card or a vote, such as a phone sends, is saved and painted."""
    start_game(window.context, new_game("dixit", 5, random := Random(1)))
    table, seconds = open_table(window), list[float]()
    session, controller = table.session, table.controller
    controller.set_phones(dict.fromkeys(session.seated, PhoneState.CONNECTED))
    while len(seconds) < _PHONE_MOVES:
        rest(0.12)
        phase = phase_of(table)
        move = any_legal_move(session.snapshot().match.game, session.view(session.awaited[0]), random)
        began = time.perf_counter()
        session.play(move)
        # One turn of the event loop for the redraw, and one for the painting.
        for _ in range(2):
            QApplication.processEvents()
        if phase_of(table) == phase:
            seconds.append(time.perf_counter() - began)
        play_out_animations(window, defaultdict(list))
    return seconds


def idle() -> dict[str, float]:
    """One after the other, since PySide spends 30 ms on identifying what first reaches the counter."""
    rest(1)
    began = time.process_time()
    wait()
    cpu, counter = (time.process_time() - began) / _IDLE_MS * 1000, PaintCounter()
    if application := QApplication.instance():
        application.installEventFilter(counter)
    wait()
    return {"paints": counter.count, "cpu": cpu}


def wait() -> None:
    loop = QEventLoop()
    QTimer.singleShot(_IDLE_MS, loop.quit)
    loop.exec()


def main() -> None:
    window, clicks = open_window(animations=True), []
    moves = moves_from_elsewhere(window)
    frames: dict[str, list[float]] = defaultdict(list)
    for game, count in _CLICKS.items():
        start_game(window.context, new_game(game, 5, Random(1)))
        rest(0.3)
        table = open_table(window)
        for button in islice(buttons_to_press(window), count):
            phase, moves_made = phase_of(table), table.session.moves_made
            clicks.append(click(button))
            if phase_of(table) == phase and table.session.moves_made != moves_made:
                moves.append(clicks[-1])
            play_out_animations(window, frames)
            # Far less than a person takes between two clicks.
            rest(0.12)
    print(json.dumps({"clicks": clicks, "moves": moves, "frames": frames, "idle": idle()}))
    window.shutdown()


if __name__ == "__main__":
    main()
