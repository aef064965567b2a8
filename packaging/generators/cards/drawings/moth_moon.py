"""A great moth, the phases of the moon on its wings, lies over a sleeping village like a blanket."""

from generators.cards import brushes
from generators.cards.canvas import Canvas, mix
from generators.cards.geometry import Point, along, oval, polar, smooth, spline, taper

NIGHT = "#0e0c34"
INDIGO = "#34309a"
LILAC = "#8c88d4"
SILVER = "#e0e2fa"
WHITE = "#fffef8"
AMBER = "#ffc050"
LINING = "#f4a890"
CUFF: list[Point] = [(20, -6), (110, -46), (210, -82), (300, -94), (374, -76)]
FORE_HEM: list[Point] = [(340, 172), (304, 204), (258, 198), (208, 224), (150, 214), (90, 190), (14, 110)]
HIND_HEM: list[Point] = [
    (346, 496), (314, 466), (264, 446), (218, 476), (192, 524), (164, 494), (114, 476), (70, 498), (36, 526),
]  # fmt: skip
FOREWING = smooth(CUFF) + "C408-20 358 40 358 100Q358 140 340 172" + smooth(FORE_HEM).replace("M", "L") + "Z"
HINDWING = (
    "M6 90L200 190C250 240 310 290 340 368Q366 440 346 496"
    + smooth(HIND_HEM).replace("M", "L")
    + "Q34 400 6 300Z"
)
# Where a roof lifts the wings, how large it is, and how full the moon that lies on it.
ROOFS = (
    ((-270, 82), 0.92, 0.25), ((-136, 112), 0.88, 0.5), ((136, 112), 0.88, 0.5), ((270, 82), 0.92, 0.25),
    ((-264, 366), 1, 0.78), ((-114, 388), 1.08, 1), ((114, 388), 1.08, 1), ((264, 366), 1, 0.78),
)  # fmt: skip


def paint(canvas: Canvas) -> None:
    _sky(canvas)
    _hills(canvas)
    _lane(canvas)
    with canvas.layer(at=(400, 446), rotate=-4, scale=0.92):
        _sleepers(canvas)
        _covered_houses(canvas)
        _wings(canvas, HINDWING, HIND_HEM, ROOFS[4:])
        _wings(canvas, FOREWING, FORE_HEM, ROOFS[:4])
        for flip in (False, True):
            with canvas.layer(flip=flip):
                _turned_edge(canvas)
                _feeler(canvas)
        _body(canvas)
    _village(canvas)
    _child(canvas)
    brushes.specks(canvas, (0, 200, 800, 1100), 90, WHITE)
    for x, y, height in ((14, 1240, 270), (790, 1250, 290)):
        _fir(canvas, (x, y), height, "#080620")


def _sky(canvas: Canvas) -> None:
    canvas.background(canvas.gradient((0, NIGHT), (0.3, "#4c48b4")))
    brushes.starfield(canvas, (0, 0, 800, 300), 130)
    canvas.circle(125, 118, 52, "#080c1a", opacity=0.6)
    canvas.line(oval(125, 118, 52, 52), SILVER, 2.5, dash="2 10")


def _hills(canvas: Canvas) -> None:
    canvas.path("M0 300Q90 230 200 290T440 260T800 240V700H0Z", "#302c88")
    canvas.path("M0 350Q160 300 330 330T800 300V1200H0Z", canvas.gradient("#221e6c", NIGHT, "#28247c"))
    for x in range(10, 800, 26):
        _fir(canvas, (x, 362 - x * 0.055 + canvas.between(-8, 12)), canvas.between(34, 62), "#181454")


def _fir(canvas: Canvas, at: Point, height: float, colour: str) -> None:
    with canvas.layer(at=at, scale=height / 100):
        for tier in range(6):
            y, half = -100 + tier * 13, 9 + tier * 4
            canvas.path(
                f"M0 {y}Q{half / 3} {y + 20} {half} {y + 28}"
                f"Q0 {y + 36} {-half} {y + 28}Q{-half / 3} {y + 20} 0 {y}Z",
                colour,
            )


def _church(canvas: Canvas) -> None:
    with canvas.layer(at=(288, -56), rotate=5, scale=1.05):
        canvas.rect(-36, -150, 72, 170, canvas.gradient("#5c58c4", INDIGO))
        canvas.path(
            "M-44-146C-24-200-16-262 24-268C46-266 54-244 54-220C44-240 34-240 28-226Q26-186 44-146Z",
            INDIGO,
            SILVER,
        )
        canvas.line("M-28-180L30-176M-18-210L24-202M-6-240L24-230", LINING, 7)
        canvas.line("M-40-146H40", WHITE, 13)
        canvas.circle(54, -214, 11, WHITE)
        for x in (-17, 17):
            _eye(canvas, (x, -112))
        canvas.glow(0, -72, 34, AMBER, opacity=0.6)
        canvas.ellipse(0, -72, 10, 14, AMBER)


def _eye(canvas: Canvas, at: Point) -> None:
    """A lit window with its lid down."""
    with canvas.layer(at=at):
        canvas.glow(0, 0, 28, "#ff9c40", opacity=0.75)
        canvas.path("M-12 12V-3a12 12 0 0 1 24 0V12Z", AMBER, NIGHT, 1.2)
        canvas.line("M-9-1q9 9 18 0M-6 3l-2 4M0 4v5M6 3l2 4", NIGHT, 1.8)


def _house(canvas: Canvas, at: Point, scale: float, lean: float) -> None:
    with canvas.layer(at=at, scale=scale, rotate=lean):
        canvas.rect(16, -128, 12, 36, INDIGO)
        canvas.path(taper([(22, -132), (14, -144), (28, -156), (20, -172)], (3, 8, 1)), SILVER, opacity=0.35)
        canvas.path("M-38 0V-76L0-116L38-76V0Z", canvas.gradient("#5450bc", "#28247c"), NIGHT, 1)
        canvas.path("M-48-68Q-20-96 0-130Q20-96 48-68L38-64L0-102L-38-64Z", NIGHT, LILAC, 1.5)
        for x in (-17, 17):
            _eye(canvas, (x, -52))
        canvas.circle(0, -82, 5, AMBER, NIGHT, 1.5)
        canvas.path("M-7 0V-20a7 7 0 0 1 14 0V0Z", "#f08c48", NIGHT, 1.5)


def _sleepers(canvas: Canvas) -> None:
    for x, y, lean in ((-286, -150, -2), (-152, -120, -14), (152, -120, 14)):
        with canvas.layer(at=(x, y), rotate=lean):
            canvas.path("M-72-46Q0-30 72-46Q60 10 72 70H-72Q-60 10-72-46Z", canvas.gradient("#b8b4ec", LILAC))
        _house(canvas, (x - lean * 1.3, y + 80), 1.3, lean)
    _church(canvas)


def _covered_houses(canvas: Canvas) -> None:
    for (x, y), size, _ in ROOFS[4:]:
        with canvas.layer(at=(x, y), scale=size):
            canvas.glow(0, 196, 110, AMBER, squash=0.3, opacity=0.55)
            canvas.path("M-58 20H58V190H-58Z", canvas.gradient((0.3, NIGHT), (1, "#4844b0")), NIGHT)
            canvas.path("M-10 190V168a10 10 0 0 1 20 0V190Z", "#f08c48", NIGHT, 1.5)
            with canvas.layer(scale=1.35):
                for side in (-20, 20):
                    _eye(canvas, (side, 100))


def _lane(canvas: Canvas) -> None:
    canvas.glow(400, 1010, 460, "#5c50c0", squash=0.3, opacity=0.7)
    lane: list[Point] = [(420, 760), (436, 950), (452, 1070), (380, 1230)]
    light = canvas.gradient((0, AMBER, 0), (0.4, "#e0a060"), (1, "#6860b8"))
    canvas.path(taper(lane, (20, 50, 150)), light, opacity=0.75)


def _village(canvas: Canvas) -> None:
    for x, y, scale, lean in (
        (700, 1136, 1.1, 5),
        (596, 1180, 1.15, -5),
        (110, 1190, 1.1, -6),
        (236, 1200, 1.05, 5),
    ):
        _house(canvas, (x, y), scale, lean)


def _child(canvas: Canvas) -> None:
    with canvas.layer(at=(432, 1110), scale=1.5):
        canvas.glow(20, -30, 70, AMBER)
        canvas.path("M-8-38Q0-42 8-38L15-6H-15Z", WHITE)
        canvas.line("M-5-6V2M5-6V2M6-34L19-40M-7-34L-16-20", "#e8c0a0", 4)
        canvas.circle(2, -48, 9, "#e8c0a0")
        canvas.path("M9-54C0-64-14-56-10-42L-14-30Q-2-34 0-48Z", "#3a2830")
        canvas.circle(6, -49, 1.2, NIGHT)
        canvas.rect(16, -38, 10, 14, "#fff0b0", corner=3)


def _wings(
    canvas: Canvas, outline: str, hem: list[Point], roofs: tuple[tuple[Point, float, float], ...]
) -> None:
    for flip in (False, True):
        with canvas.layer(flip=flip):
            with canvas.layer(shadow=9):
                canvas.path(outline, canvas.gradient("#d8d8f8", "#ececfc", WHITE))
            with canvas.layer(clip=outline):
                for step in range(-7, 14):
                    lattice = f"M{step * 46} -120q150 190 330 660M{step * 46 + 200} -120q-70 250-330 660"
                    canvas.line(lattice, LILAC, 1.3, opacity=0.6, dash="5 5")
    for at, size, fullness in roofs:
        with canvas.layer(at=at, scale=size, flip=at[0] > 0):
            _bump(canvas)
            _moon(canvas, (0, 12), 29, fullness)
    for flip in (False, True):
        with canvas.layer(flip=flip):
            for x, y in spline(hem, steps=7):
                canvas.line(f"M{x:.0f} {y:.0f}l{canvas.between(-2, 2):.0f} 17", WHITE, 2.6)
            canvas.line(smooth([(x, y - 7) for x, y in hem]), "#7470cc", 15)
            canvas.line(smooth([(x, y - 7) for x, y in hem]), WHITE, 5, dash="0.1 13")
            canvas.line(smooth(hem), WHITE, 4)


def _bump(canvas: Canvas) -> None:
    """A gable and the roof behind it, with the wing lying over them and falling away in folds."""
    shadow = "#5c58b8"
    canvas.glow(30, -26, 108, shadow, opacity=0.6, squash=0.85)
    slope = "M-4-68L40-92Q48-96 54-88L98-22Q100 20 116 70L76 84L56 4Z"
    canvas.path(slope, canvas.gradient((0, "#b4b0e8"), (0.5, LILAC), (1, LILAC, 0)))
    gable = "M-88 84Q-66 44-66 4Q-30-28-8-64Q0-74 8-64Q30-28 66 4Q66 44 88 84Z"
    canvas.path(gable, canvas.gradient((0, WHITE), (0.7, WHITE), (1, WHITE, 0)))
    canvas.path(
        taper([(-84, 74), (-67, 20), (-62, -2), (-30, -34), (-3, -69)], (0.5, 4, 2)), shadow, opacity=0.6
    )
    canvas.line("M0-69L45-93M12-56L54-80M28-36L68-60M46-16L84-38", WHITE, 2, opacity=0.7, dash="6 5")
    for side in (-1, 1):
        for reach in (46, 66):
            fold = [(side * 58, 10), (side * (reach + 52) / 2, 44), (side * reach, 84)]
            canvas.path(taper(fold, (0.5, 7, 1)), LILAC, opacity=0.5)


def _turned_edge(canvas: Canvas) -> None:
    """The wing's leading edge, folded back under the sleepers' chins to show its lining."""
    lower = [(x * 1.03, y + 30 + x * 0.07) for x, y in CUFF]
    band = smooth(CUFF) + smooth(lower[::-1]).replace("M", "L") + "Z"
    with canvas.layer(shadow=5):
        for x, y in spline(lower, steps=5):
            canvas.circle(x, y, 9, WHITE)
        canvas.path(band, canvas.gradient("#ffdcc4", LINING), WHITE, 3)
    canvas.line(smooth([(x, y - 10) for x, y in lower]), WHITE, 2.5, dash="7 7")
    for x, y in ((104, -42), (188, -74), (246, -87), (328, -89)):
        canvas.path(f"M{x - 12} {y - 4}q12-14 24 0v12q-4 8-8 0q-4 9-8 0q-4 8-8 0Z", "#5450bc", NIGHT, 1.2)


def _moon(canvas: Canvas, at: Point, radius: float, fullness: float) -> None:
    with canvas.layer(at=at):
        canvas.circle(0, 0, radius + 5, INDIGO)
        canvas.line(oval(0, 0, radius + 11, radius + 11), INDIGO, 3, dash="0.1 8")
        canvas.circle(0, 0, radius, INDIGO)
        bulge = max(0.1, abs(2 * fullness - 1) * radius)
        terminator = f"A{bulge} {radius} 0 0 {int(fullness < 0.5)} 0 {-radius}"
        lit = f"M0 {-radius}A{radius} {radius} 0 0 0 0 {radius}{terminator}Z"
        canvas.path(lit, "#fff0b8")
        with canvas.layer(clip=lit):
            for x, y, size in ((-0.4, -0.3, 0.22), (0.3, 0.35, 0.26), (-0.5, 0.4, 0.12), (0.35, -0.45, 0.13)):
                canvas.circle(x * radius, y * radius, size * radius, "#ecd08c")


def _feeler(canvas: Canvas) -> None:
    shaft: list[Point] = [(14, -112), (28, -210), (66, -296), (124, -330)]
    for step in range(3, 34):
        t = step / 33
        place, heading = along(shaft, t)
        for turn in (-55, 55):
            tip = polar(place, 8 + 130 * t * (1 - t), heading + turn)
            canvas.path(taper([place, tip], (3, 1)), SILVER)
    canvas.path(taper(shaft, (6, 2)), WHITE)


def _fur(canvas: Canvas, at: Point, radius: float, count: int) -> None:
    canvas.circle(*at, radius * 0.9, SILVER)
    for index in range(count):
        reach, degrees = radius * (1 - index / count) ** 0.5 * 0.85, index * 137.5
        tuft = [polar(at, reach, degrees), polar(at, reach + 22, degrees + canvas.between(-8, 8))]
        canvas.path(taper(tuft, (8, 0.5)), mix(WHITE, LILAC, canvas.between(0, 0.7) * reach / radius))


def _body(canvas: Canvas) -> None:
    with canvas.layer(shadow=8):
        for ring in range(8, -1, -1):
            half, y = 42 - (ring - 2) ** 2 * 0.7, 40 + ring * 29
            canvas.ellipse(0, y + 7, half, 29, INDIGO)
            canvas.ellipse(0, y, half, 28, canvas.gradient(LILAC, WHITE, SILVER, LILAC, to=(1, 0)))
            for tuft in range(-4, 5):
                canvas.line(f"M{tuft * half / 5} {y + 18 - tuft * tuft * 0.6}l{tuft * 0.6} 12", WHITE, 2)
        _fur(canvas, (0, -10), 64, 240)
    with canvas.layer(shadow=6):
        _fur(canvas, (0, -84), 42, 150)
    canvas.glow(0, -80, 52, WHITE)
    for side in (-1, 1):
        x = side * 22
        canvas.line(f"M{x - 13}-88q13 16 26 0M{x - 8}-82l-3 7M{x}-80v8M{x + 8}-82l3 7", NIGHT, 3)
        canvas.glow(side * 30, -64, 15, "#e8a0a8", opacity=0.7)
    canvas.line("M-7-60q7 7 14 0", INDIGO, 2.5)
