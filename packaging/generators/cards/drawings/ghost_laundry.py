"""A little ghost peeks from behind one of the white sheets while a basset hound sniffs its hem."""

from generators.cards import brushes
from generators.cards.canvas import Canvas, mix
from generators.cards.geometry import Point, along, polar, taper

NIGHT = "#10163a"
LINEN = "#c9d2f0"
FOLD = "#5890b4"
SPIRIT = "#f4fff8"
AURA = "#8ff0d4"
TAN = "#c27a3c"
INK = "#1a1228"
# The ghost and the sheets share one hem, drawn from right to left.
HEM = "q-20 34-44 6q-24 44-50 8q-26 42-50 0q-24 30-44-10q-26 16-52-26"
HEM_DIPS = (-22, -68, -118, -166, -210)


def paint(canvas: Canvas) -> None:
    _garden(canvas)
    _grass(canvas)
    _ball_and_chain(canvas)
    _ghost(canvas)
    canvas.line("M-10 150Q380 330 810 300", "#e4d4b0", 4)
    _washing(canvas)
    _fingers(canvas)
    _basket(canvas)
    with canvas.layer(at=(284, 896), scale=0.95, shadow=8):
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


def _cloth(canvas: Canvas, outline: str, corner: Point, rise: float) -> None:
    """White linen, with folds that climb `rise` from the hem that starts at `corner`."""
    canvas.path(outline, canvas.gradient((0, "#ffffff"), (0.6, SPIRIT), (1, "#a8ecdc")), "#ffffff", 2)
    canvas.shade(outline, FOLD, (-12, 4), blur=9, opacity=0.45)
    with canvas.layer(clip=outline), canvas.layer(at=corner):
        for x in HEM_DIPS:
            crease = [(x * 0.8 - 10, -rise * canvas.between(0.7, 1)), (x * 0.9 - 14, -60), (x - 24, 16)]
            canvas.path(taper(crease, (0.5, 5, 12)), "#58b0b8", opacity=0.35)


def _washing(canvas: Canvas) -> None:
    for left, right, edge, corner in (
        ((14, 161), (212, 236), "C30 480 22 300 14 161", (226, 660)),
        ((704, 304), (900, 296), "C722 620 716 440 704 304", (940, 740)),
        ((412, 281), (650, 303), "C440 690 462 620 452 548C436 470 418 380 412 281", (664, 742)),
    ):
        (x0, y0), (x1, y1) = left, right
        outline = (
            f"M{x0} {y0}Q{(x0 + x1) / 2} {(y0 + y1) / 2 + 26} {x1} {y1}"
            f"C{x1 - 16} {y1 + 150} {x1 - 8} {y1 + 320} {corner[0]} {corner[1]}{HEM}{edge}Z"
        )
        with canvas.layer(shadow=9):
            _cloth(canvas, outline, corner, 300)
        for sag in (44, 92, 150):
            swag = [(x0 + 12, y0 + 16), ((x0 + x1) / 2, (y0 + y1) / 2 + sag), (x1 - 14, y1 + 16)]
            canvas.path(taper(swag, (0.5, 8, 0.5)), FOLD, opacity=0.2)
        _peg(canvas, (x0 + 8, y0 + 2), 8)
        _peg(canvas, (x1 - 8, y1), 12)


def _ghost(canvas: Canvas) -> None:
    canvas.glow(380, 520, 250, AURA, opacity=0.4)
    body = (
        f"M556 722{HEM}C350 670 334 620 308 570C282 520 256 480 270 420"
        "C286 350 370 322 432 362C520 420 550 600 556 722Z"
    )
    _cloth(canvas, body, (556, 722), 150)
    with canvas.layer(clip=body), canvas.layer(blur=7):
        canvas.line("M412 281C418 380 436 470 452 548C462 620 440 690 424 720", "#38608c", 30, opacity=0.5)
    with canvas.layer(at=(374, 456), rotate=-24):
        for x in (-42, 36):
            canvas.ellipse(x, 0, 25, 33, INK)
            canvas.ellipse(x - 9, 14, 10, 12, "#ffffff")
            canvas.circle(x + 9, -16, 4, AURA)
            canvas.glow(x * 1.5, 48, 30, "#ff7c9c", squash=0.7, opacity=0.8)
        canvas.line("M-68-42q22 0 36-18M24-60q14 18 36 18", INK, 4)
        canvas.ellipse(-4, 60, 9, 11, INK)
    canvas.line("M256 500q0 18 14 32M242 510q1 11 9 20M278 356q8-14 22-20M268 344q6-9 14-13", AURA, 3)


def _fingers(canvas: Canvas) -> None:
    """Curled round the edge of the sheet, which puckers under them."""
    for end in ((560, 480), (590, 570), (540, 660)):
        pucker = [(476, 566), ((476 + end[0]) / 2, (566 + end[1]) / 2 + 10), end]
        canvas.path(taper(pucker, (7, 4, 0.5)), FOLD, opacity=0.35)
    with canvas.layer(at=(452, 566), rotate=-6, shadow=4):
        canvas.path(
            "M-14-24C0-38 36-38 36-24Q36-16 26-15C48-16 48 4 28 4C46 6 42 22 24 21C32 32 8 38-8 28"
            "C-26 18-26-12-14-24Z",
            "#ffffff",
            "#48789c",
            2.5,
        )
        canvas.line("M26-15H8M28 4H8M24 21L8 19", "#48789c", 2.5)


def _ball_and_chain(canvas: Canvas) -> None:
    chain: list[Point] = [(490, 730), (494, 800), (520, 862), (584, 876)]
    canvas.glow(600, 902, 64, NIGHT, squash=0.25)
    for step in range(12):
        at, heading = along(chain, 0.08 + step / 13)
        with canvas.layer(at=at, rotate=heading, squash=0.3 if step % 2 else 0.65):
            canvas.circle(0, 0, 10, "none", "#c8d8ec", 4)
    iron = canvas.radial("#9aaacc", "#262c4c", centre=(0.6, 0.3), radius=0.7)
    canvas.circle(606, 868, 34, iron, "#b8c8e0", 1.5)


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
