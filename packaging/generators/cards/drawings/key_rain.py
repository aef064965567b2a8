"""Seen from the clouds, keys rain on a man who holds one small locked box."""

import math

from generators.cards.canvas import Canvas, mix
from generators.cards.geometry import Point, oval, polar, polyline, taper

VANISHING = (470, 1010)
STORM = "#0b2421"
MIST = "#b5dcb4"
BRASS = "#f2c65c"
SILVER = "#d5e8dc"
RED = "#d8362e"
COAT = "#26324a"
SKIN = "#a4653e"
INK = "#20120e"
BOWS = (
    oval(0, -44, 19, 17),
    oval(-12, -38, 10, 10) + oval(12, -38, 10, 10) + oval(0, -57, 10, 10),
    "M0-26L-20-46L0-68L20-46ZM-9-46H9",
    "M0-28C-34-26-26-56-10-52C-12-74 12-74 10-52C26-56 34-26 0-28Z",
)
HEART = "M0-26C-40-52-14-76 0-54C14-76 40-52 0-26Z"


def paint(canvas: Canvas) -> None:
    _square(canvas)
    _fallen_keys(canvas)
    _rain(canvas, 150, (0.25, 0.5))
    with canvas.layer(at=(392, 570), rotate=-11, scale=1.08, shadow=12):
        _coat(canvas)
        _box(canvas)
        _head(canvas)
    _clouds(canvas)
    _near_keys(canvas)


def _square(canvas: Canvas) -> None:
    canvas.background(STORM)
    for ring in range(1, 29):
        radius = ring * 40
        count = ring * 5
        for step in range(count):
            degrees = step * 360 / count + ring * 17
            x, y = polar(VANISHING, radius, degrees)
            if -40 < x < 840 and -40 < y < 1240:
                with canvas.layer(at=(x, y), rotate=degrees):
                    canvas.rect(-18, -23, 36, 46, mix("#12352e", "#24544a", canvas.between(0, 1)), corner=11)
    canvas.glow(400, 700, 640, "#62b48c", opacity=0.75)
    puddle = (
        "M110 520C90 400 260 380 330 330S620 300 660 420S600 540 690 660S760 900 660 1010"
        "S380 1110 270 1040S230 880 140 790S130 620 110 520Z"
    )
    with canvas.layer(blur=36):
        canvas.path(puddle, canvas.gradient("#5faa8a", MIST, "#62a888", to=(0.6, 1)), opacity=0.72)
    for _ in range(44):
        x, y = canvas.between(40, 780), canvas.between(340, 1150)
        for radius in (10, 22, 38):
            canvas.line(oval(x, y, radius, radius * 0.75), "#f0ffe8", 1.6, opacity=0.6 - radius / 90)
    canvas.glow(480, 1000, 150, STORM, squash=0.5, opacity=0.8)
    canvas.rect(0, 0, 800, 420, canvas.gradient((0, STORM, 0.9), (1, STORM, 0)))


def _key(canvas: Canvas, bow: str, colour: str) -> None:
    outline = bow + "M0-26V60M-7-18H7M-5-9H5M0 38H19V43M0 54H19V49M10 38V54"
    with canvas.layer(at=(1.4, 1.8)):
        canvas.line(outline, mix(colour, INK, 0.65), 7.5)
    canvas.line(outline, colour, 6)
    with canvas.layer(at=(-1.2, -1.2)):
        canvas.line(bow + "M0-2V56", "#fffbe0", 1.3, opacity=0.8)


def _fallen_keys(canvas: Canvas) -> None:
    for _ in range(230):
        at = polar(VANISHING, canvas.between(70, 330), canvas.between(-25, 205))
        with canvas.layer(
            at=(at[0], 1010 + (at[1] - 1010) * 0.55), scale=0.36, rotate=canvas.between(0, 360)
        ):
            _key(canvas, canvas.random.choice(BOWS), canvas.random.choice(("#c8a048", "#9a7c3c", "#9cb8a8")))


def _falling_key(canvas: Canvas, at: Point, scale: float, bow: str, colour: str) -> None:
    heading = math.degrees(math.atan2(1500 - at[1], VANISHING[0] - at[0])) - 90
    with canvas.layer(at=at, scale=scale, rotate=heading):
        canvas.path("M-14-50L-3-250H3L14-50Z", canvas.gradient((0, MIST, 0), (1, MIST, 0.3)))
        with canvas.layer(rotate=canvas.between(-22, 22), flip=canvas.between(0, 1) > 0.5):
            _key(canvas, bow, colour)


def _rain(canvas: Canvas, count: int, scales: tuple[float, float]) -> None:
    for index in range(count):
        x, y = index % 12 * 70 + canvas.between(-20, 40), index // 12 * 78 + canvas.between(-30, 40)
        heading = math.degrees(math.atan2(1500 - y, VANISHING[0] - x))
        canvas.line(polyline([(x + 30, y), polar((x + 30, y), 90, heading)]), MIST, 1.2, opacity=0.35)
        colour = mix(canvas.random.choice((BRASS, BRASS, SILVER)), "#3c7a62", canvas.between(0.1, 0.55))
        _falling_key(canvas, (x, y), canvas.between(*scales), canvas.random.choice(BOWS), colour)


def _clouds(canvas: Canvas) -> None:
    for level, colour in ((150, "#2c5c50"), (85, "#173a36"), (15, STORM)):
        with canvas.layer(shadow=9):
            for x in range(-20, 860, 78):
                radius = canvas.between(50, 74)
                y = level - 70 + (x - 430) ** 2 / 1500 + canvas.between(-14, 14)
                canvas.circle(x, y, radius, canvas.gradient((0.5, colour), (1, mix(colour, MIST, 0.25))))
                canvas.line(f"M{x - 34} {y + 10}c10 44 70 30 60-6c-8-20-34-10-26 6", MIST, 1.5, opacity=0.3)


def _near_keys(canvas: Canvas) -> None:
    places = (
        (140, 225, 1.9),
        (660, 240, 1.7),
        (320, 230, 1),
        (510, 215, 0.9),
        (100, 560, 1.3),
        (700, 560, 1.15),
        (590, 410, 0.8),
        (195, 440, 0.8),
        (125, 930, 1.7),
        (690, 830, 0.85),
    )
    with canvas.layer(shadow=6):
        for index, (x, y, scale) in enumerate(places):
            _falling_key(canvas, (x, y), scale, BOWS[(index + 1) % 4], SILVER if index % 4 == 2 else BRASS)


def _coat(canvas: Canvas) -> None:
    for side in (-1, 1):
        canvas.path(taper([(side * 34, 320), (side * 22, 392)], (52, 30)), "#3c3a38")
        canvas.path(taper([(side * 22, 394), (side * 34, 424)], (26, 32)), "#5a2c1a", INK)
        canvas.line(f"M{side * 30} 420l{side * 7} 5", MIST, 3, opacity=0.7)
    coat = (
        "M-150 70C-130 0 130 0 150 70C140 170 112 270 92 340Q40 372 4 356Q-40 374-92 340"
        "C-112 270-140 170-150 70Z"
    )
    canvas.path(coat, COAT)
    canvas.shade(coat, "#060c14", (-16, 30), blur=14, opacity=0.7)
    canvas.line("M4 250V354M-54 280l8 66M58 280l-8 66", "#0e1420", 3)
    for y in (296, 326):
        canvas.circle(16, y, 5, BRASS)
    canvas.path("M-50 70L0 180L50 70Z", "#e8dfc4")
    for flip in (False, True):
        with canvas.layer(flip=flip):
            sleeve = "M-104 34C-170 30-196 130-190 196C-184 246-130 256-86 250L-80 196L-126 182L-104 110Z"
            canvas.path(sleeve, "#324262", "#0e1420")
            with canvas.layer(clip=sleeve):
                for step in range(11):
                    canvas.line(
                        f"M-200 {40 + step * 22}l130 14M{-204 + step * 20} 20l-8 240", MIST, 1, opacity=0.2
                    )
            canvas.shade(sleeve, MIST, (-5, -6), blur=4)
            canvas.line("M-126 182l-32-6M-128 186l-24 18", "#0e1420", 3)
            canvas.path("M-70 20L-112 44L-92 104L-68 104L-76 126L0 190L-40 90Z", "#41547a", "#0e1420")
            canvas.line("M-84 199L-89 247", "#e8dfc4", 10)


def _box(canvas: Canvas) -> None:
    with canvas.layer(at=(0, 218)):
        canvas.glow(0, 0, 140, "#ffb060", opacity=0.6)
        canvas.path("M-60-8H60L52 54H-52Z", "#a82024", BRASS, 3)
        canvas.path(
            "M-54-52Q0-62 54-52Q64-30 60-6H-60Q-64-30-54-52Z", canvas.gradient("#f2644a", RED), BRASS, 3
        )
        canvas.line("M-38-54Q-44-30-41-6M38-54Q44-30 41-6", BRASS, 6)
        canvas.line("M0-28c-10-20-30-8-20 2s16-4 10-6M0-28c10-20 30-8 20 2s-16-4-10-6", BRASS, 2)
        with canvas.layer(at=(0, 76), scale=1.25):
            canvas.path(HEART, canvas.gold, "#7a4a1c", 1)
        canvas.path("M-3 20a6 6 0 1 1 6 0l3 12h-12Z", INK)
        for flip in (False, True):
            with canvas.layer(flip=flip):
                canvas.path("M-82-16L-60-20L-52 44Q-76 44-86 26Z", SKIN)
                for y, reach in ((42, -40), (30, -33), (17, -33), (4, -38)):
                    canvas.path(
                        taper([(-70, y - 8), (-54, y - 2), (reach, y + 3)], (14, 14, 11)),
                        "#b47448",
                        "#5c321e",
                        1.2,
                    )
                canvas.path(
                    taper([(-76, -8), (-64, -24), (-48, -30)], (18, 15, 12)), "#b47448", "#5c321e", 1.2
                )


def _head(canvas: Canvas) -> None:
    canvas.path(oval(0, -62, 142, 88), "#3a2c26", "#9ab89c", 2.5)
    canvas.path("M-84-100C-84-196 84-196 84-100Z", canvas.gradient("#6a5644", "#33261f", to=(1, 1)))
    canvas.line("M-82-112Q0-150 82-112", "#17100e", 18)
    canvas.path("M-140-60C-120-140 120-140 140-60C100 20-100 20-140-60Z", "#261c1a", "#7a6850", 3)
    for side in (-1, 1):
        canvas.ellipse(side * 88, 4, 14, 23, "#8e5232")
        for step in range(6):
            canvas.circle(side * (84 - step % 2 * 7), -62 + step * 9, 11, "#cfd4c8")
    face = "M-80-40C-80-116 80-116 80-40C92 40 56 104 0 106C-56 104-92 40-80-40Z"
    canvas.path(face, SKIN)
    canvas.glow(-10, -24, 80, "#e8ac78", opacity=0.7)
    canvas.shade(face, "#4a2418", (14, 4), blur=10)
    canvas.path(
        "M-82 14Q-66 52-40 44Q0 20 40 44Q66 52 82 14C88 84 44 130 0 132C-44 130-88 84-82 14Z", "#dfe2d4"
    )
    for step in range(60):
        x, y = polar((0, 46), canvas.between(42, 72), step * 3)
        canvas.line(f"M{x} {y}q5 3 1 9", "#8c9a90", 1.4)
    canvas.path("M-18 76Q0 56 18 76Q0 86-18 76Z", "#401a18", "#a05a48", 4)
    canvas.path(
        "M0 40C-20 30-44 46-52 68Q-20 68 0 52Q20 68 52 68C44 46 20 30 0 40Z", "#f6f6ea", "#9aa69c", 1.2
    )
    canvas.path("M-7-18L-12 14C-30 26-18 40-8 36Q0 42 8 36C18 40 30 26 12 14L7-18Z", "#b87648")
    canvas.line("M-18 22q-6 14 10 13q8 6 16 0q16 1 10-13M-34-74q34-12 68 0M-24-84q24-8 48 0", "#5c321e", 2)
    canvas.ellipse(-3, 20, 6, 4, "#f0c498")
    for side in (-1, 1):
        x = side * 37
        canvas.path(f"M{x - 19}-12q19-28 38 0q-19 16-38 0Z", "#fffaf0", INK, 1.6)
        canvas.circle(x + 2, -17, 9.5, INK)
        canvas.circle(x - 1, -21, 3, "#ffffff")
        canvas.path(taper([(side * 16, -62), (side * 38, -52), (side * 64, -40)], (10, 10, 4)), "#eef0e4")
        canvas.circle(x, -12, 29, "none", BRASS, 3)
        canvas.line(f"M{x - 12} 3q12 6 24 0", "#5c321e", 1.5)
    canvas.line("M-8-14q8-7 16 0M-66-14l-18-4M66-14l18-4", BRASS, 3)
    with canvas.layer(at=(56, -146), rotate=36, scale=0.75):
        canvas.glow(0, -30, 90, "#ff8a60", opacity=0.7)
        _key(canvas, HEART, "#f2483a")
