"""An anglerfish dangles a lit cottage before a little fish with a suitcase."""

from generators.cards import brushes
from generators.cards.canvas import Canvas, mix
from generators.cards.geometry import Point, along, oval, polar, smooth, taper

ABYSS = "#03060f"
HIDE = "#17283f"
LAMP = "#ffc964"
COLD = "#6fe6e0"
IVORY = "#fff0cc"
TIMBER = "#6e3820"
UPPER_LIP = [(372, 640), (440, 640), (540, 690), (635, 780), (690, 890)]
LOWER_LIP = [(112, 880), (180, 965), (330, 1020), (520, 1005), (690, 890)]
HEAD = (
    "M366 640C380 570 440 530 480 470C540 380 680 330 840 350V1130C700 1190 480 1190 320 1140"
    "C190 1100 100 1000 100 880C160 980 300 1030 420 1020C540 1010 640 950 690 890C640 740 500 640 366 640Z"
)


def paint(canvas: Canvas) -> None:
    _deep(canvas)
    _spines(canvas)
    _gullet(canvas)
    _teeth(canvas)
    _head(canvas)
    _eye(canvas)
    _fin(canvas)
    _rod(canvas)
    canvas.glow(255, 400, 330, "#ff9e3c", opacity=0.5)
    canvas.glow(255, 410, 190, LAMP, opacity=0.9)
    with canvas.layer(at=(255, 480), rotate=4, scale=1.08):
        _cottage(canvas)
    with canvas.layer(at=(165, 640), rotate=-42, scale=1.1):
        _wanderer(canvas)
    _tube_worms(canvas)
    brushes.specks(canvas, (90, 230, 440, 640), 45, IVORY)


def _deep(canvas: Canvas) -> None:
    canvas.background(canvas.gradient(ABYSS, "#08202f", "#0b3040", ABYSS))
    for x, top, colour in ((150, 700, "#0c3545"), (250, 760, "#0c3545"), (30, 620, "#071f2e")):
        canvas.path(taper([(x, 1200), (x + 14, 960), (x - 8, 820), (x + 5, top)], (170, 80, 22)), colour)
    brushes.specks(canvas, (0, 0, 800, 1200), 260, "#5aa8b8", (0.6, 1.8))
    for x, y, size in ((95, 130, 0.8), (690, 120, 1), (610, 205, 0.55)):
        with canvas.layer(at=(x, y), scale=size, rotate=18, opacity=0.4):
            canvas.glow(0, 0, 60, COLD, opacity=0.5)
            canvas.path("M-24 6C-26-30 26-30 24 6Q0-2-24 6Z", COLD)
            for strand in (-15, -5, 5, 15):
                canvas.line(f"M{strand} 6q-9 18 0 34t-3 38", COLD, 1.6)


def _spines(canvas: Canvas) -> None:
    canvas.path("M590 400L618 290Q660 340 690 245Q735 310 775 225L840 380Z", "#1b3f58", opacity=0.7)
    for x, y in ((618, 280), (690, 235), (775, 215)):
        canvas.path(taper([(x - 10, 400), (x - 14, y + 55), (x, y)], (18, 2)), "#2d5670")
        canvas.glow(x, y, 18, COLD)


def _gullet(canvas: Canvas) -> None:
    mouth = "M380 630C450 720 440 790 370 835C300 870 190 860 112 880L200 1030L560 1060L740 900L600 660Z"
    canvas.path(mouth, canvas.radial(ABYSS, "#220818", "#64203a", centre=(0.72, 0.55), radius=0.62))
    with canvas.layer(clip=mouth):
        for radius in range(70, 330, 42):
            canvas.line(oval(590, 870, radius, radius * 0.9), "#8a3450", 4, opacity=radius / 900)
    for x, y, turn, colour in (
        (375, 950, -14, "#96603c"),
        (480, 945, 12, "#3d7078"),
        (275, 930, 20, "#a04848"),
    ):
        with canvas.layer(at=(x, y), rotate=turn, scale=1.5):
            _suitcase(canvas, colour)


def _teeth(canvas: Canvas) -> None:
    for lip, turn, lengths in (
        ([(380, 830), (250, 870), (130, 885)], 90, (45, 70, 55, 85, 60)),
        (UPPER_LIP, 90, (120, 70, 165, 80, 140, 70, 115, 60, 70, 40)),
        (LOWER_LIP, -90, (165, 100, 205, 85, 175, 60, 160, 55, 135, 60, 85, 45)),
    ):
        for index, length in enumerate(lengths):
            root, heading = along(lip, index / len(lengths) * 0.95 + 0.01)
            aim = (heading + turn) * 0.55 + (48 if lip is UPPER_LIP else -42)
            if len(lip) == 3:
                aim = -88
            curve = [root, polar(root, length * 0.55, aim + (9 if lip is UPPER_LIP else -11))]
            curve.append(polar(root, length, aim))
            enamel = "#566070" if len(lip) == 3 else mix(IVORY, "#7c98ac", index / len(lengths))
            width = 9 + length * 0.09
            canvas.path(taper(curve, (width, width * 0.7, 1)), mix(enamel, HIDE, 0.45))
            canvas.path(taper([(x - 2, y) for x, y in curve], (width * 0.6, width * 0.4, 1)), enamel)


def _head(canvas: Canvas) -> None:
    canvas.path(HEAD, canvas.gradient("#35566a", HIDE, "#070c1a", start=(0.2, 0.1), to=(0.9, 0.9)))
    with canvas.layer(clip=HEAD):
        for row in range(38):
            for column in range(25):
                x, y = 100.0 + column * 30 + row % 2 * 15, 340.0 + row * 23
                canvas.line(f"M{x} {y}q17 11 0 24", "#5890a0", 1.4, opacity=canvas.between(0.06, 0.3))
        for _ in range(70):
            x, y, size = canvas.between(120, 800), canvas.between(350, 1180), canvas.between(3, 9)
            canvas.circle(x, y, size, "#0a1424", opacity=0.6)
            canvas.circle(x - 2, y - 1, size * 0.7, "#3c6278", opacity=0.7)
    canvas.shade(HEAD, "#f0a050", (-16, -10), blur=12, opacity=0.7)
    for lip in (UPPER_LIP, LOWER_LIP):
        with canvas.layer(shadow=7):
            canvas.path(
                taper(lip, (26, 40, 34, 20)), canvas.gradient("#9c7658", "#39485c", HIDE, to=(1, 0.5))
            )
        canvas.line(smooth([(x, y - 9) for x, y in lip[:4]]), LAMP, 2.5, opacity=0.5)
    canvas.line("M668 790Q740 850 706 940M706 770Q776 850 738 960", ABYSS, 6, opacity=0.7)
    for lights in ([(150, 1000), (300, 1085), (520, 1085), (750, 990)], [(690, 420), (745, 540), (745, 720)]):
        for step in range(13):
            (x, y), _ = along(lights, step / 12)
            canvas.glow(x, y, 17, COLD, opacity=0.55)
            canvas.circle(x, y, 3.2, "#c8fff6")


def _eye(canvas: Canvas) -> None:
    canvas.glow(590, 560, 135, ABYSS)
    canvas.circle(585, 555, 76, "#101c30", "#45687c", 3)
    canvas.circle(
        585, 555, 62, canvas.radial("#f4ffd8", "#9fd8c0", "#2c7080", centre=(0.35, 0.45), radius=0.7)
    )
    for degrees in range(0, 360, 12):
        canvas.line(smooth([polar((566, 552), r, degrees) for r in (22, 38)]), "#3c8c88", 1.5, opacity=0.6)
    canvas.ellipse(562, 552, 17, 25, ABYSS)
    canvas.path("M550 554v-8l6-6l6 6v8Z", LAMP)
    canvas.path("M506 548C500 460 640 440 662 530Q590 506 506 548Z", "#263f56", ABYSS, 3)
    canvas.path(taper([(480, 548), (545, 500), (620, 458), (690, 452)], (5, 24, 3)), "#486072")
    canvas.line("M522 622Q590 664 660 606M545 650Q600 676 662 638", "#5890a0", 2, opacity=0.5)


def _fin(canvas: Canvas) -> None:
    with canvas.layer(at=(690, 1010), rotate=28, shadow=7):
        for degrees in range(-42, 43, 14):
            with canvas.layer(rotate=degrees):
                canvas.path("M0 0L150-19Q128-6 172 0Q128 6 150 19Z", "#1f4860")
                canvas.line("M0 0H172", "#5890a0", 2.5)


def _rod(canvas: Canvas) -> None:
    spine = [(512, 465), (520, 310), (465, 160), (355, 105), (280, 150), (267, 270)]
    canvas.path(taper(spine, (44, 24, 15, 9, 7)), canvas.gradient("#b98650", "#35566a", to=(1, 0.8)))
    canvas.path("M478 474Q494 458 494 420H536Q536 440 556 452Z", "#35566a")
    for step in range(1, 20):
        (x, y), _ = along(spine, step / 22)
        canvas.circle(x, y, 4 - step / 9, mix(COLD, LAMP, step / 20))


def _cottage(canvas: Canvas) -> None:
    canvas.path("M-116 0Q-90 44 0 46Q90 44 116 0Z", canvas.gradient("#ffe9a0", "#e8843c"))
    for x in range(-80, 90, 23):
        drop = 62 - abs(x) * 0.3 + canvas.between(0, 16)
        canvas.line(f"M{x} 20q6 20 0 {drop - 20}", LAMP, 2)
        canvas.circle(x, drop, 3.5, IVORY)
    canvas.ellipse(0, 0, 118, 17, "#8fb648")
    canvas.path("M44-150v-52h24v76Z", "#b8563a", TIMBER)
    canvas.rect(40, -208, 32, 9, TIMBER, corner=3)
    for x, y, size in ((58, -222, 6), (70, -243, 8), (63, -270, 10), (84, -296, 7)):
        canvas.circle(x, y, size, "none", IVORY, 1.8, opacity=0.7)
    canvas.path("M-74 0L-80-100L0-170L80-100L74 0Z", canvas.gradient("#e8b878", "#fff4d4"), TIMBER)
    roof = "M0-205C40-190 70-130 108-92Q92-74 72-84C44-104 26-146 0-154C-26-146-44-104-72-84Q-92-74-108-92"
    roof += "C-70-130-40-190 0-205Z"
    canvas.path(roof, canvas.gradient("#e8643c", "#a82c2c"), TIMBER)
    with canvas.layer(clip=roof):
        for y in range(-200, -70, 13):
            canvas.line(f"M{-120 + y % 2 * 8} {y}" + "q8 13 16 0" * 15, "#ffc088", 1.4, opacity=0.7)
    for at in ((-46, -54), (46, -54), (0, -112)):
        _window(canvas, at)
    canvas.path("M-17 2V-48a17 19 0 0 1 34 0V2Z", "#fffbd8", TIMBER, 3)
    canvas.path("M17 2V-52L3-62V8Z", "#2c8c88", TIMBER)
    canvas.path("M-17 3H4L-4 17H-38Z", "#ffe9a0")
    for x in (*range(-110, -44, 12), *range(38, 116, 12)):
        canvas.path(f"M{x - 3} 9v-22l3-5l3 5v22Z", "#fffaf0", TIMBER, 0.8)
    canvas.line("M-112-3h64M36-3h76", "#fffaf0", 3)


def _window(canvas: Canvas, at: Point) -> None:
    with canvas.layer(at=at):
        canvas.path("M-15 17V-8a15 14 0 0 1 30 0V17Z", "#ffc02c", TIMBER, 3)
        canvas.glow(0, 0, 24, "#fffbd8")
        canvas.line("M0-21V17M-15 0H15", TIMBER, 2)
        for x in range(-15, 16, 6):
            canvas.circle(x, 19 + x % 4, 4, "#e04858" if x % 4 == 1 else "#5c9c44")


def _wanderer(canvas: Canvas) -> None:
    canvas.path("M-36 0Q-62-34-88-28Q-72 0-88 28Q-60 32-36 0ZM-22-22Q-16-56 18-30Z", "#f0784c")
    canvas.line("M-44 0l-32-20M-44 0h-28M-44 0l-32 20", LAMP, 1.4)
    canvas.path(
        "M-46 0C-20-40 36-44 54-4C50 34-14 42-46 0Z", canvas.gradient("#f06c40", "#ffe08c", to=(1, 0))
    )
    canvas.line("M-22-19q9 20 0 40M-5-26q10 26 0 53", IVORY, 5, opacity=0.8)
    canvas.circle(30, -9, 11, "#ffffff")
    canvas.circle(33, -9, 7, ABYSS)
    canvas.circle(35, -12, 2.4, "#ffffff")
    canvas.line("M34 11q9 5 16-4", TIMBER, 2.4)
    with canvas.layer(at=(-12, 60), rotate=42):
        _suitcase(canvas, "#b8703c")
    canvas.path("M16 10Q22 36 2 48Q-8 28 6 10Z", "#e85c3c")


def _suitcase(canvas: Canvas, colour: str) -> None:
    canvas.line("M-8-14v-8h16v8", mix(colour, IVORY, 0.4), 3)
    canvas.rect(-24, -15, 48, 32, colour, corner=5)
    canvas.line("M-14-14v30M14-14v30", mix(colour, ABYSS, 0.5), 3.5)
    canvas.circle(0, 2, 5, IVORY, opacity=0.7)


def _tube_worms(canvas: Canvas) -> None:
    for x in (*range(0, 190, 19), *range(660, 820, 22)):
        tip = (x + canvas.between(-20, 26), 1190 - (abs(x - 420) - 190) * canvas.between(0.4, 0.95))
        canvas.path(taper([(x, 1220), (x - 9, (1200 + tip[1]) / 2), tip], (17, 8)), ABYSS, "#1f5060", 1.4)
        for degrees in range(-150, -20, 20):
            canvas.line(smooth([tip, polar(tip, 16, degrees)]), "#c8507c", 2.6)
