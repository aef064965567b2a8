"""In a sunny square it rains only under one woman's umbrella, and flowers grow in her puddle."""

import math

from generators.cards import brushes
from generators.cards.canvas import Canvas, mix
from generators.cards.geometry import Point, along, oval, polar, smooth, taper

SUNSHINE = "#ffe9a0"
YELLOW = "#f7c436"
SLATE = "#3c506c"
BLACK = "#171a2a"
RAIN = "#cfe8f7"
CORAL = "#e2604c"
TEAL = "#3c8c8c"
CREAM = "#fff8e2"
SKIN = "#c98a62"
HAIR = "#241824"


def paint(canvas: Canvas) -> None:
    _sky(canvas)
    _facades(canvas)
    _paving(canvas)
    _crowd(canvas)
    _downpour(canvas)
    _puddle(canvas)
    with canvas.layer(at=(-26, 0), shadow=5):
        _woman(canvas)
    _drops(canvas)
    _umbrella(canvas)
    _flowers(canvas)
    _child(canvas)


def _sky(canvas: Canvas) -> None:
    canvas.background(canvas.gradient((0, "#f5c84c"), (0.4, "#fff3c4")))
    for degrees in range(0, 360, 15):
        (x0, y0), (x1, y1) = polar((126, 128), 1000, degrees), polar((126, 128), 1000, degrees + 7)
        canvas.path(f"M126 128L{x0} {y0}L{x1} {y1}Z", CREAM, opacity=0.22)
    canvas.glow(126, 128, 260, "#fffbd8")
    for degrees in range(0, 360, 20):
        with canvas.layer(at=polar((126, 128), 58, degrees), rotate=degrees):
            canvas.path("M0-7L26 0L0 7Z", "#f5a42c")
    canvas.circle(126, 128, 52, canvas.radial("#fff6b0", "#ffd040"), "#f5a42c", 2.5)
    canvas.line(smooth([polar((126, 128), step * 1.5, step * 36) for step in range(30)]), "#f5a42c", 2)
    for x, y, size in ((640, 100, 0.7), (700, 146, 0.5), (270, 110, 0.5)):
        brushes.far_bird(canvas, (x, y), size, -10, SLATE)


def _facades(canvas: Canvas) -> None:
    canvas.path("M60 500V330H54Q50 280 96 262L100 226L104 262Q150 280 146 330H140V500Z", "#eecb86")
    canvas.path("M84 380v-30a16 16 0 0 1 32 0v30Z", "#d9a862")
    walls = ("#f2b444", "#fbe6b0", "#ec9a60", "#f7d470", "#fbe6b0", "#f2b444", "#f0a878", "#f9d666")
    for index, wall in enumerate(walls):
        with canvas.layer(at=(index * 108 + 24, 690)):
            _house(canvas, wall, (290, 250, 300, 270, 260, 280, 330, 370)[index], striped=index % 2 == 1)
    cord = [(-10, 420), (130, 500), (320, 470), (560, 440), (720, 490), (810, 450)]
    canvas.line(smooth(cord), SLATE, 1.3)
    for step in range(36):
        place, heading = along(cord, step / 35)
        with canvas.layer(at=place, rotate=heading):
            canvas.path("M-8 0H8L0 21Z", (CORAL, CREAM, TEAL)[step % 3])


def _house(canvas: Canvas, wall: str, height: int, *, striped: bool) -> None:
    gable = f"M-54 0V{-height}q22-2 24-34h10q20-36 40 0h10q2 32 24 34V0Z"
    canvas.path(gable, canvas.gradient(wall, mix(wall, CREAM, 0.4)), mix(wall, "#a8642c", 0.4), 2)
    canvas.circle(0, -height - 16, 8, "#8c9aa8", CREAM, 3)
    for y in range(-height + 22, -125, 58):
        for x in (-32, 14):
            canvas.rect(x - 7, y, 32, 32, mix(wall, TEAL, 0.55))
            canvas.path(f"M{x} {y}h18v32h-18Zm9 0v32m-9-20h18", "#7c8ca0", CREAM, 1.6)
    for x in (-42, 6):
        canvas.path(f"M{x} 0v-56a18 18 0 0 1 36 0v56Z", mix(wall, "#8c6448", 0.45))
    if striped:
        for stripe in range(8):
            canvas.path(f"M{stripe * 12 - 48} -94h12l2 28q-7 9-14 0Z", CREAM if stripe % 2 else CORAL)


def _paving(canvas: Canvas) -> None:
    canvas.rect(0, 688, 800, 520, canvas.gradient("#fff0bc", "#f7d474", "#e5a840"))
    y, size = 694.0, 14.0
    while y < 1220:
        x = -canvas.between(0, size)
        while x < 800:
            length = size * canvas.between(0.85, 1.3)
            tone = canvas.random.choice((CREAM, SUNSHINE, "#dfa040"))
            canvas.rect(x, y, length * 0.92, size * 0.3, tone, corner=round(size / 7), opacity=0.4)
            x += length
        y += size * 0.37
        size *= 1.05


def _crowd(canvas: Canvas) -> None:
    for x, y, colour in ((100, 540, CORAL), (136, 524, TEAL), (124, 566, CREAM)):
        canvas.line(f"M{x} {y + 20}L122 664", SLATE, 0.8)
        canvas.path(oval(x, y, 17, 21), colour, mix(colour, SLATE, 0.3), 1)
    people = (
        (40, 716, 0.44, TEAL, "#e8b48c", True, False),
        (172, 714, 0.42, CORAL, "#8a5638", False, True),
        (214, 722, 0.46, CREAM, "#e8b48c", True, True),
        (742, 718, 0.44, CORAL, "#c98a62", True, True),
        (708, 724, 0.48, TEAL, "#f2c4a0", False, False),
        (82, 812, 0.8, "#ee8c3c", "#7a4a30", False, False),
        (178, 856, 0.9, CORAL, "#f2c4a0", True, False),
        (738, 900, 0.95, TEAL, "#e0a478", False, True),
    )
    for x, y, size, cloth, skin, dress, flip in people:
        canvas.ellipse(x + 36 * size, y + 3, 66 * size, 9 * size, "#b9782c", opacity=0.4)
        with canvas.layer(at=(x, y), scale=size, flip=flip):
            _stroller(canvas, cloth, skin, dress=dress)


def _stroller(canvas: Canvas, cloth: str, skin: str, *, dress: bool) -> None:
    fold = mix(cloth, "#6a3430", 0.35)
    for leg in ([(-6, -112), (-10, -60), (-26, -8)], [(6, -112), (16, -60), (20, -8)]):
        canvas.path(taper(leg, [18, 13, 7] if dress else [25, 17, 13]), skin if dress else SLATE)
        canvas.path(f"M{leg[2][0] - 7} -10h12q14 4 15 11h-27Z", "#5c3430")
    canvas.path(taper([(10, -176), (28, -146), (48, -158)], [14, 10, 7]), skin)
    canvas.line("M0-186v-14", skin, 10)
    if dress:
        canvas.path("M-14-186Q2-178 12-186Q24-166 14-144Q38-106 40-66Q-4-50-48-70Q-34-116-12-144Z", cloth)
        canvas.line("M-42-78Q-4-60 36-76M-28-104Q-2-94 30-102", CREAM, 4, dash="0.1 10")
        canvas.line("M-12-144H14", CREAM, 5)
        canvas.path("M44-168h14l-7 24Z", "#c9883c")
        canvas.circle(51, -173, 8, "#f7a0a0")
    else:
        canvas.path("M-18-184Q0-194 16-184Q30-150 24-104Q0-96-24-104Z", cloth, fold, 1)
        canvas.line("M8-184Q18-150 14-104M-20-160H22M-22-140H25M-22-120H24", fold, 1.5)
    canvas.path(taper([(-8, -174), (-22, -144), (-12, -116)], [15, 11, 7]), skin, mix(skin, HAIR, 0.3), 1)
    canvas.path(taper([(-7, -175), (-15, -160)], [18, 16]), cloth, fold, 1)
    canvas.path("M-16-118q10-6 11 4l-2 9q-8 2-9-13ZM44-160q8-10 12-2q0 8-10 8Z", skin)
    canvas.path("M-14-224H16L17-214L22-207L17-205Q16-190 2-193Q-18-198-14-224Z", skin)
    locks = (
        "M-14-226H8Q0-212-6-210Q-2-186-26-182Q-16-204-14-226Z"
        if dress
        else "M-15-226H4L-8-204Q-20-208-15-226Z"
    )
    canvas.path(locks, "#9c4c28" if dress else HAIR)
    canvas.circle(10, -213, 1.8, HAIR)
    canvas.line("M8-202q4 3 8 0", HAIR, 1.2)
    if cloth in (TEAL, CREAM):
        canvas.path("M-17-214C-24-242 18-244 18-222Q0-228-17-214Z", "#9c4c28" if dress else "#9c9ca8")
        return
    canvas.path(
        "M-30-218Q-20-224-16-226Q-16-244 2-243Q16-243 17-228L34-226Q4-216-30-218Z", "#fbe29a", "#b9782c", 1.2
    )
    canvas.line("M-15-228L16-231", CORAL, 4)


def _downpour(canvas: Canvas) -> None:
    curtain = "M236 340L696 390L672 1050Q460 1110 252 1050Z"
    gloom = canvas.gradient((0, "#222c48", 1), (0.35, SLATE, 0.97), (1, "#5c7c9c", 0.9))
    canvas.path(curtain, gloom)
    for _ in range(330):
        share, y = canvas.between(-0.01, 1.01), canvas.between(410, 1020)
        x = 236 + 454 * share + (16 - 34 * share) * (y - 390) / 660
        edge = share < 0.03 or share > 0.97
        streak = f"M{x} {y}v{canvas.between(18, 60)}"
        canvas.line(streak, SLATE if edge else RAIN, canvas.between(1, 2.2), opacity=canvas.between(0.2, 0.6))
    for x in range(262, 690, 44):
        size = canvas.between(28, 40)
        canvas.circle(x, 366 + x * 0.09, size, canvas.gradient(BLACK, "#62789a"))


def _puddle(canvas: Canvas) -> None:
    puddle = (
        "M214 1050C240 1000 380 1004 470 1004C600 1000 720 1014 722 1056C724 1086 670 1090 660 1110"
        "C620 1150 500 1130 440 1140C340 1150 300 1116 260 1106C210 1096 200 1070 214 1050Z"
    )
    canvas.path(puddle, canvas.gradient("#6c94b4", "#2f486c"), RAIN, 3)
    for _ in range(22):
        x, y, size = canvas.between(270, 660), canvas.between(1024, 1112), canvas.between(12, 28)
        for ring in (size, size / 2):
            canvas.line(oval(x, y, ring, ring / 4), RAIN, 1.3, opacity=0.7)


def _woman(canvas: Canvas) -> None:
    for leg in ([(482, 880), (494, 950), (508, 1010)], [(440, 880), (438, 950), (432, 1016)]):
        canvas.path(taper(leg, [36, 28, 18]), BLACK)
        with canvas.layer(at=(leg[2][0], leg[2][1] + 42)):
            canvas.path("M-16-72H16L14 0H-46Q-48-16-14-24Z", YELLOW, "#b9782c", 1.5)
    canvas.path(
        "M440 452C470 420 530 440 530 494C532 540 556 560 548 604C544 640 520 650 522 680L440 600Z", HAIR
    )
    coat = (
        "M436 566C404 580 404 640 420 700C392 770 366 850 358 916Q400 944 446 932Q520 950 584 906"
        "C560 830 530 760 502 700C516 650 530 590 490 564Z"
    )
    canvas.path(coat, "#d6e0e6")
    canvas.shade(coat, "#44588c", (26, 0), blur=14, opacity=0.65)
    canvas.line("M440 720Q420 830 420 930M470 730Q482 840 478 930M494 736Q530 830 536 922", "#7f96b4", 2)
    canvas.line("M364 900Q404 926 446 916Q516 932 576 892", YELLOW, 5, dash="0.1 11")
    canvas.path("M419 690Q460 702 503 690L506 710Q460 722 416 710Z", SLATE)
    for x, y in ((426, 742), (418, 780), (412, 818)):
        canvas.circle(x, y, 4.5, YELLOW, "#b9782c", 1)
    canvas.path(
        taper([(424, 598), (396, 664), (378, 680), (328, 656)], [36, 30, 24]), "#b9c8d8", "#7f96b4", 1.5
    )
    palm = "M324 642C312 638 306 628 298 626Q294 630 304 642Q286 642 274 632Q268 636 276 646Q294 664 320 664Z"
    canvas.path(palm, SKIN, "#8a5638", 1.2)
    canvas.line("M278 641q10 9 24 10", "#8a5638", 1)
    canvas.path("M448 530H478L480 574H446Z", "#a86c4c")
    canvas.path(taper([(486, 574), (530, 590), (556, 640), (592, 662)], [20, 26, 30]), YELLOW)
    canvas.line("M596 650l14 8M592 660l14 9M586 670l13 9", YELLOW, 3)
    canvas.path("M434 556Q462 570 490 552L498 578Q462 602 428 580Z", YELLOW, "#c98a2c", 1.5)
    with canvas.layer(at=(456, 498), rotate=-8, scale=1.08):
        _face(canvas)
    canvas.line("M511 386L492 690q-2 24-20 22q-12-2-10-16", "#8a5638", 6)
    sleeve = taper([(502, 600), (528, 644), (542, 682)], [38, 34, 30])
    canvas.path(sleeve, "#c6d3e0", "#7f96b4", 1.5)
    canvas.path(taper([(542, 684), (514, 666)], [30, 25]), "#d6e0e6", "#7f96b4", 1.5)
    canvas.path(
        "M512 654Q502 638 488 642Q480 646 484 652Q478 657 483 662Q479 670 488 674Q504 680 512 654Z",
        SKIN,
        "#8a5638",
        1.2,
    )
    canvas.line("M484 652l12 2M483 662l12 2", "#8a5638", 1.2)


def _face(canvas: Canvas) -> None:
    face = "M-34-24C-30-52 34-54 38-14C40 20 14 46-8 48C-28 44-40 10-34-24Z"
    canvas.path(face, "#dba078")
    canvas.shade(face, "#7a4440", (8, -5), blur=6, opacity=0.45)
    for x in (-26, 16):
        canvas.glow(x, 17, 13, CORAL, opacity=0.7)
    canvas.line("M-30-1q8 8 16 1M2 0q10 9 21-1M-27 3l-3 4M19 3l4 4M12 5l1 4M-21 4l-1 4", HAIR, 1.9)
    canvas.line("M-30-13q7-6 14-3M2-16q11-4 21 3", HAIR, 2)
    canvas.line("M-9 2q-2 8-5 14q3 4 8 2", "#94583c", 1.6)
    canvas.path("M-18 27Q-11 25-8 27Q-4 24 5 25Q-6 40-18 27Z", "#b43840")
    canvas.path("M-12-40C-22-28-34-22-36 4C-52-34-30-62 4-60C48-60 56-10 36 30C36-4 10-14-12-40Z", HAIR)
    canvas.line("M-2-48Q30-40 40-10M50 20q14 26 12 50", "#6c6c94", 1.5)
    canvas.circle(33, 26, 6, stroke=YELLOW, width=2.2)


def _drops(canvas: Canvas) -> None:
    for _ in range(110):
        x, y = canvas.between(256, 668), canvas.between(450, 1010)
        if math.dist((x, y), (428, 490)) > 72:
            with canvas.layer(at=(x, y), scale=canvas.between(0.5, 1.05)):
                canvas.path("M0-20C2-8 6-2 5 3C3 9-4 9-5 3C-6-2-2-8 0-20Z", RAIN, "#6c94b4", 1, opacity=0.9)


def _umbrella(canvas: Canvas) -> None:
    ribs = (-244, -176, -66, 66, 176, 244)
    with canvas.layer(at=(466, 386), rotate=6, shadow=6):
        canvas.path(taper([(0, -186), (0, -236)], [10, 3]), "#8a5638")
        for left, right, tone in zip(
            ribs, ribs[1:], ("#444c68", "#30364e", "#22263a", BLACK, BLACK), strict=False
        ):
            panel = (
                f"M0-192Q{left * 0.92} -176 {left} 4Q{(left + right) / 2} -32 {right} 4"
                f"Q{right * 0.92} -176 0-192Z"
            )
            canvas.path(panel, canvas.gradient(tone, BLACK, to=(1, 0.6)), "#5c6480", 1.5)
            canvas.line(
                f"M{left * 0.98} -14Q{(left + right) / 2} -48 {right * 0.98} -14",
                "#d9b058",
                2.4,
                dash="0.1 8",
            )
        canvas.line("M-226-66Q-180-180-20-191", SUNSHINE, 2.5, opacity=0.8)
        for rib in ribs:
            canvas.circle(rib, 6, 4, canvas.gold)


def _flowers(canvas: Canvas) -> None:
    blooms = (
        (304, 1040, 250),
        (350, 1030, 150),
        (620, 1036, 250),
        (580, 1040, 130),
        (656, 1056, 160),
        (268, 1070, 62),
        (326, 1090, 100),
        (350, 1096, 50),
        (548, 1090, 110),
        (612, 1094, 130),
        (688, 1070, 80),
        (420, 1126, 36),
        (510, 1122, 44),
        (300, 1106, 50),
        (644, 1104, 52),
    )
    for index, (x, y, height) in enumerate(blooms):
        head = (x + canvas.between(-16, 16), y - height)
        canvas.line(oval(x, y, 14, 4), RAIN, 1.3)
        canvas.line(smooth([(x, y), (x - 5, y - height / 2), head]), "#78b868", 3.5)
        for side in (-1, 1):
            blade = [(x, y - 4), (x + side * 12, y - height * 0.25), (x + side * 30, y - height * 0.42)]
            canvas.path(taper(blade, [2, 13, 1]), "#4f9c68" if side > 0 else "#8cc870")
        _bloom(canvas, head, 0.6 + height / 330, (YELLOW, CREAM, CORAL, "#f7a0b0")[index % 4])


def _bloom(canvas: Canvas, at: Point, size: float, colour: str) -> None:
    with canvas.layer(at=at, scale=size, rotate=canvas.between(-16, 16)):
        crease = mix(colour, "#8c3428", 0.35)
        if colour == CORAL:
            canvas.path("M-12 0L0-26L12 0Z", crease)
            canvas.path("M-17-22Q-4-18 0-6Q4-18 17-22C24 24-24 24-17-22Z", colour, "#f7a888", 1.2)
            return
        for degrees in range(0, 360, 36):
            with canvas.layer(rotate=degrees):
                canvas.path("M0 0C-13-16-4-28 0-28C4-28 13-16 0 0Z", colour, crease, 0.8)
        canvas.circle(0, 0, 7.5, "#8a4c28" if colour == YELLOW else YELLOW)


def _child(canvas: Canvas) -> None:
    canvas.ellipse(158, 1128, 74, 11, "#a8642c", opacity=0.45)
    with canvas.layer(at=(130, 1124), scale=1.12, shadow=4):
        for leg in ([(-6, -80), (-16, -46), (-36, -18)], [(10, -80), (14, -44), (10, -10)]):
            canvas.path(taper(leg, [20, 15, 11]), "#f2c4a0")
        canvas.path("M2-14H17Q34-8 34 1H1ZM-38-26L-28-18Q-20-4-22 2L-46-16Z", CORAL)
        canvas.path(
            "M2-150Q18-158 32-146Q44-110 46-66Q0-50-44-76Q-16-106 2-150Z",
            canvas.gradient("#58aca4", "#2c6c78", to=(1, 1)),
        )
        canvas.line("M-34-80Q2-62 40-74M-20-100Q8-88 36-96", CREAM, 4, dash="0.1 11")
        canvas.path(taper([(24, -136), (60, -138), (98, -156)], [15, 12, 9]), "#f2c4a0", "#c98a62", 1)
        canvas.path(taper([(18, -138), (36, -137)], [21, 20]), CREAM)
        canvas.line("M120-170c-18-4-18 18 2 16", CREAM, 3.5)
        canvas.path("M116-176h36q0 32-18 32t-18-32Z", CREAM, CORAL, 1.5)
        canvas.ellipse(134, -176, 18, 4, "#8cc4e8")
        canvas.path("M94-160q10-12 18-6q4 8-2 13q-8 5-14 2Z", "#f2c4a0", "#c98a62", 1)
        with canvas.layer(at=(22, -178), rotate=-14):
            canvas.path(taper([(-20, -8), (-40, -6), (-52, 18)], [10, 22, 2]), "#b4502c")
            canvas.path("M-22-8C-20-36 26-34 25-4L30 3L25 6C22 32-24 34-22-8Z", "#f2c4a0")
            canvas.path("M26-12C24-42-32-40-26 2Q-22 16-12 16Q-12-2 0-14Q12-10 26-12Z", "#b4502c")
            canvas.circle(-26, -9, 5, TEAL)
            canvas.ellipse(15, -2, 2.6, 3.6, HAIR)
            canvas.glow(7, 10, 10, CORAL, opacity=0.7)
            canvas.line("M13 14q4 4 9 0", "#a03838", 1.8)
