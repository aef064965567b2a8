"""An octopus plays eight instruments to the empty seats of a sunken theatre."""

from generators.cards import brushes
from generators.cards.canvas import Canvas, mix
from generators.cards.geometry import Point, along, oval, polar, smooth, taper

CORAL, CORAL_DARK, CREAM = "#f4846c", "#8a2860", "#ffe8cc"
ABYSS, PURPLE, VELVET, AQUA = "#031c26", "#7840b0", "#8c2c84", "#8cf0e8"
BRASS, WOOD, TEAL = "#b07c2c", "#54241c", "#1c949c"
DEEP, LILAC = "#085460", "#c890ec"

ARMS: tuple[list[Point], ...] = (
    [(372, 480), (290, 440), (268, 340), (216, 250), (160, 236), (150, 262)],
    [(440, 480), (520, 440), (572, 370), (610, 310), (604, 256), (584, 264)],
    [(370, 496), (290, 520), (220, 500), (164, 456), (126, 452), (122, 474)],
    [(440, 496), (520, 516), (590, 486), (634, 432), (624, 402), (604, 410)],
    [(380, 506), (318, 580), (250, 610), (190, 640), (150, 690), (126, 672)],
    [(430, 506), (496, 574), (570, 590), (640, 590), (664, 626), (640, 638)],
    [(394, 506), (366, 600), (378, 670), (346, 700), (322, 672), (334, 654)],
    [(414, 506), (448, 590), (440, 680), (480, 734), (520, 716), (506, 696)],
)


def paint(canvas: Canvas) -> None:
    with canvas.layer(at=(-56, 44), rotate=-5):
        _theatre(canvas)
        with canvas.layer(at=(14, 0)):
            with canvas.layer(shadow=7):
                _instruments(canvas)
            with canvas.layer(shadow=6):
                for arm in ARMS:
                    _arm(canvas, arm)
                _head(canvas)
        _seats(canvas)
    _water(canvas)
    _shoal(canvas)


def _theatre(canvas: Canvas) -> None:
    canvas.rect(-100, -100, 1050, 1450, canvas.gradient("#06404c", ABYSS))
    arch = "M40 840V330C40 20 790 20 790 330V840Z"
    canvas.path(arch, canvas.radial("#28b0ac", "#0a6c78", ABYSS, centre=(0.5, 0.35), radius=0.7))
    with canvas.layer(clip=arch):
        for degrees in range(182, 360, 11):
            x, y = polar((415, 800), 800, degrees)
            canvas.line(f"M415 800L{x:.0f} {y:.0f}", AQUA, 1.5, opacity=0.14)
        for at, flip in (((30, 0), False), ((800, 0), True)):
            with canvas.layer(at=at, flip=flip):
                for fold in range(8, -1, -1):
                    drape = [
                        (fold * 40, 70),
                        (fold * 24, 230),
                        (fold * 7, 470),
                        (fold * 7, 640),
                        (fold * 10, canvas.between(720, 830)),
                    ]
                    colour = mix("#0c7078", ABYSS, 0.25 + fold % 2 * 0.35)
                    canvas.path(taper(drape, (52, 34, 14, 14, 8)), colour)
                    if fold == 8:
                        hem = [(x + reach, y) for (x, y), reach in zip(drape, (26, 18, 8, 8, 5), strict=True)]
                        canvas.line(smooth(hem), PURPLE, 7)
                        canvas.line(smooth(hem), LILAC, 4, dash="0.1 11")
                canvas.line("M14 462Q40 486 64 470", PURPLE, 12)
    canvas.line(arch, "#14646c", 46)
    canvas.line(arch, "#a88450", 30, opacity=0.6)
    canvas.line(arch, "#06343c", 22)
    canvas.line(arch, "#c8a060", 11, dash="1 20")
    for x, y, tilt in ((116, 208, -40), (170, 160, -24), (268, 116, -16), (726, 210, 36)):
        with canvas.layer(at=(x, y), rotate=tilt):
            _coral(canvas, (0, 0), -90, canvas.between(22, 32))
            for _ in range(7):
                canvas.circle(
                    canvas.between(-28, 28),
                    canvas.between(-4, 16),
                    canvas.between(3, 7),
                    DEEP,
                    "#98d0c8",
                    3,
                )
    stage = "M-40 770H880V840Q415 930-40 840Z"
    canvas.path(stage, canvas.gradient(DEEP, "#3c9c94"))
    with canvas.layer(clip=stage):
        for plank in range(-10, 11):
            canvas.line(f"M{415 + plank * 42} 770L{415 + plank * 66} 900", ABYSS, 2, opacity=0.45)
        canvas.glow(415, 830, 380, AQUA, squash=0.22, opacity=0.8)
    canvas.path("M-40 840Q415 930 880 840V1300H-40Z", canvas.gradient("#06404c", ABYSS))
    canvas.line("M-40 840Q415 930 880 840", "#c8a060", 5)
    for x in range(95, 800, 107):
        y = 884 - (x - 415) ** 2 / 4600
        canvas.glow(x, y - 16, 56, "#ffe0a0", opacity=0.7)
        for turn in range(-66, 67, 22):
            canvas.path(taper([(x, y), polar((x, y), 22, turn - 90)], (3, 10)), "#e8c8a0", BRASS, 1)


def _coral(canvas: Canvas, root: Point, heading: float, length: float) -> None:
    tip = polar(root, length, heading)
    canvas.line(smooth([root, tip]), mix(LILAC, PURPLE, length / 32), length / 3.4)
    if length > 10:
        for turn in (-30, 28):
            _coral(canvas, tip, heading + turn + canvas.between(-10, 10), length * 0.72)


def _shoal(canvas: Canvas) -> None:
    for step in range(22):
        place, heading = along([(290, 210), (360, 150), (470, 150), (540, 90), (640, 60)], step / 21)
        with canvas.layer(
            at=polar(place, canvas.between(8, 30), step * 137), rotate=heading, scale=canvas.between(0.6, 1)
        ):
            canvas.path("M14 0Q2-10-10-1L-18-7L-16 0L-18 7L-10 1Q2 10 14 0Z", AQUA, opacity=0.8)
            canvas.circle(7, -1, 1.3, ABYSS)


def _instruments(canvas: Canvas) -> None:
    for draw, place, scale, tilt in (
        (_violin, (196, 320), 1.0, -24),
        (_trumpet, (566, 276), 0.96, -28),
        (_triangle, (126, 478), 0.9, 4),
        (_tambourine, (682, 424), 1.0, 0),
        (_harp, (106, 820), 0.98, 0),
        (_accordion, (664, 696), 0.94, 0),
        (_drum, (322, 750), 1.0, 0),
        (_saxophone, (482, 650), 1.0, -6),
    ):
        with canvas.layer(at=place, scale=scale, rotate=tilt):
            draw(canvas)


def _violin(canvas: Canvas) -> None:
    body = "M0-50C40-52 44-22 30-8Q20 6 36 18C58 46 40 80 0 80S-58 46-36 18Q-20 6-30-8C-44-22-40-52 0-50Z"
    canvas.path(body, canvas.radial("#f8b850", "#b85420"), "#ffd890", 2.5)
    canvas.path("M-5-126H5L8 6H-8ZM-8 44H8L3 78H-3Z", WOOD)
    canvas.circle(0, -136, 10, "#d8843c", WOOD, 3)
    canvas.line("M-13-120H13M-13-110H13", "#d8843c", 5)
    canvas.line("M-15 10q-8 0-4 16t-6 18M15 10q8 0 4 16t6 18M-9 28H9", WOOD, 3)
    canvas.line("M-3-124V46M3-124V46M-76 52L84-20", CREAM, 1.4)
    canvas.line("M-76 52V45Q4 14 82-28l2 8", "#e8a858", 3.5)


def _trumpet(canvas: Canvas) -> None:
    tubing = "M-30 0H100M16 0H76C102 0 102 36 76 36H16C-10 36-10 10 16 10M30-20V40M46-20V40M62-20V40"
    canvas.line(tubing, BRASS, 10)
    canvas.line(tubing, "#ffe49c", 5)
    canvas.path("M88-6Q134-8 156-42V42Q134 8 88 6Z", canvas.gold)
    canvas.path(oval(156, 0, 11, 42), BRASS, "#ffe49c", 4)


def _triangle(canvas: Canvas) -> None:
    canvas.line("M0-8V14M-30 90H44L0 14L-40 80", "#e0f4fc", 6)
    canvas.line("M4 64L56 40", "#ffe49c", 3.5)


def _tambourine(canvas: Canvas) -> None:
    canvas.circle(0, 0, 46, canvas.radial(CREAM, "#e0b890"), PURPLE, 12)
    brushes.spark(canvas, (0, 0), 2.6, VELVET)
    for degrees in range(0, 360, 45):
        canvas.circle(*polar((0, 0), 48, degrees), 8.5, canvas.gold, BRASS, 1.5)
    canvas.path(taper([(10, 54), (28, 80), (16, 104), (34, 130)], (7, 8, 1)), LILAC)


def _harp(canvas: Canvas) -> None:
    neck: list[Point] = [(0, -206), (40, -208), (82, -172), (128, -176)]
    for string in range(1, 10):
        (x, y), _ = along(neck, string / 10)
        canvas.line(f"M{x:.1f} {y:.1f}V{-max(0, x - 20) * 1.6:.1f}", CREAM, 1.5)
    canvas.path(taper([(22, 0), (128, -174)], (30, 12)), canvas.gold, BRASS)
    canvas.path(taper(neck, (18, 20, 13)), canvas.gold, BRASS)
    canvas.path(taper([(2, 0), (0, -216)], (16, 11, 16)), canvas.gold, BRASS)
    canvas.circle(0, -222, 12, canvas.gold, BRASS)
    canvas.rect(-18, -4, 70, 16, canvas.gold, corner=6)


def _accordion(canvas: Canvas) -> None:
    for pleat in range(7):
        with canvas.layer(at=(0, (pleat - 3) * 14 + 14), rotate=(pleat - 3) * 4):
            canvas.path("M-50 0L-42-9H42L50 0L42 9H-42Z", PURPLE if pleat % 2 else CREAM, WOOD, 1.5)
    for y, tilt in ((-48, -14), (76, 14)):
        with canvas.layer(at=(0, y), rotate=tilt):
            canvas.rect(-54, -17, 108, 34, "#c83448", corner=7)
            canvas.rect(-46, -10, 92, 21, "#fffaf0")
            canvas.line("M-36-8v9M-25-8v9M-6-8v9M5-8v9M16-8v9M35-8v9", ABYSS, 4.5)


def _drum(canvas: Canvas) -> None:
    canvas.path("M-60 0V66Q0 100 60 66V0Z", canvas.gradient("#381868", PURPLE, LILAC, to=(1, 0)))
    canvas.line("M-58 8L-44 72L-24 20L0 82L24 20L44 72L58 8", CREAM, 2.5)
    canvas.line("M-60 66Q0 100 60 66", "#f0c868", 8)
    canvas.path(oval(0, 0, 60, 20), CREAM, "#f0c868", 7)
    canvas.line("M26-116L-16-12", "#e8a858", 6)
    canvas.circle(-16, -12, 10, "#c83448")


def _saxophone(canvas: Canvas) -> None:
    canvas.line("M-10-18L4-12", CREAM, 6)
    horn: list[Point] = [(2, -12), (18, 6), (12, 70), (4, 150), (32, 184), (60, 156), (72, 110)]
    canvas.path(taper(horn, (8, 14, 22, 30, 32, 34, 44)), canvas.gold, BRASS)
    with canvas.layer(at=(76, 98), rotate=22):
        canvas.path(oval(0, 0, 34, 16), WOOD, "#ffe49c", 6)
    for y in range(36, 140, 19):
        canvas.circle(21 - y / 10, y, 6, CREAM, BRASS)


def _arm(canvas: Canvas, arm: list[Point]) -> None:
    outline = taper(arm, (58, 42, 29, 19, 12, 6))
    side = -90 if arm[0][0] < 400 else 90
    canvas.path(outline, CORAL)
    canvas.shade(outline, CORAL_DARK, (-5, 10), blur=5, opacity=0.6)
    for step in range(3, 20):
        fraction = (step / 20) ** 1.2
        place, heading = along(arm, fraction)
        girth = 26 * (1 - fraction) ** 1.3 + 3
        canvas.circle(
            *polar(place, girth * 0.85, heading + side),
            girth * 0.22 + 1.4,
            "#d8688c",
            CREAM,
            girth * 0.14 + 1.2,
        )
        canvas.circle(*polar(place, girth * 0.4, heading - side), girth * 0.13, CREAM, opacity=0.5)


def _head(canvas: Canvas) -> None:
    head = (
        "M344 506C322 476 320 440 334 410C290 360 284 270 336 220C390 168 490 190 516 270"
        "C532 322 504 380 480 412C494 446 490 480 466 508Q406 548 344 506Z"
    )
    canvas.path(head, canvas.gradient("#ffb890", CORAL, CORAL))
    with canvas.layer(clip=head):
        for index in range(8, 110):
            x, y = polar((440, 220), 13 * index**0.5, index * 137.5)
            canvas.circle(x, y, max(1.5, 8 - index / 15), "#d8546c", opacity=0.45)
    canvas.shade(head, CORAL_DARK, (-26, 0), blur=14, opacity=0.55)
    canvas.shade(head, "#e4fff8", (6, -7), blur=3, opacity=0.8)
    for x, flip in ((366, False), (448, True)):
        with canvas.layer(at=(x, 420), flip=flip):
            canvas.ellipse(-6, 38, 17, 11, "#e8406c", opacity=0.4)
            canvas.path("M-25 4C-26-30 24-30 24 0Q4 24-25 4Z", "#b85084")
            canvas.line("M-25 4Q4 24 24 0M-19 8l-6 9M-8 13l-3 10M5 13v10", "#48143c", 3.4)
            canvas.path(taper([(-26, -24), (0, -32), (20, -50)], (2, 7, 3)), "#48143c")
    canvas.line("M394 470q13 11 27-1", "#48143c", 3.5)
    with canvas.layer(at=(406, 520)):
        canvas.path(
            "M0 0Q-24-24-46-22Q-54 2-44 24Q-22 20 0 0Q22 20 44 24Q54 2 46-22Q24-24 0 0Z", "#fffaf0", "#a888b8"
        )
        canvas.line("M-8-2L-30-9M-8 3L-30 10M8-2L30-9M8 3L30 10", "#a888b8", 1.6)
        canvas.circle(0, 0, 9, "#fffaf0", "#a888b8")


def _seats(canvas: Canvas) -> None:
    back = "M-46 130V10C-50-46 50-46 46 10V130Z"
    for row, (level, scale) in enumerate(((940, 0.62), (1004, 0.88), (1096, 1.3))):
        for column in range(-8, 9):
            if not column:
                continue
            offset = column * 110 * scale + (8 if column > 0 else -8)
            with canvas.layer(
                at=(390 + offset, level - offset**2 / 4200), scale=scale, rotate=canvas.between(-4, 4)
            ):
                canvas.rect(-58, 52, 116, 14, "#30504c", corner=7)
                canvas.path(
                    back,
                    canvas.gradient(mix("#24b0a8", ABYSS, row * 0.2), DEEP, ABYSS),
                    mix("#e8c078", ABYSS, row * 0.18),
                    4,
                )
                canvas.line("M-22-4L22 44M22-4L-22 44M0-22L-36 20L0 66L36 20Z", ABYSS, 1.5, opacity=0.35)
                for x, y in ((-22, -2), (22, -2), (0, 20), (-22, 42), (22, 42)):
                    canvas.circle(x, y, 2.6, "#e8c078", opacity=0.7)
        if not row:
            canvas.glow(390, 1060, 170, AQUA, opacity=0.2)
    for step in range(6):
        half, y = 38 + step * 9, 922 + step * 20 + step**2 * 5
        canvas.rect(
            390 - half,
            y,
            2 * half,
            12 + step * 7,
            canvas.gradient("#9458c8", "#381868"),
            corner=3,
            opacity=0.8,
        )
    with canvas.layer(at=(556, 1096), rotate=16):
        for degrees in range(-90, 270, 72):
            canvas.path(
                taper([(0, 0), polar((0, 0), 22, degrees + 8), polar((0, 0), 42, degrees)], (24, 6)),
                "#f8a848",
            )
            canvas.line(smooth([(0, 0), polar((0, 0), 38, degrees + 2)]), CREAM, 3, dash="0.1 8")


def _water(canvas: Canvas) -> None:
    with canvas.layer(blur=8, blend="screen"):
        for ray in ("M560-20H620L330 860H130Z", "M640-20H680L600 860H400Z"):
            canvas.path(ray, canvas.gradient((0, AQUA, 0.4), (0.4, AQUA, 0.1), (1, AQUA, 0.03)))
    for source in (
        [(680, 180), (700, 120), (660, 50)],
        [(548, 730), (570, 660), (540, 590)],
        [(240, 290), (250, 170), (200, 70)],
    ):
        for step in range(9):
            place, _ = along(source, step / 8)
            x, y = polar(place, canvas.between(4, 22), canvas.between(0, 360))
            radius = canvas.between(3, 6 + step)
            canvas.circle(x, y, radius, canvas.radial((0.5, AQUA, 0), (1, AQUA, 0.5)), AQUA, 1.2)
            canvas.circle(x + radius * 0.35, y - radius * 0.35, radius * 0.2, "#ffffff")
    for x, height in ((16, 460), (52, 330), (90, 200), (786, 500), (750, 340), (716, 210)):
        kelp = [(x + (16 if i % 2 else -12), 1220 - height * i / 5) for i in range(6)]
        canvas.path(taper(kelp, (26, 34, 22, 2)), canvas.gradient("#58b880", "#04282c"))
        canvas.line(smooth(kelp), AQUA, 1.3, opacity=0.35)
    brushes.specks(canvas, (30, 30, 770, 1100), 130, AQUA, (0.6, 1.8))
