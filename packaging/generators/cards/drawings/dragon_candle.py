"""An enormous dragon very carefully lights the candle on a small knight's birthday cake."""

from generators.cards import brushes
from generators.cards.canvas import Canvas, mix
from generators.cards.geometry import Point, along, oval, polar, smooth, taper

INK = "#26091a"
WINE = "#5c1228"
RED = "#c2362c"
EMBER = "#f58a3c"
GOLD = "#ffcf70"
CREAM = "#fff1cf"
TEAL = "#2f9c98"
STEEL = "#44506e"
NECK = [(600, 500), (668, 320), (570, 160), (350, 130), (160, 270), (70, 520), (-50, 800)]
FLAME = (352, 838)


def paint(canvas: Canvas) -> None:
    _cave(canvas)
    _wing(canvas)
    _neck(canvas)
    _hoard(canvas)
    canvas.glow(330, 880, 400, EMBER, opacity=0.6)
    _floor(canvas)
    _paw(canvas)
    with canvas.layer(at=(392, 728), rotate=-50, scale=0.98):
        _horns(canvas)
        _head(canvas)
        _face(canvas)
    _cake(canvas)
    with canvas.layer(at=(165, 1085), scale=1.08, shadow=5):
        _knight(canvas)
    _flame(canvas)
    _failures(canvas)


def _cave(canvas: Canvas) -> None:
    canvas.background(canvas.gradient("#140a1e", "#1c1230", "#33142a", "#3a1420"))
    mouth = "M90 760C100 560 150 300 330 230C500 200 560 400 560 760Z"
    with canvas.layer(clip=mouth):
        canvas.background(canvas.gradient((0.2, "#101c3c"), (0.6, "#28586c")))
        brushes.starfield(canvas, (100, 230, 480, 620), 90)
        canvas.path("M90 640L170 590L220 620L290 570L420 650V780H90Z", "#22344c")
        canvas.path("M205 640V560l9-26l9 26v20h14v-44l11-34l11 34v56h12v-20l8-20l8 20v70Z", "#161e38")
        for x, y in ((212, 566), (246, 545), (246, 580)):
            canvas.rect(x, y, 4, 9, GOLD)
    canvas.path("M0 720Q140 640 260 630T800 640V1200H0Z", canvas.gradient((0, "#161e38"), (0.25, "#2e1226")))


def _wing(canvas: Canvas) -> None:
    canvas.path("M820 900L560 600L640 30Q720 110 820 60Z", canvas.gradient("#2c0d22", WINE))
    canvas.path("M40 600L-20 20L330-10Q230 60 300 200Z", canvas.gradient("#2c0d22", "#6a1c2c"))
    for tip in ((30, -10), (150, 0), (290, 0)):
        canvas.path(taper([(0, 420), (tip[0] * 0.4, 180), tip], (18, 4)), "#7c2430")


def _scales(canvas: Canvas, at: Point, size: float, turn: float, colour: str, edge: float) -> None:
    with canvas.layer(at=at, scale=size, rotate=turn):
        canvas.path("M-8-12Q10-14 18 0Q10 14-8 12", colour)
        canvas.line("M0-12Q12-11 18 0Q12 11 0 12", GOLD, 1, opacity=edge)


def _neck(canvas: Canvas) -> None:
    for step in range(3, 24):
        place, heading = along(NECK, step / 24)
        with canvas.layer(at=polar(place, 66 + step * 1.1, heading + 90), rotate=heading + 180):
            canvas.path("M-30 16Q-16-24-30-52Q16-34 30 16Z", "#b8602e", INK, 2)
    outline = taper(NECK, (190, 150, 160, 190, 230))
    with canvas.layer(shadow=10):
        canvas.path(outline, WINE)
    with canvas.layer(clip=outline):
        for step in range(64, -1, -1):
            place, heading = along(NECK, step / 64)
            for row in range(-2, 6):
                tone = mix("#a82a2a", WINE, canvas.between(0, 0.3) + step / 110)
                _scales(
                    canvas, polar(place, row * 26 + step % 2 * 13, heading + 90), 1.25, heading, tone, 0.4
                )
        for step in range(40, -1, -1):
            place, heading = along(NECK, step / 40)
            with canvas.layer(at=polar(place, 36 + step * 0.4, heading - 90), rotate=heading):
                canvas.path(
                    "M-26 0Q0 10 22 0Q32-40 22-90H-26Z", mix("#e09a4c", "#8c4430", step / 40), WINE, 2.5
                )
    canvas.shade(outline, INK, (-14, -34), blur=18, opacity=0.7)


def _hoard(canvas: Canvas) -> None:
    ridge = [(-20, 850), (120, 800), (300, 850), (520, 800), (680, 730), (820, 760)]
    canvas.path(smooth(ridge) + "V1100H-20Z", canvas.gradient("#6e3420", "#2c1020"))
    for _ in range(420):
        (x, y), _heading = along(ridge, canvas.between(0, 1))
        depth = canvas.between(0, 1) ** 2
        with canvas.layer(at=(x, y + depth * 170), rotate=canvas.between(-30, 30)):
            canvas.ellipse(0, 0, 8, 4, mix("#d89440", "#5a2820", min(1, depth + canvas.between(0, 0.6))))


def _floor(canvas: Canvas) -> None:
    canvas.path("M0 1010Q400 950 800 1010V1200H0Z", canvas.gradient("#6a2c24", "#1e0a18"))
    canvas.glow(330, 1075, 330, "#ffae52", opacity=0.85, squash=0.3)
    canvas.line(
        "M0 1050Q400 1000 800 1050M0 1130Q400 1090 800 1130M250 1030L200 1112M520 1030L570 1114"
        "M380 1110V1200",
        INK,
        2,
        opacity=0.35,
    )
    canvas.glow(135, 1088, 100, INK, squash=0.18)
    canvas.glow(640, 1030, 200, INK, squash=0.25)
    canvas.glow(355, 1085, 130, INK, squash=0.2)
    for _ in range(46):
        x, y = canvas.between(50, 600), canvas.between(1085, 1170)
        canvas.ellipse(x, y, 4, 2, canvas.random.choice((TEAL, CREAM, RED, GOLD)))


def _paw(canvas: Canvas) -> None:
    arm = taper([(880, 700), (770, 850), (660, 915)], (190, 140, 130))
    skin = canvas.gradient(EMBER, RED, WINE, start=(450, 900), to=(800, 900), absolute=True)
    fingers = (
        [(660, 885), (585, 862), (525, 880), (500, 912)],
        [(670, 915), (600, 910), (548, 940), (528, 975)],
        [(700, 930), (655, 940), (612, 968), (598, 1000)],
    )
    with canvas.layer(shadow=7):
        canvas.path(arm, skin)
    with canvas.layer(clip=arm):
        for column in range(13):
            for row in range(15):
                _scales(canvas, (640 + column * 18, 650 + row * 26 + column % 2 * 13), 0.95, 155, "none", 0.4)
    for finger in fingers:
        with canvas.layer(at=finger[-1]):
            canvas.path("M-14-4C-34 16-34 46-20 66C-14 42 0 26 16 10Z", canvas.gradient(CREAM, GOLD), WINE, 2)
        canvas.path(taper(finger, (60, 54, 46, 36)), skin)
        canvas.line(smooth([(x + 10, y + 21) for x, y in finger]), WINE, 4, opacity=0.7)
        for step in range(3, 10):
            place, heading = along(finger, step / 9)
            _scales(canvas, place, 1.2, heading, "none", 0.8)
    canvas.shade(arm, INK, (30, 16), blur=14, opacity=0.5)


def _horns(canvas: Canvas) -> None:
    horns: tuple[tuple[list[Point], str], ...] = (
        ([(310, -150), (370, -225), (450, -262), (485, -335)], "#a06a48"),
        ([(380, -115), (465, -165), (550, -185), (610, -255)], "#efc888"),
    )
    for angle in range(-30, 100, 21):
        with canvas.layer(at=polar((370, 0), 85, angle), rotate=angle * 0.6):
            canvas.path("M0-34Q60-34 104-18Q66 0 0 34Z", canvas.gradient(RED, EMBER, to=(1, 0)), INK, 2)
    for spine, colour in horns:
        outline = taper(spine, (66, 46, 30, 3))
        canvas.path(outline, colour, INK, 2)
        with canvas.layer(clip=outline):
            for step in range(12):
                place, heading = along(spine, step / 12)
                with canvas.layer(at=place, rotate=heading):
                    canvas.line("M0-34Q16 0 0 34", "#7c4030", 2, opacity=0.7)
        canvas.shade(outline, WINE, (2, -14), blur=6)
    canvas.path(
        "M48-90Q54-140 92-160Q82-122 96-84ZM124-78Q136-116 160-124Q154-100 166-84ZM168-86"
        "Q176-124 198-136Q194-116 204-102Z",
        "#efc888",
        INK,
        2,
    )
    canvas.path("M60 54Q76 100 116 116L108 86Q136 120 170 124L156 92Q190 126 226 130L206 76Z", EMBER, WINE, 2)


def _head(canvas: Canvas) -> None:
    outline = (
        "M0 0C-20 0-22-24-4-30C-12-60 10-92 48-98C78-104 98-88 116-84C160-78 196-96 226-130"
        "C246-176 310-192 356-166C420-160 470-110 480-40C490 40 440 120 350 128"
        "C290 132 250 96 200 80C150 64 100 70 60 62C30 56 18 40 14 32C-12 36-18 10 0 0Z"
    )
    with canvas.layer(shadow=12):
        canvas.path(outline, canvas.gradient("#ffa648", "#e2502c", RED, "#86202a", to=(1, 0)))
    with canvas.layer(clip=outline):
        for column in range(24):
            for row in range(17):
                x, y = 110 + column * 16, -190 + row * 22 + column % 2 * 11
                _scales(canvas, (x, y), 0.8, 0, "none", min(0.45, column * 0.035))
        canvas.path(
            "M-20 4C30-6 60 12 110 10C170 6 230 40 290 14C300 80 380 100 450 80L400 150H-20Z",
            canvas.gradient("#ffdc90", "#d88040", to=(1, 0)),
        )
        for x in range(60, 400, 30):
            canvas.line(f"M{x} {34 + max(0, x - 180) * 0.34}q-4 26 12 60", "#a8502c", 2, opacity=0.6)
    canvas.shade(outline, INK, (26, -16), blur=16, opacity=0.55)
    canvas.shade(outline, CREAM, (-8, 2), blur=4, opacity=0.85)


def _face(canvas: Canvas) -> None:
    canvas.circle(
        312, 22, 68, canvas.radial((0, "#ff9a68"), (0.7, "#e4543a"), (1, RED, 0.3), centre=(0.4, 0.45))
    )
    canvas.line("M274-34C236-10 236 56 280 82", WINE, 4)
    canvas.line("M0 1C30-6 60 12 110 10C160 7 200 32 244 20M26-22q10 8 8 16M30 26q8-6 6-14", WINE, 4.5)
    canvas.ellipse(-4, 2, 9, 7, INK)
    canvas.path("M92 12l8 22l11-22ZM150 14l6 18l12-15Z", CREAM, WINE, 1.5)
    canvas.path("M32-58C34-80 66-82 72-62C58-68 48-62 44-50Z", INK)
    canvas.line("M24-62C28-94 78-94 84-60M128-62q12 8 14 22M150-66q12 8 14 22", WINE, 3, opacity=0.7)
    canvas.glow(290, -100, 90, INK, opacity=0.65, squash=0.8)
    eye = "M236-78C240-132 304-152 340-104C324-60 272-52 236-78Z"
    canvas.path(eye, CREAM)
    with canvas.layer(clip=eye):
        canvas.circle(268, -90, 32, canvas.radial("#e8f08a", "#6cc08a", "#1c6c6c"), INK, 2)
        canvas.ellipse(264, -89, 17, 20, INK)
        canvas.circle(253, -88, 6, "#ffffff")
        canvas.circle(274, -80, 2.5, "#ffffff")
        canvas.path("M230-104Q290-124 344-100V-160H230Z", "#d0482e", INK, 5)
    canvas.line(eye, INK, 4)
    canvas.line("M250-52Q296-36 334-66", WINE, 3)
    canvas.path(taper([(238, -146), (272, -166), (320, -154), (362, -122)], (8, 22, 16, 3)), GOLD, WINE, 2)
    canvas.path(
        "M392-66C420-110 480-104 530-112C510-90 506-80 516-62C490-56 484-46 486-28C450-18 410-30 392-66Z",
        canvas.gradient(RED, EMBER, to=(1, 0)),
        INK,
        2.5,
    )
    canvas.line("M404-66L516-106M404-66L504-62M404-66L476-32", WINE, 2.5)
    with canvas.layer(at=(362, -28), rotate=50):
        canvas.path("M0-20C14 0 12 12 0 12S-14 0 0-20Z", "#cdf0ee", TEAL, 1.5)


def _cake(canvas: Canvas) -> None:
    with canvas.layer(at=(FLAME[0], 985), shadow=4):
        canvas.path("M-58 20L-70 102H-54L-38 20ZM58 20L70 102H54L38 20Z", "#401a1a")
        canvas.path(
            "M-92 0H92L100 52q-14 16-28 8q-18 16-36 5q-18 14-36 2q-18 12-36-2q-18 11-36-5q-14 8-28-8Z",
            canvas.gradient(TEAL, "#174450"),
            GOLD,
            2,
        )
        canvas.line("M-90 42Q0 66 90 42", GOLD, 4, dash="1 11")
        canvas.ellipse(0, 0, 92, 20, "#6cc8b4")
        canvas.ellipse(0, -2, 74, 14, CREAM)
        for width, y in ((60, -4), (40, -44)):
            with canvas.layer(at=(0, y), scale=width / 60, squash=60 / width * 0.9):
                canvas.path(
                    "M-60-44V0Q0 18 60 0V-44Z", canvas.gradient("#f8a0a0", "#e0687c", "#a83c58", to=(1, 0))
                )
                canvas.line("M-58-10Q0 8 58-10", CREAM, 5, dash="1 9")
                canvas.path(
                    "M-62-44Q0-64 62-44V-30q-8 14-16 0q-8 24-18 2q-9 14-18 2q-10 22-20 0q-9 12-18-2"
                    "q-10 20-18-2q-8 12-16 0Z",
                    "#fffae8",
                )
        for x, y in ((-50, -48), (50, -48), (-26, -88), (26, -88)):
            canvas.circle(x, y, 6.5, RED)
            canvas.circle(x - 1, y - 3, 1.8, CREAM)
        canvas.rect(-6, -132, 12, 48, CREAM, corner=2)
        canvas.line("M-5-120l10-6M-5-107l10-6M-5-94l10-6", TEAL, 4)


def _knight(canvas: Canvas) -> None:
    steel = canvas.gradient(STEEL, "#a8b0c4", CREAM, to=(1, 0))
    canvas.path("M-12-168C-60-150-66-80-96-36Q-56-16-14-44Z", "#1c5864", GOLD, 1.5)
    for x in (-16, 14):
        canvas.path(taper([(x, -80), (x + 5, -44), (x, -12)], (26, 20, 16)), steel, INK, 1.5)
        canvas.path(f"M{x - 10} -18q14-4 20 4q14 6 20 16h-40Z", steel, INK, 1.5)
        canvas.circle(x + 7, -44, 10, steel, INK, 1.5)
    canvas.path(taper([(16, -150), (46, -132), (62, -156)], (20, 17, 13)), steel, INK, 1.5)
    canvas.path(
        "M-24-166H22C38-146 36-122 28-108L40-66Q0-54-40-68L-28-108C-36-130-34-150-24-166Z",
        canvas.gradient("#1c5864", "#58c0ac", to=(1, 0)),
        INK,
        1.5,
    )
    canvas.line("M-28-106Q0-98 28-106M-37-74Q0-62 37-72", GOLD, 5)
    canvas.path(taper([(-14, -150), (8, -122), (52, -148)], (22, 19, 14)), steel, INK, 1.5)
    canvas.path(oval(-14, -152, 17, 14), steel, INK, 1.5)
    canvas.path("M46-150q-2-12 4-20l4 6l10-14q6-2 5 4q7 0 3 8q2 12-16 24Z", "#e8b080", INK, 1.5)
    canvas.line("M68-173l-8 11M71-166l-7 9", INK, 1)
    with canvas.layer(at=(2, -202), rotate=-8):
        canvas.path("M-40 30C-52-10-36-44 0-44S46-14 40 16Q36 40 0 42Q-24 42-40 30Z", steel, INK, 1.5)
        canvas.path(
            "M-12-18Q16-28 38-18Q38-4 46 4L39 9C38 28 22 34 8 32C-14 28-20 0-12-18Z",
            canvas.gradient("#c88458", "#ffd8a0", to=(1, 0)),
            INK,
            1.5,
        )
        canvas.path("M-14-18Q14-30 38-18L28-12L24-17L12-11L8-16L-10-4Z", "#6a2c18")
        for x in (10, 30):
            canvas.ellipse(x, -1, 4.6, 6, "#ffffff")
            canvas.ellipse(x + 1.5, -1, 3, 4.4, INK)
        canvas.circle(0, 12, 7, "#f07060", opacity=0.6)
        canvas.path("M12 14Q24 18 34 13Q30 28 21 26Q14 24 12 14Z", WINE)
        canvas.path("M-26-12Q-4-44 30-54L54-34Q14-30-26-12Z", steel, INK, 1.5)
        canvas.line("M14-41l5 8M24-45l6 9M33-46l7 9", INK, 2)
        canvas.circle(-26, -10, 5, GOLD, INK, 1)
        canvas.path("M-36-28L-44-102L4-46Q-14-30-36-28Z", "#f08aa0", INK, 1.5)
        canvas.line("M-36-46L-8-58M-39-68L-23-76", CREAM, 5)
        canvas.circle(-44, -104, 8, GOLD)


def _flame(canvas: Canvas) -> None:
    canvas.glow(*FLAME, 150, GOLD, opacity=0.8)
    breath: list[Point] = [(391, 733), (374, 756), (378, 780), (360, 806), (353, 828)]
    canvas.path(taper(breath, (5, 15, 8, 2)), "#ff9430")
    canvas.path(taper(breath, (2, 7, 3, 1)), CREAM)
    with canvas.layer(at=FLAME):
        canvas.path("M0-26C18-4 14 12 0 12S-16-4 0-26Z", "#ffffff", "#ffb838", 3.5)
        canvas.line("M0 6V16", INK, 2)
    brushes.specks(canvas, (230, 700, 480, 900), 36, GOLD)
    for place in ((305, 790), (412, 812), (286, 846)):
        brushes.spark(canvas, place, 0.9)


def _failures(canvas: Canvas) -> None:
    """Two earlier cakes, burnt to cinders, and the bucket that put them out."""
    for place, turn in (((706, 1112), 6), ((572, 1146), -5)):
        canvas.glow(place[0], place[1] - 30, 90, EMBER, opacity=0.45)
        with canvas.layer(at=place, rotate=turn):
            canvas.ellipse(0, 0, 58, 12, "#b89888")
            canvas.path(
                "M-44-2V-28q8-8 16-6V-56Q0-66 28-54V-34q10 0 16 8V-2Q0 10-44-2Z", "#1a1018", "#a8502c", 1.5
            )
            canvas.line(
                "M-42-24q8 12 14 0q8 14 16 2q8 12 16 0q10 14 18 0q10 10 20-2M-24-48q8 10 14 0q8 12 16 0"
                "q10 8 18-2",
                EMBER,
                1.6,
            )
            canvas.line("M0-60q0-18 14-16", "#b89888", 6)
            canvas.path(
                taper([(18, -80), (30, -88), (44, -86), (58, -104)], (2, 7, 10, 1)), CREAM, opacity=0.35
            )
    with canvas.layer(at=(84, 1140)):
        canvas.line("M-28-48C-26-90 26-90 28-48", "#a8b0c4", 3)
        canvas.path("M-30-48L-23 0Q0 8 23 0L30-48Z", canvas.gradient(INK, "#b06834", to=(1, 0)), INK, 2)
        canvas.line("M-27-32Q0-24 27-32M-24-10Q0-2 24-10", STEEL, 4)
        canvas.path(oval(0, -48, 30, 8), "#6cc8c4", "#d89450", 3)
