"""High on a ladder, a lamplighter screws new stars into the sky; the broken ones lie in a crate."""

from generators.cards import brushes
from generators.cards.canvas import Canvas, mix
from generators.cards.geometry import Point, along, oval, polar, polyline, smooth, taper

BLACK = "#090b14"
COAT = "#1a2034"
STEEL = "#4a556e"
SILVER = "#aebad0"
WHITE = "#f6f8ff"
LAMP = "#ffeab0"
SKIN = "#e8b490"
SCARF = "#b83440"

LADDER: list[Point] = [(340, 1130), (250, 1020), (176, 880), (156, 690), (206, 490), (290, 310)]
NEW_STAR = (630, 232)


def paint(canvas: Canvas) -> None:
    _sky(canvas)
    _radiance(canvas)
    _fittings(canvas)
    with canvas.layer(at=(130, 170), scale=0.82):
        _moon(canvas)
    _clouds(canvas, 880, 0.8, "#6c7894")
    _town(canvas, 1020, 0.5, "#566280")
    _town(canvas, 1086, 0.75, "#242b40")
    canvas.path("M-20 1154Q400 1040 820 1080V1220H-20Z", canvas.gradient(COAT, BLACK), STEEL)
    canvas.glow(520, 1130, 230, SILVER, opacity=0.35, squash=0.2)
    with canvas.layer(shadow=4):
        _ladder(canvas)
    _cloud(canvas, (200, 916), 0.85, SILVER)
    with canvas.layer(at=NEW_STAR, rotate=24, scale=1.5, shadow=5):
        _socket(canvas)
        canvas.line(_star_outline(), "#e8a838", 8)
        _star(canvas, WHITE)
    with canvas.layer(at=(210, 838), scale=1.5, shadow=5):
        _lamplighter(canvas)
    with canvas.layer(at=(630, 1112), rotate=2, scale=0.9, shadow=6):
        _crate(canvas)
    _cat(canvas)


def _sky(canvas: Canvas) -> None:
    canvas.background(canvas.gradient((0, BLACK), (0.62, COAT), (0.86, SILVER)))
    brushes.starfield(canvas, (20, 20, 780, 860), 220)


def _radiance(canvas: Canvas) -> None:
    """The new star lights the Milky Way behind the man, so that his dark coat stands out."""
    haze = canvas.radial((0, WHITE), (0.42, "#e4e9f6", 0.95), (0.7, SILVER, 0.45), (1, STEEL, 0))
    with canvas.layer(at=(318, 500), rotate=-55):
        canvas.ellipse(0, 0, 590, 350, haze)
        for _ in range(1100):
            x, y = canvas.between(-600, 600), canvas.random.gauss(0, 170)
            canvas.circle(x, y, canvas.between(0.5, 1.7), WHITE, opacity=0.7)
    canvas.glow(470, 370, 300, LAMP, opacity=0.8)
    canvas.glow(*NEW_STAR, 270, "#ffd878", opacity=0.9)
    for degrees in range(0, 360, 10):
        ray = [polar(NEW_STAR, reach, degrees) for reach in (122, 160 if degrees % 20 else 214)]
        canvas.path(taper(ray, (4, 0.5)), LAMP, opacity=0.85)


def _fittings(canvas: Canvas) -> None:
    fitted = [(78, 300), (128, 206), (92, 112), (204, 92), (290, 140), (128, 206)]
    canvas.line(polyline(fitted), SILVER, 1.2, dash="2 7")
    unlit = [NEW_STAR, (712, 470), (620, 590), (712, 644)]
    canvas.line(polyline(unlit), SILVER, 1.2, dash="2 7")
    for at in fitted[:5]:
        canvas.glow(*at, 60, WHITE, opacity=0.5)
        with canvas.layer(at=at, scale=canvas.between(0.3, 0.4), rotate=canvas.between(-25, 25)):
            _socket(canvas)
            _star(canvas, WHITE)
    for at in unlit[1:]:
        with canvas.layer(at=at, scale=0.5, rotate=canvas.between(-20, 20)):
            _socket(canvas)
            canvas.path(_star_outline(), BLACK, opacity=0.45)
            canvas.line(_star_outline(), WHITE, 3, dash="6 8")


def _star_outline() -> str:
    return polyline(
        [polar((0, 0), 36 if step % 2 else 72, 90 + step * 36) for step in range(10)], closed=True
    )


def _socket(canvas: Canvas) -> None:
    canvas.path("M-20-66L-22-84Q-36-88-38-98H38Q36-88 22-84L20-66Z", STEEL, SILVER, 2.5)


def _star(canvas: Canvas, glass: str) -> None:
    canvas.rect(-16, -68, 32, 36, canvas.gradient(STEEL, WHITE, STEEL, to=(1, 0)), corner=4)
    canvas.line("M-17-58L17-63M-17-50L17-55M-17-42L17-47", COAT, 2.4)
    canvas.path(_star_outline(), glass, glass, 4)
    for degrees in range(90, 450, 72):
        facet = [(0, 0), polar((0, 0), 72, degrees), polar((0, 0), 36, degrees + 36)]
        canvas.path(polyline(facet, closed=True), "#f4d078" if glass == WHITE else COAT, opacity=0.4)
    canvas.line("M-6-34L-12 0q4 12 8 0q4 12 8 0q4 12 8 0L6-34", "#e09c34" if glass == WHITE else BLACK, 2)


def _moon(canvas: Canvas) -> None:
    canvas.glow(650, 750, 170, WHITE, opacity=0.5)
    canvas.path(
        "M664 664C750 700 740 826 640 830Q600 828 580 800C630 812 660 796 666 776L654 764L674 744"
        "C688 716 682 686 664 664Z",
        WHITE,
    )
    canvas.line("M686 740q8 8 16 0M668 782q10 2 16-6", STEEL, 2)


def _cloud(canvas: Canvas, at: Point, scale: float, colour: str) -> None:
    with canvas.layer(at=at, scale=scale):
        canvas.path(
            "M-190 10Q-140 6-124-8C-120-40-84-44-70-32C-66-80 6-84 20-40C44-60 84-46 86-16Q130-24 140 0"
            "Q170 8 200 10Q80 34 0 26Q-100 34-190 10Z",
            canvas.gradient(mix(colour, WHITE, 0.4), mix(colour, COAT, 0.4)),
        )
        canvas.line(
            "M-50-20C-54-58 0-62 2-28C0-10-26-12-22-28M34-24C50-38 70-26 66-8M-110 6Q0 22 120 8",
            WHITE,
            1.4,
            opacity=0.6,
        )


def _clouds(canvas: Canvas, level: float, scale: float, colour: str) -> None:
    for x, drop in ((60, 20), (450, 0), (760, 30), (600, 56)):
        _cloud(canvas, (x, level + drop), scale, colour)


def _town(canvas: Canvas, level: float, scale: float, colour: str) -> None:
    x = -10.0
    while x < 820:
        height = canvas.between(50, 110)
        peak = canvas.random.choice((26, 34, 40, 90))
        with canvas.layer(at=(x, level - height * scale + 30), scale=scale):
            canvas.path(f"M-26 300V0H-31L0 {-peak}L31 0H26V300ZM12 0V-34H20V0Z", colour)
            canvas.line(f"M0 {-peak}L31 0", SILVER, 1.5, opacity=0.8)
            for left, top in ((-16, 12), (6, 12), (-16, 42), (6, 42), (-5, 72)):
                if canvas.random.random() < 0.45:
                    canvas.rect(left, top, 9, 14, LAMP, corner=3, opacity=0.8)
        x += canvas.between(44, 60) * scale


def _rung(fraction: float) -> tuple[Point, Point]:
    at, heading = along(LADDER, fraction)
    half = 11 + 58 * fraction**0.8
    return polar(at, half, heading - 90), polar(at, half, heading + 90)


def _ladder(canvas: Canvas) -> None:
    rungs = [_rung((step / 30) ** 1.15) for step in range(31)]
    for colour, extra in ((BLACK, 4.5), ("#b0bcd4", 0)):
        for step, rung in enumerate(rungs[1:-1]):
            canvas.line(polyline(rung), colour, 2 + step * 0.22 + extra)
        for side in (0, 1):
            canvas.path(taper([rung[side] for rung in rungs], [4 + extra, 14 + extra]), colour)
    for step in (5, 9, 27):
        for x, y in rungs[step]:
            canvas.line(f"M{x - 6} {y - 4}l12-3m-12 8l12-3m-12 8l12-3", SCARF, 2.6)


def _lamplighter(canvas: Canvas) -> None:
    tails = "M60-230C20-180-30-160-92-184C-76-150-54-138-26-138L-56-120C0-104 70-120 104-170Z"
    canvas.path(tails, BLACK, SILVER, 1.5)
    for leg, foot, turn in (
        ([(46, -150), (10, -104), (-50, -84)], (-54, -84), 24),
        ([(60, -150), (34, -84), (-34, -40)], (-34, -40), 14),
    ):
        canvas.path(taper(leg, [46, 32, 20]), "#343e58", BLACK, 1.5)
        canvas.line(smooth(leg), SILVER, 1.4)
        with canvas.layer(at=foot, rotate=turn):
            canvas.path("M-12-12L14-14Q16 2 34 6Q42 10 38 18H-14Z", BLACK, SILVER, 1.5)
    sleeve = taper([(150, -268), (214, -280), (252, -330)], [32, 26, 20])
    canvas.path(sleeve, COAT, BLACK, 1.5)
    canvas.line("M204-290l5 11M213-295l8 9M172-279Q204-280 222-305", STEEL, 1.4)
    _hand(canvas, (254, -334), 20)
    coat = "M26-150C40-210 70-270 116-290C150-296 170-270 160-244C140-210 116-170 96-126Q56-120 26-150Z"
    canvas.path(coat, COAT, BLACK, 1.5)
    canvas.shade(coat, WHITE, (5, -2), blur=2, opacity=0.8)
    canvas.line("M150-268L132-246L140-236L120-214M86-190Q78-160 80-134", STEEL, 1.6)
    canvas.line("M146-240Q116-196 92-140", WHITE, 6, dash="0.1 19")
    canvas.line("M136-286Q110-220 44-176", "#7c6c64", 7)
    for at, turn in (((22, -200), 170), ((54, -196), 210)):
        with canvas.layer(at=at, scale=0.34, rotate=turn):
            _star(canvas, WHITE)
    canvas.path("M4-190L74-180Q76-134 40-132Q0-138 4-190Z", "#5c5054", SILVER, 1.5)
    canvas.line("M6-178Q34-150 72-170", SILVER, 1.4, dash="3 4")
    canvas.path(taper([(122, -264), (100, -228), (72, -244)], [32, 26, 20]), COAT, SILVER, 1.5)
    canvas.path("M72-256C62-270 44-270 41-258L40-246Q50-234 66-238Z", SKIN, BLACK, 1)
    canvas.line("M43-261l13 3M41-254l13 3M41-247l11 3", "#a87868", 1.4)
    canvas.line("M74-255L66-236", WHITE, 5)
    scarf = [(130, -294), (84, -304), (40, -296), (-10, -316), (-56, -306)]
    canvas.path(taper(scarf, [14, 20, 14, 24]), SCARF)
    canvas.line("M-58-314l-16 4M-58-306l-16 7M-54-298l-14 9", SCARF, 3)
    with canvas.layer(at=(152, -326), rotate=-20, scale=1.1):
        _head(canvas)


def _hand(canvas: Canvas, at: Point, turn: float) -> None:
    with canvas.layer(at=at, rotate=turn):
        canvas.path("M-9 4L-14-18Q0-28 14-18L9 4Z", SKIN, "#6c4038", 1)
        for finger in (
            [(-9, -10), (-20, -20), (-20, -32)],
            [(-6, -18), (-6, -32), (-10, -42)],
            [(2, -20), (3, -34), (-1, -45)],
            [(10, -16), (12, -30), (8, -40)],
        ):
            canvas.path(taper(finger, [8, 6]), SKIN, "#6c4038", 1)
        canvas.line("M-10 4H10", WHITE, 6)


def _head(canvas: Canvas) -> None:
    canvas.path("M-30 16Q-10 34 10 30L6 44Q-22 48-38 28Z", SCARF)
    canvas.path("M-26-24H24Q28-14 26-8L40 4Q40 12 28 11C30 34 6 38-10 28Q-32 16-26-24Z", SKIN, "#6c4038", 1.4)
    canvas.path("M-12-24Q-6-6-16 12Q-30 22-38 10Q-44-8-30-24Z", WHITE, STEEL, 1)
    canvas.ellipse(-11, 2, 5, 7, "#d49474")
    canvas.glow(8, 8, 13, "#e87868", opacity=0.7)
    canvas.path("M30 10C18 6 12 20-2 14C2 30 22 26 30 18Q38 24 44 14Q36 14 30 10Z", WHITE, STEEL, 1)
    canvas.ellipse(15, -7, 5, 5, WHITE)
    canvas.circle(17, -8, 3, BLACK)
    canvas.line("M6-15Q14-20 23-16", STEEL, 2.6)
    canvas.path(
        "M-28-26L-33-78Q-2-86 28-78L24-26Z", canvas.gradient(BLACK, COAT, STEEL, to=(1, 0)), SILVER, 1.4
    )
    canvas.line("M-26-34H22", SILVER, 7)
    canvas.path("M-46-26Q0-32 44-28Q0-14-46-26Z", BLACK, SILVER, 1.4)


def _broken_star(canvas: Canvas, at: Point, scale: float, turn: float) -> None:
    with canvas.layer(at=at, scale=scale, rotate=turn):
        canvas.path(
            "M0-72L21-29L42-26L32-16L46-10L34 11L42 58L0 36L-42 58L-34 11L-68-22L-21-29Z",
            canvas.gradient("#e4eaf6", "#8490ac", to=(1, 1)),
            BLACK,
            4,
        )
        canvas.path(
            "M0 0V-72L21-29ZM0 0L42 58L0 36ZM0 0L-42 58L-34 11ZM0 0L-68-22L-21-29Z", STEEL, opacity=0.35
        )
        canvas.line("M32-16L12-4L4-14L-10 6L-24 2M-10 6L-6 20L-14 30M4-14L-2-34", BLACK, 3)


def _crate(canvas: Canvas) -> None:
    canvas.path("M-104-92L-80-112H112L92-92Z", BLACK, STEEL, 4)
    for x, y, turn in ((6, -146, 40), (-68, -122, -40), (74, -118, 200)):
        _broken_star(canvas, (x, y), 0.72, turn)
    canvas.path("M92-92L114-112V-20L92 0Z", COAT, BLACK)
    for y in (-92, -61, -30):
        canvas.rect(-104, y, 196, 28, canvas.gradient("#78829c", STEEL))
        canvas.line(f"M-80 {y + 9}q40 6 70 0t80 3M-60 {y + 20}q50-5 110 0", COAT, 1, opacity=0.6)
    canvas.path("M-104-92h20V0h-20ZM72-92h20V0h-20Z", "#8c96b0", BLACK, 1.5)
    canvas.line("M-94-78V0M82-78V0", BLACK, 4, dash="0.1 31")
    _broken_star(canvas, (-96, -4), 0.56, 170)
    for x, y in ((-40, 16), (-6, 24), (40, 14), (-170, 24)):
        canvas.path(f"M{x} {y}l9-13l14 15Z", SILVER)


def _cat(canvas: Canvas) -> None:
    canvas.glow(140, 1070, 120, SILVER, opacity=0.55)
    with canvas.layer(at=(140, 1130), scale=0.9):
        canvas.line("M-26-4C-70 0-72-36-54-50", BLACK, 9)
        canvas.path(
            "M-30 0C-44-36-16-58-6-80L-10-94L-20-116L2-108L10-126L20-106Q36-102 36-92L24-78"
            "C34-56 24-30 26-8L34 0Z",
            BLACK,
            SILVER,
            1.4,
        )
        canvas.path(oval(18, -97, 4, 3), LAMP)
        canvas.line("M-5-78L24-72", SCARF, 4)
