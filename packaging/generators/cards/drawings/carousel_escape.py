"""A wooden horse leaps off its carousel and comes alive in mid-air."""

import math

from generators.cards import brushes
from generators.cards.canvas import Canvas, mix
from generators.cards.geometry import Point, along, polar, polyline, taper

NIGHT = "#0c1636"
IVORY = "#fff2dc"
ROSE = "#d83a62"
TEAL = "#1fa0a4"
GOLD = "#ffd070"
CHESTNUT = "#c4622a"
DARK = "#34140f"
BODY = (
    "M215-215C245-205 265-175 300-130C312-114 306-94 288-92C272-88 262-100 250-108C225-110 205-120 195-140"
    "C178-110 182-70 186-30C195 10 175 55 130 68C70 88-20 80-80 52C-110 70-170 70-200 35"
    "C-230-5-215-65-150-76C-100-82-60-52-10-58C30-62 45-80 60-105C90-170 150-225 215-215Z"
)
HIND = (
    "M-100 0C-96 50-120 92-160 104L-214 128L-262 186L-276 210L-298 196L-282 174L-246 116Q-248 98-230 96"
    "C-200 80-206 50-208 10C-190-50-110-50-100 0Z"
)
FORE = (
    "M120-6C160-20 210 2 256 6Q280 8 280 32L268 96Q272 112 256 124L238 110L250 92L254 38"
    "C210 46 170 62 134 52Q106 30 120-6Z"
)
BREAK: list[Point] = [
    (40, -110),
    (14, -58),
    (36, -40),
    (6, -22),
    (40, 0),
    (4, 14),
    (26, 40),
    (-8, 54),
    (8, 100),
]


def paint(canvas: Canvas) -> None:
    _sky(canvas)
    _fairground(canvas)
    with canvas.layer(at=(110, 850), rotate=-9):
        _carousel(canvas)
        _canopy(canvas)
    _trail(canvas)
    with canvas.layer(at=(428, 450), rotate=-19, scale=1.07, shadow=8):
        _wooden_horse(canvas, ROSE)
        _living_half(canvas)
        _splinters(canvas)
    _crowd(canvas)


def _sky(canvas: Canvas) -> None:
    canvas.background(canvas.gradient((0, NIGHT), (0.45, "#16396a"), (0.72, "#5a3f86"), (0.9, "#e26a86")))
    canvas.glow(560, 300, 430, "#3fb4c4", opacity=0.5)
    brushes.starfield(canvas, (0, 0, 800, 800), 190)
    for centre, radius, colour in (
        ((150, 170), 110, "#ff8ab0"),
        ((690, 660), 66, GOLD),
        ((300, 90), 44, "#9be8e0"),
    ):
        canvas.glow(*centre, radius * 1.3, colour, opacity=0.3)
        for degrees in range(0, 360, 15):
            reach = radius * (1 if degrees % 30 else 0.7)
            x, y = polar(centre, reach, degrees)
            ray = [polar(centre, 12, degrees), polar(centre, reach * 0.6, degrees), (x, y + radius * 0.12)]
            canvas.path(taper(ray, (0.3, 1, 3.6)), colour, opacity=0.8)


def _fairground(canvas: Canvas) -> None:
    hub = (660, 920)
    for radius in (140, 118, 50):
        canvas.circle(*hub, radius, "none", "#e8a0c0", 2.5, opacity=0.6)
    for degrees in range(0, 360, 24):
        x, y = polar(hub, 140, degrees)
        canvas.line(polyline([hub, (x, y)]), "#e8a0c0", 1.6, opacity=0.6)
        canvas.path(f"M{x - 11} {y + 6}h22q0 16-11 16t-11-16Z", "#452a66")
        canvas.glow(x, y, 15, GOLD)
    canvas.line("M600 1100L660 920L720 1100", "#452a66", 8)
    for x, y in ((540, 1020), (760, 1010), (650, 1045)):
        canvas.path(f"M{x} {y}q-20 36-70 52v130h140v-130q-50-16-70-52Z", "#452560")
        canvas.line(f"M{x} {y}q-20 36-70 52h140q-50-16-70-52", GOLD, 4, dash="0 11")


def _carousel(canvas: Canvas) -> None:
    canvas.glow(0, 120, 560, "#ff9a58", opacity=0.75)
    canvas.path("M-330 0H330V310H-330Z", canvas.gradient((0, "#8a2444"), (0.4, "#e88446"), (1, "#ffd890")))
    canvas.rect(-120, 0, 130, 310, "#a02c4c")
    for x in (-108, -48):
        canvas.rect(x, 90, 48, 170, canvas.gold, corner=24)
    canvas.path("M-350 290Q0 270 350 290V460H-350Z", "#7c1c40", GOLD, 5)
    canvas.line("M-350 316Q0 330 350 316", IVORY, 8, dash="0 24")
    for x, bottom in ((30, 295), (180, 295), (300, 100)):
        canvas.line(f"M{x} 0V{bottom}", GOLD, 9)
        canvas.line(f"M{x} 0V{bottom}", "#a8502c", 9, dash="1 20", opacity=0.7)
    canvas.path("M294 295V210l5 12l3-26l5 20V295Z", GOLD, "#a8502c")
    for x, y, colour in ((34, 140, TEAL), (194, 195, "#6a4ab0")):
        with canvas.layer(at=(x, y), scale=0.26, rotate=-4, shadow=4):
            _wooden_horse(canvas, colour)


def _canopy(canvas: Canvas) -> None:
    for index in range(12):
        left, right = (-350 * math.cos(math.pi * (index + side) / 12) for side in (0, 1))
        high, low = (-26 * math.sin(math.pi * (index + side) / 12) for side in (0, 1))
        middle, y = (left + right) / 2, (high + low) / 2
        canvas.path(
            f"M0-230Q{left * 0.3}-110 {left} {high - 40}L{right} {low - 40}Q{right * 0.3}-110 0-230Z",
            "#962650" if index % 2 else "#c99aa8",
        )
        canvas.path(
            f"M{left} {high + 10}Q{middle} {y + 76} {right} {low + 10}Z", IVORY if index % 2 else ROSE, GOLD
        )
        canvas.path(
            f"M{left} {high - 44}Q{middle} {y - 70} {right} {low - 44}V{low + 12}L{left} {high + 12}Z",
            "#146a7c",
            GOLD,
            4,
        )
        canvas.ellipse(middle, y - 20, (right - left) * 0.24, 16, canvas.gold)
        for x, level in ((left, high - 44), (left, high + 12), (middle, y + 48)):
            canvas.glow(x, level, 26, GOLD)
            canvas.circle(x, level, 5.5, "#fffbe8")
    canvas.line("M0-230V-280", GOLD, 4)
    canvas.path("M0-280q24-4 54 14q-30 4-54 14Z", ROSE)


def _trail(canvas: Canvas) -> None:
    course: list[Point] = [(440, 980), (520, 820), (500, 660), (450, 550)]
    for _ in range(70):
        (x, y), _heading = along(course, canvas.between(0, 1))
        brushes.spark(canvas, (x + canvas.between(-45, 45), y), canvas.between(0.2, 0.9))


def _hind_leg(canvas: Canvas, colour: str) -> None:
    canvas.path(HIND, colour, "#a87878", 1.5)
    canvas.path("M-298 192L-272 208L-284 236L-318 214Z", canvas.gold)
    canvas.circle(-226, 112, 9, GOLD, "#a8642c")
    canvas.line("M-231 108l10 8", "#a8642c", 2)


def _wooden_horse(canvas: Canvas, trim: str) -> None:
    with canvas.layer(at=(10, 28), rotate=6):
        _hind_leg(canvas, "#cdb0b4")
    tail = "M-196-50C-240-120-310-90-300-30C-296 0-320 10-336 0C-320 50-250 40-250-20Q-244-50-210-24Z"
    canvas.path(tail, canvas.gold, "#a8642c")
    canvas.line(
        "M-208-46C-260-100-290-60-282-24Q-282 12-312 16M-214-36C-260-70-268-40-266-10", "#a8642c", 2.5
    )
    canvas.path(FORE, IVORY)
    if trim != ROSE:
        canvas.line("M40-84Q100-210 204-222", trim, 40, dash="1 30")
    canvas.path(BODY, IVORY)
    canvas.path("M196-206l-2-36l26 30Z", IVORY)
    canvas.shade(BODY, "#96608c", (0, 20), blur=12)
    with canvas.layer(at=(-4, 48), rotate=19):
        _hind_leg(canvas, canvas.gradient(IVORY, "#ecd0c0"))
        canvas.line("M-196 20Q-160 70-200 98M-120 40Q-130 80-190 106M-186 30q20 30-2 52", "#c09478", 1.5)
    for degrees in range(0, 360, 45):
        canvas.circle(*polar((-154, 4), 20, degrees), 9, trim)
        canvas.circle(*polar((-154, 4), 36, degrees + 22), 3.5, TEAL)
    canvas.circle(-154, 4, 13, canvas.gold, "#a8642c")
    canvas.line("M-100-46Q-160-56-210-30", TEAL, 13)
    canvas.line("M-100-46Q-160-56-210-30", GOLD, 6, dash="0 14")
    canvas.path("M-106-70Q-50-50 16-62L8 26Q-40 48-96 22Z", TEAL, GOLD, 5)
    canvas.line("M-96 32Q-40 58 6 36", GOLD, 11, dash="0 15")
    canvas.path("M-108-94Q-50-54 10-82Q10-10-44-6Q-96-10-108-94Z", trim, GOLD, 4)
    canvas.line("M-44-6V54m0 0l-12 24h24Z", "#8a4a28", 4)
    canvas.path("M-52-68V-200l6 10l4-22l6 16V-66Z", canvas.gold)
    for y in range(-180, -70, 16):
        canvas.line(f"M-51 {y + 8}l14-8", "#b05a2c", 3)
    canvas.circle(236, -168, 7, DARK)
    canvas.line("M204-200L226-124M280-150L258-112", trim, 7)


def _fore_leg(canvas: Canvas, colour: str) -> None:
    canvas.path(FORE, colour)
    canvas.shade(FORE, GOLD, (2, 5), blur=3, opacity=0.5)
    canvas.path("M252 76L272 78Q274 110 256 124L238 110Q250 96 252 76Z", IVORY)
    canvas.path("M238 106L260 122L244 146L218 122Z", "#6a5058", GOLD, 1.5)


def _living_half(canvas: Canvas) -> None:
    with canvas.layer(at=(18, 62), rotate=-30):
        _fore_leg(canvas, "#8a3c1e")
    crest: list[Point] = [(210, -212), (150, -200), (92, -150), (48, -84)]
    for index in range(64):
        (x, y), _ = along(crest, canvas.between(0, 1))
        reach, wave = canvas.between(80, 165) * (0.4 - y / 330), canvas.between(4, 22)
        lock = [
            (x, y + 6),
            (x - reach * 0.3, y - 20 - wave),
            (x - reach * 0.65, y - 24),
            (x - reach, y - 36 - wave),
        ]
        canvas.path(taper(lock, (14, 15, 8, 0.5)), mix("#b0602a", "#ffe6b0", index / 64))
    with canvas.layer(clip=polyline([*BREAK, (400, 100), (400, -300), (40, -300)], closed=True)):
        canvas.path(BODY, CHESTNUT, CHESTNUT, 2)
        canvas.shade(BODY, DARK, (10, 22), blur=14, opacity=0.6)
        with canvas.layer(clip=BODY):
            canvas.glow(110, -40, 80, "#ffb468", opacity=0.7)
            canvas.glow(160, -150, 55, "#ffb468", opacity=0.5)
            canvas.glow(296, -104, 52, DARK)
            canvas.line("M232-206Q262-178 296-130", IVORY, 15)
            for _ in range(130):
                x, y = canvas.between(20, 190), canvas.between(-190, 70)
                canvas.line(f"M{x} {y}l-8 5", GOLD, 1.2, opacity=0.3)
        canvas.shade(BODY, "#ffd9a0", (3, -4), blur=2, opacity=0.8)
    _fore_leg(canvas, canvas.gradient((0, CHESTNUT, 0), (0.3, "#b45626"), (1, "#8a3c1e"), to=(1, 0)))
    canvas.line(
        "M198-176C184-146 206-120 238-128M178-146Q156-100 160-56M104-70Q80-10 108 40M294-100l-26-14",
        DARK,
        2.5,
        opacity=0.6,
    )
    canvas.path("M190-202Q176-232 186-256Q210-236 212-208Z", CHESTNUT, "#ffd9a0", 1.5)
    canvas.path("M196-210Q188-228 190-242Q202-228 204-210Z", DARK)
    for lift in (0, 8, 16):
        canvas.path(taper([(216, -214), (226, -230 - lift / 2), (206, -250 - lift)], (10, 8, 0.5)), "#ffe0a0")
    canvas.path("M222-178Q236-186 244-166Q228-160 222-178Z", "#180a0c", DARK, 3)
    canvas.circle(235, -175, 2.8, "#ffffff")
    canvas.path("M282-130q14 2 12 16q-12-2-12-16Z", "#180a0c")


def _splinters(canvas: Canvas) -> None:
    canvas.glow(20, -5, 90, GOLD, opacity=0.6)
    canvas.line(polyline([*BREAK[1:-1], (-2, 74)]), "#fff8d0", 4)
    for _ in range(30):
        side = canvas.random.choice((-1, 1))
        at = (canvas.between(-20, 50), side * canvas.between(60, 165))
        with canvas.layer(at=at, rotate=canvas.between(0, 360), scale=canvas.between(0.4, 1.1)):
            canvas.path("M-12-6L4-11L14 2L-2 9Z", canvas.random.choice((IVORY, IVORY, TEAL, ROSE)), GOLD, 1.5)


def _crowd(canvas: Canvas) -> None:
    ink = "#190f2e"
    canvas.path("M0 1170Q400 1140 800 1120V1200H0Z", ink)
    with canvas.layer(at=(590, 1075)):
        canvas.glow(0, -10, 130, "#ffb078", opacity=0.8)
        canvas.path("M-46 120L-24 20Q0 4 24 20L50 120Z", ink)
        canvas.path("M-6 14C-40 4-36-44-2-46C16-46 22-36 30-34L26-26Q34-10 14 6V20Z", ink)
        canvas.path("M-26-26C-56-40-52-4-70 4C-40 12-40-14-26-16Z", ink)
        canvas.path(taper([(16, 28), (46, 0), (54, -48)], (20, 15, 10)), ink)
        canvas.line("M54-50l-10-12M54-52l-3-20M56-52l4-20M57-50l11-15", ink, 4.5)
        canvas.circle(-29, -23, 6, ROSE)
