"""A white stag with candles on its antlers leads small animals through a dark wood."""

from generators.cards import brushes
from generators.cards.canvas import Canvas, mix
from generators.cards.geometry import Point, along, oval, polar, smooth, taper

NIGHT = "#060b12"
MIST = "#2b4a52"
FLAME = "#ffb548"
COAT = "#fff8e8"
COAT_SHADE = "#6f84a0"
ANTLER = "#ecd2a0"
INK = "#241820"

BEAM: list[Point] = [(14, 0), (62, -52), (140, -92), (200, -160), (206, -240), (172, -300)]
TINES: list[list[Point]] = [
    [(40, -30), (100, -14), (148, -16), (164, -40)],
    [(110, -78), (190, -60), (250, -70), (268, -104)],
    [(186, -138), (240, -154), (266, -186), (268, -212)],
    [(206, -222), (228, -248), (232, -284)],
    [(56, -46), (42, -84), (30, -104), (30, -122)],
    [(112, -80), (98, -130), (62, -180), (52, -236)],
    [(96, -132), (120, -150), (126, -178)],
    [(202, -170), (160, -220), (116, -254), (106, -310)],
]


def paint(canvas: Canvas) -> None:
    _wood(canvas)
    _trail(canvas)
    with canvas.layer(at=(-52, -4)):
        _body(canvas)
        with canvas.layer(at=(392, 470), rotate=3):
            _chandelier(canvas)
        _head(canvas)
    for animal, at, scale in (
        (_hare, (282, 1076), 0.8),
        (_badger, (478, 1096), 0.95),
        (_hedgehog, (610, 1106), 0.66),
        (_hedgehog, (676, 1120), 0.42),
        (_hedgehog, (728, 1128), 0.36),
    ):
        with canvas.layer(at=at, scale=scale, rotate=7):
            canvas.glow(0, 0, 100, NIGHT, squash=0.2)
            animal(canvas)
    _undergrowth(canvas)
    _moths(canvas)


def _wood(canvas: Canvas) -> None:
    canvas.background(canvas.gradient((0, NIGHT), (0.4, "#101e28"), (0.72, MIST), (1, NIGHT)))
    for depth, count in ((0.15, 22), (0.45, 11), (0.8, 6)):
        bark = canvas.gradient(NIGHT, mix("#223c46", NIGHT, depth))
        for index in range(count):
            x = (index + canvas.between(0.1, 0.9)) * 800 / count
            lean, girth = (400 - x) * 0.16, 8 + depth * 42
            trunk = [(x, 990), (x + canvas.between(-16, 16), 640), (x + lean / 2, 300), (x + lean, -20)]
            canvas.path(taper(trunk, [girth * 1.5, girth, girth * 0.8, girth * 0.6]), bark)
            for side in (-1, 1):
                (u, v), _ = along(trunk, canvas.between(0.25, 0.8))
                bough = [(u, v), (u + side * 46, v - 44), (u + side * 70, v - 140)]
                canvas.path(taper(bough, [girth * 0.4, 1]), bark)
    canvas.glow(340, 300, 470, "#d9772a", opacity=0.5)
    canvas.glow(400, 880, 460, "#6ca0a0", opacity=0.4, squash=0.35)
    for side, x in ((1, 10), (-1, 790)):
        outline = taper([(x, 1060), (x + side * 14, 760), (x - side * 6, 400), (x, -30)], [170, 84, 70, 100])
        canvas.path(outline, NIGHT)
        canvas.shade(outline, "#b06a2c", (side * 9, 0), blur=4, opacity=0.45)
    for x, y, size in ((668, 560, 1.2), (110, 700, 1.0), (708, 670, 0.7)):
        with canvas.layer(at=(x, y), scale=size):
            canvas.glow(0, 0, 60, NIGHT)
            canvas.path("M-26-6Q-12-6-7 4Q-22 8-26-6ZM26-6Q12-6 7 4Q22 8 26-6Z", "#b8e08a")
            canvas.line("M-16-4v8M16-4v8", NIGHT, 3)


def _trail(canvas: Canvas) -> None:
    bank = "M0 900C200 890 420 910 800 960V1200H0Z"
    canvas.path(bank, canvas.gradient("#1c302c", NIGHT))
    canvas.path(
        "M0 930C200 920 500 950 800 1030V1200C500 1170 240 1120 0 1000Z",
        canvas.gradient("#2a3028", "#8a6c3c", "#4a4028", to=(1, 0.2)),
    )
    canvas.glow(430, 1040, 380, FLAME, opacity=0.75, squash=0.36)
    canvas.glow(460, 1000, 230, NIGHT, opacity=0.7, squash=0.13)
    for _ in range(320):
        x = canvas.between(0, 800)
        y = 905 + x * 0.07 + canvas.between(0, 40) + canvas.random.choice((0, 0, 120 + x * 0.2))
        blade = f"M{x} {y}q0-12 {canvas.between(-9, 9)} {canvas.between(-30, -12)}"
        canvas.line(blade, canvas.random.choice(("#16282a", "#3c5238", "#627040")), 2)
    for _ in range(70):
        with canvas.layer(
            at=(canvas.between(80, 780), canvas.between(990, 1160)), rotate=canvas.between(-30, 30)
        ):
            canvas.path("M-9 0Q0-6 9 0Q0 5-9 0Z", canvas.random.choice(("#c08a40", "#3a2c1c")), opacity=0.6)


def _body(canvas: Canvas) -> None:
    far = canvas.gradient("#c5c8cc", "#8494a8")
    canvas.path(
        taper([(600, 750), (588, 820), (604, 872), (580, 930), (562, 972)], [76, 46, 20, 14, 16]), far
    )
    canvas.path(taper([(366, 750), (312, 792), (258, 822)], [66, 36, 21]), far)
    canvas.path(taper([(258, 822), (268, 870), (290, 912)], [22, 13, 16]), far)
    canvas.path("M280 914l17-7l14 24q-18 2-31-17ZM553 970l18 4l-4 18h-26Z", "#b8863c")
    canvas.path("M646 666C680 664 704 684 712 722L700 714L698 730C684 720 672 706 664 700Z", COAT)
    body = (
        "M418 510C424 580 440 640 490 660C530 674 580 650 630 660C680 672 692 730 676 780"
        "C668 812 676 840 700 866C694 900 700 960 708 1000L690 1002C686 955 678 910 670 880"
        "C640 852 608 828 594 790C550 808 496 826 440 820C432 850 422 880 423 902C416 930 416 965 420 994"
        "L400 996C403 965 401 935 396 906C398 880 386 845 376 808C350 796 334 776 326 754L318 766L312 726"
        "L302 736L304 692L292 700L304 652L294 656C312 620 326 590 324 550Z"
    )
    canvas.path(body, canvas.gradient(COAT, COAT, "#b8c4d0"))
    canvas.shade(body, COAT_SHADE, (12, 24), blur=13, opacity=0.65)
    canvas.shade(body, "#ffc868", (3, -7), blur=3, opacity=0.7)
    canvas.path("M399 994h22l3 20h-34ZM689 1000l20-2l4 22h-32Z", canvas.gold)
    with canvas.layer(clip=body):
        canvas.glow(350, 590, 80, COAT_SHADE, opacity=0.6, squash=0.6)
        for row in range(7):
            for column in range(6):
                x, y = 318 + column * 19 + row % 2 * 9, 598 + row * 23 + canvas.between(-6, 6) - column * 5
                canvas.line(f"M{x} {y}q1 13-7 23", "#a9a4ac", 1.4, opacity=0.6)
        canvas.line(
            "M452 708C470 750 456 790 440 820M600 710C580 740 586 770 594 790", COAT_SHADE, 2, opacity=0.5
        )
        vine: list[Point] = [
            (470, 686),
            (520, 712),
            (580, 690),
            (636, 700),
            (652, 744),
            (626, 764),
            (616, 738),
        ]
        canvas.line(smooth(vine), "#cf9c48", 2)
        for step in range(15):
            at, heading = along(vine, step / 16)
            with canvas.layer(at=at, rotate=heading + (45 if step % 2 else -45)):
                canvas.path("M0 0Q10-8 22 0Q10 7 0 0Z", "#dcb05c")


def _head(canvas: Canvas) -> None:
    with canvas.layer(at=(384, 500), scale=1.12, shadow=4):
        for at, flip, turn in (((-24, -16), True, 4), ((26, -6), False, 16)):
            with canvas.layer(at=at, flip=flip, rotate=turn):
                canvas.path("M-4-6C16-32 56-32 80-22C64 8 28 20 0 12Z", COAT)
                canvas.path("M12 0C26-18 48-21 66-18C52 0 32 8 12 0Z", "#d8a098")
        head = (
            "M-30-28C-8-44 28-38 38-10C48 20 30 50 0 60C-24 66-46 82-70 88C-88 90-102 76-98 60"
            "C-80 42-60 24-50 2C-46-12-40-22-30-28Z"
        )
        canvas.path(head, COAT)
        canvas.shade(head, COAT_SHADE, (6, 11), blur=6)
        canvas.path("M-100 57Q-88 51-78 60Q-80 72-94 74Q-103 68-100 57Z", INK)
        canvas.line("M-90 79Q-68 80-52 66", "#76647a", 2)
        canvas.glow(0, 34, 22, "#f0a090", opacity=0.5)
        canvas.path("M-26 20Q-18-2 10 4Q2 24-26 20Z", INK)
        canvas.line("M-31 25Q-20-4 16 2M-49 3l-9-4", INK, 2)
        canvas.line("M-26 0Q-12-12 6-7M-42 24Q-54 42-72 53", "#c8b498", 1.6)
        canvas.circle(-10, 9, 3, "#ffe9b0")
        brushes.spark(canvas, (-26, -14), 1.0, "#d8a040")


def _chandelier(canvas: Canvas) -> None:
    for flip in (False, True):
        with canvas.layer(flip=flip):
            for start, end in ((0, 1), (1, 2), (4, 5)):
                (x, y), (u, v) = TINES[start][-1], TINES[end][-1]
                canvas.line(
                    f"M{x} {y}Q{(x + u) / 2 + 26} {max(y, v) + 60} {u} {v}", "#ffe2a0", 3.4, dash="0 8"
                )
            canvas.path(taper(BEAM, [23, 19, 15, 6]), ANTLER)
            for tine in TINES:
                canvas.path(taper(tine, [14, 11, 6]), ANTLER)
            for branch in (BEAM, *TINES):
                canvas.line(smooth([(x + 2, y + 3) for x, y in branch]), "#a87440", 2.4, opacity=0.6)
                _candle(canvas, branch[-1], canvas.between(26, 46))
            for branch, fraction in ((TINES[1], 0.42), (TINES[1], 0.6), (TINES[0], 0.42), (BEAM, 0.42)):
                _candle(canvas, along(branch, fraction)[0], canvas.between(18, 28))
            for x, y in ((140, -12), (200, -54), (250, -66), (246, -152), (66, -166)):
                drop = canvas.between(14, 34)
                canvas.line(f"M{x} {y}v{drop}", "#ffe2a0", 1.2)
                canvas.path(f"M{x} {y + drop}l6 14l-6 9l-6-9Z", canvas.gradient("#ffffff", "#8cc4d8"))


def _candle(canvas: Canvas, at: Point, height: float) -> None:
    with canvas.layer(at=at):
        canvas.glow(0, -height - 14, 46, FLAME, opacity=0.7)
        canvas.rect(-6, -height, 12, height, canvas.gradient("#fffbe6", "#f2d49c"), corner=2)
        canvas.line(f"M-5 {2 - height}v12M-9 0H9M-7 0v{canvas.between(6, 18)}M6 0v7", "#fffbe6", 4)
        with canvas.layer(at=(0, -height - 2), rotate=canvas.between(-8, 8)):
            canvas.path("M0 0C-13-6-4-18 1-30C5-18 12-6 0 0Z", "#ffc040")
            canvas.path("M0-1C-7-5-2-12 0-19C3-12 6-5 0-1Z", "#ffffff")


def _eye(canvas: Canvas, x: float, y: float) -> None:
    canvas.circle(x, y, 4.6, INK)
    canvas.circle(x - 1.4, y - 1.8, 1.6, "#ffffff")


def _hare(canvas: Canvas) -> None:
    canvas.circle(50, -18, 13, COAT)
    fur = (
        "M-30 0C-34-10-18-12-10-11C-22-26-28-44-26-56L-46-54Q-54-62-42-66L-28-72L-28-84C-44-86-56-96-52-108"
        "C-44-122-26-126-14-120C-8-146 8-166 24-170C26-152 12-130-2-116C14-134 36-146 50-144"
        "C42-124 18-110 2-104C2-96 2-88 8-80C48-62 60-14 36 0Z"
    )
    canvas.path(fur, "#b87438")
    canvas.shade(fur, "#40241c", (10, 6), blur=6)
    canvas.shade(fur, "#ffe0a0", (-4, -3), blur=2, opacity=0.8)
    canvas.line("M22-50C0-52-8-28 4-12M-26-62l14-2M-48-96q6 3 11 0", "#5c341e", 2)
    canvas.line("M-6-124L16-156M10-116L38-136", "#eeb098", 4)
    canvas.circle(-52, -106, 3.4, "#e08080")
    _eye(canvas, -30, -109)


def _badger(canvas: Canvas) -> None:
    canvas.line("M-36-30L-46-5h-10M-14-30L-10-4h-9M36-30L28-5h-9M56-34L66-4h-8", "#1c1820", 15)
    fur = "M-52-66C-20-96 50-98 72-56L92-44L72-34C50-12-20-14-48-28Z"
    canvas.path(fur, canvas.gradient("#c0b4a4", "#6c6c74", "#24222c"))
    for _ in range(60):
        canvas.line(
            f"M{canvas.between(-28, 46)} {canvas.between(-76, -38)}l11 4", "#eadcc4", 1.2, opacity=0.5
        )
    canvas.path("M-98-72C-76-80-52-92-34-78C-20-64-26-42-44-38C-66-40-88-56-98-72Z", COAT)
    canvas.path("M-92-69C-70-76-46-84-28-70L-26-54C-48-54-72-62-92-69Z", INK)
    canvas.circle(-32, -80, 8, INK, COAT, 3)
    canvas.circle(-98, -72, 5.5, INK)
    canvas.circle(-62, -69, 5.6, "#d8c8b0")
    _eye(canvas, -62.5, -69.5)
    canvas.path("M14-90C4-108 16-122 26-118C30-108 44-104 54-110C50-92 34-86 14-90Z", "#7a5c3c")
    canvas.path("M11-112C22-108 28-98 24-89C10-90 6-102 11-112Z", "#f07838")
    canvas.path("M12-116l-9-1l7 6Z" + oval(17, -113, 2, 2), "#ffe0a0")


def _hedgehog(canvas: Canvas) -> None:
    canvas.line("M-24-10l-6 10h-5M26-10l4 10h-5", "#3a241c", 7)
    canvas.path("M-72-36C-56-36-44-48-28-50L40-10C0 0-52-2-72-36Z", "#f2d0a0")
    canvas.path("M-36-46C-10-76 56-60 50-10Q10-4-14-12Q-18-34-36-46Z", "#3a241c")
    for radius in (44, 32, 20, 8):
        for degrees in range(222, 375, 9):
            root = polar((6, -18), radius, degrees + canvas.between(-4, 4))
            tip = polar(root, 19, degrees * 0.6 + 128)
            canvas.path(taper([root, tip], [5, 0.6]), canvas.random.choice(("#e8bc78", "#8a5630", "#5a3620")))
    canvas.circle(-72, -36, 5, INK)
    canvas.circle(-24, -34, 6, "#d89c78")
    _eye(canvas, -44, -32)


def _moths(canvas: Canvas) -> None:
    for at, scale, turn in (((510, 548), 0.9, -30), ((128, 560), 0.75, 24), ((690, 250), 0.8, -70)):
        canvas.glow(*at, 44, "#c8f0d8", opacity=0.3)
        for flip in (False, True):
            with canvas.layer(at=at, scale=scale, rotate=turn, flip=flip):
                canvas.path("M0-4Q18-22 34-14Q30 4 14 6Q24 16 12 36Q10 16 0 8Z", "#cfe8c8")
                canvas.line("M0 8V-8q2-8 8-11M20-7h0", "#b89050", 2.4)


def _undergrowth(canvas: Canvas) -> None:
    for x, height, lean in ((20, 380, 70), (90, 250, 70), (170, 150, 60), (825, 230, -10)):
        brushes.frond(canvas, (x + 2, 1218), height, lean, "#5c6638")
        brushes.frond(canvas, (x, 1220), height, lean, "#07120f")
    for x, y, size in ((168, 1010, 1.0), (204, 1030, 0.65), (724, 968, 0.7)):
        with canvas.layer(at=(x, y), scale=size):
            canvas.path("M-7 0L-4-30H5L8 0Z", "#e0c8a0")
            canvas.path("M-28-26C-22-58 22-58 28-26Q0-20-28-26Z", canvas.gradient("#e85a30", "#8a2420"))
            canvas.line("M-14-34h0M0-42h0M14-33h0", COAT, 6)
    brushes.specks(canvas, (60, 60, 720, 640), 70, "#ffd27a")
