"""Models of instruments, paper, wood and a room. Times are in seconds and frequencies in hertz."""

import math
from collections.abc import Iterable, Sequence

import numpy as np
from numpy.typing import NDArray

Samples = NDArray[np.float64]
# A resonance: its frequency, its strength, and the time in which it falls to 1/e.
Mode = tuple[float, float, float]

# The models run at this rate, and `resampled` brings the result to that of its file.
RATE = 48_000
_SEMITONES = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "Bb": 10}


def pitch(note: str) -> float:
    """The frequency of a note of F major, such as A4 or Bb3. All sounds share that key, so none clash."""
    return 440 * math.pow(2, (_SEMITONES[note[:-1]] - 9) / 12 + int(note[-1]) - 4)


def times(seconds: float) -> Samples:
    return np.arange(round(seconds * RATE), dtype=np.float64) / RATE


def faded(sound: Samples, attack: float, release: float) -> Samples:
    """Rises from silence and returns to it, so that neither end clicks."""
    time = times(len(sound) / RATE)
    edges = np.minimum(1, np.minimum(time / attack, time[::-1] / release))
    return np.asarray(sound * np.sin(edges * np.pi / 2) ** 2)


def mix(parts: Iterable[tuple[float, Samples]]) -> Samples:
    """Adds sounds, each from its own start."""
    placed = [(round(start * RATE), sound) for start, sound in parts]
    whole = np.zeros(max(first + len(sound) for first, sound in placed))
    for first, sound in placed:
        whole[first : first + len(sound)] += sound
    return whole


def noise(seconds: float, low: float, high: float, seed: int) -> Samples:
    """Noise of unit power in a band with soft edges."""
    white = np.random.default_rng(seed).standard_normal(round(seconds * RATE))
    hertz = np.fft.rfftfreq(len(white), 1 / RATE)
    band = (hertz / low) ** 2 / np.sqrt((1 + (hertz / low) ** 4) * (1 + (hertz / high) ** 6))
    sound = np.fft.irfft(np.fft.rfft(white) * band, len(white))
    return sound / float(sound.std())


def ring(modes: Sequence[Mode], attack: float) -> Samples:
    """A struck body, as the sum of its resonances."""
    time = times(6 * max(decay for _, _, decay in modes))
    waves = [gain * np.exp(-time / decay) * np.sin(math.tau * hertz * time) for hertz, gain, decay in modes]
    return faded(np.sum(waves, axis=0), attack, time[-1] / 5)


def harp(note: str, decay: float = 0.7) -> Samples:
    """A string plucked near its middle with a fingertip. Its higher partials are weaker and die sooner."""
    hertz = pitch(note)
    modes = [
        (hertz * n * (1 + 4e-5 * n * n), math.sin(n * math.pi * 0.36) / n**1.6, decay / n**0.8)
        for n in range(1, int(5000 / hertz) + 1)
    ]
    return ring(modes, 0.004)


def music_box(note: str, decay: float = 0.6) -> Samples:
    """A steel tooth and its twin, a hair apart, with the brief overtone of a bar fixed at one end."""
    hertz = pitch(note)
    partials = ((1, 0.7, 1), (1.002, 0.3, 1), (2, 0.14, 0.5), (3, 0.04, 0.25), (6.27, 0.05, 0.06))
    return ring([(hertz * ratio, gain, decay * part) for ratio, gain, part in partials], 0.002)


def marimba(note: str, decay: float = 0.14) -> Samples:
    hertz = pitch(note)
    return ring([(hertz, 1, decay), (hertz * 3.98, 0.2, decay / 4), (hertz * 9.2, 0.03, decay / 12)], 0.002)


def pad(notes: Sequence[str], seconds: float, attack: float, release: float) -> Samples:
    """A held chord: for each note, three soft voices that are slightly out of tune with each other."""
    time = times(seconds)
    waves = [
        gain * level * np.sin(math.tau * pitch(note) * detune * n * time + 2.4 * voice * n)
        for note in notes
        for voice, (detune, level) in enumerate(((0.997, 0.25), (1, 0.6), (1.0023, 0.25)))
        for n, gain in enumerate((1, 0.35, 0.14, 0.05), 1)
    ]
    return faded(np.sum(waves, axis=0) / len(notes), attack, release)


def glide(start: str, end: str, seconds: float, vibrato: float = 0) -> Samples:
    """A round, hummed tone that slides from one note to another."""
    time = times(seconds)
    way = np.sin(time / seconds * np.pi / 2)
    hertz = pitch(start) * (pitch(end) / pitch(start)) ** way * (1 + vibrato * np.sin(math.tau * 6 * time))
    phase = math.tau * np.cumsum(hertz) / RATE
    return faded(np.sin(phase) + 0.25 * np.sin(2 * phase) + 0.1 * np.sin(3 * phase), 0.015, seconds * 0.7)


def swish(seconds: float, high: float, seed: int) -> Samples:
    """A card that slides: a swell of noise, roughened by the grain of the paper."""
    grain = 1 + 0.25 * noise(seconds, 30, 160, seed + 1000)
    return faded(noise(seconds, high / 4, high, seed) * grain, seconds * 0.6, seconds * 0.4)


def tap(high: float, seed: int) -> Samples:
    """A card's edge that meets the table."""
    snap = faded(noise(0.06, 400, high, seed) * np.exp(-times(0.06) / 0.009), 0.001, 0.01)
    return mix([(0, snap), (0, ring([(175, 0.7, 0.022), (310, 0.6, 0.016), (520, 0.3, 0.01)], 0.002))])


def die_on_wood(seed: int) -> Samples:
    """A die that hits a wooden tray. The tray's modes stay, and the place of the hit sets their strengths."""
    random = np.random.default_rng(seed)
    tray = ((260, 0.25, 0.02), (470, 0.45, 0.015), (760, 0.8, 0.012), (1130, 0.9, 0.009), (1620, 0.8, 0.007))
    modes = [(hertz, gain * random.uniform(0.3, 1), decay) for hertz, gain, decay in tray]
    die = random.uniform(1800, 2500)
    return ring([*modes, (die, 1, 0.005), (die * 1.47, 0.55, 0.003)], 0.0006)


def in_room(sound: Samples, seconds: float, wet: float) -> Samples:
    """Adds an echo that falls by 60 dB in `seconds`, and sooner in its highs. Removes any rumble."""
    fall = np.exp(-6.9 * times(seconds) / seconds)
    echo = faded(
        noise(seconds, 150, 1500, 1) * fall + noise(seconds, 1500, 4000, 2) * fall**2 / 2, 0.02, 0.02
    )
    echo *= wet / np.linalg.norm(echo)
    echo[0] = 1
    length = len(sound) + len(echo)
    hertz = np.fft.rfftfreq(length, 1 / RATE)
    low_cut = hertz**2 / (hertz**2 + 70**2)
    return np.fft.irfft(np.fft.rfft(sound, length) * np.fft.rfft(echo, length) * low_cut, length)


def looped(sound: Samples, seconds: float) -> Samples:
    """What still rings at the end is added to the start, as it would be on a repeat."""
    length = round(seconds * RATE)
    return np.asarray(np.pad(sound, (0, -len(sound) % length)).reshape(-1, length).sum(axis=0))


def resampled(sound: Samples, rate: int) -> Samples:
    """Also rolls off the highs. It treats the sound as a loop, which stays whole."""
    hertz = np.fft.rfftfreq(len(sound), 1 / RATE)
    gains = np.cos(np.clip((hertz - 4000) / (rate / 2 - 4000), 0, 1) * np.pi / 2) ** 2
    return np.fft.irfft(np.fft.rfft(sound) * gains * rate / RATE, round(len(sound) * rate / RATE))


def loudness(sound: Samples) -> float:
    """The level of the loudest 0.2 s in decibels, roughly weighted for the ear: less bass, more treble."""
    hertz = np.fft.rfftfreq(len(sound), 1 / RATE)
    weights = hertz**2 / (hertz**2 + 80**2) * (1 + 0.58 * hertz**2 / (hertz**2 + 1500**2))
    energy = np.cumsum(np.pad(np.fft.irfft(np.fft.rfft(sound) * weights, len(sound)), RATE // 5) ** 2)
    return 10 * math.log10((energy[RATE // 5 :] - energy[: -RATE // 5]).max() / (RATE // 5))
