"""A bear on a tower of wobbling chairs licks a moon that drips honey, and the bees are coming."""

import math

from generators.cards import brushes
from generators.cards.canvas import Canvas, mix
from generators.cards.geometry import Point, along, oval, polar, polyline, smooth, spline, taper

MOON = (590, 180)
HONEY = "#ffb823"
CREAM = "#fff0bd"
AMBER = "#d9780f"
FUR = "#a85a26"
UMBER = "#35170f"
NIGHT = "#1d1526"


def paint(canvas: Canvas) -> None:
    _sky(canvas)
    _forest(canvas)
    _chairs(canvas)
    _moon(canvas)
    with canvas.layer(at=(52, 8), scale=0.92, shadow=7):
        _bear(canvas)
    _swarm(canvas)


def _sky(canvas: Canvas) -> None:
    canvas.background(
        canvas.gradient((0, NIGHT), (0.36, "#2c1c34"), (0.53, "#6c3638"), (0.68, "#e09a44"), (0.8, "#ffe09a"))
    )
    brushes.starfield(canvas, (0, 0, 800, 620), 130)
    canvas.glow(580, 260, 460, "#ffb03a", opacity=0.7)
    for x, y, scale in ((90, 660, 1.1), (700, 730, 1), (130, 850, 0.8), (560, 860, 0.6), (70, 290, 0.6)):
        with canvas.layer(at=(x, y), scale=scale, rotate=(x - 400) / 45, opacity=0.5):
            canvas.path(
                "M-190 20Q-150-6-110 0C-100-40-50-44-34-24C-20-76 60-70 68-22C100-40 130-20 132 2"
                "Q170 0 210 20Z",
                canvas.gradient((0, CREAM), (1, CREAM, 0)),
            )


def _forest(canvas: Canvas) -> None:
    for row in range(7):
        colour = mix("#cf9450", "#1b1c20", min(1, (row / 5) ** 0.7))
        centre, radius = (360, 1950), 1000 - row * (20 + row * 4)
        canvas.circle(*centre, radius, colour)
        for step in range(90):
            degrees = -130 + step * 0.9 + canvas.between(-0.4, 0.4)
            size = (0.3 + row * 0.13) * canvas.between(0.6, 1.2)
            with canvas.layer(at=polar(centre, radius - 3, degrees), rotate=degrees + 90, scale=size):
                canvas.path("M-18 4L-8-16H-14L-5-34H-9L0-60L9-34H5L14-16H8L18 4Z", colour)
    canvas.ellipse(300, 1134, 135, 26, "#6a5a28")
    canvas.glow(310, 1130, 190, HONEY, squash=0.4, opacity=0.8)
    with canvas.layer(at=(225, 1122), rotate=-5):
        canvas.path("M-32 0V-32L0-56L32-32V0Z", "#e8bd7c")
        canvas.line("M-40-28L0-59L40-28M22-46V-62", "#a23c26", 9)
        canvas.path("M-20 0V-24H-4V0ZM7-14V-28H21V-14Z", CREAM, UMBER, 2.5)


def _chairs(canvas: Canvas) -> None:
    stack = (
        (346, 1112, 0.28, -5, "#e9dcc0"),
        (354, 1080, 0.35, 9, "#e2643a"),
        (376, 1038, 0.45, 10, "#73c5b5"),
        (366, 984, 0.58, -12, "#fff0d0"),
        (350, 912, 0.72, 9, "#35447e"),
        (322, 822, 0.88, -13, "#b52c30"),
        (346, 718, 1, 7, "#1f8585"),
    )
    for index, (x, y, scale, tilt, colour) in enumerate(stack):
        with canvas.layer(at=(x, y), scale=scale, rotate=tilt, flip=index % 2 == 0):
            _chair(canvas, colour)
    with canvas.layer(at=(140, 915), scale=0.45, rotate=-48):
        _chair(canvas, "#6a2f52")
    canvas.line("M222 770q-14 26-4 54M206 778q-9 20-3 38M452 850q16 24 8 52M468 858q9 18 5 34", CREAM, 3)


def _chair(canvas: Canvas, colour: str) -> None:
    dark = mix(colour, NIGHT, 0.45)
    canvas.line("M-26 0L-22 84M58 0L44 86", dark, 8)
    canvas.line("M-58 8Q-70-40-98-104M-26-8Q-38-60-58-120M-58 8Q-44 50-48 96M32 12Q38 44 22 98", colour, 11)
    canvas.line("M-47 60H32", colour, 6)
    canvas.path("M-74-36L-104-110Q-92-146-56-128L-36-52Z", colour, HONEY, 2)
    canvas.path("M-64-70C-104-92-84-116-73-99C-68-120-44-104-64-70Z", HONEY)
    canvas.path("M-64 6L-22-12H68V0L40 20H-64Z", dark)
    canvas.path("M-64 6L-22-12H68L40 7Z", mix(colour, CREAM, 0.3), HONEY, 2)


def _moon(canvas: Canvas) -> None:
    disc = oval(*MOON, 228, 228)
    canvas.glow(*MOON, 380, "#ffd76a")
    canvas.path(disc, canvas.radial("#fffbe0", "#ffeba0", "#ffcd4a", centre=(0.55, 0.35), radius=0.65))
    with canvas.layer(clip=disc):
        for x, y, r in ((470, 110, 36), (545, 215, 22), (570, 70, 17), (425, 205, 15)):
            canvas.circle(x, y, r, "#eeb84e", opacity=0.55)
            canvas.circle(x + 3, y + 3, r * 0.8, "#ffe596")
        for column in range(7):
            for row in range(8):
                cell = (590 + column * 39, 20 + row * 45 + column % 2 * 22)
                strength = 1 - math.dist(cell, (740, 190)) / 165
                if strength > 0:
                    corners = [polar(cell, 22, angle) for angle in range(0, 360, 60)]
                    canvas.path(polyline(corners, closed=True), "#ee9c18", opacity=min(1, strength * 1.7))
                    canvas.line(polyline(corners[3:5]), CREAM, 3, opacity=strength)
    honey = (
        "M370 240C400 290 440 258 480 284S560 290 600 312S700 300 820 270L770 330"
        "C740 360 738 400 742 440C746 478 704 478 708 440C712 400 704 384 690 390"
        "C668 400 668 480 676 560C682 612 628 612 636 560C646 480 644 412 622 410"
        "C606 410 606 430 606 444C606 472 574 472 576 444C578 420 574 408 560 410"
        "C536 414 534 470 533 540H521C520 470 518 404 494 392C480 388 480 400 478 412"
        "C474 434 450 430 452 408C454 380 446 360 428 342Q384 300 370 240Z"
    )
    canvas.path(honey, canvas.gradient("#ffcf45", HONEY, "#ffd75e"))
    canvas.shade(honey, AMBER, (7, 7), blur=4, opacity=0.8)
    canvas.line("M470 310Q520 336 580 336M646 550q-4 22 4 32M716 430v20M584 432v16M460 402v10", "#fffbe8", 5)
    for x, y in ((656, 636), (725, 512), (591, 500)):
        canvas.path(f"M{x} {y - 22}c18 26 16 40 0 40s-18-14 0-40Z", "#ffd75e", AMBER, 1.5)
        canvas.line(f"M{x - 5} {y + 2}v7", "#fffbe8", 3)


def _fur(canvas: Canvas, points: list[Point], colour: str) -> str:
    samples = spline(points, closed=True, steps=7)
    outline = (
        polyline([(x, y + index % 2 * canvas.between(1, 7)) for index, (x, y) in enumerate(samples)]) + "Z"
    )
    canvas.path(outline, colour)
    xs, ys = zip(*points, strict=True)
    with canvas.layer(clip=outline):
        for _ in range(int((max(xs) - min(xs)) * (max(ys) - min(ys)) / 190)):
            x, y = canvas.between(min(xs), max(xs)), canvas.between(min(ys), max(ys))
            canvas.line(f"M{x} {y}q-5 7-4 16", canvas.random.choice((UMBER, "#e09a4a")), 1.6, opacity=0.35)
    canvas.shade(outline, UMBER, (-22, 14), blur=14, opacity=0.7)
    canvas.shade(outline, "#ffd070", (6, -5), blur=3, opacity=0.85)
    return outline


def _bear(canvas: Canvas) -> None:
    _fur(
        canvas,
        [
            (240, 620),
            (170, 660),
            (112, 640),
            (72, 662),
            (66, 722),
            (96, 722),
            (112, 694),
            (180, 728),
            (270, 700),
        ],
        "#88461f",
    )
    canvas.ellipse(82, 680, 11, 19, "#d59a68")
    _fur(
        canvas,
        [(300, 470), (380, 506), (446, 548), (486, 560), (484, 598), (430, 602), (310, 570)],
        "#88461f",
    )
    _fur(canvas, [(150, 606), (178, 596), (180, 636), (148, 636)], FUR)
    body = _fur(
        canvas,
        [
            (240, 410),
            (204, 462),
            (146, 450),
            (100, 404),
            (66, 400),
            (58, 436),
            (110, 504),
            (176, 546),
            (172, 640),
            (226, 700),
            (266, 734),
            (270, 770),
            (330, 774),
            (352, 760),
            (326, 738),
            (338, 690),
            (378, 620),
            (372, 530),
            (340, 430),
        ],
        FUR,
    )
    with canvas.layer(clip=body):
        canvas.glow(346, 590, 85, "#f0b468", squash=1.3)
    canvas.line("M268 616Q326 630 332 690", UMBER, 3, opacity=0.5)
    canvas.line("M340 756l16 10M332 762l14 10M322 766l12 9", CREAM, 3.5)
    canvas.line("M88 400l-4-10M74 400l-6-9M63 410l-9-6M59 424l-9-3", CREAM, 4)
    canvas.ellipse(86, 434, 13, 15, "#d59a68")
    _pot(canvas)
    canvas.path("M232 440Q290 470 346 440Q392 490 374 560Q290 540 232 440Z", "#fdf3dc")
    with canvas.layer(clip="M232 440Q290 470 346 440Q392 490 374 560Q290 540 232 440Z"):
        for step in range(7):
            canvas.line(
                f"M{240 + step * 22} 430l26 140M230 {470 + step * 21}l160-30", "#22858a", 9, opacity=0.5
            )
    canvas.path("M236 442l-42-26q-4 26 34 34q-30 0-40 16q34 6 50-18Z", "#bfe0d4")
    with canvas.layer(at=(284, 392), rotate=-30, scale=1.12):
        _head(canvas)


def _head(canvas: Canvas) -> None:
    canvas.circle(-2, -66, 21, "#88461f", "#e6a650", 2)
    canvas.path("M30 6L104 2L88 44L30 40Z", "#40101a")
    canvas.path("M10 24Q56 42 90 38C100 50 84 62 56 62Q20 64 0 52Z", "#dba266")
    canvas.circle(-50, -52, 26, FUR, "#e6a650", 2)
    canvas.circle(-49, -51, 14, "#4e2216")
    _fur(
        canvas,
        [
            (-72, 0),
            (-50, -50),
            (0, -64),
            (42, -46),
            (62, -30),
            (60, 0),
            (34, 18),
            (30, 54),
            (-10, 64),
            (-56, 44),
        ],
        "#b4662c",
    )
    canvas.path(
        "M50-36Q76-28 108-28C126-22 120 6 98 12Q60 24 26 14C22-6 34-26 50-36Z",
        canvas.gradient("#b06a34", "#f3c888", to=(0.7, 0.3)),
    )
    tongue = [(48, 28), (96, 28), (134, 32), (158, 12)]
    canvas.path(taper(tongue, (10, 22, 30, 24)), "#ee6a76")
    canvas.line(smooth(tongue), "#b63a52", 2)
    canvas.path("M94-30Q112-38 123-26Q124-10 112-8Q96-14 94-30Z", "#21100e")
    canvas.line("M103-28l10-1", CREAM, 3)
    canvas.line("M102 11Q56 28 24 10M20 16q0-8 8-12M8-22q12-16 28-4M8-22l-6 0M8-44q10-7 22-3", "#21100e", 4)
    canvas.glow(-2, 8, 28, "#f0705a", opacity=0.7)


def _pot(canvas: Canvas) -> None:
    with canvas.layer(at=(516, 584)):
        pot = "M-30-28C-62 4-46 48-24 52H24C46 48 62 4 30-28Z"
        canvas.path(pot, "#1f7478")
        canvas.shade(pot, NIGHT, (-12, 10))
        canvas.line("M-42 16l12 10l12-10l12 10l12-10l12 10l12-10l12 10", CREAM, 2.5)
        canvas.ellipse(0, -28, 37, 11, "#8fd0c0")
        canvas.path("M-28-30Q0-42 30-30Q26-18 22 2Q14 12 10-2Q6-20-28-24Z", "#ffcf45")
        canvas.line("M0-60V-32", "#ffc634", 11)
        canvas.line("M-52-10h16M-54 2h20M-52 13h16", FUR, 12)
        canvas.line("M-32-10l7 2M-30 2l7 2M-32 13l7 2", CREAM, 3)


def _swarm(canvas: Canvas) -> None:
    route: list[Point] = [(660, 1040), (700, 900), (620, 800), (520, 745), (470, 680)]
    canvas.line(smooth(route), CREAM, 2.5, dash="2 11")
    for fraction, scale in ((1, 0.2), (0.86, 0.24), (0.72, 0.3), (0.56, 0.36), (0.4, 0.42), (0.24, 0.52)):
        (x, y), _ = along(route, fraction)
        with canvas.layer(at=(x + canvas.between(-24, 24), y), scale=scale, rotate=canvas.between(15, 45)):
            _bee(canvas)
    canvas.glow(620, 1050, 170, HONEY, opacity=0.5)
    with canvas.layer(at=(630, 1055), scale=1.2, rotate=28, shadow=5):
        _bee(canvas)
        canvas.path("M-76-18Q-60-64-24-54Q-2-46 0-28Q-14-40-28-32L-30-16Q-54-28-76-18Z", "#5aa8b0")
        canvas.line("M-76-18Q-54-28-30-16", CREAM, 7)
        canvas.circle(1, -26, 7, CREAM)


def _bee(canvas: Canvas) -> None:
    canvas.path(
        "M-10-22C-16-92 44-108 36-66Q28-40-10-22C30-70 84-62 62-36Q40-20-10-22Z",
        "#fffaf0",
        AMBER,
        opacity=0.8,
    )
    canvas.line("M-18 26l-10 20l-14 4M2 30l-4 22l-10 6M22 30l6 22M-64-22q-8-22-26-22M64 6l22 5", UMBER, 4)
    body = "M-32 0C-32-42 50-42 68 6C44 44-32 44-32 0Z"
    canvas.path(body, canvas.gradient("#ffe070", "#e88c10"), UMBER, 2)
    with canvas.layer(clip=body):
        canvas.line("M-14-40q14 40 0 80M16-40q14 40 0 80M46-40q14 40 0 80", UMBER, 14)
    canvas.circle(-52, 2, 27, "#ffcf55", UMBER, 2)
    for x in (-68, -48):
        canvas.circle(x, 0, 8, "#fffaf0", UMBER, 1)
        canvas.circle(x - 3, 0, 4.2, UMBER)
    canvas.line("M-77-12l14 6M-55-6l16-6M-66 19q8-7 16 0", UMBER, 3.2)
