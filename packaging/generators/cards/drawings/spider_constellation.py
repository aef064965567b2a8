"""A spider weaves the stars into a web, and a comet is caught in it."""

import math

from generators.cards import brushes
from generators.cards.canvas import Canvas
from generators.cards.geometry import Point, along, oval, polar, polyline, smooth, taper

NAVY = "#0a1238"
NEBULA = "#4a84d8"
SILK = "#cfe4ff"
STAR = "#ffe9a8"
GOLD = "#f0c060"
VELVET = "#140e2c"
EMBER = "#ff8038"
RIM = "#f4fbff"

HUB = (330, 620)
COMET = (520, 850)
LEGS: list[list[Point]] = [
    [(40, -20), (128, -128), (150, -236), (112, -306)],
    [(50, -4), (168, -72), (240, -38), (278, 44)],
    [(50, 14), (150, 14), (206, 92), (200, 184)],
    [(40, 34), (112, 84), (98, 160), (22, 196)],
]


def paint(canvas: Canvas) -> None:
    _sky(canvas)
    _nebula(canvas)
    _web(canvas)
    _earth(canvas)
    _comet(canvas)
    _snare(canvas)
    with canvas.layer(at=(490, 372), rotate=16, scale=0.95):
        _spider(canvas)
    _wrapped_planet(canvas)


def _sky(canvas: Canvas) -> None:
    canvas.background(canvas.gradient(NAVY, "#101e58", "#080e30", "#16306c"))
    for x, y, radius, colour in (
        (520, 320, 460, NEBULA),
        (120, 880, 340, "#3048a8"),
    ):
        canvas.glow(x, y, radius, colour, opacity=0.7)
    for _ in range(700):
        t, spread = canvas.between(0, 1), canvas.random.gauss(0, 80)
        canvas.circle(
            800 - 800 * t + spread, 60 + 900 * t + spread, canvas.between(0.5, 1.4), SILK, opacity=0.5
        )
    brushes.specks(canvas, (0, 0, 800, 1100), 200, STAR)


def _nebula(canvas: Canvas) -> None:
    """Billows of rose and turquoise gas, palest behind the spider."""
    with canvas.layer(at=(500, 320), rotate=-32):
        for reach, depth, colour, blur in (
            (420, 270, "#6444b8", 22),
            (350, 240, "#c864c0", 9),
            (290, 205, "#f8a8d0", 7),
        ):
            with canvas.layer(blur=blur, opacity=0.7):
                canvas.ellipse(0, 0, reach * 0.9, depth * 0.9, colour)
                for degrees in range(0, 360, 9):
                    x, y = polar((0, 0), canvas.between(0.74, 1.04), degrees)
                    canvas.circle(x * reach, y * depth, canvas.between(22, 62), colour, opacity=0.65)
        canvas.glow(-210, 70, 270, "#68e0e8")
        canvas.glow(130, 200, 200, "#68e0e8", opacity=0.8)
        canvas.glow(0, 0, 380, "#fff0f0", squash=0.85)
        with canvas.layer(blur=3):
            for degrees in range(0, 360, 24):
                start = canvas.between(130, 230)
                curl = [polar((0, 0), start + step * 36, degrees + step * 19) for step in range(5)]
                wisp = taper([(x * 1.15, y * 0.85) for x, y in curl], (1, canvas.between(12, 28), 8, 1))
                canvas.path(wisp, RIM if degrees % 48 else "#90ecf0", opacity=0.28)
        brushes.specks(canvas, (-400, -280, 400, 280), 260, "#ffffff")


def _earth(canvas: Canvas) -> None:
    canvas.glow(200, 1130, 520, "#48b8d0", opacity=0.6, squash=0.35)
    canvas.path("M0 1090Q140 1040 300 1096T800 1110V1200H0Z", "#162c60")
    canvas.path("M0 1120C100 1070 220 1080 320 1136S600 1150 800 1170V1200H0Z", "#050920")
    with canvas.layer(at=(160, 1096)):
        canvas.path(taper([(10, -66), (70, -108)], [10, 17]), GOLD)
        canvas.path("M-44 0V-46H-50V-52H-44A44 46 0 0 1 44-52H50V-46H44V0Z", "#050920", "#6898d0", 1.5)
        canvas.path("M6-96Q24-78 22-52H32Q34-78 18-92ZM-8 0V-22a8 8 0 0 1 16 0V0ZM-32-32h9v12h-9Z", STAR)
    for x, y, half in (
        (404, 1136, 20),
        (450, 1124, 24),
        (520, 1132, 26),
        (566, 1082, 12),
        (596, 1126, 24),
        (690, 1134, 28),
    ):
        canvas.path(f"M{x - half} 1180V{y}h-4L{x} {y - 36 + half / 2}L{x + half + 4} {y}h-4V1180Z", "#050920")
        canvas.glow(x, y + 8, 14, STAR, opacity=0.5)
        canvas.rect(x - 3, y + 4, 6, 8, STAR)


def _knot(spoke: int, ring: int) -> Point:
    """A crossing of the web, dragged out of place by the comet."""
    radius = (26 + ring * 30 + ring * ring * 3.4) * (1 + 0.07 * math.sin(spoke % 14 * 2.4))
    x, y = polar(HUB, radius, spoke * 360 / 14 + 4)
    pull = 0.6 * math.exp(-((math.dist((x, y), COMET) / 210) ** 2))
    return x + (COMET[0] + 40 - x) * pull, y + (COMET[1] + 30 - y) * pull


def _web(canvas: Canvas) -> None:
    for spoke in range(14):
        canvas.line(smooth([HUB, *(_knot(spoke, ring) for ring in range(14))]), SILK, 2, opacity=0.75)
    for ring in range(10):
        for spoke in range(14):
            (x, y), (u, v) = _knot(spoke, ring), _knot(spoke + 1, ring)
            sag = ((x + u) * 0.44 + HUB[0] * 0.12, (y + v) * 0.44 + HUB[1] * 0.12)
            thread = f"M{x:.1f} {y:.1f}Q{sag[0]:.1f} {sag[1]:.1f} {u:.1f} {v:.1f}"
            canvas.line(thread, SILK, 1.5, opacity=0.7)
            canvas.line(thread, STAR, 3.6, dash="0 23", opacity=0.8)
            size = canvas.between(0.4, 1.1) + (canvas.between(0, 1) < 0.22) * ring * 0.2
            canvas.glow(x, y, size * 20, STAR, opacity=0.7)
            brushes.spark(canvas, (x, y), size, "#fff8dc")


def _star(at: Point, radius: float) -> str:
    return polyline([polar(at, radius * (0.48 if i % 2 else 1), i * 36 - 90) for i in range(10)], closed=True)


def _comet(canvas: Canvas) -> None:
    with canvas.layer(at=COMET, rotate=4):
        canvas.glow(-60, 0, 300, EMBER, opacity=0.6, squash=0.7)
        fade = canvas.gradient((0, "#d83880", 0), (0.4, "#f05858", 0.7), (0.75, EMBER), (1, STAR), to=(1, 0))
        canvas.path("M10-76C-160-90-360-60-560-190C-480 40-240 130 10 76Z", fade)
        for _ in range(34):
            y, reach = canvas.between(-66, 66), canvas.between(220, 520)
            wisp = [(0, y), (-reach * 0.45, y * 1.15 + 10), (-reach, y * 1.3 - reach**2 / 2700)]
            colour = canvas.random.choice((STAR, "#ffc050", EMBER, "#fff8e0"))
            canvas.path(taper(wisp, [canvas.between(4, 15), 5, 0.3]), colour, opacity=0.7)
        brushes.starfield(canvas, (-400, -100, 120, 130), 90)
        canvas.glow(0, 0, 150, STAR)
        canvas.circle(
            0, 0, 78, canvas.radial("#fffef0", "#fff0b0", "#ffb848", centre=(0.55, 0.45), radius=0.6)
        )
        for x in (-20, 32):
            canvas.glow(x * 1.4, 20, 20, "#ff6858", opacity=0.7)
            canvas.path(oval(x, -12, 14, 17), "#ffffff", "#a85020", 2)
            canvas.circle(x + 1, -19, 8, NAVY)
            canvas.circle(x + 3, -22, 2.6, "#ffffff")
        canvas.line("M-36-36q14-2 24-14M48-36q-14-2-24-14M4 4q8 6 0 10", "#a85020", 3.4)
        canvas.path("M-12 42C-10 22 22 22 24 42Q6 35-12 42Z", "#8a2c20", "#8a2c20", 3)


def _snare(canvas: Canvas) -> None:
    """Strands run from the web, round the comet's head and back."""
    strands: list[list[Point]] = [
        [_knot(0, 4), (462, 790), (450, 870), (470, 936), _knot(3, 8)],
        [_knot(13, 3), (420, 780), (404, 860), (410, 944), _knot(4, 7)],
        [_knot(0, 7), (590, 790), (590, 870), (548, 930), _knot(3, 7)],
        [_knot(5, 5), (430, 892), (520, 916), (596, 884), _knot(1, 9)],
        [_knot(6, 3), (440, 800), (520, 786), (590, 806), _knot(1, 9)],
    ]
    for strand in strands:
        canvas.line(smooth(strand), "#404890", 4, opacity=0.5)
        canvas.line(smooth(strand), "#ffffff", 2)
        brushes.spark(canvas, strand[-1], 1.4, "#ffffff")


def _leg(canvas: Canvas, joints: list[Point]) -> None:
    for index, widths in enumerate(([17, 23, 14], [14, 17, 9], [9, 9, 2])):
        (x, y), (u, v) = joints[index : index + 2]
        segment = [(x, y), ((x + u) / 2 + (v - y) * 0.07, (y + v) / 2 - (u - x) * 0.07), (u, v)]
        canvas.line(taper(segment, widths), RIM, 7)
        canvas.path(taper(segment, widths), VELVET, VELVET, 1.5)
        for step in range(2, 9):
            at, heading = along(segment, step / 10)
            canvas.line(polyline([at, polar(at, 19 - index * 4, heading - 50)]), VELVET, 1.6)
        canvas.line(smooth(segment), GOLD, 2.6, dash="0 10")
    for joint, radius in zip(joints[1:3], (9, 6.5), strict=True):
        canvas.circle(*joint, radius, canvas.gold)


def _spider(canvas: Canvas) -> None:
    canvas.line("M0-240V-440M0 196Q-20 250-88 296", STAR, 2.6)
    for flip in (False, True):
        with canvas.layer(flip=flip):
            for joints in LEGS:
                _leg(canvas, joints)
    abdomen = "M0-262C60-250 108-196 104-128C100-64 50-26 0-26C-50-26-100-64-104-128C-108-196-60-250 0-262Z"
    canvas.line(abdomen, RIM, 11)
    canvas.path(abdomen, canvas.radial("#503890", "#241858", VELVET, centre=(0.36, 0.34), radius=0.7))
    canvas.shade(abdomen, "#a8d8ff", (-5, -4), blur=3, opacity=0.9)
    with canvas.layer(clip=abdomen):
        canvas.line(oval(0, -140, 84, 94), GOLD, 4, dash="0 11")
        canvas.line(oval(0, -140, 74, 83), GOLD, 1.4)
        for degrees in range(0, 360, 30):
            ray = [polar((0, -140), 38, degrees), polar((0, -140), 54 if degrees % 60 else 68, degrees)]
            canvas.path(taper(ray, [7, 0.5]), GOLD)
        canvas.circle(0, -140, 30, VELVET, GOLD)
        canvas.path("M6-164A25 25 0 1 0 22-128A22 22 0 0 1 6-164Z", canvas.gold)
    for degrees in range(0, 360, 6):
        tuft = [polar((0, 10), 48, degrees), polar((0, 10), canvas.between(68, 78), degrees + 4)]
        canvas.path(taper(tuft, [12, 1]), "#9c94dc" if degrees % 12 else RIM)
    canvas.ellipse(0, 14, 61, 55, canvas.radial("#3c3078", VELVET))
    for flip in (False, True):
        with canvas.layer(flip=flip):
            canvas.path("M10 54Q24 74 8 92Q32 80 26 50Z", "#f4ecd8")
            canvas.path("M6 18C8-8 40-10 52 2C50 32 18 38 6 18Z", canvas.gradient("#f8b838", "#fff4c0"))
            canvas.ellipse(26, 17, 9, 12, VELVET)
            canvas.circle(23, 13, 3, "#ffffff")
            canvas.path("M4 14C8-12 40-14 58-2Q30 2 4 14Z", "#6c58b0", VELVET)
            for x, y, radius in ((11, -22, 6), (29, -22, 4.6), (44, -16, 3.4)):
                canvas.circle(x, y, radius, STAR)
                canvas.circle(x, y + 1, radius / 2, VELVET)
    canvas.line("M-20 44Q0 58 20 44", "#e890b8", 3)
    canvas.glow(0, 192, 90, STAR)
    canvas.path(_star((0, 192), 38), "#fffbe0", "#e09c30", 4)


def _wrapped_planet(canvas: Canvas) -> None:
    with canvas.layer(at=(140, 290), rotate=-18):
        canvas.line("M0-36L90-310", SILK, 2)
        canvas.line(oval(0, 0, 70, 15), "#f0c8a0", 7)
        canvas.circle(
            0, 0, 40, canvas.radial("#ffc8a0", "#d86878", "#582868", centre=(0.65, 0.4), radius=0.7)
        )
        canvas.line("M-70 0a70 15 0 0 0 140 0", "#f0c8a0", 7)
        for step in range(12):
            ends = [polar((0, 0), 41, step * 29 + turn) for turn in (0, canvas.between(110, 170))]
            canvas.line(polyline(ends), "#ffffff", 1.6, opacity=0.8)
