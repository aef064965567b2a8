"""Paints a solid, rounded cube with QPainter alone. The painter's unit is a die's side.

The view has no perspective, so the colour of a point depends only on which way it faces, and is read from
the picture of a lit ball. The corners are that ball, the edges are gradients, and the faces are flat.
"""

import math
from enum import Enum
from functools import cache
from itertools import combinations

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import (
    QColor,
    QGradient,
    QLinearGradient,
    QPainter,
    QPainterStateGuard,
    QRadialGradient,
    QTransform,
)

from dixitdesk.ui.kit.painting import SMOOTH, centred
from dixitdesk.ui.kit.theme import faded
from dixitdesk.ui.pieces.dice.pose import (
    CORE,
    CORNERS,
    DEPTH_SCALE,
    NORMALS,
    ROUNDING,
    DiePose,
    Matrix,
    Vector,
    cross,
    dot,
    matrix_of,
    seen,
)
from dixitdesk.ui.pieces.dice.sprites import sprite
from dixitdesk.ui.pieces.die import PIPS

_EDGES = [(a, b) for a, b in combinations(NORMALS, 2) if a + b != 7]
_EDGE_SHADES = 4
# How many colours are told apart between the middle of the ball and its outline.
_SHADES = 24
# In radians: an edge reaches this far under a face, or a seam would show between them.
_OVERLAP = 0.14
# From a pip's middle to its edge, by whether it is the red one.
_PIP_TONES = {True: ("#dc3c50", "#b01c34", "#680c20"), False: ("#3c3064", "#20183c", "#0c081c")}
_FACE = centred(QPointF(), 2 * CORE + 0.008)
_PATCH = centred(QPointF(), 1.6)


class Material(Enum):
    """What a cube is made of. Only an ivory one has pips."""

    IVORY = "ivory.png"
    AMBER = "amber.png"


def on_screen(pose: DiePose) -> QPointF:
    x, y, _ = seen((pose.x, pose.y, pose.z))
    return QPointF(x, y)


def paint_shadow(painter: QPainter, pose: DiePose) -> None:
    height = max(pose.z - 0.5, 0)
    _paint_patch(painter, "shadow.png", pose, 1.2 + height * 0.1, 0.55 / (1 + height * 0.6), 0.36 * pose.z)
    if height < 0.3:
        _paint_patch(painter, "contact.png", pose, 1.02, 0.85 * (1 - height / 0.3), 0.025)


def paint_glow(painter: QPainter, pose: DiePose) -> None:
    _paint_patch(painter, "glow.png", pose._replace(y=pose.y + 0.2), 1.45, 0.9, 0)


def paint_solid(
    painter: QPainter, pose: DiePose, material: Material = Material.IVORY, size: float = 1
) -> None:
    ball, matrix = sprite(material.value), matrix_of(pose.rotation)
    normals = {face: _turned(matrix, normal) for face, normal in NORMALS.items()}
    # What is higher is nearer to the eye.
    size *= 1 + 0.09 * (pose.z - 0.5)
    with QPainterStateGuard(painter):
        painter.translate(on_screen(pose))
        painter.scale(size, size)
        painter.setPen(Qt.PenStyle.NoPen)
        for x, y, _ in sorted((_turned(matrix, corner) for corner in CORNERS), key=lambda at: at[2])[1:]:
            painter.drawImage(centred(QPointF(x, y), 2 * ROUNDING), ball)
        for one, other in _EDGES:
            _paint_edge(painter, material, normals[one], normals[other])
        upright = painter.transform()
        for face, normal in normals.items():
            if normal[2] > 0.02:
                x, y, z = NORMALS[face]
                across = _turned(matrix, (z, x, y))
                down = cross(normal, across)
                painter.setTransform(
                    QTransform(*across[:2], *down[:2], normal[0] / 2, normal[1] / 2) * upright
                )
                painter.setBrush(_colour(material, normal[0], normal[1]))
                painter.drawRect(_FACE)
                if material is Material.IVORY:
                    _paint_pips(painter, face, dot(matrix[2], NORMALS[face]), QPointF(across[1], down[1]))


def _turned(matrix: Matrix, vector: Vector) -> Vector:
    return seen((dot(matrix[0], vector), dot(matrix[1], vector), dot(matrix[2], vector)))


def _colour(material: Material, x: float, y: float) -> QColor:
    """Of a surface whose normal points this far to the right and down the screen."""
    return _shade(material.value, round(x * _SHADES), round(y * _SHADES))


@cache
def _shade(ball: str, across: int, down: int) -> QColor:
    image = sprite(ball)
    radius = image.width() / 2
    colour = image.pixelColor(*(int(radius + each * (radius - 2) / _SHADES) for each in (across, down)))
    colour.setAlpha(255)
    return colour


def _paint_patch(
    painter: QPainter, name: str, pose: DiePose, size: float, opacity: float, aside: float
) -> None:
    with QPainterStateGuard(painter):
        painter.translate(pose.x + aside, (aside * 0.45 - pose.y) * DEPTH_SCALE)
        painter.scale(size, size * DEPTH_SCALE)
        painter.rotate(-math.degrees(pose.yaw))
        painter.setOpacity(painter.opacity() * opacity)
        # It is blurred already, and smoothing would take as long as the die itself.
        painter.setRenderHints(SMOOTH, False)
        painter.drawImage(_PATCH, sprite(name))


def _paint_edge(painter: QPainter, material: Material, one: Vector, other: Vector) -> None:
    """Paints what can be seen of the quarter cylinder between two faces, given by their normals."""
    along_x, along_y, _ = cross(one, other)
    if max(one[2], other[2]) <= 0 or (length := math.hypot(along_x, along_y)) < 0.02:
        return
    first = math.atan2(-one[2], other[2]) if one[2] < 0 else -_OVERLAP * (one[2] > 0.15)
    last = math.atan2(one[2], -other[2]) if other[2] < 0 else math.pi / 2 + _OVERLAP * (other[2] > 0.15)
    angles = (first + (last - first) * shade / (_EDGE_SHADES - 1) for shade in range(_EDGE_SHADES))
    arc = [
        (one[0] * cosine + other[0] * sine, one[1] * cosine + other[1] * sine)
        for cosine, sine in ((math.cos(angle), math.sin(angle)) for angle in angles)
    ]
    offsets = [(y * along_x - x * along_y) / length for x, y in arc]
    if abs(span := offsets[-1] - offsets[0]) < 0.001:
        return
    middle_x, middle_y = (one[0] + other[0]) * CORE, (one[1] + other[1]) * CORE
    middle, sideways = QPointF(middle_x, middle_y), QPointF(-along_y, along_x) * (ROUNDING / length)
    shading = QLinearGradient(middle + sideways * offsets[0], middle + sideways * offsets[-1])
    for offset, normal in zip(offsets, arc, strict=True):
        shading.setColorAt(min(1, max(0, (offset - offsets[0]) / span)), _colour(material, *normal))
    painter.setBrush(shading)
    painter.drawPolygon(
        [
            QPointF(middle_x + end * along_x + x * ROUNDING, middle_y + end * along_y + y * ROUNDING)
            for end, normals in ((CORE, arc), (-CORE, arc[::-1]))
            for x, y in normals
        ]
    )


def _paint_pips(painter: QPainter, face: int, upward: float, down_the_screen: QPointF) -> None:
    """The pips on the sides are faint, so that only the top face reads as a number."""
    strength = min(1, max(0, upward * 1.4))
    radius = 0.15 if face == 1 else 0.096
    centres = [QPointF(across * 0.22, down * 0.228) for across, down in PIPS[face]]
    # The light in a hollow shows only on a die that lies still.
    lies_on_top = upward > 0.9999
    if lies_on_top:
        painter.setBrush(QColor(255, 255, 255, 230))
        for centre in centres:
            painter.drawEllipse(centre + down_the_screen * 0.014, radius + 0.004, radius + 0.004)
    flat = faded(_PIP_TONES[face == 1][1], 0.3 + 0.7 * strength)
    painter.setBrush(_hollow(red=face == 1) if lies_on_top else flat)
    for centre in centres:
        painter.drawEllipse(centre, radius, radius)


@cache
def _hollow(*, red: bool) -> QRadialGradient:
    hollow = QRadialGradient(0.5, 0.5, 0.5)
    hollow.setCoordinateMode(QGradient.CoordinateMode.ObjectMode)
    for stop, tone in zip((0, 0.6, 1), _PIP_TONES[red], strict=True):
        hollow.setColorAt(stop, QColor(tone))
    return hollow
