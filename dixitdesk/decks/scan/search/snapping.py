"""Moves a rough quad's sides onto the card's own edges, past its shadow and its neighbours."""

from functools import cache

import numpy as np

from dixitdesk.decks.scan.geometry import (
    Array,
    along_sides,
    meeting_point,
    outward,
    short_and_long,
)
from dixitdesk.decks.scan.search.table_colours import TableColours

_SAMPLES = 24
_PLACES = np.linspace(0, 1, _SAMPLES)
# A strip across a side is read in steps of a pixel, or of this share of a large card's width.
_STEP = 1 / 220
# In steps: how far a side can move, and how much on either hand of it is looked at.
REACH, _BAND = 9, 3
MOVES = np.arange(-REACH, REACH + 1)
# Differences of colour, in percent, that are half as convincing as the largest.
_CLEAR_EDGE, _CLEAR_DETAIL = 30, 14
_DRIFT = 1.5
# How much a profile counts beside the edges, and how little it makes of a faint clue.
_PROFILE_SHARE, _CAUTION = 0.4, 0.02


def snapped(quads: Array, pixels: Array, table: TableColours, reach: float) -> Array:
    """Each end of each side moves by about that share of the card's width at most.

    With no reach, it only settles on the edge where it lies.
    """
    if not len(quads):
        return quads
    widths = short_and_long(quads)[:, :1, None, None]
    step = np.maximum(1, widths * _STEP)
    strips = Strips(quads, outward(quads)[:, :, None] * step, pixels, table)
    return strips.best_quads(np.maximum(2 if reach else 0, reach * widths / step))


def points_along(quads: Array) -> Array:
    return along_sides(quads, _SAMPLES)


class Strips:
    """The colours across each side of some quads, and the merit of every straight line through them."""

    def __init__(self, quads: Array, steps: Array, pixels: Array, table: TableColours) -> None:
        """`steps` lead outward from each of `points_along` the quads, or from all points of a side alike."""
        self._points = points_along(quads)
        self._steps = np.broadcast_to(steps, self._points.shape)
        offsets = np.arange(-REACH - _BAND, REACH + _BAND + 1)[:, None]
        # By side, place along it, and offset across it.
        places = self._points[..., None, :] + offsets * self._steps[..., None, :]
        self._colours = interpolated(pixels, places.reshape(-1, _SAMPLES, len(offsets), 2))
        self._edge_merit, self._clues = _read(self._colours, table)

    def merit(self, profile: Array | None = None) -> Array:
        """By quad, side, and the places in `MOVES` of a line's two ends."""
        merit = self._edge_merit
        if profile is not None:
            likeness = sum(_shifted(self._clues, by - _BAND) @ weights for by, weights in enumerate(profile))
            merit = merit + _PROFILE_SHARE * (likeness - merit)
        return np.asarray(merit.reshape(len(merit), -1) @ _lines()).reshape(-1, 4, len(MOVES), len(MOVES))

    def profile(self) -> Array:
        """What tells these sides from lines beside them, such as a pale border or a dark gap.

        It weighs the clues on both hands of a line. Unlike an edge, it knows a card from its neighbour.
        """
        clues = self._clues.mean(axis=1, keepdims=True)
        seen = np.stack([_shifted(clues, by) for by in range(-_BAND, _BAND + 1)], axis=3)[:, 0]
        seen = seen.reshape(len(seen), len(MOVES), -1)
        seen = seen - seen.mean(axis=1, keepdims=True)
        terms, on_side = seen.reshape(-1, seen.shape[2]), seen[:, REACH].mean(axis=0)
        weights = np.linalg.solve(terms.T @ terms / len(terms) + _CAUTION * np.eye(len(on_side)), on_side)
        weights = weights.reshape(2 * _BAND + 1, -1)
        # Only differences count, so that a pale card has no more merit than a dark one.
        weights -= weights.mean(axis=0)
        return np.asarray(weights / max(1e-6, weights.ravel() @ on_side), np.float32)

    def best_quads(self, reach: Array) -> Array:
        """With each end of each side within its quad's reach, in steps."""
        first, last = np.abs(MOVES)[:, None], np.abs(MOVES)
        merit = np.where(
            np.maximum(first, last) > reach, -np.inf, self.merit() - 0.01 * (first + last) / REACH
        )
        ends = MOVES[np.column_stack(divmod(merit.reshape(-1, len(MOVES) ** 2).argmax(axis=1), len(MOVES)))]
        exact = ends
        # A soft edge is wider than one look at it. Going further would lead to another edge.
        for _ in range(3):
            exact = _on_steepest_change(self._colours, exact.clip(-REACH, REACH)).clip(
                ends - _DRIFT, ends + _DRIFT
            )
        exact = exact.reshape(-1, 4, 2, 1)
        moved = self._points[:, :, [0, -1]] + exact * self._steps[:, :, [0, -1]]
        starts, directions = moved[:, :, 0], moved[:, :, 1] - moved[:, :, 0]
        return meeting_point(starts, directions, np.roll(starts, 1, axis=1), np.roll(directions, 1, axis=1))


def _shifted(values: Array, by: int) -> Array:
    return values[:, :, _BAND + by : _BAND + by + len(MOVES)]


def _read(strips: Array, table: TableColours) -> tuple[Array, Array]:
    """How much each point within reach looks like the edge of a card, and three clues at every point."""

    def inner_less_outer(values: Array) -> Array:
        differences = [_shifted(values, -by) - _shifted(values, by) for by in range(1, _BAND + 1)]
        return np.asarray(np.mean(differences, axis=0))

    # The dark parts are stretched, or a dark card on a dark table would have no edge.
    shades = _with_brightness(100 * np.log(strips + 25), 0.4)
    narrow, wide = (_difference(_shifted(shades, by), _shifted(shades, -by)) for by in (1, _BAND))
    # A thin line in the art has the same colour on both hands, and a shadow fades slowly.
    edge = np.maximum(0, np.minimum(narrow, wide) - 0.15 * wide)
    # Art changes along a side, more than the table and a shadow do.
    detail = _difference(shades, np.roll(shades, 1, axis=1))
    chances = table.card_chance(strips)
    detail /= detail + _CLEAR_DETAIL
    merit = (
        edge / (edge + _CLEAR_EDGE) + 0.6 * inner_less_outer(chances + detail) + 0.3 * _shifted(chances, -1)
    )
    return merit, np.stack([shades[..., 1] / 40, chances, detail], axis=-1)


@cache
def _lines() -> Array:
    """For every straight line through a strip, a column that averages along it."""
    width = 2 * REACH + 1
    ends = np.indices((width, width)).reshape(2, -1).T
    crossed = np.rint(ends[:, :1] + np.diff(ends) * _PLACES).astype(int) + width * np.arange(_SAMPLES)
    lines = np.zeros((len(ends), _SAMPLES * width), np.float32)
    np.put_along_axis(lines, crossed, 1 / _SAMPLES, axis=1)
    return lines.T


def _on_steepest_change(strips: Array, ends: Array) -> Array:
    """The offsets of each side's two ends, corrected to a fraction of a step."""
    line = ends[:, :1] + np.diff(ends) * _PLACES
    offsets = np.rint(line).astype(int)[..., None] + np.arange(-2, 3)
    colours = _with_brightness(np.take_along_axis(strips, offsets[..., None] + REACH + _BAND, axis=2), 0.35)
    energy = _difference(colours[:, :, 1:], colours[:, :, :-1]) ** 2 + 1e-3
    total = energy.sum(axis=-1)
    errors = (energy * (offsets[..., 1:] - 0.5)).sum(axis=-1) / total - line
    shares = np.stack([1 - _PLACES, _PLACES])
    trusted = shares * (total / (total + _CLEAR_EDGE**2))[:, None]
    return np.asarray(
        ends + np.linalg.solve(trusted @ shares.T + 0.1 * np.eye(2), trusted @ errors[..., None])[..., 0]
    )


def _with_brightness(colours: Array, share: float) -> Array:
    """Brightness counts for less than hue, because a shadow changes it too."""
    return np.asarray(colours @ (np.eye(3) - (1 - share) / 3).astype(np.float32))


def interpolated(pixels: Array, points: Array) -> Array:
    """The colour at each point, between the four pixels around it."""
    height, width = pixels.shape[:2]
    x, y = (
        np.clip(points[..., axis] - 0.5, 0, side - 1.01).astype(np.float32)
        for axis, side in enumerate((width, height))
    )
    left, top = np.floor(x), np.floor(y)
    across, down = (x - left)[..., None], (y - top)[..., None]
    flat, first = pixels.reshape(-1, 3), top.astype(np.intp) * width + left.astype(np.intp)
    upper, lower = (
        flat.take(start, axis=0) * (1 - across) + flat.take(start + 1, axis=0) * across
        for start in (first, first + width)
    )
    return np.asarray(upper + (lower - upper) * down)


def _difference(colours: Array, others: Array) -> Array:
    return np.asarray(np.sqrt((colours - others) ** 2 @ np.full(3, 1 / 3, np.float32)))
