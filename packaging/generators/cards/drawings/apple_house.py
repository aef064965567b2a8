"""A worm in a nightcap looks out of its cosy apple as a large hand reaches for it."""

from generators.cards import brushes
from generators.cards.canvas import Canvas, mix
from generators.cards.geometry import Point, along, oval, polar, polyline, smooth, taper

RED = "#d82428"
WINE = "#600c28"
LEAF = "#3c7a38"
BARK = "#3a2020"
SKIN = "#e0a078"
SKIN_SHADE = "#8a4038"
LAMP = "#ffd868"
CREAM = "#fff0cc"
WORM = "#ffc0b0"
BLUE = "#3868b0"
INK = "#301828"

APPLE = (
    "M350 590C420 520 590 540 626 700C660 850 560 1060 450 1086C410 1096 390 1074 364 1074"
    "C336 1074 316 1098 274 1086C160 1050 60 860 90 710C120 560 270 524 350 590Z"
)


def paint(canvas: Canvas) -> None:
    _orchard(canvas)
    _bough(canvas)
    _apple(canvas)
    _door(canvas)
    _window(canvas)
    with canvas.layer(shadow=5):
        _worm(canvas)
    _window_box(canvas)
    _washing(canvas)
    with canvas.layer(shadow=12):
        _hand(canvas)
    with canvas.layer(blur=2):
        for at, turn in (((-10, 1200), -62), ((20, 1220), -22), ((820, 1190), -130), ((780, 1230), -165)):
            _leaf(canvas, at, turn, 1.7, "#142c24")


def _orchard(canvas: Canvas) -> None:
    canvas.background(canvas.gradient("#1c2438", "#3c3850", "#a86058", "#f8c078", "#f8d898"))
    brushes.specks(canvas, (0, 0, 800, 460), 70, CREAM)
    for level, colour, size in ((1010, "#d8b078", 22), (1090, "#a89858", 36), (1216, "#4c6438", 56)):
        canvas.path(f"M0 {level}Q400 {level - 50} 800 {level + 10}V1200H0Z", colour)
        for x in range(10, 860, int(size * 2.3)):
            canvas.path(
                taper([(x, level + 20), (x + 3, level - size)], [size / 4, size / 7]), mix(colour, BARK, 0.4)
            )
            crown = (x, level - size * 1.2)
            for degrees in range(0, 360, 40):
                canvas.circle(*polar(crown, size * 0.48, degrees), size * 0.48, mix(colour, "#1c4030", 0.25))
            for degrees in range(0, 360, 45):
                canvas.circle(
                    *polar(crown, size * canvas.between(0.2, 0.8), degrees), size / 11, mix(colour, RED, 0.7)
                )
    for _ in range(46):
        across = canvas.between(-40, 420)
        at = (across, canvas.between(-40, 420 - across))
        _leaf(
            canvas,
            at,
            canvas.between(0, 140),
            canvas.between(0.6, 1),
            mix("#14242c", "#24483c", canvas.between(0, 1)),
        )


def _leaf(canvas: Canvas, at: Point, turn: float, scale: float, colour: str) -> None:
    with canvas.layer(at=at, rotate=turn, scale=scale):
        canvas.path("M0 0C24-46 92-44 136 0C92 38 28 42 0 0Z", colour)
        canvas.path("M0 0C24-46 92-44 136 0Q66-8 0 0Z", mix(colour, "#d8e070", 0.14))
        veins = "".join(f"M{x}-3l20-20M{x}-3l22 22" for x in (20, 44, 68))
        canvas.line("M0 0Q66-8 128 0" + veins, mix(colour, "#e8f0a0", 0.3), 1.5)


def _bough(canvas: Canvas) -> None:
    limb: list[Point] = [(-30, 400), (110, 446), (250, 440), (372, 462)]
    canvas.path(taper(limb, [62, 40, 22]), BARK)
    canvas.line(smooth([(x, y + 8) for x, y in limb]), "#a86840", 3, dash="60 16 24 12")
    for at, turn, scale in (
        ((60, 440), 80, 0.9),
        ((130, 440), 48, 0.8),
        ((50, 410), -60, 0.9),
        ((366, 460), -24, 0.85),
    ):
        _leaf(canvas, at, turn, scale, LEAF)


def _apple(canvas: Canvas) -> None:
    canvas.line("M500 590V520l22-22", INK, 24)
    canvas.line("M495 570V520l18-20", "#9898a8", 5)
    canvas.path("M502 486l40 0l-4 30Z", INK)
    canvas.path(
        taper([(534, 484), (550, 450), (522, 416), (534, 380), (516, 350)], [6, 20, 12, 1]),
        CREAM,
        opacity=0.5,
    )
    canvas.path(APPLE, canvas.radial("#ff7040", RED, "#a01428", centre=(0.3, 0.45), radius=0.75))
    with canvas.layer(clip=APPLE):
        canvas.glow(150, 930, 220, "#ffc040", opacity=0.6)
        for _ in range(80):
            x = canvas.between(-330, 330)
            streak = f"M350 600C{350 + x} 500 {360 + x * 1.25} 850 {364 + x * 0.3} 1090"
            colour = canvas.random.choice((WINE, "#ffa858"))
            dash = f"{canvas.between(40, 160):.0f} {canvas.between(40, 140):.0f}"
            canvas.line(streak, colour, canvas.between(1, 5), opacity=0.14, dash=dash)
        brushes.specks(canvas, (90, 560, 640, 1080), 160, "#ffd098", (0.6, 1.6))
        canvas.glow(350, 598, 90, WINE, squash=0.45)
        canvas.glow(590, 620, 190, INK, opacity=0.6)
    canvas.shade(APPLE, WINE, (42, 10), blur=24, opacity=0.75)
    canvas.shade(APPLE, LAMP, (-6, 4), blur=4, opacity=0.7)
    canvas.path(taper([(128, 740), (150, 664), (214, 612)], [3, 20, 4]), CREAM, opacity=0.55)
    canvas.path(taper([(352, 604), (342, 530), (322, 456)], [12, 15, 24]), "#58341c")
    canvas.line("M306 596Q352 622 398 592", WINE, 4)


def _door(canvas: Canvas) -> None:
    with canvas.layer(at=(468, 1016), rotate=7):
        canvas.path("M-38 0V-66a38 42 0 0 1 76 0V0Z", "#28706c", CREAM, 8)
        canvas.line("M-18-4V-96M0-4V-102M18-4V-96", "#164848", 2)
        canvas.path("M0-56C-24-72-8-88 0-76C8-88 24-72 0-56Z", LAMP)
        canvas.circle(23, -38, 4.5, LAMP)
        canvas.line("M-50 4H50", "#b87840", 11)
    canvas.line("M448 1022Q440 1100 452 1210M484 1026Q478 1100 490 1210", "#e8c890", 3.4)
    for y in range(1046, 1200, 22):
        canvas.line(f"M{443 + abs(y - 1080) / 18} {y}l37 3", "#e8c890", 4)
    canvas.glow(540, 826, 70, LAMP, opacity=0.6)
    canvas.circle(540, 826, 27, LAMP, CREAM, 7)
    canvas.line("M516 826h48M540 802v48", "#8a4820", 4)


def _window(canvas: Canvas) -> None:
    canvas.glow(290, 810, 220, LAMP, opacity=0.55)
    opening = "M200 900V770a92 96 0 0 1 184 0V900Z"
    for flip in (False, True):
        with canvas.layer(at=(292, 0), flip=flip):
            canvas.path("M98 896V750Q122 716 152 722V912Z", "#28706c", "#143c40", 3)
            canvas.line("M108 850l34 6M108 866l34 7M108 882l34 8", "#78b8a0", 3)
            canvas.path("M126 808C100 786 118 768 126 782C134 768 152 786 126 808Z", CREAM)
    canvas.path(opening, canvas.radial("#fff0a0", "#f0a030", "#a85018", radius=0.7))
    with canvas.layer(clip=opening):
        for x in range(206, 390, 18):
            canvas.line(f"M{x} 670V900", "#b86820", 4, opacity=0.25)
        canvas.path("M274 756h34v42h-34Z", CREAM, "#7a4018", 4)
        canvas.path("M291 764c7 10 15 26 0 27c-15-1-7-17 0-27Z", "#78a038")
        canvas.path("M190 660H290Q270 750 200 790ZM394 660H294Q314 750 384 790Z", "#fff8e8")
        canvas.line(
            "M264 680Q250 736 206 770M236 690Q228 724 206 746M320 680Q334 736 378 770", RED, 4, dash="0 10"
        )
    canvas.line(opening, CREAM, 12)


def _worm(canvas: Canvas) -> None:
    spine: list[Point] = [(252, 900), (262, 848), (312, 826), (376, 822), (412, 776), (410, 716)]
    body = taper(spine, [62, 60, 58])
    with canvas.layer(clip="M180 640H480V900H180Z"):
        canvas.path(body, WORM, "#a85058", 2)
        with canvas.layer(clip=body):
            for step in range(15):
                at, heading = along(spine, step / 14)
                ring = [polar(at, 38, heading - 80), polar(at, -4, heading), polar(at, 38, heading + 80)]
                canvas.line(smooth(ring), "#d87880", 2.6)
        canvas.shade(body, "#b84858", (10, 12), opacity=0.55)
    with canvas.layer(at=(412, 706), rotate=-8, scale=1.05):
        head = "M-46-10C-50-66 48-66 48-8C50 28 26 48 0 48C-26 48-46 26-46-10Z"
        canvas.path(head, WORM, "#a85058", 1.6)
        canvas.shade(head, "#d06870", (-8, 8), blur=6)
        for x in (-12, 23):
            canvas.glow(x * 1.6 - 4, 16, 14, "#f85060", opacity=0.7)
            canvas.path(oval(x, -10, 14, 17), "#ffffff", "#783848", 1.6)
            canvas.circle(x + 4, -18, 6.6, INK)
            canvas.circle(x + 6, -20, 2, "#ffffff")
        canvas.line("M58-26l12-6M60-10l14 0M58 6l12 6", CREAM, 3)
        canvas.ellipse(9, 26, 8, 11, "#701c30")
        canvas.ellipse(9, 32, 5, 4, "#f07880")
        cap = "M-48-30C-62-40-74-44-80-14L-92-16C-98-70-60-112-10-98C20-90 38-66 42-44Z"
        canvas.path(cap, BLUE, "#203060", 1.6)
        with canvas.layer(clip=cap):
            canvas.line("M-44-46Q-10-74 36-66M-56-48Q-44-84-4-96M-68-40L-68-92M-76-34L-98-48", "#f4f0f8", 8)
        canvas.line("M-47-24Q-10-56 42-41", "#ffffff", 14)
        for degrees in range(0, 360, 45):
            canvas.circle(*polar((-87, -6), 7, degrees), 7, "#ffffff")


def _window_box(canvas: Canvas) -> None:
    canvas.glow(300, 950, 130, WINE, squash=0.3)
    canvas.path("M186 900H398L384 942H200Z", canvas.gradient("#c88848", "#7a4420"))
    canvas.line("M208 922H378", CREAM, 5, dash="0 14")
    for x in (192, 214, 300, 324, 350, 374, 394):
        y = canvas.between(882, 898)
        _leaf(canvas, (x, 900), canvas.between(20, 160), 0.24, "#68a840")
        for degrees in range(0, 360, 72):
            canvas.circle(*polar((x, y), 6.5, degrees), 5, "#ffffff")
        canvas.circle(x, y, 3.6, "#f8a820")


def _washing(canvas: Canvas) -> None:
    line: list[Point] = [(630, 770), (710, 790), (810, 760)]
    canvas.line(smooth(line), INK, 2.4)
    for fraction, colour in ((0.24, BLUE), (0.48, "#28706c"), (0.68, RED)):
        (x, y), _ = along(line, fraction)
        sock = [(x, y + 8), (x + 4, y + 36), (x - 2, y + 62), (x + 10, y + 86)]
        canvas.path(taper(sock, [19, 17]), colour)
        for step in range(6):
            at, heading = along(sock, step / 6)
            canvas.line(polyline([polar(at, 7, heading - 90), polar(at, 7, heading + 90)]), CREAM, 4)
        canvas.line(f"M{x} {y - 7}v13", "#d8a058", 4)


def _hand(canvas: Canvas) -> None:
    fingers: list[list[Point]] = [
        [(570, 130), (430, 92), (310, 100), (226, 150)],
        [(550, 160), (390, 130), (262, 180), (186, 274)],
        [(540, 190), (380, 176), (268, 252), (222, 362)],
    ]
    for depth, finger in enumerate(fingers):
        outline = taper(finger, [84, 70, 60, 46])
        canvas.path(outline, mix(SKIN_SHADE, SKIN, 0.45 + depth * 0.2), "#6a3030", 1.6)
        canvas.shade(outline, SKIN_SHADE, (6, 14), opacity=0.6)
        _finger_marks(canvas, finger)
    hand = (
        "M740 70C680 96 620 96 560 116C520 130 490 160 462 182C420 194 384 208 362 232"
        "C336 262 312 296 304 324"
        "C298 352 294 380 298 400C304 426 340 426 348 398C352 378 356 358 362 340C378 320 396 298 412 282"
        "C446 276 480 274 510 280C570 294 608 346 616 404C618 430 622 452 620 472C610 502 590 530 588 556"
        "C590 586 624 588 644 568C668 544 686 516 698 484C708 450 728 416 744 380C760 340 764 300 790 268"
        "L850 220Z"
    )
    canvas.path(hand, canvas.gradient("#f0b88c", SKIN, to=(1, 0.4)), "#6a3030", 1.6)
    canvas.shade(hand, SKIN_SHADE, (22, -10), blur=16, opacity=0.6)
    canvas.shade(hand, "#ffe0a0", (-3, 7), blur=3, opacity=0.7)
    with canvas.layer(clip=hand):
        for x, y in ((490, 190), (374, 246), (676, 476), (322, 400), (612, 560)):
            canvas.glow(x, y, 52, "#e06858", opacity=0.4)
        canvas.glow(630, 290, 90, SKIN_SHADE, opacity=0.4)
    creases = (
        "M372 240q14 6 22 22M382 230q14 8 20 20M314 320q14 0 26 8M652 466q16 12 34 10M656 480q12 8 24 8"
        "M478 190q14 6 18 24"
        "M530 186Q600 164 668 160M550 270Q620 300 640 370M560 222Q620 204 680 200"
    )
    canvas.line(creases, SKIN_SHADE, 2.2, opacity=0.55)
    canvas.path("M303 372q12-8 25 0l-2 32q-14 14-24-4Z", "#f8d4c0", "#b06858", 1.5)
    canvas.path("M634 522q18 0 26 16l-24 30q-22 6-26-12Z", "#f8d4c0", "#b06858", 1.5)
    cuff = "M684 56Q780 140 776 310L860 270V-20H760Z"
    canvas.path(cuff, "#28605c")
    with canvas.layer(clip=cuff):
        for step in range(9):
            canvas.line(f"M{670 + step * 12} {50 + step * 34}l160-90", "#103838", 12, opacity=0.5)
            canvas.line(f"M{660 + step * 22} {20 - step * 12}q110 90 100 290", LAMP, 2, opacity=0.4)


def _finger_marks(canvas: Canvas, finger: list[Point]) -> None:
    for fraction in (0.36, 0.39, 0.68):
        at, heading = along(finger, fraction)
        with canvas.layer(at=at, rotate=heading):
            canvas.line("M0 22q5-10 0-24", SKIN_SHADE, 2, opacity=0.7)
    at, heading = along(finger, 1)
    with canvas.layer(at=at, rotate=heading):
        canvas.path("M-20 0Q-26 10-20 21L8 19Q22 10 12 0Z", "#ecbca4", "#a05848", 1.4)
