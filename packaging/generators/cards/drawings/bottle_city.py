"""A crab inspects a smoking city washed up in a corked bottle."""

import math

from generators.cards import brushes
from generators.cards.canvas import Canvas, mix
from generators.cards.geometry import Point, oval, polar, polyline, smooth, taper

GLASS = "#58c0a8"
DEEP = "#0c4048"
FOAM = "#f4fff4"
LAMP = "#ffdc78"
CRAB = "#e8542c"
RUST = "#80241c"
SAND = "#ecd8a8"
WALLS = ("#f4dcb0", "#e89468", "#d8e4d0", "#e8bc68", "#c86c58")
BOTTLE = (
    "M-250-196H70C170-196 190-70 270-58H372V58H270C190 70 170 196 70 196H-250"
    "C-300 196-312 150-312 0S-300-196-250-196Z"
)
PLACE, TILT = (366, 600), -38


def paint(canvas: Canvas) -> None:
    canvas.background(canvas.gradient("#c0b890", (0.5, SAND), "#f0cc94"))
    brushes.specks(canvas, (0, 200, 800, 1200), 900, "#987848", (0.6, 1.8))
    for y in range(660, 1300, 38):
        ripple = [(x, y - x * 0.2 + 9 * math.sin(x / 46 + y)) for x in range(-20, 860, 40)]
        canvas.line(smooth(ripple), "#b08c58", 5, opacity=0.16)
    _sea(canvas)
    with canvas.layer(at=(PLACE[0] + 26, PLACE[1] + 52), rotate=TILT, blur=12):
        canvas.path(BOTTLE, "#287868", opacity=0.55)
    canvas.glow(470, 810, 150, "#d8ffc8", squash=0.4)
    with canvas.layer(at=PLACE, rotate=TILT):
        _bottle(canvas)
    _castaway(canvas)
    _flotsam(canvas)
    canvas.glow(560, 1070, 230, "#583820", squash=0.36, opacity=0.6)
    with canvas.layer(at=(560, 1000), rotate=-14, scale=1.08, shadow=5):
        _crab(canvas)


def _sea(canvas: Canvas) -> None:
    for level, colour in ((600, "#a8d4b8"), (440, "#68c4b4"), (270, "#30a0a4"), (130, "#187888")):
        edge = [
            (x, level - x * 0.46 + 26 * math.sin(x / 90 + level) + 20 * abs(math.sin(x / 38)))
            for x in range(-20, 830, 6)
        ]
        water = polyline(edge) + "V-400H-20Z"
        canvas.line(polyline([(x, y + 12) for x, y in edge]), DEEP, 14, opacity=0.12)
        canvas.path(water, colour)
        with canvas.layer(clip=water):
            for row in range(1, 8):
                lace = [
                    (x, y - row * 15 + 9 * math.sin(x / 17 + row * 3 + math.sin(x / 60 + row)))
                    for x, y in edge
                ]
                canvas.path(taper(lace[::2], (1, 5, 1, 4, 1, 6, 2, 4)), FOAM, opacity=0.62 - row * 0.075)
        for x, y in edge:
            canvas.circle(x, y + canvas.between(-10, 8), canvas.between(2, 8), FOAM, opacity=0.85)
        canvas.path(taper(edge[::3], (8, 20, 7, 24, 9, 18, 6, 20)), FOAM)


def _castaway(canvas: Canvas) -> None:
    for radius in (100, 124):
        canvas.line(oval(230, 208, radius, radius * 0.36), FOAM, 2.5, opacity=0.6, dash="90 16 20 12")
    with canvas.layer(at=(220, 186), rotate=-18, scale=0.27):
        canvas.path(BOTTLE, "#c8f4dc", FOAM, 12, opacity=0.85)
        canvas.rect(350, -50, 90, 100, "#b87c48", corner=14)
        canvas.path("M-250 150Q-80 10 110 150Z", "#e8bc68")
        canvas.line("M-70 90Q-80 0-40-80", RUST, 18)
        for degrees in (-180, -130, -70, -20, 20, 140):
            leaf = [(-40, -80), polar((-40, -96), 54, degrees), polar((-40, -60), 104, degrees)]
            canvas.path(taper(leaf, (10, 36, 2)), "#207048")
    canvas.path("M130 232Q170 212 220 220T316 196Q290 250 200 252Z", "#30a0a4", opacity=0.8)


def _bottle(canvas: Canvas) -> None:
    canvas.path(BOTTLE, canvas.gradient("#48a898", "#14606c", DEEP, start=(1, 0), to=(0.1, 0.4)))
    with canvas.layer(clip=BOTTLE), canvas.layer(rotate=-TILT):
        _city(canvas)
    canvas.shade(BOTTLE, "#a8f8d8", (0, -22), blur=12, opacity=0.65)
    canvas.shade(BOTTLE, GLASS, (-10, 20), blur=9, opacity=0.8)
    cork = "M318-42L426-52Q440 0 426 52L318 42Q310 0 318-42Z"
    canvas.path(cork, canvas.gradient("#ecc088", "#c08850", "#80502c"), "#60381c")
    brushes.specks(canvas, (324, -38, 424, 38), 60, "#60381c", (1, 3))
    canvas.rect(300, -56, 72, 112, GLASS, opacity=0.4)
    canvas.line(BOTTLE, DEEP, 10)
    canvas.line(BOTTLE, "#a8ecd0", 5)
    canvas.rect(354, -68, 26, 136, canvas.gradient("#d8fff0", GLASS, "#207870"), corner=14)
    canvas.path(
        taper([(-250, -170), (-100, -172), (60, -170), (140, -132)], (4, 17, 15, 2)), FOAM, opacity=0.7
    )
    canvas.line("M240-46Q270-38 336-40M-284-110Q-294-40-292 20M60 174Q110 170 146 128", FOAM, 6, opacity=0.6)
    canvas.path("M-220-190H-160L-250 190H-280ZM-140-190h18L-212 192h-18Z", FOAM, opacity=0.14)
    brushes.spark(canvas, (110, -168), 3, "#ffffff")
    for x in (290, 299, 308):
        canvas.line(f"M{x}-61q14 60 0 122", "#a87848", 6)
    canvas.line("M300 60q-30 30-28 76", "#a87848", 3)
    with canvas.layer(at=(272, 130), rotate=26):
        canvas.path("M0 0L28 22V104H-28V22Z", "#fff4d8", "#a87848")
        canvas.circle(0, 16, 4, "#a87848")
        for y in (42, 60, 78):
            canvas.line(f"M-18 {y}q4-8 9 0t9 0t9 0t9 0", "#486878", 1.8)


def _city(canvas: Canvas) -> None:
    canvas.glow(-10, -10, 290, LAMP, opacity=0.75)
    for x in range(-300, 220, 26):
        top = -50 - x * 0.36 - canvas.between(0, 56)
        canvas.path(f"M{x} 300V{top}l12-24l12 24V300Z", "#307c78")
        canvas.line(f"M{x + 12} {top + 12}v70", LAMP, 3, dash="3 13", opacity=0.7)
    for x, top in ((-178, -26), (-20, -128), (76, -124), (122, -96)):
        _smoke(canvas, (x, top))
        canvas.path(f"M{x - 8} {top}h16l7 200h-30Z", canvas.gradient("#d8704c", RUST, to=(1, 0)))
        canvas.line(f"M{x - 8} {top + 3}h16m-16 18h16", "#fff0d0", 4)
    canvas.path("M-4-30C-10-70 24-74 30-98C36-74 70-70 64-30Z", canvas.gold, RUST, 1.2)
    canvas.rect(-2, -30, 64, 90, WALLS[0])
    canvas.line("M10-20v22M30-20v22M50-20v22", DEEP, 7)
    _house(canvas, (-98, 90), 44, 164, WALLS[0])
    canvas.circle(-98, -52, 17, "#fffbe0", RUST, 2.5)
    canvas.line("M-98-64v12l8 5", RUST, 2.5)
    for row in range(4):
        for x in range(-290 + row % 2 * 22, 210 - row * 36, 45):
            foot = 78 + row * 54 - x * (0.3 - row * 0.1)
            wall = mix(canvas.random.choice(WALLS), DEEP, 0.36 - row * 0.12)
            _house(canvas, (x, foot), canvas.between(36, 44), canvas.between(52, 76), wall)
    canvas.rect(-330, 238, 500, 120, canvas.gradient("#38a0a0", DEEP))
    canvas.rect(-330, 234, 500, 12, "#b8a888")
    for x in range(-220, 40, 22):
        canvas.line(f"M{x} 254v40", LAMP, 6, dash="1 9", opacity=0.45)
    for x, colour in ((-168, "#d83c3c"), (-146, "#284878"), (-70, "#f8f0d8")):
        canvas.path(f"M{x - 6} 236l3-18h6l3 18Z", colour, DEEP, 1)
        canvas.circle(x, 213, 4, "#b87850")
    canvas.path("M-150 282h56l-10 14h-38ZM-120 278v-42l22 42ZM-124 278v-32l-18 32Z", FOAM)


def _smoke(canvas: Canvas, mouth: Point) -> None:
    x, y = mouth
    trail = [(x, y - 4), (x + 10, y - 36), (x + 56, y - 62), (170, -152), (250, -196)]
    canvas.path(taper(trail, (8, 26, 34, 44, 70)), "#d8e4dc", opacity=0.35)
    for step in range(6):
        centre = (x + step**1.7 * 4, y - 8 - step * 12)
        canvas.circle(*centre, 6 + step * 3, "#f0f0e4", "#88a8a0", 1, opacity=0.9 - step * 0.09)


def _house(canvas: Canvas, foot: Point, width: float, height: float, wall: str) -> None:
    half = width / 2
    with canvas.layer(at=foot):
        canvas.path(f"M{-half} 50V{-height}H{half}V50Z", wall, DEEP, 1)
        canvas.rect(half - 8, -height, 8, height + 50, DEEP, opacity=0.25)
        canvas.rect(6, -height - 26, 7, 24, RUST)
        roof = canvas.random.choice(("#a83c30", "#284858", "#c85c38"))
        canvas.path(f"M{-half - 3} {-height}L0 {-height - width * 0.66}L{half + 3} {-height}Z", roof, DEEP, 1)
        for y in range(round(-height) + 9, 30, 19):
            for x in (-12, 2):
                pane = canvas.random.choice((LAMP, "#fff4b8", DEEP))
                canvas.path(f"M{x} {y + 11}v-8q4-6 8 0v8Z", pane, RUST, 0.8)


def _flotsam(canvas: Canvas) -> None:
    with canvas.layer(shadow=3):
        for spine in (
            [(20, 1190), (70, 1090), (50, 1020), (86, 960)],
            [(40, 1200), (130, 1150), (250, 1160)],
        ):
            canvas.path(taper(spine, (12, 34, 14, 30, 10, 20, 2)), "#387050")
            canvas.line(smooth(spine), "#88b070", 2)
        with canvas.layer(at=(176, 1050), rotate=14):
            star = [polar((0, 0), 22 if turn % 72 else 66, turn) for turn in range(0, 360, 36)]
            canvas.path(smooth(star, closed=True), "#b8608c", "#703060")
            for tip in star[::2]:
                canvas.line(polyline([(0, 0), tip]), "#ffe0d8", 4.5, dash="0 10")
        with canvas.layer(at=(700, 720), rotate=24):
            for degrees in (-54, 54, -36, 36, -18, 18, 0):
                canvas.path(
                    taper([(0, 0), polar((0, 0), 50, degrees - 90)], (5, 18)), "#fff0e0", "#d09078", 1.4
                )
        for x, y, colour in (
            (744, 610, GLASS),
            (724, 500, "#58a0d0"),
            (300, 1090, GLASS),
            (690, 790, "#d8f0d8"),
        ):
            pebble = [polar((x, y), canvas.between(10, 22), turn) for turn in range(0, 360, 72)]
            canvas.path(smooth(pebble, closed=True), canvas.gradient(FOAM, (0.5, colour), colour))


def _crab(canvas: Canvas) -> None:
    armour = canvas.gradient("#ff9858", CRAB, "#b83420")
    for flip in (False, True):
        with canvas.layer(flip=flip):
            for index in range(4):
                knee = (148 - index * 13, -6 + index * 25)
                canvas.path(taper([(60, 14 + index * 7), knee], (16, 22, 13)), armour, RUST)
                shin = [
                    knee,
                    (knee[0] + 24 - index * 5, knee[1] + 26),
                    (knee[0] + 24 - index * 10, knee[1] + 58),
                ]
                canvas.path(taper(shin, (14, 13, 1)), armour, RUST)
    for arm, turn, size in (
        ([(-70, 0), (-136, -40), (-146, -86)], -14, 1),
        ([(66, -6), (112, -56), (100, -100)], -24, 0.9),
    ):
        canvas.path(taper(arm[:2], (20, 28, 20)), armour, RUST)
        canvas.path(taper(arm[1:], (20, 28, 20)), armour, RUST)
        with canvas.layer(at=arm[-1], rotate=turn, scale=size):
            canvas.path("M8-34C44-44 40-86 14-104Q20-70 0-56Z", armour, RUST)
            canvas.path("M0 6C-50-4-52-80-4-116Q-18-84-8-78l-4 8l8 4l-2 8C40-56 34 0 0 6Z", armour, RUST)
            canvas.line("M-24-30Q-32-56-22-80", "#ffd0a0", 4, dash="14 9 1 9")
    canvas.line("M-24-36L-38-96M22-36L14-90", RUST, 13)
    canvas.line("M-24-36L-38-96M22-36L14-90", "#f87c44", 9)
    shell = "M-104 0L-88-12L-92-26L-72-30C-40-62 40-62 72-30L92-26L88-12L104 0C80 80-80 80-104 0Z"
    canvas.path(shell, armour, RUST)
    canvas.shade(shell, RUST, (10, 14))
    brushes.specks(canvas, (-60, -36, 60, -4), 36, "#ffe0b0", (1.5, 3.6))
    canvas.line("M-56 6q12 8 10 26M56 6q-12 8-10 26", RUST, 2)
    canvas.ellipse(-8, 20, 10, 12, "#58141c")
    canvas.circle(14, -96, 17, FOAM, RUST)
    canvas.circle(8, -102, 8, DEEP)
    canvas.line("M-18-124L86-152", "#482820", 10)
    canvas.circle(-56, -116, 47, "#b8ecdc", RUST, 12)
    canvas.circle(-56, -116, 47, "none", canvas.gold, 8)
    canvas.circle(-54, -112, 35, "#ffffff", RUST)
    canvas.circle(-64, -124, 19, DEEP)
    canvas.circle(-70, -131, 6, LAMP)
