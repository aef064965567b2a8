"""The landscape. The path lies within a stage of 1920 by 1080; the rest is for other shapes of window."""

from collections.abc import Callable

from generators.board import landmarks
from generators.board.scenery import (
    PETALS,
    Scenery,
    bush,
    cloud,
    flower,
    height_at,
    hill,
    leaf,
    lupin,
    mushroom,
    pine,
    tree,
    tuft,
)
from generators.cards.brushes import far_bird, frond, specks, starfield
from generators.cards.canvas import mix
from generators.cards.geometry import Point, oval, polyline, smooth, spline

EXTENT = (-480, -240, 2080, 1200)
# The picture fades into these at its top, by night and by day.
SKIES = ("#12123e", "#9fd4f4")
# Where the stones lie in a game to 30.
ROUTE: list[Point] = [
    (150, 915), (285, 962), (425, 984), (565, 974), (705, 952), (850, 944), (1000, 962), (1150, 972),
    (1298, 952), (1448, 922), (1590, 878), (1690, 795), (1650, 700), (1512, 658), (1372, 640), (1222, 590),
    (1072, 648), (918, 686), (760, 686), (604, 692), (452, 668), (398, 575), (500, 505), (625, 468),
    (752, 436), (880, 404), (1005, 386), (1128, 388), (1250, 380), (1372, 364), (1510, 350),
]  # fmt: skip
_MEADOW = "#2c7c7c", "#123a52", "#b9ecae"


def paint(canvas: Scenery) -> None:
    for part in (
        _sky,
        _mountains,
        _lake,
        _far_hill,
        _meadows,
        _river,
        _trail,
        _village,
        _flowers,
        _foreground,
    ):
        part(canvas)


def _place(canvas: Scenery, landmark: Callable[[Scenery], None], at: Point, scale: float = 1) -> None:
    with canvas.layer(at=at, scale=scale):
        landmark(canvas)


def _sky(canvas: Scenery) -> None:
    night = (SKIES[0], "#22276e", "#54489c", "#b872ac", "#f7b49a")
    day = (SKIES[1], "#a8dcf8", "#c8ecfa", "#eef6ea", "#fff0cc")
    stops = zip((0, 0.42, 0.7, 0.88, 1), day if canvas.by_day else night, strict=True)
    fill = canvas.gradient(*stops, start=(0, -60), to=(0, 480), absolute=True)
    canvas.rect(canvas.left, canvas.top, canvas.right - canvas.left, 1000, fill)
    if canvas.by_day:
        for at in ((1010, 215), (1060, 190), (1100, 228), (-120, 190), (1900, 120)):
            far_bird(canvas, at, 0.5, -8, "#ffffff")
    else:
        canvas.glow(1500, 220, 700, "#3f6ee8", opacity=0.55, squash=0.6)
        for x, y, colour in ((700, 210, "#5fd0d0"), (950, 230, "#e58ad8"), (-100, 120, "#5fd0d0")):
            with canvas.layer(at=(x, y), rotate=-14):
                canvas.glow(0, 0, 480, colour, opacity=0.22, squash=0.16)
        specks(canvas, (canvas.left, canvas.top, canvas.right, 340), 800, "#fff3cf", (0.6, 1.5))
        for box in ((-440, -200, 420, 300), (420, 150, 1400, 300), (1400, -200, 2060, 300)):
            starfield(canvas, box, 130)
        for radius in range(182, 330, 13):
            dashes = " ".join(str(canvas.random.randint(6, most)) for most in (110, 40, 9, 50))
            canvas.line(
                oval(1590, 176, radius, radius), "#ffeebb", 1.4, opacity=0.9 - radius / 380, dash=dashes
            )
    _place(canvas, landmarks.sun if canvas.by_day else landmarks.moon, (1600, 178))
    # The sky differs by day, and what follows must not.
    canvas.random.seed("land")
    with canvas.layer(opacity=0.9 if canvas.by_day else 0.5):
        for x, y, width in (
            (560, 335, 330),
            (1150, 268, 240),
            (1900, 300, 330),
            (200, 370, 380),
            (-260, 270, 300),
        ):
            cloud(
                canvas, x, y, width, canvas.either("#b79ad8", "#ffffff"), canvas.either("#6a55a4", "#d4e4f8")
            )


def _mountains(canvas: Scenery) -> None:
    far = ((-380, 290), (-150, 340), (60, 300), (330, 325), (560, 300), (720, 345), (1060, 425), (1940, 362))
    near = ((-280, 365), (190, 360), (450, 370), (1160, 445), (1820, 415))
    lit, mist = canvas.either("#d9a9cf", "#ffffff"), canvas.either("#e5a3b4", "#f4f0e0")
    for peaks, colour in (
        (far, canvas.either("#6c5aa6", "#a4b4e4")),
        (near, canvas.either("#4c4a94", "#7ca0cc")),
    ):
        for x, y in peaks:
            with canvas.layer(at=(x, y), scale=(485 - y) / 100):
                outline = "M-155 100L-70 48L-46 40L0 0L54 42L78 47L155 100Z"
                canvas.path(outline, canvas.gradient(colour, mix(colour, mist, 0.45)))
                face = "M0 0L54 42L78 47L155 100H31L3 55L15 35L-5 20Z"
                canvas.path(face, canvas.gradient((0, lit, 0.85), (1, lit, 0)))


def _lake(canvas: Scenery) -> None:
    water = ("#d4f0f4", "#6cc0e8", "#48a0dc") if canvas.by_day else ("#e9acc0", "#5d6cba", "#2d58a0")
    canvas.rect(700, 474, 1400, 230, canvas.gradient(*water))
    canvas.glow(1480, 530, 250, "#ffe9b0", opacity=0.75, squash=0.3)
    for ripple in range(170):
        y = canvas.between(478, 620)
        x = canvas.random.gauss(1500, y * 0.45 - 180) if ripple < 100 else canvas.between(950, 2000)
        opacity = canvas.between(0.3, 0.85)
        canvas.line(f"M{x:.0f} {y:.0f}h{canvas.between(10, 50):.0f}", "#fff4d8", 1.6, opacity=opacity)
    shore, land = (
        spline([(1620, 492), (1700, 468), (1820, 448), (2100, 430)]),
        canvas.either("#3c4386", "#6cac98"),
    )
    canvas.path(polyline([*shore, (2100, 520), (1760, 502)], closed=True), land)
    for x in range(1690, 2090, 13):
        pine(canvas, x, height_at(shore, x) + 8, canvas.between(24, 48), mix(land, "#102050", 0.2), land)
    for x, y in ((1730, 486), (1765, 480), (1802, 486), (1845, 476), (1882, 484)):
        canvas.rect(x - 11, y - 16, 22, 18, canvas.either("#8d82bd", "#fff4e0"))
        canvas.path(f"M{x - 14} {y - 15}l14-13l14 13Z", canvas.either("#5c3470", "#d8604c"))
        canvas.lamplight(x, y - 7, 20)
        canvas.rect(x - 3, y - 11, 6, 7, canvas.either("#ffe9a6", "#5c6c9c"))
    _place(canvas, landmarks.boat, (1420, 535), 0.9)
    top, foot = canvas.either("#fff0e4", "#ffffff"), canvas.either("#a783c6", "#b4ccf0")
    for x, y, width in ((1750, 350, 220), (1630, 384, 200), (1505, 404, 240)):
        cloud(canvas, x, y, width, top, foot)
    for x, y in spline(ROUTE[26:30], steps=2):
        cloud(canvas, x, y + 36, 146, top, foot)


def _far_hill(canvas: Scenery) -> None:
    forest = spline([(-500, 410), (-200, 440), (150, 408), (330, 425), (520, 412), (800, 392)])
    dark, light = canvas.either("#2f3b80", "#3c8478"), canvas.either("#43509a", "#64a890")
    for x in range(-490, 790, 15):
        colour = mix(dark, light, canvas.between(0, 1))
        pine(canvas, x, height_at(forest, x) + 42, canvas.between(60, 108), colour, "#a8c0e0")
    ridge = [(-500, 440), (-200, 470), (160, 450), (360, 452), (560, 420), (740, 380), (890, 366), (950, 410)]
    hill(
        canvas,
        [*ridge, (995, 500), (1070, 560), (1150, 600), (1170, 700)],
        ("#347c8c", "#1b4064", "#a8e2c4"),
        270,
        9,
    )
    tree(canvas, 545, 428, 120, blossom=True)
    tree(canvas, 660, 400, 92)
    _place(canvas, landmarks.tower, (860, 378))
    for x, y, height in (
        (978, 520, 44), (1005, 540, 62), (1032, 556, 48), (108, 506, 70), (70, 520, 92), (400, 470, 64),
        (372, 482, 80), (-60, 530, 110), (-120, 545, 80), (-330, 520, 120), (-390, 540, 150),
    ):  # fmt: skip
        pine(canvas, x, y, height, canvas.green("#1b3f60"), canvas.green("#7cc4c0"))
    canvas.glow(400, 590, 760, "#b5c4f8", opacity=0.3, squash=0.06)


def _meadows(canvas: Scenery) -> None:
    west = [
        (-500, 580),
        (-200, 615),
        (140, 590),
        (330, 622),
        (560, 612),
        (800, 600),
        (1000, 604),
        (1120, 622),
    ]
    hill(canvas, [*west, (1190, 690), (1200, 800)], _MEADOW, 270, 13)
    east = [(1250, 800), (1260, 690), (1330, 618), (1480, 600), (1680, 590), (1820, 560), (2100, 540)]
    hill(canvas, east, _MEADOW, 300, 13)
    tree(canvas, 1862, 640, 180, blossom=True)
    tree(canvas, 70, 700, 160)
    tree(canvas, -210, 740, 250, blossom=True)
    pine(canvas, 1970, 720, 200, canvas.green("#143a55"), canvas.green("#6fc0b0"))
    near = [
        (-500, 800),
        (-160, 790),
        (130, 742),
        (300, 790),
        (480, 850),
        (950, 842),
        (1200, 860),
        (1500, 830),
    ]
    hill(canvas, [*near, (1750, 820), (2100, 770)], ("#247060", "#0c2c3e", "#a6e096"), 400, 18)
    for x, y, radius in (
        (330, 800, 230),
        (720, 570, 220),
        (1480, 790, 170),
        (1750, 660, 170),
        (560, 880, 200),
    ):
        canvas.glow(x, y, radius, canvas.green("#7cc890"), opacity=0.25, squash=0.3)


def _river(canvas: Scenery) -> None:
    west = [
        (1168, 640),
        (1160, 690),
        (1140, 740),
        (1150, 800),
        (1120, 870),
        (1075, 930),
        (1070, 1010),
        (980, 1240),
    ]
    east = [
        (1450, 1240),
        (1385, 1010),
        (1375, 920),
        (1345, 850),
        (1310, 790),
        (1310, 730),
        (1285, 690),
        (1280, 640),
    ]
    river = smooth([*west, *east], closed=True)
    water = ("#6cc0e8", "#58b8e8", "#3488cc") if canvas.by_day else ("#4a66b4", "#3480bc", "#16306e")
    canvas.path(river, canvas.gradient(*water), canvas.green("#0d2a40"), 7)
    canvas.shade(river, "#0c2f62", (-16, 0), blur=9, opacity=0.45)
    with canvas.layer(clip=river):
        canvas.glow(1235, 800, 120, "#d9f4ff", opacity=0.4)
        for _ in range(150):
            x, y, width = canvas.between(1000, 1420), canvas.between(660, 1200), canvas.between(6, 22)
            wave = f"M{x:.0f} {y:.0f}q{width / 2:.1f} 4 {width:.1f} 0t{width:.1f} 0"
            canvas.line(wave, canvas.pick("#c9f2ff", "#fff0c0"), 1.5, opacity=canvas.between(0.2, 0.7))
    for x, y, size in ((1185, 850, 24), (1300, 872, 20), (1130, 1060, 28), (1285, 1050, 25), (1270, 770, 15)):
        pad = f"M{x} {y}l{size * 0.9} {-size * 0.17}a{size} {size * 0.4} 0 1 0 0 {size * 0.34}Z"
        canvas.path(pad, canvas.gradient("#7ad49a", "#2a8a70"))
        for degrees in (-70, 70, -42, 42, -18, 18, 0) if size > 22 else ():
            leaf(canvas, (x - 3, y), 0.55, degrees, mix("#fff2f6", "#f078b0", abs(degrees) / 80))
    for at, heading in (((1245, 838), -30), ((1205, 1050), 170)):
        with canvas.layer(at=at, rotate=heading):
            canvas.path("M18 0Q6-10-12-1L-23-8L-20 0L-23 8L-12 1Q6 10 18 0Z", "#ff9a52")
            canvas.ellipse(5, -1, 5, 3, "#fff4e0")
    for x, y in ((1140, 745), (1143, 805), (1112, 872), (1318, 745), (1322, 805), (1355, 858), (1395, 1045)):
        tuft(canvas, x, y + 6, 40, "#1c6660", 6)
        for lean in (-7, 12):
            height = canvas.between(38, 56)
            canvas.line(f"M{x} {y}l{lean} {-height}", "#4aa584", 1.6)
            canvas.line(f"M{x + lean} {y - height}l{-lean / 5} {height / 5}", "#b9784a", 5)


def _trail(canvas: Scenery) -> None:
    sand = canvas.either("#cca67c", "#f4dca4")
    for stretch in ([*ROUTE[:7], (1035, 966)], [(1412, 930), *ROUTE[9:15]], ROUTE[16:26]):
        points = [(x, y + 8) for x, y in stretch]
        canvas.line(smooth(points), "#0c3238", 76, opacity=0.14)
        for width in range(40, 72, 5):
            canvas.line(smooth(points), sand, width, opacity=0.24)
        for x, y in spline(points, steps=22):
            at, size = (x + canvas.between(-18, 18), y + canvas.between(-27, 27)), canvas.between(2, 5)
            canvas.ellipse(*at, size, size * 0.6, canvas.pick("#f8e8c4", "#9f8670"), opacity=0.7)


def _village(canvas: Scenery) -> None:
    _place(canvas, landmarks.bridge, (1222, 694))
    _place(canvas, landmarks.windmill, (225, 690))
    _place(canvas, landmarks.burrow, (156, 872))
    _place(canvas, landmarks.teapot, (1826, 936), 0.85)
    _place(canvas, landmarks.fence, (330, 790))
    _place(canvas, landmarks.snail, (455, 900), 0.85)
    for at, size in (((680, 584), 1), ((750, 550), 0.85), ((800, 584), 1.05), ((-90, 660), 1.3)):
        _place(canvas, landmarks.sheep, at, size)
    for toadstool in (
        (742, 886, 1.25, -9), (792, 874, 0.75, -3), (905, 882, 0.62, 8), (850, 874, 0.98, 4),
        (690, 888, 0.55, -14), (775, 1042, 0.45, -10), (822, 1056, 0.7, -2), (872, 1050, 0.42, 6),
        (-150, 980, 1.4, -6), (-90, 990, 0.6, 9),
    ):  # fmt: skip
        mushroom(canvas, *toadstool)
    for x, y, radius in (
        (1096, 730, 32),
        (1352, 728, 32),
        (300, 822, 42),
        (590, 846, 38),
        (1800, 700, 36),
        (-20, 810, 48),
    ):
        bush(canvas, x, y, radius)


def _is_open_grass(x: float, y: float) -> bool:
    built_on = (
        (1030, 0, 1420, 1200), (900, 0, 2100, 640), (150, 0, 300, 705), (70, 730, 245, 885),
        (1730, 780, 1920, 945), (660, 760, 940, 900), (-220, 840, -60, 990), (-330, 0, 130, 710),
    )  # fmt: skip
    return all(
        ((x - across) / 92) ** 2 + ((y - down - 14) / 62) ** 2 > 1 for across, down in ROUTE
    ) and not any(left < x < right and top < y < bottom for left, top, right, bottom in built_on)


def _flowers(canvas: Scenery) -> None:
    for _ in range(190):
        patch, colour = (canvas.between(-480, 2080), canvas.between(490, 1160)), canvas.pick(*PETALS)
        for _ in range(7):
            x, y = patch[0] + canvas.between(-45, 45), patch[1] + canvas.between(-14, 14)
            if _is_open_grass(x, y):
                size = (y - 330) / 650
                tuft(canvas, x, y + 12 * size, 20 * size, canvas.pick("#2a7c68", "#4aa47c", "#16505a"))
                flower(canvas, x, y - 5 * size, canvas.between(3.5, 7) * size, colour)
    for x, y in ((322, 872), (524, 888), (1520, 800), (1865, 755), (-300, 900), (1990, 960), (1010, 830)):
        for across in (-22, 0, 23):
            lupin(canvas, x + across, y - abs(across) / 3, canvas.between(55, 88))
    for _ in range(110):
        x, y, size = canvas.between(-480, 2080), canvas.between(480, 1100), canvas.between(10, 20)
        if _is_open_grass(x, y) and not canvas.by_day:
            canvas.glow(x, y, size, "#ffe88a", opacity=0.7)
            canvas.circle(x, y, 1.9, "#fffbe0")


def _foreground(canvas: Scenery) -> None:
    for x in (*range(-480, 1040, 14), *range(1410, 2080, 14)):
        colour = canvas.pick("#081a2c", "#0b2636", "#0f3440")
        tuft(canvas, x, canvas.between(1090, 1190), canvas.between(30, 64), colour, 5)
    for x, height, lean in ((-5, 230, 30), (35, 130, 60), (-50, 280, -20), (1945, 220, -10), (-380, 300, 30)):
        frond(canvas, (x, 1110), height, lean, canvas.green("#0b2836"))


def paint_strip(canvas: Scenery) -> None:
    """The slim track's hills. Both ends are level, since the strip is mirrored to fill any width."""
    far = [(-20, 100), (0, 100), (220, 78), (480, 112), (760, 84), (1010, 108), (1280, 92), (1300, 92)]
    ridge, dark = spline(far), canvas.either("#2b4878", "#5ca48c")
    for x in (*range(20, 150, 17), *range(400, 560, 16), *range(930, 1090, 18)):
        pine(canvas, x, height_at(ridge, x) + 8, canvas.between(34, 62), dark, "#a8c0e0")
    hill(canvas, far, ("#347c8c", "#1b4064", "#a8e2c4"), 90, 6)
    for x, height in ((270, 70), (325, 52), (680, 58), (835, 72), (1180, 66)):
        tree(canvas, x, height_at(ridge, x) + 8, height, blossom=x % 2 == 0)
    near = [(-20, 124), (0, 124), (300, 132), (620, 118), (950, 130), (1280, 122), (1300, 122)]
    hill(canvas, near, ("#247060", "#143840", "#a6e096"), 70, 9)
    for _ in range(70):
        flower(
            canvas,
            canvas.between(0, 1280),
            canvas.between(128, 190),
            canvas.between(2, 3.6),
            canvas.pick(*PETALS),
        )
    for x in (190, 590, 610, 1110):
        mushroom(canvas, x, 132, canvas.between(0.2, 0.34), canvas.between(-9, 9))
