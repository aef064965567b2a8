"""Arithmetic on quads: arrays whose last two axes are four clockwise corners, and x and y in pixels."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]

UNIT_SQUARE = np.array([(0, 0), (1, 0), (1, 1), (0, 1)], float)


def cross(first: Array, second: Array) -> Array:
    return np.asarray(first[..., 0] * second[..., 1] - first[..., 1] * second[..., 0])


def length(vectors: Array) -> Array:
    return np.asarray(np.hypot(vectors[..., 0], vectors[..., 1]))


def sides(quads: Array) -> Array:
    """The vector from each corner to the next."""
    return np.asarray(np.roll(quads, -1, axis=-2) - quads)


def outward(quads: Array) -> Array:
    """Each side's unit normal."""
    vectors = sides(quads)
    return np.asarray(vectors[..., ::-1] * (1, -1) / length(vectors)[..., None])


def area(quads: Array) -> Array:
    return cross(quads[..., 2, :] - quads[..., 0, :], quads[..., 3, :] - quads[..., 1, :]) / 2


def short_and_long(quads: Array) -> Array:
    """The mean lengths of the two pairs of opposite sides."""
    lengths = length(sides(quads))
    return np.asarray(np.sort(lengths[..., :2] + lengths[..., 2:], axis=-1) / 2)


def scaled(quads: Array, factor: float) -> Array:
    """Each around its own middle."""
    middles = quads.mean(axis=-2, keepdims=True)
    return np.asarray(middles + (quads - middles) * factor)


def along_sides(quads: Array, count: int) -> Array:
    """That many points on each side, away from the corners, which may be rounded."""
    steps = np.linspace(0.07, 0.93, count)
    ends = np.stack([quads, np.roll(quads, -1, axis=-2)], axis=-2)
    return np.asarray(np.column_stack([1 - steps, steps]) @ ends)


def inside(quads: Array, count: int, margin: float) -> Array:
    """A grid of `count` by `count` points in each quad, in one row."""
    steps = np.linspace(margin, 1 - margin, count)
    x, y = (each.ravel() for each in np.meshgrid(steps, steps))
    return np.asarray(np.stack([(1 - x) * (1 - y), x * (1 - y), x * y, (1 - x) * y], axis=1) @ quads)


def meeting_point(first: Array, first_direction: Array, second: Array, second_direction: Array) -> Array:
    """Where two lines cross. They must not be parallel."""
    distance = cross(second - first, second_direction) / cross(first_direction, second_direction)
    return np.asarray(first + distance[..., None] * first_direction)


def homography(start: Array, end: Array) -> Array:
    """The 3 by 3 matrix of the perspective that takes a quad to another, for each pair."""
    start, end = np.broadcast_arrays(start, end)
    (x, y), (u, v) = np.moveaxis(start, -1, 0), np.moveaxis(end, -1, 0)
    zero, one = np.zeros_like(x), np.ones_like(x)
    across = np.stack([x, y, one, zero, zero, zero, -u * x, -u * y], axis=-1)
    down = np.stack([zero, zero, zero, x, y, one, -v * x, -v * y], axis=-1)
    terms = np.linalg.solve(
        np.concatenate([across, down], axis=-2), np.concatenate([u, v], axis=-1)[..., None]
    )
    return np.concatenate([terms[..., 0], one[..., :1]], axis=-1).reshape(*x.shape[:-1], 3, 3)


def values_at(picture: Array, points: Array) -> Array:
    """The pixel under each point, or the nearest one."""
    height, width = picture.shape[:2]
    x = np.minimum(np.maximum(points[..., 0], 0), width - 1).astype(np.intp)
    y = np.minimum(np.maximum(points[..., 1], 0), height - 1).astype(np.intp)
    return np.asarray(picture.reshape(-1, *picture.shape[2:]).take(y * width + x, axis=0))


def mapped(quads: Array, points: Array) -> Array:
    """Where points of the unit square lie, when that square is each quad seen in perspective."""
    matrices = homography(UNIT_SQUARE, quads)
    rays = points @ matrices[:, :, :2].transpose(0, 2, 1) + matrices[:, None, :, 2]
    return np.asarray(rays[..., :2] / rays[..., 2:])
