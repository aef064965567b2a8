"""A little ghost pegs itself among the sheets while a basset hound sniffs its hem."""

import math

from studio import brushes
from studio.canvas import Canvas, mix
from studio.geometry import Point, polar, taper

NIGHT = "#10163a"
LINEN = "#c9d2f0"
FOLD = "#5c64a8"
SPIRIT = "#f4fff8"
AURA = "#8ff0d4"
TAN = "#c27a3c"
INK = "#1a1228"


def paint(canvas: Canvas) -> None:
    _garden(canvas)
    _grass(canvas)
    canvas.line("M-10 150Q380 330 810 300", "#e4d4b0", 4)
    with canvas.layer(shadow=9):
        _sheet(canvas, (-30, 141), (262, 246), 560, "#d87c9c")
        _sheet(canvas, (600, 301), (830, 299), 440, "#5c8cd0")
    with canvas.layer(at=(432, 282), rotate=7):
        _ghost(canvas)
        _ball_and_chain(canvas)
    _basket(canvas)
    with canvas.layer(at=(308, 866), shadow=8):
        _dog(canvas)
    _flowers(canvas)
    _fireflies(canvas)


def _garden(canvas: Canvas) -> None:
    canvas.background(canvas.gradient((0, NIGHT), (0.35, "#2a3a78"), (0.6, "#4a6c98")))
    brushes.starfield(canvas, (0, 0, 800, 420), 110)
    canvas.glow(640, 130, 260, "#c8dcff", opacity=0.6)
    canvas.circle(640, 130, 54, "#f4f4e0")
    for x, y, radius in ((622, 116, 12), (660, 146, 9), (632, 156, 5)):
        canvas.circle(x, y, radius, "#d4dad8")
    limb: list[Point] = [(820, 40), (740, 90), (660, 176), (540, 200)]
    canvas.path(taper(limb, (24, 10, 2)), "#0c1430")
    for x, y, lean in ((760, 80, -140), (720, 112, -30), (690, 148, 190), (610, 190, -70), (790, 50, -80)):
        with canvas.layer(at=(x, y), rotate=lean):
            brushes.frond(canvas, (0, 0), 100, 16, "#0c1430")
    canvas.glow(210, 130, 300, "#6a84d0", opacity=0.7)
    canvas.path(
        "M90 260V130L170 56L210 92V62H232V112L252 130H330L372 180V560H90Z",
        canvas.gradient("#0c1430", "#243c68"),
    )
    canvas.line("M80 139L170 56L258 138M252 130H330L380 188", "#7c90c8", 4)
    canvas.glow(170, 128, 60, "#ffd070", opacity=0.6)
    canvas.path("M156 148V118a14 14 0 0 1 28 0V148Z", "#ffd880")
    canvas.line("M170 104V148M156 126H184", "#0c1430", 3)
    for level, colour in ((520, "#243c68"), (620, "#172c50")):
        for x in range(-20, 840, 44):
            canvas.circle(x, level + canvas.between(-30, 30), canvas.between(44, 66), colour)
        canvas.rect(0, level, 800, 300, colour)
    for x in range(0, 820, 34):
        canvas.path(f"M{x} 830V716l12-18l12 18V830Z", "#3a5484")
    canvas.path("M0 790Q400 770 800 810V1200H0Z", canvas.gradient("#2f6a70", "#16404c", "#0a1c2c"))
    canvas.glow(470, 900, 340, AURA, squash=0.35, opacity=0.45)


def _grass(canvas: Canvas) -> None:
    for _ in range(420):
        x, y = canvas.between(0, 800), canvas.between(810, 1200)
        canvas.line(f"M{x} {y}q0-10 {canvas.between(-8, 8)} {(700 - y) / 14}", "#62b0a0", 1.6, opacity=0.35)


def _peg(canvas: Canvas, at: Point, tilt: float) -> None:
    with canvas.layer(at=at, rotate=tilt):
        canvas.path("M-8-26h6L0-6L2-26h6L6 28H1L0 8L-1 28H-6Z", "#e8b070", "#7a4a2c", 1.3)
        canvas.line("M-7 0H7", "#5a5a70", 3)


def _sheet(canvas: Canvas, left: Point, right: Point, drop: float, trim: str) -> None:
    (x0, y0), (x1, y1) = left, right
    span = x1 - x0
    corner = f"{x1 - 10} {y1 + drop - 40}"
    wave = f"c{-span * 0.3} 70 {-span * 0.5}-30 {-span * 0.7} 20S{x0} {y1 + drop} {x0 - 20} {y1 + drop - 30}"
    hem = f"M{corner}{wave}"
    outline = (
        f"M{x0} {y0}Q{x0 + span / 2} {(y0 + y1) / 2 + 30} {x1} {y1}"
        f"C{x1 - 30} {y1 + 180} {x1 + 26} {y1 + 330} {corner}{wave}"
        f"C{x0 + 30} {y0 + 300} {x0 - 10} {y0 + 150} {x0} {y0}Z"
    )
    canvas.path(outline, canvas.gradient("#eef0ff", LINEN, "#a4b0e0", to=(0.3, 1)))
    with canvas.layer(clip=outline):
        for step in range(6):
            top = right if step > 2 else left
            foot = x0 + span * (step + 0.3) / 6
            crease = [top, ((top[0] + foot * 2) / 3, top[1] + drop * 0.4), (foot - 10, y1 + drop + 20)]
            canvas.path(taper(crease, (1, 12, 26)), FOLD, opacity=0.22)
            canvas.path(taper([(x + 14, y) for x, y in crease], (1, 4, 9)), "#ffffff", opacity=0.4)
        for lift, width, dash in ((16, 7, "0 14"), (40, 9, "none"), (56, 2.5, "none"), (74, 5, "6 12")):
            with canvas.layer(at=(0, -lift)):
                canvas.line(hem, trim, width, dash=dash, opacity=0.8)
    canvas.shade(outline, FOLD, (-12, 4), opacity=0.4)
    with canvas.layer(clip=outline):
        canvas.glow(430, 520, 330, AURA, opacity=0.7)
        for step in range(40):
            at = (
                x0 + 20 + step % 5 * 60 + step // 5 % 2 * 30,
                y0 + 50 + step // 5 * (drop - 150) / 7 + step % 5 * 14,
            )
            brushes.spark(canvas, at, 0.7, mix(trim, LINEN, 0.4))
    _peg(canvas, (x0 + 8, y0 + 2), 8)
    _peg(canvas, (x1 - 8, y1), 12)


def _ghost(canvas: Canvas) -> None:
    canvas.glow(0, 220, 340, AURA, opacity=0.55)
    body = (
        "M0 8C60 8 88 50 94 100Q116 70 112 12C110-12 142-12 142 12C150 90 128 150 112 190"
        "C112 270 140 330 150 392Q124 424 98 396Q72 444 40 410Q10 452-18 414Q-44 436-62 404"
        "Q-92 420-128 372C-96 330-110 260-112 190C-130 150-150 80-142 4C-142-20-110-20-112 4"
        "Q-116 66-94 100C-88 50-60 8 0 8Z"
    )
    canvas.path(body, canvas.gradient((0, "#ffffff"), (0.6, SPIRIT), (1, AURA, 0.75)), "#ffffff", 2)
    canvas.shade(body, "#58a8b8", (-14, 6), blur=10, opacity=0.45)
    for x, foot in ((-64, -62), (-20, -18), (36, 40), (76, 98)):
        canvas.path(taper([(x, 270), (x + 2, 340), (foot, 402)], (0.5, 5, 9)), "#58b8b4", opacity=0.35)
    canvas.line("M-133-8v14M-122-9v14M122-1v14M133-1v14", "#6aa4b0", 2)
    for x in (-40, 36):
        canvas.ellipse(x, 128, 25, 33, INK)
        canvas.ellipse(x - 8, 142, 11, 13, "#ffffff")
        canvas.circle(x + 9, 112, 4, AURA)
        canvas.glow(x * 1.6, 176, 32, "#ff7c9c", squash=0.7, opacity=0.8)
    canvas.line("M-66 88q22 0 36-18M26 70q14 18 36 18M-24 192q6-9 12 0t12 0t12 0t10-2", INK, 4)
    canvas.path("M80 92c14 22 12 32 0 32s-14-10 0-32Z", "#78c8f0", "#3c88b8", 1.5)
    canvas.line("M-138 250q-8 16 0 32M-152 256q-5 10 0 20M142 240q8 16 4 32M156 244q5 10 3 20", AURA, 3)
    _peg(canvas, (0, 4), 0)


def _ball_and_chain(canvas: Canvas) -> None:
    for step in range(7):
        x, y = 108 + step * 7 + 3 * math.sin(step), 404 + step * 16
        canvas.path(f"M{x} {y}c-9 4-5 22 3 19s5-22-3-19Z", "none", "#b8c8e0", 3)
    canvas.circle(
        160, 544, 27, canvas.radial("#9aaacc", "#262c4c", centre=(0.6, 0.3), radius=0.7), "#b8c8e0", 1.5
    )


def _basket(canvas: Canvas) -> None:
    with canvas.layer(at=(655, 1030), rotate=4):
        canvas.glow(0, 62, 140, NIGHT, squash=0.25)
        canvas.path("M-84-20Q-70-62-34-44Q30-60 84-20Z", LINEN)
        canvas.glow(14, -60, 80, AURA, opacity=0.6)
        canvas.path("M-18-20C-22-106 52-106 48-20Z", SPIRIT)
        for x in (2, 24):
            canvas.ellipse(x, -52, 6, 9, INK)
            canvas.circle(x - 2, -55, 2.2, "#ffffff")
        canvas.path("M-4-80Q14-98 38-80L60-84Q78-66 62-58L24-68Z", "#d87c9c")
        canvas.line("M10-86l-2 10M24-87l-3 16M38-80l-2 13M52-81l-3 17", SPIRIT, 3)
        canvas.path("M-92-24H92L72 62Q0 76-72 62Z", "#5a3c30")
        for row in range(6):
            reach = 86 - row * 4
            canvas.line(
                f"M{-reach + row % 2 * 9} {row * 14 - 12}q{reach} 14 {2 * reach - 8} 0",
                "#b08458",
                9,
                dash="12 13",
            )
        canvas.line("M-94-24Q0-12 94-24", "#cca070", 12)
        canvas.line("M-12-24v8M42-25v8", SPIRIT, 13)


def _dog(canvas: Canvas) -> None:
    canvas.glow(-50, 250, 260, "#040818", squash=0.16)
    tail: list[Point] = [(-196, 130), (-240, 80), (-238, 10), (-216, -24)]
    canvas.path(taper(tail, (34, 22, 14, 4)), canvas.gradient((0.25, SPIRIT), (0.3, "#4a2c24")))
    canvas.line("M-204-6q10 14 6 32M-190-12q12 20 8 42", LINEN, 2.5, opacity=0.7)
    canvas.path(
        "M-140 190l6 40q30 2 26 18h-56l-16-50ZM30 150L84 160Q110 176 96 206Q80 222 70 206L70 190L30 196Z",
        "#aeb0c8",
    )
    body = (
        "M-44-20C-54 40-70 84-120 92C-170 92-222 100-220 160Q-222 190-208 210L-214 256H-156Q-150 238-176 234"
        "L-160 206Q-100 226-34 214L-32 264H36Q42 244 12 238L20 200C76 160 62 90 46 10Z"
    )
    canvas.path(body, "#f2ecdf")
    with canvas.layer(clip=body):
        canvas.path("M-240 60H-40Q-10 140-60 170Q-110 196-140 170Q-170 210-240 180Z", TAN)
        canvas.path("M-220 60H-50Q-40 130-84 148Q-120 156-140 136Q-190 150-220 110Z", "#3c2624")
        for _ in range(26):
            canvas.circle(canvas.between(-200, 40), canvas.between(170, 255), canvas.between(1.5, 3.5), TAN)
    canvas.shade(body, "#383a78", (-8, 18), blur=10)
    canvas.shade(body, AURA, (5, -4), blur=3, opacity=0.8)
    canvas.line(
        "M10 254v9M22 253v10M-178 247v8M-167 247v8M-26 226q16 6 32 0M-34 214q-8-24 0-44", "#6a6488", 2
    )
    canvas.line("M-40 62Q10 96 56 66", "#c8405c", 15)
    canvas.circle(34, 96, 11, canvas.gold)
    with canvas.layer(at=(-4, -22), rotate=-42, scale=1.15):
        head = (
            "M-58 0C-62-50-10-68 26-46Q44-32 70-32L116-32C140-26 136 16 116 34C96 54 60 44 40 44"
            "C0 70-54 54-58 0Z"
        )
        canvas.path("M30 40Q70 66 100 44L60 20Z", "#d8d0d0")
        canvas.path(head, TAN)
        with canvas.layer(clip=head):
            canvas.path("M-10-66Q30-40 50-20Q60 6 26 30L10 70H150V-60Z", "#f8f2e4")
        canvas.shade(head, "#4a3050", (-6, 12), opacity=0.4)
        canvas.path("M108-34Q130-42 138-24Q140-4 124-2Q108-12 108-34Z", INK)
        canvas.line("M118-31q8-3 13 4", AURA, 3)
        canvas.line("M122 26Q90 54 44 36q-6-4-6-10M-8-40q14-12 28-2M2 6q14 8 28-4", "#5a3428", 2.5)
        canvas.path("M2-18Q16-34 34-20Q30 2 12-2Q4-6 2-18Z", "#fffaf0", INK, 2)
        canvas.circle(24, -16, 8.5, INK)
        canvas.circle(27, -19, 2.6, "#ffffff")
        canvas.line("M0-19Q16-32 35-22", INK, 4)
        for x, y in ((92, 6), (102, 14), (88, 18), (78, 8)):
            canvas.circle(x, y, 1.8, "#6a5048")
    ear = "M-48-32C-20-44-8-10-8 24C0 80 4 136-34 142C-80 144-84 90-70 40Q-66-10-48-32Z"
    canvas.path(ear, "#7e4224")
    canvas.shade(ear, INK, (-12, 8))
    canvas.line("M-40-16Q-44 60-50 120M-26 0Q-22 70-24 116", TAN, 2, opacity=0.6)
    canvas.line("M128-130q12 6 10 20M142-136q16 10 12 28M44-140q-12 4-16 16", SPIRIT, 3, opacity=0.8)


def _flowers(canvas: Canvas) -> None:
    for x, height, lean in ((20, 250, 30), (785, 330, -30), (470, 130, 30), (120, 100, -20)):
        brushes.frond(canvas, (x, 1220), height, lean, "#081824")
    for x, y in ((70, 1130), (150, 1160), (410, 1150), (505, 1120), (560, 1160), (735, 1135)):
        canvas.line(f"M{x} {y}q8 40 0 90", "#2c6a68", 3)
        for degrees in range(0, 360, 60):
            canvas.circle(*polar((x, y), 11, degrees), 8, mix("#8c88e0", LINEN, canvas.between(0, 0.7)))
        canvas.circle(x, y, 5, "#ffe08a")


def _fireflies(canvas: Canvas) -> None:
    for _ in range(12):
        x, y = canvas.between(420, 760), canvas.between(760, 960)
        canvas.glow(x, y, 13, "#f4f090")
