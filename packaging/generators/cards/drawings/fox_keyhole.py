"""A giant fox sleeps in the snow with summer locked in its chest, and a child brings the key."""

from generators.cards import brushes
from generators.cards.canvas import Canvas, mix
from generators.cards.geometry import Point, along, oval, polar, taper

GOLD = "#ffd98e"
LAMP = "#ffd77a"
CREAM = "#fff3de"
SNOW = "#f8fbf4"
INK = "#2a1730"
ORANGE = "#ee7c30"
RUST = "#9c2f2c"
PINE = "#173f48"
COAT = "#27508c"
SKIN = "#f5c4a0"

BODY = (
    "M318 420C280 490 268 560 272 620L260 640L272 644C268 720 284 780 290 840L280 960H660"
    "C720 860 690 750 630 690C610 590 590 490 530 410Z"
)
TAIL = (
    "M672 806C740 816 772 890 750 970C726 1056 610 1090 520 1062L530 1076C470 1066 420 1030 400 984"
    "L394 1000C376 970 370 936 380 896C400 924 430 930 470 924L462 912C540 926 650 930 672 806Z"
)
HALF_HEAD = (
    "M-1-118C36-120 62-114 82-102C98-150 128-196 172-222C194-160 190-94 164-42C172-14 190 10 214 26"
    "L196 32L224 56L190 60L200 80C130 92 74 118 38 178Q22 202-1 202Z"
)
KEYHOLE = "M-34 52A66 66 0 1 1 34 52L60 176H-60Z"


def paint(canvas: Canvas) -> None:
    _wood(canvas)
    with canvas.layer(shadow=8):
        _body(canvas)
    with canvas.layer(at=(412, 642)):
        _keyhole(canvas)
    with canvas.layer(at=(408, 336), rotate=-13, scale=0.98, shadow=8):
        _head(canvas)
    _thaw(canvas)
    with canvas.layer(shadow=7):
        _tail(canvas)
    with canvas.layer(at=(168, 1104), scale=0.98, shadow=4):
        _child(canvas)
    for root, turn, size in (((-10, 1230), -48, 0.85), ((810, 1220), -140, 1.05)):
        _fir_bough(canvas, root, turn, size)
    for x, y, turn in ((214, 770, -20), (236, 660, -35), (130, 590, -10)):
        _butterfly(canvas, (x, y), turn)
    brushes.specks(canvas, (0, 0, 800, 1200), 190, "#ffffff", (1.2, 3.8))


def _wood(canvas: Canvas) -> None:
    canvas.background(canvas.gradient((0, "#173f4c"), (0.4, "#4f8c84"), (0.72, "#cfe4c8")))
    canvas.glow(150, 420, 460, "#f4f0d0", opacity=0.6)
    for x in range(0, 840, 44):
        spine = [(x, 900), (x + canvas.between(-12, 12), 450), (x + canvas.between(-20, 20), -10)]
        canvas.path(taper(spine, [15, 6]), "#9cc4b0", opacity=0.35)
    for x in range(-10, 860, 62):
        _far_fir(canvas, (x, canvas.between(860, 890)), canvas.between(0.8, 1.4))
    canvas.path("M-10 880Q200 830 440 870T810 850V1210H-10Z", canvas.gradient("#dcebdf", "#8fb4bc"))
    for x, lean, width in ((66, 26, 44), (164, -30, 24), (668, 30, 26), (748, -16, 42)):
        _birch(canvas, x, lean, width)
    canvas.path("M-10 930Q180 890 420 930T810 900V1210H-10Z", canvas.gradient(SNOW, "#9dbcc8"))
    canvas.glow(540, 1050, 300, "#3f6c84", opacity=0.6, squash=0.25)


def _far_fir(canvas: Canvas, foot: Point, scale: float) -> None:
    with canvas.layer(at=foot, scale=scale, opacity=0.55):
        canvas.path(
            "M0-190Q8-160 22-142l-12-2Q20-112 36-96l-16-2Q30-62 50-46l-20-2Q40-16 60 0H-60Q-40-16-30-48"
            "l-20 2Q-30-62-20-98l-16 2Q-20-112-10-144l-12 2Q-8-160 0-190Z",
            "#5c9488",
        )


def _birch(canvas: Canvas, x: float, lean: float, width: float) -> None:
    spine = [(x, 940), (x + lean * 0.2, 480), (x + lean, -20)]
    for fraction, side in ((0.5, 1), (0.66, -1), (0.8, 1)):
        (left, top), _ = along(spine, fraction)
        limb = [(left, top), (left + side * 50, top - 50), (left + side * 72, top - 150)]
        canvas.path(taper(limb, [width / 4, 1]), "#a8c8b8")
    trunk = taper(spine, [width, width * 0.6])
    canvas.path(trunk, canvas.gradient("#7ca8a0", "#e4eedc"))
    canvas.shade(trunk, PINE, (width / 3, 0), blur=4, opacity=0.45)
    with canvas.layer(clip=trunk):
        for _ in range(30):
            (left, top), _heading = along(spine, canvas.random.random())
            left += canvas.random.choice((-0.7, 0)) * width
            canvas.path(
                f"M{left} {top}q{width / 3}-7 {width * 0.7} 0q{-width / 3} 4 {-width * 0.7} 0Z", "#2f5c60"
            )


def _tuft(canvas: Canvas, at: Point, turn: float, colour: str) -> None:
    with canvas.layer(at=at, rotate=turn, scale=canvas.between(0.7, 1.2)):
        canvas.line("M-6 0Q-7 14-2 26M1-4Q1 12 4 22M8 0Q9 8 9 14", colour, 1.3, opacity=0.5)


def _body(canvas: Canvas) -> None:
    canvas.path(BODY, canvas.gradient(ORANGE, RUST, to=(0.7, 1)))
    with canvas.layer(clip=BODY):
        for row in range(15):
            for x in range(260 + row % 2 * 17, 720, 34):
                _tuft(canvas, (x, 440 + row * 34 + canvas.between(-8, 8)), (400 - x) / 9, GOLD)
        canvas.path(
            "M630 690C560 700 540 780 548 900L520 900C520 780 540 690 630 690Z", "#5a1c2c", opacity=0.4
        )
        canvas.glow(410, 920, 110, INK)
    canvas.shade(BODY, "#5a1c38", (26, 0), blur=14)
    canvas.shade(BODY, "#ffe0a0", (-7, 0), blur=3, opacity=0.7)
    for mirrored in (False, True):
        with canvas.layer(at=(412, 0), flip=mirrored):
            canvas.path(
                "M-130 720C-128 800-104 870-104 930C-130 936-136 968-114 970H-56C-40 966-44 940-46 920"
                "C-44 880-30 840-24 780Z",
                canvas.gradient((0, "#d85c2c", 0), (0.3, "#c24f2c"), (0.68, "#3a1f32")),
            )
            canvas.line("M-106 950q-5 8-3 18M-84 950q-4 8-2 18", "#8a5a60", 2)
    bib = (
        "M320 450C292 520 286 580 296 640L306 620C300 690 312 740 330 780L336 756C340 810 358 846 378 866"
        "L382 846Q394 884 412 904Q432 880 442 846L448 866C468 840 484 806 488 756L496 780"
        "C514 736 524 690 520 620L532 640C542 570 536 510 510 440Z"
    )
    canvas.path(bib, canvas.gradient((0.1, "#c8a098"), (0.35, CREAM)))
    with canvas.layer(clip=bib):
        for _ in range(70):
            across = canvas.between(295, 535)
            _tuft(canvas, (across, canvas.between(500, 870)), (across - 412) / 9, "#c89878")


def _keyhole(canvas: Canvas) -> None:
    canvas.glow(0, 60, 210, LAMP, opacity=0.8)
    canvas.line(KEYHOLE, "#8a5420", 19)
    canvas.line(KEYHOLE, canvas.gold, 15)
    canvas.line(KEYHOLE, "#8a5420", 10, dash="0.1 15", opacity=0.55)
    with canvas.layer(clip=KEYHOLE):
        canvas.rect(-70, -80, 140, 260, canvas.gradient((0, "#1f84d0"), (0.35, "#7cd0ec"), (0.6, "#fff0b0")))
        canvas.glow(-14, -8, 64, "#fff6c8")
        for degrees in range(0, 360, 30):
            ray = [polar((-14, -8), 27, degrees), polar((-14, -8), 40, degrees)]
            canvas.path(taper(ray, [5, 1]), "#ffe45c")
        canvas.circle(-14, -8, 22, "#ffe45c")
        canvas.path("M14 26q4-14 16-10q10-16 24-2q16-2 16 12Z", "#ffffff")
        brushes.far_bird(canvas, (30, -26), 0.45, 0, "#ffffff")
        canvas.path("M-70 104Q-20 76 70 104V180H-70Z", "#8cc85c")
        canvas.line("M12 100V76", "#5a3a2a", 4)
        for x, y in ((3, 74), (22, 74), (12, 62)):
            canvas.circle(x, y, 11, "#2f8a4c")
        canvas.path("M-70 134Q10 104 70 128V180H-70Z", "#3f9a50")
        for _ in range(16):
            _flower(canvas, (canvas.between(-52, 52), canvas.between(130, 172)), 0.6)
    canvas.line(KEYHOLE, "#8a5420", 2)


def _head(canvas: Canvas) -> None:
    for mirrored in (False, True):
        with canvas.layer(flip=mirrored):
            _half_face(canvas, 0 if mirrored else 0.18)
    canvas.glow(0, 90, 26, "#ffc070", opacity=0.6, squash=2.6)
    canvas.path("M-25 160Q0 148 25 160Q24 180 0 187Q-24 180-25 160Z", INK)
    canvas.ellipse(-7, 161, 9, 3.5, "#a890a8")
    brushes.spark(canvas, (0, -52), 2)
    canvas.path(
        "M-86-102C-74-136-30-142 0-140S74-134 86-102Q72-92 58-102Q44-84 24-100Q2-88-14-102Q-36-90-52-104"
        "Q-70-92-86-102Z",
        canvas.gradient("#ffffff", "#d8e8ec"),
    )
    with canvas.layer(at=(14, -140), rotate=10):
        _robin(canvas)


def _half_face(canvas: Canvas, dusk: float) -> None:
    canvas.path(HALF_HEAD, canvas.gradient((0, INK), (0.16, "#b83c28"), (0.4, ORANGE), (0.7, "#f7983c")))
    with canvas.layer(clip=HALF_HEAD):
        canvas.path("M102-88C114-130 136-166 164-190C178-144 172-98 152-58Z", "#4a2234")
        canvas.path("M100-88l26-46l-4 26l22-38l-6 40l18-24l-6 32l14-10l-12 52Z", CREAM)
        canvas.path(
            "M230 20C170 50 110 28 64 62C30 90 34 140-1 166V210H230Z",
            canvas.gradient((0.2, CREAM), (1, "#d8b4a8")),
        )
        for degrees in range(-70, 10, 13):
            for radius in (84, 120, 156):
                x, y = polar((0, 14), radius, degrees + radius / 12)
                if y > -84:
                    _tuft(canvas, (x, y), degrees - 80, GOLD)
        canvas.glow(200, 0, 190, "#5a1c38", opacity=0.2 + dusk * 2)
    canvas.glow(78, 16, 50, "#ffd090", opacity=0.5, squash=0.55)
    canvas.glow(110, 66, 34, "#f58a80", opacity=0.45, squash=0.6)
    canvas.path("M42 28Q88 38 124-8Q98 48 42 34Z", INK, INK, 2)
    canvas.line("M80 32l3 11M96 25l7 10M110 13l10 8", INK, 2.4)
    canvas.path(taper([(44, 32), (32, 62), (24, 110)], [5, 5, 0]), RUST, opacity=0.45)
    canvas.path("M44-20Q62-40 86-32Q66-20 44-20Z", CREAM, opacity=0.8)
    canvas.line("M0 186v6Q22 192 40 166", INK, 2)
    canvas.line("M52 134Q100 116 156 128M48 144Q94 136 140 156", "#fffaf0", 1.4)


def _robin(canvas: Canvas) -> None:
    canvas.line("M-3 2v-10M5 2v-10", INK, 1.6)
    canvas.path("M-18-38C-18-56 6-56 10-40Q18-30 40-38L38-28L22-20C14-2-24-2-18-38Z", "#8a6448")
    canvas.path("M-18-42Q-4-46-2-32Q2-20 10-10C-8-2-22-16-18-38Z", "#f0583c")
    canvas.path("M-17-44l-10 4l10 3Z", LAMP)
    canvas.circle(-9, -43, 2, INK)


def _tail(canvas: Canvas) -> None:
    canvas.path(TAIL, canvas.gradient("#f7983c", "#b83c2c", to=(0.5, 1)))
    with canvas.layer(clip=TAIL):
        for _ in range(110):
            x, y = canvas.between(500, 770), canvas.between(810, 1080)
            _tuft(canvas, (x, y), (y - 830) * 0.25 + (760 - x) * 0.26, GOLD)
        canvas.path("M470 890l56 50l-36 0l62 42l-50-2l52 48l-46-8l40 66H360V880Z", CREAM)
        canvas.line("M392 936Q410 996 480 1030M410 946Q440 980 490 996M430 1000q20 30 60 46", "#d0a890", 1.5)
    canvas.shade(TAIL, "#5a1c38", (10, 20), blur=12, opacity=0.45)


def _thaw(canvas: Canvas) -> None:
    with canvas.layer(blur=5):
        canvas.path("M352 818H472L620 1200H160Z", canvas.gradient((0, LAMP, 0.2), (0.5, LAMP, 0.5)))
    with canvas.layer(blur=9):
        canvas.path("M340 980H470C490 1060 560 1120 560 1210H220C240 1110 300 1040 340 980Z", "#8cc060")
    for index in range(330):
        depth = index / 330
        x, y = 400 + canvas.between(-1, 1) * (70 + depth * 125), 985 + depth * 215
        canvas.line(
            f"M{x} {y}q0-7-5-12m5 12q0-9 5-16", mix("#2f7a4c", "#b4d468", canvas.random.random()), 1.8
        )
        if index % 7 == 0:
            _flower(canvas, (x, y - 16), 0.7 + depth * 0.7)


def _flower(canvas: Canvas, at: Point, scale: float) -> None:
    colour = canvas.random.choice(("#e8402f", "#ffffff", "#ffe45c"))
    with canvas.layer(at=at, scale=scale):
        canvas.line("M0 0q2 8 0 16", "#256a44", 1.6)
        for degrees in range(0, 360, 72):
            canvas.circle(*polar((0, 0), 4.4, degrees), 3.4, colour)
        canvas.circle(0, 0, 2.4, "#b8701c")


def _butterfly(canvas: Canvas, at: Point, turn: float) -> None:
    canvas.glow(*at, 34, LAMP, opacity=0.7)
    for mirrored in (False, True):
        with canvas.layer(at=at, rotate=turn, flip=mirrored):
            canvas.path("M0 0C4-20 24-20 17-4L8 2C20 10 6 20 0 4Z", "#ffe45c", "#8a5420", 1)
            canvas.line("M0 8V-5l4-8", INK, 1.4)


def _fir_bough(canvas: Canvas, root: Point, turn: float, scale: float) -> None:
    for spread, length in ((-30, 130), (28, 140), (0, 190)):
        with canvas.layer(at=root, rotate=turn + spread, scale=scale):
            for x in range(0, length, 6):
                reach = 30 - 18 * x / length
                needles = f"M{x + 20} {-reach}L{x} 0l20 {reach}"
                canvas.line(needles, mix(PINE, "#3f7c70", canvas.between(0, 0.7)), 3.4)
            brushes.specks(canvas, (30, -14, length, 14), 26, SNOW, (1.5, 4))


def _child(canvas: Canvas) -> None:
    canvas.glow(0, 2, 70, "#3f6c84", opacity=0.7, squash=0.2)
    canvas.path(taper([(-12, -80), (-20, -48), (-38, -26)], [24, 19, 16]), "#3a2a48")
    canvas.path(taper([(12, -80), (22, -50), (18, -24)], [24, 19, 16]), "#3a2a48")
    canvas.path("M8-30H28V-14Q46-10 44 0H8ZM-42-36L-26-24L-36-12Q-22-4-28 2Q-46-2-56-20Z", "#7a3c2c")
    canvas.line("M7-30H29M-43-36l17 12", CREAM, 7)
    canvas.path(taper([(12, -156), (46, -166), (70, -194)], [24, 21, 17]), "#1b3868")
    coat = "M-12-178C-36-160-36-116-48-74Q-2-54 42-72C36-110 38-150 22-178Z"
    canvas.path(coat, COAT)
    canvas.shade(coat, "#101c48", (-14, 0), blur=6)
    canvas.shade(coat, LAMP, (4, 0), blur=2, opacity=0.8)
    canvas.line("M-47-73Q-2-54 41-71", CREAM, 11)
    canvas.line("M-40-92l7-6l5 10l8-7l6 9l8-8l7 9l7-9l8 7l6-9l8 6l5-8", GOLD, 1.8)
    canvas.path(taper([(-6, -176), (-42, -164), (-62, -140), (-86, -136)], [13, 15, 17]), "#d8402f")
    with canvas.layer(at=(2, -208), rotate=-20):
        _child_head(canvas)
    canvas.path(taper([(-16, -178), (4, -172), (24, -180)], [14, 17, 12]), "#d8402f")
    with canvas.layer(at=(80, -204), rotate=26):
        _key(canvas)
    canvas.path(taper([(-4, -152), (34, -136), (62, -156)], [24, 21, 17]), "#3566a8", "#1b3868", 1.2)
    for at, turn in (((64, -158), 40), ((66, -192), 60)):
        with canvas.layer(at=at, rotate=turn):
            canvas.path("M-7 0C-18-10-14-18-7-11C-10-28 12-28 9-8L7 0Z", "#d8402f")
            canvas.line("M-8 1H8", CREAM, 6)


def _child_head(canvas: Canvas) -> None:
    canvas.path(
        "M-24-14C-20-36 16-38 26-16C28-10 26-5 27-2C29 1 34 2 33 6L28 10Q30 14 27 17"
        "C27 24 22 30 13 30C-2 31-26 20-24-14Z",
        SKIN,
    )
    for x, y in ((-24, 0), (-22, 12), (-13, 16), (-12, 3), (-4, -6), (8, -15), (20, -18)):
        canvas.circle(x, y, 7.5, "#c8602c", "#963c20", 1)
    canvas.glow(10, 12, 13, "#f0605a", opacity=0.75)
    canvas.ellipse(17, -2, 2.8, 3.8, INK)
    canvas.circle(18, -3.4, 1, "#ffffff")
    canvas.path("M28 15q-5 1-9-1q2 8 8 6Z", "#a83838")
    canvas.path("M26-24C20-54-22-62-40-40C-42-26-36-12-30-6Z", "#d8402f")
    canvas.line("M-32-26Q-12-42 14-38", CREAM, 4, dash="0.1 8")
    canvas.line("M-29-8Q-6-24 25-24", CREAM, 10)
    canvas.circle(-40, -48, 11, CREAM)


def _key(canvas: Canvas) -> None:
    canvas.glow(0, -50, 100, LAMP)
    key = "M0 14V-104M-6-44H6" + oval(0, 32, 18, 18)
    canvas.path("M0-98H30v9h-9v7h9v8h-9v6h9v8H0Z", "#ffd45c", "#7a4418", 2)
    canvas.line(key, "#7a4418", 11)
    canvas.line(key, "#ffd45c", 7)
    brushes.spark(canvas, (-8, -108), 1.6, "#ffffff")
