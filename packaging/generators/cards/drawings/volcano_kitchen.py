"""A giant cook stirs a volcano like a pot of soup while villagers queue with bowls."""

from generators.cards import brushes
from generators.cards.canvas import Canvas, mix
from generators.cards.geometry import Point, along, oval, smooth, taper

SOOT = "#220c1c"
ROCK = "#4a1a2a"
RED = "#c8302a"
LAVA = "#ff8424"
GOLD = "#ffd664"
LINEN = "#fff0d8"
SKIN = "#e29a6c"
CREASE = "#7c3428"
TEAL = "#2a8480"

COATS = (TEAL, "#e8ac3c", "#4a5a9c", "#d84c38", "#7ca05c", "#f0dcc0")
COMPLEXIONS = ("#f4c49c", "#8a4c30", "#d89868")
ROAD: list[Point] = [(330, 1160), (560, 1110), (670, 1040), (560, 984), (400, 962), (290, 930)]


def paint(canvas: Canvas) -> None:
    _sky(canvas)
    with canvas.layer(shadow=10):
        _jacket(canvas)
        with canvas.layer(at=(524, 306), rotate=-15, scale=1.02):
            _head(canvas)
    _steam(canvas)
    _volcano(canvas)
    with canvas.layer(shadow=6):
        _stirring_arm(canvas)
        _steadying_arm(canvas)
    _vegetables(canvas)
    _village(canvas)
    _queue(canvas)


def _sky(canvas: Canvas) -> None:
    canvas.background(canvas.gradient((0, "#34102c"), (0.3, "#8c1c30"), (0.56, "#ec5c2c"), (0.72, "#ffc468")))
    brushes.starfield(canvas, (30, 30, 770, 330), 90)
    canvas.path("M110 76A34 34 0 1 0 140 128A32 32 0 0 1 110 76Z", "#ffdca0")
    canvas.path("M0 760L50 700L90 736L140 690L260 800L680 760L750 690L800 740V1000H0Z", "#d85a3c")
    canvas.path("M0 830L70 780L200 860L690 830L760 780L800 800V1000H0Z", "#a03434")


def _linen(canvas: Canvas, outline: str, depth: float = 20) -> None:
    canvas.path(outline, canvas.gradient(LINEN, "#ffd9a8"), "#9c4c48", 1.5)
    canvas.shade(outline, "#94405c", (depth, -depth * 0.5), blur=depth * 0.55, opacity=0.6)


def _flesh(canvas: Canvas, outline: str, depth: float = 12) -> None:
    canvas.path(outline, SKIN, CREASE, 1.5)
    canvas.shade(outline, "#84303c", (depth, -depth * 0.6), blur=depth * 0.6)
    canvas.shade(outline, "#ffd888", (-depth * 0.4, depth * 0.5), blur=depth * 0.35, opacity=0.8)


def _jacket(canvas: Canvas) -> None:
    _linen(canvas, "M400 420Q540 356 660 410C730 470 720 660 740 860H340Q320 560 400 420Z", 50)
    canvas.line("M596 440Q560 560 586 720", "#b86858", 2.5)
    for y in (510, 560, 610):
        for x in (500, 604):
            canvas.circle(x, y, 9, canvas.gold, RED, 2)
    canvas.path("M460 690Q600 716 724 680L756 940H460Z", canvas.gradient(TEAL, "#1c3448"))
    for x in range(500, 720, 24):
        canvas.line(f"M{x} 706l{(x - 500) / 9} 220", LINEN, 4, opacity=0.4)
    scarf = (
        "M470 396L620 366Q634 420 556 452Q590 480 584 512Q548 500 540 462Q520 500 484 504Q486 470 522 450Z"
    )
    canvas.path(scarf, canvas.gradient("#7c1824", RED, "#ec5030"))
    with canvas.layer(clip=scarf):
        brushes.specks(canvas, (470, 380, 630, 510), 70, LINEN, (2, 3))
    canvas.circle(539, 452, 14, RED, "#7c1824")


def _head(canvas: Canvas) -> None:
    for x, y in ((-84, -48), (-92, -22), (92, -52), (104, -28)):
        canvas.circle(x, y, 22, "#4c2428")
        canvas.line(f"M{x - 10} {y}a10 10 0 1 1 10 10", "#b87860", 2)
    for x in (-94, 100):
        canvas.ellipse(x, 16, 16, 24, "#cc7c58")
        canvas.line(f"M{x} 4q{x / 12} 10 0 24", CREASE, 2)
    _flesh(canvas, "M-80-70H84C92-30 100 20 92 54C80 104 30 122-8 122C-56 120-92 90-96 44Q-92-10-80-70Z", 16)
    for x, flip in ((-48, False), (30, True)):
        with canvas.layer(at=(x, -2), flip=flip):
            canvas.glow(-18, 44, 36, "#f0583c", opacity=0.8)
            canvas.path("M-24-22Q-4-44 18-30Q-4-36-24-22Z", "#4c2428", "#4c2428", 9)
            canvas.path("M-21 4Q0-18 20 4Q0 16-21 4Z", LINEN)
        canvas.circle(x - 3, 5, 8.2, SOOT)
        canvas.circle(x - 9, 5, 2.5, GOLD)
        with canvas.layer(at=(x, -2), flip=flip):
            canvas.path("M-22 4Q0-24 21 4Q0-7-22 4Z", "#c4744c")
            canvas.line("M-21 4Q0-7 20 4", SOOT, 3.6)
    canvas.path("M-38 66H18C12 102-32 102-38 66Z", "#58141c")
    canvas.ellipse(-10, 87, 14, 5.5, "#e8605c")
    canvas.line("M-28 106Q-10 113 8 105", CREASE, 2, opacity=0.6)
    for flip in (False, True):
        with canvas.layer(at=(-12, 50), flip=flip):
            canvas.path(
                "M0-6C30-22 48 8 76 6C98 4 102-14 90-22C122-22 122 32 72 36C40 38 14 30 0 14Z", "#4c2428"
            )
            canvas.line("M10 2C36 0 50 24 88 16M12 12Q44 32 78 28", "#c88458", 1.5)
    nose = "M-20 4Q-22 16-32 26C-46 46-22 56-12 54C6 56 20 42 6 26Q-2 18-2 4"
    canvas.path(nose, canvas.gradient(SKIN, "#e8704c"), CREASE, 1.6)
    canvas.glow(-20, 34, 12, LINEN, opacity=0.7)
    _linen(
        canvas,
        "M-80-96C-150-104-146-186-84-186C-76-236-10-240 12-212C50-246 112-222 108-180C166-170 156-96 88-96Z",
    )
    canvas.line("M-52-104Q-80-140-72-176M-6-108Q-10-160 10-200M46-106Q76-136 84-176", "#c88878", 2.5)
    _linen(canvas, "M-84-102Q0-124 90-102L92-52Q0-76-86-52Z", 12)
    canvas.line("M-83-68Q0-92 89-68", RED, 4, dash="9 8")


def _steam(canvas: Canvas) -> None:
    plumes: list[list[Point]] = [
        [(210, 620), (100, 590), (50, 500), (60, 380), (80, 280)],
        [(330, 600), (350, 480), (310, 380), (320, 280), (280, 170), (230, 110)],
    ]
    for plume in plumes:
        with canvas.layer(opacity=0.34):
            for step in range(22):
                (x, y), _ = along(plume, step / 21)
                x, radius = x + canvas.between(-16, 16), canvas.between(30, 48) - step
                canvas.circle(x, y, radius, mix("#ffd890", "#f07c70", step / 21))
                canvas.line(
                    f"M{x - radius * 0.6} {y}q0 {-radius * 0.7} {radius * 0.8} {-radius * 0.6}", LINEN, 2
                )


def _volcano(canvas: Canvas) -> None:
    for handle in ("M176 664C80 630 70 720 146 724", "M474 664C570 630 584 720 504 724"):
        canvas.line(handle, SOOT, 20)
        canvas.line(handle, "#d8883c", 11)
    cone = "M172 622C160 740 90 850-30 930V1040H830V970C620 900 500 790 478 622Z"
    with canvas.layer(shadow=9):
        canvas.path(cone, canvas.gradient("#7c2830", ROCK, SOOT))
    with canvas.layer(clip=cone):
        for step in range(15):
            x, foot = 176 + step * 21, -120 + step * 68
            ridge = [(x, 640), (x + (foot - x) * 0.26 + canvas.between(-12, 12), 800), (foot, 1000)]
            canvas.path(
                taper(ridge, [3, canvas.between(10, 30), 4]), SOOT if step % 2 else "#a03c34", opacity=0.5
            )
    canvas.path(oval(325, 622, 156, 46), "#381020", "#b8502c", 7)
    canvas.ellipse(325, 628, 142, 37, canvas.radial("#fff4b8", GOLD, LAVA, RED))
    for stream, widths in (
        ([(250, 660), (244, 730), (208, 790), (232, 850), (226, 912)], [38, 16, 20, 14, 12]),
        ([(400, 660), (408, 720), (446, 780), (452, 830), (510, 880)], [30, 14, 16, 8, 2]),
        ([(326, 668), (330, 710), (324, 756)], [28, 10, 15]),
        ([(192, 644), (176, 710), (140, 780), (84, 850)], [16, 9, 9, 1]),
    ):
        canvas.line(smooth(stream), LAVA, 44, opacity=0.14)
        canvas.path(taper(stream, widths), canvas.gradient(LAVA, "#f4501c", LAVA))
        canvas.path(taper(stream, [width * 0.4 for width in widths]), GOLD)
    canvas.line("M220 628C230 596 420 596 426 626C420 654 270 654 266 630C280 612 370 614 372 628", LAVA, 3)
    for x, y, radius in ((232, 620, 11), (392, 636, 13), (416, 612, 8), (280, 646, 7)):
        canvas.circle(x, y, radius, canvas.radial(LINEN, LAVA, centre=(0.35, 0.3), radius=0.7))
    canvas.glow(325, 590, 260, "#ffb040", opacity=0.55, squash=0.7)
    brushes.specks(canvas, (110, 380, 480, 620), 70, GOLD, (1, 3.4))


def _stirring_arm(canvas: Canvas) -> None:
    _flesh(canvas, "M108 430Q112 372 148 326Q146 280 176 262H214L232 336Q216 352 192 356Q180 390 182 430Z")
    sleeve = (
        "M420 412C340 424 270 452 192 446L188 420L102 428C92 490 110 534 170 538"
        "Q300 552 404 520Q436 470 420 412Z"
    )
    canvas.path(sleeve, canvas.gradient(LINEN, "#f8cca4"), "#9c4c48", 1.5)
    canvas.line("M192 446Q176 462 160 466M190 452Q188 478 174 492", "#b86858", 2)
    canvas.shade(sleeve, LAVA, (0, 18), blur=10, opacity=0.6)
    canvas.line("M290 456q-12 30 4 60M340 446q-10 20 0 40", "#b86858", 2)
    _linen(canvas, "M98 404Q144 412 190 398Q200 416 194 434Q146 450 96 440Q88 422 98 404Z", 8)
    spoon = taper([(186, 196), (250, 400), (316, 606)], [24, 17, 20, 24])
    canvas.path(spoon, canvas.gradient("#e8a858", "#8c4420", to=(1, 0)), CREASE, 2)
    canvas.path(
        "M284 630C262 580 276 548 298 542C330 536 352 580 352 626Q320 642 284 630Z", "#b86c30", CREASE
    )
    canvas.path("M296 628C280 590 288 562 302 558C322 556 338 590 338 628Z", "#8c4420")
    canvas.line("M270 626Q316 650 366 622", "#fff4b8", 6)
    canvas.circle(189, 206, 4.5, CREASE)
    for step in range(4):
        x, y = 198 + step * 6, 274 + step * 19
        finger = taper([(x - 6, y + 4), (x + 16, y - 5), (x + 32, y - 2)], [21, 21, 17])
        canvas.path(finger, canvas.gradient(SKIN, "#f8b878"), CREASE, 1.6)
    canvas.path(taper([(166, 286), (180, 256), (208, 246)], [30, 22, 18]), SKIN)
    canvas.line("M176 246Q192 234 210 238", "#f8b878", 2.5)


def _steadying_arm(canvas: Canvas) -> None:
    _flesh(canvas, "M690 624L612 654Q584 636 556 648L548 716Q590 728 614 704L700 694Z")
    _linen(canvas, "M650 406C716 420 760 530 770 620Q770 680 690 702L668 620L684 606Q640 530 634 480Z", 18)
    canvas.line("M684 606Q708 604 722 616M682 598Q700 584 716 586", "#b86858", 2)
    _linen(canvas, "M646 626Q660 612 678 616Q682 662 700 700Q688 714 668 710Q648 670 646 626Z", 8)
    for step in range(4):
        y = 660 + step * 17
        finger = taper([(572, y), (548, y - 1), (532 + abs(step - 1) * 3, y + 5)], [19, 19, 16])
        canvas.path(finger, canvas.gradient(SKIN, "#f8b878"), CREASE, 1.6)


def _vegetables(canvas: Canvas) -> None:
    with canvas.layer(at=(412, 580), rotate=24, shadow=3):
        for lean in (-16, 0, 16):
            canvas.path(taper([(0, -40), (lean / 2, -60), (lean, -84)], [3, 12, 2]), "#4c9c4c")
        canvas.path("M-16-40Q0-52 16-40Q14 0 2 42Q-12 0-16-40Z", "#f0601c", CREASE, 1.4)
        canvas.line("M-13-26h13M12-10H2M-7 6h8", CREASE, 1.4)
    with canvas.layer(at=(222, 590), rotate=-24, shadow=3):
        canvas.path("M-8-4L-11 30Q0 38 11 30L8-4Z", LINEN, CREASE, 1.2)
        canvas.path("M-28 2C-26-34 26-34 28 2Z", RED, CREASE, 1.2)
        canvas.line("M-14-7h0.1M0-16h0.1M14-6h0.1", LINEN, 7)


def _village(canvas: Canvas) -> None:
    canvas.path("M0 930Q200 890 400 926T800 920V1200H0Z", canvas.gradient("#8c2c2c", ROCK, SOOT))
    canvas.glow(400, 1020, 440, LAVA, opacity=0.55, squash=0.4)
    road = [(-60, 1190), (140, 1180), *ROAD, (240, 922)]
    canvas.path(taper(road, [150, 120, 70, 36, 16]), canvas.gradient("#ffc060", "#d8683c", "#8c3430"))
    for row in range(3):
        for step in range(9 - row):
            x, y = 50 + step * (44 + row * 10) + row * 14, 992 + row * 30 + step * 3
            with canvas.layer(at=(x, y), scale=0.7 + row * 0.2):
                canvas.path("M0 8Q-24 8-24-10Q-10-12 0-4Q10-12 24-10Q24 8 0 8Z", "#403430")
                canvas.circle(0, -6, 11, "#5c5434")
                canvas.line("M-7-13Q4-10 2 3M2-16Q8-13 9-8", "#d89048", 1.3)
    canvas.glow(226, 914, 80, GOLD)
    canvas.path("M196 910H256Q252 940 226 940Q200 940 196 910Z", SOOT)
    canvas.ellipse(226, 910, 30, 6, GOLD)
    for x, y, scale in (
        (140, 930, 0.6),
        (84, 940, 0.8),
        (36, 962, 0.9),
        (640, 926, 0.6),
        (690, 940, 0.8),
        (750, 972, 1),
    ):
        with canvas.layer(at=(x, y), scale=scale):
            canvas.path("M-26 0V-40L0-64L26-40V0Z", canvas.gradient("#e89860", "#a04838", to=(1, 0)))
            canvas.line("M-32-36L0-68L32-36M16-54V-70", SOOT, 9)
            canvas.path("M-17-34h11v13h-11ZM-4-52h8v9h-8Z", "#fff0a0")
            canvas.path("M3 0V-20q7-10 14 0V0Z", ROCK)


def _queue(canvas: Canvas) -> None:
    for index, fraction in enumerate((1, 0.93, 0.86, 0.79, 0.72, 0.65, 0.57, 0.48)):
        at, _ = along(ROAD, fraction)
        with canvas.layer(at=at, scale=0.3 + index * 0.035, flip=True):
            _villager(canvas, index)
    for index, at, scale in ((8, (586, 1108), 0.66), (9, (474, 1136), 0.56), (4, (350, 1146), 0.92)):
        with canvas.layer(at=at, scale=scale, shadow=3):
            _villager(canvas, index)
    for index, at, scale in ((1, (228, 1156), 0.68), (6, (98, 1164), 1.06)):
        with canvas.layer(at=at, scale=scale, shadow=3):
            _villager(canvas, index)


def _villager(canvas: Canvas, index: int) -> None:
    coat, skin = COATS[index % 6], COMPLEXIONS[(index + index // 4) % 3]
    skirted = index % 2 == 0
    canvas.glow(0, 0, 50, SOOT, squash=0.2)
    canvas.path("M-16-74L-22-4H-2L-10-10L2-56L8-2H30L20-10L18-74Z", SOOT)
    hem = -18 if skirted else -58
    body = f"M-10-140Q-30-130-28-100L-36 {hem}Q0 {hem + 10} 32 {hem}L22-100Q26-130 10-140Z"
    canvas.path(body, canvas.gradient(mix(coat, SOOT, 0.5), coat, mix(coat, GOLD, 0.3), to=(1, 0)), SOOT, 1.2)
    canvas.line(f"M-32 {hem - 7}Q0 {hem + 3} 29 {hem - 7}", GOLD, 3, dash="0.1 7")
    if skirted:
        canvas.path("M4-92H23L30-30Q16-24 4-26Z", LINEN)
    with canvas.layer(at=(2, -158), rotate=-16):
        canvas.path("M-18 0C-18-28 20-28 19-4L25 4L19 7Q18 22 2 22Q-16 20-18 0Z", skin)
        canvas.circle(11, -3, 2.2, SOOT)
        canvas.circle(5, 7, 4.5, RED, opacity=0.35)
        canvas.line("M10 12q4 3 8 0", SOOT, 1.4)
        _headwear(canvas, index % 4)
    canvas.line("M-12-137Q0-130 13-137", COATS[(index + 3) % 6], 8)
    lift = -134 if index % 3 == 1 else -106
    canvas.path(taper([(-6, -122), (8, -98 + (lift + 106) / 2), (32, lift)], [17, 14, 11]), coat, SOOT, 1.2)
    with canvas.layer(at=(52, lift)):
        canvas.path("M-24-20H24Q22 0 8 2V5H-8V2Q-22 0-24-20Z", "#fff8ec", SOOT, 1.2)
        canvas.ellipse(0, -20, 24, 4.5, "#c8987c")
        canvas.line("M-18-10Q0-4 18-10", "#3c6cb0", 3)
        canvas.path("M-18-4L-10-12Q-6-12-8-6L-4 2L8 3Q8 9-6 9Q-16 8-18 4Z", skin)


def _headwear(canvas: Canvas, kind: int) -> None:
    if kind == 0:
        canvas.path("M16-16C0-34-28-22-22 6L-34 20L-16 16L-4 22Q-6-10 16-16Z", RED)
        canvas.line("M4-20Q-16-14-14 10", LINEN, 3, dash="0.1 7")
    elif kind == 1:
        for x, y in ((10, -20), (-2, -23), (-13, -17), (-18, -5), (-14, 6)):
            canvas.circle(x, y, 9, SOOT)
    elif kind == 2:
        canvas.circle(-22, -16, 10, "#c8bcc0")
        canvas.path("M17-14C4-34-28-20-17 12Q-4 4-2-10Z", "#e8dcdc")
        canvas.circle(12, -3, 6, "none", SOOT, 1)
    else:
        canvas.path("M-18-10L-16 10L-4-10ZM-32-8Q-16-14-14-34Q2-42 14-34Q16-16 32-12Q0-4-32-8Z", SOOT)
