"""Finds the cards in a photo.

Straight edges give many quads that might be cards. The clearest of those teach the table's colours. The
cards are then the quads with edges all round, table outside and something else inside. Last, cards with
faint edges are looked for again, at the size that the others have. The outlines are then made exact in the
full picture.
"""

import numpy as np
from PIL import Image

from dixitdesk.decks.scan import geometry
from dixitdesk.decks.scan.geometry import Array, area, inside, values_at
from dixitdesk.decks.scan.masks import mask_of
from dixitdesk.decks.scan.search.blocks import cards_in_block
from dixitdesk.decks.scan.search.borders import with_borders
from dixitdesk.decks.scan.search.candidates import (
    Corners,
    corners_of,
    has_card_shape,
    quads_beside,
    quads_between,
    quads_like,
)
from dixitdesk.decks.scan.search.common_size import CommonSize
from dixitdesk.decks.scan.search.edges import EdgeMap
from dixitdesk.decks.scan.search.overlaps import best_apart, cards_held
from dixitdesk.decks.scan.search.pack_fitting import fitted_to_pack
from dixitdesk.decks.scan.search.patches import quads_around_patches
from dixitdesk.decks.scan.search.reading_order import in_reading_order, upright
from dixitdesk.decks.scan.search.snapping import snapped
from dixitdesk.decks.scan.search.table_colours import TableColours, colour_bins

WORKING_SIDE, _REDUCTION = 1200, 3
# Widths in pixels at the working size.
_SMALLEST_CARD, _LARGE_CARD = 30, 160
_MOST_CANDIDATES = 4000
_MOST_PLACES, _LOOKS_AT_A_PLACE = 12, 5
# The clarity of a quad that is worth judging, and of one that is surely something.
_FAINT, _CLEAR = 0.45, 0.85
# The merit that a card needs, and what it gains by having the size of the others.
_LEAST_MERIT, _SIZE_MERIT = 1.0, 0.45
# A quad is taken for a mat when cards cover this much of it.
_LEAST_MAT_SHARE = 0.2
_NO_CARDS = np.empty((0, 4, 2))


def find_cards(photo: Image.Image) -> Array:
    """Their quads in reading order, each from its top left corner."""
    scale = WORKING_SIDE / max(photo.size)
    size = round(photo.width * scale), round(photo.height * scale)
    if min(size) < _SMALLEST_CARD:
        return _NO_CARDS
    pixels = np.asarray(photo.resize(size, Image.Resampling.HAMMING))
    search = _Search(pixels)
    cards = search.cards()
    if not len(cards):
        return _NO_CARDS
    table = search.table_around(cards)
    if scale < 1:
        pixels, cards = np.asarray(photo), cards * photo.size / size
    cards = with_borders(fitted_to_pack(snapped(cards, pixels, table, 0.02), pixels, table), pixels)
    return in_reading_order(upright(cards * photo.size / pixels.shape[1::-1]))


class _Search:
    """One photo's edges and colours, at the working size."""

    def __init__(self, pixels: Array) -> None:
        self._pixels, self._edges = pixels, EdgeMap(pixels)
        self._size = pixels.shape[1], pixels.shape[0]
        self._bins = colour_bins(pixels)
        self._doubtful = _NO_CARDS

    def cards(self) -> Array:
        corners = corners_of(self._edges.segments())
        quads, clarity, cards = self._first_guess(*self._candidates(corners))
        sizing = np.zeros(len(quads))
        for is_last in (False, True):
            table = self.table_around(cards)
            chances = table.chances[self._bins]
            merit, stands_apart = _merit(quads, clarity, chances)
            count, share = cards_held(quads, quads[stands_apart & (merit > _LEAST_MERIT)])
            merit[(count >= 2) & (share > 0.5) | (count >= 4) & (share > _LEAST_MAT_SHARE)] = 0
            cards = best_apart(quads, merit + sizing, _LEAST_MERIT)
            if not is_last:
                patches = self._snapped(quads_around_patches(chances > 0.5, _SMALLEST_CARD), table)
                quads = np.concatenate([quads, patches])
                clarity = np.concatenate([clarity, self._clarity(patches)])
                cards = self._best(np.concatenate([cards, patches]), chances)
            if not len(cards):
                return cards
            size = CommonSize(cards)
            sizing = _SIZE_MERIT * size.likeness(quads)
        if not size.is_known:
            return np.concatenate([cards_in_block(card, self._edges, self._size) for card in cards])
        more = self._snapped(self._second_looks(cards, size, corners, chances), table)
        return self._best(np.concatenate([cards, more[size.likeness(more) > 0.3]]), chances, size)

    def table_around(self, cards: Array) -> TableColours:
        return TableColours(self._pixels, cards, self._doubtful)

    def _candidates(self, corners: Corners) -> tuple[Array, Array]:
        """Distinct quads, with the clarity of each."""
        quads = np.concatenate(
            [quads_between(corners, _SMALLEST_CARD), self._large_quads(), self._large_patches()]
        )
        quads = quads[self._is_in_view(quads)]
        quads = quads[self._edges.support(quads, 6).mean(axis=1) > _FAINT]
        clarity = self._clarity(quads)
        order = np.argsort(-clarity)[: np.count_nonzero(clarity > _FAINT)]
        places = np.rint(np.sort(quads[order], axis=1).reshape(-1, 8) / 3)
        order = order[np.sort(np.unique(places, axis=0, return_index=True)[1])][:_MOST_CANDIDATES]
        return quads[order], clarity[order]

    def _first_guess(self, quads: Array, clarity: Array) -> tuple[Array, Array, Array]:
        """By edges alone: the quads that stay candidates, their clarity, and the likeliest among them."""
        count, share = cards_held(quads, quads[clarity > _CLEAR])
        # A mat, or two cards with the gap between them, would hide the table's colours.
        is_mat = (count >= 4) & (share > _LEAST_MAT_SHARE)
        is_likely = (
            ~is_mat & ~((count >= 2) & (share > 0.8)) & (clarity > min(0.72, clarity.max(initial=0) - 0.1))
        )
        # A card beats the details in its picture by its size. So would a part of a mat beat the cards.
        size_bonus = 0 if (is_mat & (share < 0.6) & (clarity > _CLEAR)).any() else 0.08
        cards = best_apart(quads, is_likely * (clarity + size_bonus * np.log(area(quads))), 0)
        is_part_of_mat = (count >= 2) & (share > _LEAST_MAT_SHARE) & (share < 0.55)
        self._doubtful = quads[~is_mat & ~is_part_of_mat & (clarity > 0.75)][:600]
        is_block = (count >= 4) & (share > 0.6)
        # Two halves may be one card with a horizon, unless the photo shows that its cards touch.
        if (is_block & (share > 0.9)).any():
            is_block |= (count >= 2) & (share > 0.9)
        return quads[~is_block], clarity[~is_block], cards

    def _large_quads(self) -> Array:
        """From a small copy of the photo, where a large card's sides are not broken up by its details."""
        small = np.asarray(Image.fromarray(self._pixels).reduce(_REDUCTION))
        return quads_between(corners_of(EdgeMap(small).segments()), _SMALLEST_CARD) * _REDUCTION

    def _large_patches(self) -> Array:
        """Whatever large thing stands out from the photo's rim, which is usually table."""
        middle = geometry.scaled(geometry.UNIT_SQUARE * self._size, 0.94)[None]
        rim = TableColours(self._pixels, middle, _NO_CARDS)
        return self._snapped(quads_around_patches(rim.chances[self._bins] > 0.6, _LARGE_CARD), rim)

    def _second_looks(self, cards: Array, size: CommonSize, corners: Corners, chances: Array) -> Array:
        """Quads of the common size, wherever no card has that size yet."""
        typical = cards[size.likeness(cards) >= min(0.75, size.likeness(cards).max())]
        quads = np.concatenate([quads_like(typical, corners), quads_beside(typical)])
        is_taken = values_at(mask_of(typical, self._size), inside(quads, 4, 0.12)).any(axis=1)
        quads = quads[~is_taken & self._is_in_view(quads)]
        merit, _ = _merit(quads, self._clarity(quads), chances)
        # A few for each place, so that one place cannot use up all the looks.
        draws = (
            best_apart(quads[draw::_LOOKS_AT_A_PLACE], merit[draw::_LOOKS_AT_A_PLACE], 0.4)[:_MOST_PLACES]
            for draw in range(_LOOKS_AT_A_PLACE)
        )
        return np.concatenate(list(draws))

    def _snapped(self, quads: Array, table: TableColours) -> Array:
        quads = snapped(quads[has_card_shape(quads, _SMALLEST_CARD)], self._pixels, table, 0.15)
        return np.asarray(quads[has_card_shape(quads, _SMALLEST_CARD) & self._is_in_view(quads)])

    def _best(self, quads: Array, chances: Array, size: CommonSize | None = None) -> Array:
        merit, _ = _merit(quads, self._clarity(quads), chances)
        return best_apart(quads, merit + (_SIZE_MERIT * size.likeness(quads) if size else 0), _LEAST_MERIT)

    def _clarity(self, quads: Array) -> Array:
        """How much of each quad lies on edges. Its faintest side counts extra."""
        support = self._edges.support(quads, 20)
        return np.asarray(0.75 * support.mean(axis=1) + 0.25 * support.min(axis=1))

    def _is_in_view(self, quads: Array) -> Array:
        return np.asarray(((quads > -4) & (quads < np.add(self._size, 4))).all(axis=(1, 2)))


def _merit(quads: Array, clarity: Array, chances: Array) -> tuple[Array, Array]:
    """About 1.8 for a perfect card and 0 for bare table, and whether there is table on all four sides."""
    rim, normals = geometry.along_sides(quads, 10), geometry.outward(quads)[:, :, None]
    deep, within, near, far = (values_at(chances, rim + by * normals).mean(axis=2) for by in (-4, -2, 1.5, 3))
    within, without = np.minimum(deep, within), np.minimum(near, far)
    has_picture = (values_at(chances, inside(quads, 10, 0.1)) > 0.8).mean(axis=1) > 0.04
    parting = within - without
    # Of a card and the frame printed on it, the larger is the card.
    merit = (
        clarity + 0.5 * parting.mean(axis=1) + 0.3 * parting.min(axis=1) + 0.04 * np.log(area(quads) / 1e4)
    )
    past_shadow = values_at(chances, rim + 0.05 * np.sqrt(area(quads))[:, None, None, None] * normals).mean(
        axis=2
    )
    return has_picture * merit, np.minimum(without, past_shadow).max(axis=1) < 0.4
