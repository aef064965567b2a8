"""A giant sleeps under a quilt of fields while a tractor climbs towards his nose."""

import math

from generators.cards.canvas import Canvas, mix
from generators.cards.geometry import Point, along, oval, polyline, smooth, taper

SKIN = "#b9d46c"
MOSS = "#3f7a3c"
FOREST = "#1d5038"
LINEN = "#fff8e0"
RED = "#dc3828"
CROPS = ("#78b040", "#eec84c", "#3f8c48", "#b8d058", "#b87c48", "#5ca458", "#9c84c4", "#e0a83c", "#8cc068")
FACE = (
    "M-130-200C-50-270 90-250 128-160C138-130 158-104 152-78C146-60 150-50 160-38C190-5 256 14 258 62"
    "C256 102 205 110 168 100L170 300L-90 330L-110 160C-210 80-220-110-130-200Z"
)
QUILT = "M-20 850C180 890 420 780 560 610C640 540 730 560 820 640V1220H-20Z"


def paint(canvas: Canvas) -> None:
    _sky(canvas)
    _feet(canvas)
    _pillow(canvas)
    with canvas.layer(at=(250, 545), rotate=-55, shadow=8):
        _head(canvas)
    _quilt(canvas)
    with canvas.layer(at=(250, 545), rotate=-55):
        _beard(canvas)
    with canvas.layer(at=(215, 985), rotate=-72, shadow=8):
        _hand(canvas)
    with canvas.layer(at=(554, 497), rotate=39, scale=0.92):
        _tractor(canvas)
    for x, y, size in ((590, 900, 1), (648, 925, 0.85), (535, 945, 0.9), (735, 775, 0.55)):
        _house(canvas, (x, y), size)
    for x, y, size, turn in (
        (405, 285, 0.5, -20),
        (300, 205, 0.8, 12),
        (470, 150, 1.1, -10),
        (655, 175, 1.35, 16),
    ):
        with canvas.layer(at=(x, y), scale=size, rotate=turn):
            _sheep(canvas)
    for x in range(-10, 830, 42):
        _tree(canvas, (x, 1215 - abs(x - 400) ** 2 / 2600 + canvas.between(-12, 12)), 44, "#153f30")


def _sky(canvas: Canvas) -> None:
    canvas.background(canvas.gradient((0, "#3890b8"), (0.25, "#8cd0d4"), (0.46, "#fff4cc")))
    canvas.line("M440 350C380 320 300 300 240 240S330 90 470 100S700 60 780 140", LINEN, 2, dash="2 12")
    canvas.path("M0 420L70 300L130 350L200 290L420 520L640 470L720 430L800 470V900H0Z", "#9cc8bc")
    canvas.path("M0 560Q300 480 560 560T800 520V900H0Z", "#6ca878")


def _feet(canvas: Canvas) -> None:
    for x, y, turn, flip in ((684, 585, -4, False), (740, 600, 10, True)):
        with canvas.layer(at=(x, y), rotate=turn, flip=flip, scale=0.72):
            for toe, top, size in (
                (20, -152, 15),
                (0, -154, 9.5),
                (-15, -148, 8.5),
                (-27, -138, 7.5),
                (-36, -124, 7),
            ):
                canvas.path(taper([(toe * 0.8, -110), (toe, top)], (size * 1.7, size * 2)), SKIN, MOSS, 1.6)
            foot = "M-24 20C-20-40-44-80-38-116Q0-144 34-126C42-90 20-60 28 20Z"
            canvas.path(foot, canvas.gradient(SKIN, "#70a458"), MOSS, 1.4)
            canvas.line("M-20-92q20 12 40-4M-8-60q10 5 20-2", MOSS, 1.5)


def _pillow(canvas: Canvas) -> None:
    pillow = "M-30 440Q100 520 300 560L420 900H-30Z"
    canvas.path(pillow, LINEN)
    with canvas.layer(clip=pillow):
        for y in range(420, 1000, 30):
            canvas.line(f"M-20 {y}q140-10 420-120", "#8cb8d0", 9, opacity=0.6)
    canvas.shade(pillow, "#5c84a0", (0, 80), blur=30)


def _tree(canvas: Canvas, at: Point, size: float, colour: str) -> None:
    with canvas.layer(at=at, scale=size / 20):
        canvas.path("M-14 12C-28 8-24-8-15-9C-14-24 8-26 12-12C28-12 28 12 12 13Q0 20-14 12Z", colour)
        canvas.path("M-11-9C-8-21 6-21 9-9Q21-9 20 1Q8 4 2-4Q-5 0-11-9Z", mix(colour, "#c8e070", 0.3))
        canvas.line("M-13 3q3 4 7 1M1 7q3 4 7 0", mix(colour, "#c8e070", 0.4), 0.9)


def _head(canvas: Canvas) -> None:
    canvas.path(FACE, SKIN)
    with canvas.layer(clip=FACE):
        for _ in range(260):
            x, y = canvas.between(-150, 250), canvas.between(-240, 280)
            canvas.line(f"M{x} {y}l6-4m-5 7l8 0", MOSS, 1.1, opacity=0.3)
        canvas.glow(62, 52, 85, "#f08860", opacity=0.85)
        canvas.glow(228, 60, 65, "#f08860", opacity=0.85)
        canvas.glow(90, -42, 62, MOSS, opacity=0.5)
        for x, y in ((40, 30), (66, 22), (92, 36), (54, 56), (82, 64), (28, 66), (108, 62)):
            canvas.line(oval(x, y, 5, 5), LINEN, 5, dash="0.1 5.1")
            canvas.circle(x, y, 2.8, "#e0a020")
    canvas.shade(FACE, FOREST, (-60, 20), blur=26, opacity=0.6)
    canvas.shade(FACE, "#fffcc0", (12, -4), blur=6, opacity=0.8)
    canvas.path(taper([(48, -44), (72, -20), (104, -18), (128, -36)], (2, 9, 3)), FOREST)
    canvas.line("M60-28l-12 13M74-19l-7 17M90-16l-1 18M106-18l5 16", FOREST, 3.2)
    canvas.line("M52-52Q92-76 128-46M170 46C140 44 134 92 168 98M40-40l-22-4M42-30l-20 8", MOSS, 3)
    canvas.line("M50-150q40-14 70 4M44-174q34-14 64 0", MOSS, 2.4, opacity=0.7)
    canvas.path("M176 90Q196 72 218 92Q198 100 176 90Z", FOREST)
    for step in range(9):
        _tree(canvas, along([(30, -84), (84, -110), (148, -96)], step / 8)[0], 9 + step, "#2c6c38")
    for shift, colour in ((-62, "#153f30"), (-30, FOREST), (0, "#2c6c38")):
        for step in range(17):
            (x, y), _ = along([(90, -222), (0, -185), (-60, -110), (-110, -30), (-110, 130)], step / 16)
            with canvas.layer(at=(x + shift + canvas.between(-8, 8), y + shift * 0.6), rotate=55):
                _tree(canvas, (0, 0), canvas.between(22, 32), mix(colour, "#78a038", canvas.between(0, 0.3)))
    canvas.path("M-30 0C-40-56-112-44-104 16C-100 50-76 60-68 84C-50 106-22 84-26 56", SKIN, MOSS, 3)
    canvas.line("M-46-4C-58-34-92-20-86 14Q-82 36-66 52", MOSS, 4)
    canvas.ellipse(-52, 26, 14, 21, FOREST)


def _beard(canvas: Canvas) -> None:
    beard = (
        "M-22 60C20 130 100 130 160 100Q206 104 222 150C226 230 214 330 150 440C120 400 110 400 96 410"
        "C70 370 50 360 30 366C10 326-20 310-36 306C-70 220-60 130-22 60Z"
    )
    with canvas.layer(shadow=7):
        canvas.path(beard, canvas.gradient("#c08428", "#f4cc58", to=(1, 0)))
    with canvas.layer(clip=beard):
        for x in range(-70, 230, 15):
            row = [(x, 70), (x - 4, 170), (x + 14, 260), (x * 0.6 + 45, 430)]
            canvas.line(smooth(row), "#9c6420", 1.6, opacity=0.6)
            for step in range(22):
                (a, b), _ = along(row, step / 21)
                canvas.line(f"M{a + 3} {b + 7}l4-7l4 7", "#fff0a8", 1.6, opacity=0.8)
    canvas.path("M112 166Q150 156 188 166Q176 208 146 202Q122 196 112 166Z", "#58281c", "#d87858", 6)
    moustache = "M170 100C120 96 100 146 44 126C50 176 130 176 172 146Q200 170 222 154Q216 104 170 100Z"
    canvas.path(moustache, "#ffe488", "#a87028", 2.4)
    canvas.line("M164 112Q120 150 62 144M166 128Q130 160 84 158M180 112q22 14 28 38", "#c89434", 2)


def _corner(column: float, row: float) -> Point:
    x = -190 + column * 125 + row * 16 + (column - 4) * row * 5 + 22 * math.sin(row * 1.1)
    return x, 770 + row * 62 + row * row * 4 - column * 34 + 36 * math.sin(column * 0.95 + row * 0.35 - 1)


def _quilt(canvas: Canvas) -> None:
    with canvas.layer(shadow=8):
        canvas.path(QUILT, MOSS)
    with canvas.layer(clip=QUILT):
        for row in range(-1, 8):
            for column in range(9):
                _field(canvas, column, row)
        canvas.glow(670, 650, 220, "#fff4b0", opacity=0.45)
        canvas.glow(330, 1130, 520, FOREST, opacity=0.6, squash=0.5)
        canvas.glow(560, 800, 260, FOREST, opacity=0.5, squash=0.3)
    lane = [(380, 1220), (440, 1080), (600, 990), (720, 880), (690, 770), (760, 680)]
    canvas.path(taper(lane, (46, 24, 8)), "#f4e4b4", "#a8844c", 1.5)
    for t in (0.22, 0.28, 0.34, 0.5, 0.56, 0.62, 0.88, 0.94):
        (x, y), _ = along(lane, t)
        canvas.line(f"M{x + 30} {y + 16}v-20", "#583820", 4)
        _tree(canvas, (x + 30, y - 12), 25 - t * 14, FOREST)
    hem = [(-20, 860), (170, 852), (380, 770), (540, 645)]
    canvas.path(taper(hem, (62, 54, 36)), LINEN, "#b8b890")
    canvas.line(smooth(hem), RED, 3, dash="10 10")


def _field(canvas: Canvas, column: int, row: int) -> None:
    steps = [i / 5 for i in range(6)]
    sides = [(t, 0.0) for t in steps] + [(1, t) for t in steps]
    sides += [(1 - u, 1 - v) for u, v in sides]
    patch = polyline([_corner(column + u, row + v) for u, v in sides], closed=True)
    kind = (column * 2 + row * 5) % len(CROPS)
    canvas.path(patch, CROPS[kind], FOREST, 6)
    for u in (0.14, 0.32, 0.5, 0.68, 0.86):
        furrow = [_corner(column + u, row + 0.1 + t * 0.8) for t in steps]
        if kind in (2, 8):
            canvas.line(polyline(furrow), RED if kind == 8 else LINEN, 6, dash="0.1 17")
        elif kind in (0, 5):
            across = [_corner(column + 0.1 + t * 0.8, row + u) for t in steps]
            canvas.line(polyline(across), "#d8e890", 2, opacity=0.6)
        else:
            canvas.line(polyline(furrow), mix(CROPS[kind], "#402810", 0.3), 4)
    inset = [_corner(column + 0.06 + u * 0.88, row + 0.07 + v * 0.86) for u, v in sides]
    canvas.line(polyline(inset, closed=True), LINEN, 1.8, dash="7 7")


def _hand(canvas: Canvas) -> None:
    skin = canvas.gradient("#80b058", SKIN, "#d4e084", start=(0, -50), to=(0, 130), absolute=True)
    canvas.path(taper([(56, -84), (116, -44), (146, 16)], (66, 42)), skin, MOSS, 3)
    for x, length, width in ((-84, 92, 42), (72, 112, 50), (-38, 132, 50), (16, 146, 52)):
        tip = (x * 1.08 + 8, length)
        canvas.path(
            taper([(x * 0.9, -26), (x * 1.04, length * 0.4), tip], (width + 4, width, width - 8)),
            skin,
            MOSS,
            3,
        )
        canvas.rect(tip[0] - 13, length - 20, 26, 31, "#f4ecc0", corner=12)
        canvas.line(f"M{x - 12} {length * 0.32}q13 7 26 0m-24 10q11 6 22 0", MOSS, 2)
    back = "M-104 4C-108-50-78-90-62-150H66C72-100 98-60 95 4Q0-4-104 4Z"
    canvas.path(back, skin)
    canvas.line("M-104 4C-108-50-78-90-62-150M-38-14L-22-90M16-12L8-90M66-16L38-90", MOSS, 2.4, opacity=0.6)
    sleeve = "M-76-124Q0-104 80-124L110-300H-110Z"
    canvas.path(sleeve, LINEN)
    with canvas.layer(clip=sleeve):
        for x in range(-90, 100, 26):
            canvas.line(f"M{x} -100L{x * 1.3} -300", "#8cb8d0", 9)
    canvas.line("M-72-126Q0-106 76-126", "#5c8cb0", 20)


def _tractor(canvas: Canvas) -> None:
    for x, y, size in ((-32, -104, 7), (-20, -124, 10), (2, -142, 13)):
        canvas.circle(x, y, size, "#ffffff", opacity=0.9)
    canvas.line("M-40-58V-92M0-60l10-18m-7-4l14 7", "#30302c", 5)
    canvas.path("M20-56Q16-96 34-96Q52-92 48-56Z", "#2c58a0")
    canvas.line("M32-86L14-78", "#2c58a0", 8)
    canvas.circle(11, -79, 4.5, "#e8a878")
    canvas.circle(31, -106, 12, "#e8a878")
    canvas.circle(25, -107, 1.8, "#30302c")
    canvas.path("M10-112L21-116Q32-134 43-115L54-110Z", "#f4cc58", "#9c6420", 1.4)
    canvas.path("M-62-22V-52Q-62-62-50-62H0L8-48H16Q40-78 68-48L60-22Z", RED, "#801c18")
    canvas.line("M-50-52v18m8-18v18m8-18v18", "#801c18", 2.5)
    canvas.circle(-63, -50, 5, LINEN)
    for x, size in ((-44, 17), (38, 29)):
        canvas.circle(x, -size, size, "#30302c")
        canvas.circle(x, -size, size * 0.55, "#f4cc58")
        canvas.circle(x, -size, size * 0.2, RED)


def _house(canvas: Canvas, at: Point, size: float) -> None:
    with canvas.layer(at=at, scale=size):
        canvas.glow(0, 2, 60, FOREST, squash=0.3)
        _tree(canvas, (34, -22), 20, FOREST)
        canvas.path("M-30 0V-30L-14-50L2-30H30V0Z", LINEN)
        canvas.path("M-14-52H20L36-27H2Z", RED, "#801c18", 1.4)
        canvas.path("M-19 0v-18h10V0ZM7-20h7v9H7ZM19-20h7v9h-7Z", "#35506c")


def _sheep(canvas: Canvas) -> None:
    canvas.line("M-24 16l-20 18M-14 20l-16 20M22 18l22 10M14 22l20 16", "#3c4858", 4.5)
    for x, y in ((-42, -4), (-28, 8), (-6, 14), (18, 10), (-24, -14), (0, -18), (22, -10), (0, 0)):
        canvas.circle(x, y, 10 if x < -40 else 18, "#ffffff" if y <= 0 else "#e8f0f0")
    canvas.line("M-24-6q6 8 12 0M-2 6q6 8 12 0M2-16q6 8 12 0", "#b0c8d4", 1.5)
    canvas.path("M32-22Q50-30 62-8Q60 4 46 0Q36-4 34-12Q20-6 18-16Z", "#3c4858")
    canvas.circle(38, -25, 8, "#ffffff")
    canvas.line("M44-13q4 4 8 0", "#ffffff", 1.4)
