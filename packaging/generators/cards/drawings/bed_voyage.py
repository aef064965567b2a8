"""A child and a teddy bear sail a bed across a night sea full of eyes."""

import math

from generators.cards import brushes
from generators.cards.canvas import Canvas, mix
from generators.cards.geometry import Point, oval, polar, polyline, smooth, taper

DEEP = "#04141f"
TEAL = "#14707c"
FOAM = "#a8ece0"
LAMP = "#ffd680"
WOOD = "#b86a34"
GRAIN = "#5c2c20"
SKIN = "#a8643c"
FUR = "#dc9a4c"
PATCHES = ("#d8483c", "#f4b848", "#f8e4c0", "#3c8c9c", "#e88058")
# Place, size, tilt and iris colour.
EYES = (
    (96, 232, 0.3, 0, "#c8e870"),
    (700, 226, 0.26, 0, "#ffc850"),
    (160, 318, 0.42, 8, "#ffc850"),
    (716, 352, 0.42, -12, "#70e8d0"),
    (100, 424, 0.58, 14, "#70e8d0"),
    (716, 712, 0.42, -16, "#ffc850"),
    (88, 530, 0.36, 8, "#ff9868"),
    (676, 868, 0.78, -20, "#c8e870"),
    (104, 932, 0.55, -4, "#70e8d0"),
    (706, 1104, 0.55, -10, "#ff9868"),
)


def paint(canvas: Canvas) -> None:
    canvas.background(canvas.gradient((0, "#06122a"), (0.17, "#2a7884")))
    brushes.starfield(canvas, (20, 20, 780, 160), 90)
    for level in (176, 200, 270, 360, 480, 580, 680):
        _wave(canvas, level)
    canvas.glow(430, 560, 400, "#58c8b8", opacity=0.45)
    _tentacle(canvas)
    with canvas.layer(at=(394, 672), rotate=-11, scale=1.04, shadow=9):
        _sail(canvas)
        _bed(canvas)
    _bow_wave(canvas)
    for x, y, size, tilt, iris in EYES:
        _eye(canvas, (x, y), size, tilt, iris)
    _eye(canvas, (372, 1036), 2.3, -9, "#ffc030")
    with canvas.layer(at=(96, 836), rotate=-16):
        canvas.line(oval(0, 8, 52, 10), FOAM, 2, opacity=0.6)
        canvas.path("M-36-6H0C4-30 44-20 42 4Q0 16-36 6Z", "#e86858", GRAIN)
        canvas.circle(16, -20, 8, "#fff0d8")


def _wave(canvas: Canvas, level: float) -> None:
    size = (level - 110) / 420
    colour = mix("#1c6874", "#082c3c", min(size * 0.8, 1))
    crest = []
    for x in range(-20, 830, 5):
        peak = abs(math.sin(x / (30 + 50 * size) + level))
        crest.append((x, level - size * (36 - 44 * peak + (x - 400) * 0.06)))
    fill = canvas.gradient(
        colour, mix(colour, DEEP, 0.75), start=(0, level - 30), to=(0, level + 110), absolute=True
    )
    canvas.path(polyline(crest) + "V1200H-20Z", fill)
    for row in range(6):
        ripple = polyline([(x, y + row * 13 * size) for x, y in crest])
        canvas.line(ripple, FOAM, 1.2 if row else 2.2, opacity=0.5 / (1 + row))


def _bow_wave(canvas: Canvas) -> None:
    crest: list[Point] = [(-20, 800), (110, 812), (240, 868), (400, 846), (560, 796), (680, 770), (820, 800)]
    canvas.path(smooth(crest) + "V1200H-20Z", canvas.gradient(TEAL, (0.35, "#082c3c"), DEEP))
    for row in range(1, 30):
        ripple = [(x, y + row * 14 + 9 * math.sin(x / 70 + row / 3)) for x, y in crest]
        canvas.line(smooth(ripple), FOAM, 1.3, opacity=0.06 + 0.4 / row)
    canvas.path(taper(crest, (2, 5, 14, 9, 16, 5, 2)), FOAM)
    for x, y, size in ((214, 866, 0.8), (330, 866, 0.55), (450, 836, 0.6), (560, 802, 0.8), (640, 780, 1.05)):
        with canvas.layer(at=(x, y), scale=size, rotate=-10):
            canvas.path("M-60 4C-30-6-30-58 14-56C48-52 44-14 20-18C30-34 4-40 0-20Q0 2 40 4Z", TEAL, FOAM, 5)
            brushes.specks(canvas, (-10, -84, 70, -20), 14, FOAM, (1.5, 4))
    canvas.glow(440, 880, 170, LAMP, opacity=0.3, squash=0.25)


def _eye(canvas: Canvas, at: Point, size: float, tilt: float, iris: str) -> None:
    lids = "M-100 6C-50-62 44-66 100 0C50 54-46 56-100 6Z"
    gaze = math.atan2(640 - at[1], 400 - at[0])
    x, y = 24 * math.cos(gaze), 12 * math.sin(gaze)
    with canvas.layer(at=at, scale=size, rotate=tilt):
        canvas.glow(0, 0, 180, iris, opacity=0.34, squash=0.65)
        canvas.path("M-118 8C-60-84 56-86 118 0C56 72-56 72-118 8Z", DEEP, opacity=0.75)
        canvas.line("M-112-12C-56-88 52-90 110-20M-90 38C-40 76 44 72 90 34", "#58c8b8", 1.5, opacity=0.6)
        canvas.path(lids, canvas.radial("#e0f4cc", "#98d0b0", "#286870"))
        with canvas.layer(clip=lids):
            canvas.circle(x, y, 46, canvas.radial("#fff4b0", iris, mix(iris, GRAIN, 0.55)), DEEP, 3)
            with canvas.layer(at=(x, y)):
                for degrees in range(0, 360, 12):
                    with canvas.layer(rotate=degrees):
                        canvas.line("M26 0H43", GRAIN, 0.9, opacity=0.5)
                canvas.path("M0-38Q30 0 0 38Q-30 0 0-38Z", DEEP)
                canvas.circle(12, -14, 6, "#ffffff")
            canvas.line("M-100 6C-50-62 44-66 100 0", DEEP, 20, opacity=0.45)
        canvas.line("M-120 22q30-10 60 0t60 0t60 0t60 0", FOAM, 1.2, opacity=0.35)


def _tentacle(canvas: Canvas) -> None:
    spine: list[Point] = [(780, 690), (750, 600), (758, 510), (722, 450), (684, 470), (698, 502), (716, 488)]
    canvas.path(taper(spine, (64, 40, 22, 4)), canvas.gradient("#8468b0", "#0a2434"), DEEP)
    for x, y, radius in ((740, 636, 8), (733, 606, 7), (735, 576, 6.5), (741, 548, 6), (744, 520, 5)):
        canvas.circle(x, y, radius, "#1c3450", "#88b8c8")


def _sail(canvas: Canvas) -> None:
    canvas.line("M30-540L-232-150M30-540L252-90", "#d8c8a0", 1.8, opacity=0.8)
    canvas.path(taper([(10, 0), (30, -550)], (14, 9)), WOOD, GRAIN)
    canvas.path("M32-556l52 2l22-22q22 0 14 20l-26 26l-62-2Z", "#e86858")
    canvas.line("M48-553v21M66-552v21M84-551l8 18", "#fff0d8", 6)
    sheet = "M-116-474Q50-476 200-516C300-420 310-290 246-176C160-250 20-250-96-190C-30-290-44-390-116-474Z"
    canvas.path(sheet, canvas.gradient("#d8e8e0", "#fff4d8", "#ffdc9c"))
    with canvas.layer(clip=sheet):
        for x in range(-90, 220, 42):
            canvas.line(f"M{x}-510C{x + 100}-410 {x + 112}-290 {x + 30}-170", "#6c9cc0", 11, opacity=0.45)
        canvas.line("M246-186C160-260 20-260-96-202", "#d8483c", 3, dash="7 8")
    canvas.shade(sheet, "#286078", (-36, -12), blur=22, opacity=0.6)
    canvas.path("M150-370l54-6l6 52l-54 6Z", "#f4b848")
    canvas.line("M150-370l54-6l6 52l-54 6Z", GRAIN, 2, dash="4 7")
    canvas.line("M-136-474Q50-478 216-522", WOOD, 9)
    canvas.line("M-92-486v28M-10-490v28M90-502l3 28M176-524l5 28", LAMP, 7)
    canvas.line("M-96-190L-150-20M246-176L252-90", "#d8c8a0", 2.5)


def _post(canvas: Canvas, x: float, top: float, foot: float) -> None:
    canvas.rect(x - 10, top, 20, foot - top, canvas.gradient(GRAIN, WOOD, "#eca860", to=(1, 0)), corner=6)
    canvas.line(f"M{x - 10} {top + 6}h20m-20 14h20", LAMP, 4)
    canvas.circle(x, top - 13, 16, canvas.radial("#fff4c0", "#d8902c", GRAIN, centre=(0.6, 0.3), radius=0.8))


def _bed(canvas: Canvas) -> None:
    _post(canvas, -176, -166, 40)
    canvas.path("M-250-90C-250-180-190-200-176-136V20L-250 80Z", WOOD, GRAIN, 3)
    canvas.line("M-232 30V-90Q-218-170-194-124V0", LAMP, 2)
    _post(canvas, 252, -50, 110)
    canvas.path("M-250 70L-176-22H250L196 70V104H-250Z", "#f8e8cc")
    pillow = (
        "M-246 52C-230 30-250-20-214-58C-190-44-150-60-122-46C-126-10-130 30-160 58C-190 50-220 66-246 52Z"
    )
    canvas.path(pillow, "#fffaf0", "#a898a0")
    canvas.shade(pillow, "#7888a8", (-6, 12))
    canvas.line("M-230 42Q-232-10-208-42M-226 46Q-196 46-168 46", "#e86858", 2.5, dash="5 6")
    canvas.rect(-250, 86, 446, 44, canvas.gradient(WOOD, GRAIN))
    with canvas.layer(at=(-128, -46), scale=1.05):
        _teddy(canvas)
    _quilt(canvas)
    with canvas.layer(at=(92, -66), scale=1.1):
        _child(canvas)
    canvas.path("M196 20Q226-70 252-40V50L196 130Z", WOOD, GRAIN, 3)
    canvas.line("M212 80V26Q228-24 240-18V42Z", LAMP, 2)
    _post(canvas, -250, -110, 180)
    _post(canvas, 196, 6, 170)


def _quilt(canvas: Canvas) -> None:
    def knot(column: int, row: int) -> Point:
        x = -124 + column * 46 + max(0, 3 - row) * 19
        return x, -26 + row * 31 + 6 * math.sin(column * 1.3) * (0.4 + row / 5)

    for row in range(5):
        for column in range(7):
            corners = [
                knot(column, row),
                knot(column + 1, row),
                knot(column + 1, row + 1),
                knot(column, row + 1),
            ]
            colour = mix(PATCHES[(column + row * 2) % 5], DEEP, 0.25 if row > 2 else 0)
            canvas.path(polyline(corners, closed=True), colour, GRAIN, 1.2)
            centre = ((corners[0][0] + corners[2][0]) / 2, (corners[0][1] + corners[2][1]) / 2)
            brushes.spark(canvas, centre, 0.8, mix(colour, "#ffffff", 0.55))
    canvas.line(smooth([knot(0, row) for row in range(6)]), "#fffaf0", 15)


def _teddy(canvas: Canvas) -> None:
    for limb in ([(-14, 36), (-8, 76)], [(14, 30), (30, 66)], [(10, -24), (52, -44)], [(0, -10), (0, 24)]):
        canvas.path(taper(limb, (56, 66) if limb[0][0] == 0 else (30, 26)), FUR, GRAIN)
    for x in (-36, 28):
        canvas.circle(x, -94, 16, FUR, GRAIN)
        canvas.circle(x, -94, 8, "#f8d4a0")
    head = "M-44-62C-46-114 40-116 42-64C44-20-44-18-44-62Z"
    canvas.path(head, FUR, GRAIN)
    canvas.shade(head, GRAIN, (-9, 5), blur=5, opacity=0.4)
    canvas.ellipse(8, -52, 20, 16, "#f8dcb0")
    canvas.path("M2-62h16l-8 9Z", DEEP, DEEP, 3)
    canvas.line("M10-54v7m-9 3q9-5 17 0M-22-84l14 4M30-85l-11 4", GRAIN, 2.4)
    canvas.line("M-12-72v1M24-73v1", DEEP, 8)
    canvas.path("M-30-98L-36-120Q-4-138 26-122L22-100Z", "#fffaf0", GRAIN, 1.5)
    canvas.line("M-28-99Q-4-106 32-99", "#24487c", 8)
    with canvas.layer(at=(42, 6)):
        canvas.line("M0 0V60", GRAIN, 12)
        for degrees in range(10, 370, 45):
            with canvas.layer(rotate=degrees):
                canvas.line("M0 0H55", GRAIN, 8)
                canvas.line("M0 0H55", LAMP, 4)
        canvas.circle(0, 0, 38, "none", GRAIN, 12)
        canvas.circle(0, 0, 38, "none", WOOD, 7)
        canvas.circle(0, 0, 9, canvas.gold, GRAIN)
    canvas.path(taper([(-22, -16), (-16, 8), (6, 10)], (26, 22)), FUR, GRAIN)


def _child(canvas: Canvas) -> None:
    canvas.path(taper([(-10, 76), (-54, 90), (-72, 98)], (22, 20, 15)), SKIN)
    pyjamas = (
        taper([(-2, 26), (0, 84), (-42, 86)], (44, 32, 25))
        + taper([(8, 24), (48, 36), (46, 76)], (40, 31, 25))
        + taper([(16, -38), (2, 18)], (52, 58))
        + taper([(24, -42), (70, -44), (104, -74)], (27, 23, 20))
        + taper([(4, -42), (-28, -30), (-54, -48)], (27, 23, 20))
    )
    canvas.path(taper([(46, 88), (72, 96)], (22, 14)), SKIN)
    canvas.path(pyjamas, "#5c84d0", "#243468", 4)
    canvas.path(pyjamas, "#7ca4e8")
    with canvas.layer(clip=pyjamas):
        for y in range(-90, 110, 15):
            canvas.line(f"M-80 {y - 20}L130 {y + 14}", "#fff4e0", 5)
    canvas.shade(pyjamas, "#243468", (-8, 7), blur=4)
    canvas.line("M24-50L14 34M-24 30Q4 42 28 28", "#243468", 2)
    canvas.path("M-56-60q-20-8-22 6t16 14q12-4 6-20Z", SKIN, GRAIN, 1.2)
    canvas.line("M-77-55h9m-7 6h9", GRAIN, 1.2)
    for degrees in range(110, 330, 22):
        canvas.circle(*polar((16, -108), 33, degrees), 17, "#2c1820")
    canvas.path(
        "M-10-104C-4-144 56-140 58-104L64-92L58-88C56-50-8-54-10-104Z",
        canvas.gradient(SKIN, "#d8905c", to=(1, 0)),
    )
    canvas.circle(-9, -94, 8, SKIN)
    canvas.glow(14, -84, 15, "#e85848", opacity=0.7)
    for x in (22, 47):
        canvas.ellipse(x, -102, 7, 8.5, "#fffaf0")
        canvas.circle(x + 2, -100, 4.6, DEEP)
    canvas.line("M14-115l13-4M43-119l10 4M35-90q5 3 7-2", "#2c1820", 2.2)
    canvas.ellipse(36, -77, 5, 5.5, "#6c2020")
    canvas.line("M96-82L160-92V-70", FUR, 4)
    canvas.path("M102-82q4-16 18-10q8 10-4 18q-10 2-14-8Z", SKIN, GRAIN, 1.2)
    canvas.glow(160, -42, 140, LAMP, opacity=0.8)
    canvas.path("M146-62h28l6 42h-40Z", "#fff8d0", GRAIN, 3)
    canvas.path("M142-60l18-16l18 16ZM138-21h44v7h-44Z", WOOD, GRAIN)
    canvas.path("M160-54q15 26 0 28q-15-2 0-28Z", "#ff9c28")
