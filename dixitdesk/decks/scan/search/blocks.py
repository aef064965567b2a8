"""Parts a block of cards that touch, which has no table between them to tell them by."""

from itertools import product

import numpy as np

from dixitdesk.decks.scan.geometry import UNIT_SQUARE, Array, area, mapped
from dixitdesk.decks.scan.proportions import true_shape
from dixitdesk.decks.scan.search.edges import EdgeMap

_MOST_IN_A_LINE = 12
_SHAPES = (1.33, 1.65)
# Of the photo.
_LEAST_SHARE = 0.1
# The share of the seams that must lie on edges: of each seam, and of all together.
_FAINT_SEAM, _CLEAR_SEAMS = 0.45, 0.65


def cards_in_block(quad: Array, edges: EdgeMap, photo_size: tuple[int, int]) -> Array:
    """The finest grid of card shapes whose seams all show, or else the quad itself.

    Two halves do not count, since they may be one card with a horizon.
    """
    best, shape = quad[None], true_shape(quad, photo_size)
    if area(quad) < _LEAST_SHARE * np.prod(photo_size):
        return best
    for rows, columns in product(range(1, _MOST_IN_A_LINE + 1), repeat=2):
        cell = shape * columns / rows
        if rows * columns > max(2, len(best)) and _SHAPES[0] < max(cell, 1 / cell) < _SHAPES[1]:
            places = np.indices((rows, columns)).reshape(2, -1).T[:, None, ::-1]
            cards = mapped(quad[None], ((places + UNIT_SQUARE) / (columns, rows)).reshape(-1, 2)).reshape(
                -1, 4, 2
            )
            support = edges.support(cards, 20).reshape(rows, columns, 4)
            seams = np.concatenate([support[1:, :, 0].mean(axis=1), support[:, 1:, 3].mean(axis=0)])
            if seams.min() > _FAINT_SEAM and seams.mean() > _CLEAR_SEAMS:
                best = cards
    return best
