"""Seen from above, a snowman in sunglasses melts happily in a deckchair on a tropical beach."""

from generators.cards import brushes
from generators.cards.canvas import Canvas
from generators.cards.geometry import Point, along, oval, polar, polyline, smooth, taper

SAND = "#fbd88e"
SAND_SHADE = "#b87858"
LAGOON = "#2cd0c8"
SNOW = "#ffffff"
ICE = "#7cb4e4"
CORAL = "#ee3e58"
WOOD = "#a8622c"
TWIG = "#54301c"
COAL = "#20202e"

SHORE: list[Point] = [(-40, 760), (60, 830), (130, 940), (280, 990), (420, 1080), (600, 1090), (840, 1190)]
CHAIR = (430, 520)
TILT = 17


def paint(canvas: Canvas) -> None:
    _sand(canvas)
    _sea(canvas)
    _meltwater(canvas)
    _winter_clothes(canvas)
    with canvas.layer(at=(CHAIR[0] + 50, CHAIR[1] + 34), rotate=TILT, blur=5, opacity=0.45):
        canvas.path("M-170-340H190L170 290H-180Z", SAND_SHADE)
    with canvas.layer(at=CHAIR, rotate=TILT):
        _deckchair(canvas)
        with canvas.layer(shadow=9):
            _snowman(canvas)
    with canvas.layer(at=(620, 990), rotate=-16, shadow=3):
        _crab(canvas)
    with canvas.layer(shadow=10):
        for heading, length in ((88, 400), (-4, 390), (62, 330), (20, 330), (42, 250)):
            _palm_leaf(canvas, (-10, 0), heading, length, "#0c6a4c", "#48b04c")
        for heading, length in ((172, 300), (138, 230), (104, 280)):
            _palm_leaf(canvas, (830, -10), heading, length, "#0c6a4c", "#48b04c")
        for x, y in ((46, 84), (92, 50)):
            canvas.circle(x, y, 33, canvas.radial("#b87838", TWIG, centre=(0.35, 0.3), radius=0.7))


def _sand(canvas: Canvas) -> None:
    canvas.background(canvas.gradient("#f8c468", SAND, "#ffeab8"))
    for row in range(30):
        ripple = [(x, row * 44 - 220 + x * 0.35 + canvas.between(-9, 9)) for x in range(-40, 900, 70)]
        canvas.line(smooth(ripple), "#e0a050", 2.4, opacity=0.3, dash="130 40 60 30")
    brushes.specks(canvas, (0, 0, 800, 1100), 400, "#c88848", (0.6, 1.7))
    for x, y, turn in ((716, 450, 10), (722, 1050, 40)):
        with canvas.layer(at=(x, y), rotate=turn, shadow=2):
            for degrees in range(0, 360, 72):
                arm = [(0.0, 0.0), polar((0, 0), 32, degrees)]
                canvas.path(taper(arm, [20, 5]), "#f0743c")
                canvas.line(polyline(arm), "#ffe8c0", 3, dash="0 7")


def _sea(canvas: Canvas) -> None:
    water = smooth(SHORE) + "V1240H-40Z"
    canvas.line(smooth(SHORE), "#d8a868", 76, opacity=0.4)
    canvas.path(water, canvas.gradient("#b8f4dc", LAGOON, "#0878b0", start=(0.42, 0.3), to=(0.2, 1.1)))
    with canvas.layer(clip=water):
        for row in range(11):
            for column in range(15):
                centre = (column * 60 + row % 2 * 30, 800 + row * 42)
                cell = [polar(centre, canvas.between(20, 34), degrees) for degrees in range(0, 360, 60)]
                canvas.line(smooth(cell, closed=True), SNOW, 1.6, opacity=0.26)
        canvas.line(smooth([(x - 30, y + 66) for x, y in SHORE]), SNOW, 6, opacity=0.7, dash="150 24 40 20")
    for step in range(120):
        (x, y), _ = along(SHORE, step / 119)
        canvas.circle(x, y + canvas.between(-4, 4), canvas.between(6, 15), SNOW)
        canvas.circle(x - 8, y + canvas.between(16, 32), canvas.between(1, 4), SNOW)
    for x, y, turn in ((100, 1060, 30), (160, 1120, 10), (84, 1126, 20)):
        with canvas.layer(at=(x, y), rotate=turn - 50, shadow=2):
            canvas.path("M28 0C14-16-8-12-18-2L-32-12V12L-18 2C-8 12 14 16 28 0Z", "#ffd830")
            canvas.line("M6-9V9M-5-7V7M19-2h0", "#184878", 3.4)


def _meltwater(canvas: Canvas) -> None:
    pool = (
        "M190 690C130 740 170 800 220 820C280 846 250 880 216 906C180 936 200 970 170 1000L300 1040"
        "C270 980 290 960 340 950C400 940 440 970 490 930C520 900 580 900 570 850Q560 810 500 800Z"
    )
    canvas.glow(380, 840, 290, SAND_SHADE, opacity=0.6, squash=0.45)
    canvas.path(pool, canvas.gradient((0, "#48a8dc"), (0.6, "#8cdcec"), (0.85, "#8ce8e0"), (1, LAGOON, 0)))
    canvas.line("M290 860q60 24 130 16M264 912q-22 30-22 70M450 872q40-4 62-22M186 760q0 30 40 44", SNOW, 3)
    with canvas.layer(at=(302, 902), rotate=-20):
        canvas.path("M-16 4C-14-14 12-16 18 2Q0 14-16 4Z", SNOW)
        canvas.line(oval(0, 3, 27, 13), SNOW, 1.4)


def _winter_clothes(canvas: Canvas) -> None:
    with canvas.layer(shadow=3):
        for at, turn in (((116, 590), 12), ((152, 604), 15)):
            with canvas.layer(at=at, rotate=turn, scale=0.85):
                canvas.path("M-12 170V-130Q-14-164 0-184Q14-164 12-130V170Z", "#2878c8", "#184078")
                canvas.line("M0-140V-50M0 60V156", SNOW, 4)
                canvas.path("M-14-14h28v12h-28ZM-14 26h28v10h-28Z", COAL)
        for at, turn, flip in (((684, 590), 24, False), ((712, 672), -30, True)):
            with canvas.layer(at=at, rotate=turn, flip=flip):
                canvas.path("M-18 28L-22 10C-50-6-38-24-22-10C-26-56 28-56 24-8L18 28Z", "#2858a8")
                canvas.rect(-21, 22, 42, 16, SNOW, corner=6)
                canvas.line("M1-28V2M-12-20L14-6M14-20L-12-6", SNOW, 2.4)
        with canvas.layer(at=(668, 836), rotate=24):
            canvas.path("M-38-6L-46-84Q0-104 46-84L38-6Z", canvas.gradient("#50506c", COAL, to=(1, 0)))
            canvas.ellipse(0, 2, 64, 24, COAL)
            canvas.path("M-40-28Q0-12 40-28L38-4Q0 12-38-4Z", CORAL)
            canvas.ellipse(0, -85, 46, 15, "#585874")
            canvas.path("M-16-12l-14-14l12 0l4-10l6 18l16-10l-2 12l10 4Z", "#38a858")


def _deckchair(canvas: Canvas) -> None:
    for side in (-1, 1):
        canvas.line(f"M{side * 160}-230L{side * 196} 60L{side * 186} 330", "#7a4420", 15)
    cloth = "M-152-340H152Q136-40 168 250H-168Q-136-40-152-340Z"
    with canvas.layer(clip=cloth):
        for stripe in range(9):
            x = -180 + stripe * 40
            outline = (
                f"M{x}-350h41Q{(x + 41) * 0.8}-40 {(x + 41) * 1.08} 260H{x * 1.08}Q{x * 0.8}-40 {x}-350Z"
            )
            canvas.path(outline, "#ffb040" if stripe % 2 else CORAL)
        canvas.rect(
            -180, -340, 360, 600, canvas.gradient((0, "#701848", 0), (0.6, "#701848", 0.5), (1, "#701848", 0))
        )
    frame = "M-160-364L-178 290M160-364L178 290M-160-340H160M-176 256H176"
    canvas.line(frame, WOOD, 19)
    with canvas.layer(at=(-3, -3)):
        canvas.line(frame, "#e4a860", 6)
    canvas.line("M-161-340h0M161-340h0M-177 256h0M177 256h0", TWIG, 7)


def _snowman(canvas: Canvas) -> None:
    canvas.path(taper([(70, -80), (150, -130), (206, -206)], [16, 12]), TWIG)
    canvas.path(taper([(206, -206), (150, -246), (70, -256)], [13, 8]), TWIG)
    canvas.line("M118-252l-24-24M112-252l-26 14M172-160l30 2", TWIG, 6)
    canvas.path(taper([(-80, -70), (-150, -30), (-214, -40), (-246, -84)], [16, 12, 9]), TWIG)
    base = (
        "M-90 30C-150 60-166 140-150 196C-170 226-150 250-128 256C-112 262-126 322-104 324"
        "C-84 324-98 270-74 272C-54 274-66 300-46 300C-28 300-36 276-14 280C10 284-8 356 18 356"
        "C42 354 22 284 50 280C72 278 62 312 82 310C100 308 86 266 116 260C160 254 170 224 150 194"
        "C164 130 146 60 90 30Z"
    )
    chest = (
        "M-64-126C-120-96-132-10-100 40C-90 54-94 88-78 88C-62 88-72 62-52 68C-20 82 20 80 44 72"
        "C60 68 50 116 68 116C86 116 74 62 94 46C134 0 122-96 64-126Z"
    )
    for ball in (base, chest):
        canvas.path(ball, SNOW, "#a8d0f0", 1.5)
        canvas.shade(ball, ICE, (22, 14), blur=13, opacity=0.75)
        if ball == base:
            canvas.glow(8, 76, 130, ICE, squash=0.45)
    brushes.specks(canvas, (-110, 110, 110, 240), 50, ICE)
    for x, y in ((0, -14), (4, 34), (-8, 150)):
        canvas.path(f"M{x - 12} {y - 4}l9-9l13 3l3 13l-11 9l-12-5Z", COAL)
        canvas.line(f"M{x - 6} {y - 5}l5-3", "#9898b8", 2.4)
    canvas.ellipse(-12, 204, 11, 9, "#b4d4f0")
    canvas.path("M-112 346q-12 22 0 24q12-2 0-24ZM20 372q-11 20 0 22q11-2 0-22Z", SNOW)
    for step in range(9):
        at, _ = along([(-84, -116), (-56, -72), (0, -54), (56, -72), (84, -116)], step / 8)
        for degrees in range(step * 20, step * 20 + 360, 72):
            canvas.circle(*polar(at, 11, degrees), 9, ("#f858a8", "#ffd030", "#a858d8")[step % 3])
        canvas.circle(*at, 4.5, "#fff8d8")
    with canvas.layer(at=(0, -196), rotate=-10):
        _face(canvas)
    with canvas.layer(at=(-252, -100), rotate=-14):
        _cocktail(canvas)


def _face(canvas: Canvas) -> None:
    head = (
        "M0-96C60-98 100-54 98 2C98 36 84 56 70 70C62 80 70 110 56 110C42 110 50 86 34 90"
        "C-40 108-98 66-98 0C-98-54-56-94 0-96Z"
    )
    canvas.path(head, SNOW, "#a8d0f0", 1.5)
    canvas.shade(head, ICE, (15, 13), blur=10, opacity=0.7)
    for flip in (False, True):
        canvas.glow(-62 if flip else 62, 22, 28, "#ff7890", opacity=0.8)
        with canvas.layer(flip=flip):
            lens = "M10-40Q44-52 82-44C82 4 18 12 10-40Z"
            canvas.path(lens, canvas.gradient("#181850", "#7828a0", "#ff8858"), COAL, 7)
            canvas.line("M0-38H10M82-42l9 2M28-66q18-12 36-2", COAL, 6)
    canvas.line("M-62-20l16-18M-50-15l8-9M30-20l16-18M42-15l8-9", SNOW, 3.4, opacity=0.8)
    for step in range(8):
        at, _ = along([(-54, 34), (-28, 60), (4, 68), (34, 58), (56, 32)], step / 7)
        canvas.circle(*at, 6.4, COAL)
    canvas.path("M6-6C-20-12-70 8-104 26C-66 28-16 30 6 22Q18 8 6-6Z", canvas.gradient("#ffa030", "#e85814"))
    canvas.line("M-16-3q6 8 2 15M-42 12q4 7 0 13M-64 13l2 7", "#b84410", 2)
    canvas.path("M80-74q-10 20 0 22q11-2 0-22ZM-78 52q-8 16 0 18q9-2 0-18Z", "#8cd0f4")


def _cocktail(canvas: Canvas) -> None:
    canvas.line("M6-60L22-122L56-130", "#18a8b0", 6)
    canvas.line("M-8-70L-30-122", TWIG, 2.4)
    canvas.path("M-72-102L-36-138L14-134Q-24-108-72-102Z", "#f858a8")
    canvas.line("M-36-138L-44-108M-36-138L-14-118", SNOW, 1.6)
    canvas.circle(36, -80, 19, "#c8f070", "#48a038", 4)
    canvas.path(
        "M-38-82H38C40-44 20-26 4-20V22L24 30H-24L-4 22V-20C-20-26-40-44-38-82Z", "#e8fcff", "#58a8c8"
    )
    canvas.path("M-33-68H33C30-42 14-28 0-26C-14-28-30-42-33-68Z", canvas.gradient("#ff9830", "#e82858"))
    canvas.path("M-20-76l16-3l3 16l-16 3ZM6-74l14 3l-3 14l-14-3Z", SNOW, opacity=0.85)
    canvas.line("M10 16L-12 8l2-6M10 16L-4-6M10 16L12-8l-8-4", TWIG, 6)


def _crab(canvas: Canvas) -> None:
    """It makes off with the missing button."""
    for flip in (False, True):
        with canvas.layer(flip=flip):
            canvas.line("M30 2l26-2l14 18M28 10l22 8l8 20M20 16l14 14l0 16M28-10Q56-20 46-44", "#c8301c", 6)
            canvas.path("M48-36C66-56 48-80 24-76L38-60L18-58C20-42 34-34 48-36Z", "#f04c28")
            canvas.line("M11-18v-14", "#c8301c", 4)
            canvas.circle(11, -34, 7, SNOW)
            canvas.circle(10, -36, 3.4, COAL)
    canvas.path("M-40-4C-30-30 30-30 40-4C32 28-32 28-40-4Z", canvas.gradient("#ff7840", "#d83020"))
    canvas.line("M-11-2Q0 9 11-2", COAL, 2.4)
    canvas.path("M-20-72l12-14l20 2l9 16l-12 14l-22-2Z", COAL)


def _palm_leaf(canvas: Canvas, root: Point, heading: float, length: float, dark: str, light: str) -> None:
    rib = [root, polar(root, length * 0.55, heading - 7), polar(root, length, heading + 4)]
    for step in range(3, 23):
        at, direction = along(rib, step / 22)
        reach = length * 0.25 * (1.15 - (step / 22 - 0.35) ** 2 * 1.6)
        for side, colour in ((-1, light), (1, dark)):
            turn = side * (58 - step * 1.7)
            leaflet = [at, polar(at, reach / 2, direction + turn), polar(at, reach, direction + turn * 0.8)]
            canvas.path(taper(leaflet, [5, 14, 0.5]), colour)
    canvas.path(taper(rib, [8, 2]), light)
