"""A mouse with a satchel sets off up a spiral staircase of books towards a door in the sun."""

import math

from generators.cards import brushes
from generators.cards.canvas import Canvas, mix
from generators.cards.geometry import Point, oval, polar, polyline, smooth, taper

AMBER = "#f2a638"
LIGHT = "#fff0b4"
UMBER = "#3a1a1c"
PAPER = "#fbe9c0"
GOLD = "#f4cc70"
FUR = "#b9a498"
PINK = "#efa090"
BINDINGS = ("#a02c2c", "#1f6468", "#6c3450", "#c4602c", "#2c4468", "#7c2424", "#5c7038")
SUN = (528, 214)
STEPS = 41
SHRINK = 0.962
TILT = 0.27
TURN = 28


def paint(canvas: Canvas) -> None:
    _sky(canvas)
    _sun(canvas)
    _distance(canvas)
    _floor(canvas)
    with canvas.layer(shadow=6):
        _staircase(canvas)
    _pages(canvas)
    with canvas.layer(at=(170, 1130), scale=1.04, shadow=6):
        _mouse(canvas)
    _inkwell(canvas)


def _sky(canvas: Canvas) -> None:
    canvas.background(canvas.radial("#ffdc80", AMBER, "#b85824", "#54221f", centre=(0.66, 0.18), radius=0.92))
    for degrees in range(0, 360, 12):
        ray = polyline([SUN, polar(SUN, 1200, degrees), polar(SUN, 1200, degrees + 5)], closed=True)
        canvas.path(ray, LIGHT, opacity=0.09)


def _sun(canvas: Canvas) -> None:
    canvas.glow(*SUN, 330, LIGHT)
    for degrees in range(0, 360, 15):
        with canvas.layer(at=polar(SUN, 120, degrees), rotate=degrees + 90, scale=0.7 if degrees % 30 else 1):
            canvas.path(
                "M-18 0C-24-30 6-40-2-76C24-48 8-26 18 0Z", canvas.gradient("#f08c28", "#ffdc70"), LIGHT, 1.2
            )
    canvas.circle(*SUN, 126, canvas.radial("#ffffff", "#fff8d4", "#ffe08c"), "#eda63c", 2)
    canvas.line(oval(*SUN, 114, 114), "#eda63c", 3, dash="0.1 10")
    with canvas.layer(at=(SUN[0], SUN[1] + 62)):
        arch = "M-30 0V-62a30 30 0 0 1 60 0V0Z"
        canvas.line(arch, "#dc9440", 14)
        canvas.path(arch, "#1c2858")
        for star in ((20, -56), (14, -30), (22, -14)):
            brushes.spark(canvas, star, 0.5)
        canvas.path("M-30 0V-62Q-26-90 6-94V6Z", "#b8382c", UMBER, 1.5)
        canvas.line("M-18-82V1M-6-90V3", "#7c2424", 1.3)
        canvas.line("M-30-58h18M-30-18h18", GOLD, 3)
        canvas.circle(0, -40, 3.5, GOLD)


def _cloud(canvas: Canvas, at: Point, size: float, tone: str) -> None:
    with canvas.layer(at=at, scale=size):
        puff = (
            "M-190 16C-170-6-140-10-120-4C-120-44-70-54-48-32C-34-78 40-76 52-30C80-50 120-34 120-6"
            "Q170-10 200 16Q0 34-190 16Z"
        )
        canvas.path(puff, canvas.gradient((0, mix(tone, LIGHT, 0.55), 1), (0.7, tone, 0.9), (1, tone, 0)))
        canvas.line(
            "M-30-14c-4-40 56-46 58-14c0 18-26 18-24 4M-104 0c0-28 36-30 38-12", LIGHT, 1.6, opacity=0.6
        )


def _distance(canvas: Canvas) -> None:
    _cloud(canvas, (130, 300), 0.9, "#eda040")
    _cloud(canvas, (730, 470), 0.85, "#eda040")
    for x, top, size, tone in (
        (170, 620, 0.5, "#c06c2c"),
        (760, 540, 0.6, "#c06c2c"),
        (56, 470, 0.8, "#a85426"),
        (720, 760, 0.9, "#843c22"),
    ):
        y = float(top)
        while y < 1000:
            thick, half = size * canvas.between(20, 36), size * canvas.between(50, 70)
            left = x - half + 14 * math.sin(y / 50)
            colour = mix(tone, UMBER, canvas.between(0, 0.14) + (y - top) / 1500)
            canvas.rect(left, y, 2 * half, thick - 1, colour, corner=4)
            canvas.line(
                f"M{left + 12} {y + 3}v{thick - 7}m{2 * half - 24} 0v{7 - thick}", GOLD, 2, opacity=0.3
            )
            y += thick
    _cloud(canvas, (90, 680), 1, "#c46c30")
    _cloud(canvas, (740, 730), 0.9, "#cc7430")
    brushes.specks(canvas, (30, 200, 770, 1000), 190, LIGHT)


def _floor(canvas: Canvas) -> None:
    canvas.rect(0, 985, 800, 220, canvas.gradient("#6c3020", UMBER))
    for plank in range(-8, 9):
        canvas.line(f"M{440 + plank * 60} 986L{440 + plank * 150} 1200", UMBER, 2, opacity=0.6)
    canvas.glow(230, 1080, 300, AMBER, squash=0.36, opacity=0.6)
    canvas.glow(190, 900, 260, AMBER, opacity=0.5)
    canvas.glow(440, 1126, 260, "#1c0c10", squash=0.16)


def _staircase(canvas: Canvas) -> None:
    level = 1040.0
    rail: list[Point] = []
    front: list[tuple[Point, list[Point], float]] = []
    for step in range(STEPS):
        size = SHRINK**step
        climb = step / (STEPS - 1)
        axis = (420 + 108 * climb**2 - 36 * math.sin(climb * math.pi), level)
        heading = 130 - step * TURN
        haze = 0.34 * climb**2
        _book(canvas, axis, size, heading, mix(BINDINGS[step % len(BINDINGS)], AMBER, haze))
        x, y = polar((0, 0), 262 * size, heading)
        foot = (axis[0] + x, level + y * TILT)
        if 1 < step < STEPS - 4:
            rail.append((foot[0], foot[1] - 84 * size))
            if y > -70 * size:
                front.append((foot, rail[-2:], size))
            else:
                _banister(canvas, foot, rail, size)
        level -= 36.8 * size
    for post in front:
        _banister(canvas, *post)


def _banister(canvas: Canvas, foot: Point, rail: list[Point], size: float) -> None:
    """A post from `foot` up to the last place on the rail, and the cord that reaches it."""
    x, y = rail[-1]
    cord = polyline([foot, (x, y)])
    if len(rail) > 1:
        x0, y0 = rail[-2]
        cord += f"Q{(x + x0) / 2} {(y + y0) / 2 + 20 * size} {x0} {y0}"
    canvas.line(cord, "#6c3418", 1.5 + 5 * size)
    canvas.line(cord, GOLD, 3.6 * size)
    canvas.glow(x, y, 40 * size, LIGHT, opacity=0.8)
    canvas.circle(x, y, 11 * size, "#fffbe0", "#c9782c", 1.2)


def _book(canvas: Canvas, axis: Point, size: float, heading: float, binding: str) -> None:
    """One step: a closed book lying flat, with one end on the axis and the other pointing to `heading`."""

    def place(out: float, side: float, drop: float) -> Point:
        x, y = polar(polar((0, 0), out, heading), side, heading + 90)
        return axis[0] + x * size, axis[1] + (y * TILT + drop) * size

    def panel(near: float, far: float, half: float, drop: float) -> str:
        corners = ((near, -half), (far, -half), (far, half), (near, half))
        return polyline([place(out, side, drop) for out, side in corners], closed=True)

    near, far, half = 44, 280, 70
    dark = mix(binding, UMBER, 0.4)
    canvas.path(panel(near, far, half, 33), dark, dark, 6 * size)
    corners = [(near + 3, -half + 2), (far - 3, -half + 2), (far - 3, half), (near + 3, half)]
    for side in range(4):
        first, second = corners[side], corners[(side + 1) % 4]
        facing = math.radians(heading - 90 + side * 90)
        if math.sin(facing) > 0:
            gloom = 0.2 - 0.2 * math.cos(facing)
            colour = mix(binding if side == 2 else PAPER, "#5c2418", gloom)
            _book_edge(canvas, place(*first, 0), place(*second, 0), size, colour, spine=side == 2)
    canvas.path(panel(near, far, half, 0), mix(binding, "#ffcc80", 0.22), binding, 6 * size)
    canvas.line(panel(near + 16, far - 16, half - 14, 0), GOLD, 2 * size)
    emblem = [place(200, 0, 0), place(165, 26, 0), place(130, 0, 0), place(165, -26, 0)]
    canvas.path(polyline(emblem, closed=True), GOLD)


def _book_edge(canvas: Canvas, first: Point, second: Point, size: float, colour: str, *, spine: bool) -> None:
    def place(share: float, drop: float) -> Point:
        return first[0] + (second[0] - first[0]) * share, first[1] + (
            second[1] - first[1]
        ) * share + drop * size

    def patch(left: float, right: float, top: float, bottom: float) -> str:
        return polyline(
            [place(left, top), place(right, top), place(right, bottom), place(left, bottom)], closed=True
        )

    canvas.path(patch(0, 1, 0, 35 if spine else 30), colour)
    if spine:
        for band in (0.07, 0.14, 0.84, 0.91):
            canvas.path(patch(band, band + 0.022, 2, 35), GOLD)
        canvas.path(patch(0.32, 0.68, 10, 27), mix(colour, UMBER, 0.5), GOLD, 1.4 * size)
        canvas.line(smooth([place(0.37 + i * 0.026, 16 + i % 2 * 5) for i in range(11)]), GOLD, 1.3 * size)
    else:
        for drop in (9, 14, 19, 24):
            canvas.line(polyline([place(0.02, drop), place(0.98, drop)]), "#b07c48", size, opacity=0.6)


def _pages(canvas: Canvas) -> None:
    for x, y, size, turn in (
        (130, 170, 0.9, -16),
        (250, 120, 0.55, 12),
        (236, 400, 0.7, -24),
        (690, 560, 0.75, 18),
    ):
        with canvas.layer(at=(x, y), scale=size, rotate=turn):
            for flip in (False, True):
                with canvas.layer(flip=flip):
                    canvas.path("M0 22Q26-6 66 2L62-32L0-8Z", "#8c3028")
                    canvas.path("M0 18Q22-14 62-6L56-46Q18-48 0-14Z", PAPER, "#c98c48", 1.4)
                    canvas.line(
                        "M10-14q16-22 40-22M10-5q16-22 41-21M10 4q16-22 42-20", "#b07c48", 1.3, dash="9 4"
                    )


def _mouse(canvas: Canvas) -> None:
    canvas.ellipse(10, 2, 86, 12, "#1c0c10", opacity=0.5)
    canvas.path(taper([(-40, -48), (-92, -40), (-118, -86), (-96, -140), (-112, -176)], [13, 8, 2]), PINK)
    canvas.path(taper([(14, -70), (62, -78), (88, -46)], [52, 28, 12]), mix(FUR, UMBER, 0.2))
    canvas.path("M78-52Q100-56 126-48Q130-40 120-38H84Z", PINK, "#a86058", 1.2)
    canvas.path(taper([(-10, -60), (-8, -28), (-22, -8)], [56, 26, 12]), FUR)
    canvas.path("M-30-12Q0-14 22-4Q26 4 14 4H-28Z", PINK, "#a86058", 1.2)
    canvas.line("M8-3l12 3M112-45l12 1", "#a86058", 1.2)
    body = "M-4-186C-44-160-66-100-52-58C-36-22 40-24 56-76C66-116 56-160 42-184Z"
    canvas.path(body, canvas.gradient(FUR, FUR, "#fbecd8", to=(1, 0)))
    canvas.shade(body, "#54303c", (-12, 12))
    canvas.line("M132-44L99-186", "#e9c890", 5)
    canvas.path(taper([(36, -160), (70, -142), (98, -152)], [26, 20, 15]), "#1f6468")
    canvas.path("M96-160q14-8 19 2q3 6-2 12q-10 6-17-2Z", PINK, "#a86058", 1.2)
    canvas.line("M106-156h9m-9 6h8", "#a86058", 1)
    jacket = "M-6-188C-44-162-62-116-62-78Q-10-60 26-88Q40-140 36-186Z"
    canvas.path(jacket, "#2c8484")
    canvas.shade(jacket, "#10303c", (-14, 6))
    canvas.line("M-58-85Q-12-68 21-92Q33-136 31-170", GOLD, 2, dash="1 6")
    canvas.line("M28-182L-30-108", "#6c3418", 8)
    with canvas.layer(at=(-40, -88), rotate=12):
        canvas.path(taper([(-16, -20), (-26, -52)], [13, 13]), PAPER, "#b07c48", 1.2)
        canvas.rect(-36, -28, 72, 58, "#a85020", corner=11)
        canvas.path("M-37-22Q-37-30-28-30H28Q37-30 37-22V0Q0 18-37 0Z", "#d9803c", "#6c3418", 1.5)
        canvas.line("M-31-4Q0 11 31-4", PAPER, 1.2, dash="3 4")
        canvas.path("M-6 2h12v16h-12Z", "#6c3418", GOLD, 3)
    canvas.path(taper([(2, -162), (0, -128), (24, -120)], [26, 21, 16]), "#35948f", "#174c54", 1.5)
    canvas.path("M28-128q14-4 17 4q0 10-16 11Z", PINK, "#a86058", 1.2)
    canvas.path(taper([(0, -186), (-36, -192), (-58, -176), (-84, -186)], [14, 18, 10]), "#cc3c30")
    canvas.line("M-4-186Q20-172 44-184", "#dc4c38", 16)
    with canvas.layer(at=(22, -222), rotate=-30):
        _mouse_head(canvas)


def _mouse_head(canvas: Canvas) -> None:
    canvas.path("M0-26C-20-76 42-90 40-48Q36-30 20-22Z", mix(FUR, UMBER, 0.2), LIGHT, 1.5)
    head = "M-42 0C-42-40 8-44 34-24C52-12 72-4 84 4C76 24 44 36 10 38C-22 42-42 26-42 0Z"
    canvas.path(head, canvas.gradient(FUR, "#d4c0b0", "#fbecd8"))
    canvas.shade(head, LIGHT, (3, -4), blur=2, opacity=0.9)
    canvas.path("M-14-14C-72 0-94-70-48-82C-12-88 6-46-14-14Z", FUR, LIGHT, 1.5)
    canvas.path("M-20-22C-62-16-78-64-47-72C-20-76-8-46-20-22Z", canvas.radial("#d4706c", PINK))
    canvas.glow(16, 16, 20, "#f07868", opacity=0.7)
    canvas.path(oval(28, -8, 9, 10.5), "#1c0c10", "#fbecd8", 2)
    canvas.circle(32, -11, 3.2, "#ffffff")
    canvas.circle(84, 4, 7, "#d4606c")
    canvas.line("M38 18q12 10 28 3M16-24q8-5 17-2", "#6c4040", 2)
    canvas.line("M-30 10l-8 6m14 2l-8 7m18-2l-7 7", "#8c7470", 1.4)
    canvas.line("M62 10q-6 28-22 48M66 10q6 28 0 52M68-4q-2-26 10-44M62-6q-10-22-6-42", PAPER, 1.1)


def _inkwell(canvas: Canvas) -> None:
    with canvas.layer(at=(704, 1156), shadow=6):
        canvas.path(
            "M0-70C-26-130-10-210 44-262C52-200 44-170 30-152L40-152Q28-100 0-70Z",
            canvas.gradient(PAPER, "#c98c58"),
        )
        canvas.line("M-2-50Q2-170 42-256M4-130l-12-22M12-170l-10-22M8-140l22-22M18-186l22-20", "#94582c", 1.5)
        canvas.path("M-44 0Q-54-44-18-54V-70H18V-54Q54-44 44 0Z", "#161830", "#8c6448")
        canvas.rect(-23, -76, 46, 12, canvas.gold, corner=4)
        canvas.line("M24-44q14 8 13 28", GOLD, 3, opacity=0.8)
