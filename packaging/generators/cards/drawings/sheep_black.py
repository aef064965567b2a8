"""White sheep float in line over a fence, while a black one thunders off the other way."""

from generators.cards import brushes
from generators.cards.canvas import Canvas, mix
from generators.cards.geometry import Point, along, polar, smooth, taper

WOOL = "#fffdf4"
STORM = "#2c2c48"
BOLT = "#ffe448"
GRASS = "#78b840"
WOOD = "#f0d8a8"
INK = "#241c30"
FLOCK = (
    (636, 800, 0.07, 0),
    (680, 772, 0.1, -10),
    (706, 722, 0.13, 10),
    (712, 650, 0.17, 30),
    (700, 556, 0.22, 40),
    (678, 432, 0.29, 44),
    (640, 288, 0.39, 40),
    (470, 170, 0.5, 16),
    (214, 206, 0.6, -16),
)


def paint(canvas: Canvas) -> None:
    _sky(canvas)
    _meadow(canvas)
    _flock(canvas)
    with canvas.layer(at=(490, 876), scale=0.72, shadow=2):
        canvas.glow(0, 6, 100, "#286048", squash=0.16)
        _sleeper(canvas)
    _fence(canvas)
    _storm(canvas)
    with canvas.layer(at=(290, 590), scale=1.12, rotate=-7):
        _black_sheep(canvas)
    with canvas.layer(at=(610, 1086), scale=1.05, shadow=4):
        _sheepdog(canvas)
    _grasses(canvas)


def _sky(canvas: Canvas) -> None:
    canvas.background(canvas.gradient((0, "#2890b8"), (0.35, "#68c4cc"), (0.6, "#c4e8cc"), (0.72, "#fff4bc")))
    for offset in (-46, 0, 60):
        breeze = [
            (790, 800),
            (690 + offset, 560),
            (590 + offset, 310 - offset),
            (380, 190 - offset),
            (-20, 270 - offset),
        ]
        canvas.line(smooth(breeze), WOOL, 2, opacity=0.45, dash="70 16 2 16")
    for x, y, length in ((40, 380, 250), (250, 344, 200), (470, 770, 150)):
        wisp = [(x, y), (x + length * 0.4, y - 12), (x + length, y - 6)]
        canvas.path(taper(wisp, [1, 20, 9, 1]), WOOL, opacity=0.3)
    canvas.glow(250, 700, 440, "#34447c", opacity=0.75)


def _meadow(canvas: Canvas) -> None:
    canvas.path("M-10 850Q120 790 300 836T600 806T810 800V1000H-10Z", "#98c8b0")
    canvas.path("M-10 872Q200 900 420 858T810 850V1000H-10Z", "#a8d084")
    for poplar in ((590, 842), (664, 842), (690, 842), (60, 868), (84, 868)):
        canvas.ellipse(*poplar, 10, canvas.between(16, 26), "#58a078")
    canvas.path("M-10 950Q240 880 500 916T810 890V1210H-10Z", canvas.gradient("#c8dc60", GRASS, "#2c7440"))
    canvas.glow(230, 1010, 300, "#143c48", squash=0.36, opacity=0.9)
    for _ in range(420):
        x, y = canvas.between(0, 800), canvas.between(935, 1200)
        size = (y - 880) / 16
        tone = canvas.random.choice(("#d8ec80", "#3c8c44", "#58a440"))
        canvas.line(f"M{x} {y}q1 {-size / 2} {canvas.between(-5, 6)} {-size}", tone, 1.6, opacity=0.7)
    brushes.specks(canvas, (380, 930, 800, 1100), 70, WOOL, (1.4, 3))


def _sleeper(canvas: Canvas) -> None:
    canvas.path("M-58 8V-58Q-50-72-42-58V-16H52V-36Q58-46 64-36V8H56V-2H-50V8Z", "#885030")
    canvas.ellipse(-28, -32, 20, 11, WOOL)
    canvas.circle(-24, -44, 12, "#b87850")
    canvas.path("M-14-53Q-34-70-54-38L-36-40Z", "#3868b8")
    canvas.circle(-54, -36, 4, WOOL)
    canvas.line("M-25-45q3 3 6-1", INK, 1.4)
    canvas.path("M-20-30Q-8-50 14-36Q40-46 52-26V-4H-24Z", "#e05858")
    canvas.line("M-20-16H50M-16-28H48M-4-38V-6M14-34V-6M34-36V-6", WOOL, 1.4, opacity=0.8)


def _fleece(canvas: Canvas, light: str, dark: str, curl: str) -> None:
    for ring, count, radius in ((1, 17, 40), (0.66, 12, 42), (0.3, 6, 44)):
        for step in range(count):
            dx, dy = polar((0, 0), ring, 90 + step * 360 / count)
            x, y, size = dx * 146, dy * 88, radius * canvas.between(0.85, 1.15)
            tone = mix(light, dark, min(1, max(0, 0.3 + dy * 0.6)))
            canvas.circle(
                x,
                y,
                size,
                canvas.radial(
                    mix(tone, light, 0.7), tone, mix(tone, dark, 0.45), centre=(0.45, 0.25), radius=0.8
                ),
            )
            with canvas.layer(at=(x, y), rotate=canvas.between(0, 360), scale=size / 40):
                canvas.line("M-22 6C-24-22 18-26 20-2C20 14-2 18-5 4C-6-4 4-7 7-1", curl, 2, opacity=0.6)


def _head(canvas: Canvas, hide: str, ear: str, tuft: str) -> None:
    canvas.path("M24-40Q60-76 90-58Q72-26 34-24Z", mix(hide, INK, 0.2))
    canvas.path(
        "M-36-36C-24-66 30-66 44-32C52-10 74 14 76 38C76 66 38 74 12 60C-26 42-48 0-36-36Z",
        canvas.gradient(hide, mix(hide, INK, 0.18), start=(1, 0), to=(0, 1)),
    )
    canvas.path("M-26-34C-56-52-92-36-106-10C-76 4-40-4-26-34Z", hide)
    canvas.path("M-38-28C-58-36-80-26-90-14C-70-8-50-12-38-28Z", ear)
    for x, y in ((-28, -50), (30, -54), (-10, -66), (14, -68), (2, -50)):
        canvas.circle(x, y, 19, tuft)
    canvas.path("M46 28Q60 22 72 26Q70 38 62 42Q50 38 46 28Z", ear)


def _flock(canvas: Canvas) -> None:
    for index, (x, y, scale, tilt) in enumerate(FLOCK):
        with canvas.layer(at=(x, y), scale=scale, rotate=tilt * 0.7, flip=True):
            for hip, reach in ((-104, -62), (-66, -52), (66, 40), (100, 56)):
                leg = [(hip, 80), (hip + reach * 0.4, 136), (hip + reach, 168)]
                canvas.path(taper(leg, [30, 17, 14]), "#e4bca8")
                canvas.line(f"M{hip + reach} 168l{reach * 0.12} 6", "#886878", 16)
            canvas.circle(-190, -30, 28, WOOL)
            _fleece(canvas, WOOL, "#b4c8e4", "#94acd4")
            with canvas.layer(at=(152, -26), scale=1.05):
                _head(canvas, "#f8d8bc", "#e89498", WOOL)
                canvas.glow(4, 26, 26, "#f08888", opacity=0.7)
                canvas.line("M62 42v8q-10 8-22 2", "#886070", 3)
                if index == len(FLOCK) - 2:
                    canvas.circle(6, -8, 15, "#ffffff", "#886070", 2.5)
                    canvas.circle(4, -1, 7, INK)
                else:
                    canvas.line("M-10-8q13 14 27 1M38-14q6 7 12 0", "#684858", 4)


def _fence(canvas: Canvas) -> None:
    posts = [
        (760 - 900 * depth, 880 + 400 * depth, 26 + 250 * depth)
        for depth in (0.02, 0.07, 0.13, 0.2, 0.29, 0.4, 0.54, 0.72, 0.95)
    ]
    with canvas.layer(shadow=4):
        for level in (0.36, 0.74):
            rail = [(x, y - height * level) for x, y, height in posts]
            canvas.path(taper(rail, [3, 6, 11, 24]), "#d8b884", "#886844", 1.2)
        for x, y, height in posts:
            with canvas.layer(at=(x, y), scale=height / 100, rotate=canvas.between(-4, 4)):
                canvas.path(
                    "M-8 0V-90L0-100L8-90V0Z",
                    canvas.gradient("#a88458", WOOD, "#fff4d4", to=(1, 0)),
                    "#886844",
                    0.7,
                )
                canvas.line("M-3-84q3 20 0 36M3-56q-3 24 0 46M0-74v.1M0-36v.1", "#886844", 0.9)


def _storm(canvas: Canvas) -> None:
    canvas.path("M130 660H440L380 1040H20Z", canvas.gradient((0, STORM, 0.6), (1, STORM, 0)))
    for _ in range(150):
        y = canvas.between(680, 1010)
        x = canvas.between(130, 440) - (y - 680) * 0.24
        canvas.line(f"M{x} {y}l-6 26", "#d8f0ff", 1.6, opacity=canvas.between(0.3, 0.8))
    for at, scale, tilt in (((220, 690), 0.78, 22), ((350, 680), 1.12, 2)):
        with canvas.layer(at=at, scale=scale, rotate=tilt):
            canvas.glow(0, 140, 130, BOLT, squash=1.6, opacity=0.6)
            canvas.path(
                "M-16 0H34L6 86H44L0 176H28L-42 300L-18 200H-44L-8 112H-48Z",
                canvas.gradient("#ffffff", BOLT, "#fff8c0"),
                "#f8a828",
                2.5,
            )
    canvas.path("M270 1010l-26-30 8-4ZM318 1006l34-30 4 8ZM282 990l-8-38 9 2Z", WOOD)
    canvas.glow(292, 1016, 70, BOLT, squash=0.5)
    for at in ((262, 996), (326, 1000), (306, 972)):
        brushes.spark(canvas, at, 1.2, "#fffbd8")


def _black_sheep(canvas: Canvas) -> None:
    legs: list[list[Point]] = [
        [(-110, 70), (-150, 122), (-190, 128)],
        [(-80, 80), (-108, 140), (-144, 166)],
        [(80, 80), (128, 132), (120, 174)],
        [(110, 66), (168, 104), (204, 134)],
    ]
    with canvas.layer(shadow=8):
        for leg in legs:
            canvas.path(taper(leg, [34, 19, 15]), INK)
            hoof = [along(leg, 0.88)[0], leg[-1]]
            canvas.path(taper(hoof, [16, 18]), "#9890b8")
        canvas.circle(-188, -52, 27, "#44446c")
        _fleece(canvas, "#54547c", "#100e24", "#a0a0d4")
    canvas.glow(20, 100, 150, BOLT, squash=0.3, opacity=0.35)
    canvas.line("M-110-20l26 10-6 16 30 6-4 18M-20-86l10 22-16 8 18 24M-10 40l24-6 2 20 26-4", BOLT, 3)
    with canvas.layer(at=(158, -42), scale=1.22, rotate=-8, shadow=6):
        _head(canvas, "#38344c", "#c87890", "#686894")
        canvas.line("M44-30C52-10 74 14 76 38", "#b8c0e8", 2.5)
        canvas.path("M-16-18L22-13C24 16-20 16-16-18ZM35-13L48-19C58 0 38 8 35-13Z", "#fffbe0")
        canvas.circle(9, -4, 7.5, "#e8a820")
        canvas.circle(10, -4, 4.5, INK)
        canvas.circle(46, -9, 4, INK)
        canvas.line("M-20-20L24-14M34-14L49-21", "#0c0818", 5)
        canvas.line("M2 35q4-7 11-7M8 31Q30 58 62 49V42", "#d0c8f0", 2.6)
        canvas.line("M26 47Q10 66-14 70", "#98d458", 2.5)
        for turn in range(0, 360, 45):
            canvas.circle(*polar((-18, 71), 8, turn), 4, WOOL)
        canvas.circle(-18, 71, 4.5, BOLT)
        canvas.line("M-26-52q10-12 18 0M4-62q12-10 18 4", "#b8b8e4", 1.6)
        canvas.circle(-80, 6, 10, stroke="#ffd458", width=3.5)


def _sheepdog(canvas: Canvas) -> None:
    canvas.glow(0, 0, 110, "#143c30", squash=0.2)
    canvas.path(taper([(40, -14), (84, -16), (110, -54)], [16, 28, 3]), "#a85828")
    body = "M-34-120C-52-90-42-60-38-40L-38-10Q-54-8-52 2H50C72-30 52-70 26-100L18-134Z"
    canvas.path(body, "#c06c30")
    canvas.path("M-34-124C-54-90-44-60-38-40V-10Q-54-8-52 2H-20L-14-56L-4-72L-8-82L0-94L-4-124Z", WOOL)
    canvas.shade(body, "#48242c", (12, 4), opacity=0.4)
    canvas.line("M40-50Q6-52 10-10H-2", "#78381c", 2.5)
    with canvas.layer(at=(-12, -138), rotate=32):
        canvas.path("M8-22Q20-56 40-50Q36-26 26-8Z", "#78381c")
        canvas.path(
            "M30 0C30-34-14-38-26-14L-58-8Q-66 4-52 10L-22 12L-44 24Q-30 34 0 28Q28 24 30 0Z", "#c06c30"
        )
        canvas.path("M-18-24L-26-14L-58-8Q-66 4-52 10L-22 12L-44 24Q-30 34 0 28Q-2 4-18-2Z", WOOL)
        canvas.path("M-50 10L-16 10L-40 23Z", "#a83848")
        canvas.circle(-59, -4, 6.5, INK)
        canvas.circle(-8, -11, 8, "#ffffff")
        canvas.circle(-11, -12, 4.5, INK)
        canvas.path("M12-18Q44-24 46 12Q22 12 12-18Z", "#78381c")
    canvas.line("M-34-108Q-6-98 22-112", "#2878a8", 7)


def _grasses(canvas: Canvas) -> None:
    for _ in range(110):
        x, height = canvas.between(0, 800), canvas.between(40, 110)
        lean = canvas.between(-30, 30)
        blade = [(x, 1210), (x + lean * 0.3, 1210 - height * 0.6), (x + lean, 1210 - height)]
        canvas.path(taper(blade, [9, 6, 0.5]), mix("#14482c", "#3c8c40", canvas.between(0, 1)))
    for x, y, size in (
        (730, 1110, 1.1),
        (470, 1130, 0.9),
        (380, 1150, 0.7),
        (210, 1140, 1),
        (670, 1156, 0.8),
    ):
        canvas.line(f"M{x} {y}q8 40 0 90", "#14482c", 4)
        for turn in range(0, 360, 30):
            with canvas.layer(at=(x, y), rotate=turn, scale=size):
                canvas.ellipse(18, 0, 13, 4.6, WOOL)
        canvas.circle(x, y, 9 * size, "#f8c030")
