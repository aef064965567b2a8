"""A galleon rides out a storm in a teacup, while a tentacle takes the spoon."""

import math

from generators.cards import brushes
from generators.cards.canvas import Canvas, mix
from generators.cards.geometry import Point, along, oval, polar, smooth, taper

NAVY = "#101c48"
COBALT = "#2448a0"
CHINA = "#fbf8ee"
CHINA_SHADE = "#5a78b8"
FOAM = "#f2fbfa"
CORAL = "#e8624c"
GOLD = "#e8b858"
WOOD = "#5a2c1c"
CUP = (
    "M130 720A250 62 0 0 0 630 720C630 860 570 950 470 988L482 1014Q380 1046 278 1014L290 988"
    "C190 950 130 860 130 720Z"
)


def paint(canvas: Canvas) -> None:
    _parlour(canvas)
    with canvas.layer(at=(84, 716), scale=0.8):
        _sugar_bowl(canvas)
    _saucer(canvas)
    _storm(canvas)
    canvas.path(oval(380, 720, 250, 62), "#c4d4ec", GOLD, 7)
    _sea(canvas)
    _cup(canvas)
    _tentacles(canvas)
    _treats(canvas)


def _flower(canvas: Canvas, at: Point, scale: float, colour: str) -> None:
    for petal in range(8):
        with canvas.layer(at=at, scale=scale, rotate=petal * 45):
            canvas.path("M0-5C-12-14-9-28 0-31C9-28 12-14 0-5Z", colour)
            canvas.line("M0-10V-22", CHINA, 1.4, opacity=0.8)
    canvas.circle(*at, 5 * scale, GOLD)


def _parlour(canvas: Canvas) -> None:
    canvas.background(canvas.gradient("#b4cce4", "#f6efdc", "#f6efdc"))
    for column in range(9):
        x = column * 100.0
        canvas.rect(x + 34, 0, 32, 720, "#7ea4d4", opacity=0.3)
        canvas.line(f"M{x + 28} 0V720M{x + 72} 0V720", GOLD, 1.4, opacity=0.7)
        for row in range(8):
            _flower(canvas, (x, row * 96 + column % 2 * 48), 0.42, "#8eaed8")
    canvas.rect(0, 690, 800, 510, canvas.gradient("#6488c4", "#28448e", "#16265e"))
    for stripe in range(-8, 18):
        canvas.line(f"M{stripe * 60} 690L{stripe * 130 - 460} 1200", CHINA, 2, opacity=0.16)
    for stripe in range(9):
        canvas.line(f"M0 {700 + stripe * 22 + stripe**2 * 5}H800", CHINA, 2, opacity=0.16)
    for degrees in range(0, 360, 8):
        x, y = polar((0, 0), 1, degrees)
        with canvas.layer(at=(385 + x * 385, 1010 + y * 140), squash=0.55):
            canvas.circle(0, 0, 29, "#b8cce8")
            canvas.line(oval(0, 0, 20, 20), COBALT, 4.5, dash="0.1 10")
    canvas.ellipse(385, 1010, 378, 136, "#b8cce8")
    canvas.line(oval(385, 1010, 356, 124), COBALT, 5, dash="0.1 13")


def _sugar_bowl(canvas: Canvas) -> None:
    canvas.glow(10, 22, 150, NAVY, opacity=0.6, squash=0.2)
    pot = "M-60 20C-130-20-120-130-46-156H46C120-130 130-20 60 20Q0 32-60 20Z"
    canvas.path(pot, "#e6ecf4", CHINA_SHADE, 1.5)
    canvas.path("M-50-156Q-40-188-6-190C-22-214 22-214 6-190Q40-188 50-156Z", "#5a7cc0", GOLD, 3)
    _flower(canvas, (6, -70), 1.5, "#5a7cc0")
    canvas.line("M-82-126Q0-108 82-126", "#5a7cc0", 6, dash="0.1 12")
    canvas.shade(pot, CHINA_SHADE, (24, 12), blur=14)


def _saucer(canvas: Canvas) -> None:
    with canvas.layer(shadow=10):
        canvas.ellipse(384, 1020, 300, 92, CHINA_SHADE)
        canvas.path(oval(384, 1006, 312, 92), CHINA, GOLD, 5)
    with canvas.layer(at=(384, 1006), squash=0.29):
        canvas.circle(0, 0, 272, "none", COBALT, 52)
        for degrees in range(0, 360, 15):
            _flower(canvas, polar((0, 0), 272, degrees), 0.72, CHINA)
        canvas.circle(0, 0, 170, "none", GOLD, 5)
    canvas.glow(430, 1010, 240, NAVY, opacity=0.7, squash=0.26)


def _storm(canvas: Canvas) -> None:
    funnel = "M160 716C200 600 130 460 70 240H750C690 420 570 560 604 716Z"
    with canvas.layer(blur=14):
        canvas.path(funnel, canvas.gradient("#101c48", "#24407c", "#5c94b4"))
    canvas.glow(520, 380, 190, "#bfe0f0", opacity=0.55)
    for _ in range(190):
        y = canvas.between(230, 660)
        x = 385 + canvas.between(-1, 1) * (390 - y * 0.3)
        canvas.line(f"M{x:.0f} {y:.0f}l-11 38", FOAM, 1.3, opacity=canvas.between(0.15, 0.5))
    canvas.glow(585, 340, 110, "#ffe9a0", opacity=0.7)
    canvas.path(
        "M620 220L566 322L596 320L540 410L562 408L508 510L596 388L572 390L636 298L604 300L660 220Z",
        "#fff2b0",
        GOLD,
        1.5,
    )
    for level, reach, tone in ((105, 270, "#5670a8"), (165, 325, "#34487f"), (215, 290, "#1c2a5c")):
        with canvas.layer(shadow=7):
            for place in (-1, 1, -0.76, 0.76, -0.5, 0.52, -0.26, 0.27, 0):
                radius = canvas.between(46, 66) + 8 * (1 - abs(place))
                at = (405 + place * reach, level + canvas.between(-16, 16) + place**2 * 26 - place * 14)
                canvas.circle(*at, radius, canvas.gradient(mix(tone, "#b8d0f0", 0.32), tone, tone))
                start = canvas.between(0, 360)
                coil = [polar(at, radius * (0.86 - step * 0.06), start + step * 42) for step in range(13)]
                canvas.line(smooth(coil), "#b8d0f0", 1.5, opacity=0.55)


def _wave(canvas: Canvas, at: Point, scale: float, tone: str, *, flip: bool = False) -> None:
    with canvas.layer(at=at, scale=scale, flip=flip):
        canvas.path(
            "M-90 70C-84-20-50-104 14-108C54-110 76-80 66-56C52-76 22-70 18-44C14-6 60 14 110 20V70Z",
            canvas.gradient(mix(tone, "#7cdcd4", 0.55), tone, mix(tone, NAVY, 0.6)),
            FOAM,
            1.2,
        )
        for step in range(4):
            shift = step * 17
            canvas.line(
                f"M{-70 + shift * 1.6} 60C{-64 + shift} 0 {-46 + shift * 0.7}-84 24 {-94 + step * 6}",
                FOAM,
                1.5,
                opacity=0.5,
            )
        crest: list[Point] = [(-58, -48), (-28, -92), (14, -107), (54, -93), (66, -58)]
        canvas.path(taper(crest, [0, 9, 17, 15, 4]), FOAM)
        for step in range(3, 13):
            root, heading = along(crest, step / 12)
            bend = polar(root, 12, heading + 30)
            canvas.path(taper([root, bend, polar(bend, 10, heading + 95)], [10, 7, 0]), FOAM)
        brushes.specks(canvas, (10, -132, 96, -60), 16, FOAM, (1, 3))


def _sea(canvas: Canvas) -> None:
    with canvas.layer(clip="M60 200H700V660L624 720A244 60 0 0 1 136 720L60 660Z"):
        canvas.ellipse(380, 730, 244, 56, "#1c4c88")
        canvas.path("M170 730Q240 620 330 640T590 680V740Z", "#1c5490")
        _wave(canvas, (540, 690), 0.85, "#2a64a0", flip=True)
        _wave(canvas, (400, 700), 0.9, "#2a64a0")
        with canvas.layer(at=(400, 640), rotate=-15, scale=1.06, shadow=5):
            _galleon(canvas)
        canvas.path("M240 690q50 16 90 0t80-8t90-20t60 20V770H240Z", "#1c5c9c", FOAM, 4)
        _wave(canvas, (545, 738), 0.8, "#1c5c9c", flip=True)
        _wave(canvas, (204, 716), 0.92, "#2a64a0")
        _wave(canvas, (212, 764), 0.66, "#1c5c9c")
        _wave(canvas, (440, 752), 0.68, "#1a6ca4")
        _wave(canvas, (322, 764), 0.66, "#1a6ca4")


def _sail(canvas: Canvas, at: Point, width: float, height: float) -> None:
    half = width / 2
    with canvas.layer(at=at):
        canvas.path(
            f"M{-half} 0H{half}Q{half + 28} {height * 0.55} {half + 6} {height}"
            f"Q10 {height * 0.72} {-half} {height}Q{-half + 18} {height * 0.5} {-half} 0Z",
            canvas.gradient("#c4b8a8", "#fff3d8", "#fffdf2", to=(1, 0)),
            "#8a7058",
            1.2,
        )
        for seam in (-0.5, 0, 0.5):
            canvas.line(f"M{seam * half} 0q20 {height * 0.45} 10 {height * 0.84}", "#b09878", 1, opacity=0.7)
        canvas.line(f"M{-half - 6} 0H{half + 6}", WOOD, 4)


def _galleon(canvas: Canvas) -> None:
    canvas.line("M186-78L82-232L0-300L-84-210L-136-84M0-200L-40-24M0-200L40-24M186-78L84-150", "#e8d8b0", 1.2)
    for x, top in ((-84, -214), (0, -304), (82, -236)):
        canvas.line(f"M{x} -20V{top}", "#8a4c28", 5)
        canvas.path(f"M{x} {top}q16-12 30-4t30-2q-12 16-30 12t-30 10Z", CORAL)
    canvas.path("M176-80L96-206Q134-140 114-78Q146-92 176-80Z", "#f4e8cc", "#8a7058", 1.2)
    for at, width, height in (
        ((-84, -186), 46, 40),
        ((-84, -140), 62, 56),
        ((82, -208), 48, 52),
        ((82, -150), 66, 84),
        ((0, -274), 52, 44),
        ((0, -224), 76, 66),
        ((0, -152), 98, 100),
    ):
        _sail(canvas, at, width, height)
    brushes.spark(canvas, (14, -110), 2.8, CORAL)
    canvas.line("M110-44L188-80", "#8a4c28", 5)
    hull = (
        "M-142-84L-88-74L-84-52L-50-48L-46-30Q20-20 74-34L78-50L134-58C128-6 100 40 50 48H-80"
        "C-122 30-130-30-142-84Z"
    )
    canvas.path(hull, canvas.gradient("#b8602c", "#6a2c1c", "#341820"), GOLD, 2.5)
    canvas.line("M-130-34Q0 10 128-32", CORAL, 8)
    canvas.line("M-130-40Q0 4 128-38M-120-2Q0 36 114 2", GOLD, 2)
    for port in range(7):
        canvas.rect(-88 + port * 28, 4 - (port - 3) ** 2 * 1.2 - 7, 11, 10, "#ffd878", corner=2)
    for pane in range(3):
        canvas.rect(-128 + pane * 13, -68 + pane * 2, 8, 15, "#ffe9a0", corner=4)
    canvas.glow(-148, -100, 34, "#ffd878")
    canvas.path("M-153-106h10l-2 14h-6ZM-148-92l6 10", "#fff2b0", GOLD, 2)


def _cup(canvas: Canvas) -> None:
    handle = taper([(612, 790), (680, 752), (730, 790), (700, 868), (620, 904), (556, 930)], [30, 24, 20, 18])
    canvas.path(handle, CHINA, GOLD, 3)
    canvas.shade(handle, CHINA_SHADE, (5, 7), blur=3)
    canvas.path(CUP, CHINA)
    with canvas.layer(clip=CUP):
        canvas.line("M130 738A250 62 0 0 0 630 738", COBALT, 34)
        canvas.line("M130 742A250 62 0 0 0 630 742", CHINA, 6, dash="0.1 16")
        for degrees in range(6, 180, 8):
            x, y = polar((0, 0), 1, degrees)
            canvas.circle(380 + x * 246, 762 + y * 62, 3 + 5 * y, COBALT)
        for side in (False, True):
            with canvas.layer(at=(380, 892), flip=side):
                _garland(canvas)
        _flower(canvas, (380, 896), 1.75, COBALT)
        canvas.line("M270 984Q380 1020 490 984", COBALT, 16)
        canvas.line("M270 972Q380 1008 490 972M278 1014Q380 1046 482 1014", GOLD, 4)
    canvas.shade(CUP, "#34509c", (48, 12), blur=24, opacity=0.55)
    canvas.path(taper([(166, 800), (190, 870), (240, 930)], [3, 13, 2]), "#ffffff", opacity=0.8)
    canvas.line("M130 720A250 62 0 0 0 630 720", GOLD, 8)
    canvas.line("M130 718A250 62 0 0 0 630 718", "#fff0b8", 2.5)


def _garland(canvas: Canvas) -> None:
    stem: list[Point] = [(40, 16), (86, 30), (134, -6), (186, -30), (226, -76)]
    canvas.line(smooth(stem), COBALT, 2.5)
    for step in range(1, 12):
        root, heading = along(stem, step / 11)
        with canvas.layer(at=root, rotate=heading + (50 if step % 2 else -50)):
            canvas.path("M0 0Q14-12 34 0Q14 10 0 0Z", COBALT if step % 3 else "#6c94d4")
    _flower(canvas, (136, -10), 0.95, COBALT)


def _tentacle(canvas: Canvas, spine: list[Point], thickness: float, tip: float = 4) -> None:
    arm = taper(spine, [thickness, tip])
    with canvas.layer(shadow=4):
        canvas.path(arm, CORAL, "#8c2434", 1.5)
    canvas.shade(arm, "#8c2044", (6, 5), blur=4, opacity=0.6)
    count = int(sum(map(math.dist, spine, spine[1:])) / 17)
    for step in range(1, count):
        point, heading = along(spine, step / count)
        width = thickness + (tip - thickness) * step / count
        sucker = polar(point, width * 0.3, heading + 90)
        canvas.circle(*sucker, width * 0.19, "#ffdcc0")
        canvas.circle(*sucker, width * 0.08, "#b83c44")
        canvas.circle(*polar(point, width * 0.25, heading - 80), width * 0.05, "#ffb490")


def _spoon(canvas: Canvas) -> None:
    with canvas.layer(at=(694, 520), rotate=12, shadow=4):
        canvas.path(
            "M-5-60C-44-78-34-160 0-164C34-160 44-78 5-60L6 80C24 110 20 136 0 144C-20 136-24 110-6 80Z",
            canvas.gold,
            "#8a5a20",
            2,
        )
        canvas.path(oval(0, -112, 22, 40), canvas.gradient("#a86c24", "#fbe49c", to=(1, 1)))
        canvas.line("M14-128Q20-104 10-84", "#ffffff", 3)
        canvas.line("M0 92C-13 112-8 128 0 132C8 128 13 112 0 92", "#8a5a20", 1.5)


def _tentacles(canvas: Canvas) -> None:
    _tentacle(canvas, [(574, 716), (596, 660), (640, 612), (698, 588), (726, 560)], 46, 26)
    _tentacle(canvas, [(664, 526), (690, 508), (722, 500)], 19, 16)
    _spoon(canvas)
    _tentacle(canvas, [(726, 562), (716, 544), (686, 546), (664, 528)], 26, 19)
    _tentacle(canvas, [(724, 501), (716, 482), (686, 484), (660, 472), (656, 448), (672, 444)], 16)
    _tentacle(
        canvas,
        [(240, 756), (200, 732), (154, 754), (136, 836), (150, 920), (128, 976), (96, 972), (98, 948)],
        36,
    )
    with canvas.layer(clip="M130 560H630V716A250 62 0 0 1 130 716Z"):
        _wave(canvas, (566, 742), 0.52, "#1a6ca4", flip=True)
        _wave(canvas, (250, 776), 0.52, "#1a6ca4")
    canvas.line("M200 763A250 62 0 0 0 630 720", GOLD, 8)


def _treats(canvas: Canvas) -> None:
    for at, turn in (((176, 1030), -8), ((226, 1056), 10)):
        with canvas.layer(at=at, rotate=turn, shadow=4):
            canvas.path("M-24-20L0-30L26-20V10L2 22L-24 10Z", "#ffffff")
            canvas.path("M-24-20L2-9V22L-24 10Z", "#e2e8f4")
            canvas.path("M26-20L2-9V22L26 10Z", "#a8bce0")
    with canvas.layer(at=(566, 1046), squash=0.62, shadow=4):
        canvas.circle(0, 0, 30, "none", CHINA, 19)
        canvas.line("M30 0A30 30 0 0 1-30 0A30 30 0 0 1 30 0", CORAL, 19, dash="6 41.1")
        canvas.circle(0, 0, 42, "none", "#b08850", 2)
    with canvas.layer(at=(690, 1130), scale=0.8, squash=0.7, shadow=8):
        canvas.circle(0, 14, 84, "#d09c20")
        canvas.circle(0, 0, 80, "#fff6cc", "#f4c830", 8)
        for degrees in range(0, 360, 40):
            with canvas.layer(rotate=degrees):
                canvas.path("M9 0L64-19Q72 0 64 19Z", "#f8d858")
    with canvas.layer(at=(104, 1140), rotate=20, shadow=7):
        canvas.path("M-160-50H130L100 90H-160Z", CHINA)
        canvas.line("M-120-36H112L90 70", COBALT, 4, dash="0.1 10")
        canvas.path(
            "M-100-14L-22-9Q-10-26 6-24L50-24V-19H14V-13H52V-8H14V-2H50V3H6Q-10 5-22-2L-100 4Z",
            GOLD,
            "#8a5a20",
            1,
        )
