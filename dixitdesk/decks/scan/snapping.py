"""Moves a rough quad's sides onto the card's own edges, past its shadow and its neighbours."""

import numpy as np

from dixitdesk.decks.scan.geometry import Array, along_sides, meeting_point, outward, values_at
from dixitdesk.decks.scan.table_colours import TableColours

_SAMPLES = 40
# A step of this many levels of 255 is half as convincing as the strongest.
_CLEAR_STEP = 14
# How many pixels on either hand of a side show whether that is card or table.
_BAND = 3


def snapped(quad: Array, pixels: Array, table: TableColours, reach: int) -> Array:
    """Each end of each side moves by at most `reach` pixels."""
    points, normals = along_sides(quad, _SAMPLES), outward(quad)
    offsets = np.arange(-reach - _BAND, reach + _BAND + 1)
    # By side, place along it, and offset across it.
    strips = values_at(pixels, points[:, :, None] + offsets[:, None] * normals[:, None, None]).astype(
        np.float32
    )
    chances = table.card_chance(strips)

    def shifted(values: Array, by: int) -> Array:
        return values[:, :, _BAND + by : _BAND + by + 2 * reach + 1]

    steps = np.sqrt(((shifted(strips, 1) - shifted(strips, -1)) ** 2).mean(axis=-1))
    parting = sum(shifted(chances, -by) - shifted(chances, by) for by in range(1, _BAND + 1)) / _BAND
    merit = steps / (steps + _CLEAR_STEP) + 0.5 * parting

    # Every straight line through a strip, by its offsets at both ends.
    ends = np.indices((2 * reach + 1, 2 * reach + 1)).reshape(2, -1).T
    lines = np.rint(np.linspace(ends[:, 0], ends[:, 1], _SAMPLES, axis=1)).astype(int)
    moves = ends - reach
    totals = merit[:, np.arange(_SAMPLES), lines].mean(axis=-1) - 0.03 * np.abs(moves).mean(axis=1) / reach
    moved = points[:, [0, -1]] + moves[totals.argmax(axis=1)][..., None] * normals[:, None]
    starts, directions = moved[:, 0], moved[:, 1] - moved[:, 0]
    return meeting_point(starts, directions, np.roll(starts, 1, axis=0), np.roll(directions, 1, axis=0))
