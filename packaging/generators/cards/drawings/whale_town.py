"""A sleeping whale carries a town through the night, and a girl reaches for its rope ladder."""

from generators.cards import brushes
from generators.cards.canvas import Canvas, mix
from generators.cards.geometry import Point, along, oval, smooth, taper

GOLD = "#f0c873"
LAMP = "#ffd77a"
CREAM = "#fff0c8"
INK = "#1e1438"
RED = "#d8402f"
TEAL = "#1f7f8a"
WINE = "#9b3b48"
SLATE = "#2a3e72"
SKIN = "#b9744c"

WHALE = (
    "M52 560C40 474 130 430 262 436C396 442 490 516 574 538C636 552 666 510 666 456C622 448 590 412 584 356"
    "C616 390 662 374 681 414C688 372 728 368 746 322C768 390 744 442 704 460C718 592 640 686 492 714"
    "C322 746 72 724 52 560Z"
)
# left, foot, width, height, wall, roof, domed
HOUSES = (
    (205, 440, 34, 150, "#4d4388", TEAL, True),
    (268, 440, 40, 205, "#5a4a8e", "#c5523f", False),
    (338, 450, 50, 235, "#6d4f93", "#c5523f", True),
    (440, 490, 36, 190, "#55478a", TEAL, True),
    (236, 440, 46, 116, "#8b5c94", SLATE, False),
    (305, 450, 44, 130, "#a8648a", TEAL, True),
    (392, 470, 46, 140, "#8b5c94", SLATE, False),
    (130, 466, 40, 58, "#c97d68", "#3a2a62", False),
    (170, 450, 50, 88, "#e2a67c", WINE, False),
    (222, 444, 44, 50, "#4f93a0", "#c5523f", False),
    (270, 446, 56, 66, "#c8686a", SLATE, False),
    (342, 460, 54, 84, "#eec394", WINE, False),
    (402, 482, 44, 58, "#4f93a0", "#c5523f", False),
    (452, 506, 48, 80, "#d98d68", SLATE, False),
    (504, 528, 38, 56, "#8b5c94", "#c5523f", True),
)


def paint(canvas: Canvas) -> None:
    _sky(canvas)
    canvas.rect(0, 935, 800, 60, "#d9959c")
    brushes.cloud_bank(canvas, 935, "#d9959c", "#f5c0a8", (26, 46))
    with canvas.layer(at=(640, 842), scale=0.22, rotate=8, shadow=4):
        _calf(canvas)
    brushes.cloud_bank(canvas, 1015, "#bc728c", "#ffd9a8", (44, 72))
    _hanging_stars(canvas)
    _ladder(canvas)
    with canvas.layer(shadow=6):
        _town(canvas)
    with canvas.layer(shadow=8):
        _whale(canvas)
    brushes.cloud_bank(canvas, 1090, "#985c88", "#f8c8a0", (40, 62))
    with canvas.layer(at=(268, 1062), rotate=-5, shadow=6):
        _boat(canvas)
    brushes.cloud_bank(canvas, 1152, "#65427a", "#f0b99a", (44, 64))
    brushes.cloud_bank(canvas, 1225, "#35295e", "#c79a78", (50, 78))


def _sky(canvas: Canvas) -> None:
    canvas.background(canvas.gradient((0, "#0e1440"), (0.4, "#27367a"), (0.64, "#7a549a"), (0.79, "#f7ac88")))
    canvas.glow(480, 280, 440, LAMP, opacity=0.55)
    for index, radius in enumerate((208, 230, 270, 324)):
        canvas.line(
            oval(480, 280, radius, radius), GOLD, 1.4, opacity=0.5, dash="2 10" if index % 2 else "none"
        )
    brushes.starfield(canvas, (30, 30, 770, 860), 220)
    moon = oval(480, 280, 190, 190)
    canvas.path(moon, canvas.gradient("#fffae4", "#f7cf90"))
    for x, y, radius in ((572, 200, 34), (618, 300, 20), (440, 140, 16), (516, 132, 10), (560, 360, 27)):
        canvas.circle(x, y, radius, canvas.gradient("#d9a468", "#f7dca8", to=(1, 1)), opacity=0.4)
    canvas.shade(moon, "#e09a68", (20, 12), blur=16, opacity=0.45)
    canvas.path(taper([(70, 190), (130, 135), (205, 96)], [5, 2, 0]), CREAM, opacity=0.7)
    brushes.spark(canvas, (70, 190), 1.6)
    for x, y, scale in ((540, 262, 0.5), (582, 236, 0.36), (516, 214, 0.3)):
        brushes.far_bird(canvas, (x, y), scale, -8, "#6d4f93")


def _town(canvas: Canvas) -> None:
    canvas.path("M300 262h44v38q-20-40-44 0ZM384 318h60v44q-30-52-60 0Z", "#4d4388", GOLD, 1.2)
    for left, foot, width, height, wall, roof, domed in HOUSES:
        with canvas.layer(at=(left + width / 2, foot - height), rotate=canvas.between(-2.5, 2.5)):
            _walls(canvas, width / 2, height + 40, wall)
            with canvas.layer(scale=width / 40):
                _roof(canvas, roof, domed=domed)
    for string in ([(222, 290), (250, 280), (270, 244)], [(386, 226), (412, 288), (442, 306)]):
        canvas.line(smooth(string), WINE, 1.2)
        for step in range(1, 7):
            (x, y), _ = along(string, step / 7)
            canvas.path(f"M{x - 4} {y}l3 12l6-11Z", RED if step % 2 else TEAL)
    canvas.line("M180 330c-14-16 8-22-8-38s-34 2-40-16s16-22 16-8", "#cdb8e0", 3.5, opacity=0.6)
    canvas.line("M96 490V436q0-9-9-7", GOLD, 2.5)
    canvas.glow(86, 438, 34, LAMP)
    canvas.path("M81 431h10l2 14h-14Z", CREAM)


def _walls(canvas: Canvas, half: float, height: float, colour: str) -> None:
    canvas.rect(-half, 0, half * 2, height, canvas.gradient(mix(colour, INK, 0.4), colour, to=(0.7, 0)))
    canvas.rect(-half, 0, half * 2, 7, INK, opacity=0.3)
    for y in range(26, int(height), 28):
        canvas.line(f"M{-half} {y + 6}H{half}", INK, 1.2, opacity=0.25)
        for x in (-half * 0.42, half * 0.42):
            lit = canvas.random.random() < 0.8
            if lit:
                canvas.glow(x, y - 7, 17, LAMP, opacity=0.55)
            canvas.path(f"M{x - 4.5} {y}v-11a4.5 4.5 0 0 1 9 0v11Z", "#ffe79a" if lit else "#2a2050")


def _roof(canvas: Canvas, colour: str, *, domed: bool) -> None:
    fill = canvas.gradient(mix(colour, INK, 0.35), mix(colour, CREAM, 0.15), to=(1, 0))
    if domed:
        canvas.path("M-22 0C-38-28-4-32 0-58C4-32 38-28 22 0Z", fill, GOLD, 1.2)
        canvas.line("M-9 0C-18-26-2-32 0-56C2-32 18-26 9 0M0-58v-16", GOLD, 1)
        canvas.path("M0-75q8-3 17 3q-9 1-17 6Z", RED)
    else:
        canvas.rect(-15, -28, 7, 22, "#5a3458")
        canvas.path("M-26 0Q-7-12 0-38Q7-12 26 0Z", fill, GOLD, 1.2)
        canvas.circle(0, -11, 3.2, LAMP)


def _whale(canvas: Canvas) -> None:
    hide = canvas.gradient((0.1, "#3aa0a8"), (0.5, "#1f6490"), (0.85, "#152c60"))
    canvas.path(WHALE, hide)
    with canvas.layer(clip=WHALE):
        for row in range(9):
            for x in range(40 + row % 2 * 16, 700, 32):
                y = 428 + row * 16 + max(0, x - 300) * 0.2
                canvas.line(f"M{x} {y}a16 15 0 0 0 32 0", GOLD, 1.1, opacity=0.62 - row * 0.068)
        belly = "M40 566C110 626 200 632 262 606C330 670 610 690 712 480L760 780H40Z"
        canvas.path(belly, canvas.gradient((0.3, "#fdeed2"), (0.85, "#c8a8c4")))
        with canvas.layer(clip=belly):
            for i in range(8):
                start = (
                    f"M{44 + i * 3} {582 + i * 9}C130 {640 + i * 16} 240 {630 + i * 17} 330 {642 + i * 16}"
                )
                canvas.line(f"{start}S620 {660 + i * 16} 720 {500 + i * 16}", "#6c6fa8", 1.8, opacity=0.7)
        for _ in range(46):
            freckle = canvas.between(340, 640), canvas.between(560, 612)
            canvas.circle(*freckle, canvas.between(1, 3.6), "#9fdad0", opacity=0.5)
        canvas.line("M672 446Q618 426 596 380M680 432Q650 404 622 392M698 446Q738 410 744 356", GOLD, 1.2)
    canvas.shade(WHALE, "#231a58", (-12, 24), blur=14)
    canvas.shade(WHALE, "#c8ffe8", (5, -8), blur=4, opacity=0.6)
    canvas.line(WHALE, canvas.gold, 2.5)
    canvas.path(taper([(55, 578), (120, 612), (200, 621), (258, 606), (274, 592)], [2, 6, 6, 3]), "#0d1b40")
    canvas.line("M265 586q13 1 17 13", "#0d1b40", 3)
    canvas.glow(312, 594, 44, "#f58aa0", opacity=0.55, squash=0.6)
    canvas.glow(306, 550, 40, "#6cc4c0", opacity=0.5, squash=0.6)
    canvas.path("M278 552Q306 584 336 552Q306 572 278 552Z", CREAM, CREAM, 2)
    canvas.line("M287 562l-7 10M299 567l-3 12M313 567l3 12M326 562l7 10M282 532q24-12 48 0", CREAM, 2)
    for x, y, radius in ((78, 548, 5), (96, 566, 7), (118, 578, 4), (100, 542, 3.5), (140, 588, 5)):
        canvas.circle(x, y, radius, "#5cb0b4", GOLD, 1)
    fin = (
        "M372 640C366 724 436 800 540 816C534 796 522 792 518 772"
        "C504 760 504 744 492 728C480 690 462 660 440 640"
    )
    canvas.path(fin, canvas.gradient((0, "#193f74"), (0.5, "#1f6490"), (1, "#3aa0a8")), GOLD, 2)
    canvas.line(
        "M392 670Q414 760 510 800M412 666Q436 736 494 772M434 672Q450 710 478 738", GOLD, 1.1, opacity=0.6
    )


def _calf(canvas: Canvas) -> None:
    with canvas.layer(at=(-400, -570)):
        with canvas.layer(at=(250, 350), scale=3):
            _walls(canvas, 20, 44, "#e2a67c")
            _roof(canvas, WINE, domed=False)
        canvas.path(WHALE, canvas.gradient("#4fa8b4", "#2a4a88"), GOLD, 7)
        with canvas.layer(clip=WHALE):
            canvas.path("M40 576C110 636 200 642 262 616C330 680 610 700 712 500L760 780H40Z", "#e8d0d0")
        canvas.path("M340 640Q350 780 480 810Q470 700 430 640", "#2f5c92", GOLD, 6)
        canvas.circle(270, 556, 24, CREAM)
        canvas.circle(264, 556, 14, INK)


def _hanging_stars(canvas: Canvas) -> None:
    for x, y in ((92, 760), (150, 836), (206, 772), (556, 748), (706, 690)):
        canvas.line(f"M{x} 560V{y}" if x < 700 else f"M{x} 480V{y}", GOLD, 1.2)
        canvas.glow(x, y, 42, LAMP)
        brushes.spark(canvas, (x, y), 1.8, "#fff8dc")


def _ladder(canvas: Canvas) -> None:
    rope = [(340, 700), (350, 760), (348, 808), (334, 848)]
    for offset in (0, 32):
        side = smooth([(x + offset, y) for x, y in rope])
        canvas.line(side, "#4a2c58", 5.5)
        canvas.line(side, "#ffe3a1", 3)
    for step in range(1, 8):
        (x, y), _ = along(rope, step / 7.6)
        canvas.path(f"M{x - 4} {y}h40v5h-40Z", "#ffe3a1", "#4a2c58", 1)


def _boat(canvas: Canvas) -> None:
    canvas.path("M-130-40Q0-56 140-44L100 0H-100Z", "#1c1230")
    with canvas.layer(at=(8, -6), scale=0.76):
        _girl(canvas)
    with canvas.layer(at=(-78, -24)):
        _cat(canvas)
    hull = "M-150-62Q-110-22 0-22T156-70C146 16 70 44 0 44S-132 20-150-62Z"
    canvas.path(hull, canvas.gradient("#4a3270", "#1c1438"), GOLD, 3)
    canvas.line("M-138-30Q0 36 146-34M-118 2Q0 54 126 0", GOLD, 1.3, opacity=0.7)
    canvas.line("M-130-34Q0 16 138-40", GOLD, 4, dash="0.1 14")
    canvas.line("M154-66c10-22-2-36-14-30s0 18 6 10", GOLD, 4)
    canvas.glow(-170, -118, 110, LAMP)
    canvas.line("M-142-54C-134-110-138-160-160-158q-12 2-10 20", INK, 4)
    canvas.glow(-170, -118, 40, CREAM)
    canvas.path("M-178-132h16l5 28h-26Z", "#fff8dc", INK, 2)
    canvas.path("M-182-131l12-11l12 11Z", INK)


def _cat(canvas: Canvas) -> None:
    canvas.line("M-14-6C-42-8-26-38-40-44", INK, 6)
    canvas.path(
        "M-20 4C-24-20-10-34-4-42C-12-50-10-58-14-70L-1-63L5-76L13-63C28-60 26-44 16-39Q22-18 18 6Z", INK
    )
    canvas.ellipse(14, -54, 2.6, 3, LAMP)
    canvas.line("M-3-40q9 5 18 1", RED, 3)


def _girl(canvas: Canvas) -> None:
    canvas.path(taper([(-12, -80), (-18, -40), (-28, 0)], [20, 15, 11]), CREAM)
    canvas.path(taper([(18, -80), (26, -44), (22, 0)], [20, 15, 11]), CREAM)
    canvas.line("M-26-46l16 4M-29-34l15 4M19-46h15M19-34h14", TEAL, 4)
    canvas.path(taper([(0, -164), (-28, -142), (-56, -134)], [22, 19, 16]), "#a52c30")
    _hand(canvas, (-60, -133), -100)
    coat = "M-4-180C-22-160-24-112-56-72C-30-54 20-54 50-68C40-104 44-150 30-180Z"
    canvas.path(coat, RED)
    canvas.shade(coat, "#5a1440", (-14, 2), blur=5)
    canvas.line("M-48-78C-24-63 20-63 46-75", GOLD, 3, dash="0.1 7")
    canvas.line("M0-130Q-6-96-20-68M16-116L12-66", "#8a2030", 2)
    canvas.line("M28-152L33-96", GOLD, 5.5, dash="0.1 17")
    canvas.path(taper([(10, -180), (-30, -176), (-62, -192), (-104, -178)], [12, 15, 13, 18]), "#ffe3a1")
    with canvas.layer(at=(8, -212), rotate=-24):
        _head(canvas)
    canvas.path(taper([(-4, -182), (12, -176), (30, -184)], [13, 15, 12]), "#ffe3a1")
    canvas.path(taper([(24, -160), (60, -188), (86, -228)], [24, 20, 16]), RED)
    _hand(canvas, (89, -233), 28)
    canvas.line("M78-230l15 8", CREAM, 5)


def _head(canvas: Canvas) -> None:
    for plait in ([(-22, -14), (-48, -26), (-72, -22)], [(-22, 4), (-46, -2), (-68, 4)]):
        for step in range(7):
            (x, y), _ = along(plait, step / 6)
            canvas.circle(x, y, 7.5 - step * 0.45, INK, "#4a3458", 1)
        with canvas.layer(at=plait[-1]):
            canvas.path("M0 0l-9-10l12-1ZM0 0l-9 10l12 1Z", LAMP)
    canvas.path(
        "M-24-14C-20-36 16-38 25-16C27-10 26-6 27-3C29 1 34 4 33 7C32 9 29 10 28 10C29 13 28 15 27 16"
        "C27 22 24 29 15 30C0 31-26 18-24-14Z",
        canvas.gradient(SKIN, "#dc9c68", to=(1, 0)),
    )
    canvas.path("M24-20C10-22 0-14-4-2L-14 16C-44 6-34-38-2-37Q18-37 24-20Z", INK)
    canvas.ellipse(-7, 4, 5, 6.5, SKIN)
    canvas.glow(10, 11, 12, "#e0504a", opacity=0.7)
    canvas.path("M10-3Q15-11 21-5Q17 2 10-3Z", "#fff8ec")
    canvas.circle(17.5, -5, 3.2, INK)
    canvas.line("M9-3Q14-11 21-6M10-14q6-4 11-1M27 17q-6 2-9-2", INK, 1.5)


def _hand(canvas: Canvas, wrist: Point, turn: float) -> None:
    with canvas.layer(at=wrist, rotate=turn):
        canvas.path("M-5 3L-7-12H7L5 3Z", SKIN)
        canvas.line("M-5-11l-3-11M-2-12l-1-13M2-12l2-12M5-10l5-9M-5-3l-9-7", SKIN, 4)
