"""A snail with a rocket tied to its shell breaks the tape ahead of an astonished hare."""

from generators.cards import brushes
from generators.cards.canvas import Canvas, mix
from generators.cards.geometry import Point, along, oval, polar, polyline, smooth, spline, taper

INK = "#2a1a2e"
CREAM = "#fff4dc"
RED = "#dc3428"
YELLOW = "#ffc93c"
TEAL = "#17868c"
FUR = "#c98c52"
DARK_FUR = "#7a4426"
SKIN = "#ffe3a0"
LANES = ("#123c58", CREAM, "#17627a", "#123c58", "#17868c", "#52bcae", CREAM, "#f6b440", "#ee7a34")
OUTER = ((820, 262), (300, 286), (-160, 420), (-420, 820), (-240, 1350), (300, 1800))
INNER = ((830, 290), (660, 320), (580, 390), (660, 480), (900, 570), (1400, 660))


def paint(canvas: Canvas) -> None:
    _meadow(canvas)
    _track(canvas)
    _grandstand(canvas)
    with canvas.layer(at=(700, 272), scale=0.62, flip=True):
        _tortoise(canvas)
    _smoke(canvas)
    canvas.glow(330, 668, 240, "#061a2c", squash=0.16, opacity=0.7)
    with canvas.layer(at=(345, 490), rotate=6, scale=0.98, shadow=6):
        _hare(canvas)
    canvas.glow(420, 1105, 340, "#061a2c", squash=0.16)
    with canvas.layer(at=(424, 932), rotate=6, scale=0.96):
        _flame(canvas)
        with canvas.layer(shadow=7):
            _snail(canvas)
            _shell(canvas)
            _rocket(canvas)
            _tape(canvas)
    _confetti(canvas)


def _form(canvas: Canvas, outline: str, fill: str, dark: str, depth: float = 14) -> None:
    canvas.path(outline, fill)
    canvas.shade(outline, dark, (-depth * 0.3, depth), blur=depth * 0.55, opacity=0.6)
    canvas.line(outline, dark, 2)


def _meadow(canvas: Canvas) -> None:
    canvas.background(canvas.gradient((0, "#8ed2cc"), (0.17, "#fff2c4"), (0.24, "#b6cc6c"), (0.5, "#3f8a4c")))
    for colour, height in (("#b8d8a4", 200), ("#92c088", 130), ("#6ca868", 60)):
        for _ in range(70):
            x, lean, tall = canvas.between(0, 800), canvas.between(-40, 10), canvas.between(0.5, 1) * height
            canvas.path(
                taper([(x, 290), (x + lean / 3, 280 - tall / 2), (x + lean, 270 - tall)], (14, 9, 0)), colour
            )
    for cord in (
        [(-20, 130), (200, 112), (420, 66), (600, -10)],
        [(200, -20), (420, 80), (620, 126), (820, 130)],
    ):
        canvas.line(smooth(cord), INK, 1.5, opacity=0.6)
        for step in range(14):
            place, heading = along(cord, step / 13)
            with canvas.layer(at=place, rotate=heading):
                canvas.path("M-17 0H17L-9 38Z", (RED, CREAM, TEAL, YELLOW)[step % 4])


def _lane(fraction: float) -> list[Point]:
    pairs = zip(OUTER, INNER, strict=True)
    return [(a[0] + (b[0] - a[0]) * fraction, a[1] + (b[1] - a[1]) * fraction) for a, b in pairs]


def _track(canvas: Canvas) -> None:
    edges = (0, 0.27, 0.29, 0.44, 0.58, 0.71, 0.82, 0.85, 0.93, 1)
    for colour, near, far in zip(LANES, edges, edges[1:], strict=False):
        lane = polyline([*spline(_lane(near)), *reversed(spline(_lane(far)))], closed=True)
        canvas.path(lane, colour, colour, 1)
    canvas.line(smooth(INNER), CREAM, 9)
    canvas.line(smooth(INNER), RED, 9, dash="14 34")
    for _ in range(46):
        samples, start = spline(_lane(canvas.between(0.1, 0.9))), canvas.random.randrange(10, 48)
        canvas.path(taper(samples[start : start + 6], (0, 3, 0)), CREAM, opacity=0.4)
    for row in range(-2, 19):
        for column in range(4):
            corners = [_chequer(row + a, column + b) for a, b in ((0, 0), (1, 0), (1, 1), (0, 1))]
            canvas.path(polyline(corners, closed=True), INK if (row + column) % 2 else CREAM)


def _chequer(row: int, column: int) -> Point:
    run = row * 25 + row * row * 0.7
    return 850 - run * 0.72 + column * (40 + row * 1.5), 580 + run + column * (14 + row * 0.6)


def _grandstand(canvas: Canvas) -> None:
    with canvas.layer(at=(700, 410), shadow=4):
        _form(canvas, "M-14 0Q-12 40-24 66Q0 78 26 66Q12 40 14 0Z", CREAM, "#a88460", 6)
        for x, y, lean in ((-44, -42, -24), (0, -56, 0), (44, -42, 22)):
            with canvas.layer(at=(x, y), rotate=lean):
                canvas.line("M-10-8L-22-26M10-8L22-26M-3-24L-7-38M3-24L7-38M-6 10V22M6 10V22", INK, 2.5)
                canvas.path(oval(0, 0, 15, 17), RED, INK, 1.5)
                canvas.line("M0-12V16", INK, 1.5)
                canvas.circle(0, -19, 9, INK)
                canvas.line("M-7-3h.1M7-3h.1M-7 7h.1M7 7h.1", INK, 5)
                canvas.line("M-4-20h.1M4-20h.1", CREAM, 4.5)
        _form(canvas, "M-74 8C-60-52 60-52 74 8Q0 28-74 8Z", YELLOW, "#b8641c", 8)
        canvas.line("M-42-6h4M-10-20h5M22 0h5M44-10h2M-14 6h3", CREAM, 10)


def _tortoise(canvas: Canvas) -> None:
    canvas.line("M-30 0L-40 24M24 0L32 24M36-4Q62-6 64-30", "#c4c864", 17)
    canvas.path(oval(70, -34, 17, 13), "#c4c864", INK, 1.5)
    canvas.path("M-54 6C-50-66 46-66 50 6Z", "#6a4a28", INK)
    canvas.line("M-50-4H46M-30-4L-18-28H14L26-4M-18-28L-24-42M14-28L20-42M-2-28V-4", YELLOW, 2.5)
    canvas.circle(74, -37, 3, INK)


def _smoke(canvas: Canvas) -> None:
    trail = [(470, 292), (250, 316), (70, 400), (-5, 560), (50, 715)]
    for step in range(60):
        (x, y), _ = along(trail, step / 59)
        radius = (6 + step * 0.95) * canvas.between(0.7, 1.1)
        x, y = x + canvas.between(-0.5, 0.5) * radius, y + canvas.between(-0.5, 0.5) * radius
        canvas.circle(x, y, radius, canvas.gradient("#ffffff", "#f6e2d0", "#cfaab0"))
        canvas.line(
            smooth([polar((x, y), radius * (0.75 - k * 0.07), k * 50) for k in range(9)]), "#cfaab0", 1.2
        )


def _hare(canvas: Canvas) -> None:
    far = mix(FUR, DARK_FUR, 0.45)
    canvas.path(taper([(-110, 30), (-60, 105), (-112, 132), (-50, 164)], (70, 34, 20, 26)), far)
    canvas.path(taper([(70, 24), (140, 66), (214, 52)], (42, 22, 24)), far)
    for degrees in range(0, 360, 45):
        canvas.circle(*polar((-176, -42), 17, degrees), 14, "#ffffff", "#e0ccc0", 1)
    canvas.circle(-176, -42, 20, "#ffffff")
    body = (
        "M90-60C40-50-30-72-100-62C-170-54-188 10-160 56C-180 62-204 52-218 62C-234 78-262 112-268 134"
        "C-262 152-238 146-228 132L-200 98C-150 112-100 104-74 70C-20 76 40 76 76 50C110 24 120-20 90-60Z"
    )
    _form(canvas, body, FUR, DARK_FUR)
    with canvas.layer(clip=body):
        for _ in range(110):
            x, y = canvas.between(-190, -50), canvas.between(-60, 100)
            canvas.line(f"M{x} {y}q-6 0-13 5", canvas.random.choice((DARK_FUR, SKIN)), 1.4, opacity=0.55)
        canvas.path("M-66-80Q-30 0-58 90H120V-10Q70-10 46-70Z", CREAM)
        for x in (-44, -4, 36):
            canvas.line(f"M{x}-76q34 76 6 160", RED, 17)
    canvas.line("M-74 70C-62 30-80-4-116-10M-256 142l10-16M-244 142l8-14", DARK_FUR, 2.5)
    _form(canvas, taper([(36, 8), (62, 72), (112, 88), (146, 118)], (46, 28, 20, 28)), FUR, DARK_FUR, 7)
    canvas.line("M144 130l-8-11M155 124l-9-11M225 54l-12 3M223 46l-12 3", DARK_FUR, 2)
    with canvas.layer(at=(112, -92), rotate=4, scale=1.12):
        _hare_head(canvas)


def _hare_head(canvas: Canvas) -> None:
    for lean in (-12, -48):
        with canvas.layer(at=(lean / 2, -42), rotate=lean):
            ear = "M-12 4C-40-60-30-140 0-186C32-140 36-60 14 4Z"
            canvas.path(ear, canvas.gradient((0.08, INK), (0.24, FUR)), DARK_FUR)
            canvas.path("M0-10C-20-60-14-110 0-146C16-110 18-60 0-10Z", "#f2a8a0")
    canvas.path("M-14 30C-12 80 8 112 36 112C62 110 66 76 62 30Z", CREAM, DARK_FUR)
    canvas.path("M4 36C2 76 16 100 35 100C54 98 56 66 54 36Z", "#4a1424")
    canvas.ellipse(34, 89, 15, 10, "#ee7880")
    head = (
        "M-50-20C-44-66 30-76 54-34C62-16 88-4 88 20C88 44 60 52 42 44C28 56 6 50 0 44Q-6 60 0 76"
        "Q-30 66-44 48L-66 46L-56 32L-72 22L-56 12Z"
    )
    _form(canvas, head, FUR, DARK_FUR, 8)
    canvas.path("M28 44V68H42V44ZM42 44V67H55V44Z", "#ffffff", DARK_FUR, 1.4)
    canvas.path("M46 12C20 6-4 20 0 38C6 54 32 54 44 42C60 54 86 44 86 24C82 10 60 8 46 12Z", CREAM)
    canvas.path("M38 10Q52 2 66 9Q60 24 51 25Q42 22 38 10Z", "#c8505c")
    canvas.line("M51 25Q50 36 44 42M12 28L-44 16M12 36L-42 42M76 24L126 8M78 32L128 34", INK, 1.5)
    for x, y, rx in ((44, -27, 17), (2, -22, 23)):
        canvas.path(oval(x, y, rx, rx + 7), "#ffffff", INK, 2.4)
        canvas.circle(x + 5, y + 9, 6.5, INK)
        canvas.circle(x + 3, y + 7, 2, "#ffffff")
    canvas.line("M-22-56q16-18 38-8M36-68q16-8 28 8", INK, 4.5)
    for x, y, lean in ((100, -66, 50), (118, -34, 75), (76, -96, 25)):
        with canvas.layer(at=(x, y), rotate=lean):
            canvas.path("M0 14C-14-6-6-14 0-14S14-6 0 14Z", "#e8fbff", TEAL, 1.5)


def _flame(canvas: Canvas) -> None:
    canvas.glow(-290, -165, 150, "#ffb030", opacity=0.8)
    for scale, colour in ((1, "#f0502a"), (0.76, "#ffa22c"), (0.5, "#fff4b8")):
        with canvas.layer(at=(-205, -168), scale=scale):
            canvas.path(
                "M0-26Q-60-76-170-66L-126-42Q-190-44-240-20L-184-8L-260 14Q-190 34-134 30"
                "L-176 62Q-60 76 0 26Z",
                colour,
            )


def _snail(canvas: Canvas) -> None:
    for stalk in ([(226, -60), (222, -120), (196, -168)], [(256, -56), (272, -110), (262, -166)]):
        canvas.path(taper(stalk, (26, 14, 15)), SKIN, "#b8742c")
    body = (
        "M-330 84C-230 96-150 70-60 70C40 70 110 70 146 10C164-30 176-78 232-80C290-80 308-24 290 22"
        "C270 80 226 146 140 150Q104 160 70 148Q30 162-10 146"
        "Q-50 158-90 140Q-130 150-170 130Q-260 130-330 84Z"
    )
    _form(canvas, body, canvas.gradient("#fff2c4", SKIN, "#f4b860"), "#b8742c", 18)
    with canvas.layer(clip=body):
        for _ in range(90):
            canvas.ellipse(canvas.between(-280, 190), canvas.between(30, 125), 5, 2.6, "#d8943c", opacity=0.5)
    canvas.line("M-270 104Q-100 134 120 132Q190 128 226 88", CREAM, 3, opacity=0.8)
    canvas.glow(202, -14, 32, "#f2644c")
    canvas.path("M210-22Q250-4 290-24C284 20 262 34 246 32C226 30 214 6 210-22Z", "#5a1626", INK)
    canvas.path("M214-18Q250-2 287-20L284-7Q250 10 218-5Z", "#ffffff")
    canvas.ellipse(246, 23, 16, 8, "#ee7880")
    canvas.path("M172-42C184-92 268-108 294-48Q230-66 196-46L178-6Q160-12 172-42Z", "#7a4426", INK)
    canvas.line("M186-54Q230-80 282-58", YELLOW, 2, dash="5 6")
    canvas.line("M196-176H262", DARK_FUR, 9)
    for x in (192, 260):
        canvas.circle(x, -178, 27, "#ffffff", INK, 11)
        canvas.circle(x, -178, 27, "none", canvas.gold, 7)
        canvas.circle(x + 7, -176, 12, INK)
        canvas.circle(x + 3, -181, 4, "#ffffff")


def _shell(canvas: Canvas) -> None:
    centre = (-24, -6)
    shell = oval(*centre, 136, 130)
    canvas.path(shell, "#f28c28")
    with canvas.layer(clip=shell):
        coil = [polar(centre, 112 * 0.9 ** (k / 2.1), 40 - k * 20) for k in range(54)]
        widths = [74 * 0.9 ** (k * 2.8) for k in range(10)]
        for share, colour in ((1, "#7a2c14"), (0.9, "#f8a42c"), (0.42, CREAM), (0.2, RED)):
            canvas.path(taper(coil, [width * share for width in widths]), colour)
        for degrees in range(0, 360, 9):
            canvas.line(
                polyline([polar(centre, 30, degrees), polar(centre, 140, degrees + 12)]),
                "#7a2c14",
                1,
                opacity=0.25,
            )
    canvas.shade(shell, "#5a1c14", (-12, 22), blur=14, opacity=0.6)
    canvas.line(shell, "#7a2c14", 3)
    canvas.glow(30, -60, 60, "#ffffff", opacity=0.55)


def _rocket(canvas: Canvas) -> None:
    with canvas.layer(at=(-24, -168)):
        canvas.path("M-160-30L-196-76Q-120-76-90-36ZM-160 30L-196 76Q-120 76-90 36Z", RED, INK)
        canvas.path("M-150-20L-188-30V30L-150 20Z", canvas.gold, INK)
        hull = "M-160-28C-60-58 90-58 170 0C90 58-60 58-160 28Z"
        canvas.path(hull, "#fbf6ee")
        with canvas.layer(clip=hull):
            canvas.path("M84-60Q100 0 84 60H180V-60ZM-170-15H-10V-4H-170ZM-170 4H-10V15H-170Z", RED)
            canvas.line("M74-50Q90 0 74 50", INK, 3, dash="0.1 10")
        canvas.shade(hull, "#3a3060", (0, 18), opacity=0.5)
        canvas.line(hull, INK, 2.4)
        canvas.circle(24, 0, 20, TEAL, canvas.gold, 6)
        canvas.line("M14-2q2-9 12-9M104-20q18 4 32 12", "#ffffff", 3.5)
    for rope in (
        "M-96-214Q-84-170-96-124Q-150-20-112 96",
        "M34-212Q46-170 36-122Q96-20 60 98",
        "M-96-214C-140-264-150-214-96-214C-70-270-40-226-96-214q-30-4-60-46",
    ):
        canvas.line(rope, "#4a2a18", 9)
        canvas.line(rope, "#ecd09a", 5.5, dash="4 7")


def _tape(canvas: Canvas) -> None:
    for ribbon in (
        [(268, 50), (200, 62), (130, 104), (70, 172), (0, 164), (-60, 196), (-130, 176), (-200, 206)],
        [(268, 50), (308, 6), (316, -70), (306, -170), (290, -240), (220, -262), (196, -316), (140, -326)],
    ):
        edge = spline(ribbon)
        band = polyline([*edge, *((x + 15, y + 24) for x, y in reversed(edge))], closed=True)
        canvas.path(band, canvas.gradient(RED, "#ff7858", "#a81824", "#ff7858", RED, to=(1, 1)), YELLOW, 1.5)


def _confetti(canvas: Canvas) -> None:
    for _ in range(36):
        with canvas.layer(
            at=(canvas.between(560, 790), canvas.between(470, 700)), rotate=canvas.between(0, 180)
        ):
            canvas.rect(-5, -3, 10, 6, canvas.random.choice((RED, YELLOW, CREAM)))
    for _ in range(14):
        brushes.spark(canvas, (canvas.between(40, 230), canvas.between(800, 1130)), canvas.between(0.6, 1.6))
