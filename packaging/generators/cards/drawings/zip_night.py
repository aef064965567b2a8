"""A bird pulls a giant zip that opens the blue day and shows the night behind it."""

from generators.cards import brushes
from generators.cards.canvas import Canvas, mix
from generators.cards.geometry import Point, along, oval, polar, polyline, spline, taper

INK = "#161238"
NIGHT = "#242468"
BLUE = "#58b0e8"
CREAM = "#fff6dc"
GOLD = "#f4c454"
BRASS = "#8c5820"
RED = "#e4442c"
SLIDER = (388, 392)
CLOSED: list[Point] = [SLIDER, (440, 270), (446, 130), (400, -20)]
LEFT: list[Point] = [SLIDER, (322, 490), (206, 572), (90, 650), (-30, 790)]
RIGHT: list[Point] = [SLIDER, (376, 520), (440, 690), (548, 860), (604, 1030), (590, 1220)]


def paint(canvas: Canvas) -> None:
    _day(canvas)
    _land(canvas, 0)
    opening = polyline([*spline(LEFT), (-30, 1220), *reversed(spline(RIGHT))], closed=True)
    with canvas.layer(clip=opening):
        _night(canvas)
        _land(canvas, 1)
        _owl(canvas)
    _flaps(canvas)
    _zip(canvas)
    _slider(canvas)
    with canvas.layer(at=(520, 338), scale=0.98, shadow=5):
        _bird(canvas)
    for place, scale in (((420, 500), 1.2), ((480, 530), 1.6), ((520, 640), 1), ((280, 430), 1.3)):
        canvas.glow(*place, 24 * scale, CREAM)
        brushes.spark(canvas, place, scale * 1.2, "#fff4b0")


def _day(canvas: Canvas) -> None:
    canvas.background(canvas.gradient((0, "#3c94dc"), (0.35, "#90d0f0"), (0.7, "#f0f8e0")))
    canvas.glow(160, 190, 300, CREAM)
    with canvas.layer(at=(160, 190), rotate=-12):
        for degrees in range(0, 360, 20):
            with canvas.layer(rotate=degrees):
                canvas.path(
                    "M60-12Q84-16 90-4T118 0Q102 14 88 10T60 12Z" if degrees % 40 else "M60-11L100 0L60 11Z",
                    "#fcb83c",
                )
        canvas.circle(0, 0, 68, canvas.radial("#fff4b0", "#ffd458"), CREAM, 2)
        for x in (-16, 30):
            canvas.ellipse(x, -8, 11, 13, "#ffffff")
            canvas.circle(x + 4, -4, 6, "#64381c")
            canvas.circle(x * 1.5 - 4, 20, 11, "#f8905c", opacity=0.55)
        canvas.line("M-30-30q12-12 24-4M20-34q12-8 22 4M8 0q10 14 0 17", BRASS, 2.5)
        canvas.ellipse(8, 36, 8, 11, "#a84428")
    for place, scale in (
        ((130, 440), 1.1),
        ((330, 90), 0.6),
        ((700, 560), 1.15),
        ((620, 770), 0.8),
        ((740, 130), 0.7),
    ):
        with canvas.layer(at=place, scale=scale):
            canvas.path(
                "M-130 14q8-28 40-22q4-36 42-28q14-48 60-32q26 10 26 36q38-10 44 24q34-6 48 22Q0 30-130 14Z",
                canvas.gradient("#ffffff", "#ffffff", "#c8e0f4"),
            )
            canvas.line("M-48-36q24 4 22 26q-10 14-20 2M38-32q-22 10-14 28q12 8 18-4", BLUE, 1.6, opacity=0.5)
    with canvas.layer(at=(690, 690), scale=0.8):
        canvas.path("M-10 50C-70-10-40-50 0-50S70-10 10 50Z", RED)
        canvas.path("M-4 50C-34-10-20-50 0-50S34-10 4 50Z", CREAM)
        canvas.line("M-9 50L-7 68M9 50L7 68", BRASS, 1.5)
        canvas.rect(-9, 66, 18, 14, BRASS, corner=3)


def _night(canvas: Canvas) -> None:
    canvas.background(canvas.gradient((0.3, "#0c0a2c"), (0.6, NIGHT), (0.8, "#7c50a0")))
    for x, y in ((340, 560), (280, 660), (160, 770), (60, 850)):
        canvas.glow(x, y, 130, "#8c70e0", opacity=0.35)
    brushes.starfield(canvas, (0, 440, 580, 930), 330)
    canvas.glow(270, 720, 180, "#ffe8a0", opacity=0.5)
    with canvas.layer(at=(280, 716), rotate=-18):
        moon = (
            "M20-88A90 90 0 1 0 70 56C40 68 10 60-6 40Q-12 34-6 28L-16 22L-14 14L2 8Q-20-8-22-26"
            "C-20-54-4-76 20-88Z"
        )
        canvas.path(moon, canvas.gradient("#fffce8", "#ffdc84", to=(1, 1)))
        canvas.line("M-54-14q11 12 22 2M-50-8l-4 6M-42-6l-1 7M-38 26q12 12 28 6", BRASS, 2.5)
        canvas.circle(-52, 16, 11, "#f8a078", opacity=0.5)
    stars: list[Point] = [(80, 770), (124, 742), (140, 800), (184, 836)]
    canvas.line(polyline(stars), CREAM, 1, opacity=0.6)
    for place in stars:
        brushes.spark(canvas, place)


def _land(canvas: Canvas, dark: int) -> None:
    """The same valley by day (0) and by night (1), so that it runs on across the zip."""
    canvas.path(
        "M0 900L90 856L170 896L300 846L420 890L560 830L660 866L740 820L800 850V1200H0Z",
        ("#a0cce0", "#443c88")[dark],
    )
    canvas.path("M0 930Q160 890 340 940T800 900V1200H0Z", ("#b8d878", "#2c3470")[dark])
    for x in range(24, 800, 47):
        y = 956 + x * 7 % 23
        canvas.path(f"M{x} {y}c-22-10-10-44 0-60c10 16 22 50 0 60Z", ("#58a060", "#1a2054")[dark])
    canvas.path("M0 1010Q220 950 460 1000T800 970V1200H0Z", ("#ecd060", "#222a60")[dark])
    canvas.path(
        taper([(300, 1000), (270, 1040), (300, 1080), (260, 1130)], (10, 44)), (CREAM, "#7c68a0")[dark]
    )
    houses = (
        (250, 1000, 0.7),
        (330, 1010, 0.9),
        (420, 1020, 0.75),
        (690, 1010, 0.8),
        (210, 1066, 0.9),
        (370, 1100, 1.15),
        (490, 1076, 1),
        (640, 1040, 0.8),
        (730, 1080, 1),
    )
    for index, (x, y, scale) in enumerate(houses):
        with canvas.layer(at=(x, y), scale=scale):
            _house(canvas, dark, 110 if index == 1 else 52 + index % 3 * 9)
    canvas.path("M0 1090Q200 1070 400 1124T800 1090V1200H0Z", ("#58a44c", "#121840")[dark])
    _meadow(canvas, dark)


def _meadow(canvas: Canvas, dark: int) -> None:
    for _ in range(70):
        x, y = canvas.between(20, 790), canvas.between(1120, 1190)
        if dark:
            canvas.glow(x, y - 10, canvas.between(3, 9), "#e8f090")
        else:
            canvas.line(f"M{x:.0f} {y:.0f}v18", "#2c7040", 2)
            canvas.circle(x, y, 6, canvas.random.choice((CREAM, RED)))
            canvas.circle(x, y, 2.2, GOLD)


def _house(canvas: Canvas, dark: int, height: float) -> None:
    if dark:
        canvas.glow(0, -20, 80, GOLD, opacity=0.35)
    canvas.path(f"M-40 0V{-height}l22-32l22 32H44V0Z", (CREAM, "#5c58a0")[dark])
    canvas.rect(4, -height, 40, height, ("#e4c8a0", "#3c3c80")[dark])
    canvas.path(f"M-18 {-height - 34}h30v-12h10v12h4l24 38H4Z", (RED, INK)[dark])
    canvas.line(f"M-44 {4 - height}l26-38l24 38", ("#a83020", INK)[dark], 4)
    for x, y in ((-31, 8 - height), (-13, 8 - height), (12, 14 - height), (28, 14 - height), (-23, -18)):
        canvas.path(f"M{x} {y + 16}v-11q5-9 10 0v11Z", ("#3c78a8", "#ffdc70")[dark])


def _owl(canvas: Canvas) -> None:
    canvas.path(taper([(-10, 1090), (70, 1052), (160, 1056)], (26, 14, 4)), "#0a0820")
    for root, height, lean in (((30, 1210), 150, 30), ((110, 1220), 130, 40), ((20, 1070), 190, 16)):
        brushes.frond(canvas, root, height, lean, "#0a0820")
    with canvas.layer(at=(92, 1046)):
        canvas.path(
            "M-30-100L-12-88H14L32-100Q40-70 34-56C44-20 20 0 0 0L-22 18L-20-6C-40-20-40-44-32-58"
            "Q-38-76-30-100Z",
            "#8c78b0",
            INK,
            2,
        )
        canvas.ellipse(4, -28, 20, 25, "#d8c8dc")
        canvas.line("M-6-38l3 4l3-4M8-38l3 4l3-4M0-24l3 4l3-4M-4 0v7M10 0v7", BRASS, 2)
        for x in (-13, 16):
            canvas.circle(x, -68, 12, GOLD, CREAM, 4)
            canvas.circle(x + 2, -71, 6, INK)
        canvas.path("M-3-60H7L2-48Z", GOLD)


def _flaps(canvas: Canvas) -> None:
    """The day is cloth: it puckers along the zip."""
    for edge, side in ((LEFT, 1), (RIGHT, -1)):
        for step in range(2, 7):
            place, heading = along(edge, step / 9)
            reach = 70 + step * 37 % 60
            fold = [
                place,
                polar(place, reach * 0.8, heading + side * 70),
                polar(place, reach * 1.5, heading + side * 62),
            ]
            canvas.path(taper(fold, (44, 18, 1)), "#2c70b8", opacity=0.13)
            canvas.path(taper([(x, y - 16) for x, y in fold], (24, 12, 1)), "#ffffff", opacity=0.22)


def _zip(canvas: Canvas) -> None:
    with canvas.layer(shadow=9):
        for edge, side in ((CLOSED, 1), (CLOSED, -1), (LEFT, 1), (RIGHT, -1)):
            canvas.line(_beside(edge, side * 20), "#1c5ca0", 42)
            canvas.line(_beside(edge, side * 33), CREAM, 2, dash="8 7")
        for edge, side, phase in ((CLOSED, 1, 0), (CLOSED, -1, 13), (LEFT, 1, 0), (RIGHT, -1, 0)):
            _teeth(canvas, edge, side, phase)


def _beside(edge: list[Point], distance: float) -> str:
    places = (along(edge, step / 60) for step in range(61))
    return polyline([polar(place, distance, heading + 90) for place, heading in places])


def _teeth(canvas: Canvas, edge: list[Point], side: int, phase: float) -> None:
    travelled, (last_x, last_y) = phase, edge[0]
    for step in range(401):
        (x, y), heading = along(edge, step / 400)
        travelled += abs(complex(x - last_x, y - last_y))
        last_x, last_y = x, y
        if travelled >= 26:
            travelled -= 26
            with canvas.layer(at=(x, y), rotate=heading + side * 90):
                canvas.path("M22-8V8H6L2 4H-2Q-12 12-13 0Q-12-12-2-4H2L6-8Z", canvas.gold, BRASS, 1.6)


def _slider(canvas: Canvas) -> None:
    with canvas.layer(at=SLIDER, rotate=24, shadow=5):
        body = "M-28-52H28Q30-20 50 8Q56 24 42 36Q0 60-42 36Q-56 24-50 8Q-30-20-28-52Z"
        canvas.path(body, canvas.gold, BRASS, 3)
        canvas.shade(body, BRASS, (8, 8), blur=4)
    with canvas.layer(at=SLIDER, rotate=-21, shadow=4):
        canvas.path(
            "M0-14L120-30Q154-30 154 0T120 30L0 14Q-12 0 0-14ZM106 0a17 17 0 1 0 34 0a17 17 0 1 0-34 0Z",
            canvas.gold,
            BRASS,
            3,
        )
        canvas.line("M30-8L96-17V17L30 8Z", BRASS, 1.5)
        brushes.spark(canvas, (72, 0), 1.1, BRASS)
        canvas.path(oval(2, 0, 9, 20), GOLD, BRASS, 2.5)


def _wing(canvas: Canvas, tone: str) -> None:
    for step in range(10):
        with canvas.layer(at=(step * 3 - 6, -56 + step * 6), rotate=-8 + step * 9.5, scale=1 - step * 0.042):
            canvas.path("M-8 0Q-22-100 0-156Q22-100 10 0Z", mix(INK, tone, 0.25), CREAM, 1.2)
            canvas.path("M-9 0Q-20-70 0-96Q20-70 10 0Z", GOLD, BRASS, 1)
            canvas.path("M-12 30Q-20-34 0-52Q20-34 12 10Z", tone, "#901c1c", 1)
    canvas.path("M-26 20Q-34-40-16-84Q10-40 40 0Z", tone)


def _bird(canvas: Canvas) -> None:
    with canvas.layer(at=(100, -30), rotate=-24, scale=0.9):
        _wing(canvas, "#b02c28")
    for turn in (-12, 4, 20):
        with canvas.layer(at=(160, 44), rotate=turn + 42):
            canvas.path("M-10-9Q60-20 116 0Q60 16-10 9Z", INK, GOLD, 1.4)
    canvas.line(
        "M108 70L84 100l-16 2m16-2l-12 12m12-12l4 12M132 74L116 110l-16 4m16-4l-10 14m10-14l6 10", BRASS, 4
    )
    body = (
        "M24-14C30-40 46-50 62-52L88-78L84-56L106-66L94-42C130-36 170-4 184 56C150 92 80 88 54 46Q30 30 24 8Z"
    )
    canvas.path(body, canvas.gradient("#f05830", RED, "#ffb060"))
    canvas.shade(body, "#801c30", (10, 8))
    for row in range(3):
        for column in range(5):
            canvas.line(f"M{62 + column * 15 + row * 12} {28 + row * 14}q8 12 14 0", CREAM, 1.4, opacity=0.7)
    canvas.path("M24-16Q46-34 70-18Q62 4 40 24Q26 20 24 8Z", INK)
    canvas.path("M30-16Q6-16-10-2L34 0ZM34 2L-4 6Q12 18 30 14Z", "#ffe8b0", BRASS, 1.6)
    canvas.circle(50, -14, 8.5, "#ffffff")
    canvas.circle(48, -13, 5, INK)
    canvas.circle(46.5, -15, 1.6, "#ffffff")
    with canvas.layer(at=(126, -4), rotate=8):
        _wing(canvas, RED)
