"""A hot-air balloon strains at an anchor tangled in the roots of a cottage."""

from generators.cards import brushes
from generators.cards.canvas import Canvas, mix
from generators.cards.geometry import Point, along, polyline, smooth, taper

INK = "#1c2444"
SKY = "#3c9ce0"
CREAM = "#fff4dc"
RED = "#e04c3c"
GOLD = "#f8c858"
GRASS = "#6cac4c"
SOIL = "#4a2a28"
ROOT = "#d8a468"
SKIN = "#f0b890"

ENVELOPE = (
    "M-44 236C-70 170-200 110-200-16C-200-140-100-196 0-196C100-196 200-140 200-16C200 110 70 170 44 236Z"
)


def paint(canvas: Canvas) -> None:
    _sky(canvas)
    _countryside(canvas)
    _earth(canvas)
    with canvas.layer(at=(540, 250), rotate=17, scale=0.97):
        _rope(canvas)
        with canvas.layer(shadow=6):
            _basket(canvas)
        _envelope(canvas)
    _roots_behind(canvas)
    with canvas.layer(at=(369, 810), rotate=17, shadow=6):
        _anchor(canvas)
    _roots_in_front(canvas)
    with canvas.layer(at=(196, 790), rotate=-15, shadow=6):
        _cottage(canvas)
    with canvas.layer(at=(620, 880), scale=0.9, shadow=3):
        _grandmother(canvas)
    _burrow(canvas)
    _lost_laundry(canvas)


def _cloud(canvas: Canvas, at: Point, scale: float, opacity: float) -> None:
    outline = (
        "M-170 20Q-150-14-112-8C-116-60-56-76-34-50C-20-120 76-112 78-44C110-64 146-40 140-6"
        "Q176-6 190 20Q0 40-170 20Z"
    )
    with canvas.layer(at=at, scale=scale, opacity=opacity):
        canvas.path(outline, canvas.gradient("#ffffff", CREAM, "#b8daf2"))
        canvas.line(
            "M-34-50q14 22-6 34q-18 4-16-12M78-44q-2 30-26 26q-14-8-2-18M-112-8q20 0 26 14", "#94c4e8", 2
        )


def _sky(canvas: Canvas) -> None:
    canvas.background(canvas.gradient((0, "#1c6cc4"), (0.3, SKY), (0.52, "#a4dcf4"), (0.66, "#fff2d0")))
    canvas.glow(150, 170, 420, "#b8f0ff", opacity=0.85)
    canvas.glow(150, 170, 130, "#fffbe0")
    canvas.circle(150, 170, 54, "#fff6c8")
    canvas.circle(150, 170, 68, "none", CREAM, 1.5)
    for at, scale, opacity in (
        ((720, 690), 1.2, 0.9),
        ((60, 520), 1.1, 0.9),
        ((250, 730), 0.7, 0.8),
        ((740, 480), 0.6, 0.85),
        ((130, 260), 0.85, 0.95),
        ((300, 90), 0.36, 0.85),
    ):
        _cloud(canvas, at, scale, opacity)
    canvas.line(
        "M60 380C160 400 250 350 270 310c10-34-36-34-30-6M560 590C640 590 700 560 730 520",
        CREAM,
        2,
        opacity=0.7,
    )
    for at, scale in (((200, 360), 0.8), ((270, 200), 0.6), ((120, 400), 0.55), ((660, 540), 0.7)):
        brushes.far_bird(canvas, at, scale, -24, "#ffffff")


def _countryside(canvas: Canvas) -> None:
    canvas.path("M0 760Q200 720 400 750Q520 700 620 734T800 716V900H0Z", "#8cbcd4")
    hill = "M0 790Q300 790 480 770T800 776V920H0Z"
    canvas.path(hill, "#a4cc94")
    with canvas.layer(clip=hill):
        for step in range(9):
            x = 240 + step * 70
            canvas.path(f"M{x} 740q-10 50-90 130h46q70-80 74-130Z", "#ece09c" if step % 2 else "#84b888")
    for x, y in ((470, 772), (492, 770), (716, 766), (738, 770), (756, 772)):
        canvas.path(f"M{x} {y + 4}c-16-4-8-30 0-42c8 12 16 38 0 42Z", "#5c9c88")
    canvas.path("M0 850Q300 830 520 836T800 820V940H0Z", "#8cc060")


def _earth(canvas: Canvas) -> None:
    surface: list[Point] = [(-10, 850), (120, 846), (300, 880), (440, 862), (600, 880), (810, 868)]
    canvas.path(smooth(surface) + "V1210H-10Z", canvas.gradient("#7c4830", SOIL, "#24162a"))
    for drop in (80, 160, 250):
        stratum = [(x, y + drop + canvas.between(-22, 22)) for x, y in surface]
        canvas.path(taper(stratum, [20, 36, 14, 40]), "#a86840", opacity=0.18)
    for _ in range(80):
        with canvas.layer(
            at=(canvas.between(0, 800), canvas.between(910, 1200)), rotate=canvas.between(-40, 40)
        ):
            size = canvas.between(3, 12)
            canvas.ellipse(0, 0, size, size * 0.6, "#b8886c", opacity=canvas.between(0.15, 0.45))
    for turf in (surface[:2], [(410, 846), (470, 864), *surface[-2:]]):
        canvas.line(smooth(turf), "#3c8040", 18)
        _blades(canvas, turf, 130)
    for x in (480, 520, 548, 690, 722, 750):
        top = canvas.between(826, 846)
        canvas.line(f"M{x} 872Q{x - 4} 850 {x + 4} {top}", "#3c8040", 2)
        canvas.circle(x + 4, top, 6.5, canvas.random.choice((RED, CREAM)))
        canvas.circle(x + 4, top, 2.2, GOLD)


def _blades(canvas: Canvas, turf: list[Point], count: int) -> None:
    for step in range(count):
        (x, y), _ = along(turf, step / count)
        colour = mix(GRASS, "#d4e474", canvas.between(0, 0.8))
        canvas.path(f"M{x - 3} {y}l{canvas.between(2, 12)} {-canvas.between(10, 24)}L{x + 3} {y}Z", colour)


def _envelope(canvas: Canvas) -> None:
    with canvas.layer(shadow=7):
        canvas.path(ENVELOPE, RED)
    with canvas.layer(clip=ENVELOPE):
        for index, half in enumerate((186, 150, 98, 34)):
            gore = (
                f"M{-half * 0.22} 236C{-half * 0.35} 170 {-half} 110 {-half}-16"
                f"C{-half}-140 {-half / 2}-196 0-196"
                f"C{half / 2}-196 {half}-140 {half}-16C{half} 110 {half * 0.35} 170 {half * 0.22} 236Z"
            )
            canvas.path(gore, RED if index % 2 else CREAM, GOLD, 2)
        canvas.path("M-210-40Q0 20 210-40V20Q0 84-210 20Z", "#1c3c7c", GOLD, 5)
        band: list[Point] = [(-200, -8), (-110, 13), (0, 21), (110, 13), (200, -8)]
        for step in range(9):
            (x, y), heading = along(band, (step + 0.5) / 9)
            brushes.spark(canvas, (x, y), 1.9 if step % 2 == 0 else 1, GOLD)
            with canvas.layer(at=(x, y + 32), rotate=heading):
                canvas.line("M-23 0Q0 34 23 0M23 0V22", "#d89830", 3.5)
                canvas.circle(23, 25, 4.5, GOLD)
        canvas.path(
            "M-130-200V-156"
            "q16 34 32 10q16 28 33 4q16 26 33 2q16 24 32 0"
            "q16 24 32 0q17 24 33-2q17 24 33-4q16 24 32-10V-200Z",
            GOLD,
        )
        canvas.glow(0, 226, 120, "#ffd060")
    canvas.shade(ENVELOPE, "#34246c", (44, 14), blur=22, opacity=0.5)
    canvas.shade(ENVELOPE, "#ffffff", (-8, -6), blur=5, opacity=0.6)
    canvas.rect(-48, 230, 96, 12, "#1c3c7c", corner=5)


def _basket(canvas: Canvas) -> None:
    canvas.line("M-44 238L-56 336M44 238L56 336M-22 238L-30 336", SOIL, 2.4)
    canvas.path("M0 268C-22 258-8 246-4 232C8 244 20 258 0 268Z", "#ff9c30")
    canvas.line("M-47 268H47", SOIL, 3)
    canvas.path(taper([(20, 316), (-20, 308), (-56, 322), (-92, 310)], [9, 10, 12, 5]), RED)
    canvas.path("M2 344Q2 314 22 312Q42 314 44 344Z", "#187878")
    canvas.path(taper([(32, 322), (58, 310), (72, 288)], [14, 11, 9]), "#187878")
    canvas.circle(74, 283, 7, "#a86440")
    canvas.line("M70 282l-7-5M72 279l-2-10M75 279l2-11M78 280l5-9M79 283l7-6", "#a86440", 3.4)
    canvas.circle(23, 297, 17, "#a86440")
    canvas.path("M38 286C26 268-2 282 6 306L12 312Q18 292 38 286Z", INK)
    canvas.circle(2, 286, 10, INK)
    canvas.circle(32, 294, 2.2, INK)
    canvas.line("M27 304q5 4 10-2", CREAM, 2)
    canvas.line("M12 315Q24 320 34 314", RED, 6)
    basket = "M-58 338H58L48 392Q0 402-48 392Z"
    canvas.path(basket, "#8c542c")
    with canvas.layer(clip=basket):
        for row in range(8):
            canvas.line(f"M{-70 + row % 2 * 8} {344 + row * 7}h140", "#e4ac60", 4.5, dash="9 7")
    canvas.shade(basket, SOIL, (14, 4))
    canvas.line("M-59 338H59", "#f0c880", 8)
    for x in (-58, 58):
        canvas.path(f"M{x} 346c-20 20-12 34 0 34c12 0 20-14 0-34Z", CREAM, "#8c542c", 1.4)


def _rope(canvas: Canvas) -> None:
    rope = "M-36 392L0 426L36 392M0 426V570"
    canvas.line(rope, SOIL, 10)
    canvas.line(rope, "#ecc888", 6.5)
    for y in range(428, 560, 8):
        canvas.line(f"M-3 {y}l6 5", SOIL, 1.4)
    canvas.line("M18 452q8 26 0 52M30 462q5 16 0 32M-18 452q-8 26 0 52", "#2c6cb0", 2)


def _anchor(canvas: Canvas) -> None:
    steel = canvas.gradient("#dcecf4", "#7c9cbc", "#3c5078", to=(1, 0.3))
    canvas.circle(0, 0, 27, "none", INK, 17)
    canvas.circle(0, 0, 27, "none", steel, 12)
    canvas.line("M-6-38V-16M1-40V-16M8-38V-16", "#ecc888", 6)
    anchor = (
        "M-14 28H14L19 232C60 248 106 222 122 184L98 182L152 122L164 202L146 192C132 250 70 282 30 286L0 312"
        "L-30 286C-70 282-132 250-146 192L-164 202L-152 122L-98 182L-122 184C-106 222-60 248-19 232Z"
    )
    canvas.path(anchor, canvas.gradient("#b8d4e8", "#88a8c8"), INK, 3)
    canvas.shade(anchor, INK, (10, 9), blur=4, opacity=0.65)
    canvas.line("M-5 90V240M-128 200Q-100 256-30 262M30 260Q90 254 124 208", "#ffffff", 2.5, opacity=0.7)
    canvas.path("M-76 54H76V74H-76Z", steel, INK, 2.5)
    for x in (-80, 80):
        canvas.circle(x, 64, 15, steel, INK, 2.5)
    canvas.line("M-17 52V76M17 52V76", GOLD, 5)


def _root(canvas: Canvas, spine: list[Point], width: float, colour: str) -> None:
    for step in range(3, 10):
        at, heading = along(spine, step / 10)
        with canvas.layer(at=at, rotate=heading + (50 if step % 2 else -50), scale=canvas.between(0.5, 1)):
            canvas.path(taper([(0, 0), (18, 5), (34, -4), (54, 3)], [5, 0.6]), colour)
    canvas.path(taper(spine, [width, width * 0.62, width * 0.45, 2]), colour, mix(colour, SOIL, 0.7), 1.5)
    canvas.line(smooth(spine), mix(colour, SOIL, 0.5), 1.2, dash="26 12")


def _roots_behind(canvas: Canvas) -> None:
    roots: list[list[Point]] = [
        [(130, 820), (112, 880), (60, 916), (56, 980), (20, 1030)],
        [(180, 810), (160, 890), (108, 960), (120, 1030), (76, 1100), (84, 1160)],
        [(260, 780), (280, 860), (370, 930), (440, 936), (490, 966), (560, 944)],
        [(220, 790), (240, 900), (290, 1000), (400, 1010), (460, 1090), (520, 1110), (560, 1160)],
        [(200, 800), (196, 900), (226, 980), (220, 1080), (180, 1130), (190, 1190)],
    ]
    for spine in roots:
        _root(canvas, spine, 32, "#9c6840")


def _roots_in_front(canvas: Canvas) -> None:
    roots: list[list[Point]] = [
        [(256, 780), (244, 850), (276, 910), (330, 928), (358, 948)],
        [(170, 810), (176, 870), (146, 930), (160, 1000), (206, 1006), (226, 1000)],
        [(212, 796), (214, 880), (256, 950), (254, 1020), (268, 1080), (252, 1124), (290, 1170)],
        [(96, 830), (84, 868), (50, 880), (24, 920)],
    ]
    with canvas.layer(shadow=3):
        for spine in roots:
            _root(canvas, spine, 32, ROOT)
        for at, turn in (
            ((331, 938), 20),
            ((323, 964), 20),
            ((315, 990), 20),
            ((346, 1078), 96),
            ((372, 1076), 86),
            ((398, 1066), 68),
            ((196, 1022), -36),
            ((212, 1044), -42),
        ):
            with canvas.layer(at=at, rotate=turn):
                canvas.path(taper([(-25, -9), (-14, 1), (10, 7), (26, 2)], [8, 15, 14, 7]), ROOT, SOIL, 1.5)
                canvas.line("M-14 0Q0 6 14 5", "#9c6840", 1.2)
        _root(canvas, [(404, 1088), (416, 1124), (456, 1134), (474, 1170)], 12, ROOT)
    for x, y in ((330, 800), (316, 826), (424, 812), (446, 796), (342, 770), (456, 830)):
        canvas.path(polyline([(x - 6, y), (x, y - 6), (x + 7, y - 1), (x + 2, y + 6)], closed=True), SOIL)


def _cottage(canvas: Canvas) -> None:
    canvas.path("M-134 0H130Q120 30 90 26Q60 44 30 30Q-10 46-50 32Q-100 44-134 20Z", "#6c3c2c")
    canvas.path("M44-200V-262H76V-190Z", "#b85c44", SOIL)
    canvas.rect(39, -270, 42, 11, "#7c4038", corner=3)
    smoke = [(60, -278), (70, -304), (100, -316), (122, -342)]
    canvas.path(taper(smoke, [8, 22, 14, 2]), "#ffffff", opacity=0.75)
    wall = "M-104 0L-98-130H98L104 0Z"
    canvas.path(wall, CREAM, SOIL)
    canvas.shade(wall, "#8c7ca8", (16, -30), opacity=0.55)
    canvas.path("M-20 0V-62Q2-92 24-62V0Z", RED, SOIL, 3)
    canvas.line("M-6-4V-70M9-4V-70", "#9c2c2c", 1.4)
    canvas.circle(16, -34, 3, GOLD)
    for x in (-62, 64):
        canvas.rect(x - 29, -82, 58, 40, "#2c7cb8", corner=2)
        canvas.path(f"M{x - 16}-82h32v40h-32Z", GOLD, SOIL, 2.5)
        canvas.line(f"M{x}-82v40M{x - 16}-62h32", SOIL, 2)
        canvas.rect(x - 24, -40, 48, 9, "#8c542c")
        for offset in range(-20, 21, 8):
            canvas.circle(x + offset, -42 - offset % 3, 4.6, RED if offset % 16 == 4 else GRASS)
    thatch = "M-128-100C-116-140-100-190-76-222Q0-210 76-222C100-190 116-140 128-100Q0-84-128-100Z"
    canvas.path(thatch, canvas.gradient("#f4cc6c", "#d0903c"), "#8c542c")
    with canvas.layer(clip=thatch):
        for _ in range(260):
            left, top = canvas.between(-124, 124), canvas.between(-224, -96)
            canvas.line(
                f"M{left} {top}l{left / 18} 17",
                canvas.random.choice(("#a86830", "#fff0b0")),
                1.2,
                opacity=0.7,
            )
    canvas.shade(thatch, SOIL, (16, 10), opacity=0.4)
    canvas.path("M-20-126C-22-170 22-170 20-126Z", INK, "#8c542c", 5)
    canvas.path("M-11-128L-11-150L-4-144H4L11-150V-128Z", "#ffffff")
    canvas.line("M-5-138h0.1M5-138h0.1", INK, 3.4)
    canvas.line("M-132 4H128", "#3c8040", 13)
    _blades(canvas, [(-132, 4), (128, 4)], 70)


def _lost_laundry(canvas: Canvas) -> None:
    line: list[Point] = [(268, 596), (290, 548), (292, 496), (318, 446)]
    canvas.line(smooth([(250, 616), *line]), SOIL, 1.6)
    sock = "M-7 0H7V22L18 28Q20 38 8 36L-7 28Z"
    shirt = "M-16 0H16L25 14L17 19L13 13V36H-13V13L-17 19L-25 14Z"
    for fraction, garment, colour in ((0.2, sock, RED), (0.55, shirt, CREAM), (0.92, sock, GOLD)):
        at, heading = along(line, fraction)
        with canvas.layer(at=at, rotate=heading):
            canvas.path(garment, colour, SOIL, 1)
            canvas.line("M-4-4V4M4-4V4", SOIL, 2)


def _grandmother(canvas: Canvas) -> None:
    canvas.path("M-14-22L-14-8L-26-4V0H-6V-22ZM8-22V-8L-2-3V0H16V-22Z", INK)
    canvas.path("M-12-122Q-26-100-20-82Q-40-50-36-20Q6-8 50-28Q36-60 20-84Q26-112 10-124Z", "#34549c")
    canvas.path("M-20-82H2Q12-50 10-24L-32-26Q-34-56-20-82Z", CREAM)
    canvas.line("M14-22L44-32", GOLD, 3, dash="0.1 7")
    canvas.path(taper([(-8, -112), (-34, -126), (-44, -154)], [16, 13, 10]), "#34549c")
    canvas.path("M-46-168C-36-200-14-180 2-198Q4-170-12-166Q-30-176-46-168Z", "#ffffff", "#7cacd4", 1.2)
    canvas.path("M-50-156Q-56-170-47-173L-41-168L-36-168Q-36-160-40-155Z", SKIN)
    canvas.path("M-16-120L12-126Q30-110 30-86Q0-94-16-120Z", RED)
    canvas.circle(20, -144, 10, "#d8d8e4")
    canvas.path("M14-138C14-162-14-162-15-146L-22-142L-15-138Q-12-120 2-122Q14-124 14-138Z", SKIN)
    canvas.path("M-12-154C4-168 26-148 12-126Q2-132 2-146Z", "#f0f0f8")
    canvas.circle(-8, -145, 1.8, INK)
    canvas.line("M-13-133q4 3 8-1", RED, 1.5)


def _burrow(canvas: Canvas) -> None:
    canvas.line("M690 1050C750 1010 690 950 770 900", "#24162a", 26, opacity=0.7)
    den = "M570 1096C556 990 730 980 730 1096Q650 1110 570 1096Z"
    canvas.path(den, canvas.radial("#ffd884", "#b86c34", radius=0.7), "#24162a", 6)
    with canvas.layer(at=(656, 1096)):
        canvas.circle(44, -14, 10, "#ffffff")
        rabbit = (
            "M-30 0Q-24-16-28-28Q-50-30-48-42Q-38-56-24-54C-22-80 0-84 2-80Q0-62-12-52"
            "C4-72 24-68 24-64Q14-50-6-44C40-54 54-10 34 0Z"
        )
        canvas.path(rabbit, CREAM, "#8c542c", 1.5)
        canvas.circle(-32, -43, 2.6, INK)
        canvas.circle(-48, -41, 2.6, RED)
        canvas.line("M22-28C0-32-2-10 6-2H-6", "#8c542c", 1.5)
        canvas.path("M-74-2L-44-12Q-38-6-44 0Z", "#f06c24")
        canvas.line("M-42-7l9-8M-42-6l10-2", GRASS, 2.5)
