"""The size that most cards in a photo share, once the perspective is taken out."""

import numpy as np

from dixitdesk.decks.scan.geometry import UNIT_SQUARE, Array, area, homography, short_and_long

# As differences of logarithms. A slant squeezes a turned card's shape, but not its area.
_AREA_TOLERANCE, _SHAPE_TOLERANCE = 0.06, 0.2


class CommonSize:
    """Says how well a quad matches the cards found so far. Drawings of all sizes have nothing in common."""

    def __init__(self, cards: Array) -> None:
        self._middle = cards.mean(axis=(0, 1))
        cards = cards - self._middle
        # The horizon is where `point @ self._horizon` is -1. Each card's converging sides point to it.
        self._horizon = np.median(homography(cards, UNIT_SQUARE)[:, 2, :2], axis=0)
        places = cards.mean(axis=1)
        # Equal cards that look smaller further off say it more exactly.
        for tolerance in (0.3, 0.15, 0.08, 0.05):
            areas = self._measures(cards)[:, 0]
            errors = areas - np.median(areas)
            terms = np.column_stack([3 * places / self._depth(places), np.ones(len(cards))])
            trusted = terms.T / (1 + (errors / tolerance) ** 2) ** 2
            stiffness = np.diag([2e5, 2e5, 1e-6])
            self._horizon += np.linalg.solve(trusted @ terms + stiffness, trusted @ errors)[:2]
        measures = self._measures(cards)
        agreement = _likeness(measures[:, None] - measures)
        peers = agreement[agreement.sum(axis=1).argmax()] > 0.4
        self._typical = np.median(measures[peers], axis=0)
        self.is_known = bool(peers.sum() >= max(3, len(cards) / 3))

    def likeness(self, quads: Array) -> Array:
        """From 0 to 1."""
        return np.asarray(_likeness(self._measures(quads - self._middle) - self._typical) * self.is_known)

    def _depth(self, points: Array) -> Array:
        return np.asarray(np.maximum(0.05, 1 + points @ self._horizon)[..., None])

    def _measures(self, quads: Array) -> Array:
        flat = quads / self._depth(quads)
        short, long = short_and_long(flat).T
        return np.column_stack([np.log(np.maximum(1, area(flat))), np.log(long / short)])


def _likeness(differences: Array) -> Array:
    return np.asarray(1 / (1 + ((differences / (_AREA_TOLERANCE, _SHAPE_TOLERANCE)) ** 2).sum(axis=-1)))
