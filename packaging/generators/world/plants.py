"""Hills and what grows on them."""

import math
from collections.abc import Sequence

from generators.cards.brushes import frond
from generators.cards.canvas import mix
from generators.cards.geometry import Point, polar, polyline, smooth, spline, taper
from generators.world.canvas import HEIGHT, WIDTH, LandscapeCanvas

PETALS = ("#fff2dc", "#ffc0d8", "#b9b4ff", "#ffe08a")


def leaf(canvas: LandscapeCanvas, at: Point, scale: float, turn: float, colour: str) -> None:
    tip, left, right = (
        "{:.1f} {:.1f}".format(*polar(at, reach * scale, turn - 90 + side))
        for reach, side in ((40, 0), (21, -39), (21, 39))
    )
    root = f"{at[0]:.1f} {at[1]:.1f}"
    canvas.path(f"M{root}Q{left} {tip}Q{right} {root}Z", colour)


def flower(canvas: LandscapeCanvas, at: Point, radius: float, colour: str) -> None:
    for turn in range(-90, 270, 72):
        canvas.circle(*polar(at, radius * 0.62, turn), radius * 0.46, colour)
    canvas.circle(*at, radius * 0.3, "#ffcf5a")


def tuft(canvas: LandscapeCanvas, at: Point, height: float, colour: str, blades: int = 4) -> None:
    half = height * 0.075
    for blade in range(blades):
        lean = (blade - blades / 2 + canvas.between(0, 1)) * height / 4
        tall = height * canvas.between(0.6, 1.1)
        canvas.path(
            f"M{at[0] + (blade * 1.4 - 1) * half:.1f} {at[1]:.1f}q{half:.1f} {-tall * 0.6:.1f} "
            f"{lean + half:.1f} {-tall:.1f}q{-lean * 0.6:.1f} {tall / 2:.1f} {half - lean:.1f} {tall:.1f}Z",
            colour,
        )


def hill(canvas: LandscapeCanvas, ridge: Sequence[Point], colours: Sequence[str], grass: float) -> None:
    """`colours` are those of its lit rim, its top and its foot. `grass` is a blade's height."""
    rim, top, foot = colours
    crest, depth = spline(ridge, steps=40), 260
    outline = polyline([*crest, (crest[-1][0], HEIGHT), (crest[0][0], HEIGHT)], closed=True)
    summit = min(y for _, y in crest)
    canvas.path(outline, canvas.gradient(top, foot, start=(0, summit), to=(0, summit + depth), absolute=True))
    with canvas.layer(clip=outline):
        for width in range(8, 90, 8):
            canvas.line(polyline(crest), rim, width, opacity=0.05)
        for x, y in canvas.random.choices(crest, k=len(crest) * 9):
            down = canvas.between(0, 1) ** 1.3
            blade = f"M{x + canvas.between(-6, 6):.0f} {y + down * depth:.0f}q0 {-grass / 2} "
            blade += f"{canvas.between(-0.2, 0.5) * grass:.1f} {-grass * canvas.between(0.6, 1.2):.1f}"
            colour = canvas.pick(mix(rim, top, down), top, foot)
            canvas.line(blade, colour, grass / 8, opacity=canvas.between(0.25, 0.6))
    for x, y in crest:
        colour = mix(top, rim, canvas.between(0.1, 0.45))
        tuft(canvas, (x + canvas.between(-4, 4), y + 4), grass * canvas.between(0.6, 1.2), colour, 3)


def pine(canvas: LandscapeCanvas, at: Point, height: float, colour: str, lit: str) -> None:
    with canvas.layer(at=at, scale=height / 100):
        for tier in range(4, -1, -1):
            top, half = tier * 16 - 100, 10 + tier * 4.5
            hem, waist = top + 32, f"{half * 0.4} {top + 22}"
            canvas.path(f"M0 {top}Q{waist} {half} {hem}Q0 {hem + 5} {-half} {hem}Q-{waist} 0 {top}Z", colour)
            canvas.line(f"M{half * 0.3} {hem - 15}Q{half * 0.55} {hem - 6} {half * 0.9} {hem - 1}", lit, 1.3)


def forest(canvas: LandscapeCanvas, ridge: Sequence[Point], height: float, colour: str, lit: str) -> None:
    for x, y in spline(ridge, steps=16):
        place = (x + canvas.between(-7, 7), y + canvas.between(0, 14))
        shade = mix(colour, lit, canvas.between(0, 0.2))
        pine(canvas, place, height * canvas.between(0.55, 1.1), shade, mix(colour, lit, 0.5))


def foliage(canvas: LandscapeCanvas, at: Point, radii: Point, colours: tuple[str, str], size: float) -> None:
    """A mass of leaves of that size, from dark to lit."""
    canvas.ellipse(*at, radii[0] * 0.9, radii[1] * 0.9, colours[0])
    for _ in range(round(radii[0] * radii[1] / size**2 / 70)):
        turn = canvas.between(0, 360)
        across, down = polar((0, 0), canvas.between(0, 1) ** 0.45, turn)
        light = min(1, max(0, 0.42 + 0.3 * across - 0.3 * down + canvas.between(-0.25, 0.25)))
        place = (at[0] + across * radii[0] * 0.88, at[1] + down * radii[1] * 0.88)
        heading = turn + canvas.between(45, 135)
        leaf(canvas, place, size * canvas.between(0.7, 1.2), heading, mix(*colours, light**1.4))


def tree(canvas: LandscapeCanvas, at: Point, height: float, colours: tuple[str, str]) -> None:
    with canvas.layer(at=at, scale=height / 100):
        canvas.glow(-5, 0, 45, "#0a1030", opacity=0.4, squash=0.2)
        canvas.path(taper([(0, 0), (2, -30), (-1, -60)], [11, 6, 5]), canvas.tone("#2c1f42", "#6b4a3c"))
        for x, y, radius in ((0, -76, 27), (-19, -55, 22), (19, -56, 23)):
            foliage(canvas, (x, y), (radius, radius * 0.88), colours, 0.22)
        for _ in range(8):
            fruit = canvas.between(-30, 30), canvas.between(-85, -45)
            canvas.lamplight(*fruit, 8)
            canvas.circle(*fruit, 1.7, canvas.tone("#fff2c0", "#f2604c"))


def great_tree(canvas: LandscapeCanvas) -> None:
    """It frames the left side and the top corner."""
    limbs = (
        ([(-10, 1000), (14, 700), (4, 380), (24, 130), (-10, -20)], [170, 76, 64, 66, 60]),
        ([(10, 190), (80, 90), (230, 48), (400, 50), (560, 8)], [50, 32, 22, 16, 5]),
    )
    for points, widths in limbs:
        canvas.path(taper(points, widths), canvas.tone("#281c44", "#7a5640"))
        for _ in range(14):
            aside = canvas.between(-0.42, 0.42) * widths[2]
            grain = smooth([(x + aside + canvas.between(-3, 3), y + aside * 0.6) for x, y in points])
            colour = canvas.tone("#6a569c", "#c39a6c") if aside > 0 else canvas.tone("#150f2c", "#4e3428")
            canvas.line(grain, colour, 1.8, opacity=0.6, dash=f"{canvas.between(40, 120):.0f} 26")
    greens = canvas.tone("#0d1c38", "#2c7050"), canvas.tone("#2f8c88", "#b4e07c")
    for x, y, across, down in ((30, 20, 130, 80), (200, -6, 130, 50), (370, -8, 120, 42), (510, -8, 80, 32)):
        foliage(canvas, (x, y), (across, down), greens, 0.8)


def mushroom(canvas: LandscapeCanvas, at: Point, scale: float, lean: float, colour: str = "#e8443f") -> None:
    with canvas.layer(at=at, scale=scale, rotate=lean):
        canvas.lamplight(0, -26, 70, "#ffb070")
        stalk = "M-8-50C-7-30-15-12-13-2Q0 5 13-2C15-12 7-30 8-50Z"
        canvas.path(stalk, canvas.gradient("#cdb0a8", "#fff2d2", "#f5d9ae", to=(1, 0)))
        canvas.path("M-9-34Q0-30 9-34L12-26Q0-21-12-26Z", "#fffaf0", "#c9a48e", 0.6)
        canvas.ellipse(0, -48, 39, 8, "#ffd592")
        for gill in range(-5, 6):
            edge = 7 * math.sqrt(1 - (gill / 5.6) ** 2) - 48
            canvas.line(f"M{gill} -47L{gill * 7} {edge:.1f}", "#c97d48", 0.7)
        shades = mix(colour, "#ffd9a0", 0.45), colour, mix(colour, "#3a1040", 0.55)
        cap = "M-42-49C-38-72-16-88 0-88C16-88 38-72 42-49Q0-58-42-49Z"
        canvas.path(cap, canvas.radial(*shades, centre=(0.68, 0.2), radius=0.9))
        for x, y, radius in ((-24, -63, 5), (-7, -76, 5.5), (14, -74, 4), (27, -61, 4.5), (3, -61, 4)):
            canvas.ellipse(x, y, radius, radius * 0.75, "#fff4dc")
    for x in range(-18, 16, 8):
        tuft(canvas, (at[0] + x * scale, at[1] + 5), 15 * scale, canvas.tone("#1f6a5c", "#4f9e58"), 3)


def lupin(canvas: LandscapeCanvas, at: Point, height: float) -> None:
    colour, green = canvas.pick("#b48cff", "#ff8fc0", "#8fb0ff"), canvas.tone("#1d6a62", "#3f8c54")
    with canvas.layer(at=at, scale=height / 100, rotate=canvas.between(-8, 8)):
        canvas.line("M0 0V-100", green, 2.5)
        for whorl in range(11):
            half, lit = 7 - whorl * 0.45, mix(colour, "#ffffff", whorl * 0.04)
            canvas.ellipse(-half, -38 - whorl * 6, half * 1.1, 3.2, mix(lit, "#2a1a5a", 0.3))
            canvas.ellipse(half, -38 - whorl * 6, half * 1.1, 3.2, lit)
        for turn in (-55, -25, 30, 58):
            leaf(canvas, (0, 0), 0.9, turn, green)


def wildflowers(canvas: LandscapeCanvas, top: float, clumps: int) -> None:
    for _ in range(clumps):
        x, y, colour = canvas.between(0, WIDTH), canvas.between(top, HEIGHT), canvas.pick(*PETALS)
        for _ in range(6):
            place = (x + canvas.between(-45, 45), y + canvas.between(-14, 14))
            tuft(canvas, (place[0], place[1] + 14), 22, canvas.tone("#2a7c68", "#58a85c"))
            flower(canvas, place, canvas.between(3.5, 7) * y / HEIGHT, colour)


def foreground(canvas: LandscapeCanvas, fireflies_from: float) -> None:
    """Dark grass and ferns along the foot of the picture, and fireflies above them."""
    dark, less_dark = canvas.tone("#081a2c", "#2c7048"), canvas.tone("#0f3440", "#4a9454")
    for x in range(-10, WIDTH + 10, 16):
        corner = max(0, 1 - min(x, WIDTH - x) / 300)
        tuft(canvas, (x, HEIGHT + 10), canvas.between(24, 48) + corner * 50, canvas.pick(dark, less_dark), 5)
    for x, height, lean in ((5, 230, 40), (45, 170, 70), (110, 110, 60), (1915, 230, -30), (1870, 140, -60)):
        frond(canvas, (x, HEIGHT + 15), height, lean, canvas.pick(dark, less_dark))
    for _ in range(0 if canvas.day else 60):
        across, down = canvas.between(30, WIDTH - 30), canvas.between(fireflies_from, HEIGHT - 20)
        canvas.glow(across, down, canvas.between(10, 20), "#ffe88a", opacity=0.7)
        canvas.circle(across, down, 1.9, "#fffbe0")
