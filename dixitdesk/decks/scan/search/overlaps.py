"""Chooses among quads that overlap."""

import numpy as np

from dixitdesk.decks.scan.geometry import Array, area, inside, outward, short_and_long


def best_apart(quads: Array, merit: Array, least: float) -> Array:
    """The best quad, then the best that does not overlap it, and so on while their merit is enough."""
    quads = quads[np.argsort(-merit)[: np.count_nonzero(merit > least)]]
    points, middles = inside(quads, 5, 0.08), quads.mean(axis=1)
    low, high = quads.min(axis=1), quads.max(axis=1)
    is_open = np.ones(len(quads), bool)
    chosen = []
    while is_open.any():
        best = int(is_open.argmax())
        chosen.append(best)
        near = np.flatnonzero(is_open & ((low < high[best]) & (high > low[best])).all(axis=1))
        covered = _holds(quads[[best]], points[near].reshape(-1, 2)).reshape(len(near), -1).mean(axis=1)
        is_open[near] = (covered < 0.1) & ~_holds(quads[near], middles[[best]])[:, 0]
        is_open[best] = False
    return quads[chosen]


def cards_held(quads: Array, others: Array) -> tuple[Array, Array]:
    """How many much smaller, like-sized cards among `others` each quad holds, and their share of it."""
    short, long = short_and_long(others).T
    others = others[(long > 1.1 * short) & (long < 2 * short)]
    # The smallest go first, so that a block of cards does not hide its own cards.
    cards = best_apart(others, 1 / area(others), 0)
    held = _holds(quads, cards.mean(axis=1)) & (area(quads)[:, None] > 1.6 * area(cards))
    # Cards have one size, and the windows and doors in a picture have many.
    sizes = np.log(area(cards))
    held &= np.abs(sizes - (held @ sizes / np.maximum(1, held.sum(axis=1)))[:, None]) < 0.6
    return held.sum(axis=1), held @ area(cards) / area(quads)


def _holds(quads: Array, points: Array) -> Array:
    """For each quad and each point, whether it is inside."""
    normals = outward(quads)
    return np.asarray((normals @ points.T <= (normals * quads).sum(axis=2, keepdims=True)).all(axis=1))


def covered_by(cards: Array, quads: Array) -> Array:
    """The share of each quad that lies on any of the cards."""
    return np.asarray(
        _holds(cards, inside(quads, 5, 0.08).reshape(-1, 2)).any(axis=0).reshape(-1, 25).mean(axis=1)
    )
