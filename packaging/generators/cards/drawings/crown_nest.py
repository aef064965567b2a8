"""A stork raises its chicks in the crown of a fallen stone king overgrown with ivy."""

from generators.cards import brushes
from generators.cards.canvas import Canvas, mix
from generators.cards.geometry import Point, along, oval, smooth, taper

INK = "#1c222c"
SLATE = "#46525e"
STONE = "#9ea4a0"
CHALK = "#e4e0cc"
WHITE = "#fffaec"
IVY = "#1e4c3c"
MOSS = "#90ac58"
RED = "#e2442a"
STRAW = "#d8b068"
BARK = "#543820"
HEAD_AT = (440, 800)
TILT = 19


def paint(canvas: Canvas) -> None:
    _sky(canvas)
    _ruins(canvas)
    _plinth(canvas)
    canvas.path("M0 940Q200 880 420 930T800 900V1200H0Z", canvas.gradient("#64786c", "#243830"))
    with canvas.layer(at=HEAD_AT, rotate=TILT):
        _head(canvas)
        _features(canvas)
        _beard(canvas)
        _nest(canvas)
    for place, scale, flip in (((458, 528), 0.9, True), ((560, 548), 1.08, False), ((642, 604), 0.8, False)):
        with canvas.layer(at=place, scale=scale, flip=flip):
            _chick(canvas)
    with canvas.layer(at=(384, 528), shadow=5):
        _stork(canvas)
    with canvas.layer(at=HEAD_AT, rotate=TILT):
        _crown(canvas)
        with canvas.layer(shadow=3):
            _ivy(canvas, [(190, 260), (204, 130), (170, 10), (186, -90), (130, -130), (70, -118)], 46)
            _ivy(canvas, [(260, 240), (240, 90), (222, -30), (200, -150)], 30)
            _ivy(canvas, [(-160, 340), (-208, 220), (-190, 110), (-208, 10), (-182, -110)], 32)
            _ivy(canvas, [(200, 190), (130, 190), (100, 130), (120, 90)], 12)
    _meadow(canvas)
    _snail(canvas)


def _sky(canvas: Canvas) -> None:
    canvas.background(canvas.gradient((0, "#2c3644"), (0.3, "#5c6c7a"), (0.6, "#b8bcb4"), (0.78, "#e4dcc0")))
    for _ in range(34):
        x, y, span = canvas.between(0, 800), canvas.between(20, 600), canvas.between(200, 420)
        wisp = taper([(x - span / 2, y + 16), (x, y - 6), (x + span / 2, y - 10)], (1, span / 7, 1))
        canvas.path(wisp, canvas.random.choice((CHALK, SLATE)), opacity=0.1)
    for x, width in ((-60, 70), (60, 40), (140, 90)):
        canvas.path(
            f"M{x} 0h{width}l{560 + width} 900h{-width * 2.2}Z",
            canvas.gradient((0, "#fff0c0", 0.24), (1, "#fff0c0", 0)),
        )
    for place, scale in (((680, 170), 0.9), ((620, 110), 0.55)):
        brushes.far_bird(canvas, place, scale, -10, CHALK)


def _ruins(canvas: Canvas) -> None:
    canvas.path("M0 780Q150 700 330 770T800 720V1000H0Z", "#a4aeac")
    for place, scale, tone in (((20, 780), 0.85, "#66747e"), ((600, 920), 1.6, "#36424e")):
        with canvas.layer(at=place, scale=scale):
            wall = (
                "M0 0V-250h24v-20h30v-30h36v-44h30v-22h40v30h30v60h50v50h30v70h26V0H250V-110q-30-70-60 0"
                "V0H130V-200q-40-110-80 0V0Z"
            )
            canvas.path(wall, canvas.gradient(tone, mix(tone, CHALK, 0.3)))
            with canvas.layer(clip=wall):
                for row in range(20):
                    canvas.line(f"M{-row * 13} {-row * 20}H300", CHALK, 1, opacity=0.16, dash="30 9")
    canvas.glow(300, 880, 520, CHALK, squash=0.22, opacity=0.8)


def _plinth(canvas: Canvas) -> None:
    with canvas.layer(at=(116, 940), shadow=4):
        stone = canvas.gradient("#d4d4c0", "#6c7478", INK, to=(1.4, 0))
        canvas.path("M-76 0V-20H-64V-100H-78V-118H78V-100H64V-20H76V0Z", stone)
        canvas.line(
            "M-64-100H64M-64-20H64M-42-74q10-8 20 0t20 0t20 0t20 0M-32-52q10-8 20 0t20 0t20 0", SLATE, 2
        )
        for x, height in ((-24, 150), (42, 104)):
            canvas.path(
                f"M{x + 18} -118H{x - 44}q-4-16 26-28q6-30-8-{height - 40}"
                f"l14-14l10 12l12-22l14 16q2 40-8 {height - 54}Z",
                stone,
                SLATE,
                1.5,
            )
            canvas.line(f"M{x - 18} -148l34 6M{x - 16} -166l32-10M{x - 18} -180l34 12", SLATE, 2)


def _head(canvas: Canvas) -> None:
    hair = "M-170-140C-230-60-236 120-210 260H220C250 120 236-60 170-140Z"
    with canvas.layer(shadow=10):
        canvas.path(hair, canvas.gradient(STONE, SLATE, to=(1, 0)))
    for side in (-1, 1):
        for row in range(7):
            _lock(canvas, (side * (176 + row % 2 * 18), 170 - row * 48), 0.85, side, 0.3 + side * 0.25)
    face = "M-160-150H160C172-40 166 60 140 160Q0 300-140 160C-166 60-172-40-160-150Z"
    canvas.path(face, canvas.gradient(CHALK, "#b8bab0", "#7c868c", to=(1, 0.3)), SLATE, 2)
    canvas.shade(face, INK, (26, -56), blur=16, opacity=0.42)
    with canvas.layer(clip=face):
        brushes.specks(canvas, (-170, -130, 170, 200), 240, SLATE, (0.5, 1.7))
        for x, y in ((-128, 70), (110, -70), (-110, -84)):
            brushes.specks(canvas, (x - 22, y - 16, x + 22, y + 16), 22, "#b0b46c", (2, 6))


def _lock(canvas: Canvas, at: Point, scale: float, side: int, dark: float) -> None:
    with canvas.layer(at=at, scale=scale, flip=side < 0):
        tone = canvas.gradient(mix(STONE, SLATE, dark), mix(CHALK, SLATE, dark))
        canvas.path("M-22-40C-38 0-36 64 4 64C40 62 42 18 18 8Q14-20 22-40Z", tone, SLATE, 2)
        canvas.line(
            "M-10-30C-24 10-22 52 4 50C24 48 24 24 8 24Q-2 28 4 36M4-30Q-6-6-4 14", SLATE, 2, opacity=0.8
        )


def _features(canvas: Canvas) -> None:
    for flip in (False, True):
        with canvas.layer(flip=flip):
            canvas.glow(74, -12, 78, SLATE, squash=0.65, opacity=0.9)
            canvas.path("M34 6Q70-38 122 2Q80 38 34 6Z", canvas.gradient(STONE, CHALK if flip else "#b0b6b0"))
            canvas.path("M30 4Q78 34 126 0Q80 44 30 4Z", INK)
            canvas.line("M36-6Q72-38 120-8M50 38Q86 50 118 28M130 8l16 8M130-2l18-2", SLATE, 2, opacity=0.7)
            canvas.path("M20-36C50-76 112-72 146-26C108-46 60-46 20-36Z", CHALK if flip else STONE, SLATE, 2)
            canvas.line("M44-46l14-10M66-48l14-10M90-46l14-6", SLATE, 1.5)
    canvas.path("M18-34C22 20 66 70 60 100L0 116Z", SLATE, opacity=0.6)
    canvas.path(
        "M-18-36C-16 10-26 50-32 70C-56 80-48 104-28 102Q0 122 26 102C48 104 52 80 30 70C22 40 14 0 18-36Z",
        canvas.gradient(WHITE, "#c8c8bc", "#848c90", to=(1, 0)),
    )
    canvas.line("M-18-20C-18 20-26 50-32 70C-56 80-48 104-28 102Q0 122 26 102C48 104 52 80 30 70", SLATE, 2.4)
    canvas.line(
        "M-62-130l12 30l-16 22l8 14M-50-100l24 6M-150 40l30 12l6 26l24 10M70 40l-8 22l16 18l-4 22",
        INK,
        2,
        opacity=0.7,
    )


def _beard(canvas: Canvas) -> None:
    for row in range(4, -1, -1):
        for column in range(-3, 4):
            x = column * 46 + (row % 2 - 0.5) * 18
            _lock(canvas, (x, 226 + row * 44 - column**2 * 9), 0.9, 1 if x > 0 else -1, 0.3 + x / 600)
    canvas.path("M-44 150Q0 140 44 150Q34 190 0 190T-44 150Z", "#b8bab0", SLATE, 2)
    canvas.line("M-42 154Q0 172 42 154", INK, 4)
    for flip in (False, True):
        with canvas.layer(flip=flip):
            canvas.path(
                "M0 118C40 96 70 134 104 138Q128 138 132 116C150 170 70 190 0 140Z",
                CHALK if flip else STONE,
                SLATE,
                2.4,
            )
            canvas.line("M14 122C50 116 70 156 120 148M14 134Q56 156 90 158", SLATE, 1.6)


def _nest(canvas: Canvas) -> None:
    canvas.ellipse(0, -232, 190, 42, "#342418")
    for _ in range(330):
        x = canvas.between(-180, 180)
        y = canvas.between(-262, -180) + x * x / 2600
        run, rise = canvas.between(24, 56), canvas.between(-16, 16)
        canvas.line(
            f"M{x - run:.0f} {y - rise:.0f}Q{x:.0f} {y + 12:.0f} {x + run:.0f} {y + rise:.0f}",
            mix(BARK, STRAW, canvas.between(0, 1) ** 2),
            canvas.between(1.5, 4),
        )


def _crown(canvas: Canvas) -> None:
    crown = (
        "M-176-112L-206-270Q-172-200-142-196Q-116-204-104-256Q-82-184-52-182Q-20-190 0-250"
        "Q20-190 52-182Q82-184 104-256Q116-204 142-196Q172-200 206-270L176-112Q0-74-176-112Z"
    )
    gilt = canvas.gradient("#fff0b8", "#dcbc6c", "#a88c50", "#64604c", to=(1, 0))
    with canvas.layer(shadow=5):
        canvas.path(crown, gilt, INK, 2)
    canvas.line("M-183-160Q0-124 183-160M-178-122Q0-84 178-122", BARK, 2.4)
    for x, y in ((-206, -272), (-104, -256), (0, -250), (104, -256), (206, -272)):
        canvas.circle(x, y, 11, canvas.radial(WHITE, "#b0944c", centre=(0.35, 0.35)), INK, 1.5)
        canvas.path(f"M{x * 0.88 if abs(x) > 200 else x} {y + 46}l8 16l-8 16l-8-16Z", BARK, opacity=0.6)
    for index in range(-3, 4):
        x, level = index * 50, -122 - index**2 * 1.5
        canvas.path(oval(x, level, 14, 10), ("#38807c", "#a83c34", INK)[index % 3], WHITE, 1.5)
        canvas.circle(x + 25, level - index * 1.5, 3, WHITE)


def _chick(canvas: Canvas) -> None:
    body = "M-26 6C-36-20-18-34-12-48C-30-62-22-88 0-86C24-84 22-58 12-46C34-40 44-14 34 8Q4 18-26 6Z"
    canvas.path(body, canvas.gradient(WHITE, WHITE, "#b8bcc0"), SLATE, 1.5)
    canvas.path("M2-30Q22-38 34-24L28-20L34-12L26-10L28-2Q6-2 0-16", WHITE, SLATE, 1.5)
    canvas.line("M18-70l8-3M18-62l9 2M-12-24l3 7M-2-30l2 7M-2-14l2 7", STONE, 1.8)
    canvas.path("M-10-68L-30-84L-12-98Z", "#901c20")
    canvas.path("M-15-58Q-40-72-56-96L-12-70L-26-120Q-4-102 0-82Q0-64-15-58Z", "#f88c34", BARK, 1.5)
    canvas.circle(8, -68, 3.8, INK)
    canvas.circle(7, -69.5, 1.2, WHITE)
    canvas.line("M-34 8Q0-6 40 12M-40 0Q-6 16 34 2M-24 14L30 16", STRAW, 3)


def _stork(canvas: Canvas) -> None:
    canvas.line("M-50-170L-46-92L-14-18M-22-170L-8-96L22-14", RED, 6)
    for x, y in ((-46, -92), (-8, -96)):
        canvas.circle(x, y, 5.5, RED)
    with canvas.layer(at=(-14, -232), rotate=26, scale=0.86):
        _wing(canvas, "#b8c0c4")
    body = (
        "M-170-152C-120-200-80-256-10-254C30-252 42-262 46-300C50-360 116-372 140-326"
        "Q152-304 146-280L122-274C108-284 106-300 100-314C88-322 80-306 80-290"
        "C84-220 50-176 0-162L-22-144L-32-158L-52-142L-62-158Q-120-140-170-152Z"
    )
    canvas.path(body, WHITE)
    canvas.shade(body, "#74849c", (6, 14), opacity=0.6)
    canvas.line(
        "M62-244q2 20-8 36M50-236q0 22-12 38M36-222q-2 20-14 32M-150-158l50-14M-130-174l36-14", STONE, 1.6
    )
    canvas.path("M121-280Q134-290 147-284L152-170Z", RED)
    canvas.line("M135-282L151-180", BARK, 1.3)
    canvas.line("M130-314l4 16", INK, 3)
    canvas.circle(130, -312, 5.2, INK)
    canvas.circle(128.5, -314, 1.6, WHITE)
    canvas.path(
        taper([(128, -170), (140, -182), (156, -178), (166, -186), (174, -168)], (3, 6, 3)), "#f0a098"
    )
    with canvas.layer(at=(-22, -208), rotate=-4):
        _wing(canvas, WHITE)


def _wing(canvas: Canvas, tone: str) -> None:
    bone = [(-30, 0), (-46, -60), (-72, -112), (-120, -146)]
    for step in range(15, -1, -1):
        place, _heading = along(bone, step / 15)
        with canvas.layer(at=place, rotate=-16 + step * 3.3, scale=0.85 + step * 0.022):
            canvas.path("M0-9Q-90-20-136 0Q-90 16 0 9Z", INK, "#7c8898", 1)
    canvas.path("M24 0C20-60-20-140-140-166L-100-110L-50 16Z", tone)
    for shift, length in ((0, 0.56), (24, 0.38)):
        for step in range(13, -1, -1):
            (x, y), _heading = along(bone, step / 13)
            with canvas.layer(at=(x + shift, y), rotate=-16 + step * 3.4, scale=length):
                canvas.path("M0-16Q-110-30-130 0Q-110 26 0 16", tone, STONE, 2)


def _ivy(canvas: Canvas, stem: list[Point], leaves: int) -> None:
    canvas.line(smooth(stem), BARK, 4)
    for step in range(leaves):
        (x, y), _heading = along(stem, step / leaves)
        place = (x + canvas.between(-20, 20), y + canvas.between(-12, 12))
        with canvas.layer(
            at=place,
            rotate=canvas.between(-80, 50),
            scale=canvas.between(0.8, 1.3) * (1.1 - step / leaves * 0.45),
        ):
            canvas.path(
                "M0-8Q-10-20-20-10L-15 0L-21 10L-8 11L0 26L8 11L21 10L15 0L20-10Q10-20 0-8Z",
                mix(IVY, MOSS, canvas.between(0, 0.85) ** 2),
                "#b8cc90",
                0.9,
            )
            canvas.line("M0-7V18M-14 7L0-5L14 7", "#d4e0a8", 0.9, opacity=0.7)


def _snail(canvas: Canvas) -> None:
    with canvas.layer(at=(320, 872), rotate=-30, shadow=2):
        canvas.path("M-26 2Q-6-8 12-6Q14-20 22-16Q28-10 20 2Z", "#f0dcb0", BARK, 1)
        canvas.line("M18-17l-2-9M22-16l6-8", BARK, 1.4)
        canvas.circle(-3, -13, 13, "#c8803c", BARK, 1.4)
        canvas.line("M6-5c4-18-18-20-16-6q5 7 8-2", BARK, 1.4)


def _meadow(canvas: Canvas) -> None:
    for level, tone in ((1085, "#3c5844"), (1150, "#182c28")):
        ridge = [(-20, level - 30), (200, level + 10), (480, level + 6), (820, level - 80)]
        canvas.path(smooth(ridge) + "V1210H-20Z", tone)
        for _ in range(230):
            (x, y), _heading = along(ridge, canvas.between(0, 1))
            lean, height = canvas.between(-18, 22), canvas.between(24, 74)
            canvas.path(
                f"M{x:.0f} {y + 14:.0f}q0 {-height * 0.6:.0f} {lean:.0f} {-height:.0f}"
                f"q{-lean * 0.6:.0f} {height * 0.5:.0f} {6 - lean:.0f} {height:.0f}Z",
                mix(tone, MOSS, canvas.between(0, 0.3)),
            )
    for x, y, size in (
        (86, 1010, 1.2),
        (150, 1066, 0.9),
        (64, 1100, 0.8),
        (640, 1060, 1),
        (716, 1010, 1.3),
        (700, 1110, 0.8),
    ):
        with canvas.layer(at=(x, y), scale=size, rotate=canvas.between(-18, 18)):
            canvas.line("M0 0Q10 50 0 100", "#6c8c50", 2.4)
            canvas.path("M0 12C-30 10-30-20-12-18C-6-30 12-28 14-18C34-18 28 12 0 12Z", RED)
            canvas.circle(0, -4, 5.5, INK)
            canvas.path("M-21-2Q0 4 22-3Q14 16 0 15T-21-2Z", "#a82420")
