"""A goldfish drifts in its glass bowl on the open ocean while wild fish swim past."""

import math

from generators.cards import brushes
from generators.cards.canvas import Canvas, mix
from generators.cards.geometry import Point, along, oval, polar, smooth, taper

DEEP = "#06304c"
SEA = "#0c7c94"
TURQUOISE = "#34c8c0"
FOAM = "#eafff4"
ORANGE = "#f8701c"
RUST = "#b82c18"
YELLOW = "#ffd460"
INK = "#10203c"
BOWL = (
    "M-140-225C-124-204-132-192-150-178C-310-50-240 190-90 222H90C240 190 310-50 150-178"
    "C132-192 124-204 140-225Z"
)
BOWL_AT = (335, 470)
TILT = 9


def paint(canvas: Canvas) -> None:
    _sky(canvas)
    _ocean(canvas)
    _whale(canvas)
    _shoal(canvas, [(820, 430), (690, 470), (560, 560), (200, 720), (-20, 680)], 110, 0.16, 0.45)
    with canvas.layer(at=BOWL_AT, rotate=TILT):
        _bowl_back(canvas)
        _ornaments(canvas)
        with canvas.layer(at=(62, 14), rotate=6, scale=0.95, shadow=5):
            _goldfish(canvas)
        _glass(canvas)
        with canvas.layer(at=(128, -230), rotate=-TILT, scale=0.9):
            _gull(canvas)
    _ripples(canvas)
    _shoal(canvas, [(830, 700), (700, 830), (490, 915), (250, 935), (-30, 1010)], 64, 0.4, 1)
    with canvas.layer(at=(664, 580), rotate=14, scale=0.86, shadow=5):
        _visitor(canvas)
    for place, scale in (((640, 1010), 1.05), ((340, 1088), 1.5)):
        with canvas.layer(at=place, scale=scale, rotate=-9, shadow=7):
            _mackerel(canvas)
    for _ in range(36):
        x, y, radius = canvas.between(40, 770), canvas.between(660, 1160), canvas.between(2, 6)
        canvas.circle(x, y, radius, "none", FOAM, 1.1, opacity=0.45)


def _sky(canvas: Canvas) -> None:
    canvas.background(canvas.gradient((0, "#6cc4d4"), (0.13, "#d4f0dc"), (0.22, "#fff0c0")))
    canvas.glow(130, 110, 220, "#fffce0")
    canvas.circle(130, 110, 42, "#fffef0")
    for place, scale in (((660, 226), 1.4), ((270, 215), 1), ((30, 236), 0.9), ((590, 96), 0.55)):
        with canvas.layer(at=place, scale=scale):
            canvas.path(
                "M-130 10q10-24 40-20q6-34 42-26q14-48 60-32q26 10 26 36q36-10 44 22q34-4 48 20Z",
                canvas.gradient((0, "#ffffff"), (1, "#ffe8c8", 0.5)),
            )
    canvas.rect(0, 246, 800, 200, "#58b8c4")
    canvas.path("M676 246h36l-6 7h-25ZM693 243V208L710 243ZM690 243V216L678 243Z", SEA)
    for place in ((250, 110), (296, 140)):
        brushes.far_bird(canvas, place, 0.5, 10, SEA)
    for tier, level in enumerate((268, 292, 326)):
        span = 50 + tier * 34
        crests = (
            f"q{span * 0.55} {span * 0.2} {span * 0.8} {-span * 0.14}"
            f"q{span * 0.04} {span * 0.1} {span * 0.2} {span * 0.14}"
        ) * 20
        canvas.path(
            f"M{-30 - tier * 17} {level}{crests}V500H-60Z",
            mix("#48b0c0", SEA, tier / 2),
            FOAM,
            1.5 + tier * 0.6,
        )


def _surface(x: float) -> float:
    return 372 + 15 * math.sin(x / 62) + (x - 400) * 0.03


def _ocean(canvas: Canvas) -> None:
    edge = smooth([(x, _surface(x)) for x in range(-20, 840, 20)])
    water = edge + "V1210H-20Z"
    canvas.path(
        water, canvas.gradient((0, TURQUOISE), (0.22, "#1098a8"), (0.55, "#0a607c"), (1, DEEP)), FOAM, 6
    )
    with canvas.layer(clip=water):
        for degrees in range(48, 104, 7):
            (x0, y0), (x1, y1) = (
                polar((130, 0), 1250, degrees),
                polar((130, 0), 1250, degrees + canvas.between(2, 4)),
            )
            canvas.path(
                f"M130 0L{x0:.0f} {y0:.0f}L{x1:.0f} {y1:.0f}Z",
                canvas.gradient((0.2, FOAM, 0.34), (1, FOAM, 0)),
            )
        for depth in (16, 34, 58):
            canvas.line(
                smooth([(x, _surface(x + depth) + depth) for x in range(-20, 840, 20)]),
                FOAM,
                2,
                opacity=0.4,
                dash="50 16 14 20",
            )
    brushes.specks(canvas, (0, 420, 800, 1200), 170, FOAM, (0.6, 1.6))


def _whale(canvas: Canvas) -> None:
    with canvas.layer(at=(270, 800), rotate=-2, scale=0.9, opacity=0.6):
        canvas.path(
            "M-230-10C-200-70-60-70 60-44C130-30 180-34 220-66Q214-100 236-124Q250-98 246-80"
            "Q274-90 300-74Q270-56 240-52C200 20 80 50-20 52Q0 90 30 108Q-40 100-70 52"
            "C-150 46-220 24-230-10Z",
            "#042440",
        )
        canvas.line("M-226-6Q-170 10-130-2M-200 16Q-140 36-80 34M-170 32Q-130 44-90 44", TURQUOISE, 1.6)
        canvas.circle(-122, -12, 3.5, TURQUOISE)


def _shoal(canvas: Canvas, course: list[Point], count: int, scale: float, opacity: float) -> None:
    with canvas.layer(opacity=opacity):
        for index in range(count):
            place, heading = along(course, (index + 0.5) / count)
            place = polar(place, (index * 2 % 5 - 2) * 26 + canvas.between(-7, 7), heading + 90)
            with canvas.layer(at=place, rotate=heading + 180, scale=scale * canvas.between(0.75, 1.1)):
                canvas.path(
                    "M-80 0C-50-30 20-26 62-4L92-24L82 0L92 24L62 4C20 26-50 28-80 0Z",
                    canvas.gradient((0.1, "#14508c"), (0.5, "#8ce0e4"), (0.8, FOAM)),
                )
                canvas.line("M-40-2H56", YELLOW, 3)
                canvas.circle(-58, -3, 4.5, INK)


def _bowl_back(canvas: Canvas) -> None:
    canvas.glow(0, 40, 360, FOAM, opacity=0.45)
    canvas.path(BOWL, FOAM, opacity=0.42)
    with canvas.layer(clip=BOWL), canvas.layer(rotate=-TILT):
        canvas.rect(-270, -132, 540, 400, canvas.radial("#f4ffe4", "#c4f4dc", "#60ccc4", radius=0.62))
        canvas.path(oval(0, -132, 206, 20), "#a4ece0", FOAM, 3)


def _ornaments(canvas: Canvas) -> None:
    with canvas.layer(clip=BOWL):
        for x, height in ((150, 90), (128, 60), (-170, 110), (-150, 70)):
            stem = [(x + 8 * math.sin(i * 2 + x), 190 - i * height / 4) for i in range(5)]
            canvas.path(taper(stem, (8, 15, 2)), "#34a868")
        with canvas.layer(at=(-70, 188), scale=0.8):
            canvas.path(
                "M-46 0V-62H-22V-40H-12V-78H14V-40H24V-58H46V0Z",
                canvas.gradient("#ffc8d0", "#e080a8", to=(1, 0)),
                "#a04c88",
                1.5,
            )
            canvas.path(
                "M-52-62L-34-92L-16-62ZM-18-78L1-112L20-78ZM18-58L35-86L52-58ZM-10 0V-20q11-18 22 0V0Z"
                "M-37-40v-12h6v12ZM-2-54v-12h6v12ZM32-36v-12h6v12Z",
                "#7848a0",
            )
        for _ in range(190):
            colour = canvas.random.choice(("#f890a8", YELLOW, FOAM, "#8c78d0", "#f8a868"))
            canvas.path(oval(canvas.between(-180, 180), canvas.between(184, 226), 9, 6.5), colour, SEA, 0.7)


def _goldfish(canvas: Canvas) -> None:
    veil = canvas.gradient("#ffc070", ORANGE, RUST, to=(1, 0))
    tail = (
        "M-70-6C-110-30-130-116-226-106C-214-88-250-74-256-44C-230-40-222-14-180 0"
        "C-226 10-250 40-268 50C-246 62-246 90-220 112C-130 116-120 40-70 20Z"
    )
    fin = "M50-66C30-126-30-134-84-104C-66-94-84-70-72-30Z"
    for outline, root, first, last in ((tail, (-60, 8), 128, 232), (fin, (30, 0), 196, 280)):
        canvas.path(outline, veil, RUST, 1.5, opacity=0.92)
        with canvas.layer(clip=outline):
            for degrees in range(first, last, 6):
                canvas.line(
                    smooth([root, polar(root, 100, degrees + 4), polar(root, 230, degrees)]),
                    "#fff0c0",
                    1.4,
                    opacity=0.7,
                )
    canvas.path("M-20 56C-30 90-54 104-82 106C-70 84-72 60-56 36Z", veil, RUST, 1.5)
    body = (
        "M-84-6C-56-60 0-86 56-72C100-60 126-26 134 4Q146 6 142 16L134 20Q142 30 128 32"
        "C100 72 40 86-6 72C-44 60-66 36-84 20Z"
    )
    canvas.path(body, canvas.gradient("#e84414", ORANGE, "#ffa838", "#ffe8a8"), RUST, 2)
    with canvas.layer(clip=body):
        for column in range(9):
            for row in range(9):
                canvas.line(
                    f"M{42 - column * 15} {-90 + row * 20 + column % 2 * 10}q-16 10 0 20",
                    "#ffe8a0",
                    1.7,
                    opacity=0.8,
                )
    canvas.shade(body, RUST, (-6, 12), opacity=0.4)
    canvas.line("M62-46Q38 0 66 50M134 20q-10 4-18-3", RUST, 2.5)
    canvas.path("M44 26C40 70 16 100-14 106C-8 86-20 66-12 50Q16 30 44 26Z", veil, RUST, 1.5)
    canvas.line("M40 32L-8 98M40 32L-8 72M40 32L-4 54", "#fff0c0", 1.4)
    canvas.circle(92, -10, 21, "#fffcec", RUST, 2)
    canvas.circle(97, -8, 13.5, INK)
    canvas.circle(92, -14, 5, "#ffffff")
    canvas.circle(102, -2, 2, "#ffffff")
    canvas.line("M74-34Q92-36 102-44", RUST, 3.5)
    canvas.glow(92, 28, 22, "#f84860", opacity=0.6)
    for x, y, radius in ((150, -20, 5), (140, -52, 8), (118, -92, 11)):
        canvas.circle(x, y, radius, FOAM, SEA, 1.4, opacity=0.7)


def _glass(canvas: Canvas) -> None:
    canvas.shade(BOWL, SEA, (16, 10), blur=10, opacity=0.45)
    canvas.line(BOWL, SEA, 9, opacity=0.6)
    canvas.line(BOWL, FOAM, 4.5)
    canvas.path(oval(0, -226, 142, 20), "#c4f0e8", SEA, 10, opacity=0.7)
    canvas.line(oval(0, -226, 142, 20), "#ffffff", 6)
    canvas.path(taper([(-140, -158), (-196, -86), (-216, 0)], (4, 18, 3)), "#ffffff", opacity=0.8)
    canvas.path(taper([(214, 60), (190, 124), (150, 170)], (2, 10, 2)), "#ffffff", opacity=0.7)
    brushes.spark(canvas, (-118, -236), 2.4, "#ffffff")


def _ripples(canvas: Canvas) -> None:
    canvas.line(smooth([(x, _surface(x) - 4) for x in range(100, 580, 20)]), "#ffffff", 3, opacity=0.7)
    for x in (106, 566):
        with canvas.layer(at=(x + (18 if x < 400 else -10), _surface(x)), flip=x > 400, squash=0.5):
            canvas.path(
                "M10 4C4-30-20-50-40-36Q-22-34-22-20Q-40-32-54-16Q-38-18-36-6Q-56-10-74 6Q-30 14 10 4Z", FOAM
            )
            brushes.specks(canvas, (-70, -66, -16, -30), 12, FOAM, (1.5, 3.5))


def _gull(canvas: Canvas) -> None:
    canvas.line("M-4 4L0-30M14 6L14-30M-14 4H0M4 7H16", ORANGE, 3.5)
    body = "M-50-92C-48-118-14-120-8-94C-2-76 30-80 84-70L60-50C40-20-20-18-32-56Q-34-72-42-78Z"
    canvas.path(body, "#ffffff", "#588ca4", 1.5)
    canvas.shade(body, "#6ca0bc", (4, 10), blur=5)
    canvas.path("M-10-70Q30-84 76-76L102-80Q50-34 10-46Q-10-52-10-70Z", "#7c9cb4")
    canvas.path("M68-76L104-81Q88-66 70-58Z", INK)
    canvas.line("M10-60Q34-56 56-66M18-52Q40-50 58-58", FOAM, 1.4)
    canvas.path("M-50-92Q-68-76-66-62L-41-79Z", YELLOW, ORANGE, 1.5)
    canvas.circle(-36, -95, 3.2, INK)


def _visitor(canvas: Canvas) -> None:
    canvas.path(
        "M-30-44C0-110 60-130 110-124C60-100 60-50 56-10L100-34Q88 0 100 34L56 10"
        "C60 50 60 80 84 104C30 100-6 80-24 44Z",
        canvas.gradient(YELLOW, "#f0a828"),
        INK,
        1.5,
    )
    body = "M-98 2L-78-10C-56-74 40-76 66 0C40 74-52 70-78 16L-98 12L-90 7Z"
    canvas.path(body, "#1c3c9c")
    with canvas.layer(clip=body):
        for x in range(-20, 70, 15):
            canvas.line(f"M{x} -70q24 70 0 140", YELLOW, 4.5)
        canvas.path("M-100-70H-36Q-16 0-36 70H-100Z", FOAM)
    canvas.shade(body, DEEP, (8, 12))
    canvas.path("M-24 14Q6 6 16 30Q-4 44-24 14Z", YELLOW, INK, 1.2)
    canvas.circle(-54, -10, 12, "#ffffff", INK, 2)
    canvas.circle(-58, -10, 7, INK)
    canvas.circle(-60, -13, 2.4, "#ffffff")


def _mackerel(canvas: Canvas) -> None:
    canvas.path(
        "M-30-28Q-14-56 14-58Q2-42 12-26ZM30-20L52-40L50-14ZM26 20L50 38L48 12ZM80 0Q96-34 124-46"
        "Q108-16 106 0Q108 16 124 44Q96 32 80 0Z",
        "#e8b848",
    )
    body = "M-112 2C-80-40 10-42 90-4V4C10 42-76 42-112 2Z"
    canvas.path(body, canvas.gradient((0.1, "#143c80"), (0.42, "#289cbc"), (0.6, "#c4ecec"), (1, "#78b0c4")))
    with canvas.layer(clip=body):
        for x in range(-54, 80, 11):
            canvas.line(f"M{x} -34q8 8 1 15t2 14", INK, 2.6, opacity=0.7)
    canvas.line("M-66-20Q-54 2-66 24M-110 3q14 8 26 4", DEEP, 1.5)
    canvas.path("M-52 6Q-26 2-4 18Q-32 22-52 6Z", "#e8b848")
    canvas.circle(-84, -6, 6.5, YELLOW)
    canvas.circle(-85, -6, 4, INK)
