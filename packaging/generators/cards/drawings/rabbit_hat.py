"""A rabbit in a tailcoat pulls a startled magician out of a top hat, before a house full of rabbits."""

from generators.cards import brushes
from generators.cards.canvas import Canvas, mix
from generators.cards.geometry import Point, along, oval, taper

VIOLET = "#48206c"
DARK = "#1c0c30"
GOLD = "#f0c468"
FUR = "#fff6ec"
PINK = "#f09cac"
COAT = "#14888c"
CAPE = "#d42c48"
SKIN = "#f4bc94"
INK = "#20142c"


def paint(canvas: Canvas) -> None:
    canvas.background(canvas.gradient(DARK, VIOLET, DARK))
    with canvas.layer(at=(-84, 10), rotate=-5, scale=1.08):
        for level in (130, 350, 570, 790):
            _balcony(canvas, level)
    _stage(canvas)
    with canvas.layer(at=(-14, 40), rotate=-4, scale=0.96):
        _hat_opening(canvas)
        with canvas.layer(shadow=7):
            _magician(canvas)
        _hat(canvas)
        with canvas.layer(shadow=8):
            _rabbit(canvas)
    _tricks(canvas)
    _front_row(canvas)


def _balcony(canvas: Canvas, level: float) -> None:
    sag = (level - 760) * -0.14
    rail = [
        (-20, level - sag),
        (200, level - sag * 0.2),
        (400, level),
        (600, level - sag * 0.2),
        (820, level - sag),
    ]
    for seat in range(17):
        x, y = along(rail, seat / 16)[0]
        with canvas.layer(at=(x, y), scale=canvas.between(0.8, 1.05), rotate=canvas.between(-12, 12)):
            tone = mix("#6c409c", "#9464b8", canvas.between(0, 1))
            canvas.path(
                "M-20 8Q-22-10-12-16C-22-28-16-42-10-44Q-22-84-8-84Q0-70-2-46H2Q2-80 14-82"
                "Q22-70 10-44C18-40 22-28 12-16Q22-10 20 8Z",
                tone,
            )
            canvas.line("M-6-32v1M6-32v1", DARK, 3.6)
            canvas.circle(0, -24, 2, PINK)
    canvas.path(taper([(x, y + 30) for x, y in rail], [60, 60]), "#38185c", "#a87858", 3)
    for panel in range(9):
        at, heading = along(rail, (panel + 0.5) / 9)
        with canvas.layer(at=at, rotate=heading):
            canvas.path("M-46 3Q0 62 46 3Z", "#702868", "#b88858", 1.6)
            canvas.line("M-30 5Q0 36 30 5", "#b88858", 1, opacity=0.7)
            canvas.glow(46, 34, 30, GOLD, opacity=0.7)
            canvas.circle(46, 34, 5, "#ffecb8")


def _stage(canvas: Canvas) -> None:
    canvas.rect(0, 0, 800, 1200, DARK, opacity=0.3)
    floor = "M-10 980Q400 840 810 900V1210H-10Z"
    canvas.path(floor, canvas.gradient("#a0588c", "#48204c"), GOLD, 5)
    with canvas.layer(clip=floor):
        for plank in range(-9, 10):
            canvas.line(f"M{400 + plank * 48} 860L{400 + plank * 110} 1210", DARK, 2, opacity=0.4)
        canvas.ellipse(430, 1050, 370, 110, canvas.radial("#fff0c0", "#f8a888"), opacity=0.75)
        canvas.glow(300, 1070, 210, DARK, squash=0.2)
        canvas.glow(580, 1062, 190, DARK, squash=0.22)
    beam = canvas.gradient((0, "#fff0d0", 0.6), (0.6, "#f0b8f0", 0.2), (1, "#f0b8f0", 0.04))
    with canvas.layer(blur=6):
        canvas.path("M690-20H780L790 1060H40Z", beam)
    for step in range(5):
        x = 110 - step * 26
        fold = f"M-20-10H{x}C{x} 260 {x - 40} 480 {24 - step * 8} 640Q{x * 0.6} 900 {x * 0.5} 1210H-20Z"
        canvas.path(fold, canvas.gradient("#240c38", "#48145c", "#8c308c", to=(1, 0)), DARK, 1.5)


def _hat_opening(canvas: Canvas) -> None:
    canvas.glow(570, 830, 260, "#ffd070", opacity=0.7)
    canvas.path(
        "M456 870C476 950 474 1020 462 1086Q566 1126 672 1086C660 1020 660 950 680 870Z",
        canvas.gradient("#181024", "#54486c", "#181024", "#0c0818", to=(1, 0)),
    )
    canvas.path(
        "M463 906Q568 946 673 906L665 956Q568 994 471 956Z",
        canvas.gradient("#901838", "#f04860", "#901838", to=(1, 0)),
        GOLD,
        2,
    )
    canvas.path(oval(568, 862, 168, 50), "#282038", "#9888b8", 3)
    canvas.ellipse(568, 858, 110, 30, canvas.gradient("#f0a038", "#fff4c0"))


def _hat(canvas: Canvas) -> None:
    canvas.path("M400 862A168 50 0 0 0 736 862L678 858A110 30 0 0 1 458 858Z", "#282038")
    canvas.line("M400 862A168 50 0 0 0 736 862", "#9888b8", 3)
    canvas.line("M678 858A110 30 0 0 1 458 858", GOLD, 2.5)


def _glove(canvas: Canvas, at: Point, rotate: float, *, flip: bool) -> None:
    with canvas.layer(at=at, rotate=rotate, flip=flip):
        for x, y in ((-32, -26), (-20, -56), (-3, -64), (14, -60), (28, -46)):
            canvas.path(
                taper([(x * 0.3, -14), (x * 0.6, y * 0.66), (x, y)], [15, 12, 10]), FUR, "#a898c0", 1.2
            )
        canvas.ellipse(0, -18, 17, 19, FUR)
        canvas.rect(-19, -4, 38, 13, "#e0d8ec", corner=4)


def _magician(canvas: Canvas) -> None:
    cape = (
        "M548 336C500 420 470 520 474 610C470 720 480 800 516 880H624"
        "C700 740 684 560 640 470Q600 390 566 336Z"
    )
    canvas.path(cape, canvas.gradient("#f04858", CAPE, "#781838"), GOLD, 2.5)
    canvas.line(
        "M552 346L512 470M558 346L562 440M564 346L620 470M490 660l14 100M664 660l-16 110", "#801838", 3
    )
    body = "M510 600Q572 574 636 604C644 700 620 790 614 890H524C520 790 496 700 510 600Z"
    canvas.path(taper([(626, 622), (684, 672), (706, 600)], [46, 38, 30]), "#302848", "#786898", 1.5)
    canvas.path(taper([(520, 622), (472, 694), (442, 640)], [46, 38, 30]), "#302848", "#786898", 1.5)
    canvas.path(body, "#302848")
    canvas.shade(body, GOLD, (4, 0), blur=3, opacity=0.7)
    canvas.path("M540 592H606L596 750H548Z", FUR)
    canvas.line(
        "M540 596L524 640L538 650L532 664L548 730M606 596L622 640L608 650L614 664L596 730M570 790V886",
        "#887ca8",
        2,
    )
    canvas.path("M530 738Q570 750 614 738L612 772Q570 784 532 772Z", CAPE)
    canvas.line("M572 654V726", INK, 6, dash="0.1 22")
    _glove(canvas, (706, 592), 6, flip=False)
    _glove(canvas, (440, 634), -22, flip=True)
    with canvas.layer(at=(574, 516), rotate=9):
        _startled_face(canvas)
    canvas.path("M570 616L538 598L536 630L570 620L600 642L606 610Z", CAPE, "#801838", 1.5)
    canvas.circle(570, 618, 7, "#f05868")


def _startled_face(canvas: Canvas) -> None:
    face = "M-58-20C-60-92 60-92 58-20C60 36 36 82 0 86C-36 82-60 36-58-20Z"
    for flip in (False, True):
        with canvas.layer(flip=flip):
            canvas.path("M44-56L78-70L68-50L92-46L72-32L88-18L56-6Z", INK)
            canvas.ellipse(60, 2, 11, 17, "#e8a080")
    canvas.path(face, SKIN)
    canvas.shade(face, "#a04868", (-12, 6))
    canvas.path("M-56-34C-62-100 62-100 56-34Q46-66 14-68L0-54L-14-68Q-46-66-56-34Z", INK)
    canvas.ellipse(0, 54, 13, 18, "#601830")
    canvas.ellipse(0, 64, 8, 6, "#e86878")
    canvas.path("M-10 78H10L2 100Z", INK)
    for flip in (False, True):
        with canvas.layer(flip=flip):
            canvas.glow(36, 20, 22, "#f06868", opacity=0.7)
            canvas.path(oval(23, -14, 16, 19), "#ffffff", "#804850", 1.5)
            canvas.line("M10-42Q24-58 42-42", INK, 4.5)
            canvas.path(taper([(3, 28), (26, 35), (54, 30), (68, 12), (56, 6)], [11, 14, 6, 2]), INK)
    for x in (-30, 16):
        canvas.circle(x, -18, 5.5, INK)
    canvas.path("M-4-6C-6 6-16 14-11 22Q0 30 11 22C14 14 6 6 4-6Z", "#e89478")
    canvas.path("M96-84q14-20 20-12t-20 12ZM106-58q22-10 24 0t-24 0Z", "#b8e8ff")


def _rabbit(canvas: Canvas) -> None:
    canvas.path("M170 720C130 820 90 900 62 984Q140 940 170 860L150 980Q220 900 250 780Z", "#0c5868", GOLD, 2)
    legs = (
        "M176 750C136 830 150 920 190 962L180 1050C140 1054 104 1070 112 1092C140 1104 200 1098 222 1086"
        "L240 960L262 920L286 970L282 1074C310 1092 390 1092 404 1074C400 1052 356 1044 324 1040L338 950"
        "C376 900 366 810 330 750Z"
    )
    canvas.path(legs, FUR)
    canvas.shade(legs, "#8060b0", (-18, 8), opacity=0.6)
    breeches = (
        "M176 750C134 830 146 920 186 972Q212 986 242 974L262 920L282 976"
        "Q310 984 338 962C378 900 368 810 330 750Z"
    )
    canvas.path(breeches, "#d8c8ec", "#684878")
    with canvas.layer(clip=breeches):
        for x in range(166, 360, 18):
            canvas.line(f"M{x} 760Q{x + (x - 262) * 0.5} 870 {x} 990", "#7850a8", 4)
        canvas.line("M180 966Q212 984 246 970M278 972Q310 982 342 958", GOLD, 14)
    canvas.shade(breeches, VIOLET, (-20, 6))
    canvas.circle(146, 836, 30, canvas.radial(FUR, "#b8a4d0", centre=(0.6, 0.3), radius=0.8))
    canvas.line("M128 1078l-4 14M148 1078l-4 18M384 1066l6 14M364 1068l6 16", "#a088c0", 2.5)
    canvas.path(
        taper([(306, 580), (412, 490), (446, 420), (512, 340)], [84, 62, 46]),
        canvas.gradient("#28b0a8", COAT),
        "#0c4858",
        2,
    )
    canvas.line("M386 484l22 22M398 468l24 16", "#0c5868", 2.5)
    canvas.line("M494 326L526 360", GOLD, 9)
    canvas.path("M504 322C520 296 556 288 576 304C592 318 586 346 566 352C550 358 536 356 526 350Z", FUR)
    canvas.line("M556 312l24 8M552 326l28 8M548 340l20 9", "#a088c0", 2.2)
    canvas.path("M552 296L538 262L562 272L584 262L570 300Z", CAPE, GOLD, 2)
    canvas.path(
        "M220 530H320C360 620 366 720 342 800L300 826L280 800L250 826L190 790Z",
        canvas.gradient("#ffe090", "#d88c30", to=(1, 1)),
    )
    for row in range(8):
        canvas.line(f"M230 {640 + row * 20}H344", "#b86828", 3, dash="0.1 16", opacity=0.7)
    canvas.path("M236 526H322L326 580L296 660Z", FUR)
    canvas.line("M298 680Q300 740 286 790", INK, 9, dash="0.1 32")
    coat = "M232 526C186 536 168 570 168 620C172 690 160 750 150 800Q210 810 246 760C268 690 266 600 232 526Z"
    canvas.path(coat, COAT, GOLD, 2)
    canvas.shade(coat, "#082c48", (-20, 6))
    for x, y in ((190, 716), (222, 730), (180, 766), (212, 774)):
        brushes.spark(canvas, (x, y), 0.8, GOLD)
    canvas.path("M318 528C356 560 372 660 360 770C346 690 330 620 318 528Z", COAT, GOLD, 2)
    canvas.path("M232 526L204 570L226 584L214 602L260 690Q266 600 232 526Z", "#0c4858", GOLD, 2)
    canvas.path(
        taper([(192, 580), (140, 660), (112, 660), (92, 606)], [58, 48, 40]),
        canvas.gradient("#28b0a8", "#0c6878"),
        "#0c4858",
        2,
    )
    canvas.line("M132 640l-6 26M146 632l6 22", "#0c5868", 2.5)
    canvas.line("M72 606L112 594", GOLD, 8)
    canvas.path("M84 566C60 540 66 490 76 452C98 490 114 540 100 566Z", "#f88828")
    canvas.line("M76 500h10M84 524h14M74 540h10", "#b85018", 2)
    canvas.line("M94 590l-14 50M94 590l2 56M94 590l16 46", "#68c058", 6)
    canvas.path("M72 594C56 566 80 548 100 554C122 558 120 584 108 594Z", FUR, "#a088c0", 1.5)
    canvas.line("M72 568h22M70 580h22", "#a088c0", 2)
    with canvas.layer(at=(268, 440), rotate=-8):
        _rabbit_head(canvas)
    canvas.path("M284 546L246 528L248 570L284 552L318 566L318 524Z", CAPE, "#801838", 1.5)
    canvas.circle(284, 548, 8, "#f05868")


def _rabbit_head(canvas: Canvas) -> None:
    head = (
        "M-52-58C-100-120-124-220-96-280C-44-240-18-150-14-78L8-80C0-160 20-260 70-296C96-230 74-130 44-64"
        "C66-46 76-20 92 2C112 20 104 54 78 68C50 96-20 100-60 72L-84 66L-76 54L-96 42"
        "L-80 32C-84 0-74-36-52-58Z"
    )
    canvas.path(head, FUR)
    canvas.shade(head, "#8060b0", (-14, 8), opacity=0.55)
    canvas.path(
        "M-36-78C-72-130-92-200-86-246C-54-206-34-140-36-78ZM26-84C20-150 34-224 62-260C72-206 54-130 26-84Z",
        canvas.gradient(PINK, "#d86890"),
    )
    canvas.glow(-18, 36, 36, PINK, opacity=0.8)
    canvas.path("M-16-10C-12-36 24-36 28-6C18 10-8 8-16-10Z", "#ffffff", INK, 2)
    canvas.circle(13, -9, 12, "#a85828")
    canvas.circle(15, -9, 7, INK)
    canvas.path("M-18-12C-14-40 26-40 30-13Q8-20-18-12Z", "#d8c4e4")
    canvas.circle(18, -9, 2.8, "#ffffff")
    canvas.line("M-22-10Q6-21 30-13M60-18q8-4 14-1", INK, 4)
    canvas.path("M62-18H73L76-6Q64-2 62-18Z", INK)
    canvas.line("M-18-44Q2-64 24-48M50-42l14 2", "#9078b0", 3.5)
    canvas.path("M54 51L56 72H76L78 48Z", "#ffffff", "#9078b0", 1.5)
    canvas.line("M76 26V42Q50 62 14 38M10 43l7-9M76 42q10 10 20 0M66 52v19", "#684878", 2.8)
    canvas.path("M60 12Q76 4 92 12Q88 26 76 29Q64 24 60 12Z", "#e8708c")
    canvas.line("M44 28Q-20 14-70 22M44 34Q-10 36-56 56M98 26q30-14 56-12M98 32q30 0 52 10", "#c8b8dc", 1.5)
    for x, y in ((-50, -20), (-58, 0), (-30, 66), (-10, 74), (-4, -68), (14, -66)):
        canvas.line(f"M{x} {y}l-6 8m12-6l-5 8", "#b8a4d0", 1.4)


def _front_row(canvas: Canvas) -> None:
    head = (
        "M-50 60C-64 20-50-8-32-18C-60-70-62-130-42-146C-16-120-8-70-8-28H8C10-80 24-128 52-140"
        "C66-110 54-60 32-18C52-6 64 20 50 60Z"
    )
    for x, y, scale, tilt in (
        (92, 1150, 1.15, 8),
        (250, 1206, 0.8, -10),
        (560, 1216, 0.8, 12),
        (722, 1170, 1, -4),
    ):
        with canvas.layer(at=(x, y), scale=scale, rotate=tilt):
            canvas.path(head, DARK)
            canvas.shade(head, "#d890d0", (3, -3), blur=2, opacity=0.9)


def _tricks(canvas: Canvas) -> None:
    for x, y, turn in ((700, 380, 24), (726, 720, -20), (650, 290, -14), (440, 760, -28), (470, 1076, -70)):
        with canvas.layer(at=(x, y), rotate=turn):
            canvas.rect(-18, -26, 36, 52, FUR, corner=4)
            canvas.path(
                "M0 12C-22-4-8-18 0-6C8-18 22-4 0 12Z" if turn > 0 else "M0-14L10 0L0 14L-10 0Z", CAPE
            )
    with canvas.layer(at=(680, 160), rotate=-52):
        canvas.line("M-48 0H48", FUR, 10)
        canvas.line("M-30 0H30", INK, 10)
    for _ in range(14):
        at = (canvas.between(460, 740), canvas.between(760, 830))
        brushes.spark(canvas, at, canvas.between(0.4, 1.2))
    brushes.specks(canvas, (380, 60, 780, 900), 70, GOLD)
