"""Runs the built app before it is packed: what freezing loses shows only when it is used."""

import json
import os
import shutil
import subprocess
import tempfile
from pathlib import Path

from PIL import Image

from bundler.entry import SOUND_PROCESS
from bundler.product import CHECKOUT, TERMINAL_PROGRAM, WINDOW_PROGRAM, BuildError
from dixitdesk.decks.refusals import DeckCode
from dixitdesk.engine.errors import Refusal
from dixitdesk.language import terminal_language
from dixitdesk.refusals import explain

_PATIENCE_SECONDS = 300


def try_out(programs: Path) -> None:
    pictures = sorted((CHECKOUT / "resources/decks/reveries").glob("a*.webp"))
    question = json.dumps({"clue": "moon", "lang": "en", "cards": [picture.stem for picture in pictures]})
    with tempfile.TemporaryDirectory() as folder:
        home = Path(folder)
        (home / "pictures").mkdir()
        for picture in pictures:
            shutil.copy(picture, home / "pictures")
        shutil.copy(CHECKOUT / "tests/decks/turned.heic", home / "pictures")
        _run(home, programs / WINDOW_PROGRAM, "--version")
        _run(home, programs / WINDOW_PROGRAM, *SOUND_PROCESS)
        # NumPy and the word vectors.
        _run(home, programs / TERMINAL_PROGRAM, "guess", feed=question)
        # The compiled parts and the models of chardet.
        (home / "roster.txt").write_text("Inès\nZoé\nDaniël\n", "cp1252")
        _run(home, programs / TERMINAL_PROGRAM, "schedule", "roster.txt", "--tables", "1", "--rounds", "1")
        # Pillow's plugins, in spawned workers.
        answer = _run(home, programs / TERMINAL_PROGRAM, "deck", "import", "pictures", "--name", "Trial")
        if json.loads(answer)["imported"] != len(pictures):
            raise BuildError(f"The built app cannot import pictures: {answer}")
        no_decoder = explain(Refusal(DeckCode.HEIC_UNAVAILABLE), terminal_language())
        if [each["reason"] for each in json.loads(answer)["skipped"]] != [no_decoder]:
            raise BuildError(f"The built app does not say that it lacks a HEIC decoder: {answer}")
        # SciPy, in spawned workers.
        _photograph(pictures[0], home / "table.jpg")
        answer = _run(home, programs / TERMINAL_PROGRAM, "deck", "scan", "table.jpg", "--name", "Scanned")
        if json.loads(answer)["imported"] != 1:
            raise BuildError(f"The built app cannot scan a card: {answer}")


def _photograph(card: Path, photo: Path) -> None:
    table = Image.new("RGB", (800, 600), "white")
    with Image.open(card) as picture:
        table.paste(picture.resize((300, 450)), (250, 75))
    table.save(photo)


def _run(home: Path, program: Path, *arguments: str, feed: str = "") -> str:
    done = subprocess.run(
        [program, *arguments],
        cwd=home,
        env=os.environ | {"DIXITDESK_HOME": str(home)},
        input=feed,
        capture_output=True,
        encoding="utf-8",
        errors="replace",
        timeout=_PATIENCE_SECONDS,
        check=False,
    )
    if done.returncode:
        raise BuildError(f"The built app fails at: {program.name} {' '.join(arguments)}\n{done.stderr}")
    return done.stdout
