"""The edges in a photo, and the straight pieces among them."""

from dataclasses import dataclass, replace

import numpy as np
from scipy import ndimage

from dixitdesk.decks.scan.geometry import Array, along_sides, cross, sides, values_at

_DIRECTIONS = 16
# In levels of 255 for each pixel.
_FAINTEST_EDGE, _STRONG_EDGE = 1.5, 10
_SHORTEST_SEGMENT = 11
_MOST_SEGMENTS = 1400


@dataclass(frozen=True)
class Segments:
    """Straight pieces of edge, one to a row."""

    middles: Array
    directions: Array
    lengths: Array
    # The length, less for a faint edge such as the grain of wood.
    weights: Array


class EdgeMap:
    """Where a photo's colour changes fastest, and in which direction each such edge runs."""

    def __init__(self, pixels: Array) -> None:
        self._x, self._y, angles, strengths = _edge_pixels(pixels)
        self._strengths = np.minimum(1, strengths / _STRONG_EDGE)
        self._shape = pixels.shape[:2]
        # Each pixel counts for the two nearest directions, so that no line falls between two.
        lower = np.floor(angles / np.pi * _DIRECTIONS).astype(int)
        self._bits = (1 << lower % _DIRECTIONS | 1 << (lower + 1) % _DIRECTIONS).astype(np.uint32)
        # The directions of the edges next to each pixel, and above those bits the directions of strong ones.
        near = np.zeros(self._shape, np.uint32)
        near[self._y, self._x] = self._bits | self._bits * (self._strengths > 0.6) << _DIRECTIONS
        for axis in (0, 1):
            near = near | np.roll(near, 1, axis) | np.roll(near, -1, axis)
        self._near = near

    def support(self, quads: Array, samples: int) -> Array:
        """For each side of each quad, the share of it that lies on an edge of its own direction."""
        vectors = sides(quads)
        direction = np.rint(np.arctan2(vectors[..., 1], vectors[..., 0]) / np.pi * _DIRECTIONS).astype(int)
        bits = values_at(self._near, along_sides(quads, samples))
        bits = bits >> (direction % _DIRECTIONS).astype(np.uint32)[..., None]
        return np.asarray(0.75 * (bits & 1).mean(axis=-1) + 0.25 * (bits >> _DIRECTIONS & 1).mean(axis=-1))

    def segments(self) -> Segments:
        sums = np.concatenate([self._runs(direction) for direction in range(_DIRECTIONS)])
        found, wobble = _fitted(sums)
        straight = np.flatnonzero((wobble < 0.7 + found.lengths / 250) & (found.lengths >= _SHORTEST_SEGMENT))
        sums = sums[straight[np.argsort(-found.weights[straight])][: 2 * _MOST_SEGMENTS]]
        sums = sums[_first_of_each(_fitted(sums)[0])][:_MOST_SEGMENTS]
        found = _fitted(sums)[0]
        # Art that matches the table breaks a card's side in pieces, which together aim better than alone.
        pooled = _fitted(_are_in_line(found) @ sums)[0]
        along = ((found.middles - pooled.middles) * pooled.directions).sum(axis=1, keepdims=True)
        return replace(
            found, middles=pooled.middles + along * pooled.directions, directions=pooled.directions
        )

    def _runs(self, direction: int) -> Array:
        """For each connected run of edge pixels in that direction, the sums that a line is fitted to."""
        chosen = (self._bits >> direction & 1).astype(bool)
        x, y = self._x[chosen], self._y[chosen]
        mask = np.zeros(self._shape, bool)
        mask[y, x] = True
        labels = ndimage.label(mask, np.ones((3, 3)))[0][y, x]
        x, y = x + 0.5, y + 0.5
        terms = (None, x, y, x * x, x * y, y * y, self._strengths[chosen])
        sums = np.stack([np.bincount(labels, each) for each in terms], axis=1)
        return np.asarray(sums[sums[:, 0] >= _SHORTEST_SEGMENT * 0.7], float)


def _edge_pixels(pixels: Array) -> tuple[Array, Array, Array, Array]:
    """Canny's thin edges, over all three colours at once: x, y, angle along the edge, and strength."""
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
    return x[peak], y[peak], across[peak] + np.pi / 2, here[peak]


def _fitted(sums: Array) -> tuple[Segments, Array]:
    """The best segment through each set of pixels, and how far they stray from it."""
    x, y, xx, xy, yy, strength = (sums[:, 1:] / sums[:, :1]).T
    xx, xy, yy = xx - x * x, xy - x * y, yy - y * y
    angle, spread = np.arctan2(2 * xy, xx - yy) / 2, np.hypot(xx - yy, 2 * xy)
    directions = np.stack([np.cos(angle), np.sin(angle)], axis=1)
    lengths = np.sqrt(6 * (xx + yy + spread))
    segments = Segments(np.stack([x, y], axis=1), directions, lengths, lengths * strength)
    return segments, np.sqrt(np.maximum(0, xx + yy - spread) / 2)


def _first_of_each(segments: Segments) -> Array:
    """Most segments are found twice, once for each of their two directions."""
    keys = np.rint(np.column_stack([segments.middles / 2, segments.lengths / 6]))
    return np.sort(np.unique(keys, axis=0, return_index=True)[1])


def _are_in_line(segments: Segments) -> Array:
    """For each two segments, whether one continues the other."""
    middles, directions, lengths = segments.middles, segments.directions, segments.lengths
    homogeneous = np.column_stack([middles, np.ones(len(middles))]).astype(np.float32)
    lines = np.column_stack([directions[:, 1], -directions[:, 0], cross(directions, middles)])
    first, second = np.nonzero(np.abs(lines.astype(np.float32) @ homogeneous.T) < 5)
    is_parallel = np.abs(cross(directions[first], directions[second])) < np.sin(np.radians(4))
    first, second = first[is_parallel], second[is_parallel]
    offsets = middles[second] - middles[first]
    longer = np.where(lengths[first] > lengths[second], first, second)
    distance = np.abs((offsets * directions[longer]).sum(axis=1))
    in_line = np.abs(cross(offsets, directions[longer])) < 0.8 + distance / 100
    result = np.zeros((len(lengths), len(lengths)))
    result[first, second] = in_line & (distance < 1.2 * (lengths[first] + lengths[second]))
    return result
