"""A drawing surface, written out as SVG. A card's is 800 by 1200 units."""

import random
from collections.abc import Iterator
from contextlib import contextmanager

from generators.cards.geometry import Point, oval

WIDTH, HEIGHT = 800, 1200
SHADOW = "#120a24"

# A colour, or (offset, colour), or (offset, colour, opacity).
Stop = str | tuple[float, str] | tuple[float, str, float]


def mix(first: str, second: str, amount: float) -> str:
    """The #rrggbb colour that lies `amount` of the way from the first to the second."""
    pairs = zip(bytes.fromhex(first[1:]), bytes.fromhex(second[1:]), strict=True)
    return "#" + bytes(round(a + (b - a) * amount) for a, b in pairs).hex()


class Canvas:
    """An SVG drawing, painted back to front.

    Chance is seeded by the card's id, so a card always renders the same.
    """

    def __init__(self, seed: str, width: int = WIDTH, height: int = HEIGHT) -> None:
        self.width, self.height = width, height
        self.random = random.Random(seed)
        self._definitions: dict[tuple[str, str], str] = {}
        self._body: list[str] = []
        self.gold = self.gradient("#fff0b8", "#e2ad48", "#f7dc8e", to=(1, 1))

    def between(self, low: float, high: float) -> float:
        return self.random.uniform(low, high)

    def gradient(
        self, *stops: Stop, start: Point = (0, 0), to: Point = (0, 1), absolute: bool = False
    ) -> str:
        """Runs across the shape's own box, or between canvas places if `absolute`.

        A perfectly level or upright line has no box: give it an absolute gradient.
        """
        units = ' gradientUnits="userSpaceOnUse"' if absolute else ""
        line = f'x1="{start[0]}" y1="{start[1]}" x2="{to[0]}" y2="{to[1]}"'
        return self._define("linearGradient", f"{line}{units}>{_stops(stops)}")

    def radial(self, *stops: Stop, centre: Point = (0.5, 0.5), radius: float = 0.5) -> str:
        return self._define(
            "radialGradient", f'cx="{centre[0]}" cy="{centre[1]}" r="{radius}">{_stops(stops)}'
        )

    def background(self, fill: str) -> None:
        self.rect(0, 0, self.width, self.height, fill)

    def path(
        self,
        outline: str,
        fill: str = "none",
        stroke: str = "none",
        width: float = 2,
        *,
        opacity: float = 1,
        dash: str = "none",
    ) -> None:
        self._body.append(
            f'<path d="{outline}" fill="{fill}" stroke="{stroke}" stroke-width="{width:.2f}" '
            f'stroke-dasharray="{dash}" fill-opacity="{opacity:.3f}" stroke-opacity="{opacity:.3f}"/>'
        )

    def line(
        self, outline: str, stroke: str, width: float = 2, *, opacity: float = 1, dash: str = "none"
    ) -> None:
        self.path(outline, "none", stroke, width, opacity=opacity, dash=dash)

    def circle(
        self,
        x: float,
        y: float,
        radius: float,
        fill: str = "none",
        stroke: str = "none",
        width: float = 2,
        *,
        opacity: float = 1,
    ) -> None:
        self.path(oval(x, y, radius, radius), fill, stroke, width, opacity=opacity)

    def ellipse(self, x: float, y: float, rx: float, ry: float, fill: str, *, opacity: float = 1) -> None:
        self.path(oval(x, y, rx, ry), fill, opacity=opacity)

    def rect(
        self,
        x: float,
        y: float,
        width: float,
        height: float,
        fill: str,
        *,
        corner: float = 0,
        opacity: float = 1,
    ) -> None:
        self._body.append(
            f'<rect x="{x:.1f}" y="{y:.1f}" width="{width:.1f}" height="{height:.1f}" rx="{corner}" '
            f'fill="{fill}" fill-opacity="{opacity:.3f}"/>'
        )

    def glow(
        self, x: float, y: float, radius: float, colour: str, *, opacity: float = 1, squash: float = 1
    ) -> None:
        """A soft spot of light or, in a dark colour, of shade. Far cheaper than a blurred layer."""
        fade = self.radial((0, colour, 0.95), (0.35, colour, 0.4), (0.7, colour, 0.1), (1, colour, 0))
        self.ellipse(x, y, radius, radius * squash, fade, opacity=opacity)

    def shade(
        self, outline: str, colour: str, towards: Point, *, blur: float = 8, opacity: float = 0.5
    ) -> None:
        """Round a shape off: a soft crescent inside it, on the side `towards` points to and that deep.

        Dark and away from the light it is shadow; pale and towards the light, a rim light.
        """
        with self.layer(clip=outline, opacity=opacity):
            spread = self._define(
                "filter",
                'x="-40%" y="-40%" width="180%" height="180%" color-interpolation-filters="sRGB">'
                f'<feOffset dx="{-towards[0]}" dy="{-towards[1]}"/>'
                f'<feGaussianBlur stdDeviation="{blur}" result="lit"/><feFlood flood-color="{colour}"/>'
                '<feComposite in2="lit" operator="out"/>',
            )
            self._body.append(f'<path d="{outline}" filter="{spread}"/>')

    @contextmanager
    def layer(
        self,
        *,
        at: Point = (0, 0),
        scale: float = 1,
        rotate: float = 0,
        flip: bool = False,
        squash: float = 1,
        opacity: float = 1,
        clip: str | None = None,
        shadow: float = 0,
        blur: float = 0,
        blend: str = "normal",
    ) -> Iterator[None]:
        """Group what is painted inside. `clip` is in the layer's own coordinates.

        `shadow` is the softness of a cast shadow (7 suits a main layer), `squash` scales the height
        alone, and `blend` is a CSS blend mode such as "screen" or "multiply".
        """
        effects = f'opacity="{opacity:.3f}" style="mix-blend-mode:{blend}"'
        if shadow or blur:
            effects += f' filter="{self._softening(shadow, blur)}"'
        placing = (
            f'transform="translate({at[0]:.1f} {at[1]:.1f}) rotate({rotate:.1f}) '
            f'scale({-scale if flip else scale:.3f} {scale * squash:.3f})"'
        )
        if clip:
            shape = self._define("clipPath", f'><path d="{clip}"/>')
            placing += f' clip-path="{shape}"'
        self._body.append(f"<g {effects}><g {placing}>")
        yield
        self._body.append("</g></g>")

    def svg(self) -> str:
        definitions = "".join(
            f'<{tag} id="{name}" {rest}</{tag}>' for (tag, rest), name in self._definitions.items()
        )
        return (
            f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {self.width} {self.height}" '
            'stroke-linecap="round" stroke-linejoin="round">'
            f"<defs>{definitions}</defs>{''.join(self._body)}</svg>"
        )

    def _softening(self, shadow: float, blur: float) -> str:
        steps = f'<feGaussianBlur stdDeviation="{blur}"/>' if blur else ""
        if shadow:
            ink = f'flood-color="{SHADOW}" flood-opacity=".42"'
            steps += f'<feDropShadow dx="0" dy="3" stdDeviation="{shadow}" {ink}/>'
        margin = 60 if blur else 25
        region = f'x="-{margin}%" y="-{margin}%" width="{100 + 2 * margin}%" height="{100 + 2 * margin}%"'
        return self._define("filter", f'{region} color-interpolation-filters="sRGB">{steps}')

    def _define(self, tag: str, rest: str) -> str:
        name = self._definitions.setdefault((tag, rest), f"d{len(self._definitions)}")
        return f"url(#{name})"


def _stops(stops: tuple[Stop, ...]) -> str:
    written = []
    for index, stop in enumerate(stops):
        offset, colour, *opacity = (index / (len(stops) - 1), stop) if isinstance(stop, str) else stop
        written.append(f'<stop offset="{offset}" stop-color="{colour}" stop-opacity="{(*opacity, 1)[0]}"/>')
    return "".join(written)
