"""The sound effects. Each function is named after the `Cue` that plays it."""

from collections.abc import Callable
from functools import partial

import numpy as np

from generators.sounds.synthesis import (
    Samples,
    die_on_wood,
    glide,
    harp,
    in_room,
    marimba,
    mix,
    music_box,
    pad,
    swish,
    tap,
)


def place() -> Samples:
    return _on_table(mix([(0, 0.12 * swish(0.07, 1900, 1)), (0.055, tap(2000, 2))]))


def flip() -> Samples:
    return _on_table(mix([(0, 0.3 * tap(3400, 3)), (0.005, 0.25 * swish(0.1, 2900, 4)), (0.1, tap(2800, 5))]))


def deal() -> Samples:
    def card(n: int) -> Samples:
        return mix([(0, 0.35 * swish(0.085, 2400 + 200 * n, 10 + n)), (0.07, 0.7 * tap(2400, 20 + n))])

    return _on_table(mix((start, card(n)) for n, start in enumerate((0, 0.11, 0.21, 0.32))))


def shuffle() -> Samples:
    """A riffle that speeds up, the halves sliding together, and two taps that square the pile."""
    starts = np.cumsum(np.linspace(0.034, 0.013, 18)) - 0.034
    riffle = [(start, (0.25 + 0.25 * np.sin(n / 6)) * tap(3200, 30 + n)) for n, start in enumerate(starts)]
    squaring = [(0.38, 0.22 * swish(0.18, 2300, 50)), (0.58, tap(1700, 51)), (0.69, 0.7 * tap(1600, 52))]
    return _on_table(mix(riffle + squaring))


def dice() -> Samples:
    """Five dice, each with bounces that grow shorter and softer."""
    random = np.random.default_rng(7)
    hits = []
    for die in range(5):
        start, flight = 0.027 * die, random.uniform(0.14, 0.19)
        for bounce in range(7):
            hits.append((start, 0.74**bounce * die_on_wood(10 * die + bounce)))
            start += flight * 0.7**bounce * random.uniform(0.85, 1.15)
    return _on_table(mix(hits))


def knock(take: int) -> Samples:
    return _on_table(die_on_wood(100 + take))


def hop() -> Samples:
    return _on_table(mix([(0, 0.6 * marimba("F4", 0.035)), (0.005, glide("F4", "F5", 0.12))]))


def suspense() -> Samples:
    """A marimba's roll that swells and climbs on the dominant, which `reveal` resolves."""
    notes = ["C4", "G4"] * 4 + ["E4", "G4"] * 2 + ["E4", "Bb4"] * 2 + ["G4", "C5"]
    roll = [(0.058 * n, (0.25 + 0.045 * n) * marimba(note, 0.08)) for n, note in enumerate(notes)]
    return _in_hall(mix([*roll, (0, 0.7 * pad(["C3", "G3", "Bb3"], 1.2, 0.9, 0.25))]))


def reveal() -> Samples:
    sweep = _run(harp, "F3 C4 F4 A4 C5 F5", 0.035, 0.4)
    return _in_hall(mix([(0, sweep), (0.2, music_box("A5", 0.4)), (0.28, 0.7 * music_box("C6", 0.4))]))


def points() -> Samples:
    return _in_hall(mix([(0, 0.7 * music_box("C5", 0.07)), (0.065, music_box("A5", 0.11))]))


def cheer() -> Samples:
    """A quick climb, and two small voices that whoop."""
    whoops = [(0.2, 0.5 * glide("F5", "C6", 0.26, 0.01)), (0.27, 0.45 * glide("C5", "A5", 0.3, 0.01))]
    chord = _run(harp, "F4 A4 C5 F5", 0.012, 0.22)
    return _in_hall(mix([(0, _run(marimba, "F4 A4 C5 F5", 0.065, 0.1)), *whoops, (0.42, 0.6 * chord)]))


def sulk() -> Samples:
    """A gentle, falling "oh well"."""
    sighs = [(0, glide("Bb4", "A4", 0.24, 0.004)), (0.22, glide("G4", "D4", 0.5, 0.014))]
    return _in_hall(mix([*sighs, (0.22, 0.4 * harp("D3", 0.16))]))


def chime() -> Samples:
    return _in_hall(_run(music_box, "F5 C6", 0.22, 0.33))


def fanfare() -> Samples:
    tune = ((0, "C5"), (0.13, "C5"), (0.26, "C5"), (0.39, "F5"), (0.7, "E5"), (0.85, "G5"), (1.02, "A5"))
    chords = ((0.39, "F3 C4 A4", 0.2), (0.7, "C3 G3 E4", 0.16), (1.02, "F3 C4 F4 A4 C5 F5", 0.45))
    return _in_hall(
        mix(
            [
                *((start, marimba(note)) for start, note in tune),
                *((start, 0.5 * _run(harp, notes, 0.018, decay)) for start, notes, decay in chords),
                (1.0, 0.6 * pad(["F3", "C4", "A4"], 1.5, 0.12, 1.1)),
                (1.2, 0.35 * _run(music_box, "F5 A5 C6 F6", 0.09, 0.35)),
            ]
        )
    )


# For each file: its sound, its length, and its loudness in decibels. What is heard often is softer.
EFFECTS: dict[str, tuple[Callable[[], Samples], float, float]] = {
    **{f"knock-{take}": (partial(knock, take), 0.13, -28) for take in range(1, 5)},
    "place": (place, 0.25, -24),
    "flip": (flip, 0.3, -24),
    "deal": (deal, 0.56, -23),
    "shuffle": (shuffle, 0.86, -23),
    "hop": (hop, 0.22, -23),
    "dice": (dice, 0.8, -20),
    "points": (points, 0.55, -20),
    "suspense": (suspense, 1.45, -19),
    "sulk": (sulk, 0.9, -20),
    "cheer": (cheer, 1.2, -17),
    "reveal": (reveal, 1.6, -17),
    "chime": (chime, 1.5, -16),
    "fanfare": (fanfare, 2.6, -16),
}


def _run(instrument: Callable[[str, float], Samples], notes: str, gap: float, decay: float) -> Samples:
    return mix((gap * n, instrument(note, decay)) for n, note in enumerate(notes.split()))


def _on_table(sound: Samples) -> Samples:
    return in_room(sound, 0.3, 0.2)


def _in_hall(sound: Samples) -> Samples:
    return in_room(sound, 0.9, 0.28)
