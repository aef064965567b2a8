"""A giraffe basks above the clouds while the other animals stand in the rain."""

import math

from generators.cards import brushes
from generators.cards.canvas import Canvas, mix
from generators.cards.geometry import Point, along, oval, polar, polyline, taper

COAT = "#ffd880"
PATCH = "#c8661e"
INK = "#3a2220"
STORM = "#2c3446"
RAIN = "#d0e4f0"
NECK = "M196 720C190 520 230 330 330 190L428 250C350 370 312 540 312 720Z"
BODY = (
    "M196 640C196 720 180 760 130 790C80 810 54 840 62 890C70 930 84 950 76 1000L72 1110H92L100 1000"
    "C116 970 130 944 136 920Q190 930 240 916C246 950 254 980 252 1010L256 1116H278L278 1010"
    "C286 970 294 930 300 890C330 840 310 760 314 640Z"
)


def paint(canvas: Canvas) -> None:
    canvas.background(canvas.gradient((0, "#2f9cd8"), (0.24, "#a0e0f0"), (0.42, "#fff4c0")))
    canvas.glow(780, 150, 460, "#fffbd8")
    for index, colour in enumerate(("#f06878", "#ffb050", "#fff080", "#78d898", "#8890e8")):
        canvas.circle(620, 560, 210 - index * 13, "none", colour, 13, opacity=0.55)
    _plain(canvas)
    _body(canvas)
    _clouds(canvas, 486, "#fffdf0", "#d8d4ec", 44)
    _clouds(canvas, 540, "#fffdf0", "#b8b8d8", 56)
    with canvas.layer(clip="M0 0H800V620H0Z"):
        _neck(canvas)
    with canvas.layer(at=(392, 216), rotate=-20, scale=1.16):
        _head(canvas)
    _clouds(canvas, 676, "#4c566c", "#252c3e", 50)
    _clouds(canvas, 634, "#9ca4bc", "#48526a", 52)
    _clouds(canvas, 584, "#fffaf0", "#8c94b4", 52)
    for x, y, size, turn, colour in ((676, 128, 1, 20, "#f0507c"), (120, 330, 0.8, -24, "#ff9830")):
        _butterfly(canvas, (x, y), size, turn, colour)
    with canvas.layer(at=(600, 872), scale=1.08, shadow=6):
        _elephant(canvas)
    with canvas.layer(at=(412, 996), scale=0.98, shadow=6):
        _lion(canvas)
    with canvas.layer(at=(716, 1068), scale=0.92, shadow=6):
        _zebra(canvas)
    _rain(canvas)
    for x, size in ((150, 0.95), (200, 0.7)):
        with canvas.layer(at=(x, 1112), scale=size):
            _meerkat(canvas)


def _plain(canvas: Canvas) -> None:
    canvas.rect(0, 600, 800, 600, canvas.gradient(STORM, (0.5, "#8898a4"), (0.62, "#6c7c84"), "#2c3c48"))
    canvas.path("M0 960Q200 930 400 950T800 940V1200H0Z", canvas.gradient("#5c7070", "#24343c"))
    with canvas.layer(at=(400, 950), opacity=0.6):
        canvas.line("M0 0Q6-50-24-96M2-44L30-100", "#44525e", 7)
        canvas.path("M-76-92Q-60-124-20-120Q30-140 78-98Q0-84-76-92Z", "#44525e")
    canvas.ellipse(430, 1130, 400, 60, canvas.gradient("#8ca4b4", "#3c5060"), opacity=0.8)
    for _ in range(34):
        x, y, size = canvas.between(20, 780), canvas.between(1020, 1190), canvas.between(10, 26)
        canvas.line(oval(x, y, size, size / 5), RAIN, 1.3, opacity=0.5)


def _clouds(canvas: Canvas, level: float, top: str, under: str, size: float) -> None:
    puffs = []
    for x in range(-20, 860, round(size * 1.25)):
        radius = size * canvas.between(0.7, 1.25)
        puffs.append((x, level + 20 * math.sin(x / 110 + level) - (x - 400) * 0.05, radius))
    outline = "".join(oval(x, y, radius * 1.25, radius * 0.82) for x, y, radius in puffs)
    canvas.path(outline, top)
    canvas.shade(outline, under, (-8, 34), blur=14, opacity=0.95)
    for x, y, radius in puffs[::2]:
        with canvas.layer(at=(x, y), scale=radius / 50):
            canvas.line("M-40 4C-36-30 14-34 20-8C22 10-4 14-6 0", mix(top, under, 0.75), 2)


def _hide(canvas: Canvas, outline: str, rows: range, step: int, dullness: float) -> None:
    canvas.path(outline, mix(COAT, STORM, dullness))
    with canvas.layer(clip=outline):
        for row, y in enumerate(rows):
            for x in range(40 + row % 2 * step // 2, 460, step):
                corners = [
                    polar((x, y), step * canvas.between(0.33, 0.47), turn + canvas.between(-16, 16))
                    for turn in range(30, 390, 60)
                ]
                colour = mix(mix(PATCH, INK, canvas.between(0, 0.25)), STORM, dullness)
                canvas.path(polyline(corners, closed=True), colour, colour, 5)
    canvas.shade(outline, "#682c38", (-20, 4), blur=12, opacity=0.45)


def _body(canvas: Canvas) -> None:
    for leg in ([(120, 890), (126, 990), (112, 1090)], [(280, 880), (300, 990), (304, 1096)]):
        canvas.path(taper(leg, (48, 22, 20, 16)), "#7c6c58")
    canvas.line("M70 846Q44 880 50 950", "#a08c64", 6)
    canvas.path(taper([(50, 940), (50, 990)], (6, 16, 1)), INK)
    _hide(canvas, BODY, range(660, 980, 35), 40, 0.24)
    canvas.path("M71 1102h22l5 18H69ZM255 1108h24l6 18H253ZM103 1088h19l4 14h-25ZM295 1092h19l4 14h-25Z", INK)


def _neck(canvas: Canvas) -> None:
    mane = "M196 660C196 500 236 320 332 188"
    canvas.line(mane, "#8c4018", 30)
    for step in range(70):
        root, heading = along([(198, 620), (214, 470), (260, 322), (332, 196)], step / 69)
        tuft = [root, polar(root, canvas.between(24, 34), heading - 100)]
        canvas.path(taper(tuft, (11, 2)), mix(PATCH, INK, canvas.between(0, 0.5)))
    _hide(canvas, NECK, range(190, 640, 46), 53, 0)
    canvas.shade(NECK, "#fffbe0", (9, 0), blur=4, opacity=0.8)
    with canvas.layer(at=(337, 474), rotate=-76, squash=-1):
        canvas.path("M-30 0Q0-12 20-10Q26-26 36-18Q40 0 24 2Z", "#98b868", INK, 1.2)
        canvas.line("M30-20l2-14M35-19l10-10", INK, 2)
        canvas.circle(-2, -22, 18, "#e8587c", INK, 1.5)
        canvas.line("M-2-22q7-2 4 6t-13-3t10-14t14 14", "#ffe0d0", 2)


def _head(canvas: Canvas) -> None:
    for x, lean in ((6, 2), (-24, -14)):
        canvas.path(taper([(x, -40), (x + lean, -112)], (25, 13, 15)), "#eca850", PATCH, 1.5)
        canvas.ellipse(x + lean, -116, 14, 12, "#6c3418")
    head = (
        "M-62-14C-54-66 10-76 46-52C84-30 120-20 164-16C204-12 214 20 200 40C196 66 160 72 130 64"
        "C90 62 50 76 6 70C-40 64-68 30-62-14Z"
    )
    canvas.path(head, COAT)
    with canvas.layer(clip=head):
        canvas.glow(180, 24, 96, "#fff4dc")
        canvas.path("M-10-70Q60-20 160-8V-60Z", PATCH, opacity=0.55)
        for x, y, size in (
            (-38, 18, 13),
            (-12, 46, 12),
            (-40, -22, 10),
            (22, 54, 8),
            (-12, 14, 7),
            (78, 4, 6),
        ):
            spot = [polar((x, y), size * canvas.between(0.8, 1.1), turn) for turn in range(0, 360, 72)]
            canvas.path(polyline(spot, closed=True), PATCH, PATCH, 4)
    canvas.shade(head, "#a84c28", (-4, 13), blur=7, opacity=0.5)
    canvas.line(head, PATCH, 1.5, opacity=0.7)
    canvas.path("M-44-22C-60-70-116-78-150-62C-134-14-84 4-44-22Z", COAT, PATCH)
    canvas.path("M-56-26C-76-56-108-62-132-56C-114-26-84-16-56-26Z", "#ec9888")
    canvas.glow(50, 28, 36, "#f86858", opacity=0.7)
    canvas.ellipse(32, -16, 25, 17, "#fff0c8")
    canvas.line("M8-16Q32 6 56-14", INK, 4.5)
    canvas.line("M12-12l-12 7M20-7l-9 12M30-5l-4 14M41-6l1 13", INK, 2.6)
    canvas.line("M199 38C160 54 116 48 94 28m-7 7q4-10 14-13", INK, 3.2)
    canvas.path("M160 4q14-8 24 6q-12 4-24-6Z", INK, INK)
    canvas.line("M140 49Q150 86 178 100", "#488c40", 3.5)
    for degrees in range(0, 360, 45):
        canvas.circle(*polar((182, 102), 14, degrees), 8, "#ffffff", "#e8a8b8", 1)
    canvas.circle(182, 102, 8, "#ffb020")


def _butterfly(canvas: Canvas, at: Point, size: float, turn: float, colour: str) -> None:
    for flip in (False, True):
        with canvas.layer(at=at, scale=size, rotate=turn, flip=flip):
            canvas.path("M0 0C10-44 54-40 40-10Q34 2 16 2C44 14 16 44 0 6Z", colour, INK, 1.5)
            canvas.line("M28-20h1M15 15h1", "#fff4c0", 9)
            canvas.line("M0 14V-10Q2-22 8-26", INK, 2.5)


def _sad_eye(canvas: Canvas, at: Point, lid: str, *, flip: bool = False) -> None:
    with canvas.layer(at=at, flip=flip):
        canvas.ellipse(0, 0, 11, 12, "#f4f4ec")
        canvas.circle(-3 * (-1 if flip else 1), -3, 6, "#181820")
        canvas.path("M-13-1L11-10Q-6-20-13-1Z", lid)
        canvas.line("M-13-1L11-10M-14-15L8-25", "#20202c", 2.6)


def _elephant(canvas: Canvas) -> None:
    body = "M-60 0C-20-90 170-100 190 20V170H130L124 100H66L68 186H18L10 120L0 186H-52L-48 90Z"
    canvas.path(body, "#74829c", STORM)
    canvas.shade(body, STORM, (10, 26), blur=14)
    for flip in (False, True):
        with canvas.layer(flip=flip):
            canvas.path("M36-60C110-100 140-30 120 30C110 80 80 100 66 70Q40 50 36-60Z", "#8492ac", STORM)
            canvas.path("M54-42C100-64 118-20 104 22Q94 62 78 58Z", "#a894a8")
    head = (
        "M0-80C64-80 72-10 46 36C30 56 24 90 18 130C12 176-44 180-58 146L-38 134"
        "C-30 152-16 146-16 126C-16 90-28 60-46 36C-72-10-64-80 0-80Z"
    )
    canvas.path("M-40 36Q-56 70-40 98Q-40 66-24 50ZM40 36Q56 70 40 98Q40 66 24 50Z", "#f0ecdc")
    canvas.path(head, "#9caac0", STORM)
    canvas.shade(head, STORM, (10, 6), opacity=0.4)
    for y in range(26, 130, 16):
        canvas.line(f"M-12 {y}q13 7 26 0", STORM, 1.6, opacity=0.6)
    _sad_eye(canvas, (-28, -12), "#8492ac")
    _sad_eye(canvas, (28, -12), "#8492ac", flip=True)
    canvas.line("M-56 146C-84 100-70-30-40-110", "#5c8c58", 3.5)
    canvas.path(
        "M-84-96C-76-144-10-152 10-116Q-10-122-18-108Q-34-116-44-102Q-64-112-84-96Z", "#6cac68", STORM
    )


def _lion(canvas: Canvas) -> None:
    canvas.line("M40 126Q110 140 130 116", "#b89860", 9)
    canvas.path(taper([(128, 116), (146, 122), (150, 140)], (10, 20, 1)), "#5c3828")
    canvas.path("M-44 30C-80 80-84 130-56 140H56C84 130 80 80 44 30Z", "#a88854", INK)
    for x in (-22, 22):
        canvas.path(f"M{x - 16} 60V126q-10 20 16 20t16-20V60Z", "#c8a468", INK, 1.5)
        canvas.line(f"M{x - 6} 134v10m12-10v10", INK, 1.5)
    for index in range(11, -1, -1):
        for side in (-1, 1):
            end = 104 - index * 5 + canvas.between(-12, 12)
            lock = [(0, -76), (side * index * 5.6, -54), (side * index * 7, 10), (side * index * 6.6, end)]
            canvas.path(taper(lock, (14, 24, 20, 1)), mix("#8c5430", "#502e26", canvas.between(0, 1)))
    for x in (-56, 56):
        canvas.circle(x, -38, 14, "#c8a468", INK)
        canvas.circle(x, -36, 7, "#6c4430")
    face = "M0-54C56-54 52 0 36 30Q24 60 0 60T-36 30C-52 0-56-54 0-54Z"
    canvas.path(face, "#dcb878")
    canvas.shade(face, INK, (6, 6), blur=6, opacity=0.35)
    canvas.path("M0 14C40 4 34 54 0 54S-40 4 0 14Z", "#f0e4c8")
    canvas.path("M-12 10H12L0 24Z", INK, INK, 4)
    canvas.line("M0 24v9M-18 44Q0 24 18 44", INK, 2.6)
    canvas.line("M-22 26q-22 4-30 24M22 26q22 4 30 24M-22 32q-12 6-16 24M22 32q12 6 16 24", "#f0e4c8", 1.4)
    _sad_eye(canvas, (-21, -8), "#b89458")
    _sad_eye(canvas, (21, -8), "#b89458", flip=True)
    for x in (-34, -14, 4, 30):
        canvas.path(taper([(x / 3, -68), (x, -48), (x * 1.2, -24)], (14, 13, 1)), "#6c4028")


def _zebra(canvas: Canvas) -> None:
    canvas.line("M-20-50C50-70 110-10 130 60", "#20202c", 30)
    outline = "M-40-44C30-74 100-10 130 80V170H20C20 110 6 70-14 48C-40 70-60 92-86 90C-116 84-116 56-100 36Z"
    canvas.path(outline, "#dce0e4", STORM)
    with canvas.layer(clip=outline):
        for index in range(8):
            stripe = [
                (10 + index * 24, -70 + index * 14),
                (14 + index * 13, index * 17),
                (-8, 34 + index * 24),
            ]
            canvas.path(taper(stripe, (16, 12, 2)), "#20202c")
        canvas.line("M-80 6q20 8 26 30M-92 22q18 8 22 30M-14 0q2 24-26 46M-56-30l14 6", "#20202c", 6)
        canvas.ellipse(-96, 72, 32, 30, "#3c3c4c")
    canvas.shade(outline, STORM, (4, 14), opacity=0.4)
    canvas.line("M-102 58l4 5M-96 82q10-10 24-4", "#a8acb8", 3)
    canvas.path("M-14-46Q20-70 50-40Q16-22-14-46ZM-34-44Q-56-70-84-44Q-56-30-34-44Z", "#dce0e4", "#20202c", 3)
    _sad_eye(canvas, (-38, 0), "#a8acb8", flip=True)


def _meerkat(canvas: Canvas) -> None:
    canvas.glow(0, -50, 80, COAT, opacity=0.3)
    canvas.path(
        "M-44 0Q-16-4-20-30C-20-60-10-76-12-92C-16-122 20-124 20-106L34-98L14-86C24-50 24-20 14-6L24 0Z",
        "#d8b480",
    )
    canvas.ellipse(7, -38, 9, 26, "#f0dcb4")
    canvas.line("M10-104h2M32-98h1M-11-104v2", INK, 7)
    canvas.line("M-4-68q6 16 18 14v8", "#8c6440", 5)


def _rain(canvas: Canvas) -> None:
    for _ in range(340):
        x, y, length = canvas.between(0, 820), canvas.between(700, 1180), canvas.between(18, 50)
        if not (96 < x < 256 and y > 880):
            canvas.line(f"M{x} {y}l{-length / 7} {length}", RAIN, 1.5, opacity=canvas.between(0.15, 0.55))
    for x, y in ((338, 1076), (486, 1072), (478, 992), (724, 966), (510, 792), (612, 774), (634, 1160)):
        canvas.path(f"M{x} {y}q-11 20 0 20t0-20Z", RAIN, opacity=0.85)
    brushes.specks(canvas, (480, 60, 770, 420), 40, "#ffffff")
