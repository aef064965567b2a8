"""Paper boats folded from letters sail into the sunset, and one of them is burning."""

import math

from generators.cards import brushes
from generators.cards.canvas import Canvas, mix
from generators.cards.geometry import Point, along, polyline, smooth, taper

HORIZON = 400
SUN = (590, 372)
PLUM = "#4a1c4c"
DEEP = "#1c1840"
ROSE = "#c4485a"
ORANGE = "#f7812f"
AMBER = "#ffc95e"
PAPER = "#fff3dc"
FOLD = "#b88494"
INK = "#34407c"
SEAL = "#c02834"

HULL = "M-150-74L0-44L150-74L92 14H-92Z"
# Place, scale, tilt and tint of the near boats.
FLEET = (
    ((690, 560), 0.36, 6, "#ffd9cc"),
    ((84, 562), 0.3, -8, PAPER),
    ((500, 596), 0.44, -5, PAPER),
    ((660, 716), 0.66, 7, "#dde8f0"),
    ((60, 690), 0.44, 5, "#ffd9cc"),
)


def paint(canvas: Canvas) -> None:
    _sky(canvas)
    canvas.rect(0, HORIZON, 800, 800, canvas.gradient("#f59a4c", ROSE))
    _far_fleet(canvas)
    for level in (520, 548):
        _wave(canvas, level)
    _sun_path(canvas, HORIZON, 560)
    for level, ships in ((590, FLEET[:2]), (622, FLEET[2:3]), (660, ()), (722, FLEET[3:])):
        for at, scale, tilt, tint in ships:
            with canvas.layer(at=(at[0], at[1] + 8), scale=scale, rotate=tilt):
                _boat(canvas, tint)
        _wave(canvas, level - 12)
    _wave(canvas, 770)
    _wave(canvas, 826)
    _burning_boat(canvas)
    _wave(canvas, 896)
    _firelight(canvas)
    _wave(canvas, 1010)
    with canvas.layer(at=(590, 1096), scale=1.12, rotate=9, shadow=7):
        _boat(canvas, PAPER)
        _airmail_edge(canvas)
    with canvas.layer(at=(130, 1104), rotate=-14, shadow=5):
        _inkwell(canvas)
    _wave(canvas, 1100)
    _wave(canvas, 1170)


def _sky(canvas: Canvas) -> None:
    canvas.rect(0, 0, 800, HORIZON + 2, canvas.gradient("#6a2658", "#d9504a", ORANGE, AMBER))
    canvas.glow(*SUN, 380, "#ffe9a0", opacity=0.9, squash=0.7)
    canvas.circle(*SUN, 84, canvas.gradient("#fffbe0", "#ffe08a"))
    for x, y, scale in ((680, 150, 1.3), (110, 110, 1.2), (470, 250, 0.8), (90, 300, 0.9), (740, 310, 0.6)):
        cloud = (
            "M-170 0Q-130-6-110-14C-100-36-70-34-60-26C-50-62 4-62 16-34C40-48 70-36 76-18Q120-18 170 0"
            "Q60 12 0 6Q-80 12-170 0Z"
        )
        with canvas.layer(at=(x, y), scale=scale, flip=x < 400):
            canvas.path(cloud, canvas.gradient(mix("#7c2c5c", ORANGE, y / 420), "#ffab62"))
            canvas.line("M-150 8Q-70 18 0 12M30 16Q90 16 140 10M-44-22C-36-46-4-46 4-24", AMBER, 1.6)
    canvas.path("M0 402V356Q40 340 70 366Q130 372 190 402Z", "#c4585a")
    canvas.path("M62 366L66 320H76L80 370ZM63 320L71 308L79 320Z", "#a8425a")
    canvas.glow(71, 322, 18, PAPER)


def _sun_path(canvas: Canvas, top: int, bottom: int) -> None:
    for y in range(top + 3, bottom, 5):
        x, half = SUN[0] + canvas.between(-50, 50), canvas.between(14, 56)
        canvas.ellipse(x, y, half, 1.3, "#fff0b0", opacity=0.7)


def _far_fleet(canvas: Canvas) -> None:
    for level in (412, 426, 444, 466, 492):
        _wave(canvas, level)
    course = [(590, 404), (500, 420), (560, 446), (640, 474), (520, 506)]
    for index in range(26):
        t = index / 25
        (x, y), _ = along(course, t)
        x += (index * 0.618 % 1 - 0.5) * (140 + 420 * t)
        with canvas.layer(at=(x, y), scale=0.05 + 0.17 * t * t, rotate=canvas.between(-7, 7)):
            canvas.path("M-80-50L0-170L80-50Z", mix(ROSE, PAPER, 0.1 + t * 0.9))
            canvas.path("M0-170V-40H-84Z", mix(ROSE, FOLD, t))
            canvas.path(HULL, mix("#a03c54", "#f8dcc8", t))
            canvas.ellipse(0, 30, 110, 14, PLUM, opacity=0.35)


def _wave(canvas: Canvas, level: float) -> None:
    near = (level - HORIZON) / 800
    length, height = 36 + 230 * near, 2 + 38 * near
    x = -canvas.between(0, length) - 20
    crest = f"M{x} {level}"
    while x < 820:
        span, rise = length * canvas.between(0.8, 1.25), canvas.between(-0.3, 0.3) * height
        crest += f"C{x + span * 0.2} {level + height} {x + span * 0.7} {level + height * 0.7} "
        x += span
        crest += f"{x} {level - height * 0.4 + rise}"
    water = (
        mix("#f08a48", "#8c2c58", near / 0.26) if near < 0.26 else mix("#8c2c58", DEEP, min(1, near - 0.1))
    )
    fill = canvas.gradient(
        mix(water, ORANGE, 0.16),
        mix(water, DEEP, 0.4 * min(1, near * 3)),
        start=(0, level),
        to=(0, level + 20 + 90 * near),
        absolute=True,
    )
    canvas.path(f"{crest}V1210H-300Z", fill)
    canvas.line(crest, mix(AMBER, ORANGE, near), 1 + near * 2, opacity=0.9)
    for echo in (1, 2, 3):
        with canvas.layer(at=(-echo * 4, echo * (3 + near * 15))):
            canvas.line(crest, ORANGE, 1.2, opacity=0.5 / echo, dash="70 18 24 14")


def _writing(canvas: Canvas, left: int, top: int, right: int, rows: int, slope: float) -> None:
    for row in range(rows):
        x = left + canvas.between(0, 14)
        while x < right:
            strokes = canvas.random.randint(6, 13)
            word: list[Point] = []
            for stroke in range(strokes):
                lift = canvas.random.choice((3, 3, 4, 8)) * (stroke % 2)
                word.append((x + lift * 0.6, top + row * 14 + x * slope - lift))
                x += 2.7
            canvas.line(smooth(word), INK, 1, opacity=0.75)
            x += 7


def _boat(canvas: Canvas, tint: str) -> None:
    canvas.path("M-150-74L-40-84H40L150-74L0-30Z", mix(FOLD, PLUM, 0.45))
    sail = "M-84-50L0-176L84-50L0-36Z"
    canvas.path(sail, tint)
    canvas.path("M0-176V-36L-84-50Z", mix(tint, FOLD, 0.45))
    with canvas.layer(clip=sail):
        _writing(canvas, -80, -146, 80, 8, -0.16)
    canvas.path(HULL, canvas.gradient(tint, mix(tint, FOLD, 0.5)))
    canvas.path("M-150-74L0-44L-92 14Z", mix(tint, FOLD, 0.25))
    canvas.path("M150-74L0-44L92 14Z", tint)
    with canvas.layer(clip="M-150-74L0-44L92 14H-92Z"):
        _writing(canvas, -140, -32, 70, 4, 0.14)
    canvas.line("M-92 14L0-44L92 14M0-176V-44M-150-74L0-44L150-74", mix(FOLD, PLUM, 0.3), 1.4)
    canvas.line("M0-176L78-59M2-46L150-75", AMBER, 2)
    with canvas.layer(at=(90, -34), rotate=-12):
        canvas.path("M-13-16H13V16H-13Z", "#2f8088")
        canvas.line("M-14-17H14V17H-14Z", tint, 4, dash="0.1 6")
        canvas.path("M0 8C-14-2-6-12 0-4C6-12 14-2 0 8Z", tint)
        canvas.circle(-16, 6, 12, stroke=PLUM, width=1, opacity=0.7)


def _airmail_edge(canvas: Canvas) -> None:
    with canvas.layer(clip=HULL):
        canvas.line("M-150-74L0-44L150-74", INK, 13, dash="5 47")
        canvas.line("M-124-69L0-44L150-74", SEAL, 13, dash="5 47")


def _flame(canvas: Canvas, root: Point, height: float, width: float, fill: str) -> None:
    phase = canvas.between(0, 3)
    spine = [
        (root[0] - height * 0.2 * t * t + math.sin(t * 8 + phase) * height * 0.1 * t, root[1] - height * t)
        for t in (step / 7 for step in range(8))
    ]
    canvas.path(taper(spine, [width * 0.6, width, width * 0.7, width * 0.28, 0]), fill)


def _burning_boat(canvas: Canvas) -> None:
    smoke = [(310, 640), (250, 470), (290, 330), (220, 200), (300, 90), (260, -40)]
    with canvas.layer(blur=12, opacity=0.85):
        canvas.path(taper(smoke, [230, 200, 130, 160, 230]), "#38163c")
    for x, y, scale in ((250, 330, 1), (330, 270, 0.9), (200, 240, 0.7), (290, 180, 0.7), (220, 120, 0.5)):
        brushes.far_bird(canvas, (x, y), scale, canvas.between(-50, -10), AMBER)
    canvas.glow(310, 660, 330, ORANGE, opacity=0.85)
    with canvas.layer(at=(318, 912), scale=1.66, rotate=-5):
        for size, fill in ((1, "#e2402a"), (0.8, "#ff8c26"), (0.58, "#ffd050")):
            for x, y, height in (
                (-98, -70, 140),
                (56, -90, 130),
                (-58, -80, 210),
                (24, -110, 190),
                (-14, -100, 240),
            ):
                _flame(canvas, (x, y), height * size, 60 * size, fill)
        _boat(canvas, PAPER)
        edge: list[Point] = [
            (-66, -78),
            (-44, -84),
            (-36, -104),
            (-16, -100),
            (-6, -122),
            (16, -116),
            (35, -126),
        ]
        with canvas.layer(clip="M-84-50L0-178L84-50L0-36Z"):
            canvas.line(smooth(edge), "#a85420", 22, opacity=0.45)
            canvas.path(polyline([*edge, (0, -190)], closed=True), "#2c1018")
            canvas.line(smooth(edge), "#2c1018", 8)
            canvas.line(smooth(edge), ORANGE, 1.6)
        for size, fill in ((1, "#ffb030"), (0.62, "#fff4b8")):
            for x, y, height in ((-54, -94, 80), (22, -134, 70), (-26, -120, 110), (0, -146, 110)):
                _flame(canvas, (x, y), height * size, 26 * size, fill)
        canvas.line("M-2-32Q-14-14-22-4M2-32Q8-14 20-8", SEAL, 6)
        canvas.circle(0, -38, 15, SEAL, "#801828", 2)
        canvas.path("M0-29C-15-39-7-51 0-42C7-51 15-39 0-29Z", "#f07860")
    for x, y in ((150, 450), (370, 470), (410, 400), (310, 400)):
        with canvas.layer(at=(x, y), rotate=canvas.between(-50, 50)):
            canvas.path("M-14-10L12-14L16 4L6 6L2 14L-12 10Z", PAPER, ORANGE, 3)
            canvas.line("M-8-4q3-4 6 0t6-1t6-1M-7 3q3-4 6 0", INK, 1)
    brushes.specks(canvas, (130, 180, 420, 640), 90, AMBER, (1, 3.4))


def _firelight(canvas: Canvas) -> None:
    canvas.glow(300, 960, 230, ORANGE, opacity=0.7, squash=0.3)
    for y in range(944, 1024, 9):
        x, half = 300 + canvas.between(-70, 70), canvas.between(30, 80)
        canvas.path(taper([(x - half, y), (x, y + 4), (x + half, y - 2)], [0, 6, 0]), AMBER, opacity=0.85)


def _inkwell(canvas: Canvas) -> None:
    canvas.path("M4-84C-14-130 10-190 62-216C56-190 60-176 46-156L34-152L42-146Q32-108 4-84Z", "#f6d8cc")
    canvas.line("M0-50Q14-150 58-210M10-112l-8-26M18-140l-4-26M12-112l20-14M28-160l20-16", FOLD, 1.8)
    bottle = "M-16-62V-48C-54-44-52-20-50 40H50C52-20 54-44 16-48V-62Z"
    canvas.path(bottle, "#3c8c9c", "#a8e0dc", 2)
    canvas.path("M-46-26L46-6V40H-46Z", "#141c48")
    canvas.rect(-22, -70, 44, 12, canvas.gold, corner=4)
    canvas.line("M24-38Q40-34 41-16", PAPER, 4)
