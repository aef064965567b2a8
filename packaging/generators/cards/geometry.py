"""Curves through points, as SVG path data."""

import math
from collections.abc import Sequence

Point = tuple[float, float]


def polar(centre: Point, radius: float, degrees: float) -> Point:
    """0 degrees points right and 90 down."""
    angle = math.radians(degrees)
    return centre[0] + radius * math.cos(angle), centre[1] + radius * math.sin(angle)


def polyline(points: Sequence[Point], *, closed: bool = False) -> str:
    return "M" + "L".join(f"{x:.1f} {y:.1f}" for x, y in points) + ("Z" if closed else "")


def spline(points: Sequence[Point], *, closed: bool = False, steps: int = 12) -> list[Point]:
    """Samples of a Catmull-Rom curve through the points. Repeat a point to make a corner."""
    knots = [points[-1], *points, *points[:2]] if closed else [points[0], *points, points[-1]]
    samples = [
        (_catmull_rom(a[0], b[0], c[0], d[0], i / steps), _catmull_rom(a[1], b[1], c[1], d[1], i / steps))
        for a, b, c, d in zip(knots, knots[1:], knots[2:], knots[3:], strict=False)
        for i in range(steps)
    ]
    return samples if closed else [*samples, points[-1]]


def smooth(points: Sequence[Point], *, closed: bool = False) -> str:
    return polyline(spline(points, closed=closed), closed=closed)


def along(points: Sequence[Point], fraction: float) -> tuple[Point, float]:
    """The place, and the heading in degrees, part of the way along the curve through the points."""
    samples = spline(points, steps=48)
    index = round(fraction * (len(samples) - 1))
    return samples[index], _heading(samples, index)


def taper(points: Sequence[Point], widths: Sequence[float]) -> str:
    """The outline of a stroke that swells and thins: a limb, branch, tail or ribbon.

    The widths, two or more, are spread evenly from its start to its end.
    """
    samples = spline(points)
    left, right = [], []
    for index, point in enumerate(samples):
        place = index / (len(samples) - 1) * (len(widths) - 1)
        step = min(int(place), len(widths) - 2)
        half = (widths[step] + (widths[step + 1] - widths[step]) * (place - step)) / 2
        heading = _heading(samples, index)
        left.append(polar(point, half, heading - 90))
        right.append(polar(point, half, heading + 90))
    end_cap = _cap(samples[-1], widths[-1] / 2, _heading(samples, len(samples) - 1))
    start_cap = _cap(samples[0], widths[0] / 2, _heading(samples, 0) + 180)
    return polyline([*left, *end_cap, *reversed(right), *start_cap], closed=True)


def oval(x: float, y: float, rx: float, ry: float) -> str:
    return f"M{x - rx:.1f} {y:.1f}a{rx} {ry} 0 1 0 {2 * rx} 0a{rx} {ry} 0 1 0 {-2 * rx} 0Z"


def _cap(centre: Point, radius: float, heading: float) -> list[Point]:
    return [polar(centre, radius, heading + turn) for turn in range(-60, 90, 30)]


def _heading(samples: Sequence[Point], index: int) -> float:
    (x0, y0), (x1, y1) = samples[max(index - 1, 0)], samples[min(index + 1, len(samples) - 1)]
    return math.degrees(math.atan2(y1 - y0, x1 - x0))


def _catmull_rom(a: float, b: float, c: float, d: float, t: float) -> float:
    return b + t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a))) / 2
