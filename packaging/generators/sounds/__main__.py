"""Writes resources/sounds: `python3 packaging/launch.py sounds`.

The files are plain WAV, since the packaged app has no codecs.
"""

import wave
from pathlib import Path

import numpy as np

from generators.sounds import music
from generators.sounds.effects import EFFECTS
from generators.sounds.synthesis import RATE, Samples, faded, loudness, resampled

FOLDER = Path(__file__).resolve().parents[3] / "resources" / "sounds"
_EFFECT_RATE, _MUSIC_RATE = 22_050, 16_000


def main() -> None:
    FOLDER.mkdir(exist_ok=True)
    for name, (effect, seconds, decibels) in EFFECTS.items():
        sound = faded(effect()[: round(seconds * RATE)], 0.001, seconds / 4)
        _write(name, np.pad(sound, RATE // 500), decibels, _EFFECT_RATE)
    _write("music", music.waltz(), music.LOUDNESS, _MUSIC_RATE)


def _write(name: str, sound: Samples, decibels: float, rate: int) -> None:
    samples = resampled(sound, rate) * 10 ** ((decibels - loudness(sound)) / 20)
    with wave.open(str(FOLDER / f"{name}.wav"), "wb") as file:
        file.setparams((1, 2, rate, 0, "NONE", ""))
        file.writeframes(np.round(samples * 32_767).astype(np.int16).tobytes())


if __name__ == "__main__":
    main()
