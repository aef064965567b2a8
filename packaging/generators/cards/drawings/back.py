"""The card back: a white rabbit asleep on a crescent moon."""

from generators.cards import brushes
from generators.cards.canvas import Canvas
from generators.cards.geometry import oval, polar

CENTRE = (400, 600)
GOLD = "#f0c873"


def paint(canvas: Canvas) -> None:
    canvas.background(canvas.radial("#5a3a8c", "#2c1f5e", "#171036", radius=0.75))
    _lattice(canvas)
    _medallion(canvas)
    for y in (150, 1050):
        canvas.glow(400, y, 70, "#ffd77a", opacity=0.5)
        brushes.spark(canvas, (400, y), 4.5)


def _lattice(canvas: Canvas) -> None:
    for row in range(26):
        for column in range(10):
            x, y = column * 100 - row % 2 * 50, row * 50
            canvas.line(f"M{x - 50} {y}a50 50 0 0 0 100 0", GOLD, 1.4, opacity=0.3)
            canvas.circle(x, y + 26, 2.6, GOLD, opacity=0.5)


def _medallion(canvas: Canvas) -> None:
    with canvas.layer(shadow=12):
        for degrees in range(0, 360, 10):
            with canvas.layer(at=polar(CENTRE, 262, degrees), rotate=degrees + 90):
                canvas.path(
                    "M-20 0Q-4-26 0-70Q4-26 20 0Z" if degrees % 20 else "M-20 0L0-34L20 0Z", canvas.gold
                )
        canvas.circle(*CENTRE, 268, canvas.gradient("#141a48", "#1f5a70"), GOLD, 8)
    canvas.line(oval(*CENTRE, 248, 248), GOLD, 4, dash="1 13")
    with canvas.layer(clip=oval(*CENTRE, 236, 236)):
        brushes.starfield(canvas, (170, 370, 630, 830), 110)
        canvas.glow(400, 660, 260, "#ffd77a", opacity=0.45)
    moon = "M262 452A200 200 0 1 0 590 668A205 205 0 0 1 262 452Z"
    with canvas.layer(shadow=7):
        canvas.path(moon, canvas.gold)
    canvas.shade(moon, "#a8642c", (-8, 14))
    with canvas.layer(at=(420, 706), shadow=6):
        _rabbit(canvas)


def _rabbit(canvas: Canvas) -> None:
    body = (
        "M-70 0C-104-30-92-104-20-112C0-114 12-116 20-126C-6-160-30-210-20-240C8-230 32-184 42-146"
        "C38-186 42-226 62-246C80-220 76-176 66-142C94-134 114-108 108-92C102-78 84-74 70-72"
        "C76-50 70-30 62-14C80-14 86-6 84 0Q10 14-70 0Z"
    )
    canvas.circle(-92, -26, 22, "#fff6e0")
    canvas.path(body, "#fff1dc")
    canvas.shade(body, "#8a6aa8", (-12, 10), opacity=0.55)
    canvas.line("M28-144Q2-180-8-218M55-152Q54-196 61-222", "#e8a0a0", 7)
    canvas.line("M66-110q9 9 19 1M-46-56C-10-84 30-50 12-12H34", "#6a4a78", 3.5)
    canvas.circle(106, -97, 4.5, "#d87880")
