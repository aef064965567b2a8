"""A card's true proportions, which the perspective of a photo hides."""

import numpy as np

from dixitdesk.decks.scan.geometry import UNIT_SQUARE, Array, homography

# Of a phone's main camera, as a share of the photo's long side. An error hardly shows in a card's shape.
_FOCAL_LENGTH = 0.8
# A shape this close to a Dixit card's is made exactly that, so that it fills a card on screen.
_CARD_SHAPE, _SHAPE_TOLERANCE = 1.5, 0.055


def true_shape(quad: Array, photo_size: tuple[int, int]) -> float:
    """The card's height divided by its width."""
    rays = (quad - np.divide(photo_size, 2)) / (_FOCAL_LENGTH * max(photo_size))
    width, height = np.linalg.norm(homography(UNIT_SQUARE, rays)[:, :2], axis=0)
    shape = float(height / width)
    usual = (each for each in (_CARD_SHAPE, 1 / _CARD_SHAPE) if abs(shape / each - 1) < _SHAPE_TOLERANCE)
    return next(usual, shape)
