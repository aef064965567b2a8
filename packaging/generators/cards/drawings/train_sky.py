"""A steam train leaves a broken viaduct for the northern lights, and a suitcase stays on the platform."""

import math

from generators.cards import brushes
from generators.cards.canvas import Canvas, mix
from generators.cards.geometry import Point, oval, polar, smooth, spline, taper

NIGHT = "#0a1236"
GREEN = "#5cf5b0"
VIOLET = "#c070e8"
GOLD = "#f0c873"
LAMP = "#ffd77a"
IRON = "#14142e"
RED = "#c8343a"
SNOW = "#dcecf4"
STONE = "#3c4470"

# middle of the wheelbase, scale, tilt
CARRIAGES = (((22, 742), 0.42, -6), ((104, 726), 0.52, -15), ((198, 688), 0.66, -26))
TRACK = [(160, 714), (240, 668), (340, 604), (500, 496), (660, 388), (730, 322), (800, 220)]


def paint(canvas: Canvas) -> None:
    canvas.background(canvas.gradient((0, NIGHT), (0.4, "#15305c"), (0.62, "#1f6478"), (0.76, "#6cc8b0")))
    brushes.starfield(canvas, (20, 20, 780, 800), 200)
    _curtain(
        canvas,
        [(-40, 420), (120, 330), (260, 350), (420, 220), (600, 200), (840, 60)],
        260,
        VIOLET,
        "#5060e0",
    )
    _curtain(canvas, [(330, 790), (520, 730), (600, 660), (720, 640), (840, 540)], 170, "#f890d0", VIOLET)
    _curtain(
        canvas,
        [(-40, 640), (120, 700), (300, 650), (500, 510), (670, 400), (840, 190)],
        470,
        GREEN,
        "#30a8d0",
    )
    _valley(canvas)
    _viaduct(canvas)
    _star_rails(canvas)
    _steam(canvas)
    with canvas.layer(shadow=5):
        for at, scale, tilt in CARRIAGES:
            with canvas.layer(at=at, scale=scale, rotate=tilt):
                _carriage(canvas)
        with canvas.layer(at=(470, 514), rotate=-34, scale=1.04):
            _engine(canvas)
    _platform(canvas)
    canvas.glow(700, 1086, 50, IRON, opacity=0.6, squash=0.2)
    _lamp_post(canvas)
    with canvas.layer(at=(520, 1098), rotate=-2, shadow=4):
        _suitcase(canvas)


def _curtain(canvas: Canvas, hem: list[Point], height: float, low: str, high: str) -> None:
    pale = mix(low, "#ffffff", 0.5)
    light = canvas.gradient(
        (0, high, 0), (0.45, high, 0.3), (0.82, low, 0.75), (0.92, pale, 0.8), (1, low, 0)
    )
    with canvas.layer(blur=1.6, blend="screen"):
        for index, (x, y) in enumerate(spline(hem, steps=44)):
            reach = height * (0.75 + 0.18 * math.sin(index / 7) + canvas.between(-0.1, 0.14))
            strength = (0.5 + 0.2 * math.sin(index / 4.3)) * min(1, index / 50)
            canvas.rect(x, y - reach + canvas.between(0, 14), 9, reach, light, opacity=strength)


def _valley(canvas: Canvas) -> None:
    for x, y, scale in ((120, 800, 0.9), (700, 750, 1.2), (330, 815, 0.8), (510, 790, 1)):
        with canvas.layer(at=(x, y), scale=scale):
            canvas.path(
                "M-170 150L-90 70L-66 76L0 0L50 56L70 50L180 150Z", canvas.gradient("#2c5480", "#3c8494")
            )
            canvas.path("M0 0L-66 76L-40 66L-38 92L-12 62L4 84L-4 40Z", "#c4f4e4")
            canvas.path("M0 0L50 56L30 52L32 76L4 84L-4 40Z", "#6c9cbc")
    canvas.rect(-10, 912, 820, 300, canvas.gradient((0, "#6cd4b8"), (0.3, "#1c5474"), (0.7, NIGHT)))
    for _ in range(50):
        left, top = canvas.between(180, 800), canvas.between(918, 1020)
        canvas.line(
            f"M{left} {top}h{canvas.between(16, 70)}",
            canvas.random.choice((GREEN, "#e8a8e8")),
            2,
            opacity=0.4,
        )
    for x in range(380, 820, 15):
        _fir(canvas, (x, 918), canvas.between(0.12, 0.3), "#1c4c64")


def _fir(canvas: Canvas, foot: Point, scale: float, colour: str) -> None:
    with canvas.layer(at=foot, scale=scale):
        canvas.path(
            "M0-190Q8-160 22-142l-12-2Q20-112 36-96l-16-2Q30-62 50-46l-20-2Q40-16 60 0H-60Q-40-16-30-48"
            "l-20 2Q-30-62-20-98l-16 2Q-20-112-10-144l-12 2Q-8-160 0-190Z",
            colour,
        )


def _viaduct(canvas: Canvas) -> None:
    wall = (
        "M-10 746Q100 738 206 700L214 722L196 734L204 756L178 762L180 784Q152 796 152 850L160 1060H112"
        "L116 850C116 780 40 784 40 860L44 1060H-10Z"
    )
    _masonry(canvas, wall)
    canvas.line("M32 860C32 772 124 768 124 850", "#a8b0d0", 11, opacity=0.5, dash="0.1 14")
    canvas.line("M190 704l34-14q16-2 22 18M196 712q24-8 28 14", "#c8b8a0", 3)
    canvas.line("M-10 748Q100 740 204 703", SNOW, 5)
    stump = "M284 1060L290 860Q290 820 268 800L282 788L290 768L306 786L322 780L334 812L342 1060Z"
    _masonry(canvas, stump)
    for x, y, scale in ((232, 752, 1), (214, 800, 0.8), (246, 828, 0.6), (224, 880, 0.7), (258, 776, 0.45)):
        with canvas.layer(at=(x, y), scale=scale, rotate=canvas.between(0, 90)):
            canvas.path("M-13-8L12-9L14 7L-11 9Z", "#262c58", "#8cd8c0", 1.2)
    for x, y, scale in ((20, 1070, 0.9), (84, 1080, 0.66), (190, 1066, 0.56), (240, 1060, 0.38)):
        _fir(canvas, (x, y), scale, "#0c1c38")


def _masonry(canvas: Canvas, wall: str) -> None:
    canvas.path(wall, canvas.gradient("#6c6c9c", STONE, "#161c44"))
    with canvas.layer(clip=wall):
        for row in range(24):
            for x in range(-20 + row % 2 * 14, 350, 28):
                tone = canvas.random.choice((SNOW, IRON))
                canvas.rect(x, 700 + row * 15, 25, 12, tone, corner=3, opacity=canvas.between(0.04, 0.2))
    canvas.shade(wall, GREEN, (5, -2), blur=2, opacity=0.6)


def _star_rails(canvas: Canvas) -> None:
    canvas.line(smooth(TRACK[1:]), "#fff6d0", 12, opacity=0.2)
    for index, (x, y) in enumerate(spline(TRACK[1:], steps=5)):
        brushes.spark(canvas, (x + 2, y + 6), 1.2 if index % 2 else 0.7, "#fffbe6")
    for _ in range(70):
        t = canvas.between(0, 400)
        x, y = 270 + t, 660 - t * 0.67 + canvas.random.expovariate(1 / 34)
        canvas.circle(x, y, canvas.between(0.8, 2.4), LAMP)


def _steam(canvas: Canvas) -> None:
    plume = spline([(450, 240), (404, 196), (320, 178), (230, 204), (140, 186), (50, 130)], steps=14)
    with canvas.layer(shadow=5):
        for index, (x, y) in reversed(list(enumerate(plume))):
            age = index / len(plume)
            girth = 10 + 40 * math.sin(math.pi * age**0.85)
            radius = girth * canvas.between(0.45, 0.9) + 3
            centre = (x + canvas.between(-8, 8), y + girth * canvas.between(-0.9, 0.9))
            colour = mix("#fffaf0", "#9c8cd8", age)
            canvas.circle(*centre, radius, canvas.gradient((0.3, colour), (1, mix(colour, "#6c78b8", 0.5))))
            if index % 4 == 0:
                curl = [polar(centre, radius * (0.75 - step * 0.06), 150 + step * 45) for step in range(10)]
                canvas.line(smooth(curl), "#7878b8", 1.3, opacity=0.6)


def _wheel(canvas: Canvas, x: float, radius: float) -> None:
    canvas.circle(x, -radius, radius - 2, IRON, GOLD, 2)
    canvas.circle(x, -radius, radius - 7, "none", RED, 5)
    for degrees in range(0, 360, 30):
        tip = polar((x, -radius), radius - 7, degrees)
        canvas.line(f"M{x} {-radius}L{tip[0]} {tip[1]}", RED, 2.6)
    canvas.circle(x, -radius, radius / 5, GOLD)


def _carriage(canvas: Canvas) -> None:
    canvas.line("M-100-34H110", IRON, 8)
    canvas.rect(-84, -136, 168, 106, canvas.gradient(RED, "#6c1c38"), corner=6)
    canvas.path("M-94-132Q-90-156 0-156T94-132Z", IRON, GOLD, 2)
    canvas.line("M-76-62H76V-42H-76Z", GOLD, 2)
    for x in (-52, 0, 52):
        canvas.glow(x, -96, 50, LAMP, opacity=0.6)
        canvas.rect(x - 18, -122, 36, 48, "#ffe9a8", corner=9)
    canvas.path(
        "M-66-74q0-14 9-16a9 10 0 1 1 10 0q9 2 9 16ZM38-74q0-12 8-16l-3-28l7 16l5-16l3 22l8 6l-8 4l4 12Z",
        IRON,
    )
    for x in (-52, 52):
        _wheel(canvas, x, 22)


def _engine(canvas: Canvas) -> None:
    canvas.path(
        "M186-158L420-230V-50L186-134Z", canvas.gradient((0, "#fff6c8", 0.9), (1, LAMP, 0), to=(1, 0))
    )
    canvas.line("M-270-30H-180", IRON, 7)
    canvas.path("M-262-104q10-22 24-14q14-14 30 0l10 14Z", IRON)
    canvas.path("M-266-106H-196V-30H-262Z", canvas.gradient(RED, "#6c1c38"), GOLD, 2)
    brushes.spark(canvas, (-230, -72), 2)
    _wheel(canvas, -230, 19)
    canvas.path(
        "M116-160L112-196L96-224V-238H158V-224L142-196L138-160Z",
        canvas.gradient("#8c9cc8", "#343c68", to=(1, 0)),
        GOLD,
        1.5,
    )
    canvas.line("M96-238H158M98-224H156M112-194h30", GOLD, 4)
    canvas.path(
        "M22-160q6-6 6-22c0-26 40-26 40 0q0 16 6 22ZM-42-160q4-6 4-14c0-18 28-18 28 0q0 8 4 14Z", canvas.gold
    )
    boiler = "M-90-166H160C186-160 186-82 160-76H-90Z"
    canvas.path(boiler, canvas.gradient((0, "#e8685c"), (0.25, RED), (1, "#581838")))
    canvas.path(
        "M104-166H160C186-160 186-82 160-76H104Q114-120 104-166Z",
        canvas.gradient("#8c9cc8", "#343c68", IRON),
        GOLD,
    )
    canvas.line("M-80-152H96", "#ffd0b8", 5, opacity=0.6)
    for x in (-50, 2, 54, 104):
        canvas.line(f"M{x}-165q10 44 0 88", GOLD, 4)
    canvas.line("M-84-122H150", "#fff0b8", 2)
    canvas.line("M124-158q9 38 0 76", GOLD, 3, dash="0.1 9")
    _cab(canvas)
    canvas.path("M-190-76H180V-44H-190Z", IRON)
    canvas.line("M-190-76H182", GOLD, 3)
    canvas.path("M168-56H184L226-4H164Z", RED, GOLD, 2)
    canvas.line("M173-50l4 42M178-50l15 42M183-48l26 40", IRON, 2.5)
    for x, radius in ((-128, 50), (-26, 50), (76, 24), (132, 24)):
        _wheel(canvas, x, radius)
    canvas.rect(78, -72, 66, 32, canvas.gold, corner=8)
    canvas.line("M-112-34H-10L78-56", IRON, 10)
    canvas.line("M-112-34H-10L78-56", "#e8e4e0", 6)
    canvas.path("M166-158h20v24h-20Z", canvas.gold)
    canvas.glow(190, -146, 70, "#fff0b8")
    canvas.ellipse(188, -146, 7, 15, "#ffffff")


def _cab(canvas: Canvas) -> None:
    canvas.path("M-184-204H-84V-76H-184Z", canvas.gradient(RED, "#7c1c38"), GOLD, 2)
    canvas.path("M-202-200Q-140-232-70-202V-194H-202Z", IRON, GOLD, 2)
    canvas.rect(-170, -186, 72, 60, "#ffe9a8", corner=12)
    canvas.line("M-170-112h72v24h-72Z", GOLD, 1.5)
    canvas.path("M-158-126q2-18 22-18t22 18Z", "#27407c")
    canvas.path("M-146-166h22l6 10l-5 2q0 12-12 12q-14-4-11-24Z", "#e0a078")
    canvas.path("M-136-152q8-4 16 0q-4 18-16 12q-8-4-8-14Z", "#ffffff")
    canvas.path("M-150-162q-2-18 14-17q12 0 13 10l11 4Z", "#27407c")
    canvas.circle(-128, -160, 1.6, IRON)
    canvas.line("M-146-134l16 8l20-4", "#1b2c5c", 8)
    canvas.line("M-108-130l6 2", "#e0a078", 7)


def _platform(canvas: Canvas) -> None:
    canvas.path("M-10 1110L330 1030L810 986V1210H-10Z", canvas.gradient("#8ca8d0", "#3c4880"))
    canvas.line("M-10 1110L330 1030L810 986", SNOW, 7)
    canvas.line("M-10 1134L334 1044L810 998", GOLD, 3, dash="26 16", opacity=0.6)
    canvas.glow(590, 1090, 290, "#ffe0a0", squash=0.36)
    canvas.path("M432 1096L330 1150L520 1166L610 1100Z", "#262c60", opacity=0.45)
    for step in range(8):
        x, y = 400 - step * 30, 1086 - step * 0.5 + step % 2 * 10
        canvas.ellipse(x, y, 9 - step * 0.4, 3.4, "#3c4880", opacity=0.7)


def _lamp_post(canvas: Canvas) -> None:
    canvas.path("M688 1084l8-16v-50l6-10V800h10V1008l6 10v50l8 16Z", IRON)
    canvas.line("M707 804C707 744 636 744 636 790M704 836c-34-4-40-44-18-44q12 4 4 14M696 900h22", IRON, 5)
    canvas.glow(636, 826, 130, LAMP)
    canvas.path("M616 808h40l-8 44h-24Z", "#fff6d0", IRON, 3)
    canvas.path("M608 810Q630 800 636 784Q642 800 664 810Z", IRON)
    canvas.line("M636 808v52", IRON, 2)
    with canvas.layer(at=(684, 757)):
        canvas.path("M-11 0C-18-14-14-26-13-38l7 5h12l7-5C14-26 18-14 11 0Z", "#f4f4ec")
        canvas.path(oval(-5, -25, 3, 3) + oval(5, -25, 3, 3), IRON, LAMP, 1.4)
        canvas.line("M0-21v3M-6-12l2 2M5-12l-2 2M0-6v2", STONE, 1.6)


def _suitcase(canvas: Canvas) -> None:
    canvas.line("M-22-108C-24-138 24-138 22-108", "#3c1c24", 8)
    canvas.path("M-84-110l22-10H98q8 0 8 8V-16L86 0Z", "#d8944c")
    canvas.rect(
        -90, -112, 180, 112, canvas.gradient("#c8783c", "#7c3830", start=(1, 0), to=(0, 1)), corner=10
    )
    canvas.line("M-82-104H82V-8H-82Z", GOLD, 1.2, dash="4 4")
    for x in (-56, 56):
        canvas.rect(x - 7, -113, 14, 114, "#4c2428")
        canvas.line(f"M{x - 8}-84h16v16h-16Z", GOLD, 3)
    canvas.path("M-90-22V-8q0 8 8 8h14ZM90-22V-8q0 8-8 8H68Z", canvas.gold)
    canvas.circle(-18, -66, 20, "#2f8c94", "#fff0d0", 2.5)
    brushes.spark(canvas, (-18, -66), 1.4)
    canvas.path("M2-46l38-7l5 27l-38 7Z", "#fff0d0")
    canvas.path("M10-24l8-18l7 9l5-7l10 11Z", RED)
    canvas.path(taper([(-84, -112), (-60, -116), (-32, -113)], [5, 11, 5]), "#ffffff")
    canvas.path(taper([(-10, -128), (-44, -150), (-84, -140), (-128, -164)], [9, 16, 12, 19]), "#f0484c")
    canvas.line("M-132-172l-10-6M-135-166l-11-5M-136-159l-11-3", "#f0484c", 2.5)
