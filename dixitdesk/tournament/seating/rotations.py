"""Searches for base rounds whose rotations never bring a pair together twice."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from itertools import combinations, product
from random import Random

from dixitdesk.tournament.seating.request import Layout
from dixitdesk.tournament.seating.symmetries import NEVER, Permutation, Symmetry, symmetries

MOST_PLAYERS = 200
_STEPS = 4_000_000
_FIRST_TRY = 4_000

# What may join a table as one, and the bits of the players and pairs that it would use up there.
_Option = tuple[int, int]


def rotated(tables: int, size: int, rounds: int) -> list[Layout] | None:
    """Every shape gets a short try, the smallest search first, and then ever longer ones."""
    # The answer is the same for every seed, so that what works once works always.
    random, left, allowance = Random(0), _STEPS, _FIRST_TRY
    searches = [_Search(symmetry, tables, size) for symmetry in symmetries(tables, size, rounds)]
    searches.sort(key=lambda search: search.depth)
    while searches:
        for search in list(searches):
            try:
                if found := search.run(random, allowance):
                    return found[:rounds]
                searches.remove(search)
            except _OutOfSteps:
                pass
            left -= search.steps
            if left <= 0:
                return None
        allowance += allowance // 2
    return None


class _OutOfSteps(Exception):
    pass


class _Kind:
    """A kind of table: the units that it is made of, and the copies of it that the same round holds."""

    def __init__(
        self,
        units: Sequence[tuple[int, ...]],
        copies: Sequence[Permutation],
        pair_bits: list[list[int]],
        *,
        copies_are_turns: bool = False,
    ) -> None:
        self.units, self.copies, self._pair_bits = units, copies, pair_bits
        # A turn of a pair has the same bit, and is counted once.
        self._counted = copies[:1] if copies_are_turns else copies
        self._between: dict[int, list[int]] = {}
        self.alone = [
            _disjoint(
                [
                    *(2 << copy[player] for copy in copies for player in unit),
                    self._bits(combinations(unit, 2)),
                ]
            )
            for unit in units
        ]

    def knows(self, unit: int) -> bool:
        return unit in self._between

    def between(self, unit: int) -> list[int]:
        if unit not in self._between:
            self._between[unit] = [self._bits(product(self.units[unit], other)) for other in self.units]
        return self._between[unit]

    def _bits(self, pairs: Iterable[tuple[int, int]]) -> int:
        return _disjoint([self._pair_bits[copy[a]][copy[b]] for a, b in pairs for copy in self._counted])


def _disjoint(masks: list[int]) -> int:
    union = 0
    for mask in masks:
        if union & mask:
            return NEVER
        union |= mask
    return union


class _Search:
    """Backtracking, table by table. One integer holds the players seated in this round and the pairs used."""

    def __init__(self, symmetry: Symmetry, tables: int, size: int) -> None:
        self._symmetry, self._tables, self._size = symmetry, tables, size
        self._everyone = (1 << tables * size) - 1 << 1
        self._twisted_tables = (tables - symmetry.still_tables) // len(symmetry.twists)
        self._turned_tables = tables // symmetry.wheels.ring.size
        self.depth = (
            symmetry.base_rounds * (self._twisted_tables + symmetry.still_tables / 2)
            + symmetry.still_rounds * self._turned_tables
        )
        self.steps = self._allowance = 0
        self._random = Random()

    def run(self, random: Random, allowance: int) -> list[Layout] | None:
        """None if there is no such schedule."""
        self.steps, self._allowance, self._random = 0, allowance, random
        found = self._fill(0, NEVER)
        if found is None:
            return None
        rounds: list[Layout] = [[] for _ in range(self._symmetry.base_rounds + self._symmetry.still_rounds)]
        for (number, kind), table in zip(self._slots, found, strict=True):
            rounds[number] += [[copy[player] for player in table] for copy in kind.copies]
        bases = self._symmetry.base_rounds
        turned = [
            [[turn[player] for player in table] for table in base]
            for base in rounds[:bases]
            for turn in self._symmetry.wheels.turns
        ]
        return turned + rounds[bases:]

    @cached_property
    def _slots(self) -> list[tuple[int, _Kind]]:
        """The tables to find, each with the number of its round."""
        symmetry, wheels = self._symmetry, self._symmetry.wheels
        self.steps += 3 * wheels.players**2
        singles = [(player,) for player in range(wheels.players)]
        cycles = {tuple(sorted({twist[player] for twist in symmetry.twists})) for (player,) in singles}
        still = _Kind(sorted(cycles), symmetry.twists[:1], wheels.pair_bits)
        twisted = _Kind(singles, symmetry.twists, wheels.pair_bits)
        rounds = [[still] * symmetry.still_tables + [twisted] * self._twisted_tables] * symmetry.base_rounds
        if symmetry.still_rounds:
            turned = _Kind(singles, wheels.turns, wheels.pair_bits, copies_are_turns=True)
            rounds += [[turned] * self._turned_tables] * symmetry.still_rounds
        return [(number, kind) for number, kinds in enumerate(rounds) for kind in kinds]

    def _fill(self, slot: int, used: int) -> list[list[int]] | None:
        if slot == len(self._slots):
            return []
        if used & self._everyone == self._everyone:
            used ^= self._everyone
        kind = self._slots[slot][1]
        options = [(unit, bits) for unit, bits in enumerate(kind.alone) if not bits & used]
        self._spend(len(kind.alone) + 3 * len(options))
        self._random.shuffle(options)
        # Whoever can sit at no other kind of table comes first, and needs no second try as the first.
        options.sort(key=lambda option: len(kind.units[option[0]]))
        firsts = 1 if options and len(kind.units[options[0][0]]) == 1 else len(options)
        for table, now_used in self._tables_from(kind, options, self._size, used, firsts):
            if (rest := self._fill(slot + 1, now_used)) is not None:
                return [table, *rest]
        return None

    def _tables_from(
        self, kind: _Kind, options: list[_Option], seats: int, used: int, firsts: int | None = None
    ) -> Iterator[tuple[list[int], int]]:
        for index, (unit, bits) in enumerate(options[:firsts]):
            left, now_used = seats - len(kind.units[unit]), used | bits
            if left == 0:
                yield list(kind.units[unit]), now_used
            elif left > 0:
                self._spend(8 + len(options) - index + (0 if kind.knows(unit) else 10 * len(kind.units)))
                between = kind.between(unit)
                others = [
                    (other, theirs | between[other])
                    for other, theirs in options[index + 1 :]
                    if not (theirs & now_used or between[other] & (now_used | theirs))
                ]
                if len(others) * len(kind.units[options[-1][0]]) >= left:
                    for rest, finally_used in self._tables_from(kind, others, left, now_used):
                        yield [*kind.units[unit], *rest], finally_used

    def _spend(self, steps: int) -> None:
        self.steps += steps
        if self.steps > self._allowance:
            raise _OutOfSteps
