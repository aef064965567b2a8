"""A queen takes tea on a towering house of cards while a small bird tugs at the bottom one."""

import math

from generators.cards.canvas import Canvas, mix
from generators.cards.geometry import Point, polar, polyline, taper

CREAM = "#fff6df"
RED = "#bf2a35"
NAVY = "#232c52"
GOLD = "#e8b850"
SKIN = "#eebc98"
INK = "#2a1a22"
HEART = "M0 14C-26-4-10-22 0-8C10-22 26-4 0 14Z"
SPADE = "M0-16C26 4 10 16 2 7L5 17H-5L-2 7C-10 16-26 4 0-16Z"
DIAMOND = "M0-16L12 0L0 16L-12 0Z"
# The middle, level, bay width and bay count of each floor, from the ground up.
FLOORS = (
    (330, 1110, 176, 3),
    (338, 915, 140, 3),
    (368, 765, 108, 3),
    (410, 650, 112, 2),
    (446, 555, 88, 2),
    (468, 478, 104, 1),
)


def paint(canvas: Canvas) -> None:
    _sky(canvas)
    _kingdom(canvas)
    _grass(canvas)
    _tower(canvas)
    _loose_cards(canvas)
    with canvas.layer(at=(480, 404), rotate=5, scale=1.04, shadow=5):
        _queen(canvas)
    with canvas.layer(at=(664, 1048), scale=0.98, shadow=4):
        _bird(canvas)


def _sky(canvas: Canvas) -> None:
    canvas.background(canvas.gradient("#f4e0b4", "#fbedca", "#e4c698", "#c4b490"))
    for level, colour in ((250, "#d8c8a0"), (470, "#b4b8a0"), (700, "#8ea8a0")):
        gust = f"M0 {level}C200 {level + 110} 480 {level - 190} 800 {level - 120}"
        canvas.path(f"{gust}V1000H0Z", canvas.gradient((0, colour, 0.85), (0.7, colour, 0.15)))
        canvas.line(gust, CREAM, 3, opacity=0.8)
    for x, y, scale in ((120, 560, 1.5), (700, 690, 1.3), (720, 300, 0.9)):
        with canvas.layer(at=(x, y), scale=scale, rotate=-8):
            canvas.path(
                "M-200 30Q-140 10-110 0C-116-44-60-56-40-30C-30-90 60-86 66-30C110-50 140-14 124 10"
                "Q170 20 220 30Z",
                canvas.gradient((0, "#fffdf2"), (1, "#fffdf2", 0.1)),
            )
    for x, y, scale in (
        (60, 130, 1.2),
        (20, 430, 1),
        (640, 560, 0.9),
        (30, 690, 0.8),
        (640, 150, 0.7),
        (660, 800, 0.7),
    ):
        with canvas.layer(at=(x, y), scale=scale, rotate=-10):
            for shift in (0, 12, 24):
                canvas.line(
                    f"M300 {shift}C200 {shift - 40} 140 {shift + 40} {50 + shift} {shift + 24}",
                    "#b8925c",
                    2,
                    opacity=0.5,
                )
            canvas.line("M50 24C-10 14-4-44 36-40C66-34 56 0 36-6Q24-14 36-22", "#b8925c", 2.4, opacity=0.6)


def _kingdom(canvas: Canvas) -> None:
    canvas.path("M0 930Q120 880 300 930T620 920T800 900V1200H0Z", "#aab094")
    for x, height in ((660, 44), (682, 72), (704, 52), (726, 34), (50, 40), (70, 26)):
        canvas.path(f"M{x - 9} 940v{-height}h-4l13-28l13 28h-4v{height}Z", "#8c9888")
    canvas.path("M560 980Q690 890 800 950V990ZM0 945Q60 920 160 980H0Z", "#8c9888")
    canvas.path("M0 980Q200 940 420 975T800 955V1200H0Z", "#7c9478")
    canvas.path("M0 1040Q400 1000 800 1030V1200H0Z", canvas.gradient("#4a745c", "#1f4238"))
    canvas.glow(340, 1116, 380, "#0c2420", squash=0.12)


def _grass(canvas: Canvas) -> None:
    for _ in range(260):
        x, y = canvas.between(0, 820), canvas.between(1050, 1210)
        canvas.line(f"M{x} {y}q-2-12-16 {-canvas.between(10, 22)}", "#9cb888", 1.8, opacity=0.45)


def _card(canvas: Canvas, corner: Point, across: Point, down: Point, *, back: str | None = None) -> None:
    def place(u: float, v: float) -> Point:
        return corner[0] + across[0] * u + down[0] * v, corner[1] + across[1] * u + down[1] * v

    def panel(u: float, v: float) -> str:
        return polyline([place(u, v), place(1 - u, v), place(1 - u, 1 - v), place(u, 1 - v)], closed=True)

    size = math.hypot(*across) / 90
    canvas.path(panel(0, 0), "#d8c8b0" if back else canvas.gradient("#ffffff", CREAM), "#5a4038", 1 + size)
    if back:
        canvas.path(panel(0.09, 0.05), back)
        with canvas.layer(clip=panel(0.15, 0.08)):
            for step in range(-4, 10):
                for rise in (-0.4, 0.4):
                    canvas.line(
                        polyline([place(0, step / 8), place(1, step / 8 + rise)]), GOLD, 1, opacity=0.7
                    )
        return
    suit = canvas.random.choice((HEART, HEART, SPADE, DIAMOND))
    pips = canvas.random.choice(
        (
            [(0.5, 0.5, 1.7), (0.17, 0.1, 0.45), (0.83, 0.9, 0.45)],
            [(0.5, v, 1) for v in (0.2, 0.5, 0.8)],
            [(0.5, 0.5, 0.8), *((u, v, 0.8) for u in (0.27, 0.73) for v in (0.2, 0.8))],
        )
    )
    for u, v, scale in pips:
        with canvas.layer(
            at=place(u, v), scale=size * scale, rotate=math.degrees(math.atan2(-down[0], down[1])) * 0.7
        ):
            canvas.path(suit, NAVY if suit == SPADE else RED)


def _tower(canvas: Canvas) -> None:
    levels = [floor[1] for floor in FLOORS[1:]] + [408]
    for index, ((middle, level, bay, count), top) in enumerate(zip(FLOORS, levels, strict=True)):
        height, depth = level - top - 6, bay * 0.52
        with canvas.layer(at=(middle, level), rotate=(0, 1, 3, 4, 3, 4)[index], shadow=4):
            for step in range(count):
                apex = ((step - (count - 1) / 2) * bay - depth / 2, -height)
                _card(
                    canvas, apex, (depth, 0), (-bay * 0.36, height), back=NAVY if (step + index) % 2 else RED
                )
            for step in range(count):
                apex = ((step - (count - 1) / 2) * bay - depth / 2, -height)
                if index == 0 and step == count - 1:
                    _card(canvas, (apex[0] + 4, apex[1] + 22), (depth * 0.85, -26), (92, height * 0.84))
                else:
                    _card(canvas, apex, (depth, 0), (bay * 0.36, height))
            for step in range(count):
                x = (step - count / 2) * bay
                roof = f"M{x} {-height - 8}l{bay + 8} {canvas.between(-3, 3)}l-10 10H{x - 8}Z"
                canvas.path(roof, CREAM, "#5a4038", 1.6)
    canvas.line(
        "M590 880q16 8 20 26M604 868q20 12 24 34M118 820q-12 16-8 36M560 680q12 12 12 30", "#7a5840", 2.5
    )


def _loose_cards(canvas: Canvas) -> None:
    for x, y, scale, tilt in (
        (150, 640, 0.75, -35),
        (92, 500, 0.55, 25),
        (680, 560, 0.6, 40),
        (120, 130, 0.45, -60),
        (700, 760, 0.4, -20),
    ):
        with canvas.layer(at=(x, y), scale=scale, rotate=tilt, shadow=3):
            _card(canvas, (-45, -60), (90, 0), (8, 126), back=RED if tilt == 25 else None)


def _queen(canvas: Canvas) -> None:
    cape = (
        "M-14-160C-110-200-170-110-260-170C-310-200-350-170-384-130"
        "C-330-130-330-70-270-60C-190-40-150-60-50-10Z"
    )
    canvas.path(cape, canvas.gradient("#3c4c88", NAVY, to=(1, 1)), GOLD, 2)
    with canvas.layer(clip=cape):
        canvas.line("M-30-140C-130-140-180-70-300-140M-40-90Q-160-60-250-86", "#141a38", 7, opacity=0.5)
        for step in range(50):
            with canvas.layer(
                at=(-370 + step % 10 * 36 + step // 10 % 2 * 18, -180 + step // 10 * 32), scale=0.3
            ):
                canvas.path(DIAMOND, GOLD)
    edge = "M-384-130C-330-130-330-70-270-60C-190-40-150-60-50-10"
    canvas.line(edge, "#fffdf4", 20)
    canvas.line(edge, INK, 5, dash="3 24")
    for x, y, tilt in ((92, 62, -34), (62, 78, -8)):
        with canvas.layer(at=(x, y), rotate=tilt):
            canvas.line("M0-40V10", "#fffdf4", 14)
            canvas.path("M-8 6Q6 16 12 14L32 26Q10 32-2 22V32H-8Z", NAVY)
    skirt = "M-26-84C-90-70-120-20-128 26Q-60 30-20 24Q20 74 70 56Q110 50 122 22C110-40 80-72 28-84Z"
    canvas.path(skirt, RED)
    canvas.shade(skirt, "#4a0c24", (-18, 14), opacity=0.55)
    canvas.path("M4-80Q40-20 34 58Q90 60 116 30Q90-50 16-82Z", canvas.gold)
    canvas.line("M-20-70Q-66-30-76 22M-8-66Q-22-20-18 22", "#701428", 2.5)
    canvas.line("M-128 26Q-60 30-20 24Q20 74 70 56Q110 50 122 22", "#fffdf4", 13, dash="0 11")
    for at in ((36, -44), (54, -10), (82, -4), (58, 30), (90, 28)):
        with canvas.layer(at=at, scale=0.55, rotate=-15):
            canvas.path(HEART, RED)
    canvas.path("M-36-156H36Q44-120 24-84L4-66L-24-84Q-30-120-36-156Z", RED, GOLD)
    canvas.path("M-12-156H26L6-74Z", NAVY, GOLD)
    canvas.line("M-6-138l24 10l-18 10l13 10l-10 8", GOLD, 2)
    canvas.path(taper([(-42, -140), (-78, -108), (-38, -86)], (22, 19, 13)), "#fffdf4", "#b8925c", 1.2)
    canvas.line("M-36-88l16-4M-36-85l17 1M-36-82l15 5", SKIN, 6)
    canvas.path(taper([(44, -140), (84, -118), (104, -160)], (22, 19, 12)), "#fffdf4", "#b8925c", 1.2)
    canvas.ellipse(105, -170, 9, 12, "#e4ac88")
    fingers = "M102-174l-7-13M106-177q-1-14-8-19M111-174q9-6 9-20"
    canvas.line(fingers, "#a8704c", 7)
    canvas.line(fingers, SKIN, 5)
    canvas.path("M62-202H94Q94-176 78-176T62-202Z", "#ffffff", NAVY, 2)
    canvas.line("M94-197q12 4-3 14M65-193H91", NAVY, 2)
    canvas.line("M78-208q6-10-2-18t-4-16", "#b8925c", 2)
    for x in (-42, 42):
        canvas.circle(x, -144, 20, RED, GOLD)
        canvas.line(f"M{x - 7}-161q-8 17 0 34M{x + 7}-161q8 17 0 34", GOLD, 2.5)
    for degrees in range(-20, 201, 20):
        across, down = polar((0, 0), 38, degrees)
        canvas.path(taper([(0, -170), (across, down * 0.42 - 166)], (6, 15)), "#fffdf4", "#b8925c", 1.2)
    with canvas.layer(at=(0, -208), rotate=-17, scale=1.1):
        _face(canvas)


def _face(canvas: Canvas) -> None:
    for x, y, radius in (
        (-66, -6, 12),
        (-48, 2, 18),
        (-44, -22, 22),
        (-20, -36, 24),
        (14, -36, 22),
        (-32, 18, 14),
    ):
        canvas.circle(x, y, radius, "#9a421e")
        canvas.line(
            f"M{x - radius * 0.6} {y}a{radius * 0.55} {radius * 0.55} 0 1 1 {radius * 0.6} 6", "#e08c44", 1.6
        )
    face = "M-26-14C-16-36 26-38 30-14L31-4L44 6L32 12Q36 34 16 38C-10 40-30 20-26-14Z"
    canvas.path(face, SKIN, mix(SKIN, INK, 0.4), 1.2)
    canvas.glow(0, 12, 16, "#e85a5a", opacity=0.8)
    canvas.line("M2-5q9 8 18 0M4-3l-4 4M9-1l-2 5M2-16q9-10 19-3", INK, 2)
    canvas.path("M17 19Q26 20 30 16L34 20Q28 30 17 19Z", RED)
    canvas.circle(8, 24, 1.4, INK)
    canvas.circle(-22, 20, 5, "#ffffff", GOLD, 1.5)
    canvas.path("M-26-44L-38-84L-18-66L-2-94L12-66L32-84L24-44Q0-52-26-44Z", canvas.gold, "#8a5a20", 1.6)
    for x, y in ((-38, -86), (-2, -96), (32, -86), (-1, -60)):
        canvas.circle(x, y, 4.5, RED)


def _bird(canvas: Canvas) -> None:
    canvas.glow(10, 76, 80, "#0c2420", squash=0.2)
    canvas.line("M0 36L-26 72l-16 0M-26 72l-12-10M22 40L2 76l-16 0M2 76l-12-10", "#f0b060", 4)
    canvas.path("M40 10L92 14L86 28L94 38L36 36Z", "#2870b0", NAVY, 1.5)
    for tilt in (-30, -10, 10, 30):
        with canvas.layer(at=(24, -12), rotate=tilt + 22):
            canvas.path("M-8 0Q-20-50 0-88Q18-50 8 0Z", mix("#58a8e0", NAVY, (tilt + 30) / 110), CREAM, 1.2)
    body = "M-42-22C-40-62 14-64 24-26C56-10 62 36 20 46C-20 52-42 20-42-22Z"
    canvas.path(body, "#ffd240")
    with canvas.layer(clip=body):
        canvas.path("M-50-70H70V30Q20 20 6-12Z", "#3c8cd0")
        canvas.path("M-44-38Q-10-50 12-28Q6 0-44-4Z", "#ffffff")
    canvas.shade(body, "#a85a18", (4, 10), opacity=0.4)
    canvas.path("M-38-30L-68-24L-40-20L-66-12L-38-10Z", "#f08a28", INK, 1.4)
    canvas.circle(-20, -27, 6, INK)
    canvas.circle(-22, -29, 2, "#ffffff")
    canvas.line("M-30-35L-10-41M-14-26L10-24", NAVY, 3)
    canvas.line("M-22 14q4 6 10 4M-8 26q4 6 10 4M-4 8q4 6 10 4", "#d08a20", 2)
