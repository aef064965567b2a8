"""A sea drips through an hourglass onto a cherry tree, while a boy waits in the desert with his cup."""

import math

from generators.cards import brushes
from generators.cards.canvas import Canvas, mix
from generators.cards.geometry import Point, oval, polar, polyline, taper

GOLD = "#f0c873"
CREAM = "#fff1d6"
FOAM = "#e4f8ec"
WOOD = "#3b2346"
INK = "#2a1730"
RED = "#c93c30"
ROBE = "#23539a"
SKIN = "#8a5234"
SUN = (128, 690)

# The hourglass is drawn about its waist.
GLASS = (
    "M-176-400C-246-200-110-92-16-22Q-6 0-16 22C-110 92-246 200-176 400H176C246 200 110 92 16 22"
    "Q6 0 16-22C110-92 246-200 176-400Z"
)


def paint(canvas: Canvas) -> None:
    _sky(canvas)
    _dune(canvas, "M-10 770Q90 720 220 756T520 730T810 690", "#f5b87c", "#eea06c")
    for x, y, scale in ((70, 748, 0.5), (118, 743, 0.55), (166, 747, 0.45)):
        _camel(canvas, (x, y), scale)
    _dune(canvas, "M-10 820Q140 850 330 810T810 770", "#eb9860", "#cf6c50")
    _dune(canvas, "M-10 900Q120 850 330 910T810 880", "#dc7c52", "#a84846")
    with canvas.layer(at=(478, 548), rotate=4, scale=0.98, shadow=8):
        _hourglass(canvas)
    _near_sand(canvas)
    with canvas.layer(at=(122, 1150), scale=0.88, shadow=5):
        _boy(canvas)
    for x, y, scale in ((96, 330, 1), (150, 250, 0.65), (78, 196, 0.45)):
        brushes.far_bird(canvas, (x, y), scale, -8, "#6a2c52")


def _sky(canvas: Canvas) -> None:
    canvas.background(
        canvas.gradient((0, "#c95468"), (0.25, "#ee8c6c"), (0.48, "#f9c488"), (0.62, "#fde8b4"))
    )
    for degrees in range(0, 360, 9):
        ray = [SUN, polar(SUN, 1100, degrees), polar(SUN, 1100, degrees + 4)]
        canvas.path(polyline(ray, closed=True), "#fff6d8", opacity=0.14)
    canvas.glow(*SUN, 380, "#fff0b8")
    canvas.circle(*SUN, 76, "#fffbe6")
    canvas.line(oval(*SUN, 90, 90), "#fffbe6", 3, dash="1 10")
    for x, y in ((20, 470), (70, 500), (640, 600), (600, 70)):
        canvas.path(f"M{x} {y}q30-16 56-10q26-24 60-4q40-2 74 14Z", CREAM, opacity=0.45)


def _dune(canvas: Canvas, crest: str, top: str, foot: str) -> None:
    canvas.path(f"{crest}V1210H-10Z", canvas.gradient((0, top), (0.4, foot)))
    canvas.line(crest, "#ffe0a8", 2, opacity=0.8)
    for step in range(1, 5):
        with canvas.layer(at=(step * -2, step * 13)):
            canvas.line(crest, "#ffd9a0", 1.1, opacity=0.35, dash=f"{40 + step * 23} {step * 14}")


def _camel(canvas: Canvas, at: Point, scale: float) -> None:
    with canvas.layer(at=at, scale=scale):
        canvas.path(
            "M-28-30Q-30-46-16-50Q-6-70 6-50Q20-38 26-50Q26-68 36-66L46-61L36-57Q36-30 14-28Q-6-22-28-30Z",
            "#b05a58",
        )
        canvas.line("M-25-32l-4 16l-3 18M-18-30l4 15l-3 17M8-30L4 2M13-30l8 14l1 18", "#b05a58", 4)


def _hourglass(canvas: Canvas) -> None:
    with canvas.layer(clip=GLASS):
        _storm(canvas)
        _garden(canvas)
    canvas.shade(GLASS, "#1c3c70", (20, 0), blur=12, opacity=0.35)
    canvas.line(GLASS, "#fff6e0", 5)
    for gleam in ([(-166, -366), (-174, -280), (-146, -190)], [(-172, 340), (-170, 250), (-124, 156)]):
        canvas.path(taper(gleam, [2, 13, 2]), "#ffffff", opacity=0.5)
    for x in (-226, 226):
        _column(canvas, x)
    for y in (-444, 396):
        _cap(canvas, y)


def _storm(canvas: Canvas) -> None:
    canvas.rect(-220, -410, 440, 420, canvas.gradient((0, "#10163f"), (0.55, "#5566a8")))
    brushes.specks(canvas, (-190, -400, 190, -250), 50, CREAM)
    canvas.glow(130, -310, 90, "#ffe9a8", opacity=0.6)
    canvas.line("M140-366l-16 30l14 10l-18 32l12 8l-10 44M138-326l22 16l-4 18l14 16", "#fff6c8", 3)
    for x, y, radius in ((60, -398, 30), (100, -388, 33), (146, -386, 34), (186, -376, 30), (-160, -392, 32)):
        canvas.circle(x, y, radius, "#3c4480", "#8f98cc", 1.5)
    for _ in range(50):
        left, top = canvas.between(-190, 200), canvas.between(-380, -220)
        canvas.line(f"M{left} {top}l-7 20", "#b8c8f0", 1, opacity=0.45)
    _waves(canvas, (-250, -206), 1.25, "#1c5f82")
    with canvas.layer(at=(-18, -222), rotate=-15, scale=0.98):
        _ship(canvas)
    _waves(canvas, (-290, -172), 1.15, "#1f8094")
    _waves(canvas, (-230, -138), 0.9, "#35a2a0")
    _waves(canvas, (-210, -106), 0.65, "#58bcac")
    for x, y, scale, turn in ((-2, -52, 0.8, 80), (-36, -86, 0.55, 35), (40, -88, 0.5, 140)):
        with canvas.layer(at=(x, y), scale=scale, rotate=turn):
            canvas.path("M-20 0Q2-20 24 0Q2 20-20 0L-36-12Q-30 0-36 12Z", "#ffb044")
            canvas.circle(14, -2, 2.4, INK)


def _waves(canvas: Canvas, start: Point, scale: float, colour: str) -> None:
    with canvas.layer(at=start, scale=scale):
        crests = "M0 0" + "c26 2 26-38 54-36q14 2 14 14c-16-8-22 20 8 22" * 8
        canvas.path(f"{crests}V220H0Z", canvas.gradient((0, mix(colour, FOAM, 0.35)), (0.2, colour)))
        canvas.line(crests, FOAM, 2.6)
        for x in range(0, 600, 76):
            canvas.line(f"M{x + 14} 8q20-6 30-30M{x + 32} 8q10-6 14-16", FOAM, 1.1, opacity=0.6)
            brushes.specks(canvas, (x + 52, -48, x + 82, -22), 5, FOAM, (1, 2.4))


def _ship(canvas: Canvas) -> None:
    canvas.line("M10 0V-156M-44 0V-116M80-26l42-20", INK, 3.5)
    canvas.line("M10-150L120-46M-44-112L-86-36", GOLD, 1)
    sail = canvas.gradient("#c8b4b8", CREAM, "#ffffff", to=(1, 0))
    canvas.path("M-14-138H34Q50-116 40-96H-16Q-4-116-14-138ZM-20-90H44Q68-60 52-32H-22Q-2-60-20-90Z", sail)
    canvas.path("M-64-102H-26Q-12-70-26-42H-68Q-54-70-64-102ZM48-108Q96-76 108-48L66-38Q68-76 48-108Z", sail)
    canvas.path("M10-158q14-4 32 6q-18 0-32 8Z", RED)
    canvas.path("M-90-40H-56L-50-22H60L96-34Q80 24 36 28H-54Q-86 12-90-40Z", RED, GOLD, 2)
    canvas.line("M-66-8H70", "#ffe9a8", 7, dash="0.1 20")


def _garden(canvas: Canvas) -> None:
    canvas.rect(-220, 0, 440, 410, canvas.gradient((0, "#58bcac"), (0.14, "#a8e0d4"), (0.7, "#f7fbdc")))
    for index, colour in enumerate(("#f09090", "#f8dc80", "#88d0a0", "#88b0e8")):
        canvas.line(oval(0, 300, 200 - index * 8, 200 - index * 8), colour, 8, opacity=0.5)
    canvas.path("M-220 320Q-120 280 0 330T220 300V410H-220Z", "#9ccc84")
    canvas.path("M-220 366Q0 306 220 362V410H-220Z", canvas.gradient("#5aa662", "#25664e"))
    canvas.path(taper([(0, -20), (1, 20), (3, 56)], [16, 7, 3]), "#2a98a4")
    for y in (74, 100, 126):
        canvas.path(f"M{y / 16} {y - 11}c10 13 5 19 0 19s-10-6 0-19Z", "#1f8aa4", FOAM, 1)
    _cherry_tree(canvas)
    canvas.line("M80 254l3 66M106 250l3 70", "#4a2a3a", 1.6)
    canvas.line("M77 321h38", RED, 5)
    canvas.ellipse(-92, 366, 52, 11, "#8fdad4")
    canvas.line("M-116 365h26M-92 370h30", FOAM, 1.5)
    for colour in ("#fff0b8", "#ffb1b0"):
        brushes.specks(canvas, (-180, 346, 180, 396), 40, colour, (1.6, 3.4))
    brushes.specks(canvas, (-150, 250, 150, 340), 26, "#e86f88", (1.6, 3))


def _cherry_tree(canvas: Canvas) -> None:
    canvas.path("M-34 356C0 336-18 300-8 270L14 268C8 300 12 340 40 356Q2 348-34 356Z", "#4a2a3a")
    for bough in (
        [(0, 300), (-34, 262), (-100, 240)],
        [(2, 290), (48, 260), (116, 246)],
        [(2, 280), (-8, 230), (10, 180)],
    ):
        canvas.path(taper(bough, [17, 9, 4]), "#4a2a3a")
    clumps = ((-96, 228), (100, 230), (-54, 190), (58, 188), (2, 168), (-36, 226), (36, 222))
    for colour, count, lift, size in (("#b8406a", 22, 7, 13), ("#ea7690", 26, 0, 10), ("#ffb6b8", 24, -8, 7)):
        for x, y in clumps:
            for _ in range(count):
                dx, dy = polar((0, 0), 38 * math.sqrt(canvas.random.random()), canvas.between(0, 360))
                canvas.circle(x + dx, y + dy * 0.56 + lift, canvas.between(size / 2, size), colour)
    for x, y in clumps * 6:
        heart = (x + canvas.between(-38, 34), y + canvas.between(-26, 14))
        for degrees in range(0, 360, 72):
            canvas.circle(*polar(heart, 3, degrees), 2.2, "#fff4ea")


def _column(canvas: Canvas, x: float) -> None:
    wood = canvas.gradient("#96566a", WOOD, "#241430", to=(1, 0))
    for end in (-400, 400):
        canvas.path(taper([(x, 0), (x, end)], [9, 13, 22, 17, 10]), wood)
    for y in (*range(-330, -70, 22), *range(80, 340, 22)):
        canvas.line(f"M{x - 6} {y + 6}q6-2 12-11", GOLD, 1.3, opacity=0.8)
    for y, half in ((-384, 9), (-364, 6), (-34, 7), (0, 23), (34, 7), (364, 6), (384, 9)):
        canvas.ellipse(
            x, y, 16, half, canvas.radial("#fff6c8", "#e2ad48", "#96602c", centre=(0.3, 0.35), radius=0.8)
        )


def _cap(canvas: Canvas, top: float) -> None:
    canvas.rect(-250, top, 500, 48, canvas.gradient("#7a4262", WOOD, "#241430", to=(1, 0)), corner=8)
    for y in (top - 3, top + 43):
        canvas.rect(-260, y, 520, 8, canvas.gold, corner=4)
    canvas.line(f"M-238 {top + 35}" + "c12 0 10-22 24-21c8 2 4 11-1 9c-4 6 2 12 11 12" * 14, GOLD, 1.7)


def _near_sand(canvas: Canvas) -> None:
    _dune(canvas, "M-10 1000Q160 930 380 968T810 940", "#e08a58", "#a0444a")
    canvas.glow(156, 1150, 130, "#3a1438", opacity=0.8, squash=0.13)
    for step in range(7):
        canvas.ellipse(
            190 + step * 34, 1118 - step * 17 + step % 2 * 10, 9 - step * 0.6, 3, "#7c3048", opacity=0.5
        )
    with canvas.layer(at=(540, 1052), rotate=-8):
        canvas.line(
            "M-40 0H26M-24-11q-6 11 0 22M-10-15q-7 15 0 30M4-16q-7 16 0 32M17-14q-6 14 0 28", "#f7d8b0", 3
        )
        canvas.path("M26-16Q50-12 58 0Q50 12 26 16ZM-38 0l-20-15q6 15 0 30Z", "#f7d8b0")
        canvas.circle(40, -3, 3.5, WOOD)
    _dune(canvas, "M-10 1180Q300 1190 520 1140T810 1090", "#64264a", "#44203e")
    for degrees in range(-170, -10, 17):
        root = (716, 1160)
        leaf = [root, polar(root, 64, degrees * 0.8 - 18), polar(root, canvas.between(110, 150), degrees)]
        canvas.path(taper(leaf, [14, 20, 1]), "#35203f", "#c9785a", 1.2)


def _boy(canvas: Canvas) -> None:
    canvas.path("M-26-50h14l-3 38q16 4 19 12h-32ZM12-50h14l1 38q18 4 22 12H14Z", SKIN)
    canvas.line("M-29 1H6M13 1H50M-22-10l12 8M20-10l14 8", INK, 3)
    canvas.path(taper([(0, -232), (-36, -210), (-48, -170), (-66, -136)], [14, 22, 18, 3]), "#f3dcc0")
    canvas.path(taper([(14, -192), (50, -184), (78, -208)], [24, 22, 20]), "#183a74")
    robe = "M-14-212C-36-192-32-120-54-46C-24-30 20-34 44-42C34-100 38-170 20-212Z"
    canvas.path(robe, ROBE)
    canvas.shade(robe, "#141a48", (16, 0), blur=6, opacity=0.6)
    canvas.shade(robe, "#ffd9a0", (-4, 0), blur=2, opacity=0.7)
    canvas.line("M-14-116Q-18-80-28-58M8-114Q10-80 6-54", "#141a48", 2, opacity=0.6)
    canvas.line("M-48-52l7-8l6 12l8-9l7 11l8-10l8 11l8-11l8 10l7-11l8 9l7-10l8 8", GOLD, 2)
    canvas.path("M-33-138Q0-128 33-138L34-124Q0-114-35-124ZM-28-126l-16 40l13 2l10-40Z", RED)
    with canvas.layer(at=(4, -242), rotate=-17):
        _head(canvas)
    canvas.path(taper([(-16, -214), (2, -206), (22, -213)], [14, 17, 12]), CREAM)
    canvas.path(taper([(-4, -188), (30, -160), (74, -184)], [24, 24, 25]), "#2f68b4", "#183a74", 1.2)
    canvas.line("M70-195l11 19", GOLD, 4)
    canvas.path("M76-244C76-204 90-200 98-200S120-204 120-244Z", canvas.gold, "#7a4a24", 1.5)
    canvas.path(oval(98, -244, 22, 8), canvas.gradient("#c89040", "#fff0b8", to=(1, 0)), "#7a4a24", 1.5)
    canvas.line("M119-236c18-2 14 22-4 22", "#e2ad48", 4)
    canvas.path("M78-194L86-210L104-200Q96-186 84-182Z", SKIN)
    canvas.line("M85-204l-1-16M92-204l7-14M97-201l10-11M100-197l12-8", SKIN, 5)


def _head(canvas: Canvas) -> None:
    canvas.path(
        "M-24-14C-20-36 16-38 26-16C28-10 27-6 28-3C30 1 35 5 33 8L28 11C31 14 30 17 27 18"
        "C27 24 23 31 14 31C0 31-26 20-24-14Z",
        canvas.gradient(SKIN, "#b47448", to=(1, 0)),
    )
    canvas.path("M-26-8H2Q-2 0-8 2L-14 18Q-28 10-26-8Z", INK)
    canvas.ellipse(-7, 7, 5, 6.5, SKIN)
    canvas.circle(-8, 16, 3.5, "none", GOLD, 1.5)
    canvas.glow(11, 13, 11, "#d05040", opacity=0.6)
    canvas.path("M10 0Q15-8 22-2Q17 5 10 0Z", "#fff8ec")
    canvas.circle(18, -2, 3.3, INK)
    canvas.line("M9 0Q14-8 22-3M9-9q6-5 12-4M28 18q-5 2-9-1", INK, 1.5)
    canvas.path("M28-18C36-42 6-56-16-48C-42-40-42-8-28 4C-16-10 6-18 28-18Z", CREAM)
    canvas.line("M-32-6C-20-26 4-30 28-28M-35-20Q-14-42 20-41M-10-48Q6-40 12-30", "#d0a088", 1.8)
