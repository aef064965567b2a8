"""An empty suit of armour rests among poppies; roses climb its sword and butterflies leave its visor."""

import math

from generators.cards import brushes
from generators.cards.canvas import Canvas, mix
from generators.cards.geometry import Point, along, polar, smooth, taper

INK = "#1c2438"
STEEL = "#a4b8c8"
SHINE = "#fffbea"
GOLD = "#eec060"
POPPY = "#e42a1e"
LEAF = "#2f6a44"
DARK_LEAF = "#143a30"
SWORD_X = 630


def paint(canvas: Canvas) -> None:
    _sky(canvas)
    _field(canvas)
    canvas.glow(330, 980, 400, "#1a1020", squash=0.3)
    with canvas.layer(shadow=9):
        _leg(canvas, (300, 880), (450, 745), (510, 950), 8)
        _arm(canvas, (345, 595), (455, 660), (565, 600))
        _plate(canvas, "M318 572C360 530 424 566 412 622Q380 654 336 650Z", across=True)
        canvas.line("M408 620Q380 649 340 646", GOLD, 5)
        with canvas.layer(at=(258, 725), rotate=-5):
            _cuirass(canvas)
    with canvas.layer(shadow=9):
        _leg(canvas, (250, 925), (420, 960), (590, 1050), -52)
        _tassets(canvas)
        _arm(canvas, (155, 625), (110, 775), (195, 865))
        _gauntlet(canvas, (205, 872), 35)
        _pauldron(canvas)
        with canvas.layer(at=(268, 455), rotate=-10, scale=1.05):
            _helmet(canvas)
    with canvas.layer(shadow=7):
        _sword(canvas)
        _gauntlet(canvas, (572, 594), -28)
        _climber(canvas)
    _butterflies(canvas)
    _foreground(canvas)


def _sky(canvas: Canvas) -> None:
    canvas.background(canvas.gradient((0, "#1c3848"), (0.2, "#47747c"), (0.34, "#d8cfa0"), (0.42, "#ffe2a0")))
    canvas.glow(720, 450, 380, "#fff0c0", squash=0.5)
    for _ in range(26):
        x, y = canvas.between(-100, 800), canvas.between(40, 400)
        streak = taper([(x, y), (x + 120, y - 16), (x + 280, y - 10)], (0, canvas.between(12, 40), 0))
        canvas.path(streak, mix("#4a6c78", "#fff0c8", y / 420), opacity=0.3)
    canvas.path("M0 440Q90 400 220 450T520 470Q660 430 800 462V560H0Z", "#a8a898")
    with canvas.layer(at=(505, 474)):
        canvas.path("M-34 0V-34h7v6h7v-6h7v16H6V-58h7v6h7v-6l8 14l6 20V0Z", "#98988e")


def _field(canvas: Canvas) -> None:
    ground = canvas.gradient((0, "#f0a070"), (0.14, "#d8482c"), (0.45, "#7a3424"), (0.75, DARK_LEAF))
    canvas.path("M0 478Q300 470 800 505V1200H0Z", ground)
    for index in range(1700):
        depth = (index / 1700) ** 2
        x, y = canvas.between(-10, 810), 488 + depth * 680
        y += x * 0.026
        size = 2 + depth * 22
        if index % 3 == 0:
            blade = f"M{x:.0f} {y:.0f}q0 {-size:.0f} {canvas.between(-size, size):.0f} {-size * 2.6:.0f}"
            canvas.line(blade, mix("#d8c070", LEAF, min(1, depth * 2)), 1 + depth * 3)
        elif depth < 0.2:
            tone = canvas.random.choice((POPPY, "#f86a40", "#c82420"))
            canvas.ellipse(x, y, size * 1.4, size * 0.7, mix("#f8a070", tone, min(1, 0.3 + depth * 8)))
        elif canvas.random.random() > depth:
            _poppy(canvas, (x, y), size / 40)


def _poppy(canvas: Canvas, at: Point, scale: float) -> None:
    with canvas.layer(at=at, scale=scale, rotate=canvas.between(-30, 30), squash=canvas.between(0.6, 0.9)):
        for turn in (0, 180, 85, 265):
            with canvas.layer(rotate=turn):
                petal = "M0 4C-50-10-42-44-16-44Q-4-52 8-45C40-50 50-10 0 4Z"
                canvas.path(petal, canvas.gradient("#ff5a30", POPPY, "#8a0e1c"), "#a8141c", 1)
        canvas.circle(0, 0, 10, "#200c18")
        if scale > 0.5:
            for degrees in range(0, 360, 30):
                canvas.circle(*polar((0, 0), 15, degrees), 2, "#200c18")
            canvas.circle(0, -1, 5, "#a8b870")


def _plate(canvas: Canvas, outline: str, *, across: bool = False) -> None:
    tones = ((0, "#35405c"), (0.16, "#58708c"), (0.5, STEEL), (0.74, SHINE), (0.84, STEEL), (1, "#e8d8b8"))
    start, to = ((0, 0), (1, 0)) if across else ((0, 1), (0, 0))
    canvas.path(outline, canvas.gradient(*tones, start=start, to=to), INK, 2.4)


def _limb(canvas: Canvas, start: Point, end: Point, wide: float, narrow: float) -> None:
    length = math.dist(start, end)
    with canvas.layer(at=start, rotate=math.degrees(math.atan2(end[1] - start[1], end[0] - start[0]))):
        _plate(
            canvas,
            f"M0 {-wide}C{length * 0.4} {-wide - 8} {length * 0.7} {-narrow} {length} {-narrow}"
            f"q12 {narrow} 0 {narrow * 2}C{length * 0.7} {narrow} {length * 0.4} {wide + 14} 0 {wide}"
            f"q-20 {-wide} 0 {-wide * 2}Z",
        )
        for x in (length - 10, length - 24):
            canvas.line(f"M{x} {-narrow + 1}q12 {narrow} 0 {narrow * 2 - 2}", GOLD, 3.5)
        canvas.line(f"M30 4H{length - 40}", INK, 3.5, dash="0.1 16", opacity=0.7)


def _joint(canvas: Canvas, at: Point, radius: float) -> None:
    canvas.circle(*at, radius, canvas.radial(SHINE, STEEL, "#35405c", centre=(0.7, 0.3), radius=0.8), INK)
    for degrees in range(0, 360, 45):
        canvas.path(taper([at, polar(at, radius * 0.7, degrees)], (1, 7, 1)), GOLD, "#8a6428", 0.8)
    canvas.circle(*at, 5, GOLD, INK, 1)


def _leg(canvas: Canvas, hip: Point, knee: Point, ankle: Point, foot: float) -> None:
    _limb(canvas, hip, knee, 50, 38)
    with canvas.layer(at=ankle, rotate=foot):
        _plate(canvas, "M-26-18Q10-34 34-12Q70 8 112 30Q40 44-24 36Q-36 10-26-18Z")
        canvas.line("M30-14Q16 10 22 37M50-2Q40 16 44 37M70 9Q62 22 66 36", INK, 2)
    _limb(canvas, knee, ankle, 36, 25)
    _joint(canvas, knee, 43)


def _arm(canvas: Canvas, shoulder: Point, elbow: Point, wrist: Point) -> None:
    _limb(canvas, shoulder, elbow, 38, 29)
    _limb(canvas, elbow, wrist, 29, 22)
    _joint(canvas, elbow, 34)


def _gauntlet(canvas: Canvas, at: Point, heading: float) -> None:
    with canvas.layer(at=at, rotate=heading):
        for y, reach in ((19, 68), (7, 80), (-5, 84), (-17, 78)):
            finger = [(30, y), (reach - 18, y), (reach, y + 13)]
            canvas.path(taper(finger, (15, 14, 11)), "#ccd8dc", INK, 2)
            canvas.line(f"M{reach - 20} {y - 6}l-2 12M{reach - 6} {y + 1}l-7 8", INK, 1.4)
        _plate(canvas, "M-34-33L2-20L42-26Q52 0 42 27L2 22L-34 33Q-22 0-34-33Z")
        canvas.line("M2-19Q9 0 2 21M-29-29Q-18 0-29 29", GOLD, 4)


def _cuirass(canvas: Canvas) -> None:
    chest = "M-98-140Q0-180 92-150C134-90 124 10 78 92Q0 120-76 92C-96 20-122-60-98-140Z"
    _plate(canvas, chest, across=True)
    canvas.shade(chest, "#b02c30", (0, 26), blur=14, opacity=0.45)
    canvas.shade(chest, INK, (-34, 0), blur=16, opacity=0.4)
    canvas.line("M30-140Q62-30 26 102", "#58708c", 2)
    for flip in (False, True):
        with canvas.layer(at=(42, -20), flip=flip, scale=0.8 if not flip else 1.1):
            scroll = "M0 60C10 10 70 10 66-34C62-66 22-60 26-34C30-18 48-24 46-36M2 0C4-50 10-80 44-90"
            canvas.line(scroll, "#7a5420", 6)
            canvas.line(scroll, GOLD, 3.5)
    for x, y, radius in ((-52, 40, 34), (-30, 64, 22), (84, -104, 18)):
        canvas.glow(x, y, radius, "#a85420", opacity=0.7)
    for y in (-128, -146, -164):
        _plate(canvas, f"M-52 {y - 22}H68L78 {y}Q14 {y + 40}-64 {y}Z", across=True)
    canvas.line("M-60-126Q14-88 76-126", GOLD, 4)


def _tassets(canvas: Canvas) -> None:
    for step in (2, 1, 0):
        y, left, right = 812 + step * 33, 188 - step * 9, 345 + step * 10
        hem = f"{left - 9} {y + 44}Q270 {y + 72} {right + 10} {y + 28}"
        _plate(canvas, f"M{left} {y}L{hem}L{right} {y - 10}Q270 {y + 20} {left} {y}Z", across=True)
        canvas.line(f"M{hem}", GOLD, 3.5)
    canvas.line("M190 816Q270 840 342 804", "#54301e", 17)
    canvas.path("M284 812l24-5l5 22l-24 5Z", "none", GOLD, 4)


def _pauldron(canvas: Canvas) -> None:
    with canvas.layer(at=(152, 618), rotate=14):
        for y, half in ((56, 46), (32, 54)):
            _plate(canvas, f"M{-half} {y - 40}H{half}V{y}Q0 {y + 30} {-half} {y}Z", across=True)
        _plate(canvas, "M-62 10C-70-76 62-78 64 6Q0 44-62 10Z", across=True)
        canvas.line("M-58 6Q0 38 60 2", GOLD, 6)
        for _ in range(36):
            x = canvas.between(-50, 14)
            moss = -50 + x * x / 100 + canvas.between(-5, 12)
            canvas.circle(x, moss, canvas.between(4, 8), mix(LEAF, "#a8c058", canvas.random.random()))


def _helmet(canvas: Canvas) -> None:
    for strand in range(9):
        plume: list[Point] = [
            (-14, -96),
            (-56, -150 + strand * 4),
            (-124 + strand * 4, -126 + strand * 5),
            (-176 + strand * 8, -50 + strand * 6),
        ]
        canvas.path(taper(plume, (5, 22, 20, 1)), mix("#fff2dc", "#c0a8a0", strand / 9), "#8a7480", 0.8)
    canvas.circle(-14, -96, 11, GOLD, INK)
    skull = "M-56 84C-56 50-86 26-82-24C-78-112 70-122 82-30C92 10 96 50 66 82Q10 108-56 84Z"
    _plate(canvas, skull, across=True)
    hollow = "M-22-16Q30-46 82-34Q92 0 88 30C50 56-6 44-22-16Z"
    canvas.path(hollow, "#080a16", GOLD, 4)
    with canvas.layer(clip=hollow):
        canvas.glow(76, 14, 52, "#ffb838", opacity=0.6)
    canvas.line("M-50 76Q10 98 68 72", INK, 4, dash="0.1 15")
    _plate(canvas, "M-48-14C-30-70 20-112 56-118Q92-100 138-98C118-62 96-46 76-40Q10-36-40 4Z")
    canvas.line("M2-66Q36-94 72-94", INK, 7)
    canvas.line("M42-52l-4-14M58-54l-4-16M74-58l-4-16M90-64l-4-14M105-74l-3-10", INK, 4)
    _joint(canvas, (-42, -4), 17)


def _sword(canvas: Canvas) -> None:
    with canvas.layer(at=(SWORD_X, 630)):
        canvas.path("M-27 0H27L21 330L0 380L-21 330Z", SHINE, INK)
        canvas.path("M-26 0H0V378L-20 330Z", STEEL)
        canvas.path("M-11 0V-130H11V0Z", "#40281e", INK)
        canvas.line("M-10-120l20-6M-10-106l20-6M-10-22l20-6", GOLD, 2)
        canvas.path(taper([(-88, 16), (-50, 0), (0, -4), (50, 0), (88, 16)], (22, 12, 24, 12, 22)), GOLD, INK)
        canvas.circle(0, -146, 23, canvas.gold, INK)
        canvas.circle(0, -146, 10, POPPY, INK, 1.5)


def _leaf(canvas: Canvas, at: Point, degrees: float) -> None:
    with canvas.layer(at=at, rotate=degrees, scale=canvas.between(0.7, 1.1)):
        canvas.path("M0 0Q20-22 48 0Q20 22 0 0Z", mix(LEAF, "#8ab850", canvas.random.random()), DARK_LEAF, 1)
        canvas.line("M0 0H40", DARK_LEAF, 1)


def _rose(canvas: Canvas, at: Point, radius: float) -> None:
    for size, tone in ((1, "#fff0e8"), (0.72, "#ffd0d0"), (0.46, "#f8a8b4")):
        for petal in range(5):
            with canvas.layer(at=at, scale=radius * size / 30, rotate=petal * 72 + size * 130):
                canvas.path(
                    "M-15-6C-28-36 24-40 18-8Q0 2-15-6Z", canvas.gradient(tone, "#f08ca0"), "#c05878", 1
                )
    canvas.circle(*at, radius * 0.2, "#e87890")
    canvas.line(smooth([polar(at, step * radius / 40, step * 70) for step in range(10)]), "#a83058", 1.4)


def _climber(canvas: Canvas) -> None:
    vine = [(SWORD_X + 8 + 36 * math.sin(step * 1.57), 1010.0 - step * 38) for step in range(11)]
    vine += [(690, 570), (684, 500), (700, 440)]
    canvas.path(taper(vine, (10, 7, 3)), LEAF, DARK_LEAF, 1.5)
    for step in range(40):
        place, heading = along(vine, step / 39)
        _leaf(canvas, place, heading + (65 if step % 2 else -65))
    blooms = ((680, 950, 38), (590, 885, 33), (682, 815, 41), (584, 735, 31), (678, 690, 29), (702, 560, 27))
    for x, y, radius in (*blooms, (700, 436, 19)):
        _rose(canvas, (x, y), radius)


def _butterfly(canvas: Canvas, at: Point, scale: float, rotate: float, colour: str) -> None:
    with canvas.layer(at=at, scale=scale, rotate=rotate):
        for flip in (False, True):
            with canvas.layer(flip=flip):
                fill = canvas.gradient(SHINE, colour, colour, to=(1, 0))
                canvas.path("M0 0C26-4 38 16 26 30C12 38 2 20 0 0Z", fill, INK, 1.6)
                canvas.path("M0 0C8-28 34-42 46-32C48-10 30 6 0 0Z", fill, INK, 1.6)
                canvas.line("M2-2L34-26M2-1L32-12M2 3L20 22M0-10q3-12 9-16", INK, 0.9)
                canvas.line("M40-30Q41-18 34-9", INK, 4, dash="0.1 7")
        canvas.line("M0-9V18", INK, 4.5)


def _butterflies(canvas: Canvas) -> None:
    flight: list[Point] = [(330, 452), (430, 400), (470, 280), (570, 190), (740, 110)]
    for _ in range(130):
        t = canvas.random.random()
        place, heading = along(flight, t)
        x, y = polar(place, canvas.between(-130, 130) * t, heading + 90)
        brushes.spark(canvas, (x, y), canvas.between(0.15, 0.5))
    swarm = (
        (322, 452, 0.5), (378, 438, 0.58), (432, 402, 0.68), (482, 342, 0.85), (430, 272, 0.62),
        (572, 292, 0.7), (520, 205, 1.15), (668, 250, 0.9), (640, 125, 1.35), (392, 172, 0.8),
        (478, 100, 0.55), (730, 180, 0.45), (290, 120, 0.5), (590, 372, 0.42),
    )  # fmt: skip
    for index, (x, y, scale) in enumerate(swarm):
        canvas.glow(x, y, 80 * scale, "#ffe9a0", opacity=0.45)
        _butterfly(
            canvas, (x, y), scale, canvas.between(-15, 60), ("#ffd030", "#ffa028", "#8ad8ff")[index % 3]
        )


def _foreground(canvas: Canvas) -> None:
    for _ in range(260):
        x = canvas.between(0, 800)
        y = canvas.between(0, 130) + 1000 + min(x, 560) * 0.2
        lean, height = canvas.between(-26, 26), canvas.between(40, 90)
        blade = f"M{x - 4} {y}q2 {-height * 0.6} {lean} {-height}Q{x + 5} {y - height * 0.5} {x + 4} {y}Z"
        canvas.path(blade, mix(DARK_LEAF, "#6a9a48", canvas.random.random() ** 2))
    for _ in range(70):
        x = canvas.between(130, 700)
        y = 965 + (x - 130) * 0.26 + canvas.between(0, 26)
        blade = taper([(x, y), (x + 2, y - 30), (x + canvas.between(-18, 18), y - 58)], (6, 4, 0))
        canvas.path(blade, mix(DARK_LEAF, "#6a9a48", canvas.random.random()))
    for x, y, scale in (
        (120, 965, 0.7), (280, 1020, 0.75), (60, 1060, 1.3), (425, 1085, 0.9), (205, 1125, 1.6),
        (735, 1085, 1.3), (560, 1160, 1.2),
    ):  # fmt: skip
        canvas.line(f"M{x} {y}q-14 70 4 170", LEAF, 5 * scale)
        _poppy(canvas, (x, y), scale)
