"""The album of a family with 1,000 games: how soon it opens and searches."""

# It drives the window with the tests' own helpers, which have no annotations.
# mypy: allow-untyped-calls

import gc
import statistics
import time
from collections.abc import Callable, Iterator
from pathlib import Path

from PySide6.QtWidgets import QApplication, QLineEdit

from dixitdesk.storage.folders import Folders
from dixitdesk.storage.user_data import UserData
from dixitdesk.ui.family.player_screen import PlayerScreen
from dixitdesk.ui.kit.theme import apply_style
from tests.album.evenings import date_back, keep, played
from tests.benchmarks.probes.driver import rest
from tests.support.drivers import NAMES, MouseDriver, open_window

GAMES, HEARTS, DISTINCT, RUNS = 1000, 500, 20, 5


def fill(folders: Folders) -> None:
    """Three games an evening, and a heart in every other game."""
    data = UserData(folders)
    data.game_store._connection.execute("PRAGMA synchronous = OFF")
    games = [played([f"Clue {seed} {turn}" for turn in range(99)], seed=seed) for seed in range(DISTINCT)]
    for number in range(GAMES):
        game = data.game_store.add(games[number % DISTINCT])
        date_back(data, game, days=(GAMES - number) // 3)
        if number % (GAMES // HEARTS):
            keep(data, game, 1 + number % 7)
    data.game_store.close()


def run(scratch: Path) -> Iterator[str]:
    running = QApplication.instance()
    apply_style(running if isinstance(running, QApplication) else QApplication([]))
    if not (folders := Folders(scratch, scratch, scratch)).games.exists():
        fill(folders)
    # Or an outdated cache would leave the album empty while it is timed.
    (data := UserData(folders)).family_records()
    data.game_store.close()
    app = MouseDriver(open_window(folders, size=(1920, 1080), sounds=False))
    # As the app does once it has launched.
    gc.freeze()
    # While Home is being read, the app imports its games.
    rest(2)

    def milliseconds(action: Callable[[], object]) -> float:
        """On the window's thread, up to the end of the paint. Cards are decoded on another, and follow."""
        app.settle()
        start = time.thread_time()
        action()
        app.settle()
        return (time.thread_time() - start) * 1000

    openings = []
    for _ in range(1 + RUNS):
        app.window.pop(to_home=True)
        openings.append(milliseconds(app.find("Album").click))
    first, later = openings[0], statistics.median(openings[1:])
    yield f"The album of {GAMES} games and {HEARTS} hearts, in CPU time:"
    yield f"  opening: {first:.0f} ms the first time, and {later:.0f} ms later"
    yield f"  Show more: {milliseconds(app.find('Show more').click):.0f} ms"
    field = app.all(QLineEdit)[0]
    keys = [milliseconds(lambda: field.insert(letter)) for letter in "clue 7"]  # noqa: B023
    yield f"  a letter of a search: {statistics.median(keys):.0f} ms, at worst {max(keys):.0f} ms"
    field.clear()
    yield f"  by person: {milliseconds(app.find('People').click):.0f} ms"
    yield f"  by card: {milliseconds(app.find('Cards').click):.0f} ms"
    page = milliseconds(lambda: app.window.push(PlayerScreen(app.context, NAMES[0])))
    yield f"  a player's page: {page:.0f} ms"
    app.window.shutdown()
