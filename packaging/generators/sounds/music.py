"""The music: a slow waltz in F major for music box and harp, over a soft pad."""

import math
from collections.abc import Iterator

import numpy as np

from generators.sounds.synthesis import Samples, harp, in_room, looped, mix, music_box, pad

LOUDNESS = -18
_BEAT = 60 / 66
# Each bar's chord from the bass up, and its tune as notes with their beats. The last bar leads to the first.
_BARS = (
    ("F3 C4 F4 A4", "A5:2 G5:.5 F5:.5"),
    ("E3 C4 E4 G4", "G5:2 C5:1"),
    ("D3 A3 D4 F4", "F5:1.5 E5:.5 D5:.5 F5:.5"),
    ("A2 E3 C4 E4", "E5:3"),
    ("Bb2 F3 D4 F4", "D5:1 F5:1 Bb5:1"),
    ("A2 F3 C4 F4", "A5:2 F5:1"),
    ("G2 D3 Bb3 F4", "G5:1.5 A5:.5 Bb5:.5 D5:.5"),
    ("C3 G3 C4 E4", "G5:3"),
    ("D3 A3 D4 F4", "A5:2 C6:1"),
    ("Bb2 F3 D4 F4", "D6:1.5 C6:.5 Bb5:1"),
    ("F3 C4 F4 A4", "C6:2 A5:.5 F5:.5"),
    ("E3 C4 E4 G4", "G5:3"),
    ("Bb2 F3 D4 F4", "F5:1 Bb5:1 A5:.5 G5:.5"),
    ("C3 G3 Bb3 E4", "G5:1.5 D5:.5 E5:1"),
    ("F3 C4 F4 A4", "F5:3"),
    ("C3 G3 C4 E4", "-:2 C5:.5 G5:.5"),
)
# The harp's figure: the beat, the note of the chord, and its strength.
_FIGURE = ((0, 0, 0.55), (0.5, 1, 0.3), (1, 2, 0.33), (1.5, 3, 0.3), (2, 2, 0.24))


def waltz() -> Samples:
    return looped(in_room(mix(_notes()), 2.2, 0.4), 3 * _BEAT * len(_BARS))


def _notes() -> Iterator[tuple[float, Samples]]:
    random = np.random.default_rng(3)

    def played(beat: float, sound: Samples) -> tuple[float, Samples]:
        """A little uneven, as by hand, and louder in the middle of each phrase of four bars."""
        swell = 0.85 + 0.15 * math.sin(math.pi * beat / 12) ** 2
        return beat * _BEAT + random.uniform(0.03, 0.05), sound * swell * random.uniform(0.9, 1)

    for bar, (harmony, tune) in enumerate(_BARS):
        chord, beat = harmony.split(), 3.0 * bar
        yield beat * _BEAT, 0.17 * pad(chord[1:], 3.9 * _BEAT, 1.1, 1.1)
        for offset, place, strength in _FIGURE:
            yield played(beat + offset, strength * harp(chord[place], 0.6 if place else 0.9))
        for note, beats in (each.split(":") for each in tune.split()):
            if note != "-":
                yield played(beat, 0.5 * music_box(note, 0.45 + 0.2 * float(beats)))
            beat += float(beats)
