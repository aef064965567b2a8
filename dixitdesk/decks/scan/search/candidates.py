"""Quads that might be cards, made of the corners where straight edges meet."""

from dataclasses import dataclass

import numpy as np

from dixitdesk.decks.scan.geometry import Array, cross, length, meeting_point, short_and_long, sides
from dixitdesk.decks.scan.search.edges import Segments

_MOST_CORNERS = 1800
_MOST_QUADS = 12_000
# How far perspective may bend a right angle, and make opposite sides converge.
_SKEW, _PARALLEL = np.radians(38), float(np.cos(np.radians(24)))
_MOST_ELONGATED = 2.4


@dataclass(frozen=True)
class Corners:
    """Points where two edges meet, one to a row. Going clockwise, a card's side leaves along `first`."""

    points: Array
    first: Array
    second: Array
    # The lengths of the two edges.
    arms: Array


def corners_of(segments: Segments) -> Corners:
    middles, directions, lengths = segments.middles, segments.directions, segments.lengths
    places, reaches = middles.astype(np.float32), lengths.astype(np.float32) + 10
    squares = (places**2).sum(axis=1)
    is_near = squares[:, None] + squares - 2 * places @ places.T < (reaches[:, None] + reaches) ** 2
    pairs = np.argwhere(np.triu(is_near))
    pairs = pairs[np.abs(cross(directions[pairs[:, 0]], directions[pairs[:, 1]])) > np.cos(_SKEW)]
    one, other = pairs.T
    points = meeting_point(middles[one], directions[one], middles[other], directions[other])
    rays, arms = middles[pairs] - points[:, None], lengths[pairs]
    gaps = length(rays) - arms / 2
    # A rounded corner leaves a gap that grows with the card.
    reach = 8 + 0.6 * arms + 0.1 * arms.max(axis=1, keepdims=True, initial=0)
    meets = np.flatnonzero(((gaps > -3 - 0.08 * arms) & (gaps < reach)).all(axis=1))
    best = meets[np.argsort(-segments.weights[pairs[meets]].prod(axis=1))][:_MOST_CORNERS]
    rays = rays[best] / length(rays[best])[..., None]
    is_clockwise = (cross(rays[:, 0], rays[:, 1]) > 0)[:, None]
    rays = np.where(is_clockwise[..., None], rays, rays[:, ::-1])
    return Corners(points[best], rays[:, 0], rays[:, 1], np.where(is_clockwise, arms[best], arms[best, ::-1]))


def quads_between(corners: Corners, smallest: float) -> Array:
    """A quad for each two corners that face each other, since those give all four sides."""
    points, first, second = corners.points, corners.first, corners.second
    # Single precision halves the time, since there are millions of pairs.
    places, rights, downs, arms = (each.astype(np.float32) for each in (points, first, second, corners.arms))
    facing = (rights @ rights.T < -_PARALLEL) & (downs @ downs.T < -_PARALLEL)
    diagonals = np.subtract.outer(places[:, 0], places[:, 0]) ** 2
    diagonals += np.subtract.outer(places[:, 1], places[:, 1]) ** 2
    seen = np.add.outer(arms.sum(axis=1), arms.sum(axis=1))
    one, other = np.nonzero(np.triu(facing & (seen**2 > 0.2 * diagonals)))
    seen = seen[one, other] / np.sqrt(diagonals[one, other] + 1)
    across = points[other] - points[one]
    is_ahead = (cross(first[one], across) > smallest / 2) & (cross(across, second[one]) > smallest / 2)
    likely = np.flatnonzero(is_ahead & (np.abs(cross(first[one], second[other])) > 0.5))
    likely = likely[np.argsort(-seen[likely])][:_MOST_QUADS]
    one, other = one[likely], other[likely]
    next_corner = meeting_point(points[one], first[one], points[other], second[other])
    last_corner = meeting_point(points[one], second[one], points[other], first[other])
    quads = np.stack([points[one], next_corner, points[other], last_corner], axis=1)
    return np.asarray(quads[has_card_shape(quads, smallest)])


def quads_like(cards: Array, corners: Corners) -> Array:
    """On each corner, a quad of the size of the nearest card, both upright and on its side."""
    nearest = length(corners.points[:, None] - cards.mean(axis=1)).argmin(axis=1)
    short, long = short_and_long(cards)[nearest].T[..., None]
    quads = []
    for one, other in ((short, long), (long, short)):
        right, down = corners.first * one, corners.second * other
        quads.append(corners.points[:, None] + np.stack([0 * right, right, right + down, down], axis=1))
    return np.concatenate(quads)


def quads_beside(cards: Array) -> Array:
    """Where the neighbours of each card would lie in a tight grid."""
    vectors = sides(cards)
    moves = (vectors - np.roll(vectors, 2, axis=1))[:, :, None] / 2
    return np.concatenate([cards[:, None] + moves * spacing for spacing in (1.03, 1.1)]).reshape(-1, 4, 2)


def has_card_shape(quads: Array, smallest: float) -> Array:
    vectors = sides(quads)
    lengths, turns = length(vectors), cross(vectors, np.roll(vectors, -1, axis=1))
    is_square = (turns > np.cos(_SKEW) * lengths * np.roll(lengths, -1, axis=1)).all(axis=1)
    short, long = short_and_long(quads).T
    return np.asarray(is_square & (short >= smallest) & (long <= _MOST_ELONGATED * short))
