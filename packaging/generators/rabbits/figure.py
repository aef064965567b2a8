"""A drawing surface that is written out as SVG. A rabbit's is 200 by 260 units.

It keeps to paths and gradients, which Qt, its PDF writer and every browser draw alike and quickly.
"""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from math import atan2, degrees
from random import Random

from generators.cards.canvas import mix
from generators.cards.geometry import Point, polar, spline

INK, CREAM, GOLD, ROSE = "#24142e", "#fff6e6", "#f5c34e", "#f58ca0"


def lit(colour: str, amount: float = 0.42) -> str:
    return mix(colour, "#fffbe6", amount)


def shaded(colour: str, amount: float = 0.4) -> str:
    """Shadows lean to violet, as on the cards."""
    return mix(colour, "#4a1f5e", amount)


def oval(x: float, y: float, across: float, down: float | None = None) -> str:
    radii = f"a{across:g} {down or across:g} 0 1 0"
    return f"M{x - across:.1f} {y:.1f}{radii} {2 * across:g} 0{radii} {-2 * across:g} 0Z"


def limb(points: Sequence[Point], widths: Sequence[float]) -> str:
    """The outline of a stroke with round ends, and with a width at each of its points."""
    samples = spline(points, steps=2)
    left, right = [], []
    for index, point in enumerate(samples):
        (x0, y0), (x1, y1) = samples[max(index - 1, 0)], samples[min(index + 1, len(samples) - 1)]
        heading = degrees(atan2(y1 - y0, x1 - x0))
        half = (widths[index // 2] + widths[(index + 1) // 2]) / 4
        if index == 0:
            left += [polar(point, half * 1.1, heading + turn) for turn in (155, 205)]
        left.append(polar(point, half, heading - 90))
        right.append(polar(point, half, heading + 90))
    left += [polar(point, half * 1.15, heading + turn) for turn in (-28, 28)]
    corners = left + right[::-1]
    middles = [
        f"{(x0 + x1) / 2:.1f} {(y0 + y1) / 2:.1f}"
        for (x0, y0), (x1, y1) in zip(corners, [*corners[1:], corners[0]], strict=True)
    ]
    bends = (f"Q{x:.1f} {y:.1f} {middle}" for (x, y), middle in zip(corners, middles, strict=True))
    return f"M{middles[-1]}{''.join(bends)}Z"


def puff(x: float, y: float, across: float, down: float, tufts: int) -> str:
    """An oval with a scalloped edge: a tail, a frill or a fur collar."""

    def place(step: float, reach: float) -> str:
        right, below = polar((0, 0), reach, 360 * step / tufts)
        return f"{x + right * across:.1f} {y + below * down:.1f}"

    bulge = 1 + 3 / tufts
    return f"M{place(0, 1)}{''.join(f'Q{place(n + 0.5, bulge)} {place(n + 1, 1)}' for n in range(tufts))}Z"


class Figure:
    """An SVG drawing, painted back to front."""

    def __init__(self, width: int = 200, height: int = 260) -> None:
        self._size = f'width="{width}" height="{height}" viewBox="0 0 {width} {height}"'
        self._gradients: dict[tuple[str, str], str] = {}
        self._body: list[str] = []

    def solid(self, outline: str, colour: str, *, edge: float = 1.3) -> None:
        """A rounded form: lit from above, and edged in a deeper tone of its own colour."""
        stops = (0, lit(colour), 1), (0.42, colour, 1), (0.7, shaded(colour, 0.13), 1), (1, shaded(colour), 1)
        fill = self._gradient('cx=".4" cy=".28" r=".78"', stops)
        line = f' stroke="{shaded(colour, 0.68)}" stroke-width="{edge:g}"' if edge else ""
        self._body.append(f'<path d="{outline}" fill="{fill}"{line}/>')

    def cylinder(self, outline: str, colour: str) -> None:
        stops = (
            (0, shaded(colour, 0.25), 1),
            (0.28, lit(colour), 1),
            (0.6, colour, 1),
            (1, shaded(colour, 0.5), 1),
        )
        fill = self._gradient('x1="0" x2="1"', stops, "linearGradient")
        self._body.append(f'<path d="{outline}" fill="{fill}" stroke="{shaded(colour, 0.68)}"/>')

    def flat(self, outline: str, colour: str, opacity: float = 1) -> None:
        self._body.append(f'<path d="{outline}" fill="{colour}" fill-opacity="{opacity:g}"/>')

    def line(self, outline: str, colour: str, width: float = 1.3, opacity: float = 1) -> None:
        stroke = f'stroke="{colour}" stroke-width="{width:g}" stroke-opacity="{opacity:g}"'
        self._body.append(f'<path d="{outline}" fill="none" {stroke}/>')

    def glow(self, outline: str, colour: str, opacity: float, core: float = 0.2) -> None:
        """A spot of light, shade or blush, which fades from its `core` to its edge."""
        fill = self._gradient('cx=".5" cy=".5" r=".5"', ((core, colour, opacity), (1, colour, 0)))
        self._body.append(f'<path d="{outline}" fill="{fill}"/>')

    def fur(self, centre: Point, across: float, down: float, colour: str) -> None:
        """Brush marks that run outwards within an oval: pale ones above, and dark ones below."""
        chance = Random(0)
        for tone, first, opacity in ((lit(colour, 0.8), 150, 0.5), (shaded(colour), -30, 0.36)):
            marks = []
            for _ in range(30):
                angle = first + chance.uniform(0, 240)
                x, y = polar((0, 0), chance.uniform(0.62, 0.9), angle)
                dx, dy = polar((0, 1.5), chance.uniform(3, 5.5), angle + chance.uniform(-20, 20))
                marks.append(
                    f"M{centre[0] + x * across:.0f} {centre[1] + y * down:.0f}"
                    f"q{dx / 2 + dy / 3:.1f} {dy / 2 - dx / 3:.1f} {dx:.1f} {dy:.1f}"
                )
            self.flat("".join(marks), tone, opacity)

    def spark(self, x: float, y: float, size: float, colour: str = "#ffd76a") -> None:
        with self.placed(x, y, scale=size / 10):
            self.flat("M0-10Q1.5-1.5 10 0Q1.5 1.5 0 10Q-1.5 1.5-10 0Q-1.5-1.5 0-10Z", colour)

    @contextmanager
    def placed(
        self, x: float = 0, y: float = 0, turn: float = 0, scale: float = 1, widen: float = 1
    ) -> Iterator[None]:
        """Moves what is painted inside. A negative `widen` mirrors it."""
        placing = f"translate({x:.1f} {y:.1f}) rotate({turn:g}) scale({scale * widen:.3g} {scale:.3g})"
        self._body.append(f'<g transform="{placing}">')
        yield
        self._body.append("</g>")

    def both_sides(self) -> Iterator[int]:
        """Paints the loop's body twice, the first time mirrored."""
        for side in (-1, 1):
            with self.placed(widen=side):
                yield side

    def svg(self) -> str:
        gradients = (f'<{tag} id="{name}" {rest}</{tag}>' for (tag, rest), name in self._gradients.items())
        return (
            f'<svg xmlns="http://www.w3.org/2000/svg" {self._size}>'
            f'<defs>{"".join(gradients)}</defs><g stroke-linecap="round" stroke-linejoin="round">'
            f"{''.join(self._body)}</g></svg>\n"
        )

    def _gradient(
        self, place: str, stops: Sequence[tuple[float, str, float]], tag: str = "radialGradient"
    ) -> str:
        written = "".join(
            f'<stop offset="{offset:g}" stop-color="{colour}" stop-opacity="{opacity:g}"/>'
            for offset, colour, opacity in stops
        )
        name = self._gradients.setdefault((tag, f"{place}>{written}"), f"g{len(self._gradients)}")
        return f"url(#{name})"
