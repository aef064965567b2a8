"""The sun hatches from an egg on the horizon, and a rooster on a roof forgets to crow."""

import math
from collections.abc import Sequence

from generators.cards import brushes
from generators.cards.canvas import Canvas, mix
from generators.cards.geometry import Point, along, oval, polar, polyline, smooth, taper

SUN = (492, 392)
LIGHT = "#fff3b0"
YOLK = "#ffb81f"
SHELL = "#fff4e2"
PLUM = "#2b1838"
COMB = "#e02f2c"
TEAL = "#14606a"
CRACK = "L178-34L150 22L112-14L84 40L40 4L8 46L-30 6L-70 44L-100-8L-140 26L-168-30L-204 0Z"


def paint(canvas: Canvas) -> None:
    _sky(canvas)
    _ridge(canvas, 640, "#e29a62", 40)
    _egg(canvas)
    _valley(canvas)
    _roof(canvas)
    with canvas.layer(at=(262, 868), scale=1.02, shadow=7):
        _rooster(canvas)
    with canvas.layer(at=(520, 1064), scale=1.15, rotate=6, shadow=4):
        _chick(canvas)


def _sky(canvas: Canvas) -> None:
    canvas.background(
        canvas.gradient((0, "#35305e"), (0.16, "#8a5570"), (0.32, "#dc7c48"), (0.52, "#ffc850"))
    )
    brushes.starfield(canvas, (20, 20, 420, 230), 70)
    canvas.glow(*SUN, 560, "#ffd040")
    for degrees in range(166, 380, 9):
        ray = [SUN, polar(SUN, 720, degrees), polar(SUN, 720, degrees + canvas.between(2, 5))]
        canvas.path(polyline(ray, closed=True), LIGHT, opacity=0.17)
    for x, y, size in ((110, 300, 150), (40, 410, 130), (770, 520, 110), (190, 330, 80)):
        wisp = [(x - size, y), (x, y - 7), (x + size, y)]
        canvas.path(taper(wisp, (1, 18, 26, 8, 1)), canvas.gradient("#d9806c", "#ffe19a"), opacity=0.8)


def _egg(canvas: Canvas) -> None:
    canvas.path("M300 490L320 440L350 462L400 430H610L650 452L676 430L700 490V540H300Z", "#e08a30")
    canvas.glow(*SUN, 310, "#fffbe0")
    for degrees in range(0, 360, 15):
        with canvas.layer(at=polar(SUN, 126, degrees), rotate=degrees + 90):
            flame = "M-17 0C-20-26 12-36 0-72C26-44 8-26 17 0Z" if degrees % 30 else "M-14 0L0-44L14 0Z"
            canvas.path(flame, canvas.gradient("#f2701c", YOLK))
    canvas.circle(*SUN, 132, canvas.radial("#fffbd8", "#ffe250", "#ff9d14", radius=0.56), LIGHT, 4)
    with canvas.layer(at=SUN, rotate=-8):
        for x in (-48, 48):
            canvas.glow(x * 1.5, 22, 36, "#ff6a3a", opacity=0.65)
            canvas.line(f"M{x - 22}-16q22 22 44 0m-38 7l-6 9m22-4v11m16-16l6 9", "#a8480e", 4)
            canvas.line(f"M{x - 17}-48q17-12 34 0", "#e08a1c", 3.5)
        canvas.line("M-8 10q8 7 16 0", "#d87814", 3)
        canvas.ellipse(0, 44, 15, 19, "#a83a14")
        canvas.ellipse(0, 54, 10, 8, "#f57a4a")
    with canvas.layer(at=(500, 488), shadow=5):
        _shell(canvas, "M-204 0C-222 150-130 250 0 250S222 150 204 0" + CRACK, (20, 220))
        canvas.line("M-70 44l-12 36l20 24l-14 40m14-40l26 8M150 22l-8 40l16 22l-16 30", "#c8742a", 3.5)
        canvas.path(
            "M-30 6L8 46L40 4L62 22C44 56 62 96 46 100S36 70 28 96C20 140 30 200 44 250H-34"
            "C-4 190-4 110-14 76Z",
            canvas.gradient("#ffe250", "#ffa514"),
        )
        canvas.line("M6 66Q14 130 8 200", LIGHT, 4)
    with canvas.layer(at=(556, 246), rotate=24, scale=0.88, shadow=5):
        _shell(canvas, "M-204 0C-186-130-100-226 0-226S186-130 204 0" + CRACK, (-220, 40))
        canvas.line("M-100-8l10-38l-16-22l20-30M40 4l14-34l-10-22", "#c8742a", 3.5)
    for x, y, turn in ((262, 250, 0), (228, 372, 70), (322, 160, 150), (738, 410, 20)):
        with canvas.layer(at=(x, y), rotate=turn):
            canvas.path("M-18-8L2-18L6-5L20 2L4 17L-6 5Z", SHELL, "#c8803c", 1.5)


def _shell(canvas: Canvas, outline: str, extent: Point) -> None:
    canvas.path(outline, SHELL, "#b9703c", 2.5)
    with canvas.layer(clip=outline):
        brushes.specks(canvas, (-210, extent[0], 210, extent[1]), 90, "#c08a62", (1, 3.6))
    canvas.shade(outline, "#8e4c78", (50, 24), blur=26, opacity=0.7)


def _ridge(canvas: Canvas, level: float, colour: str, swell: float) -> None:
    crest = [(x, level + swell * math.sin(x / 110 + level)) for x in range(-40, 900, 60)]
    outline = smooth(crest) + "V1200H-40Z"
    canvas.path(outline, colour, "#ffd878", 2)
    with canvas.layer(clip=outline):
        for x in range(-900, 1900, 60):
            furrow = f"M{500 + (x - 500) * 0.3} {level - 50}Q{x * 0.7 + 200} {level + 10} {x} {level + 170}"
            canvas.line(furrow, "#ffd878", 2 + x % 7, opacity=0.13)


def _valley(canvas: Canvas) -> None:
    for level, colour in ((700, "#c08a48"), (752, "#94783e"), (836, "#62623e"), (950, "#394c40")):
        _ridge(canvas, level, colour, (level - 640) / 8)
    for _ in range(170):
        x, y = canvas.between(330, 640), canvas.between(684, 708)
        straw = f"M{x} {y - abs(x - 490) ** 2 / 800}q20 {canvas.between(0, 14)} 44 {canvas.between(-20, 12)}"
        canvas.line(straw, mix("#8e4c28", "#ffd878", canvas.between(0, 1)), 2.6)
    river = [(506, 698), (520, 722), (610, 752), (540, 806), (570, 860), (690, 912), (690, 1000), (850, 1120)]
    canvas.glow(600, 820, 240, YOLK, opacity=0.5)
    canvas.path(taper(river, (34, 24, 36, 56, 80, 130)), YOLK)
    for step in range(2, 40):
        (x, y), _ = along(river, step / 40)
        canvas.ellipse(x, y, 16 + step * 1.5 + 7 * math.sin(step * 1.3), 4 + step * 0.5, YOLK)
    for step in range(2, 40, 2):
        (x, y), _ = along(river, step / 40)
        x += canvas.between(-step, step) * 0.6
        canvas.path(taper([(x - 6 - step, y), (x, y + 3), (x + 6 + step, y)], (0.5, 4, 0.5)), LIGHT)
    with canvas.layer(at=(690, 964), rotate=-6):
        canvas.path("M-36-10H36Q28 10 0 10T-36-10Z", "#7c3430")
        canvas.path("M0-14V-76Q30-50 32-14ZM-5-14V-60L-28-14Z", SHELL, "#b9703c", 1.5)
    for x, y, size in ((690, 730, 0.6), (724, 742, 0.7), (680, 806, 0.8), (722, 826, 1), (540, 950, 1.2)):
        with canvas.layer(at=(x, y), scale=size):
            canvas.path("M-24 0V-26L-10-44L4-26H30V2Z", "#f0c898")
            canvas.path("M-10-45H22L35-24H4Z", "#8e3838")
            canvas.line("M-10-4v-10M12-13v-2M22-13v-2", PLUM, 5)
    for x, y in (
        (756, 830),
        (742, 720),
        (410, 760),
        (434, 768),
        (500, 930),
        (474, 916),
        (590, 980),
        (60, 700),
    ):
        height = (y - 600) / 3.6
        canvas.path(taper([(x, y), (x, y - height)], (height / 6, height / 3.4, height / 5, 1)), "#31463c")


def _roof(canvas: Canvas) -> None:
    with canvas.layer(at=(0, 1020), rotate=9, shadow=8):
        for row in range(4, -1, -1):
            for x in range(-60 + row % 2 * 30, 900, 60):
                tile = mix(mix("#8e3c3c", PLUM, row / 5), "#b8603c", canvas.between(0, 0.25))
                canvas.path(f"M{x} {row * 40 + 20}v36a30 28 0 0 0 60 0v-36Z", tile, PLUM, 2.5)
        for x in range(-40, 900, 90):
            canvas.rect(x, 0, 92, 36, canvas.gradient("#ffc060", (0.3, "#b8543a"), "#58243a"), corner=12)


def _feather(canvas: Canvas, spine: Sequence[Point], width: float, fill: str, vein: str) -> None:
    canvas.path(taper(spine, (width * 0.5, width, width * 0.85, 1)), fill, mix(fill, PLUM, 0.45), 1.2)
    canvas.line(smooth(spine), vein, 1.2, opacity=0.75)


def _rooster(canvas: Canvas) -> None:
    for index in range(10):
        spine = [
            (-66, 24),
            (-92 - index * 3, -140 + index * 15),
            (-150, -226 + index * 27),
            (-212 + index * 2, -190 + index * 29),
            (-226 + index * 6, -90 + index * 25),
        ]
        _feather(canvas, spine, 33, (TEAL, "#1c2c52", "#1f8880")[index % 3], "#ffd878")
    for x, foot in ((-6, 190), (44, 198)):
        canvas.path(taper([(x, 70), (x - 8, 138)], (56, 16)), "#1c2444")
        canvas.line(f"M{x - 8} 138L{x} {foot}m-20 2l20-2q22-4 36 12m-36-12q14 6 16 22", "#f0ac38", 9)
    body = (
        "M-104-10C-60 0-20-20-6-80C0-130 10-190 50-210L104-180C92-130 132-80 130-10"
        "C128 70 60 116 0 112C-70 106-104 50-104-10Z"
    )
    canvas.path(body, "#1c2c52")
    with canvas.layer(clip=body):
        for y in range(-60, 120, 16):
            for x in range(-110 + y % 32 * 3 // 4, 140, 24):
                canvas.line(f"M{x} {y}q10 18 20 0", "#3aa8a0", 1.8, opacity=0.7)
    canvas.shade(body, YOLK, (10, -2), blur=5, opacity=0.9)
    for length, width, colour in ((1, 27, TEAL), (0.68, 25, "#a8342c"), (0.4, 21, "#dc6a28")):
        for index in range(6):
            root = (50 - index * 9, 40 - index * 12)
            tip = (root[0] - (120 + index * 4) * length, root[1] + (48 + index * 3) * length)
            middle = ((root[0] + tip[0]) / 2 + 4, (root[1] + tip[1]) / 2 + 12 * length)
            _feather(canvas, [root, middle, tip], width, colour, "#ffd878")
    for row in range(5):
        edge: list[Point] = [
            (2 + row * 3, -78 - row * 26),
            (58, -80 - row * 26),
            (104 - row * 4, -90 - row * 22),
        ]
        for index in range(8):
            (left, top), _ = along(edge, index / 7)
            fan = (index - 5) * (8 - row)
            colour = mix("#c84420", "#ffbe48", row / 7 + index / 18)
            _feather(
                canvas, [(left, top), (left + fan * 0.3, top + 38), (left + fan, top + 74)], 20, colour, LIGHT
            )
    with canvas.layer(at=(58, -204), rotate=-24, scale=1.12):
        _head(canvas)


def _head(canvas: Canvas) -> None:
    comb = (
        "M-30-4C-74 0-84-28-54-30C-84-58-58-74-38-52C-52-96-16-100-12-62"
        "C-6-104 28-94 16-56C40-82 60-56 36-20Z"
    )
    canvas.path(comb, COMB, "#8e1c28")
    canvas.shade(comb, YOLK, (5, -4), blur=3, opacity=0.7)
    canvas.path("M-42 22C-52-50 44-56 46 0C46 34 20 46-4 44L-14 30L-26 42L-30 24Z", "#f8ae40")
    canvas.path("M16 20C-6 56 4 84 24 78C34 74 36 64 35 58C58 66 56 40 38 18Z", COMB, "#8e1c28")
    canvas.path("M26 8L70 0L62 32Z", "#581428")
    canvas.path("M38-16Q70-20 88 4L28 10ZM28 12L76 36Q46 42 30 26Z", "#ffd860", "#8e4a1c")
    canvas.path(oval(10, -2, 27, 28), COMB)
    canvas.circle(11, -7, 18, "#fffdf0", PLUM, 2.5)
    canvas.circle(18, -9, 7, PLUM)
    canvas.circle(20, -12, 2.3, "#ffffff")


def _chick(canvas: Canvas) -> None:
    canvas.line("M-8 10V36l-9 3m9-3l10 4M10 10V34l12 2", "#f08a28", 4)
    down = "M-44-14L-26-10C-30-66 30-68 30-26C44 8 20 26-2 24S-40 6-44-14Z"
    canvas.path(down, "#ffdc50")
    canvas.shade(down, "#d8741c", (-8, 8), blur=5, opacity=0.7)
    canvas.path("M26-40L44-38L29-27Z", "#f0701c")
    canvas.circle(14, -36, 4, PLUM)
    canvas.line("M0-6Q-4 14-24 2", "#c8741c", 2.5)
    canvas.path("M-30-36C-44-84 14-98 26-54L14-58L8-46L-4-52L-10-38L-20-44Z", SHELL, "#b9703c", 1.5)
