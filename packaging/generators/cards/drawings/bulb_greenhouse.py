"""Inside a hanging light bulb an inventor waters one glowing plant, while moths gather at the glass."""

from generators.cards import brushes
from generators.cards.canvas import Canvas, mix
from generators.cards.geometry import Point, along, polar, smooth, taper

INK = "#0c1226"
SLATE = "#28345a"
YELLOW = "#ffd83a"
LIGHT = "#fffbe0"
BRASS = "#a8741c"
OLIVE = "#56661c"
SKIN = "#e8a878"
GLASS = "M-92-440C-92-330-150-290-214-224A310 310 0 1 0 214-224C150-290 92-330 92-440Z"
BLOOM = (70, -120)


def paint(canvas: Canvas) -> None:
    _night(canvas)
    canvas.glow(410, 680, 600, "#e8b020", opacity=0.8)
    with canvas.layer(at=(395, 720), rotate=9):
        _greenhouse(canvas)
        _cap(canvas)
    for at, scale, rotate in (
        ((135, 410), 0.85, 135), ((690, 440), 0.62, -130), ((735, 610), 0.36, -95), ((230, 290), 0.42, 150),
        ((640, 290), 0.34, -150), ((85, 930), 0.5, 55), ((215, 1075), 0.62, 25), ((80, 250), 0.25, 140),
        ((720, 190), 0.22, -140), ((625, 1015), 1.25, -36),
    ):  # fmt: skip
        with canvas.layer(at=at, scale=scale, rotate=rotate, shadow=5):
            _moth(canvas)


def _night(canvas: Canvas) -> None:
    canvas.background(canvas.gradient(INK, "#161f40", "#222c50"))
    for x, y, scale in (
        (250, 150, 0.13),
        (690, 130, 0.15),
        (110, 160, 0.22),
        (600, 210, 0.11),
        (770, 350, 0.2),
    ):
        canvas.line(f"M{x} 0V{y - 500 * scale}", SLATE, 3)
        with canvas.layer(at=(x, y), scale=scale):
            canvas.path(GLASS, "#1a2446", "#44537e", 10)
            canvas.rect(-95, -560, 190, 130, "#44537e", corner=30)
            canvas.line("M0 290C-20 100-30-90 60-80Q130-60 110 50M-8 150Q-90 90-120 170", "#56648c", 16)
    brushes.specks(canvas, (0, 0, 800, 1200), 170, YELLOW)
    for level, tone in ((1040, "#18203e"), (1130, "#070b1a")):
        for x in range(-20, 820, 62):
            top = level + canvas.between(-45, 30)
            canvas.path(f"M{x} 1200V{top}l31-42l12 16v-18h9v30l11 14V1200Z", tone)
            for dx, dy in ((14, 12), (38, 12), (14, 46), (38, 46)):
                canvas.rect(x + dx, top + dy, 10, 17, SLATE)


def _greenhouse(canvas: Canvas) -> None:
    tones = ((0, LIGHT), (0.3, "#ffec80"), (0.62, "#f6c226"), (1, "#a06c14"))
    canvas.path(GLASS, canvas.radial(*tones, centre=(0.6, 0.44), radius=0.66))
    with canvas.layer(clip=GLASS):
        _ironwork(canvas)
        for degrees in range(0, 360, 15):
            ray = [polar(BLOOM, 95, degrees), polar(BLOOM, 190 if degrees % 30 else 270, degrees)]
            canvas.path(taper(ray, (7, 0)), LIGHT, opacity=0.7)
        with canvas.layer(rotate=-9):
            for x, height, lean in ((-255, 170, 10), (255, 220, -6), (-50, 90, -20), (200, 130, 10)):
                brushes.frond(canvas, (x, 190), height, lean, "#b8881c")
            with canvas.layer(at=(18, -300), scale=0.85):
                _hanging_pot(canvas)
            _bed(canvas)
            _plant(canvas)
            with canvas.layer(at=(-140, 122), scale=1.08):
                _inventor(canvas)
    canvas.shade(GLASS, "#50340c", (-16, 10), blur=14, opacity=0.55)
    canvas.line(GLASS, LIGHT, 5)
    for radius, start, end, width in ((284, 186, 222, 17), (284, 170, 180, 11), (286, -24, 22, 9)):
        glint = [polar((0, 0), radius, start + (end - start) * step / 4) for step in range(5)]
        canvas.path(taper(glint, (2, width, 2)), "#ffffff", opacity=0.75)


def _ironwork(canvas: Canvas) -> None:
    for share in (-0.86, -0.56, -0.2, 0.2, 0.56, 0.86):
        rib = [(92, -440), (118, -330), (214, -224), (298, -80), (302, 70), (220, 220)]
        canvas.line(smooth([(x * share, y) for x, y in rib]), "#7a5414", 4.5, opacity=0.7)
    for y, half in ((-340, 116), (-224, 214), (-60, 304), (100, 294)):
        canvas.line(f"M{-half} {y}Q0 {y - 50} {half} {y}", "#7a5414", 4.5, opacity=0.7)
    for x in range(-180, 181, 40):
        eave = -247 + x * x / 1900
        canvas.line(f"M{x - 20} {eave}q20 44 40 0M{x} {eave + 22}v10", "#7a5414", 2.5, opacity=0.7)


def _hanging_pot(canvas: Canvas) -> None:
    canvas.line("M0-170V-60M0-60L-24 0M0-60L24 0", "#4a2810", 2)
    canvas.path("M-28 0H28C26 34-26 34-28 0Z", "#b86420", "#4a2810")
    canvas.line("M-6 0C-10-26-38-20-40 14M6 0C14-20 36-12 36 24", "#4a3410", 2.5)
    canvas.path("M-40 12q-10 12 0 20q10-8 0-20ZM36 22q-10 12 0 20q10-8 0-20Z", SLATE)


def _bed(canvas: Canvas) -> None:
    canvas.path("M-320 196Q0 140 320 186V330H-320Z", canvas.gradient("#5a3c14", "#201810", INK))
    brushes.specks(canvas, (-220, 195, 220, 300), 90, BRASS, (1, 3.5))
    for reach in (-170, -100, -35, 30, 100):
        root: list[Point] = [(70, 170), (70 + reach * 0.3, 210), (70 + reach * 0.8, 225)]
        x, y = 70 + reach, 278 - abs(reach) * 0.22
        canvas.path(taper([*root, (x, y)], (7, 3, 1.5)), YELLOW)
        canvas.glow(x, y, 18, YELLOW)
        canvas.circle(x, y, 4, LIGHT)
    for x, scale in ((170, 0.9), (218, 0.7), (-232, 0.7)):
        with canvas.layer(at=(x, 182), scale=scale):
            canvas.line("M0-40C-6-100 30-110 28-72M-1-62Q-18-76-22-56", "#4a3410", 3.5)
            canvas.path("M28-76q-14 14 0 24q14-10 0-24Z", SLATE)
            canvas.path("M-15 0L-20-32H-24V-44H24V-32H20L15 0Z", "#b86420", "#4a2810")


def _plant(canvas: Canvas) -> None:
    stem: list[Point] = [(70, 172), (84, 100), (56, 20), (52, -60)]
    canvas.path(taper(stem, (14, 8)), OLIVE)
    for t, turn, scale in (
        (0.15, -35, 1),
        (0.3, -160, 0.9),
        (0.5, -42, 1.2),
        (0.75, -150, 0.62),
        (0.85, -20, 0.8),
    ):
        with canvas.layer(at=along(stem, t)[0], rotate=turn, scale=scale):
            canvas.path("M0 0C30-36 80-28 112 6C70 30 30 28 0 0Z", canvas.gradient("#a8b830", OLIVE), OLIVE)
            canvas.line("M0 0Q50-8 104 5M30-3l18-14M30-3l16 16M56-3l16-11M56-3l14 16", LIGHT, 1.6)
    with canvas.layer(at=(52, -62)):
        canvas.glow(0, -60, 190, "#ffffff")
        for turn in (-78, 78, -52, 52, -26, 26, 0):
            with canvas.layer(rotate=turn):
                petal = canvas.gradient("#ffffff", LIGHT, "#ffc820")
                canvas.path("M0 0C-44-40-30-96 0-132C30-96 44-40 0 0Z", petal, "#c87408", 3)
        coil = [
            (-34 + step * 2.2 + polar((0, 0), 8, step * 72)[0], polar((0, -78), 11, step * 72)[1])
            for step in range(31)
        ]
        canvas.line(smooth([(-5, -4), *coil, (5, -4)]), "#f06810", 3.2)
        canvas.path("M-26-10Q0 2 26-10Q16 18 0 18Q-16 18-26-10Z", OLIVE)


def _inventor(canvas: Canvas) -> None:
    canvas.line("M-40 56L-28 4M40 50L28 4M-34 32H34", "#4a2810", 7)
    canvas.rect(-42, -2, 84, 10, "#6a3c14", corner=3)
    canvas.line("M-12-60L-18-14M12-60L14-14", SLATE, 14)
    canvas.path("M-28-2V-20H-10Q8-10 6-2ZM5-2V-20H22Q42-10 40-2Z", INK)
    canvas.path(taper([(16, -146), (48, -146), (72, -166)], (20, 17, 13)), INK)
    coat = "M-12-164Q14-170 30-152C38-120 36-84 40-50Q0-38-54-46C-36-80-42-140-12-164Z"
    canvas.path(coat, SLATE, INK)
    canvas.path("M14-150L31-148C38-120 36-84 40-54L2-48Q16-100 14-150Z", "#b86420")
    canvas.shade(coat, YELLOW, (4, 0), blur=2, opacity=0.7)
    canvas.line("M-20-100Q-22-70-32-48M-30-108L12-104", INK, 2.5)
    canvas.line("M22-84l4-16m-4-5q0 6 5 5q5-1 4-7", LIGHT, 3)
    canvas.path("M14-86H34V-68H14Z", "#6a3c14")
    with canvas.layer(at=(86, -126), rotate=22):
        canvas.line("M-18-18C-22-50 18-48 18-18M-22-10C-46-8-42 18-22 16M20 12L54-14", INK, 5)
        canvas.path("M-21-20H21L25 22H-25Z", "#5a6c98", INK)
        canvas.line("M-21-10H21M-23 13H23", YELLOW, 2)
        canvas.path("M48-14L56-28L68-10Z", "#5a6c98", INK)
    for drop in range(4):
        canvas.line(f"M{152 + drop} -120q{8 + drop * 7} 10 {8 + drop * 10} 120", "#ffffff", 3, dash="2 10")
    canvas.path(taper([(-4, -144), (14, -114), (46, -128)], (24, 19, 14)), "#3a4878", INK, 1.5)
    for x, y in ((54, -132), (80, -168)):
        canvas.ellipse(x, y, 9, 8, SKIN)
        canvas.line(f"M{x + 2} {y - 4}h7M{x + 2} {y}h8M{x + 2} {y + 4}h6", "#8a4c28", 1.1)
    with canvas.layer(at=(12, -196), rotate=-12):
        _face(canvas)


def _face(canvas: Canvas) -> None:
    for degrees in range(110, 290, 22):
        canvas.circle(*polar((-4, -4), 33, degrees), 15, "#f4f0e8", SLATE, 2)
    canvas.circle(-6, -4, 35, "#f4f0e8")
    face = "M-20-8C-18-38 24-40 28-10Q30-2 40 6Q40 12 30 13C30 28 20 36 6 34C-12 32-22 14-20-8Z"
    canvas.path(face, SKIN, "#8a4c28", 1.5)
    canvas.ellipse(-18, 6, 6, 8, "#d88c60")
    canvas.glow(6, 14, 12, "#e05838", opacity=0.7)
    canvas.line("M-22-14L22-26", "#4a2810", 6)
    for x in (8, 25):
        canvas.circle(x, -28, 9, "#cfe4f0", BRASS, 4)
    canvas.ellipse(17, -2, 5.5, 6, "#ffffff")
    canvas.circle(19, -3, 3.6, INK)
    canvas.line("M9-11q7-5 14-1", "#ffffff", 3)
    canvas.line("M16 23q6 6 12 1", "#7a2820", 2.5)
    canvas.path("M32 12Q16 8 6 18Q20 24 34 18Z", "#ffffff", SLATE, 1)


def _cap(canvas: Canvas) -> None:
    metal = canvas.gradient("#2a2414", "#a8842c", "#ffe890", BRASS, "#3a2c14", to=(1, 0))
    canvas.line("M0-590V-800", "#56648c", 16)
    canvas.line("M0-590V-800", INK, 9, dash="4 14")
    canvas.path("M-76-556Q-50-604 0-606Q50-604 76-556Z", SLATE, "#56648c")
    canvas.rect(-92, -560, 184, 130, metal, corner=8)
    for y in range(-556, -450, 26):
        canvas.path(taper([(-92, y + 14), (0, y + 12), (92, y)], (19, 19)), metal, INK, 2)
    canvas.path("M-98-446Q0-434 98-446V-424Q0-410-98-424Z", metal, INK)


def _moth(canvas: Canvas) -> None:
    wing = canvas.gradient("#f6e6a8", "#9a94a0", "#4a5278")
    for flip in (False, True):
        with canvas.layer(flip=flip):
            canvas.path("M4 0C50 0 92 24 78 56C60 88 16 72 4 20Z", wing, INK)
            canvas.path("M4-18C40-52 96-62 122-48C120-10 100 22 74 26Q30 22 4 4Z", wing, INK)
            canvas.line(
                "M104-50l-8 14l6 10l-12 10l2 12l-14 10l-2 14M68 38l-14 4l-2 14l-14-2l-8 10", SLATE, 3.5
            )
            canvas.line("M10-12L96-44M10-8L92-16M10-2L70 16M10 14L56 60", SLATE, 1, opacity=0.6)
            canvas.circle(58, -18, 12, YELLOW, INK, 3)
            canvas.circle(58, -18, 5, INK)
            feeler: list[Point] = [(3, -34), (14, -62), (36, -80)]
            canvas.line(smooth(feeler), BRASS, 2.5)
            for step in range(2, 10):
                (x, y), _heading = along(feeler, step / 9)
                canvas.line(f"M{x - 7} {y - 7}l7 7l9 1", mix(BRASS, LIGHT, 0.4), 1.6)
    canvas.path(taper([(0, -10), (0, 62)], (24, 24, 6)), "#8a84a0", INK)
    canvas.line("M-10 14h20M-10 26h20M-8 38h16M-5 49h10", INK, 2)
    for degrees in range(0, 360, 20):
        canvas.path(taper([(0, -14), polar((0, -14), 20, degrees)], (12, 2)), "#f6e6b8")
    canvas.circle(0, -32, 9, "#f6e6b8")
    for x in (-7, 7):
        canvas.circle(x, -35, 4, INK)
