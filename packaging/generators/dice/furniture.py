"""The cup, and the materials and ornaments from which a tray of any shape is put together."""

import io
import math
from collections.abc import Callable

import resvg_py
from PIL import Image

from generators.cards.canvas import HEIGHT, WIDTH, Canvas
from generators.cards.geometry import oval, polar, polyline

_BRONZE = "#7c4418"


def pictures() -> dict[str, Image.Image]:
    return {
        "wood.jpg": _render(_wood, 640, 440, 1.5).convert("RGB"),
        "felt.jpg": _render(_felt, 600, 320, 1.5).convert("RGB"),
        "velvet.jpg": _render(_velvet, 600, 110, 1.5).convert("RGB"),
        "rosette.png": _render(_rosette, 240, 240, 2.5),
        "corner.png": _render(_corner, 60, 60, 2.5),
        "cup.png": _render(_cup, 240, 280, 2),
    }


def _render(draw: Callable[[Canvas], None], width: int, height: int, scale: float) -> Image.Image:
    canvas = Canvas(draw.__name__)
    draw(canvas)
    svg = canvas.svg().replace(f'viewBox="0 0 {WIDTH} {HEIGHT}"', f'viewBox="0 0 {width} {height}"')
    png = resvg_py.svg_to_bytes(
        svg_string=svg, width=round(width * scale), height=round(height * scale), skip_system_fonts=True
    )
    return Image.open(io.BytesIO(bytes(png))).convert("RGBA")


def _star(x: float, y: float, outer: float, inner: float, points: int = 8) -> str:
    corners = [polar((x, y), inner if n % 2 else outer, n * 180 / points - 90) for n in range(2 * points)]
    return polyline(corners, closed=True)


def _gem(canvas: Canvas, x: float, y: float, radius: float) -> None:
    stone = canvas.radial("#a8f0e8", "#17a0a0", "#185868", centre=(0.35, 0.3), radius=0.8)
    canvas.circle(x, y, radius, stone, _BRONZE, 1)
    canvas.circle(x - radius * 0.3, y - radius * 0.35, radius * 0.22, "#ffffff")


def _wood(canvas: Canvas) -> None:
    canvas.rect(0, 0, 640, 440, canvas.gradient("#c8884c", "#9c5c2c", "#7c4020", to=(0.7, 1)))
    for _ in range(700):
        x, y, length = canvas.between(-150, 640), canvas.between(0, 440), canvas.between(50, 190)
        canvas.line(
            f"M{x} {y}q{length / 2} {canvas.between(-4, 4)} {length} 0t{length} 0",
            canvas.random.choice(("#40180c", "#40180c", "#f0b878")),
            canvas.between(0.6, 1.5),
            opacity=canvas.between(0.1, 0.3),
        )


def _cloth(canvas: Canvas, width: int, height: int, fill: str, fibres: tuple[str, str]) -> None:
    canvas.rect(0, 0, width, height, fill)
    for _ in range(width * height // 2500):
        x, y = canvas.between(0, width), canvas.between(0, height)
        canvas.glow(x, y, canvas.between(25, 70), canvas.random.choice(fibres), opacity=0.07)
    for _ in range(width * height // 22):
        x, y = canvas.between(0, width), canvas.between(0, height)
        fibre = f"M{x:.1f} {y:.1f}l{canvas.between(-2, 2):.1f} {canvas.between(-1.5, 1.5):.1f}"
        canvas.line(fibre, canvas.random.choice(fibres), 0.6, opacity=0.11)
    canvas.shade(f"M0 0H{width}V{height}H0Z", "#04081a", (-8, -10), blur=9, opacity=0.6)


def _felt(canvas: Canvas) -> None:
    green = canvas.radial("#259484", "#16706c", "#0c4450", centre=(0.44, 0.44), radius=0.7)
    _cloth(canvas, 600, 320, green, ("#7cd8c0", "#04282c"))


def _velvet(canvas: Canvas) -> None:
    red = canvas.radial("#882040", "#500e2c", centre=(0.35, 0.6), radius=0.8)
    _cloth(canvas, 600, 110, red, ("#d0587c", "#200410"))


def _rosette(canvas: Canvas) -> None:
    with canvas.layer(opacity=0.2):
        for radius in (118, 110, 48):
            canvas.circle(120, 120, radius, "none", "#ffe8a8", 1.5)
        for outer, inner in ((108, 82), (82, 48), (40, 18)):
            canvas.line(_star(120, 120, outer, inner), "#ffe8a8", 1.5)


def _corner(canvas: Canvas) -> None:
    """The top left one, for a rim that is 24 wide."""
    plate = "M0 58V30A30 30 0 0 1 30 0H58Q50 6 56 12Q46 14 46 23H36Q23 23 23 36V46Q14 46 12 56Q6 50 0 58Z"
    canvas.path(plate, canvas.gold, _BRONZE, 1)
    canvas.shade(plate, _BRONZE, (1.5, 2), blur=1.2)
    _gem(canvas, 17, 17, 5.5)


def _cup(canvas: Canvas) -> None:
    """Red leather with gold bands, upright and seen from a little above."""
    body = "M12 52C16 130 34 190 42 246A78 28 0 0 0 198 246C206 190 224 130 228 52Z"
    leather = ((0, "#701430"), (0.24, "#d8485c"), (0.5, "#a82444"), (0.88, "#500c28"), (1, "#701c3c"))
    brass = ((0, "#b87828"), (0.24, "#fff4c4"), (0.55, "#e8b450"), (0.9, "#8c5418"), (1, "#b87828"))
    band = canvas.gradient(*brass, start=(12, 0), to=(228, 0), absolute=True)
    canvas.path(body, canvas.gradient(*leather, to=(1, 0)), "#30081c", 2)
    with canvas.layer(clip=body):
        for curve, width in (("M8 64A112 46 0 0 0 232 64", 20), ("M36 236A84 30 0 0 0 204 236", 18)):
            canvas.line(curve, "#30081c", width + 4, opacity=0.6)
            canvas.line(curve, band, width)
            canvas.line(curve, _BRONZE, 3.5, dash=".1 10")
        for stitches in ("M12 88A108 44 0 0 0 228 88", "M32 214A88 32 0 0 0 208 214"):
            canvas.line(stitches, "#f8d898", 1.6, dash="5 6", opacity=0.8)
        for degrees in (-56, 0, 56):
            around = math.radians(degrees)
            with canvas.layer(at=(120 + 90 * math.sin(around), 154 + 34 * math.cos(around))):
                size = 0.62 if degrees else 1
                with canvas.layer(scale=size * math.cos(around), squash=1 / math.cos(around)):
                    canvas.path(_star(0, 0, 42, 25), canvas.gold, _BRONZE, 1.5)
                    canvas.circle(0, 0, 19, "#701430", _BRONZE, 1.5)
                    _gem(canvas, 0, 0, 13)
    canvas.path(oval(120, 52, 112, 46), band, _BRONZE, 2)
    inside = canvas.gradient("#12040e", "#300a1c", "#641430", to=(1, 0))
    canvas.path(oval(120, 52, 101, 37), inside, _BRONZE, 2)
    canvas.shade(oval(120, 52, 101, 37), "#080208", (0, 26), blur=10, opacity=0.8)
