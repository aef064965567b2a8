"""A girl swings from a planet's ring, and her shoe flies off as a shooting star."""

from generators.cards import brushes
from generators.cards.canvas import Canvas, mix
from generators.cards.geometry import Point, along, oval, polar, smooth, taper

PLANET = (290, 190)
SEAT = (352, 872)
MAGENTA = "#d81b8c"
NIGHT = "#22062f"
CREAM = "#fff2cf"
TEAL = "#35d0c4"
SKIN = "#dc9a66"
SKIN_SHADE = "#8a4434"
HAIR = "#24102c"
YELLOW = "#ffd23e"


def paint(canvas: Canvas) -> None:
    _space(canvas)
    with canvas.layer(at=PLANET, rotate=-13):
        _planet(canvas)
    _home(canvas)
    _shooting_shoe(canvas)
    for radius in (590, 630, 675):
        arc = [polar((160, 370), radius, degrees) for degrees in (80, 88, 96, 104)]
        canvas.path(taper(arc, (0.5, 4, 0.5)), CREAM, opacity=0.5)
    with canvas.layer(at=SEAT, rotate=-17, scale=1.12, shadow=8):
        _rope(canvas, (52, -16), -452)
        _legs(canvas)
        _dress(canvas)
        with canvas.layer(at=(-92, -212), rotate=-6, scale=1.08):
            _head(canvas)
        _rope(canvas, (-4, 14), -456)
        _near_arm(canvas)


def _space(canvas: Canvas) -> None:
    canvas.background(canvas.gradient(NIGHT, "#4c0a52", "#8c1070", "#300838"))
    stream: list[Point] = [(-60, 700), (200, 740), (450, 900), (860, 880)]
    canvas.glow(230, 720, 470, "#ff4fa8")
    canvas.glow(640, 950, 340, MAGENTA)
    canvas.glow(150, 800, 300, "#ffa0b8", opacity=0.8)
    brushes.specks(canvas, (0, 560, 800, 1050), 500, "#ffd8ec", (0.5, 1.5))
    for _ in range(46):
        (x, y), _heading = along(stream, canvas.random.random())
        tone = canvas.random.choice((MAGENTA, "#ff8fb8", "#ff5fb0"))
        canvas.glow(x, y + canvas.between(-110, 90), canvas.between(50, 130), tone, opacity=0.4, squash=0.6)
    for turn in range(11):
        curl = [polar((250, 720), 130 + turn * 34 + step * 9, turn * 67 + step * 24) for step in range(8)]
        canvas.path(taper(curl, (0, 12, 3, 0)), "#ffb0d8", opacity=0.16)
    brushes.starfield(canvas, (0, 0, 800, 1200), 420)
    for x, y, radius, colour in ((715, 330, 22, TEAL), (88, 530, 16, YELLOW), (470, 520, 12, "#ffb0d8")):
        canvas.circle(x, y, radius, canvas.radial(CREAM, colour, "#5a1a6c", centre=(0.7, 0.7), radius=0.8))


def _ring(canvas: Canvas, sweep: int) -> None:
    tones = ("#b0508c", "#ffd9a0", CREAM, "#f6a878", "#70205c", "#ffe6b0", "#f7c070", "#ffeec8")
    canvas.path(
        f"M-480 0A480 151 0 0 {sweep} 480 0H314A314 80 0 0 {1 - sweep} -314 0Z", "#d8709c", opacity=0.8
    )
    for index, tone in enumerate(tones):
        rx, ry = 320 + index * 22, 84 + index * 9
        canvas.line(f"M{-rx} 0A{rx} {ry} 0 0 {sweep} {rx} 0", tone, 11, opacity=0.96)
    canvas.line(f"M-500 0A500 160 0 0 {sweep} 500 0", CREAM, 3, dash="1 12")


def _planet(canvas: Canvas) -> None:
    globe = oval(0, -25, 225, 225)
    canvas.glow(0, -20, 380, "#ff7fa8", opacity=0.6)
    with canvas.layer(opacity=0.7):
        _ring(canvas, 1)
    canvas.path(globe, "#ff9f7a")
    with canvas.layer(clip=globe):
        tones = ("#ffd9a8", "#f0608c", "#ffb47c", "#c83888", "#ffe8c0")
        for band in range(17):
            y = -260 + band * 27
            wave: list[Point] = [
                (x, y + 44 - x * x / 900 + canvas.between(-6, 6)) for x in range(-240, 241, 60)
            ]
            canvas.path(taper(wave, (10, canvas.between(10, 30), 9, 22)), tones[band % 5], opacity=0.85)
            canvas.line(smooth(wave), CREAM, 1, opacity=0.5)
        for radius, tone in ((46, CREAM), (38, "#d03878"), (25, "#ff9f7a"), (12, "#a02070")):
            canvas.ellipse(80, -20, radius, radius * 0.58, tone)
    canvas.shade(globe, "#400a58", (-70, -40), blur=30, opacity=0.8)
    with canvas.layer(shadow=8):
        _ring(canvas, 0)


def _home(canvas: Canvas) -> None:
    centre = (700, 1420)
    canvas.glow(*centre, 560, "#7ff0e0")
    canvas.circle(*centre, 400, canvas.radial((0.7, "#10123c"), (0.95, "#234a78"), (1, TEAL)))
    for degrees in (-132, -127, -121, -107, -92, -86, -81):
        with canvas.layer(at=polar(centre, 397, degrees), rotate=degrees + 90, scale=canvas.between(0.7, 1)):
            canvas.path("M0-62L13-36H7L19-14H3V4H-3V-14H-19L-7-36H-13Z", "#1a1444")
    with canvas.layer(at=polar(centre, 394, -100), rotate=-10):
        canvas.path("M-30 0V-40H-38L0-74L14-61V-74H24V-52L38-40H30V0Z", "#1a1444")
        canvas.path("M-20 0V-28H-5V0ZM6-30H20V-16H6ZM-5-54H5V-44H-5Z", YELLOW)
        canvas.path("M-20 0H-5L14 90H-60Z", canvas.gradient((0, YELLOW, 0.7), (1, YELLOW, 0)))
    brushes.specks(canvas, (520, 1110, 800, 1200), 40, TEAL, (1, 2.4))
    for x, y, radius in ((70, 1150, 105), (215, 1120, 24), (290, 1165, 14)):
        canvas.circle(
            x, y, radius, canvas.radial("#f080b8", "#6c1868", NIGHT, centre=(0.8, 0.15), radius=0.9)
        )
    for x, y, radius in ((95, 1085, 17), (135, 1135, 11), (52, 1120, 13)):
        canvas.path(oval(x, y, radius, radius * 0.75), "#4c0e54", "#d868a8", 1.5)


def _shoe(canvas: Canvas) -> None:
    canvas.path("M-26-14Q-4 2 14-10C40-10 50 2 46 12H-26Q-32 0-26-14Z", TEAL, "#0c5060", 2)
    canvas.line("M-26 14H45M-25 18H-12", "#0c4050", 5)
    canvas.line("M-4 0L4-19L12-10", "#0c6070", 4.5)
    canvas.line("M22-4Q34-3 38 3", "#ffffff", 3)
    canvas.circle(-4, 1, 3.5, YELLOW)


def _shooting_shoe(canvas: Canvas) -> None:
    trail: list[Point] = [(590, 722), (640, 668), (664, 584), (662, 490)]
    canvas.glow(662, 480, 190, "#ffd890")
    for width, tone, opacity in ((110, "#ff9f7a", 0.25), (72, YELLOW, 0.5), (38, CREAM, 0.9)):
        canvas.path(taper(trail, (1, width * 0.4, width)), tone, opacity=opacity)
    for _ in range(40):
        t = canvas.random.random()
        place, heading = along(trail, t)
        brushes.spark(canvas, polar(place, canvas.between(-80, 80) * t, heading + 90), canvas.between(0.3, 1))
    points = [polar((662, 478), 50 if step % 2 else 98, step * 36 - 98) for step in range(10)]
    canvas.path("M" + "L".join(f"{x} {y}" for x, y in points) + "Z", canvas.radial("#ffffff", "#ffe27a"))
    with canvas.layer(at=(656, 484), rotate=-38, scale=1.15):
        _shoe(canvas)


def _rope(canvas: Canvas, foot: Point, top: float) -> None:
    x, y = foot
    rope = f"M{x} {y}V{top}"
    canvas.line(rope, "#8a4434", 8)
    canvas.line(rope, CREAM, 5, dash="6 6")
    canvas.line(f"M{x - 3} {top}q-8-44 0-80M{x + 3} {top}q8-44 0-80", "#8a4434", 5)
    canvas.ellipse(x, top + 3, 10, 8, "#e8b070")
    canvas.line(f"M{x} {top + 4}q18 8 14 30", "#e8b070", 4)


def _legs(canvas: Canvas) -> None:
    canvas.path("M-58 8L-4-22H84L40 8V22H-58Z", "#a85c38", "#5a2430", 2)
    canvas.path(taper([(0, -22), (88, -14), (112, 6), (160, 58)], (48, 36, 30, 18)), SKIN)
    canvas.path(taper([(138, 34), (164, 62), (176, 60)], (27, 20, 20)), CREAM)
    with canvas.layer(at=(176, 58), rotate=-30, scale=0.82):
        _shoe(canvas)
    kick = (
        "M0-62L100-62C130-62 160-56 192-54C202-58 214-72 228-76C240-78 242-68 236-62"
        "C226-50 214-44 208-32C202-26 194-32 188-35C160-32 140-24 108-28L0-10Z"
    )
    canvas.path(kick, SKIN, SKIN_SHADE, 1.2)
    canvas.shade(kick, SKIN_SHADE, (0, 8), blur=4)
    canvas.line("M228-74l-5 5M234-70l-6 5M236-65l-6 5", SKIN_SHADE, 1.3)
    canvas.line("M92-54l14 10M94-43l10-12", "#ffe0c0", 5)
    canvas.path(taper([(-58, -142), (-4, -150), (48, -184)], (26, 21, 15)), mix(SKIN, SKIN_SHADE, 0.3))
    _fist(canvas, (52, -187))


def _dress(canvas: Canvas) -> None:
    canvas.path(taper([(-84, -185), (-70, -148)], (22, 26)), mix(SKIN, SKIN_SHADE, 0.3))
    dress = (
        "M-94-150Q-72-150-52-164C-30-146-20-112-12-88C20-84 50-92 78-78C90-60 70-46 76-30"
        "C76-10 52-12 44 0C20 12 0-2-22 6C-50 10-64 34-92 26C-112 36-130 16-150 18"
        "C-130-20-84-36-66-70C-80-96-102-124-94-150Z"
    )
    canvas.line(dress, CREAM, 4)
    canvas.line("M78-78C90-60 70-46 76-30C76-10 52-12 44 0M-22 6C-50 10-64 34-92 26", CREAM, 13, dash="1 11")
    canvas.path(dress, YELLOW)
    with canvas.layer(clip=dress):
        for row in range(9):
            for column in range(11):
                canvas.circle(-150 + column * 24 + row % 2 * 12, -156 + row * 22, 3.6, "#fffbe8")
        folds = "M-52-66Q-70-16-110 22M-42-66Q-40-26-62 16M-30-70Q0-30 30 0M-20-76Q30-66 70-40"
        canvas.line(folds, "#d88020", 3, opacity=0.7)
    canvas.shade(dress, "#d8502c", (-14, 10), opacity=0.55)
    canvas.line("M-63-72Q-38-72-16-88", TEAL, 12)
    canvas.path(taper([(-64, -72), (-110, -50), (-150, -56), (-200, -30)], (6, 16, 7, 14)), TEAL)
    canvas.path(taper([(-64, -72), (-110, -72), (-140, -86), (-180, -74)], (6, 14, 6, 12)), "#1fa0a4")
    canvas.path("M-92-152Q-84-130-68-146Q-48-138-52-164Q-72-152-92-152Z", "#ffffff")


def _head(canvas: Canvas) -> None:
    mane = (
        "M34-36C20-70-40-66-54-24C-66 4-96-6-116 12C-130 24-146 24-160 18C-152 42-128 44-112 40"
        "C-120 58-134 64-148 66C-120 84-92 70-78 58C-80 70-86 78-92 84C-50 84-10 50 0 20Z"
    )
    canvas.path(mane, HAIR, "#ff9fc8", 1.5)
    canvas.line("M-48-8C-66 24-100 10-126 32M-44 16C-62 44-90 40-116 66M-34 36Q-48 60-70 72", "#84408c", 2)
    face = "M-32-16C-28-54 34-54 41-18C42-8 47 2 45 14C42 34 28 44 14 44C-12 44-34 22-32-16Z"
    canvas.path(face, SKIN)
    canvas.shade(face, SKIN_SHADE, (-8, 4), blur=5, opacity=0.4)
    canvas.path("M42-22C36-62-40-64-42-10L-28 12C-24-6-2-14 10-34Q22-22 42-22Z", HAIR)
    canvas.ellipse(-28, 10, 7, 9, SKIN)
    canvas.line("M-5 2q8-12 17-1M-5 2l-5-3M26 0q6-11 13-1", HAIR, 2.8)
    canvas.glow(-4, 16, 15, "#f04868", opacity=0.8)
    canvas.line("M22 4q7 7-1 9", SKIN_SHADE, 2)
    canvas.path("M6 20Q20 23 33 18C30 40 10 40 6 20Z", "#601428")
    canvas.path("M9 21Q20 24 31 20L29 25Q20 28 11 26Z", "#ffffff")
    canvas.ellipse(19, 32, 6, 3, "#f07080")
    brushes.spark(canvas, (-22, -30), 1.5, YELLOW)
    for place in ((-70, 22), (-104, 50), (-128, 32)):
        brushes.spark(canvas, place, 0.6)


def _fist(canvas: Canvas, at: Point) -> None:
    with canvas.layer(at=at):
        canvas.path("M-14-4Q-10-16 6-13Q14-12 13 0Q14 13 4 14Q-12 14-14-4Z", SKIN, SKIN_SHADE, 1.2)
        canvas.line("M2-6H12M2 1H13M2 7H11M-8-8L2-10", SKIN_SHADE, 1.4)


def _near_arm(canvas: Canvas) -> None:
    canvas.path(taper([(-76, -128), (-44, -106), (-8, -122)], (26, 21, 16)), SKIN, SKIN_SHADE, 1.2)
    canvas.path("M-92-138C-76-154-54-138-54-124Q-60-110-72-106C-88-108-98-124-92-138Z", YELLOW, "#d88020")
    _fist(canvas, (-3, -125))
