"""A marionette raises a pair of scissors to her last string, before a full house."""

import math
from collections.abc import Sequence

from generators.cards import brushes
from generators.cards.canvas import Canvas, mix
from generators.cards.geometry import Point, along, oval, polar, smooth, taper

CRIMSON = "#b4142e"
DARK = "#1c0612"
GOLD = "#e8b45c"
WOOD = "#f4cc94"
GRAIN = "#8c4c2c"
STRING = "#fff0c8"
TEAL = "#147c84"
IVORY = "#fff4e0"


def paint(canvas: Canvas) -> None:
    canvas.background(DARK)
    _house(canvas)
    _stage(canvas)
    with canvas.layer(blur=9):
        beam = canvas.gradient((0, "#ffe0b0", 0.42), (1, "#ff9070", 0.12))
        canvas.path("M520-20H660L690 1090H110Z", beam)
    brushes.specks(canvas, (300, 100, 660, 900), 70, STRING)
    _curtain(canvas)
    _puppeteer(canvas)
    with canvas.layer(shadow=8):
        canvas.glow(560, 282, 120, "#ffd090", opacity=0.5)
        _legs(canvas)
        _arms(canvas)
        _dress(canvas)
        with canvas.layer(at=(352, 474), rotate=-14, scale=1.08):
            _head(canvas)
        canvas.line("M556 142V452", "#ffffff", 4.5)
        with canvas.layer(at=(486, 296), rotate=-8):
            _scissors(canvas)
    for string in (
        [(322, 318), (290, 330), (262, 300), (220, 330), (186, 400), (160, 440), (170, 510)],
        [(262, 884), (214, 900), (200, 980), (150, 1050), (220, 1080), (130, 1110)],
        [(430, 912), (492, 950), (500, 1030), (580, 1066), (520, 1100), (640, 1116)],
    ):
        canvas.line(smooth(string), STRING, 2.2)


def _house(canvas: Canvas) -> None:
    for tier in range(4):
        rail: list[Point] = [(-20, 190 + tier * 228), (260, 340 + tier * 186), (820, 300 + tier * 196)]
        for index in range(23):
            (x, y), _ = along(rail, index / 22)
            if index % 4 == 0:
                canvas.glow(x + 60, y - 40, 90, CRIMSON, opacity=0.5)
                canvas.line(f"M{x} {y}v-130m0 34q0-34 40-36m-40 36q0-34-40-36", "#5c2422", 7)
            else:
                _spectator(canvas, (x, y - canvas.between(26, 38)))
        for drop, colour, width, dash in (
            (26, "#560c20", 54, "none"),
            (0, "#a86034", 4, "none"),
            (52, "#74382a", 3, "none"),
            (60, "#74382a", 6, "1 11"),
        ):
            canvas.line(smooth([(x, y + drop) for x, y in rail]), colour, width, dash=dash)
        for index in range(12):
            (x, y), heading = along(rail, index / 11)
            with canvas.layer(at=(x, y + 16), rotate=heading):
                canvas.line("M-24 0q24 36 48 0M-14 0q14 18 28 0", "#a86034", 2, opacity=0.7)


def _spectator(canvas: Canvas, at: Point) -> None:
    with canvas.layer(at=at, rotate=canvas.between(-12, 12), scale=canvas.between(0.85, 1.1)):
        canvas.path("M-18 44Q-20 12 0 12T18 44Z", DARK)
        canvas.ellipse(0, 0, 10.5, 14, mix("#b06864", "#60242c", canvas.between(0, 0.8)))
        canvas.line("M-4-3v1M4-3v1M0 6v2", DARK, 4)
        hats = ("M-15-8H15L9-12V-30H-9V-12Z", "M-12 0C-20-28 20-28 12 0Q0-20-12 0Z")
        canvas.path(canvas.random.choice(hats), DARK)


def _stage(canvas: Canvas) -> None:
    boards = "M0 1010Q400 930 800 990V1220H0Z"
    canvas.path(boards, canvas.gradient("#8c3428", "#3c101c"), GOLD, 3)
    with canvas.layer(clip=boards):
        canvas.glow(390, 1080, 420, "#ffd090", squash=0.3)
        for x in range(-900, 1800, 130):
            canvas.line(f"M400 720L{x} 1200", DARK, 2, opacity=0.45)
    canvas.glow(370, 1100, 130, DARK, squash=0.16, opacity=0.9)
    for x in range(130, 800, 108):
        y = 966 + (x - 450) ** 2 / 4700
        canvas.glow(x, y - 10, 56, "#ffc870", opacity=0.8)
        canvas.path(f"M{x - 20} {y + 4}a20 24 0 0 1 40 0Z", canvas.gold, GRAIN)
        canvas.ellipse(x, y - 5, 7, 8, "#ffffff")
    canvas.line("M606 1058Q660 1074 728 1052", "#1c5040", 4)
    canvas.path("M660 1066q10-26 32-22q-6 22-32 22Z", "#287050")
    canvas.path("M616 1062C604 1092 572 1074 576 1052C578 1026 618 1032 616 1062Z", IVORY, GRAIN, 1.2)
    canvas.line("M594 1054q8 6-2 10t-6-14t22 6", "#c88878", 1.8)


def _curtain(canvas: Canvas) -> None:
    velvet = canvas.gradient("#48061a", "#dc2438", "#7c0c24", to=(1, 0))
    with canvas.layer(shadow=12):
        for fold in range(6, -1, -1):
            top, waist, foot = fold * 42, 14 + fold * 11, fold * 20
            canvas.path(
                f"M{top - 44} 0H{top + 10}C{top} 300 {waist + 50} 540 {waist} 680Q{foot + 6} 900 {foot} 1200"
                f"H{foot - 30}Q{foot - 20} 900 {waist - 20} 680"
                f"C{waist + 10} 540 {top - 50} 300 {top - 44} 0Z",
                velvet,
            )
        for x in (740, 766, 790):
            canvas.path(f"M{x - 30} 0Q{x + 26} 500 {x} 1200h46Q{x + 60} 500 {x + 24} 0Z", velvet)
    canvas.line("M0 664Q44 700 84 676V740", GOLD, 8)
    canvas.path("M84 730q16 4 9 22l12 52H63l12-52q-7-18 9-22Z", canvas.gold, GRAIN, 1.2)
    canvas.line("M75 753h18M78 760l-5 42M84 760v42M90 760l5 42", GRAIN, 1.4)


def _puppeteer(canvas: Canvas) -> None:
    for string in ("M412 116q-14 30 2 50t-12 36", "M700 166q14 40-6 70t10 60", "M610 186q-12 24 4 44t-2 34"):
        canvas.line(string, STRING, 2.2)
    glove = (
        taper([(730, 10), (610, 64)], (84, 104))
        + taper([(610, 40), (540, 46), (498, 86), (496, 128)], (40, 30, 22))
        + taper([(600, 60), (548, 88), (538, 140)], (40, 30, 24))
        + taper([(614, 74), (582, 106), (576, 148)], (38, 30, 23))
        + taper([(640, 76), (618, 116), (616, 150)], (32, 25, 20))
    )
    with canvas.layer(shadow=6):
        canvas.line("M406 112L706 164M506 86L612 184", DARK, 21)
        canvas.line("M406 112L706 164M506 86L612 184", "#c8844c", 16)
        canvas.path(glove, IVORY, "#583040", 4)
        canvas.path(glove, "#ecdcd4")
        canvas.shade(glove, "#683858", (8, 8), blur=5, opacity=0.55)
        canvas.line("M560 66Q532 80 524 110M590 74Q566 96 560 124M618 84Q602 104 600 130", "#805060", 2)
        canvas.path("M668-24L800-40V60L712 84Z", "#181428", GOLD, 3)
        canvas.circle(716, 52, 7, canvas.gold)


def _limb(canvas: Canvas, joints: Sequence[Point], width: float) -> None:
    for index in range(len(joints) - 1):
        size = width * (1 - index * 0.14)
        bone = taper(joints[index : index + 2], (size * 0.85, size, size * 0.85, size * 0.58))
        canvas.path(bone, WOOD, GRAIN)
        canvas.shade(bone, GRAIN, (-7, 5), blur=4)
    for x, y in joints[1:]:
        canvas.circle(x, y, width * 0.37, "#dca468", GRAIN)
        canvas.circle(x, y, 3.5, GRAIN)


def _legs(canvas: Canvas) -> None:
    for joints, turn in (
        ([(346, 760), (262, 884), (316, 984)], -14),
        ([(410, 770), (430, 912), (408, 1034)], 8),
    ):
        _limb(canvas, joints, 43)
        with canvas.layer(at=joints[-1], rotate=turn):
            canvas.path("M-12 8C-20 30-8 46-6 66H8C22 40 20 20 12 8Z", TEAL, DARK, 1.5)
            canvas.path("M-5 8Q-6 34 3 42Q14 26 11 8Z", WOOD)
            canvas.line("M-12 12L13-18M12 16L-13-16", TEAL, 3.5)


def _arms(canvas: Canvas) -> None:
    _limb(canvas, [(424, 574), (520, 556), (556, 452)], 35)
    with canvas.layer(at=(558, 440), rotate=52):
        for index in range(4):
            finger = [(index * 6 - 9, -16), (index * 10 - 12, -40), (index * 11 - 2, -58 + index * 4)]
            canvas.path(taper(finger, (11, 8)), WOOD, GRAIN, 1.4)
        canvas.path("M-9 2Q-20-14-16-28H18Q16-10 9 2Z", WOOD)
        canvas.path(taper([(8, -6), (26, -12), (36, -22)], (13, 8)), WOOD, GRAIN, 1.4)
    canvas.line("M542 448q14 14 28 6", STRING, 4)
    _limb(canvas, [(310, 580), (214, 462), (318, 334)], 37)


def _dress(canvas: Canvas) -> None:
    for length, colour in ((176, "#e8a8a0"), (152, IVORY)):
        for degrees in (18, 162, 34, 146, 50, 130, 66, 114, 82, 98):
            with canvas.layer(at=(378, 700), rotate=degrees - 98, scale=length / 160):
                reach = 1 - 0.16 * math.sin(math.radians(degrees))
                with canvas.layer(squash=reach):
                    canvas.path(
                        "M-10 0L-30 140q4 20 20 14q10 16 20 0q16 6 20-14L10 0Z", colour, "#b87070", 1.3
                    )
                    canvas.line("M0 40V140", GOLD, 4, dash="0 14")
    bodice = "M304 572L426 560C436 620 408 660 412 702L384 744L344 712C340 660 302 630 304 572Z"
    canvas.path(bodice, TEAL)
    with canvas.layer(clip=bodice):
        for row, y in enumerate(range(570, 760, 44)):
            for x in range(290, 450, 30):
                colour = (GOLD, IVORY, "#103c58")[(row + x // 30) % 3]
                canvas.path(f"M{x} {y - 22}l15 22l-15 22l-15-22Z", colour)
    canvas.shade(bodice, DARK, (-16, 4), opacity=0.5)
    canvas.line(bodice, GOLD, 2.5)
    canvas.glow(386, 640, 54, "#ff7060", opacity=0.8)
    canvas.path("M386 662C350 638 368 610 384 628C400 606 422 634 386 662Z", "#f02840", IVORY, 2.5)
    for degrees in (-10, 190, 10, 170, 32, 148, 58, 122, 90):
        with canvas.layer(at=(364, 548), rotate=-8, squash=0.6), canvas.layer(rotate=degrees):
            canvas.path("M0 0L70-19Q96 0 70 19Z", IVORY, "#b87070", 1.6)


def _head(canvas: Canvas) -> None:
    canvas.circle(-50, -58, 30, "#58241c", GOLD, 1.5)
    canvas.path(oval(-4, -12, 66, 66), "#6c2c1c", GOLD, 1.5)
    face = "M-50-14C-48-70 54-72 58-14C62 30 36 66 12 68C-20 66-52 34-50-14Z"
    canvas.path(face, "#ffe4bc")
    canvas.shade(face, GRAIN, (-10, 6), blur=7, opacity=0.45)
    canvas.path("M-58 10C-70-80 60-100 62-14Q40-30 24-56Q-10-18-44-16Z", "#6c2c1c")
    canvas.line("M14-62Q-16-30-52-28M4-68Q-24-46-52-44M32-60Q42-40 54-32", "#c87440", 1.6)
    for x, size in ((-12, 1), (37, 0.88)):
        with canvas.layer(at=(x, -2), scale=size):
            canvas.path("M-15 3Q-2-20 15 0Q2 14-15 3Z", "#ffffff", GRAIN, 1)
            canvas.circle(5, -3, 7.5, TEAL)
            canvas.circle(6, -4, 4.5, DARK)
            canvas.circle(8, -6, 1.8, "#ffffff")
            canvas.line("M-18 2Q-2-20 15-1", DARK, 3)
    canvas.line("M-26-21q12-6 24 0M28-22q10-7 20-3M16 8l8 14l-9 3", GRAIN, 2.4)
    canvas.circle(-22, 28, 12, "#f07870", opacity=0.8)
    canvas.ellipse(45, 24, 8, 11, "#f07870", opacity=0.8)
    canvas.path("M0 38Q10 32 15 36Q20 31 29 35Q16 56 0 38Z", CRIMSON)
    canvas.line("M0 39l1 26M29 36l-1 26", GRAIN, 1.2)
    canvas.path("M-22 9q-8 14 0 14t0-14Z", "#58b8d0")
    for degrees in (196, 218, 240):
        canvas.circle(*polar((-4, -12), 60, degrees), 7, IVORY, GOLD)


def _scissors(canvas: Canvas) -> None:
    steel = canvas.gradient("#ffffff", "#c8dce8", "#6c88a4")
    for squash in (-1, 1):
        with canvas.layer(squash=squash), canvas.layer(rotate=-19):
            canvas.line("M0 0L-70 4", GOLD, 13)
            canvas.path(oval(-102, 8, 35, 23), "none", GRAIN, 14)
            canvas.path(oval(-102, 8, 35, 23), "none", canvas.gold, 10)
            canvas.path("M-22-10Q90-28 196 6L-18 12Z", steel, "#303850", 2)
            canvas.line("M20 4L170 3", "#ffffff", 2)
    canvas.circle(0, 0, 8, canvas.gold, GRAIN)
    canvas.path("M-168 6C-166-22-140-34-120-30L-112 26Q-150 36-168 20Z", WOOD, GRAIN)
    for finger in (
        [(-146, -16), (-122, -42), (-94, -42)],
        [(-132, 0), (-106, 18), (-92, 38)],
        [(-142, 10), (-118, 28), (-106, 48)],
        [(-154, 16), (-134, 36), (-120, 55)],
    ):
        canvas.path(taper(finger, (17, 12)), WOOD, GRAIN, 1.5)
    brushes.spark(canvas, (150, -56), 2.4, "#ffffff")
