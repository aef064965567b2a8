"""An ant sails the last red leaf away from a bare tree into an empty white sky."""

from generators.cards import brushes
from generators.cards.canvas import Canvas, mix
from generators.cards.geometry import Point, along, oval, polar, polyline, smooth, taper

SKY = "#f8f6f2"
INK = "#221c26"
BARK = "#3a343e"
GREY = "#9aa0ae"
RED = "#d42a1e"
WINE = "#7c1018"
AMBER = "#f6a03c"

HALF_LEAF = (
    "M0 0Q40 22 96 26L88 6Q130 0 172-30L142-44Q130-56 124-70Q180-90 214-128L192-136Q226-176 244-232"
    "Q204-222 176-226L172-254Q130-226 104-190Q78-170 74-206Q80-262 104-312L62-302L58-336L40-330Q16-370 0-424Z"
)
VEINS = (((0, -200), (0, -410)), ((110, -120), (232, -220)), ((80, -22), (160, -29)))


def paint(canvas: Canvas) -> None:
    canvas.background(canvas.gradient("#ffffff", SKY, "#e4e6ea", "#c4cad6", start=(0.7, 0), to=(0.3, 1)))
    _far_below(canvas)
    _far_boughs(canvas)
    _tree(canvas)
    _wind(canvas)
    with canvas.layer(at=(196, 968), rotate=-14):
        _farewell(canvas)
    with canvas.layer(at=(484, 680), rotate=-10):
        _sail(canvas)
        _keel(canvas)
        _sailor(canvas)
    brushes.specks(canvas, (20, 500, 780, 1180), 120, "#ffffff", (1.5, 4))


def _branch(canvas: Canvas, root: Point, heading: float, length: float, width: float, colour: str) -> None:
    middle = polar(root, length / 2, heading + canvas.between(-16, 16))
    tip = polar(root, length, heading)
    canvas.path(taper([root, middle, tip], (width, width * 0.68)), colour)
    if width > 1.7:
        _branch(canvas, tip, heading + canvas.between(-26, 26), length * 0.8, width * 0.68, colour)
        turn = canvas.between(28, 55) * canvas.random.choice((-1, 1))
        _branch(canvas, tip, heading + turn, length * 0.66, width * 0.48, colour)


def _far_below(canvas: Canvas) -> None:
    for level, depth in ((960, 0.2), (1040, 0.34), (1140, 0.5)):
        ridge = [(x, level + canvas.between(-22, 22) - x * 0.04) for x in range(-40, 900, 150)]
        colour = mix(SKY, GREY, depth + 0.15)
        canvas.path(smooth(ridge) + "V1210H-40Z", canvas.gradient((0, mix(SKY, GREY, depth)), (0.4, SKY)))
        for _ in range(7):
            root, _ = along(ridge, canvas.between(0.35, 0.95))
            _branch(canvas, (root[0], root[1] + 4), -90, 50 * depth + 6, 3 + depth * 5, colour)
    with canvas.layer(at=(640, 1128)):
        canvas.path("M-26 0V-22H26V0ZM10-30V-50H17V-28Z", "#787c8c")
        canvas.path("M-32-20L-20-38H20L32-20Z", "#ffffff", GREY, 1)
        canvas.path("M-16-15h8v9h-8ZM6-15h8v9h-8Z", AMBER)
        canvas.line("M14-56q-4-16 14-22t24-18", GREY, 3, opacity=0.5)


def _far_boughs(canvas: Canvas) -> None:
    for root, heading, length, width, depth in (
        ((-20, 760), -76, 140, 17, 0.16),
        ((240, 1240), -56, 90, 14, 0.2),
        ((-20, 980), -76, 130, 24, 0.34),
        ((60, 1230), -24, 120, 22, 0.5),
    ):
        _branch(canvas, root, heading, length, width, mix("#e4e6ea", BARK, depth))


def _tree(canvas: Canvas) -> None:
    limbs = (
        ([(-30, 1240), (30, 1100), (26, 960), (66, 830), (56, 700), (84, 590)], (130, 76, 44, 24, 12, 3)),
        ([(20, 1120), (100, 1010), (200, 976), (290, 948), (336, 900)], (62, 36, 22, 13, 7)),
        ([(56, 860), (110, 820), (150, 760)], (18, 9, 3)),
        ([(56, 720), (24, 660), (20, 600)], (11, 6, 2)),
        ([(130, 1000), (200, 1040), (290, 1044), (340, 1070)], (18, 10, 3)),
    )
    for points, widths in limbs:
        canvas.path(taper([(x - 3, y - 4) for x, y in points], widths), "#ffffff")
    for points, widths in limbs:
        canvas.path(taper(points, widths), BARK)
    for points, widths in limbs[:2]:
        for _ in range(70):
            part = canvas.between(0, 0.8)
            place, heading = along(points, part)
            start = polar(
                place,
                canvas.between(-0.36, 0.36) * widths[round(part * (len(widths) - 1) + 0.3)],
                heading + 90,
            )
            canvas.line(
                polyline([start, polar(start, canvas.between(10, 30), heading)]),
                canvas.random.choice((GREY, INK)),
                1.3,
                opacity=0.6,
            )
    for x, y, drop in ((150, 998, 26), (232, 974, 34), (250, 968, 20), (240, 1046, 30), (262, 1046, 18)):
        canvas.path(f"M{x - 4} {y}l4 {drop}l4 {-drop}Z", "#ffffff", GREY, 1)
    canvas.line("M336 900l5-8", RED, 7)


def _wind(canvas: Canvas) -> None:
    canvas.line("M346 884C390 840 300 790 280 820S380 850 372 762", RED, 3, dash="0.1 10")
    for place, scale, turn in (
        ((690, 770), 1, -14),
        ((540, 800), 0.7, -10),
        ((240, 250), 0.8, -34),
        ((380, 160), 0.55, -28),
    ):
        with canvas.layer(at=place, scale=scale, rotate=turn):
            curl = [polar((0, -36), 36 - step * 2.1, 90 - step * 36) for step in range(14)]
            for colour, width in (("#ffffff", 14), (GREY, 3.4)):
                canvas.path(
                    taper([(-240, 26), (-160, 0), (-70, 4), *curl], (0, width, width * 0.7, width * 0.5, 1)),
                    colour,
                    opacity=0.7,
                )
            canvas.line("M-190 30Q-130 12-60 22T30 14", GREY, 1.4, opacity=0.5)


def _sail(canvas: Canvas) -> None:
    with canvas.layer(at=(10, -110), rotate=16, scale=1.04):
        for flip, light in ((True, "#e8502a"), (False, RED)):
            with canvas.layer(flip=flip):
                fill = canvas.radial((0, AMBER), (0.4, light), (1, "#a81420"), centre=(0, 0.9), radius=1.05)
                canvas.path(HALF_LEAF, fill, WINE, 1.6)
                with canvas.layer(clip=HALF_LEAF):
                    brushes.specks(canvas, (0, -420, 240, 20), 160, WINE, (0.5, 1.8))
                    for vein in VEINS:
                        _vein(canvas, [(0, 0), *vein])
                if not flip:
                    canvas.shade(HALF_LEAF, WINE, (14, 10), blur=12, opacity=0.45)
        with canvas.layer(at=(128, -168), rotate=20):
            canvas.rect(-19, -16, 38, 32, "#f0c060", corner=3)
            canvas.line(
                "M-12-20v8M0-20v8M12-20v8M-12 12v8M0 12v8M12 12v8M-23-6h8M-23 6h8M15-6h8M15 6h8", INK, 1.6
            )
        canvas.path(
            "M-150-176q8-12 16-2q12 2 4 14q-4 10-14 2q-12-2-6-14ZM-124-150a5 5 0 1 0 .1 0Z", SKY, WINE
        )
    canvas.path(taper([(22, -150), (4, -80), (6, 6)], (5, 9, 13)), WINE)


def _vein(canvas: Canvas, points: list[Point]) -> None:
    canvas.path(taper(points, (6, 4, 1)), "#ffd08c")
    for step in range(2, 9):
        place, heading = along(points, step / 10)
        for side in (-1, 1):
            reach = abs(points[-1][0]) * 0.03 + (70 - step * 5) * (1 if points[-1][1] < -100 else 0.5)
            rib = [
                place,
                polar(place, reach / 2, heading + side * 46),
                polar(place, reach, heading + side * 38),
            ]
            canvas.path(taper(rib, (2.2, 0.4)), "#ffc080", opacity=0.7)


def _keel(canvas: Canvas) -> None:
    hull = "M-190-22Q-170 2-120 4H110Q170 0 208-40C200 30 130 62 0 62C-110 62-180 40-190-22Z"
    canvas.path(hull, canvas.gradient("#c89860", "#8a5a34"), "#4a2c1c")
    canvas.shade(hull, "#3a2014", (0, 14))
    canvas.line("M-170 10Q-120 26 0 24T190-4M-146 32Q0 58 160 26", "#f0d4a0", 1.5, opacity=0.7)
    for x in range(-130, 150, 44):
        canvas.line(f"M{x} 6q14 24 2 48", "#4a2c1c", 1.4, opacity=0.5)
    canvas.line("M208-40c10-18 30-8 20 4c-6 6-12-2-6-5", "#4a2c1c", 3)
    canvas.line("M204-36L184-90", "#6a4428", 2)
    canvas.path("M70 4C46-20 62-46 84-46L78-60L90-54L100-60L96-46C120-42 130-16 110 4Z", "#ece0c8", INK, 1.5)
    canvas.line("M82-46H98", RED, 4)
    canvas.line("M76-26h.1M94-30h.1M104-16h.1M86-10h.1", GREY, 6)


def _ant(canvas: Canvas, arms: str, legs: str) -> None:
    canvas.line(legs + arms, INK, 5)
    canvas.path("M-8 34C-20 20-56 22-76 48C-90 66-92 84-96 96C-50 104 4 80-8 34Z", "#34262c", INK)
    canvas.line("M-44 30Q-22 46-20 74M-64 40Q-42 60-44 90M-80 58Q-66 74-68 96", "#a08078", 1.8)
    canvas.line("M-32 34Q-56 36-70 58", "#ffffff", 4, opacity=0.5)
    canvas.circle(-4, 28, 8, INK)
    canvas.path("M0 26C-20 14-20-20-2-32C18-30 20 8 0 26Z", "#34262c", INK)
    canvas.line("M-6-88Q-16-124-50-122M10-90Q16-128-12-146", INK, 3)
    canvas.line("M-50-122h.1M-12-146h.1", INK, 8)
    canvas.path("M-26-62C-28-98 22-102 34-72Q52-56 42-44C24-24-24-28-26-62Z", "#44323a", INK)
    canvas.line("M-16-72q4-14 18-14", "#ffffff", 3, opacity=0.5)
    canvas.path(oval(16, -66, 11, 13), "#ffffff")
    canvas.circle(20, -68, 6, INK)
    canvas.circle(22, -70, 2, "#ffffff")
    canvas.line("M14-45q12 6 24-3", "#f0c8b8", 2.4)


def _sailor(canvas: Canvas) -> None:
    with canvas.layer(at=(-164, -110), rotate=-12, scale=1.1):
        canvas.line("M84-22L110-44M84-22Q64 30 96 60T110 118", "#6a4428", 2.6)
        _ant(
            canvas,
            "M4-20L46-6L84-22M6-10L42 14L76-2",
            "M2 10L52 44L52 110l18 4M0 18L30 62L18 104l16 4M-4 22L6 70L-14 92l12 6",
        )
        canvas.line("M84-22h.1M76-2h.1", INK, 11)
        canvas.path(
            "M-14-34Q0-26 14-32L12-22Q-4-18-16-24C-40-10-60-30-92-12L-84-28L-98-36C-60-46-40-22-14-34Z",
            "#f0b838",
            INK,
            1.2,
        )


def _farewell(canvas: Canvas) -> None:
    for x, scale in ((-62, 0.46), (4, 0.4), (62, 0.27)):
        with canvas.layer(at=(x, -108 * scale - 6), scale=scale):
            _ant(
                canvas,
                "M2-18L50-20L72-66M2-6L34 16L48 0",
                "M0 14L30 56L20 106h16M0 20L4 64L-6 108h14M2 6L50 54L48 106h14",
            )
            canvas.path("M72-66Q90-112 136-104Q120-84 130-56Q100-74 72-66Z", "#ffffff", INK, 3)
