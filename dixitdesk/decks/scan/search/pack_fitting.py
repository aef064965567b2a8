"""Corrects outlines by the size that a pack's cards share, and finds the cards that were missed among them.

A side that hides in the table's colour, or beside a printed frame, is settled by the three other sides.
"""

import numpy as np

from dixitdesk.decks.scan.geometry import Array, inside, length, outward, short_and_long, values_at
from dixitdesk.decks.scan.search.overlaps import best_apart, covered_by
from dixitdesk.decks.scan.search.pack import Pack, short_side_first
from dixitdesk.decks.scan.search.snapping import MOVES, REACH, Strips, points_along, snapped
from dixitdesk.decks.scan.search.table_colours import TableColours

# In widths of a card: the misfit of a card that needs no correction, and of one that is still of the pack.
_EXACT, _ALIKE, _NEAR = 0.007, 0.06, 0.09
_MOST_PLAY = 0.03
_COARSE_STEP, _FINE_STEP = 0.014, 0.005
_SPACINGS = (1.07, 1.3)
# In steps, at the ends of a long side.
_TILTS = np.arange(-6, 7)
# Of the side, the part between the first and the last point that is read.
_READ = 0.86
# Shares of a usual card's merit: what a new card needs, what it gains in a gap between others, and
# what lets a quad keep a shape of its own.
_LEAST_MERIT, _HOLE_MERIT = 0.55, 0.25
_OWN_SHAPE = 0.85
_EXAMPLES = 16
_MOST_ROUNDS, _MOST_LOOKS = 4, 40


def fitted_to_pack(cards: Array, pixels: Array, table: TableColours) -> Array:
    """Drawings of all sizes are left as they are."""
    if len(cards) < 3:
        return cards
    cards = short_side_first(cards)
    pack = Pack(cards)
    if np.count_nonzero(pack.misfits < _ALIKE) < max(3, 0.6 * len(cards)):
        return cards
    examples = pack.poses(
        cards[np.argsort(pack.misfits)[: min(_EXAMPLES, np.count_nonzero(pack.misfits < _ALIKE))]]
    )
    fitter, is_exact = _Fitter(pack, pixels, table, examples), pack.misfits < _EXACT
    usual = float(np.median(fitter.search(examples[:6], _COARSE_STEP)[1]))
    # These are cards for certain, however faint their edges are.
    is_near = ~is_exact & (pack.misfits < _NEAR)
    poses, _ = fitter.search(pack.poses(cards[is_near]), _COARSE_STEP)
    settled = fresh = np.concatenate([cards[is_exact], fitter.exact(poses)])
    doubtful = cards[pack.misfits >= _NEAR]
    looks = np.concatenate([pack.poses(doubtful), _on_corners(pack, doubtful)])
    own_merit = fitter.merit_of(doubtful)
    for _ in range(_MOST_ROUNDS):
        beside = fitter.free_places(_beside(pack, fresh), settled)
        poses, merit = fitter.search(np.concatenate([looks, beside]), _COARSE_STEP)
        quads = pack.quads(poses)
        is_open = covered_by(settled, quads) < 0.1
        # A drawing of another size is clearer as it is.
        for quad, own in zip(doubtful, own_merit, strict=True):
            is_open &= (
                (own < _OWN_SHAPE * usual)
                | (covered_by(quad[None], quads) < 0.1)
                | (merit > _OWN_SHAPE * own)
            )
        merit = merit / usual + _HOLE_MERIT * (_neighbours(pack, poses, settled) >= 2)
        if not len(fresh := best_apart(quads, merit * is_open, _LEAST_MERIT)):
            break
        fresh = fitter.exact(pack.poses(fresh))
        settled, looks = np.concatenate([settled, fresh]), looks[:0]
    return np.concatenate([_evened(settled, pixels, table), doubtful[covered_by(settled, doubtful) < 0.1]])


def _evened(cards: Array, pixels: Array, table: TableColours) -> Array:
    """Measures the pack again on the corrected cards, and evens out the small errors of their sides."""
    measured = snapped(cards, pixels, table, 0)
    pack = Pack(measured)
    # More than this is no error of measuring: the lens bends lines, or the cards curl.
    if np.percentile(pack.misfits, 30) > _EXACT:
        return cards
    return np.where((pack.misfits < _MOST_PLAY)[:, None, None], pack.quads(pack.poses(measured)), cards)


def _on_corners(pack: Pack, quads: Array) -> Array:
    """Poses that share a corner with a quad, which may be part of a card, or a card and more."""
    points = pack.on_table(quads)
    rights = np.roll(points, -1, axis=1) - points
    rights, points = (rights / np.abs(rights)).ravel(), points.ravel()
    turns = np.concatenate([rights, rights * 1j])
    middles = np.concatenate([points - rights * pack.corners[0], points - rights * 1j * pack.corners[3]])
    return np.column_stack([middles, turns])[: 2 * _MOST_LOOKS]


def _beside(pack: Pack, cards: Array) -> Array:
    middles, turns = pack.poses(cards).T
    width, height = pack.size
    gaps = [(spacing - 1) * width for spacing in _SPACINGS]
    moves = [
        way * (side + gap)
        for gap in gaps
        for way, side in ((1, width), (-1, width), (1j, height), (-1j, height))
    ]
    return np.concatenate([np.column_stack([middles + turns * move, turns]) for move in moves])


def _neighbours(pack: Pack, poses: Array, cards: Array) -> Array:
    """How many of the cards lie right beside, above or below each pose."""
    offsets = (pack.poses(cards)[:, 0] - poses[:, :1]) / poses[:, 1:]
    near, far = np.sort(np.abs([offsets.real / pack.size[0], offsets.imag / pack.size[1]]), axis=0)
    return np.asarray(((near < 0.25) & (far < 1.5)).sum(axis=1))


def _of_pair(one: Array, other: Array) -> Array:
    """The merit of two opposite sides, of which the fainter counts extra."""
    return np.asarray((one + other + 0.3 * np.minimum(one, other)) / 2.3)


class _Fitter:
    """Moves and turns the pack's rectangle onto the edges in a photo."""

    def __init__(self, pack: Pack, pixels: Array, table: TableColours, examples: Array) -> None:
        self._pack, self._pixels, self._table = pack, pixels, table
        self._profiles = {step: self._strips(examples, step).profile() for step in (_COARSE_STEP, _FINE_STEP)}
        # How far the cards in this photo stray from one rectangle.
        self._play = np.clip(3 * np.percentile(pack.misfits, 30), _EXACT, _MOST_PLAY)

    def free_places(self, poses: Array, taken: Array) -> Array:
        """The poses in view, where no card is known yet and where there is more than table."""
        quads = self._pack.quads(poses)
        is_in_view = ((quads > 0) & (quads < self._pixels.shape[1::-1])).all(axis=(1, 2))
        chances = self._table.card_chance(values_at(self._pixels, inside(quads, 8, 0.2)))
        is_free = is_in_view & ((chances > 0.8).mean(axis=1) > 0.08)
        is_free[is_free] = covered_by(taken, quads[is_free]) < 0.15
        return np.asarray(poses[is_free][:_MOST_LOOKS])

    def search(self, poses: Array, step: float) -> tuple[Array, Array]:
        """The best pose near each, and its merit."""
        if not len(poses):
            return poses, np.empty(0)
        angles, one, other = self._by_turn_and_shift(self._strips(poses, step), step)
        # By pose, turn, axis and shift.
        merit = _of_pair(one, other)
        if step == _FINE_STEP:
            # The coarse search has chosen among the edges, and this one must not choose again.
            merit -= ((MOVES / REACH) ** 2 + (_TILTS[:, None, None] / _TILTS[-1]) ** 2) / 2
        turn, each = merit.max(axis=3).sum(axis=2).argmax(axis=1), np.arange(len(poses))
        best = merit[each, turn]
        up, right = MOVES[best.argmax(axis=2)].T * step * self._pack.size[0]
        middles = poses[:, 0] + poses[:, 1] * (right - 1j * up)
        return np.column_stack([middles, poses[:, 1] * np.exp(1j * angles[turn])]), best.max(axis=2).mean(
            axis=1
        )

    def merit_of(self, quads: Array) -> Array:
        """Of quads as they lie."""
        if not len(quads):
            return np.empty(0)
        steps = outward(quads) * _COARSE_STEP * short_and_long(quads)[:, :1, None]
        merit = Strips(quads, steps[:, :, None], self._pixels, self._table).merit(
            self._profiles[_COARSE_STEP]
        )[:, :, REACH, REACH]
        return np.asarray(_of_pair(merit[:, :2], merit[:, 2:]).mean(axis=1))

    def exact(self, poses: Array) -> Array:
        """The last step or two are free, since lenses bend lines and cards curl."""
        poses, _ = self.search(poses, _FINE_STEP)
        rigid = self._pack.quads(poses)
        free = snapped(rigid, self._pixels, self._table, 0.01)
        is_close = length(free - rigid).max(axis=1, initial=0) < self._play * short_and_long(rigid)[:, 0]
        return np.where(is_close[:, None, None], free, rigid)

    def _strips(self, poses: Array, step: float) -> Strips:
        pack, quads = self._pack, self._pack.quads(poses)
        points = points_along(quads)
        steps = poses[:, 1, None, None] * np.array([-1j, 1, 1j, -1])[:, None] * step * pack.size[0]
        return Strips(quads, pack.in_photo(pack.on_table(points) + steps) - points, self._pixels, self._table)

    def _by_turn_and_shift(self, strips: Strips, step: float) -> tuple[Array, Array, Array]:
        """The turns, and by pose, turn, axis and shift the merit of the first and of the opposite side."""
        width, height = self._pack.size
        # A turn moves a side's start out and its end in.
        angles = _TILTS * step * width / (_READ * height / 2)
        tilt = np.rint(_TILTS[:, None] * np.array([width / height, 1])).astype(int)[..., None]
        merit = np.pad(
            strips.merit(self._profiles[step]), ((0, 0), (0, 0), (1, 1), (1, 1)), constant_values=-1
        )
        sides = []
        for first, out in ((0, MOVES), (2, -MOVES)):
            start, end = (np.clip(out + sign * tilt + REACH + 1, 0, len(MOVES) + 1) for sign in (1, -1))
            sides.append(merit[:, first + np.arange(2)[:, None], start, end])
        return angles, sides[0], sides[1]
