"""A furious red bull holds its breath on one hoof, balancing stacks of fine china."""

from itertools import pairwise

from generators.cards.canvas import Canvas, mix
from generators.cards.geometry import Point, oval, polar, polyline, taper

COBALT = "#1c3c9c"
NAVY = "#101c58"
WHITE = "#fbfcff"
MIST = "#c4d4f0"
RED = "#dc3424"
BLOOD = "#6e0e1c"
HORN = "#fff0cc"
MUZZLE = "#f8a488"
VANISHING = (400, 860)


def paint(canvas: Canvas) -> None:
    _shop(canvas)
    for flip in (False, True):
        with canvas.layer(at=(800 if flip else 0, 0), flip=flip):
            _shelves(canvas)
    _floor(canvas)
    with canvas.layer(at=(628, 1072), scale=1.02, shadow=3):
        _shopkeeper(canvas)
    canvas.glow(388, 1116, 130, NAVY, squash=0.2)
    with canvas.layer(shadow=7):
        with canvas.layer(at=(392, 1116), scale=1.1):
            _piece(canvas, "cup")
        _limbs(canvas)
        _body(canvas)
        with canvas.layer(at=(388, 470), rotate=-5):
            _head(canvas)
    with canvas.layer(shadow=5):
        _stack(canvas, (126, 508), -5, 1.4, "plate plates bowl plates vase plate cup cup")
        _stack(canvas, (676, 452), 7, -2.6, "plate teapot plates bowl cup plate vase")
        _stack(canvas, (256, 316), 2, 3, "plate cup plate cup cup", 0.8)
        _stack(canvas, (506, 294), 3, -5, "plate bowl teapot", 0.8)
        _stack(canvas, (676, 800), 4, -3, "plate plates cup cup", 0.9)
        _stack(canvas, (140, 868), -4, 2, "plate teapot cup", 0.85)
    _steam(canvas)
    _butterfly(canvas, (376, 250))


def _form(canvas: Canvas, outline: str, fill: str, depth: float = 16) -> None:
    canvas.path(outline, fill)
    canvas.shade(outline, BLOOD, (depth * 0.7, depth), blur=depth * 0.6, opacity=0.6)
    canvas.line(outline, BLOOD, 2.4)


def _rosette(canvas: Canvas, at: Point, size: float, colour: str) -> None:
    for degrees in range(0, 360, 60):
        with canvas.layer(at=at, rotate=degrees, scale=size / 10):
            canvas.path("M2 0Q7-5 11 0Q7 5 2 0Z", colour)


def _shop(canvas: Canvas) -> None:
    canvas.background(canvas.gradient("#9cb4e4", WHITE, WHITE, MIST))
    for row in range(17):
        for column in range(10):
            x, y = 130 + column * 60, row * 60
            canvas.line(f"M{x} {y - 30}l30 30l-30 30l-30-30Z", MIST, 1.5)
            _rosette(canvas, (x, y), 11, "#b0c4ec")
    canvas.glow(400, 560, 380, "#ffffff")


def _shelves(canvas: Canvas) -> None:
    canvas.path("M-10-10H240L176 980L-10 1090Z", canvas.gradient(NAVY, COBALT, "#3458b8", to=(1, 0)))
    for level in range(8):
        inner, outer = 980 - level * 128, 1090 - level * 168
        edge = 176 + level * 8.3
        for part, radius in ((0.86, 25), (0.56, 32), (0.2, 40)):
            x, y = edge * part, outer + (inner - outer) * part - radius * 1.35
            canvas.ellipse(x, y, radius * 0.8, radius * 1.15, "#5476cc")
            canvas.line(oval(x, y, radius * 0.62, radius * 0.92), COBALT, 4, dash="0.1 7")
            _rosette(canvas, (x, y), radius * 0.42, COBALT)
        canvas.path(f"M-10 {outer}L{edge} {inner}v10L-10 {outer + 18}Z", "#6c8cd8", NAVY, 1.5)
    canvas.line("M240-10L176 984", NAVY, 15)
    canvas.line("M240-10L176 984", MIST, 3, dash="0.1 10")


def _floor(canvas: Canvas) -> None:
    with canvas.layer(clip="M176 980H624L810 1090V1210H-10V1090Z"):
        levels = (980, 1002, 1032, 1074, 1132, 1214)
        for row, (far, near) in enumerate(pairwise(levels)):
            for column in range(-7, 7):
                corners = [
                    (VANISHING[0] + (column + side) * (y - VANISHING[1]) * 0.4, y)
                    for side, y in ((0, far), (1, far), (1, near), (0, near))
                ]
                dark = (row + column) % 2
                canvas.path(
                    polyline(corners, closed=True), mix(MIST, COBALT, 0.3 + row * 0.12) if dark else WHITE
                )
                centre = (sum(x for x, _ in corners) / 4, (far + near) / 2)
                with canvas.layer(at=centre, squash=0.3 + row * 0.07):
                    _rosette(canvas, (0, 0), 14 + row * 6, MIST if dark else "#6c8cd8")


def _shopkeeper(canvas: Canvas) -> None:
    skin = "#a86c48"
    canvas.path(oval(0, -100, 29, 32), skin, NAVY, 1.5)
    canvas.line("M-29-104q-6-10 4-18M29-104q6-10-4-18", WHITE, 9)
    canvas.line("M-20-118l12-6M20-118l-12-6", WHITE, 4)
    for x in (-12, 12):
        canvas.circle(x, -104, 10, WHITE, NAVY, 2)
        canvas.circle(x - 3, -108, 3.6, NAVY)
    canvas.line("M0-98v6", "#7a462c", 8)
    canvas.path(
        "M-38-84H38L30-66C80-30 60 40 28 70H-28C-60 40-80-30-30-66Z",
        canvas.gradient(WHITE, WHITE, MIST, to=(1, 0)),
        COBALT,
    )
    canvas.line("M-30-66H30M-30 62H30", COBALT, 6)
    canvas.line("M-48-44Q0-32 48-44M-42 44Q0 54 42 44", COBALT, 5, dash="0.1 9")
    for x, size in ((-38, 13), (0, 27), (38, 13)):
        _rosette(canvas, (x, 4), size, COBALT)
    canvas.line("M-38-87v10M-31-88v12M-24-87v10M38-87v10M31-88v12M24-87v10", skin, 6)


def _hoof(canvas: Canvas, at: Point, turn: float) -> None:
    with canvas.layer(at=at, rotate=turn):
        canvas.path("M-22-8H22Q32 14 28 32H4L0 16L-4 32H-28Q-32 14-22-8Z", "#2a1424", "#d8a8b0", 1.5)
        canvas.line("M-17 6l-3 16", WHITE, 3, opacity=0.6)
        canvas.path("M-24-16L-28 4L-16-2L-10 8L0-1L10 8L16-2L28 4L24-16Z", HORN, BLOOD, 1.2)


def _limbs(canvas: Canvas) -> None:
    canvas.path(taper([(320, 830), (250, 880), (220, 950), (160, 950), (142, 900)], (20, 13, 11)), RED, BLOOD)
    canvas.path(
        "M146 920C112 910 114 880 124 868L132 878L140 866L148 878L158 868C168 890 166 912 146 920Z",
        "#3a0c18",
        MUZZLE,
        1.2,
    )
    _form(canvas, taper([(440, 790), (530, 850), (604, 868), (662, 846)], (150, 100, 50, 44)), RED)
    _hoof(canvas, (672, 832), 188)
    _form(
        canvas,
        "M296 770C284 850 330 900 352 930Q350 960 370 990L372 1034H414L412 980"
        "Q424 950 416 920C450 880 456 830 440 780Z",
        RED,
    )
    _hoof(canvas, (392, 1030), 0)
    _form(canvas, taper([(290, 570), (204, 624), (144, 606), (128, 550)], (130, 84, 58, 44)), RED)
    _hoof(canvas, (128, 540), 176)
    _form(canvas, taper([(490, 550), (590, 590), (654, 560), (672, 494)], (130, 84, 58, 44)), RED)
    _hoof(canvas, (673, 484), 185)


def _body(canvas: Canvas) -> None:
    body = (
        "M390 440C290 440 224 500 232 590C238 670 282 720 294 790"
        "C320 872 450 880 490 800C500 730 556 660 554 570C550 490 490 436 390 440Z"
    )
    canvas.path(body, RED)
    canvas.shade(body, BLOOD, (16, 0), blur=14, opacity=0.55)
    canvas.line("M240 640C254 690 284 730 294 790M494 770C508 720 540 676 550 620", BLOOD, 2.4)
    for joint, radius in (((254, 584), 44), ((530, 556), 50), ((376, 850), 62), ((476, 808), 52)):
        canvas.circle(*joint, radius, canvas.radial((0.55, RED), (1, RED, 0)))
    chest = "M310 580Q394 540 480 574C490 680 460 810 394 826C330 810 296 690 310 580Z"
    canvas.path(chest, canvas.gradient((0, "#f4704c", 0.2), (1, "#f8946c", 0.9)))
    canvas.line("M296 670Q340 712 388 684M402 684Q450 708 496 660M388 782q8 10 14-2", BLOOD, 2.4, opacity=0.6)
    with canvas.layer(clip=body):
        for _ in range(110):
            x, y = canvas.between(230, 560), canvas.between(480, 850)
            canvas.line(f"M{x} {y}q-4 7 1 13", canvas.random.choice((BLOOD, MUZZLE)), 1.4, opacity=0.4)
    canvas.path(
        "M330 590Q336 630 356 644L358 628Q370 660 394 676Q416 656 426 626L432 642Q452 622 458 586Z", "#a81c20"
    )
    canvas.line("M372 616q4 20 14 32M398 618q2 16-2 34M418 610q0 12-6 24", MUZZLE, 1.5, opacity=0.7)
    canvas.line("M330 990q-6 20 0 40M316 998q-4 12 0 24M452 986q6 20 0 40M466 994q4 12 0 24", COBALT, 2.5)


def _head(canvas: Canvas) -> None:
    for flip in (False, True):
        with canvas.layer(flip=flip):
            canvas.path(
                "M56-84C100-84 128-104 130-164C176-104 150-38 70-40Z",
                canvas.gradient("#8a6a50", HORN, HORN),
                BLOOD,
            )
            canvas.line("M92-88q10 20 6 42M110-98q14 14 14 40", "#b89468", 2)
            canvas.path("M76-32Q130-46 164-8Q116 20 80 0Z", RED, BLOOD)
            canvas.path("M92-20Q122-26 146-9Q116 2 92-6Z", MUZZLE)
    head = (
        "M0-98C50-98 84-80 84-30L84 0C150 14 150 116 70 122Q0 156-70 122"
        "C-150 116-150 14-84 0L-84-30C-84-80-50-98 0-98Z"
    )
    canvas.glow(0, 130, 150, BLOOD, squash=0.4)
    _form(canvas, head, "#e83c28", 12)
    canvas.path(
        "M-46-88Q-40-122-14-110Q0-134 16-112Q46-120 46-86Q30-66 18-76Q6-50-8-72Q-30-60-46-88Z", "#3a0c18"
    )
    canvas.line("M-28-90q6-12 14-2M0-104q12-2 10 12M22-92q8-6 12 2", RED, 2)
    for flip in (False, True):
        with canvas.layer(flip=flip):
            canvas.glow(92, 58, 48, "#ff9c84")
            canvas.line("M98 26q18 10 20 30", WHITE, 4, opacity=0.8)
            canvas.line("M84 0Q62 4 54 24", BLOOD, 2.4)
            canvas.path("M12-14L66-40C80-6 56 14 34 10Q16 6 12-14Z", "#fffbe8", BLOOD, 2.5)
            canvas.circle(33, -14, 9, NAVY)
            canvas.circle(31, -14, 2.6, WHITE)
            canvas.path("M4-8L10-30L74-62L78-42Z", "#3a0c18")
    muzzle = "M0 26C40 24 66 40 66 76C66 116 36 132 0 132S-66 116-66 76C-66 40-40 24 0 26Z"
    _form(canvas, muzzle, MUZZLE, 7)
    canvas.line("M-38 52q14 0 18 14M38 52q-14 0-18 14", BLOOD, 8)
    canvas.line(
        "M-34 112q8-9 17-3t17 0t17 0t17 3M-40 104l-2 16M40 104l2 16M-16 12q16-8 32 0M-12 2q12-6 24 0",
        BLOOD,
        3,
    )
    canvas.line("M-15 66A18 18 0 1 0 15 66", "#8a5414", 8)
    canvas.line("M-15 66A18 18 0 1 0 15 66", "#ffd860", 5)
    canvas.path("M72-76C56-50 64-44 72-44S86-52 72-76Z", "#d8ecff", COBALT, 1.5)


def _piece(canvas: Canvas, kind: str) -> float:
    """Paint one piece of china standing on the origin, and return its height."""
    glaze = canvas.gradient(WHITE, WHITE, "#b4c4ec", to=(1, 0))
    if kind in ("plate", "plates"):
        count = 1 if kind == "plate" else 4
        for index in range(count):
            with canvas.layer(at=(canvas.between(-5, 5), -index * 11)):
                canvas.path("M-24 0Q-48-2-62-12H62Q48-2 24 0Z", glaze, NAVY, 1.5)
                canvas.line("M-46-7H46", COBALT, 3, dash="0.1 7")
        return count * 11
    outline, height, handles = {
        "cup": ("M-16 0L-14-6Q-38-14-38-48H38Q38-14 14-6L16 0Z", 48, "M36-40C62-48 60-14 28-16"),
        "bowl": ("M-22 0V-6Q-52-14-56-46H56Q52-14 22-6V0Z", 46, ""),
        "teapot": (
            "M-28 0C-62-20-58-62-26-72Q-22-82-8-82V-90H8V-82Q22-82 26-72C58-62 62-20 28 0Z",
            90,
            "M44-56C86-70 80-16 46-22M-48-24C-74-26-62-56-80-66",
        ),
        "vase": ("M-20 0C-30-30-62-66-16-88Q-10-102-24-114H24Q10-102 16-88C62-66 30-30 20 0Z", 114, ""),
    }[kind]
    if handles:
        canvas.line(handles, NAVY, 11)
        canvas.line(handles, WHITE, 8)
    canvas.path(outline, glaze, NAVY, 1.6)
    with canvas.layer(clip=outline):
        band = -min(height - 7, height * 0.76 + 6)
        canvas.line(f"M-60 {band}H60M-60-3H60", COBALT, 5)
        middle = -height * 0.45
        _rosette(canvas, (0, middle), min(height * 0.26, 20), COBALT)
        for side in (-1, 1):
            canvas.line(f"M{side * 16} {middle}q{side * 10} 10 {side * 20} -2", COBALT, 1.6)
            _rosette(canvas, (side * 31, middle - 5), 7, COBALT)
    return height


def _stack(canvas: Canvas, base: Point, lean: float, bend: float, pieces: str, scale: float = 1) -> None:
    for kind in pieces.split():
        with canvas.layer(at=base, rotate=lean, scale=scale, flip=canvas.random.random() < 0.5):
            height = _piece(canvas, kind)
        base = polar(base, (height - 1) * scale, lean - 90)
        lean += bend


def _steam(canvas: Canvas) -> None:
    for place, flip in (((232, 474), True), ((546, 444), False)):
        with canvas.layer(at=place, flip=flip, rotate=10 if flip else -24, scale=0.8):
            canvas.path(
                "M0 0Q20-6 26-16C24-34 48-38 54-26C74-34 86-10 72 0C80 18 56 28 46 16Q34 22 28 10Q18 2 0 0Z",
                WHITE,
                COBALT,
            )
            canvas.line("M16-2Q40-2 46-14M36 4q14 6 22-4", "#6c8cd8", 2)


def _butterfly(canvas: Canvas, at: Point) -> None:
    canvas.line("M384 280C350 300 420 310 392 344", COBALT, 2.4, dash="0.1 8")
    with canvas.layer(at=at, rotate=-18):
        for flip in (False, True):
            with canvas.layer(flip=flip):
                canvas.path("M0 0C10-40 52-44 42-14Q36 0 14 3C44 10 26 44 0 8Z", "#ffc838", NAVY, 2)
                canvas.line("M28-18h.1M17 14h.1", NAVY, 8)
                canvas.line("M0-8q2-16 10-22", NAVY, 1.5)
        canvas.line("M0-8V16", NAVY, 5)
