"""A traveller lifts her lantern to a signpost that has grown into a tree of arrows."""

import math
from functools import partial

from generators.cards import brushes
from generators.cards.canvas import Canvas, mix
from generators.cards.geometry import Point, smooth, spline, taper

FOG = "#cdd5d4"
BARK = "#272b38"
LAMP = "#ffcc6a"
SKIN = "#b87850"
CLOAK = "#27506c"
BOARDS = ("#fff4d8", "#d04830", "#f0b038", "#208890", "#e8803c", "#7c5098")
TRUNK = [(540, 925), (548, 820), (515, 680), (484, 560), (488, 400)]
BOUGHS = (
    [(520, 700), (420, 570), (280, 530), (170, 470), (70, 480)],
    [(495, 600), (380, 440), (250, 350), (180, 250), (90, 210)],
    [(480, 540), (430, 380), (350, 250), (330, 150), (260, 80)],
    [(475, 500), (490, 350), (470, 220), (520, 90)],
    [(485, 570), (570, 420), (610, 280), (700, 140)],
    [(520, 710), (610, 590), (690, 520), (740, 380)],
)
# The nail, heading, size and board of each arrow in the crown.
LEAVES = (
    (268, 96, 196, 1.25, 2), (516, 104, -24, 1.3, 1), (664, 150, -38, 1.25, 0),
    (140, 216, 208, 1.35, 1), (338, 172, -32, 1.2, 0), (490, 212, 8, 1.25, 2),
    (290, 252, 184, 1.2, 3), (650, 262, 12, 1.35, 4), (160, 316, 168, 1.35, 0),
    (474, 306, 200, 1.3, 1), (578, 346, -12, 1.25, 0), (306, 366, 206, 1.35, 2),
    (722, 410, -78, 1.15, 3), (140, 440, 192, 1.3, 5), (424, 424, -24, 1.3, 0),
    (566, 450, 14, 1.35, 1), (300, 478, 174, 1.35, 4), (470, 516, 10, 1.2, 3),
    (668, 540, -18, 1.25, 2), (270, 566, 152, 1.2, 3),
)  # fmt: skip


def paint(canvas: Canvas) -> None:
    _moor(canvas)
    _roads(canvas)
    canvas.glow(470, 560, 330, "#eef0e8", opacity=0.9)
    _tree(canvas)
    for x, y in ((740, 850), (60, 800), (60, 540), (790, 470), (60, 270), (720, 90)):
        canvas.glow(x, y, 260, "#eef0e8", squash=0.2, opacity=0.7)
    for x, y in ((170, 800), (700, 800), (760, 990)):
        canvas.glow(x, y, 240, "#e4e8e0", squash=0.3, opacity=0.6)
    with canvas.layer(shadow=4):
        _crown(canvas)
    _windfalls(canvas)
    canvas.glow(352, 790, 300, LAMP, opacity=0.6)
    canvas.glow(230, 1115, 170, BARK, squash=0.18)
    with canvas.layer(at=(220, 1115), scale=1.02):
        _traveller(canvas)
    _grass(canvas)


def _moor(canvas: Canvas) -> None:
    canvas.background(canvas.gradient((0, "#586c84"), (0.3, "#94a6b4"), (0.62, "#e4e6dc"), (1, FOG)))
    canvas.path("M0 690Q110 630 250 700T520 700T800 660V800H0Z", canvas.gradient("#b4c0c4", "#e4e6dc"))
    ground = canvas.gradient((0, "#d8ded6"), (0.2, "#8ca09c"), (0.5, "#4c6468"), (1, "#22343c"))
    canvas.path("M0 770Q200 725 420 750T800 755V1200H0Z", ground)


def _roads(canvas: Canvas) -> None:
    dust = canvas.gradient("#e8e8dc", "#d4cdb8", "#84888c", start=(0, 760), to=(0, 1200), absolute=True)
    for road, widths in (
        ([(440, 990), (300, 1090), (260, 1260)], (56, 150)),
        ([(440, 990), (620, 1060), (860, 1150)], (46, 70)),
        ([(440, 990), (200, 980), (80, 930), (-30, 950)], (48, 26)),
        ([(440, 990), (300, 910), (130, 865), (170, 815), (50, 775)], (40, 18, 4)),
        ([(440, 990), (410, 880), (320, 830), (380, 790), (310, 748)], (40, 14, 3)),
        ([(440, 990), (660, 950), (720, 890), (640, 830), (730, 770)], (44, 22, 4)),
        ([(660, 950), (760, 965), (840, 930)], (36, 24)),
    ):
        canvas.path(taper(road, widths), dust)
        canvas.line(smooth(road), "#70787c", 1.6, dash="3 14", opacity=0.5)


def _arrow(canvas: Canvas, at: Point, heading: float, size: float, colour: str) -> None:
    board = "M-26-13H38V-25L72 0L38 25V13H-26L-17 0Z"
    with canvas.layer(at=at, rotate=heading, scale=size):
        canvas.path(board, BARK, BARK, 5, opacity=0.75)
        canvas.path(board, colour)
        lettering = BARK if colour in (BOARDS[0], BOARDS[2]) else BOARDS[0]
        canvas.line("M8 1q3-8 6 0t6 0t6 0m6 0q3-7 6 0t6 0t6 0", lettering, 1.5, opacity=0.8)
        canvas.line("M-18-7H30M-4 7H38", BARK, 0.8, opacity=0.3)
        canvas.circle(-4, 0, 2.4, BARK)


def _tree(canvas: Canvas) -> None:
    canvas.glow(540, 975, 220, BARK, squash=0.22, opacity=0.8)
    for bough in BOUGHS:
        canvas.path(taper(bough, (54, 30, 16, 5)), BARK)
        canvas.line(smooth([(x - 3, y + 5) for x, y in bough]), "#a08860", 1.6, opacity=0.6)
    for x, y in ((400, 975), (465, 1015), (590, 1020), (690, 975)):
        canvas.path(taper([(545, 860), ((x + 1080) / 3, 945), (x, y)], (66, 34, 3)), BARK)
    trunk = taper(TRUNK, (96, 82, 84, 54, 3))
    canvas.path(trunk, BARK)
    canvas.shade(trunk, "#e0a050", (-16, 0), opacity=0.55)
    canvas.path("M492 930Q490 975 462 1016Q510 990 540 982Q570 996 596 1024Q586 970 590 930Z", BARK)
    canvas.glow(525, 925, 42, BARK)
    for offset in range(-34, 40, 9):
        grain = [(x + offset * (1 - i / 7) + canvas.between(-7, 7), y) for i, (x, y) in enumerate(TRUNK)]
        canvas.line(smooth(grain), "#8c8478", 1.4, opacity=0.5, dash="70 12 24 9")


def _crown(canvas: Canvas) -> None:
    limbs = [place for bough in BOUGHS for place in spline(bough)]
    for x, y, *_ in LEAVES:
        root = min(limbs, key=partial(math.dist, (x, y + 30)))
        canvas.path(taper([root, ((root[0] + x) / 2 + 6, (root[1] + y) / 2 + 6), (x, y)], (14, 7)), BARK)
    for x, y, heading, size, board in (
        *LEAVES,
        (462, 600, 196, 1.5, 2),
        (566, 648, -14, 1.7, 0),
        (505, 680, 180, 1.5, 1),
        (565, 775, 10, 1.55, 3),
        (545, 850, -6, 1.1, 2),
    ):
        _arrow(canvas, (x, y), heading, size, BOARDS[board])
    canvas.line("M120 470V590", BARK, 2)
    _arrow(canvas, (120, 600), 90, 1.1, BOARDS[1])


def _windfalls(canvas: Canvas) -> None:
    for x, y, heading, board in (
        (420, 1075, 200, 1),
        (520, 1110, 30, 0),
        (720, 1030, 150, 2),
        (70, 1090, 20, 5),
    ):
        with canvas.layer(at=(x, y), squash=0.55):
            _arrow(canvas, (0, 0), heading, 0.8, BOARDS[board])
    _arrow(canvas, (728, 690), 70, 0.8, BOARDS[1])
    canvas.line("M650 1150q-10-40 2-84", BARK, 5)
    canvas.path("M647 1120q-32 0-36-26q28 0 36 26M647 1130q30-2 36-26q-28 0-36 26", "#7ca868")
    _arrow(canvas, (652, 1070), -20, 0.45, "#a8cc84")


def _traveller(canvas: Canvas) -> None:
    canvas.path("M-34-70L-38-6Q-40 4-26 4H2Q2-10-16-16L-10-70ZM14-70L18-4H62Q62-16 38-22L38-70Z", "#35242a")
    cloak = "M-22-268C-60-230-62-150-112-76Q-70-48-30-58Q20-44 66-66C52-130 54-210 24-266Z"
    canvas.path(cloak, CLOAK)
    canvas.shade(cloak, "#101c34", (-26, 0), opacity=0.7)
    canvas.shade(cloak, LAMP, (10, 0), blur=5, opacity=0.7)
    canvas.line("M-20-190Q-30-120-54-62M8-180Q10-110 0-60M30-170Q34-110 40-66", "#14283c", 2.5)
    canvas.line("M-102-86Q-66-62-30-70Q20-58 60-78", LAMP, 3.5, dash="1 9")
    canvas.path("M-34-250C-90-262-112-190-92-150Q-60-136-34-160Z", "#9a6238", BARK)
    canvas.path("M-90-200l36 6l-3 32l-33-4Z", "#c08850", BARK, 1.4)
    canvas.line("M-38-240Q14-262 10-216Q0-180-38-172", "#c08850", 6)
    canvas.circle(-72, -262, 23, "#a8483c", BARK)
    canvas.line("M-72-262q8-3 7 6q-8 10-17-2q-4-16 12-17q18 3 15 20", "#f0c090", 1.8)
    with canvas.layer(at=(6, -298), rotate=-26, scale=1.15):
        _face(canvas)
    canvas.path(taper([(12, -236), (66, -240), (104, -296)], (42, 32, 26)), "#3c6c84", "#14283c", 1.5)
    canvas.line("M34-222Q78-216 114-288", LAMP, 2.5, opacity=0.8)
    canvas.path(taper([(26, -266), (0, -258), (-26, -268)], (14, 20, 16)), BOARDS[0])
    canvas.line("M88-240L128-392q8-20 24-10q6 6 4 16", "#4c3020", 5)
    canvas.path("M96-302Q92-322 106-328Q124-330 123-316Q122-300 108-296Z", SKIN, "#6c3c28", 1.2)
    canvas.line("M110-321l11 3M108-314l12 3M106-307l11 3", "#6c3c28", 1.2)
    with canvas.layer(at=(156, -340)):
        canvas.glow(0, 0, 120, "#ffb640")
        canvas.path("M-21-22H21L15 28H-15Z", canvas.radial("#ffffff", "#ffe08c", "#ffb640"), BARK, 3)
        canvas.path("M-26-22L0-46L26-22ZM-19 28H19v7H-19Z", BARK)
        canvas.path("M0 20C-13 12-4 2 0-10C4 2 13 12 0 20Z", "#f08428")


def _face(canvas: Canvas) -> None:
    canvas.path("M-26-20Q-40 10-26 26L-4 22L8-10Z", "#201820")
    canvas.path("M-8 14H10L6 40L-16 34Z", mix(SKIN, BARK, 0.25))
    canvas.path("M-10-24H24Q28-12 27-6L35 5L28 9Q30 14 26 17Q28 30 12 30Q-8 26-12 6Z", SKIN)
    canvas.path("M-12-22H14Q4-8-4-4L-10 12Z", "#201820")
    canvas.circle(-5, 4, 4.5, SKIN)
    canvas.glow(24, 4, 22, LAMP, opacity=0.6)
    canvas.circle(9, 11, 6, "#d86850", opacity=0.6)
    canvas.ellipse(16, -5, 5, 4.5, "#fff8e8")
    canvas.circle(18, -6, 2.9, BARK)
    canvas.line("M10-12q6-5 12-3M20 18l6-1", "#38201c", 1.8)
    canvas.path("M-30-20C-34-62 18-66 22-24Q44-28 54-20Q0-12-52-8Q-48-18-30-20Z", "#c08c3c", BARK, 1.4)
    canvas.line("M-28-25L20-29", "#7c3430", 6)
    canvas.path("M-20-28Q-58-38-66-68Q-30-62-20-28Z", BOARDS[0])


def _grass(canvas: Canvas) -> None:
    for _ in range(170):
        x = canvas.between(0, 800)
        height = canvas.between(20, 50) + abs(x - 380) ** 2 / 1500 * canvas.between(0.2, 1.2)
        lean = canvas.between(-30, 30)
        canvas.path(f"M{x} 1205q0 {-height * 0.6} {lean} {-height}Q{x + 5} 1170 {x + 7} 1205Z", "#1c2834")
    brushes.specks(canvas, (300, 690, 470, 880), 22, "#fff0b8")
