"""A penguin stands on a tip of ice which, under the water, is a vast lit palace."""

import math

from generators.cards import brushes
from generators.cards.canvas import Canvas, mix
from generators.cards.geometry import Point, polyline, smooth, taper

ABYSS = "#061438"
DEEP = "#12448a"
BLUE = "#4f9ed2"
ICE = "#bfeaf6"
SNOW = "#f6fdff"
GOLD = "#ffd67c"
AMBER = "#f29a3e"
INK = "#14203e"

SEA_LEVEL = 300
BERG: list[Point] = [
    (268, 298), (372, 298), (420, 344), (520, 372), (590, 450), (680, 500), (740, 640), (716, 760),
    (742, 880), (660, 960), (620, 1060), (560, 1020), (450, 1160), (370, 1050), (310, 1100), (240, 990),
    (170, 1020), (84, 880), (100, 760), (62, 640), (110, 500), (176, 440), (206, 360),
]  # fmt: skip


def paint(canvas: Canvas) -> None:
    _sky(canvas)
    _sea(canvas)
    _berg(canvas)
    _palace(canvas)
    _surface(canvas)
    with canvas.layer(at=(322, 257), scale=0.8):
        _penguin(canvas)
    with canvas.layer(at=(214, 1084), rotate=-12, scale=0.82, shadow=6):
        _narwhal(canvas)
    _sea_life(canvas)


def _sky(canvas: Canvas) -> None:
    canvas.rect(0, 0, 800, 320, canvas.gradient("#5f94cc", "#b6d8ee", "#ffe6d2"))
    canvas.glow(610, 230, 240, "#fff2d0")
    canvas.circle(610, 232, 34, "#fffbe8")
    for x, y, width in ((20, 120, 230), (90, 146, 170), (470, 100, 260), (560, 130, 220), (500, 244, 150)):
        canvas.path(
            taper([(x, y), (x + width / 2, y - 7), (x + width, y)], [1, 18, 7, 1]), SNOW, opacity=0.55
        )
    for x, scale in ((70, 1), (150, 0.5), (720, 0.8), (500, 0.35)):
        with canvas.layer(at=(x, 276), scale=scale):
            canvas.path("M-70 0L-40-34L-20-28L4-62L40-24L70 0Z", "#eaf2fa")
            canvas.path("M-70 0L-40-34L-20-28L4-62L0-26L16 0Z", "#a4c2e4")
    brushes.far_bird(canvas, (620, 150), 0.5, 6, "#5578aa")
    brushes.far_bird(canvas, (676, 176), 0.34, -10, "#5578aa")
    brushes.specks(canvas, (20, 20, 780, 270), 70, SNOW, (1, 2.6))
    canvas.rect(0, 274, 800, 50, canvas.gradient("#a4d2e6", "#4fa6cc"))


def _sea(canvas: Canvas) -> None:
    canvas.rect(0, SEA_LEVEL, 800, 900, canvas.gradient((0, "#17649c"), (0.2, "#0c2c68"), (1, ABYSS)))
    ray = canvas.gradient((0, ICE, 0.3), (1, ICE, 0))
    for x in range(80, 900, 74):
        spread = (x - 700) * 0.45
        canvas.path(f"M{x} 300h{canvas.between(12, 40)}l{spread + 30} {canvas.between(300, 560)}h-70Z", ray)
    canvas.glow(400, 760, 560, "#3fb4e0", opacity=0.45)


def _berg(canvas: Canvas) -> None:
    outline = polyline(BERG, closed=True)
    canvas.path(outline, canvas.gradient("#8fd6ec", "#2f7cbc", "#2568ae", "#58b4dc"))
    inner = [(400 + (x - 400) * 0.7 + canvas.between(-20, 20), 700 + (y - 700) * 0.72) for x, y in BERG]
    for index, corner in enumerate(BERG):
        for facet in (
            [corner, BERG[index - 1], inner[index]],
            [BERG[index - 1], inner[index - 1], inner[index]],
        ):
            colour = canvas.random.choice((SNOW, ICE, DEEP, ICE))
            canvas.path(polyline(facet, closed=True), colour, ICE, 1, opacity=canvas.between(0.12, 0.4))
    canvas.shade(outline, ICE, (6, -6), blur=5, opacity=0.8)
    canvas.line(outline, ICE, 2, opacity=0.8)
    canvas.glow(400, 620, 360, "#0c2c78")
    canvas.glow(400, 620, 330, DEEP, opacity=0.7)


def _arch(x: float, foot: float, width: float, height: float) -> str:
    half, spring = width / 2, foot - height + width * 0.75
    return (
        f"M{x - half} {foot}V{spring}Q{x - half} {spring - half} {x} {foot - height}"
        f"Q{x + half} {spring - half} {x + half} {spring}V{foot}Z"
    )


def _window(canvas: Canvas, x: float, foot: float, width: float, height: float) -> None:
    canvas.glow(x, foot - height / 2, height * 0.95, GOLD, opacity=0.5)
    canvas.path(_arch(x, foot, width, height), canvas.gradient(AMBER, GOLD, "#fff6d0"), "#2a62a4", 1.6)
    canvas.line(f"M{x} {foot}v{4 - height}M{x - width / 2} {foot - height / 2}h{width}", "#b8702c", 0.9)


def _ledge(canvas: Canvas, x: float, y: float, width: float) -> None:
    left = x - width / 2
    count = int(width / 9)
    for step in range(count):
        canvas.path(f"M{left + step * width / count} {y}h8l-4 {canvas.between(8, 24)}Z", SNOW, opacity=0.9)
    canvas.rect(left - 2, y - 4, width + 4, 7, SNOW, corner=3)


def _tower(canvas: Canvas, x: float, top: float, foot: float, width: float, depth: float = 0) -> None:
    light, middle, dark = (mix(colour, "#3a86c4", depth) for colour in (SNOW, "#9bd6ee", "#3a7cbc"))
    wall = canvas.gradient(dark, middle, light, middle, to=(1, 0))
    canvas.rect(x - width / 2, top, width, foot - top, wall)
    for y in range(int(top + 58), int(foot), 56):
        for offset in (-0.29, 0, 0.29) if width > 70 else (0,):
            _window(canvas, x + offset * width, y, 16, 34)
    with canvas.layer(at=(x, top), scale=width / 100):
        canvas.path("M-50 0C-92-60-20-84 0-142C20-84 92-60 50 0Z", wall, light, 2)
        for rib in (-56, -22, 22, 56):
            canvas.line(f"M{rib * 0.6} 0C{rib * 1.1}-60 {rib * 0.2}-84 0-140", "#d9a850", 2, opacity=0.8)
        canvas.line("M0-140V-164", GOLD, 3)
        brushes.spark(canvas, (0, -168), 1.5)
    _ledge(canvas, x, top, width + 10)


def _hall(canvas: Canvas, x: float, top: float, width: float, height: float, bays: int) -> None:
    canvas.rect(x - width / 2, top, width, height, canvas.gradient("#4a90cc", "#a5dcf0", ICE))
    bay = width / bays
    for step in range(bays):
        _window(canvas, x - width / 2 + bay * (step + 0.5), top + height - 8, bay * 0.56, height * 0.66)
    canvas.line(f"M{x - width / 2} {top - 9}h{width}", SNOW, 1.8)
    for post in range(int(width / 8) + 1):
        canvas.line(f"M{x - width / 2 + post * 8} {top}v-9", SNOW, 1.8)
    _ledge(canvas, x, top, width + 8)


def _palace(canvas: Canvas) -> None:
    for x, top in ((246, 500), (330, 470), (486, 480), (560, 540), (190, 560), (626, 590)):
        _tower(canvas, x, top, 760, 36, 0.6)
    with canvas.layer(shadow=8):
        _tower(canvas, 404, 506, 700, 104)
        _hall(canvas, 404, 636, 330, 70, 9)
        for x in (272, 536):
            _tower(canvas, x, 590, 740, 54)
    with canvas.layer(shadow=8):
        for x, length in ((210, 80), (280, 110), (350, 130), (450, 190), (540, 110), (610, 110)):
            canvas.path(
                f"M{x - 36} 900l36 {length + 30}l36 {-length - 30}Z", canvas.gradient(BLUE, SNOW, to=(1, 0))
            )
            _window(canvas, x, 966, 13, 28)
        _hall(canvas, 404, 730, 480, 80, 12)
        _hall(canvas, 404, 816, 540, 92, 12)
        for x, top in ((152, 680), (656, 690)):
            _tower(canvas, x, top, 908, 60)
        _ledge(canvas, 404, 910, 590)
    _ballroom(canvas)


def _ballroom(canvas: Canvas) -> None:
    with canvas.layer(shadow=7):
        canvas.path(_arch(404, 910, 204, 262), canvas.gradient(SNOW, "#9bd6ee"), SNOW)
    canvas.line(_arch(404, 910, 186, 246), BLUE, 4, dash="0.1 10")
    room = _arch(404, 906, 166, 226)
    canvas.path(room, canvas.radial("#fffbe0", GOLD, "#e07c2c", radius=0.7), "#b8702c", 2)
    for x in (352, 404, 456):
        canvas.line(_arch(x, 880, 38, 80), AMBER, 2, opacity=0.6)
    canvas.rect(322, 880, 164, 26, AMBER, opacity=0.55)
    canvas.line(
        "M404 682V776M368 752Q386 788 404 762Q422 788 440 752M386 746Q404 782 422 746", "#9a5420", 2.4
    )
    for x, y in ((368, 746), (386, 740), (422, 740), (440, 746), (404, 784)):
        brushes.spark(canvas, (x, y), 0.9, "#ffffff")
    for x, flip, lean in ((344, False, -6), (384, True, 8), (428, False, -8), (466, True, 6)):
        with canvas.layer(at=(x, 898), scale=0.29, flip=flip, rotate=lean):
            _dancer(canvas)
    for step in range(6):
        half = 92 + step * 7
        canvas.rect(404 - half, 906 + step * 9, half * 2, 10, canvas.gradient("#fff2cc", "#7cbce0"), corner=2)
    canvas.path("M376 906H432L448 961H360Z", "#e0684c", opacity=0.85)
    canvas.glow(404, 820, 220, GOLD, opacity=0.3)


def _dancer(canvas: Canvas) -> None:
    canvas.path("M-30 0H-4L-14-14ZM6 0H44L16-14Z", "#e0782c")
    canvas.path("M26-176L64-164L28-156Z", "#e0782c")
    canvas.path(
        "M-62-8Q-44-22-46-56C-48-100-32-122-28-146C-28-196 34-200 34-160Q32-146 30-136"
        "C60-90 56-6 6-6Q-30-4-62-8Z",
        INK,
    )
    canvas.path("M28-142C58-90 54-10 8-9C-22-10-18-80 2-122C-14-150 0-180 18-176Q34-168 28-142Z", SNOW)
    canvas.circle(15, -163, 4.6, INK)
    canvas.circle(16.5, -164.5, 1.5, SNOW)
    canvas.path("M-18-124Q30-110 66-132Q40-76-20-88Z", INK)


def _penguin(canvas: Canvas) -> None:
    canvas.path("M-34 2Q-30-14-14-14L0 2ZM6 2L12-14Q32-12 44 2Z", AMBER)
    canvas.line("M56-52Q120-150 214-160", "#7c4c34", 4)
    canvas.line("M214-160V50", INK, 1.3)
    canvas.line("M214 50V100q0 12-9 10q-5-2-3-10", SNOW, 1.8)
    canvas.circle(214, 38, 7, "#dc4a40", SNOW, 2)
    canvas.path("M34-126Q70-100 76-62Q50-76 34-100Z", INK)
    body = (
        "M-64-6Q-46-22-48-56C-50-100-34-122-32-146C-34-204 40-208 40-160Q38-146 34-136"
        "C64-90 60-6 6-6Q-30-2-64-6Z"
    )
    canvas.path(body, canvas.gradient(INK, "#34487a", to=(1, 0)))
    front = "M32-140C62-90 56-10 8-9C-30-10-28-80-8-124C-24-150-14-184 4-180Q12-176 16-168Q30-188 37-168Z"
    canvas.path(front, SNOW)
    canvas.shade(front, BLUE, (-10, 8), blur=6)
    canvas.glow(-4, -146, 14, "#f58a80")
    for x in (2, 28):
        canvas.circle(x, -162, 4.2, INK)
        canvas.circle(x + 1.4, -163.5, 1.4, SNOW)
    canvas.path("M12-154Q26-162 52-146Q28-142 12-154Z", AMBER)
    canvas.path("M-28-118Q-66-86-66-44Q-30-66-18-108Z", INK, "#5c78b0", 1.2)
    scarf = "M34-132Q4-118-32-134C-60-160-84-126-116-150M-32-132C-54-128-66-108-94-112"
    canvas.line(scarf, "#dc4a40", 13)
    canvas.line(scarf, SNOW, 3, dash="0.1 13")


def _surface(canvas: Canvas) -> None:
    canvas.path("M262 304L282 268L294 254H352L366 278L380 304Z", SNOW)
    canvas.path("M262 304L282 268L294 254L312 274L304 304ZM352 254L338 282L350 304H330L326 280Z", "#9ccbea")
    for level, colour, width in ((286, SNOW, 1.4), (304, SNOW, 4), (316, ICE, 1.6)):
        ripple = [(x, level + 4 * math.sin(x / 17 + level)) for x in range(-10, 820, 14)]
        canvas.line(smooth(ripple), colour, width, opacity=0.85, dash="none" if width > 2 else "40 34")


def _narwhal(canvas: Canvas) -> None:
    canvas.path("M112-14L250-34L114-2Z", "#fff2cc")
    canvas.line("M124-9L220-29", "#b8904c", 4, dash="0.1 10")
    body = (
        "M120 0C116-50 30-56-30-32C-70-16-100-10-124-26Q-120-56-146-70Q-150-46-142-32Q-166-34-184-14"
        "Q-154-6-136-14C-100 30-30 48 40 44C90 42 122 30 120 0Z"
    )
    canvas.path(body, canvas.gradient("#1b356c", "#456ea8", "#cfe6f4"))
    with canvas.layer(clip=body):
        brushes.specks(canvas, (-120, -46, 70, 6), 70, ICE, (1, 3.2))
    canvas.shade(body, GOLD, (2, -4), blur=2, opacity=0.8)
    canvas.path("M44 20Q30 62-4 68Q2 40 20 20Z", "#1b356c")
    canvas.circle(80, 0, 5.5, INK, SNOW, 1.5)
    canvas.line("M118 14Q100 26 84 18", INK, 2.2)


def _sea_life(canvas: Canvas) -> None:
    for _ in range(30):
        (x, y) = (canvas.between(0, 1), canvas.between(-1, 1))
        with canvas.layer(at=(540 + x * 220, 346 + x * x * 100 + y * 24), rotate=x * 40, scale=0.8):
            canvas.path("M-12 0Q0-8 10 0L17-5V5L10 0Q0 8-12 0Z", GOLD if y > 0.3 else ICE, opacity=0.9)
    for x, y, scale in ((694, 1030, 1), (610, 1108, 0.62), (92, 396, 0.66)):
        canvas.glow(x, y, 80 * scale, "#f7a8c8", opacity=0.5)
        with canvas.layer(at=(x, y), scale=scale, rotate=-14):
            for root in range(-20, 21, 8):
                canvas.line(f"M{root} 8q-12 20 0 40t{root / 3} {canvas.between(24, 56)}", "#f7c8dc", 1.8)
            bell = "M-32 8C-36-40 36-40 32 8q-8 9-16 0q-8 9-16 0q-8 9-16 0q-8 9-16 0Z"
            canvas.path(bell, canvas.gradient(SNOW, "#ec94bc"), opacity=0.9)
    for _ in range(50):
        x, y = canvas.between(30, 770), canvas.between(330, 1170)
        canvas.circle(x, y, canvas.between(1.5, 5), "none", ICE, 1, opacity=0.5)
    for x, height in ((14, 420), (44, 180), (752, 220), (784, 400), (720, 90)):
        kelp = [(x + 12 * math.sin(step * 1.7 + x), 1210 - height * step / 6) for step in range(7)]
        canvas.path(taper(kelp, [16, 26, 18, 1]), "#05102c", DEEP, 1.5)
