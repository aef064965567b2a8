"""A faceless man picks a smiling mask from a tree that bears masks as fruit."""

from generators.cards import brushes
from generators.cards.canvas import Canvas, mix
from generators.cards.geometry import Point, along, polar, smooth, taper

NIGHT = "#1c1138"
BARK = "#35194a"
PLUM = "#6a3480"
ROSE = "#e58a9a"
GOLD = "#f8cf78"
IVORY = "#fff0d8"
SKIN = "#ecc3ac"
SUIT = "#1e2450"

MASK = "M0-58Q24-50 47-58C56 10 34 60 0 66C-34 60-56 10-47-58Q-24-50 0-58Z"
# The left eye, the left brow and the mouth of each mood.
MOODS = {
    "joy": (
        "M-35-6Q-23-28-9-7Q-22-15-35-6Z",
        "M-37-26Q-24-42-10-29",
        "M-29 19Q0 32 29 19C22 58-22 58-29 19Z",
    ),
    "grief": (
        "M-36-2Q-26-18-9-16Q-16 0-36-2Z",
        "M-38-18Q-18-22-9-36",
        "M-20 48C-16 20 16 20 20 48Q0 36-20 48Z",
    ),
    "anger": ("M-36-18L-9-6Q-30 4-36-18Z", "M-39-34Q-20-28-7-15", "M-20 32Q0 24 20 32L22 45Q0 38-22 45Z"),
    "wonder": (
        "M-32-11a10 11 0 1 0 20 0a10 11 0 1 0-20 0",
        "M-36-32Q-24-48-11-36",
        "M-10 40a10 14 0 1 0 20 0a10 14 0 1 0-20 0",
    ),
    "sleep": (
        "M-35-11Q-22-2-9-11Q-22 6-35-11Z",
        "M-36-24Q-24-32-10-26",
        "M-12 36Q-4 29 0 33Q4 29 12 36Q0 48-12 36Z",
    ),
}
BOUGHS: list[tuple[list[Point], list[float]]] = [
    ([(640, 660), (590, 470), (470, 330), (280, 262), (60, 250)], [84, 54, 34, 18, 5]),
    ([(660, 640), (676, 440), (620, 240), (500, 110), (360, 40)], [80, 56, 36, 20, 6]),
    ([(670, 560), (740, 440), (830, 370)], [50, 30, 18]),
    ([(640, 290), (700, 170), (690, 20)], [30, 18, 8]),
    ([(440, 312), (350, 180), (220, 110), (60, 90)], [26, 16, 10, 4]),
]


def paint(canvas: Canvas) -> None:
    canvas.background(
        canvas.gradient((0, NIGHT), (0.3, "#56308a"), (0.52, "#b565a4"), (0.68, "#f5a3a0"), (0.8, "#ffdfa4"))
    )
    brushes.starfield(canvas, (30, 200, 770, 620), 90)
    _orchard(canvas)
    _crown(canvas, ("#4c2a7a", "#5c3488", "#3e2268"), 250, 40)
    _tree(canvas)
    _crown(canvas, ("#2a1650", "#7c4496", "#3a1e62", "#a35aa0"), 85, -40)
    _fruit(canvas)
    canvas.path("M166 1076L216 1088L240 1130L262 1094H332L230 1210H40Z", NIGHT, opacity=0.45)
    with canvas.layer(at=(82, -18), rotate=4, shadow=5):
        _man(canvas)
    with canvas.layer(at=(530, 1066), shadow=6):
        _basket(canvas)
    _grass(canvas)


def _orchard(canvas: Canvas) -> None:
    canvas.glow(430, 880, 380, "#ffe6a8", opacity=0.8)
    canvas.circle(440, 886, 62, "#fff4d0")
    for x, y, width in ((40, 690, 190), (380, 770, 220), (20, 790, 130), (660, 720, 160), (340, 800, 140)):
        canvas.path(
            taper([(x, y), (x + width / 2, y - 5), (x + width, y)], [1, 16, 1]), "#ffd0b8", opacity=0.6
        )
    canvas.path("M0 860Q120 820 280 880T560 890T800 840V1200H0Z", "#d58aa8")
    canvas.path("M0 930Q160 880 360 930T800 900V1200H0Z", "#a5629c")
    for x, y, scale in ((74, 920, 1), (150, 906, 0.6), (372, 936, 0.5), (520, 956, 0.75), (764, 924, 0.8)):
        with canvas.layer(at=(x, y), scale=scale):
            canvas.path("M-9 0Q0-30-6-70H6Q2-30 9 0Z", "#84488c")
            for degrees in range(0, 360, 45):
                dx, dy = polar((0, 0), 30, degrees)
                canvas.circle(dx, dy * 0.7 - 84, 24, "#84488c")
            for dx, dy in ((-30, -76), (-6, -100), (8, -68), (32, -88)):
                canvas.ellipse(dx, dy, 5, 7, "#ffd9c0")
    canvas.path("M0 990Q260 950 480 990T800 970V1200H0Z", canvas.gradient("#7a4288", "#2c164a"))
    for _ in range(240):
        left, foot = canvas.between(0, 800), canvas.between(995, 1160)
        canvas.line(f"M{left} {foot}q0-9 {canvas.between(-7, 7)}-17", ROSE, 1.3, opacity=0.35)


def _crown(canvas: Canvas, colours: tuple[str, ...], sprays: int, drop: float) -> None:
    for _ in range(sprays):
        x = canvas.between(-20, 820)
        y = canvas.between(-30, 230 + drop + max(x, 0) ** 2 / 3200)
        colour, heading = canvas.random.choice(colours), canvas.between(40, 190)
        for turn in (-50, 0, 50):
            with canvas.layer(at=(x, y), rotate=heading + turn, scale=canvas.between(0.7, 1.15)):
                _leaf(canvas, colour)


def _leaf(canvas: Canvas, colour: str) -> None:
    canvas.path("M0 0Q22-22 58 0Q26 20 0 0Z", colour)
    canvas.line("M0 0Q24-3 48 0", mix(colour, GOLD, 0.35), 1.1)


def _tree(canvas: Canvas) -> None:
    trunk = (
        "M520 1040C620 1000 650 930 630 820C616 740 596 700 598 620L700 580C700 700 730 760 734 860"
        "C738 960 760 1010 830 1040Q740 1056 700 1030Q670 1070 620 1066L640 1030Q580 1054 520 1040Z"
    )
    with canvas.layer(shadow=7):
        for spine, widths in BOUGHS:
            canvas.path(taper([(x - 2, y + 3) for x, y in spine], widths), "#a85c94")
        canvas.path(trunk, BARK)
        for spine, widths in BOUGHS:
            canvas.path(taper(spine, widths), BARK)
    for step in range(-3, 4):
        bough = BOUGHS[step > 0][0]
        grain: list[Point] = [(680 + step * 30, 1026), (688 + step * 13, 900), (664 + step * 14, 750)]
        grain += [(x + step * 9 + (14 if step <= 0 else -16), y) for x, y in bough[:2]]
        canvas.line(smooth(grain), GOLD if step % 2 else ROSE, 1.5, opacity=0.4, dash="120 14 50 10")
    for spine, _ in BOUGHS:
        canvas.line(smooth(spine[1:]), GOLD, 1.2, opacity=0.35, dash="70 18")
    canvas.path("M680 770C650 790 656 856 686 860C716 850 708 786 680 770Z", "#120a24", PLUM, 5)
    for x in (673, 693):
        canvas.ellipse(x, 820, 6, 7, GOLD)
        canvas.circle(x - 2, 821, 3, NIGHT)


def _mask(canvas: Canvas, mood: str, colour: str) -> None:
    eye, brow, mouth = MOODS[mood]
    dark = mix(colour, NIGHT, 0.6)
    shine = canvas.radial(
        mix(colour, "#ffffff", 0.5), colour, mix(colour, PLUM, 0.5), centre=(0.4, 0.4), radius=0.7
    )
    for side in (-1, 1):
        ribbon = [
            (side * 44, -18),
            (side * 60, 0),
            (side * 54 + 4, 30),
            (side * 64 + 8, 56),
            (side * 56 + 16, 82),
        ]
        canvas.path(taper(ribbon, [4, 8, 3, 8, 1]), mix(colour, "#e0405c", 0.6))
    canvas.path(MASK, shine, GOLD, 2)
    for flip in (False, True):
        with canvas.layer(flip=flip):
            canvas.glow(-29, 13, 18, "#e8506a", opacity=0.7)
            canvas.path(eye, NIGHT)
            canvas.line(brow, dark, 3)
            canvas.line("M-5-44Q-14-56-26-50q-5 5 1 6", "#b8782c", 1.5)
    canvas.line("M-3-12Q-4 4-9 12Q0 19 8 12", dark, 1.8, opacity=0.7)
    canvas.path(mouth, NIGHT, "#bc3850", 2.6)
    canvas.path("M0-54L5-45L0-35L-5-45Z", "#bc3850")
    if mood == "joy":
        canvas.path("M-24 23Q0 33 24 23L20 31Q0 40-20 31Z", "#ffffff")
    if mood == "grief":
        canvas.path("M26 3C17 18 20 25 26 25C32 25 35 18 26 3Z", "#3c6cc8")


def _fruit(canvas: Canvas) -> None:
    for x, y, stalk, scale, tilt, mood, colour in (
        (116, 372, 66, 0.95, 8, "grief", "#a9c4f0"),
        (244, 340, 34, 0.7, -8, "sleep", "#f5b8c8"),
        (556, 268, 50, 0.9, -8, "wonder", "#9fdcc8"),
        (706, 540, 66, 0.88, -6, "sleep", IVORY),
        (706, 270, 50, 0.8, 10, "joy", "#f5a8b8"),
        (580, 640, 130, 0.8, 3, "anger", "#ee6a58"),
        (150, 170, 30, 0.68, -10, "anger", "#f5b070"),
        (304, 196, 20, 0.52, 10, "wonder", IVORY),
        (456, 168, 44, 0.62, 6, "grief", "#cfb0f0"),
        (612, 110, 40, 0.48, -12, "sleep", "#c8e0a0"),
        (444, 462, 80, 1.36, 6, "joy", "#ffdf8a"),
    ):
        canvas.glow(x, y, 135 * scale, "#ffc98a", opacity=0.95 if scale > 1 else 0.35)
        with canvas.layer(at=(x, y), rotate=tilt, scale=scale, shadow=4):
            canvas.line(f"M0-56q-9 {-stalk / scale / 2} 2 {-stalk / scale}", "#6fae98", 4)
            _mask(canvas, mood, colour)
            for turn in (-160, -35):
                with canvas.layer(at=(-1, -60), rotate=turn, scale=0.66):
                    _leaf(canvas, "#4f9c8c")
    for at in ((540, 450), (350, 402), (340, 490), (524, 560)):
        brushes.spark(canvas, at, canvas.between(0.8, 1.5))


def _cloth(canvas: Canvas, outline: str, colour: str) -> None:
    canvas.path(outline, colour)
    with canvas.layer(clip=outline):
        for x in range(90, 440, 12):
            canvas.line(f"M{x} 540Q{x - 26} 800 {x - 6} 1100", "#9a9ad8", 0.9, opacity=0.3)
    canvas.shade(outline, "#0b0820", (-16, 4), opacity=0.6)
    canvas.shade(outline, "#ffb49a", (5, 0), blur=2.5, opacity=0.85)


def _man(canvas: Canvas) -> None:
    canvas.path(
        "M150 1048L180 1056Q186 1078 212 1086Q218 1098 190 1098Q160 1084 142 1066Z", "#120a24", ROSE, 1
    )
    canvas.path("M258 1062H290Q300 1078 330 1082Q342 1096 316 1097H256Z", "#120a24", ROSE, 1)
    _cloth(canvas, "M186 850L254 860Q236 930 222 966Q204 1014 182 1060L146 1048Q166 990 182 954Z", SUIT)
    _cloth(canvas, "M216 850L290 840Q300 920 296 966L294 1068H254Q254 1000 248 964Z", SUIT)
    _raised_hand(canvas)
    canvas.path("M362 578L370 558L398 568L392 590Z", IVORY)
    _cloth(
        canvas, "M250 668Q300 660 334 640Q348 604 360 574L396 588Q386 634 362 670Q330 704 280 730Z", "#283066"
    )
    scarf = "M210 650C160 610 130 664 50 606L60 630L44 642C120 690 160 640 204 672Z"
    canvas.path(scarf, canvas.gradient("#f0607c", "#a82448"), GOLD, 1)
    canvas.path("M208 620L244 624L246 676L204 672Z", mix(SKIN, PLUM, 0.3))
    jacket = (
        "M200 664L252 662Q290 680 292 730Q276 790 296 870Q250 900 200 896Q170 900 146 880Q190 810 170 740"
        "Q156 682 200 664Z"
    )
    _cloth(canvas, jacket, "#283066")
    canvas.path("M204 654L232 668L250 654Q268 700 258 772Q218 720 204 654Z", IVORY)
    canvas.path("M228 668H243L243 682Q260 720 258 766Q238 730 234 683Z", "#cc3450")
    canvas.path("M202 660L190 694L208 700L202 714L258 780Q218 720 202 660Z", SUIT, "#8a84c0", 1.2)
    canvas.path("M252 658L274 684L267 694L278 704L258 780Q268 700 252 658Z", SUIT, "#8a84c0", 1.2)
    canvas.line("M258 780Q264 840 246 892M266 840L292 834", "#8a84c0", 1.4)
    for y in (790, 818):
        canvas.circle(254, y, 4, GOLD)
    with canvas.layer(at=(128, 906), rotate=14, scale=0.62):
        _mask(canvas, "grief", "#b9b0cc")
        canvas.line("M30-52L16-34L24-26L12-14", NIGHT, 2)
    canvas.path(
        "M124 826L148 830Q158 848 158 868Q152 876 147 862L146 880Q140 886 137 878Q130 886 127 876"
        "Q119 880 118 868Q114 846 124 826Z",
        SKIN,
        "#a86878",
        1,
    )
    canvas.path("M119 820L154 824L152 838L118 834Z", IVORY)
    sleeve = "M194 668Q164 670 152 700L124 756Q116 790 118 824L156 828L164 770L192 726"
    canvas.path(sleeve, canvas.gradient("#181a44", "#283066", to=(1, 0)))
    canvas.line("M186 736L164 770L156 826M164 770l-16-6", "#8a84c0", 1.4)
    canvas.line("M172 684L134 758L128 820M180 700L146 760L142 822", "#9a9ad8", 0.9, opacity=0.3)
    canvas.path("M196 640Q226 656 252 644L254 662Q226 678 192 664Z", "#d8405c", GOLD, 1)
    with canvas.layer(at=(220, 594), rotate=-20):
        _blank_head(canvas)


def _raised_hand(canvas: Canvas) -> None:
    for finger in (
        [(390, 546), (412, 540), (430, 522)],
        [(390, 552), (418, 548), (438, 534)],
        [(390, 558), (414, 557), (434, 548)],
    ):
        canvas.path(taper(finger, [12, 10, 8]), SKIN, "#a86878", 1)
    canvas.path(
        "M372 564Q364 546 362 530Q358 516 360 506Q368 500 372 514L380 532Q394 534 402 542Q406 560 392 570Z",
        SKIN,
    )
    canvas.line("M372 564Q364 546 362 530Q358 516 360 506Q368 500 372 514L380 532L394 537", "#a86878", 1)


def _blank_head(canvas: Canvas) -> None:
    head = "M0-58C32-58 48-32 48 0C48 30 34 60 12 60C-14 60-44 34-46 0C-48-32-30-58 0-58Z"
    canvas.path(head, canvas.gradient(SKIN, "#ffe8cc", to=(1, 0)))
    canvas.shade(head, "#8a5090", (-13, 6), opacity=0.6)
    canvas.path("M-48-30H-22Q-28-10-34 2L-42 20Q-54 0-48-30Z", NIGHT)
    canvas.path("M-32 0C-44-14-54 2-44 16Q-36 24-30 16Z", SKIN, "#a86878", 1.2)
    hat = "M-48-36C-54-106 48-110 46-38Q62-38 70-48Q72-26 40-26Q0-32-44-24Q-72-20-72-42Q-62-34-48-36Z"
    canvas.path(hat, NIGHT)
    canvas.shade(hat, "#ffb49a", (5, -2), blur=3, opacity=0.8)
    canvas.line("M-45-43Q0-52 43-44", "#cc3450", 9)


def _basket(canvas: Canvas) -> None:
    canvas.glow(0, 52, 130, NIGHT, squash=0.25)
    canvas.line("M-74-14C-76-140 76-140 74-14", "#c4885a", 8)
    for at, tilt, mood, colour in (
        ((-34, -34), -22, "wonder", "#f5b8c8"),
        ((32, -36), 18, "sleep", "#9fdcc8"),
    ):
        with canvas.layer(at=at, rotate=tilt, scale=0.62):
            _mask(canvas, mood, colour)
    basket = "M-82-14Q0 2 82-14Q76 40 54 52Q0 62-54 52Q-76 40-82-14Z"
    canvas.path(basket, "#7a4448")
    with canvas.layer(clip=basket):
        for row in range(7):
            canvas.line(f"M{-96 + row % 2 * 12} {row * 10 - 12}q96 20 192 0", "#d89c62", 6, dash="14 10")
    canvas.shade(basket, NIGHT, (18, 12))
    canvas.line("M-82-14Q0 2 82-14", "#e8b474", 8)


def _grass(canvas: Canvas) -> None:
    with canvas.layer(at=(680, 1110), rotate=62, scale=0.6):
        _mask(canvas, "anger", "#b890c0")
    edge = [(-10, 1130), (150, 1170), (400, 1190), (650, 1170), (810, 1120)]
    canvas.path(smooth(edge) + "V1210H-10Z", "#150c2c")
    for step in range(130):
        (x, y), _ = along(edge, step / 129)
        lean, height = canvas.between(-24, 24), canvas.between(20, 64)
        canvas.path(
            f"M{x - 4} {y + 5}q0 {-height * 0.6} {lean} {-height}Q{x + 4} {y - 20} {x + 4} {y + 5}", "#150c2c"
        )
    for root, height, lean in (((36, 1190), 230, 24), ((84, 1200), 140, 30), ((776, 1190), 210, -20)):
        brushes.frond(canvas, root, height, lean, "#150c2c")
    for _ in range(22):
        x, y = canvas.between(330, 780), canvas.between(660, 1130)
        canvas.glow(x, y, 12, GOLD, opacity=0.7)
        canvas.circle(x, y, 1.8, IVORY)
