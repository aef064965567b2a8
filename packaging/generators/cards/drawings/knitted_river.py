"""A grandmother on a peak knits a blue scarf that runs down the valley as its river."""

import math

from generators.cards import brushes
from generators.cards.canvas import Canvas, mix
from generators.cards.geometry import Point, oval, polyline, smooth, spline, taper

DEEP = "#173f8c"
BLUE = "#2f7fd0"
FROTH = "#e6f6ff"
PINE = "#1f5c48"
CREAM = "#fff6e0"
SKIN = "#c98a5e"
SKIN_LINE = "#7a4430"
SHAWL = "#d8483c"
PLUM = "#63305e"
GOLD = "#f4cc6c"
# The scarf from needles to foreground, as pairs of facing points on its two edges.
COURSE: list[tuple[Point, Point]] = [
    ((418, 322), (496, 336)),
    ((398, 400), (474, 410)),
    ((366, 480), (444, 500)),
    ((348, 580), (432, 590)),
    ((300, 650), (400, 682)),
    ((170, 690), (290, 730)),
    ((92, 770), (250, 772)),
    ((190, 862), (330, 800)),
    ((390, 915), (530, 838)),
    ((440, 966), (690, 940)),
    ((330, 1020), (660, 1090)),
    ((140, 1100), (560, 1200)),
    ((10, 1240), (500, 1330)),
]


def paint(canvas: Canvas) -> None:
    _sky(canvas)
    _ranges(canvas)
    _peak(canvas)
    _valley(canvas)
    with canvas.layer(at=(566, 470), scale=1.08):
        _grandmother(canvas)
    with canvas.layer(at=(712, 566), scale=0.9):
        _goat(canvas)
    _scarf(canvas)
    with canvas.layer(at=(566, 470), scale=1.08):
        _hands(canvas)
    _wool_cloud(canvas)
    _village(canvas)
    _river_life(canvas)
    _meadow(canvas)


def _sky(canvas: Canvas) -> None:
    canvas.background(canvas.gradient((0, "#86ccc8"), (0.25, "#e4f0c4"), (0.45, "#fff0b8")))
    canvas.glow(110, 420, 340, "#fffbe0")
    canvas.circle(120, 420, 46, "#fffdf0")
    for at, scale in (((250, 356), 0.5), ((300, 320), 0.38), ((716, 130), 0.5)):
        brushes.far_bird(canvas, at, scale, -10, "#3c6c80")


def _ranges(canvas: Canvas) -> None:
    for base, height, tone in ((560, 130, "#a8ccc4"), (620, 110, "#7cb4a8")):
        for step in range(6):
            x, rise = (
                step * 165 - 30 + base % 100 + canvas.between(-30, 30),
                height * canvas.between(0.7, 1.2),
            )
            with canvas.layer(at=(x - 50, base - rise)):
                canvas.path("M0 0L-50 52L-72 60L-190 220H190L84 84L56 68Z", canvas.gradient(tone, "#e0ecb8"))
                canvas.path("M0 0L-34 36L-16 30L-8 48L6 32L22 44L30 37Z", CREAM)
                canvas.path("M0 0L8 60L-8 100L40 220H190L84 84L56 68Z", "#4c8098", opacity=0.2)


def _peak(canvas: Canvas) -> None:
    rock = "M220 740L290 620L326 590L360 510L420 462L520 440H650L700 480L724 540L770 570L830 680V780Z"
    canvas.path(rock, canvas.gradient("#a0a0b4", "#6c8c94", "#5c9c68"))
    for facet in (
        "M650 450L700 480L724 540L770 570L830 680V780H700L670 640L690 590L640 530Z",
        "M540 470L566 560L540 620L590 760H500L510 630L496 570Z",
        "M610 480L622 580L650 700L600 600Z",
    ):
        canvas.path(facet, "#34486c", opacity=0.36)
    canvas.line(
        "M480 520l-14 60l14 40l-20 70M590 540l-8 50l22 60M326 600l-8 50l-30 50", CREAM, 2, opacity=0.5
    )
    canvas.path(
        "M360 510L420 462L520 440H650L700 480L724 540L690 518L676 556L642 516L612 566L584 522L548 552"
        "L520 520L476 548L440 510L390 530Z",
        canvas.gradient("#ffffff", "#c4d4ec", to=(1, 0.5)),
    )


def _pine(canvas: Canvas, at: Point, scale: float, tone: str) -> None:
    with canvas.layer(at=at, scale=scale):
        canvas.path("M0-60L11-38H6L17-18H10L22 0H3V8H-3V0H-22L-10-18H-17L-6-38H-11Z", tone)
        canvas.path("M0-60V0H-22L-10-18H-17L-6-38H-11Z", "#c8e888", opacity=0.25)


def _valley(canvas: Canvas) -> None:
    hills: list[tuple[list[Point], str, str]] = [
        ([(-20, 620), (110, 606), (300, 664), (520, 720), (820, 660)], "#cce08c", "#84bc68"),
        ([(-20, 730), (150, 720), (380, 750), (600, 712), (820, 750)], "#b8dc6c", "#5ca850"),
        ([(-20, 860), (160, 880), (400, 880), (640, 826), (820, 830)], "#d0e06c", "#4ca04c"),
        ([(-20, 960), (140, 940), (380, 990), (640, 1010), (820, 950)], "#94cc58", "#2c7c48"),
    ]
    for depth, (crest, light, dark) in enumerate(hills):
        for x, y in spline(crest, steps=11):
            if math.sin(x / 70 + depth * 2) > 0.15 and depth < (3 if x > 500 else 2):
                size = canvas.between(0.45, 0.75) * (1 + depth * 0.15)
                _pine(canvas, (x, y + 2), size, mix("#58988c", PINE, depth / 2))
        land = smooth(crest) + "v260H-20Z"
        canvas.path(land, canvas.gradient((0, light), (0.6, dark)))
        for row in range(1, 8):
            furrow = smooth([(x, y + row * (13 + depth * 4)) for x, y in crest])
            canvas.line(furrow, CREAM if row % 2 else PINE, 1.8, opacity=0.28, dash="7 7")
    brushes.specks(canvas, (0, 880, 800, 1200), 260, "#fff6b0", (1.2, 3))


def _scarf(canvas: Canvas) -> None:
    left, right = (spline(edge, steps=120) for edge in zip(*COURSE, strict=True))
    outline = polyline([*left[::8], *right[::-8]], closed=True)
    with canvas.layer(shadow=6):
        canvas.path(outline, DEEP, DEEP, 5)

    def place(index: int, across: float) -> Point:
        (x0, y0), (x1, y1) = left[min(index, len(left) - 1)], right[min(index, len(left) - 1)]
        return x0 + (x1 - x0) * across, y0 + (y1 - y0) * across

    rows = [0]
    for index in range(len(left)):
        if math.dist(place(rows[-1], 0.5), place(index, 0.5)) > 7 + math.dist(left[index], right[index]) / 26:
            rows.append(index)
    for row, (start, end) in enumerate(zip(rows, rows[2:], strict=False)):
        stripe = (BLUE, BLUE, BLUE, "#58aee8", "#58aee8", FROTH, "#58aee8", BLUE, BLUE, "#2464bc")[row % 10]
        tone = mix(stripe, "#48b4d8", start / len(left) * 0.4)
        tip = start + (end - start) * 3 // 4
        for column in range(8):
            for side in (-1, 1):
                middle = (column + 0.5) / 8
                corners = [
                    place(start, middle + side * 0.052),
                    place((start + tip) // 2, middle + side * 0.056),
                    place(tip, middle + side * 0.006),
                    place((start + tip) // 2, middle + side * 0.008),
                ]
                stitch = polyline(spline(corners, closed=True, steps=4), closed=True)
                canvas.path(stitch, mix(tone, FROTH, canvas.between(0, 0.16) + (side < 0) * 0.1))
    canvas.shade(outline, DEEP, (10, 4), blur=7, opacity=0.4)


def _grandmother(canvas: Canvas) -> None:
    canvas.glow(10, 6, 150, "#34486c", opacity=0.7, squash=0.2)
    canvas.path(
        "M-72 0C-80 14-106 12-102 26Q-76 32-52 24V0ZM-28 0C-34 18-60 20-56 34Q-30 40-6 31V0Z", "#40242c"
    )
    skirt = "M-20-130C-70-124-104-104-106-66L-108 0Q-50 18 10 10Q80 18 122-4C132-50 112-110 80-140Z"
    canvas.path(skirt, PLUM)
    with canvas.layer(clip=skirt):
        for row in range(6):
            for column in range(11):
                brushes.spark(canvas, (-110 + column * 24 + row % 2 * 12, -130 + row * 22), 0.42, "#eaa8c0")
        canvas.line("M-110-12Q-50 6 10-2Q80 6 126-16", GOLD, 7)
        canvas.line("M-110-12Q-50 6 10-2Q80 6 126-16", SHAWL, 3.5, dash="0.1 9")
        canvas.line("M-50-80Q-40-40-48 4M-6-76Q10-40 4 4M50-70Q66-36 62 4", "#34183c", 4, opacity=0.5)
    canvas.shade(skirt, "#24102c", (22, 4), blur=12)
    canvas.path(taper([(-24, -204), (-62, -166), (-112, -156)], [42, 34, 24]), "#ece0cc", "#a09088", 1.2)
    canvas.path("M-34-220C-56-180-52-140-40-112Q20-96 70-120L50-230Z", CREAM)
    shawl = "M-26-236C0-262 46-258 74-226C108-186 118-130 112-70C70-96 10-140-24-190L-52-160Q-56-208-26-236Z"
    hem = spline([(112, -72), (66, -104), (16, -146), (-22, -190)], steps=7)
    canvas.line("".join(f"M{x:.0f} {y:.0f}q-4 8-2 17" for x, y in hem), GOLD, 2.6)
    canvas.path(shawl, SHAWL)
    with canvas.layer(clip=shawl):
        canvas.line("M112-84C70-110 14-152-18-200", GOLD, 2.5)
        canvas.line("M114-96C72-122 20-160-12-208", CREAM, 4.5, dash="0.1 10")
        for x, y in ((30, -196), (62, -166), (92, -136), (58, -220), (90, -186), (22, -232)):
            canvas.line(oval(x, y, 5.5, 5.5), CREAM, 5.5, dash="0.1 6.8")
            canvas.circle(x, y, 3, GOLD)
    canvas.shade(shawl, "#701c3c", (16, 0), blur=10)
    canvas.circle(-24, -196, 7, "#48b4a8", GOLD, 3)
    with canvas.layer(at=(-22, -272), rotate=-13, scale=1.08):
        _head(canvas)


def _head(canvas: Canvas) -> None:
    canvas.line("M22-92L76-40", "#a8642c", 3.5)
    canvas.circle(22, -92, 5, SHAWL)
    canvas.circle(42, -54, 26, "#e4e2ec", "#9894b0", 1.5)
    canvas.line("M24-66q24-16 38 10M28-56q18-12 28 10M34-48q10-4 14 10", "#9894b0", 1.4)
    face = (
        "M-38-26C-44-12-42-4-44 6C-48 24-36 38-26 44C-18 54 0 52 12 44C34 36 44 14 42-12C36-56-28-58-38-26Z"
    )
    canvas.path(face, SKIN)
    canvas.shade(face, SKIN_LINE, (9, 5), blur=6, opacity=0.45)
    canvas.path(
        "M-42-14C-52-44-22-64 8-60C42-56 58-22 46 12L34 14C30-6 4-10-16-36C-22-24-32-20-42-14Z",
        "#f8f6f6",
        "#9894b0",
        1.4,
    )
    canvas.line("M-12-42Q10-20 42-8M-6-50Q24-42 46-20M-20-44Q-32-40-40-26M4-38Q24-30 38-18", "#b0acc4", 1.4)
    canvas.ellipse(36, 13, 7, 10, SKIN)
    canvas.circle(37, 28, 5, "none", GOLD, 2.4)
    canvas.glow(10, 21, 17, "#e8504c", opacity=0.8)
    canvas.glow(-35, 20, 11, "#e8504c", opacity=0.7)
    canvas.line("M-37 0q6 6 12 0M-7 1q8 7 16 0", "#40242c", 2.4)
    canvas.line("M-39-14q6-5 12-2M-8-15q9-4 17 2", "#f0ecec", 2.6)
    canvas.path("M-19 2Q-22 10-28 16Q-28 24-14 21", "#d8946a", SKIN_LINE, 1.6)
    canvas.line("M-25 31Q-13 40 2 29", "#8c2c34", 2.6)
    canvas.line("M-6 20Q4 24 6 34M18 0l7-3M18 5l7 2M-19 44q6 2 11-1M-26-24q8-4 14-1", SKIN_LINE, 1.1)
    for x, radius in ((-33, 12), (1, 14)):
        canvas.circle(x, 4, radius, "#ffffff", opacity=0.16)
        canvas.circle(x, 4, radius, "none", GOLD, 2)
    canvas.line("M-21 3q4-4 8 0M15 2L34 4", GOLD, 2)


def _hands(canvas: Canvas) -> None:
    for needle, knob in (("M-176-146L-34-119", (-176, -146)), ("M-128-112L-56-186", (-56, -186))):
        canvas.line(needle, "#6c3c1c", 6)
        canvas.line(needle, GOLD, 3.4)
        canvas.circle(*knob, 6, SHAWL)
    for loop in range(8):
        canvas.line(f"M{-134 + loop * 9.4} {-143 + loop * 1.8}l-2 11", "#58aee8", 5)
    sleeve = taper([(2, -134), (-16, -127), (-40, -134)], [32, 33, 25])
    canvas.path(sleeve, CREAM, "#a09088", 1.3)
    canvas.line("M-34-144l-9 22", SHAWL, 5)
    canvas.line("M2-136q-6 8-4 18M-12-132q-6 6-6 16", "#c0b0a0", 1.5)
    for at, turn in (((-42, -135), 22), ((-112, -154), -8)):
        with canvas.layer(at=at, rotate=turn):
            canvas.path(
                "M0-9C-10-12-16-17-26-16L-44-12Q-50-7-43-5L-32-7L-44 0Q-47 6-40 6L-38 5Q-42 12-34 12"
                "Q-32 18-24 15C-14 14-8 10 0 9Z",
                SKIN,
                SKIN_LINE,
                1.3,
            )
            canvas.line("M-38 5l12-5M-34 12l11-5", SKIN_LINE, 1.1)


def _goat(canvas: Canvas) -> None:
    canvas.path("M-44 0H56L40 30L10 62L-14 26Z", "#4c5c78")
    canvas.path("M-48 2Q0-14 60 0Q40 14 20 8Q-10 18-48 2Z", "#ffffff")
    canvas.line("M-14-30L-16 0M-4-30L-4 2M18-30l4 14l-2 17M28-34l7 16l-1 18", "#6c4c3c", 5)
    canvas.path(
        "M-22-30C-28-42-26-54-24-62L-42-58Q-50-62-44-68L-26-82Q-10-84-8-58C10-56 24-54 34-46L44-54L40-36"
        "C38-16 10-22-22-30Z",
        "#a8744c",
    )
    canvas.line("M-24-82q4-22 20-16M-40-57v9", CREAM, 3.5)
    canvas.line("M-16-76l14 3", "#6c4c3c", 5)
    canvas.circle(-29, -72, 1.8, "#20141c")
    canvas.line("M-25-56L-8-58L0-42", BLUE, 6)


def _wool_cloud(canvas: Canvas) -> None:
    canvas.line("M256 190C300 290 372 250 350 206S296 230 350 282Q380 306 402 296", BLUE, 4)
    with canvas.layer(at=(190, 168), shadow=6):
        canvas.path(
            "M-120 50C-170 40-150-20-106-10C-110-60-50-70-30-40L70-20C110-50 150 0 110 60Z", "#f4f8f4"
        )
        canvas.circle(0, -10, 76, DEEP)
        ball = oval(0, -10, 76, 76)
        with canvas.layer(clip=ball):
            for turn, first, last in ((20, -9, 10), (-55, -4, 4), (75, 3, 10)):
                with canvas.layer(at=(0, -10), rotate=turn):
                    for strand in range(first, last):
                        arc = f"M-84 {strand * 6}Q0 {strand * 13 - 14} 84 {strand * 6}"
                        canvas.line(arc, DEEP, 11)
                        canvas.line(arc, BLUE if strand % 2 else "#58aee8", 7.5)
        canvas.shade(ball, DEEP, (14, 12), blur=10)
        canvas.path(
            "M-130 78C-170 70-150 26-116 36C-110 0-60 4-52 34C-30 14 0 26 4 48C24 24 64 30 68 52"
            "C100 26 140 60 112 78Q0 92-130 78Z",
            canvas.gradient("#ffffff", "#d8e8ec"),
        )
        canvas.line("M-104 56q8-26 30-12M-36 58q12-16 24-2M26 62q14-16 26 0", "#a4c4d4", 1.8)


def _house(canvas: Canvas, at: Point, scale: float, roof: str) -> None:
    with canvas.layer(at=at, scale=scale):
        canvas.glow(14, 1, 46, PINE, opacity=0.6, squash=0.22)
        canvas.path("M-24 0V-26L-8-44L8-26V0Z", CREAM)
        canvas.path("M8 0V-26H36V-3Z", "#d8c4a8")
        canvas.path("M-9-46H22L41-24H9ZM16-44v-9h6v9Z", roof)
        canvas.line("M-27-24L-9-45", roof, 3.5)
        canvas.path("M-12 0V-13q4-6 8 0V0ZM-11-29h6v7h-6ZM14-18h6v8h-6ZM25-18h6v8h-6Z", "#4c4060")


def _sheep(canvas: Canvas, at: Point, scale: float, *, flip: bool) -> None:
    with canvas.layer(at=at, scale=scale, flip=flip):
        canvas.line("M-10-8V4M-4-8V5M8-8V5M13-8V4", "#40343c", 2.6)
        canvas.path(oval(0, -16, 15, 8), CREAM)
        canvas.line(oval(0, -16, 15, 8), CREAM, 12, dash="0.1 7.3")
        canvas.path("M16-26q10-4 15 10q-4 7-14-2l-8-4Z", "#40343c")
        canvas.line("M16-23L14-11l-3 8", BLUE, 4)


def _village(canvas: Canvas) -> None:
    with canvas.layer(at=(596, 776)):
        canvas.path("M-13 0V-72H13V0Z", CREAM)
        canvas.path("M-17-70L0-122L17-70Z", PLUM)
        canvas.path("M-5-46v-12q5-8 10 0v12Z", "#4c4060")
    for index, at in enumerate(((630, 780), (548, 786), (484, 782), (700, 800), (590, 816), (654, 838))):
        _house(canvas, at, 0.8 + index * 0.06, (SHAWL, "#e08444")[index % 2])
    _house(canvas, (84, 676), 0.6, SHAWL)
    _house(canvas, (96, 950), 1.3, SHAWL)
    _pine(canvas, (44, 940), 1.5, PINE)
    for at in ((730, 900), (764, 930), (742, 990)):
        _pine(canvas, at, 1.3, PINE)
    for index, at in enumerate(((206, 944), (290, 962), (160, 1006), (76, 1030))):
        _sheep(canvas, at, 1.05 + index * 0.1, flip=index % 2 == 1)
    with canvas.layer(at=(176, 780), scale=0.9, shadow=4):
        _bridge(canvas)


def _bridge(canvas: Canvas) -> None:
    canvas.path(
        "M-112 4V-14Q0-72 112-14V6H78Q54-34 32 6H24Q0-52-24 6H-32Q-54-34-78 6Z", "#ecd8b4", "#8c7058", 1.5
    )
    canvas.line("M-112-16Q0-74 112-16", "#b8845c", 5)
    canvas.line("M-104-8Q0-62 104-8", "#8c7058", 1.6, dash="8 6")


def _river_life(canvas: Canvas) -> None:
    with canvas.layer(at=(560, 990), rotate=-5, shadow=5):
        canvas.line("M0 0V-128", "#6c3c1c", 4)
        canvas.path("M5-122Q56-76 58-18H5ZM-5-108Q-26-60-48-20H-5Z", CREAM)
        canvas.path("M0-128l26-8l-26-8Z", SHAWL)
        canvas.path("M-62-12Q0-2 68-14Q56 22 30 24H-32Q-54 18-62-12Z", SHAWL, GOLD, 2)
        canvas.line("M-66 22q14 10 28 2q16 10 32 2q16 8 32-1q16 7 34-5", FROTH, 4)
    for at, turn, scale in (((330, 1082), -24, 1.1), ((432, 1100), 30, 0.8)):
        with canvas.layer(at=at, rotate=turn, scale=scale, shadow=4):
            canvas.path("M-6-16Q-4-36 18-20ZM-30 4L-60-2L-50 14L-52 32Z", "#e86030")
            canvas.path("M-38 12C-22-22 24-28 48 2C28 20-4 8-38 12Z", canvas.gradient("#f88830", "#ffd888"))
            canvas.line("M24-12q-7 9-1 20M8-12q-5 4 0 8q-5 4 0 8M-4-9q-5 4 0 7q-5 4 0 7", "#c04820", 1.4)
            canvas.circle(34, -2, 2.6, "#20141c")


def _meadow(canvas: Canvas) -> None:
    for x, height, lean in ((790, 300, -50), (730, 210, -30), (660, 130, -30), (10, 190, 40), (60, 120, 36)):
        brushes.frond(canvas, (x, 1220), height, lean, "#14483c")
    for x, y, scale in (
        (716, 1090, 1.2),
        (650, 1140, 0.9),
        (756, 1156, 1),
        (60, 1118, 0.9),
        (118, 1160, 0.7),
    ):
        canvas.line(f"M{x} {y}Q{x + 12} {y + 60} {x + 6} 1210", "#14483c", 4)
        for petal in range(11):
            with canvas.layer(at=(x, y), scale=scale, rotate=petal * 360 / 11):
                canvas.path("M0-6C-10-20-6-34 0-34C6-34 10-20 0-6Z", CREAM, "#c8c8a8", 0.8)
        canvas.circle(x, y, 9 * scale, "#f4b030")
