"""A die's position and rotation. Its side is 1; x runs to the right, y away from the player, and z up."""

import math
from typing import NamedTuple

Vector = tuple[float, float, float]
Quaternion = tuple[float, float, float, float]
# Three rows, which give x, y and z.
Matrix = tuple[Vector, Vector, Vector]

# A rounded die is a smaller cube, grown by a ball of this radius.
ROUNDING = 0.15
CORE = 0.5 - ROUNDING
# The height of the centre of a die that lies flat.
RESTING_Z = 0.5
CORNERS = tuple((x, y, z) for x in (-CORE, CORE) for y in (-CORE, CORE) for z in (-CORE, CORE))
# Opposite faces add up to seven.
NORMALS: dict[int, Vector] = {
    1: (0, 0, 1),
    2: (1, 0, 0),
    3: (0, 1, 0),
    4: (0, -1, 0),
    5: (-1, 0, 0),
    6: (0, 0, -1),
}
# The table is seen from a little in front of straight above, so that the top faces dominate.
_TILT = math.radians(22)
DEPTH_SCALE, HEIGHT_SCALE = math.cos(_TILT), math.sin(_TILT)


class DiePose(NamedTuple):
    """Where a die's centre is, and how it is turned."""

    x: float
    y: float
    z: float
    rotation: Quaternion

    @property
    def top_face(self) -> int:
        upward = matrix_of(self.rotation)[2]
        return max(NORMALS, key=lambda face: dot(NORMALS[face], upward))

    @property
    def yaw(self) -> float:
        """How far its sides are from parallel to the tray's, in radians: an eighth of a turn at most."""
        across, away, upward = matrix_of(self.rotation)
        level = min(range(3), key=lambda axis: abs(upward[axis]))
        return math.remainder(math.atan2(away[level], across[level]), math.pi / 2)


def dot(one: Vector, other: Vector) -> float:
    return one[0] * other[0] + one[1] * other[1] + one[2] * other[2]


def cross(one: Vector, other: Vector) -> Vector:
    (a, b, c), (x, y, z) = one, other
    return b * z - c * y, c * x - a * z, a * y - b * x


def seen(vector: Vector) -> Vector:
    """The vector as the player sees it: to the right, down the screen, and towards the eye."""
    x, y, z = vector
    return x, -y * DEPTH_SCALE - z * HEIGHT_SCALE, z * DEPTH_SCALE - y * HEIGHT_SCALE


def about(axis: Vector, radians: float) -> Quaternion:
    sine = math.sin(radians / 2)
    return math.cos(radians / 2), axis[0] * sine, axis[1] * sine, axis[2] * sine


def product(second: Quaternion, first: Quaternion) -> Quaternion:
    (a, b, c, d), (w, x, y, z) = second, first
    return (
        a * w - b * x - c * y - d * z,
        a * x + b * w + c * z - d * y,
        a * y - b * z + c * w + d * x,
        a * z + b * y - c * x + d * w,
    )


def inverse(rotation: Quaternion) -> Quaternion:
    w, x, y, z = rotation
    return w, -x, -y, -z


def normalised(w: float, x: float, y: float, z: float) -> Quaternion:
    length = math.hypot(w, x, y, z)
    return w / length, x / length, y / length, z / length


def matrix_of(rotation: Quaternion) -> Matrix:
    w, x, y, z = rotation
    return (
        (1 - 2 * (y * y + z * z), 2 * (x * y - w * z), 2 * (x * z + w * y)),
        (2 * (x * y + w * z), 1 - 2 * (x * x + z * z), 2 * (y * z - w * x)),
        (2 * (x * z - w * y), 2 * (y * z + w * x), 1 - 2 * (x * x + y * y)),
    )


def lying(x: float, y: float, face: int, yaw: float = 0) -> DiePose:
    """The pose of a die that lies flat with `face` on top."""
    normal = NORMALS[face]
    axis = (1, 0, 0) if normal[2] else cross(normal, (0, 0, 1))
    return DiePose(x, y, RESTING_Z, product(about((0, 0, 1), yaw), about(axis, math.acos(normal[2]))))


def between(start: DiePose, end: DiePose, progress: float, hop: float = 0) -> DiePose:
    """A pose on the way from one to the other, along an arc that is `hop` high."""
    if progress >= 1 or (start == end and not hop):
        return end
    if progress <= 0:
        return start
    rest, pairs = 1 - progress, tuple(zip(start.rotation, end.rotation, strict=True))
    # A quaternion and its negative are the same rotation, and one of them is the short way round.
    share = math.copysign(progress, sum(a * b for a, b in pairs))
    return DiePose(
        start.x * rest + end.x * progress,
        start.y * rest + end.y * progress,
        start.z * rest + end.z * progress + 4 * hop * rest * progress,
        normalised(*(a * rest + b * share for a, b in pairs)),
    )
