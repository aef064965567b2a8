"""Tall houses topple like dominoes down a hill; at the top a cat has one paw out."""

from generators.cards.canvas import Canvas, mix
from generators.cards.geometry import Point, along, polar, taper

PLUM = "#4c3860"
CREAM = "#fff8e6"
GINGER = "#f09038"
RUST = "#b85420"
WALLS = ("#ffb0b8", "#fff0a8", "#a8d4f8", "#fff8e6", "#d0b8f0", "#ffc898")
ROOFS = ("#d85a58", "#4a8c9c", "#e07850", "#6a68b0")
PIPS = {
    1: ((0, 0),),
    2: ((-1, -1), (1, 1)),
    3: ((-1, 1), (0, 0), (1, -1)),
    4: ((-1, -1), (1, -1), (-1, 1), (1, 1)),
    5: ((-1, -1), (1, -1), (0, 0), (-1, 1), (1, 1)),
    6: ((-1, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (1, 1)),
}
# The corner each house tips over, its scale and its lean.
UPPER_STREET = (
    (300, 392, 0.52, 60),
    (398, 432, 0.56, 53),
    (500, 476, 0.6, 45),
    (610, 524, 0.64, 35),
    (730, 578, 0.68, 24),
    (850, 630, 0.72, 14),
)
LOWER_STREET = (
    (815, 905, 0.8, 58),
    (668, 968, 0.88, 46),
    (503, 1025, 0.96, 33),
    (318, 1078, 1.04, 18),
    (208, 1112, 1.1, 0),
)


def paint(canvas: Canvas) -> None:
    _bay(canvas)
    _hill(canvas)
    for index, (x, y, scale, lean) in reversed(list(enumerate(UPPER_STREET))):
        canvas.glow(x + 14, y + 4, 70, PLUM, opacity=0.5, squash=0.25)
        with canvas.layer(at=(x, y), scale=scale, rotate=lean, shadow=4):
            _house(canvas, index)
        _dust(canvas, (x - 34, y - 6), scale)
    with canvas.layer(at=(168, 362), scale=1.08, shadow=5):
        _cat(canvas)
    for index, (x, y, scale, lean) in enumerate(LOWER_STREET):
        canvas.glow(x - 40, y + 4, 130, PLUM, opacity=0.6, squash=0.2)
        with canvas.layer(at=(x, y), scale=scale, rotate=-lean, flip=lean > 0, shadow=6):
            _house(canvas, index + 8)
        if lean > 20:
            _dust(canvas, (x + 62, y - 8), scale)
    _spills(canvas)
    with canvas.layer(at=(268, 1140), scale=0.95):
        _baker(canvas)
    for x, y, radius in ((780, 1060, 66), (680, 1120, 62), (770, 1170, 80), (570, 1175, 58), (460, 1215, 50)):
        _bush(canvas, (x, y), radius)


def _bay(canvas: Canvas) -> None:
    canvas.background(canvas.gradient((0, "#62bce4"), (0.22, "#d8f2f0")))
    for x, y, scale in ((560, 150, 1.7), (740, 215, 1.1), (350, 110, 0.8)):
        with canvas.layer(at=(x, y), scale=scale):
            canvas.path(
                "M-70 0Q-66-22-42-18C-38-52 6-54 14-28Q42-40 48-14Q70-16 74 0Z", "#ffffff", opacity=0.9
            )
    canvas.path("M480 252Q560 214 630 240Q700 226 800 252Z", "#b0c4e4")
    canvas.rect(0, 250, 800, 400, canvas.gradient("#8ad8dc", "#38a8c0"))
    for _ in range(60):
        canvas.line(
            f"M{canvas.between(300, 800):.0f} {canvas.between(258, 520):.0f}h18", CREAM, 1.6, opacity=0.6
        )
    canvas.path("M690 292V250L714 292ZM686 292V262L672 292Z", "#ffffff")
    canvas.path("M670 295H718L710 304H678Z", ROOFS[0])


def _hill(canvas: Canvas) -> None:
    canvas.path("M0 345Q130 300 280 362L800 570V1200H0Z", canvas.gradient("#b4e094", "#58b494", "#2c8484"))
    for top in (470, 560, 650, 740):
        canvas.path(
            f"M0 {top}Q250 {top - 30} 800 {top + 220}v50Q250 {top + 10} 0 {top + 36}Z", "#e8f4b0", opacity=0.3
        )
    for road, width in (("M90 350Q200 340 300 392L800 618", 44), ("M860 890Q500 1070-20 1150", 140)):
        canvas.line(road, "#c89c98", width + 12)
        canvas.line(road, "#fce8cc", width)
    for _ in range(150):
        x = canvas.between(0, 800)
        y = 1148 - x * 0.13 - x * x * 0.000195 + canvas.between(-52, 56)
        canvas.ellipse(x, y, 11, 4.5, "#e0bca8", opacity=0.7)
    for _ in range(170):
        x = canvas.between(0, 800)
        canvas.circle(x, 400 + x * 0.33 + canvas.between(10, 330), 2.4, canvas.random.choice(WALLS))
    for x, y, radius in ((60, 470, 34), (140, 450, 24), (225, 490, 30), (95, 580, 40), (330, 510, 24)):
        canvas.glow(x, y + radius + 16, radius * 1.4, "#286868", opacity=0.6, squash=0.3)
        canvas.line(f"M{x} {y}v{radius + 16}", "#8a5c50", 5)
        _bush(canvas, (x, y), radius)


def _bush(canvas: Canvas, at: Point, radius: float) -> None:
    canvas.circle(*at, radius * 0.9, "#2c806c")
    for _ in range(60):
        x, y = polar(at, radius * canvas.random.random() ** 0.5 * 0.9, canvas.between(0, 360))
        canvas.ellipse(
            x, y, radius * 0.2, radius * 0.14, mix("#88cc84", "#2c806c", (y - at[1]) / radius / 2 + 0.5)
        )
    for _ in range(9):
        canvas.circle(
            *polar(at, canvas.between(0.2, 0.9) * radius, canvas.between(0, 360)), radius * 0.09, WALLS[0]
        )


def _house(canvas: Canvas, index: int) -> None:
    wall, roof = WALLS[index % 6], ROOFS[index % 4]
    side = mix(wall, PLUM, 0.38)
    canvas.path("M-120 0L-142-14V-304L-120-296Z", side, PLUM, 1.5)
    canvas.rect(-104, -372, 17, 52, side)
    canvas.rect(-108, -378, 25, 9, CREAM)
    canvas.path("M-124-292L-148-302L-84-366L-60-358Z", mix(roof, PLUM, 0.35), PLUM, 1.5)
    canvas.rect(-120, -296, 120, 296, canvas.gradient(mix(wall, "#ffffff", 0.35), wall), corner=7)
    canvas.line("M-120-296V0H0V-296", PLUM, 1.8)
    canvas.path("M-126-292L-60-360L6-292Z", roof, PLUM, 1.8)
    for row in range(4):
        tiles = "q7 12 14 0" * (2 * row + 2)
        canvas.line(f"M{-74 - row * 14} {-342 + row * 14}{tiles}", CREAM, 1.4, opacity=0.6)
    canvas.line("M-110-172H-10", PLUM, 5)
    canvas.circle(-60, -172, 6, canvas.gold, PLUM, 1)
    for y, count in ((-232, index * 5 % 6 + 1), (-112, (index * 5 + 3) % 4 + 2)):
        for column, row in PIPS[count]:
            x, level = -60 + column * 31, y + row * 33
            canvas.circle(x, level, 14, "#342850", "#ffffff", 3)
            canvas.line(f"M{x - 12} {level}h24M{x} {level - 12}v24", "#9088b8", 1.3)
    canvas.path("M-77 0V-34a17 17 0 0 1 34 0V0Z", roof, PLUM, 1.8)
    canvas.circle(-50, -20, 2.5, CREAM)
    for x in (-112, -32):
        canvas.rect(x, -22, 24, 9, RUST)
        for dx in (3, 12, 21):
            canvas.circle(x + dx, -26, 5.5, "#3c9870")
            canvas.circle(x + dx, -29, 3, "#f04870")


def _dust(canvas: Canvas, at: Point, scale: float) -> None:
    with canvas.layer(at=at, scale=scale, opacity=0.9):
        canvas.path("M-34 8C-50-6-30-22-18-14C-14-38 20-36 22-16C44-22 52 6 34 10Z", "#ffffff")
        canvas.line("M-18-4q8-12 18-2M10-4q8-8 16 0", "#d8c0c0", 2)


def _cat(canvas: Canvas) -> None:
    tail: list[Point] = [(-30, -10), (-76, -24), (-84, -80), (-72, -124), (-88, -146)]
    canvas.path(taper(tail, (24, 22, 16)), GINGER, RUST, 1.5)
    canvas.path(taper([(22, -104), (70, -82), (118, -78)], (38, 24, 24)), GINGER, RUST, 1.5)
    canvas.path("M108-90C132-102 146-78 132-68Q118-62 106-66Z", CREAM, RUST, 1.5)
    canvas.line("M126-84l11-1M125-76l10 2M62-96l-5 14M80-92l-3 14", RUST, 2.5)
    canvas.line("M148-98l10-10M153-80h14", "#ffffff", 3)
    body = "M-28-134C-40-96-68-66-58-20Q-54 4-24 4H34C54-30 54-90 36-134Z"
    canvas.path(body, GINGER, RUST, 1.5)
    canvas.path("M-8-126Q-6-70 22-44Q46-80 34-126Z", CREAM)
    canvas.shade(body, RUST, (-12, 6), blur=6)
    canvas.line("M-38-100l18 6M-48-80l20 5M-56-58l18 3M-36-46C-10-50-2-24-12-6M6-56L10-6", RUST, 4)
    canvas.path("M-34 5Q-34-12-12-10Q0-6-2 5ZM8 5Q6-12 26-12Q42-8 40 5Z", CREAM, RUST, 1.5)
    canvas.line("M-26-124Q4-106 36-126", ROOFS[1], 8)
    canvas.circle(8, -110, 7, canvas.gold, RUST, 1)
    with canvas.layer(at=(0, -168), rotate=-14):
        head = (
            "M-48-16L-50-72Q-28-62-16-44Q0-48 16-44Q28-62 50-72L48-16"
            "L62 10L52 14L56 24C30 54-30 54-56 24L-52 14L-62 10Z"
        )
        canvas.path(head, GINGER, RUST, 1.5)
        canvas.path("M-43-58L-41-28L-24-42ZM43-58L41-28L24-42Z", "#ffc0c0")
        canvas.path("M0-4C-12 14-34 14-32 32Q0 56 32 32C34 14 12 14 0-4Z", CREAM)
        canvas.line("M0-42v16M-11-41l2 12M11-41l-2 12", RUST, 3.5)
        for x in (-23, 23):
            canvas.circle(x, -4, 14, "#f8ffd8", PLUM, 2)
            canvas.circle(x - 4, -8, 8.5, "#24402c")
            canvas.circle(x - 6, -12, 3, "#ffffff")
        canvas.path("M-6 14H6L0 21Z", "#e06878", "#e06878")
        canvas.line("M0 21q-6 10-14 4M0 21q6 10 14 4", PLUM, 2)
        canvas.line("M-30 22l-46-4M-30 28l-42 10M30 22l46-4M30 28l42 10", "#ffffff", 1.6)
        canvas.glow(0, -88, 54, "#fff4a0", squash=0.4)
        canvas.line("M-32-88a32 8 0 1 0 64 0a32 8 0 1 0-64 0", "#ffe040", 5)


def _spills(canvas: Canvas) -> None:
    line: list[Point] = [(142, 716), (190, 640), (280, 606), (380, 620)]
    canvas.path(taper(line, (2, 2)), PLUM)
    for index in range(3):
        place, heading = along(line, 0.38 + index * 0.26)
        with canvas.layer(at=place, rotate=heading, scale=1.15):
            canvas.path("M-10 0H10L22 9L16 17L11 13V34H-11V13L-16 17L-22 9Z", WALLS[index + 2], PLUM, 1.2)
    with canvas.layer(at=(540, 655), rotate=-18, shadow=5):
        _flying_bed(canvas)
    for x, y in ((450, 1098), (490, 1076), (528, 1090), (590, 1048), (424, 1122)):
        canvas.ellipse(x + 2, y + 9, 11, 3, PLUM, opacity=0.3)
        canvas.circle(x, y, 10, canvas.radial("#ffc860", "#f07820", centre=(0.4, 0.3)))


def _flying_bed(canvas: Canvas) -> None:
    canvas.line("M74-12q30 4 48 30M72 8q22 4 34 24", CREAM, 2.5, opacity=0.8)
    canvas.line("M-56 26V-38M56 26V-18M-56 12H56", "#8a4c38", 7)
    canvas.path("M-52-20Q-30-28-18-12L-20 8H-52Z", "#ffffff", PLUM, 1.2)
    canvas.circle(-30, -20, 12, "#f8c8a8", PLUM, 1)
    canvas.path("M-42-18Q-50-44-22-54Q-30-42-22-30Z", ROOFS[3])
    canvas.circle(-20, -55, 4, "#ffffff")
    canvas.line("M-33-21q3 3 6 0M-24-16v1", PLUM, 1.6)
    canvas.path("M-24-8Q-6-28 16-14Q40-24 52-10V16Q14 24-24 16Z", "#f06888", PLUM, 1.2)
    canvas.line("M-14-6H46M-8 8H46", CREAM, 4, dash="0.1 12")


def _baker(canvas: Canvas) -> None:
    """He tries to hold up the house that leans over him."""
    skin = "#a86440"
    canvas.glow(-10, 0, 80, PLUM, opacity=0.5, squash=0.15)
    canvas.path(taper([(-20, -66), (14, -38), (44, -8)], (26, 19, 13)), ROOFS[3], PLUM, 1.5)
    canvas.path(taper([(-26, -66), (-50, -40), (-38, -8)], (26, 19, 13)), ROOFS[3], PLUM, 1.5)
    canvas.path("M-30-12V0H-60Q-58-10-30-12ZM50-14L56-2L26 2Q28-8 50-14Z", PLUM)
    for x, y in ((-14, -190), (14, -166)):
        canvas.path(taper([(-28, -114), (x - 2, y + 42), (x, y + 6)], (19, 15, 11)), "#ffffff", PLUM, 1.5)
        canvas.circle(x, y, 7, skin)
        canvas.line(f"M{x} {y}l-11-3M{x} {y}l-5-11M{x} {y}l2-12M{x} {y}l8-9", skin, 4)
    canvas.path(
        "M-54-120Q-34-132-14-120C-4-100 4-76 0-56Q-26-46-52-58C-66-78-62-102-54-120Z", "#ffffff", PLUM, 1.5
    )
    canvas.line("M-58-76Q-30-66-3-78", ROOFS[0], 6)
    canvas.line("M-38-112v30M-26-112v30", PLUM, 3.5, dash="0.1 12")
    with canvas.layer(at=(-46, -140), rotate=-20):
        canvas.path("M-15-12V-26C-34-40-14-54-4-46C6-60 34-44 15-26V-12Z", "#ffffff", PLUM, 1.5)
        canvas.path("M-16-13H16C22 24-22 24-16-13Z", skin)
        for x in (-5, 8):
            canvas.circle(x, -4, 4.4, "#ffffff")
            canvas.circle(x + 1, -5.5, 2.2, PLUM)
        canvas.ellipse(2, 10, 3.5, 4, "#501828")
        canvas.line("M-9 6Q2 0 13 6", "#241828", 3.5)
