"""A bird of fire rises from a burnt forest, and green shoots follow its tail."""

from generators.cards import brushes
from generators.cards.canvas import Canvas, mix
from generators.cards.geometry import Point, along, polar, smooth, taper

ASH = "#8c8488"
CHAR = "#161016"
CRIMSON = "#c81c2c"
FLAME = "#ff7420"
GOLD = "#ffcc48"
WHITE_HEAT = "#fff6c8"
LEAF = "#58bc48"
SPRING = "#c8ec68"
TAILS: list[list[Point]] = [
    [(392, 520), (290, 620), (190, 730), (200, 860), (330, 950), (330, 1050)],
    [(396, 520), (350, 650), (390, 760), (540, 820), (610, 910), (540, 1000)],
    [(394, 520), (316, 640), (290, 760), (390, 860), (480, 950), (430, 1070)],
]


def paint(canvas: Canvas) -> None:
    _smoke(canvas)
    _forest(canvas)
    _green_trail(canvas)
    canvas.glow(420, 400, 460, "#ff5c18", opacity=0.6)
    _flames(canvas)
    for tail in TAILS:
        _plume(canvas, tail)
    _wing(canvas, [(450, 440), (520, 466), (580, 446), (626, 396)], 112, -36, 0.76)
    _wing(canvas, [(436, 440), (354, 384), (326, 306), (270, 240)], 134, 236, 1)
    _bird(canvas)
    _near_trunks(canvas)
    with canvas.layer(at=(650, 1130), scale=0.74, flip=True, shadow=4):
        _fawn(canvas)
    brushes.specks(canvas, (40, 40, 760, 820), 150, GOLD, (0.8, 2.6))
    brushes.specks(canvas, (0, 300, 800, 1200), 130, "#d8d0d0")


def _smoke(canvas: Canvas) -> None:
    canvas.background(canvas.gradient((0, "#1c141e"), (0.4, "#3c2c34"), (0.66, "#807478"), (0.78, "#b8b0ac")))
    for _ in range(22):
        canvas.glow(canvas.between(0, 800), canvas.between(100, 900), 190, ASH, opacity=0.2, squash=0.3)


def _trunk(canvas: Canvas, foot: Point, height: float, width: float, colour: str) -> list[Point]:
    x, y = foot
    lean = (400 - x) * height / 4200
    canvas.path(
        f"M{x - width * 1.5} {y + width * 0.7}"
        f"q{width} {-width * 0.3} {width * 1.5} {-width * 3}"
        f"q{width * 0.5} {width * 2.7} {width * 1.5} {width * 3}Z",
        colour,
    )
    stem = [foot, (x + lean * 0.5 + canvas.between(-6, 6), y - height / 2), (x + lean, y - height)]
    canvas.path(taper(stem, [width * 1.3, width * 0.85, width * 0.7, width * 0.45, 1]), colour)
    for step in range(7):
        bx, by = along(stem, 0.34 + step * 0.085)[0]
        reach = canvas.between(0.04, 0.1) * height * (1 if step % 2 else -1)
        rise = abs(reach)
        limb = [(bx, by), (bx + reach * 0.7, by - rise * 0.4), (bx + reach, by - rise * 1.1)]
        canvas.path(taper(limb, [width * 0.26, 0.6]), colour)
    return stem


def _forest(canvas: Canvas) -> None:
    for level, tone, height, gap in (
        (900, "#8c8488", 260, 30),
        (940, "#645a62", 380, 62),
        (1000, "#382e38", 520, 128),
    ):
        ground = f"M-10 {level - 22}Q400 {level + 14} 810 {level - 36}V1210H-10Z"
        canvas.path(ground, canvas.gradient(mix(tone, "#d0c8c4", 0.55), "#28222c"))
        for x in range(10, 820, gap):
            if level < 1000 or abs(x - 400) > 200:
                _trunk(
                    canvas,
                    (x + canvas.between(-14, 14), level + 6),
                    height * canvas.between(0.7, 1.2),
                    height / 24,
                    tone,
                )
    for x, y, scale in ((150, 1060, 1), (250, 1000, 0.6), (120, 1160, 1.3)):
        with canvas.layer(at=(x, y), scale=scale):
            canvas.glow(0, 0, 60, FLAME, squash=0.3, opacity=0.7)
            canvas.path("M-36 4Q-20-8-20-54L-10-40L-2-66L8-42L18-50Q18-8 38 4Z", CHAR)
            canvas.line("M-6-34l4 12-5 14M9-26l2 16", FLAME, 2)
            canvas.line("M0-72c-16-20 16-30 2-52s8-26 4-40", "#d8d0d0", 4, opacity=0.3)


def _leaf(canvas: Canvas, at: Point, heading: float, length: float, fill: str, vein: str) -> None:
    with canvas.layer(at=at, rotate=heading, scale=length / 60):
        canvas.path("M0 0C14-17 38-14 60 0C38 12 14 15 0 0Z", fill)
        canvas.line("M3 0Q26-3 48 0", vein, 1.3, opacity=0.8)


def _shoot(canvas: Canvas, root: Point, height: float) -> None:
    x, y = root
    tip = (x + canvas.between(-0.2, 0.2) * height, y - height)
    tone = mix(LEAF, SPRING, canvas.between(0, 1))
    canvas.line(smooth([root, (x, y - height / 2), tip]), tone, 1 + height / 22)
    for heading in (-150, -35):
        _leaf(canvas, tip, heading + canvas.between(-12, 12), height * 0.62, tone, "#287038")


def _green_trail(canvas: Canvas) -> None:
    with canvas.layer(blur=10):
        canvas.path(
            "M380 950C520 930 640 970 620 1030C700 1080 720 1150 740 1220H190C200 1130 300 1100 280 1040Z",
            canvas.gradient("#588c40", "#1c5830", "#0c3020"),
        )
    canvas.glow(440, 1010, 240, SPRING, squash=0.5, opacity=0.3)
    for step in range(90):
        y = 980 + step * 2.6
        x = 450 + canvas.between(-1, 1) * (120 + step * 1.7)
        if step % 4:
            _shoot(canvas, (x, y), canvas.between(12, 22) + step * canvas.between(0.1, 0.5))
        else:
            for turn in range(0, 360, 72):
                canvas.circle(*polar((x, y - 20), 5, turn), 4, "#fff8ec")
            canvas.circle(x, y - 20, 3, GOLD)


def _heat(place: float) -> str:
    ramp = (CRIMSON, "#f04820", FLAME, GOLD, SPRING, LEAF, "#389c48")
    index = min(int(place * 6), 5)
    return mix(ramp[index], ramp[index + 1], place * 6 - index)


def _flames(canvas: Canvas) -> None:
    with canvas.layer(blur=3, opacity=0.5):
        for degrees in range(0, 360, 12):
            start = canvas.between(130, 200)
            tongue = [
                polar((430, 380), start + step * 56, degrees + step * 7 + step % 2 * 6) for step in range(4)
            ]
            canvas.path(
                taper(tongue, [1, 24, 10, 0.5]), mix(CRIMSON, FLAME, canvas.between(0, 0.7)), opacity=0.6
            )
    for x, y, heading in ((420, 130, -70), (660, 130, -50), (170, 540, -120), (570, 690, 40)):
        canvas.glow(x, y, 50, FLAME, opacity=0.6)
        _feather(canvas, (x, y), heading, 48, (FLAME, WHITE_HEAT), flip=False)


def _plume(canvas: Canvas, spine: list[Point]) -> None:
    with canvas.layer(shadow=4):
        for step in range(34, 0, -1):
            place = step / 34
            at, heading = along(spine, place)
            green = place > 0.62
            if green and step % 2:
                continue
            for side in (-1, 1):
                length = canvas.between(46, 62)
                if green:
                    _leaf(canvas, at, heading + side * 52, length * 0.85, _heat(place), "#287038")
                else:
                    _feather(
                        canvas,
                        at,
                        heading + side * 30,
                        length * 1.25,
                        (_heat(place), _heat(place + 0.1)),
                        flip=side > 0,
                    )
        canvas.line(smooth(spine), canvas.gradient(GOLD, WHITE_HEAT, SPRING), 3.5)


def _feather(
    canvas: Canvas, at: Point, heading: float, length: float, tones: tuple[str, str], *, flip: bool
) -> None:
    with canvas.layer(at=at, rotate=heading + 90, scale=length / 100, flip=flip):
        canvas.path(
            "M0 0C-12-20-14-44-5-64C1-78 2-88-6-104C12-90 14-74 11-58C15-62 16-66 17-70C20-44 10-20 0 0Z",
            canvas.gradient(tones[1], tones[0]),
            mix(tones[0], CRIMSON, 0.5),
            0.5,
        )
        canvas.line("M0-6C-2-36 6-56 5-78", WHITE_HEAT, 0.8, opacity=0.75)


def _wing(canvas: Canvas, arm: list[Point], first: float, last: float, scale: float) -> None:
    rows = (
        (196, 14, (CRIMSON, FLAME)),
        (140, 15, ("#f04820", GOLD)),
        (90, 17, (FLAME, "#ffe070")),
        (48, 20, (GOLD, WHITE_HEAT)),
    )
    for length, count, tones in rows:
        with canvas.layer(shadow=3):
            for step in range(count):
                place = step / (count - 1)
                reach = length * scale * (0.72 + 0.4 * place)
                heading = first + (last - first) * place**1.3
                _feather(canvas, along(arm, place)[0], heading, reach, tones, flip=last < first)
    canvas.path(taper(arm, [44, 26, 16, 4]), canvas.gradient(WHITE_HEAT, GOLD))
    canvas.line(smooth(arm), FLAME, 4, dash="0.1 11", opacity=0.7)


def _bird(canvas: Canvas) -> None:
    for heading, length in ((150, 70), (176, 100), (200, 122), (224, 104), (248, 74)):
        _feather(canvas, (496, 226), heading, length, (CRIMSON, GOLD), flip=False)
    canvas.line(
        "M424 510l6 44-18 30m18-30l-4 36m4-36l10 30M446 494l18 40-10 32m10-32l4 34m-4-34l16 24", GOLD, 4.5
    )
    for heading in (104, 150, 118, 136):
        _feather(canvas, (398, 506), heading, 130, (FLAME, GOLD), flip=heading < 125)
    body = (
        "M366 548C366 480 392 420 436 384C472 354 478 322 470 284"
        "C462 244 480 212 512 208C526 206 538 208 546 214"
        "L548 236C530 246 520 256 522 282C526 320 540 350 526 402C510 470 440 522 366 548Z"
    )
    canvas.glow(490, 330, 170, GOLD, opacity=0.5)
    canvas.path(body, canvas.gradient(WHITE_HEAT, "#ffe070", "#ff9828"))
    with canvas.layer(clip=body):
        for row in range(19):
            for column in range(12):
                x, y = 350 + column * 18 + row % 2 * 9, 290 + row * 14
                canvas.line(f"M{x} {y}q0 12 4 16q10-4 14-13", "#e85c18", 1.3, opacity=0.15 + row * 0.035)
    canvas.shade(body, "#e84018", (12, 8), opacity=0.6)
    canvas.path(
        "M540 210Q570 196 592 208Q570 210 556 222Q570 222 578 226L546 238Q536 226 540 210Z",
        "#f08820",
        CRIMSON,
        1.2,
    )
    canvas.path("M534 220Q516 210 502 230L484 246Q522 244 534 220Z", CRIMSON)
    canvas.circle(519, 226, 7, "#185c40", WHITE_HEAT, 1.5)
    canvas.circle(521, 224, 2.2, "#ffffff")
    canvas.line("M562 226Q590 214 606 180", LEAF, 3)
    for at, heading in (((606, 180), -70), ((598, 196), -10), ((598, 196), -125)):
        _leaf(canvas, at, heading, 32, SPRING, "#287038")


def _near_trunks(canvas: Canvas) -> None:
    for foot, height, width in (((18, 1230), 860, 74), ((796, 1230), 700, 78)):
        stem = _trunk(canvas, foot, height, width, CHAR)
        for _ in range(30):
            place = canvas.between(0.05, 0.75)
            x, y = along(stem, place)[0]
            x += canvas.between(-24, 24) * (1 - place)
            canvas.line(f"M{x} {y}l3 8-4 7 2 9", canvas.random.choice((FLAME, CRIMSON, "#484048")), 1.8)


def _fawn(canvas: Canvas) -> None:
    for leg in ([(-44, -90), (-46, -46), (-36, 0)], [(34, -90), (44, -46), (50, 0)]):
        canvas.path(taper(leg, [22, 9, 6]), "#70402c")
    canvas.path(
        "M46-200Q14-200 4-222Q36-226 54-208ZM54-208Q34-226 38-250Q60-236 62-212Z", "#c07c48", "#f8d8b0", 1.5
    )
    body = (
        "M-74-106C-70-134-34-132-6-128C18-128 34-140 40-172C38-200 52-216 72-216L108-228"
        "C116-222 112-212 106-206"
        "C96-192 84-182 72-176C70-146 66-110 40-84L32-46L30 0H22L22-46L18-78C-4-72-24-74-40-82"
        "C-46-66-58-56-64-46L-64 0H-72L-76-50C-68-66-78-84-74-106Z"
    )
    canvas.path("M-70-118Q-90-122-94-140Q-72-138-62-124Z", "#fff0dc")
    canvas.path(body, "#c88048")
    canvas.shade(body, "#48242c", (-8, 12))
    canvas.shade(body, GOLD, (3, -4), blur=2, opacity=0.9)
    for x, y in (
        (-56, -114),
        (-40, -119),
        (-22, -116),
        (-4, -117),
        (14, -116),
        (-46, -103),
        (-28, -102),
        (-8, -103),
    ):
        canvas.ellipse(x, y, 4, 3, "#fff0dc")
    canvas.circle(70, -202, 6, CHAR)
    canvas.circle(72, -204, 2, WHITE_HEAT)
    canvas.circle(109, -223, 5, CHAR)
