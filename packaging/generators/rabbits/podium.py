"""The podium's scenery: its towers, the flowers at their feet, and a garland of lanterns."""

from math import cos, pi, sin
from random import Random

from generators.rabbits.costumes import NAVY, PLUM, RED, TEAL
from generators.rabbits.figure import CREAM, GOLD, ROSE, Figure, limb, lit, oval, puff, shaded

_LEAVES = ("#1f6e62", "#2c8a68", "#48a56e", "#7cc47c")


def scenery() -> dict[str, str]:
    """By the name of its file."""
    return {
        "gold": _tower("#f6cc62", "#c02c4c"),
        "silver": _tower("#cfd6f0", NAVY),
        "bronze": _tower("#e0a078", TEAL),
        "stone": _tower("#a898d0", PLUM),
        "flowers": _flowers(),
        "garland": _garland(),
    }


def _tower(stone: str, cloth: str) -> str:
    """Taller than any step, which shows only its top."""
    figure, chance = Figure(200, 900), Random(stone)
    figure.cylinder("M12 24H188V900H12Z", stone)
    for course, top in enumerate(range(40, 900, 30)):
        joints = [pi * (n + course % 2 / 2) / 5 for n in range(6 - course % 2)]
        corners = [(100 - 88 * cos(angle), top + 11 * sin(angle)) for angle in joints]
        upright = "".join(f"M{x:.0f} {y:.0f}v30" for x, y in corners)
        figure.line(f"M12 {top}a88 11 0 0 0 176 0{upright}", shaded(stone, 0.6), 1.2, 0.4)
        index = chance.randrange(len(corners) - 1)
        (x0, y0), (x1, y1) = corners[index : index + 2]
        brick = f"M{x0 + 2:.0f} {y0 + 3:.0f}L{x1 - 2:.0f} {y1 + 3:.0f}v25L{x0 + 2:.0f} {y0 + 28:.0f}Z"
        figure.flat(brick, chance.choice((CREAM, shaded(stone))), 0.28)
    for step in range(60):
        x, y = 22 + 9 * sin(step / 2.2), 120 + step * 13
        if step % 14 < 9:
            with figure.placed(x if step % 28 < 14 else 200 - x, y, chance.uniform(0, 360)):
                figure.flat("M0 0Q-10-7 0-17Q10-7 0 0Z", chance.choice(_LEAVES))
    for left, right, top in ((8, 46, 28), (154, 192, 28), (46, 100, 36), (100, 154, 36)):
        swag = f"M{left} {top}C{left} {top + 34} {right} {top + 34} {right} {top}"
        figure.solid(f"{swag}Z", cloth)
        figure.line(swag, GOLD, 2.4)
    figure.cylinder("M4 16V28a96 15 0 0 0 192 0V16Z", stone)
    figure.solid(oval(100, 16, 96, 15), lit(stone, 0.35))
    figure.line(oval(100, 16, 84, 11), shaded(stone), 1, 0.35)
    return figure.svg()


def _flowers() -> str:
    figure, chance = Figure(240, 64), Random(3)
    for bush in ((42, 40, 36, 17), (198, 40, 36, 17), (120, 46, 70, 13)):
        figure.solid(puff(*bush, 13), _LEAVES[0], edge=0)
    for colour in _LEAVES[1:]:
        for _ in range(26):
            x = chance.uniform(18, 222)
            with figure.placed(x, chance.uniform(44, 60) - abs(x - 120) / 11, chance.uniform(-70, 70)):
                figure.flat("M0 0Q-7-7 0-16Q7-7 0 0Z", colour)
    figure.solid(limb([(200, 56), (201, 46), (200, 36)], [9, 7, 6]), CREAM, edge=0.8)
    figure.solid("M184 39C186 19 214 19 216 39Q200 44 184 39Z", RED, edge=0.8)
    figure.flat(oval(194, 32, 2.6) + oval(203, 28, 2) + oval(208, 35, 2.3), CREAM)
    for x, y, colour in (
        (26, 36, ROSE),
        (46, 28, CREAM),
        (62, 46, "#b8a4ff"),
        (104, 50, CREAM),
        (150, 48, ROSE),
    ):
        figure.solid(puff(x, y, 5.5, 5.5, 6), colour, edge=0.6)
        figure.flat(oval(x, y, 2.2), GOLD)
    return figure.svg()


def _garland() -> str:
    figure, colours = Figure(1000, 150), (RED, GOLD, TEAL, ROSE, "#7cb8f4", "#a48cf4")
    for side in (-1, 1):
        with figure.placed(500, widen=side):
            figure.line("M0-2Q300 110 500-2", "#c8a468", 2)
            for step in range(1, 12):
                share = step / 12
                x, y = 600 * share - 100 * share**2, 224 * share * (1 - share) - 2
                if step % 3:
                    with figure.placed(x, y, 24 - 52 * share):
                        figure.solid("M-16 0H16L0 38Z", colours[(step + side) % 6], edge=0.8)
                    continue
                figure.glow(oval(x, y + 42, 48), "#ffc860", 0.5, 0.1)
                figure.line(f"M{x:.0f} {y:.0f}v22", "#c8a468", 1.5)
                figure.solid(oval(x, y + 42, 17, 20), "#ffd878", edge=0.8)
                figure.line(oval(x, y + 42, 8, 20), "#e09838", 1)
                figure.line(f"M{x - 6:.0f} {y + 22:.0f}h12m-12 40h12", "#a8582c", 4)
    return figure.svg()
