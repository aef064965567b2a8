"""An old gardener waters a bed of clocks on stems, some in bud and some wilted."""

from generators.cards import brushes
from generators.cards.canvas import Canvas, mix
from generators.cards.geometry import Point, along, oval, polar, polyline, smooth, taper

FOREST = "#0e261e"
MOSS = "#3c6432"
LEAF = "#7ca040"
MIST = "#e4e8b0"
BRASS = "#d8a23c"
TARNISH = "#70481c"
CREAM = "#fff4d4"
SKIN = "#98583a"
UMBER = "#3a1c14"
CLAY = "#c4582e"
WATER = "#dcfaf4"


def paint(canvas: Canvas) -> None:
    _glasshouse(canvas)
    _shrubs(canvas, 610, "#6c9058")
    for x, y, radius in ((230, 490, 20), (360, 500, 15), (740, 500, 20), (300, 450, 13)):
        with canvas.layer(opacity=0.55):
            _bloom(canvas, [(x + 8, 800), (x - 6, y + 60), (x, y)], radius, MIST)
    _shrubs(canvas, 670, MOSS)
    _shrubs(canvas, 780, "#1e402a")
    canvas.path("M0 1000Q400 890 800 900V1200H0Z", canvas.gradient("#6c6430", "#22301a", FOREST))
    with canvas.layer(at=(606, 950), scale=1.06, shadow=8):
        _gardener(canvas)
    with canvas.layer(shadow=6):
        _bloom(canvas, [(70, 1200), (70, 760), (126, 480), (200, 250)], 90, BRASS)
        _bud(canvas, [(90, 620), (74, 540), (78, 460)], 0.8)
        _bloom(canvas, [(340, 1200), (366, 1020), (356, 890)], 50, "#e08858")
        _bloom(canvas, [(200, 1200), (140, 1000), (166, 846)], 72, CREAM)
        _bud(canvas, [(420, 1180), (410, 1110), (424, 1050)], 0.9)
        _bud(canvas, [(250, 1200), (270, 1130), (256, 1070)], 1)
        _wilted(canvas, (745, 1226), 1.0)
        _wilted(canvas, (584, 1196), 0.8)
    _shower(canvas)
    _undergrowth(canvas)
    brushes.specks(canvas, (50, 100, 750, 1000), 70, CREAM)


def _glasshouse(canvas: Canvas) -> None:
    canvas.background(canvas.gradient((0, "#28503c"), (0.3, "#7c9c64"), (0.55, MIST)))
    canvas.glow(470, 470, 440, "#fff8c8", opacity=0.9)
    for span, width in ((520, 12), (400, 8), (300, 5), (220, 3.5), (160, 2.5)):
        top = 560 - span * 1.2
        arch = f"M{440 - span} 800V540Q{440 - span} {top + span * 0.25} 440 {top}"
        arch += f"Q{440 + span} {top + span * 0.25} {440 + span} 540V800"
        canvas.line(arch, MOSS, width, opacity=span / 900)
    for degrees in range(-180, 1, 15):
        ribs = [polar((440, 570), reach, degrees) for reach in (180, 800)]
        canvas.line(polyline(ribs), MOSS, 2, opacity=0.25)
    for x, length in ((770, 380), (715, 240), (650, 150), (560, 100), (40, 150), (330, 90)):
        with canvas.layer(at=(x, -10), rotate=180):
            brushes.frond(canvas, (0, 0), length, 24, "#1e402a")


def _shrubs(canvas: Canvas, level: float, colour: str) -> None:
    for x in range(-20, 860, 60):
        canvas.ellipse(x, level + canvas.between(60, 100), 56, 64, colour)
    canvas.rect(0, level + 90, 800, 500, colour)
    for x in range(-10, 830, 42):
        tone = mix(colour, LEAF, canvas.between(0, 0.22))
        brushes.frond(canvas, (x, level + 100), canvas.between(110, 190), canvas.between(-40, 40), tone)


def _leaf(canvas: Canvas, at: Point, heading: float, scale: float, colour: str) -> None:
    with canvas.layer(at=at, rotate=heading, scale=scale):
        canvas.path("M0 0C20-36 70-30 104-4C70 4 40 38 0 0Z", colour)
        canvas.path("M0 0Q50-10 104-4C70 4 40 38 0 0Z", mix(colour, FOREST, 0.3))
        canvas.line("M0 0Q50-10 100-4M22-4l16-14M44-6l16-12M24-3l14 14M46-6l12 12", BRASS, 1.2)


def _stem(canvas: Canvas, stem: list[Point], width: float) -> None:
    canvas.path(taper(stem, [width * 1.3, width * 0.8]), "#5c8838", FOREST, 1)
    for step in range(1, 5):
        at, heading = along(stem, step * 0.17)
        _leaf(canvas, at, heading + (50 if step % 2 else -50), width / 12, LEAF)


def _dial(canvas: Canvas) -> None:
    canvas.circle(0, 0, 50, canvas.gold, TARNISH, 1.4)
    canvas.circle(0, 0, 42, canvas.radial((0.7, "#fffbe8"), (1, "#e8cc90")), TARNISH, 1)
    canvas.line(oval(0, 0, 46, 46), TARNISH, 1.6, dash="0.1 4")
    canvas.circle(0, 0, 24, stroke=BRASS, width=0.7)
    for degrees in range(0, 360, 30):
        tick = [polar((0, 0), reach, degrees) for reach in (32 if degrees % 90 else 29, 38)]
        canvas.line(polyline(tick), UMBER, 1.4 if degrees % 90 else 2.8)
    hour = canvas.between(0, 360)
    for turn, scale in ((hour, 0.72), (hour + 125, 1)):
        with canvas.layer(rotate=turn, scale=scale):
            canvas.path("M-1.6 7V-18L-5-22L0-35L5-22L1.6-18V7Z", UMBER)
    canvas.circle(0, 0, 3.4, BRASS, UMBER, 1)


def _bloom(canvas: Canvas, stem: list[Point], radius: float, petal: str) -> None:
    _stem(canvas, stem, radius / 6.5)
    with canvas.layer(at=stem[-1], scale=radius / 50, rotate=10):
        for offset, tone in ((11.25, mix(petal, TARNISH, 0.4)), (0, petal)):
            for step in range(16):
                with canvas.layer(rotate=step * 22.5 + offset + canvas.between(-3, 3)):
                    tip = canvas.between(-86, -77)
                    fill = canvas.gradient(mix(tone, CREAM, 0.4), tone)
                    canvas.path(f"M-8-44Q-16-66 0 {tip}Q16-66 8-44Z", fill, TARNISH, 0.7)
                    canvas.line("M0-50V-68", TARNISH, 0.6)
        _dial(canvas)


def _bud(canvas: Canvas, stem: list[Point], scale: float) -> None:
    _stem(canvas, stem, 7 * scale)
    with canvas.layer(at=stem[-1], scale=scale, rotate=along(stem, 1)[1] + 90):
        canvas.circle(0, -66, 9, stroke=BRASS, width=3.5)
        with canvas.layer(at=(0, -28), scale=0.6):
            _dial(canvas)
        for flip in (True, False):
            with canvas.layer(flip=flip):
                canvas.path(
                    "M-4 12C40 10 42-30 28-58C24-30 0-20-4 12Z", canvas.gradient(LEAF, MOSS), BRASS, 1.2
                )


def _wilted(canvas: Canvas, root: Point, scale: float) -> None:
    with canvas.layer(at=root, scale=scale):
        canvas.path(taper([(0, 0), (10, -150), (-10, -270), (-56, -286), (-72, -240)], [12, 7]), "#8c7438")
        for y, turn in ((-190, 70), (-110, 115)):
            _leaf(canvas, (8, y), turn, 0.6, "#8c7438")
        for x, y, turn in (
            (-10, -250, -62),
            (10, -250, 62),
            (-28, -236, -36),
            (28, -236, 36),
            (-36, -210, -18),
            (34, -210, 16),
        ):
            with canvas.layer(at=(x - 72, y), rotate=-turn):
                canvas.path("M0-8C-24 20-8 44-4 70C4 44 20 20 0-8Z", "#9c6428", UMBER, 1)
        canvas.path(
            "M-72-244C-120-240-118-186-104-160C-96-142-104-120-90-114C-78-112-82-96-78-84C-72-74-64-82-66-96"
            "C-66-122-44-130-42-160C-26-200-30-244-72-244Z",
            "#ecdcac",
            "#a87c30",
            6,
        )
        canvas.line(
            "M-72-232C-104-228-106-190-94-164Q-86-120-72-130C-44-160-34-228-72-232", UMBER, 4, dash="1 20"
        )
        canvas.line("M-73-192L-60-210M-73-192C-86-180-74-166-80-150M-86-157l6 9l5-10", UMBER, 3)
        canvas.circle(-73, -192, 4.5, BRASS, UMBER, 1.5)
        canvas.path("M-73-66q-10 16 0 17q10-1 0-17Z", BRASS)


def _gardener(canvas: Canvas) -> None:
    canvas.glow(0, -8, 150, FOREST, squash=0.16)
    for x in (-44, 40):
        with canvas.layer(at=(x, -10)):
            canvas.path("M-14-90H26L28 0H-48C-50-22-20-22-12-34Z", UMBER, TARNISH, 2)
    canvas.path(taper([(-60, -490), (-100, -440), (-150, -410)], [44, 36, 24]), mix(SKIN, UMBER, 0.25))
    dress = (
        "M-70-520C-30-560 20-540 50-490C74-450 76-410 84-380C130-300 128-170 136-80C60-50-50-56-110-80"
        "C-104-200-84-300-56-384C-84-420-96-470-70-520Z"
    )
    canvas.path(dress, CLAY)
    with canvas.layer(clip=dress):
        for row in range(17):
            for column in range(8):
                brushes.spark(canvas, (column * 34 - 110 + row % 2 * 17, row * 29 - 540), 0.5, "#f8cc88")
        canvas.line("M-110-98C-50-72 60-68 136-98", BRASS, 8)
    canvas.shade(dress, UMBER, (34, 4), blur=14, opacity=0.6)
    canvas.line("M70-340Q100-220 98-80M50-300Q68-200 62-70", UMBER, 2, opacity=0.4)
    apron = (
        "M-80-470L-24-476L-6-388C30-300 40-210 34-134Q-40-110-106-136C-100-230-82-310-58-384Q-80-420-80-470Z"
    )
    canvas.path(apron, "#2c6c68", MIST, 2)
    canvas.shade(apron, FOREST, (18, 6))
    canvas.line("M-58-384Q10-372 82-392M-26-474L-6-534", "#2c6c68", 10)
    canvas.path("M82-392C110-440 136-400 82-392C140-390 118-350 82-392Q110-340 104-310", "none", "#2c6c68", 7)
    canvas.line("M-30-250L-22-290", BRASS, 5)
    canvas.line(oval(-30, -298, 8, 8) + oval(-13, -295, 8, 8), BRASS, 3.5)
    canvas.path("M-66-268H4Q6-204-32-204Q-70-204-66-268Z", "#48887c", MIST, 1.5, dash="4 4")
    with canvas.layer(at=(-160, -380), rotate=-24):
        _watering_can(canvas)
    canvas.path(taper([(4, -480), (10, -410), (-30, -392), (-76, -410)], [40, 36, 28, 21]), SKIN, UMBER, 1)
    canvas.path("M-70-422C-84-436-108-432-110-416C-112-398-90-392-70-400Z", SKIN)
    canvas.line("M-108-421l15 3M-109-412l16 2M-104-403l13 0", UMBER, 1.4)
    canvas.path("M-24-500C-20-534 26-530 36-490L38-440Q10-426-18-436Z", CLAY, UMBER, 1.2)
    canvas.line("M-14-438Q10-430 34-441", CREAM, 12)
    with canvas.layer(at=(-70, -574), rotate=-16, scale=1.15):
        _face(canvas)


def _watering_can(canvas: Canvas) -> None:
    metal = canvas.gradient(BRASS, "#ffeaa0", BRASS, TARNISH, to=(1, 0))
    canvas.line("M-20-10C0-56 84-40 72 10Q66 44 44 56", TARNISH, 11)
    canvas.line("M-20-10C0-56 84-40 72 10Q66 44 44 56", BRASS, 7)
    canvas.path("M-44 76L-128-24L-120-32L-40 42Z", BRASS, TARNISH)
    canvas.path("M-118-30L-128-62Q-152-50-156-26L-126-22Z", canvas.gold, TARNISH)
    canvas.path("M-42-4Q0-18 42-4L52 90Q0 106-52 90Z", metal, TARNISH)
    canvas.line("M-43 12Q0 24 43 12M-50 76Q0 90 50 76", TARNISH, 2)
    canvas.line(oval(0, 50, 14, 14), TARNISH, 5, dash="0.1 8")


def _face(canvas: Canvas) -> None:
    canvas.path("M4 20L10 58Q34 62 44 40L34 6Z", mix(SKIN, UMBER, 0.3))
    canvas.path("M2 48Q26 54 46 32L54 46Q34 72 2 62Z", CREAM)
    for x, y, radius in ((52, 4, 20), (34, -12, 22), (44, 18, 12)):
        canvas.circle(x, y, radius, "#ecece0", "#98a090", 1.2)
    face = "M-34-34C-40-20-40-10-38-4L-50 14Q-48 21-39 21Q-42 28-37 32C-40 52-16 54 4 46C30 36 38 0 26-36Z"
    canvas.path(face, SKIN)
    canvas.shade(face, "#f0b070", (-4, 0), blur=2, opacity=0.8)
    canvas.path("M-6-36Q4-8 22-4L36-10L30-40Z", "#ecece0")
    canvas.ellipse(22, 6, 7, 10, mix(SKIN, UMBER, 0.2))
    canvas.circle(23, 22, 7, stroke="#ffd870", width=2.4)
    canvas.glow(-12, 19, 16, "#e86848", opacity=0.8)
    canvas.line("M-29-1Q-21 6-12-1M-8-1l5-2M-8 3l5 2", UMBER, 2)
    canvas.path("M-38 30Q-26 32-16 25Q-24 42-37 34Z", CREAM, UMBER, 1.4)
    canvas.line("M-31-15Q-22-21-10-15", "#ecece0", 3)
    canvas.line(oval(-22, 1, 12, 12) + "M-10-1L18-4M-34 0h-5", "#ffd870", 1.6)
    canvas.path("M-96-18C-60-50 50-58 104-16C60-34-40-28-96-18Z", "#f0cc70", TARNISH, 1.5)
    canvas.path(
        "M-40-36C-44-96 42-100 48-36Q4-46-40-36Z", canvas.gradient("#fce49c", BRASS, to=(1, 0)), TARNISH, 1.5
    )
    canvas.line("M-32-62Q4-72 40-62M-20-74Q4-80 28-74M-76-25Q4-46 84-25", TARNISH, 1, dash="3 3")
    canvas.line("M-37-44Q4-55 44-44", CLAY, 9)
    with canvas.layer(at=(14, -86)):
        canvas.path("M-24-18C-24-34-6-34-2-22L28-26L12-10C4 4-24 4-24-18Z", TARNISH)
        canvas.path("M-24-20C-24-4-16-2-8-2Q-8-18-24-20ZM-23-25l-8 3l8 2Z", "#f07838")
        canvas.circle(-17, -24, 1.8, FOREST)


def _shower(canvas: Canvas) -> None:
    canvas.path(
        "M276 556C190 540 140 640 120 740L290 810Q270 660 282 600Z",
        canvas.gradient((0, WATER, 0.5), (1, WATER, 0)),
    )
    for jet in range(9):
        x, y = 280 - jet * 0.6, 598 - jet * 5
        arc = f"M{x} {y}Q{256 - jet * 12} {y + 10 - jet} {280 - jet * 19} {810 - jet * 9}"
        for colour, width in (("#2c8894", 5), (WATER, 3)):
            canvas.line(arc, colour, width, dash=f"{26 + jet * 3} 10 3 11")


def _undergrowth(canvas: Canvas) -> None:
    for x in range(0, 820, 26):
        tone = mix(FOREST, MOSS, canvas.between(0.2, 1))
        _leaf(
            canvas, (x, canvas.between(1190, 1230)), canvas.between(-140, -40), canvas.between(0.7, 1.1), tone
        )
    with canvas.layer(at=(110, 1120)):
        canvas.path("M-46 10Q-10-4 24-4Q28-30 42-24Q52-14 40 10Z", "#d8d0a0")
        canvas.line("M36-24l-3-16M42-24l9-13", "#d8d0a0", 2.4)
        canvas.circle(-4, -18, 23, canvas.gold, TARNISH)
        canvas.line(smooth([polar((-4, -18), 20 - step * 1.1, step * 50) for step in range(18)]), TARNISH, 2)
        canvas.circle(41, -16, 1.8, UMBER)
