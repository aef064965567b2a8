"""An old tortoise swims through space with a whole country on its shell."""

import math

from generators.cards import brushes
from generators.cards.canvas import Canvas, mix
from generators.cards.geometry import Point, along, oval, polar, smooth, taper

SKIN, SKIN_LIGHT, SKIN_DARK = "#c9b877", "#f6ebb4", "#41523c"
HORN, HORN_DARK, GOLD = "#b9692c", "#3d1f17", "#f6d182"
SPACE, MIST, FOAM = "#04182b", "#5fe3cf", "#e4fff6"
PINE, ROOF = "#14523f", "#d4482f"

SHELL = "M-280 40C-272-110-160-200-30-200C100-200 190-120 214-6C186 14 170 62 128 92C20 146-180 126-280 40Z"
RIM = [(-276, 38), (-190, 90), (-60, 114), (60, 104), (140, 70), (208, -4)]


def paint(canvas: Canvas) -> None:
    _space(canvas)
    _ringed_planet(canvas)
    with canvas.layer(at=(322, 590), rotate=15, scale=1.04):
        _leg(canvas, [(130, 100), (218, 176), (236, 256)], (96, 88, 62), "#64886c")
        _leg(canvas, [(-110, 100), (-140, 190), (-196, 244)], (80, 66, 54), "#64886c")
        canvas.path(taper([(-240, 60), (-284, 80), (-310, 66)], (44, 24, 3)), SKIN)
        _leg(canvas, [(-176, 80), (-206, 150), (-250, 196)], (92, 72, 62), SKIN)
        canvas.path("M-200 80C-140 190 80 200 186 90L190 0Z", canvas.gradient("#2a2418", "#b99250"))
        _neck(canvas)
        with canvas.layer(at=(296, 26), rotate=-12, scale=1.06):
            _head(canvas)
        _leg(canvas, [(70, 96), (112, 210), (92, 304), (34, 362)], (104, 104, 100, 70), SKIN)
        _mountains(canvas)
        _shell(canvas)
        _country(canvas)
    _waterfall(canvas)
    canvas.glow(724, 826, 100, "#ffd77a")
    brushes.spark(canvas, (724, 826), 3.2, "#fffbe4")


def _space(canvas: Canvas) -> None:
    canvas.background(canvas.gradient(SPACE, "#0a4656", "#052236", to=(0.4, 1)))
    with canvas.layer(at=(610, 200), rotate=-32, squash=0.6):
        canvas.glow(0, 0, 760, "#1fb5b0", opacity=0.65)
        arms = [[polar((0, 0), 16 * 1.26**i, turn + i * 30) for i in range(19)] for turn in (0, 120, 240)]
        with canvas.layer(blur=12):
            for arm in arms:
                canvas.path(taper(arm, (14, 20, 50, 130)), MIST, opacity=0.3)
        for arm in arms:
            canvas.line(smooth(arm), GOLD, 1.5, opacity=0.5)
            for _ in range(260):
                fraction = canvas.between(0.15, 1)
                place, _ = along(arm, fraction)
                x, y = polar(place, canvas.between(0, 60) * fraction**2, canvas.between(0, 360))
                canvas.circle(x, y, canvas.between(0.8, 2.8), FOAM, opacity=canvas.between(0.4, 1))
        canvas.glow(0, 0, 170, "#fff4c8")
    canvas.glow(330, 1040, 300, "#7858b8", opacity=0.5)
    canvas.glow(120, 980, 380, "#16909a", opacity=0.6)
    brushes.starfield(canvas, (20, 20, 780, 1180), 480)
    for x, y, radius, colour in ((120, 150, 34, "#ef9a72"), (176, 108, 9, FOAM), (720, 520, 17, "#9ad8f0")):
        canvas.circle(x, y, radius, canvas.radial(colour, SPACE, centre=(0.75, 0.25), radius=1.1))


def _ringed_planet(canvas: Canvas) -> None:
    with canvas.layer(at=(630, 1222), rotate=-20):
        canvas.glow(0, 0, 380, MIST, opacity=0.5)
        for step in range(7):
            ring = oval(0, -40, 330 + step * 26, 62 + step * 9)
            canvas.line(ring, GOLD if step % 2 else MIST, 3 + step % 3 * 3, opacity=0.6)
        globe = oval(0, 0, 215, 215)
        canvas.path(globe, "#ee9868")
        with canvas.layer(clip=globe):
            for row in range(11):
                band = [
                    (x, -205 + row * 22 + 7 * math.sin(x / 34 + row) - x * x / 2200)
                    for x in range(-220, 240, 20)
                ]
                canvas.line(smooth(band), ("#ffd9a0", "#c85a50", "#f8b880")[row % 3], 7 + row % 4 * 3)
        canvas.shade(globe, SPACE, (-110, 50), blur=36, opacity=0.85)


def _leg(canvas: Canvas, bones: list[Point], widths: tuple[float, ...], colour: str) -> None:
    outline = taper(bones, widths)
    tip, heading = along(bones, 1)
    for turn in (-57, -19, 19, 57):
        with canvas.layer(at=polar(tip, widths[-1] * 0.42, heading + turn), rotate=heading + turn * 0.4):
            canvas.path("M-4-9Q18-10 26 3Q10 10-4 9Z", mix(colour, "#fffbe4", 0.6), SKIN_DARK, 1.5)
    canvas.path(outline, colour)
    with canvas.layer(clip=outline):
        rows = len(bones) * 5 - 4
        for row in range(rows, -1, -1):
            place, heading = along(bones, row / rows)
            for column in range(-3, 4):
                with canvas.layer(at=polar(place, column * 23 + row % 2 * 11, heading + 90), rotate=heading):
                    tone = mix(colour, canvas.random.choice((SKIN_LIGHT, SKIN_DARK)), canvas.between(0, 0.3))
                    canvas.path("M-10-11C20-15 20 15-10 11", tone, mix(colour, SKIN_DARK, 0.7), 1.5)
    canvas.shade(outline, "#0b3440", (-22, 14), blur=12, opacity=0.7)
    canvas.shade(outline, SKIN_LIGHT, (5, -3), blur=2, opacity=0.6)


def _neck(canvas: Canvas) -> None:
    neck = "M130-20C200 10 226-6 262-30L310 80C270 130 200 160 110 140Z"
    canvas.path(neck, canvas.gradient("#5d6040", SKIN, SKIN, to=(1, 0)))
    with canvas.layer(clip=neck):
        for x in range(130, 270, 17):
            fold = f"M{x} -20C{x - 22} {canvas.between(20, 50)} {x - 4} 100 {x + 34} 156"
            canvas.line(fold, SKIN_DARK, 2.6, opacity=0.6)
            with canvas.layer(at=(4, 0)):
                canvas.line(fold, SKIN_LIGHT, 2, opacity=0.45)
    canvas.shade(neck, "#0b3440", (-4, 28), blur=12, opacity=0.6)


def _head(canvas: Canvas) -> None:
    head = (
        "M-62-20C-56-64-6-84 40-68C74-58 104-34 114-8C118 6 114 24 106 36L98 28"
        "C88 56 40 72-6 66C-46 60-68 26-62-20Z"
    )
    canvas.path(head, canvas.gradient("#e6d898", SKIN))
    with canvas.layer(clip=head):
        for row in range(3):
            for x in range(-66, 90 - row * 56, 21):
                y = -72 + row * 17 + (x - 5) ** 2 / 230
                canvas.path(oval(x + row * 5, y, 9, 6.5), "#a39650", SKIN_DARK, 1.2, opacity=0.65)
        canvas.path("M110 22Q84 16 62 28Q20 42-6 18L-30 70H110Z", SKIN_LIGHT, opacity=0.55)
    canvas.shade(head, "#28483f", (-6, 14), opacity=0.55)
    canvas.shade(head, "#fffbe4", (4, -5), blur=2, opacity=0.8)
    canvas.line("M105 34Q96 16 66 27Q22 42-6 18M-12 25Q-11 14-1 11", "#33301f", 3.6)
    canvas.ellipse(36, -17, 28, 24, SKIN_DARK, opacity=0.3)
    canvas.circle(37, -16, 19, "#e9a031", "#33301f", 2.5)
    canvas.circle(41, -13, 12.5, "#14141c")
    canvas.circle(46, -15, 4, "#ffffff")
    canvas.path("M14-15C12-44 58-46 59-20Q36-27 14-15Z", "#bba862", "#33301f", 2.4)
    canvas.line("M16 2Q36 16 58 0M12 10Q32 24 54 13M8-14L-12-18M8-7L-12-3M10 46Q40 56 70 44", SKIN_DARK, 1.8)
    canvas.ellipse(102, -10, 3, 4.5, "#33301f")
    for strand in range(6):
        canvas.path(
            taper(
                [(58 - strand * 5, -44), (28, -54 + strand), (-8 + strand * 2, -50 + strand * 5)], (5, 5, 1)
            ),
            "#fffdf0",
        )
    canvas.ellipse(-22, 8, 16, 12, "#e58a5a", opacity=0.3)


def _shell(canvas: Canvas) -> None:
    with canvas.layer(shadow=8):
        canvas.path(SHELL, HORN_DARK)
    with canvas.layer(clip=SHELL):
        for x, y, tilt in ((-232, -14, 24), (-136, 22, 13), (-34, 36, 0), (66, 20, -16), (156, -28, -36)):
            with canvas.layer(at=(x, y), rotate=tilt):
                for ring in range(6):
                    with canvas.layer(scale=1 - ring * 0.15):
                        plate = "M-40-64L40-64L51-6L46 52Q0 62-46 52L-51-6Z"
                        canvas.path(plate, mix("#6e3519", "#f0b04c", ring / 5), HORN_DARK, 1.5)
    canvas.shade(SHELL, "#10182a", (-34, 10), blur=20)
    canvas.path(taper(RIM, (26, 42, 42, 40, 24)), HORN_DARK, GOLD, 2)
    for step in range(16):
        place, heading = along(RIM, (step + 0.5) / 16)
        with canvas.layer(at=place, rotate=heading, scale=0.76 + 0.3 * math.sin(step / 15 * math.pi)):
            canvas.rect(-15, -15, 30, 30, canvas.gradient("#eeb050", HORN), corner=7)
            canvas.line("M-8 8V-7H8V3H0", HORN_DARK, 1.6, opacity=0.7)


def _mountains(canvas: Canvas) -> None:
    peak = "M-130 0L-76-104L-58-112L-26-196L0-250L24-204L40-190L66-116L84-100L130 0Z"
    for x, y, scale, tilt, rock in (
        (-40, -160, 0.8, -3, "#7aa8c4"),
        (-186, -76, 0.72, -28, "#6590b4"),
        (-118, -120, 1.22, -13, "#7484b4"),
    ):
        with canvas.layer(at=(x, y), scale=scale, rotate=tilt, clip=peak):
            canvas.path(peak, canvas.gradient(rock, mix(rock, FOAM, 0.3)))
            canvas.path("M-80-260H80L60-130L36-152L28-118L6-150L-14-112L-28-146L-60-116Z", "#fffaf0")
            canvas.path("M0-250L-8-190L8-160L-14-100L6-60L-20 0H-140V-250Z", "#1c2c68", opacity=0.45)
            canvas.line("M34-108L44-70L36-44M62-96L78-52M-44-100L-60-56", FOAM, 1.5, opacity=0.5)


def _country(canvas: Canvas) -> None:
    x: float
    land = (
        "M-272-40C-250-140-160-196-70-196C-10-200 20-226 70-204C140-180 190-116 204-62Q184-50 164-64"
        "Q146-30 116-42Q90-10 54-26Q20 4-20-14Q-60 4-96-20Q-140-6-166-32Q-200-18-220-44Q-250-26-272-40Z"
    )
    with canvas.layer(shadow=5):
        canvas.path(land, canvas.gradient("#c4dc60", "#3f9450", start=(0.8, 0), to=(0.3, 1)))
    with canvas.layer(clip=land):
        canvas.path("M40-124Q120-160 200-120L210-70Q120-100 70-66Z", "#f4c850")
        for x in range(44, 190, 12):
            canvas.line(
                f"M{x} {-128 - (x - 44) * 0.12}q20 20 27 {54 - (x - 44) * 0.1}", HORN, 1.6, opacity=0.6
            )
        canvas.path(taper([(70, -190), (26, -150), (24, -100), (50, -56), (20, -10)], (5, 16)), "#f8ecc0")
        canvas.path(
            taper([(-90, -196), (-50, -160), (-84, -116), (-52, -76), (-92, -16)], (4, 22, 32)),
            "#8fe8ee",
            FOAM,
        )
    trees = [polar((-30, 30), canvas.between(150, 236), canvas.between(200, 246)) for _ in range(52)]
    trees += [
        (-24, -190),
        (-6, -196),
        (-16, -172),
        (150, -148),
        (168, -126),
        (186, -100),
        (-130, -40),
        (-154, -48),
    ]
    for x, y in sorted(trees, key=lambda tree: tree[1]):
        with canvas.layer(at=(x, y), rotate=x / 9 - 5, scale=canvas.between(0.75, 1.15)):
            canvas.path(
                "M0-52L10-32H6L15-15H9L19 2H-19L-9-15H-15L-6-32H-10Z",
                mix(PINE, SPACE, canvas.between(0, 0.4)),
            )
            canvas.path("M0-52L10-32H6L15-15H9L19 2H3Z", "#58b070", opacity=canvas.between(0.3, 0.8))
    for x, y in ((-6, -116), (-18, -66), (16, -44)):
        with canvas.layer(at=(x, y), rotate=-6):
            canvas.rect(-17, -22, 36, 23, "#fff4dc")
            canvas.path("M-23-20L-12-40H8V-46H14V-40L25-20Z", ROOF)
            canvas.path("M-11-15h8v8h-8zM5-15h8V1H5Z", "#7a4424")
    for x, y in ((84, -50), (112, -64), (140, -68)):
        canvas.line(f"M{x - 4} {y}v10M{x + 4} {y}v10", HORN_DARK, 2)
        canvas.ellipse(x, y, 10, 7, "#ffffff")
        canvas.circle(x + 10, y - 2, 3.6, HORN_DARK)
    with canvas.layer(at=(76, -184), rotate=2, shadow=3):
        _windmill(canvas)


def _windmill(canvas: Canvas) -> None:
    canvas.path(
        "M-36 0L-22-106H22L36 0Q0 10-36 0Z", canvas.gradient("#a9b0b0", "#fff8e4", "#fff8e4", to=(1, 0))
    )
    canvas.path("M-29-102Q-24-138 0-144Q24-138 29-102Z", ROOF)
    canvas.path("M-9 4V-20Q0-34 9-20V4ZM-5-48v-12q5-8 10 0v12z", "#7a4424")
    for turn in (28, 118, 208, 298):
        with canvas.layer(at=(2, -112), rotate=turn):
            canvas.path("M22 0H104V26L22 19Z", "#ffe9b8", ROOF, 2)
            canvas.line("M38 0v20M54 0v21M70 0v23M87 0v24M22 10L104 13", ROOF, 1.4)
            canvas.line("M0 0H108", HORN_DARK, 4)
    canvas.circle(2, -112, 6, GOLD)


def _waterfall(canvas: Canvas) -> None:
    course = [(236, 546), (216, 640), (180, 780), (136, 920), (130, 1050), (150, 1190)]
    water = canvas.gradient((0, "#8fe8ee"), (0.4, "#8fe8ee", 0.75), (1, MIST, 0))
    canvas.path(taper(course, (32, 38, 56, 120)), water)
    for x, y in ((220, 560), (232, 556), (246, 562), (226, 570), (240, 571)):
        canvas.circle(x, y, 8, FOAM, opacity=0.9)
    for strand in range(-3, 4):
        thread = [(x + strand * (4 + i * i * 0.8), y) for i, (x, y) in enumerate(course)]
        canvas.line(smooth(thread), FOAM, 2, opacity=0.8, dash=f"{70 + strand * 13} 18 4 14")
    for _ in range(26):
        place, _ = along(course, canvas.between(0.5, 0.95))
        brushes.spark(
            canvas,
            polar(place, canvas.between(0, 80), canvas.between(0, 360)),
            canvas.between(0.4, 1.3),
            FOAM,
        )
    with canvas.layer(at=(128, 1010), rotate=-20, scale=1.3):
        canvas.path("M-26 0H28Q20 16 8 16H-12Q-22 14-26 0Z", ROOF, GOLD, 1.2)
        canvas.path("M2-3V-52Q22-30 25-3ZM-2-3V-42Q-20-24-22-3Z", "#fff8e4")
