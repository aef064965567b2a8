"""How soon the organiser's screen answers an undo, in the largest tournament."""

# The drivers of the window have no annotations.
# mypy: allow-untyped-calls

import gc
import statistics
import time
from collections.abc import Iterator
from pathlib import Path
from random import Random

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication

from dixitdesk.storage.folders import Folders
from dixitdesk.tournament import changes
from dixitdesk.ui.kit.theme import apply_style
from tests.support import tournament_steps as steps
from tests.support.drivers import MouseDriver, open_window
from tests.tournament.days import Day

_PLAYERS, _SIZE, _ROUNDS, _UNDOS = 2000, 5, 6, 7


def undo(folder: Path) -> Iterator[str]:
    """From Ctrl+Z until the window is painted. Each undo takes back a result, so the standings change."""
    running = QApplication.instance()
    apply_style(running if isinstance(running, QApplication) else QApplication([]))
    app = MouseDriver(open_window(Folders(*[folder] * 3), (1366, 768)))
    # As the app does once it has started.
    gc.freeze()
    steps.open_day(app, _played_day())
    for tab in ("players", "tables", "standings", "history", "projector"):
        if tab == "projector":
            steps.tab(app, "standings")
            steps.hall(app).projector.open_window()
            app.window.activateWindow()
        else:
            steps.tab(app, tab)
        app.settle()
        spent = []
        for _ in range(_UNDOS):
            before, started = steps.state(app), time.process_time()
            app.key(Qt.Key.Key_Z, Qt.KeyboardModifier.ControlModifier)
            spent.append(1000 * (time.process_time() - started))
            assert steps.state(app) != before
        yield (
            f"Undo with {_PLAYERS} players after {_ROUNDS} rounds, {tab} showing: "
            f"median {statistics.median(spent):.0f} ms of CPU, slowest {max(spent):.0f} ms (target 200 ms)"
        )
    app.window.close()


def _played_day() -> Day:
    random, day = Random(1), Day(steps.names(_PLAYERS), tables=_PLAYERS // _SIZE, rounds=_ROUNDS, final=_SIZE)
    for number in range(1, _ROUNDS + 1):
        order = random.sample(day.state.active, _PLAYERS)
        day.make(changes.Seat(tuple(tuple(order[n : n + _SIZE]) for n in range(0, _PLAYERS, _SIZE))))
        for table in day.state.rounds[-1].tables:
            scores = {player: random.randint(8, 25) for player in table.players}
            day.make(changes.Score(number, table.number, scores))
    return day
