"""Judges a straightened card for blur and glare."""

import numpy as np
from PIL import Image
from scipy import ndimage

from dixitdesk.decks.scan.geometry import Array
from dixitdesk.decks.scan.results import Flaw

# Cards are judged at this long side, or at their own if that is less.
JUDGED_SIDE = 360
_LEAST_SHARPNESS = 1.3
_BLINDING = 246
# Shares of the card.
_LEAST_GLARE, _MOST_GLARE = 0.006, 0.3


def flaws_of(card: Image.Image) -> frozenset[Flaw]:
    found = {Flaw.BLURRED: _sharpness(card) < _LEAST_SHARPNESS, Flaw.GLARE: _has_glare(np.asarray(card))}
    return frozenset(flaw for flaw, is_there in found.items() if is_there)


def _sharpness(card: Image.Image) -> float:
    """How much the steepest edges lose by a little more blur, in the direction where they lose least."""
    grey = np.asarray(card.convert("L"), np.float32)
    if min(grey.shape) < 16:
        return 0
    grey = ndimage.gaussian_filter(grey, 0.5)
    softer = ndimage.gaussian_filter(grey, 1.5)

    def steepest(picture: Array, axis: int) -> float:
        slopes = np.abs(np.diff(picture[6:-6, 6:-6], axis=axis)).ravel()
        rank = int(0.995 * len(slopes))
        return float(np.partition(slopes, rank)[rank])

    return min(steepest(grey, axis) / max(steepest(softer, axis), 0.1) for axis in (0, 1))


def _has_glare(pixels: Array) -> bool:
    """Glare is a burnt-out patch that fades away. White paint and paper end at an edge."""
    palest = np.minimum(np.minimum(pixels[..., 0], pixels[..., 1]), pixels[..., 2])
    if (palest >= _BLINDING).mean() < _LEAST_GLARE:
        return False
    burnt = ndimage.minimum_filter(palest, 3) >= _BLINDING
    if not _LEAST_GLARE < burnt.mean() < _MOST_GLARE:
        return False
    near, far = (ndimage.maximum_filter(burnt, size) for size in (7, 13))
    halo = palest[far & ~near]
    return bool(halo.size and np.percentile(halo, 20) > 200 and np.median(palest) < 215)
