"""The stones, which the app lays along the path and numbers. The middle of a stone's top is its origin."""

import math

from generators.board.scenery import Scenery, flower, leaf
from generators.cards.canvas import mix
from generators.cards.geometry import polar, smooth

EXTENT = (-80, -50, 80, 70)
# The colours of the top's lit and shaded ends, and of the side.
COLOURS = {
    "lilac": ("#f4f0f8", "#c4c2e2", "#605e94"),
    "rose": ("#f8eee8", "#d2c0d2", "#705e88"),
    "blue": ("#eef6f8", "#b8cade", "#54668e"),
    "gold": ("#fff0b8", "#f2be60", "#9a5a2c"),
}


def paint(canvas: Scenery, top: str, foot: str, side: str) -> None:
    turn = canvas.between(0, 40)
    corners = [
        (
            62 * math.copysign(abs(x) ** 0.8, x) * canvas.between(0.95, 1.05),
            38 * math.copysign(abs(y) ** 0.75, y),
        )
        for x, y in (polar((0, 0), 1, turn + degrees) for degrees in range(0, 360, 40))
    ]
    edges = zip(corners, [*corners[1:], corners[0]], strict=True)
    worn = [(a[0] + (b[0] - a[0]) * t, a[1] + (b[1] - a[1]) * t) for a, b in edges for t in (0.2, 0.8)]
    outline, dark = smooth(worn, closed=True), mix(side, "#1a1238", 0.55)
    with canvas.layer(at=(0, 14), shadow=4):
        canvas.path(outline, dark, dark)
    for drop in (13, 7):
        with canvas.layer(at=(0, drop)):
            canvas.path(outline, canvas.gradient(mix(side, dark, 0.6), side, mix(side, top, 0.35), to=(1, 0)))
    canvas.line("".join(f"M{x * 0.96:.1f} {y:.1f}v10" for x, y in corners if y > 8), dark, 1.5, opacity=0.7)
    canvas.path(outline, canvas.gradient(top, foot, start=(0.6, 0.1), to=(0.4, 1)), side, 0.8)
    canvas.shade(outline, side, (-4, 4), blur=3, opacity=0.4)
    canvas.shade(outline, "#ffffff", (2, -3), blur=1, opacity=0.9)
    with canvas.layer(clip=outline):
        for _ in range(30):
            x, y = canvas.between(-60, 60), canvas.between(-38, 38)
            canvas.ellipse(x, y, canvas.between(6, 18), 4, canvas.pick(foot, "#ffffff"), opacity=0.16)
            canvas.circle(y * 1.6, x * 0.6, canvas.between(0.5, 1.4), side, opacity=0.2)
    with canvas.layer(flip=turn > 20):
        canvas.line("M60 2l-9 3l-4-4l-5 3", side, 1.1, opacity=0.55)
        for _ in range(34):
            x, y = polar((0, 0), canvas.between(0.92, 1.06), canvas.between(22, 58))
            canvas.circle(
                x * 62, y * 40 + canvas.between(2, 12), 3, canvas.pick("#3a8a68", "#5aa874", "#86c484")
            )
        for degrees in (-35, 0, 30, 60, 85):
            leaf(canvas, (50, 50), canvas.between(0.35, 0.55), degrees, canvas.pick("#2f8a6c", "#58b482"))
        flower(canvas, 55, 40, 6, "#ffd0e0")
