"""A rigid-body simulation of dice that are poured from a cup onto the felt.

Against the felt and the rim a die is eight balls, one in each corner. To each other dice are upright
cylinders, so that none ends on top of another or hides it. The arithmetic is spelled out because it runs
between two frames.
"""

import math
from collections.abc import Generator
from dataclasses import dataclass
from itertools import combinations
from random import Random

from dixitdesk.ui.pieces.dice.pose import CORE, CORNERS, ROUNDING, DiePose, matrix_of, normalised

# The felt reaches this far from its centre.
HALF_WIDTH, HALF_DEPTH = 3.75, 1.8
# Where the dice leave the cup.
CUP_X = HALF_WIDTH - 1.2
# No two resting dice are nearer than this, which is more than a die's diagonal.
APART = 1.5

_STEP = 1 / 120
_LONGEST = round(1.8 / _STEP)
_STEPS_BETWEEN_DICE = 8
_CALM_STEPS = 5
_GRAVITY = 52.0
# Of a cube with a side and a mass of 1, about any axis.
_INVERSE_INERTIA = 6
_RIM_GAP = 0.08
# Slower impacts are not heard.
_AUDIBLE = 3.0


@dataclass(frozen=True)
class Simulation:
    """The recording of dice that came to rest."""

    # For each die its pose at every step, which is None while it is in the cup.
    paths: list[list[DiePose | None]]
    ends: list[DiePose]
    # The steps at which a die hit something.
    impacts: list[int]


class _Body:
    """A die in motion. `v` is its velocity and `w` its angular velocity."""

    def __init__(self, chance: Random, number: int) -> None:
        side = 1 if number % 2 else -1
        self.x, self.y, self.z = CUP_X, side * chance.uniform(0.3, 0.45), chance.uniform(1.1, 1.5)
        self.vx = -chance.uniform(13, 19) + 1.8 * number
        self.vy, self.vz = side * chance.uniform(0, 4.5), chance.uniform(0, 4)
        self.wx, self.wy, self.wz = chance.uniform(-12, 12), -chance.uniform(8, 20), chance.uniform(-9, 9)
        self.rotation = normalised(*(chance.gauss(0, 1) for _ in range(4)))
        self._measure()
        self._calm_steps = self._slippery_steps = 0

    @property
    def pose(self) -> DiePose:
        return DiePose(self.x, self.y, self.z, self.rotation)

    @property
    def asleep(self) -> bool:
        return self._calm_steps >= _CALM_STEPS

    @property
    def inside(self) -> bool:
        return abs(self.x) + self._reach[0] < HALF_WIDTH and abs(self.y) + self._reach[1] < HALF_DEPTH

    def wake(self) -> None:
        self._calm_steps = 0

    def advance(self, seconds: float) -> float:
        """Moves on by one step, and returns the speed of its hardest impact."""
        impact = 0.0
        self.vz -= _GRAVITY * _STEP
        self._slippery_steps -= 1
        if self.z < self._reach[2] + 0.01:
            # Without friction, a die that leans on the rim slides down flat.
            impact = self._bounce_on_felt(0.03 if self._slippery_steps > 0 and seconds > 0.5 else 0.6)
            self._slow_down(seconds)
        self.x += self.vx * _STEP
        self.y += self.vy * _STEP
        self.z += self.vz * _STEP
        impact = max(impact, self._bounce_on_rim())
        self._spin()
        return impact

    def _measure(self) -> None:
        self._matrix = matrix_of(self.rotation)
        self._reach = [ROUNDING + CORE * (abs(a) + abs(b) + abs(c)) for a, b, c in self._matrix]

    def _bounce_on_felt(self, friction: float) -> float:
        vx, vy, vz, wx, wy, wz = self.vx, self.vy, self.vz, self.wx, self.wy, self.wz
        (xa, xb, xc), (ya, yb, yc), (za, zb, zc) = self._matrix
        impact, contacts = 0.0, []
        for a, b, c in CORNERS:
            rz = za * a + zb * b + zc * c - ROUNDING
            if (gap := self.z + rz) < 0.01:
                rx, ry = xa * a + xb * b + xc * c, ya * a + yb * b + yc * c
                falling = wy * rx - wx * ry - vz
                impact = max(impact, falling)
                rebound = 0.45 * falling if falling > 2 else -max(gap, 0) / _STEP
                contacts.append([rx, ry, rz, rebound, 0.0])
        # Each impulse upsets the other contacts, so several go round a few times.
        for contact in contacts * (4 if len(contacts) > 1 else 1):
            rx, ry, rz, rebound, pushed = contact
            lever = rx * rx + ry * ry
            push = max((rebound - vz - wx * ry + wy * rx) / (1 + _INVERSE_INERTIA * lever), -pushed)
            contact[4] += push
            vz += push
            wx += _INVERSE_INERTIA * ry * push
            wy -= _INVERSE_INERTIA * rx * push
            slip_x, slip_y = vx + wy * rz - wz * ry, vy + wz * rx - wx * rz
            if push > 0 and (slip := math.hypot(slip_x, slip_y)):
                grip = min(friction * push / slip, 1 / (1 + _INVERSE_INERTIA * (lever + rz * rz)))
                drag_x, drag_y = -slip_x * grip, -slip_y * grip
                vx += drag_x
                vy += drag_y
                wx -= _INVERSE_INERTIA * rz * drag_y
                wy += _INVERSE_INERTIA * rz * drag_x
                wz += _INVERSE_INERTIA * (rx * drag_y - ry * drag_x)
        self.vx, self.vy, self.vz, self.wx, self.wy, self.wz = vx, vy, vz, wx, wy, wz
        self.z = max(self.z, self._reach[2])
        return impact

    def _slow_down(self, seconds: float) -> None:
        """The felt drags harder as time passes, which keeps a throw short."""
        # A die that balances on an edge is left to topple at full speed.
        drag = 0.3 + (12 if self._reach[2] < 0.6 else 0) * max(0, seconds - 0.55)
        left = 1 - _STEP * drag
        self.vx, self.vy = self.vx * left, self.vy * left
        self.wx, self.wy, self.wz = self.wx * left, self.wy * left, self.wz * left
        slow = math.hypot(self.vx, self.vy, self.vz) < 0.4 and math.hypot(self.wx, self.wy, self.wz) < 0.8
        self._calm_steps = self._calm_steps + 1 if slow and self._reach[2] < 0.505 else 0
        if self.asleep:
            self.vx = self.vy = self.vz = self.wx = self.wy = self.wz = 0

    def _bounce_on_rim(self) -> float:
        impact = 0.0
        if abs(self.x) > (limit := HALF_WIDTH - _RIM_GAP - self._reach[0]):
            self.x, self._slippery_steps = math.copysign(limit, self.x), 6
            if self.vx * self.x > 0:
                impact = abs(self.vx)
                self.vx, self.wy, self.wz = self.vx * -0.9, self.wy * -0.4, self.wz + self.vy * 0.5
        if abs(self.y) > (limit := HALF_DEPTH - _RIM_GAP - self._reach[1]):
            self.y, self._slippery_steps = math.copysign(limit, self.y), 6
            if self.vy * self.y > 0:
                impact = abs(self.vy)
                self.vy, self.wx, self.wz = self.vy * -0.72, self.wx * -0.4, self.wz - self.vx * 0.3
        return impact

    def _spin(self) -> None:
        w, x, y, z = self.rotation
        a, b, c = self.wx * _STEP / 2, self.wy * _STEP / 2, self.wz * _STEP / 2
        self.rotation = normalised(
            w - a * x - b * y - c * z,
            x + a * w + b * z - c * y,
            y + b * w + c * x - a * z,
            z + c * w + a * y - b * x,
        )
        self._measure()


def simulate(chance: Random, count: int) -> Generator[None, None, Simulation | None]:
    """Pours `count` dice, and yields after each step. Returns None unless they soon lie flat and apart."""
    bodies = [_Body(chance, number) for number in range(count)]
    paths: list[list[DiePose | None]] = [[] for _ in bodies]
    impacts = []
    for step in range(_LONGEST):
        seconds, poured = step * _STEP, bodies[: 1 + step // _STEPS_BETWEEN_DICE]
        speeds = [body.advance(seconds) for body in poured if not body.asleep]
        speeds += [_collide(one, other, seconds) for one, other in combinations(poured, 2)]
        if max(speeds, default=0) > _AUDIBLE:
            impacts.append(step)
        for number, path in enumerate(paths):
            path.append(bodies[number].pose if number < len(poured) else None)
        if all(body.asleep for body in bodies):
            apart = all(math.hypot(a.x - b.x, a.y - b.y) >= APART for a, b in combinations(bodies, 2))
            return Simulation(paths, [body.pose for body in bodies], impacts) if apart else None
        yield
    return None


def _collide(one: _Body, other: _Body, seconds: float) -> float:
    """Pushes two dice apart if they touch, and returns the speed at which they met."""
    # The cylinders swell as the dice slow down, and most in depth, where one die would hide another.
    late = min(1, seconds / 0.7)
    diameter, depth = 1.15 + 0.43 * late, 1 + 0.14 * late
    dx, dy = one.x - other.x, (one.y - other.y) / depth
    distance = math.hypot(dx, dy)
    if not 0 < distance < diameter - 0.002:
        return 0
    dx, dy, overlap = dx / distance, dy / distance, diameter - distance
    speed = max(0, (other.vx - one.vx) * dx + (other.vy - one.vy) * dy)
    for body, way in ((one, 1), (other, -1)):
        body.x += way * dx * overlap / 2
        body.y += way * dy * overlap / 2
        if speed > 0.5 or overlap > 0.015 or not body.inside:
            body.wake()
        if not body.asleep:
            body.vx += way * dx * speed * 0.82
            body.vy += way * dy * speed * 0.82
            body.wz -= speed * 0.33
    return speed
