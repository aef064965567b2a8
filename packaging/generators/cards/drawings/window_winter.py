"""An old woman touches a frosted window, and her reflection is a little girl."""

from generators.cards import brushes
from generators.cards.canvas import Canvas
from generators.cards.geometry import Point, along, polar, polyline, smooth, taper

FROST = "#e8f6ff"
WOOD = "#5a2616"
SKIN = "#e6a878"
CREASE = "#96502e"
SHAWL = "#a8321e"
AMBER = "#ffc462"
NIGHT = "#14285a"
PALE = "#cfe4f6"
PANE = "M170 990V330C170 130 330 62 470 62S752 130 752 330V1040Z"


def paint(canvas: Canvas) -> None:
    _wall(canvas)
    with canvas.layer(clip=PANE):
        _outside(canvas)
        canvas.glow(575, 560, 260, "#9cc8f4", opacity=0.55)
        with canvas.layer(at=(14, 0)):
            _girl(canvas)
        _frost(canvas)
    _casement(canvas)
    with canvas.layer(shadow=10):
        _arm(canvas)
        with canvas.layer(at=(218, 530), rotate=7, scale=1.12):
            _head(canvas)
        _shawl(canvas)
    _candle(canvas)


def _wall(canvas: Canvas) -> None:
    canvas.background(canvas.gradient("#6a2814", "#c8682a", "#8a3a18"))
    for row in range(22):
        for column in range(15):
            with canvas.layer(at=(column * 56 + row % 2 * 28, row * 56), opacity=0.35):
                canvas.path("M0 12Q-14 4-11-6Q-3-4 0 6Q-7-8 0-16Q7-8 0 6Q3-4 11-6Q14 4 0 12Z", AMBER)


def _outside(canvas: Canvas) -> None:
    canvas.background(canvas.gradient((0, "#0e1a48"), (0.3, "#244c8c"), (0.8, "#1a3470")))
    canvas.path(
        "M150 330Q330 270 500 320T800 280V520H150Z", canvas.gradient((0, "#8fb4dc"), (1, "#8fb4dc", 0))
    )
    for x, y, scale in ((560, 322, 0.7), (622, 326, 1), (690, 312, 0.8)):
        with canvas.layer(at=(x, y), scale=scale):
            canvas.path("M-24 0V-30H24V0ZM10-40V-62H18V-36Z", NIGHT)
            canvas.path("M-32-26L0-56L32-26Q0-36-32-26Z", FROST)
            canvas.path("M-15-22h9v12h-9ZM6-22h9v12h-9Z", AMBER)
    for limb, width in (
        ([(340, 350), (346, 240), (330, 170), (340, 110)], 22),
        ([(346, 240), (390, 190), (460, 176), (530, 146)], 11),
        ([(338, 200), (296, 176), (260, 170)], 9),
        ([(390, 190), (404, 140), (440, 104)], 7),
        ([(460, 176), (500, 184), (540, 180)], 4),
    ):
        canvas.path(taper([(x, y - 3) for x, y in limb], (width, 2)), FROST)
        canvas.path(taper(limb, (width, 2)), "#0c1638")
    canvas.line("M424 182V272M460 178V272", PALE, 1.6)
    canvas.line("M418 274H466", "#0c1638", 6)
    canvas.path("M419 271Q442 254 465 271Z", FROST)
    brushes.specks(canvas, (170, 60, 760, 1040), 320, FROST, (1, 3.6))


def _hand(canvas: Canvas, skin: str, line: str) -> None:
    fingers = (
        ([(-22, -22), (-48, -46), (-62, -76)], 23),
        ([(-20, -66), (-26, -108), (-27, -146)], 20),
        ([(-2, -70), (0, -118), (2, -160)], 20),
        ([(15, -66), (23, -110), (28, -148)], 19),
        ([(27, -54), (43, -88), (52, -118)], 17),
    )
    palm = "M-26 30L-30-10Q-38-50-29-76Q4-90 36-62Q40-24 26 4L26 30Z"
    shapes = [palm, *(taper(points, (width + 2, width, width - 4)) for points, width in fingers)]
    for shape in shapes:
        canvas.line(shape, line, 4)
    for shape in shapes:
        canvas.path(shape, skin)
    for points, _ in fingers:
        x, y = points[1]
        canvas.line(f"M{x - 5} {y}q5-3 10 0m-9 5q4-2 8 0", line, 1.2, opacity=0.6)


def _flower(canvas: Canvas, at: Point, size: float, petal: str, heart: str) -> None:
    for degrees in range(0, 360, 45):
        canvas.circle(*polar(at, size, degrees), size * 0.42, petal)
    canvas.circle(*at, size * 0.55, heart)


def _girl(canvas: Canvas) -> None:
    dress = "M556 664C500 676 484 720 480 790L450 1040H740L706 780C700 710 676 676 620 664Z"
    canvas.path(dress, canvas.gradient((0, "#9ab4e6"), (0.5, "#6c8cd0", 0.8), (1, "#6c8cd0", 0)))
    canvas.path(taper([(532, 720), (516, 800), (502, 862)], (50, 44)), "#88a4dc", "#5070b4")
    canvas.path(
        taper([(672, 730), (694, 820), (690, 920)], (50, 40)),
        canvas.gradient((0, "#a4bcea"), (1, "#a4bcea", 0)),
    )
    canvas.path("M564 620V676Q588 700 612 676V620Z", "#a4c0e4")
    cape = "M558 664Q586 696 618 664Q690 676 708 770Q640 800 584 752Q540 790 490 752Q496 680 558 664Z"
    canvas.path(cape, "#8a6cb0", FROST, 2)
    for place in ((520, 738), (548, 708), (630, 712), (676, 750), (632, 756)):
        _flower(canvas, place, 9, FROST, "#8a6cb0")
    canvas.line("M588 790V960", FROST, 8, dash="0.1 36", opacity=0.6)
    _flower(canvas, (586, 714), 12, "#fff2c0", "#4cc0c0")
    with canvas.layer(at=(580, 540), rotate=-8):
        _young_face(canvas)
    canvas.path("M442 794L482 786Q502 826 522 858Q520 894 490 886Q456 850 442 794Z", "#a4bcea", "#5070b4")
    with canvas.layer(at=(456, 770), scale=0.72, rotate=-14, flip=True):
        _hand(canvas, "#e4f0fa", "#6488c0")
    canvas.line("M444 796L482 788", FROST, 14, dash="0.1 10")
    canvas.glow(414, 664, 70, "#fff0c0", opacity=0.9)


def _young_face(canvas: Canvas) -> None:
    hair = "#2c3470"
    for braid in ([(-82, 10), (-98, 60), (-92, 116)], [(88, 10), (98, 70), (84, 140)]):
        for step in range(7):
            place, heading = along(braid, step / 6)
            with canvas.layer(at=place, rotate=heading + (28 if step % 2 else -28)):
                canvas.path("M-22 0Q0-26 22 0Q0 26-22 0Z", hair, "#9cbcec", 1.5)
        with canvas.layer(at=braid[-1]):
            canvas.path("M0 10Q-20 34-6 50Q16 40 0 10Z", hair, "#9cbcec", 1.5)
            canvas.path("M0 12L-24-2V26ZM0 12L24-2V26Z", "#f0b4c4", FROST, 1.5)
    canvas.path("M-92 20C-120-150 130-156 108 24Q10 80-92 20Z", hair, "#b4d0f4", 2.5)
    face = "M-80-30C-76-100 80-100 86-20C106-26 106 18 84 24C72 76 24 100-12 98C-60 94-92 50-80-30Z"
    canvas.path(face, "#e4f0fa")
    canvas.shade(face, "#6c90cc", (14, 6), blur=10, opacity=0.6)
    canvas.path("M-88-4C-100-120 110-134 94-10Q30-24-14-74Q-40-30-88-4Z", hair)
    canvas.line(
        "M-14-100Q-60-80-80-28M-14-88Q-44-56-64-36M-6-100Q60-90 84-30M-6-86Q30-50 66-36", "#7c98d8", 1.6
    )
    for x, scale in ((-48, 0.9), (26, 1)):
        canvas.glow(x * 1.3, 40, 28, "#f08ca8", opacity=0.8)
        with canvas.layer(at=(x, 2), scale=scale):
            canvas.path("M-19 4C-14-18 14-18 20 4Q0 13-19 4Z", "#ffffff")
            canvas.circle(-5, -2, 10.5, "#2c6c94")
            canvas.circle(-5, -2, 6, NIGHT)
            canvas.circle(-8, -6, 3, "#ffffff")
            canvas.line("M-20 4C-14-18 14-18 20 4l5-4", NIGHT, 3.2)
            canvas.line("M-14-25q14-9 28-1", hair, 2.4)
    canvas.line("M-20 22q-8 12 4 14q8 1 12-3", "#6c84bc", 2.4)
    canvas.path("M-38 52Q-10 60 22 50C14 82-28 84-38 52Z", "#6a3468", "#d884a4", 2.5)
    canvas.path("M-32 55L-14 57V65L-29 63ZM-5 57L16 53L13 62L-5 65Z", "#ffffff")
    canvas.line("M-56 28h.1M-46 33h.1M-60 37h.1M24 30h.1M36 27h.1M34 37h.1", "#8c84b8", 3)
    _flower(canvas, (62, -66), 17, "#ffffff", "#f8dc8c")


def _fern(canvas: Canvas, root: Point, heading: float, length: float) -> None:
    curl, place = canvas.between(-6, 6), root
    strokes = []
    for step in range(14):
        ahead = polar(place, length / 14, heading)
        strokes.append(polyline([place, ahead]))
        for side in (-48, 48):
            barb = length * 0.2 * (1.05 - step / 14)
            middle = polar(ahead, barb * 0.55, heading + side)
            strokes.append(polyline([ahead, middle, polar(middle, barb * 0.45, heading + side * 0.6)]))
            strokes.append(polyline([middle, polar(middle, barb * 0.3, heading + side * 1.7)]))
        place, heading = ahead, heading + curl
    canvas.line("".join(strokes), FROST, 1.6, opacity=canvas.between(0.5, 0.9))


def _frost(canvas: Canvas) -> None:
    canvas.shade(PANE, FROST, (0, 0), blur=34, opacity=1)
    canvas.glow(640, 1040, 300, FROST, squash=0.6, opacity=0.7)
    for x in range(400, 780, 38):
        _fern(canvas, (x, 1040), canvas.between(-115, -75), canvas.between(130, 230))
    for y in range(340, 1000, 60):
        _fern(canvas, (758, y), canvas.between(-140, -115), 80 if 480 < y < 800 else 140)
    for degrees in range(180, 360, 12):
        _fern(
            canvas,
            polar((461, 345), 296, degrees),
            degrees + canvas.between(150, 210),
            canvas.between(70, 130),
        )
    canvas.path("M420 480L752 250V300L420 530ZM470 900L752 700V720L470 920Z", FROST, opacity=0.08)


def _casement(canvas: Canvas) -> None:
    with canvas.layer(shadow=6):
        canvas.line("M170 356L752 366", WOOD, 15)
        canvas.line("M170 361L752 371", "#d88c44", 3)
        canvas.line(PANE, WOOD, 34)
        canvas.line(PANE, "#b8682e", 16)
        canvas.line(PANE, AMBER, 2)
        canvas.path("M100 990L810 1046V1170L100 1090Z", canvas.gradient("#a85424", "#e09a4a"))
        canvas.path("M100 1090L810 1170V1210H100Z", WOOD)
    canvas.line("M400 1040L800 1078M400 1074L800 1116M400 1104L800 1146", WOOD, 1.4, opacity=0.35)
    curtain = "M-10-10H270C230 170 130 330 40 420L70 800H-10Z"
    with canvas.layer(shadow=8):
        canvas.path(curtain, canvas.gradient("#b8501c", "#f0a440"))
    with canvas.layer(clip=curtain):
        for x in range(20, 260, 44):
            canvas.path(
                taper([(x, -10), (x * 0.68, 210), (x * 0.12, 420)], (20, 14, 2)), "#7a2810", opacity=0.45
            )
    canvas.line("M272-10C232 170 132 330 42 420", "#ffe2a0", 11, dash="0.1 16")


def _arm(canvas: Canvas) -> None:
    with canvas.layer(at=(378, 796), rotate=12, scale=0.88):
        _hand(canvas, SKIN, CREASE)
        canvas.line("M-10-10L-18-60M0-12L-1-64M10-10L15-58", CREASE, 1.4, opacity=0.4)
        canvas.line("M11-88L28-91", "#ffe070", 6)
    sleeve = "M344 812L404 824C412 900 410 990 360 1036C310 1066 240 1000 200 940L290 850L326 900Z"
    canvas.path(sleeve, "#d8902c")
    with canvas.layer(clip=sleeve):
        for y in range(800, 1050, 13):
            canvas.line(f"M250 {y}" + "l6 7l6-7" * 18, "#8a4a14", 1.2, opacity=0.45)
    canvas.shade(sleeve, "#5a2410", (-14, 16), blur=12, opacity=0.6)
    canvas.line("M346 814L402 826", "#fff0d4", 17, dash="0.1 12")


def _head(canvas: Canvas) -> None:
    canvas.path("M-50 60L-64 170L50 190L44 100Z", "#c4845a")
    canvas.line("M20 130q-6 20 0 44M-4 124q-8 22-4 44", CREASE, 1.5)
    face = (
        "M-60-70C-20-120 70-108 84-50Q90-28 86-14C92 2 114 22 114 34Q110 46 92 46Q94 56 98 62L90 68"
        "Q97 74 88 82Q84 88 88 100C88 124 54 128 26 120C-20 110-80 60-60-70Z"
    )
    canvas.path(face, SKIN, CREASE)
    canvas.shade(face, CREASE, (-16, 12), blur=14, opacity=0.5)
    canvas.shade(face, "#fff0dc", (7, 0), blur=3, opacity=0.8)
    canvas.glow(42, 38, 40, "#e0584c", opacity=0.65)
    canvas.path("M42-2Q56-16 72-2Q58 7 42-2Z", "#fff8ec")
    canvas.circle(63, -3, 6.5, "#2c5c74")
    canvas.circle(65, -5, 2, "#ffffff")
    canvas.line("M40-1Q56-17 74-3", "#3a1c14", 3)
    canvas.line("M91 68Q72 72 58 58", "#9a3430", 3.2)
    canvas.line(
        "M36-2L20-8M36 3L19 5M38 8L25 17M46 10q12 7 24 0M44-14q14-10 28-2M84 30Q58 38 52 62Q52 78 60 90"
        "M40 62q-2 20 10 36M30-56q24-8 46 2M34-68q18-6 36 0M36-45q20-6 42 2M90 40q6-5 12 0M72 92q6-4 12-2",
        CREASE,
        1.6,
        opacity=0.75,
    )
    canvas.line("M36-22q20-14 42-10", "#f6f0ea", 5)
    canvas.path("M48 14C38 30 42 36 48 36S56 30 48 14Z", FROST, "#8cb4d4", 1)
    canvas.circle(-104, -70, 48, "#e4dcdc", "#94848c")
    canvas.line(smooth([polar((-106, -72), 44 - k * 1.5, k * 40) for k in range(27)]), "#a898a0", 1.6)
    hair = "M70-82C40-140-70-140-100-50C-116 0-94 60-54 76Q-34 50-28 14C10 0 14-62 70-82Z"
    canvas.path(hair, "#f6f0ea", "#94848c")
    canvas.shade(hair, "#8a6878", (-10, 14), blur=12, opacity=0.55)
    for k in range(10):
        start, _ = along([(62, -86), (20, -52), (-10, -4), (-36, 20), (-56, 68)], k / 9)
        canvas.line(
            smooth([start, (-14 - k * 8, -112 + k * 14), (-76 - k * 2.4, -88 + k * 6)]), "#a898a0", 1.4
        )
    canvas.path("M-12 16C-20-6-44 0-40 26Q-34 54-16 50Z", SKIN, CREASE)
    canvas.line("M-20 18q-14-8-11 10q3 8 8 8", CREASE, 1.6)
    canvas.circle(-22, 58, 7, "#4cc0c0", AMBER, 2.5)
    canvas.line("M38-4L-22 6M82-6L90-10", "#a8701c", 2.5)
    canvas.circle(60, 0, 24, "none", "#a8701c", 2.6)
    _flower(canvas, (-52, -76), 17, "#ffffff", "#f0b030")


def _shawl(canvas: Canvas) -> None:
    canvas.path("M-10 900H290Q330 1060 310 1210H-10Z", "#4a2030")
    shawl = (
        "M140 650C170 690 220 712 262 706C300 750 322 830 318 910"
        "C280 1000 160 1100-10 1130V790C20 720 80 670 140 650Z"
    )
    hem = [(316, 908), (260, 994), (140, 1076), (-10, 1126)]
    for step in range(50):
        (x, y), _ = along(hem, step / 49)
        canvas.line(f"M{x} {y - 6}q4 22 {canvas.between(-5, 3)} 46", "#e8983c", 3)
    canvas.path(shawl, SHAWL)
    with canvas.layer(clip=shawl):
        for row in range(7):
            for column in range(6):
                x, y = column * 74 - row % 2 * 37, 740 + row * 58 - column * 9
                canvas.path(f"M{x} {y}q16-4 28 18q-22 4-28-18q-4 18-26 18q4-18 26-18Z", "#4c5a2c")
                _flower(canvas, (x, y), 11, "#ffd8a0", "#e07828")
        canvas.line(smooth(hem), "#6a1814", 56)
        canvas.line(smooth([(x - 9, y - 13) for x, y in hem]), AMBER, 6, dash="0.1 14")
        for fold in ([(60, 720), (160, 780), (280, 770)], [(0, 830), (150, 880), (290, 790)]):
            canvas.path(taper(fold, (0, 20, 0)), "#4a1010", opacity=0.4)
    canvas.shade(shawl, "#300c14", (-40, 10), blur=30, opacity=0.55)
    canvas.shade(shawl, AMBER, (8, 0), blur=5, opacity=0.7)
    canvas.line("M142 652C170 690 220 712 262 706", "#fff0d4", 20, dash="0.1 14")
    _flower(canvas, (258, 738), 15, "#ffdc78", "#4cc0c0")


def _candle(canvas: Canvas) -> None:
    canvas.glow(660, 960, 250, "#ffb040", opacity=0.6)
    with canvas.layer(at=(668, 1092), shadow=4):
        canvas.circle(52, -14, 14, "none", "#a8701c", 6)
        canvas.path("M-52-4Q0-20 52-4Q40 16 0 16T-52-4Z", canvas.gold, CREASE)
        canvas.path("M-16-4V-104Q0-98 16-108V-4Q0 4-16-4Z", canvas.gradient("#fff8dc", "#f0c080"), CREASE, 1)
        canvas.line("M-9-100v24M8-102v38", "#ffffff", 5)
        canvas.path("M0-106C-24-120-6-144 2-166C10-140 22-120 0-106Z", "#ff9c28")
        canvas.path("M0-108C-12-118-2-130 1-144C5-130 11-118 0-108Z", "#fffbe0")
    with canvas.layer(at=(520, 1082), shadow=4):
        canvas.ellipse(0, 4, 54, 12, "#f6e4c8")
        canvas.circle(-42, -30, 13, "none", "#fff4e0", 6)
        canvas.path("M-38-50H38C38 20-38 20-38-50Z", "#fff4e0")
        canvas.ellipse(0, -50, 36, 8, "#8a4018")
        _flower(canvas, (0, -20), 8, SHAWL, AMBER)
        canvas.line("M-8-64q-14-18 0-34t0-32M12-64q-10-14 0-28", "#ffffff", 4, opacity=0.6)
