"""The paths of one roll's dice. The engine has already chosen the faces: this only makes them land so."""

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import islice
from random import Random

from dixitdesk.ui.pieces.dice.physics import APART, HALF_DEPTH, HALF_WIDTH, Simulation, simulate
from dixitdesk.ui.pieces.dice.pose import RESTING_Z, DiePose, inverse, lying, product

# The centre of a die that lies square to the rim stays this far from it.
_MARGIN = 0.65
# Impacts that are fewer steps apart are heard as one.
_STEPS_BETWEEN_KNOCKS = 9


@dataclass(frozen=True)
class RollPaths:
    """How the dice of one roll tumble and where they rest. Progress runs from 0 to 1."""

    # Of the dice that were rolled.
    paths: Mapping[int, Sequence[DiePose | None]]
    # Of all dice: one that was kept has a free place too, for when it is taken off the ledge.
    ends: Mapping[int, DiePose]
    # The progress at which each knock is heard.
    knocks: Sequence[float]

    def at_rest(self, die: int, face: int) -> DiePose:
        end = self.ends[die]
        return lying(end.x, end.y, face, end.yaw)

    def in_flight(self, die: int, face: int, progress: float) -> DiePose | None:
        """None while the die is in the cup."""
        path = self.paths[die]
        if (pose := path[round(progress * (len(path) - 1))]) is None:
            return None
        if pose.rotation == self.ends[die].rotation:
            return pose._replace(z=RESTING_Z, rotation=self.at_rest(die, face).rotation)
        # A cube is the same shape whichever face is up, so turning its pips all along changes no bounce.
        pips = product(inverse(self.ends[die].rotation), self.at_rest(die, face).rotation)
        return pose._replace(rotation=product(pose.rotation, pips))


class RollPlanner:
    """Works out a roll's paths a little at a time, so that neither a click nor a frame has to wait for it."""

    def __init__(self, seed: int, count: int, rolled: tuple[int, ...]) -> None:
        # None until they have been worked out.
        self.paths: RollPaths | None = None
        self._work = _plan(Random(seed), count, rolled)

    def advance(self, steps: int) -> None:
        for found in islice(self._work, steps):
            self.paths = found

    def finish(self) -> RollPaths:
        while self.paths is None:
            self.paths = next(self._work)
        return self.paths


@lru_cache(maxsize=2)
def planner_for(seed: int, count: int, rolled: tuple[int, ...]) -> RollPlanner:
    """The planner for those among `count` dice that are `rolled`. A second screen shares the table's."""
    return RollPlanner(seed, count, rolled)


def _plan(chance: Random, count: int, rolled: tuple[int, ...]) -> Iterator[RollPaths | None]:
    """Yields None after each step of the simulation, and last of all the paths."""
    while True:
        if (simulation := (yield from simulate(chance, len(rolled)))) is None:
            continue
        # The dice rest from left to right in the order of their buttons.
        left_to_right = sorted((end.x, body) for body, end in enumerate(simulation.ends))
        bodies = {die: body for die, (_, body) in zip(rolled, left_to_right, strict=True)}
        ends = {die: simulation.ends[body] for die, body in bodies.items()}
        for die in range(count):
            if die not in ends and (place := _free_place((die + 0.5) / count, list(ends.values()))):
                ends[die] = place
        if len(ends) == count:
            paths = {die: simulation.paths[body] for die, body in bodies.items()}
            yield RollPaths(paths, ends, _knocks(simulation))
            return


def _free_place(across: float, taken: Sequence[DiePose]) -> DiePose | None:
    """The free place that is nearest to a share of the felt's width, if there is any."""
    width, depth = HALF_WIDTH - _MARGIN, HALF_DEPTH - _MARGIN
    wanted = (2 * across - 1) * HALF_WIDTH
    places = [(width * column / 12, depth * row) for column in range(-12, 13) for row in (1, 0, -1)]
    for x, y in sorted(places, key=lambda place: abs(place[0] - wanted)):
        if all(math.hypot(x - other.x, y - other.y) >= APART for other in taken):
            return lying(x, y, 1)
    return None


def _knocks(simulation: Simulation) -> list[float]:
    steps: list[int] = []
    for step in simulation.impacts:
        if not steps or step - steps[-1] >= _STEPS_BETWEEN_KNOCKS:
            steps.append(step)
    return [step / len(simulation.paths[0]) for step in steps]
