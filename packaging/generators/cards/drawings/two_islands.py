"""Two friends on floating islands talk through tin cans, and birds sit on the thread like notes."""

from generators.cards import brushes
from generators.cards.canvas import Canvas, mix
from generators.cards.geometry import Point, along, oval, polar, smooth, taper

INK = "#2c1638"
PLUM = "#5c2c58"
ROSE = "#ee8496"
PEACH = "#ffc8a0"
CREAM = "#fff2d8"
RED = "#d0102c"
MOSS = "#2f6c68"
OCHRE = "#f2b040"
THREAD = [(244, 626), (330, 640), (430, 602), (520, 522), (592, 412)]


def paint(canvas: Canvas) -> None:
    _sky(canvas)
    for place, scale in (((470, 830), 0.2), ((720, 800), 0.14), ((440, 310), 0.12)):
        with canvas.layer(at=place, scale=scale, opacity=0.4):
            _island(canvas, PLUM)
            canvas.path("M-60 0Q-90-120-50-230Q-10-120-30 0ZM30 0V-70L80-130L130-70V0Z", PLUM)
    _clouds(canvas, 960, "#ffe0b8", "#f49c9c", 36)
    _clouds(canvas, 1040, "#fbb0a4", "#c8688c", 52)
    with canvas.layer(at=(660, 556), scale=0.56):
        _lighthouse(canvas)
        _island(canvas, "#8c4874")
    with canvas.layer(at=(668, 556), scale=0.74, flip=True):
        _grandfather(canvas)
    canvas.glow(180, 1110, 300, PEACH, squash=0.5, opacity=0.7)
    _clouds(canvas, 1165, "#c8709c", "#6c3c78", 50)
    _tree(canvas)
    with canvas.layer(at=(195, 850), squash=0.88):
        _island(canvas, PLUM)
    with canvas.layer(at=(170, 848), scale=1.1):
        _girl(canvas)
    _tune(canvas)
    _doves(canvas)
    _flowers(canvas)


def _sky(canvas: Canvas) -> None:
    canvas.background(
        canvas.gradient(
            (0, "#6c4488"), (0.2, "#d06c94"), (0.42, "#fbb0a8"), (0.62, "#ffd8b0"), (0.8, "#fca484")
        )
    )
    brushes.starfield(canvas, (380, 30, 780, 190), 40)
    canvas.glow(600, 900, 380, "#fff4c8")
    canvas.circle(600, 910, 92, "#fffbe4")
    for _ in range(26):
        x, y, span = canvas.between(60, 760), canvas.between(150, 900), canvas.between(130, 300)
        wisp = taper([(x - span / 2, y + 8), (x, y - 3), (x + span / 2, y - 6)], (1, span / 14, 1))
        canvas.path(wisp, CREAM if y < 660 else ROSE, opacity=0.22)


def _clouds(canvas: Canvas, level: float, light: str, dark: str, size: float) -> None:
    for row in range(2):
        x, y = -50.0, level + row * size * 0.7
        outline = f"M{x} {y}"
        while x < 830:
            step = size * canvas.between(0.6, 2)
            x += step
            crest = y + canvas.between(-0.3, 0.3) * size
            outline += f"A{step * 0.58:.1f} {step * 0.5:.1f} 0 0 1 {x:.1f} {crest:.1f}"
        fill = canvas.gradient(light, dark, start=(0, y - size), to=(0, y + size), absolute=True)
        canvas.path(outline + "V1210H-50Z", fill, mix(light, CREAM, 0.5), 1.6)


def _island(canvas: Canvas, stone: str) -> None:
    rock = (
        "M-200 0L-186 60L-160 78L-146 150L-116 128L-84 206L-52 196L-8 296L26 228L52 236L78 156"
        "L108 176L136 96L172 70L202 0Z"
    )
    canvas.path(rock, canvas.gradient(mix(stone, ROSE, 0.25), mix(stone, INK, 0.55)))
    with canvas.layer(clip=rock):
        for x, depth in ((-160, 90), (-100, 150), (-30, 230), (40, 170), (105, 130), (160, 70)):
            canvas.path(
                f"M{x} 10l38 4l-6 {depth * 0.5}l{-x * 0.1 - 20} {depth * 0.6}l{x * 0.05} {-depth * 0.6}Z",
                "#f8947c",
                opacity=0.3 + x / 900,
            )
        for y in range(50, 280, 34):
            canvas.line(
                smooth([(x, y + canvas.between(-9, 9)) for x in range(-200, 220, 50)]),
                PEACH,
                1.2,
                opacity=0.3,
            )
    canvas.shade(rock, PEACH, (7, 0), blur=2, opacity=0.8)
    for x in (-170, -120, -60, 60, 118, 170):
        length = canvas.between(110, 210)
        vine = [(x + canvas.between(-9, 9), 10 + length * i / 4) for i in range(5)]
        canvas.path(taper(vine, (4, 1)), INK)
        for step in range(2, 13):
            place, _heading = along(vine, step / 12)
            with canvas.layer(at=place, rotate=40 + step % 2 * 100):
                canvas.path("M0 0Q8-7 17 0Q8 7 0 0Z", mix(MOSS, "#a8c080", canvas.between(0, 0.6)))
    turf = "M-206 4C-170-32 150-36 208 2" + "q-8 30-24 14q-12 24-26 4q-10 14-19-16" * 6 + "Z"
    canvas.path(turf, canvas.gradient("#c4c878", "#58946c", MOSS))


def _lighthouse(canvas: Canvas) -> None:
    canvas.path("M20-10L42-380H122L146-10Z", canvas.gradient(CREAM, "#d898a8", to=(1, 0)))
    canvas.path("M26-110L136-150L140-90L23-50ZM35-260L127-300L130-244L31-200Z", "#c04864")
    canvas.glow(82, -420, 190, "#fff0b0")
    canvas.path("M52-384V-450H112V-384Z", "#fff4b8", PLUM, 5)
    canvas.path("M36-448Q70-470 82-510Q94-470 128-448ZM22-388H142L126-366H38Z", PLUM)
    canvas.line("M26-388V-412H138V-388M54-410V-388M82-448V-388M110-410V-388", PLUM, 4)
    canvas.path("M72-310v-24q10-16 20 0v24ZM74-160v-24q10-16 20 0v24Z", PLUM)


def _can(canvas: Canvas, at: Point, rotate: float) -> None:
    with canvas.layer(at=at, rotate=rotate):
        canvas.path(
            "M0-19H48Q58 0 48 19H0Q-8 0 0-19Z", canvas.gradient("#8c9cb8", "#ffffff", "#586488"), INK, 2
        )
        canvas.line("M5-18q8 18 0 36M14-18q8 18 0 36M33-18q8 18 0 36M42-18q8 18 0 36", "#586488", 1.5)


def _grandfather(canvas: Canvas) -> None:
    skin = "#f4b894"
    for leg in ([(-8, -90), (-14, -46), (-28, -12)], [(10, -90), (30, -52), (26, -12)]):
        canvas.path(taper(leg, (30, 22, 17)), PLUM)
        canvas.path(f"M{leg[-1][0] - 10} -16h18q22 6 22 16h-42Z", INK)
    coat = "M8-190C-30-184-40-140-52-70Q0-52 44-76C46-110 52-150 38-182Z"
    canvas.path(coat, "#28507c")
    canvas.shade(coat, INK, (-14, 0))
    canvas.line("M34-170Q36-120 30-74", OCHRE, 5, dash="1 18")
    canvas.line("M-48-78Q0-62 42-82", OCHRE, 2)
    canvas.path("M4-226C10-250 50-250 54-222L64-208L54-203C54-180 10-176 4-204Z", skin)
    canvas.path(
        "M14-214Q24-198 38-202Q50-206 58-198L48-192L58-186C62-166 50-150 40-144"
        "C20-158 6-186 14-214ZM12-230Q-10-222 2-198Q14-208 12-230Z",
        CREAM,
    )
    canvas.circle(14, -213, 6, skin)
    canvas.circle(36, -209, 6, ROSE, opacity=0.7)
    canvas.line("M37-219q5-6 10 0", INK, 2.2)
    canvas.path("M0-228C-14-256 30-268 56-250L52-236L70-230Q30-236 0-228Z", "#28507c")
    canvas.line("M3-233L51-239", OCHRE, 3)
    with canvas.layer(at=(60, -194), scale=0.85):
        _can(canvas, (0, 0), 0)
    canvas.path(taper([(12, -166), (48, -136), (76, -168)], (28, 23, 17)), "#38689a", INK, 1.5)
    _hand(canvas, (80, -180), 0.85, skin)


def _hand(canvas: Canvas, at: Point, scale: float, skin: str) -> None:
    with canvas.layer(at=at, scale=scale):
        canvas.path("M-10 16C-16 6-14-4-13-14q3-5 6 0v-5q3-5 7 0q4-4 7 1v4q4-3 6 2C14 0 12 10 4 18Z", skin)
        canvas.line("M-7-14V-3M0-18V-4M7-14V-3", INK, 1, opacity=0.5)


def _girl(canvas: Canvas) -> None:
    skin, hair = "#b8704c", "#301830"
    for leg, tone in (
        ([(50, -34), (112, -40), (150, 22)], "#96543c"),
        ([(40, -24), (98, -22), (106, 48)], skin),
    ):
        canvas.path(taper(leg, (32, 25, 21, 14)), tone)
        with canvas.layer(at=leg[-1], rotate=(110 - leg[-1][0]) * 0.7):
            canvas.path("M-9-16H9V4H-9Z", CREAM)
            canvas.path("M-10 0H9Q32 12 26 20Q6 22-11 13Z", RED)
    canvas.path(taper([(-22, -130), (-48, -80), (-62, -22)], (20, 16, 12)), skin)
    canvas.path("M-56-26q4 10-2 14h-28q0-6 18-14Z", skin)
    canvas.path(taper([(-2, -176), (-4, -140)], (17, 20)), "#96543c")
    dress = (
        "M-26-146Q-4-154 18-144C30-124 26-100 22-82C52-68 96-66 118-46C120-24 104-6 84 0"
        "C40 12-20 10-48-6C-50-40-32-66-24-84C-30-104-36-128-26-146Z"
    )
    canvas.path(dress, "#1f8088")
    with canvas.layer(clip=dress):
        for row in range(9):
            for column in range(10):
                canvas.circle(-50 + column * 19 + row % 2 * 9, -140 + row * 18, 2.6, CREAM, opacity=0.85)
        canvas.line("M-4-78Q0-30 20 4M8-76Q40-40 66 0M20-76Q70-50 100-16", INK, 2, opacity=0.3)
        canvas.line("M-30-86Q0-76 26-86M116-50Q114-14 82-4Q20 10-46-10", OCHRE, 8)
    canvas.shade(dress, INK, (-14, 4), opacity=0.45)
    canvas.path("M-24-148q0 22 20 12q16 12 20-10q-20 6-40-2Z", CREAM)
    with canvas.layer(at=(-12, -198), rotate=-8):
        for degrees in range(130, 400, 22):
            x, y = polar((-2, -10), 38, degrees)
            canvas.circle(x, y, 19, hair)
            canvas.line(f"M{x - 7:.0f} {y:.0f}a7 7 0 1 1 8 6", "#8c4868", 1.4)
        canvas.path(
            "M-30-16C-30-46 30-46 31-14C34 14 18 34 0 34S-34 12-30-16Z",
            canvas.gradient("#a05c40", "#d48c5c", to=(1, 0)),
        )
        canvas.path("M-34-8C-44-56 44-56 34-8Q22-14 18-26Q10-16 2-26Q-8-14-18-24Q-22-12-34-8Z", hair)
        canvas.line("M-34-24Q0-60 34-26", OCHRE, 6)
        canvas.line("M-21 0q7 7 14 0M8 0q7 7 14 0M-21 0l-3 1M22 0l3 1", INK, 2.4)
        canvas.line("M-3 10q4 3 8 0M-20-10q6-4 12-1M9-11q6-3 12 1", INK, 1.3, opacity=0.6)
        canvas.path("M-11 17Q1 21 13 16Q2 33-11 17Z", CREAM, "#8c2838", 2)
        for x in (-20, 22):
            canvas.circle(x, 12, 6.5, "#ec6464", opacity=0.55)
    _can(canvas, (20, -202), 0)
    canvas.path(taper([(18, -134), (54, -116), (62, -130), (48, -176)], (20, 18, 15, 12)), skin)
    canvas.path("M10-146Q34-148 40-130Q34-116 20-114Z", "#1f8088", OCHRE, 1.5)
    _hand(canvas, (46, -188), 1, "#c87c54")


def _tree(canvas: Canvas) -> None:
    limbs: tuple[tuple[list[Point], float], ...] = (
        ([(50, 850), (66, 700), (46, 540), (100, 380), (210, 260), (350, 190)], 54),
        ([(56, 500), (40, 340), (80, 160)], 26),
        ([(100, 380), (200, 368), (290, 330)], 17),
        ([(150, 316), (170, 210), (230, 110)], 18),
    )
    crowns = ((60, 150), (170, 110), (270, 120), (350, 185), (50, 280), (150, 210), (290, 315), (250, 220))
    for tier, tone in enumerate(("#54204c", "#b43c74", "#ffc4c0")):
        for x, y in crowns:
            for _ in range(80 - tier * 24):
                dx, dy = polar((0, 0), 74 * canvas.between(0, 1) ** 0.5, canvas.between(0, 360))
                with canvas.layer(
                    at=(x + dx + tier * 6, y + dy * (0.62 - tier * 0.15) + tier * 10),
                    scale=1.5 - tier * 0.38,
                    rotate=dx * 9,
                ):
                    canvas.path(
                        "M0-4C-9-16 9-16 2-4C14-12 17 4 4 1C16 10 0 16 0 4C-4 16-17 6-4 1C-18 0-10-14 0-4Z",
                        mix(tone, ROSE, canvas.between(0, 0.3)),
                    )
        if tier == 0:
            for spine, width in limbs:
                canvas.path(taper(spine, (width, width * 0.6, 3)), INK)
                canvas.line(
                    smooth([(x + width * 0.12, y) for x, y in spine[:-1]]),
                    ROSE,
                    1.5,
                    opacity=0.5,
                    dash="40 14",
                )
    canvas.line("M196 368V410", INK, 2)
    canvas.glow(196, 434, 70, "#fff0b0")
    canvas.path(oval(196, 434, 21, 24), "#ffe090", "#c86c48", 2)
    canvas.line(oval(196, 434, 10, 24) + "M188 410h16M188 458h16M196 458v16", "#c86c48", 2)
    for _ in range(26):
        with canvas.layer(
            at=(canvas.between(110, 560), canvas.between(220, 480)), rotate=canvas.between(0, 180)
        ):
            canvas.ellipse(0, 0, 5, 2.6, CREAM, opacity=0.8)


def _note_bird(canvas: Canvas, at: Point, scale: float, flags: int) -> None:
    with canvas.layer(at=at, scale=scale):
        canvas.line("M-4 2V-10M4-2V-10", INK, 1.8)
        canvas.path("M-19-24C-28-44-4-52 3-36L14-32L15-96H20L20-24C18-4-14-2-19-24Z", INK)
        for flag in range(flags):
            canvas.path(f"M18 {-97 + flag * 15}c4 14 24 16 16 40c0-16-8-20-16-24Z", INK)
        canvas.path("M-19-27Q-4-28-2-10Q-16-12-19-27Z", "#f8845c")
        canvas.path("M-20-39l-11-2l9 5l-8 4l10-1Z", "#e08820")
        canvas.circle(-12, -37, 2.3, CREAM)
        canvas.line("M0-28Q6-16 15-24", PEACH, 1.2)


def _tune(canvas: Canvas) -> None:
    for offset in (-48, -24, 24, 48):
        stave = [(x, y + offset * swell) for (x, y), swell in zip(THREAD, (0, 0.8, 1, 0.9, 0), strict=True)]
        canvas.line(smooth(stave), "#a84c70", 1.6, opacity=0.6)
    canvas.line(smooth(THREAD), RED, 5)
    for fraction, scale, flags in ((0.2, 1.1, 1), (0.39, 1, 0), (0.57, 1.05, 2), (0.76, 0.9, 1)):
        _note_bird(canvas, along(THREAD, fraction)[0], scale, flags)
    for place, scale in (((500, 380), 0.7), ((545, 290), 0.55), ((610, 200), 0.45), ((560, 770), 0.4)):
        brushes.far_bird(canvas, place, scale, -14, PLUM)


def _doves(canvas: Canvas) -> None:
    for place, scale in (((520, 1010), 1.3), ((610, 1060), 1), ((680, 1000), 0.8)):
        brushes.far_bird(canvas, place, scale, -8, CREAM)


def _flowers(canvas: Canvas) -> None:
    for x in (*range(20, 110, 11), *range(335, 396, 9)):
        top = (x + canvas.between(-8, 12), canvas.between(790, 832))
        canvas.line(f"M{x} 852Q{x} 830 {top[0]:.0f} {top[1]:.0f}", MOSS, 2)
        for degrees in range(0, 360, 72):
            canvas.circle(*polar(top, 4.5, degrees), 3.4, CREAM if x < 200 else RED)
        canvas.circle(*top, 2.6, OCHRE)
