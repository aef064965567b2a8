"""Finds the cards in a photo.

Straight edges give many quads that might be cards. The clearest of those teach the table's colours. The
cards are then the quads with edges all round, table outside and something else inside. Last, cards with
faint edges are looked for again, at the size that the others have.
"""

import numpy as np
from PIL import Image

from dixitdesk.decks.scan import geometry
from dixitdesk.decks.scan.candidates import Corners, corners_of, has_card_shape, quads_between, quads_like
from dixitdesk.decks.scan.edges import EdgeMap
from dixitdesk.decks.scan.geometry import Array, area, contains, inside, short_and_long, values_at
from dixitdesk.decks.scan.snapping import snapped
from dixitdesk.decks.scan.table_colours import TableColours

_WORKING_SIDE = 1200
# A card's least width, as a share of the photo's long side.
_SMALLEST_CARD = 0.03
_MOST_CANDIDATES = 3000
_MOST_SECOND_LOOKS = 80
_NO_CARDS = np.empty((0, 4, 2))


def find_cards(photo: Image.Image) -> Array:
    """Their quads in reading order, each from its top left corner."""
    scale = _WORKING_SIDE / max(photo.size)
    size = round(photo.width * scale), round(photo.height * scale)
    if min(size) < _SMALLEST_CARD * _WORKING_SIDE:
        return _NO_CARDS
    pixels = np.asarray(photo.resize(size, Image.Resampling.HAMMING))
    search = _Search(pixels)
    cards = search.cards()
    if not len(cards):
        return _NO_CARDS
    table = TableColours(pixels, cards)
    if scale < 1:
        pixels, cards = np.asarray(photo), cards * photo.size / size
    reaches = (0.05 * short_and_long(cards)[:, 0]).clip(4, 14).astype(int)
    cards = np.array(
        [snapped(card, pixels, table, reach) for card, reach in zip(cards, reaches, strict=True)]
    )
    return _in_reading_order(_upright(cards * photo.size / pixels.shape[1::-1]))


class _Search:
    """One photo's edges and candidates, at the working size."""

    def __init__(self, pixels: Array) -> None:
        self._pixels, self._edges = pixels, EdgeMap(pixels)
        self._smallest = _SMALLEST_CARD * _WORKING_SIDE

    def cards(self) -> Array:
        corners = corners_of(self._edges.segments())
        quads = quads_between(corners, self._smallest)
        quads = quads[self._is_in_view(quads)]
        quads = quads[self._edges.support(quads, 8).mean(axis=1) > 0.5]
        clarity = self._clarity(quads)
        order = np.argsort(-clarity)
        order = order[clarity[order] > 0.55]
        order = order[np.sort(np.unique(np.rint(_key(quads[order]) / 2), axis=0, return_index=True)[1])]
        quads, clarity = quads[order[:_MOST_CANDIDATES]], clarity[order[:_MOST_CANDIDATES]]
        if not len(quads):
            return _NO_CARDS
        is_single = ~_holds_cards(quads, quads[clarity > 0.75])
        quads, clarity = quads[is_single], clarity[is_single]
        cards = quads[clarity > min(0.75, clarity.max(initial=0) - 0.1)]
        for _ in range(2):
            table = TableColours(self._pixels, cards)
            merit = self._merit(quads, table)
            merit = np.where(merit > 0.6, merit + 0.25 * _is_like(quads, _best_apart(quads, merit, 0.9)), 0)
            cards = _best_apart(quads, merit + 0.04 * np.log(area(quads) / 1e4), 0.9)
        return self._with_faint_cards(cards, corners, table) if len(cards) else cards

    def _with_faint_cards(self, cards: Array, corners: Corners, table: TableColours) -> Array:
        typical = cards[_is_like(cards, cards)]
        if not len(typical):
            return cards
        quads = quads_like(typical, corners)
        points = inside(quads, 4, 0.12)
        taken = values_at(geometry.mask_of(typical, self._size), points).any(axis=1)
        quads = quads[~taken & self._is_in_view(quads)]
        quads = quads[np.argsort(-self._merit(quads, table))[:_MOST_SECOND_LOOKS]]
        if not len(quads):
            return cards
        quads = np.array([snapped(quad, self._pixels, table, 8) for quad in quads])
        quads = quads[has_card_shape(quads, self._smallest) & self._is_in_view(quads)]
        quads = np.concatenate([cards, quads[_is_like(quads, typical)]])
        return _best_apart(quads, self._merit(quads, table) + 0.25 * _is_like(quads, typical), 0.85)

    def _clarity(self, quads: Array) -> Array:
        """How much of each quad lies on edges. Its faintest side counts extra."""
        support = self._edges.support(quads)
        return np.asarray(0.75 * support.mean(axis=1) + 0.25 * support.min(axis=1))

    def _merit(self, quads: Array, table: TableColours) -> Array:
        """About 1.4 for a perfect card, and 0 for a quad that holds nothing but table."""

        def chance_at(points: Array) -> Array:
            return table.card_chance(values_at(self._pixels, points))

        rim, normals = geometry.along_sides(quads, 12), geometry.outward(quads)[:, :, None]
        within, without = (chance_at(rim + offset * normals).mean(axis=(1, 2)) for offset in (-2, 2.5))
        has_picture = (chance_at(inside(quads, 10, 0.1)) > 0.8).mean(axis=1) > 0.04
        return np.asarray(has_picture * (self._clarity(quads) + 0.4 * within - 0.4 * without))

    def _is_in_view(self, quads: Array) -> Array:
        return np.asarray(((quads > -4) & (quads < np.add(self._size, 4))).all(axis=(1, 2)))

    @property
    def _size(self) -> tuple[int, int]:
        return self._pixels.shape[1], self._pixels.shape[0]


def _key(quads: Array) -> Array:
    """The same for a quad whichever corner it starts at."""
    return np.sort(quads, axis=1).reshape(-1, 8)


def _best_apart(quads: Array, merit: Array, least: float) -> Array:
    """The best quad, then the best that does not overlap it, and so on."""
    quads = quads[np.argsort(-merit)[: np.count_nonzero(merit > least)]]
    chosen = []
    while len(quads):
        best, quads = quads[0], quads[1:]
        chosen.append(best)
        overlaps = contains(best, inside(quads, 5, 0.08)).mean(axis=1) > 0.1
        quads = quads[~overlaps & ~_holds(quads, best.mean(axis=0)[None])[:, 0]]
    return np.array(chosen).reshape(-1, 4, 2)


def _holds(quads: Array, points: Array) -> Array:
    """For each quad and each point, whether it is inside."""
    normals = geometry.outward(quads)
    return np.asarray((normals @ points.T <= (normals * quads).sum(axis=2, keepdims=True)).all(axis=1))


def _holds_cards(quads: Array, clear: Array) -> Array:
    """Whether each quad is a block of cards, or the mat that they lie on."""
    short, long = short_and_long(clear).T
    clear = clear[(long > 1.2 * short) & (long < 1.8 * short)]
    peers = _are_same_size(clear, clear).sum(axis=1)
    cards = _best_apart(clear, peers * np.sqrt(area(clear)), 0)
    cards = cards[_is_like(cards, cards)]
    held = _holds(quads, cards.mean(axis=1)) & (area(quads)[:, None] > 1.6 * area(cards))
    return np.asarray(
        (held.sum(axis=1) >= 4) | ((held.sum(axis=1) >= 2) & (held @ area(cards) > 0.6 * area(quads)))
    )


def _are_same_size(quads: Array, others: Array) -> Array:
    """Perspective changes a card's size, and more so the further two cards lie apart."""
    sizes, other_sizes = np.log(short_and_long(quads)), np.log(short_and_long(others))
    distance = geometry.length(quads.mean(axis=1)[:, None] - others.mean(axis=1))
    return np.asarray(
        np.abs(sizes[:, None] - other_sizes).max(axis=2) < 0.06 + 0.25 * distance / _WORKING_SIDE
    )


def _is_like(quads: Array, cards: Array) -> Array:
    """Whether each quad has the size of at least a third of the cards, other than itself."""
    peers = _are_same_size(quads, cards) & ~_holds(quads, cards.mean(axis=1))
    return np.asarray(peers.sum(axis=1) >= max(1, len(cards) / 3))


def _upright(cards: Array) -> Array:
    """Each starts with the side that runs most nearly from left to right."""
    vectors = geometry.sides(cards)
    directions = vectors[..., 0] / geometry.length(vectors)
    tops = (directions - np.roll(directions, 2, axis=1)).argmax(axis=1)
    return np.array([np.roll(card, -top, axis=0) for card, top in zip(cards, tops, strict=True)])


def _in_reading_order(cards: Array) -> Array:
    """Rows follow the cards' own slant, so a tilted photo reads as a straight one does."""
    vectors = geometry.sides(cards)
    right = np.median(vectors[:, 0] - vectors[:, 2], axis=0)
    right /= geometry.length(right)
    x, y = cards.mean(axis=1) @ right, geometry.cross(right, cards.mean(axis=1))
    heights = geometry.length(vectors[:, 1])
    rows: list[list[int]] = []
    for card in np.argsort(x):
        row = min(rows, key=lambda row: abs(y[row[-1]] - y[card]), default=None)
        if row and abs(y[row[-1]] - y[card]) < heights[card] / 2:
            row.append(card)
        else:
            rows.append([card])
    return cards[[card for row in sorted(rows, key=lambda row: y[row].mean()) for card in row]]
