"""One tree in all four seasons, with a cradle in its spring and a rocking chair in its winter."""

import math

from generators.cards import brushes
from generators.cards.canvas import Canvas, mix
from generators.cards.geometry import Point, along, oval, polar, polyline, smooth, spline, taper

BARK = "#5c3428"
BARK_DARK = "#2c1828"
BARK_LIGHT = "#c08c58"
SNOW = "#f6faff"
CREAM = "#fff4dc"
RED = "#cc3838"
BLOSSOM = ("#d8608c", "#f498b4", "#ffd0dc", "#fff4f0")
SUMMER = ("#14503c", "#2c8040", "#68b044", "#bcdc60")
AUTUMN = ("#841c2c", "#c8401c", "#ec7c20", "#ffc444")
LEAF = "M0 0Q-11-12 0-28Q11-12 0 0Z"
MAPLE = "M0 0L-12-3L-9-8L-16-18L-6-16L0-29L6-16L16-18L9-8L12-3Z"
BOUGHS: list[tuple[list[Point], float]] = [
    ([(396, 790), (330, 690), (230, 668), (140, 680), (56, 640)], 54),
    ([(400, 700), (340, 570), (240, 530), (120, 500)], 40),
    ([(410, 640), (384, 480), (300, 360), (190, 270)], 58),
    ([(404, 560), (404, 420), (398, 290)], 34),
    ([(384, 480), (372, 330), (320, 180)], 30),
    ([(410, 640), (440, 480), (520, 360), (630, 290)], 56),
    ([(440, 480), (440, 330), (490, 180)], 30),
]
BARE_BOUGHS: list[tuple[list[Point], float]] = [
    ([(400, 800), (480, 716), (580, 712), (670, 730), (752, 690)], 50),
    ([(410, 690), (490, 600), (600, 580), (730, 520)], 42),
]


def paint(canvas: Canvas) -> None:
    _skies(canvas)
    _land(canvas)
    _crowns(canvas, 0)
    _tree(canvas)
    _crowns(canvas, 1)
    _dwellers(canvas)
    with canvas.layer(at=(176, 880), rotate=7, scale=1.08):
        _cradle(canvas)
    with canvas.layer(at=(636, 1072), rotate=4, scale=1.1):
        _rocking_chair(canvas)
    _weather(canvas)
    _foreground(canvas)


def _skies(canvas: Canvas) -> None:
    canvas.background(canvas.gradient((0.4, "#48b0ac"), (0.62, "#a8e0c4"), (0.78, "#fff6cc")))
    summer = "M410 560C280 420 120 500-10 430V-10H420Z"
    canvas.path(summer, canvas.gradient("#2c94d8", "#a8e0ec"), CREAM, 3)
    with canvas.layer(clip=summer):
        canvas.glow(112, 118, 190, "#fff6b0")
        for degrees in range(0, 360, 20):
            ray = [polar((112, 118), r, degrees + d) for r, d in ((44, -9), (82, 0), (44, 9))]
            canvas.path(polyline(ray, closed=True), "#ffe070")
        canvas.circle(112, 118, 42, "#fff4b0")
    canvas.path(
        "M400 400H810V1200H400Z", canvas.gradient((0.03, "#181c50"), (0.43, "#3c5498"), (0.7, "#9cb4dc"))
    )
    autumn = "M410 560C540 420 680 520 810 440V-10H420C380 100 420 200 404 300L394 500Z"
    canvas.path(autumn, canvas.gradient("#743468", "#e88860", "#ffdc98"), CREAM, 3)
    canvas.line("M560 70C640 30 700 110 750 70q16-30-12-28M660 140q60 30 110-6", CREAM, 1.8, opacity=0.6)
    canvas.glow(540, 806, 80, SNOW, opacity=0.5)
    canvas.path("M544 780A28 28 0 1 1 514 820A24 24 0 0 0 544 780Z", CREAM)


def _land(canvas: Canvas) -> None:
    spring, winter = "M0 0H400V980Q350 1080 430 1200H0Z", "M800 0H400V980Q350 1080 430 1200H800Z"
    for half, tones in ((spring, ("#b4dca0", "#8cc868", "#3c9048")), (winter, ("#8ca4d4", "#c4d4f0", SNOW))):
        with canvas.layer(clip=half):
            for depth, tone in enumerate(tones):
                crest = [
                    (x, 912 + depth * 52 + 24 * math.sin(x / 120 + depth * 2.4)) for x in range(-40, 900, 60)
                ]
                fill = canvas.gradient(mix(tone, CREAM, 0.3), tone, mix(tone, "#30508c", 0.35))
                canvas.path(smooth(crest) + "V1210H-40Z", fill)
                for x, y in spline(crest[8:], steps=2) if depth == 0 else ():
                    size = canvas.between(0.6, 1.1)
                    with canvas.layer(at=(x, y + 8), scale=size):
                        canvas.path("M0-50L10-28H5L16 0H-16L-5-28H-10Z", "#5870ac")
    canvas.glow(410, 1070, 260, "#203060", squash=0.2, opacity=0.6)


def _twigs(canvas: Canvas, root: Point, heading: float, length: float, width: float) -> None:
    bend = polar(root, length / 2, heading + canvas.between(-16, 16))
    tip = polar(root, length, heading)
    canvas.path(taper([root, bend, tip], [width, width * 0.55]), "#c4d4f0")
    if width > 2.4:
        _twigs(canvas, tip, heading + canvas.between(10, 36), length * 0.62, width * 0.55)
        _twigs(canvas, bend, heading - canvas.between(28, 46), length * 0.62, width * 0.55)


def _tree(canvas: Canvas) -> None:
    for spine, _ in BARE_BOUGHS:
        for step in range(3, 11):
            root, heading = along(spine, step / 10)
            _twigs(canvas, root, heading + (-52 if step % 2 else 40), canvas.between(32, 48), 5.5)
    trunk = (
        "M220 1090C310 1050 346 990 340 900C334 820 340 740 372 620L446 610C462 720 446 790 456 880"
        "C464 980 490 1040 560 1092Q490 1086 450 1052Q446 1090 462 1122Q410 1100 392 1058Q360 1100 308 1112"
        "Q336 1080 336 1058Q290 1090 220 1090Z"
    )
    wood = canvas.gradient("#a06c40", BARK, "#40304c", start=(300, 0), to=(520, 0), absolute=True)
    with canvas.layer(shadow=6):
        for spine, width in BOUGHS + BARE_BOUGHS:
            canvas.path(taper(spine, [width, width * 0.5, 4]), wood)
        canvas.path(trunk, wood)
    for spine, width in BOUGHS + BARE_BOUGHS:
        canvas.path(taper(spine, [0, width / 16, 0]), BARK_LIGHT, opacity=0.6)
    with canvas.layer(clip=trunk):
        for strand in range(-6, 7):
            grain = [
                (x + strand * spread + canvas.between(-4, 4), y)
                for x, y, spread in (
                    (410, 620, 6),
                    (394, 760, 9),
                    (400, 900, 9),
                    (400, 1010, 13),
                    (390, 1110, 28),
                )
            ]
            canvas.path(
                taper(grain, [0, 3.5, 1, 4, 2]), BARK_DARK if strand % 2 else BARK_LIGHT, opacity=0.55
            )
    for spine, width in BARE_BOUGHS:
        samples = spline(spine, steps=3)[3:]
        ridge = [
            (x, y - width * 0.3 * (1 - index / len(samples)) - 2) for index, (x, y) in enumerate(samples)
        ]
        canvas.path(taper(ridge, [2, 16, 10, 14, 6]), SNOW)
        for step in range(2, 14):
            (x, y), _ = along(samples, step / 15)
            canvas.path(f"M{x - 3} {y + 12 - step * 0.7}l3 {canvas.between(10, 30)}l3-12v-4Z", "#d4e8fc")
    canvas.path(taper([(462, 990), (492, 1042), (556, 1088)], [2, 16, 8]), SNOW)


def _clump(canvas: Canvas, at: Point, radius: float, tones: tuple[str, ...]) -> None:
    canvas.ellipse(*at, radius * 0.86, radius * 0.62, tones[0])
    for tier, tone in enumerate(tones):
        for _ in range(int(radius**2 / (75 + tier * 48))):
            degrees = canvas.between(0, 360)
            x, y = polar((0, 0), radius * (1 - tier * 0.12) * canvas.random.random() ** 0.42, degrees)
            place = (at[0] + x - tier * 3, at[1] + y * 0.7 - tier * radius * 0.09)
            colour = mix(tone, tones[min(tier + 1, 3)], canvas.between(0, 0.4))
            if tones is BLOSSOM:
                _bloom(canvas, place, canvas.between(0.7, 1.15), colour)
                continue
            with canvas.layer(
                at=place, rotate=degrees + canvas.between(50, 130), scale=canvas.between(0.6, 0.9)
            ):
                canvas.path(LEAF if tones is SUMMER else MAPLE, colour)


def _bloom(canvas: Canvas, at: Point, scale: float, colour: str) -> None:
    turn = canvas.between(0, 72)
    petals = (
        oval(*polar(at, 5.6 * scale, turn + petal * 72), 4.2 * scale, 4.2 * scale) for petal in range(5)
    )
    canvas.path("".join(petals), colour)
    canvas.circle(*at, 2.2 * scale, "#e8a040")


def _crowns(canvas: Canvas, depth: int) -> None:
    behind = (
        (
            SUMMER,
            (
                (350, 140, 66),
                (290, 160, 70),
                (220, 220, 84),
                (130, 320, 76),
                (310, 290, 90),
                (220, 390, 84),
                (340, 410, 60),
            ),
        ),
        (
            AUTUMN,
            (
                (452, 140, 62),
                (510, 166, 70),
                (584, 220, 82),
                (676, 322, 74),
                (490, 286, 88),
                (590, 390, 82),
                (466, 410, 56),
            ),
        ),
        (BLOSSOM, ((116, 520, 70), (240, 510, 70), (90, 622, 56), (200, 610, 66), (306, 596, 50))),
    )
    before = (
        (SUMMER, ((300, 200, 58), (186, 290, 62), (110, 390, 46), (362, 296, 50), (256, 318, 44))),
        (AUTUMN, ((504, 200, 56), (622, 292, 60), (700, 394, 42), (444, 300, 48), (556, 326, 42))),
        (
            BLOSSOM,
            (
                (170, 510, 52),
                (214, 530, 30),
                (76, 654, 40),
                (118, 668, 24),
                (262, 636, 30),
                (150, 580, 40),
                (280, 572, 30),
            ),
        ),
    )
    with canvas.layer(shadow=6):
        for tones, clumps in (behind, before)[depth]:
            for x, y, radius in clumps:
                _clump(canvas, (x, y), radius, tones)


def _dwellers(canvas: Canvas) -> None:
    for x, y in (
        (236, 196),
        (170, 322),
        (296, 236),
        (110, 312),
        (226, 404),
        (330, 140),
        (270, 316),
        (122, 410),
    ):
        canvas.circle(x, y, 11, canvas.radial("#ff9070", RED, centre=(0.3, 0.3), radius=0.6))
        canvas.line(f"M{x} {y - 8}l2-8", BARK_DARK, 2)
    with canvas.layer(at=(402, 836)):
        canvas.path("M0-52C36-30 36 34 0 38C-36 34-36-30 0-52Z", BARK_DARK, BARK_LIGHT, 4)
        canvas.path("M-18 26C-24 6-20-10-18-24L-8-17H8L18-24C20-10 24 6 18 26Q0 40-18 26Z", "#c8a070")
        for x in (-9, 9):
            canvas.circle(x, -4, 9, CREAM)
        canvas.circle(-9, -4, 4.6, BARK_DARK)
        canvas.line("M4-4q5 5 10 0M-12 16q4 5 8 0q4 5 8 0q4 5 8 0M-8 24q4 5 8 0q4 5 8 0", BARK_DARK, 1.5)
        canvas.path("M-3 2h6l-3 8Z", "#e88420")
    for at, scale in (((76, 790), 0.6), ((296, 770), 0.45)):
        brushes.far_bird(canvas, at, scale, -10, "#30608c")


def _cradle(canvas: Canvas) -> None:
    canvas.line("M-74 0L-22-186L76 0M-22-186v-10", "#8c5c34", 3)
    canvas.path(
        "M-22-176q-24-16-22 2q6 10 22-2q24-16 22 2q-6 10-22-2l-10 24m10-24l12 22", BLOSSOM[0], RED, 1.2
    )
    canvas.path("M-84 4C-96-50-60-84-16-74L-10 4Z", "#e4c8b4", "#a87850", 2)
    canvas.ellipse(-42, -6, 34, 17, "#ffffff")
    with canvas.layer(at=(-32, -22), rotate=-24):
        canvas.circle(0, 0, 23, "#e8ac80")
        canvas.path("M-22-4C-24-30 20-32 22-6C10-18-10-18-22-4Z", "#4c2820")
        canvas.line("M-13 0q4 5 9 0M5 0q4 5 9 0M-2 12q3 3 6 0", "#5c2c24", 1.7)
        for x in (-13, 14):
            canvas.glow(x, 9, 8, "#f05860")
    canvas.path("M-84 4C-98-50-60-86-16-74C-50-64-66-30-58 4Z", CREAM, "#a87850", 2)
    canvas.line("M-16-74C-50-64-66-30-58 4", BLOSSOM[1], 7, dash="0.1 8")
    canvas.path("M-22 4C-10-30 20-18 40-22S76-14 80 4Z", "#78bcd8", "#4c88b0", 1.5)
    canvas.line("M10-10H66", "#ffffff", 4, dash="0.1 12")
    canvas.path(taper([(2, -8), (8, -22), (4, -34)], [11, 9]), "#e8ac80")
    canvas.line("M2-36l-4-5M4-37v-7M7-36l3-6M0-31l-6-1", "#e8ac80", 3.2)
    basket = "M-86 0H84C82 40 56 58 0 58S-82 40-86 0Z"
    canvas.path(basket, "#dca458", "#8c5c34", 2)
    with canvas.layer(clip=basket):
        for row in range(6):
            canvas.line(f"M{-96 + row % 2 * 9} {row * 9 + 4}q90 14 190 0", "#a06830", 3, dash="8 10")
    canvas.shade(basket, BARK, (10, 12))
    canvas.line("M-86 1H84", CREAM, 9)
    canvas.line("M-82 7H84", CREAM, 10, dash="0.1 11")


def _rocking_chair(canvas: Canvas) -> None:
    canvas.glow(0, 4, 120, "#30488c", squash=0.16, opacity=0.8)
    back = "M6-78L36-202L84-196L52-70Z"
    canvas.line("M-84-30Q-10 6 70-26M-58-20L-52-124M14-14L6-78M-56-120L16-124", BARK_DARK, 7)
    canvas.line(back + "M18-76L48-200M30-74L60-198M41-72L72-196", BARK, 5)
    canvas.path("M30-196Q56-228 90-190L86-178L30-186Z", BARK)
    canvas.path("M-62-82L8-86L56-72L-24-62L-62-72Z", "#8c5434", BARK_DARK, 2)
    canvas.line("M-66-14Q20 22 104-20M-30-2L-24-112M58-4L50-72L84-198M-28-36L54-38M-34-110L60-114", BARK, 8)
    canvas.line("M-64-16Q20 19 102-22M-34-113L58-117", BARK_LIGHT, 1.6)
    shawl = "M44-208Q66-218 90-198C100-170 92-130 94-104L68-112L44-140Q52-170 44-208Z"
    canvas.line(
        "M92-104l1 13M85-106v13M78-108l-1 13M70-111l-2 13M62-118l-3 12M54-127l-4 12M47-136l-4 11", RED, 2.4
    )
    canvas.path(shawl, RED, "#84202c", 1.5)
    canvas.line("M50-146L72-122L92-116M52-168L74-146L92-142", CREAM, 3, dash="0.1 7")
    canvas.path(taper([(34, -204), (60, -216), (88, -202)], [4, 12, 4]), SNOW)
    with canvas.layer(at=(-10, -78)):
        canvas.path("M-26 0C-30-34 34-42 42-8Q40 6-26 0Z", "#e89440")
        canvas.line("M4-26l-2 11M16-27l-2 12M28-21l-4 9", "#a85420", 3)
        canvas.path("M-44-10L-46-34L-35-26H-25L-15-35L-13-10Q-28 6-44-10Z", "#f4ac58", "#a85420", 1)
        canvas.line("M-40-15q3 3 7 0M-25-15q3 3 7 0M-29-9h0.1", BARK_DARK, 1.5)
        canvas.line("M38-4Q20 12-4 6q-12 4-6 24", "#f4ac58", 8)


def _weather(canvas: Canvas) -> None:
    brushes.specks(canvas, (460, 520, 790, 1160), 190, SNOW, (1.2, 3.4))
    for _ in range(34):
        with canvas.layer(
            at=(canvas.between(40, 330), canvas.between(700, 1100)), rotate=canvas.between(0, 360)
        ):
            canvas.ellipse(0, 0, 5, 2.8, canvas.random.choice(BLOSSOM[1:]))
    for step in range(13):
        (x, y), _ = along([(580, 130), (660, 96), (690, 170), (752, 240), (750, 440)], step / 12)
        with canvas.layer(at=(x + canvas.between(-18, 18), y), rotate=canvas.between(0, 360), scale=0.8):
            canvas.path(MAPLE, AUTUMN[step % 3 + 1])
    for step in range(6):
        canvas.ellipse(600 - step * 22, 1100 + step * 14 + step % 2 * 10, 9, 4, "#7c90c4", opacity=0.7)


def _foreground(canvas: Canvas) -> None:
    for _ in range(60):
        _bloom(canvas, (canvas.between(20, 300), canvas.between(1010, 1190)), 0.55, CREAM)
    for index, (x, y) in enumerate(
        ((52, 1050), (104, 1096), (164, 1078), (222, 1132), (60, 1136), (286, 1156))
    ):
        for lean in (-34, 30):
            canvas.path(taper([(x, 1220), (x + lean / 2, y + 80), (x + lean, y + 36)], [6, 16, 0]), SUMMER[0])
        canvas.line(f"M{x} {y}Q{x - 8} {y + 70} {x} 1210", SUMMER[0], 4)
        tone = ("#f46080", "#ffd454")[index % 2]
        with canvas.layer(at=(x, y), rotate=canvas.between(-14, 14)):
            canvas.path("M-12-10L0-42L12-10Z", mix(tone, RED, 0.4))
            canvas.path("M0 4C-24 2-22-24-17-40Q-4-32 0-18Q4-32 17-40C22-24 24 2 0 4Z", tone)
    for x, height, lean in ((786, 190, -26), (744, 110, -30)):
        brushes.frond(canvas, (x, 1215), height, lean, "#485c98")
