"""The last match burns in the snow, and a family sits at dinner inside its flame."""

from generators.cards import brushes
from generators.cards.canvas import Canvas, mix
from generators.cards.geometry import Point, along, oval, smooth, taper

NIGHT, BLUE, FROST, SNOW = "#081434", "#24508c", "#90b8e4", "#e4f0ff"
EMBER, ORANGE, YELLOW, CREAM = "#c8441c", "#f8902c", "#ffd468", "#fff8e0"
INK, PINE = "#341c1c", "#2c6848"
CRIMSON, SCARLET, VERMILION = "#b81420", "#e82c18", "#ff5c1c"

# The wind blows from the right and tears the flame into tongues.
FLAME = (
    "M0 0C-100-4-176-50-208-124Q-226-166-276-178Q-254-196-228-194C-240-250-304-256-344-318"
    "Q-306-298-264-310C-284-376-374-388-408-482C-366-444-328-452-288-458C-310-540-392-570-404-690"
    "C-350-606-280-640-204-596Q-216-650-262-696C-180-660-110-664-54-580Q-46-622-76-668"
    "C10-630 62-574 76-506Q100-536 88-580C154-522 176-462 170-404Q196-424 196-470"
    "C240-400 240-340 228-290Q250-302 258-334C278-140 150-6 0 0Z"
)


def paint(canvas: Canvas) -> None:
    _street(canvas)
    _snow(canvas)
    canvas.background(canvas.gradient((0, NIGHT, 0.6), (0.6, NIGHT, 0)))
    canvas.glow(410, 470, 520, SCARLET, opacity=0.55)
    _gusts(canvas)
    _match(canvas)
    with canvas.layer(at=(470, 786)):
        _flame(canvas)
    canvas.path(taper([(476, 812), (470, 778)], (42, 54)), canvas.gradient("#ffb040", "#b02c18", INK))
    canvas.line("M456 780q6-12 20-10M466 792l8-6l8 8", YELLOW, 2.5)
    with canvas.layer(at=(200, 1084), scale=1.14, shadow=6):
        _girl(canvas)
    _snowfall(canvas)


def _street(canvas: Canvas) -> None:
    canvas.background(canvas.gradient("#1c3c78", "#2c5c9c", "#4c84bc", FROST))
    for x, height, scale, tone in (
        (340, 110, 0.55, 0.05),
        (430, 110, 0.45, 0.05),
        (570, 110, 0.55, 0.08),
        (230, 300, 0.8, 0.25),
        (680, 200, 0.8, 0.25),
        (120, 480, 1.0, 0.55),
        (790, 500, 1.1, 0.6),
        (-10, 480, 1.25, 0.8),
    ):
        with canvas.layer(at=(x, 930), scale=scale, rotate=(420 - x) / 70):
            wall = mix("#3c6ca8", NIGHT, tone)
            canvas.rect(26, -height - 100, 22, 80, wall)
            canvas.path(f"M-74 0V{-height}L0 {-height - 110}L74 {-height}V0Z", wall)
            with canvas.layer(at=(0, -height)):
                canvas.path(
                    "M-86 10L0-122L86 10L72 8L68 30L63 0L52-12L49 10L44-26Q14-56 0-90"
                    "Q-14-56-44-26L-49 6L-53-12L-63 0L-68 34L-73 8Z",
                    mix(SNOW, wall, 0.35),
                )
            for y in range(20 - height, -50, 92):
                for left in (-48, 16):
                    canvas.path(f"M{left} {y + 50}v-36a16 16 0 0 1 32 0v36z", mix(wall, NIGHT, 0.55))
                    canvas.line(f"M{left + 16} {y}v50m-16-28h32", wall, 2.5)
                    canvas.line(f"M{left - 3} {y + 52}h38", mix(FROST, wall, 0.4), 6)
    canvas.glow(400, 900, 560, FROST, squash=0.3, opacity=0.7)


def _snow(canvas: Canvas) -> None:
    canvas.path("M0 900Q200 860 420 904T800 884V1200H0Z", canvas.gradient("#88b0e0", BLUE))
    canvas.path("M0 990Q200 940 460 972T800 950V1200H0Z", canvas.gradient("#b8d4f4", "#4c7cbc"))
    canvas.glow(470, 1050, 340, "#ffb890", squash=0.36)
    canvas.path(taper([(200, 1080), (100, 1110), (-20, 1130)], (60, 80)), BLUE, opacity=0.5)
    for stick in (
        [(640, 1010), (650, 930), (680, 880), (712, 884)],
        [(580, 1126), (650, 1100), (710, 1064), (730, 1034)],
    ):
        canvas.path(taper(stick, (17, 15, 9, 8)), canvas.gradient("#141424", "#141424", "#c8b498"))
        x, y = stick[-1]
        canvas.ellipse(x, y, 14, 12, "#141424")
        canvas.ellipse(x, y - 10, 12, 5, SNOW)
        canvas.line(f"M{x} {y - 20}c-4-26-30-14-40-34s-30-10-46-24", SNOW, 2.5, opacity=0.4)
    canvas.path("M612 1018Q640 994 674 1016Z", "#b8ccec")
    canvas.path("M0 1170Q200 1120 420 1160T800 1130V1200H0Z", canvas.gradient("#7ca4d8", BLUE))
    brushes.specks(canvas, (260, 980, 700, 1130), 80, "#ffffff")


def _match(canvas: Canvas) -> None:
    canvas.glow(510, 1078, 70, BLUE, squash=0.25, opacity=0.6)
    wood = canvas.gradient((0, INK), (0.14, INK), (0.3, "#e8a858"), (1, "#f8dca0"))
    canvas.path("M460 800L494 796L528 1076L494 1080Z", wood)
    canvas.path("M484 798L494 796L528 1076L517 1078Z", "#70381c", opacity=0.5)
    canvas.line("M478 880l16 130M490 920l16 140", "#b87838", 1.4)
    canvas.path(
        "M462 1090Q486 1062 510 1072Q536 1060 560 1088Q510 1100 462 1090Z",
        canvas.gradient("#fff4dc", "#c8c8d0"),
    )


def _flame(canvas: Canvas) -> None:
    with canvas.layer(scale=1.02, blur=14, opacity=0.8):
        canvas.path(FLAME, SCARLET)
    canvas.path(FLAME, canvas.gradient(SCARLET, CRIMSON, SCARLET))
    with canvas.layer(clip=FLAME):
        for scale, turn, colour in ((0.92, 1, SCARLET), (0.82, -1, VERMILION), (0.68, 3, "#ff8c30")):
            with canvas.layer(scale=scale, rotate=turn):
                canvas.path(FLAME, colour)
        canvas.glow(0, -290, 250, "#ffd8a0", squash=0.8)
        with canvas.layer(at=(-62, 22), rotate=-4):
            _lamp(canvas)
        canvas.ellipse(0, -30, 280, 100, CRIMSON)
        _family(canvas)
        _table(canvas)
    canvas.shade(FLAME, SCARLET, (0, 0), blur=12, opacity=1)
    canvas.line(FLAME, "#ff8438", 3.5)
    canvas.path(
        "M-96-14Q-50-12-34-48Q-20-26 0-62Q20-26 34-48Q50-12 96-14Q0 30-96-14Z",
        canvas.gradient(CREAM, YELLOW, "#68a8f8"),
    )
    _embers(canvas)


def _embers(canvas: Canvas) -> None:
    for x, y, scale, turn in (
        (-282, -654, 1.1, -50),
        (-130, -668, 0.9, -52),
        (-356, -512, 0.9, -48),
        (-336, -346, 1, -60),
        (-290, -214, 1.1, -64),
        (44, -630, 0.9, -36),
    ):
        with canvas.layer(at=(x, y), scale=scale, rotate=turn):
            canvas.path("M0 0C-20-20 6-34-2-66C20-40 8-30 14-34Q14-10 0 0Z", VERMILION)
    for _ in range(46):
        left, top = canvas.between(-430, -220), canvas.between(-720, -200)
        length = canvas.between(4, 14)
        canvas.line(
            f"M{left:.0f} {top:.0f}l{-length:.0f} {-length * 0.6:.0f}", ORANGE, canvas.between(1.5, 3)
        )


def _gusts(canvas: Canvas) -> None:
    for gust in (
        [(820, 330), (720, 270), (640, 160), (500, 90)],
        [(820, 250), (730, 200), (670, 120), (580, 70)],
        [(820, 800), (680, 830), (520, 850), (330, 790), (160, 680), (20, 660)],
        [(820, 740), (700, 790), (580, 812)],
        [(340, 830), (180, 740), (20, 720)],
    ):
        canvas.path(taper(gust, (2, 20, 10, 1)), SNOW, opacity=0.14)
        canvas.line(smooth(gust), SNOW, 1.8, opacity=0.55, dash="120 18 30 18")


def _lamp(canvas: Canvas) -> None:
    canvas.path("M18-600h4V-450h-4Z", canvas.gradient((0, "#601810", 0), (0.5, "#601810")))
    canvas.line("M-34-474Q-30-440 20-452Q70-440 74-474M-6-468Q0-450 20-452Q40-450 46-468", "#601810", 4.5)
    for x in (-34, -6, 46, 74):
        canvas.glow(x, -500, 28, "#ffffff")
        canvas.rect(x - 3.5, -492, 7, 22, CREAM)
        canvas.ellipse(x, -500, 3.5, 7, "#ffffff")


def _family(canvas: Canvas) -> None:
    for place, scale, tilt, coat, skin, hair, style in (
        ((-66, -336), 1.1, 6, PINE, "#d8945c", "#4c2818", "beard"),
        ((88, -330), 1.04, -8, "#34509c", "#e8a874", "#6c3018", "long"),
        ((-168, -258), 0.92, 4, "#6c447c", "#e8ac80", "#f4f0ec", "bun"),
        ((172, -244), 0.78, -6, "#2c7088", "#d8945c", "#341c1c", "short"),
    ):
        with canvas.layer(at=place, scale=scale, rotate=tilt):
            _diner(canvas, coat, skin, hair, style)
    canvas.line("M-14-200V-290Q12-314 38-290V-200M3-298V-200M21-298V-200M-14-272H38", "#8c401c", 5.5)


def _diner(canvas: Canvas, coat: str, skin: str, hair: str, style: str) -> None:
    drink = "#ffffff" if style == "short" else "#b82838"
    if style == "long":
        canvas.path("M-28-10C-28-48 30-48 30-8Q48 40 30 52H-28Q-44 30-28-10Z", hair)
    if style == "bun":
        canvas.circle(-4, -38, 15, hair, "#b8a098", 1.5)
    canvas.path("M-44 130V66Q-42 38-10 34H10Q42 38 44 66V130Z", canvas.gradient(coat, mix(coat, INK, 0.4)))
    canvas.path("M-9 18H9V36L0 46L-9 36Z", mix(skin, EMBER, 0.2))
    canvas.path("M-11 32L0 46L11 32L22 39L12 54L0 46L-12 54L-22 39Z", CREAM)
    canvas.line("M-30 68H30", YELLOW, 3, dash="0.1 8")
    canvas.path("M-25-6C-26-38 26-38 25-6C26 36-26 36-25-6Z", skin)
    canvas.path("M-26 4C-38-46 38-46 26 4Q22-16 6-21Q-8-10-22-12Z", hair)
    if style == "beard":
        canvas.path("M-25 0Q-18 14 0 8Q18 14 25 0Q26 40 0 42T-25 0Z", hair)
    canvas.line("M-16-2q5-6 10 0M6-2q5-6 10 0", INK, 2.2)
    canvas.line("M-2 6q2 2 5 0", EMBER, 1.6)
    canvas.path("M-8 13H8Q0 26-8 13Z", CREAM, "#8c2420", 1.6)
    for x in (-16, 16):
        canvas.circle(x, 7, 5, "#e84c3c", opacity=0.4)
    with canvas.layer(at=(0, -4), flip=style in ("beard", "short"), scale=0.9):
        canvas.path(taper([(34, 60), (50, 88), (56, 58)], (22, 18, 13)), mix(coat, CREAM, 0.12))
        canvas.path("M47 14H69Q69 34 60 36V56H56V36Q47 34 47 14Z", drink, CREAM, 1.5)
        canvas.path(taper([(56, 56), (57, 44)], (13, 15)), skin)
        canvas.line("M57 43h7M57 48h7", EMBER, 1)


def _table(canvas: Canvas) -> None:
    canvas.line("M-86-120L-90-52M86-120L90-52", "#6c2c14", 14)
    cloth = "M-176-182L-182-112Q-140-84-96-96Q-50-72 0-86Q50-72 96-96Q140-84 182-112L176-182Z"
    canvas.path(cloth, canvas.gradient("#f0c890", CREAM))
    canvas.line("M-178-126Q0-74 178-126", EMBER, 6, dash="0.1 13")
    canvas.line("M-92-150l-4 52M0-146v58M92-150l4 52", "#d89858", 2)
    canvas.path(oval(0, -184, 177, 40), "#fffdf4", "#e8b878")
    for x, y in ((-132, -186), (132, -186), (-76, -206), (84, -206)):
        canvas.path(oval(x, y, 24, 8) + oval(x, y, 13, 4), "#ffffff", "#488898", 1.8)
    canvas.path(oval(0, -172, 68, 18), "#e4e8e0", "#488898")
    canvas.path(
        "M-48-176C-56-224 14-236 42-190Q46-168 0-166Q-40-164-48-176Z",
        canvas.radial("#f8b050", "#a0441c", centre=(0.4, 0.2), radius=0.8),
    )
    canvas.line("M26-198L52-216", CREAM, 6)
    canvas.circle(54, -218, 6, CREAM, "#d89858", 1.4)
    canvas.path(taper([(-2, -184), (16, -190), (34, -203)], (28, 24, 8)), "#c86828", "#8c3c18", 1.5)
    for x in range(-52, 60, 21):
        canvas.ellipse(x + 9, -162 - abs(x) / 7, 8, 4, PINE)
        canvas.circle(x, -163 - abs(x) / 7, 6, "#d83028")
    canvas.line("M-22-224c-12-14 10-20 0-36M-2-228c-12-14 10-20 0-36", "#ffffff", 3, opacity=0.7)


def _girl(canvas: Canvas) -> None:
    skin = "#f4ccac"
    canvas.path(taper([(-40, -6), (-84, -2), (-104, 6)], (24, 18, 10)), "#c8bcc8")
    skirt = "M-50-110C-84-70-88-24-68 4Q10 18 86 4C104-20 70-56 34-70L30-120Z"
    canvas.path(skirt, "#2c3c68")
    canvas.shade(skirt, "#f0a860", (7, -5), blur=4, opacity=0.7)
    canvas.line("M-30-50Q-40-20-30 6M6-50Q10-20 22 8", NIGHT, 2.5, opacity=0.6)
    canvas.path("M36-40l26 6l-5 25l-26-6z", "#7880a4", SNOW, 1.5, dash="3 4")
    for arm, colour in (
        ([(16, -140), (60, -134), (88, -172)], "#34406c"),
        ([(6, -124), (62, -100), (108, -132)], "#546494"),
    ):
        canvas.path(taper(arm, (30, 25, 17)), colour)
        with canvas.layer(at=arm[-1], rotate=30):
            canvas.ellipse(0, -12, 10, 13, skin)
            for finger in range(4):
                canvas.line(
                    f"M{finger * 4.6 - 6} -16l{finger * 2 - 3} {abs(finger - 1.4) * 3 - 21}", skin, 4.8
                )
            canvas.line("M-6-7l-11-11", skin, 5.4)
    shawl = "M-20-250C-66-240-70-196-50-166C-76-140-84-96-92-52Q-20-62 36-130L30-166C54-200 34-256-20-250Z"
    canvas.path(shawl, "#4c78a8")
    with canvas.layer(clip=shawl):
        for step in range(-4, 12):
            canvas.line(
                f"M-100 {-250 + step * 22}q70 40 150 70M-100 {-190 + step * 22}q80-10 150-80",
                FROST,
                2,
                opacity=0.4,
            )
    canvas.shade(shawl, NIGHT, (-20, 6), blur=10, opacity=0.6)
    canvas.shade(shawl, "#ffd090", (6, -4), blur=3, opacity=0.9)
    hem: list[Point] = [(-92, -52), (-24, -77), (32, -126)]
    for step in range(18):
        (x, y), _ = along(hem, step / 17)
        canvas.line(f"M{x:.0f} {y:.0f}l-2 13", FROST, 2.4)
    with canvas.layer(at=(8, -202), rotate=-24):
        canvas.ellipse(-2, 0, 33, 38, "#7c4428")
        canvas.path(
            "M-14-10Q0-34 26-28Q35-18 33-6L41 5L34 9Q36 14 32 17Q32 36 12 35Q-16 30-14-10Z",
            canvas.gradient("#c8a4ac", "#ffdcb0", to=(1, 0)),
        )
        canvas.path("M-20 20Q-26-36 28-34Q18-18 2-14Q-4 6-20 20Z", "#7c4428")
        canvas.circle(12, 13, 8, "#f06c60", opacity=0.5)
        canvas.ellipse(21, -4, 6, 5.5, "#ffffff")
        canvas.circle(23, -5, 4.2, INK)
        canvas.circle(24.5, -6.5, 1.4, YELLOW)
        canvas.line("M13-6q7-7 15-3M14-14q7-1 12-5M24 19q4 3 8-1", INK, 1.6)
    canvas.path("M22-248C-40-262-66-200-34-160L8-150L14-164C-24-176-24-226 22-238Z", "#5c88b8", FROST, 1.5)
    canvas.path(taper([(-50, -222), (-32, -243), (-2, -251)], (3, 12, 4)), SNOW)


def _snowfall(canvas: Canvas) -> None:
    for _ in range(420):
        x, y = canvas.between(0, 800), canvas.between(0, 1200)
        if ((x - 430) / 300) ** 2 + ((y - 450) / 370) ** 2 > 1:
            size = canvas.between(1, 3.4)
            flake = [(x, y), (x + size * 5, y - size * 1.2)]
            canvas.path(taper(flake, (size * 1.8, 0.4)), SNOW, opacity=canvas.between(0.3, 0.9))
    for x, y, scale in ((690, 130, 1.2), (590, 96, 0.55), (90, 660, 0.7), (724, 760, 0.6)):
        for turn in range(12, 372, 60):
            with canvas.layer(at=(x, y), scale=scale, rotate=turn):
                canvas.line("M0 0V-36M-9-24L0-15L9-24M-5-33L0-27L5-33", SNOW, 2.2, opacity=0.85)
