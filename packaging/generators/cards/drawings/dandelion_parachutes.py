"""Tiny travellers leave on the seeds of a dandelion while one stays behind and waves."""

import math
from typing import NamedTuple

from generators.cards import brushes
from generators.cards.canvas import Canvas, mix
from generators.cards.geometry import Point, oval, polar, polyline, smooth, taper

WHITE, LIME, LEAF, FOREST = "#fffff4", "#c4e048", "#5c9c2c", "#123c26"
INK, LEATHER = "#2c2420", "#a85a2c"
CLOCK = (232, 862)


class Traveller(NamedTuple):
    coat: str
    skin: str
    hair: str
    hat: str | None = None
    skirt: bool = False


TRAVELLERS = (
    Traveller("#e4552f", "#96603c", "#221614", skirt=True),
    Traveller("#27467c", "#f4c8a0", "#f0ece0", hat="#2c2420"),
    Traveller("#8a3c78", "#f4c8a0", "#c8602c", hat="#ffe9a0", skirt=True),
    Traveller("#1c7484", "#c48858", "#2c1c14", hat="#e4552f"),
)


def paint(canvas: Canvas) -> None:
    _country(canvas)
    _wind(canvas)
    flight = (
        ((690, 100), 0.2, 18),
        ((610, 82), 0.15, 10),
        ((738, 196), 0.16, 20),
        ((500, 110), 0.24, 14),
        ((410, 110), 0.17, 20),
        ((120, 270), 0.5, 6),
        ((280, 216), 0.74, 12),
        ((420, 420), 0.5, 14),
        ((590, 340), 1.16, 14),
    )
    for index, (place, scale, tilt) in enumerate(flight):
        with canvas.layer(at=place, scale=scale, rotate=tilt):
            _seed(canvas, 130)
            with canvas.layer(at=(0, 170), shadow=3):
                _traveller(canvas, TRAVELLERS[(index * 3) % 4])
    for place, scale, tilt in (((530, 800), 0.4, 50), ((660, 790), 0.3, 36)):
        with canvas.layer(at=place, scale=scale, rotate=tilt, shadow=2):
            _seed(canvas, 170)
    _dandelion(canvas)
    with canvas.layer(at=(244, 812), scale=1.25, shadow=4):
        _grandmother(canvas)
    _grass(canvas)


def _country(canvas: Canvas) -> None:
    canvas.background(canvas.gradient((0, "#2a743c"), (0.28, "#64a830"), (0.52, "#a8d040"), (0.7, "#f0f8a8")))
    _clouds(canvas)
    with canvas.layer(at=(400, 850), rotate=-10):
        for row in range(9):
            for column in range(-9, 10):
                corners = [_field(column + dx, row + dy) for dx, dy in ((0, 0), (1, 0), (1, 1), (0, 1))]
                crop = canvas.random.choice((LIME, LEAF, "#88bc38", "#e8e470", "#3c8434"))
                haze = max(0, 0.8 - row * 0.13)
                hedge = mix("#2a6430", "#eef8b8", haze)
                canvas.path(polyline(corners, closed=True), mix(crop, "#eef8b8", haze), hedge, 1 + row * 0.4)
                for tree in range(canvas.random.randrange(4)):
                    canvas.circle(*_field(column + tree * 0.16, row), 2 + row * 1.1, hedge)
        river = [(270, 30), (220, 56), (280, 100), (190, 170), (240, 260), (130, 400)]
        canvas.path(taper(river, (3, 16, 50)), "#b8e4dc")
        for x, y in ((300, 168), (326, 178), (290, 196), (140, 110), (120, 118)):
            canvas.rect(x - 9, y - 11, 18, 12, WHITE)
            canvas.path(f"M{x - 12} {y - 10}l6-9h12l6 9z", "#d8603c")
    canvas.ellipse(170, 900, 470, 470, canvas.radial((0, FOREST), (0.5, "#1c5c2c", 0.9), (1, LEAF, 0)))


def _clouds(canvas: Canvas) -> None:
    for x, y, scale, opacity in (
        (90, 540, 1.5, 0.4),
        (700, 560, 1.3, 0.5),
        (470, 720, 1.2, 0.7),
        (760, 770, 0.9, 0.8),
    ):
        with canvas.layer(at=(x, y), scale=scale, rotate=-10):
            canvas.path(
                "M-190 40Q-176-6-130 0C-130-50-70-60-52-38C-44-104 54-104 60-40"
                "C90-60 128-40 126-6Q176-10 190 40Z",
                canvas.gradient((0, WHITE, opacity), (1, WHITE, 0)),
            )


def _field(column: float, row: float) -> Point:
    x = 120 + column * (56 + row * 11) + 12 * math.sin(row * 1.7)
    return x, 6 * row**2 + row * 8 + (x - 100) ** 2 / 2600 + 10 + 6 * math.sin(column * 1.3)


def _wind(canvas: Canvas) -> None:
    for step in range(4):
        shift = step * 12
        canvas.line(
            f"M-10 {520 + shift}C160 {560 + shift} 330 {520 + shift} 400 400"
            f"S560 {130 + shift} 810 {130 + shift * 2}",
            WHITE,
            1.5,
            opacity=0.3,
            dash=f"{260 - shift * 3} 50",
        )
    canvas.line("M30 440C120 450 190 410 170 370S100 370 130 396", WHITE, 2, opacity=0.5)
    brushes.specks(canvas, (30, 40, 780, 900), 110, WHITE)


def _seed(canvas: Canvas, stalk: float, hairs: int = 54) -> None:
    """A tuft whose hairs meet at the origin, on a stalk that hangs straight down."""
    canvas.glow(0, -44, 140, WHITE, opacity=0.55, squash=0.55)
    for hair in range(hairs):
        x, y = polar((0, 0), canvas.between(0.88, 1.04), hair * 360 / hairs)
        x, y = x * 128, y * 40 - 62
        canvas.line(f"M0 0Q{x * 0.55:.1f} {y * 0.3:.1f} {x:.1f} {y:.1f}", WHITE, 1.8, opacity=0.9)
        canvas.circle(x, y, 2.2, WHITE)
    canvas.line(f"M0 0V{stalk}", WHITE, 3.4)
    canvas.circle(0, 0, 5, WHITE)
    canvas.path(taper([(0, stalk - 46), (0, stalk - 22), (0, stalk)], (3, 13, 7)), "#b88848", "#6c4824", 1)


def _face(canvas: Canvas, skin: str) -> None:
    canvas.path("M-19-4C-20-26 19-26 20-5L25 3L20 6C18 24-16 26-19-4Z", skin)
    canvas.circle(-2, 7, 5, "#e8604c", opacity=0.4)
    canvas.ellipse(2, -3, 2.2, 3, INK)
    canvas.ellipse(15, -4, 2, 2.8, INK)
    canvas.line("M5 11q6 5 11-1", "#6c2020", 1.8)


def _traveller(canvas: Canvas, who: Traveller) -> None:
    """Hangs by one hand from a point forty units above the origin."""
    with canvas.layer(at=(22, 24), rotate=6):
        for leg, turn in (([(-6, 60), (-14, 104), (-44, 124)], 60), ([(10, 60), (22, 102), (8, 138)], 24)):
            canvas.path(
                taper(leg, (13, 10, 7) if who.skirt else (20, 15, 12)), WHITE if who.skirt else "#54483c"
            )
            with canvas.layer(at=leg[-1], rotate=turn):
                canvas.path("M-6-5H6L8 2Q22 3 20 10H-7Z", INK)
        canvas.path(taper([(-8, 10), (-26, -20), (-27, -52)], (18, 14, 11)), mix(who.coat, INK, 0.2))
        canvas.ellipse(-28, -61, 8, 9, who.skin)
        canvas.line("M-34-65h7M-35-61h8M-34-57h7", mix(who.skin, INK, 0.5), 1)
        coat = (
            "M-14 2Q2-6 16 2Q20 20 15 34Q34 60 32 86Q10 98-12 88Q-36 90-52 70Q-24 58-14 34Z"
            if who.skirt
            else "M-15 2Q2-6 17 2Q28 40 22 74L4 70Q-20 84-42 70Q-18 50-15 2Z"
        )
        canvas.path(
            coat, canvas.gradient(mix(who.coat, INK, 0.3), who.coat, mix(who.coat, WHITE, 0.15), to=(1, 0))
        )
        if who.skirt:
            canvas.line("M-43 68Q-30 82-11 80Q10 89 28 80", WHITE, 3.4, dash="0.1 7")
            canvas.line("M-14 34H15", "#ffd858", 5)
            canvas.line("M-6 42Q-12 60-26 72M6 42Q8 60 4 78", INK, 1.2, opacity=0.4)
        else:
            canvas.line("M7 16Q11 40 9 62", "#ffd858", 4, dash="0.1 11")
        canvas.path("M-11 0L-5 12L2 4L9 12L14 0Z", WHITE)
        with canvas.layer(at=(54, 54), rotate=-12):
            _suitcase(canvas)
        canvas.path(taper([(14, 9), (32, 28), (48, 44)], (17, 13, 10)), who.coat)
        canvas.path(taper([(50, 46), (54, 52), (52, 57)], (10, 12, 7)), who.skin)
        with canvas.layer(at=(5, -22), rotate=-8):
            canvas.ellipse(-4, -5, 22, 23, who.hair)
            if who.skirt:
                canvas.circle(-17, -25, 13, who.hair)
                canvas.circle(13, -29, 12, who.hair)
            _face(canvas, who.skin)
            canvas.path("M-20 4Q-24-26 4-25Q18-24 21-11Q4-18-8-10Q-10 0-20 4Z", who.hair)
            if who.hat:
                canvas.path("M-30-14L-18-20C-22-50 18-52 19-22L31-20Q4-8-30-14Z", who.hat)
                canvas.line("M-17-22Q0-19 18-24", "#d8a038", 4)


def _suitcase(canvas: Canvas) -> None:
    canvas.line("M-9 12V2H9V12", INK, 3)
    canvas.rect(-32, 10, 64, 44, canvas.gradient("#d0843c", LEATHER), corner=6)
    canvas.line("M-20 11v42M20 11v42", "#5c3018", 4.5)
    canvas.line("M-20 22v3M20 22v3", "#ffd858", 5)
    canvas.circle(-5, 26, 7, WHITE)
    canvas.path("M0 35l13-2l2 12l-13 2z", "#54b8c0")


def _dandelion(canvas: Canvas) -> None:
    stem = taper([CLOCK, (212, 1020), (150, 1220)], (30, 28, 38))
    canvas.glow(170, 880, 330, LIME, opacity=0.2)
    for radius, count, scale, opacity in ((218, 19, 0.56, 1), (160, 14, 0.46, 0.7), (104, 9, 0.36, 0.55)):
        for index in range(count):
            degrees = 22 + index * 226 / (count - 1) + canvas.between(-3, 3)
            reach = radius + canvas.between(-10, 10)
            with canvas.layer(
                at=polar(CLOCK, reach, degrees), rotate=degrees + 90, scale=scale, opacity=opacity
            ):
                _seed(canvas, (reach - 62) / scale, 30)
    canvas.path(stem, canvas.gradient("#4c8428", LIME, to=(1, 0)))
    x: float
    for x in (-70, 66, -44, 40, -16, 14):
        sepal = [(232 + x * 0.6, 890), (232 + x * 1.1, 926), (230 + x, 976 - abs(x) * 0.3)]
        canvas.path(taper(sepal, (22, 18, 1)), mix(LEAF, LIME, canvas.between(0, 0.7)), FOREST, 1)
    heart = oval(238, 860, 76, 54)
    canvas.path(heart, "#f4eeb8")
    for index in range(90):
        x, y = polar((0, 0), math.sqrt(index / 90), index * 137.5)
        canvas.circle(238 + x * 70, 860 + y * 48, 2.2, "#9c8c44", opacity=0.7)
    canvas.shade(heart, LEAF, (-12, 16), opacity=0.7)
    canvas.path("M222 896V868Q238 844 254 868V896Z", "#d8503c", "#6c4824", 2.5)
    canvas.circle(248, 880, 2, "#ffd858")
    for x in (198, 280):
        canvas.circle(x, 862, 10, "#ffc848", "#6c4824", 2.5)
        canvas.line(f"M{x - 10} 862h20M{x} 852v20", "#6c4824", 1.6)


def _grandmother(canvas: Canvas) -> None:
    skin, dress = "#f0c098", "#3c78b4"
    canvas.path("M-14-16V2H2Q0-4-5-5V-16ZM5-16V3H23Q20-4 14-5V-16Z", INK)
    canvas.line("M-36-52V4M-36-52q2-10 10-6", "#c89050", 4)
    canvas.path(taper([(10, -86), (34, -100), (46, -128)], (17, 14, 10)), dress)
    canvas.path("M50-140C60-168 82-150 100-170Q98-144 108-128C86-120 70-142 50-140Z", WHITE)
    canvas.line("M97-160Q96-144 102-132", "#e4552f", 2, dash="0.1 5")
    canvas.path(taper([(46, -130), (49, -138), (54, -145)], (10, 12, 5)), skin)
    canvas.line("M46-136l-3-9", skin, 4)
    canvas.path(
        "M-16-94Q0-100 16-92L18-62Q34-40 34-14Q0-4-30-14Q-30-44-20-62Z",
        canvas.gradient("#28508c", dress, to=(1, 0)),
    )
    canvas.path("M-2-62H18Q34-42 38-22Q18-12 0-18Z", WHITE)
    canvas.path(taper([(-14, -86), (-28, -74), (-31, -62)], (16, 11)), dress)
    canvas.ellipse(-32, -57, 7, 6, skin)
    canvas.path("M-24-84Q-16-104 4-100Q20-98 22-86L8-68L-4-74L-20-64Z", "#f4b830")
    canvas.line("M-20-66L-4-76L8-70L20-86", "#c85c24", 2.4, dash="0.1 5")
    with canvas.layer(at=(2, -116), rotate=-18):
        canvas.circle(-18, -22, 11, "#dcdce0")
        canvas.ellipse(-4, -5, 21, 21, "#f0f0f0")
        _face(canvas, skin)
        canvas.path("M-20 6Q-24-26 4-24Q18-24 20-12Q4-18-8-10Q-10 0-20 6Z", "#f0f0f0")
        canvas.line(oval(2, -3, 6, 6) + oval(16, -4, 5, 6), "#8c6428", 1.3)
        canvas.path("M-1 4q-5 9 0 10q5-1 0-10z", "#8cd8fc")


def _grass(canvas: Canvas) -> None:
    for _ in range(34):
        x, height = canvas.between(-20, 800), canvas.between(60, 170)
        blade = [(x, 1220), (x + 10, 1220 - height * 0.6), (x + canvas.between(30, 80), 1220 - height)]
        canvas.path(taper(blade, (20, 13, 1)), mix(FOREST, LEAF, canvas.between(0, 0.5)))
    blade = [(450, 1230), (520, 1110), (630, 1050), (740, 1062)]
    canvas.path(taper(blade, (40, 34, 22, 1)), canvas.gradient("#3c8030", FOREST))
    canvas.line(smooth(blade), LIME, 1.5, opacity=0.6)
    with canvas.layer(at=(612, 1044), rotate=-20):
        canvas.line("M-16-2l-5 9M0-2v10M14-2l6 9M34-14l10-14M36-10l15-6", INK, 2.5)
        canvas.circle(28, -9, 11, INK)
        canvas.circle(32, -11, 3, WHITE)
        canvas.path("M-30 0C-30-42 26-42 26 0Z", canvas.gradient("#f86840", "#c02820"))
        for x, y in ((-17, -10), (-4, -22), (3, -8), (15, -15)):
            canvas.circle(x, y, 4.2, INK)
