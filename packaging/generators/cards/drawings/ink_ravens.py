"""Spilled ink floods a love letter and flies off as ravens."""

from generators.cards import brushes
from generators.cards.canvas import Canvas, mix
from generators.cards.geometry import Point, along, polar, smooth, taper

INK = "#0e0f20"
SHEEN = "#5a6cb0"
PAPER = "#fff4d8"
SEPIA = "#7a4a2c"
RED = "#c0202c"
HEART = "M0 22C-38-4-24-32 0-14C24-32 38-4 0 22Z"
RAVEN = (
    "M128-22C112-48 78-50 56-30C30-14-20-26-70 8L-170 22Q-196 50-160 84L-66 42C-20 66 44 56 70 26"
    "L72 38L82 22L87 32L94 16L101 22L106 8L130 0Z"
)


def paint(canvas: Canvas) -> None:
    _desk(canvas)
    with canvas.layer(at=(440, 860), rotate=13, shadow=9):
        _letter(canvas)
    _flock(canvas)
    _flood(canvas)
    with canvas.layer(at=(168, 1010), rotate=62, scale=1.12, shadow=9):
        _bottle(canvas)
    with canvas.layer(at=(585, 1130), rotate=24, shadow=5):
        _quill(canvas)
    with canvas.layer(at=(415, 400), rotate=-20, scale=1.42):
        _raven(canvas, INK, 0)
        with canvas.layer(at=(186, 18), rotate=18, scale=1.05):
            canvas.path(HEART, RED)
            canvas.line("M-17-6q3-9 10-6", "#ff9c90", 2.5)
    for x, y, turn in ((80, 850, 20), (135, 795, 130), (440, 1140, 70), (730, 1110, 260)):
        with canvas.layer(at=(x, y), rotate=turn, shadow=3):
            canvas.path("M0 24C-34 4-24-26-2-18C24-32 32 6 0 24Z", canvas.gradient("#dc4444", "#80142a"))
            canvas.line("M0 20Q-6 4-2-8", "#701020", 1.2)


def _desk(canvas: Canvas) -> None:
    canvas.background("#8a5630")
    for x in range(-20, 840, 13):
        canvas.line(f"M{x} 500q{canvas.between(-20, 20)} 200 0 380t0 340", "#4c2a18", 2, opacity=0.35)
    for x, y, turn in (
        (90, 90, -14),
        (400, 40, 8),
        (730, 150, 20),
        (120, 440, 11),
        (690, 520, -12),
        (400, 380, -5),
    ):
        with canvas.layer(at=(x, y), rotate=turn, shadow=5):
            canvas.rect(-175, -235, 350, 470, canvas.gradient("#efd9a8", "#d4ac70"))
            for row in range(-190, 210, 32):
                _script(canvas, (-145, row), 280, "#b88c58")
    canvas.glow(430, 320, 520, PAPER, opacity=0.85)
    canvas.glow(60, 1180, 460, "#30160e", opacity=0.7)


def _script(canvas: Canvas, start: Point, length: float, colour: str) -> None:
    x, y = start
    while x < start[0] + length - 30:
        word = f"M{x} {y}"
        for _ in range(canvas.random.randint(3, 6)):
            rise = canvas.random.choice((-5, -8, -6, -14, 6))
            word += f"c4 0 5 {rise} 7 {rise}s-2 {-rise} 2 {-rise}"
            x += 9
        canvas.line(word, colour, 1.5)
        x += 14


def _letter(canvas: Canvas) -> None:
    canvas.path("M-250-290Q0-280 250-294Q242 0 254 270Q0 262-250 274Q-242 0-250-290Z", PAPER)
    canvas.rect(-246, -100, 492, 185, "#e8c890", opacity=0.25)
    canvas.line("M-228-268H228V248H-228Z", "#c89848", 2, dash="12 6 1 6")
    for row in range(-225, 170, 33):
        _script(canvas, (-205, row), 395, SEPIA)
    for x, y, size in ((-30, 212, 0.8), (12, 205, 0.55), (44, 216, 0.4)):
        with canvas.layer(at=(x, y), scale=size):
            canvas.path(HEART, RED)
    with canvas.layer(at=(130, 195), rotate=-18):
        canvas.path("M-40 0Q-16-26 0-13Q16-26 40 0Q0-6-40 0ZM-38 3Q0 4 38 3Q2 40-38 3Z", "#d04450")
        for x in range(-24, 26, 7):
            canvas.line(f"M{x} -13L{x * 1.2} 20", PAPER, 0.9, opacity=0.6)


def _flock(canvas: Canvas) -> None:
    for x, y, size, turn, beat, fade in (
        (705, 100, 0.2, -20, 40, 0.6),
        (595, 155, 0.32, -15, 0, 0.45),
        (705, 235, 0.22, -25, 30, 0.55),
        (110, 150, 0.28, -30, 30, 0.5),
        (105, 330, 0.3, -40, 0, 0.35),
        (700, 475, 0.3, -25, 40, 0.3),
        (596, 596, 0.6, -24, 10, 0),
        (125, 560, 0.4, -42, 25, 0),
        (682, 752, 0.42, -24, 25, 0),
    ):
        with canvas.layer(at=(x, y), rotate=turn, scale=size):
            _raven(canvas, mix(INK, "#b09068", fade), beat)


def _flood(canvas: Canvas) -> None:
    pool = (
        "M262 935C320 920 310 870 268 850C210 820 236 770 284 776C330 770 290 680 240 630"
        "C200 590 170 540 186 510"
        "L250 490C240 570 330 620 372 690C400 740 440 740 470 700C496 664 510 620 536 596L556 622"
        "C490 670 490 740 520 790C540 830 590 800 620 766L636 788C590 830 580 850 610 876"
        "C660 910 620 950 570 936"
        "C530 930 560 990 510 996C460 1000 450 960 410 984C360 1020 330 970 284 984Z"
    )
    canvas.path(pool, INK, "#686ca0", 12, opacity=0.3)
    canvas.path(pool, INK)
    for stream in (
        [(300, 958), (370, 900), (355, 770), (275, 630), (215, 530)],
        [(390, 945), (465, 880), (480, 760), (525, 635)],
        [(480, 960), (530, 890), (600, 815)],
        [(410, 870), (408, 790), (360, 705)],
    ):
        canvas.path(taper(stream, (1, 7, 3, 1)), SHEEN, opacity=0.8)
    canvas.line("M256 806q2-14 20-14M580 918q26 6 30-12M486 978q24 6 32-10", "#dce4ff", 3.5)
    for stream in (
        [(300, 830), (225, 740), (120, 700), (78, 655), (84, 615)],
        [(430, 790), (425, 700), (385, 640), (396, 590)],
    ):
        canvas.path(taper(stream, (44, 14, 5, 4, 14)), INK)
    for _ in range(70):
        (x, y), _ = along([(330, 980), (560, 900), (520, 660), (380, 580), (200, 690)], canvas.between(0, 1))
        canvas.circle(x + canvas.between(-60, 60), y + canvas.between(-50, 50), canvas.between(1, 5), INK)
    for x, y, size, turn in ((416, 570, 0.26, -46), (655, 868, 0.24, -26)):
        with canvas.layer(at=(x, y), scale=size, rotate=turn):
            _raven(canvas, INK, 20)


def _wing(canvas: Canvas, colour: str) -> None:
    edge = mix(colour, SHEEN, 0.7)
    bone = [(-34, 6), (-14, -40), (14, -84), (12, -128)]
    for reach, tint in ((1, 0), (0.58, 0.14), (0.3, 0.26)):
        for index in range(15):
            t = index / 14
            root, _ = along(bone, t)
            with canvas.layer(at=root, rotate=-98 + 98 * t**1.9, scale=(0.8 + 0.5 * t) * reach):
                feather = "M-7 4C-15-30-12-76-2-100C11-80 13-30 7 4Z"
                canvas.path(feather, mix(colour, SHEEN, tint), edge, 1 / reach)
                canvas.line("M0-10L-1-84", edge, 0.7)
    canvas.path("M-50 20Q-10-40 2-84Q0-120 13-156Q44-90 36-56Q32-20 46 10Z", colour)
    for y in range(-100, 10, 14):
        canvas.line(f"M{8 - (y + 100) * 0.17} {y}q2 9 9 2q4 9 9 0", edge, 1)


def _raven(canvas: Canvas, colour: str, beat: float) -> None:
    edge = mix(colour, SHEEN, 0.8)
    with canvas.layer(at=(40, -14), rotate=30 - beat * 0.3, scale=0.8):
        _wing(canvas, mix(colour, SHEEN, 0.1))
    canvas.path(RAVEN, colour)
    for index in range(6):
        canvas.line(smooth([(-70, 16 + index * 4), polar((-70, 22), 104, 176 - index * 5.6)]), edge, 1)
    for x in range(-50, 80, 15):
        for y in (8, 22, 36):
            canvas.line(f"M{x + y % 4 * 3} {y - max(x - 30, 0) * 0.5}q-12 5 0 9", edge, 1, opacity=0.8)
    with canvas.layer(at=(-4, -2), rotate=-14 - beat * 0.5, squash=1 - beat / 160):
        _wing(canvas, colour)
    canvas.path("M120-30Q166-30 186 0Q160-8 150-7L180 5Q146 10 118 2Z", mix(colour, "#8890a8", 0.35))
    canvas.line("M114-9L152-7M128-26Q158-24 174-9M66-32Q90-48 114-33", mix(edge, PAPER, 0.2), 1.4)
    canvas.circle(104, -22, 7, "#f0cc78")
    canvas.circle(105, -22, 4.2, INK)
    canvas.circle(103.5, -24, 1.5, PAPER)
    canvas.line("M94-30L114-26", colour, 4)


def _bottle(canvas: Canvas) -> None:
    glass = "M-30-104V-76C-70-70-84-52-84-20V62Q-84 84-60 84H60Q84 84 84 62V-20C84-52 70-70 30-76V-104Z"
    canvas.path(glass, canvas.gradient("#a4d0cc", "#3c7484", "#1c3450", to=(1, 0)), "#d8f0e8", 3)
    canvas.path("M4-104L-2-60Q-10 10-56 74H58Q75 74 75 58V-20Q74-60 22-68V-104Z", INK)
    canvas.rect(-50, -26, 100, 80, "#f4dfb0", corner=12)
    canvas.line("M-42-18H42V46H-42Z", "#b88838", 2)
    brushes.far_bird(canvas, (3, 20), 0.95, 0, INK)
    canvas.line("M-70 56V-20Q-68-48-42-58", "#ffffff", 6, opacity=0.75)
    canvas.rect(-40, -116, 80, 26, canvas.gold, corner=9)
    canvas.line("M-34-104H34", SEPIA, 12, dash="0.1 17", opacity=0.4)
    canvas.ellipse(0, -117, 33, 9, INK)


def _quill(canvas: Canvas) -> None:
    vane = "M0-70C-44-110-46-170-30-210L-14-196L-26-224Q-10-290 30-330C52-270 50-220 42-180L26-166L38-160"
    vane += "Q30-100 0-70Z"
    canvas.path(vane, canvas.gradient("#ffffff", "#c8b8a0", to=(1, 0)), SEPIA, 1)
    with canvas.layer(clip=vane):
        for y in range(-300, -70, 9):
            canvas.line(f"M-50 {y - 46}L{-(y + 70) * 0.05} {y}L60 {y - 40}", "#988068", 1, opacity=0.6)
    canvas.path(taper([(0, -20), (2, -150), (26, -316)], (8, 1)), "#b09468")
    canvas.path("M-7-36H7L10-12L0 16L-10-12Z", canvas.gold, SEPIA, 1)
