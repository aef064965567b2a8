"""Moves a rough quad's sides onto the card's own edges, past its shadow and its neighbours."""

from functools import cache

import numpy as np

from dixitdesk.decks.scan.geometry import (
    Array,
    along_sides,
    meeting_point,
    outward,
    short_and_long,
    values_at,
)
from dixitdesk.decks.scan.table_colours import TableColours

_SAMPLES = 32
_PLACES = np.linspace(0, 1, _SAMPLES)
# A strip across a side is read in steps of a pixel, or of this share of a large card's width.
_STEP = 1 / 220
# In steps: how far a side can move, and how much on either hand of it is looked at.
_REACH, _BAND = 9, 3
# Differences of colour, in percent, that are half as convincing as the largest.
_CLEAR_EDGE, _CLEAR_DETAIL = 30, 14


def snapped(quad: Array, pixels: Array, table: TableColours, reach: float) -> Array:
    """Each end of each side moves by that share of the card's width at most."""
    width = short_and_long(quad)[0]
    points, steps = along_sides(quad, _SAMPLES), outward(quad) * max(1, width * _STEP)
    offsets = np.arange(-_REACH - _BAND, _REACH + _BAND + 1)
    # Colours by side, place along it, and offset across it.
    strips = _interpolated(pixels, points[:, :, None] + offsets[:, None] * steps[:, None, None])
    moves, lines = _lines()
    totals = _edge_merit(strips, table).reshape(4, -1) @ lines - 0.02 * np.abs(moves).mean(axis=1) / _REACH
    totals[:, np.abs(moves).max(axis=1) > max(3, reach * width)] = -np.inf
    ends = _on_steepest_change(strips, moves[totals.argmax(axis=1)])
    moved = points[:, [0, -1]] + ends[..., None] * steps[:, None]
    starts, directions = moved[:, 0], moved[:, 1] - moved[:, 0]
    return meeting_point(starts, directions, np.roll(starts, 1, axis=0), np.roll(directions, 1, axis=0))


def _edge_merit(strips: Array, table: TableColours) -> Array:
    """How much each point within reach looks like the edge of a card."""

    def shifted(values: Array, by: int) -> Array:
        return values[:, :, _BAND + by : _BAND + by + 2 * _REACH + 1]

    def inner_less_outer(values: Array) -> Array:
        differences = [shifted(values, -by) - shifted(values, by) for by in range(1, _BAND + 1)]
        return np.asarray(np.mean(differences, axis=0))

    # The dark parts are stretched, or a dark card on a dark table would have no edge.
    shades = _with_brightness(100 * np.log(strips + 25), 0.4)
    narrow, wide = (_difference(shifted(shades, by), shifted(shades, -by)) for by in (1, _BAND))
    # A thin line in the art has the same colour on both hands, and a shadow fades slowly.
    edge = np.maximum(0, np.minimum(narrow, wide) - 0.15 * wide)
    # Art changes along a side, more than the table and a shadow do.
    detail = _difference(shades, np.roll(shades, 1, axis=1))
    chances = table.card_chance(strips)
    is_cardlike = chances + detail / (detail + _CLEAR_DETAIL)
    return np.asarray(
        edge / (edge + _CLEAR_EDGE) + 0.6 * inner_less_outer(is_cardlike) + 0.3 * shifted(chances, -1)
    )


@cache
def _lines() -> tuple[Array, Array]:
    """Every straight line through a strip: the offsets of its ends, and a column that averages along it."""
    width = 2 * _REACH + 1
    ends = np.indices((width, width)).reshape(2, -1).T
    crossed = np.rint(ends[:, :1] + np.diff(ends) * _PLACES).astype(int) + width * np.arange(_SAMPLES)
    lines = np.zeros((len(ends), _SAMPLES * width), np.float32)
    np.put_along_axis(lines, crossed, 1 / _SAMPLES, axis=1)
    return ends - _REACH, lines.T


def _on_steepest_change(strips: Array, ends: Array) -> Array:
    """The offsets of each side's two ends, corrected to a fraction of a step."""
    line = ends[:, :1] + np.diff(ends) * _PLACES
    offsets = np.rint(line).astype(int)[..., None] + np.arange(-2, 3)
    colours = _with_brightness(np.take_along_axis(strips, offsets[..., None] + _REACH + _BAND, axis=2), 0.6)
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


def _interpolated(pixels: Array, points: Array) -> Array:
    points = (points - 0.5).astype(np.float32)
    across, down = np.moveaxis(points % 1, -1, 0)[..., None]
    top, bottom = (
        values_at(pixels, points + np.array([0, row], np.float32)) * (1 - across)
        + values_at(pixels, points + np.array([1, row], np.float32)) * across
        for row in (0, 1)
    )
    return np.asarray(top * (1 - down) + bottom * down)


def _difference(colours: Array, others: Array) -> Array:
    return np.asarray(np.sqrt((colours - others) ** 2 @ np.full(3, 1 / 3, np.float32)))
