"""A scarecrow holds his coat open over a family of crows, and takes the rain himself."""

from generators.cards import brushes
from generators.cards.canvas import Canvas, mix
from generators.cards.geometry import Point, oval, polar, taper

STRAW = "#f5c85c"
OCHRE = "#c8862c"
ORANGE = "#e8742a"
RUST = "#a83c24"
COAT = "#2c5860"
DEEP = "#162c3c"
SACK = "#ecc890"
BARK = "#46282a"
CROW = "#16142a"
SHEEN = "#4c5490"
RAIN = "#f4f0e4"

HEM = "M52 850Q96 856 120 912Q170 900 214 956Q270 930 326 974Q380 940 436 964Q470 940 500 946"
CANOPY = f"{HEM}L540 470C420 440 260 410 140 440C130 580 70 700 52 850Z"


def paint(canvas: Canvas) -> None:
    _weather(canvas)
    _fields(canvas)
    _rain(canvas, 260, 1.1, 0.35)
    canvas.path(taper([(540, 1200), (548, 1000), (556, 800)], [34, 28]), BARK)
    with canvas.layer(shadow=8):
        _lining(canvas)
        _legs(canvas)
        _torso(canvas)
    _family(canvas)
    with canvas.layer(shadow=6):
        _sleeve(canvas)
    with canvas.layer(at=(506, 352), rotate=-19, scale=1.08, shadow=6):
        _head(canvas)
    _harvest(canvas)
    for x, y, turn in ((84, 300, 30), (250, 160, -40), (716, 420, 70), (330, 1040, 10), (170, 220, 120)):
        _leaf(canvas, (x, y), turn)
    with canvas.layer(clip="M0 0H800V1200H560V470L130 410L40 860V1200H0Z"):
        _rain(canvas, 170, 1.9, 0.6)
    _drips(canvas)


def _weather(canvas: Canvas) -> None:
    canvas.background(canvas.gradient((0, "#5c3440"), (0.22, "#b85c3c"), (0.5, "#f0a04c"), (0.72, "#fbdc98")))
    for level, colour in ((190, "#a8543e"), (110, "#7c4040"), (30, "#523040")):
        for x in range(860, -80, -84):
            y, radius = level + canvas.between(-24, 24) - x * 0.08 + 30, canvas.between(56, 80)
            fill = canvas.gradient((0.5, colour), (1, mix(colour, "#f0a04c", 0.3)))
            canvas.ellipse(x, y, radius * 1.2, radius * 0.8, fill)
            canvas.line(f"M{x - 44} {y + 14}q24 36 66 16", "#f0a04c", 1.2, opacity=0.35)


def _fields(canvas: Canvas) -> None:
    canvas.path("M-10 850Q200 800 480 850T810 810V1210H-10Z", "#e8a868")
    for x, y, radius in ((30, 830, 34), (700, 836, 30), (746, 812, 42), (790, 820, 30)):
        canvas.line(f"M{x} {y}v{radius + 22}", "#a85c40", 4)
        for degrees in range(0, 360, 45):
            canvas.circle(*polar((x, y), radius * 0.6, degrees), radius * 0.5, "#d8783c")
    field = "M-10 920Q300 880 810 890V1210H-10Z"
    canvas.path(field, canvas.gradient("#e08c3c", "#8c3c28"))
    with canvas.layer(clip=field):
        for x in range(-1400, 1500, 130):
            canvas.path(
                taper([(700 + x * 0.2, 870), (600 + x * 0.5, 1000), (500 + x, 1220)], [1, 34]),
                BARK,
                opacity=0.25,
            )
    puddle = "M250 1084q20-20 90-16q70-14 120 4q50 10 10 26q-50 22-110 12q-120 4-110-26Z"
    canvas.path(puddle, canvas.gradient(COAT, "#8cb0ac"), opacity=0.9)
    for x, y, size in ((330, 1088, 30), (330, 1088, 15), (420, 1094, 24), (420, 1094, 10)):
        canvas.line(oval(x, y, size, size / 4), RAIN, 1.3, opacity=0.7)


def _rain(canvas: Canvas, count: int, width: float, opacity: float) -> None:
    for _ in range(count):
        x, y, length = canvas.between(0, 840), canvas.between(0, 1200), canvas.between(16, 36) * width
        canvas.line(f"M{x} {y}l{-length * 0.2} {length}", RAIN, width, opacity=opacity)


def _straw(canvas: Canvas, root: Point, heading: float, length: float, spread: float = 34) -> None:
    for _ in range(26):
        turn, reach = canvas.between(-spread, spread), length * canvas.between(0.6, 1)
        stalk = [polar(root, turn / 3, heading + 90), polar(root, reach / 2, heading + turn * 0.9)]
        stalk.append(polar(root, reach, heading + turn * 1.1))
        canvas.path(taper(stalk, [5, 4, 1]), mix(OCHRE, "#ffe48c", canvas.random.random()))


def _patch(canvas: Canvas, at: Point, turn: float, colour: str) -> None:
    with canvas.layer(at=at, rotate=turn):
        canvas.path("M-24-22L25-24L23 23L-25 21Z", colour)
        canvas.line("M-10-22v43M10-22v43M-23-8h46M-23 9h46", SACK, 3, opacity=0.4)
        canvas.line(
            "M-14-28v10M2-28v10M16-29v10M-14 17v10M2 17v10M16 18v10M-29-8h10M-29 9h10M19-8h10M19 9h10",
            SACK,
            1.6,
        )


def _legs(canvas: Canvas) -> None:
    canvas.path("M480 830H630V900Q556 920 480 900Z", "#6c4030")
    for leg in ([(516, 870), (504, 950), (496, 1020)], [(596, 860), (612, 950), (600, 1030)]):
        _straw(canvas, leg[-1], 92, 84)
        canvas.path(taper(leg, [76, 66, 40]), canvas.gradient("#8c5434", BARK, to=(1, 0)))
        x, y = leg[-1]
        canvas.line(f"M{x - 22} {y - 4}q22 8 44 0", STRAW, 4)


def _lining(canvas: Canvas) -> None:
    canvas.path(CANOPY, canvas.radial("#fff0b0", "#f8b850", "#b8442a", centre=(0.46, 0.56), radius=0.56))
    with canvas.layer(clip=CANOPY):
        for step in range(12):
            x, y = 150 + step * 34, 500 + step * 40
            check = f"M{x} 420Q{x - 20} 700 {x * 1.3 - 170} 980M40 {y - 40}Q280 {y + 50} 580 {y}"
            canvas.line(check, RUST, 9, opacity=0.11)
        for top, x, y in ((200, 120, 912), (270, 214, 956), (360, 326, 974), (440, 436, 964)):
            canvas.path(
                taper([(top, 480), ((top + x) / 2 + 6, 720), (x, y)], [2, 12, 40]), RUST, opacity=0.16
            )
    canvas.shade(CANOPY, "#5c2028", (0, -120), blur=26, opacity=0.75)
    canvas.line(HEM, DEEP, 17)
    canvas.line(HEM, STRAW, 1.4, dash="6 6")
    roof = "M140 440H520L490 590Q440 574 410 544Q350 556 304 526Q240 540 170 520Z"
    canvas.path(roof, canvas.gradient(DEEP, COAT), DEEP, 2)
    flap = (
        "M136 440C110 560 54 700 42 858L72 852L88 872C100 770 126 690 150 640"
        "L186 590L170 570L204 530L190 450Z"
    )
    canvas.path(flap, canvas.gradient("#3f7478", COAT, DEEP), DEEP, 2)
    canvas.line("M150 470Q148 560 150 636", DEEP, 2)
    for x, y in ((116, 636), (94, 702), (76, 768), (64, 828)):
        canvas.circle(x, y, 9, canvas.gold, BARK, 1)
        canvas.line(f"M{x - 3} {y - 2}l6 4m0-4l-6 4", BARK, 1.2)


def _torso(canvas: Canvas) -> None:
    shirt = "M490 460C470 580 484 740 478 838Q550 852 630 836L610 450Z"
    canvas.path(shirt, "#f0dcb4")
    with canvas.layer(clip=shirt):
        for y in range(480, 900, 30):
            canvas.line(f"M460 {y}q80 22 170-4", RUST, 11, opacity=0.8)
    canvas.shade(shirt, BARK, (-14, 6), opacity=0.4)
    _straw(canvas, (524, 836), 100, 84, 48)
    canvas.line("M478 832Q540 850 620 830", OCHRE, 11)
    canvas.line("M478 832Q540 850 620 830", STRAW, 8, dash="3 11")
    coat = (
        "M560 456C610 440 660 460 676 520C690 660 700 800 724 940"
        "L690 930L676 962L640 940L606 966L572 944C566 780 540 620 560 456Z"
    )
    canvas.path(coat, canvas.gradient(COAT, DEEP))
    canvas.shade(coat, "#f8b850", (-5, 0), blur=3, opacity=0.6)
    canvas.path("M560 456L616 470L600 520L616 536L556 640Q546 540 560 456Z", "#3f7478", DEEP, 1.5)
    _patch(canvas, (664, 872), 8, RUST)
    _mouse(canvas)
    arm = taper([(650, 500), (706, 590), (700, 660), (646, 706)], [70, 64, 54])
    _straw(canvas, (636, 712), 160, 56, 50)
    canvas.path(arm, COAT, DEEP, 2)
    canvas.shade(arm, DEEP, (16, 6), opacity=0.7)
    canvas.line("M676 616q14 4 28 18M676 632q10 10 14 26", DEEP, 2)
    with canvas.layer(at=(630, 712), rotate=-110):
        _glove(canvas)


def _mouse(canvas: Canvas) -> None:
    with canvas.layer(at=(612, 806)):
        for x in (-13, 14):
            canvas.circle(x, -32, 10, "#e8a8a0", "#b8a098", 3)
        canvas.path("M-16 2C-18-36 16-38 16 2Z", "#c8b4a8")
        canvas.line("M-7-19v1M5-19v1", CROW, 4)
        canvas.circle(-2, -11, 2.6, "#d86868")
        canvas.path("M-28-4Q0 4 30-6L30 36Q4 50-24 38Z", "#3f7478", DEEP, 1.5)
        canvas.line("M-22 4L-19 33Q4 43 24 32V3", SACK, 1.3, dash="4 5")
        canvas.line("M-11-3v5M10-3v5", "#e8a8a0", 5)


def _glove(canvas: Canvas) -> None:
    fingers = "M-13-26q-6-14-4-28M-4-30q-3-16 1-30M6-30q1-14 5-26M14-24q4-8 8-18M-14-10q-12-4-18-16"
    canvas.line(fingers, "#8c5434", 12)
    canvas.path("M-15 4L-19-28H19L15 4Z", SACK, "#8c5434", 1.5)
    canvas.line(fingers, SACK, 9.5)
    canvas.line("M-16 2H16", RUST, 7)


def _sleeve(canvas: Canvas) -> None:
    _straw(canvas, (150, 432), -160, 84, 60)
    sleeve = (
        "M530 444C450 420 400 424 340 404C280 388 210 388 146 398"
        "Q130 432 144 466C220 462 270 476 330 484C390 500 440 530 490 540Z"
    )
    canvas.path(sleeve, canvas.gradient("#3f7478", COAT, DEEP))
    canvas.shade(sleeve, "#d8ece0", (0, -5), blur=2, opacity=0.6)
    canvas.line("M330 420q-10 30 4 56M352 428q-6 22 4 44M440 444q-14 34 2 70M176 396q-12 34 0 66", DEEP, 2.4)
    _patch(canvas, (262, 432), 8, OCHRE)
    canvas.path("M500 450L458 480L478 516L462 534L490 640Q496 540 520 470Z", "#3f7478", DEEP, 1.5)
    with canvas.layer(at=(138, 432), rotate=-128):
        _glove(canvas)


def _head(canvas: Canvas) -> None:
    canvas.path(
        "M-36 70L-66 122L-34 112L-20 136L2 116L28 134L40 110L70 116L36 68Z", "#d0a468", "#8c5434", 1.5
    )
    for x, heading in ((-66, 128), (66, 52), (-60, 160), (62, 24)):
        _straw(canvas, (x, -42), heading, 86, 22)
    face = "M-72-60C-100-10-92 50-40 80Q0 94 40 80C92 50 100-10 72-60Z"
    canvas.path(face, SACK)
    with canvas.layer(clip=face):
        for step in range(-96, 100, 8):
            canvas.line(
                f"M{step}-70q{step / 4} 80 0 160M-100 {step}q100 22 200 0", "#a8743c", 0.9, opacity=0.3
            )
        canvas.glow(0, -60, 130, BARK, squash=0.4, opacity=0.8)
    canvas.shade(face, "#8c4428", (18, 4), blur=10)
    canvas.line("M-40 84Q0 98 40 84M20 92q30 4 26 22q-18-2-26-22q4 24-8 38", RUST, 7)
    for x in (-42, 24):
        canvas.circle(x * 1.5 + 5, 28, 15, "#e8684c", opacity=0.65)
        canvas.line(oval(x * 1.5 + 5, 28, 15, 15), RUST, 1.2, dash="3 4")
        canvas.ellipse(x, -2, 13, 15, "#fff8e8")
        canvas.circle(x - 3, 2, 10, BARK)
        canvas.circle(x - 6, -2, 3, "#ffffff")
        canvas.line(f"M{x - 14}-4q3-14 15-13q10 1 13 12", BARK, 3)
    canvas.line("M-60-22q14-2 24-13M16-36q12 10 28 10", BARK, 3.5)
    canvas.path("M-10 6L-28 32Q-12 38 2 30Z", ORANGE, RUST, 1.5)
    canvas.line("M-42 46Q-10 76 26 45M-46 49l7-7M22 41l8 7", BARK, 3.2)
    canvas.line("M-25 53l-2 7M-9 57v7M8 53l3 7", RUST, 1.8)
    canvas.path(
        "M-70-66C-66-110-56-150-40-170Q10-160 44-178C64-150 62-110 72-66Z",
        canvas.gradient("#7c4c38", BARK, to=(1, 0)),
    )
    canvas.path("M-68-96Q0-84 67-98L72-66H-70Z", ORANGE)
    _patch(canvas, (16, -130), -8, COAT)
    canvas.path(
        "M-160-30C-130-66-80-78 0-76S130-80 164-50L140-44L146-34C90-44 60-52 0-50S-100-44-160-30Z",
        canvas.gradient("#8c5840", BARK),
        STRAW,
        1.2,
    )
    _leaf(canvas, (-50, -104), -30)


def _family(canvas: Canvas) -> None:
    bough = [(482, 846), (380, 858), (250, 850), (130, 866)]
    canvas.path(taper(bough, [22, 18, 15, 9]), "#6c3c2c")
    with canvas.layer(at=(184, 852), scale=1.04):
        _crow(canvas, -26)
    with canvas.layer(at=(422, 846), scale=1.16, flip=True):
        _crow(canvas, 16)
    with canvas.layer(at=(304, 850), shadow=3):
        _chick(canvas, (4, -44), 0.9, asleep=False)
        _chick(canvas, (-34, -12), 0.86, asleep=True)
        _chick(canvas, (36, -10), 0.8, asleep=False)
        canvas.path("M-74-20Q0-2 74-20C66 34-66 34-74-20Z", "#7c4428")
        for _ in range(46):
            x, y = canvas.between(-66, 30), canvas.between(-14, 12)
            twig = f"M{x * (1 - y / 60)} {y}q18 8 38 {canvas.between(-8, 6)}"
            canvas.line(twig, canvas.random.choice((STRAW, OCHRE, BARK)), 2)


def _crow(canvas: Canvas, nod: float) -> None:
    canvas.line("M-4-30L0-2l9 5M0-2l-7 6M16-32L18-2l9 5M18-2l-6 6", CROW, 3.5)
    body = "M-6-160C-34-130-46-90-40-48L-58 36L-44 32L-36 44L-26 34L-8-24C36-24 58-84 40-150Z"
    canvas.path(body, CROW)
    canvas.shade(body, "#e89848", (4, 2), blur=2, opacity=0.6)
    canvas.path("M0-128C-36-120-46-70-44-6C-10-36 28-90 0-128Z", canvas.gradient(SHEEN, CROW))
    canvas.line("M-28-80Q-36-50-40-20M-16-78Q-22-54-32-30M-4-82Q-8-62-18-44", "#8890c8", 1.2, opacity=0.7)
    canvas.line("M-26-96q4 12 10 2q5 11 10 0q6 8 10-4M-18-112q4 9 9 1q5 8 9-2", "#8890c8", 1.2)
    with canvas.layer(at=(18, -158), rotate=nod):
        canvas.path("M-26 14C-36-28 10-38 26-12L26 10L20 28L14 22L8 32Z", CROW)
        canvas.path("M22-13Q50-14 66 4Q44 9 22 8Z", "#545068", CROW, 1.5)
        canvas.line("M22 0Q44-1 63 3", CROW, 1.4)
        canvas.line("M-20-8Q-12-24 4-22", SHEEN, 3)
        canvas.circle(7, -7, 7, RAIN)
        canvas.circle(9, -8, 4.4, CROW)
        canvas.circle(10, -10, 1.4, "#ffffff")


def _chick(canvas: Canvas, at: Point, scale: float, *, asleep: bool) -> None:
    with canvas.layer(at=at, scale=scale):
        canvas.path(
            "M-22 24C-38 10-30-10-22-20C-30-44-14-56-4-56l-4-10l9 7l4-11l3 12"
            "C26-54 30-36 22-20C34-6 36 14 22 24Z",
            canvas.gradient("#3c3c60", CROW),
            SHEEN,
            1,
        )
        if asleep:
            canvas.line("M-16-37q5 6 10 0M6-37q5 6 10 0", RAIN, 2)
            canvas.path("M-6-30H6L0-18Z", STRAW)
            return
        for x in (-10, 10):
            canvas.circle(x, -39, 6, RAIN)
            canvas.circle(x + 1, -40, 3.6, CROW)
        canvas.path("M-8-27L0-35L8-27L0-13Z", RUST, STRAW, 2.6)


def _leaf(canvas: Canvas, at: Point, turn: float) -> None:
    with canvas.layer(at=at, rotate=turn):
        canvas.path(
            "M0 12L-18 12L-13 5L-25-9L-14-8L-14-17L-6-11L0-30L6-11L14-17L14-8L25-9L13 5L18 12Z",
            STRAW,
            RUST,
            1,
        )
        canvas.line("M0 24V-18M0 8L-15-4M0 8L15-4", RUST, 1.3)


def _harvest(canvas: Canvas) -> None:
    canvas.path("M-10 1120Q160 1100 340 1160T810 1110V1210H-10Z", "#4c2428")
    for x in (*range(0, 70, 11), *range(730, 810, 11)):
        top, lean = canvas.between(950, 1060), canvas.between(-30, 10)
        canvas.line(f"M{x} 1200Q{x} {top + 60} {x + lean} {top}", OCHRE, 2)
        for step in range(6):
            canvas.line(f"M{x + lean - 5} {top - step * 7 - 6}l5 6l5-7", STRAW, 3.4)
    for x, y, scale in ((142, 1096, 1.15), (250, 1146, 0.66), (668, 1128, 0.85)):
        with canvas.layer(at=(x, y), scale=scale, shadow=5):
            canvas.path(taper([(0, -40), (2, -64), (16, -78)], [20, 11, 9]), "#4c5430")
            for offset in (-44, 44, -24, 24, 0):
                skin = canvas.radial("#fca848", ORANGE, RUST, centre=(0.4, 0.25), radius=0.8)
                canvas.path(oval(offset, 0, 30 - abs(offset) / 20, 52 - abs(offset) / 6), skin, RUST, 1.4)
            canvas.line("M6-54c30-20 44 0 30 2s0-24 24-14", "#4c5430", 2.4)


def _drips(canvas: Canvas) -> None:
    for x, y in ((200, 388), (296, 390), (372, 408), (690, 520), (470, 166), (620, 240)):
        canvas.line(f"M{x - 5} {y - 5}l-8-9M{x} {y - 8}v-10M{x + 5} {y - 5}l9-8", RAIN, 2, opacity=0.85)
    for x, y in ((58, 890), (54, 930), (664, 280), (666, 318), (668, 364), (722, 964)):
        canvas.path(f"M{x} {y - 9}c9 12 4 17 0 17s-9-5 0-17Z", RAIN, opacity=0.9)
    brushes.specks(canvas, (140, 540, 460, 700), 24, "#fff6d0", (1, 2.2))
