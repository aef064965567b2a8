"""Quads around the patches that have no table in them, for cards whose corners were not seen."""

import numpy as np
from scipy import ndimage

from dixitdesk.decks.scan.geometry import Array, area, cross, length, scaled

# In pixels. Wearing the patches down by this much parts cards that nearly touch.
_WEAR = 1


def quads_around_patches(is_card: Array, smallest: float) -> Array:
    labels, _ = ndimage.label(ndimage.minimum_filter(is_card, 2 * _WEAR + 1))
    quads = []
    for label, (rows, columns) in enumerate(ndimage.find_objects(labels), 1):
        if min(rows.stop - rows.start, columns.stop - columns.start) >= smallest:
            patch = labels[rows, columns] == label
            # Both ends of each row are enough to hold every corner.
            ends = np.concatenate([patch.argmax(axis=1), patch.shape[1] - patch[:, ::-1].argmax(axis=1)])
            heights = np.tile(np.arange(rows.start, rows.stop) + 0.5, 2)
            quad = _widest_quad(np.column_stack([ends + columns.start, heights]))
            if area(quad) >= smallest**2:
                # Rounded corners and the wear have made it a little small.
                quads.append(scaled(quad, 1.02 + 2 * _WEAR / float(area(quad)) ** 0.5))
    return np.reshape(quads, (-1, 4, 2))


def _widest_quad(points: Array) -> Array:
    """Two points far apart, and the furthest on either hand of the line between them."""
    first = points[length(points - points.mean(axis=0)).argmax()]
    third = points[length(points - first).argmax()]
    for _ in range(2):
        aside = cross(third - first, points - first)
        first, second, third, fourth = points[aside.argmin()], third, points[aside.argmax()], first
    return np.array([first, second, third, fourth])
