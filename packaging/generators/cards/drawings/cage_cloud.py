"""A thundercloud sulks in a golden birdcage while free birds peer in."""

import math

from generators.cards import brushes
from generators.cards.canvas import Canvas, mix
from generators.cards.geometry import Point, along, oval, polar, smooth, taper

BLUSH = "#f9d4d4"
ROSE = "#e58aa0"
PLUM = "#5c3450"
STORM = "#3c3c64"
INK = "#1f1a38"
GOLD = "#efbf58"
BRONZE = "#9c6028"
WHITE = "#fff8f0"
FLASH = "#fff4a0"
HOOK = (372, 176)
SWING = -6
RADIUS = 256
# Depths below the hook.
CROWN, SHOULDER, FLOOR = 104, 370, 730


def paint(canvas: Canvas) -> None:
    _sky(canvas)
    _branch(canvas)
    with canvas.layer(at=HOOK, rotate=SWING):
        _leak(canvas)
        _cage_back(canvas)
        _cloud(canvas)
        with canvas.layer(shadow=3):
            _cage_front(canvas)
        _fists(canvas)
        _visitors(canvas)
    _near_blossom(canvas)


def _sky(canvas: Canvas) -> None:
    canvas.background(canvas.gradient("#f2b8c8", BLUSH, "#fdeade", "#f9d0c8"))
    canvas.glow(90, 420, 520, "#fffaf0", opacity=0.8)
    for x, y, size in ((60, 600, 0.7), (760, 400, 0.8), (690, 240, 0.45), (780, 800, 0.6)):
        with canvas.layer(at=(x, y), scale=size):
            puff = "M-150 10C-140-20-104-24-88-14C-84-66-10-80 10-34C40-60 86-40 84-10Q130-20 150 10Z"
            canvas.path(puff, canvas.gradient((0, "#ffffff", 0.95), (1, "#ffffff", 0.25)))
    for level, tone in ((960, "#efc0cc"), (1020, "#e3a8c0"), (1090, "#cd8cb0"), (1160, "#a8709c")):
        ridge = [
            (x, level + 30 * math.sin(x / 110 + level) + canvas.between(-10, 10)) for x in range(-40, 900, 80)
        ]
        canvas.path(smooth(ridge) + "V1220H-40Z", canvas.gradient(tone, mix(tone, WHITE, 0.6)))
        for _ in range(12):
            (left, top), _ = along(ridge, canvas.between(0, 1))
            with canvas.layer(at=(left, top + 4), scale=(level - 880) / 200 * canvas.between(0.7, 1.1)):
                canvas.path("M-6 0C-12-14-3-30 0-42C3-30 12-14 6 0Z", mix(tone, PLUM, 0.12))
    for x, y, size in ((76, 800, 0.6), (118, 850, 0.42), (66, 884, 0.34)):
        brushes.far_bird(canvas, (x, y), size, -14, "#b87898")


def _blossom(canvas: Canvas, at: Point, size: float) -> None:
    tone = mix(WHITE, ROSE, canvas.between(0, 0.6))
    with canvas.layer(at=at, scale=size, rotate=canvas.between(0, 72)):
        for degrees in range(0, 360, 72):
            with canvas.layer(rotate=degrees):
                canvas.path("M0 0C-16-10-11-25-3-23L0-20L3-23C11-25 16-10 0 0Z", tone, "#d47490", 0.9)
                canvas.line("M0 0V-9", "#c04870", 1.3)
        canvas.circle(0, 0, 3.2, GOLD)


def _bough(canvas: Canvas, course: list[Point], girth: float, blooms: int, size: float) -> None:
    canvas.path(taper(course, [girth, girth * 0.6, 3]), PLUM)
    canvas.line(smooth([(x, y - girth / 8) for x, y in course[:-1]]), "#a06c80", 1.6, dash="26 12")
    for _ in range(blooms):
        place, _ = along(course, canvas.between(0.05, 1))
        bloom = polar(place, canvas.between(14, 44), canvas.between(0, 360))
        canvas.line(smooth([place, bloom]), PLUM, 2)
        _blossom(canvas, bloom, size * canvas.between(0.6, 1.1))


def _branch(canvas: Canvas) -> None:
    with canvas.layer(shadow=4):
        _bough(canvas, [(70, 100), (110, 180), (84, 260), (104, 330)], 16, 13, 0.95)
        _bough(canvas, [(500, 122), (580, 70), (700, 50)], 14, 12, 0.9)
        _bough(canvas, [(-30, 70), (130, 104), (260, 96), (380, 132), (540, 124), (750, 160)], 50, 36, 1.05)
    canvas.line("M372 170C356 150 362 110 378 112Q388 116 388 130", BRONZE, 9)
    canvas.line("M372 170C356 150 362 110 378 112Q388 116 388 130", GOLD, 5)


def _wire(canvas: Canvas, outline: str, width: float) -> None:
    canvas.line(outline, BRONZE, width + 2.2)
    canvas.line(outline, GOLD, width)
    with canvas.layer(at=(-width / 5, -width / 5)):
        canvas.line(outline, "#fff4c8", width / 3)


def _bar(degrees: float) -> str:
    x, dip = polar((0, 0), RADIUS, degrees)
    dip *= 0.16
    return f"M0 {CROWN}C{x * 0.5} {CROWN} {x} {CROWN + 90 + dip} {x} {SHOULDER + dip}V{FLOOR + dip}"


def _hoop(depth: float, radius: float = RADIUS) -> str:
    return f"M{-radius} {depth}a{radius} {radius * 0.16} 0 0 0 {2 * radius} 0"


def _cage_back(canvas: Canvas) -> None:
    canvas.glow(0, 480, 400, "#8c6c9c", opacity=0.6)
    for degrees in range(195, 360, 15):
        canvas.line(_bar(degrees), "#c9945c", 2.8)
    canvas.line(oval(0, SHOULDER, RADIUS, 41), "#c9945c", 4)
    canvas.path(oval(0, FLOOR, RADIUS, 41), canvas.gradient("#55588c", "#9cb4dc"), BRONZE, 5)


def _cloud(canvas: Canvas) -> None:
    canvas.path("M-236 540H236V730Q0 790-236 730Z", canvas.gradient((0, STORM, 0.95), (1, "#55588c", 0.55)))
    for _ in range(110):
        x, y = canvas.between(-225, 225), canvas.between(580, 710)
        canvas.line(f"M{x} {y}l-3 26", "#c4d4f4", 1.8, opacity=0.7)
    for x, y, size, turn in ((-104, 594, 1.05, 8), (96, 596, 0.95, -18), (196, 540, 1.1, -38)):
        with canvas.layer(at=(x, y), scale=size, rotate=turn):
            canvas.glow(0, 80, 80, FLASH, opacity=0.6)
            canvas.path("M-14 0H26L8 52H34L-4 108H14L-26 166L-14 118H-32L-6 70H-32Z", FLASH, "#e07c24", 3)
    billows = (
        (-10, 258, 76),
        (-104, 300, 72),
        (96, 290, 78),
        (-176, 378, 68),
        (178, 370, 68),
        (-204, 468, 62),
        (206, 462, 62),
        (-160, 546, 64),
        (162, 544, 64),
        (-66, 570, 64),
        (56, 572, 66),
    )
    with canvas.layer(shadow=9):
        for x, y, size in billows:
            top = mix("#a8a4c4", STORM, (y - 200 + x * 0.3) / 460)
            canvas.circle(x, y, size, canvas.radial(top, mix(top, INK, 0.5), centre=(0.35, 0.25), radius=0.8))
            with canvas.layer(at=(x, y), rotate=math.degrees(math.atan2(y - 430, x)) + 90):
                curl = [polar((0, -8), size * 0.7 * (1 - step / 15), 170 + step * 36) for step in range(14)]
                canvas.line(smooth(curl), "#c8b4d8", 1.8, opacity=0.55)
    canvas.ellipse(0, 440, 200, 170, canvas.radial((0, "#706c9c", 1), (0.7, "#585684", 1), (1, STORM, 0)))
    _scowl(canvas)


def _scowl(canvas: Canvas) -> None:
    for flip in (False, True):
        with canvas.layer(at=(0, 474), flip=flip):
            canvas.glow(112, 34, 46, ROSE, opacity=0.65)
            eye = "M34-14L108-40C120 16 50 32 34-14Z"
            canvas.path(eye, "#fff8e0", INK, 3)
            with canvas.layer(clip=eye):
                x = 78 if flip else 66
                canvas.circle(x, -22, 20, "#e9a83c")
                canvas.circle(x, -23, 14, INK)
                canvas.circle(x + (5 if flip else -5), -20, 4, WHITE)
            canvas.path(taper([(26, -18), (70, -38), (122, -48)], [16, 20, 4]), INK)
    canvas.path("M-16 498C-24 522 24 522 16 498", "#8480ac", STORM, 2.5)
    canvas.path(taper([(-44, 562), (-24, 540), (20, 538), (44, 562)], [4, 10, 4]), INK)
    canvas.line("M-16 562q16-8 32 0", "#a49cc8", 4)
    canvas.path("M98 490q16 24 4 30q-18 2-4-30Z", "#bfe4fb")


def _cage_front(canvas: Canvas) -> None:
    for degrees in (0, 22, 38, 52, 128, 142, 158, 180):
        _wire(canvas, _bar(degrees), 4.4)
    for degrees in (65, 83, 97, 115):
        _wire(canvas, _bar(degrees), 3.4)
    _wire(canvas, _hoop(SHOULDER - 30, RADIUS - 2), 5)
    _wire(canvas, _hoop(SHOULDER - 4), 6)
    for degrees in range(10, 175, 7):
        x, dip = polar((0, 0), RADIUS, degrees)
        canvas.line(oval(x, SHOULDER - 17 + dip * 0.16, 3 + dip / 30, 9), GOLD, 2.4)
    metal = canvas.gradient("#c98c38", "#fff0b8", GOLD, "#c98c38", BRONZE, to=(1, 0))
    canvas.path(
        f"M-190 {FLOOR + 60}Q-50 {FLOOR + 130} 0 {FLOOR + 140}Q50 {FLOOR + 130} 190 {FLOOR + 60}Z",
        metal,
        BRONZE,
    )
    canvas.path(_hoop(FLOOR, 264) + "v46a264 42 0 0 1-528 0Z", metal, BRONZE)
    for depth in (FLOOR, FLOOR + 46):
        _wire(canvas, _hoop(depth, 266), 7)
    for degrees in range(18, 170, 12):
        x, dip = polar((0, 0), 264, degrees)
        canvas.path(oval(x, FLOOR + 23 + dip * 0.16, 3 + dip / 40, 10), ROSE, BRONZE)
    canvas.circle(0, FLOOR + 148, 13, metal, BRONZE)
    canvas.path("M-64 120Q-50 84-12 76L-8 50H8L12 76Q50 84 64 120Q0 138-64 120Z", metal, BRONZE)
    _wire(canvas, oval(0, 22, 26, 28), 7)
    _wire(canvas, _hoop(FLOOR - 100), 5)
    with canvas.layer(at=(0, FLOOR - 34)):
        canvas.line("M-18 10V-14a18 18 0 0 1 36 0V10", "#e8e4f0", 8)
        canvas.path("M0 8C-50-22-60 40 0 72C60 40 50-22 0 8Z", canvas.gradient("#e85878", "#a02850"), GOLD, 4)
        canvas.path("M-3 34a8 8 0 1 1 6 0l4 18H-7Z", INK)


def _fists(canvas: Canvas) -> None:
    for flip in (False, True):
        with canvas.layer(at=(-158 if flip else 158, 566), flip=flip):
            for finger in range(3):
                canvas.rect(-24, finger * 15 - 16, 46, 17, canvas.gradient("#b0a8d0", "#5c5888"), corner=8)
            canvas.path(taper([(22, -10), (10, -26), (-8, -24)], [18, 13]), "#a49cc8", STORM, 1.2)


def _leak(canvas: Canvas) -> None:
    for _ in range(34):
        at = (canvas.between(-190, 200), canvas.between(830, 1010))
        with canvas.layer(at=at, scale=canvas.between(0.5, 1.1), rotate=-SWING):
            canvas.path("M0-18C3-8 8-2 7 4C4 12-5 12-7 4C-8-2-3-8 0-18Z", "#7c8cc8", WHITE, 1.2)


def _visitors(canvas: Canvas) -> None:
    birds = (
        ((-112, 132), 0.98, 18, False, "#3c9cac", "#fbd8a0"),
        ((-222, 236), 0.8, 14, False, "#eeb030", "#fff0b8"),
        ((136, 146), 1.18, -20, True, "#9c6450", "#f07848"),
    )
    for at, size, turn, flip, back, breast in birds:
        with canvas.layer(at=at, scale=size, rotate=turn, flip=flip, shadow=3):
            _bird(canvas, back, breast)
    with canvas.layer(at=(-262, 884), scale=1.05, rotate=-8, shadow=3):
        _key_bearer(canvas)


def _bird(canvas: Canvas, back: str, breast: str) -> None:
    dark = mix(back, INK, 0.45)
    canvas.line("M-10-24L-8 4l-8 6m8-6l9-2M6-24L8-4l9-2m-9 2l-6 7", PLUM, 2.6)
    for fan in range(3):
        canvas.path(taper([(-36, -52), (-92 + fan * 3, -76 - fan * 9)], [14, 9]), mix(dark, back, fan / 3))
    body = "M-48-60C-26-84 2-82 20-78C48-90 74-66 66-40C62-26 50-22 38-24C16-4-38-14-48-60Z"
    canvas.path(body, back)
    with canvas.layer(clip=body):
        canvas.path(
            "M-50-40Q0-50 26-48Q40-74 70-58V0H-50Z", canvas.gradient(WHITE, breast, breast, to=(1, 0))
        )
    canvas.shade(body, PLUM, (0, 8), blur=5, opacity=0.35)
    canvas.path("M16-62C4-82-32-76-60-54C-30-34 10-34 16-62Z", dark)
    canvas.line("M-10-66L-44-56M-6-57L-42-52M-6-48L-28-47M4-68q6 10-2 20", mix(back, WHITE, 0.6), 1.6)
    canvas.path("M66-44L76-16L54-30Z", "#f2b040", BRONZE, 1)
    canvas.circle(49, -50, 8, WHITE)
    canvas.circle(50, -48, 5.5, INK)
    canvas.circle(48, -50, 1.8, WHITE)


def _key_bearer(canvas: Canvas) -> None:
    for root, spread, tone in (((8, -10), -74, "#2c6c94"), ((-6, -4), -116, "#4c9cc0")):
        for feather in range(7):
            tip = polar(root, 98 - feather * 6, spread - feather * 8)
            canvas.path(taper([root, tip], [14, 18, 8]), mix(tone, WHITE, feather * 0.06), "#d8ecf4", 1)
    canvas.path("M-30 4L-96 14L-66 22L-88 44L-24 20Z", "#2c6c94")
    canvas.path(
        "M-44 14C-24-10 4-14 20-16C30-38 62-32 60-8C54 26 0 44-44 14Z", canvas.gradient("#2c7ca8", "#4c9cc0")
    )
    canvas.path(
        "M-36 19Q10 14 34-4Q48-12 60-8C54 26 6 42-36 19Z", canvas.gradient(WHITE, "#f9b890", to=(1, 0))
    )
    canvas.circle(46, -17, 5.5, INK, WHITE, 1.6)
    _wire(canvas, oval(80, 0, 10, 11) + "M82 11l8 46m-1-4l13-2m-15-9l10-2", 4)
    canvas.path("M58-19L80-12L58-7Z", "#f2b040", BRONZE, 1)


def _near_blossom(canvas: Canvas) -> None:
    with canvas.layer(shadow=6):
        _bough(canvas, [(830, 1190), (750, 1110), (730, 1010)], 24, 12, 1.4)
        _bough(canvas, [(-30, 1180), (90, 1160), (220, 1170)], 22, 10, 1.4)
    for _ in range(26):
        x = canvas.random.choice((canvas.between(40, 130), canvas.between(690, 770)))
        with canvas.layer(at=(x, canvas.between(200, 1000)), rotate=canvas.between(0, 360)):
            canvas.path("M0 0C-10-6-7-17 0-15C7-17 10-6 0 0Z", ROSE, opacity=0.7)
