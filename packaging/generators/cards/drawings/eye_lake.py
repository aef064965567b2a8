"""Seen from above, a mountain lake is an eye with pines for lashes, and it weeps a waterfall."""

import math

from generators.cards import brushes
from generators.cards.canvas import Canvas, mix
from generators.cards.geometry import Point, along, oval, polar, polyline, smooth, spline, taper

SNOW = "#fbf6f2"
DAWN = "#ffdcc8"
SLOPE = "#8fb0dc"
DEEP = "#1c3470"
PINE = "#0a2c3c"
WATER = "#3fd0dc"
RED = "#dc4436"
UPPER_LID = [(92, 592), (170, 510), (290, 444), (420, 428), (560, 470), (650, 538), (708, 584)]
LOWER_LID = [(708, 584), (620, 636), (500, 676), (370, 680), (240, 646), (160, 612), (92, 592)]
LAKE = polyline([*spline(UPPER_LID), *spline(LOWER_LID)], closed=True)
IRIS = (400, 530)
CLIFF = [(-20, 720), (110, 770), (290, 820), (450, 800), (590, 752), (700, 750), (820, 690)]


def paint(canvas: Canvas) -> None:
    _far_ranges(canvas)
    _valley(canvas)
    _plateau(canvas)
    _brow(canvas)
    _lake(canvas)
    _lashes(canvas)
    _tear(canvas)
    _crag(canvas)
    for x, height in ((770, 250), (722, 140), (430, 130), (378, 170)):
        _lash(canvas, (x, 1215), height, 0, 0)
    with canvas.layer(at=(190, 1066), scale=0.92, rotate=3, shadow=4):
        _ibex(canvas)
    brushes.specks(canvas, (0, 0, 800, 1200), 130, SNOW, (0.8, 2.4))


def _peak(canvas: Canvas, foot: Point, height: float, lit: str, dark: str, *, capped: bool = True) -> None:
    with canvas.layer(at=foot, scale=height / 100):
        a, b, c = (canvas.between(-7, 7) for _ in range(3))
        whole = f"M-84 14L{-48 + a}-42L-36-46L{-16 + b}-82L0-100L{20 + c}-70L32-66L{52 + a}-30L88 14Z"
        canvas.path(whole, canvas.gradient((0, lit), (0.7, lit), (1, lit, 0)))
        with canvas.layer(clip=whole):
            if capped:
                canvas.path(
                    f"M-60-44L-30-52L-32-34L-14{-58 + a}L-6-40L8-56L24-42L26-56L60-40V-110H-60Z", SNOW
                )
                canvas.line("M-20-34l-14 18-2 12M-46-26l-12 20M-8-22l-8 18", DAWN, 1.2, opacity=0.5)
            shadow = canvas.gradient((0, dark, 0.5), (0.6, dark, 0.9), (1, dark, 0))
            canvas.path(f"M0-100L{-3 + b}-72L9-56L{c}-34L18-14L10 14H90V-100Z", shadow)


def _far_ranges(canvas: Canvas) -> None:
    canvas.background(canvas.gradient((0, "#f6c8c0"), (0.1, "#ffe6d0"), (0.3, "#c4d4ee")))
    for level, tone in ((130, "#d8c8e2"), (190, "#b8bce2"), (260, "#a4b6e0")):
        for x in range(-30, 880, 105):
            foot = (x + canvas.between(-30, 30), level)
            _peak(canvas, foot, canvas.between(65, 105), tone, mix(tone, DEEP, 0.2))


def _valley(canvas: Canvas) -> None:
    canvas.rect(0, 660, 800, 540, canvas.gradient("#4a6cb0", "#28508c", "#143c64"))
    for row in range(11):
        for column in range(0, 830, 26):
            foot = (column + canvas.between(-12, 12), 980 + row * 25 + canvas.between(-12, 12))
            _pine(canvas, foot, 30 + row * 3, 0, mix("#4478ac", "#0e3850", row / 10))
    for drop in (230, 160, 96):
        for step in range(23):
            x, y = along(CLIFF, step / 22)[0]
            tone = mix("#8c98d0", DEEP, drop / 330 + canvas.between(-0.2, 0.2))
            with canvas.layer(at=(x + canvas.between(-14, 14), y), squash=drop / canvas.between(85, 125)):
                canvas.path("M-30-20H30L26 40L16 48L12 82L-4 100L-14 66L-24 58Z", tone)
                canvas.path("M4-20H30L26 40L16 48L12 82L-4 100L2 56L-4 34Z", DEEP, opacity=0.45)
                canvas.line("M-27 20L-24 58L-14 66", DAWN, 1, opacity=0.35)
    for x, y in ((40, 940), (230, 985), (410, 975), (770, 930)):
        canvas.glow(x, y, 230, "#dce8fa", opacity=0.75, squash=0.28)


def _plateau(canvas: Canvas) -> None:
    edge = [(x, y + canvas.between(-7, 9)) for x, y in spline(CLIFF, steps=6)]
    land = smooth(edge) + "L820 270Q400 170-20 270Z"
    for x, y in spline(CLIFF, steps=14):
        canvas.path(f"M{x - 5} {y - 10}h10l-5 {canvas.between(16, 54)}Z", "#d8ecfc", opacity=0.9)
    with canvas.layer(shadow=8):
        canvas.path(land, canvas.gradient((0, "#c4d4ee", 0), (0.12, "#c8d6f0"), (0.7, "#dce4f6"), (1, SNOW)))
    with canvas.layer(clip=land):
        canvas.glow(60, 330, 300, DAWN, opacity=0.7)
        canvas.glow(330, 770, 300, DAWN, squash=0.3)
        with canvas.layer(blur=22):
            canvas.path("M40 590C120 300 600 250 770 580C620 790 220 770 40 590Z", "#6c8ccc", opacity=0.85)
        lid = "M80 580C170 300 580 290 722 570Z"
        canvas.path(lid, canvas.gradient("#7c98d4", "#f2e0e4", "#8098d4", to=(1, 0)))
        canvas.line("M80 540C190 310 560 290 716 520", "#4464ac", 4, opacity=0.6)
        for step in range(5):
            y = 640 + step * 17
            trail = f"M{110 - step * 30} {y}C260 {y + 90} 520 {y + 110} {730 + step * 20} {y - 20}"
            canvas.line(trail, SNOW if step % 2 else SLOPE, 2, opacity=0.7)
    canvas.line("M150 716C210 760 270 740 300 764S380 780 420 762", DEEP, 2.4, dash="1 8", opacity=0.6)
    _chalet(canvas, (112, 724), 1)
    _chalet(canvas, (62, 690), 0.7)


def _chalet(canvas: Canvas, at: Point, scale: float) -> None:
    with canvas.layer(at=at, scale=scale):
        canvas.glow(0, 6, 60, "#ffc060", squash=0.5, opacity=0.7)
        canvas.path("M-22 6V-18L-2-36L18-18V6L38-2V-24L18-18V6Z", "#8c4030")
        canvas.path("M-2-40L20-46L44-24L20-14Z", SNOW, "#6078b4", 1.2)
        canvas.line("M-27-14L-2-39", SNOW, 5)
        canvas.path("M-16-12h8v9h-8ZM3-12h8v9h-8ZM-5-26h6v7h-6Z", "#ffe08a")
        canvas.line("M16-46c-10-12 12-16 2-30s8-14 6-22", SNOW, 4, opacity=0.7)


def _brow(canvas: Canvas) -> None:
    ridge = [(96, 296), (210, 268), (370, 264), (540, 304), (670, 378), (760, 456)]
    with canvas.layer(blur=10):
        canvas.path(taper(ridge, [50, 56, 44, 8]), DEEP, opacity=0.55)
    for step, height in enumerate((112, 150, 128, 166, 132, 148, 112, 118, 88, 78, 58, 46, 30)):
        (x, y), _ = along(ridge, step / 12)
        _peak(canvas, (x, y), height, "#4a5ca0", "#141f58")
    for _ in range(210):
        place = canvas.between(0, 1)
        (x, y), _heading = along(ridge, place)
        foot = (x + canvas.between(-25, 10), y + canvas.between(-4, 34 - place * 28))
        _pine(canvas, foot, canvas.between(24, 40) - place * 12, 14 + place * 20, mix(PINE, DEEP, 0.5))


def _lake(canvas: Canvas) -> None:
    canvas.path(LAKE, "#f6fdff", "#f6e4e4", 26)
    with canvas.layer(clip=LAKE):
        for _ in range(26):
            degrees = canvas.between(-35, 40) + canvas.random.choice((0, 175))
            crack = [polar(IRIS, r, degrees + canvas.between(-4, 4)) for r in range(170, 340, 26)]
            canvas.line(polyline(crack), "#78b8dc", 1.1, opacity=0.55)
        canvas.circle(
            *IRIS, 142, canvas.radial((0.3, "#b4f4d8"), (0.6, "#20b4cc"), (0.88, "#1468ac"), (1, DEEP))
        )
        for degrees in range(0, 360, 3):
            ripple = [
                polar(IRIS, canvas.between(r - 12, r + 12), degrees + canvas.between(-2, 2))
                for r in (66, 94, 122)
            ]
            canvas.line(smooth(ripple), "#d8fff0" if degrees % 2 else "#0c5498", 1.5, opacity=0.5)
        canvas.circle(*IRIS, 64, canvas.radial((0.8, "#060c2c"), (1, "#0c3868")))
        brushes.specks(canvas, (362, 495, 440, 570), 26, SNOW, (0.5, 1.4))
        for degrees in range(0, 360, 9):
            centre = polar(IRIS, canvas.between(143, 152), degrees)
            floe = [polar(centre, canvas.between(5, 11), turn) for turn in range(0, 360, 72)]
            canvas.path(polyline(floe, closed=True), "#eefaff", "#78b8dc", 1)
    canvas.shade(LAKE, "#2c58a8", (0, -36), blur=16, opacity=0.6)
    canvas.path("M318 508c-18-4-12-26 4-24c2-22 34-24 40-4c22-4 28 26 6 28Z", "#ffffff", opacity=0.95)
    canvas.line(LAKE, DEEP, 4)
    _boat(canvas)
    _skater(canvas)


def _skater(canvas: Canvas) -> None:
    canvas.line("M214 596C180 612 140 596 156 584S190 606 128 596", "#5890c8", 1.4)
    with canvas.layer(at=(216, 596), rotate=12):
        canvas.line("M0-18V0h5M-2-18L-20-14l-2 4", DEEP, 3)
        canvas.path("M0-36H7L10-16L-10-19Z", RED)
        canvas.line("M-13-37L3-33L19-38", RED, 3)
        canvas.circle(6, -42, 5, "#e8b090")
        canvas.path("M0-42Q2-54 11-45Z", DEEP)


def _boat(canvas: Canvas) -> None:
    with canvas.layer(at=(458, 600), rotate=-140, shadow=2):
        canvas.line("M-26-10Q-50-14-70-26M-26 10Q-50 14-70 26M-34 0h-26", SNOW, 1.8, opacity=0.8)
        canvas.path("M-28-10Q8-22 38 0Q8 22-28 10Z", RED, SNOW, 1.5)
        canvas.path("M-23-6Q6-15 28 0Q6 15-23 6Z", "#7c2c2c")
        canvas.line("M0-6L-12-34M0 6L-12 34", "#ffe0a8", 2.6)
        canvas.ellipse(2, 0, 6, 11, SNOW)
        canvas.circle(2, 0, 6.5, "#f8c040", "#a86820", 1)


def _pine(canvas: Canvas, foot: Point, height: float, lean: float, colour: str) -> None:
    with canvas.layer(at=foot, scale=height / 40, rotate=lean):
        canvas.path("M0-40L6-26H3L9-14H5L12-2H1V3H-1V-2H-12L-5-14H-9L-3-26H-6Z", colour)


def _lash(canvas: Canvas, root: Point, length: float, lean: float, curl: float) -> None:
    with canvas.layer(at=root, rotate=lean, scale=length / 100):
        trunk = [(0, 4), (curl * 0.2, -50), (curl, -100)]
        canvas.path(taper(trunk, [6, 1]), PINE)
        for tier in range(9):
            place, heading = along(trunk, 0.14 + tier * 0.1)
            with canvas.layer(at=place, rotate=heading + 90, scale=1 - tier * 0.092):
                canvas.path("M0-22Q6-4 19 4L9 3L7 7L0 3L-7 7L-9 3L-19 4Q-6-4 0-22Z", PINE)
                canvas.path("M-2-10Q-7-2-16 2L-7 1L-2-2Z", "#7cc4bc")


def _lashes(canvas: Canvas) -> None:
    with canvas.layer(shadow=3):
        canvas.path(taper(UPPER_LID, [4, 16, 22, 20, 8]), PINE)
        for step in range(16):
            place = 0.1 + step * 0.055
            length = 56 + 66 * math.sin(place * 2.1) + step % 2 * -16
            _lash(canvas, along(UPPER_LID, place)[0], length, -48 + place * 88, (place - 0.42) * 44)
        for step in (0, 1, 4, 5, 6, 7, 8, 9, 10, 11, 12):
            place = 0.04 + step * 0.064
            x, y = along(LOWER_LID, place)[0]
            _lash(canvas, (x, y + 6), 66 - step * 2.2, 138 + place * 92, (place - 0.45) * 26)


def _tear(canvas: Canvas) -> None:
    stream = [(592, 648), (604, 700), (600, 760), (602, 860), (600, 950)]
    canvas.path(taper([(500, 670), (590, 642), (670, 604)], [2, 20, 2]), WATER)
    drop = "M586 850C580 960 496 1000 496 1062C496 1160 704 1160 704 1062C704 1000 622 960 616 850Z"
    canvas.glow(600, 1040, 200, "#90e8f4", opacity=0.6)
    canvas.path(drop, canvas.gradient("#e8fcff", "#78e0e8", "#1890c4"), "#e0f8ff", 3)
    canvas.shade(drop, "#0c54a0", (14, 8))
    canvas.path(
        taper(stream, [42, 26, 40, 36, 44]),
        canvas.gradient((0, WATER), (0.3, "#30b4dc"), (0.5, "#d8faff"), (1, "#d8faff", 0.4)),
    )
    for _ in range(46):
        x, y = canvas.between(-15, 15), canvas.between(670, 950)
        spread = x * max(0, y - 860) / 60
        canvas.line(
            f"M{602 + x} {y}q0 30 {spread} 66", canvas.random.choice((SNOW, SNOW, WATER)), 1.8, opacity=0.8
        )
    for radius in (36, 56, 78):
        canvas.line(
            oval(600, 1040 + radius * 0.2, radius, radius * 0.5), SNOW, 1.6, opacity=0.6, dash="46 10"
        )
    canvas.glow(600, 1024, 70, SNOW, squash=0.6)
    brushes.specks(canvas, (562, 996, 638, 1044), 80, SNOW, (1, 3.6))
    with canvas.layer(at=(628, 1100), rotate=-20):
        canvas.path("M-24 0Q-2-16 16-2L28-10L25 0L28 10L16 3Q-2 14-24 0Z", RED)
        canvas.circle(-15, -1, 1.8, SNOW)
    canvas.path(taper([(520, 1050), (524, 1086), (556, 1112)], [2, 10, 2]), SNOW)
    for index, colour in enumerate(("#ff9c9c", "#ffe48c", "#9cf0b4", "#a0a8ff")):
        radius = 140 - index * 8
        fade = canvas.gradient((0, colour, 0), (0.5, colour, 0.6), (1, colour, 0), to=(1, 0))
        canvas.line(f"M{600 - radius} 1010a{radius} {radius} 0 0 1 {2 * radius} 0", fade, 8)


def _crag(canvas: Canvas) -> None:
    rock = "M-10 1030L90 1056L200 1062L290 1070L330 1100L310 1140L380 1210H-10Z"
    canvas.path(rock, canvas.gradient("#1c2858", "#0a1230"))
    canvas.path(
        "M-10 1026L90 1052L290 1066L332 1100L270 1088L236 1106L190 1088L110 1098L60 1076L-10 1084Z", "#d8e2f6"
    )
    canvas.line("M240 1116l-20 40 14 40M110 1108l14 36-24 40", "#40548c", 2.5)


def _ibex(canvas: Canvas) -> None:
    for leg in ([(-48, -80), (-44, -42), (-38, -2)], [(40, -84), (52, -44), (54, -2)]):
        canvas.path(taper(leg, [26, 10, 9]), "#402824")
    body = (
        "M-84-104C-76-132-40-128-10-128C14-132 30-142 40-168C44-186 60-194 74-190"
        "L112-188C120-184 118-172 110-170"
        "L100-166L96-142L84-162C76-150 78-120 62-96C56-82 46-74 40-66L36-38L34-8L38 0H22L24-40L18-70"
        "C-6-62-30-66-46-74C-52-60-64-52-70-42L-68-8L-64 0H-80L-83-46C-76-60-90-80-84-104Z"
    )
    canvas.path(body, "#a86c44")
    canvas.shade(body, "#38202c", (6, 18), opacity=0.7)
    canvas.shade(body, DAWN, (-2, -4), blur=2, opacity=0.9)
    canvas.path("M-80-114Q-100-116-100-134Q-84-130-72-122ZM54-180Q34-192 24-184Q34-170 52-172Z", "#70442c")
    horn = [(66, -190), (48, -232), (4, -250), (-34, -228), (-44, -196)]
    canvas.path(taper([(x + 12, y - 3) for x, y in horn], [14, 12, 2]), "#80644c")
    canvas.path(taper(horn, [17, 14, 2]), "#f0d4a0")
    canvas.line(smooth(horn[:4]), "#80644c", 3, dash="1 9")
    canvas.circle(79, -180, 3.2, PINE)
    for _ in range(36):
        canvas.line(f"M{canvas.between(-66, 50)} {canvas.between(-120, -90)}l-5 7", DAWN, 1, opacity=0.45)
