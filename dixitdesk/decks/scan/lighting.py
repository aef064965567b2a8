"""Evens out a photo's light, judging by the table, which is as bright everywhere as the lamp makes it."""

import numpy as np
from PIL import Image

from dixitdesk.decks.scan.geometry import Array, inside, scaled, values_at
from dixitdesk.decks.scan.masks import mask_of

_SMALL_SIDE = 300
# A table with a pattern can mislead, so no correction goes further than these factors.
_MOST_EVENING, _MOST_BRIGHTENING, _MOST_TINTING = 1.5, 1.5, 1.15
_WHITE = 245
_GRID = 12


class Lighting:
    """How the light falls across one photo, and how much brighter and whiter its cards should be."""

    def __init__(self, photo: Image.Image, cards: Array) -> None:
        small = photo.reduce(max(1, max(photo.size) // _SMALL_SIDE))
        pixels, self._photo_size = np.asarray(small, float) + 1, photo.size
        scale = np.divide(small.size, photo.size)
        y, x = np.nonzero(
            mask_of(scaled(cards, 1.5) * scale, small.size)
            & ~mask_of(scaled(cards, 1.08) * scale, small.size)
        )
        self._weights = _fit(self._terms((np.column_stack([x, y]) + 0.5) / scale), pixels[y, x])
        points = inside(cards, 40, 0.03).reshape(-1, 2)
        self._level = float(np.percentile(self._terms(points) @ self._weights, 70))
        self._gains = _gains(values_at(pixels, points * scale) * self._evening(points)[:, None])

    def corrected(self, card: Image.Image, quad: Array) -> Image.Image:
        grid = self._evening(inside(quad, _GRID, 0.5 / _GRID)).reshape(_GRID, _GRID).astype(np.float32)
        evening = np.asarray(Image.fromarray(grid).resize(card.size, Image.Resampling.BILINEAR))
        pixels = np.asarray(card) * evening[..., None] * self._gains.astype(np.float32)
        return Image.fromarray((pixels + 0.5).clip(0, 255).astype(np.uint8))

    def _evening(self, points: Array) -> Array:
        factors = np.exp(self._level - self._terms(points) @ self._weights)
        return np.asarray(factors.clip(1 / _MOST_EVENING, _MOST_EVENING))

    def _terms(self, points: Array) -> Array:
        x, y = (points / self._photo_size - 0.5).T
        return np.column_stack([np.ones_like(x), x, y, x * x, x * y, y * y])


def _fit(terms: Array, colours: Array) -> Array:
    """A smooth surface through the table's brightness, which ignores whatever else lies there."""
    weights = np.zeros(terms.shape[1])
    if len(colours) < 100:
        return weights
    brightness = np.log(colours.mean(axis=1))
    hues = np.log(colours) - brightness[:, None]
    is_table = np.exp(-((hues - np.median(hues, axis=0)) ** 2).sum(axis=1) / 0.02) + 1e-6
    weights[0] = np.median(brightness)
    stiffness = np.diag([0, 1, 1, 1, 1, 1]) * 2e-4
    for tolerance in (0.3, 0.2, 0.1, 0.1):
        trust = is_table / (1 + ((brightness - terms @ weights) / tolerance) ** 2) ** 2
        trusted = terms.T * trust / trust.sum()
        weights = np.linalg.solve(trusted @ terms + stiffness, trusted @ brightness)
    return weights


def _gains(colours: Array) -> Array:
    """For red, green and blue. The cards' brightest parts are taken for white, if they nearly are."""
    brightening = np.clip(_WHITE / np.percentile(colours.max(axis=1), 99), 1, _MOST_BRIGHTENING)
    palest = colours.min(axis=1)
    white = colours[palest >= np.percentile(palest, 90)]
    # Paper is alike all over, whereas the pale parts of paintings have colours of their own.
    is_paper = (white.std(axis=0) < 0.03 * white.mean()).all() and white.mean() * brightening > 0.9 * _WHITE
    tint = white.mean() / white.mean(axis=0)
    return np.asarray(
        brightening
        * (tint if is_paper and np.abs(np.log(tint)).max() < np.log(_MOST_TINTING) else np.ones(3))
    )
