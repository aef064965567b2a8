"""The edges in a photo, and the straight pieces among them."""

from dataclasses import dataclass

import numpy as np
from scipy import ndimage

from dixitdesk.decks.scan.geometry import Array, along_sides, cross, sides, values_at

_DIRECTIONS = 16
# In levels of 255 for each pixel.
_FAINTEST_EDGE = 1.5
_SHORTEST_SEGMENT = 11
_MOST_SEGMENTS = 1800


@dataclass(frozen=True)
class Segments:
    """Straight pieces of edge, one to a row."""

    middles: Array
    directions: Array
    lengths: Array


class EdgeMap:
    """Where a photo's colour changes fastest, and in which direction each such edge runs."""

    def __init__(self, pixels: Array) -> None:
        self._x, self._y, angles = _edge_pixels(pixels)
        self._shape = pixels.shape[:2]
        # Each pixel counts for the two nearest directions, so that no line falls between two.
        lower = np.floor(angles / np.pi * _DIRECTIONS).astype(int)
        self._bits = (1 << lower % _DIRECTIONS | 1 << (lower + 1) % _DIRECTIONS).astype(np.uint16)
        near = np.zeros(self._shape, np.uint16)
        near[self._y, self._x] = self._bits
        for axis in (0, 1):
            near = near | np.roll(near, 1, axis) | np.roll(near, -1, axis)
        self._near = near

    def support(self, quads: Array, samples: int = 24) -> Array:
        """For each side of each quad, the share of it that lies on an edge of its own direction."""
        vectors = sides(quads)
        direction = np.rint(np.arctan2(vectors[..., 1], vectors[..., 0]) / np.pi * _DIRECTIONS).astype(int)
        bits = values_at(self._near, along_sides(quads, samples))
        return np.asarray((bits >> (direction % _DIRECTIONS)[..., None] & 1).mean(axis=-1))

    def segments(self) -> Segments:
        sums = np.concatenate([self._runs(direction) for direction in range(_DIRECTIONS)])
        found, wobble = _fitted(sums)
        straight = np.flatnonzero((wobble < 0.7 + found.lengths / 250) & (found.lengths >= _SHORTEST_SEGMENT))
        sums = sums[straight[np.argsort(-found.lengths[straight])][: 2 * _MOST_SEGMENTS]]
        sums = sums[_first_of_each(_fitted(sums)[0])][:_MOST_SEGMENTS]
        found = _fitted(sums)[0]
        # Art that matches the table breaks a card's side in pieces, which together aim better than alone.
        pooled = _fitted(_are_in_line(found) @ sums)[0]
        along = ((found.middles - pooled.middles) * pooled.directions).sum(axis=1, keepdims=True)
        return Segments(pooled.middles + along * pooled.directions, pooled.directions, found.lengths)

    def _runs(self, direction: int) -> Array:
        """For each connected run of edge pixels in that direction, the sums that a line is fitted to."""
        chosen = (self._bits >> direction & 1).astype(bool)
        x, y = self._x[chosen], self._y[chosen]
        mask = np.zeros(self._shape, bool)
        mask[y, x] = True
        labels = ndimage.label(mask, np.ones((3, 3)))[0][y, x]
        x, y = x + 0.5, y + 0.5
        sums = np.stack([np.bincount(labels, each) for each in (None, x, y, x * x, x * y, y * y)], axis=1)
        return np.asarray(sums[sums[:, 0] >= _SHORTEST_SEGMENT * 0.7], float)


def _edge_pixels(pixels: Array) -> tuple[Array, Array, Array]:
    """Canny's thin edges, over all three colours at once: x, y and the angle along the edge."""
    xx, xy, yy = np.zeros((3, *pixels.shape[:2]), np.float32)
    for colour in range(3):
        smooth = ndimage.gaussian_filter(pixels[..., colour], 0.8, output=np.float32, radius=2)
        dy, dx = np.gradient(smooth)
        xx += dx * dx
        xy += dx * dy
        yy += dy * dy
    strength = np.sqrt((xx + yy) / 3)
    strong = strength > max(_FAINTEST_EDGE, 1.2 * float(np.median(strength[::4, ::4])))
    strong[[0, -1]] = strong[:, [0, -1]] = False
    y, x = np.nonzero(strong)
    difference, product = (ndimage.uniform_filter(each, 3)[y, x] for each in (xx - yy, 2 * xy))
    across = np.arctan2(product, difference) / 2
    step_x, step_y = np.rint(np.cos(across)).astype(int), np.rint(np.sin(across)).astype(int)
    here = strength[y, x]
    peak = (here >= strength[y + step_y, x + step_x]) & (here > strength[y - step_y, x - step_x])
    return x[peak], y[peak], across[peak] + np.pi / 2


def _fitted(sums: Array) -> tuple[Segments, Array]:
    """The best segment through each set of pixels, and how far they stray from it."""
    x, y, xx, xy, yy = (sums[:, 1:] / sums[:, :1]).T
    xx, xy, yy = xx - x * x, xy - x * y, yy - y * y
    angle, spread = np.arctan2(2 * xy, xx - yy) / 2, np.hypot(xx - yy, 2 * xy)
    directions = np.stack([np.cos(angle), np.sin(angle)], axis=1)
    segments = Segments(np.stack([x, y], axis=1), directions, np.sqrt(6 * (xx + yy + spread)))
    return segments, np.sqrt(np.maximum(0, xx + yy - spread) / 2)


def _first_of_each(segments: Segments) -> Array:
    """Most segments are found twice, once for each of their two directions."""
    keys = np.rint(np.column_stack([segments.middles / 2, segments.lengths / 6]))
    return np.sort(np.unique(keys, axis=0, return_index=True)[1])


def _are_in_line(segments: Segments) -> Array:
    """For each two segments, whether one continues the other."""
    middles, directions, lengths = segments.middles, segments.directions, segments.lengths
    first, second = np.nonzero(np.abs(directions @ directions.T) > np.cos(np.radians(4)))
    offsets = middles[second] - middles[first]
    longer = np.where(lengths[first] > lengths[second], first, second)
    distance = np.abs((offsets * directions[longer]).sum(axis=1))
    in_line = np.abs(cross(offsets, directions[longer])) < 0.8 + distance / 100
    result = np.zeros((len(lengths), len(lengths)))
    result[first, second] = in_line & (distance < 1.2 * (lengths[first] + lengths[second]))
    return result
