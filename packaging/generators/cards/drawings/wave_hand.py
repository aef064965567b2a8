"""A great wave, shaped like a hand, sets a boat down beside the pier."""

import math

from generators.cards import brushes
from generators.cards.canvas import Canvas, mix
from generators.cards.geometry import Point, along, polar, smooth, spline, taper

DEEP = "#08383f"
SEA = "#14806f"
JADE = "#68d0ac"
FOAM = "#f4fff0"
CORAL = "#d8503c"
LAMP = "#ffd880"
SKIN = "#d89868"
STONE = "#b89c80"
ARM = (
    "M-30 520C10 330 120 180 290 160C380 148 470 150 540 200C590 240 600 300 560 330"
    "C520 316 470 330 452 372C446 410 470 440 500 466C530 490 556 520 548 544C536 566 500 556 470 532"
    "C420 500 380 480 350 430C330 396 306 372 276 384C200 420 180 560 200 690C220 860 250 1020 380 1130"
    "C440 1180 520 1200 600 1220H-30Z"
)
FINGERS = (
    ([(440, 195), (545, 140), (635, 122), (705, 150)], (70, 50, 42, 32)),
    ([(480, 220), (615, 205), (700, 255), (742, 335)], (80, 60, 50, 38)),
    ([(500, 240), (630, 290), (690, 385), (698, 480)], (84, 66, 54, 42)),
    ([(490, 255), (590, 345), (612, 445), (572, 530)], (100, 72, 58, 44)),
)


def paint(canvas: Canvas) -> None:
    _sky(canvas)
    with canvas.layer(at=(0, -55)):
        _harbour(canvas)
    _ripples(canvas)
    with (
        canvas.layer(clip="M0 0H800V930H660Q510 962 360 926H0Z"),
        canvas.layer(at=(520, 884), rotate=4, scale=1.18),
    ):
        _boat(canvas)
    _splash(canvas)
    with canvas.layer(shadow=9):
        _hand(canvas)
    _currents(canvas)
    _crest(canvas)
    _quay(canvas)
    _rope(canvas)
    _family(canvas)
    for level, size, colour in ((1010, 0.95, SEA), (1090, 1.2, "#0c5854"), (1175, 1.45, DEEP)):
        for x in range(-60, int(level * 1.7 - 1530), int(125 * size)):
            _breaker(canvas, (x, level + x * 0.14), size, colour)


def _sky(canvas: Canvas) -> None:
    canvas.background(
        canvas.gradient((0, "#305860"), (0.25, "#90b8a4"), (0.48, "#f8e4b8"), (0.64, "#f8b888"))
    )
    canvas.glow(0, 60, 520, "#0c2430")
    for _ in range(70):
        x, y = canvas.between(0, 320), canvas.between(0, 330)
        canvas.line(f"M{x} {y}l-12 32", FOAM, 1.2, opacity=0.3)
    canvas.glow(480, 700, 330, "#fffbe0", opacity=0.8)
    for x, y, size in ((300, 560, 1), (720, 590, 1.1), (360, 650, 0.7)):
        with canvas.layer(at=(x, y), scale=size):
            canvas.path("M-110 0Q-80-18-50-14Q-30-46 6-26Q40-36 56-12Q90-14 120 0Z", "#fff6e0", opacity=0.75)


def _house(canvas: Canvas, at: Point, size: float) -> None:
    wall = canvas.random.choice(("#fff0d4", "#f0b860", "#e89078", "#fff0d4", "#90b8c0"))
    with canvas.layer(at=at, scale=size):
        canvas.path("M-22 0V-50L0-72L22-50V0Z", wall)
        canvas.path("M22 0V-50H36V-2Z", mix(wall, DEEP, 0.35))
        canvas.path("M-2-74H16L40-48H22Z", CORAL)
        canvas.line("M-25-48L0-73", CORAL, 4)
        canvas.path("M-14-44h9v12h-9ZM5-44h9v12H5ZM-5 0v-20H5V0Z", "#385060")


def _harbour(canvas: Canvas) -> None:
    canvas.path("M180 790Q300 720 420 760Q600 700 800 660V900H180Z", "#b8bca0")
    canvas.rect(0, 790, 800, 470, canvas.gradient("#d8ecc8", "#70c8ac", SEA))
    canvas.path("M560 840Q680 760 720 700Q760 660 800 660V850Q700 830 560 840Z", "#608868")
    canvas.path("M230 850Q480 812 800 826V846Q480 832 230 872Z", STONE)
    for x, y, size in (
        (740, 720, 0.7),
        (700, 775, 0.75),
        (765, 790, 0.85),
        (672, 826, 0.75),
        (735, 830, 0.85),
    ):
        _house(canvas, (x, y), size)
    for x in range(262, 420, 36):
        _house(canvas, (x, 852 - (x - 262) * 0.07), canvas.between(0.65, 0.9))
    for _ in range(80):
        left, level = canvas.between(280, 800), canvas.between(890, 1200)
        canvas.line(f"M{left} {level}q12 4 {canvas.between(16, 44)} 0", FOAM, 1.8, opacity=0.45)


def _ripples(canvas: Canvas) -> None:
    canvas.glow(515, 950, 190, DEEP, squash=0.2, opacity=0.8)
    with canvas.layer(at=(515, 934), squash=0.2):
        for radius in (150, 185, 225):
            canvas.circle(0, 0, radius, "none", FOAM, 6, opacity=0.8)


def _splash(canvas: Canvas) -> None:
    waterline: list[Point] = [(392, 928), (450, 941), (520, 945), (580, 941), (630, 931)]
    canvas.path(taper(waterline, (4, 10, 10, 4)), FOAM)
    for x, y in spline(waterline, steps=5):
        canvas.circle(x, y - 2, canvas.between(3, 7), FOAM)
    for at, flip in (((408, 934), True), ((616, 936), False)):
        with canvas.layer(at=at, flip=flip):
            canvas.path("M-8 2Q4-26 24-28Q16-18 16-12Q30-20 42-12Q26-8 22 4Z", FOAM)
            for x, y in ((32, -34), (48, -22)):
                canvas.circle(x, y, 3, FOAM)


def _boat(canvas: Canvas) -> None:
    canvas.line("M14 0V-306", "#583424", 7)
    canvas.line("M14-270L-104-16", "#583424", 1.2)
    canvas.path("M6-262Q-72-160-100-46Q-40-54 6-40Z", canvas.gradient("#f08c48", CORAL), "#843024", 1.5)
    canvas.path("M23-256Q76-190 84-112Q50-120 23-106Z", "#fffaf0", "#a88868", 1.6)
    canvas.line("M-22-210H4M-48-166H4M-70-122H4M-86-80H4", "#ffd8a8", 1.5)
    canvas.path("M-44-112l24-3l3 24l-24 3Z", LAMP, "#843024", 1)
    _sailor(canvas)
    hull = "M-116-16Q0 12 124-26C110 30 80 58 40 60H-64Q-106 40-116-16Z"
    canvas.path(hull, "#284868")
    with canvas.layer(clip=hull):
        canvas.line("M-120-10Q0 18 126-20", "#fffaf0", 14)
        canvas.line("M-110 50Q0 68 110 42", CORAL, 24)
        canvas.line("M-110 14Q0 38 120 6", "#6890a8", 1.4)
    canvas.circle(34, 20, 11, "none", LAMP, 6)


def _sailor(canvas: Canvas) -> None:
    with canvas.layer(at=(62, -4), rotate=8, scale=1.2):
        canvas.path("M-18 6Q-18-36 0-36Q16-36 17 6Z", "#f0b428", "#885418", 1)
        canvas.path(taper([(6, -28), (22, -36), (34, -52)], (11, 8)), "#f0b428", "#885418", 1)
        canvas.line("M-8-26Q-6-8 14-10", "#c88820", 7)
        canvas.circle(36, -55, 4.5, SKIN)
        canvas.circle(1, -45, 10, SKIN)
        canvas.path("M-9-44Q2-22 11-42Q2-38-9-44Z", FOAM)
        canvas.circle(6, -46, 1.3, DEEP)
        canvas.path("M-11-49Q-2-68 11-52L18-49Z", "#284868")


def _hand(canvas: Canvas) -> None:
    water = canvas.gradient(DEEP, "#0c6460", SEA, "#48bc9c", start=(0, 700), to=(720, 280), absolute=True)
    for spine, widths in FINGERS:
        finger = taper(spine, widths)
        canvas.path(finger, water, FOAM, 3)
        canvas.shade(finger, DEEP, (-10, 10), opacity=0.5)
    canvas.path(ARM, water)
    with canvas.layer(clip="M0 330H500V420L560 470V600H400V1200H0Z"):
        canvas.line(ARM, FOAM, 3)
    with canvas.layer(clip=ARM):
        canvas.glow(400, 270, 190, JADE, opacity=0.55)
        canvas.glow(270, 640, 150, JADE, opacity=0.5, squash=2)
    for spine, girths in (*FINGERS, ([(400, 440), (470, 490), (530, 535)], (40, 44))):
        at, heading = along(spine, 0.94)
        with canvas.layer(at=at, rotate=heading, scale=girths[-1] / 42):
            canvas.path("M-16-12Q16-18 20 0Q16 18-16 12Q-22 0-16-12Z", "#e0f8e4")
            canvas.line("M-14 0L12-8M-14 0H16M-14 0L12 8", JADE, 1.4)


def _currents(canvas: Canvas) -> None:
    outer = [(-50, 1000), (-20, 600), (90, 330), (280, 190), (430, 186)]
    inner = [(320, 1120), (185, 720), (190, 450), (290, 350), (380, 420)]
    ends = [finger[0][1:3] for finger in FINGERS]
    for index in range(17):
        t = index / 16
        flow = [(a + (c - a) * t, b + (d - b) * t) for (a, b), (c, d) in zip(outer, inner, strict=True)]
        if index < 8:
            flow += [(x - index % 2 * 9, y - 6 + index % 2 * 14) for x, y in ends[index // 2]]
        elif index > 13:
            flow.append((480, 470 + (index - 13) * 13))
        swell = [1, 7, 2, 5, 1] if index % 3 == 0 else [1, 2.4, 1]
        canvas.path(taper(flow, swell), FOAM if index % 3 == 0 else JADE, opacity=0.5)
    for x, y, turn, size in (
        (90, 780, -92, 1.2),
        (135, 690, -90, 0.9),
        (75, 620, -76, 1),
        (140, 500, -66, 1.1),
        (230, 325, -42, 0.9),
        (165, 350, -50, 0.7),
        (350, 265, -8, 0.8),
    ):
        with canvas.layer(at=(x, y), rotate=turn, scale=size):
            canvas.path("M28 0Q6-20-18-3L-32-13L-28 0L-32 13L-18 3Q6 20 28 0Z", LAMP)
            canvas.line("M10-8q-5 8 0 16", "#c88830", 1.4)
            canvas.circle(18, -2, 2, DEEP)


def _crest(canvas: Canvas) -> None:
    ridge = [(-20, 500), (50, 335), (160, 215), (290, 160), (440, 155)]
    for colour, drop in (("#9cdcc4", 15), (FOAM, 0)):
        for step in range(52):
            at, heading = along(ridge, step / 51)
            size = (8 + 20 * math.sin(step / 51 * math.pi)) * canvas.between(0.6, 1.15)
            x, y = polar(at, drop + canvas.between(-10, 6), heading + 90)
            canvas.circle(x, y, size, colour)
            canvas.line(
                f"M{x - size * 0.6} {y}a{size * 0.5} {size * 0.5} 0 1 1 {size * 0.6} {size * 0.4}", JADE, 1.3
            )
    for _ in range(130):
        at, heading = along(ridge, canvas.between(0, 1))
        canvas.circle(
            *polar(at, canvas.between(20, 80), heading - 100), canvas.between(1, 4), FOAM, opacity=0.8
        )
    for spine, widths in FINGERS:
        for step in range(26):
            t = 0.1 + step / 36
            at, heading = along(spine, t)
            edge = polar(at, (widths[0] * (1 - t) + widths[-1] * t) * 0.44, heading - 90)
            if t > 0.3 or spine is FINGERS[0][0]:
                canvas.circle(*edge, canvas.between(4, 11) * (1.2 - t), FOAM)
                canvas.circle(*polar(edge, canvas.between(10, 24), heading - 70), 1.8, FOAM)
    for spine, _widths in FINGERS[:3]:
        x, y = spine[-1]
        for fall in (40, 68):
            canvas.path(f"M{x + 6} {y + fall - 10}q-11 18 0 19q11-1 0-19Z", FOAM, JADE, 1)
    brushes.specks(canvas, (0, 500, 190, 1000), 60, JADE)


def _quay(canvas: Canvas) -> None:
    pier = [(830, 1100), (690, 1056), (520, 1010), (340, 990)]
    canvas.path(taper([(x, y + 34) for x, y in pier], (96, 44)), "#685850")
    for drop in (38, 54):
        canvas.line(smooth([(x, y + drop + (x - 440) / 22) for x, y in pier]), "#98806c", 9, dash="18 15")
    canvas.path(taper(pier, (92, 40)), "#e8d0a4")
    with canvas.layer(at=(338, 992)):
        canvas.path("M-22 0L-14-96H14L22 0Q0 10-22 0Z", "#fffaf0")
        canvas.path("M-20-22L-18-46H18L20-22ZM-16-68L-14-90H14L16-68Z", CORAL)
        canvas.glow(0, -110, 70, LAMP)
        canvas.path("M-10-98v-22h20v22Z", "#fff4c0", DEEP)
        canvas.path("M-16-120L0-138L16-120ZM-20-99h40v6h-40Z", DEEP)
    for x, y in ((450, 996), (570, 1012)):
        canvas.path(f"M{x - 7} {y}v-18q-8-10 7-10t7 10v18q-7 5-14 0Z", "#403438")


def _rope(canvas: Canvas) -> None:
    """Thrown from the bow, its loop just reaching the woman's hands."""
    rope = "M648 817C690 776 744 800 736 846C732 876 704 892 688 910C650 900 642 940 668 942Q692 940 688 910"
    canvas.line("M646 818Q634 850 652 864", "#885028", 4)
    canvas.line(rope, "#50281c", 7)
    canvas.line(rope, "#e8a850", 3.5, dash="5 5")


def _family(canvas: Canvas) -> None:
    for at, size, dress, catching in (((712, 1092), 1.5, "#88305c", True), ((622, 1066), 0.85, CORAL, False)):
        with canvas.layer(at=at, scale=size):
            canvas.glow(2, 0, 34, DEEP, squash=0.2, opacity=0.6)
            canvas.line("M-7-20V0h-5M8-20V0H3", DEEP, 5)
            canvas.path(taper([(-6, -70), (-24, -80), (-33, -100)], (9, 5)), SKIN)
            canvas.ellipse(-33, -102, 4, 5.5, SKIN)
            canvas.path("M-10-76H11L9-54Q26-36 30-16Q0-8-22-16Q-18-40-8-54Z", dress)
            canvas.line("M-8-54H9M-18-22Q2-15 25-22", FOAM, 2.4)
            if catching:
                canvas.path(taper([(6, -70), (-18, -68), (-38, -84)], (9, 5)), SKIN, "#a86c44", 0.6)
                canvas.path("M-35-80l-9-3l1-3l-2-4l4 1l1-3l4 6Z", SKIN, SKIN, 2)
            else:
                canvas.path(taper([(8, -70), (18, -56), (10, -46)], (10, 6)), SKIN)
                canvas.path("M-33-106Q-28-128-6-124Q-12-108-33-106Z", "#ffffff")
            canvas.circle(-2, -87, 11, SKIN)
            canvas.path("M-11-95Q6-106 12-88Q16-76 28-72Q2-66-2-88Z", "#382020")
            canvas.circle(-8, -89, 1.3, DEEP)
            canvas.line("M-11-83q3 2 5 0", "#843024", 1)


def _breaker(canvas: Canvas, at: Point, size: float, colour: str) -> None:
    with canvas.layer(at=at, scale=size):
        wave = "M-90 20C-50 0-40-70 20-74C60-76 78-44 62-26C54-48 24-44 26-16C30 20 80 40 130 60V160H-90Z"
        canvas.path(
            wave,
            canvas.gradient((0, mix(colour, JADE, 0.4)), (0.5, colour), (0.75, colour, 0.8), (1, colour, 0)),
        )
        canvas.line("M-60 30C-30 0-26-52 18-56M-36 40C-14 10-14-30 6-40M10 0Q20 40 70 56", JADE, 1.6)
        canvas.path(taper([(-70, 6), (-30, -50), (20, -74), (60, -58), (62, -28)], (1, 7, 14, 4)), FOAM)
        for x, y in ((72, -62), (80, -44), (56, -84), (74, -20)):
            canvas.circle(x, y, 3, FOAM)
