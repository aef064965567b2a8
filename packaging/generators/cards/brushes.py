"""Small things that many cards share."""

import math

from generators.cards.canvas import WIDTH, Canvas
from generators.cards.geometry import Point

Box = tuple[float, float, float, float]  # left, top, right, bottom


def spark(canvas: Canvas, at: Point, scale: float = 1, colour: str = "#ffe9a8") -> None:
    with canvas.layer(at=at, scale=scale):
        canvas.path("M0-10Q1-1 10 0Q1 1 0 10Q-1 1-10 0Q-1-1 0-10Z", colour)


def specks(
    canvas: Canvas, box: Box, count: int, colour: str, radii: tuple[float, float] = (0.7, 2.1)
) -> None:
    """Stars, snow, pollen or dust."""
    left, top, right, bottom = box
    for _ in range(count):
        x, y = canvas.between(left, right), canvas.between(top, bottom)
        canvas.circle(x, y, canvas.between(*radii), colour, opacity=canvas.between(0.3, 0.9))


def starfield(canvas: Canvas, box: Box, count: int = 150) -> None:
    left, top, right, bottom = box
    specks(canvas, box, count, "#fff3cf")
    for _ in range(count // 11):
        spark(canvas, (canvas.between(left, right), canvas.between(top, bottom)), canvas.between(0.5, 1.3))


def cloud_bank(canvas: Canvas, level: float, fill: str, line: str, radii: tuple[float, float]) -> None:
    """A row of curled clouds across the card, filled to its foot."""
    with canvas.layer(shadow=7):
        x = -40.0
        while x < WIDTH + 60:
            radius = canvas.between(*radii)
            y = level + canvas.between(-22, 22) + 18 * math.sin(x / 130 + level)
            canvas.circle(x, y, radius, fill, line)
            for curl in (radius * 0.72, radius * 0.46):
                arc = f"M{x - curl} {y}a{curl} {curl} 0 0 1 {curl * 1.5} {-curl * 0.86}"
                canvas.line(arc, line, 1.3, opacity=0.55)
            x += radius * 1.25
        canvas.rect(-10, level + 25, WIDTH + 20, 1220 - level, fill)


def frond(canvas: Canvas, root: Point, height: float, lean: float, colour: str) -> None:
    with canvas.layer(at=root):
        canvas.line(f"M0 0Q0 {-height * 0.6} {lean} {-height}", colour, 3)
        for step in range(2, 12):
            t = step / 11
            node = (lean * t * t, -height * (1.2 * t * (1 - t) + t * t))
            for side in (-58, 58):
                with canvas.layer(at=node, scale=height / 260 * (1.25 - t * 0.8), rotate=side + lean * t / 2):
                    canvas.path("M0 0Q-13-26 0-56Q13-26 0 0Z", colour)


def far_bird(canvas: Canvas, at: Point, scale: float, rotate: float, colour: str) -> None:
    with canvas.layer(at=at, scale=scale, rotate=rotate):
        canvas.path(
            "M0 0C-8-16-22-20-38-14C-22-12-14-4-8 6L-20 18L-2 11C8 10 13 5 15 0L21-2L14-4"
            "C14-18 22-28 34-32C16-32 6-18 0 0Z",
            colour,
        )
