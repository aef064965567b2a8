"""The app's sounds, made from sine waves. Each goes with something that can be seen."""

import math
import struct
import wave
from enum import StrEnum
from pathlib import Path

_RATE = 22_050
_LOUDNESS = 0.28
_ATTACK = 0.004


class Cue(StrEnum):
    """A sound effect."""

    # The curtain has fallen, or the timer has run out.
    CHIME = "chime"
    DEAL = "deal"
    PLACE = "place"
    SHUFFLE = "shuffle"
    FLIP = "flip"
    HOP = "hop"
    DICE = "dice"
    # One die on wood. It may overlap itself.
    KNOCK = "knock"
    SUSPENSE = "suspense"
    POINTS = "points"
    SULK = "sulk"
    REVEAL = "reveal"
    CHEER = "cheer"
    FANFARE = "fanfare"


# For each note: when it starts, its pitch in semitones above middle C, and how long it rings.
_NOTES = {
    Cue.CHIME: ((0, 19, 0.9), (0.22, 24, 1.3)),
    Cue.DICE: (
        (0, 9, 0.05),
        (0.09, 14, 0.05),
        (0.2, 7, 0.05),
        (0.27, 16, 0.04),
        (0.4, 11, 0.05),
        (0.55, 5, 0.07),
    ),
    Cue.REVEAL: ((0, 7, 0.5), (0.1, 11, 0.5), (0.2, 14, 0.5), (0.3, 18, 0.9)),
    Cue.FANFARE: ((0, 12, 0.4), (0.16, 16, 0.4), (0.32, 19, 0.4), (0.52, 24, 1.4), (0.52, 16, 1.4)),
}


def write_cue(cue: Cue, path: Path) -> None:
    notes = _NOTES.get(cue, _NOTES[Cue.DICE][:1])
    samples = [0.0] * (round(max(start + length for start, _, length in notes) * _RATE) + 2)
    for start, semitones, length in notes:
        pitch, first = 2 * math.pi * 261.63 * 2 ** (semitones / 12), round(start * _RATE)
        for index in range(round(length * _RATE)):
            time = index / _RATE
            swell = min(1, time / _ATTACK) * (1 - time / length) ** 3
            samples[first + index] += swell * (math.sin(pitch * time) + 0.25 * math.sin(3 * pitch * time))
    gain = _LOUDNESS * 32_767 / max(map(abs, samples))
    with wave.open(str(path), "wb") as file:
        file.setparams((1, 2, _RATE, 0, "NONE", ""))
        file.writeframes(struct.pack(f"={len(samples)}h", *(round(sample * gain) for sample in samples)))
