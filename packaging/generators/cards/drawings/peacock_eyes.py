"""A peacock looks loftily away while every eye in his tail stares at a sparrow."""

import math
from itertools import pairwise

from generators.cards import brushes
from generators.cards.canvas import Canvas, mix
from generators.cards.geometry import Point, along, polar, polyline, taper

ROOT = (570, 950)
SPARROW = (185, 1028)
DEEP = "#032623"
EMERALD = "#0d8a5c"
LIME = "#b9dc62"
GOLD = "#f0c767"
INK = "#0a1428"
BROWN = "#7a4a2c"
IRISES = ("#2f8fd0", "#8a4a1e", "#3aa070", "#d08a20", "#5560c8", "#4a8a9a")
# Radius, degrees between feathers, and their scale.
TIERS = ((865, 11.5, 1.36), (705, 13, 1.24), (560, 15, 1.1), (430, 17, 0.93), (320, 19, 0.74))


def paint(canvas: Canvas) -> None:
    _garden(canvas)
    _tail(canvas)
    _terrace(canvas)
    _coverts(canvas)
    _legs(canvas)
    _body(canvas)
    with canvas.layer(at=(568, 508), rotate=-24, scale=1.15):
        _head(canvas)
    canvas.glow(SPARROW[0] + 10, SPARROW[1] + 72, 90, DEEP, opacity=0.6, squash=0.16)
    with canvas.layer(at=SPARROW, scale=1.05):
        _sparrow(canvas)
    for x, height, lean in ((790, 260, -60), (740, 150, -70), (10, 170, 30)):
        brushes.frond(canvas, (x, 1230), height, lean, "#021715")


def _garden(canvas: Canvas) -> None:
    canvas.background(canvas.gradient((0, "#9ad0a8"), (0.25, "#2a7a66"), (1, DEEP)))
    for x in range(0, 800, 45):
        brushes.frond(canvas, (x, 330), canvas.between(220, 330), canvas.between(-40, 40), "#3f9276")
    canvas.circle(*ROOT, 905, DEEP)


def _tail(canvas: Canvas) -> None:
    for tier, (radius, step, scale) in enumerate(TIERS):
        with canvas.layer(shadow=9):
            for index in range(int(190 / step) + 1):
                degrees = 181 + (index + tier % 2 / 2) * step
                x, y = polar(ROOT, radius + canvas.between(-12, 12), degrees)
                if not -110 < x < 910:
                    continue
                eyed = math.dist((x, y), (580, 480)) > 125
                with canvas.layer(at=(x, y), rotate=degrees + 90, scale=scale):
                    _feather(canvas, mix(EMERALD, DEEP, canvas.between(0.1, 0.65)), eyed=eyed)
                if eyed:
                    _eye(canvas, (x, y), scale, (degrees - 270) * 0.3)
    canvas.glow(580, 490, 190, "#011412")


def _feather(canvas: Canvas, colour: str, *, eyed: bool) -> None:
    canvas.path("M0-84C84-70 84 50 0 190C-84 50-84-70 0-84Z", canvas.gradient(colour, colour, DEEP))
    for side in (-1, 1):
        for barb in range(26):
            x, y = polar((0, 0), canvas.between(78, 98), -88 + barb * 5.4)
            tone = canvas.random.choice((LIME, "#2fc08a", "#17a08c", EMERALD))
            curve = f"M0 {barb * 6}Q{side * x * 0.8:.0f} {y + 45 + barb:.0f} {side * x * 0.92:.0f} {y:.0f}"
            canvas.line(curve, tone, 1.3, opacity=0.7)
    canvas.line("M0 50V190", GOLD, 2.2)
    if not eyed:
        return
    plume = "M0-64C66-52 72 34 0 62C-72 34-66-52 0-64Z"
    canvas.path(plume, canvas.gradient("#e0ac4c", "#a86430"), LIME, 2.5)
    canvas.ellipse(0, 2, 47, 44, canvas.radial((0.4, "#142a78"), (0.8, "#12709c"), (1, "#2fd0b8")))


def _eye(canvas: Canvas, at: Point, scale: float, tilt: float) -> None:
    gaze = math.degrees(math.atan2(SPARROW[1] - at[1], SPARROW[0] - at[0])) - tilt
    x, y = polar((0, 0), 1, gaze)
    x, y = x * 27, y * 12
    lid = canvas.random.choice((-36, -36, -30, -24, -12))
    upper = f"M-45 2C-24 {lid} 24 {lid} 45 2"
    white = upper + "C24 30-24 30-45 2Z"
    with canvas.layer(at=at, scale=scale, rotate=tilt):
        canvas.path("M-45 2C-26-44 26-44 45 2Z", "#2a9cb0", INK, 1.2)
        canvas.path(white, canvas.gradient((0, "#a8b4c0"), (0.4, "#fffaf0"), (1, "#fff0dc")))
        with canvas.layer(clip=white):
            iris = canvas.random.choice(IRISES)
            canvas.circle(x, y, 15, canvas.radial(mix(iris, "#ffffff", 0.5), iris), INK, 1.8)
            canvas.circle(x * 1.1, y * 1.15, 8.5, INK)
            canvas.circle(x + 5, y - 5, 3.2, "#ffffff")
        canvas.line(white, INK, 2)
        canvas.line(upper, INK, 4.5)
        for t in (0.1, 0.24, 0.4, 0.6, 0.76, 0.9):
            across = (t - 0.5) * 92
            canvas.line(f"M{across} {3 * t * (1 - t) * lid}q{across * 0.05}-7 {across * 0.22}-12", INK, 2)


def _terrace(canvas: Canvas) -> None:
    canvas.rect(0, 950, 800, 250, "#0a3a34")
    rows = (950, 972, 1002, 1044, 1104, 1200)
    for row, (top, bottom) in enumerate(pairwise(rows)):
        for column in range(-9, 10):
            corners = ((column, top), (column + 1, top), (column + 1, bottom), (column, bottom))
            tile = polyline([(300 + c * (y - 780) * 0.36, y) for c, y in corners], closed=True)
            canvas.path(tile, "#2b7864" if (row + column) % 2 else "#14503f", "#5a9a70", 0.8)
    canvas.rect(0, 920, 800, 130, canvas.gradient((0, DEEP, 0), (0.25, DEEP, 1), (1, DEEP, 0)))
    canvas.glow(190, 1060, 300, "#ffe9a0", opacity=0.8, squash=0.6)
    canvas.ellipse(190, 1088, 175, 66, canvas.radial((0.6, "#fff3c4", 0.9), (1, "#fff3c4", 0)))
    canvas.glow(560, 1105, 170, "#010c0c", squash=0.2)
    for x, y in ((282, 1098), (298, 1086), (268, 1113), (312, 1104)):
        canvas.ellipse(x, y, 4.5, 3, "#b8783a")


def _coverts(canvas: Canvas) -> None:
    with canvas.layer(shadow=10):
        for radius in range(225, 60, -24):
            count = radius // 11
            for index in range(count + 1):
                degrees = 172 + 196 * index / count
                with canvas.layer(at=polar(ROOT, radius, degrees), rotate=degrees + 90):
                    fill = canvas.gradient("#f2e88a", "#7cb840", "#176a40")
                    canvas.path("M-19 20C-28-32 28-32 19 20L0 34Z", fill, "#0c4a34", 1.5)
                    canvas.line("M-9 6C-10-12 10-12 9 6", "#0c5a44", 2.5)


def _legs(canvas: Canvas) -> None:
    for x, y in ((535, 1105), (600, 1095)):
        canvas.path(taper([(x + 6, 990), (x + 14, 1040), (x, y)], (20, 10, 8)), "#c8b08a")
        canvas.line(f"M{x} {y}l-36 8M{x} {y}l-12 20M{x} {y}l26 12", "#c8b08a", 6)


def _body(canvas: Canvas) -> None:
    body = (
        "M534 508C500 570 548 640 536 710C526 770 464 820 468 906C472 984 520 1028 572 1028"
        "C640 1026 684 964 682 888C680 800 640 760 620 690C602 630 584 580 592 516Z"
    )
    with canvas.layer(shadow=12):
        for flip in (False, True):
            with canvas.layer(at=(574, 850), flip=flip):
                for quill in range(6):
                    spine = [(60, 0), (108 + quill * 2, 60), (150 - quill * 16, 140 + quill * 7)]
                    canvas.path(taper(spine, (30, 30, 5)), mix("#d8843a", "#7a3a20", quill / 6), INK, 1)
        canvas.path(body, canvas.gradient("#2aa4f0", "#1858d8", "#14248a"), GOLD, 2)
    with canvas.layer(clip=body):
        for row in range(34):
            size = 5 + row * 0.24
            y = 550 + row * 8 + row * row * 0.19
            for column in range(-8, 9):
                x = 572 + (column * 2 + row % 2) * size
                tone = GOLD if canvas.random.random() < 0.15 else "#7fe0f0"
                canvas.line(f"M{x - size} {y}q{size} {size * 1.7} {size * 2} 0", tone, 1.2, opacity=0.5)
    canvas.shade(body, "#0a0e50", (30, 4), blur=14, opacity=0.7)
    canvas.shade(body, "#a0fff0", (-9, 2), blur=4, opacity=0.8)


def _head(canvas: Canvas) -> None:
    for degrees in range(-140, -65, 14):
        spine = [(0, -26), polar((2, -26), 35, degrees + 4), polar((0, -26), 68, degrees)]
        tip, heading = along(spine, 1)
        canvas.path(taper(spine, (3, 2)), "#fff0b8")
        with canvas.layer(at=tip, rotate=heading):
            canvas.path("M-6 0L14-9Q23 0 14 9Z", "#2a80f0", "#fff0b8", 2)
    canvas.path("M34-14Q70-14 84 8Q60 4 36 14Z", "#f6dfae", INK, 1.2)
    canvas.line("M38 5Q60-1 80 6", BROWN, 1.5)
    crown = canvas.gradient((0, "#38b4f4"), (0.6, "#2a98ea"), (0.95, "#2a90e8", 0))
    canvas.path("M-34 12C-36-42 22-44 42-13L38 12C24 16 14 26 9 46L-42 26Z", crown)
    canvas.line("M-33 2C-28-40 22-44 42-13", "#b8fff0", 2.5)
    canvas.path("M36-10Q10-32-14-12Q10-20 36-10ZM34 2Q8 28-16 0Q8 12 34 2Z", "#ffffff", "#ffffff", 3)
    canvas.line("M-6-7Q8 5 24-6M-1-3l-4 7M7-1l-1 8M15-2l2 7", INK, 2.8)


def _sparrow(canvas: Canvas) -> None:
    body = "M-58 14C-40-8-18-16-8-30C-2-66 50-68 56-30C68 10 44 50 4 50C-22 50-44 36-58 14Z"
    canvas.line("M-2 46l-3 22l16 2M-5 68l-11 2M20 44l3 22l16 1M23 66l-10 3", "#6a3a28", 3)
    canvas.path("M-42 6L-100-16L-96-6L-104-2L-46 30Z", "#54321e")
    canvas.path("M52-44L73-40L55-28Z", "#4a3428")
    canvas.path(body, "#dcc6a4", "#4a2c1c", 2)
    with canvas.layer(clip=body):
        canvas.path("M-70 20L-10-70H60L54-44C30-58 10-44 12-22C-4-8-30 10-70 20Z", BROWN)
        canvas.ellipse(31, -26, 17, 12, "#fff6e4")
        canvas.path("M56-30Q42-16 50 2L66-2Z", "#4a3428")
    canvas.shade(body, BROWN, (-4, 12), blur=6)
    canvas.path("M16-8C26 26-20 38-66 20C-40 0-8-26 16-8Z", "#96603a", "#4a2c1c", 1.5)
    canvas.line("M4 10Q-20 24-52 19M-2 2Q-20 14-42 12M0-8l-12 6", "#3a2014", 3)
    canvas.line("M8 14L-10-4", "#fff0d8", 3, dash="3 5")
    canvas.circle(35, -41, 6.5, INK, "#fff6e4", 2)
    canvas.circle(37, -43.5, 2.2, "#ffffff")
    canvas.glow(33, -25, 12, "#f07860", opacity=0.8)
