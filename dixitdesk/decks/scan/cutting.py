"""Cuts a card out of a photo, as if it were seen from straight above."""

import numpy as np
from PIL import Image

from dixitdesk.decks.conversion import LONG_SIDE
from dixitdesk.decks.scan.geometry import UNIT_SQUARE, Array, homography, length, sides
from dixitdesk.decks.scan.proportions import true_shape

# Of the card's width, taken off all round so that no sliver of table remains.
_TRIM = 0.012
# The widest rounding of a corner that is filled in, as a share of the card's width.
_CORNER_RADIUS = 0.052


def card_size(quad: Array, photo_size: tuple[int, int]) -> tuple[int, int]:
    """The card's true proportions, at about as many pixels as the photo has of it."""
    shape = true_shape(quad, photo_size)
    # A multiple of three keeps a Dixit card's shape exact.
    long = 3 * max(1, round(min(LONG_SIDE, length(sides(quad)).max()) / 3))
    short = max(1, round(long / max(shape, 1 / shape)))
    return (short, long) if shape > 1 else (long, short)


def straightened(
    photo: Image.Image, quad: Array, size: tuple[int, int], resampling: Image.Resampling
) -> Image.Image:
    trim = _TRIM * min(size)
    # Pillow's perspective skips pixels when it shrinks, so it draws large and is then reduced.
    factor = max(1, round(length(sides(quad)).max() / max(size)))
    target = (UNIT_SQUARE * np.add(size, 2 * trim) - trim) * factor
    coefficients = homography(target, quad).ravel()[:8].tolist()
    large = (size[0] * factor, size[1] * factor)
    return photo.transform(large, Image.Transform.PERSPECTIVE, coefficients, resampling).reduce(factor)


def with_square_corners(card: Image.Image) -> Image.Image:
    """Draws the picture out into its rounded corners, where the table would show."""
    pixels, radius = np.array(card), int(_CORNER_RADIUS * min(card.size))
    offsets = radius - np.indices((radius, radius))
    y, x = np.ceil(radius - offsets * np.minimum(1, radius / np.hypot(*offsets))).astype(int)
    for view in (pixels, pixels[::-1], pixels[:, ::-1], pixels[::-1, ::-1]):
        view[:radius, :radius] = view[y, x]
    return Image.fromarray(pixels)
