"""Tells the colours of the table, in light and in shadow, from those of the cards."""

import numpy as np
from scipy import ndimage

from dixitdesk.decks.scan.geometry import Array, mask_of

_BINS = 40
_STEP = 3
# How dark a card's shadow may make the table, and the weight of each such shade.
_SHADES = {1.0: 1.0, 0.85: 0.3, 0.72: 0.2, 0.6: 0.15, 0.5: 0.1}


class TableColours:
    """Two histograms of a photo's colours: inside the likely cards, and around them."""

    def __init__(self, pixels: Array, cards: Array) -> None:
        sample = pixels[::_STEP, ::_STEP]
        on_cards = mask_of(cards / _STEP, (sample.shape[1], sample.shape[0]))
        around = sample[~ndimage.binary_dilation(on_cards)][::2]
        table = sum(weight * _histogram(around * shade) for shade, weight in _SHADES.items())
        card = _histogram(sample[on_cards]) + 0.1 / _BINS**3
        self._card_chance = (card / (card + table)).astype(np.float32)

    def card_chance(self, colours: Array) -> Array:
        """For each colour, from 0 if only the table has it to 1 if only cards do."""
        return np.asarray(self._card_chance[_bins(colours)])


def _histogram(colours: Array) -> Array:
    counts = np.bincount(_bins(colours), minlength=_BINS**3) / max(1, len(colours))
    return np.asarray(ndimage.gaussian_filter(counts.reshape(_BINS, _BINS, _BINS), 0.7).ravel())


def _bins(colours: Array) -> Array:
    """By brightness and by two ratios of colours, which shade leaves as they are."""
    red, green, blue = np.moveaxis(np.log(colours.astype(np.float32) + 16), -1, 0)
    brightness = ((red + green + blue) / 3 - np.log(16)) / np.log(17)
    ratios = (0.5 + np.tanh(2 * ratio) / 2 for ratio in (red - green, (red + green) / 2 - blue))
    first, second, third = ((each * _BINS).astype(int).clip(0, _BINS - 1) for each in (brightness, *ratios))
    return np.asarray((first * _BINS + second) * _BINS + third)
