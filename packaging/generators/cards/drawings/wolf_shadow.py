"""A lamb bleats by a candle, and its shadow on the nursery wall is a howling wolf."""

import math

from generators.cards import brushes
from generators.cards.canvas import Canvas
from generators.cards.geometry import Point, along, oval, polar, polyline, smooth, spline, taper

INK = "#260816"
WINE = "#6e1424"
FLAME = "#ffd98a"
WOOL = "#fff5de"
WOOL_SHADE = "#c9826c"
SKIN = "#ffe2c4"
TEAL = "#27808a"
GOLD = "#f0c068"
FLOOR = 915


def paint(canvas: Canvas) -> None:
    _wall(canvas)
    _window(canvas)
    _floor(canvas)
    with canvas.layer(blur=1.1, opacity=0.93):
        _wolf(canvas)
    _curtain(canvas)
    with canvas.layer(at=(660, 1062)):
        _mouse(canvas)
    with canvas.layer(at=(385, 1090), scale=1.02, shadow=3):
        _lamb(canvas)
    with canvas.layer(at=(140, 1112)):
        _candle(canvas)
    _toys(canvas)
    brushes.specks(canvas, (60, 620, 300, 960), 40, FLAME)


def _wall(canvas: Canvas) -> None:
    light = canvas.radial(
        (0, "#ffd384"), (0.3, "#f8994a"), (0.6, "#dc4a2c"), (1, "#7a1424"), centre=(0.27, 0.62), radius=0.85
    )
    canvas.background(light)
    for column in range(10):
        x = column * 92
        canvas.line(f"M{x - 46} 0V{FLOOR}", WINE, 1.5, opacity=0.22, dash="2 7")
        for row in range(8):
            with canvas.layer(at=(x, row * 124 + column % 2 * 62)):
                canvas.path(
                    "M0-30Q12-14 0 2Q-12-14 0-30ZM2 8Q8-14 28-10Q22 8 2 8ZM-2 8Q-8-14-28-10Q-22 8-2 8Z"
                    "M0 10Q7 20 0 32Q-7 20 0 10Z",
                    WINE,
                    opacity=0.17,
                )
                canvas.line("M4 14q20-2 18 12q-5 7-9 0M-4 14q-20-2-18 12q5 7 9 0", FLAME, 1.4, opacity=0.4)
    canvas.rect(0, FLOOR - 52, 800, 52, canvas.gradient("#f2a858", "#e07c3c", "#96302a", to=(1, 0)))
    canvas.line(f"M0 {FLOOR - 52}H800M0 {FLOOR - 40}H800", WINE, 3, opacity=0.5)


def _window(canvas: Canvas) -> None:
    with canvas.layer(at=(672, 128), scale=0.88):
        with canvas.layer(shadow=7):
            canvas.circle(0, 0, 80, canvas.gradient("#14173e", "#2b4a6e"), "#4e1020", 18)
        brushes.specks(canvas, (-50, -50, 50, 50), 26, WOOL)
        canvas.glow(-16, -16, 58, "#d6ecff", opacity=0.55)
        canvas.path("M-12-46A32 32 0 1 0 14 2A28 28 0 0 1-12-46Z", WOOL)
        canvas.line("M-72 22H72M24-72V72", "#4e1020", 5)
        canvas.circle(0, 0, 72, "none", GOLD, 2)
        canvas.line(oval(0, 0, 82, 82), GOLD, 3.5, dash="0.1 12")


def _floor(canvas: Canvas) -> None:
    boards = canvas.radial("#f2a852", "#b04e2a", "#4e1420", centre=(0.25, 0.5), radius=0.85)
    canvas.rect(0, FLOOR, 800, 290, boards)
    for plank in range(-4, 14):
        far, near = plank * 72, plank * 132 - 480
        canvas.line(f"M{far} {FLOOR}L{near} 1200", INK, 2.4, opacity=0.45)
        for _ in range(5):
            across, start = canvas.between(0.1, 0.9), canvas.between(0, 0.7)
            grain = [
                (far + (near - far) * t + across * (72 + 60 * t) + canvas.between(-3, 3), FLOOR + 285 * t)
                for t in (start, start + 0.15, start + 0.35)
            ]
            canvas.line(smooth(grain), WINE, 1.2, opacity=0.35)
    canvas.line(f"M0 {FLOOR}H800", INK, 4, opacity=0.6)


def _fur(canvas: Canvas, edge: list[Point], count: int, length: float, side: int) -> None:
    for index in range(count):
        root, heading = along(edge, index / count)
        reach = length * canvas.between(0.7, 1.25)
        start = polar(root, 13, heading - 90 * side)
        middle = polar(start, reach * 0.55, heading + 16 * side)
        canvas.path(taper([start, middle, polar(middle, reach * 0.6, heading + 34 * side)], [26, 20, 0]), INK)


def _wolf(canvas: Canvas) -> None:
    canvas.path(
        "M238 92Q238 76 250 68Q270 68 282 82L284 92C306 120 326 150 350 168C382 166 408 178 428 196"
        "C462 176 506 170 548 176C536 206 516 232 492 248C526 246 562 254 592 270C570 302 540 322 508 332"
        "C540 390 562 460 566 530C600 600 676 680 690 790C696 850 684 896 660 917H478"
        "C472 892 500 882 536 880C504 856 486 826 488 790L458 756C448 800 442 850 442 890L438 917H376"
        "C372 898 386 888 402 884C404 830 398 780 384 738C372 790 366 840 364 886L358 917H294"
        "C290 898 308 886 326 882C328 810 322 730 306 660C262 590 250 500 272 420C282 380 282 346 268 312"
        "C232 272 194 222 166 170C164 158 174 152 184 158L190 166L208 152L202 182L214 196L228 190L224 208"
        "L236 220L249 214L247 232Q276 260 306 262Q304 232 286 202L272 207L276 186L269 174L255 177L260 158"
        "L254 146L230 154L244 124C238 112 236 102 238 92Z",
        INK,
    )
    tail: list[Point] = [(650, 892), (712, 838), (730, 750), (712, 666), (684, 590)]
    canvas.path(taper(tail, [44, 44, 52, 48, 0]), INK)
    _fur(canvas, [(722, 856), (750, 780), (744, 690), (722, 648)], 8, 42, 1)
    _fur(canvas, [(500, 322), (546, 420), (566, 530), (612, 606), (640, 650)], 11, 58, -1)
    _fur(canvas, [(272, 306), (278, 380), (260, 480), (272, 570), (306, 650)], 11, 62, 1)
    _fur(canvas, [(456, 720), (454, 760), (448, 800)], 3, 34, -1)
    canvas.path(
        "M294 915H440Q420 970 410 1010L372 1092H340L356 1010Q330 960 294 915Z"
        "M478 915H662Q560 970 508 1020L462 1092H428L452 1010Q470 960 478 915Z",
        canvas.gradient((0, INK), (1, INK, 0.55)),
    )
    canvas.path("M340 196Q346 226 378 234Q368 206 340 196Z", "#ffb85a")
    canvas.path("M446 214Q482 190 526 190Q496 222 446 214ZM496 278Q532 266 568 276Q532 300 496 278Z", WINE)
    cheek: list[Point] = [(350, 306), (384, 312), (416, 300), (442, 280)]
    for x, y in cheek:
        canvas.path(taper([(x, y), (x + 12, y + 20), (x + 32, y + 36)], [0, 5, 0]), WINE)
    for row in range(5):
        for column in range(6 - row):
            x = 316 + column * 38 + row * 13 + canvas.between(-6, 6)
            y = 410 + row * 52 - column * 12 + canvas.between(-8, 8)
            canvas.path(taper([(x, y), (x - 3, y + 24), (x + 9, y + 52)], [0, 5, 0]), WINE, opacity=0.75)
    canvas.path(taper([(620, 716), (548, 714), (512, 770), (530, 846)], [0, 5, 4, 0]), WINE)
    canvas.path(taper([(462, 590), (472, 670), (456, 750)], [0, 5, 0]), WINE)


def _fleece(canvas: Canvas, contour: list[Point], steps: int) -> None:
    edge = spline(contour, closed=True, steps=steps)
    outline = f"M{edge[-1][0]:.1f} {edge[-1][1]:.1f}"
    for before, (x, y) in zip([edge[-1], *edge], edge, strict=False):
        radius = math.dist(before, (x, y)) * 0.58
        outline += f"A{radius:.1f} {radius:.1f} 0 0 1 {x:.1f} {y:.1f}"
    canvas.path(outline, WOOL, WOOL_SHADE, 1.5)
    canvas.shade(outline, "#b05a5a", (4 * steps, 5 * steps), blur=3 * steps, opacity=0.6)


def _lamb(canvas: Canvas) -> None:
    legs: list[tuple[list[Point], str]] = [
        ([(-18, -84), (-16, -44), (-16, -12)], "#d79c80"),
        ([(44, -84), (54, -48), (48, -12)], "#d79c80"),
        ([(-38, -84), (-44, -44), (-46, -6)], SKIN),
        ([(62, -90), (80, -48), (78, -6)], SKIN),
    ]
    canvas.glow(22, 0, 120, INK, opacity=0.6, squash=0.16)
    for joints, colour in legs:
        canvas.path(taper(joints, [28, 16, 16, 12, 14]), colour, "#a85a48", 1.2)
        with canvas.layer(at=joints[-1]):
            canvas.path("M-7-4H7L9 10H-12Z", "#4a2028")
    canvas.path(taper([(86, -134), (106, -142), (118, -160)], [16, 24, 9]), "#f2d2b8", WOOL_SHADE, 1.5)
    _fleece(
        canvas,
        [
            (-60, -172),
            (-16, -176),
            (8, -146),
            (66, -146),
            (94, -108),
            (70, -72),
            (6, -70),
            (-52, -82),
            (-68, -126),
        ],
        3,
    )
    for row in range(3):
        for column in range(7):
            x, y = -50 + column * 19 + row % 2 * 10, -128 + row * 20 + canvas.between(-5, 5)
            with canvas.layer(at=(x, y), rotate=canvas.between(0, 360)):
                canvas.line("M-6 2a6 6 0 1 1 9 4a3.4 3.4 0 0 1-3-6", WOOL_SHADE, 1.4, opacity=0.75)
    canvas.line("M-66-158Q-36-142-6-162", TEAL, 9)
    canvas.path("M-6-162q10-28 28-16q0 16-28 16q32-4 30 14q-18 8-30-14Z", TEAL, "#14505c", 1.5)
    canvas.circle(-62, -126, 4, "#8a5020")
    canvas.path("M-74-129Q-69-134-69-144Q-60-158-52-143Q-53-133-49-127Z", canvas.gold, "#9a5a20", 1.4)
    with canvas.layer(at=(-44, -196), rotate=32, scale=1.08):
        _lamb_head(canvas)


def _lamb_head(canvas: Canvas) -> None:
    canvas.path("M14-22C28-46 56-52 72-46C64-26 40-14 14-22Z", "#e8b494", "#a85a48", 1.2)
    face = (
        "M34 0C34-24 12-36-8-32C-26-30-34-18-52-12C-66-8-68 8-58 13Q-48 16-38 13Q-42 22-52 25"
        "C-46 36-24 36-4 35C18 34 34 22 34 0Z"
    )
    canvas.path("M-55 12L-34 10L-38 24L-50 26Z", "#a02c3c")
    canvas.path(face, SKIN, "#a85a48", 1.4)
    canvas.shade(face, WOOL_SHADE, (7, 6), blur=5)
    canvas.glow(-8, 14, 19, "#f27070", opacity=0.8)
    canvas.path("M-64-5Q-58-11-52-7Q-54 1-61 2Z", "#cc5a64")
    canvas.line("M-27-9q10 11 22 1", INK, 2.6)
    canvas.line("M-21-4l-3 6M-14-3l0 6M-8-5l3 5", INK, 1.5)
    _fleece(canvas, [(-20, -32), (2, -44), (28, -32), (38, -6), (20, -12), (2, -22)], 2)
    canvas.path("M20-6C42-16 72-8 84 8C64 22 34 16 20-6Z", SKIN, "#a85a48", 1.4)
    canvas.path("M32-2C46-6 62-2 72 7C58 12 42 10 32-2Z", "#f09890")


def _candle(canvas: Canvas) -> None:
    canvas.glow(0, -236, 250, "#ffe6a0", opacity=0.75)
    for radius in (52, 78, 108):
        canvas.line(oval(0, -236, radius, radius), "#fff6d0", 2, opacity=0.7, dash="1 9")
    canvas.glow(0, 10, 110, INK, opacity=0.7, squash=0.3)
    canvas.line("M-50-8C-104-10-98-66-66-54C-52-46-60-30-68-34", "#8a4a1c", 8)
    canvas.path("M-72-10Q-60 18 0 18T72-10Z", "#7a3c1c")
    canvas.path(oval(0, -10, 72, 16), canvas.gold, "#8a4a1c")
    brass = canvas.gradient("#7a3c1c", "#e8b050", "#8a4a1c", to=(1, 0))
    canvas.path("M-24-8Q-6-18-10-32Q-28-40-24-62H24Q28-40 10-32Q6-18 24-8Q0 0-24-8Z", brass)
    canvas.path(oval(0, -62, 34, 8), canvas.gold, "#8a4a1c")
    canvas.path("M-19-62V-192Q0-182 19-196V-62Q0-55-19-62Z", canvas.gradient("#e0583c", "#a01c28"))
    canvas.path(
        "M-21-194Q0-186 21-198V-160q-4 9-8 0v-10q-4-6-7 0v32q-5 10-9 0v-30q-5-8-9 0q-4 10-9 0Z", "#f89468"
    )
    canvas.path("M0-196C-30-204-18-244 6-282C6-250 32-208 0-196Z", "#fffbe2", "#f59a30", 3)
    canvas.path("M0-198C-12-204-6-218 1-230C4-216 12-204 0-198Z", "#ffbe48")
    canvas.line("M0-188v-16", INK, 2.5)


def _curtain(canvas: Canvas) -> None:
    cloth = "M-10-10H136C126 200 104 400 40 520C66 600 62 760 44 930Q20 944-10 934Z"
    with canvas.layer(shadow=12):
        canvas.path(cloth, canvas.gradient("#46091e", "#8c1626", "#b02c28"))
    for fold in range(5):
        x = 6 + fold * 26
        pleat: list[Point] = [(x, -10), (x * 0.84, 220), (x * 0.5, 420), (fold * 7, 520)]
        canvas.path(taper(pleat, [15, 11, 2]), INK, opacity=0.45)
        canvas.line(smooth([(a + 11, b) for a, b in pleat[:3]]), "#e0583c", 2, opacity=0.4)
    canvas.line("M14 540Q24 720 8 930M30 540Q48 720 32 930", INK, 6, opacity=0.35)
    canvas.line("M136-10C126 200 104 400 40 520C66 600 62 760 44 930", GOLD, 3)
    canvas.line("M141-10C131 200 109 400 46 520", GOLD, 7, dash="0.1 15")
    canvas.line("M-10 506Q20 534 48 520Q76 530 74 570", GOLD, 6)
    canvas.path("M74 564q12 4 6 16l8 42H60l8-42q-6-12 6-16Z", canvas.gold, "#8a4a1c", 1.3)
    canvas.line("M71 586l-4 34M77 586l4 34M74 586v34", "#8a4a1c", 1)


def _mouse(canvas: Canvas) -> None:
    canvas.glow(8, 0, 56, INK, opacity=0.8, squash=0.2)
    canvas.path(taper([(16, -6), (46, -8), (56, -34), (42, -52)], [5, 1.5]), "#eaa090")
    canvas.circle(2, -90, 13, "#a87868")
    body = "M-18 0C-28-22-20-44-10-56C-22-66-28-82-28-98C-8-96 14-86 15-62C30-44 34-14 20 0Z"
    canvas.path(body, canvas.gradient("#f4d2ac", "#a06c60", to=(1, 0.3)))
    canvas.circle(20, -74, 15, "#d8ac94")
    canvas.circle(20, -74, 9.5, "#e88888")
    canvas.circle(-28, -98, 3.4, "#e87080")
    canvas.circle(-7, -80, 6.4, WOOL)
    canvas.circle(-8.5, -82.5, 3.2, INK)
    canvas.ellipse(-17, -72, 2.6, 4, INK)
    canvas.line("M-24-90l-20 0M-23-87l-17 10M-20-94l8-16", WOOL, 1)
    canvas.line("M2-42Q-18-40-28-56M-14-36Q-28-34-38-44M-8 0h-18M16 1H2", "#f0b49c", 5)
    canvas.path("M-72 8L-44-12L-34 0V14L-72 20Z", "#f4c04c", "#a8641c", 1.3)
    canvas.line("M-60 13h0.1M-44 6h0.1M-50-2h0.1", "#b8741c", 5)


def _toys(canvas: Canvas) -> None:
    for at, turn, colour in (((716, 1150), -6, "#1c4c5c"), ((612, 1160), 14, "#8c1c2c")):
        with canvas.layer(at=at, rotate=turn, shadow=6):
            canvas.path("M-40-36L-18-54H54V18L36 44Z", INK)
            canvas.path("M-40-36L-18-54H54L36-36Z", "#b0603c")
            canvas.rect(-40, -36, 76, 80, colour, corner=4)
            star = [polar((-2, 2), 11 if tip % 2 else 26, tip * 36 - 90) for tip in range(10)]
            canvas.path(polyline(star, closed=True), GOLD, opacity=0.85)
            canvas.line("M-33-29H29V37H-33Z", GOLD, 1.5)
