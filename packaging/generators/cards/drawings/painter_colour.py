"""A girl with a paint roller turns a grey town into colour, and painted birds fly off the wall."""

from collections.abc import Callable

from generators.cards.canvas import Canvas, mix
from generators.cards.geometry import Point, along, oval, polar, polyline, smooth, spline, taper

RAINBOW = ("#e83040", "#ff8828", "#ffd830", "#48b850", "#28a0e0", "#7848c0")
RED, ORANGE, YELLOW, GREEN, BLUE, VIOLET = RAINBOW
SKIN = "#a86640"
DENIM = "#2860b8"
HAIR = "#281420"
WHITE = "#fffaf0"

SWEEP: list[Point] = [(470, 1260), (330, 1110), (270, 920), (290, 720), (370, 560), (452, 466)]
BIRD = "M62-16C52-38 24-34 14-14C-10-6-36 4-52 12L-124 10L-84 28L-116 56L-44 30C0 48 50 30 60 0L82-10Z"
WING = "M16-6C24-56-12-98-72-112C-62-70-56-30-30 10Z"

Tint = Callable[[str], str]


def paint(canvas: Canvas) -> None:
    _town(canvas, _grey)
    for _ in range(150):
        canvas.line(f"M{canvas.between(300, 820)} {canvas.between(0, 1150)}l-7 28", WHITE, 1.3, opacity=0.35)
    with canvas.layer(clip=_painted_part(canvas)):
        _town(canvas, str)
    canvas.glow(570, 780, 340, WHITE, opacity=0.65)
    _onlooker(canvas)
    _rainbow(canvas)
    _mural(canvas)
    _ladder(canvas)
    with canvas.layer(shadow=6):
        _roller(canvas)
        with canvas.layer(at=(590, 800)):
            _girl(canvas)
    for at, scale, turn, colours in (
        ((196, 290), 0.7, -30, (VIOLET, RED, YELLOW)),
        ((430, 330), 0.9, -20, (BLUE, GREEN, YELLOW)),
        ((640, 210), 1.2, -12, (RED, ORANGE, YELLOW)),
    ):
        with canvas.layer(at=at, scale=scale, rotate=turn, shadow=5):
            _bird(canvas, colours)


def _painted_part(canvas: Canvas) -> str:
    """Everything left of the rainbow and, above it, the ragged ends of the roller's strokes."""
    edge: list[Point] = []
    for stroke, reach in enumerate((400, 330, 350, 250, 290, 180)):
        for bristle in range(16):
            y = 440 - stroke * 84 - bristle * 5.25
            x = reach + canvas.between(-16, 16) - bristle * 2
            edge += [(x, y), (x - 30, y + 10)]
    return polyline([*spline(SWEEP), *edge, (0, -80), (0, 1260)], closed=True)


def _onlooker(canvas: Canvas) -> None:
    """A grey old man at his window holds one red flower."""
    with canvas.layer(at=(700, 560)):
        canvas.path("M-42 44V-34a42 42 0 0 1 84 0V44Z", "#24262e", "#c0c0c8", 6)
        canvas.path("M-34 44Q-32 4 0 4Q32 4 34 44Z", "#70727c")
        canvas.ellipse(-2, -18, 20, 24, "#c8c8cc")
        canvas.path("M-30-32H26V-37H18C18-66-22-66-22-37H-30Z", "#585a64")
        canvas.path("M-6-12Q-24-12-26 0Q-12 2-6-5Q2 2 14 0Q10-12-6-12Z", WHITE)
        canvas.line(oval(-14, -22, 6, 6) + oval(3, -22, 6, 6) + "M-15-22h1M2-22h1", HAIR, 1.8)
        canvas.line("M-50 46H50", "#c0c0c8", 9)
        canvas.line("M-28 32Q-30 14-42 0", GREEN, 3)
        canvas.ellipse(-26, 33, 9, 7, "#c8c8cc")
        for degrees in range(0, 360, 72):
            canvas.circle(*polar((-44, -4), 8, degrees), 6, RED)
        canvas.circle(-44, -4, 4, YELLOW)


def _grey(colour: str) -> str:
    red, green, blue = bytes.fromhex(colour[1:])
    return mix("#24262e", "#b8bac0", (0.3 * red + 0.55 * green + 0.15 * blue) / 255)


def _town(canvas: Canvas, tint: Tint) -> None:
    canvas.background(canvas.gradient(tint("#2098e0"), tint("#a8e8f0"), tint("#fff0c0")))
    for x, y in ((90, 170), (560, 90), (760, 300), (330, 130)):
        cloud = f"M{x - 110} {y}a40 36 0 0 1 56-36a54 50 0 0 1 100-6a44 40 0 0 1 66 42Z"
        canvas.path(cloud, tint("#ffffff"), opacity=0.5)
    for index, x in enumerate(range(-20, 840, 84)):
        with canvas.layer(at=(x, 290 + index * 47 % 90), scale=0.55, rotate=(400 - x) / 70):
            _house(canvas, lambda colour: tint(mix(colour, "#d8e8f8", 0.55)), RAINBOW[index % 6], index)
    for index, (x, y, wall) in enumerate(
        ((70, 350, "#f86890"), (250, 420, "#30c0b0"), (560, 440, ORANGE), (730, 400, BLUE))
    ):
        with canvas.layer(at=(x, y), rotate=(400 - x) / 70, shadow=6):
            _house(canvas, tint, wall, index)
    for index, (x, y, wall) in enumerate(((420, 640, "#ff9870"), (690, 690, "#f8c8a0"))):
        with canvas.layer(at=(x, y), scale=1.25, rotate=(400 - x) / 90, shadow=8):
            _house(canvas, tint, wall, index)
    with canvas.layer(shadow=8):
        canvas.path("M-10 600L140 490L300 610V1120H-10Z", canvas.gradient(tint("#ffe070"), tint("#ffb040")))
        canvas.line("M-10 600L140 490L310 616", tint("#c83840"), 18)
    for row in range(20):
        canvas.line(
            f"M{row * 37 % 70 - 40} {620 + row * 24}H290", tint("#e08830"), 2, opacity=0.4, dash="34 46"
        )
    canvas.path("M0 1070Q400 1040 800 1080V1200H0Z", tint("#784898"))
    for row in range(6):
        for column in range(17):
            colour = tint(mix(RAINBOW[(row * 2 + column) % 6], WHITE, 0.3))
            x = column * (50 + row * 3) - row % 2 * 26 - 20
            canvas.rect(x, 1066 + row * 24 + abs(x - 380) / 34 - 8, 44 + row * 3, 19, colour, corner=9)
    for x in range(30, 240, 26):
        y = 1020 + x * 7 % 34
        canvas.line(f"M{x} 1074Q{x - 6} 1050 {x} {y}m-2 40l12-14", tint("#207840"), 4)
        canvas.path(f"M{x - 10} {y - 16}l6 6l4-9l4 9l6-6c4 26-24 26-20 0Z", tint((RED, VIOLET, WHITE)[x % 3]))


def _house(canvas: Canvas, tint: Tint, wall: str, style: int) -> None:
    gable = (
        "M-86 60L0-50L86 60",
        "M-86 60V30H-60V0H-34V-32H34V0H60V30H86V60",
        "M-86 60Q-44 50-42 0C-40-56 40-56 42 0Q44 50 86 60",
    )[style % 3]
    canvas.rect(44, -34, 22, 90, tint("#a84040"))
    canvas.path(gable + "V900H-86Z", canvas.gradient(tint(wall), tint(mix(wall, "#301850", 0.5))))
    canvas.line(gable, tint("#702848" if style % 2 else WHITE), 8)
    canvas.circle(0, 20, 13, tint("#283878"), tint(WHITE), 4)
    for y in range(76, 640, 92):
        canvas.line(f"M-84 {y + 74}H84", tint(WHITE), 2, opacity=0.35)
        for x in (-52, 0, 52):
            pane = "#ffe890" if (x + y + style) % 3 == 0 else "#283878"
            canvas.path(f"M{x - 14} {y + 54}v-38a14 14 0 0 1 28 0v38Z", tint(pane), tint(WHITE), 3)
            canvas.line(f"M{x} {y + 3}v50m-14-28h28m-33 31h38", tint(WHITE), 2.2)


def _rainbow(canvas: Canvas) -> None:
    for band, colour in enumerate(RAINBOW):
        stripe = []
        for step in range(21):
            at, heading = along(SWEEP, step / 20)
            stripe.append(polar(at, (band - 2.5) * (27 - step * 0.3), heading + 90))
        canvas.path(taper(stripe, [28, 22]), colour)
        canvas.line(smooth(stripe), WHITE, 2, opacity=0.35, dash=f"{60 + band * 17} 70 20 40")
    for fraction, drop in ((0.6, 60), (0.7, 110), (0.78, 56), (0.86, 120), (0.93, 70)):
        at, heading = along(SWEEP, fraction)
        x, y = polar(at, 56, heading + 90)
        canvas.path(taper([(x, y), (x, y + drop)], [11, 4, 4, 9]), VIOLET)


def _mural(canvas: Canvas) -> None:
    canvas.path(taper([(-10, 960), (70, 930), (190, 930)], [14, 4]), "#207840")
    for x, y, turn in ((50, 934, 50), (110, 926, 30), (160, 928, -40), (60, 934, -70)):
        with canvas.layer(at=(x, y), rotate=turn):
            canvas.path("M0 0Q20-16 44 0Q20 14 0 0Z", GREEN)
    with canvas.layer(at=(130, 872), scale=0.55, rotate=-20):
        _bird(canvas, (RED, RED, "#f86890"))
    with canvas.layer(at=(120, 750), scale=0.58, rotate=-30):
        canvas.path(BIRD + WING, WHITE, "#c87828", 3, dash="8 9")
    with canvas.layer(at=(160, 620), scale=0.68, rotate=-38, shadow=8):
        _bird(canvas, (DENIM, BLUE, WHITE))


def _bird(canvas: Canvas, colours: tuple[str, str, str]) -> None:
    body, wing, tips = colours
    canvas.path("M0-6C-4-50 16-86 44-104C50-66 40-34 20-6Z", mix(wing, HAIR, 0.2))
    canvas.path(BIRD, body)
    canvas.path("M58 4C46 30 4 42-30 32C0 26 30 16 40-2Z", tips)
    for reach, colour in ((1, tips), (0.76, wing), (0.46, body)):
        for step in range(7):
            tip = polar((2, 2), (128 - step * 10) * reach, -112 - step * 9)
            canvas.path(taper([(2, 2), tip], [10, 22 * reach, 6]), colour, mix(colour, HAIR, 0.25), 1)
    canvas.path("M60-17L84-10L59-2Z", "#ffb020")
    canvas.circle(44, -15, 6, WHITE)
    canvas.circle(45, -15, 3.6, HAIR)
    for x, y, colour in ((-116, 72, body), (-140, 92, wing), (-80, 62, tips)):
        canvas.path(f"M{x} {y}q-12 14-4 18q10 2 4-18Z", colour)


def _ladder(canvas: Canvas) -> None:
    canvas.glow(610, 1160, 160, HAIR, squash=0.2)
    canvas.line("M640 1010L712 1160", "#604028", 12)
    canvas.line("M556 1010L516 1170M630 1010L640 1176M544 1062H632M531 1116H636", "#c89050", 13)
    canvas.line("M540 1006H650", "#e8b470", 17)
    for _ in range(18):
        canvas.circle(
            canvas.between(440, 740),
            canvas.between(1120, 1165),
            canvas.between(2, 6),
            canvas.random.choice(RAINBOW),
        )
    canvas.line("M668 1062Q668 1000 640 1008Q720 1004 726 1062", HAIR, 2.4)
    canvas.path("M664 1060H730L722 1122Q697 1132 672 1122Z", canvas.gradient(WHITE, "#8890a0", to=(1, 0)))
    for band, colour in enumerate(RAINBOW):
        canvas.line(f"M{670 + band * 11} 1060v{12 + band * 17 % 36}", colour, 11)


def _roller(canvas: Canvas) -> None:
    canvas.line("M508 509l14 13l-24 28l-46-12L462 570", HAIR, 6)
    canvas.line("M460 566L536 790", "#d89848", 11)
    with canvas.layer(at=(456, 462), rotate=42):
        drum = "M-66-24H66Q78 0 66 24H-66Q-78 0-66-24Z"
        with canvas.layer(clip=drum):
            for band, colour in enumerate(RAINBOW):
                canvas.rect(-72 + band * 24, -26, 25, 52, colour)
            canvas.rect(
                -76,
                -24,
                152,
                48,
                canvas.gradient((0, WHITE, 0.2), (0.3, WHITE, 0.6), (0.5, WHITE, 0), (1, HAIR, 0.5)),
            )
        canvas.line(drum, WHITE, 3)


def _arm(canvas: Canvas, joints: list[Point]) -> None:
    canvas.path(taper(joints, [28, 22, 16]), SKIN)
    canvas.path(taper([joints[0], along(joints, 0.34)[0]], [36, 31]), YELLOW, "#c88818", 1.4)
    with canvas.layer(at=joints[-1], rotate=-18):
        canvas.path("M12-10Q0-20-12-14Q-18 0-12 14Q4 18 13 8Z", SKIN)
        canvas.line("M-13-7h12M-14 0h13M-13 7h12M0-14l8 6", "#683820", 1.5)


def _girl(canvas: Canvas) -> None:
    _arm(canvas, [(-14, -70), (-66, -108), (-106, -168)])
    legs: list[list[Point]] = [[(26, 40), (72, 96), (128, 82)], [(0, 40), (-6, 110), (4, 166)]]
    for leg, turn, cloth in zip(legs, (-104, 0), (mix(DENIM, HAIR, 0.25), DENIM), strict=True):
        canvas.path(taper(leg, [56, 40, 32]), cloth)
        with canvas.layer(at=leg[-1], rotate=turn):
            canvas.path("M-17-14H17L18 30H-42Q-44 12-16 8Z", RED)
            canvas.line("M-42 30H18M-17-14H17", WHITE, 7)
    canvas.path("M-34-78Q0-96 30-76L40 0H-34Z", YELLOW)
    dungarees = "M-36-50H4Q14-14 40-14C58 20 54 56 22 70L-28 62C-38 20-38-10-36-50Z"
    canvas.path(dungarees, DENIM)
    canvas.shade(dungarees, HAIR, (12, 0), opacity=0.35)
    canvas.line("M-30-50L-24-82M0-50L14-82Q34-60 34-14", DENIM, 8)
    canvas.line("M8 14h30v26q-14 10-28 0ZM-14 70Q-16 110-8 146", "#a8d0ff", 1.6, dash="4 4")
    canvas.line("M26 16l14-36", "#d89848", 5)
    canvas.line("M40-20l5-12", GREEN, 9)
    for _ in range(14):
        canvas.circle(
            canvas.between(-20, 8),
            canvas.between(-10, 140),
            canvas.between(2, 4.5),
            canvas.random.choice(RAINBOW),
        )
    canvas.line("M-2-84L0-104", SKIN, 22)
    with canvas.layer(at=(4, -138), rotate=14):
        for x, y in ((52, -30), (0, -58)):
            for degrees in range(0, 360, 36):
                canvas.circle(*polar((x, y), 17, degrees), 14, HAIR)
            canvas.circle(x, y, 12, HAIR)
        canvas.ellipse(6, -6, 47, 45, HAIR)
        face = "M-34-28C-44-16-44-6-44 0L-51 10L-43 15C-42 38-24 48-4 44C16 40 28 24 26 2C6-2-14-14-20-34Z"
        canvas.path(face, SKIN)
        canvas.shade(face, "#f0b078", (-4, -2), blur=2, opacity=0.7)
        canvas.ellipse(26, 10, 8, 10, SKIN)
        canvas.line("M-14-44Q22-38 40-8", "#f86890", 8)
        canvas.glow(-6, 20, 17, "#f05858", opacity=0.7)
        canvas.path(oval(-23, 0, 8, 9), WHITE)
        canvas.circle(-26, -2, 5.4, HAIR)
        canvas.circle(-28, -4, 1.6, WHITE)
        canvas.line("M-32-5Q-24-14-13-4M-35-16q8-6 16-2", HAIR, 2.4)
        canvas.path("M-41 23Q-28 26-16 20Q-22 40-38 32Z", WHITE, "#702428", 2)
        canvas.line("M-2 14l12-3", BLUE, 4)
    _arm(canvas, [(4, -64), (-30, -26), (-68, -52)])
