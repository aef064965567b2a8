"""The colours and small shapes that the palace and its prizes share."""

from generators.cards.canvas import Canvas, mix
from generators.cards.geometry import oval, polar, polyline

INK, CREAM, PLUM, RUBY, GOLD, BRONZE = "#1a1330", "#fff0cc", "#3a1848", "#c42c48", "#f0c468", "#8c5418"


def rounded(x: float, y: float, width: float, height: float, radius: float) -> str:
    arc, across, down = f"a{radius} {radius} 0 0 1", width - 2 * radius, height - 2 * radius
    return (
        f"M{x + radius} {y}h{across}{arc} {radius} {radius}v{down}{arc} {-radius} {radius}"
        f"h{-across}{arc} {-radius} {-radius}v{-down}{arc} {radius} {-radius}Z"
    )


def star(x: float, y: float, outer: float, inner: float, points: int = 8) -> str:
    corners = [polar((x, y), inner if i % 2 else outer, i * 180 / points - 90) for i in range(2 * points)]
    return polyline(corners, closed=True)


def onion(half: float, height: float) -> str:
    """A dome that stands on the origin."""
    side = [(0.8, 0), (1.3, 0.28), (0.98, 0.56), (0.46, 0.72), (0.2, 0.8), (0.05, 0.88)]
    outline = [*((-x, y) for x, y in side), (0, 1), *reversed(side)]
    start, *curves = (f"{x * half:.1f} {-y * height:.1f}" for x, y in outline)
    return f"M{start}C{' '.join(curves)}Z"


def gilt(canvas: Canvas) -> str:
    return canvas.gradient("#fff0b8", "#f0c060", "#b87828")


def gem(canvas: Canvas, x: float, y: float, radius: float, colour: str) -> None:
    fill = canvas.radial(
        mix(colour, "#ffffff", 0.5), colour, mix(colour, INK, 0.5), centre=(0.35, 0.3), radius=0.8
    )
    canvas.circle(x, y, radius, fill, BRONZE, 1)
    canvas.circle(x - radius * 0.3, y - radius * 0.35, radius * 0.22, "#ffffff")


def coin(canvas: Canvas, x: float, y: float, radius: float = 9) -> None:
    canvas.ellipse(x, y + 2, radius, radius / 2, "#a86818")
    canvas.path(oval(x, y, radius, radius / 2), canvas.gradient("#fff4b8", "#f0b840"), "#b87820", 0.8)
