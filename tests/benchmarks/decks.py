"""How fast pictures are imported and scanned, in how much memory, and whether a large gallery stalls."""

import os
import time
import tracemalloc
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from itertools import pairwise
from pathlib import Path
from random import Random

from PIL import Image, ImageDraw
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication

from dixitdesk.decks.conversion import LONG_SIDE
from dixitdesk.decks.deck import Card, built_in_deck
from dixitdesk.storage.decks.deck_import import import_pictures
from dixitdesk.storage.decks.deck_store import DeckStore
from dixitdesk.storage.folders import Folders
from dixitdesk.storage.user_data import UserData
from dixitdesk.ui.app.registry import SCREENS
from dixitdesk.ui.app.window import Window
from dixitdesk.ui.decks.gallery import GalleryScreen
from dixitdesk.ui.kit.theme import apply_style
from tests.benchmarks import scanning

_PHOTO = (3000, 4000)
_LARGE_DECK = 1000


def run(scratch: Path) -> Iterator[str]:
    deck_store = DeckStore(Folders.of_user().decks)
    photos = _photos(scratch / "photos")
    plain = _seconds(lambda: _plain_loop(photos, scratch / "plain.jpg"))
    ours = _seconds(lambda: import_pictures(deck_store, [photos], "Photos"))
    speed = f"{plain / ours:.1f} times as fast (target 2)"
    yield f"84 JPEGs of 12 megapixels: {ours:.1f} s, plain loop {plain:.1f} s: {speed}"
    for count in (100, _LARGE_DECK):
        folder = _cards(scratch / str(count), count)
        tracemalloc.start()
        deck_id = import_pictures(deck_store, [folder], str(count)).deck_id
        _, peak = tracemalloc.get_traced_memory()
        tracemalloc.stop()
        yield f"Peak Python memory of the importing process, {count} pictures: {peak / 1e6:.1f} MB"
    yield from scanning.run(scratch)
    yield _gallery(deck_id or "")


def _seconds(work: Callable[[], object]) -> float:
    started = time.perf_counter()
    work()
    return time.perf_counter() - started


def _photos(folder: Path) -> Path:
    """The deck's pictures, enlarged and given a sensor's noise so that they weigh what photos do."""
    folder.mkdir()
    noise = Image.effect_noise(_PHOTO, 40).convert("RGB")

    def save(card: Card) -> None:
        with Image.open(card.image) as picture:
            Image.blend(picture.resize(_PHOTO), noise, 0.12).save(folder / f"{card.id}.jpg", quality=92)

    with ThreadPoolExecutor(os.cpu_count()) as threads:
        list(threads.map(save, built_in_deck().cards.values()))
    return folder


def _plain_loop(photos: Path, output: Path) -> None:
    for path in photos.iterdir():
        with Image.open(path) as picture:
            picture.load()
            picture.resize((LONG_SIDE * 3 // 4, LONG_SIDE), Image.Resampling.LANCZOS).save(output, quality=88)


def _cards(folder: Path, count: int) -> Path:
    folder.mkdir()
    with Image.open(built_in_deck().cards["whale-town"].image) as picture:
        for number in range(count):
            copy = picture.copy()
            ImageDraw.Draw(copy).text((100, 100), str(number), font_size=200)
            copy.save(folder / f"{number}.jpg", quality=88)
    return folder


def _gallery(deck_id: str) -> str:
    application = QApplication([])
    apply_style(application)
    window = Window(UserData(Folders.of_user()), SCREENS, Random())
    window.resize(1920, 1080)
    window.show()
    ticks: list[float] = []
    pulse = QTimer(interval=1)
    pulse.timeout.connect(lambda: ticks.append(time.perf_counter()))
    QTimer.singleShot(1000, pulse.start)
    QTimer.singleShot(1200, lambda: window.push(GalleryScreen(window.context, deck_id)))
    QTimer.singleShot(3000, application.quit)
    application.exec()
    window.context.data.game_store.close()
    pause = max(later - earlier for earlier, later in pairwise(ticks))
    return f"Opening a gallery of {_LARGE_DECK} at 1080p: longest pause of the window {pause * 1000:.0f} ms"
