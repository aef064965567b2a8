"""A great moth, the phases of the moon on its wings, lies over a sleeping village like a blanket."""

from studio import brushes
from studio.canvas import Canvas, mix
from studio.geometry import Point, along, oval, polar, smooth, spline, taper

NIGHT = "#10162a"
SLATE = "#36425e"
PEWTER = "#8490ac"
SILVER = "#d4dcea"
WHITE = "#fcfdff"
AMBER = "#ffc868"
FORE_HEM: list[Point] = [
    (418, 110),
    (392, 176),
    (338, 186),
    (290, 222),
    (228, 206),
    (160, 214),
    (96, 160),
    (16, 70),
]
HIND_HEM: list[Point] = [
    (352, 190),
    (350, 290),
    (300, 330),
    (262, 392),
    (196, 384),
    (140, 420),
    (84, 384),
    (10, 330),
]
FOREWING = "M10-36C110-110 220-104 300-52C360-14 400 50 418 110" + smooth(FORE_HEM).replace("M", "L") + "Z"
HINDWING = "M6 30L300 120" + smooth(HIND_HEM).replace("M", "L") + "Z"


def paint(canvas: Canvas) -> None:
    _sky(canvas)
    _hills(canvas)
    _church(canvas)
    for x, y, scale, lean in (
        (100, 520, 1.2, -24),
        (212, 446, 1.3, -12),
        (545, 388, 1.15, 2),
        (735, 478, 1, 24),
    ):
        _house(canvas, (x, y), scale, lean)
    _village(canvas)
    with canvas.layer(at=(398, 470), rotate=-9, scale=0.93, shadow=16):
        for flip in (False, True):
            with canvas.layer(flip=flip):
                _wing(canvas, HINDWING, HIND_HEM, PEWTER)
                _moon(canvas, (186, 296), 52, 1)
                with canvas.layer(shadow=8):
                    _wing(canvas, FOREWING, FORE_HEM, SILVER)
                _phases(canvas)
                _feeler(canvas)
        _body(canvas)
    brushes.specks(canvas, (0, 200, 800, 1100), 120, WHITE)
    for x, y, height in ((20, 1230, 300), (100, 1260, 210), (780, 1240, 330), (700, 1270, 190)):
        _fir(canvas, (x, y), height, "#080c1a")


def _sky(canvas: Canvas) -> None:
    canvas.background(canvas.gradient((0, NIGHT), (0.3, "#4a587a")))
    brushes.starfield(canvas, (0, 0, 800, 300), 130)
    canvas.circle(135, 135, 52, "#080c1a", opacity=0.6)
    canvas.line(oval(135, 135, 52, 52), SILVER, 2.5, dash="2 10")


def _hills(canvas: Canvas) -> None:
    canvas.path("M0 300Q90 230 200 290T440 260T800 240V700H0Z", "#5c6a8c")
    canvas.path("M0 350Q160 300 330 330T800 300V1200H0Z", canvas.gradient(SLATE, NIGHT, "#46547a"))
    for x in range(10, 800, 26):
        _fir(canvas, (x, 362 - x * 0.055 + canvas.between(-8, 12)), canvas.between(34, 62), "#2c3652")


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
    with canvas.layer(at=(655, 420), rotate=7):
        canvas.rect(-34, -150, 68, 170, canvas.gradient("#b0bad0", PEWTER))
        canvas.path(
            "M-44-146C-24-200-16-262 30-268C56-266 66-244 68-220C54-240 38-240 30-226Q26-186 44-146Z",
            SLATE,
            SILVER,
        )
        canvas.line("M-28-180L30-176M-18-210L26-202M-6-240L28-228", SILVER, 6)
        canvas.line("M-40-146H40", WHITE, 13)
        canvas.circle(68, -214, 11, WHITE)
        canvas.line("M-24-116q9 11 18 0M6-116q9 11 18 0", NIGHT, 3)
        canvas.ellipse(0, -88, 8, 11, AMBER)


def _house(canvas: Canvas, at: Point, scale: float, lean: float, dusk: float = 0) -> None:
    wall = mix("#b8c2d8", SLATE, dusk)
    with canvas.layer(at=at, scale=scale, rotate=lean):
        canvas.rect(14, -128, 12, 36, mix(wall, SLATE, 0.4))
        canvas.path(taper([(20, -132), (12, -148), (26, -164), (18, -184)], (3, 9, 1)), SILVER, opacity=0.35)
        canvas.path("M-38 0V-76L0-116L38-76V0Z", canvas.gradient(wall, mix(wall, NIGHT, 0.35)), NIGHT, 1)
        canvas.path("M-48-68Q-20-96 0-130Q20-96 48-68L38-64L0-102L-38-64Z", "#222a44", SILVER, 1.3)
        for x in (-18, 18):
            canvas.glow(x * 1.3, -38, 13, "#f0a890", opacity=0.7)
            canvas.line(f"M{x - 11}-56q11 11 22 0M{x - 7}-52l-2 5M{x}-50v6M{x + 7}-52l2 5", NIGHT, 2)
        canvas.circle(0, -82, 6, AMBER, NIGHT, 1.5)
        canvas.line("M-6-82H6M0-88v12M-38-70H38", NIGHT, 1.2, opacity=0.7)
        canvas.glow(0, -10, 34, AMBER, opacity=0.6)
        canvas.path("M-8 0V-20a8 8 0 0 1 16 0V0Z", AMBER, NIGHT, 1.5)


def _village(canvas: Canvas) -> None:
    canvas.glow(400, 1060, 520, PEWTER, opacity=0.8, squash=0.45)
    canvas.glow(420, 900, 420, AMBER, opacity=0.6, squash=0.45)
    lane: list[Point] = [(400, 860), (415, 970), (470, 1080), (380, 1230)]
    canvas.path(
        taper(lane, (30, 60, 140)),
        canvas.gradient((0, AMBER, 0), (0.35, "#e0b878"), (1, PEWTER)),
        opacity=0.7,
    )
    for x, y, scale, lean in (
        (75, 850, 1.1, -4), (745, 830, 1.1, 5), (680, 905, 1.15, 6), (585, 935, 1.15, 3),
        (140, 960, 1.15, -6), (235, 985, 1.15, -4), (330, 985, 1.1, 3), (500, 950, 1, -3),
        (690, 1075, 1.3, -8), (585, 1105, 1.25, 9), (175, 1135, 1.3, 9), (282, 1135, 1.1, -9),
    ):  # fmt: skip
        canvas.glow(x, y, 70, NIGHT, squash=0.25)
        _house(canvas, (x, y), scale, lean, 0.15)
    with canvas.layer(at=(440, 1075), scale=1.4):
        canvas.glow(20, -30, 70, AMBER)
        canvas.path("M-8-38Q0-42 8-38L15-6H-15Z", WHITE)
        canvas.line("M-5-6V2M5-6V2M6-34L19-40M-7-34L-16-20", "#e8c0a0", 4)
        canvas.circle(2, -48, 9, "#e8c0a0")
        canvas.path("M9-54C0-64-14-56-10-42L-14-30Q-2-34 0-48Z", "#3a2830")
        canvas.circle(6, -49, 1.2, NIGHT)
        canvas.rect(16, -38, 10, 14, "#fff0b0", corner=3)


def _wing(canvas: Canvas, outline: str, hem: list[Point], colour: str) -> None:
    for x, y in spline(hem, steps=9):
        canvas.line(f"M{x:.0f} {y:.0f}l{x * 0.02 + canvas.between(-2, 2):.0f} 17", SILVER, 2.4)
    canvas.path(outline, canvas.gradient(mix(colour, WHITE, 0.8), colour, mix(colour, WHITE, 0.2)))
    with canvas.layer(clip=outline):
        for step in range(-7, 14):
            lattice = f"M{step * 46} -120q150 190 330 560M{step * 46 + 200} -120q-70 250-330 560"
            canvas.line(lattice, SLATE, 1.2, opacity=0.35, dash="5 5")
        with canvas.layer(blur=6):
            for index, (x, y) in enumerate(hem[:-1]):
                fold = taper([(20, 0), (x * 0.66, y * 0.38 - 20), (x, y)], (0, 12, 40))
                canvas.path(fold, WHITE if index % 2 else SLATE, opacity=0.5)
        canvas.line(smooth(hem), SLATE, 54)
        canvas.line(smooth(hem), WHITE, 14)
        for x, y in spline(hem, steps=3):
            brushes.spark(canvas, (x * 0.975, y - 16), 0.6, WHITE)
    canvas.shade(outline, SLATE, (12, 0), blur=10, opacity=0.4)
    canvas.line(outline, WHITE, 2.5)


def _moon(canvas: Canvas, at: Point, radius: float, fullness: float) -> None:
    with canvas.layer(at=at):
        canvas.circle(0, 0, radius + 9, NIGHT, WHITE, 2)
        canvas.line(oval(0, 0, radius + 16, radius + 16), NIGHT, 3, dash="0.1 8")
        canvas.circle(0, 0, radius, "#28324e")
        bulge = max(0.1, abs(2 * fullness - 1) * radius)
        terminator = f"A{bulge} {radius} 0 0 {int(fullness < 0.5)} 0 {-radius}"
        lit = f"M0 {-radius}A{radius} {radius} 0 0 0 0 {radius}{terminator}Z"
        canvas.path(lit, "#fffbe6")
        with canvas.layer(clip=lit):
            for x, y, size in ((-0.4, -0.3, 0.22), (0.3, 0.35, 0.26), (-0.5, 0.4, 0.12), (0.35, -0.45, 0.13)):
                canvas.circle(x * radius, y * radius, size * radius, "#cfd0d0")
        canvas.glow(0, 0, radius * 1.9, WHITE, opacity=0.45 * fullness**2)


def _phases(canvas: Canvas) -> None:
    for at, radius, fullness in (((112, 20), 40, 0.78), ((222, 32), 37, 0.5), ((308, 92), 31, 0.22)):
        _moon(canvas, at, radius, fullness)


def _feeler(canvas: Canvas) -> None:
    shaft: list[Point] = [(14, -112), (36, -190), (86, -256), (140, -276)]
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
        canvas.path(taper(tuft, (8, 0.5)), mix(WHITE, PEWTER, canvas.between(0, 0.7) * reach / radius))


def _body(canvas: Canvas) -> None:
    with canvas.layer(shadow=8):
        for ring in range(8, -1, -1):
            half, y = 48 - (ring - 2) ** 2 * 0.85, 40 + ring * 29
            canvas.ellipse(0, y + 7, half, 29, SLATE)
            canvas.ellipse(0, y, half, 28, canvas.gradient(PEWTER, WHITE, SILVER, PEWTER, to=(1, 0)))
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
    canvas.line("M-7-60q7 7 14 0", SLATE, 2.5)
