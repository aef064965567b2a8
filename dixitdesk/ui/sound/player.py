"""Plays the effects and the music, inside the sound process."""

import math
import os
import time
from collections.abc import Iterator
from functools import cached_property
from itertools import cycle
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QVariantAnimation

from dixitdesk.assets import RESOURCES
from dixitdesk.ui.sound.cues import Cue

if TYPE_CHECKING:
    from PySide6.QtMultimedia import QAudioSink

    from dixitdesk.ui.sound.clip import Clip

FOLDER = RESOURCES / "sounds"
# Twelve rabbits that land together make one sound, not one that is twelve times as loud.
_REPEAT_SECONDS = 0.07
# Dice do rattle that fast.
_KNOCK_REPEAT_SECONDS = 0.012
_FADE_MS = 250
_GAIN_UNDER_SPEECH = 0.15


def has_output() -> bool:
    try:
        from PySide6.QtMultimedia import QMediaDevices
    except ImportError:
        return False
    return not QMediaDevices.defaultAudioOutput().isNull()


def _can_play() -> bool:
    """With DIXITDESK_MUTE set, as in the tests, no audio device is opened."""
    return not os.environ.get("DIXITDESK_MUTE") and has_output()


def load_sound(name: str, parent: QObject) -> "Clip":
    from dixitdesk.ui.sound.clip import Clip

    return Clip(FOLDER / f"{name}.wav", parent)


def _gain(percent: int) -> float:
    """Squared, so that equal steps sound about equal."""
    return (percent / 100) ** 2


class CuePlayer(QObject):
    """Plays sound effects, which may overlap. Without an output it does nothing."""

    def __init__(self) -> None:
        super().__init__()
        self.volume = 100
        self._effects: dict[Cue, Iterator[Clip]] = {}
        self._last_played: dict[Cue, float] = {}

    def load(self) -> None:
        if not self._effects and _can_play():
            self._effects = {cue: cycle([load_sound(take, self) for take in cue.takes]) for cue in Cue}

    def play(self, cue: Cue) -> None:
        self.load()
        now = time.monotonic()
        gap = _KNOCK_REPEAT_SECONDS if cue is Cue.KNOCK else _REPEAT_SECONDS
        if self._effects and now - self._last_played.get(cue, -math.inf) >= gap:
            self._last_played[cue] = now
            next(self._effects[cue]).play(_gain(self.volume))


class MusicPlayer(QObject):
    """Loops the music, fades it in and out, and lowers it while the voice speaks."""

    def __init__(self) -> None:
        super().__init__()
        self._volume, self._speaking = 0, False
        self._music: QAudioSink | None = None
        self._fade = QVariantAnimation(self)
        self._fade.setDuration(_FADE_MS)
        self._fade.valueChanged.connect(self._apply_gain)
        self._fade.finished.connect(self._stop_if_off)

    def set_volume(self, percent: int) -> None:
        """0 stops the music."""
        self._volume = percent
        if percent and self._music is None and _can_play():
            self._music = self._clip.loop(0)
        self._start_fade()

    def set_speaking(self, speaking: bool) -> None:
        self._speaking = speaking
        self._start_fade()

    @cached_property
    def _clip(self) -> "Clip":
        return load_sound("music", self)

    def _start_fade(self) -> None:
        if self._music is not None:
            gain = _gain(self._volume) * (_GAIN_UNDER_SPEECH if self._speaking else 1)
            self._fade.stop()
            self._fade.setKeyValues([(0.0, self._music.volume()), (1.0, gain)])
            self._fade.start()

    def _apply_gain(self, gain: float) -> None:
        if self._music is not None and self._fade.state() == QVariantAnimation.State.Running:
            self._music.setVolume(gain)

    def _stop_if_off(self) -> None:
        if self._music is not None and not self._volume:
            self._music.reset()
            self._music.deleteLater()
            self._music = None
