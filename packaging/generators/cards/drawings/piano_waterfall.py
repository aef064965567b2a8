"""The keys of a grand piano pour over a jungle cliff into a pool where herons stand."""

import math

from generators.cards import brushes
from generators.cards.canvas import Canvas, mix
from generators.cards.geometry import Point, along, oval, polar, polyline, smooth, spline, taper

DEEP = "#082a2c"
LEAF = "#1f7a50"
LIME = "#b5d968"
SUNLIGHT = "#f6f7bc"
EBONY = "#14141f"
IVORY = "#fffbea"
WATER = "#8fe0d4"
GOLD = "#e9c068"
CORAL = "#f0664c"
KEYS = 21
# The two banks of the fall, from the back of the keyboard down to the pool.
LEFT_BANK = spline(
    [(196, 350), (196, 392), (214, 440), (244, 540), (262, 680), (268, 830), (266, 970)], steps=200
)
RIGHT_BANK = spline(
    [(540, 337), (560, 378), (576, 424), (616, 524), (652, 668), (674, 820), (682, 970)], steps=200
)


def paint(canvas: Canvas) -> None:
    _jungle(canvas)
    _cliff(canvas)
    _piano(canvas)
    _pool(canvas)
    _fall(canvas)
    _spray(canvas)
    _herons(canvas)
    _foliage(canvas)


def _jungle(canvas: Canvas) -> None:
    canvas.background(canvas.gradient((0, "#a9d488"), (0.22, "#dcedaa"), (0.5, "#4f9f78")))
    canvas.glow(600, 130, 400, "#fffbd0")
    for tone, count, height in (("#a5d095", 8, 300), ("#72b47c", 5, 230)):
        for index in range(count):
            x = (index + canvas.between(0.1, 0.9)) * 800 / count
            crown = (x + canvas.between(-40, 40), 520 - height - canvas.between(-60, 110))
            canvas.path(taper([(x, 620), (x - 10, 420), crown], [16, 7]), tone)
            for heading in range(-200, 30, 37):
                _palm(canvas, crown, canvas.between(70, 100), heading, tone)
    for x in range(0, 850, 50):
        canvas.circle(x, 470 + canvas.between(-24, 24), 56, "#4b9a6c")
    for x in (640, 730, 830):
        ray = f"M{x} 0h50L{x - 260} 600h-110Z"
        canvas.path(ray, canvas.gradient((0, SUNLIGHT, 0.5), (1, SUNLIGHT, 0)))


def _palm(canvas: Canvas, root: Point, length: float, heading: float, colour: str) -> None:
    x, y = polar(root, length, heading)
    rib = [root, polar(root, length * 0.55, heading), (x, y + length * 0.3)]
    blades = ""
    for step in range(1, 15):
        place, course = along(rib, step / 14)
        reach = length * 0.3 * math.sin(0.5 + step / 6.2)
        for side in (-55, 55):
            corners = [polar(place, length / 22, course + 180), polar(place, reach, course + side)]
            blades += polyline([*corners, polar(place, length / 22, course)], closed=True)
    canvas.path(blades, colour, colour, 1)
    canvas.line(smooth(rib), colour, 2)


def _cliff(canvas: Canvas) -> None:
    cliff = "M0 452Q200 428 560 448Q660 452 700 500L800 540V1000H0Z"
    canvas.path(cliff, canvas.gradient("#174a44", DEEP))
    for row in range(5):
        for column in range(9):
            x = column * 104 - row % 2 * 52 + canvas.between(-18, 18)
            y = 480 + row * 100 + canvas.between(-24, 24) + max(0, x - 620) * 0.45
            tone = mix("#3f7c70", DEEP, 0.1 + row * 0.1 + canvas.between(0, 0.2))
            with canvas.layer(at=(x, y), scale=canvas.between(0.9, 1.25), flip=column % 3 == 0):
                canvas.path("M-56 30Q-50 0-16-4L36 2Q58 10 56 40L46 150H-46Z", canvas.gradient(tone, DEEP))
                canvas.path("M-56 30L-22 40L-14 150H-46Z", DEEP, opacity=0.35)
                moss = (
                    "M-54 22Q-46-8-10-8Q50-8 56 20q-10 14-16-2q-8 26-18 0q-12 12-22-2q-10 22-20 2"
                    "q-16 16-34 4Z"
                )
                canvas.path(moss, mix(tone, "#4f9a50", 0.45))
    for _ in range(260):
        x = canvas.between(0, 800)
        y = 446 + max(0, x - 620) * 0.48 + canvas.between(-8, 30)
        _leaf(
            canvas,
            (x, y),
            canvas.between(0.25, 0.45),
            canvas.between(20, 160),
            mix(LEAF, LIME, canvas.between(0, 0.8)),
        )
    for x, y, length in ((54, 470, 260), (104, 470, 150), (190, 470, 120), (730, 520, 230)):
        _vine(canvas, [(x, y), (x + 9, y + length / 3), (x - 7, y + length * 0.7), (x + 3, y + length)])


def _leaf(canvas: Canvas, at: Point, size: float, heading: float, colour: str) -> None:
    with canvas.layer(at=at, scale=size, rotate=heading):
        canvas.path("M0 0C10-26 44-20 70 0C44 20 10 26 0 0Z", colour)
        canvas.line("M4 0H56", mix(colour, DEEP, 0.4), 2)


def _vine(canvas: Canvas, course: list[Point]) -> None:
    canvas.line(smooth(course), "#4f9a50", 2.5)
    for step in range(12):
        place, heading = along(course, step / 11)
        turn = 50 if step % 2 else -50
        _leaf(canvas, place, 0.33, heading + turn, mix(LEAF, LIME, canvas.between(0.1, 0.6)))


def _piano(canvas: Canvas) -> None:
    lacquer = canvas.gradient("#10101a", "#30364a", "#10101a", to=(1, 0.3))
    with canvas.layer(shadow=7):
        for x, y in ((116, 326), (182, 374), (596, 366)):
            canvas.path(f"M{x - 17} {y}h34q-8 14-2 26l-8 {424 - y}h-14l-8 {y - 424}q6-12-2-26Z", EBONY)
            canvas.line(f"M{x - 13} {y + 30}h26", GOLD, 3)
            canvas.circle(x, 454, 7, canvas.gold)
        lid = "M168 282L96 236C130 170 190 84 262 76C330 70 330 122 390 128C430 132 460 124 486 130L470 146Z"
        canvas.path(lid, lacquer, EBONY, 7)
        canvas.line("M168 267L114 231C146 172 198 98 262 90C318 86 324 136 388 142L446 143Z", GOLD, 1.8)
        canvas.path("M150 214L220 108L244 106L166 236Z", "#ffffff", opacity=0.1)
        case = "M96 238C150 214 260 212 310 232C360 252 470 226 560 270L168 286Z"
        canvas.path(case, canvas.gradient("#f7dc8e", "#b07a30"), EBONY, 8)
        for string in range(22):
            canvas.line(
                f"M{186 + string * 15} 282L{122 + string * 14} {234 + max(0, string - 9) * 1.8}",
                "#6a4420",
                1.2,
            )
        canvas.line("M500 262L452 146", EBONY, 7)
        canvas.path("M94 238L166 284V392L94 326Z", "#0c0c16")
        canvas.line("M104 262L156 298V366L104 320Z", GOLD, 1.5)
        canvas.path("M166 284L562 270V332Q596 338 604 366V388L166 408Z", lacquer)
        canvas.line("M96 238L166 284L562 270M166 286V400", "#8fa8a8", 2)
        canvas.line("M196 348L540 335", "#c4383c", 6)
        with canvas.layer(at=(366, 309), rotate=-2):
            for flip in (False, True):
                with canvas.layer(flip=flip):
                    canvas.line("M12 0C36-20 50 16 76 2C90-8 76-16 70-8M84 2Q110 8 140 0", GOLD, 2.2)
            brushes.spark(canvas, (0, 0), 1.1, GOLD)
    _toucan(canvas)


def _toucan(canvas: Canvas) -> None:
    with canvas.layer(at=(462, 128), scale=0.85):
        canvas.line("M-4-10v12m12-12v11", "#4f8cc4", 3)
        canvas.path("M6-70C-20-68-26-34-30-14L-46 10L-30 8L-12-10C20-6 30-36 22-62Z", EBONY)
        canvas.path("M6-66Q24-70 24-48Q24-30 12-28Q0-44 6-66Z", "#ffe27a")
        canvas.path("M20-67C46-72 72-56 74-34Q50-50 22-48Z", canvas.gradient("#f7b030", CORAL, to=(1, 0)))
        canvas.line("M23-55Q52-56 72-37", EBONY, 1.2)
        canvas.circle(13, -58, 3, EBONY)


def _stream(across: float, down: float) -> Point:
    """A place on the fall: `across` counts keys from the left, `down` runs from 0 to 1."""
    (x0, y0), (x1, y1) = (bank[round(down * (len(bank) - 1))] for bank in (LEFT_BANK, RIGHT_BANK))
    share = across / KEYS
    sway = 8 * down**2 * math.sin(down * 12 + across * 0.3)
    return x0 + (x1 - x0) * share + sway, y0 + (y1 - y0) * share + 22 * down * math.sin(share * math.pi)


def _strip(left: float, right: float, top: float, bottom: float) -> str:
    levels = [top + (bottom - top) * step / 14 for step in range(15)]
    sides = [_stream(left, down) for down in levels] + [_stream(right, down) for down in reversed(levels)]
    return polyline(sides, closed=True)


def _fall(canvas: Canvas) -> None:
    canvas.glow(470, 800, 380, WATER, opacity=0.45)
    sheet = canvas.gradient(
        IVORY, IVORY, "#d4f5e8", "#7fd4d0", "#b9f0e4", start=(0, 350), to=(0, 980), absolute=True
    )
    canvas.path(_strip(0, KEYS, 0, 1), sheet)
    seam = canvas.gradient("#3c4448", "#4f8f90", "#5fbfc0", start=(0, 380), to=(0, 900), absolute=True)
    for key in range(KEYS + 1):
        canvas.line(smooth([_stream(key, step / 16) for step in range(17)]), seam, 1.6)
    for key in range(1, KEYS):
        if key % 7 in (0, 3):
            continue
        slip = canvas.between(-0.02, 0.03)
        for top, bottom, colour in (
            (0, 0.2, EBONY),
            (0.37, 0.52 + slip, EBONY),
            (0.61 + slip, 0.71 + slip * 2, "#123c48"),
        ):
            canvas.path(_strip(key - 0.29, key + 0.29, top, bottom), colour)
            canvas.line(
                polyline([_stream(key + 0.1, top + 0.03), _stream(key + 0.1, top + 0.06)]), "#8fa8b8", 1.5
            )
    for _ in range(90):
        across, top = canvas.between(-0.3, KEYS + 0.3), canvas.between(0.66, 0.9)
        streak = [_stream(across, top + step * 0.03) for step in range(4)]
        canvas.path(
            taper(streak, [1, canvas.between(3, 8), 1]),
            canvas.random.choice(("#ffffff", "#ffffff", "#5fc4c8")),
            opacity=0.8,
        )
    for x, y, turn in (
        (212, 590, 24),
        (690, 640, -28),
        (716, 790, 30),
        (380, 826, -18),
        (470, 858, 32),
        (570, 830, -36),
        (630, 880, 20),
        (318, 880, 40),
    ):
        _loose_key(canvas, (x, y), turn, black=300 < x < 680)


def _loose_key(canvas: Canvas, at: Point, turn: float, *, black: bool) -> None:
    with canvas.layer(at=at, rotate=turn):
        canvas.rect(-6, -26, 16, 58, "#3c5460" if black else "#a9b9a4", corner=2)
        canvas.rect(-8, -29, 14, 56, EBONY if black else IVORY, corner=2)


def _pool(canvas: Canvas) -> None:
    canvas.rect(0, 950, 800, 250, canvas.gradient("#2f9c90", "#14666a", "#0a3a44"))
    canvas.glow(480, 990, 380, WATER, squash=0.4)
    for ring in range(9):
        ripple = oval(476, 972, 230 + ring * 36, 32 + ring * (12 + ring * 1.3))
        canvas.line(ripple, "#c8f7e8", 2, opacity=0.6 - ring * 0.05, dash=f"{150 + ring * 23} 26 20 18")
    for x, y, turn in ((340, 1070, 72), (440, 1116, 104), (330, 1130, 96)):
        _loose_key(canvas, (x, y), turn, black=False)


def _spray(canvas: Canvas) -> None:
    canvas.glow(474, 950, 300, "#ffffff", squash=0.36)
    for level, tone in ((956, "#c4efe6"), (982, "#f4fff8")):
        for step in range(17):
            x = 254 + step * 27.5
            y = level - 22 + 14 * math.sin(step / 16 * math.pi) + canvas.between(-16, 12)
            size = canvas.between(16, 40)
            canvas.circle(x, y, size, canvas.gradient((0.3, tone, 1), (1, WATER, 0)))
            canvas.line(
                f"M{x - size * 0.6} {y}a{size * 0.6} {size * 0.6} 0 1 1 {size * 0.8} {size * 0.1}",
                "#6cc4c0",
                1.4,
            )
    brushes.specks(canvas, (220, 820, 730, 990), 170, "#ffffff", (1, 3.4))


def _herons(canvas: Canvas) -> None:
    for at, size, flip in (((150, 1104), 1.08, False), ((646, 1146), 0.78, True)):
        for ring in (26, 48, 72):
            canvas.line(oval(*at, ring * size, ring * size / 5), "#c8f7e8", 1.6, opacity=0.6)
        with canvas.layer(at=at, scale=size, flip=flip, shadow=6):
            _heron(canvas, bowing=flip)


def _heron(canvas: Canvas, *, bowing: bool) -> None:
    canvas.line("M-4-150L-12-78L-4 0", "#e0a848", 5.5)
    canvas.line("M10-150L24-80L22 4" if bowing else "M10-150L52-108L2-84l-8 16m8-16l2 18", "#e0a848", 5)
    if bowing:
        neck, head, turn = [(34, -206), (76, -212), (112, -196), (132, -160), (160, -136)], (166, -130), 48
    else:
        neck, head, turn = [(32, -206), (62, -250), (44, -300), (20, -344), (32, -382)], (38, -386), -30
    canvas.path(taper(neck, [50, 28, 19, 18, 21]), "#f7f8f0", "#8fb0b8", 1.2)
    canvas.line(smooth([(x + 5, y + 3) for x, y in neck[:4]]), "#3c5470", 2, dash="6 9")
    body = "M48-232C10-258-56-214-98-118C-60-128-10-130 26-156C54-176 64-206 48-232Z"
    canvas.path(body, "#f7f8f0", "#4f7484", 1.5)
    canvas.shade(body, "#4f8494", (-2, 14), blur=7)
    for plume in range(5):
        canvas.path(taper([(54, -216), (60 - plume * 3, -186), (66 - plume * 9, -146)], [7, 4, 1]), IVORY)
    for row, tone in enumerate(("#24344c", "#4c6c90", "#8ca8c4")):
        for feather in range(6):
            x, y = -30 + row * 19 + feather * 5, -196 - row * 17 + feather * 8
            quill = [(x, y), (x - 26, y + 22), (x - 58 + row * 6, y + 58 - feather * 5 - row * 6)]
            canvas.path(taper(quill, [11, 17, 2]), tone, "#e4f0f0", 1)
    with canvas.layer(at=head, rotate=turn):
        canvas.path("M16-7L84 2L16 8Z", "#f2b040")
        canvas.line("M18 2H78", "#a8642c", 1.2)
        canvas.path("M-18 4C-18-18 10-16 24-5L20 8Q0 18-18 4Z", "#f7f8f0")
        canvas.path("M14-10C-8-20-22-8-66-2C-40-2-24-2-12-5Z", "#24344c", "#9fc0c8", 1)
        canvas.circle(9, -2, 4.4, "#f2c850")
        canvas.circle(10, -2, 2.6, EBONY)


def _broad_leaf(canvas: Canvas, at: Point, size: float, heading: float, colour: str) -> None:
    with canvas.layer(at=at, scale=size, rotate=heading):
        for side in (1, -1):
            with canvas.layer(squash=side):
                half = (
                    "M0 0C-24-30 0-62 30-62L40-24L44-64L70-60L72-22L84-56L106-46L100-16L118-38Q142-20 160 0Z"
                )
                canvas.path(half, mix(colour, DEEP, 0.14 + side * 0.14))
                canvas.line(
                    "M10 0L14-48M44 0Q56-24 58-52M76 0Q90-20 94-44M108 0l16-20M0 0H150",
                    LIME,
                    1.2,
                    opacity=0.5,
                )


def _foliage(canvas: Canvas) -> None:
    with canvas.layer(shadow=7):
        for heading, length in ((20, 170), (55, 150), (88, 190)):
            _palm(canvas, (-10, 10), length, heading, "#14543f")
        for heading, length in ((175, 200), (135, 210), (102, 250)):
            _palm(canvas, (810, 20), length, heading, "#1a6444")
        _vine(canvas, [(690, 60), (700, 170), (684, 280), (694, 370)])
        for at, size, heading in (((820, 470), 0.9, 215), ((810, 520), 0.8, 172), ((-20, 440), 0.7, -44)):
            _broad_leaf(canvas, at, size, heading, "#2c8c54")
        for at, size, heading in (
            ((-20, 1170), 1.1, -62),
            ((20, 1210), 1.2, -18),
            ((830, 1180), 1, -112),
            ((810, 1220), 1.1, -162),
        ):
            _broad_leaf(canvas, at, size, heading, "#146044")
    for x, y, size in ((70, 1128, 0.5), (728, 490, 0.45), (668, 474, 0.32), (60, 456, 0.38)):
        for petal in range(5):
            _leaf(canvas, (x, y), size, petal * 72 + x, mix(CORAL, "#ffb088", petal * 0.1))
        canvas.circle(x, y, size * 13, "#ffe27a")
