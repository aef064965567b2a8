"""A snail carries a lighthouse across a dry seabed, its beam sweeping the stranded boats."""

import math

from generators.cards import brushes
from generators.cards.canvas import Canvas, mix
from generators.cards.geometry import Point, along, oval, polar, smooth, taper

HAZE = "#d9c8c0"
SLATE = "#3b4260"
RED = "#c4473e"
CHALK = "#fbf0dc"
BEAM = "#fff0b0"
FLESH = "#e3c9a0"
INK = "#2c2740"
LAMP = (560, 208)


def paint(canvas: Canvas) -> None:
    _sky(canvas)
    _seabed(canvas)
    _beam(canvas)
    _fleet(canvas)
    _trail(canvas)
    _snail(canvas)
    with canvas.layer(at=(512, 850), rotate=4.3):
        _tower(canvas)
        _lantern(canvas)
        _shell(canvas)
    _foreground(canvas)


def _sky(canvas: Canvas) -> None:
    canvas.background(canvas.gradient((0, "#3e4866"), (0.2, "#727c96"), (0.36, "#b4aeb4"), (0.46, "#f7cfb0")))
    brushes.specks(canvas, (30, 30, 770, 220), 50, CHALK)
    canvas.glow(720, 540, 260, "#ffd2a0", squash=0.6)
    canvas.circle(722, 546, 34, "#fff0d0")
    for x, y, size in (
        (120, 150, 1.3),
        (700, 330, 1),
        (260, 290, 0.9),
        (40, 390, 0.9),
        (740, 450, 0.6),
        (390, 90, 0.7),
    ):
        tone = mix("#66708e", "#dcbcb4", y / 480)
        with canvas.layer(at=(x, y), scale=size):
            cloud = (
                "M-190 8Q-150-8-110-6C-104-34-64-38-46-24C-34-64 30-64 44-28C66-42 98-32 104-10"
                "Q160-10 200 8Q20 22-190 8Z"
            )
            canvas.path(cloud, canvas.gradient(mix(tone, CHALK, 0.22), tone))
            canvas.line("M-160 10Q20 22 170 10M-30-14q20-34 54-12", "#f7d2b8", 1.6, opacity=0.6)
    for x, y, size in ((690, 150, 0.8), (726, 230, 0.55), (400, 170, 0.65)):
        brushes.far_bird(canvas, (x, y), size, -12, CHALK)


def _seabed(canvas: Canvas) -> None:
    canvas.path("M0 486L70 480L96 512L150 518L190 542L330 552H800V570H0Z", "#9591a4")
    canvas.rect(0, 552, 800, 650, canvas.gradient("#cdb9a8", "#ab9c94", "#8c8088", "#7c7084"))
    for row in range(20):
        depth = row / 19
        level = 560 + 650 * depth**1.7
        points = [
            (
                x,
                level
                + (2 + 11 * depth) * math.sin(x / (26 + 44 * depth) + row * 0.7)
                + canvas.between(-2, 2),
            )
            for x in range(-30, 860, 30)
        ]
        dash = f"{canvas.between(120, 300):.0f} 24"
        canvas.line(smooth(points), SLATE, 1 + 5 * depth, opacity=0.13, dash=dash)
        canvas.line(smooth([(x, y - 1 - 4 * depth) for x, y in points]), HAZE, 1.3, opacity=0.35, dash=dash)
    for _ in range(70):
        depth = canvas.between(0.1, 1) ** 2
        with canvas.layer(
            at=(canvas.between(0, 800), 560 + 620 * depth), scale=0.3 + depth * canvas.between(0.3, 1.2)
        ):
            canvas.ellipse(-8, 1, 20, 3, SLATE, opacity=0.3)
            canvas.path("M-14 1Q-12-12 0-12Q12-10 14 1Z", canvas.gradient(HAZE, "#6c6074", start=(1, 0)))
    brushes.specks(canvas, (0, 760, 800, 1200), 200, HAZE)


def _beam(canvas: Canvas) -> None:
    light = canvas.gradient(
        (0, BEAM, 0.95), (0.6, BEAM, 0.5), (1, BEAM, 0.2), start=LAMP, to=(100, 700), absolute=True
    )
    with canvas.layer(blur=3):
        canvas.path("M556 196L-30 470V690Q150 750 350 668L568 214Z", light)
        canvas.path("M558 202L40 640L210 690L564 212Z", light, opacity=0.55)
    canvas.glow(160, 668, 280, "#ffe59a", squash=0.3)
    for _ in range(70):
        mote = polar(LAMP, canvas.between(90, 600), canvas.between(120, 150))
        canvas.circle(*mote, canvas.between(0.8, 2.2), "#fffbe8", opacity=0.8)


def _fleet(canvas: Canvas) -> None:
    for at, size, lean, colour, haze in (
        ((66, 584), 0.32, -18, RED, 0.5),
        ((704, 636), 0.42, -20, SLATE, 0.35),
        ((296, 622), 0.56, 17, RED, 0.2),
        ((150, 674), 0.98, -15, "#2f6f7c", 0),
    ):
        canvas.glow(at[0] - 14, at[1] + 4, 140 * size, SLATE, squash=0.16, opacity=0.8)
        with canvas.layer(at=at, scale=size, rotate=lean):
            _boat(canvas, mix(colour, HAZE, haze), mix(INK, HAZE, haze + 0.1))
        with canvas.layer(at=at, scale=size):
            drift = "M-130 18Q-70-8-30 2Q20-16 60-4Q100 2 130 16Q0 30-130 18Z"
            canvas.path(drift, canvas.gradient("#f2dcac" if at[0] < 400 else "#cdb9a8", "#c0a890"))


def _boat(canvas: Canvas, colour: str, dark: str) -> None:
    canvas.line("M0-40V-226M-4-76H78", dark, 5)
    canvas.line("M-100-66L0-216L92-56M0-180L-40-48", dark, 1.3)
    canvas.path("M5-208Q30-140 76-82L58-88L50-78L36-92L24-80L5-82Z", "#fffaf0", dark, 1.3)
    canvas.line("M12-180Q18-130 14-92M24-150Q36-116 40-98", HAZE, 2)
    canvas.path("M20-122l13-2l2 15l-14 2Z", RED, opacity=0.8)
    canvas.path("M0-226q-20 2-28 22q14-8 28-8Z", RED)
    canvas.path("M-62-46v-34h40v38Z", CHALK, dark, 2)
    canvas.circle(-42, -65, 6, dark)
    canvas.path("M-102-68Q0-30 94-58Q92-8 58 4H-44Q-90-10-102-68Z", canvas.gradient(colour, colour, dark))
    canvas.line("M-100-66Q0-30 93-57", CHALK, 6)
    canvas.line("M-90-42Q0-14 88-36M-74-20Q0 0 78-16", dark, 1.5)
    canvas.circle(36, -28, 10, stroke=CHALK, width=6)
    canvas.line(oval(36, -28, 10, 10), RED, 6, dash="1 14.7")


def _trail(canvas: Canvas) -> None:
    course = [(660, 970), (770, 890), (720, 800), (770, 730), (740, 680), (800, 640)]
    canvas.path(taper(course, [90, 44, 20, 5]), canvas.gradient("#fff0dc", "#c4dce0"), opacity=0.6)
    for step in range(3, 12):
        place, _ = along(course, step / 12)
        brushes.spark(canvas, polar(place, 9, step * 140), 1.3 - step * 0.07, "#ffffff")
    canvas.glow(410, 1036, 420, INK, squash=0.17)


def _snail(canvas: Canvas) -> None:
    body = (
        "M112 858C100 806 150 776 200 788C262 802 262 884 330 900L640 900C680 940 716 958 762 956"
        "C740 992 690 1000 660 1004Q630 1026 584 1018Q546 1042 496 1032Q452 1056 400 1044Q350 1064 300 1050"
        "Q250 1064 212 1046Q160 1052 142 1034C176 1004 168 950 152 916C130 904 116 884 112 858Z"
    )
    for stalk in ([(150, 808), (124, 770), (88, 742)], [(192, 804), (206, 764), (236, 730)]):
        canvas.path(taper(stalk, [28, 13, 12]), FLESH, "#8a6f6c", 1.5)
    canvas.path(body, canvas.gradient("#f6e4bc", FLESH, "#c9a58c"), "#8a6f6c", 1.5)
    with canvas.layer(clip=body):
        back = [(226, 810), (250, 890), (310, 948), (460, 968), (620, 956), (750, 960)]
        for step in range(56):
            place, heading = along(back, step / 55)
            for row in range(-1, 3):
                with canvas.layer(at=polar(place, row * 15 + step % 2 * 7, heading + 90), rotate=heading):
                    size = canvas.between(3, 6.5) - row * 0.6
                    canvas.ellipse(0, 0, size * 1.3, size * 0.75, "#a67f6c", opacity=0.45)
        hem = [(150, 1018), (230, 1022), (330, 1028), (480, 1012), (640, 986), (750, 960)]
        canvas.line(smooth(hem), CHALK, 4, opacity=0.8)
        for step in range(60):
            (x, y), _ = along(hem, step / 59)
            canvas.line(f"M{x} {y + 5}q2 12-5 26", "#8a6f6c", 1.4, opacity=0.6)
    canvas.shade(body, "#5c4a6c", (-10, 16), blur=12)
    canvas.shade(body, "#fffbe8", (4, -7), blur=3, opacity=0.9)
    canvas.path(taper([(148, 812), (136, 786)], [26, 16]), "#f0dfb8")
    canvas.path(taper([(192, 806), (200, 780)], [26, 16]), "#f0dfb8")
    _neckerchief(canvas)
    for x, y in ((84, 738), (240, 726)):
        canvas.circle(x, y, 21, "#fffdf4", "#8a6f6c", 1.5)
        canvas.circle(x - 6, y + 2, 11, INK)
        canvas.circle(x - 9, y - 1, 3.5, "#ffffff")
        canvas.path(f"M{x - 22} {y - 3}a22 22 0 0 1 44 2q-22-12-44-2Z", "#d2ae8c", "#6a5058", 2)
    canvas.glow(196, 852, 30, "#e87868", opacity=0.75)
    canvas.line("M126 858Q156 884 186 856m-6-4q8 1 11 8", "#6a4450", 3.5)


def _neckerchief(canvas: Canvas) -> None:
    canvas.path("M148 912Q220 920 270 856L288 878Q250 940 196 950L176 984L158 942Z", "#27507c")
    canvas.line("M156 926Q226 934 276 870", CHALK, 3)
    canvas.path("M162 936q-30-8-44 14q28 8 44-14q-22 18-14 42q22-14 14-42Z", "#35649a", INK, 1)


def _tower(canvas: Canvas) -> None:
    tower = "M-140-100Q-72-300-52-566H52Q72-300 150-100Z"
    canvas.path(tower, CHALK)
    with canvas.layer(clip=tower):
        for y in (-170, -300, -420, -530):
            canvas.path(f"M-150 {y}q150 0 300-84v-58q-150 84-300 84Z", RED)
            canvas.line(f"M-150 {y}q150 0 300-84m0-58q-150 84-300 84", "#f0c873", 2.5)
        for row in range(28):
            canvas.line(
                f"M{-160 + row % 2 * 13} {-120 - row * 16}q160 22 320 0", INK, 1, dash="20 7", opacity=0.16
            )
    canvas.shade(tower, "#39345c", (-38, 0), blur=16, opacity=0.6)
    canvas.shade(tower, "#ffe2b8", (7, 0), blur=3, opacity=0.9)
    for x, y in ((8, -490), (-12, -380), (22, -268)):
        canvas.glow(x, y, 36, BEAM, opacity=0.6)
        canvas.path(f"M{x - 11} {y + 18}v-24a11 11 0 0 1 22 0v24Z", "#ffd470", INK, 3)
        canvas.line(f"M{x} {y - 16}v34m-11-18h22m-26 20h30", INK, 2)


def _lantern(canvas: Canvas) -> None:
    canvas.path("M-54-552L-80-582H80L54-552Q0-544-54-552Z", SLATE)
    canvas.rect(-42, -680, 84, 98, canvas.radial("#ffffff", BEAM, "#f5b850", radius=0.7))
    canvas.line("M-42-680v98M-16-680v98M16-680v98M42-680v98M-42-654h84", SLATE, 3)
    canvas.path(
        "M-56-678Q-44-722 0-734Q44-722 56-678Z", canvas.gradient("#6c2c3c", RED, to=(1, 0)), "#f0c873"
    )
    canvas.line("M0-734v-26", SLATE, 3)
    canvas.circle(0, -740, 7, canvas.gold)
    canvas.glow(0, -640, 130, BEAM, opacity=0.85)
    brushes.spark(canvas, (0, -640), 4.6, "#ffffff")
    canvas.path("M-74-582l3-38q8-10 17 0l4 38Z", "#27507c")
    canvas.circle(-64, -632, 8, "#b9784e")
    canvas.path("M-77-636q12-14 23 0Z", INK)
    canvas.line("M-60-618l-16-4l-2-9", "#27507c", 5)
    canvas.path("M-70-636l-28 4l2 8l27-8Z", "#e2ad48", INK, 1)
    canvas.line("M-80-606H80" + "".join(f"M{x}-606v24" for x in range(-80, 81, 16)), INK, 2.4)


def _whorl(turn: float) -> tuple[Point, float]:
    """A place on the shell's seam, `turn` degrees in from its lip, and its distance from the eye."""
    radius = 215 * math.exp(-turn / 430)
    x, y = polar((18, -22), radius, 140 + turn)
    return (x, y * 0.9), radius


def _shell(canvas: Canvas) -> None:
    shell = "M-188 80C-206-60-120-180 4-180C120-180 186-100 184-14C182 80 110 128 10 126Q-110 136-188 80Z"
    with canvas.layer(shadow=9):
        canvas.path(shell, CHALK)
    with canvas.layer(clip=shell):
        for turn in range(-330, 1100, 15):
            (ax, ay), radius = _whorl(turn)
            (bx, by), _ = _whorl(turn + 15)
            (cx, cy), _ = _whorl(turn + 375)
            (dx, dy), _ = _whorl(turn + 360)
            bow = radius * 0.12
            px, py = polar((0, 0), bow, 230 + turn)
            band = (
                f"M{ax} {ay}L{bx} {by}Q{(bx + cx) / 2 + px} {(by + cy) / 2 + py} {cx} {cy}L{dx} {dy}"
                f"Q{(ax + dx) / 2 + px} {(ay + dy) / 2 + py} {ax} {ay}Z"
            )
            canvas.path(band, RED if turn // 30 % 2 else CHALK, "#c98a6c", 0.8)
        seam = smooth([_whorl(turn)[0] for turn in range(90, 1460, 15)])
        with canvas.layer(blur=8):
            canvas.line(seam, "#40203c", 22, opacity=0.55)
        canvas.line(seam, "#5c2c3c", 6)
        canvas.line(seam, "#f0c873", 2.5)
    canvas.shade(shell, "#2f2a54", (-26, 26), blur=18, opacity=0.6)
    canvas.shade(shell, "#fff0d0", (8, -6), blur=4, opacity=0.8)
    canvas.path(taper([(-190, 74), (-120, 114), (-20, 126), (70, 120)], [16, 20, 3]), CHALK, "#a67f6c", 1.5)
    canvas.glow(18, -20, 60, BEAM, opacity=0.7)
    canvas.circle(18, -20, 21, "#ffd470", "#8a5630", 6)
    canvas.line("M18-40v40M-2-20h40", "#8a5630", 2.5)


def _coral(canvas: Canvas, root: Point, length: float, heading: float, colour: str) -> None:
    tip = polar(root, length, heading)
    bend = polar(root, length / 2, heading + canvas.between(-14, 14))
    canvas.path(taper([root, bend, tip], [length * 0.26, length * 0.19]), colour)
    if length > 19:
        for side in (-1, 1):
            turn = side * canvas.between(16, 36)
            _coral(
                canvas, tip, length * canvas.between(0.62, 0.78), heading + turn, mix(colour, "#f2806c", 0.26)
            )


def _foreground(canvas: Canvas) -> None:
    canvas.path(
        "M250 1112C270 1084 420 1080 480 1098C540 1120 430 1142 340 1138Q250 1134 250 1112Z",
        canvas.gradient("#e9d2c0", "#6fa9b8"),
        SLATE,
        3,
    )
    canvas.line("M330 1116q40 12 90 0M310 1122q60 16 130 0", CHALK, 1.5)
    canvas.path(
        "M352 1116C346 1094 352 1076 362 1070C384 1076 396 1096 396 1116Q374 1122 352 1116Z", "#ec8a44"
    )
    canvas.line("M356 1100q18 2 30-10M354 1078l7 3", "#a84a2c", 2)
    canvas.circle(370, 1085, 5, CHALK)
    canvas.circle(370, 1084, 2.6, INK)
    with canvas.layer(shadow=6):
        _coral(canvas, (60, 1190), 74, -88, "#48203c")
        _coral(canvas, (150, 1200), 46, -76, "#54243c")
        _coral(canvas, (760, 1190), 56, -100, "#48203c")
        with canvas.layer(at=(640, 1140), rotate=24):
            canvas.line("M0 20V-84M-28-68H28M-52-10Q-40 24 0 24Q40 24 52-10", "#22223a", 11)
            canvas.path("M-64 2L-56-28L-36-6ZM64 2L56-28L36-6Z", "#22223a")
            canvas.circle(0, -97, 12, stroke="#22223a", width=7)
            canvas.line("M4-60V10M-26-72H26", "#b98a70", 2)
        canvas.path("M0 1150Q90 1130 190 1170Q420 1200 560 1164Q700 1136 800 1160V1200H0Z", "#25263f")
    for arm in range(5):
        tip = polar((548, 1086), 28, arm * 72 + 10)
        canvas.path(taper([(548, 1086), tip], [17, 4]), "#e98f68")
        canvas.line(smooth([(548, 1086), tip]), CHALK, 2, dash="0.1 6")
