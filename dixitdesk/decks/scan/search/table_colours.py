"""Tells the colours of the table, in light and in shadow, from those of the cards."""

import math

import numpy as np
from scipy import ndimage

from dixitdesk.decks.scan.geometry import Array, scaled
from dixitdesk.decks.scan.masks import mask_of

_BINS = 40
_STEP = 2
_RARE = 0.002
# How light a lamp and how dark a shadow may make the table, and the weight of each such shade.
_SHADES = {1.25: 0.1, 1.12: 0.3, 1.0: 1.0, 0.85: 0.4, 0.72: 0.3, 0.6: 0.25, 0.5: 0.2, 0.42: 0.1}


class TableColours:
    """Two histograms of a photo's colours: inside the likely cards, and around them."""

    def __init__(self, pixels: Array, cards: Array, doubtful: Array) -> None:
        """What lies in the `doubtful` quads alone, such as a card's border, counts for neither."""
        sample = pixels[::_STEP, ::_STEP]
        size = sample.shape[1], sample.shape[0]
        # A rough outline may take in some shadow, which must not be learnt as a colour of cards.
        on_cards = mask_of(scaled(cards, 0.96) / _STEP, size)
        around = sample[~mask_of(np.concatenate([scaled(cards, 1.03), doubtful]) / _STEP, size)][::7]
        table = _smoothed(sum(weight * _histogram(around * shade) for shade, weight in _SHADES.items()))
        # A card that has been missed so far lies among the table, but each of its colours is rare there.
        table = np.maximum(0, table - _RARE * table.max())
        card = _smoothed(_histogram(sample[on_cards][::2])) + 0.1 / _BINS**3
        # By the bin of a colour.
        self.chances = (card / (card + table)).astype(np.float32)

    def card_chance(self, colours: Array) -> Array:
        """For each colour, from 0 if only the table has it to 1 if only cards do."""
        return np.asarray(self.chances[colour_bins(colours)])


def _histogram(colours: Array) -> Array:
    return np.bincount(colour_bins(colours), minlength=_BINS**3) / max(1, len(colours))


def _smoothed(counts: Array | int) -> Array:
    return np.asarray(ndimage.gaussian_filter(np.reshape(counts, (_BINS, _BINS, _BINS)), 0.7).ravel())


def colour_bins(colours: Array) -> Array:
    """By brightness and by two ratios of colours, which shade leaves as they are."""
    red, green, blue = np.moveaxis(np.log(colours.astype(np.float32) + 16), -1, 0)
    brightness = ((red + green + blue) / 3 - math.log(16)) / math.log(17)
    ratios = (0.5 + np.tanh(2 * ratio) / 2 for ratio in (red - green, (red + green) / 2 - blue))
    first, second, third = (
        (each * _BINS).astype(np.int32).clip(0, _BINS - 1) for each in (brightness, *ratios)
    )
    return np.asarray((first * _BINS + second) * _BINS + third)
