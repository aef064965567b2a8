"""A canvas for the board, and the plants, clouds and lamps that recur on it."""

import colorsys
import math
from collections.abc import Sequence

import numpy as np

from generators.cards.brushes import Box
from generators.cards.canvas import HEIGHT, WIDTH, Canvas, mix
from generators.cards.geometry import Point, oval, polar, polyline, spline, taper

PETALS = ("#fff2dc", "#ffc0d8", "#b9b4ff", "#ffe08a")


class Scenery(Canvas):
    """A canvas of any extent. The same seed draws the same shapes by night and by day."""

    def __init__(self, seed: str, extent: Box, *, by_day: bool = False) -> None:
        super().__init__(seed)
        self.by_day = by_day
        self.left, self.top, self.right, self.bottom = extent

    def svg(self) -> str:
        view = f"{self.left} {self.top} {self.right - self.left} {self.bottom - self.top}"
        return super().svg().replace(f'viewBox="0 0 {WIDTH} {HEIGHT}"', f'viewBox="{view}"', 1)

    def either(self, night: str, day: str) -> str:
        return day if self.by_day else night

    def green(self, night: str) -> str:
        """A colour of moonlit foliage, which sunlight makes yellower and lighter."""
        if not self.by_day:
            return night
        hue, lightness, _ = colorsys.rgb_to_hls(*(part / 255 for part in bytes.fromhex(night[1:])))
        sunlit = colorsys.hls_to_rgb(0.03 + hue * 0.56, 0.27 + lightness * 0.76, 0.4 + lightness * 0.2)
        return "#" + bytes(round(min(part, 1) * 255) for part in sunlit).hex()

    def lamplight(self, x: float, y: float, radius: float, colour: str = "#ffb84d") -> None:
        self.glow(x, y, radius, colour, opacity=0.12 if self.by_day else 0.6)

    def pick(self, *colours: str) -> str:
        return self.random.choice(colours)


def height_at(ridge: Sequence[Point], x: float) -> float:
    return float(np.interp(x, [point[0] for point in ridge], [point[1] for point in ridge]))


def leaf(canvas: Scenery, at: Point, scale: float, degrees: float, colour: str) -> None:
    tip = polar(at, 40 * scale, degrees - 90)
    one, other = (polar(at, 21 * scale, degrees - 90 + side) for side in (-39, 39))
    root = f"{at[0]:.1f} {at[1]:.1f}"
    canvas.path(
        f"M{root}Q{one[0]:.1f} {one[1]:.1f} {tip[0]:.1f} {tip[1]:.1f}Q{other[0]:.1f} {other[1]:.1f} {root}Z",
        colour,
    )


def flower(canvas: Scenery, x: float, y: float, radius: float, colour: str) -> None:
    for degrees in range(-90, 270, 72):
        canvas.circle(*polar((x, y), radius * 0.62, degrees), radius * 0.46, colour)
    canvas.circle(x, y, radius * 0.3, "#ffcf5a")


def tuft(canvas: Scenery, x: float, y: float, height: float, colour: str, blades: int = 4) -> None:
    outline, half = "", height * 0.075
    for blade in range(blades):
        lean = (blade - blades / 2 + canvas.between(0, 1)) * height / 4
        rise = height * canvas.between(0.6, 1.1)
        outline += (
            f"M{x + (blade * 1.4 - 1) * half:.1f} {y:.1f}q{half:.1f} {-rise * 0.6:.1f} {lean + half:.1f} "
            f"{-rise:.1f}q{-lean * 0.6:.1f} {rise / 2:.1f} {half - lean:.1f} {rise:.1f}Z"
        )
    canvas.path(outline, canvas.green(colour))


def hill(
    canvas: Scenery, points: Sequence[Point], colours: tuple[str, str, str], depth: float, grass: float
) -> list[Point]:
    """The colours are those of its top, its foot and its lit rim. It gives the ridge."""
    top, foot, rim = map(canvas.green, colours)
    ridge = spline(points)
    left, right, summit = ridge[0][0], ridge[-1][0], min(y for _, y in ridge)
    outline = polyline([*ridge, (right, canvas.bottom), (left, canvas.bottom)], closed=True)
    canvas.path(outline, canvas.gradient(top, foot, start=(0, summit), to=(0, summit + depth), absolute=True))
    with canvas.layer(clip=outline):
        for width in range(8, 80, 8):
            canvas.line(polyline(ridge), rim, width, opacity=0.04)
        for _ in range(round((right - left) * 1.5)):
            x, down = canvas.between(left, right), canvas.between(0, 1) ** 1.3
            lean, rise = canvas.between(-0.2, 0.5) * grass, canvas.between(0.6, 1.2) * grass
            blade = (
                f"M{x:.0f} {height_at(ridge, x) + down * depth:.0f}q0 {-rise / 2:.1f} {lean:.1f} {-rise:.1f}"
            )
            colour = canvas.pick(mix(rim, top, 0.2 + down * 0.8), foot, top)
            canvas.line(blade, colour, grass / 8, opacity=canvas.between(0.25, 0.55))
    for x in range(round(left), round(right), 11):
        colour = mix(colours[0], colours[2], canvas.between(0.05, 0.4))
        tuft(canvas, x, height_at(ridge, x) + 4, grass * canvas.between(0.5, 1.3), colour, 3)
    return ridge


def pine(canvas: Scenery, x: float, y: float, height: float, colour: str, lit: str) -> None:
    for tier in reversed(range(5)):
        top, half = y - height + tier * height * 0.16, height * (0.1 + tier * 0.045)
        foot, bend = top + height * 0.32, top + height * 0.22
        canvas.path(
            f"M{x} {top}Q{x + half * 0.4} {bend} {x + half} {foot}Q{x} {foot + height * 0.04} "
            f"{x - half} {foot}Q{x - half * 0.4} {bend} {x} {top}Z",
            canvas.gradient(colour, colour, mix(colour, lit, 0.55), to=(1, 0.4)),
        )


def foliage(canvas: Scenery, x: float, y: float, radius: float, dark: str, light: str) -> None:
    canvas.ellipse(x, y, radius * 0.9, radius * 0.78, dark)
    for _ in range(110):
        degrees = canvas.between(0, 360)
        across, down = polar((0, 0), canvas.between(0, 1) ** 0.45, degrees)
        lit = min(1, max(0, 0.45 + 0.3 * across - 0.42 * down + canvas.between(-0.2, 0.2)))
        at, size = (x + across * radius * 0.85, y + down * radius * 0.72), canvas.between(0.7, 1.2)
        leaf(canvas, at, size * radius / 95, degrees + canvas.between(45, 135), mix(dark, light, lit**1.3))


def tree(canvas: Scenery, x: float, y: float, height: float, *, blossom: bool = False) -> None:
    dark, light = canvas.green("#173c4c"), canvas.green("#72d4a8")
    if blossom:
        dark, light = canvas.either("#5a2f78", "#d0689c"), canvas.either("#ffb6d4", "#fff0f4")
    canvas.glow(x - 8, y, height * 0.45, "#0a2030", opacity=0.5, squash=0.2)
    trunk = taper([(x, y), (x + 3, y - height * 0.3), (x - 2, y - height * 0.6)], [height / 9, height / 20])
    canvas.path(trunk, canvas.either("#2c1f42", "#6c4636"))
    for across, up, radius in ((0, 0.76, 0.27), (-0.19, 0.55, 0.22), (0.19, 0.56, 0.23)):
        foliage(canvas, x + across * height, y - up * height, radius * height, dark, light)
    for _ in range(0 if blossom else 9):
        fruit = x + canvas.between(-0.3, 0.3) * height, y - canvas.between(0.45, 0.85) * height
        canvas.lamplight(*fruit, height / 11, "#ffc966")
        canvas.circle(*fruit, height / 48, canvas.either("#fff2c0", "#f0503c"))


def bush(canvas: Scenery, x: float, y: float, radius: float) -> None:
    foliage(canvas, x, y - radius / 2, radius, canvas.green("#123c50"), canvas.green("#5fbc90"))
    for _ in range(8):
        at = x + canvas.between(-0.75, 0.75) * radius, y - radius * canvas.between(0.2, 1)
        flower(canvas, *at, radius / 8, canvas.pick(*PETALS[:2]))


def lupin(canvas: Scenery, x: float, y: float, height: float) -> None:
    lean, colour = canvas.between(-0.15, 0.15) * height, canvas.pick("#b48cff", "#ff8fc0", "#8fb0ff")
    canvas.line(f"M{x} {y}l{lean} {-height}", canvas.green("#1d5a58"), 2)
    for tier in range(11):
        up = 0.38 + tier * 0.06
        half = height * 0.075 * (1.3 - up)
        for side, shadow in ((-1, 0.3), (1, 0)):
            petal = mix(mix(colour, "#2a1a5a", shadow), "#ffffff", tier * 0.04)
            canvas.ellipse(x + lean * up + side * half, y - height * up, half * 1.1, height * 0.032, petal)
    for degrees in (-55, -25, 30, 58):
        leaf(canvas, (x, y), height / 110, degrees, canvas.green(canvas.pick("#1d6a62", "#15504f")))


def cloud(canvas: Scenery, x: float, y: float, width: float, top: str, foot: str) -> None:
    for row in (0, 1):
        for puff in range(6 - row):
            along = (puff + row / 2) / 5
            size = width * (0.07 + 0.085 * math.sin(along * math.pi)) * canvas.between(0.85, 1.15)
            size *= 1 - 0.2 * row
            across, down = x + (along - 0.5) * width * 0.85, y - size * 0.55 + row * width * 0.055
            canvas.circle(across, down, size, canvas.gradient(top, mix(top, foot, 0.6), foot))
            curl = size * 0.62
            arc = f"M{across - curl} {down}a{curl} {curl} 0 0 1 {curl * 1.5} {-curl * 0.85}"
            canvas.line(arc, mix(top, "#ffffff", 0.4), 1.2, opacity=0.55)


def window(canvas: Scenery, x: float, y: float, width: float, height: float) -> None:
    half = width / 2
    canvas.lamplight(x, y, height * 1.7)
    arch = f"M{x - half} {y + height / 2}v{half - height}a{half} {half} 0 0 1 {width} 0v{height - half}Z"
    canvas.path(arch, canvas.gradient("#fff3b8", "#ffb040"), "#47263a", width / 9)
    canvas.line(f"M{x} {y - height / 2}v{height}M{x - half} {y}h{width}", "#47263a", width / 12)


def lantern(canvas: Scenery, x: float, y: float, colour: str) -> None:
    canvas.lamplight(x, y, 50, colour)
    canvas.ellipse(x, y, 9, 11, canvas.radial("#fffbe0", colour))
    canvas.line(oval(x, y, 4.5, 11), "#c4622a", 0.8, opacity=0.6)
    canvas.line(f"M{x - 3} {y - 11}h6M{x - 3} {y + 11}h6", "#3a2036", 3)


def mushroom(canvas: Scenery, x: float, y: float, scale: float, lean: float) -> None:
    colour = "#e8443f" if scale > 0.65 else "#f08a3c"
    canvas.lamplight(x, y - 26 * scale, 65 * scale, "#ffb070")
    with canvas.layer(at=(x, y), scale=scale, rotate=lean, shadow=3):
        stalk = canvas.gradient("#cdb0a8", "#fff2d2", "#f5d9ae", to=(1, 0))
        canvas.path("M-8-50C-7-30-15-12-13-2Q0 5 13-2C15-12 7-30 8-50Z", stalk)
        canvas.path("M-9-34Q0-30 9-34L12-26Q0-21-12-26Z", "#fffaf0", "#c9a48e", 0.6)
        canvas.ellipse(0, -48, 39, 8, "#ffd592")
        canvas.line("".join(f"M{gill} -48L{gill * 7} -43" for gill in range(-4, 5)), "#c97d48", 0.7)
        tints = mix(colour, "#ffd9a0", 0.45), colour, mix(colour, "#3a1040", 0.55)
        cap = "M-42-49C-38-72-16-88 0-88C16-88 38-72 42-49Q0-58-42-49Z"
        canvas.path(cap, canvas.radial(*tints, centre=(0.68, 0.2), radius=0.9))
        for across, down, size in ((-24, -63, 5), (-7, -76, 5.5), (14, -74, 4), (27, -61, 4.5), (3, -61, 4)):
            canvas.ellipse(across, down, size, size * 0.75, "#fff4dc")
