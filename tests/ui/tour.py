"""Saves a screenshot at each stop of a tour.

`python -m tests.ui.tour FOLDER TOUR LANGUAGE PLAYERS WIDTHxHEIGHT [SETTING=JSON ...]`
Beside the settings, `long=true` gives the longest names and clue.
"""

import json
import sys
import tempfile
from pathlib import Path
from unittest import mock

from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from dixitdesk.storage.folders import Folders
from dixitdesk.ui.kit.theme import apply_style
from dixitdesk.ui.sound.speaker import Speaker
from tests.support.drivers import LONG_CLUE, LONG_NAMES, NAMES, MouseDriver, open_window
from tests.ui.tours import TOURS

CLUES = {"en": "Time heals all wounds", "fr": "Le temps guérit tout", "nl": "Tijd heelt alle wonden"}


def main(folder, tour, language, players, size, *changes):
    settings = {name: json.loads(value) for name, value in (change.split("=") for change in changes)}
    names, clue = (LONG_NAMES, LONG_CLUE) if settings.pop("long", False) else (NAMES, CLUES[language])
    size = tuple(map(int, size.split("x")))
    apply_style(QApplication([]))
    Path(folder).mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as home, mock.patch.object(Speaker, "_send"):
        window = open_window(Folders(*[Path(home)] * 3), size, language=language)
        app = MouseDriver(window)
        app.context.settings.change(**settings)
        for number, name in enumerate(TOURS[tour](app, names[: int(players)], clue), 1):
            # Thumbnails and covers arrive a moment later.
            app.settle()
            QTest.qWait(500 if tour == "decks" or "home" in name else 0)
            app.settle()
            window.grab().save(f"{folder}/{number:02}-{name}.png")
        window.context.data.game_store.close()


if __name__ == "__main__":
    main(*sys.argv[1:])
