"""The window's speed and memory under Xvfb, each beside an empty PySide6 window in the same run."""

import json
import os
import shutil
import subprocess
import sys
import time
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path
from random import Random
from statistics import median, quantiles
from typing import Any
from unittest.mock import patch

from PIL import Image

from dixitdesk.bots.players import any_legal_move
from dixitdesk.bots.simulation import play_out
from dixitdesk.storage.decks.deck_import import import_pictures
from dixitdesk.storage.folders import Folders
from dixitdesk.storage.saved_game import SavedGame
from dixitdesk.storage.user_data import UserData
from tests.benchmarks.probes.driver import new_game

_LAUNCHES = 11
_SCREENS = {"1080p": "1920x1080", "4K": "3840x2160"}


def run(scratch: Path) -> Iterator[str]:
    if not shutil.which("Xvfb"):
        yield "The window's benchmark needs Xvfb."
        return
    with _display(_SCREENS["1080p"]):
        yield from _launching(scratch)
        yield from _memory(scratch)
    for name, size in _SCREENS.items():
        with _display(size):
            yield from _playing(scratch, name)


@contextmanager
def _display(size: str) -> Iterator[None]:
    command = ["Xvfb", "-displayfd", "1", "-noreset", "-nolisten", "tcp", "-screen", "0", f"{size}x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        number = server.stdout.readline().strip() if server.stdout else ""
        try:
            with patch.dict(os.environ, DISPLAY=f":{number}", QT_QPA_PLATFORM="xcb"):
                yield
        finally:
            server.terminate()


def _probe(name: str, home: Path, *arguments: str) -> Any:
    command = [sys.executable, "-P", "-m", f"tests.benchmarks.probes.{name}", *arguments]
    # As on any computer after the first launch, modules come from Python's cache.
    variables = os.environ | {"DIXITDESK_HOME": str(home), "PYTHONDONTWRITEBYTECODE": ""}
    return json.loads(subprocess.run(command, env=variables, stdout=subprocess.PIPE, check=True).stdout)


def _p95(seconds: Sequence[float]) -> str:
    return f"{quantiles(seconds, n=20)[-1] * 1000:.1f} ms"


def _fill(home: Path, games: int, own_cards: int) -> Path:
    """With finished games, own pictures, and one game that waits for Continue."""
    data, random = UserData(Folders(home, home, home)), Random(1)
    data.store(data.settings.changed(language="fr", welcomed=True))
    if own_cards:
        (photos := home / "photos").mkdir()
        for number in range(own_cards):
            Image.frombytes("RGB", (4, 6), random.randbytes(72)).resize((200, 300)).save(
                photos / f"{number}.jpg"
            )
        import_pictures(data.deck_store, [photos], "Photos")
    with closing(data.game_store):
        game = new_game("dixit", 5, random)
        over = SavedGame(
            play_out(game.match, dict.fromkeys(game.people, any_legal_move), random), game.people
        )
        for _ in range(games - 1):
            data.game_store.add(over)
        cards = [card for deck in data.deck_store.decks() for card in deck.in_play]
        data.game_store.add(new_game("dixit", 5, random, tuple(cards[:400])))
    return home


def _launching(scratch: Path) -> Iterator[str]:
    usual, tenfold = _fill(scratch / "usual", 100, 0), _fill(scratch / "tenfold", 1000, 756)
    kinds = {
        "empty": ("empty", usual),
        "usual": ("app", usual),
        "tenfold": ("app", tenfold),
    }
    launches: dict[str, list[float]] = {kind: [] for kind in kinds}
    resumes: dict[str, list[float]] = {kind: [] for kind in kinds}
    # In turns, so that a busy moment falls on all alike.
    for _ in range(_LAUNCHES):
        for kind, (program, home) in kinds.items():
            began = time.time()
            figures = _probe("launch", home, program)
            launches[kind].append((figures["shown"] - began) * 1000)
            resumes[kind].append(figures["continue"] * 1000)
    empty, app, full = map(median, launches.values())
    yield f"Launch: {app:.0f} ms against {empty:.0f} ms, {app / empty:.2f} times"
    yield f"Launch with ten times the data: {full:.0f} ms, {full / app:.2f} times"
    *_, app, full = map(median, resumes.values())
    yield f"Continue with ten times the data: {full:.0f} ms against {app:.0f} ms, {full / app:.2f} times"


def _memory(scratch: Path) -> Iterator[str]:
    empty, peaks = _probe("empty", scratch)["megabytes"], _probe("memory", scratch / "memory")["peaks"]
    peak = max(peaks)
    yield f"Memory, twelve players: {peak:.0f} MB against {empty:.0f} MB, {peak / empty:.2f} times"
    yield "Memory in each game: " + " ".join(f"{peak:.0f}" for peak in peaks)


def _playing(scratch: Path, screen: str) -> Iterator[str]:
    baseline, figures = _probe("empty", scratch)["frames"], _probe("play", scratch / screen)
    yield f"{screen}, an empty window's repaint: {_p95(baseline)}"
    for motion, frames in figures["frames"].items():
        yield f"{screen}, {motion}: {_p95(frames)} over {len(frames)} frames"
    clicks = figures["clicks"]
    yield f"{screen}, from a click to its answer: {_p95(clicks)} over {len(clicks)} clicks"
    yield f"{screen}, a move within a phase: {_p95(figures['moves'])} over {len(figures['moves'])} moves"
    yield f"{screen}, idle: {figures['idle']['paints']} repaints, {figures['idle']['cpu']:.2%} of a core"
