"""An owl spreads wings made of pages above a student asleep at a desk."""

from generators.cards import brushes
from generators.cards.canvas import Canvas, mix
from generators.cards.geometry import Point, along, oval, polar, taper

INK = "#21110e"
WALNUT = "#54301c"
TAWNY = "#a86430"
GOLD = "#f2c060"
PAPER = "#fff2cc"
RED = "#a8382c"
GREEN = "#2c6458"
SKIN = "#e8ac7c"

BINDINGS = (RED, GREEN, TAWNY, "#c8943c", WALNUT, "#3c4468")
WING: list[Point] = [(50, 50), (110, 6), (166, -60), (186, -150)]


def paint(canvas: Canvas) -> None:
    canvas.background(canvas.gradient("#1c0e10", "#3c2014"))
    _window(canvas)
    for flip in (False, True):
        with canvas.layer(at=(860 if flip else 0, 0), flip=flip):
            _shelves(canvas)
    canvas.glow(420, 820, 520, "#f0a040", opacity=0.5)
    _sweater(canvas)
    _desk(canvas)
    _pile(canvas)
    with canvas.layer(at=(412, 476), rotate=-9):
        for flip in (False, True):
            with canvas.layer(flip=flip, rotate=0 if flip else 4):
                _wing(canvas)
        with canvas.layer(shadow=9):
            _owl(canvas)
    _student(canvas)
    _candle(canvas)
    for at, turn, scale in (((110, 730), -40, 0.66), ((676, 620), 50, 0.66), ((540, 770), -20, 0.5)):
        with canvas.layer(at=at, rotate=turn, scale=scale, shadow=4):
            _loose_page(canvas)
    brushes.specks(canvas, (60, 560, 740, 900), 80, GOLD)
    for _ in range(12):
        brushes.spark(canvas, (canvas.between(200, 620), canvas.between(740, 810)), canvas.between(0.4, 1))


def _window(canvas: Canvas) -> None:
    pane = "M270 900V260Q270 110 430 40Q590 110 590 260V900Z"
    canvas.path(pane, canvas.gradient("#141c3c", "#2c4458", "#5c5c48"), WALNUT, 26)
    with canvas.layer(clip=pane):
        brushes.starfield(canvas, (270, 40, 590, 860), 150)
        canvas.glow(380, 180, 90, PAPER, opacity=0.4)
        canvas.path("M384 146A34 34 0 1 0 412 198A32 32 0 0 1 384 146Z", PAPER)
    canvas.line("M430 900V270Q430 170 520 110M430 270Q430 170 340 110M270 300H590M270 740H590", WALNUT, 7)
    canvas.line(pane, GOLD, 1.6, opacity=0.6)


def _shelves(canvas: Canvas) -> None:
    for row in range(10):
        foot = 20 + row * 104
        slope = (880 - foot) * 0.0005
        x = 0.0
        while x < 236:
            width, height = canvas.between(12, 26) - x / 36, canvas.between(62, 88) - x / 12
            colour = mix(canvas.random.choice(BINDINGS), INK, 0.66 - row * 0.035)
            base = foot + x * slope
            canvas.rect(x, base - height, width - 1.5, height + 6, colour, corner=2)
            bands = f"M{x + 2} {base - height + 10}h{width - 5}M{x + 2} {base - 12}h{width - 5}"
            canvas.line(bands, GOLD, 1.6, opacity=0.35)
            x += width
        canvas.line(f"M0 {foot + 6}L250 {foot + 6 + 250 * slope}", "#482818", 12)
    canvas.rect(238, 0, 18, 1000, canvas.gradient(INK, WALNUT, to=(1, 0)))


def _page(canvas: Canvas, length: float, colour: str, index: int) -> None:
    leaf = f"M0-14Q{length / 2}-42 {length}-32L{length + 4} 16L{length - 10} 30Q{length / 2} 18 0 14Z"
    with canvas.layer(at=(2, 4)):
        canvas.path(leaf, INK, opacity=0.3)
    canvas.path(leaf, canvas.gradient(mix(colour, TAWNY, 0.55), colour, colour, to=(1, 0)), "#8c5c30", 1.2)
    canvas.path(f"M{length + 4} 16L{length - 12} 14L{length - 10} 30Z", "#d8ac68", "#8c5c30", 1)
    for x in range(int(length * 0.3), int(length - 14), 9):
        half = 11 + 11 * x / length
        script = f"M{x} {-half - 6}q2 {half / 4} 0 {half / 2}t0 {half / 2}t0 {half / 2}t0 {half / 2}"
        canvas.line(script, WALNUT, 1.5, opacity=0.7, dash=f"{8 + x % 13} 4")
    if index % 3 == 1:
        canvas.rect(length - 32, -28, 18, 17, RED if index % 2 else GREEN)
        brushes.spark(canvas, (length - 23, -19.5), 0.7, GOLD)


def _loose_page(canvas: Canvas) -> None:
    canvas.path("M0-36Q50-20 96-40L102 30Q50 50 4 34Z", canvas.gradient(PAPER, "#e4b46c"))
    for y in range(-20, 30, 11):
        canvas.line(f"M14 {y}q36 12 74-3", WALNUT, 2, opacity=0.7, dash="18 5 9 5")


def _wing(canvas: Canvas) -> None:
    for count, reach, colour in ((12, 1, PAPER), (10, 0.66, "#f6d998"), (9, 0.38, "#e4b46c")):
        with canvas.layer(shadow=5):
            for step in range(count):
                fraction = step / (count - 1)
                root, _ = along(WING, fraction)
                with canvas.layer(at=root, rotate=58 - 130 * fraction**1.3):
                    _page(canvas, (136 + 96 * fraction**2) * reach, colour, step if reach > 0.5 else 0)
    canvas.path(taper(WING, [60, 48, 38, 24]), canvas.gradient(TAWNY, WALNUT), INK, 1.5)
    for offset, length in ((14, 1), (-6, 0.75)):
        for step in range(15, -1, -1):
            at, heading = along(WING, step / 15)
            with canvas.layer(
                at=polar(at, offset, heading + 90), rotate=heading + 52 - step * 3, scale=length
            ):
                canvas.path(
                    "M-6 0C6-18 34-14 50 0C34 14 6 18-6 0Z", mix(TAWNY, GOLD, length - 0.7), WALNUT, 1.5
                )
                canvas.line("M4 0H40M16 0l8-7M16 0l8 7M28 0l6-5M28 0l6 5", PAPER, 1.1, opacity=0.7)


def _owl(canvas: Canvas) -> None:
    for turn in (62, 118, 76, 104, 90):
        with canvas.layer(at=(0, 150), rotate=turn, scale=0.9):
            _page(canvas, 130, PAPER, 0)
    body = "M-76-50C-116 30-90 140-40 178H40C90 140 116 30 76-50Z"
    canvas.path(body, TAWNY)
    canvas.ellipse(0, 70, 68, 108, canvas.radial(PAPER, "#f0cc88", "#c88c48"))
    with canvas.layer(clip=body):
        for row in range(10):
            for x in range(-100 + row % 2 * 12, 110, 24):
                y = row * 20 - x * x / 400
                canvas.line(f"M{x - 11} {y}q11 20 22 0", WALNUT, 1.3, opacity=0.6)
                canvas.path(f"M{x} {y - 5}q4 6 0 11q-4-5 0-11Z", WALNUT, opacity=0.8)
    canvas.shade(body, INK, (16, -20), blur=12)
    for x in (-32, 32):
        leg = f"M{x - 24} 140Q{x - 26} 172 {x - 12} 196l6-5l6 7l6-7l6 5Q{x + 26} 172 {x + 24} 140Z"
        canvas.path(leg, canvas.gradient((0, TAWNY, 0), (0.4, TAWNY), (1, "#7c4424")))
        canvas.line(f"M{x - 12} 166l4 6l4-6m8 2l4 6l4-6m-16 12l4 6l4-6", GOLD, 1.3)
        for toe in (-13, 0, 13):
            canvas.path(taper([(x, 192), (x + toe, 202), (x + toe * 1.2, 216)], [11, 10, 5]), GOLD, INK, 1.2)
    with canvas.layer(at=(0, -72), rotate=-5):
        _owl_face(canvas)


def _owl_face(canvas: Canvas) -> None:
    head = (
        "M-50-72Q0-88 50-72Q76-82 100-118Q106-78 90-50C122 10 90 76 0 80"
        "C-90 76-122 10-90-50Q-106-78-100-118Q-76-82-50-72Z"
    )
    canvas.path(head, canvas.gradient("#7c4424", "#b87438"), INK, 1.5)
    canvas.shade(head, GOLD, (-5, 4), blur=3, opacity=0.7)
    with canvas.layer(clip=head):
        brushes.specks(canvas, (-60, -80, 60, -30), 46, PAPER, (1, 2.4))
    for flip in (False, True):
        with canvas.layer(flip=flip):
            canvas.path(
                "M0-10C20-66 94-52 92 6C90 56 30 72 0 56Z", canvas.radial(TAWNY, "#f4d8a0", PAPER), WALNUT, 3
            )
            for degrees in range(-90, 140, 11):
                (x0, y0), (x1, y1) = polar((43, 4), 33, degrees), polar((43, 4), 45, degrees)
                canvas.line(f"M{x0} {y0}L{x1} {y1}", TAWNY, 1.2)
            canvas.circle(42, 4, 26, canvas.gradient("#c85c14", "#ffd040"), INK, 4)
            canvas.path(taper([(6, -10), (34, -44), (72, -60), (96, -104)], [3, 14, 10, 1]), PAPER)
    for x in (-42, 42):
        canvas.circle(x - 2, 10, 15, INK)
        canvas.circle(x - 8, 9, 4.4, "#ffffff")
        canvas.path(f"M{x - 26} 0C{x - 22}-30 {x + 22}-30 {x + 26} 0Q{x}-8 {x - 26} 0Z", TAWNY, INK, 2.5)
    canvas.path("M0 12C18 20 12 42 0 60C-12 42-18 20 0 12Z", canvas.gradient(GOLD, WALNUT), INK, 1.6)


def _desk(canvas: Canvas) -> None:
    canvas.path("M0 990L800 950V1200H0Z", canvas.gradient("#b87434", "#64341c", INK))
    for y in range(1000, 1200, 17):
        canvas.line(f"M0 {y}q200 {canvas.between(-24, 4)} 400-20t400-20", INK, 1.2, opacity=0.3)
    canvas.glow(370, 1070, 320, INK, squash=0.25)
    with canvas.layer(at=(380, 1050), rotate=-3, shadow=6):
        canvas.path("M-196-50H196L236 70H-236Z", RED, GOLD, 2)
        for flip in (False, True):
            with canvas.layer(flip=flip):
                canvas.path("M0-50L184-56L222 60Q100 52 0 66Z", "#d8b474")
                canvas.path(
                    "M0-50Q80-80 180-62L214 46Q90 26 0 62Z",
                    canvas.gradient("#d8b474", PAPER, PAPER, to=(1, 0)),
                )
                for y in (0, 11, 22, 33):
                    canvas.line(
                        f"M22 {y + 10}Q100 {y - 14} {176 + y / 2} {y - 2}", WALNUT, 1.8, dash="17 5 9 5"
                    )
        canvas.path("M-4 50L-12 104L-2 96L8 106L6 50Z", GREEN)
    for x in (636, 682):
        canvas.path(oval(x, 1110 - x / 40, 19, 14), PAPER, opacity=0.25)
        canvas.line(oval(x, 1110 - x / 40, 19, 14), GOLD, 3)
    canvas.line("M654 1091q5-6 10-1M700 1090l22-24q8-4 10 6M618 1092l22-26", GOLD, 2.6)


def _pile(canvas: Canvas) -> None:
    for index in range(7):
        colour = BINDINGS[(index * 5 + 1) % 6]
        with canvas.layer(
            at=(680 + canvas.between(-14, 14), 1010 - index * 32), rotate=canvas.between(-4, 4)
        ):
            half = 80 - index * 4
            canvas.path(f"M{-half}-16H{half}V16H{-half}Q{-half - 10} 0 {-half}-16Z", colour, INK, 1.5)
            if index % 2:
                canvas.rect(10 - half, -10, half * 2 - 10, 20, "#e8cc94")
                canvas.line(f"M{14 - half}-4H{half}M{14 - half} 3H{half}", TAWNY, 1)
            else:
                canvas.line(f"M{16 - half}-14v28m8 0v-28M{half - 16}-14v28M-20 0h40", GOLD, 2.4)
    with canvas.layer(at=(680, 802)):
        canvas.line("M22-6C60 0 64 30 52 50", "#d8a088", 2.6)
        canvas.path("M-38-4Q-24-26-8-22C20-40 40-10 26 0H-30Z", "#c8b8a8")
        canvas.circle(-10, -25, 9, "#d8948c", "#c8b8a8", 3)
        canvas.line("M-26-11q4 4 8 0M-38-4h0.1", INK, 2)


def _knit(canvas: Canvas, outline: str) -> None:
    canvas.path(outline, "#3c806c", INK, 1.5)
    with canvas.layer(clip=outline):
        for y in range(800, 1060, 13):
            stitches = "".join(f"M{x} {y + (x - 400) ** 2 / 2400}l4 6l4-6" for x in range(170, 620, 12))
            canvas.line(stitches, GOLD if y % 4 == 0 else "#8cbc94", 1.4, opacity=0.75 if y % 4 == 0 else 0.3)
    canvas.shade(outline, INK, (16, 14), blur=10, opacity=0.6)
    canvas.shade(outline, GOLD, (-4, -4), blur=3, opacity=0.7)


def _sweater(canvas: Canvas) -> None:
    _knit(canvas, "M210 1000C220 900 300 830 420 822C520 820 580 880 596 990Z")


def _student(canvas: Canvas) -> None:
    canvas.path("M230 930H570V1020H230Z", "#1c3830")
    _knit(canvas, "M300 870C230 890 176 960 178 1006C182 1060 280 1050 400 1036V980L270 976Z")
    _knit(
        canvas,
        "M500 846C570 860 616 950 612 1000C606 1060 480 1052 342 1044V996Q440 976 524 976Q470 900 500 846Z",
    )
    for step in range(4):
        finger = [
            (306, 1006 + step * 9),
            (276, 1006 + step * 12),
            (256 + abs(step - 1) * 5, 1016 + step * 12),
        ]
        canvas.path(taper(finger, [14, 12, 10]), SKIN, TAWNY, 1.2)
    canvas.path("M340 1002Q310 994 290 1001V1044Q316 1046 340 1038Z", SKIN)
    canvas.path(taper([(340, 1000), (340, 1040)], [16, 16]), "#d8a850", TAWNY)
    with canvas.layer(at=(368, 922), rotate=-58, scale=1.1, shadow=5):
        _sleeping_face(canvas)


def _sleeping_face(canvas: Canvas) -> None:
    canvas.path("M-72 20C-100-110 100-120 78 20Q70 50 50 50H-56Z", "#6c2818")
    face = "M-62-20C-60-80 62-80 62-20C66 36 36 76 0 78C-36 76-68 36-62-20Z"
    canvas.ellipse(64, 10, 11, 16, SKIN)
    canvas.path(face, canvas.gradient("#ffd8a4", SKIN))
    canvas.shade(face, "#a85038", (-8, 6), blur=6, opacity=0.45)
    for flip in (False, True):
        with canvas.layer(flip=flip):
            canvas.glow(36, 32, 22, "#e8604c", opacity=0.7)
            canvas.line("M13 6Q27 20 43 6", INK, 3.2)
            canvas.line("M24 14l-1 6M32 13l2 6M39 10l4 5", INK, 1.6)
            canvas.line("M14-12Q28-20 44-11", "#6c2818", 3)
            canvas.line("M22 29h0.1M30 33h0.1M36 27h0.1", TAWNY, 2.6)
    canvas.line("M-7 32Q0 39 7 32", TAWNY, 2.4)
    canvas.path("M-13 50Q0 53 13 50Q0 66-13 50Z", "#c04c44")
    canvas.path(
        "M-70 10C-84-104 86-106 70 0Q40-14 18-48Q-20-10-56-18Z", canvas.gradient("#b8582c", "#7c301c")
    )
    canvas.line(
        "M16-56Q-20-30-58-32M10-66Q-30-56-56-44M24-54Q40-28 62-16M30-64Q54-50 62-34", GOLD, 1.4, opacity=0.7
    )
    canvas.circle(14, -98, 30, canvas.gradient("#b8582c", "#6c2818"))
    canvas.line("M-6-92C-4-126 42-118 32-92C22-80 4-90 14-102", GOLD, 1.4, opacity=0.7)
    canvas.line("M-36-116L62-92", GOLD, 5)


def _candle(canvas: Canvas) -> None:
    canvas.glow(106, 890, 230, "#ffc860", opacity=0.8)
    canvas.circle(66, 1030, 14, "none", GOLD, 5)
    canvas.path("M62 1044Q106 1076 152 1044Q130 1038 116 1036L124 1004H88L96 1036Z", canvas.gold, TAWNY)
    canvas.rect(92, 916, 28, 90, canvas.gradient(PAPER, "#e8b870"), corner=4)
    canvas.line("M94 920v30M104 920v14M118 920v44", "#fffae8", 7)
    canvas.path(
        "M106 912C82 900 100 876 108 852C114 878 130 900 106 912Z", canvas.gradient("#ffffff", "#ffd860")
    )
    canvas.line("M106 916v-12", INK, 2)
