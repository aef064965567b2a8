"""Finds a pale border around the cards' pictures, whose own edge is fainter than the picture's."""

import numpy as np

from dixitdesk.decks.scan.geometry import UNIT_SQUARE, Array, along_sides, mapped, short_and_long
from dixitdesk.decks.scan.search.overlaps import covered_by
from dixitdesk.decks.scan.search.pack import short_side_first
from dixitdesk.decks.scan.search.snapping import interpolated

# In widths of a card.
_STEP = 0.005
_OFFSETS = np.arange(29) * _STEP
_CLEARANCE = 0.25
# In steps.
_NARROWEST = 6
# Of the brightness: the least fall at the border's edge, and the most that the border itself varies.
_LEAST_FALL, _PLAIN_FALL, _MOST_UNEVEN = 0.02, 0.4, 0.03


def with_borders(cards: Array, pixels: Array) -> Array:
    """Only sides without a neighbour are asked, since an even gap between cards looks like a border."""
    cards = short_side_first(cards)
    is_open = np.stack([covered_by(cards, _beyond(cards, side)) == 0 for side in range(4)], axis=1)
    points = np.stack([along_sides(_grown(cards, offset, offset), 12) for offset in (0, _OFFSETS[-1])])
    places = (
        points[0, ..., None, :] + (points[1] - points[0])[..., None, :] * (_OFFSETS / _OFFSETS[-1])[:, None]
    )
    profiles = np.median(np.log(interpolated(pixels, places).mean(axis=-1) + 10), axis=2)
    borders = [_border(profiles[:, axis::2][is_open[:, axis::2]]) for axis in (0, 1)]
    # The grain of wood can look like a faint border, but only beside two sides.
    taller, wider = (width * (fall > _PLAIN_FALL or min(borders)[0] > 0) for width, fall in borders)
    return _grown(cards, wider, taller)


def _border(profiles: Array) -> tuple[float, float]:
    """Its width or 0, and the fall at its edge, given the brightness outward from each of some sides."""
    if len(profiles) < 2:
        return 0, 0
    falls = profiles[:, :-4] - profiles[:, 4:]
    fall = np.percentile(falls, 30, axis=0)
    edge = _NARROWEST + int(fall[_NARROWEST - 2 :].argmax())
    band = profiles[:, edge // 2 : edge - 2]
    if (
        fall[edge - 2] < _LEAST_FALL
        or np.percentile(np.ptp(band, axis=1), 70) > _MOST_UNEVEN + fall[edge - 2] / 2
    ):
        return 0, 0
    steps = np.maximum(0, -np.diff(profiles[:, edge - 3 : edge + 4]).mean(axis=0)) ** 2
    return float((edge - 2.5 + np.average(np.arange(len(steps)), weights=steps + 1e-9)) * _STEP), fall[
        edge - 2
    ]


def _grown(cards: Array, wider: float, taller: float) -> Array:
    """By those shares of the width on each side."""
    short, long = short_and_long(cards).T
    margins = np.column_stack([np.full(len(cards), wider), taller * short / long])[:, None]
    return mapped(cards, UNIT_SQUARE + (2 * UNIT_SQUARE - 1) * margins)


def _beyond(cards: Array, side: int) -> Array:
    """The band outside that side of each card."""
    outward = np.array([(0, -1), (1, 0), (0, 1), (-1, 0)])[side]
    start, end = UNIT_SQUARE[side], UNIT_SQUARE[(side + 1) % 4]
    band = np.array([start + _CLEARANCE * outward, end + _CLEARANCE * outward, end, start])
    return mapped(cards, band[None])
