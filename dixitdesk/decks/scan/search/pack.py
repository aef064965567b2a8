"""The table seen from above, where all cards of a pack are the same rectangle."""

import numpy as np

from dixitdesk.decks.scan.geometry import UNIT_SQUARE, Array, length, sides

# In widths of a card, from the first round of fitting to the last: a card this far off counts for a quarter.
_TOLERANCES = (0.3, 0.3, 0.2, 0.1, 0.05, 0.03, 0.02, 0.01, 0.01, 0.01)
_NUDGE = 1e-5


class Pack:
    """The perspective and the size under which most quads are one rectangle.

    A point on the table is a complex number. A pose is a card's middle, and its turn as a unit number.
    """

    def __init__(self, cards: Array) -> None:
        self._middle, self._scale = cards.mean(axis=(0, 1)), np.ptp(cards, axis=(0, 1)).max()
        cards = short_side_first(cards)
        # The horizon and the stretch, as two complex numbers, and the width and height.
        values = np.concatenate([np.zeros(4), np.median(length(sides(cards))[:, :2], axis=0) / self._scale])
        for tolerance in _TOLERANCES:
            errors = self._errors(cards, values)
            slopes = np.stack(
                [self._errors(cards, values + nudge) - errors for nudge in _NUDGE * np.eye(6)], -1
            )
            trust = 1 / (1 + (np.abs(errors).max(axis=1) / tolerance) ** 2)
            slopes = (slopes * trust[:, None, None]).reshape(-1, 6) / _NUDGE
            # Cards that all lie one way cannot tell the stretch from their own shape.
            stiffness = np.diag([0, 0, 1, 1, 0, 0]) * 1e-3 + 1e-6 * np.eye(6)
            pull = (slopes.conj().T @ (errors * trust[:, None]).ravel()).real + stiffness @ values
            values -= np.linalg.solve((slopes.conj().T @ slopes).real + stiffness, pull)
        # For each of the cards, how far its worst corner is off, in widths.
        self.misfits = np.abs(self._errors(cards, values)).max(axis=1)

    def poses(self, quads: Array) -> Array:
        """Of the cards that are nearest to quads which start with a short side."""
        points = self.on_table(quads)
        turns = points @ self.corners.conj()
        return np.column_stack([points.mean(axis=1), turns / np.abs(turns)])

    def quads(self, poses: Array) -> Array:
        return self.in_photo(poses[:, :1] + poses[:, 1:] * self.corners)

    @property
    def corners(self) -> Array:
        return np.asarray((UNIT_SQUARE - 0.5) * self.size @ (1, 1j))

    def on_table(self, points: Array) -> Array:
        seen = (points - self._middle) @ (1, 1j) / self._scale
        return np.asarray(
            (seen + self._stretch * seen.conj()) / (1 + (seen * self._horizon.conjugate()).real)
        )

    def in_photo(self, points: Array) -> Array:
        flat = (points - self._stretch * points.conj()) / (1 - abs(self._stretch) ** 2)
        seen = flat / (1 - (flat * self._horizon.conjugate()).real)
        return np.asarray(np.stack([seen.real, seen.imag], axis=-1) * self._scale + self._middle)

    def _errors(self, cards: Array, values: Array) -> Array:
        """Adopts those values first."""
        self._horizon, self._stretch, self.size = complex(*values[:2]), complex(*values[2:4]), values[4:]
        poses = self.poses(cards)
        errors = (self.on_table(cards) - poses[:, :1]) / poses[:, 1:] - self.corners
        return np.asarray(errors / self.size[0])


def short_side_first(quads: Array) -> Array:
    lengths = length(sides(quads))
    is_long = lengths[:, ::2].sum(axis=1) > lengths[:, 1::2].sum(axis=1)
    return np.where(is_long[:, None, None], np.roll(quads, 1, axis=1), quads)
