"""Best play for one turn, by dynamic programming over the 252 hands. Nothing is sampled.

Nudges wait until the last roll: a kept die costs the same to nudge later, and a rerolled one wastes it.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import combinations

from dixitdesk.games.pasha import hands
from dixitdesk.games.pasha.squares import DICE, SQUARES, Dice, Square, square_of
from dixitdesk.games.pasha.state import USUAL_ROLLS

# Smaller differences are rounding, and the simpler step wins.
_NOISE = 1e-14
# Too little to outweigh any real chance, but enough to keep a cube that is not needed.
_CUBE_COST = 1e-12
# No true chance comes this near to 0 or 1 without being it.
_CERTAIN = 2e-10
# Far above rounding, and far below any real difference in points.
_BONUS = 1e-7


@dataclass(frozen=True)
class Attempt:
    # None before the first roll.
    dice: Dice | None
    rolls: int
    cubes: int
    may_restart: bool = False
    cube_buys_roll: bool = False
    cubes_wrap: bool = False


@dataclass(frozen=True)
class Reroll:
    dice: tuple[int, ...]


@dataclass(frozen=True)
class StopRolling:
    """The advice to make these nudges, each a die and a step, and then place the marker."""

    nudges: tuple[tuple[int, int], ...]
    square: Square


@dataclass(frozen=True)
class StartAgain:
    pass


Advice = Reroll | StopRolling | StartAgain
PricedStep = tuple[float, Advice]


@dataclass(frozen=True)
class Aim:
    """A turn's objective: what each of `SQUARES` is worth, and what a cube costs in the same unit."""

    worths: tuple[float, ...]
    cube_price: float = 0

    @classmethod
    def at_least(cls, goal: Square, cube_price: float = 0) -> "Aim":
        return cls(tuple(float(square >= goal) for square in SQUARES), cube_price)


def chance_of(goal: Square, attempt: Attempt) -> float:
    return min(best_play(Aim.at_least(goal), attempt)[0], 1)


def consult(goal: Square, attempt: Attempt) -> tuple[float, Advice]:
    """The chance to nine decimals, and the step toward it that spends the fewest cubes."""
    worth, advice = best_play(Aim.at_least(goal, _CUBE_COST), attempt)
    return (round(worth) if abs(worth - round(worth)) < _CERTAIN else worth), advice


def best_play(aim: Aim, attempt: Attempt) -> PricedStep:
    """The expected worth under best play, and the step that best play takes now."""
    return best_of(priced_steps(aim, attempt))


def best_of(steps: Sequence[PricedStep]) -> PricedStep:
    """The step that is worth most; of equals, the first."""
    best = max(worth for worth, _ in steps)
    return best, next(advice for worth, advice in steps if worth >= best - _NOISE)


def priced_steps(aim: Aim, attempt: Attempt) -> list[PricedStep]:
    """Each possible step, the simplest first, with its expected worth under best play afterwards."""
    solver = _solver(aim, attempt.cube_buys_roll, attempt.cubes_wrap)
    dice, rolls, cubes, restart = attempt.dice, attempt.rolls, attempt.cubes, attempt.may_restart
    if dice is None:
        return [(solver.after_roll(rolls, cubes, restart)[0], Reroll(tuple(range(DICE))))]
    steps: list[PricedStep] = [solver.settle(dice, cubes)]
    if worths := solver.after_roll(rolls, cubes, restart):
        for count in range(1, DICE + 1):
            for rolled in combinations(range(DICE), count):
                kept = tuple(face for die, face in enumerate(dice) if die not in rolled)
                steps.append((worths[hands.keep_index(kept)], Reroll(rolled)))
    if restart:
        steps.append((solver.after_roll(USUAL_ROLLS, cubes, False)[0], StartAgain()))
    return steps


def chance_after(
    step: Reroll | StartAgain, wanted: Callable[[Square], bool], aim: Aim, attempt: Attempt
) -> float:
    """How often the turn ends on a wanted square, after this step and best play for the aim.

    A tiny bonus on those squares changes no decision, so the worth rises by the bonus times their chance.
    """
    worths = (worth + _BONUS * wanted(square) for worth, square in zip(aim.worths, SQUARES, strict=True))
    before, after = (
        next(worth for worth, advice in priced_steps(each, attempt) if advice == step)
        for each in (aim, Aim(tuple(worths), aim.cube_price))
    )
    return round((after - before) / _BONUS, 6)


class _Solver:
    """Computes and caches the expected worth of each position in a turn, for one `Aim`."""

    def __init__(self, aim: Aim, cube_buys_roll: bool, wrap: bool) -> None:
        self._aim, self._cube_buys_roll, self._wrap = aim, cube_buys_roll, wrap
        self._costs = hands.cube_costs(wrap)
        self._settled: dict[int, list[float]] = {}
        self._rolled: dict[tuple[int, int, bool], list[float]] = {}

    def after_roll(self, rolls: int, cubes: int, restart: bool) -> list[float]:
        """The worth of each keep when the other dice are rolled now. Empty when no roll can be had."""
        key = rolls, cubes, restart
        if key not in self._rolled:
            if rolls:
                self._rolled[key] = _expected(self._hand_worths(rolls - 1, cubes, restart))
            elif self._cube_buys_roll and cubes:
                bought = _expected(self._hand_worths(0, cubes - 1, restart))
                self._rolled[key] = [worth - self._aim.cube_price for worth in bought]
            else:
                self._rolled[key] = []
        return self._rolled[key]

    def settle(self, dice: Dice, cubes: int) -> tuple[float, StopRolling]:
        hand = hands.hand_index(dice)
        # Among squares of equal worth: the cheapest, then the strongest.
        worth, _, goal = max(
            (worth - costs[hand] * self._aim.cube_price, -costs[hand], place)
            for place, (worth, costs) in enumerate(zip(self._aim.worths, self._costs, strict=True))
            if costs[hand] <= cubes
        )
        path = []
        while square_of(dice) != SQUARES[goal]:
            steps = hands.nudges(dice, self._wrap)
            die, step, dice = min(steps, key=lambda nudge: self._costs[goal][hands.hand_index(nudge[2])])
            path.append((die, step))
        return worth, StopRolling(tuple(path), SQUARES[goal])

    def _hand_worths(self, rolls: int, cubes: int, restart: bool) -> list[float]:
        worths = self._settled_worths(cubes)
        if rolled := self.after_roll(rolls, cubes, restart):
            worths = list(map(max, worths, _best_keeps(rolled)))
        if restart:
            afresh = self.after_roll(USUAL_ROLLS, cubes, False)[0]
            worths = [max(worth, afresh) for worth in worths]
        return worths

    def _settled_worths(self, cubes: int) -> list[float]:
        if cubes not in self._settled:
            if cubes:
                fewer, price = self._settled_worths(cubes - 1), self._aim.cube_price
                self._settled[cubes] = [
                    max(worth, max(map(fewer.__getitem__, near)) - price)
                    for worth, near in zip(fewer, hands.one_cube_away(self._wrap), strict=True)
                ]
            else:
                worths = dict(zip(SQUARES, self._aim.worths, strict=True))
                self._settled[0] = [worths[square_of(hand)] for hand in hands.HANDS]
        return self._settled[cubes]


@lru_cache(maxsize=16)
def _solver(aim: Aim, cube_buys_roll: bool, wrap: bool) -> _Solver:
    return _Solver(aim, cube_buys_roll, wrap)


def _expected(hand_worths: list[float]) -> list[float]:
    """A keep is worth the mean of the six keeps with one more die."""
    worths, larger = [0.0] * hands.FIRST_HAND + hand_worths, hands.with_one_more()
    for keep in reversed(range(hands.FIRST_HAND)):
        worths[keep] = sum(map(worths.__getitem__, larger[keep])) / 6
    return worths[: hands.FIRST_HAND]


def _best_keeps(keep_worths: list[float]) -> list[float]:
    """For each hand, the worth of the best keep within it that leaves a die to roll."""
    best = keep_worths + [float("-inf")] * len(hands.HANDS)
    for keep, smaller in enumerate(hands.with_one_less()):
        if smaller:
            best[keep] = max(best[keep], *map(best.__getitem__, smaller))
    return best[hands.FIRST_HAND :]
