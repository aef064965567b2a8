"""The shapes that a schedule made of rotations can have.

The players stand on wheels of equal size, and a few in the middle. Turning all wheels together makes a base
round into as many rounds as a wheel has places. A base round may also repeat itself under a twist, which
leaves only a half or a third of its tables to be found.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property, reduce
from itertools import product

from dixitdesk.tournament.seating.rings import Ring, fields, modulo, prime_powers

_MOST_BASE_ROUNDS = 3
_TWIST_ORDERS = (2, 3, 5, 7)
# The bit of a pair that would meet twice whatever else is chosen.
NEVER = 1

Permutation = tuple[int, ...]


@dataclass(frozen=True)
class Wheels:
    """An arrangement of the players on `count` wheels, with `middle` of them standing still."""

    ring: Ring
    count: int
    middle: int

    @property
    def players(self) -> int:
        return self.count * self.ring.size + self.middle

    @cached_property
    def turns(self) -> list[Permutation]:
        size, turning = self.ring.size, self.count * self.ring.size
        steps = ([self.ring.add(place, step) for place in range(size)] for step in range(size))
        return [
            (
                *(start + place for start in range(0, turning, size) for place in step),
                *range(turning, self.players),
            )
            for step in steps
        ]

    @cached_property
    def pair_bits(self) -> list[list[int]]:
        """Pairs that turn into each other share a bit, above the players' own bits. Each may be used once."""
        bits = [[0] * self.players for _ in range(self.players)]
        fresh = NEVER << self.players
        for a, b in product(range(self.players), repeat=2):
            if not bits[a][b]:
                pairs = {frozenset((turn[a], turn[b])) for turn in self.turns}
                usable = a != b and len(pairs) == self.ring.size
                fresh <<= usable
                for turn in self.turns:
                    bits[turn[a]][turn[b]] = bits[turn[b]][turn[a]] = fresh if usable else NEVER
        return bits


@dataclass(frozen=True)
class Symmetry:
    """One shape of a schedule: its wheels, its base rounds and its twist."""

    wheels: Wheels
    base_rounds: int
    # Rounds that turn into themselves: each table in one is a turn of another.
    still_rounds: int
    # The twist done 0, 1, 2... times, until it is back at the start.
    twists: tuple[Permutation, ...]
    # The tables of a base round that the twist leaves as they are.
    still_tables: int


def symmetries(tables: int, size: int, rounds: int) -> Iterator[Symmetry]:
    players = tables * size
    for places in range(2, players):
        for middle in range(players % places, tables + 1, places):
            count = players // places - middle // places
            mixes = [(-(-rounds // places), 0)]
            if not middle and tables % places == 0 and rounds % places:
                mixes.append(divmod(rounds, places))
            for ring in _rings(places):
                wheels = Wheels(ring, count, middle)
                for base, still in mixes:
                    # Those in the middle never meet each other.
                    met = (base * places + still) * (size - 1)
                    if base <= _MOST_BASE_ROUNDS and met <= players - max(1, middle):
                        for twists, kept in _twists(wheels, tables, size, plain=not base):
                            yield Symmetry(wheels, base, still, twists, kept)


def _rings(size: int) -> list[Ring]:
    alike = all(prime == power for prime, power in prime_powers(size).items())
    return [modulo(size)] if alike else [fields(size), modulo(size)]


def _twists(
    wheels: Wheels, tables: int, size: int, plain: bool
) -> Iterator[tuple[tuple[Permutation, ...], int]]:
    yield (tuple(range(wheels.players)),), 0
    for order in () if plain else _TWIST_ORDERS:
        for factor, moved_wheels, moved_middle in product(
            _roots_of_one(wheels.ring, order),
            sorted({0, wheels.count // order * order}),
            sorted({0, wheels.middle // order * order}),
        ):
            twist = _twist(wheels, order, factor, moved_wheels, moved_middle)
            unmoved = sum(player == image for player, image in enumerate(twist))
            powers = [tuple(range(wheels.players))]
            while len(powers) < order:
                powers.append(tuple(twist[player] for player in powers[-1]))
            # A still table holds whole cycles of the twist, and unmoved players in its other seats.
            fitting = (
                still
                for still in range(tables % order, tables, order)
                if still * (size % order) <= unmoved <= still * size
            )
            if (still := next(fitting, None)) is not None and (unmoved <= tables or still == 1):
                yield tuple(powers), still


def _twist(wheels: Wheels, order: int, factor: int, moved_wheels: int, moved_middle: int) -> Permutation:
    """Multiplies each place by the factor, while wheels and middle players change over in sets of `order`."""

    def following(index: int, moved: int) -> int:
        return index - index % order + (index + 1) % order if index < moved else index

    size = wheels.ring.size
    places = [wheels.ring.multiply(place, factor) for place in range(size)]
    return (
        *(following(wheel, moved_wheels) * size + place for wheel in range(wheels.count) for place in places),
        *(wheels.count * size + following(index, moved_middle) for index in range(wheels.middle)),
    )


def _roots_of_one(ring: Ring, order: int) -> list[int]:
    return [root for root in range(1, ring.size) if reduce(ring.multiply, [root] * order) == 1][:3]
