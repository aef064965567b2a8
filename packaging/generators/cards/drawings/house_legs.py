"""A house tiptoes away over the moonlit moor, shoes in hand, and leaves a gap in its sleeping row."""

import math

from generators.cards import brushes
from generators.cards.canvas import Canvas, mix
from generators.cards.geometry import Point, polar, polyline, taper

NIGHT, MOONLIGHT, AMBER, HEATHER = "#06241e", "#d8f8c8", "#ffcf78", "#78c088"
PLASTER, TILE, INK = "#f0dcbc", "#bc4430", "#1c2420"

MOON = (168, 178)
WALL = "M-112 0Q-122-110-114-204L0-306L114-204Q122-110 112 0Z"


def paint(canvas: Canvas) -> None:
    _sky(canvas)
    _hills(canvas)
    _row(canvas)
    _moor(canvas)
    with canvas.layer(shadow=5):
        _leg(canvas, [(440, 480), (392, 640), (226, 616)], 118)
        _leg(canvas, [(500, 490), (652, 690), (596, 1016)], 58)
    with canvas.layer(at=(470, 486), rotate=13, scale=1.08, shadow=8):
        _runaway(canvas)
    _heather(canvas)


def _sky(canvas: Canvas) -> None:
    canvas.background(canvas.gradient((0, "#04261c"), (0.3, "#0a4430"), (0.5, "#186c44"), (0.64, "#58b070")))
    brushes.starfield(canvas, (30, 30, 770, 560), 190)
    canvas.glow(*MOON, 420, "#a8ec98", opacity=0.85)
    canvas.glow(*MOON, 210, MOONLIGHT)
    with canvas.layer(at=MOON):
        canvas.circle(0, 0, 104, canvas.radial("#fffff0", "#f4fcd8", "#dcf4b8"))
        for x, y, radius in (
            (-40, -34, 24),
            (-12, -56, 12),
            (38, 12, 28),
            (-46, 36, 13),
            (6, 58, 16),
            (52, -44, 9),
        ):
            canvas.ellipse(x, y, radius, radius * 0.85, "#a8d498", opacity=0.35)
    for x, y, length, colour in (
        (-80, 440, 380, "#3c9060"),
        (540, 400, 340, "#2c7c54"),
        (-40, 530, 340, "#68b87c"),
        (480, 560, 380, "#48a068"),
        (380, 660, 460, "#a8e4a0"),
    ):
        for band in range(3):
            left, level = x + band * 36, y + band * 13
            wisp = [
                (left, level),
                (left + length * 0.4, level - 20),
                (left + length * 0.7, level - 16),
                (left + length, level - 36),
            ]
            canvas.path(taper(wisp, (2, 24, 12, 1)), colour, opacity=0.4)


def _hills(canvas: Canvas) -> None:
    for ridge, colour in (
        ("M0 750Q140 700 320 756T620 750Q720 730 800 750", "#1c6444"),
        ("M0 800Q300 770 470 812Q650 860 800 812", "#124c38"),
        ("M0 850Q400 840 580 880Q700 900 800 866", "#0a3428"),
    ):
        canvas.path(f"{ridge}V1200H0Z", colour)
        canvas.line(ridge, MOONLIGHT, 2, opacity=0.55)
    for x, y in ((120, 792), (420, 796), (700, 830)):
        canvas.glow(x, y, 240, MOONLIGHT, squash=0.12, opacity=0.5)
    for x, y, scale in ((440, 779, 0.8), (478, 779, 1.2), (520, 775, 1), (556, 768, 0.7)):
        with canvas.layer(at=(x, y), scale=scale, rotate=canvas.between(-8, 8)):
            canvas.path("M-11 4L-9-30L-2-40L8-34L12 4Z", "#124c38")
            canvas.line("M-9-30L-2-40L8-34", MOONLIGHT, 1.6, opacity=0.8)
    for _ in range(16):
        firefly = canvas.between(60, 750), canvas.between(660, 830)
        canvas.glow(*firefly, 14, "#e8ff90", opacity=0.8)
        canvas.circle(*firefly, 2, "#fcffd8")


def _row(canvas: Canvas) -> None:
    canvas.path("M0 1000L520 916Q680 900 800 940V1200H0Z", canvas.gradient("#185038", NIGHT))
    for x, y, scale in (
        (722, 924, 0.26),
        (648, 924, 0.3),
        (562, 928, 0.36),
        (458, 942, 0.44),
        (154, 984, 0.56),
        (6, 1008, 0.62),
    ):
        with canvas.layer(at=(x, y), scale=scale):
            _sleeping_house(canvas, mix("#74a890", "#90c0a0", x / 800))
    canvas.path("M214 984L236 944L372 926L388 956Z", "#c0b880", INK, 3)
    canvas.line("M238 946V838L304 772L370 826V926", PLASTER, 2.5, opacity=0.8, dash="7 9")
    canvas.glow(306, 910, 130, AMBER, opacity=0.8)
    with canvas.layer(at=(300, 958), rotate=-7, scale=0.92):
        _bed(canvas)


def _shell(canvas: Canvas, wall: str, roof: str) -> None:
    canvas.path("M52-240V-322H88V-210Z", roof)
    canvas.rect(46, -334, 48, 14, mix(roof, INK, 0.3), corner=3)
    canvas.path(WALL, wall)
    for row in range(10):
        for _ in range(3):
            canvas.rect(canvas.between(-108, 84), -200 + row * 20, 24, 9, roof, corner=2, opacity=0.16)
    for side in (-1, 1):
        for step in range(8, -1, -1):
            with canvas.layer(at=(side * step * 16, -314 + step * 14.6), rotate=side * 40, flip=side < 0):
                canvas.path(
                    "M-4-15H20Q32 0 20 15H-4Z", mix(roof, INK, step % 2 * 0.14), mix(roof, INK, 0.5), 1.5
                )


def _sleeping_house(canvas: Canvas, wall: str) -> None:
    _shell(canvas, wall, mix(TILE, NIGHT, 0.55))
    canvas.circle(0, -240, 17, NIGHT, opacity=0.7)
    for x in (-54, 54):
        canvas.path(f"M{x - 33} -124v-36a33 33 0 0 1 66 0v36z", mix(wall, PLASTER, 0.3), NIGHT, 4)
        canvas.line(f"M{x - 24} -154q24 24 48 0m-40 7l-5 10m21-5v11m16-16l5 10", NIGHT, 5)
    canvas.path("M-24 0V-62a24 24 0 0 1 48 0V0Z", mix(wall, NIGHT, 0.75))
    canvas.circle(13, -38, 4, AMBER)


def _bed(canvas: Canvas) -> None:
    canvas.line("M-58 6V-72M54 6V-44M-58-14H54", "#54302c", 7)
    canvas.ellipse(-40, -42, 18, 12, "#fff8e8")
    canvas.circle(-34, -54, 13, "#d89c70")
    canvas.path("M-46-48Q-60-52-72-42Q-62-76-26-65Z", "#d8504c")
    canvas.circle(-72, -41, 4.5, "#fff8e8")
    canvas.line("M-34-56q3 3 6 0", INK, 1.5)
    canvas.path("M-54-12V-34Q-30-42-20-50Q4-60 20-42Q36-38 48-46L51-12Z", "#2c8088")
    canvas.line("M-26-44V-13M-4-52V-13M18-42V-13M-52-27H50", PLASTER, 1.6, dash="3 4")
    canvas.line("M72 0V-92M62 1H82", "#54302c", 3.5)
    canvas.path("M53-86L62-114H82L91-86Z", "#fff4c4", "#d8843c")


def _moor(canvas: Canvas) -> None:
    canvas.path("M0 1050Q300 1000 520 990T800 970V1200H0Z", canvas.gradient("#388850", "#083024"))
    canvas.path(
        taper([(310, 972), (350, 1020), (470, 1076), (640, 1104), (830, 1060)], (30, 56, 80, 60)),
        canvas.gradient("#98c490", "#d0ecb0", to=(1, 0)),
    )
    for _ in range(240):
        x, y = canvas.between(0, 800), canvas.between(0, 1)
        if not 290 < x < 460:
            level = 1030 - x * 0.11 + y * 60
            canvas.line(
                f"M{x:.0f} {level:.0f}l-4-9m4 9l1-12m-1 12l6-8",
                mix(HEATHER, NIGHT, canvas.between(0, 0.7)),
                2,
            )
    for x, y in ((330, 1000), (376, 1040), (440, 1056), (510, 1092)):
        canvas.ellipse(x, y, 11, 4.5, INK, opacity=0.6)
        for toe in range(3):
            canvas.circle(x + 16 - toe, y - 3 + toe * 5, 2.2, INK, opacity=0.6)
    canvas.glow(630, 1108, 80, INK, squash=0.2)


def _leg(canvas: Canvas, bones: list[Point], foot_turn: float) -> None:
    hip, knee, ankle = bones
    outline = taper([hip, knee], (36, 22, 21)) + taper([knee, ankle], (22, 27, 17, 15))
    canvas.path(outline, PLASTER)
    with canvas.layer(clip=outline):
        for (x0, y0), (x1, y1) in ((hip, knee), (knee, ankle)):
            canvas.path(_stripes((x0, y0), (x1, y1)), stroke="#b02c34", width=12)
    canvas.shade(outline, NIGHT, (8, 0), blur=4, opacity=0.6)
    canvas.circle(*knee, 15, "#b02c34")
    with canvas.layer(at=ankle, rotate=foot_turn):
        foot = "M-10-6Q10-14 30-4Q54 4 76 0L92-22Q102-24 101-12L94 12Q88 22 72 20Q44 16 22 26Q0 36-6 18Z"
        canvas.path(foot, "#b02c34")
        canvas.path("M-6 18Q0 36 22 26Q14 10-6 18Z", PLASTER)
        canvas.path("M84-11L92-22Q102-24 101-12L98-2Z", "#f0b490")


def _stripes(start: Point, end: Point) -> str:
    count = round(math.dist(start, end) / 25)
    heading = math.degrees(math.atan2(end[1] - start[1], end[0] - start[0]))
    places = [polar(start, step * 25, heading) for step in range(count)]
    return "".join(
        polyline([polar(place, 20, heading - 90), polar(place, 20, heading + 90)]) for place in places
    )


def _runaway(canvas: Canvas) -> None:
    smoke: list[Point] = [
        (70, -330),
        (40, -366),
        (-50, -350),
        (-150, -300),
        (-240, -310),
        (-330, -250),
        (-420, -240),
    ]
    fade = canvas.gradient((0, MOONLIGHT, 0.05), (1, MOONLIGHT, 0.55), to=(1, 0))
    with canvas.layer(blur=3):
        canvas.path(taper(smoke, (12, 26, 36, 22, 2)), fade)
    for x in range(-104, 110, 19):
        root = [(x, 0), (x - 8, 20), (x - canvas.between(0, 26), canvas.between(34, 66))]
        canvas.path(taper(root, (9, 4, 1)), "#483030")
    _shell(canvas, "#fff0d0", TILE)
    canvas.shade(WALL, "#2c7058", (36, 0), blur=18, opacity=0.5)
    canvas.rect(-120, -12, 240, 22, "#64786c", corner=5)
    canvas.line("".join(f"M{x} -11v20" for x in range(-96, 110, 28)), INK, 1.6, opacity=0.6)
    canvas.circle(0, -244, 17, AMBER, TILE, 4)
    canvas.line("M-17-244H17M0-261v34", TILE, 2.5)
    for x, brow in ((-54, "M-88-198Q-56-206-30-222"), (54, "M28-208Q58-216 88-194")):
        canvas.glow(x, -152, 86, "#ffb840", opacity=0.7)
        canvas.path(
            f"M{x - 33} -120v-40a33 33 0 0 1 66 0v40z", canvas.gradient("#fff8d0", "#ffc850"), "#54302c", 5
        )
        canvas.line(f"M{x} -192v72M{x - 33} -156h66", "#c8843c", 2.5)
        canvas.circle(x - 14, -140, 17, INK)
        canvas.circle(x - 19, -146, 5, "#ffffff")
        canvas.path(f"M{x - 32} -166a33 33 0 0 1 64 0z", "#2c8088", "#54302c", 3)
        canvas.line(brow, "#54302c", 7)
        canvas.rect(x - 39, -120, 78, 11, "#2c8088", corner=3)
        canvas.glow(x * 1.35, -84, 34, "#f06858", opacity=0.6)
    canvas.path("M-24-12V-62a24 24 0 0 1 48 0V-12Z", "#b83838", "#54302c", 4)
    _arms(canvas)


def _arms(canvas: Canvas) -> None:
    for arm in ("M116-96Q190-50 186-16Q150 10 30-22", "M-116-92Q-150-40-184-52Q-216-70-228-132"):
        canvas.line(arm, INK, 15)
        canvas.line(arm, "#c8d4bc", 9)
    hush = "M46-26Q46-48 34-48Q28-56 20-50Q14-56 6-50L5-86Q-1-95-7-86L-8-30Q-8-4 16-4Q40-4 46-26Z"
    canvas.path(hush, "#fffaf0", INK, 2.5)
    canvas.line("M6-50v16M20-50v16M34-48v14M-7-32H18q6 8-2 11H6", INK, 1.8)
    for tilt, x in ((24, -290), (-4, -256)):
        canvas.line(f"M-256-138L{x} -92", PLASTER, 2)
        with canvas.layer(at=(x, -92), rotate=tilt, flip=True):
            canvas.path("M-14 0H14L15 36Q46 40 48 60H-16Z", "#a86030", INK)
            canvas.line("M-15 62H48M-13 68H0", INK, 6)
            canvas.line("M6 8h8M6 17h8M7 26h8M10 35h8", AMBER, 2)
    canvas.path(
        "M-218-128Q-214-152-236-158Q-260-158-262-138Q-256-132-248-144L-240-140L-252-132Q-244-120-218-128Z",
        "#fffaf0",
        INK,
        2.5,
    )
    canvas.line("M-224-150q2-14 10-22M-234-156q-4-12 0-22", "#fffaf0", 7)


def _heather(canvas: Canvas) -> None:
    canvas.path("M0 1110Q160 1070 330 1140T800 1150V1200H0Z", NIGHT)
    for _ in range(130):
        x = canvas.between(-10, 810)
        height = canvas.between(40, 80) + (x - 520) ** 2 / 2600
        foot, lean = canvas.between(1170, 1230), canvas.between(-26, 30)
        canvas.line(f"M{x:.0f} {foot:.0f}l{lean:.0f} {-height:.0f}", "#1c5038", 2)
        colour = mix("#e4fcd8", "#28784c", canvas.between(0, 1))
        for bell in range(10):
            t = 1 - bell * 0.05
            canvas.ellipse(
                x + lean * t + (bell % 2 - 0.5) * (3 + bell * 0.7),
                foot - height * t,
                2.2 + bell * 0.16,
                3.4,
                colour,
            )
