"""Records a reveal for five players as a looping animation, for the top of the README.

`python -m tests.ui.record_reveal [FILE]`
"""

import sys
import tempfile
from pathlib import Path
from unittest import mock

from PIL import Image
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QApplication

from dixitdesk.storage.folders import Folders
from dixitdesk.ui.kit.theme import apply_style
from dixitdesk.ui.sound.speaker import Speaker
from tests.support.dixit_steps import before_the_reveal, start_the_reveal
from tests.support.drivers import MouseDriver, open_window

TARGET = Path(__file__).resolve().parents[2] / "docs" / "images" / "reveal.webp"
NAMES = ("Zoe", "Dan", "Granny", "Lottie", "Noah")
WINDOW, PICTURE = (1920, 1080), (960, 540)
FRAME_MS, FIRST_FRAME_MS, LAST_FRAME_MS = 60, 900, 3000
MOST_BYTES = 1_500_000


def photograph(app):
    app.settle()
    image = app.window.grab().toImage().convertToFormat(QImage.Format.Format_RGBX8888)
    picture = Image.frombytes("RGBX", image.size().toTuple(), bytes(image.constBits()))
    return picture.convert("RGB").resize(PICTURE, Image.Resampling.LANCZOS)


def film(app):
    timeline = start_the_reveal(app, before_the_reveal(NAMES, seed=4, turn=3, clue="An unwelcome visitor"))
    for now in range(0, timeline.duration(), FRAME_MS):
        timeline.setCurrentTime(now)
        yield photograph(app)
    timeline.skip()
    yield photograph(app)


def save(frames, target):
    """At the best quality that stays under the size limit."""
    durations = [FIRST_FRAME_MS, *[FRAME_MS] * (len(frames) - 2), LAST_FRAME_MS]
    for quality in (80, 65, 50, 35):
        # With kmax=0 there are no key frames, which would each hold the whole table again.
        frames[0].save(
            target, save_all=True, append_images=frames[1:], duration=durations, quality=quality, kmax=0
        )
        if target.stat().st_size <= MOST_BYTES:
            return
    sys.exit(f"{target} is larger than {MOST_BYTES} bytes, even at the lowest quality.")


def main(target=TARGET):
    apply_style(QApplication([]))
    with tempfile.TemporaryDirectory() as home, mock.patch.object(Speaker, "_send"):
        window = open_window(Folders(*[Path(home)] * 3), WINDOW)
        frames = list(film(MouseDriver(window)))
        window.context.data.game_store.close()
    save(frames, Path(target))


if __name__ == "__main__":
    main(*sys.argv[1:])
