"""A cactus offers a flower to a shy balloon; only their shadows dare to touch."""

import math

from generators.cards import brushes
from generators.cards.canvas import Canvas, mix
from generators.cards.geometry import Point, along, polar, polyline, smooth, taper

GREEN = "#3c9878"
PINE = "#143c44"
LIME = "#c0e498"
RED = "#e01c34"
WINE = "#701434"
CREAM = "#fff0d8"
SHADE = "#94406c"
TRUNK: list[Point] = [(170, 1230), (160, 940), (182, 680), (246, 470)]
OFFERING: list[Point] = [(200, 800), (340, 786), (420, 700), (452, 590)]
RESTING: list[Point] = [(150, 900), (82, 850), (44, 760), (52, 650)]
BALLOON = "M0 130C-50 112-112 52-112-20C-112-160 112-160 112-20C112 52 50 112 0 130Z"


def paint(canvas: Canvas) -> None:
    canvas.background(canvas.gradient((0, "#b86ca0"), (0.22, "#f4a0b0"), (0.46, "#ffdcc4"), (0.6, CREAM)))
    _sky(canvas)
    _desert(canvas)
    _shadows(canvas)
    with canvas.layer(shadow=6):
        _cactus(canvas)
    with canvas.layer(at=(260, 520), rotate=-4):
        _face(canvas)
    _flower(canvas)
    canvas.line("M590 392C566 450 660 470 650 530S590 560 612 528S700 580 664 660", WINE, 2.6)
    with canvas.layer(at=(622, 236), rotate=12, scale=1.08):
        _balloon(canvas)
    _foreground(canvas)
    _tortoise(canvas)


def _sky(canvas: Canvas) -> None:
    brushes.starfield(canvas, (30, 30, 480, 200), 44)
    for x, y, size in ((130, 250, 1.25), (420, 130, 0.7), (740, 480, 0.8), (30, 470, 0.7)):
        with canvas.layer(at=(x, y), scale=size):
            canvas.path(
                "M-170 20Q-130 0-96 4C-96-30-54-36-40-22C-30-70 44-66 50-20C76-36 106-20 108 2Q160 0 190 20Z",
                canvas.gradient(CREAM, (1, "#ffc0c0", 0.15)),
                opacity=0.75,
            )


def _desert(canvas: Canvas) -> None:
    for x, size, colour in (
        (360, 0.5, "#f0b4b4"),
        (580, 0.62, "#eca4ac"),
        (750, 1, "#d87c90"),
        (40, 0.9, "#e494a0"),
    ):
        with canvas.layer(at=(x, 730), scale=size):
            mesa = "M-160 0L-74-60L-64-150L-20-156L-14-110L-4-112L0-166L56-160L70-64L170 0Z"
            canvas.path(mesa, canvas.gradient(colour, mix(colour, CREAM, 0.45)))
            canvas.line("M-62-126h40M4-130h52M-68-84H62M-84-50H84", CREAM, 3, opacity=0.35)
    for level, light, dark in (
        (716, "#fcc8b4", "#e898a0"),
        (756, "#f8b0a4", "#dc8090"),
        (806, "#ffccb0", "#e07c88"),
    ):
        crest = [(x, level + 20 * math.sin(x / 120 + level)) for x in range(-40, 880, 40)]
        canvas.path(smooth(crest) + "V1200H-40Z", canvas.gradient(light, dark), CREAM, 1.5)
    for row in range(14):
        y = 850 + row * (16 + row)
        ripple = [(x, y + (5 + row) * math.sin(x / 70 + row / 2)) for x in range(-40, 880, 40)]
        canvas.line(smooth(ripple), CREAM, 1.4 + row / 7, opacity=0.3)
    brushes.specks(canvas, (0, 830, 800, 1200), 200, SHADE, (0.6, 1.6))


def _shadows(canvas: Canvas) -> None:
    with canvas.layer(opacity=0.55, blur=1.4):
        limbs: list[tuple[list[Point], float]] = [
            ([(220, 1190), (380, 1070), (470, 970), (536, 910)], 72),
            ([(440, 1020), (530, 1050), (610, 1030), (640, 990)], 32),
            ([(390, 1050), (350, 1010), (370, 950), (416, 896)], 34),
        ]
        for spine, width in limbs:
            canvas.path(taper(spine, (width * 1.1, width)), SHADE)
            for step in range(3, 15):
                place, heading = along(spine, step / 14)
                prickles = [polar(place, width / 2 + 13, heading + side) for side in (-90, 90)]
                canvas.line(polyline(prickles), SHADE, 2.4)
        with canvas.layer(at=(624, 878), rotate=-6, scale=0.46, squash=0.95):
            canvas.path(BALLOON + "M0 124l-16 30h32Z", SHADE)
        canvas.line("M631 940q-4 30 14 50t44 20t20 36", SHADE, 3)
        canvas.path("M540 848C504 826 524 802 538 818C550 798 574 822 540 848Z", SHADE)


def _stem(canvas: Canvas, spine: list[Point], width: float, *, corked: bool = False) -> None:
    outline = taper(spine, (width * 0.92, width * 0.94, width))
    canvas.path(outline, GREEN)
    canvas.circle(*spine[-1], width / 2, GREEN)
    canvas.shade(outline, PINE, (width / 4, 10), blur=width / 9, opacity=0.7)
    canvas.shade(outline, LIME, (-width / 9, -8), blur=7, opacity=0.8)
    places = [along(spine, step / 16) for step in range(17)]
    tip = polar(spine[-1], width * 0.48, places[-1][1])
    for offset in (-0.36, -0.13, 0.13, 0.36):
        rib = [polar(place, offset * width, heading + 90) for place, heading in places]
        canvas.line(smooth([*rib[::4], tip]), PINE, 2.6, opacity=0.3)
        for x, y in rib[1 : 12 if width > 100 else 17 : 2]:
            canvas.line(f"M{x} {y}l-6-8m6 8v-11m0 11l6-8", CREAM, 1.3, opacity=0.8)
    for side in (-90, 90):
        for index, (place, heading) in enumerate(places[3:]):
            root = polar(place, width * 0.45, heading + side)
            if width < 100 and index % 2:
                continue
            for spread in (0,) if corked else (-26, 0, 26):
                end = polar(root, 20 if spread else 30, heading + side + spread)
                canvas.path(taper([root, end], (3.4, 0.6)), CREAM, PINE, 0.9)
            if corked and index > 2:
                with canvas.layer(at=polar(root, 13, heading + side), rotate=heading + side):
                    canvas.line("M-12 0H0", PINE, 2.5)
                    canvas.path("M0-6L20-8V8L0 6Z", "#dca064", "#80482c", 1.5)
                    canvas.line("M6-2h1M13 3h1M14-4h1", "#80482c", 2)


def _cactus(canvas: Canvas) -> None:
    _stem(canvas, RESTING, 66)
    _stem(canvas, OFFERING, 74, corked=True)
    _stem(canvas, TRUNK, 178)
    with canvas.layer(at=(210, 668), rotate=14):
        canvas.line("M-108-6Q-30 18 56-6", WINE, 7)
        bow = "M0 0Q-30-36-58-30Q-68 0-58 30Q-30 34 0 0Q30-36 54-30Q64 0 54 30Q30 34 0 0Z"
        canvas.path(bow, "#ffc848", "#a85828")
        with canvas.layer(clip=bow):
            for y in (-22, -7, 8, 23):
                canvas.line(f"M{-64 + y % 2 * 8} {y}H70", RED, 6, dash="0 17")
        canvas.rect(-11, -13, 22, 26, "#e89830", corner=8)
    for x, y, colour in ((96, 990, "#58a8e0"), (226, 900, "#ffd858")):
        canvas.path(
            f"M{x} {y}l-14 14l10 4l-12 26l18-10l6 20l10-26l10 4Q{x + 16} {y} {x} {y}Z", colour, PINE, 1
        )
        canvas.line(f"M{x} {y}q-20 40-4 70t-6 50", CREAM, 1.5)


def _face(canvas: Canvas) -> None:
    canvas.glow(0, 0, 96, LIME, opacity=0.45)
    for x, size in ((-32, 1), (32, 0.9)):
        canvas.glow(x * 1.4, 34, 28, "#ff7888")
        with canvas.layer(at=(x, -14), scale=size):
            canvas.ellipse(0, 0, 21, 26, PINE)
            canvas.ellipse(0, 1.5, 19, 23, "#fffbf0")
            canvas.circle(6, -7, 13, PINE)
            canvas.circle(10, -12, 4.5, "#ffffff")
            canvas.circle(2, -2, 2, "#ffffff")
    canvas.line("M-56-46q22-2 36-20M20-66q12 16 30 18", PINE, 5.5)
    canvas.line("M-16 40Q6 60 28 36m-48 8l7-8", PINE, 4.5)


def _flower(canvas: Canvas) -> None:
    canvas.line("M454 570Q452 510 478 460", PINE, 6)
    canvas.path("M457 526q-40-4-44-40q38 2 44 40Z", GREEN, PINE, 1.5)
    canvas.path(taper([(432, 576), (446, 548), (466, 550)], (30, 22)), "#58ac80", PINE, 1.5)
    canvas.glow(482, 444, 130, "#ffffff", opacity=0.8)
    for size, colour, start in ((1, "#f05890", 0), (0.76, "#fff8ec", 15)):
        for degrees in range(start, 360, 30):
            with canvas.layer(at=(482, 444), rotate=degrees, scale=size):
                canvas.path("M0 0Q-26-40 0-68Q26-40 0 0Z", colour, "#b83068", 1.4)
    canvas.circle(482, 444, 16, "#ffc030", "#d87820")
    brushes.specks(canvas, (472, 434, 492, 454), 14, WINE)
    for x, y, turn in ((540, 590, 30), (560, 680, 110)):
        with canvas.layer(at=(x, y), rotate=turn):
            canvas.path("M0 0Q-14-16 0-32Q14-16 0 0Z", "#f05890")


def _balloon(canvas: Canvas) -> None:
    canvas.path("M0 124l-17 26q17-8 17 0q6-8 17 0Z", RED, WINE, 1.5)
    canvas.path(BALLOON, canvas.radial("#ff6858", RED, "#a8102c", centre=(0.32, 0.32), radius=0.8))
    canvas.shade(BALLOON, WINE, (16, 12), blur=12)
    canvas.shade(BALLOON, "#ffc0b0", (-5, 5), blur=3, opacity=0.7)
    canvas.path(taper([(-86, -36), (-72, -76), (-36, -100)], (3, 17, 4)), CREAM, opacity=0.8)
    for x, size in ((-56, 0.86), (10, 1)):
        canvas.glow(x * 1.3 + 4, 48, 36, "#ffb8b8")
        canvas.line(f"M{x * 1.3 - 4} 52l4-9m5 10l4-9m5 10l4-9", RED, 2)
        with canvas.layer(at=(x, 8), scale=size):
            eye = "M-22-2Q0-22 22-4C20 26-20 26-22-2Z"
            canvas.path(eye, "#fffbf0")
            with canvas.layer(clip=eye):
                canvas.circle(-8, 8, 13, "#381020")
                canvas.circle(-11, 4, 3.5, "#ffffff")
            canvas.line("M-23-1Q0-22 22-4l9-5M15-9l7-10M6-12l4-11", "#381020", 3.6)
    canvas.line("M-72-24q14-2 24-16M0-42q12 14 28 14M-36 66q12 11 26 1", "#581028", 3.4)
    for turn in (30, -50):
        with canvas.layer(at=(60, -62), rotate=turn):
            canvas.rect(-28, -9, 56, 18, "#f8d4a8", corner=8)
            canvas.rect(-8, -7, 16, 14, "#e0a878", corner=2)


def _tortoise(canvas: Canvas) -> None:
    with canvas.layer(at=(520, 1112), scale=0.9, flip=True):
        canvas.glow(0, 16, 80, WINE, squash=0.2, opacity=0.7)
        canvas.line("M-26 0l-5 14M22 0l5 14M34-6Q54-10 56-34", "#a89860", 14)
        canvas.ellipse(61, -38, 14, 10, "#a89860")
        canvas.line("M62-42h.5", PINE, 5)
        canvas.path("M-46 2C-46-60 42-60 42 2Z", "#80482c", WINE)
        canvas.line("M-44-6H40M-26-6l8-18H14l8 18M-18-24l-6-11M14-24l6-11M-2-24V-6", "#f0b870", 2)


def _foreground(canvas: Canvas) -> None:
    canvas.path("M0 1130Q200 1110 400 1160T800 1130V1200H0Z", canvas.gradient("#a84870", "#642850"))
    for degrees in (-170, -20, -152, -42, -134, -64, -116, -88):
        leaf = [(720, 1190), polar((720, 1190), 80, degrees - 4), polar((720, 1190), 150, degrees)]
        canvas.path(taper(leaf, (20, 34, 20, 1)), canvas.gradient("#68a098", "#383858"), "#f8b0a4", 1.4)
        canvas.line(polyline(leaf[:2]), PINE, 1.2, opacity=0.5)
